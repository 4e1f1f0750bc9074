"""Lists whose members are not all plain kinds: "blue or artifact card", "artifact, enchantment, or token"."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, located, without
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import AMONG_THEM, picked
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import has, items, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Reference, every
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import ONE, Noun


@builder
def _card(tests: Things) -> Noun:
    return Noun(False, t.card, tests)


@builder
def _permanent(plural: bool, tests: Things) -> Noun:
    return Noun(plural, BATTLEFIELD, tests)


@builder
def _either_card(first: Things, second: Things) -> Things | None:
    """Two descriptions of cards that leave it to later words to say where."""
    if any(t.card not in items(one) or one == t.card or located(one) or has(one, Reference) for one in (first, second)):
        return None
    return every(t.card, t.or_(without(first, t.card), without(second, t.card)))


phrases(
    "bare_noun",
    {
        "<colour> or <card_type> card": _card(t.or_(slot.colour, slot.card_type)),
        "<type_word> or double-faced card": _card(t.or_(slot.type_word, t.double_faced)),
        "<type_word> or <supertype> <kind> card": _card(t.or_(slot.type_word, all_of(slot.supertype, slot.kind))),
        "<first:type_word> , <second:type_word> , <third:type_word> , or <supertype> <kind> card": _card(
            t.or_(t.or_(slot.first, slot.second), t.or_(slot.third, all_of(slot.supertype, slot.kind)))
        ),
        "<first:type_word> , <second:type_word> , or token": _permanent(
            False, t.or_(slot.first, t.or_(slot.second, t.token))
        ),
        "<first:plural_kind> , <second:plural_kind> , and/or tokens": _permanent(
            True, t.or_(slot.first, t.or_(slot.second, t.token))
        ),
    },
)
phrases(
    "pick",
    {
        "(a|an) <first:any_one> or (a|an) <second:any_one> from among them": picked(
            ONE, all_of(_either_card(slot.first, slot.second), AMONG_THEM)
        )
    },
)
