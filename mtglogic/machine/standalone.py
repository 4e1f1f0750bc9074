"""Writes one task of a question as a file that plain clingo runs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from mtglogic import declarations
from mtglogic.machine.evaluator import Evaluator, Inputs
from mtglogic.machine.solver import OUTPUTS, Answer
from mtglogic.machine.state import nodes, template
from mtglogic.machine.syntax import Rule

CLINGO_OPTIONS = ("--models=0", "--project", "--opt-mode=optN", "--warn=none")
"""With these, clingo prints one answer set for each branch of a task."""


class TaskFound(Exception):
    """Ends the question once it has come to the task that was wanted."""

    def __init__(self, program: str) -> None:
        self.program = program


class Recorder(Evaluator):
    """Lists the tasks that a question runs, up to the one that is wanted: by its number from 1, or its name."""

    def __init__(self, wanted: str | None) -> None:
        super().__init__()
        self.tasks: list[str] = []
        self._wanted = wanted

    def answers(self, task: str, inputs: Inputs, footprint: set[str] | None = None) -> tuple[Answer, ...]:
        """As for any evaluator, or else `TaskFound`."""
        self.tasks.append(task)
        if self._wanted not in (str(len(self.tasks)), re.split(r"[(,]", task)[1]):
            return super().answers(task, inputs, footprint)
        self._wanted = None  # Its inputs may need further tasks.
        _, _, result = self.reference.instance(self._pose(task, inputs), inputs)
        rules = [self.rules[number] for number in sorted(result.fired)]
        read = {node for rule in rules for node in rule.reads}
        facts = {fact for node, its in result.read.items() if node in read for fact in its} | {task}
        raise TaskFound("".join(f"{line}\n" for line in _lines(task, rules, facts)))


def _lines(task: str, rules: list[Rule], facts: set[str]) -> Iterator[str]:
    yield f"% The task {nodes(task)[-1].removeprefix('do.')}. Each answer set is one branch of play:"
    yield f"%   python -m clingo {' '.join(CLINGO_OPTIONS)} FILE"
    yield "% Where an answer has `partial` or `frugal`, mtglogic follows only some of them."
    for file, its in groupby(rules, key=lambda rule: rule.file):
        yield ""
        source = declarations.sources()[file].split("\n")
        for rule in its:
            yield f"% asp/{file}:{rule.line}"
            end = next(end for end in range(rule.line, len(source) + 1) if source[end - 1].endswith("."))
            yield from source[rule.line - 1 : end]
    yield "\n% The task, and the facts that those rules read."
    yield from (f"{fact}." for fact in sorted(facts, key=template))
    yield "\n#show."
    heads = {head for rule in rules for head in rule.heads}
    yield from (f"#show {name}/{arity}." for name, arity in OUTPUTS.items() if name in heads)
