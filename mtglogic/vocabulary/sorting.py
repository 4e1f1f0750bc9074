"""The sort check: whether each part of a term is one that the definition allows in its place."""

from __future__ import annotations

from collections.abc import Iterator

from mtglogic.terms import Fn, Term
from mtglogic.vocabulary.definition import DATA, INTEGER, WORD, signature, sorts

ILL_SORTED = "ill-sorted"


def sorted_functors(term: Term, sort: str) -> Iterator[tuple[str, str, int]]:
    """The sort, name and arity of each functor in a term. One that is out of place has the sort `ILL_SORTED`."""
    if sort == DATA:
        return
    if not isinstance(term, Fn):
        if sort != WORD and not (isinstance(term, int) and _takes_integers(sort)):
            yield ILL_SORTED, f"{term!r} as {sort}", 0
        return
    name, args = term
    if sort[-1] == "*":
        for item in args if name == "and" else () if name == "nothing" else (term,):
            yield from sorted_functors(item, sort if name == "and" else sort[:-1])
    elif sort == WORD:
        yield sort, name, len(args)
        for arg in args:
            yield from sorted_functors(arg, WORD)
    elif defined := signature(sort, name, len(args)):
        yield sort, name, len(args)
        for arg, place in zip(args, defined.arguments, strict=True):
            yield from sorted_functors(arg, place.sort)
    elif (included := sorts()[sort].includes) and included != INTEGER:
        yield from sorted_functors(term, included)
    else:
        yield ILL_SORTED, f"{name} as {sort}", len(args)


def _takes_integers(sort: str | None) -> bool:
    return sort == INTEGER or (sort in sorts() and _takes_integers(sorts()[sort].includes))
