"""Cuts the rule base down to the rules that can fire for one task on one state, and can affect its answer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mtglogic.machine.shapes import Alphabet, Evaluation, Row
from mtglogic.machine.solver import OUTPUTS, PREFERENCES
from mtglogic.machine.state import Groups
from mtglogic.machine.syntax import Rule

_MAX_CUTS = 30_000


@dataclass(frozen=True)
class Cut:
    """A slice: the numbers of its rules, the input nodes whose facts it reads, and those whose shapes decided it."""

    rules: tuple[int, ...]
    reads: tuple[str, ...]
    decided_by: tuple[str, ...]


@dataclass
class _Cone:
    """The rules that could matter to one kind of task on any state, and the slices made of them so far.

    `known` is a decision tree. An entry is a `Cut`, or the next input that slicing looked at and an entry for each of
    its shapes.
    """

    writers: dict[str, tuple[int, ...]]
    always: list[int]
    known: dict[int, Any]


class Slicer:
    """Slices one rule base. With `whole`, every task gets all of it."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self._rules, self.whole = rules, whole
        self._alphabet = Alphabet(rules)
        self._derived = {head for rule in rules for head in rule.heads}
        self._by_task: dict[str, list[int]] = defaultdict(list)
        self._waiting: dict[str, list[int]] = defaultdict(list)
        shared = []
        for number, rule in enumerate(rules):
            needed = {node for uses in rule.needs for node, _ in uses}
            tasks = [node for node in needed if node.startswith("do.")]
            for task in tasks:
                self._by_task[task].append(number)
            for node in needed & self._derived:
                self._waiting[node].append(number)
            if (not tasks and needed.isdisjoint(self._derived)) or any(len(uses) > 1 for uses in rule.needs):
                shared.append(number)
        self._general = self._spread(set(), shared, "")
        self._cones: dict[str, _Cone] = {}
        self._cuts = 0
        self._kinds: dict[frozenset[str], int] = {frozenset(): 0}
        self._numbers: dict[Row | None, int] = {None: 0}
        self._rows: list[Row | None] = [None]

    def kind(self, facts: frozenset[str]) -> int:
        """A number that two groups of facts share if slicing cannot tell them apart."""
        number = self._kinds.get(facts)
        if number is None:
            row = self._alphabet.row(facts)
            number = self._kinds[facts] = self._numbers.setdefault(row, len(self._rows))
            if number == len(self._rows):
                self._rows.append(row)
        return number

    def forget(self) -> None:
        """Drop what was cached about particular facts."""
        self._alphabet.forget()
        self._kinds = {frozenset(): 0}
        if self._cuts > _MAX_CUTS:
            self._cones.clear()
            self._cuts, self._numbers, self._rows = 0, {None: 0}, [None]

    def slice(self, task_node: str, inputs: Groups) -> Cut:
        """The program for a task. `inputs` is asked only for the inputs that decide it."""
        if self.whole:
            return self._of(tuple(range(len(self._rules))), ())
        cone = self._cones.get(task_node) or self._cone(task_node)
        entry, kinds = cone.known.get(0), self._kinds
        while type(entry) is tuple:
            facts = inputs[entry[0]]
            entry = entry[1].get(kinds[facts] if facts in kinds else self.kind(facts))
        return entry or self._cut(cone, inputs)

    def _cut(self, cone: _Cone, inputs: Groups) -> Cut:
        self._cuts += 1
        path: list[tuple[str, int]] = []

        def given(node: str) -> Row | None:
            path.append((node, self.kind(inputs[node])))
            return self._rows[path[-1][1]]

        evaluation = Evaluation(self._alphabet, cone.writers, given)
        for number in cone.always:
            evaluation.attempt(number)
        kept = {number for number in cone.always if number in evaluation.live}
        todo = list(dict.fromkeys(node for number in sorted(kept) for node in self._rules[number].reads))
        seen = set(todo)
        for node in todo:
            if node in self._derived:
                evaluation.settle(node)
                for number in cone.writers[node]:
                    if number in evaluation.live:
                        kept.add(number)
                        todo += [other for other in self._rules[number].reads if other not in seen]
                        seen.update(self._rules[number].reads)
        branches, last = cone.known, 0
        for node, kind in path:
            branches, last = branches.setdefault(last, (node, {}))[1], kind
        found = branches[last] = self._of(tuple(sorted(kept)), tuple(node for node, _ in path))
        return found

    def _cone(self, task_node: str) -> _Cone:
        writers: dict[str, tuple[int, ...]] = dict.fromkeys(self._derived, ())
        always = []
        for number in sorted(self._spread(set(self._general), self._by_task[task_node], task_node)):
            rule = self._rules[number]
            for head in rule.heads:
                writers[head] += (number,)
            if rule.always or rule.heads[0] in (*OUTPUTS, *PREFERENCES):
                always.append(number)
        cone = self._cones[task_node] = _Cone(writers, always, {})
        return cone

    def _spread(self, live: set[int], candidates: list[int], task_node: str) -> set[int]:
        """Add the rules that could fire, going by the names of predicates alone."""
        have = {head for number in live for head in self._rules[number].heads} | {task_node}
        todo = list(candidates)
        while todo:
            number = todo.pop()
            if number in live:
                continue
            rule = self._rules[number]
            for uses in rule.needs:
                for node, _ in uses:
                    if node in have or not (node in self._derived or node.startswith("do.")):
                        break
                else:
                    break
            else:
                live.add(number)
                for head in rule.heads:
                    if head not in have:
                        have.add(head)
                        todo += self._waiting[head]
        return live

    def _of(self, kept: tuple[int, ...], decided_by: tuple[str, ...]) -> Cut:
        inputs = sorted({node for number in kept for node in self._rules[number].reads} - self._derived)
        reads = (node for node in inputs if "." not in node or node.partition(".")[0] not in inputs)
        return Cut(kept, tuple(reads), decided_by)
