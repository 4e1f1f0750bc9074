"""Moving several things that the text names one by one, and shuffling them into their owners' libraries."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import located
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import each, targeted
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import items, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT, OBJECTS, Target
from mtglogic.oracle.sorts import Instruction, Things
from mtglogic.oracle.values import Range

_SHUFFLED_NAMES = 17_000


@builder
def _shuffled_away(span: Span, things: Things) -> Instruction:
    """CR 701.24c: each owner's library is shuffled, whether or not the object gets there."""
    name = span.start + _SHUFFLED_NAMES
    moved = t.move(t.var(name), t.library_bottom_random)
    return t.seq(t.remember(name, things), t.seq(moved, t.shuffle(t.owner(t.var(name)))))


@builder
def _unplaced(things: Things) -> Things | None:
    return things if t.card in items(things) and not located(things) else None


@builder
def _two_from(span: Span, first: Things, second: Things, place: Things) -> Things:
    """The zone that follows the second of two targets is that of both."""
    halves = (Span(span.start, span.start + 1), Span(span.start + 1, span.end))
    pair = zip(halves, (first, second), strict=True)
    return t.or_(*(targeted.run(half, OBJECT, Range(0, 1), all_of.run(place, things)) for half, things in pair))


@builder
def _graveyards(span: Span, number: Range) -> Things:
    players = Target(span.start + 1, number.least, number.most, t.players)
    return each.run(span, OBJECTS, t.and_(t.in_(t.graveyard), t.owned_by(players)))


actions(
    {
        "shuffle <things> into their owners' libraries": _shuffled_away(slot.things),
        "put <things> on top of their owners' libraries , then those players shuffle [their libraries]": _shuffled_away(
            slot.things
        ),
    }
)
phrases(
    "moved",
    {
        "up to one target <first:any_one> and up to one target <second:any_one> <whereabouts>": _two_from(
            _unplaced(slot.first), _unplaced(slot.second), slot.whereabouts
        ),
        "<range> target players' graveyards": _graveyards(slot.range),
    },
)
