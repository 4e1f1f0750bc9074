"""Writes a join, or the pattern of a selection, as Python code that `rules.Library` can load.

The source is made from the rules alone. No fact ever becomes code.
"""

from __future__ import annotations

import marshal
from collections.abc import Iterable, Sequence
from itertools import count
from types import CodeType

from mtglogic.machine.compiled.clauses import FUNCTOR, OPERATOR, VALUE, VARIABLE, Comparison, Expression, ground_value
from mtglogic.machine.compiled.joins import (
    Join,
    Lookup,
    Never,
    Span,
    Step,
    Steps,
    Total,
    inner_variables,
    outer_variables,
    variables,
)
from mtglogic.machine.compiled.values import DoubtError, fits

_ARITHMETIC = {
    "+": "fits({0} + {1})",
    "-": "fits({0} - {1})",
    "*": "fits({0} * {1})",
    "/": "quotient({0}, {1})",
    "\\": "({0} - {1} * quotient({0}, {1}))",
    "&": "({0} & {1})",
    "|": "abs({0})",
}
_AGGREGATES = {
    "#count": "len({0})",
    "#sum": "fits(sum([row[0] for row in {0}]))",
    "#min": "min([row[0] for row in {0}], default=SUP)",
    "#max": "max([row[0] for row in {0}], default=INF)",
}


def joining(join: Join, *, with_totals: bool = False) -> bytes:
    """A function from the selections of a join to the rows of its head: if asked, each with its aggregates' results."""
    totals = [Expression(VARIABLE, step.variable) for step in join.steps if with_totals and isinstance(step, Total)]
    writer = _Writer()
    writer.body(join.steps, variables(*join.head))
    writer.line(f"out.add({writer.row([*join.head, *totals])})")
    return writer.function(f"s{number}" for number in range(len(join.selections)))


def selecting(pattern: Expression) -> bytes:
    """A function from a relation to the values that a pattern's variables take in it."""
    writer = _Writer()
    keys = [f"headed({at}, {_functor(arg)!r})" for at, arg in enumerate(pattern.args) if arg.kind == FUNCTOR]
    writer.open(f"for row in relation.{keys[0] if keys else 'rows'}")
    for place, arg in enumerate(pattern.args):
        writer.match(arg, f"row[{place}]")
    writer.line(f"out.add({_tuple(f'vV{number}' for number in range(len(variables(pattern))))})")
    return writer.function(["relation"])


def _functor(term: Expression) -> str:
    return f"{term.name}/{len(term.args)}"


def _tuple(parts: Iterable[str]) -> str:
    return f"({''.join(f'{part}, ' for part in parts)})"


def _computes(*terms: Expression) -> bool:
    return any(part.kind == OPERATOR for term in terms for part in term.walk())


class _Writer:
    """The lines of one function. Each loop or test encloses all that is written after it."""

    def __init__(self) -> None:
        self._constants: dict[str, str] = {}
        self._lines = ["  out = set()"]
        self._depth = 2
        self._bound: set[str] = set()
        self._numbers = count()

    def function(self, parameters: Iterable[str]) -> bytes:
        """Marshalled code that takes the table of symbols, `T`, and gives the function."""
        constants = (f" {name} = {value}" for value, name in self._constants.items())
        lines = ["def make(T):", *constants, f" def rule({', '.join(parameters)}):", *self._lines]
        try:
            module = compile("\n".join([*lines, "  return out", " return rule"]), "<rule>", "exec")
        except SyntaxError:
            raise DoubtError("a rule that is too long for Python") from None
        return marshal.dumps(next(made for made in module.co_consts if isinstance(made, CodeType)))

    def line(self, code: str) -> None:
        self._lines.append(" " * self._depth + code)

    def open(self, code: str) -> None:
        self.line(f"{code}:")
        self._depth += 1

    def _name(self) -> str:
        return f"t{next(self._numbers)}"

    # Terms

    def _is_known(self, term: Expression) -> bool:
        return all(part.name in self._bound for part in term.walk() if part.kind == VARIABLE)

    def _constant(self, term: Expression) -> str:
        if term.kind == FUNCTOR:
            return f"T[{_tuple([repr(term.name), *map(self._constant, term.args)])}]"
        if term.name in ("#inf", "#sup"):
            return term.name[1:].upper()
        value = ground_value(term)
        return f"T[{value!r}]" if isinstance(value, str) else f"({fits(value)})"

    def _value(self, term: Expression) -> str:
        if all(part.kind in (VALUE, FUNCTOR) for part in term.walk()):
            value = self._constant(term)
            return self._constants.setdefault(value, self._name()) if value.startswith("T[") else value
        if term.kind == VARIABLE:
            if term.name not in self._bound:
                raise DoubtError(f"{term.name} is not bound")
            return f"v{term.name}"
        args = list(map(self._value, term.args))
        return (
            _ARITHMETIC[term.name].format(*args) if term.kind == OPERATOR else f"T[{_tuple([repr(term.name), *args])}]"
        )

    def row(self, terms: Sequence[Expression]) -> str:
        return _tuple(map(self._value, terms))

    def match(self, pattern: Expression, value: str) -> None:
        if pattern.kind == VARIABLE and pattern.name == "_":
            return
        if self._is_known(pattern):
            self.open(f"if {value} == {self._value(pattern)}")
        elif pattern.kind == VARIABLE:
            self.line(f"v{pattern.name} = {value}")
            self._bound.add(pattern.name)
        elif pattern.kind == FUNCTOR:
            name = self._name()
            self.open(f"if type({name} := {value}) is Symbol and {name}.functor == {_functor(pattern)!r}")
            for place, arg in enumerate(pattern.args):
                self.match(arg, f"{name}.args[{place}]")
        else:
            raise DoubtError("an equation to solve")

    # Steps

    def body(self, steps: Steps, also: set[str]) -> None:
        """Write steps, each time the cheapest that can be taken."""
        shared, todo = {*outer_variables(steps), *also, *self._bound}, list(steps)
        while todo:
            ready = [(rank, place) for place, step in enumerate(todo) if (rank := self._rank(step, shared))]
            if not ready:
                raise DoubtError("no step can be taken")
            self._write(todo.pop(min(ready)[1]))

    def _rank(self, step: Step, shared: set[str]) -> int | None:
        """Tests come first, and arithmetic last, by when the tests have shown that its operands are numbers."""
        match step:
            case Lookup(_, names, negated):
                if self._bound.issuperset(names):
                    return 1
                return None if negated else 4 if self._bound.isdisjoint(names) else 3
            case Comparison(left, operator, right, negated):
                unknown = [side for side in (left, right) if not self._is_known(side)]
                if unknown and (negated or operator != "=" or len(unknown) == 2):
                    return None
                if any(part.kind == OPERATOR and not self._is_known(part) for it in unknown for part in it.walk()):
                    return None
                return 6 if _computes(left, right) else 2 if unknown else 1
            case Span(_, low, high):
                return 6 if self._is_known(low) and self._is_known(high) else None
        return 5 if inner_variables(step) & shared <= self._bound else None

    def _write(self, step: Step) -> None:
        match step:
            case Lookup():
                self._lookup(step)
            case Comparison(left, _, right, _) if not self._is_known(left):
                self.match(left, self._value(right))
            case Comparison(left, _, right, _) if not self._is_known(right):
                self.match(right, self._value(left))
            case Comparison():
                self.open(f"if {self._test(step)}")
            case Span(name, low, high):
                number = self._name()
                self.open(f"for {number} in span({self._value(low)}, {self._value(high)})")
                self.match(Expression(VARIABLE, name), number)
            case Never(steps):
                self.open(f"if not {self._collect([((), steps)])}")
            case Total(name, function, elements, tests, negated):
                self.match(Expression(VARIABLE, name), _AGGREGATES[function].format(self._collect(elements)))
                if negated:
                    self.open(f"if not ({' and '.join(map(self._test, tests))})")

    def _test(self, test: Comparison) -> str:
        operator = "==" if test.operator == "=" else test.operator
        return f"{'not ' * test.negated}{self._value(test.left)} {operator} {self._value(test.right)}"

    def _collect(self, elements: Iterable[tuple[tuple[Expression, ...], Steps]]) -> str:
        """Gather the tuples of an aggregate. Its own variables are unbound again afterwards."""
        name, depth, bound = self._name(), self._depth, self._bound
        self.line(f"{name} = set()")
        for terms, steps in elements:
            self._bound = set(bound)
            self.body(steps, variables(*terms))
            self.line(f"{name}.add({self.row(terms)})")
            self._depth, self._bound = depth, bound
        return name

    def _lookup(self, step: Lookup) -> None:
        known = [place for place, name in enumerate(step.variables) if name in self._bound]
        key = [f"v{step.variables[place]}" for place in known]
        if len(known) == len(step.variables):
            self.open(f"if {_tuple(key)} {'not ' * step.negated}in s{step.selection}.rows")
            return
        rows = f"s{step.selection}.rows"
        if known:
            index = self._name()
            self._lines.insert(0, f"  {index} = s{step.selection}.index({tuple(known)}).get")
            rows = f"{index}({key[0] if len(key) == 1 else _tuple(key)}, ())"
        self.open(f"for {_tuple('_' if name in self._bound else f'v{name}' for name in step.variables)} in {rows}")
        self._bound.update(step.variables)
