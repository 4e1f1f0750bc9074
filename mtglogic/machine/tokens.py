"""Splits an .lp file into statements, and their tokens into terms.

clingo's own AST takes seconds to walk from Python for a rule base of this size, which a first answer cannot afford.
clingo still parses every rule that is run, and a test checks that sliced and whole programs agree.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

_TOKEN = re.compile(r'%[^\n]*|\n|"(?:[^"\\]|\\.)*"|:-|:~|\.\.|[<>!]=|#?\w+|\S')
_OPEN, _CLOSE = "({[", ")}]"
_ARITHMETIC = ("+", "-", "*", "/", "\\", "..", "|", "&", "^", "?")

Tokens = list[str]

NUMBER = "0"
"""The symbol of numbers and arithmetic, and of whatever in a fact no rule mentions."""


class Pattern(NamedTuple):
    """A term without pools. `symbol` is `name/arity`, a quoted string, `NUMBER` or a variable."""

    symbol: str
    args: tuple[Pattern, ...] = ()

    @property
    def is_variable(self) -> bool:
        """Whether this is a variable, named or not."""
        return self.symbol[0].isupper() or self.symbol == "_"

    def symbols(self) -> set[str]:
        """The symbols at any depth."""
        return set() if self.is_variable else {self.symbol}.union(*(arg.symbols() for arg in self.args))

    def variables(self) -> set[str]:
        """The variables at any depth, outside arithmetic."""
        return {self.symbol} if self.is_variable else set().union(*(arg.variables() for arg in self.args))


def statements(source: str) -> Iterator[tuple[int, Tokens]]:
    """Each statement's first line and tokens, without comments or the final full stop."""
    line, start = 1, 1
    tokens: Tokens = []
    for token in _TOKEN.findall(source):
        if token == "\n":
            line += 1
        elif token == ".":
            yield start, tokens
            tokens = []
        elif token[0] != "%":
            start = start if tokens else line
            tokens.append(token)


def split(tokens: Tokens, *separators: str) -> list[Tokens]:
    """The parts between separators that are outside all brackets."""
    parts: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in _OPEN) - (token in _CLOSE)
        if depth == 0 and token in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def is_name(token: str) -> bool:
    """Whether a token names a predicate, a functor or a constant."""
    return token[0].islower() and token != "not"


def patterns(tokens: Tokens) -> list[Pattern]:
    """A term or an atom, once for each alternative of its pools."""
    first = tokens[0]
    if len(tokens) == 1:
        return [Pattern(f"{first}/0" if is_name(first) else NUMBER if first[0] in "#0123456789" else first)]
    if len(split(tokens, *_ARITHMETIC)) > 1:
        return [Pattern(NUMBER)]
    name = first if is_name(first) else ""
    found: list[Pattern] = []
    for alternative in split(tokens[1 + bool(name) : -1], ";"):
        args = [patterns(arg) for arg in split(alternative, ",") if arg]
        if not name and len(args) == 1 and alternative[-1] != ",":
            found += args[0]
        else:
            found += [Pattern(f"{name}/{len(args)}", chosen) for chosen in product(*args)]
    return found
