"""Reads a rule with one plain head in full, as one clause for each alternative of its pools."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple, TypeAlias, TypeVar

from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.tokens import is_name, statements
from mtglogic.terms import parse

T = TypeVar("T")

VARIABLE, VALUE, FUNCTOR, OPERATOR = "variable", "value", "functor", "operator"

_BY_PRECEDENCE = (("..",), ("&",), ("+", "-"), ("*", "/", "\\"))
_MIRRORED = {"=": "=", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
_AGGREGATES = ("#count", "#sum", "#min", "#max")


class Expression(NamedTuple):
    """A term. A `VALUE` is named by its text: a number, a string, `#inf` or `#sup`."""

    kind: str
    name: str
    args: tuple[Expression, ...] = ()

    def walk(self) -> Iterator[Expression]:
        """This term and every one within it."""
        yield self
        for arg in self.args:
            yield from arg.walk()


class Atom(NamedTuple):
    """A literal about a predicate."""

    term: Expression
    negated: bool


class Comparison(NamedTuple):
    """`left operator right`."""

    left: Expression
    operator: str
    right: Expression
    negated: bool


class Aggregate(NamedTuple):
    """A function of a set of tuples, and the bounds that its result is compared with."""

    function: str
    elements: tuple[tuple[tuple[Expression, ...], Body], ...]
    bounds: tuple[tuple[str, Expression], ...]
    negated: bool


class Every(NamedTuple):
    """A conditional literal: it holds in each case in which the condition does."""

    literal: Atom | Comparison
    condition: Body


Literal: TypeAlias = Atom | Comparison | Aggregate | Every
Body: TypeAlias = tuple[Literal, ...]


class Clause(NamedTuple):
    """A rule without pools."""

    head: Expression
    body: Body


def read_clauses(rule: str) -> list[Clause]:
    """The clauses of a rule. Syntax that is not read here raises `DoubtError`."""
    ((_, tokens),) = statements(rule)
    return _Reader([*tokens, "."]).rule()


def ground_value(expression: Expression) -> int | str:
    """The number or string that a `VALUE` other than `#inf` and `#sup` stands for."""
    value = parse(expression.name)
    assert isinstance(value, int | str)
    return value


class _Reader:
    """Each method reads one construct, and returns its alternatives."""

    def __init__(self, tokens: list[str]) -> None:
        self._tokens, self._place = tokens, 0

    def rule(self) -> list[Clause]:
        heads = self._term()
        parts = self._list(self._part, ",", ";") if self._take(":-") else []
        self._expect(".")
        return [Clause(head, sum(body, ())) for head in heads for body in product(*parts)]

    def _take(self, *wanted: str) -> str | None:
        token = self._tokens[self._place]
        self._place += token in wanted
        return token if token in wanted else None

    def _expect(self, wanted: str) -> None:
        if not self._take(wanted):
            raise DoubtError(f"expected {wanted} in {' '.join(self._tokens)}")

    def _list(self, read: Callable[[], T], *separators: str) -> list[T]:
        found = [read()]
        while self._take(*separators):
            found.append(read())
        return found

    def _part(self) -> list[Body]:
        """A literal, or the conditional literals that the pools of a condition make of it."""
        literals = self._literal()
        if not self._take(":"):
            return [(literal,) for literal in literals]
        literal, *others = literals
        if others or not isinstance(literal, Atom | Comparison):
            raise DoubtError("a pool before a condition")
        return [tuple(Every(literal, condition) for condition in self._condition())]

    def _condition(self) -> list[Body]:
        return list(product(*self._list(self._literal, ",")))

    def _literal(self) -> list[Literal]:
        negated = bool(self._take("not"))
        if function := self._take(*_AGGREGATES):
            return self._aggregate(function, (), negated)
        lefts = self._term()
        if not (operator := self._take(*_MIRRORED)):
            if any(left.kind != FUNCTOR for left in lefts):
                raise DoubtError("a literal that is no atom")
            return [Atom(left, negated) for left in lefts]
        if function := self._take(*_AGGREGATES):
            return self._aggregate(function, ((_MIRRORED[operator], self._one(lefts)),), negated)
        return [Comparison(left, operator, right, negated) for right in self._term() for left in lefts]

    def _aggregate(self, function: str, bounds: tuple[tuple[str, Expression], ...], negated: bool) -> list[Literal]:
        self._expect("{")
        elements = tuple(element for found in self._list(self._element, ";") for element in found)
        self._expect("}")
        if operator := self._take(*_MIRRORED):
            bounds += ((operator, self._one(self._term())),)
        return [Aggregate(function, elements, bounds, negated)]

    def _element(self) -> list[tuple[tuple[Expression, ...], Body]]:
        tuples = list(product(*self._list(self._term, ",")))
        return list(product(tuples, self._condition() if self._take(":") else [()]))

    @staticmethod
    def _one(alternatives: list[Expression]) -> Expression:
        if len(alternatives) != 1:
            raise DoubtError("a pool as a bound")
        return alternatives[0]

    def _term(self, level: int = 0) -> list[Expression]:
        if level == len(_BY_PRECEDENCE):
            return self._operand()
        found = self._term(level + 1)
        while operator := self._take(*_BY_PRECEDENCE[level]):
            found = [Expression(OPERATOR, operator, pair) for pair in product(found, self._term(level + 1))]
        return found

    def _operand(self) -> list[Expression]:
        token = self._tokens[self._place]
        self._place += 1
        if token == "-":
            return [_negative(inner) for inner in self._operand()]
        if token == "|":
            found = [Expression(OPERATOR, "|", (inner,)) for inner in self._term()]
            self._expect("|")
            return found
        if token == "(":
            return [args[0] if len(args) == 1 else Expression(FUNCTOR, "", args) for args in self._arguments()]
        if is_name(token):
            return [Expression(FUNCTOR, token, args) for args in (self._arguments() if self._take("(") else [()])]
        if token[0].isupper() or token == "_":
            return [Expression(VARIABLE, token)]
        if token.isdigit() or token[0] == '"' or token in ("#inf", "#sup"):
            return [Expression(VALUE, token)]
        raise DoubtError(f"{token} is not read")

    def _arguments(self) -> list[tuple[Expression, ...]]:
        pools = self._list(lambda: self._list(self._term, ","), ";")
        self._expect(")")
        return [args for pool in pools for args in product(*pool)]


def _negative(inner: Expression) -> Expression:
    if inner.kind == VALUE and inner.name.isdigit():
        return Expression(VALUE, f"-{inner.name}")
    return Expression(OPERATOR, "-", (Expression(VALUE, "0"), inner))
