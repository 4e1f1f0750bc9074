"""Reads just enough of an .lp file to slice it: what each rule needs, reads and supplies.

clingo's own AST takes seconds to walk from Python for a rule base of this size, which a first answer cannot afford.
clingo still parses every rule that is run, and a test checks that sliced and whole programs agree.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

FAMILIES = {"do": 0, "has": 1, "ability": 2, "subject_to": 1, "printed": 1, "wish": 0, "installed": 1}
"""Input predicates that are split by the functor of one argument, so that a rule is sent only the part it reads."""

_TOKEN = re.compile(r'%[^\n]*|\n|"(?:[^"\\]|\\.)*"|:-|:~|\.\.|[<>!]=|#?\w+|\S')
_OPEN, _CLOSE = "({[", ")}]"

Tokens = list[str]


class Use(NamedTuple):
    """One way a literal can be met: the node it looks in, and the symbols that must be there."""

    node: str
    symbols: tuple[str, ...]


class Rule(NamedTuple):
    """A rule, as the slicer sees it."""

    file: str
    line: int
    text: str
    needs: tuple[tuple[Use, ...], ...]  # for each positive body literal, its alternatives
    reads: tuple[str, ...]  # every node it looks in
    heads: tuple[str, ...]
    supplies: tuple[str, ...]  # symbols that it writes itself
    flows: tuple[str, ...]  # nodes whose symbols can reach the head through a variable
    tested: tuple[str, ...]  # every symbol that its body looks for
    always: bool  # a choice, constraint or optimisation, which matters whether or not anything reads it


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


def read_rules(file: str, source: str) -> list[Rule]:
    """The rules of one file. `#defined` lines only document inputs and are left out."""
    return [_rule(file, line, tokens) for line, tokens in statements(source) if tokens[0] != "#defined"]


def _split(tokens: Tokens, *separators: str) -> list[Tokens]:
    parts: list[Tokens] = [[]]
    depth = 0
    for token in tokens:
        depth += (token in _OPEN) - (token in _CLOSE)
        if depth == 0 and token in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def _is_name(token: str) -> bool:
    return token[0].islower() and token != "not"


def _is_atom(tokens: Tokens) -> bool:
    if not tokens or not _is_name(tokens[0]):
        return False
    return len(_split(tokens, "=", "!=", "<", ">", "<=", ">=")) == 1


def _shapes(tokens: Tokens) -> list[tuple[str | None, frozenset[str]]]:
    """A term's outer symbol (None for a variable or number) and all its symbols, for each alternative of its pools."""
    if len(tokens) == 1 and (_is_name(tokens[0]) or tokens[0][0] == '"'):
        symbol = tokens[0] if tokens[0][0] == '"' else f"{tokens[0]}/0"
        return [(symbol, frozenset([symbol]))]
    named = _is_name(tokens[0])
    if tokens[-1] != ")" or not (named or tokens[0] == "(") or len(_split(tokens, "+", "-", "*", "/", "..")) > 1:
        return [(None, frozenset())]
    shapes: list[tuple[str | None, frozenset[str]]] = []
    for alternative in _split(tokens[1 + named : -1], ";"):
        args = _split(alternative, ",")
        if not named and len(args) == 1:
            shapes += _shapes(args[0])
            continue
        outer = f"{tokens[0] if named else ''}/{len(args)}"
        for parts in product(*map(_shapes, args)):
            shapes.append((outer, frozenset([outer]).union(*(symbols for _, symbols in parts))))
    return shapes


def _uses(atom: Tokens) -> tuple[Use, ...]:
    name = atom[0]
    if len(atom) == 1:
        return (Use(name, ()),)
    uses = []
    for alternative in _split(atom[2:-1], ";"):
        for parts in product(*map(_shapes, _split(alternative, ","))):
            outer = parts[FAMILIES[name]][0] if name in FAMILIES else None
            symbols = sorted({symbol for _, found in parts for symbol in found})
            uses.append(Use(f"{name}.{outer}" if outer else name, tuple(symbols)))
    return tuple(uses)


def _variables(tokens: Tokens) -> set[str]:
    return {token for token in tokens if token[0].isupper()}


def _elements(tokens: Tokens) -> Iterator[tuple[Tokens, list[Tokens]]]:
    """The elements between braces, each as what stands before the colon and the literals after it."""
    for element in _split(tokens[tokens.index("{") + 1 : len(tokens) - 1 - tokens[::-1].index("}")], ";"):
        front, *condition = _split(element, ":")
        yield front, _split(condition[0], ",") if condition else []


def _rule(file: str, line: int, tokens: Tokens) -> Rule:
    head, *rest = _split(tokens, ":-")
    plain: list[Tokens] = []  # body literals outside aggregates and conditions
    inner: list[Tokens] = []
    carriers: list[Tokens] = []  # equations and aggregates, which pass values from variable to variable
    heads = [head] if _is_atom(head) else []
    if "{" in head:
        for front, condition in _elements(head):
            if head[0][0] == "#":  # an optimisation, written with one element
                plain += condition
            else:
                heads.append(front)
                inner += condition
    for group in _split(rest[0], ";") if rest else []:
        front, *condition = _split(group, ":")
        literals = _split(front, ",")
        if condition:
            inner += [literals.pop(), *_split(condition[0], ",")]
        for literal in literals:
            if "{" in literal:
                carriers.append(literal)
                bare = not any(token[0] == "#" for token in literal[: literal.index("{")])
                for element, tests in _elements(literal):
                    inner += [element, *tests] if bare else tests
            else:
                plain.append(literal)
    everything = plain + inner
    equations = [literal for literal in everything if "=" in literal]
    carried = _variables([token for atom in heads for token in atom])
    for _ in carriers + equations:
        carried = carried.union(*(found for found in map(_variables, carriers + equations) if found & carried))
    positive = [literal for literal in everything if _is_atom(literal)]
    negative = [literal[1:] for literal in everything if literal[0] == "not" and _is_atom(literal[1:])]
    looked = [use for atom in positive + negative for use in _uses(atom)]
    written = {symbol for atom in heads for use in _uses(atom) for symbol in use.symbols}
    sides = [side for equation in equations for side in _split(equation, "=")]
    sides += [term for literal in carriers for front, _ in _elements(literal) for term in _split(front, ",")]
    equated = {symbol for side in sides for _, symbols in _shapes(side) for symbol in symbols}
    return Rule(
        file=file,
        line=line,
        text=" ".join(tokens) + ".",
        needs=tuple(_uses(literal) for literal in plain if _is_atom(literal)),
        reads=tuple(sorted({use.node for use in looked})),
        heads=tuple(sorted({atom[0] for atom in heads})),
        supplies=tuple(sorted(written | equated)),
        flows=tuple(sorted({use.node for atom in positive if _variables(atom) & carried for use in _uses(atom)})),
        tested=tuple(sorted({symbol for use in looked for symbol in use.symbols} | equated)),
        always=not _is_atom(head),
    )
