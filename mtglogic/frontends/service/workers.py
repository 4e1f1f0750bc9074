"""Ask each question in a process of its own, so that a slow one blocks no other and can be stopped."""

from __future__ import annotations

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from mtglogic.frontends.service.questions import TIMED, Data, Limits, NoAnswerError
from mtglogic.render.data import error_data
from mtglogic.workers.pool import Pool
from mtglogic.workers.supervision import MAX_MEMORY, Stopped

if sys.platform == "linux":
    import resource

MOST_AT_ONCE = 8
_KEPT_IDLE = 2
_GRACE = 5.0  # Seconds. The search watches the clock, but the reader and the solver do not.
_HEADROOM = 2_048  # MB of address space past the limit, at which the system itself refuses more.


class Workers:
    """The servers' pool, with their limits and their errors. Use it from one event loop."""

    def __init__(self, timeout: float, max_memory: int = MAX_MEMORY) -> None:
        self.timeout, self.max_memory = timeout, max_memory
        self._pool = Pool(
            grace=_GRACE,
            max_memory=max_memory,
            most_idle=_KEPT_IDLE,
            start_method="spawn",  # A fork would copy the server's threads and sockets.
            prepare=partial(_limit_address_space, max_memory),
        )

    def warm(self) -> None:
        """Start a process ahead of the first question."""
        self._pool.warm()

    async def ask(self, question: Callable[..., Data], timeout: float | None = None, **arguments: Any) -> Data:
        """The answer, or `NoAnswerError`. Cancelling this stops the work."""
        if len(self._pool) >= MOST_AT_ONCE:
            raise NoAnswerError("busy", f"{MOST_AT_ONCE} questions are already running; ask again shortly")
        seconds = min(timeout or self.timeout, self.timeout)
        if question in TIMED:
            arguments["limits"] = Limits(seconds, self.max_memory)
        try:
            job = self._pool.start(partial(_attempt, question, arguments), seconds)
        except RecursionError:
            raise NoAnswerError("error", "the question is nested too deeply") from None
        try:
            with suppress(Exception):  # `result` says what became of it.
                await asyncio.wrap_future(job)
            answer: Data | Stopped = self._pool.result(job)
        finally:
            self._pool.release(job)
        if isinstance(answer, Stopped):
            raise NoAnswerError("fault" if answer.status == "error" else answer.status, answer.message)
        return answer

    def close(self) -> None:
        """Stop every process."""
        self._pool.close()


def _limit_address_space(max_memory: int) -> None:
    if sys.platform == "linux":
        with suppress(ValueError, OverflowError):
            resource.setrlimit(resource.RLIMIT_AS, ((max_memory + _HEADROOM) * 2**20,) * 2)


def _attempt(question: Callable[..., Data], arguments: Data) -> Data:
    try:
        return question(**arguments)
    except NoAnswerError:
        raise
    except MemoryError:
        raise NoAnswerError("undecided", "the system has no more memory to give") from None
    except Exception as error:  # The server outlives a bug, and says that it was one.
        raise NoAnswerError(**error_data(error)) from None
