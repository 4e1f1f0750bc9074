"""Answers one task on one state: slices, gathers the facts that the slice reads, and memoises on exactly those."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from mtglogic.errors import UnsupportedError
from mtglogic.machine import solver
from mtglogic.machine.slicer import Slice, Slicer
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import nodes
from mtglogic.machine.syntax import Rule

if TYPE_CHECKING:
    from mtglogic.machine.compiled import Compiled

MEMO_LIMIT = 10_000
COMPILE_AFTER = 300
"""The calls that clingo answers alone. Translating rules pays only in a process that has more to do than that."""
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


class Inputs(dict[str, frozenset[str]]):
    """The facts of each node, for one task. Those that are not at hand are asked of `fetch`."""

    fetch: Callable[[str], frozenset[str]]

    def __missing__(self, node: str) -> frozenset[str]:
        return self.fetch(node)


class Evaluator:
    """Evaluates tasks against one rule base."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self.slicer = Slicer(rules, whole=whole)
        self.work = Work()
        self._compile_after = math.inf if whole else COMPILE_AFTER
        self._memo: dict[tuple[object, ...], tuple[Answer, ...]] = {}
        self._depth = 0

    def answers(self, task: str, inputs: Inputs, footprint: Footprint | None = None) -> tuple[Answer, ...]:
        """Every branch of a task."""
        self.work.tasks += 1
        kind = nodes(task)[-1]
        if not self.slicer.handles(kind):
            raise UnsupportedError(f"no rule carries out the instruction {kind.partition('.')[2]}")
        if len(self._memo) > MEMO_LIMIT and not self._depth:
            self._memo.clear()
            self.slicer.forget()
            solver.forget()

        inputs["do"] = inputs[kind] = frozenset([task])
        self._depth += 1  # A look at the inputs may work out a view, by further tasks.
        try:
            cut = self.slicer.slice(kind, inputs)
            given = [inputs[node] for node in cut.program.reads]
        finally:
            self._depth -= 1
        if footprint:
            footprint.sliced_on.update(cut.decided_by, cut.program.reads)
            footprint.read.update(cut.program.reads)
        return self.solved(cut.program, given)

    def solved(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """The answers of a program on some groups of facts."""
        key = (program, *facts)
        found = self._memo.get(key)
        if found is None:
            self.work.ground_calls += 1
            self.work.rules_loaded += len(program.rules)
            found = self._memo[key] = self.fresh(program, facts)
        return found

    def fresh(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """The answers to a call that the memo does not hold."""
        found = self._compiled.answers(program, facts) if self.work.ground_calls > self._compile_after else None
        return solver.solve(program, program_text(facts)) if found is None else found

    @cached_property
    def _compiled(self) -> Compiled:
        from mtglogic.machine.compiled import Compiled

        return Compiled()


def program_text(facts: Sequence[frozenset[str]]) -> str:
    """Some groups of facts in clingo's syntax."""
    return "".join(map(_group_text, facts))


@lru_cache(maxsize=5_000)
def _group_text(facts: frozenset[str]) -> str:
    return "".join(f"{fact}." for fact in sorted(facts))
