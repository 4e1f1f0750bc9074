"""Rooms and their doors (CR 709.5)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import THIS
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import ACTOR
from mtglogic.oracle.values import PlayerEvent

wordings("self", "this room")
phrases("rooms", {"(a|an) <one>": slot.one, "<single>": slot.single})
phrases("doors", {"unlocked door[s] (of|among) <many>": t.unlocked_doors(slot.many)})
phrases("event", {"you unlock this door": event(t.unlocked, THIS, t.you, t.this_door)})
phrases("player_event", {"fully unlock[s] <participant>": PlayerEvent(t.fully_unlocked, thing=slot.participant)})
actions(
    {
        "unlock a [locked] door of <rooms>": t.unlock(ACTOR, slot.rooms),
        "lock or unlock a door of <rooms>": t.one_of(
            ACTOR, t.and_(t.option(1, t.lock(ACTOR, slot.rooms)), t.option(2, t.unlock(ACTOR, slot.rooms)))
        ),
    }
)
phrases("counted", {"<doors>": t.count(slot.doors)})
phrases("counted_plural", {"<doors>": t.count(slot.doors)})
phrases(
    "fact",
    {
        "there are <numeral> or more <doors>": t.compare(t.count(slot.doors), t.ge, slot.numeral),
        "there are <numeral> or more different names among <doors>": t.compare(
            t.distinct(t.name, slot.doors), t.ge, slot.numeral
        ),
    },
)
phrases("use", {"unlock (a door|doors)": t.special_action(t.unlock)})
phrases(
    "static_sentence",
    {
        "unlock costs you pay cost <generic> less": t.continuous(
            t.battlefield, t.you, t.rule(t.unlock_discount(slot.generic))
        )
    },
)
phrases("use", {"turn (a permanent|permanents) face up": t.special_action(t.turn_face_up)})
phrases(
    "uses",
    {"<first:use> , <second:use> , or [to] <third:use>": t.and_(slot.first, t.and_(slot.second, slot.third))},
)
