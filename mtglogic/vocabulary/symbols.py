"""Mana symbols as terms (CR 107.4)."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mtglogic.terms import Fn, Term, fn

COLOURS = ("w", "u", "b", "r", "g")
MANA_TYPES = (*COLOURS, "c")


def listed(items: Sequence[Term]) -> Term:
    """A list of the ability language: `nothing`, one item, or `and(Item, List)`."""
    if not items:
        return fn("nothing")
    result = items[-1]
    for item in reversed(items[:-1]):
        result = fn("and", item, result)
    return result


def pips(cost: str) -> Term | None:
    """The term for a run of mana symbols such as `{2}{G}`, or None if one of them is not a mana symbol."""
    if not re.fullmatch(r"(\{[^{}]+\})+", cost):
        return None
    counts: dict[Fn, int] = {}
    for inside in cost.lower()[1:-1].split("}{"):
        symbol, count = (fn("generic"), int(inside)) if re.fullmatch("[0-9]{1,7}", inside) else (_symbol(inside), 1)
        if symbol is None:
            return None
        counts[symbol] = counts.get(symbol, 0) + count
    return listed([fn("pips", symbol, count) for symbol, count in counts.items()])


def _symbol(inside: str) -> Fn | None:
    match inside.split("/"):
        case ["s"]:
            return fn("snow")
        case [one] if one in (*MANA_TYPES, "x"):
            return fn(one)
        case [*colours, "p"] if len(colours) in (1, 2) and all(colour in COLOURS for colour in colours):
            return fn("phyrexian", fn("hybrid", *map(fn, colours)) if colours[1:] else fn(colours[0]))
        case [first, second] if first in (*MANA_TYPES, "2") and second in COLOURS:
            return fn("hybrid", fn("two" if first == "2" else first), fn(second))
    return None
