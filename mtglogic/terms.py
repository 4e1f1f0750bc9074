"""Ground terms: the values that cross between Python and the rules, and their text in clingo's syntax."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias


class Fn(NamedTuple):
    """A functor with its arguments. A constant has none, and a tuple has the empty name."""

    name: str
    args: tuple[Term, ...] = ()

    def __str__(self) -> str:
        return text(self)


Term: TypeAlias = "Fn | int | str"
"""A Python `str` is always an ASP string, so text from users can never become a rule."""

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|-?\d+|[a-z]\w*|\S', re.ASCII)
_ESCAPE = re.compile(r"\\(.)")


def fn(name: str, *args: Term) -> Fn:
    """Build `name(args...)`."""
    return Fn(name, args)


def text(term: Term) -> str:
    """Write a term exactly as clingo prints it."""
    if isinstance(term, Fn):
        return f"{term.name}({','.join(map(text, term.args))})" if term.args else term.name
    if isinstance(term, str):
        return '"' + term.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'
    return str(term)


@lru_cache(maxsize=100_000)
def parse(source: str) -> Term:
    """Read one ground term. Anything else raises `ValueError`."""
    tokens = _TOKEN.findall(source)
    try:
        term, end = _read(tokens, 0)
    except (IndexError, RecursionError):
        raise ValueError(f"not a term: {source[:80]!r}") from None
    if end != len(tokens):
        raise ValueError(f"not a term: {source[:80]!r}")
    return term


def parse_fn(source: str) -> Fn:
    """Read a term that must be a functor or a constant, as every fact is."""
    term = parse(source)
    if not isinstance(term, Fn):
        raise ValueError(f"not a fact: {source[:80]!r}")
    return term


def _read(tokens: list[str], at: int) -> tuple[Term, int]:
    token = tokens[at]
    if "a" <= token[0] <= "z" and token != "not":
        name, at = token, at + 1
        if at == len(tokens) or tokens[at] != "(":
            return _constant(name), at
    elif token[0] == '"' and len(token) > 1:
        inside = token[1:-1]
        return _ESCAPE.sub(lambda it: "\n" if it[1] == "n" else it[1], inside) if "\\" in inside else inside, at + 1
    elif token[-1] in "0123456789" and token[0] in "-0123456789":
        return int(token), at + 1
    elif token == "(":
        name = ""
    else:
        raise IndexError
    arg, at = _read(tokens, at + 1)
    args = [arg]
    while tokens[at] == ",":
        arg, at = _read(tokens, at + 1)
        args.append(arg)
    if tokens[at] != ")":
        raise IndexError
    return tuple.__new__(Fn, (name, tuple(args))), at + 1  # Twice as quick as `Fn(...)`.


_constant = lru_cache(maxsize=4_096)(Fn)


def subterms(term: Term) -> Iterator[Fn]:
    """Every functor and constant in a term, outermost first."""
    if isinstance(term, Fn):
        yield term
        for arg in term.args:
            yield from subterms(arg)
