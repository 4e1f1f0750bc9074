"""Runs a slice in three parts: what holds before any choice, the choices, which clingo makes, and what follows."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from operator import itemgetter
from typing import Any, TypeAlias

from mtglogic.machine import solver
from mtglogic.machine.compiled.joins import NEITHER, POSITIVE
from mtglogic.machine.compiled.rules import CompiledRule, Library
from mtglogic.machine.compiled.values import DoubtError, Relation
from mtglogic.machine.slicer import OUTPUTS, Slice
from mtglogic.machine.solver import Answer
from mtglogic.machine.syntax import Rule

_MAX_ROUNDS = 300
_MAX_GUESSES = 30
_MAX_ROWS = 200_000

_Given: TypeAlias = tuple[Relation, ...]
_Step: TypeAlias = tuple[Callable[[list[Any]], _Given], dict[_Given, Any], Callable[[_Given], Any], int | slice]
"""What it reads from the list of relations, its results so far, its function, and where in the list the result goes."""


def _run(steps: Iterable[_Step], slots: list[Any]) -> None:
    for read, memo, function, slot in steps:
        given = read(slots)
        result = memo.get(given)
        if result is None:
            result = memo[given] = function(given)
        slots[slot] = result


@lru_cache(maxsize=20_000)
def _reading(*places: int) -> Callable[[list[Any]], _Given]:
    if len(places) == 1:
        (place,) = places
        return lambda slots: (slots[place],)
    return itemgetter(*places) if places else lambda _: ()


class _Layout:
    """A place in a list for each relation."""

    def __init__(self, library: Library, nodes: Iterable[object]) -> None:
        """Place 0 is always empty, and these nodes come next."""
        self._library = library
        self.places = {node: place for place, node in enumerate([None, *nodes])}

    def add(self, node: object) -> int:
        return self.places.setdefault(node, len(self.places))

    def find(self, node: str) -> int:
        """Where a node is, or the whole of its family."""
        return self.places.get(node) or self.places.get(node.partition(".")[0], 0)

    def deriving(self, name: str, rules: Sequence[CompiledRule]) -> list[_Step]:
        """The steps that work out a predicate. Under negation, a rule reads a guess if there is one."""
        results = [self.add(name)] if len(rules) == 1 else [self.add((name, rule)) for rule in rules]
        steps: list[_Step] = []
        for rule, result in zip(rules, results, strict=True):
            places = [self.places.get(read) or self.find(read.node) for read in rule.inputs]
            steps.append((_reading(*places), rule.memo, rule, result))
        if len(rules) > 1:
            library = self._library
            steps.append(
                (_reading(*results), library.memo("union"), lambda it: library.relations.union(it), self.add(name))
            )
        return steps


class _Recursion:
    """Predicates that depend on each other.

    A negative literal reads a guess: at first nothing, and then what came of the last guess. The guesses are by turns
    lower and upper bounds on every answer set, so one that gives itself is the only answer set.

    Through an aggregate they are no bounds, and an atom could come to support itself. So an aggregate reads the guess
    only in a recursion that goes down the parts of a term, where each guess settles at least one more level.
    """

    def __init__(self, writers: Mapping[str, Sequence[CompiledRule]], library: Library) -> None:
        reads = [read for rules in writers.values() for rule in rules for read in rule.inputs]
        self.inputs = list(dict.fromkeys(node for node, _ in reads if node not in writers))
        guessed = list(dict.fromkeys(read for read in reads if read.sign != POSITIVE and read.node in writers))
        layout = _Layout(library, [*self.inputs, *writers, *guessed])
        self._steps = [step for name, rules in writers.items() for step in layout.deriving(name, rules)]
        self._own = slice(1 + len(self.inputs), 1 + len(self.inputs) + len(writers))
        self._guesses = slice(self._own.stop, self._own.stop + len(guessed))
        self._guessed = _reading(*[layout.find(read.node) for read in guessed])
        self._library, self._spare = library, len(layout.places) - self._own.start

    def __call__(self, given: _Given) -> _Given:
        empty = self._library.relations.empty
        slots = [empty, *given, *[empty] * self._spare]
        nothing = slots[self._own]
        for _ in range(_MAX_GUESSES):
            slots[self._own] = nothing
            self._saturate(slots)
            found = list(self._guessed(slots))
            if found == slots[self._guesses]:
                return tuple(slots[self._own])
            slots[self._guesses] = found
        raise DoubtError("no guess gives itself")

    def _saturate(self, slots: list[Relation]) -> None:
        for _ in range(_MAX_ROUNDS):
            before = slots[self._own]
            _run(self._steps, slots)
            if before == slots[self._own]:
                return
            if any(len(relation.rows) > _MAX_ROWS for relation in slots[self._own]):
                break
        raise DoubtError("a recursion goes on")


class Plan:
    """The steps for one slice."""

    def __init__(self, program: Slice, library: Library) -> None:
        self._program, self._library, self._layout = program, library, _Layout(library, program.reads)
        self._writers: dict[str, list[Rule]] = defaultdict(list)
        for rule in program.rules:
            for head in rule.heads:
                self._writers[head].append(rule)
        reads = {
            name: sorted({node for rule in rules for node in rule.reads if node in self._writers})
            for name, rules in self._writers.items()
        }
        groups = _components(reads)
        recursive = [group for group in groups if len(group) > 1 or group[0] in reads[group[0]]]
        self._tangled = {name for group in recursive if self._is_tangled(group) for name in group}
        always = [rule for rule in program.rules if rule.always]
        varying = {head for rule in always for head in rule.heads}
        core = varying | self._tangled | {node for rule in always for node in rule.reads}
        for group in groups:
            if any(name in varying or not varying.isdisjoint(reads[name]) for name in group):
                varying.update(group)
        for group in reversed(groups):
            if not core.isdisjoint(group) and group[0] in varying:
                core.update(node for name in group for node in (name, *reads[name]))
        core &= varying
        self._before = [step for it in groups if it[0] not in varying for step in self._steps(it, reads)]
        self._choose = self._asking_clingo(core, choosing=True) if always else None
        varying -= core
        self._after = [step for it in groups if it[0] in varying for step in self._steps(it, reads)]
        self._outputs = tuple(name for name in OUTPUTS if name in self._writers)
        self._shown = _reading(*[self._layout.find(name) for name in self._outputs])
        self._atoms = library.memo(self._outputs)
        self._spare = len(self._layout.places) - len(program.reads) - 1
        del self._layout, self._writers  # Thousands of plans are kept.

    def answers(self, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """What `solver.solve` would give, or else an error."""
        relations = self._library.relations
        slots: list[Any] = [relations.empty, *map(relations.of, facts), *[None] * self._spare]
        _run(self._before, slots)
        found = {self._shown(slots) for _ in self._models(slots)}
        return tuple(answer for _, answer in sorted(map(self._answer, found), key=itemgetter(0)))

    def _answer(self, shown: _Given) -> tuple[tuple[str, ...], Answer]:
        found: tuple[tuple[str, ...], Answer] | None = self._atoms.get(shown)
        if found is None:
            pairs = sorted(zip(self._outputs, shown, strict=True), key=itemgetter(0))
            atoms = tuple(atom for name, relation in pairs for atom in relation.atoms(name))
            found = self._atoms[shown] = atoms, solver.answer_of(atoms)
        return found

    def _models(self, slots: list[Any]) -> Iterator[None]:
        """Fill the slots for each way that the choices can go."""
        if self._choose is None:
            yield
            return
        read, memo, function, place = self._choose
        given = read(slots)
        if given not in memo:
            memo[given] = function(given)
        for slots[place] in memo[given]:
            _run(self._after, slots)
            yield

    def _is_tangled(self, group: list[str]) -> bool:
        """Whether a recursion is one that only clingo can settle."""
        rules = [self._library.rule(rule.text) for name in group for rule in self._writers[name] if not rule.always]
        descends = all(rule.rising.isdisjoint(group) for rule in rules)
        return not descends and any(sign == NEITHER and node in group for rule in rules for node, sign in rule.inputs)

    def _steps(self, group: list[str], reads: Mapping[str, list[str]]) -> list[_Step]:
        if group[0] in self._tangled:
            read, memo, models, place = self._asking_clingo(set(group), choosing=False)
            return [(read, memo, lambda given: _only(models(given)), place)]
        library, layout = self._library, self._layout
        writers = {name: [library.rule(rule.text) for rule in self._writers[name]] for name in group}
        if len(group) == 1 and group[0] not in reads[group[0]]:
            return layout.deriving(group[0], writers[group[0]])
        recursion = _Recursion(writers, library)
        read = _reading(*[layout.find(node) for node in recursion.inputs])
        memo = library.memo(tuple(rule for rules in writers.values() for rule in rules))
        return [(read, memo, recursion, self._places(group))]

    def _places(self, names: Sequence[str]) -> slice:
        first = len(self._layout.places)
        for name in names:
            self._layout.add(name)
        return slice(first, first + len(names))

    def _asking_clingo(self, core: set[str], *, choosing: bool) -> _Step:
        """A step that lists the models of some predicates' rules and, in `choosing`, of the choices and constraints."""
        program, library, layout = self._program, self._library, self._layout
        rules: list[Rule] = []
        others = set(OUTPUTS)
        for rule in program.rules:
            if (choosing and rule.always) or not core.isdisjoint(rule.heads):
                rules.append(rule)
            else:
                others.update(rule.reads)
        inputs = sorted({node for rule in rules for node in rule.reads if node not in core and layout.find(node)})
        shown = sorted(core & others)
        signatures = [f"#show {name}/{_arity(name, self._writers[name][0])}." for name in shown]
        text = "\n".join([*(rule.text for rule in rules), "#show.", *signatures])
        smaller = replace(program, program=text, chooses=True)

        def choose(given: _Given) -> list[_Given]:
            facts = (atom for node, it in zip(inputs, given, strict=True) for atom in it.atoms(node.partition(".")[0]))
            models = []
            for model in solver.models(smaller, "".join(f"{fact}." for fact in facts)):
                named = (frozenset(atom for atom in model if atom.partition("(")[0] == name) for name in shown)
                models.append(tuple(map(library.relations.of, named)))
            return models

        read = _reading(*[layout.find(node) for node in inputs])
        return read, library.memo((choosing, text, *inputs)), choose, self._places(shown)


def _only(models: list[_Given]) -> _Given:
    if len(models) != 1:
        raise DoubtError("a recursion without exactly one model")
    return models[0]


def _arity(name: str, rule: Rule) -> int:
    return rule.arities[rule.heads.index(name)]


def _components(edges: Mapping[str, Sequence[str]]) -> list[list[str]]:
    """The groups of nodes that reach each other, each after those that it reaches (Tarjan's algorithm)."""
    found: list[list[str]] = []
    stack: list[str] = []
    low: dict[str, int] = {}

    def visit(node: str) -> int:
        if node not in low:
            place = low[node] = len(stack)
            stack.append(node)
            low[node] = min([place, *map(visit, edges[node])])
            if low[node] == place:
                found.append(sorted(stack[place:]))
                low.update(dict.fromkeys(stack[place:], len(edges)))
                del stack[place:]
        return low[node]

    for node in edges:
        visit(node)
    return found
