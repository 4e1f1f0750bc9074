"""Descriptions and conditions that go by names, and searches of several zones for a named card."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import without
from mtglogic.oracle.builders.lists import all_of, one_of
from mtglogic.oracle.builders.mentions import choice
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Tree, has, items, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT, Choosing, every
from mtglogic.oracle.sorts import Instruction, Things

_YOURS = t.controlled_by(t.you)


@builder
def _from_zones(span: Span, things: Things, with_hand: bool) -> Instruction | None:
    """The card comes from one of the zones, and the library may be searched whichever that is."""
    if t.card not in items(things) or has(things, "in"):
        return None
    tests = every(without(things, t.card), t.owned_by(t.you))
    zones: Tree = t.or_(t.in_(t.graveyard), t.in_(t.hand)) if with_hand else t.in_(t.graveyard)
    searched = t.let(t.searched, 1)
    in_library = t.search(span.start, t.you, 0, 1, every(t.in_(t.library), tests))
    there = every(zones, t.card, tests)
    # CR 701.23b: a player who searches nothing but their graveyard can't overlook the card.
    elsewhere = t.choose(span.start, t.you, 0 if with_hand else t.when(t.exists(there), 1, 0), 1, there)
    in_vain = with_arg(in_library, 3, 0)
    ways = one_of(t.you, [t.seq(in_library, searched), t.seq(in_vain, t.seq(elsewhere, searched)), elsewhere])
    return Choosing(choice(span, OBJECT, things, ways))


phrases("modifier", {"named <first:name> or <second:name>": t.or_(slot.first, slot.second)})
phrases(
    "fact",
    {
        "<known> has the chosen name": t.exists(t.and_(slot.known, t.having(t.choice(t.name)))),
        "you control <many> named <first:name> and <second:name>": t.both(
            t.exists(all_of(slot.many, slot.first, _YOURS)), t.exists(all_of(slot.many, slot.second, _YOURS))
        ),
    },
)
actions(
    {
        "search your graveyard , hand , and/or library for (a|an) <any_one>": _from_zones(slot.any_one, with_hand=True),
        "search your graveyard and/or library for (a|an) <any_one>": _from_zones(slot.any_one, with_hand=False),
    }
)
