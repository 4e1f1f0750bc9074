"""The scenario format's words for counters, mana and keywords, as terms and back."""

from __future__ import annotations

import re
from collections.abc import Iterable

from mtglogic.scenario.model import COLOURS, MANA_TYPES, Where
from mtglogic.terms import Fn, Term, fn

_KEYWORD_COUNTERS = (
    "flying first_strike double_strike deathtouch decayed exalted haste hexproof indestructible lifelink menace "
    "reach shadow trample vigilance"
)
COLOUR_WORDS = {fn(letter.lower()): word for word, letter in COLOURS.items()}


def constant(words: str, where: Where) -> Fn:
    """A keyword as the constant that the rules know it by."""
    name = re.sub(r"[\s-]+", "_", words.strip().lower()).replace("!", "")
    if not re.fullmatch("[a-z][a-z_]*", name) or name == "not":
        raise where.error(f"{words!r} is not a keyword")
    return fn(name)


def counter_kind(word: str) -> Term:
    """The term for a kind of counter."""
    if boost := re.fullmatch(r"([-+][0-9]{1,6})/([-+][0-9]{1,6})", word):
        return fn("pt", int(boost[1]), int(boost[2]))
    name = word.replace(" ", "_")
    return fn("keyword", fn(name)) if name in _KEYWORD_COUNTERS.split() else word


def counter_word(kind: Term) -> str | None:
    """How a kind of counter is written, if the format has a word for it."""
    match kind:
        case Fn("pt", (int(power), int(toughness))):
            sign = "-" if min(power, toughness) < 0 else "+"
            word = "/".join(f"{number:+}" if number else f"{sign}0" for number in (power, toughness))
        case Fn("keyword", (Fn(name, ()),)):
            word = name.replace("_", " ")
        case _:
            word = str(kind)
    return word if counter_kind(word) == kind else None


def mana_type(word: str) -> Fn | None:
    """The mana type or colour that a word, letter or symbol stands for."""
    letter = COLOURS.get(word.lower().replace("colour", "color"), word.strip("{}").upper())
    return fn(letter.lower()) if letter in MANA_TYPES else None


def mana_amount(letters: Iterable[str]) -> Fn:
    """Mana as `m(W, U, B, R, G, C)`."""
    written = list(letters)
    return fn("m", *(written.count(letter) for letter in MANA_TYPES))


def mana_letters(amount: Fn) -> tuple[str, ...]:
    """The reverse of `mana_amount`."""
    return tuple(letter for letter, n in zip(MANA_TYPES, amount.args, strict=True) for _ in range(number(n)))


def number(term: Term) -> int:
    """A term that must be an integer."""
    if not isinstance(term, int):
        raise TypeError(f"{term} is not a number")
    return term


def functor(term: Term) -> Fn:
    """A term that must be a functor or a constant."""
    if not isinstance(term, Fn):
        raise TypeError(f"{term!r} is not a functor")
    return term
