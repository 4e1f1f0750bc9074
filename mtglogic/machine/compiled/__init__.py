"""The quick way to a task's answers: rules that choose nothing are run as Python functions.

clingo would parse and ground the rules anew for each task. Here each rule is translated ahead of time and remembers its
results, so a task costs only what has changed. clingo still makes every choice.
"""

from __future__ import annotations

from collections.abc import Collection

from mtglogic.machine.compiled import choices
from mtglogic.machine.compiled.answers import NAMES, Shown, answer, atoms
from mtglogic.machine.compiled.derivation import VARIES, Derivation
from mtglogic.machine.compiled.rules import CHOICES, Library, Plans
from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.solver import Result
from mtglogic.machine.state import Groups

_MAX_BYTES = 150_000_000
_ROW_BYTES = 150


class Compiled:
    """Answers tasks. One thread at a time may use it."""

    def __init__(self, plans: Plans) -> None:
        self._library = Library(plans)

    def is_full(self) -> bool:
        """Whether what is remembered has grown too large to keep."""
        symbols, relations = self._library.symbols, self._library.relations
        return symbols.is_full() or symbols.size + _ROW_BYTES * relations.size > _MAX_BYTES

    def forget(self) -> None:
        """Between tasks, start again from the plans."""
        old, self._library = self._library, Library(self._library.plans)
        old.clear()

    def result(self, task: str, inputs: Groups, off: Collection[int] = ()) -> Result:
        """What clingo would give for a kind of task, without the rules that are `off`. Or else `DoubtError`."""
        try:
            return self._result(task, inputs, off)
        except RecursionError:
            raise DoubtError("a term or a chain of rules that is too deep for Python") from None

    def _result(self, task: str, inputs: Groups, off: Collection[int]) -> Result:
        library = self._library
        cone = library.cone(task)
        before = Derivation(library, cone, inputs, off)
        if before.rows(CHOICES) is not VARIES:
            return Result((answer(library, task, self._outputs(before)),), before.read, tuple(_numbers(before)))
        found: set[Shown] = set()
        models = choices.models(library, cone, before)
        # Whatever varies and is not in a model matters to no answer, or follows from what is.
        settled = {node: relation for node, relation in before.known.items() if relation is not VARIES}
        read, fired = before.read, _numbers(before)
        for model in models:
            after = Derivation(library, cone, inputs, off)
            after.known, after.read = settled | model, read
            found.add(self._outputs(after))
            fired |= _numbers(after)
        ordered = sorted(found, key=atoms) if len(found) > 1 else found
        return Result(tuple([answer(library, task, shown) for shown in ordered]), read, tuple(fired), chose=True)

    def _outputs(self, derivation: Derivation) -> Shown:
        empty, derived = self._library.relations.empty, self._library.plans.writers
        return tuple([derivation.rows(name) if name in derived else empty for name in NAMES])


def _numbers(derivation: Derivation) -> set[int]:
    return {clause.rule for clauses in derivation.fired.values() for clause in clauses}
