"""Whether the rules act on every term of a card. Checked on loading, so the pool stays valid as the rules grow."""

from __future__ import annotations

from collections.abc import Iterator

from mtglogic.cards.model import Card
from mtglogic.terms import Fn, Term, fn

_DATA = frozenset({("type", 1), ("supertype", 1), ("subtype", 2), ("subtype", 1), ("colour", 1), ("value", 1)})
"""Functors whose constant arguments the rules only compare, and so need not mention."""

_WITH_RULES_OF_THEIR_OWN = {fn("supertype", fn("world")): ("world", 0), fn("type", fn("battle")): ("defense", 1)}


def vocabulary() -> frozenset[tuple[str, int]]:
    """The functors, with their arities, that the rules read."""
    from mtglogic.machine import rulebook

    return rulebook.vocabulary()


def needs(card: Card) -> set[tuple[str, int]]:
    """The functors, with their arities, that the rules must read to play this card."""
    found = set() if card.layout == "normal" else {(card.layout, 0)}
    for face in card.faces:
        for term in face.characteristics:
            if term.name == "ability":
                found.update(_functors(term.args[1]))
            elif term.name == "mana_cost":
                found.update(_functors(term.args[0]))
            elif term in _WITH_RULES_OF_THEIR_OWN:
                found.add(_WITH_RULES_OF_THEIR_OWN[term])
    return found


def check(card: Card) -> Card:
    """The card itself if the rules can play it, and otherwise the card marked as unsupported."""
    wanted = needs(card) if card.unsupported is None else set()
    missing = sorted(wanted - vocabulary()) if wanted else []
    if not missing:
        return card
    return card.refused("no rules for " + ", ".join(f"{name}/{arity}" for name, arity in missing))


def _functors(term: Term) -> Iterator[tuple[str, int]]:
    if not isinstance(term, Fn):
        return
    signature = (term.name, len(term.args))
    if signature == ("ability", 2):
        yield from _functors(term.args[1])
        return
    yield signature
    for arg in term.args:
        if signature not in _DATA or (isinstance(arg, Fn) and arg.args):
            yield from _functors(arg)
