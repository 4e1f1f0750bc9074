"""Meld pairs (CR 712.4). The card data lists each card of a pair, and what they meld into, as a card of its own."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mtglogic.cards.model import Card
from mtglogic.terms import fn, subterms


class MeldPair(NamedTuple):
    """The names of the card that has the ability to meld, of its counterpart, and of what they meld into."""

    first: str
    second: str
    result: str


def is_result(card: Card) -> bool:
    """Whether this is the combined back face of a pair, and no card that a deck could hold."""
    terms = card.faces[0].characteristics
    return card.layout == "meld" and not any(it.name == "mana_cost" or it == fn("type", fn("land")) for it in terms)


def pairs(cards: Iterable[Card]) -> Iterator[MeldPair]:
    """The pairs that the abilities of these cards meld."""
    for card in (card for card in cards if card.layout == "meld"):
        melds = (term for ability in card.abilities() for term in subterms(ability) if term.name == "meld")
        yield from (MeldPair(card.name, str(term.args[1]), str(term.args[2])) for term in melds)
