"""A quicker way to the same answers, for long searches: rules that choose nothing are run as Python functions.

clingo parses and grounds a slice anew for each call. Here each rule is translated once, and remembers its results, so
a call costs only what has changed. clingo still makes every choice, and takes over a call in any case of doubt.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Sequence

from mtglogic.errors import MtglogicError
from mtglogic.machine.compiled.plans import Plan
from mtglogic.machine.compiled.rules import Library
from mtglogic.machine.compiled.values import DoubtError
from mtglogic.machine.slicer import Slice
from mtglogic.machine.solver import Answer

_MAX_ROWS = 1_000_000
"""About 250 MB."""
_CALL_ROWS = 10
"""A call leaves results behind even if it makes no new relation, which take about the room of so many rows."""
_MAX_PLANS = 5_000
"""About 100 MB."""

_DOUBTS = (DoubtError, TypeError, ZeroDivisionError, ValueError, RecursionError, SyntaxError, MtglogicError)
"""Also undefined arithmetic, a term or a rule that is too deep or odd for Python, and the limits of the solver."""


class Compiled:
    """Answers slices."""

    def __init__(self) -> None:
        self._library = Library()
        self._plans: dict[Slice, Plan] = {}
        self._busy = threading.Lock()  # Two threads at once could make two objects for one term.
        self.doubts: Counter[str] = Counter()
        """Why calls were left to clingo."""

    def answers(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...] | None:
        """The answers that clingo would give, or None if it has to be asked."""
        with self._busy:
            try:
                return self._plan(program).answers(facts)
            except _DOUBTS as doubt:
                self.doubts[str(doubt) if isinstance(doubt, DoubtError) else type(doubt).__name__] += 1
                return None

    def _plan(self, program: Slice) -> Plan:
        if self._library.symbols.is_full() or len(self._plans) > _MAX_PLANS:
            self._library, self._plans = Library(), {}
        elif self._library.relations.size > _MAX_ROWS:
            self._library.forget()
        self._library.relations.size += _CALL_ROWS
        if program not in self._plans:
            self._plans[program] = Plan(program, self._library)
        return self._plans[program]
