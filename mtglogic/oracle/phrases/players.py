"""Phrases that pick out players, and what can be dealt damage."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import with_stat
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import (
    IT,
    LATEST_PLAYER,
    THAT_PLAYER,
    THEY,
    all_those,
    each,
    more_than_one,
    other_than,
    pronoun,
    said,
    targeted,
)
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT_OR_PLAYER, PLAYER, PLAYERS
from mtglogic.oracle.values import ONE, Range

phrases(
    "player",
    {
        "you": t.you,
        "target player": targeted(PLAYER, ONE, t.players),
        "target opponent": targeted(PLAYER, ONE, OPPONENTS),
        "up to one target player": targeted(PLAYER, Range(0, 1), t.players),
        "up to one target opponent": targeted(PLAYER, Range(0, 1), OPPONENTS),
        "target <kind_of_player> who <player_test>": targeted(
            PLAYER, ONE, t.and_(slot.kind_of_player, slot.player_test)
        ),
        "that attacking player": THAT_PLAYER,
        "(that|the) (player|opponent)": THAT_PLAYER,
        "(they|them)": THEY,
        "[the] defending player": said(PLAYER, t.defending_player),
        "enchanted (player|opponent)": said(PLAYER, t.host),
        "the active player": said(PLAYER, t.active_player),
        "the chosen (player|opponent)": said(PLAYER, t.choice(t.chosen_player)),
        "that (player|opponent) or that (planeswalker|permanent|creature)'s controller": said(
            PLAYER, t.controller(pronoun(OBJECT_OR_PLAYER, "either"))
        ),
        "that (permanent|creature|planeswalker)'s controller or that player": said(
            PLAYER, t.controller(pronoun(OBJECT_OR_PLAYER, "either"))
        ),
        "<possessor> controller": said(PLAYER, t.controller(slot.possessor)),
        "<possessor> owner": said(PLAYER, t.owner(slot.possessor)),
    },
)
phrases("possessor", {"its": IT, "<single>'s": slot.single, "(his|her)": t.self})
phrases(
    "players",
    {
        "each player": each(PLAYERS, t.players),
        "each opponent": each(PLAYERS, OPPONENTS),
        "each other player": each(PLAYERS, t.except_(t.players, LATEST_PLAYER)),
        "each other opponent": each(PLAYERS, t.except_(OPPONENTS, THAT_PLAYER)),
        "each of your opponents": each(PLAYERS, OPPONENTS),
        "each <kind_of_player> who <player_test>": each(PLAYERS, t.and_(slot.kind_of_player, slot.player_test)),
        "each <kind_of_player> <self> attacked this turn": each(
            PLAYERS, t.and_(slot.kind_of_player, t.others(t.this_turn(event(t.attacks, t.self))))
        ),
        "<range> target players [each]": targeted(PLAYER, more_than_one(slot.range), t.players),
        "<range> target opponents [each]": targeted(PLAYER, more_than_one(slot.range), OPPONENTS),
    },
)
phrases("anyone", {"<player>": slot.player, "<players>": slot.players})
phrases("whose", {"your": t.you, "their": THEY, "<player>'s": slot.player})
phrases(
    "damageable",
    {
        "player or planeswalker": t.or_(t.players, t.and_(BATTLEFIELD, t.type(t.planeswalker))),
        "opponent or planeswalker": t.or_(OPPONENTS, t.and_(BATTLEFIELD, t.type(t.planeswalker))),
        "creature or player": t.or_(t.and_(BATTLEFIELD, t.type(t.creature)), t.players),
        "creature or opponent": t.or_(t.and_(BATTLEFIELD, t.type(t.creature)), OPPONENTS),
        "permanent or player": t.or_(BATTLEFIELD, t.players),
        "player or battle": t.or_(t.players, t.and_(BATTLEFIELD, t.type(t.battle))),
        "opponent or battle": t.or_(OPPONENTS, t.and_(BATTLEFIELD, t.type(t.battle))),
        "player or permanent": t.or_(BATTLEFIELD, t.players),
        "player , planeswalker , or battle": t.or_(
            t.players, t.and_(BATTLEFIELD, t.or_(t.type(t.planeswalker), t.type(t.battle)))
        ),
    },
)
phrases(
    "one_recipient",
    {
        "<determined>": slot.determined,
        "<anyone>": slot.anyone,
        "any target": targeted(OBJECT_OR_PLAYER, ONE, t.any_target),
        "(any other|another) target": targeted(OBJECT_OR_PLAYER, ONE, other_than(t.any_target)),
        "each of <range> targets": targeted(OBJECT_OR_PLAYER, slot.range, t.any_target),
        "each of <range> other targets": targeted(OBJECT_OR_PLAYER, slot.range, other_than(t.any_target)),
        "up to one target <damageable>": targeted(OBJECT_OR_PLAYER, Range(0, 1), slot.damageable),
        "target <damageable>": targeted(OBJECT_OR_PLAYER, ONE, slot.damageable),
        "that (permanent or player|creature or player|player or planeswalker)": pronoun(OBJECT_OR_PLAYER, "either"),
    },
)
phrases(
    "recipient",
    {
        "<one_recipient>": slot.one_recipient,
        "<first:one_recipient> and <second:one_recipient>": t.or_(slot.first, slot.second),
        "<first:one_recipient> , <second:one_recipient> , and <third:one_recipient>": t.or_(
            slot.first, t.or_(slot.second, slot.third)
        ),
    },
)
phrases(
    "each_of_them",
    {
        "<range> target players each": targeted(PLAYER, more_than_one(slot.range), t.players),
        "<range> target opponents each": targeted(PLAYER, more_than_one(slot.range), OPPONENTS),
    },
)
phrases("kind_of_player", {"player[s]": t.players, "opponent[s]": OPPONENTS})
phrases(
    "player_test",
    {
        "control[s] (a|an) <one>": t.controller(slot.one),
        "(doesn't|don't) control (a|an) <one>": t.except_(t.players, t.controller(slot.one)),
        "lost life this turn": t.actors(t.this_turn(event(t.life_lost))),
        "gained life this turn": t.actors(t.this_turn(event(t.life_gained))),
        "drew <numeral> or more cards this turn": t.stat(t.times_this_turn(event(t.drawn)), t.ge, slot.numeral),
        "had <numeral> or more <many> enter the battlefield under their control this turn": t.stat(
            t.times_this_turn(event(t.enters, unzoned(slot.many))), t.ge, slot.numeral
        ),
        "attacked [with a creature] this turn": t.actors(t.this_turn(event(t.attacks))),
        "cast a spell this turn": t.actors(t.this_turn(event(t.cast))),
        "(was|were) dealt combat damage by <self> this turn": t.others(t.this_turn(event(t.damage(t.combat), t.self))),
        "discarded a card this way": t.actors(t.this_way(event(t.discarded))),
        "didn't discard (a|an) <any_one> this way": t.except_(
            t.players, t.actors(t.this_way(event(t.discarded, unzoned(slot.any_one))))
        ),
        "drew a card this way": t.actors(t.this_way(event(t.drawn))),
        "sacrificed (a|an) <one> this way": t.actors(t.this_way(event(t.sacrificed, unzoned(slot.one)))),
        "(was|were) dealt damage this turn": t.others(t.this_turn(event(t.damage(t.any)))),
        "(was|were) dealt combat damage this turn": t.others(t.this_turn(event(t.damage(t.combat)))),
        "(has|have) no cards in hand": t.stat(t.hand_size, t.eq, 0),
        "(has|have) <bound> cards in hand": with_stat(t.hand_size, slot.bound),
        "(has|have) <bound> life": with_stat(t.life, slot.bound),
        "(has|have) more life than you": t.stat(t.life, t.gt, t.sum(t.life, t.you)),
        "(has|have) <bound> <counter_kind> counters": with_stat(t.counters(slot.counter_kind), slot.bound),
        "control[s] more <many> than you": t.stat(
            t.controlling(slot.many), t.gt, t.count(t.and_(slot.many, t.controlled_by(t.you)))
        ),
    },
)

phrases("earlier_group", {f"{verb} this way": all_those(verb) for verb in ("revealed", "exiled", "discarded")})
