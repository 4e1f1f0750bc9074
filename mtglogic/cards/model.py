"""What a compiled card is."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from mtglogic.terms import Fn, fn

_PLAIN = str.maketrans({"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', "\u00e6": "ae", "\u00ae": ""})

FORMATS = (
    *("standard", "pioneer", "modern", "legacy", "vintage", "pauper", "premodern"),
    *("alchemy", "historic", "timeless", "commander", "brawl", "standardbrawl"),
)
"""Those whose legalities are kept. Stores on disk depend on the order, so a new one goes last."""

CHARACTERISTIC, FRAME = 0, -1
"""In place of a line's number: a value that the card lacks; a layout or type that has rules of its own."""


class Face(NamedTuple):
    """One face or half of a card. Its characteristics are those of docs/abilities.md, `name(...)` among them."""

    name: str
    characteristics: tuple[Fn, ...]


class Unread(NamedTuple):
    """A part of a card that the rules cannot play: a line of a face, its `FRAME`, or a `CHARACTERISTIC`."""

    face: int
    line: int
    kind: str  # The kind of ability, or else what is wrong.
    reach: frozenset[Fn]  # Where it might matter, in the terms of `vocabulary.reach`.


class Card(NamedTuple):
    """A compiled card. `unsupported` says why the rules cannot play all of it. Its faces have the other abilities."""

    name: str
    layout: str
    faces: tuple[Face, ...]
    identity: tuple[str, ...] = ()
    """Its colour identity, as lower-case letters in the order w, u, b, r, g."""
    tournament: bool = False
    unsupported: str | None = None
    unread: tuple[Unread, ...] = ()
    deck_building: tuple[Fn, ...] = ()
    """What its first face says about decks. This is read even if the rules cannot play the card."""
    written: tuple[tuple[int, int], ...] = ()
    """The face and line of each part whose terms are from a written reading, and not from the grammar."""

    @property
    def is_room(self) -> bool:
        """Whether its halves are doors (CR 709.5)."""
        return self.layout == "split" and fn("subtype", fn("enchantment"), "Room") in self.faces[0].characteristics

    def abilities(self) -> list[Fn]:
        """The ability terms of every face."""
        found = (term.args[1] for face in self.faces for term in face.characteristics if term.name == "ability")
        return [ability for ability in found if isinstance(ability, Fn)]


@lru_cache(maxsize=4_096)
def normalise(name: str) -> str:
    """The key under which a name is found: letter case, accents, curly quotes and spacing make no difference."""
    if name.isascii() and "/" not in name:
        return " ".join(name.lower().split())
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub("/+", " // ", plain).split())
