"""Does many jobs, each within limits of time and memory, in worker processes where that takes any."""

from __future__ import annotations

import contextlib
import time
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import Any, TypeVar

from mtglogic.errors import MtglogicError, UndecidedError
from mtglogic.machine import runner
from mtglogic.workers.supervision import Stopped, supervised

Job = TypeVar("Job")
Done = TypeVar("Done")

GRACE = 3.0
"""Seconds past the limit after which a worker is stopped. The search watches the clock, but the solver does not."""

_TICK = 0.1  # A wait without an end can sleep through Ctrl-C.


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
    from mtglogic.workers.pool import Pool  # noqa: PLC0415 (start-up)

    with contextlib.closing(Pool(grace=GRACE, max_memory=max_memory, most_idle=jobs)) as pool:
        running: dict[Future[Any], int] = {}
        while todo or running:
            while todo and len(running) < jobs:
                index, job = todo.popleft()
                running[pool.start(partial(_within, work, job, max_memory), timeout)] = index
            for done in wait(running, _TICK, FIRST_COMPLETED).done:
                yield running.pop(done), pool.result(done)
                pool.release(done)


def _within(work: Callable[[Job], Done], job: Job, max_memory: int | None) -> Done | Stopped:
    if max_memory is None:
        return work(job)
    began = time.monotonic()
    try:
        return supervised(lambda: work(job), max_memory)
    except UndecidedError as limit:
        return Stopped("undecided", str(limit), time.monotonic() - began)
