"""The rarer costs of activated abilities, and what they say of who may activate them and when."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import actions, by, clause
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.builders.mentions import choice, picked, said, within
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import find, find_nodes, has, named, swap, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import OBJECT, PLAYER, Mention, Participle, Quoted, Steps, Zoned
from mtglogic.oracle.sorts import Ability, Changes, Pips, Things
from mtglogic.oracle.values import ONE

_ENTERED_THIS_TURN = t.exists(t.this_turn(event(t.enters, t.self)))


@builder
def _at_max_speed(line: Ability) -> Ability | None:
    """CR 702.178b: an ability that works from a graveyard needs its owner's speed there."""
    if not named(line, "activated") or [mark.zone for mark in find_nodes(line.args[1], Zoned)] != [t.graveyard]:
        return None
    return with_arg(line, 1, t.and_(line.args[1], t.only_if(t.compare(t.speed(t.you), t.ge, 4))))


@builder
def _in_play(line: Ability) -> Ability | None:
    return None if has(line, Zoned) else line


@builder
def _losing(quoted: Ability) -> Changes | None:
    """Only a replacement effect is known to compile to the same term wherever it is written."""
    return t.lose(quoted) if isinstance(quoted, Quoted) and has(quoted.abilities, "replacement") else None


@builder
def _bottom(span: Span, owner: Things) -> Mention:
    return choice(span, OBJECT, t.card, t.bottom(span.start, owner))


@builder
def _tapped_one(span: Span) -> Things:
    return Participle(span.start, "tap", whole=True)


phrases(
    "line",
    {
        "power-up \u2014 <cost> : <body>": _in_play(
            t.activated(
                t.battlefield, list_of(slot.cost, t.less_own_cost(_ENTERED_THIS_TURN), t.per_game(1)), slot.body
            )
        ),
        "max speed \u2014 <line>": _at_max_speed(slot.line),
    },
)
phrases(
    "limits",
    {
        "x can't be 0 . [<limits>]": list_of(t.least_x(1), slot.limits.default(t.nothing)),
        "only your opponents may activate this ability .": t.and_(t.any_player, t.only_by(OPPONENTS)),
        "only your opponents may activate this ability and only as a sorcery .": list_of(
            t.any_player, t.only_by(OPPONENTS), t.sorcery_timing
        ),
        "any player may activate this ability but only during their turn .": t.and_(
            t.any_player, t.only_by(t.active_player)
        ),
        "any player may activate this ability but only during their <step> .": list_of(
            t.any_player, t.only_by(t.active_player), t.only_if(t.during(slot.step))
        ),
        "any player may activate this ability but only during any <step> [step] .": t.and_(
            t.any_player, t.only_if(t.during(slot.step))
        ),
    },
)
phrases("limit_list", {"<limit> , only <limit_list>": list_of(slot.limit, slot.limit_list)})
phrases(
    "limit",
    {
        "before combat": t.only_if(t.before(t.begin_combat)),
        "before the combat damage step": t.only_if(t.before(t.combat_damage)),
        "before the end of combat step": t.only_if(t.before(t.end_combat)),
    },
)
phrases(
    "cost",
    {
        "<first:pips> , {t} or <second:pips> , {t}": t.and_(
            t.either_cost(t.mana(slot.first), t.mana(slot.second)), t.tap_symbol
        )
    },
)
phrases(
    "cost_item",
    {
        "unattach <own>": t.unattach(slot.own),
        "pay <pips> for each <counted>": t.mana(slot.counted, slot.pips),
        "pay <numeral> life for each <counted>": t.pay_life(product(slot.numeral, slot.counted)),
        "remove one or more <counter_kind> counters from <own>": t.and_(
            t.remove_counters(slot.own, slot.counter_kind, t.x), t.least_x(1)
        ),
        "remove one or more <counter_kind> counters from among <population>": t.and_(
            t.remove_among(slot.population, slot.counter_kind, t.x, t.x), t.least_x(1)
        ),
        "remove <number> [<counter_kind>] counters from among <population>": t.remove_among(
            slot.population, slot.counter_kind.default(t.any), slot.number, slot.number
        ),
        "remove x counters from (a|an) <one>": by(
            t.you, clause(t.you, t.remove_counters(within(picked(ONE, slot.one)), t.any, t.x))
        ),
    },
)
actions(
    {
        "remove up to <number> [<counter_kind>] counters from <single>": t.remove_among(
            slot.single, slot.counter_kind.default(t.any), 0, slot.number
        ),
        "remove any number of counters from <target>": t.remove_among(slot.target, t.any, 0, t.unlimited),
    }
)
phrases("known", {"the (creature tapped this way|tapped creature)": _tapped_one()})
phrases(
    "effect",
    {
        "for each color among <many> , add one mana of that color": clause(
            t.you, t.add(t.you, t.one_of_each(t.colours_of(slot.many)), t.free)
        )
    },
)
actions(
    {
        "exchange <whose> life total with <own>'s power": t.exchange_life_for(slot.whose, slot.own, t.power),
        "exchange <whose> life total with <own>'s toughness": t.exchange_life_for(slot.whose, slot.own, t.toughness),
    }
)
phrases("extra", {"enchant creature": t.gain(t.keyword(t.enchant(t.and_(BATTLEFIELD, t.type(t.creature)))))})
phrases("change", {"loses this ability": t.lose(t.this_ability), "loses <quoted>": _losing(slot.quoted)})
phrases(
    "static",
    {
        "if <self> would be destroyed , regenerate it": t.replacement(
            t.battlefield, event(t.destroyed, t.self), t.instead(t.regenerate(t.self))
        )
    },
)
phrases("player", {"the player to your left": said(PLAYER, t.left_of(t.you))})
phrases("player", {"the player to your right": said(PLAYER, t.right_of(t.you))})
phrases("top_cards", {"the bottom card of <whose> library": _bottom(slot.whose)})
phrases(
    "modifier",
    {
        "the active player has controlled continuously since the beginning of the turn": t.and_(
            t.controlled_by(t.active_player), t.long_held
        )
    },
)
phrases(
    "fact",
    {
        "you've controlled <self> continuously since the beginning of your most recent turn": t.exists(
            t.and_(t.self, t.long_held)
        )
    },
)
phrases("feature", {"mana cost <first:pips> or <second:pips>": t.or_(t.costing(slot.first), t.costing(slot.second))})


@rule("steps", "<steps> you may pay <pips> to end this effect .")
def _until_paid(steps: Steps, pips: Pips) -> Steps | None:
    """CR 116.2c."""
    lasting = [effect for effect in find(steps, "apply") if effect.args[-1] == t.forever]
    if len(lasting) != 1:
        return None
    ended = swap(steps, lasting[0], with_arg(lasting[0], -1, t.until_paid(t.mana(pips))))
    return ended if isinstance(ended, Steps) else None


phrases(
    "static",
    {
        "if you would proliferate , proliferate twice instead": t.continuous(
            t.battlefield, t.you, t.rule(t.proliferates_twice)
        ),
        "no more than <numeral> creature[s] can attack <self> each combat": t.continuous(
            t.battlefield, t.self, t.rule(t.max_attackers_against(slot.numeral))
        ),
    },
)
phrases(
    "duration",
    {"until your next upkeep": t.your_next_upkeep, "until [the beginning of] the next end step": t.next_end_step},
)
phrases(
    "static",
    {
        "<subject> (has|have) all loyalty abilities of all other <many> on the battlefield": t.continuous(
            t.battlefield, slot.subject, t.gain_loyalty(t.except_(slot.many, t.self))
        )
    },
)
