"""A sentence about one keyword that is then said of several."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD
from mtglogic.oracle.builders.lists import all_of, equal
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import arguments, has, items, join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Target
from mtglogic.oracle.sorts import AbilityList, Duration, Instruction, Keyword, Things

_GAINING = "<subject> gain[s] <first:plain_keyword> <duration> if"
_THE_SAME = "<again:plain_keyword> . the same is true for <keywords> , and <last:plain_keyword> ."


@builder
def _each_keyword(
    subject: Things, models: Things, duration: Duration, first: Keyword, others: AbilityList, last: Keyword
) -> Instruction | None:
    keywords = [first, *(arguments(other)[0] for other in items(others)), last]
    if has(subject, Target) or any(map(arguments, keywords)):
        return None
    return join("seq", [t.pass_on(models, subject, keyword, duration) for keyword in keywords])


_MODELS = {
    "(a|an) <one> has": slot.one,
    "you control (a|an) <kind> with": all_of(BATTLEFIELD, slot.kind, t.controlled_by(t.you)),
}
phrases(
    "sentence",
    {
        f"{_GAINING} {words} {_THE_SAME}": _each_keyword(
            slot.subject, models, slot.duration, equal(slot.first, slot.again), slot.keywords, slot.last
        )
        for words, models in _MODELS.items()
    },
)
