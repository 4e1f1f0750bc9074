"""Results of tasks, each under the facts that it read. A look-up reads no fact that working it out would not."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mtglogic.machine.solver import Result
from mtglogic.machine.state import Groups


class Memo:
    """A tree for each task. An entry is some (node, facts) that must all hold, and then a result or a fork.

    A fork is a node, and an entry for each of its values so far.
    """

    def __init__(self) -> None:
        self._trees: dict[Any, Any] = {}
        self.size = 0

    def result(self, task: str, inputs: Groups, work_out: Callable[[], Result]) -> Result:
        """The result that is remembered for these inputs, or else the one that is worked out and then remembered."""
        entries, key = self._trees, task
        while key in entries:
            tests, rest = entries[key]
            for place, (node, facts) in enumerate(tests):
                if (actual := inputs[node]) is not facts and actual != facts:
                    rest = node, {facts: (tests[place + 1 :], rest)}
                    entries[key] = tests[:place], rest
                    break
            if type(rest) is Result:
                return rest
            entries, key = rest[1], inputs[rest[0]]  # type: ignore[assignment]
        found = work_out()
        entries[key] = list(found.read.items()), found
        self.size += len(found.answers) or 1
        return found
