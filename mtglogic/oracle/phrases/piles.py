"""Separating objects into two piles, and what becomes of each (CR 700.3)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, send
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import wordings
from mtglogic.oracle.nodes import ACTOR
from mtglogic.oracle.sorts import Instruction, Zone
from mtglogic.oracle.values import Arranged

_CHOSEN, _OTHER = t.var(t.chosen_pile), t.var(t.other_pile)


@builder
def _dealt_out(first: Zone | Arranged, second: Zone | Arranged) -> Instruction:
    return t.seq(send(_CHOSEN, first, ACTOR), send(_OTHER, second, ACTOR))


wordings("two_piles", "two piles", "a face-down pile and a face-up pile")
actions(
    {
        "separate <things> into <two_piles>": t.separate(ACTOR, slot.things),
        "choose one of those piles": t.pick_pile(ACTOR, t.any),
        "put that pile <first:destination> and the other <second:destination>": _dealt_out(slot.first, slot.second),
        "put one pile <first:destination> and the other <second:destination>": t.seq(
            t.pick_pile(ACTOR, t.any), _dealt_out(slot.first, slot.second)
        ),
        "sacrifice all permanents in the pile of their choice": t.seq(t.pick_pile(ACTOR, t.any), t.sacrifice(_CHOSEN)),
    }
)
