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
from mtglogic.machine import rulebook
from mtglogic.machine.evaluator import Evaluator, program_text
from mtglogic.machine.runner import Machine
from mtglogic.machine.slicer import Slice
from mtglogic.machine.solver import Answer
from mtglogic.machine.syntax import Rule
from mtglogic.terms import Fn

_MARKER = "fired_"
_KEPT = 200_000
_Call = tuple[object, ...]


class Switchboard(Evaluator):
    """An evaluator with a switch on each rule."""

    def __init__(self, switched: Iterable[Rule] | None = None) -> None:
        """With `switched`, only those rules have a switch, which is quicker."""
        super().__init__(rulebook.rules())
        self.machine = Machine()
        self.machine.evaluator = self
        self._places = {
            rule.text: place for place, rule in enumerate(rulebook.rules() if switched is None else switched)
        }
        self._off = 0  # This and the other sets of rules are masks, with a bit for each rule.
        self._last_task = 0
        self._marked: dict[Slice, tuple[Slice, int, int]] = {}
        self._usual: dict[_Call, tuple[int, tuple[Answer, ...]]] = {}  # The rules that fire, and the answers.
        self._altered: dict[Slice, Slice] = {}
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
        if not self._off and call not in self._usual:
            if len(self._usual) > _KEPT:
                self._usual.clear()
            self._usual[call] = self._observed(program, facts)
        if self._off and self.work.tasks > self._last_task:
            raise UndecidedError("play does not come to an end")
        firing, answers = self._usual.get(call) or (self._mark(program)[1], None)
        self._seen |= 0 if self._off else firing
        if not firing & self._off:
            return super().solved(program, facts) if answers is None else answers
        if program not in self._altered:
            lines = [line for line in program.program.split("\n") if not self._bit(line) & self._off]
            rules = tuple(rule for rule in program.rules if not self._bit(rule.text) & self._off)
            self._altered[program] = replace(program, program="\n".join(lines), rules=rules)
        return super().solved(self._altered[program], facts)

    def _bit(self, line: str) -> int:
        return 1 << self._places[line] if line in self._places else 0

    def _mark(self, program: Slice) -> tuple[Slice, int, int]:
        """The slice with a marker for each rule's body; all its rules; and those without a body, which always fire."""
        if program not in self._marked:
            markers, loaded, bodiless = [], 0, 0
            for rule in program.rules:
                loaded |= self._bit(rule.text)
                _, neck, body = f" {rule.text}".partition(" :- ")
                if neck and rule.text in self._places:
                    text = f"report({_MARKER}({self._places[rule.text]})) :- {body}"
                    markers.append(rule._replace(text=text, heads=("report",), arities=(1,), always=False))
                else:
                    bodiless |= self._bit(rule.text)
            lines = [program.program, *(marker.text for marker in markers), "#show report/1."]
            marked = replace(program, program="\n".join(lines), rules=(*program.rules, *markers))
            self._marked[program] = marked, loaded, bodiless
        return self._marked[program]

    def _observed(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[int, tuple[Answer, ...]]:
        """The rules that fire, and the answers. Where there is a choice, a rule may matter in a model that it ends."""
        marked, loaded, firing = self._mark(program)
        if loaded == firing:
            return firing, super().solved(program, facts)
        if not program.chooses and (answers := super().solved(marked, facts)):
            (answer,) = answers
            markers = [term for term in answer.reports if isinstance(term, Fn) and term.name == _MARKER]
            reports = tuple(term for term in answer.reports if term not in markers)
            atoms = tuple(atom for atom in answer.atoms if not atom.startswith(f"report({_MARKER}("))
            return firing | _bits(map(str, markers)), (replace(answer, reports=reports, atoms=atoms),)
        control = clingo.Control(["--warn=none"])
        control.add(marked.program + program_text(facts))
        control.ground()
        possible = (str(atom.symbol.arguments[0]) for atom in control.symbolic_atoms.by_signature("report", 1))
        return firing | _bits(possible), super().solved(program, facts)


def _bits(terms: Iterable[str]) -> int:
    return sum(1 << int(term[len(_MARKER) + 1 : -1]) for term in terms if term.startswith(f"{_MARKER}("))
