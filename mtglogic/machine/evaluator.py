"""Answers one task on one state, and remembers the answer under exactly the facts that it read."""

from __future__ import annotations

import gc
import os
import threading
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from mtglogic.errors import UnsupportedError
from mtglogic.machine import rulebook, solver
from mtglogic.machine.compiled import Compiled
from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.memo import Memo
from mtglogic.machine.reference import Reference
from mtglogic.machine.solver import Answer, Result
from mtglogic.machine.state import nodes, template
from mtglogic.machine.syntax import Rule
from mtglogic.terms import parse

if TYPE_CHECKING:
    from mtglogic.machine.reference import Reference

MEMO_LIMIT = 10_000
CLINGO_ONLY = "MTGLOGIC_CLINGO_ONLY"
"""The environment variable that makes every evaluator leave every task to clingo."""


@dataclass
class Work:
    """What the evaluator has done so far. Unlike times, these counts do not drift."""

    tasks: int = 0
    evaluations: int = 0  # The tasks whose answer was not remembered.
    solver_calls: int = 0  # Those of them that had a choice.
    doubts: Counter[str] = field(default_factory=Counter)  # Why others were left to clingo altogether.


class Inputs(dict[str, frozenset[str]]):
    """The facts of each node, for one task. Those that are not at hand are asked of `fetch`."""

    fetch: Callable[[str], frozenset[str]]

    def __missing__(self, node: str) -> frozenset[str]:
        return self.fetch(node)


class Evaluator:
    """Evaluates tasks against one rule base: by default, the packaged one."""

    def __init__(self, rules: Sequence[Rule] | None = None, *, clingo_only: bool = False, whole: bool = False) -> None:
        """With `whole`, clingo gets every rule for every task."""
        self._rules = rules
        self.whole, self.work = whole, Work()
        self._clingo_only = clingo_only or whole or bool(os.environ.get(CLINGO_ONLY))
        self._plans = rulebook.plans() if rules is None else rulebook.plan(rules)
        self._compiled = Compiled(self._plans)
        self._memo = Memo()
        self._depth = 0
        self._busy = threading.RLock()  # Two threads at once could make two objects for one term.

    @property
    def rules(self) -> Sequence[Rule]:
        """The rule base."""
        return rulebook.rules() if self._rules is None else self._rules

    def answers(self, task: str, inputs: Inputs, footprint: set[str] | None = None) -> tuple[Answer, ...]:
        """Every branch of a task. The nodes that they depend on are added to `footprint`."""
        self.work.tasks += 1
        kind = self._pose(task, inputs)
        with self._busy:
            if not self._depth:
                self._make_room()
            self._depth += 1  # A look at the inputs may work out a view, by further tasks.
            try:
                result = self.recalled(task, kind, inputs)
            finally:
                self._depth -= 1
        if footprint is not None:
            footprint.update(result.read)
        return result.answers

    def forget(self) -> None:
        """Drop the answers that are remembered."""
        self._memo = Memo()
        solver.forget()

    def _make_room(self) -> None:
        """Between tasks, drop what has grown too large."""
        if self._compiled.is_full():
            self.forget()
            self._compiled.forget()
            # These hold the same facts, and would otherwise go on filling for hundreds of questions.
            for cached in (parse, nodes, template):
                cached.cache_clear()
            gc.collect()  # Finished questions leave cycles behind, and now is when there is least to look through.
        elif self._memo.size > MEMO_LIMIT:
            self.forget()

    def program(self, task: str, inputs: Inputs) -> str:
        """The rules and the facts that plain clingo answers a task from."""
        program, facts, _ = self.reference.instance(self._pose(task, inputs), inputs)
        return program.text + facts

    def _pose(self, task: str, inputs: Inputs) -> str:
        """Add a task to the inputs, and say of which kind it is."""
        kind = nodes(task)[-1]
        if kind not in self._plans.tasks:
            raise UnsupportedError(f"no rule carries out the instruction {kind.partition('.')[2]}")
        inputs["do"] = inputs[kind] = frozenset([task])
        return kind

    def recalled(self, task: str, kind: str, inputs: Inputs) -> Result:
        """The result of a task, from the memo if it is there."""
        return self._memo.result(task, inputs, lambda: self.fresh(kind, inputs))

    def fresh(self, kind: str, inputs: Inputs, off: Collection[int] = ()) -> Result:
        """The result of a task, without the rules whose numbers are `off`."""
        self.work.evaluations += 1
        if not self._clingo_only:
            try:
                result = self._compiled.result(kind, inputs, off)
                self.work.solver_calls += result.chose
                return result
            except DoubtError as doubt:
                self.work.doubts[f"{kind}: {doubt}"] += 1
        return self.reference.result(kind, inputs, off)

    @cached_property
    def reference(self) -> Reference:
        """The way to ask clingo alone."""
        return Reference(self.rules, whole=self.whole)
