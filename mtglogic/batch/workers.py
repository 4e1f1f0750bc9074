"""Check scenarios in worker processes. One that overruns or dies costs only its own scenario."""

from __future__ import annotations

import contextlib
import multiprocessing
import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from multiprocessing.connection import Connection, wait

from mtglogic import api
from mtglogic.errors import MtglogicError
from mtglogic.machine import runner
from mtglogic.play.results import Result
from mtglogic.render.data import error_data
from mtglogic.scenario.model import Scenario, Unreadable

GRACE = 3.0
"""Seconds past the limit after which a worker is stopped. The search watches the clock, but the solver does not."""

Checker = Callable[..., Result]


def check_all(
    scenarios: Sequence[Scenario | Unreadable],
    *,
    jobs: int = 1,
    timeout: float | None = None,
    checker: Checker = api.check,
) -> Generator[tuple[int, Result], None, None]:
    """Each scenario's index and result, as they finish."""
    waiting = deque(enumerate(scenarios))
    if timeout is None and min(jobs, len(scenarios)) == 1:
        yield from ((index, guarded(checker, scenario, None)) for index, scenario in waiting)
        return
    with contextlib.suppress(MtglogicError):  # Each scenario will report it.
        runner.machine()  # Indexing the rules is no scenario's time, and forked workers share the result.
    busy: list[_Worker] = []
    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                busy.append(_Worker(checker, timeout))
                busy[-1].begin(*waiting.popleft())
            left = (
                None if timeout is None else min(worker.began for worker in busy) + timeout + GRACE - time.monotonic()
            )
            wait([worker.pipe for worker in busy], left)
            for worker in list(busy):
                if (result := worker.result()) is None:
                    continue
                yield worker.index, result
                if waiting and worker.process.is_alive():
                    worker.begin(*waiting.popleft())
                else:
                    worker.stop()
                    busy.remove(worker)
    finally:
        for worker in busy:
            worker.stop()


class _Worker:
    def __init__(self, checker: Checker, timeout: float | None) -> None:
        self.pipe, far_end = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(far_end, self.pipe, checker, timeout), daemon=True)
        self.process.start()
        far_end.close()
        self.timeout, self.index, self.began = timeout, 0, 0.0

    def begin(self, index: int, scenario: Scenario | Unreadable) -> None:
        self.index, self.began = index, time.monotonic()
        self.pipe.send(scenario)

    def result(self) -> Result | None:
        """The result of the current scenario, or None while it is rightly still running."""
        seconds = time.monotonic() - self.began
        if self.pipe.poll():
            try:
                result: Result = self.pipe.recv()
            except (EOFError, OSError):
                self.stop()
                return Result("error", f"the process checking it died (exit code {self.process.exitcode})", seconds)
            return result
        if self.timeout is not None and seconds >= self.timeout + GRACE:
            self.stop()
            return Result("undecided", f"stopped at the time limit of {self.timeout:g} s", seconds)
        return None

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection, parents_end: Connection, checker: Checker, timeout: float | None) -> None:
    parents_end.close()  # So that the pipe breaks, and this process ends, if the parent dies.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops its workers.
    try:
        while True:
            pipe.send(guarded(checker, pipe.recv(), timeout))
    except (EOFError, OSError):
        return


def guarded(checker: Checker, scenario: Scenario | Unreadable, timeout: float | None) -> Result:
    """A checker's result, with any crash as an error."""
    began = time.monotonic()
    try:
        return checker(scenario, timeout=timeout)
    except Exception as fault:  # One scenario's crash must not lose the results of the others.
        return Result("error", error_data(fault)["message"], time.monotonic() - began)
