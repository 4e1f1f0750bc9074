"""Cuts the rule base down to the rules that can fire for one task on one state, and can affect its answer.

Each node (a predicate, or one part of a family) has a mask of the symbols that may occur in it. A rule can fire only if
each positive body literal finds its symbols. Bit 0 of a mask says that the node has any atom at all.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mtglogic.machine.syntax import Rule
from mtglogic.terms import parse_fn, subterms

OUTPUTS = {
    "add": 1,
    "del": 1,
    "then": 3,
    "decided": 3,
    "picked": 1,
    "illegal": 2,
    "unsupported": 1,
    "undecided": 1,
    "report": 1,
    "used": 1,
}
ANYTHING = -1


class _Entry(NamedTuple):
    rule: Rule
    needs: tuple[tuple[tuple[str, int], ...], ...]
    supplies: int


@dataclass(frozen=True, eq=False)
class Slice:
    """A program, and the input nodes whose facts it reads."""

    program: str
    size: int
    reads: tuple[str, ...]
    chooses: bool
    optimises: bool


@dataclass
class Cone:
    """The rules that could matter to one kind of task on any state."""

    members: list[int]
    inputs: tuple[str, ...]
    slices: dict[tuple[int, ...], Slice] = field(default_factory=dict)


class Slicer:
    """Slices one rule base. With `whole`, every task gets all of it."""

    def __init__(self, rules: Sequence[Rule], *, whole: bool = False) -> None:
        self._rules, self.whole = rules, whole
        symbols = sorted({symbol for rule in rules for uses in rule.needs for _, found in uses for symbol in found})
        self._bits = {symbol: 2 << place for place, symbol in enumerate(symbols)}
        self._derived = {head for rule in rules for head in rule.heads}
        self._entries: dict[int, _Entry] = {}
        self._shared: list[int] = []
        self._by_task: dict[str, list[int]] = defaultdict(list)
        for number, rule in enumerate(rules):
            tasks = {node for uses in rule.needs for node, _ in uses if node.startswith("do.")}
            for task in tasks:
                self._by_task[task].append(number)
            if not tasks:
                self._shared.append(number)
        self._cones: dict[str, Cone] = {}
        self._programs: dict[tuple[int, ...], Slice] = {}
        self._fact_masks: dict[str, int] = {}
        self._group_masks: dict[frozenset[str], int] = {}
        self._general: set[int] | None = None
        self._waiting: dict[str, list[int]] = defaultdict(list)

    def handles(self, task_node: str) -> bool:
        """Whether any rule is written for this kind of task."""
        return task_node in self._by_task

    def mask(self, facts: frozenset[str]) -> int:
        """The symbols in a group of facts."""
        mask = self._group_masks.get(facts)
        if mask is None:
            mask = 0
            for fact in facts:
                mask |= self.fact_mask(fact)
            self._group_masks[facts] = mask
        return mask

    def fact_mask(self, fact: str) -> int:
        """The symbols in one fact."""
        mask = self._fact_masks.get(fact)
        if mask is None:
            mask = 1
            for term in subterms(parse_fn(fact)):
                mask |= self._bits.get(f"{term.name}/{len(term.args)}", 0)
                for arg in term.args:
                    if isinstance(arg, str):
                        mask |= self._bits.get(f'"{arg}"', 0)
            self._fact_masks[fact] = mask
        return mask

    def forget(self) -> None:
        """Drop what was cached about particular facts."""
        self._fact_masks.clear()
        self._group_masks.clear()

    def cone(self, task_node: str) -> Cone:
        """The rules for a kind of task, by predicate alone."""
        cone = self._cones.get(task_node)
        if cone is None:
            members = list(range(len(self._rules))) if self.whole else self._relevant(self._reachable(task_node))
            cone = self._cones[task_node] = Cone(members, self._inputs(members))
        return cone

    def slice(self, cone: Cone, masks: tuple[int, ...]) -> Slice:
        """The program for a task, given the mask of each of its cone's inputs."""
        found = cone.slices.get(masks)
        if found is None:
            kept = cone.members
            if not self.whole:
                kept = self._relevant(self._live(kept, dict(zip(cone.inputs, masks, strict=True))))
            found = cone.slices[masks] = self._program(tuple(kept))
        return found

    def _reachable(self, task_node: str) -> set[int]:
        if self._general is None:
            for number in self._shared:
                for node in {node for uses in self._rules[number].needs for node, _ in uses}:
                    self._waiting[node].append(number)
            self._general = self._spread(set(), self._shared, lambda node: not node.startswith("do."))
        own = self._by_task.get(task_node, [])
        return self._spread(set(self._general), own, lambda node: node == task_node or not node.startswith("do."))

    def _spread(self, live: set[int], candidates: list[int], given: Callable[[str], bool]) -> set[int]:
        have = {head for number in live for head in self._rules[number].heads}
        todo = list(candidates)
        while todo:
            number = todo.pop()
            rule = self._rules[number]
            if number not in live and all(
                any(node in have if node in self._derived else given(node) for node, _ in uses) for uses in rule.needs
            ):
                live.add(number)
                for head in set(rule.heads) - have:
                    have.add(head)
                    todo += self._waiting[head]
                    todo += [other for other in candidates if head in self._rules[other].reads]
        return live

    def _entry(self, number: int) -> _Entry:
        entry = self._entries.get(number)
        if entry is None:
            rule = self._rules[number]
            needs = tuple(tuple((node, self._pack(found)) for node, found in uses) for uses in rule.needs)
            entry = self._entries[number] = _Entry(rule, needs, self._pack(rule.supplies))
        return entry

    def _pack(self, symbols: Iterable[str]) -> int:
        return 1 + sum(self._bits.get(symbol, 0) for symbol in symbols)

    def _live(self, members: list[int], masks: dict[str, int]) -> set[int]:
        """Forward: the rules whose positive bodies can be met. A rule sleeps on the node that failed it."""
        live: set[int] = set()
        sleeping: dict[str, set[int]] = defaultdict(set)
        todo = set(members)
        while todo:
            number = todo.pop()
            rule, needs, supplied = self._entry(number)
            for uses in () if number in live else needs:
                for node, wanted in uses:
                    if masks.get(node, 0) & wanted == wanted:
                        break
                else:
                    for node, _ in uses:
                        sleeping[node].add(number)
                    break
            else:
                live.add(number)
                for node in rule.flows:
                    supplied |= masks.get(node, 0)
                    sleeping[node].add(number)
                for head in rule.heads:
                    known = masks.get(head, 0)
                    if supplied | known != known:
                        masks[head] = supplied | known
                        todo |= sleeping.pop(head, set())
        return live

    def _relevant(self, live: set[int]) -> list[int]:
        """Backward: the live rules that the outputs, choices and constraints depend on."""
        writers: dict[str, list[int]] = defaultdict(list)
        todo = []
        for number in live:
            rule = self._rules[number]
            for head in rule.heads:
                writers[head].append(number)
            if rule.always or rule.heads[0] in OUTPUTS:
                todo.append(number)
        kept = set(todo)
        while todo:
            for node in self._rules[todo.pop()].reads:
                more = writers.pop(node, ())
                kept.update(more)
                todo += more
        return sorted(kept)

    def _inputs(self, members: Iterable[int]) -> tuple[str, ...]:
        return tuple(sorted({node for number in members for node in self._rules[number].reads} - self._derived))

    def _program(self, kept: tuple[int, ...]) -> Slice:
        found = self._programs.get(kept)
        if found is None:
            rules = [self._rules[number] for number in kept]
            heads = {head for rule in rules for head in rule.heads}
            shown = [f"#show {name}/{arity}." for name, arity in OUTPUTS.items() if name in heads]
            inputs = self._inputs(kept)
            found = self._programs[kept] = Slice(
                program="\n".join([*(rule.text for rule in rules), "#show.", *shown]),
                size=len(kept),
                reads=tuple(node for node in inputs if "." not in node or node.partition(".")[0] not in inputs),
                chooses=any(rule.always for rule in rules),
                optimises=any(rule.text.startswith(("#maximize", "#minimize")) for rule in rules),
            )
        return found
