"""A machine whose ASP rules can be switched off, and which notes the rules that fire.

A slice made from all the rules holds every rule that could fire with some missing, so switching off only drops lines
from it. A task in which no dropped rule could fire has its usual answer, which is mostly in the memo.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import clingo

from mtglogic.errors import UndecidedError
from mtglogic.machine import rulebook, solver
from mtglogic.machine.evaluator import Evaluator, program_text
from mtglogic.machine.runner import Machine
from mtglogic.machine.slicer import Slice
from mtglogic.machine.solver import Answer
from mtglogic.machine.syntax import Rule

_MARKER = "fired_"
_KEPT = 200_000
_Call = tuple[object, ...]


class Switchboard(Evaluator):
    """An evaluator with a switch on each rule. Rules are known by their place in `rulebook.rules()`."""

    def __init__(self) -> None:
        super().__init__(rulebook.rules())
        self.machine = Machine()
        self.machine.evaluator = self
        self._places = {rule.text: place for place, rule in enumerate(rulebook.rules())}
        self._off = 0  # This and the other sets of rules are masks, with a bit for each place.
        self._last_task = 0
        self._marked: dict[Slice, tuple[str, int, int]] = {}
        self._firing: dict[_Call, int] = {}
        self._altered: dict[_Call, tuple[Answer, ...]] = {}
        self._seen = 0

    def mask(self, rules: Iterable[Rule]) -> int:
        """Some rules, as a set of bits. Two rules with the same text share one."""
        return sum({1 << self._places[rule.text] for rule in rules})

    def take_fired(self) -> int:
        """The rules that could fire in any task since the last call, while all were on."""
        seen, self._seen = self._seen, 0
        return seen

    @contextmanager
    def without(self, rules: Iterable[Rule], tasks: int) -> Iterator[None]:
        """Switch rules off for a while. Past a number of tasks, play is taken to be going nowhere."""
        self._off, self._last_task = self.mask(rules), self.work.tasks + tasks
        try:
            yield
        finally:
            self._off = 0
            self._altered.clear()

    def solved(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """The answers of a slice, less the rules that are off."""
        call = (program, *facts)
        if not self._off:
            if call not in self._firing:
                if len(self._firing) > _KEPT:
                    self._firing.clear()
                self._firing[call] = self._ground(program, facts)
            self._seen |= self._firing[call]
            return super().solved(program, facts)
        if self.work.tasks > self._last_task:
            raise UndecidedError("play does not come to an end")
        if not self._off & self._firing.get(call, self._mark(program)[1]):
            return super().solved(program, facts)
        if call not in self._altered:
            lines = [line for line in program.program.split("\n") if not self._bit(line) & self._off]
            self._altered[call] = solver.solve(replace(program, program="\n".join(lines)), _text(facts))
        return self._altered[call]

    def _bit(self, line: str) -> int:
        return 1 << self._places[line] if line in self._places else 0

    def _mark(self, program: Slice) -> tuple[str, int, int]:
        """The slice with a marker for each rule's body; all its rules; and those without a body, which always fire."""
        if program not in self._marked:
            markers, loaded, bodiless = [], 0, 0
            for line in program.program.split("\n"):
                loaded |= self._bit(line)
                _, neck, body = f" {line}".partition(" :- ")
                if neck and line in self._places:
                    markers.append(f"{_MARKER}({self._places[line]}) :- {body}")
                else:
                    bodiless |= self._bit(line)
            self._marked[program] = "\n".join([program.program, *markers]), loaded, bodiless
        return self._marked[program]

    def _ground(self, program: Slice, facts: Sequence[frozenset[str]]) -> int:
        """The rules whose bodies the grounder cannot show to be false."""
        marked, _, bodiless = self._mark(program)
        control = clingo.Control(["--warn=none"])
        control.add(marked + _text(facts))
        control.ground()
        markers = control.symbolic_atoms.by_signature(_MARKER, 1)
        return bodiless | sum(1 << atom.symbol.arguments[0].number for atom in markers)


def _text(facts: Sequence[frozenset[str]]) -> str:
    return "".join(map(program_text, facts))
