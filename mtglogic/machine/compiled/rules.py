"""Clauses as functions from relations to a relation, loaded from their plans when they are first needed."""

from __future__ import annotations

import marshal
import zlib
from collections.abc import Callable, Sequence
from types import FunctionType
from typing import Any, NamedTuple, TypeAlias

from mtglogic.machine.compiled import values
from mtglogic.machine.compiled.values import DoubtError, Relation, Relations, Row, Symbols
from mtglogic.machine.syntax import Statement

POSITIVE, NEGATIVE, NEITHER = 1, -1, 0
"""Signs. Rows of a positive literal support results, and those of a negative one can only take results away."""

PRESENT, ABSENT, READ = 1, -1, 0
"""Roles. A clause cannot fire unless a selection has a row, or unless it has none; or the clause only reads it."""

CHOICES = "#choices"
"""Stands for the head of every choice, constraint and optimisation."""

Function: TypeAlias = Callable[..., set[Row]]

_NAMES = {
    "Symbol": values.Symbol,
    "fits": values.fits,
    "quotient": values.quotient,
    "span": values.span,
    "INF": values.INFIMUM,
    "SUP": values.SUPREMUM,
}


class Plans(NamedTuple):
    """See `plans.plan`."""

    tasks: dict[str, int]  # A bit for each kind.
    writers: dict[str, bytes]  # For each derived predicate, its clauses: (tasks, guard node, column, functor, record).
    readers: dict[str, bytes]  # And the clauses without a choice that read it: (tasks, head, record).
    codes: list[bytes]  # Compressed, with the `primer` as zlib's dictionary.
    primer: bytes
    statements: list[bytes]  # For each rule, a `Statement`.


class Clause:
    """One alternative of a rule, and the results that it has had. For a choice or a constraint, just its body."""

    __slots__ = ("chooses", "code", "memo", "places", "rising", "rule", "selections", "with_totals")

    def __init__(self, record: bytes) -> None:
        self.rule, self.chooses, reads, self.rising, self.code, self.with_totals = marshal.loads(record)
        self.selections: list[tuple[str, int, int, int]] = [
            (node, 0 if selector is None else ~selector, role, sign) for node, selector, role, sign, _, _ in reads
        ]
        """Each with its node, the key of its selector (negative, or 0 for none), its role and its sign."""
        self.places = sorted(range(len(reads)), key=lambda place: reads[place][4])
        self.memo: dict[tuple[Relation, ...], Relation] = {}


Guarded: TypeAlias = tuple[str, int, dict[str, list[Any]], list[Any]]
"""Clauses that first look at one node: those that need some functor in a column, by that functor, and the others.

A clause is there as its record until it is first needed.
"""


class Library:
    """The clauses loaded so far, and all that they remember."""

    def __init__(self, plans: Plans) -> None:
        self.plans = plans
        self.symbols = Symbols()
        self.relations = Relations(self.symbols)
        self.results: dict[object, Any] = {}
        """Whatever else has been worked out from relations."""
        self._clauses: dict[bytes, Clause] = {}
        self._functions: dict[int, Function] = {}
        self._writers: dict[str, list[Any]] = {}
        self._cones: dict[str, Cone] = {}
        self._statements: dict[int, Statement] = {}

    def cone(self, task: str) -> Cone:
        """The clauses that could fire in one kind of task."""
        if task not in self._cones:
            self._cones[task] = Cone(self, self.plans.tasks.get(task, 1 << len(self.plans.tasks)))
        return self._cones[task]

    def writers(self, predicate: str) -> list[Any]:
        """The plans of a derived predicate's clauses."""
        if predicate not in self._writers:
            self._writers[predicate] = _unpacked(self.plans.writers[predicate])
        return self._writers[predicate]

    def clause(self, record: bytes) -> Clause:
        """The clause that a record describes."""
        if record not in self._clauses:
            self._clauses[record] = Clause(record)
        return self._clauses[record]

    def statement(self, rule: int) -> Statement:
        """The rule with a number."""
        if rule not in self._statements:
            self._statements[rule] = Statement._make(marshal.loads(self.plans.statements[rule]))
        return self._statements[rule]

    def select(self, relation: Relation, selector: int) -> Relation:
        """The values that a pattern's variables take in a relation."""
        found = relation.cache[selector] = self.relations[frozenset(self._function(~selector)(relation))]
        return found

    def fire(self, clause: Clause, selected: tuple[Relation, ...]) -> Relation:
        """The rows of a clause's head, which it does not remember yet."""
        found = clause.memo[selected] = self.relations[frozenset(self.run(clause, clause.code, selected))]
        self.relations.size += 1
        return found

    def run(self, clause: Clause, code: int, selected: Sequence[Relation]) -> set[Row]:
        """The rows that one of a clause's functions gives."""
        function = self._functions.get(code) or self._function(code)
        try:
            return function(*[selected[place] for place in clause.places])
        except (TypeError, ZeroDivisionError):
            raise DoubtError("undefined arithmetic") from None

    def clear(self) -> None:
        """Free what is remembered. It is full of cycles, which the collector would be slow to take apart."""
        for clause in self._clauses.values():
            clause.memo.clear()
        for relation in self.relations.values():
            relation.cache.clear()
        self._cones.clear()

    def _function(self, number: int) -> Function:
        if number not in self._functions:
            if not self.plans.codes[number]:
                raise DoubtError("a rule that is not translated")
            code = zlib.decompressobj(zdict=self.plans.primer).decompress(self.plans.codes[number])
            self._functions[number] = FunctionType(marshal.loads(code), _NAMES)(self.symbols)
        return self._functions[number]


class Cone(dict[str, list[Guarded] | None]):
    """For one kind of task, the clauses of each predicate that could fire. An input has None."""

    def __init__(self, library: Library, task: int) -> None:
        self._library, self._task = library, task
        self._readers: dict[str, list[tuple[str, Clause]]] = {}

    def __missing__(self, node: str) -> list[Guarded] | None:
        if node not in self._library.plans.writers:
            found = self[node] = [] if node == CHOICES else None
            return found
        groups: dict[tuple[str, int], Guarded] = {}
        task = self._task
        for _, guard, column, functor, record in [it for it in self._library.writers(node) if it[0] & task]:
            group = groups.get((guard, column)) or groups.setdefault((guard, column), (guard, column, {}, []))
            (group[2].setdefault(functor, []) if functor else group[3]).append(record)
        found = self[node] = list(groups.values())
        return found

    def readers(self, predicate: str) -> list[tuple[str, Clause]]:
        """The clauses without a choice that read a predicate and could fire, each with its head."""
        if predicate not in self._readers:
            known = self._library.plans.readers.get(predicate)
            found = [it for it in _unpacked(known) if it[0] & self._task] if known else []
            self._readers[predicate] = [(head, self._library.clause(record)) for _, head, record in found]
        return self._readers[predicate]


def _unpacked(packed: bytes) -> list[Any]:
    found: list[Any] = marshal.loads(zlib.decompress(packed))
    return found
