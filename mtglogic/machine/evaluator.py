"""Answers one task on one state: slices, gathers the facts that the slice reads, and memoises on exactly those."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from mtglogic.errors import UnsupportedError
from mtglogic.machine import solver
from mtglogic.machine.slicer import Lookup, Slice, Slicer
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import NO_FACTS, nodes
from mtglogic.machine.syntax import Rule

MEMO_LIMIT = 30_000
ON_DEMAND = ("could", "twin")
"""Derived predicates that cost too much to work out unless a slice really reads them."""


@dataclass
class Work:
    """What the evaluator has done so far. Unlike times, these counts do not drift."""

    tasks: int = 0
    ground_calls: int = 0
    rules_loaded: int = 0


@dataclass
class Footprint:
    """What a series of evaluations depended on: the facts of some nodes, and only the shapes of others."""

    read: set[str]
    sliced_on: set[str]


class Evaluator:
    """Evaluates tasks against one rule base."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self.slicer = Slicer(rules, whole=whole)
        self.work = Work()
        self._memo: dict[tuple[object, ...], tuple[Answer, ...]] = {}
        self._depth = 0

    def answers(self, task: str, lookup: Lookup, footprint: Footprint | None = None) -> tuple[Answer, ...]:
        """Every branch of a task."""
        self.work.tasks += 1
        kind, own = nodes(task)[-1], frozenset([task])
        if not self.slicer.handles(kind):
            raise UnsupportedError(f"no rule carries out the instruction {kind.partition('.')[2]}")
        if len(self._memo) > MEMO_LIMIT and not self._depth:
            self._memo.clear()
            self.slicer.forget()
            solver.forget()

        def facts(node: str) -> frozenset[str]:
            if node == kind or node == "do":
                return own
            if node.startswith("do."):
                return NO_FACTS
            if footprint:
                footprint.sliced_on.add(node)
            return lookup(node)

        self._depth += 1  # A lookup may work out a view, by further tasks.
        try:
            program = self.slicer.slice(kind, facts)
            given = [facts(node) for node in program.reads]
        finally:
            self._depth -= 1
        if footprint:
            footprint.read.update(program.reads)
        return self.solved(program, given)

    def solved(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """The answers of a program on some groups of facts."""
        key = (program, *facts)
        found = self._memo.get(key)
        if found is None:
            self.work.ground_calls += 1
            self.work.rules_loaded += program.size
            found = self._memo[key] = solver.solve(program, "".join(map(program_text, facts)))
        return found


@lru_cache(maxsize=5_000)
def program_text(facts: frozenset[str]) -> str:
    """A group of facts in clingo's syntax."""
    return "".join(f"{fact}." for fact in sorted(facts))
