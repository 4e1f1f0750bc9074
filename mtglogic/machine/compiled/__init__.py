"""The quick way to a task's answers: rules that choose nothing are run as Python functions.

clingo would parse and ground the rules anew for each task. Here each rule is translated ahead of time and remembers its
results, so a task costs only what has changed. clingo still makes every choice.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from mtglogic.machine import solver
from mtglogic.machine.compiled import choices
from mtglogic.machine.compiled.derivation import VARIES, Derivation
from mtglogic.machine.compiled.rules import CHOICES, Library, Plans
from mtglogic.machine.compiled.values import DoubtError, Relation
from mtglogic.machine.solver import OUTPUTS, Answer, Result
from mtglogic.machine.state import Groups

_MAX_ROWS = 1_000_000
"""About 150 MB."""

_NAMES = sorted(OUTPUTS, key=lambda name: f"{name}(")
_CHANGES = ("add", "del")


class Compiled:
    """Answers tasks. One thread at a time may use it."""

    def __init__(self, plans: Plans) -> None:
        self._library = Library(plans)

    def tidy(self) -> bool:
        """Between tasks, drop what is remembered if it has grown too large, and say whether it had."""
        if self._library.symbols.is_full():
            self._library.forget()
            self._library = Library(self._library.plans)
        elif self._library.relations.size > _MAX_ROWS:
            self._library.forget()
        else:
            return False
        return True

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
            return Result((self._answer(self._outputs(before)),), before.read, _numbers(before))
        found: set[tuple[Relation, ...]] = set()
        models = choices.models(library, cone, before)
        # Whatever varies and is not in a model matters to no answer, or follows from what is.
        settled = {node: relation for node, relation in before.known.items() if relation is not VARIES}
        read, fired = before.read, _numbers(before)
        for model in models:
            after = Derivation(library, cone, inputs, off)
            after.known, after.read = settled | model, read
            found.add(self._outputs(after))
            fired |= _numbers(after)
        ordered = sorted(found, key=_atoms) if len(found) > 1 else found
        return Result(tuple(map(self._answer, ordered)), read, fired, chose=True)

    def _outputs(self, derivation: Derivation) -> tuple[Relation, ...]:
        empty, derived = self._library.relations.empty, self._library.plans.writers
        return tuple([derivation.rows(name) if name in derived else empty for name in _NAMES])

    def _answer(self, shown: tuple[Relation, ...]) -> Answer:
        found: Answer | None = self._library.results.get(shown)
        if found is None:
            relations = self._library.relations
            add, remove = (relations.facts(shown[_NAMES.index(name)]) for name in _CHANGES)
            rest = _atoms(shown, but=_CHANGES)
            if solver.is_plain([*rest, *(fact for node, facts in add.items() if "." not in node for fact in facts)]):
                found = replace(solver.answer_of(rest), add=add, remove=remove)
            else:
                found = solver.answer_of(_atoms(shown))
            self._library.results[shown] = found
            relations.size += 20
        return found


def _atoms(shown: tuple[Relation, ...], but: tuple[str, ...] = ()) -> tuple[str, ...]:
    pairs = zip(_NAMES, shown, strict=True)
    return tuple(
        [atom for name, relation in pairs if relation.rows and name not in but for atom in relation.atoms(name)]
    )


def _numbers(derivation: Derivation) -> set[int]:
    return {clause.rule for clauses in derivation.fired.values() for clause in clauses}
