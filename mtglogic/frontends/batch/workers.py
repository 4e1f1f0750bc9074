"""Check many scenarios. One that overruns, runs out of memory or crashes costs only its own result."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial

from mtglogic import api
from mtglogic.play.results import Result
from mtglogic.render.data import error_data
from mtglogic.scenario.model import Scenario, Unreadable
from mtglogic.workers.batches import run_all
from mtglogic.workers.supervision import Stopped

Checker = Callable[..., Result]


def check_all(
    scenarios: Sequence[Scenario | Unreadable],
    *,
    jobs: int = 1,
    timeout: float | None = None,
    max_memory: int | None = None,
    checker: Checker = api.check,
) -> Generator[tuple[int, Result], None, None]:
    """Each scenario's index and result, as they finish."""
    work = partial(guarded, checker, timeout=timeout)
    with closing(run_all(work, scenarios, jobs=jobs, timeout=timeout, max_memory=max_memory)) as results:
        yield from ((index, Result(*it) if isinstance(it, Stopped) else it) for index, it in results)


def guarded(checker: Checker, scenario: Scenario | Unreadable, timeout: float | None) -> Result:
    """A checker's result, with any crash as an error."""
    began = time.monotonic()
    try:
        return checker(scenario, timeout=timeout)
    except MemoryError:
        return Result("undecided", "the system has no more memory to give", time.monotonic() - began)
    except Exception as fault:  # One scenario's crash must not lose the results of the others.
        return Result("error", error_data(fault)["message"], time.monotonic() - began)
