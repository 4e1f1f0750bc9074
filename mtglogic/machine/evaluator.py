"""Answers one task on one state: slices, gathers the facts that the slice reads, and memoises on exactly those."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from mtglogic.errors import UnsupportedError
from mtglogic.machine import solver
from mtglogic.machine.slicer import ANYTHING, Cone, Slicer
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import NO_FACTS, Groups, nodes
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
    """What a series of evaluations depended on: the facts of some nodes, and only the symbols of others."""

    read: set[str]
    sliced_on: set[str]


class Evaluator:
    """Evaluates tasks against one rule base."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self.slicer = Slicer(rules, whole=whole)
        self.work = Work()
        self._memo: dict[tuple[object, ...], tuple[Answer, ...]] = {}

    def cone(self, task: str) -> Cone:
        """The rules that could matter to a task."""
        node = nodes(task)[-1]
        if not self.slicer.handles(node):
            raise UnsupportedError(f"no rule carries out the instruction {node.partition('.')[2]}")
        return self.slicer.cone(node)

    def answers(
        self,
        task: str,
        groups: Groups,
        demand: Callable[[str], frozenset[str]],
        footprint: Footprint | None = None,
    ) -> tuple[Answer, ...]:
        """Every branch of a task."""
        self.work.tasks += 1
        cone, mask = self.cone(task), self.slicer.mask
        own = frozenset([task])
        groups = {**groups, **dict.fromkeys(nodes(task), own)}
        masks = [mask(groups[node]) if node in groups else ANYTHING if node in ON_DEMAND else 0 for node in cone.inputs]
        program = self.slicer.slice(cone, tuple(masks))
        if footprint:
            footprint.read.update(program.reads)
            footprint.sliced_on.update(cone.inputs)
        facts = [demand(node) if node in ON_DEMAND else groups.get(node, NO_FACTS) for node in program.reads]
        return self.solved(program, facts)

    def solved(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """The answers of a program on some groups of facts."""
        key = (program, *facts)
        found = self._memo.get(key)
        if found is None:
            if len(self._memo) > MEMO_LIMIT:
                self._memo.clear()
                self.slicer.forget()
                solver.forget()
            self.work.ground_calls += 1
            self.work.rules_loaded += program.size
            found = self._memo[key] = solver.solve(program, "".join(map(program_text, facts)))
        return found


@lru_cache(maxsize=5_000)
def program_text(facts: frozenset[str]) -> str:
    """A group of facts in clingo's syntax."""
    return "".join(f"{fact}." for fact in sorted(facts))
