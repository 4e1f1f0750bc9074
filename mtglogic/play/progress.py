"""How far a question has come, for whoever watches it from another thread."""

from __future__ import annotations

from collections.abc import Callable

from mtglogic.errors import UndecidedError


class Progress:
    """Counts the states that a question visits, and stops it at a limit."""

    def __init__(self, max_states: int | None = None) -> None:
        self.max_states = max_states
        self.states = 0
        self.stopped: str | None = None
        """Why the question must stop. Anyone may set it."""
        self.so_far: Callable[[str], object] | None = None
        """Gives the answer so far, marked as incomplete for a reason. It only reads plain values."""

    def visit(self) -> None:
        """Count one more state."""
        self.states += 1
        if self.max_states is not None and self.states > self.max_states:
            self.stopped = f"the limit of {self.max_states:,} states was reached"
        if self.stopped:
            raise UndecidedError(self.stopped)
