"""Two dice that are rolled together, of which the player picks one result (CR 706)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.lists import one_of
from mtglogic.oracle.engine.trees import join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR

_RESULT, _OTHER = t.number(t.result), t.number("other")
_SWAPPED = join("seq", [t.let("lesser", _RESULT), t.let(t.result, _OTHER), t.let("other", t.number("lesser"))])

actions(
    {
        f"roll two d{sides} and choose one result": t.seq(t.roll_two(sides), one_of(ACTOR, [t.nothing, _SWAPPED]))
        for sides in (4, 6, 8, 10, 12)
    }
)
phrases("measure", {"that result": _RESULT, "the other result": _OTHER})
