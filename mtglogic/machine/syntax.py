"""Reads just enough of each rule to slice by it: what its body looks for, and what that lets its head hold."""

from __future__ import annotations

import marshal
from collections.abc import Iterator
from typing import Any, NamedTuple

from mtglogic import declarations
from mtglogic.machine.tokens import NUMBER, Pattern, Tokens, is_name, patterns, split, statements

FAMILIES = {name: it.split_by for name, it in declarations.predicates().items() if it.split_by is not None}
"""Input predicates that are split by the functor of one argument, so that a rule is sent only the part it reads."""

GUARDS = ("do", "mentions", "watching", "intercepting")
"""Predicates that most often rule a rule out, and so are looked at first."""

ON_DEMAND = declarations.having("view")
"""Inputs that cost too much to work out unless a rule really reads them."""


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
    arities: tuple[int, ...]  # of the heads
    supplies: tuple[str, ...]  # symbols that it writes itself
    tested: tuple[str, ...]  # every symbol that its body looks for
    always: bool  # a choice, constraint or optimisation, which matters whether or not anything reads it
    outline: bytes  # see `_Outline`; marshalled, since a process uses few of them


class Statement(NamedTuple):
    """As much of a `Rule` as it takes to hand it to clingo."""

    text: str
    reads: tuple[str, ...]
    heads: tuple[str, ...]
    arities: tuple[int, ...]
    always: bool


def read_rules(file: str, source: str) -> list[Rule]:
    """The rules of one file."""
    return [_rule(file, line, tokens) for line, tokens in statements(source)]


def _is_atom(tokens: Tokens) -> bool:
    return bool(tokens) and is_name(tokens[0]) and len(split(tokens, "=", "!=", "<", ">", "<=", ">=")) == 1


def _node(atom: Pattern) -> str:
    name = atom.symbol.partition("/")[0]
    key = atom.args[FAMILIES[name]] if name in FAMILIES else None
    return f"{name}.{key.symbol}" if key and "/" in key.symbol and key.symbol[0] != '"' else name


def _uses(atom: Tokens) -> tuple[Use, ...]:
    return tuple(
        Use(_node(form), tuple(sorted({symbol for arg in form.args for symbol in arg.symbols()} - {NUMBER})))
        for form in patterns(atom)
    )


def _elements(tokens: Tokens) -> Iterator[tuple[Tokens, list[Tokens]]]:
    """The elements between braces, each as what stands before the colon and the literals after it."""
    for element in split(tokens[tokens.index("{") + 1 : len(tokens) - 1 - tokens[::-1].index("}")], ";"):
        front, *condition = split(element, ":")
        yield front, split(condition[0], ",") if condition else []


def _rule(file: str, line: int, tokens: Tokens) -> Rule:
    head, *rest = split(tokens, ":-")
    plain: list[Tokens] = []  # body literals outside conditions
    inner: list[Tokens] = []
    heads: list[tuple[Tokens, list[Tokens]]] = [(head, [])] if _is_atom(head) else []
    for front, condition in _elements(head) if "{" in head else ():
        if head[0][0] == "#":  # an optimisation, written with one element
            plain += condition
        else:
            heads.append((front, condition))
            inner += condition
    for group in split(rest[0], ";") if rest else []:
        front, *after = split(group, ":")
        literals = split(front, ",")
        if after:
            inner += [literals.pop(), *split(after[0], ",")]
        plain += literals
        for literal in literals:
            for element, tests in _elements(literal) if "{" in literal else ():
                bare = not any(token[0] == "#" for token in literal[: literal.index("{")])
                inner += [element, *tests] if bare else tests
    simple = [literal[literal.count("not") :] for literal in plain + inner if "{" not in literal]
    looked = [use for atom in simple if _is_atom(atom) for use in _uses(atom)]
    sides = [side for literal in simple if "=" in literal for side in split(literal, "=")]
    equated = {symbol for side in sides for form in patterns(side) for symbol in form.symbols()} - {NUMBER}
    written = {symbol for atom, _ in heads for use in _uses(atom) for symbol in use.symbols}
    arities = dict(sorted((atom[0], len(patterns(atom)[0].args)) for atom, _ in heads))
    return Rule(
        file=file,
        line=line,
        text=" ".join(tokens) + ".",
        needs=tuple(_uses(literal) for literal in plain if "{" not in literal and _is_atom(literal)),
        reads=tuple(sorted({use.node for use in looked})),
        heads=tuple(arities),
        arities=tuple(arities.values()),
        supplies=tuple(sorted(written | equated)),
        tested=tuple(sorted({symbol for use in looked for symbol in use.symbols} | equated)),
        always=not _is_atom(head),
        outline=_Outline().of(plain, heads),
    )


class _Outline:
    """A rule's positive part, as (number of variables, body, heads).

    A body is a list of steps, and a step lists alternatives (node, values, tests): the tests apply to the arguments of
    the node or, with none, to the values. A head is (predicate, further steps, alternatives of argument values).
    A value or a test is (outer symbol or None, all symbols, variable at the top or -1, variables within).
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def of(self, body: list[Tokens], heads: list[tuple[Tokens, list[Tokens]]]) -> bytes:
        bound: set[str] = set()
        steps = self._steps(body, bound)
        results = [
            (atom[0], self._steps(condition, set(bound)), [list(map(self._term, it.args)) for it in patterns(atom)])
            for atom, condition in heads
        ]
        return marshal.dumps((len(self._numbers), steps, results))

    def _term(self, term: Pattern) -> tuple[Any, ...]:
        numbers = [self._numbers.setdefault(name, len(self._numbers)) for name in sorted(term.variables() - {"_"})]
        if term.is_variable:
            return None, (), numbers[0] if numbers else -1, ()
        return term.symbol, tuple(sorted(term.symbols())), -1, tuple(numbers)

    def _steps(self, literals: list[Tokens], bound: set[str]) -> list[Any]:
        steps: list[Any] = []
        atoms = [literal for literal in literals if "{" not in literal and _is_atom(literal)]
        for atom in sorted(atoms, key=lambda atom: atom[0] not in GUARDS):
            forms = patterns(atom)
            steps.append([(_node(form), (), list(map(self._term, form.args))) for form in forms])
            bound.update(*(form.variables() - {"_"} for form in forms))
        waiting = [sides for literal in literals if (sides := _equation(literal))]
        while ready := [pair for pair in waiting if any(_known(side, bound) for side in pair)]:
            for left, right in ready:
                waiting.remove((left, right))
                known, other = (left, right) if _known(left, bound) else (right, left)
                steps.append([self._match(value, form) for value in known for form in other])
                bound.update(*(form.variables() - {"_"} for form in other))
        return steps

    def _match(self, value: Pattern, form: Pattern) -> tuple[Any, ...]:
        pairs = list(zip(value.args, form.args, strict=True)) if value.args and value.symbol == form.symbol else []
        pairs = pairs or [(value, form)]
        return None, [self._term(one) for one, _ in pairs], [self._term(other) for _, other in pairs]


def _known(side: list[Pattern], bound: set[str]) -> bool:
    return all(form.variables() <= bound for form in side)


def _equation(literal: Tokens) -> tuple[list[Pattern], list[Pattern]] | None:
    """The two sides of what a literal equates. `X < a` says that X is a number, as does counting or summing to X."""
    if literal[1:] == ["<", "a"] or literal[1:3] in (["=", "#sum"], ["=", "#count"]):
        return patterns(literal[:1]), [Pattern(NUMBER)]
    sides = split(literal, "=")
    if len(sides) != 2 or literal[0] == "not" or "{" in literal or len(split(literal, "!=", "<", ">", "<=", ">=")) > 1:
        return None
    return patterns(sides[0]), patterns(sides[1])
