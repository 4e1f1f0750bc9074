"""Turns a clause into a join: each atom selects rows from its relation, and the rest is about variables alone."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from mtglogic.machine.compiled.clauses import (
    FUNCTOR,
    OPERATOR,
    VARIABLE,
    Aggregate,
    Atom,
    Body,
    Clause,
    Comparison,
    Every,
    Expression,
)
from mtglogic.machine.compiled.rules import NEGATIVE, NEITHER, POSITIVE
from mtglogic.machine.compiled.values import DoubtError


class Selection(NamedTuple):
    """The rows of a predicate that fit a pattern, as the values of its variables `V0`, `V1`..."""

    pattern: Expression
    sign: int


class Lookup(NamedTuple):
    """Some variables are, or are not, a row of the selection with this number."""

    selection: int
    variables: tuple[str, ...]
    negated: bool


class Span(NamedTuple):
    """A variable takes each whole number from one bound to the other."""

    variable: str
    low: Expression
    high: Expression


class Total(NamedTuple):
    """A variable takes the result of an aggregate, and the `tests` on it hold, or do not all hold."""

    variable: str
    function: str
    elements: tuple[tuple[tuple[Expression, ...], Steps], ...]
    tests: tuple[Comparison, ...]
    negated: bool


class Never(NamedTuple):
    """Some steps have no solution."""

    steps: Steps


Step: TypeAlias = Lookup | Comparison | Span | Total | Never
Steps: TypeAlias = tuple[Step, ...]


class Join:
    """A clause as selections and steps, which are in no order yet."""

    def __init__(self, clause: Clause) -> None:
        self.selections: list[Selection] = []
        self.rising: set[str] = set()
        """The predicates read at a first argument that is no part of the head's, or under a sign no smaller part."""
        self._numbers = count()
        self._first = clause.head.args[:1]
        extra: list[Step] = []
        self.head = tuple(self._without_spans(arg, extra) for arg in clause.head.args)
        self.steps = (*self._steps(clause.body, POSITIVE, NEGATIVE), *extra)

    def _fresh(self) -> Expression:
        return Expression(VARIABLE, f"_{next(self._numbers)}")

    def _without_spans(self, term: Expression, extra: list[Step]) -> Expression:
        term = term._replace(args=tuple(self._without_spans(arg, extra) for arg in term.args))
        if (term.kind, term.name) != (OPERATOR, ".."):
            return term
        variable = self._fresh()
        extra.append(Span(variable.name, *term.args))
        return variable

    def _steps(self, body: Body, plain_sign: int, negated_sign: int) -> Steps:
        steps: list[Step] = []
        for literal in body:
            match literal:
                case Atom():
                    steps.append(self._lookup(literal, steps, negated_sign if literal.negated else plain_sign))
                case Comparison(left, operator, right, negated):
                    left, right = self._without_spans(left, steps), self._without_spans(right, steps)
                    steps.append(Comparison(left, operator, right, negated))
                case Every(inner, condition):
                    opposite = self._steps((inner._replace(negated=not inner.negated),), NEGATIVE, POSITIVE)
                    if any(isinstance(step, Span) for step in opposite):
                        raise DoubtError("an interval before a condition")
                    steps.append(Never((*self._steps(condition, NEGATIVE, NEITHER), *opposite)))
                case Aggregate(function, elements, bounds, negated):
                    result = self._fresh()
                    tests = [Comparison(result, it, self._without_spans(bound, steps), False) for it, bound in bounds]
                    joined = tuple(self._element(*element) for element in elements)
                    steps.append(Total(result.name, function, joined, tuple(tests) if negated else (), negated))
                    steps += [] if negated else tests
        return tuple(steps)

    def _element(self, terms: tuple[Expression, ...], condition: Body) -> tuple[tuple[Expression, ...], Steps]:
        steps = list(self._steps(condition, NEITHER, NEITHER))
        return tuple(self._without_spans(term, steps) for term in terms), tuple(steps)

    def _descends(self, atom: Expression, *, strictly: bool) -> bool:
        parts = [part for first in self._first for part in first.walk()]
        if not atom.args or any(part.kind == OPERATOR for part in parts):
            return False
        return atom.args[0] in parts[strictly:]

    def _lookup(self, atom: Atom, steps: list[Step], sign: int) -> Lookup:
        names: dict[str, str] = {}

        def pattern(term: Expression) -> Expression:
            if term.kind == OPERATOR:
                term, sum_ = self._fresh(), self._without_spans(term, steps)
                steps.append(Comparison(term, "=", sum_, False))
            if term.kind == VARIABLE and term.name != "_":
                return term._replace(name=names.setdefault(term.name, f"V{len(names)}"))
            return term._replace(args=tuple(map(pattern, term.args))) if term.kind == FUNCTOR else term

        if not self._descends(atom.term, strictly=sign != POSITIVE):
            self.rising.add(atom.term.name)
        selection = Selection(pattern(atom.term), sign)
        if selection not in self.selections:
            self.selections.append(selection)
        return Lookup(self.selections.index(selection), tuple(names), atom.negated)


def variables(*terms: Expression) -> set[str]:
    """The named variables of some terms."""
    return {part.name for term in terms for part in term.walk() if part.kind == VARIABLE} - {"_"}


def outer_variables(steps: Steps) -> Iterator[str]:
    """The variables that steps share with each other: all but those that only aggregates and conditions have."""
    for step in steps:
        match step:
            case Lookup():
                yield from step.variables
            case Comparison():
                yield from variables(step.left, step.right)
            case Span():
                yield from (step.variable, *variables(step.low, step.high))
            case Total():
                yield from (step.variable, *outer_variables(step.tests))


def inner_variables(step: Total | Never) -> set[str]:
    """The variables within an aggregate or a condition."""
    if isinstance(step, Never):
        return set(outer_variables(step.steps))
    inner = {name for terms, steps in step.elements for name in (*variables(*terms), *outer_variables(steps))}
    return (inner | set(outer_variables(step.tests))) - {step.variable}
