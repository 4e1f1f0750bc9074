"""A machine whose ASP rules can be switched off, and which notes the rules that fire.

A task in which no rule that is off fires has its usual answer, which is mostly in the memo.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from mtglogic.errors import MtglogicError, UndecidedError
from mtglogic.machine.evaluator import Evaluator, Inputs
from mtglogic.machine.memo import Memo
from mtglogic.machine.runner import Machine
from mtglogic.machine.solver import Result
from mtglogic.machine.syntax import Rule


class Switchboard(Evaluator):
    """An evaluator with a switch on each rule."""

    def __init__(self, switched: Iterable[Rule] | None = None) -> None:
        """With `switched`, only those rules have a switch."""
        super().__init__()
        self.machine = Machine()
        self.machine.evaluator = self
        self._places = {rule.text: place for place, rule in enumerate(self.rules if switched is None else switched)}
        self._off: frozenset[int] = frozenset()  # This and `_seen` hold the numbers of rules.
        self._seen: set[int] = set()
        self._last_task = 0
        self._altered = Memo()

    def mask(self, rules: Iterable[Rule]) -> int:
        """Some rules, as a set of bits. Two rules with the same text share one."""
        return sum({1 << self._places[rule.text] for rule in rules})

    def take_fired(self) -> int:
        """The rules that could fire in any task since the last call, while all were on."""
        seen, self._seen = self._seen, set()
        return self.mask(rule for rule in map(self.rules.__getitem__, seen) if rule.text in self._places)

    @contextmanager
    def without(self, rules: Iterable[Rule], tasks: int) -> Iterator[None]:
        """Switch rules off for a while. Past a number of tasks, play is taken to be going nowhere."""
        texts = {rule.text for rule in rules}
        self._off = frozenset(number for number, rule in enumerate(self.rules) if rule.text in texts)
        self._last_task = self.work.tasks + tasks
        try:
            yield
        finally:
            self._off, self._altered = frozenset(), Memo()

    def recalled(self, task: str, kind: str, inputs: Inputs) -> Result:
        """The result of a task, without the rules that are off."""
        if not self._off:
            usual = super().recalled(task, kind, inputs)
            self._seen.update(usual.fired)
            return usual
        if self.work.tasks > self._last_task:
            raise UndecidedError("play does not come to an end")
        with suppress(MtglogicError):  # A state that only the missing rules lead to may defeat the full set.
            usual = super().recalled(task, kind, inputs)
            if self._off.isdisjoint(usual.fired):
                return usual
        return self._altered.result(task, inputs, lambda: self.fresh(kind, inputs, self._off))
