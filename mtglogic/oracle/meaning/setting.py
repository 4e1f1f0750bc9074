"""What the rest of a card tells us about one of its lines."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Draft

TYPE_ASPECTS = frozenset({"creature_type", "basic_land_type", "type"})


class UnclearError(Exception):
    """A reading has no meaning that we can be sure of."""


def unclear_at(words: Sequence[str], start: int, problem: str) -> UnclearError:
    """The error for a problem with the words at a position."""
    return UnclearError(f"\u201c{' '.join(words[start : start + 2])}\u201d {problem}")


class Setting(NamedTuple):
    """The card's own kind, and what its earlier lines have paid and chosen."""

    types: frozenset[str] = frozenset()
    """Its card types and subtypes, in lower case."""
    works_elsewhere: bool = False
    """The line speaks of its own card in another zone."""
    has_x: bool = False
    paid: tuple[Draft, ...] = ()
    """The instructions in its additional costs."""
    chosen_type: str = ""
    """The aspect that "the chosen type" is of."""
    chosen_permanent: bool = False
    """A permanent was chosen as this one entered."""
    line: int = 0
    offset: int = 0
    """Added to the numbers of its targets."""

    @property
    def is_spell(self) -> bool:
        """Whether the card is an instant or a sorcery."""
        return not self.types.isdisjoint({"instant", "sorcery"})

    @property
    def is_creature(self) -> bool:
        """Whether the card is a creature."""
        return "creature" in self.types

    @property
    def is_attachment(self) -> bool:
        """Whether the card is an Aura or an Equipment."""
        return not self.types.isdisjoint({"aura", "equipment"})
