"""The grammar that compiles Oracle text to the terms of docs/abilities.md."""

from mtglogic.oracle.deck_building import read_deck_building
from mtglogic.oracle.reader import read_text

__all__ = ["read_deck_building", "read_text"]
