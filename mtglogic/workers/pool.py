"""Worker processes that stay warm between jobs. A job that overruns, runs out of memory or dies costs only itself.

Pebble starts, watches and stops the processes. Each has a Pebble pool to itself, since that is the only way to replace
one worker that is alive but spent.
"""

from __future__ import annotations

import multiprocessing
import pickle
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeAlias

import pebble

from mtglogic.workers.supervision import Stopped, is_spent

Job: TypeAlias = Future[tuple[Any, bool]]
"""Work that has started. Once it is done, `Pool.result` says what came of it."""


class _Started(NamedTuple):
    worker: pebble.ProcessPool
    at: float
    timeout: float | None


class Pool:
    """As many processes as there are jobs at once. Use it from one thread, and close it."""

    def __init__(
        self,
        *,
        grace: float,
        max_memory: int | None,
        most_idle: int,
        start_method: str | None = None,
        prepare: Callable[[], None] | None = None,
    ) -> None:
        """A job is stopped `grace` seconds past its limit. Each new process calls `prepare`."""
        self._grace, self._max_memory, self._most_idle = grace, max_memory, most_idle
        self._context, self._prepare = multiprocessing.get_context(start_method), prepare
        self._idle: list[pebble.ProcessPool] = []
        self._busy: dict[Job, _Started] = {}
        self._leaving = ThreadPoolExecutor()  # Waiting for a process to end holds up no other job.

    def __len__(self) -> int:
        return len(self._busy)

    def warm(self) -> None:
        """Start a process ahead of the first job."""
        self._idle.append(self._worker())

    def start(self, work: Callable[[], object], timeout: float | None) -> Job:
        """Begin a job, which must then be given to `release`."""
        sent = pickle.dumps(work)  # Here, so that a failure is the caller's to report.
        worker = self._worker()
        limit = None if timeout is None else timeout + self._grace
        job: Job = worker.schedule(_do, (sent, self._max_memory), timeout=limit)
        self._busy[job] = _Started(worker, time.monotonic(), timeout)
        return job

    def result(self, job: Job) -> Any:
        """What a job that is done returned or raised, or else `Stopped`."""
        _, began, timeout = self._busy[job]
        seconds = time.monotonic() - began
        try:
            result, _ = job.result()
        except TimeoutError:
            return Stopped("undecided", f"stopped at the time limit of {timeout:g} s", seconds)
        except (pebble.ProcessExpired, BrokenExecutor) as death:
            code = f" (exit code {death.exitcode})" if isinstance(death, pebble.ProcessExpired) else ""
            return Stopped("error", f"the process working on it died{code}", seconds)
        if isinstance(result, Exception):
            raise result
        return result

    def release(self, job: Job) -> None:
        """Stop a job if it still runs. Its process is kept only if it answered and has room for another."""
        if started := self._busy.pop(job, None):
            answered = job.done() and not job.cancelled() and not job.exception()
            if answered and not job.result()[1] and len(self._idle) < self._most_idle:
                self._idle.append(started.worker)
            else:
                job.cancel()
                self._dismiss(started.worker)

    def close(self) -> None:
        """Stop every process, and wait until they have ended."""
        for job in list(self._busy):
            self.release(job)
        while self._idle:
            self._dismiss(self._idle.pop())
        self._leaving.shutdown()

    def _worker(self) -> pebble.ProcessPool:
        while self._idle:
            if (worker := self._idle.pop()).active:
                return worker
            self._dismiss(worker)
        worker = pebble.ProcessPool(1, initializer=_begin, initargs=(self._prepare,), context=self._context)
        # A first job starts the process. The main thread would drop a Ctrl-C that came while it forked.
        starting = threading.Thread(target=worker.schedule, args=(int,))
        starting.start()
        starting.join()
        return worker

    def _dismiss(self, worker: pebble.ProcessPool) -> None:
        worker.stop()  # type: ignore[no-untyped-call]
        self._leaving.submit(worker.join)


def _begin(prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Pebble's handler would have to wait for the solver to return.
    if prepare:
        prepare()


def _do(sent: bytes, max_memory: int | None) -> tuple[Any, bool]:
    """The result, and whether this process should be replaced."""
    try:
        result = pickle.loads(sent)()
    except Exception as error:  # `Pool.result` raises it.
        result = error
    return result, is_spent(max_memory)
