"""A card as the expressions of a claim see it: what is printed on one face, read from its compiled terms."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar

from mtglogic.cards import Card
from mtglogic.scenario.model import COLOURS
from mtglogic.terms import Fn, Term, parse_fn, subterms
from mtglogic.wording.phrases import phrase

_PERMANENTS = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})
_ANY, _CAPTURE = "_", "X"
_ON_CASTING = ("spell", "triggered(_, event(enters, self, _, _), _)")


@dataclass(frozen=True)
class CardProperties:
    """One face of a card, by default its front. A `pattern` is a term with `_` for any part, or a bare name."""

    card: Card
    side: int = 0

    PROPERTIES: ClassVar[tuple[str, ...]] = (
        *("name", "full_name", "layout", "back", "types", "colours", "permanent", "freestanding", "power", "toughness"),
        *("cost", "mana", "mana_value", "symbols", "keywords", "has", "count", "line", "find", "price", "use"),
    )

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """The name of this face."""
        return self.card.faces[self.side].name

    @property
    def full_name(self) -> str:
        """The name of the whole card."""
        return self.card.name

    @property
    def layout(self) -> str:
        """Scryfall's word for how its faces are arranged."""
        return self.card.layout

    @property
    def back(self) -> CardProperties | None:
        """The second face or half."""
        return CardProperties(self.card, 1) if len(self.card.faces) > 1 else None

    @property
    def types(self) -> list[str]:
        """Supertypes, types and subtypes, in lower case."""
        return [str(value).lower() for kind in ("supertype", "type", "subtype") for value in self._printed(kind)]

    @property
    def colours(self) -> list[str]:
        """Its printed colours, as words."""
        letters = [str(value).upper() for value in self._printed("colour")]
        return [word for word, letter in COLOURS.items() if letter in letters]

    @property
    def permanent(self) -> bool:
        """Whether it can be on the battlefield."""
        return not _PERMANENTS.isdisjoint(self.types)

    @property
    def freestanding(self) -> bool:
        """Whether it can be put on the battlefield as it is: a permanent that is no Aura and has no toughness of 0."""
        return self.permanent and "aura" not in self.types and self.toughness != 0

    @property
    def power(self) -> Term | None:
        """Its printed power. A star counts as 0."""
        return next(self._printed("power"), None)

    @property
    def toughness(self) -> Term | None:
        """Its printed toughness."""
        return next(self._printed("toughness"), None)

    @property
    def cost(self) -> str:
        """Its mana cost, as printed."""
        return "".join(map(phrase, self._printed("mana_cost")))

    @property
    def mana(self) -> str:
        """A pool that pays its mana cost exactly, with X as 0."""
        return "".join(map(_pool, self._printed("mana_cost")))

    @property
    def mana_value(self) -> int:
        """The mana value of its printed cost."""
        return self.mana.count("{")

    @property
    def symbols(self) -> int:
        """How many coloured symbols its mana cost has."""
        return self.mana_value - self.mana.count("{C}")

    @property
    def keywords(self) -> list[str]:
        """The names of its keyword abilities, such as `first_strike`."""
        keywords = (ability.args[0] for _, ability in self._abilities() if ability.name == "keyword")
        return [keyword.name for keyword in keywords if isinstance(keyword, Fn)]

    def has(self, pattern: str) -> bool:
        """Whether any of its abilities holds such a term."""
        return self.count(pattern) > 0

    def count(self, pattern: str) -> int:
        """How many such terms its abilities hold."""
        return sum(1 for _ in self._matches(pattern))

    def line(self, pattern: str) -> int | None:
        """The line of Oracle text that holds the first such term."""
        return next((line for line, _ in self._matches(pattern)), None)

    def find(self, pattern: str) -> int | str | None:
        """What stands for `X` in the first such term, as in `find('toxic(X)')`: a number, a string or a term's name."""
        for _, term in self._matches(pattern):
            for found in _captures(term, _pattern(pattern)):
                return found.name if isinstance(found, Fn) else found
        return None

    def price(self, pattern: str) -> str | None:
        """A pool that pays the mana in the first such term, as in `price('kicker')`. Empty if it asks for none."""
        return next((_price(term) for _, term in self._matches(pattern)), None)

    def use(self, pattern: str) -> dict[str, Any] | None:
        """How to bring such a term about, by casting the card or activating it: its zone, a pool and a script step."""
        wanted = _pattern(pattern)
        for line, ability in self._abilities():
            if any(_fits(term, wanted) for term in subterms(ability)):
                if any(_fits(ability, _pattern(kind)) for kind in _ON_CASTING):
                    return {"hand": self.name, "battlefield": None, "mana": self.mana, "step": {"cast": self.name}}
                if _fits(ability, _pattern("activated(battlefield, _, _)")) and self.freestanding:
                    step = {"activate": self.name, "ability": line}
                    return {"hand": None, "battlefield": self.name, "mana": _price(ability.args[1]), "step": step}
        return None

    def _printed(self, kind: str) -> Iterator[Term]:
        return (term.args[-1] for term in self.card.faces[self.side].characteristics if term.name == kind)

    def _abilities(self) -> Iterator[tuple[int, Fn]]:
        for term in self.card.faces[self.side].characteristics:
            match term:
                case Fn("ability", (Fn("id", (int(line), _)), Fn() as ability)):
                    yield line, ability

    def _matches(self, pattern: str) -> Iterator[tuple[int, Fn]]:
        wanted = _pattern(pattern)
        for line, ability in self._abilities():
            for term in subterms(ability):
                if _fits(term, wanted):
                    yield line, term


@lru_cache(maxsize=1024)
def _pattern(source: str) -> Fn:
    return parse_fn(re.sub(rf"\b({_ANY}|{_CAPTURE})\b", r'"\1"', source))


def _fits(term: Term, wanted: Term) -> bool:
    if not isinstance(wanted, Fn) or not isinstance(term, Fn):
        return wanted in (_ANY, _CAPTURE, term)
    if term.name != wanted.name or not wanted.args:
        return term.name == wanted.name
    return len(term.args) == len(wanted.args) and all(map(_fits, term.args, wanted.args))


def _captures(term: Term, wanted: Term) -> Iterator[Term]:
    if wanted == _CAPTURE:
        yield term
    elif isinstance(term, Fn) and isinstance(wanted, Fn):
        for part, pattern in zip(term.args, wanted.args, strict=False):
            yield from _captures(part, pattern)


def _price(cost: Term) -> str:
    return "".join(_pool(part) for part in subterms(cost) if part.name == "mana")


def _pool(cost: Term) -> str:
    """Generic mana is paid with {C}, and a symbol with a choice by its first half."""
    pool = ""
    for term in subterms(cost):
        match term:
            case Fn("pips", (Fn("hybrid", (Fn("two"), _)), int(amount))):
                pool += "{C}{C}" * amount
            case Fn("pips", (Fn("generic" | "snow"), int(amount))):
                pool += "{C}" * amount
            case Fn("pips", (Fn(name, halves), int(amount))) if name != "x":
                pool += f"{{{str(halves[0] if halves else name).upper()}}}" * amount
    return pool
