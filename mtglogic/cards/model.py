"""What a compiled card is."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from mtglogic.terms import Fn

_PLAIN = str.maketrans({"\u2019": "'", "\u2018": "'", "\u201c": '"', "\u201d": '"', "\u00e6": "ae", "\u00ae": ""})


class Face(NamedTuple):
    """One face or half of a card. Its characteristics are those of docs/abilities.md, `name(...)` among them."""

    name: str
    characteristics: tuple[Fn, ...]


class Card(NamedTuple):
    """A compiled card. `unsupported` says why the rules cannot play it, and its faces then have no abilities."""

    name: str
    layout: str
    faces: tuple[Face, ...]
    identity: tuple[str, ...] = ()
    """Its colour identity, as lower-case letters in the order w, u, b, r, g."""
    tournament: bool = False
    unsupported: str | None = None

    def abilities(self) -> list[Fn]:
        """The ability terms of every face."""
        found = (term.args[1] for face in self.faces for term in face.characteristics if term.name == "ability")
        return [ability for ability in found if isinstance(ability, Fn)]

    def refused(self, reason: str) -> Card:
        """This card without its abilities, marked as unsupported."""
        faces = tuple(
            Face(face.name, tuple(term for term in face.characteristics if term.name != "ability"))
            for face in self.faces
        )
        return self._replace(faces=faces, unsupported=reason)


@lru_cache(maxsize=4_096)
def normalise(name: str) -> str:
    """The key under which a name is found: letter case, accents, curly quotes and spacing make no difference."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub("/+", " // ", plain).split())
