"""The answers of a task that has too many to hold: they are counted in clingo, or looked at one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import clingo

from mtglogic import declarations
from mtglogic.terms import Term, parse_fn

_POLL_SECONDS = 0.1

Row = tuple[Term, ...]


class AnswerSets:
    """The legal branches of one task. Any predicate that the rules declare can be read from them."""

    def __init__(self, program: str) -> None:
        """`Machine.answer_sets` makes these."""
        self._control = clingo.Control(["--models=0", "--opt-mode=ignore", "--warn=none"])
        self._control.add(program + ":- illegal(_, _).")
        self._control.ground()

    def possible(self, predicate: str) -> list[Row]:
        """The rows that grounding has not ruled out. Each row of any answer is among them."""
        return [row for row, _ in self._literals(predicate)]

    def count(self, must_stop: Callable[[], bool]) -> tuple[int, bool]:
        """How many answers were found, and whether those are all. They never leave the solver."""
        with self._control.solve(async_=True) as handle:
            while not handle.wait(_POLL_SECONDS):
                if must_stop():
                    handle.cancel()
            is_whole = handle.get().exhausted
        return int(self._control.statistics["summary"]["models"]["enumerated"]), is_whole

    def each(self, predicate: str) -> Iterator[list[Row]]:
        """Lazily, the rows of a predicate in each answer, in clingo's order of terms."""
        literals = self._literals(predicate)
        with self._control.solve(yield_=True) as handle:
            for model in handle:
                yield [row for row, literal in literals if model.is_true(literal)]

    def _literals(self, predicate: str) -> list[tuple[Row, int]]:
        arity = len(declarations.predicates()[predicate].arguments)
        atoms = self._control.symbolic_atoms.by_signature(predicate, arity)
        return [(parse_fn(str(it.symbol)).args, it.literal) for it in sorted(atoms, key=lambda it: it.symbol)]
