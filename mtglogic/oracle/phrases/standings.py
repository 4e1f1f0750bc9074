"""How players compare with each other, and how far apart two amounts are."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared, value_of, with_stat
from mtglogic.oracle.builders.clauses import statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS
from mtglogic.oracle.builders.events import role
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.meaning.gaps import DIFFERENCE
from mtglogic.oracle.nodes import PLAYER

phrases(
    "player_test",
    {
        "(has|have) less life than you": t.stat(t.life, t.lt, t.sum(t.life, t.you)),
        "(has|have) more cards in hand than you": t.stat(t.hand_size, t.gt, t.sum(t.hand_size, t.you)),
        "control[s] the fewest <many>": t.stat(
            t.controlling(slot.many), t.eq, t.least(t.controlling(slot.many), t.players)
        ),
    },
)
phrases(
    "fact",
    {
        "<player> controls more <many> than each other player": t.none(
            t.and_(
                t.except_(t.players, slot.player),
                t.stat(t.controlling(slot.many), t.ge, t.count(t.and_(slot.many, t.controlled_by(slot.player)))),
            )
        ),
        "each player has <bound> life": t.none(t.except_(t.players, with_stat(t.life, slot.bound))),
        "there is no monarch": t.none(t.and_(t.players, t.monarch)),
        "all <many> are <colour>": t.none(t.except_(slot.many, slot.colour)),
        "you control <bound> <many> with the same name as one another": compared(
            t.most_sharing(t.name, t.and_(slot.many, t.controlled_by(t.you))), slot.bound
        ),
        "you control no <many> other than <self>": t.none(t.except_(t.and_(slot.many, t.controlled_by(t.you)), t.self)),
        "there are <many>": t.exists(slot.many),
    },
)
phrases("turn_of", {"the monarch's": role(PLAYER, t.and_(t.players, t.monarch))})
phrases("turn_of", {"the chosen player's": role(PLAYER, t.choice(t.chosen_player))})
phrases(
    "measure",
    {
        "the difference": DIFFERENCE,
        "the number of (opponents that|your opponents who) <player_test>": t.count(t.and_(OPPONENTS, slot.player_test)),
        "the number of your opponents with <bound> cards in hand": t.count(
            t.and_(OPPONENTS, with_stat(t.hand_size, slot.bound))
        ),
        "the number of <colour> mana symbols in the mana costs of permanents you control": t.devotion(
            value_of(slot.colour)
        ),
    },
)
phrases(
    "counted",
    {
        "of your opponents who <player_test>": t.count(t.and_(OPPONENTS, slot.player_test)),
        "<colour> mana symbol in the mana costs of permanents you control": t.devotion(value_of(slot.colour)),
        "kind of counter (on|among) <many>": t.counter_kinds(slot.many),
        "poison counter your opponents have": t.poison_among(OPPONENTS),
    },
)
phrases(
    "amount",
    {
        "<first:measure> minus <second:measure>": t.minus(slot.first, slot.second),
        "<first:measure> or <second:measure> , whichever is greater": t.when(
            t.compare(slot.first, t.gt, slot.second), slot.first, slot.second
        ),
    },
)
statements(
    {
        "each player's life total becomes the highest life total among all players": t.set_life(
            t.players, t.greatest(t.life, t.players)
        )
    }
)


phrases(
    "measure",
    {"the greatest number of <many> that have a creature type in common": t.most_sharing(t.creature_type, slot.many)},
)
phrases(
    "fact",
    {
        "you control <number> or more <many> that share a creature type": t.compare(
            t.most_sharing(t.creature_type, t.and_(slot.many, t.controlled_by(t.you))), t.ge, slot.number
        ),
        "you control (a|an) <attachment_status> <type_word>": t.exists(
            all_of(BATTLEFIELD, slot.type_word, t.controlled_by(t.you), slot.attachment_status)
        ),
    },
)
phrases(
    "modifier",
    {"whose power and toughness aren't equal": t.or_(t.exceeds(t.power, t.toughness), t.exceeds(t.toughness, t.power))},
)
phrases(
    "last_modifier", {"with <stat> <relation> <self>'s": t.stat(slot.stat, slot.relation, t.sum(slot.stat, t.self))}
)
