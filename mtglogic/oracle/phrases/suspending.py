"""Cards that are suspended, and effects that give a card suspend (CR 702.62)."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import IT, zoned
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import has, t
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


@rule("noun", "<noun> or suspended card")
def _or_suspended(noun: Noun) -> Noun | None:
    """After a bare "permanent", the general phrase for two descriptions applies."""
    if noun.plural or noun.place != BATTLEFIELD or noun.tests == t.any or has(noun.tests, "controlled_by"):
        return None
    return Noun(False, t.any, t.or_(noun.things(), every(t.card, *_SUSPENDED)), closed=True)


@rule("noun", "permanent you control or suspended card you own")
def _yours_or_suspended() -> Noun:
    permanents, cards = every(BATTLEFIELD, t.controlled_by(t.you)), every(t.card, *_SUSPENDED, t.owned_by(t.you))
    return Noun(False, t.any, t.or_(permanents, cards), closed=True)


phrases(
    "line",
    {
        "suspend x \u2014 <pips> . x can't be 0 .": t.keyword(t.suspend(t.x, t.and_(t.mana(slot.pips), t.least_x(1)))),
        "whenever a time counter is removed from <self> while it's exiled , <body>": t.triggered(
            t.exile, t.each_unit(event(t.counters_removed("time"), t.self)), slot.body
        ),
    },
)


phrases(
    "line",
    {
        "when the last <counter_kind> counter is removed from <self> while it's exiled , <trigger_body>": t.triggered(
            t.exile,
            event(t.counters_removed(slot.counter_kind), t.and_(t.self, t.non(t.with_counter(slot.counter_kind)))),
            slot.trigger_body,
        )
    },
)
