"""Excess damage (CR 120.4a, 120.10)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import amend_last
from mtglogic.oracle.builders.descriptions import unzoned
from mtglogic.oracle.builders.events import event, on
from mtglogic.oracle.builders.mentions import mention
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, has, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import AMOUNT, All, Steps
from mtglogic.oracle.sorts import Condition, Things

_EXCESS = t.excess_damage(t.any)


@builder
def _was_dealt(span: Span, recipient: Things) -> Condition:
    """A later "that much" is the excess."""
    kind = mention(Span(span.end, span.end), AMOUNT, t.any, _EXCESS, t.total(t.this_way(event(_EXCESS, recipient))))
    return t.exists(t.this_way(event(kind, recipient)))


phrases(
    "event",
    {"<participant> (is|are) dealt excess <damage_kind>": on(t.excess_damage(slot.damage_kind), slot.participant)},
)
phrases(
    "fact",
    {
        "excess damage was dealt [to <known>] this way": _was_dealt(slot.known.default(t.any)),
        "excess damage was dealt to (a|an) <one> this way": _was_dealt(unzoned(slot.one)),
    },
)
phrases("past", {"<known> was dealt excess damage": t.exists(t.this_turn(event(_EXCESS, slot.known)))})
phrases(
    "measure",
    {
        "the [amount of] excess damage dealt [to <known>] this way": t.total(
            t.this_way(event(_EXCESS, slot.known.default(t.any)))
        ),
        "that excess damage": t.total(t.this_way(event(_EXCESS))),
    },
)


@rule("steps", "<steps> excess damage is dealt to that creature's controller instead .")
def _spilling(steps: Steps) -> Steps | None:
    def spilt(damage: Draft) -> Tree:
        return t.spilling(damage)

    return None if has(steps.last, All, "damages") else amend_last(steps, ("damage",), spilt)
