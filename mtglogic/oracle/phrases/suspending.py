"""Cards that are suspended, and effects that give a card suspend (CR 702.62)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import statements
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import IT, zoned
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import every
from mtglogic.oracle.values import Noun

_WITH_SUSPEND = t.keyword_named(t.suspend)
_SUSPENDED = (t.in_(t.exile), _WITH_SUSPEND, t.with_counter("time"))
"""CR 702.62b."""
_GAIN = t.gain(t.keyword(t.suspend))


@rule("bare_noun", "suspended card")
def _suspended_card() -> Noun:
    return Noun(False, t.card, every(*_SUSPENDED))


phrases("fact", {"<own> is suspended": zoned(t.exile, t.exists(all_of(slot.own, *_SUSPENDED)))})
statements(
    {
        "if (it|the exiled card) doesn't have suspend , it gains suspend": t.apply(
            t.except_(t.found_in(t.exile, IT), _WITH_SUSPEND), _GAIN, t.forever
        )
    }
)
