"""Answers a task by clingo alone, on a slice of the rules. The compiled rules must agree with it."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from mtglogic.machine import solver
from mtglogic.machine.slicer import Slicer
from mtglogic.machine.solver import OUTPUTS, Program, Result
from mtglogic.machine.state import Groups
from mtglogic.machine.syntax import Rule

_FORGET_AFTER = 10_000


class Reference:
    """clingo, on one rule base. With `whole`, every task gets all of it."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self._rules, self._slicer = rules, Slicer(rules, whole=whole)
        self._calls = self._depth = 0

    def result(self, kind: str, inputs: Groups, off: Collection[int] = ()) -> Result:
        """The result of a task, without the rules whose numbers are `off`."""
        program, facts, unsolved = self.instance(kind, inputs, off)
        return unsolved._replace(answers=solver.solve(program, facts))

    def instance(self, kind: str, inputs: Groups, off: Collection[int] = ()) -> tuple[Program, str, Result]:
        """The program and the facts of a task, and its result but for the answers."""
        self._calls += 1
        if self._calls > _FORGET_AFTER and not self._depth:
            self._calls = 0
            self._slicer.forget()
        self._depth += 1  # A look at the inputs may work out a view, by further tasks.
        try:
            cut = self._slicer.slice(kind, inputs)
        finally:
            self._depth -= 1
        numbers = set(cut.rules).difference(off)
        rules = tuple(self._rules[number] for number in sorted(numbers))
        heads = {head for rule in rules for head in rule.heads}
        program = Program.of(rules, {name: arity for name, arity in OUTPUTS.items() if name in heads})
        read = {node: inputs[node] for node in (*cut.decided_by, *cut.reads)}
        facts = "".join(f"{fact}." for node in cut.reads for fact in sorted(read[node]))
        return program, facts, Result((), read, numbers, program.chooses)
