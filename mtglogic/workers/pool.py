"""Do jobs in worker processes. One that overruns, runs out of memory or dies costs only itself."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from mtglogic.errors import MtglogicError, UndecidedError
from mtglogic.machine import runner
from mtglogic.workers import supervision

Job = TypeVar("Job")
Done = TypeVar("Done")

GRACE = 3.0
"""Seconds past the limit after which a worker is stopped. The search watches the clock, but the solver does not."""


class Stopped(NamedTuple):
    """Why a job has no result."""

    status: Literal["undecided", "error"]
    message: str
    seconds: float


def run_all(
    work: Callable[[Job], Done],
    waiting: Sequence[Job],
    *,
    jobs: int = 1,
    timeout: float | None = None,
    max_memory: int | None = None,
) -> Generator[tuple[int, Done | Stopped], None, None]:
    """Each job's index and result, as they finish. The limits are for each job, and what the work raises is raised."""
    todo = deque(enumerate(waiting))
    if timeout is None and (len(todo) == 1 or (jobs == 1 and max_memory is None)):
        yield from ((index, _within(work, job, max_memory)) for index, job in todo)
        return
    with contextlib.suppress(MtglogicError):  # Each job will report it.
        runner.machine()  # Indexing the rules is no job's time, and forked workers share the result.
    busy: list[_Worker[Job, Done]] = []
    try:
        while todo or busy:
            while todo and len(busy) < jobs:
                busy.append(_Worker(work, timeout, max_memory))
                busy[-1].begin(*todo.popleft())
            left = (
                None if timeout is None else min(worker.began for worker in busy) + timeout + GRACE - time.monotonic()
            )
            wait([worker.pipe for worker in busy], left)
            for worker in list(busy):
                if (result := worker.result()) is None:
                    continue
                yield worker.index, result
                if todo and worker.process.is_alive():
                    worker.begin(*todo.popleft())
                else:
                    worker.stop()
                    busy.remove(worker)
    finally:
        for worker in busy:
            worker.stop()


def _within(work: Callable[[Job], Done], job: Job, max_memory: int | None) -> Done | Stopped:
    if max_memory is None:
        return work(job)
    began = time.monotonic()
    try:
        return supervision.supervised(lambda: work(job), max_memory)
    except UndecidedError as limit:
        return Stopped("undecided", str(limit), time.monotonic() - began)


class _Worker(Generic[Job, Done]):
    def __init__(self, work: Callable[[Job], Done], timeout: float | None, max_memory: int | None) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(far_end, self.pipe, work, max_memory), daemon=True)
        self.process.start()
        far_end.close()
        self.timeout, self.index, self.began = timeout, 0, 0.0

    def begin(self, index: int, job: Job) -> None:
        self.index, self.began = index, time.monotonic()
        self.pipe.send(job)

    def result(self) -> Done | Stopped | None:
        """The result of the current job, or None while it is rightly still running."""
        seconds = time.monotonic() - self.began
        if self.pipe.poll():
            try:
                reply: tuple[Done | Stopped | Exception, bool] = self.pipe.recv()
            except (EOFError, OSError):
                self.stop()
                return Stopped("error", f"the process checking it died (exit code {self.process.exitcode})", seconds)
            result, is_spent = reply
            if is_spent:
                self.stop()
            if isinstance(result, Exception):
                raise result
            return result
        if self.timeout is not None and seconds >= self.timeout + GRACE:
            self.stop()
            return Stopped("undecided", f"stopped at the time limit of {self.timeout:g} s", seconds)
        return None

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, parents_end: Connection, work: Callable[[Any], object], max_memory: int | None) -> None:
    parents_end.close()  # So that the pipe breaks, and this process ends, if the parent dies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops its workers.
    with contextlib.suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                result = _within(work, job, max_memory)
            except Exception as error:  # The parent raises it.
                result = error
            is_spent = supervision.is_spent(max_memory)
            pipe.send((result, is_spent))
            if is_spent:
                os._exit(0)
