"""Ask each question in a process of its own, so that a slow one blocks no other and can be stopped."""

from __future__ import annotations

import asyncio
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeAlias

from mtglogic.frontends.service.questions import TIMED, Data, Limits, NoAnswerError
from mtglogic.render.data import error_data
from mtglogic.workers import supervision

if sys.platform == "linux":
    import resource

MOST_AT_ONCE = 8
_KEPT_IDLE = 2
_GRACE = 5.0  # Seconds. The search watches the clock, but the reader and the solver do not.
_HEADROOM = 2_048  # MB of address space past the limit, at which the system itself refuses more.

_Reply: TypeAlias = tuple[Data | NoAnswerError, bool]
"""An answer, and whether the process that gave it should be replaced."""


class Workers:
    """Processes that stay warm between questions. Use it from one event loop."""

    def __init__(self, timeout: float, max_memory: int = supervision.MAX_MEMORY) -> None:
        self.timeout, self.max_memory = timeout, max_memory
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()

    def warm(self) -> None:
        """Start a process ahead of the first question."""
        self._idle.append(_Worker(self.max_memory))

    async def ask(self, question: Callable[..., Data], timeout: float | None = None, **arguments: Any) -> Data:
        """The answer, or `NoAnswerError`. Cancelling this stops the work."""
        if len(self._busy) >= MOST_AT_ONCE:
            raise NoAnswerError("busy", f"{MOST_AT_ONCE} questions are already running; ask again shortly")
        seconds = min(timeout or self.timeout, self.timeout)
        if question in TIMED:
            arguments["limits"] = Limits(seconds, self.max_memory)
        self._idle = [worker for worker in self._idle if worker.process.is_alive()]
        worker, reusable = self._idle.pop() if self._idle else _Worker(self.max_memory), False
        self._busy.add(worker)
        try:
            answer, is_spent = await worker.answer(question, arguments, seconds)
            reusable = not is_spent and len(self._idle) < _KEPT_IDLE
        finally:
            self._busy.discard(worker)
            self._idle.append(worker) if reusable else worker.stop()
        if isinstance(answer, NoAnswerError):
            raise answer
        return answer

    def close(self) -> None:
        """Stop every process."""
        for worker in (*self._idle, *self._busy):
            worker.stop()
        self._idle.clear()


class _Worker:
    def __init__(self, max_memory: int) -> None:
        context = multiprocessing.get_context("spawn")  # A fork would copy the server's threads and sockets.
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, max_memory), daemon=True)
        self.process.start()
        far_end.close()

    async def answer(self, question: Callable[..., Data], arguments: Data, seconds: float) -> _Reply:
        deadline = time.monotonic() + seconds + _GRACE
        try:
            await asyncio.to_thread(self.pipe.send, (question, arguments))
            while not self.pipe.poll():
                if time.monotonic() > deadline:
                    raise NoAnswerError("undecided", f"stopped at the time limit of {seconds:g} s")
                await asyncio.sleep(0.005)
            answer: _Reply = await asyncio.to_thread(self.pipe.recv)
        except RecursionError:
            raise NoAnswerError("error", "the question is nested too deeply") from None
        except (EOFError, OSError):
            raise NoAnswerError("fault", "the process that was answering died") from None
        return answer

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


def _serve(pipe: Connection, max_memory: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which stops its workers.
    if sys.platform == "linux":
        with suppress(ValueError, OverflowError):
            resource.setrlimit(resource.RLIMIT_AS, ((max_memory + _HEADROOM) * 2**20,) * 2)
    with suppress(EOFError, OSError):
        while True:
            pipe.send((_attempt(*pipe.recv()), supervision.is_spent(max_memory)))


def _attempt(question: Callable[..., Data], arguments: Data) -> Data | NoAnswerError:
    try:
        return question(**arguments)
    except NoAnswerError as error:
        return error
    except MemoryError:
        return NoAnswerError("undecided", "the system has no more memory to give")
    except Exception as error:  # The server outlives a bug, and says that it was one.
        return NoAnswerError(**error_data(error))
