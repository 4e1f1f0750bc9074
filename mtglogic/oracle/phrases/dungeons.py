"""Dungeons, the initiative and radiation: what goes with a player from turn to turn."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.events import event, on, role
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, PLAYER
from mtglogic.oracle.values import PlayerEvent

phrases("dungeon", {"a dungeon": t.completed(t.any), "tomb of annihilation": t.completed("Tomb of Annihilation")})
phrases(
    "fact",
    {
        "you've completed <dungeon>": t.exists(t.and_(t.you, slot.dungeon)),
        "you haven't completed <dungeon>": t.none(t.and_(t.you, slot.dungeon)),
        "<player> (has|have) the initiative": t.exists(t.and_(slot.player, t.initiative)),
        "<player> (has|have) (a|an) <counter_kind> counter": t.compare(
            t.sum(t.counters(slot.counter_kind), slot.player), t.ge, 1
        ),
        "<player> (don't|doesn't) have any <counter_kind> counters": t.compare(
            t.sum(t.counters(slot.counter_kind), slot.player), t.eq, 0
        ),
    },
)
phrases("counted", {"differently named dungeon you've completed": t.dungeons_completed})
phrases("counted_plural", {"<counter_kind> counters among players": t.sum(t.counters(slot.counter_kind), t.players)})
phrases("player_event", {"complete[s] a dungeon": PlayerEvent(t.dungeon_completed)})
phrases(
    "event",
    {
        "you attack the player who has the initiative": t.batch(
            on(t.attacks, player=t.you, other=role(PLAYER, t.and_(t.players, t.initiative)))
        )
    },
)
phrases("player_change", {"can't venture into the dungeon more than once each turn": t.rule(t.ventures_once)})
phrases(
    "static",
    {
        "room abilities of dungeons you own trigger an additional time": t.continuous(
            t.battlefield,
            all_of(t.in_(t.command), t.type(t.dungeon), t.owned_by(t.you)),
            t.rule(t.extra_trigger(event(t.entered_room))),
        )
    },
)
actions(
    {
        "get a number of <counter_kind> counters equal to <amount>": t.put_counters(
            ACTOR, slot.counter_kind, slot.amount
        ),
        "get half x <counter_kind> counters <rounding>": t.put_counters(
            ACTOR, slot.counter_kind, t.half(slot.rounding, t.x)
        ),
        "lose all <counter_kind> counters": t.remove_counters(ACTOR, slot.counter_kind, t.all),
    }
)
