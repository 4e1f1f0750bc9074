"""Cards as data: the embedded pool, and the compiler for Scryfall card objects."""

from mtglogic.cards.compiler import compile_card
from mtglogic.cards.model import Card, Face, normalise
from mtglogic.cards.pool import all_cards, lookup, names, own_name, suggest
from mtglogic.vocabulary.subtypes import subtype_kind

__all__ = [
    "Card",
    "Face",
    "all_cards",
    "compile_card",
    "lookup",
    "names",
    "normalise",
    "own_name",
    "subtype_kind",
    "suggest",
]
