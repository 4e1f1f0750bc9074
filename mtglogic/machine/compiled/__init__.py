"""A quicker way to the same answers, for long searches: rules that choose nothing are run as Python functions.

clingo parses and grounds a slice anew for each call. Here each rule is translated once, and remembers its results, so
a call costs only what has changed. clingo still makes every choice, and takes over a call in any case of doubt.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from mtglogic.machine.compiled.plans import Plan
from mtglogic.machine.compiled.rules import Library
from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.slicer import Slice
from mtglogic.machine.solver import Answer

_MAX_RELATIONS = 300_000
_MAX_SYMBOLS = 500_000
_MAX_PLANS = 10_000


class Compiled:
    """Answers slices."""

    def __init__(self) -> None:
        self._library = Library()
        self._plans: dict[Slice, Plan] = {}
        self.doubts: Counter[str] = Counter()
        """Why calls were left to clingo."""

    def answers(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...] | None:
        """The answers that clingo would give, or None if it has to be asked."""
        if len(self._library.symbols) > _MAX_SYMBOLS or len(self._plans) > _MAX_PLANS:
            self._library, self._plans = Library(), {}
        elif len(self._library.relations) > _MAX_RELATIONS:
            self._library.forget()
        try:
            if program not in self._plans:
                self._plans[program] = Plan(program, self._library)
            return self._plans[program].answers(facts)
        except DoubtError as doubt:
            self.doubts[str(doubt)] += 1
            return None
