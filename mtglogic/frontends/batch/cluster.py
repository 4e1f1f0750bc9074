"""Check scenarios on a Dask cluster. The scheduler runs again whatever a lost worker had not handed back."""

from __future__ import annotations

import hashlib
import threading
from collections.abc import Generator, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from mtglogic import api
from mtglogic.cards import pool
from mtglogic.errors import MalformedError
from mtglogic.frontends.batch.workers import Checker, guarded
from mtglogic.play.results import Result
from mtglogic.resources import folder
from mtglogic.scenario.model import Scenario, Unreadable

CONNECT_SECONDS = 10
_ONE_AT_A_TIME = threading.Lock()
"""A process has one machine, so a worker's threads take turns."""


def check_on_cluster(
    scenarios: Sequence[Scenario | Unreadable],
    address: str,
    *,
    timeout: float | None = None,
    checker: Checker = api.check,
) -> Generator[tuple[int, Result], None, None]:
    """Each scenario's index and result, as they finish."""
    try:
        distributed: Any = import_module("distributed")
    except ImportError:
        raise MalformedError("--scheduler needs Dask: install mtglogic[dask]") from None
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise MalformedError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        jobs = [_Job(checker, scenario, timeout, _edition()) for scenario in scenarios]
        places = {future: index for index, future in enumerate(client.map(_check, jobs, pure=False))}
        for future in distributed.as_completed(list(places), loop=client.loop):
            try:
                result = future.result()
            except distributed.KilledWorker:
                result = Result("error", "every worker that checked it died")
            except Exception as fault:  # Whatever the cluster raises costs only this scenario.
                result = Result("error", f"the cluster could not check it: {type(fault).__name__}: {fault}")
            yield places.pop(future), result
            future.release()


class _Job:
    """One opaque argument, since Dask looks inside tuples and dataclasses and rebuilds them."""

    def __init__(self, checker: Checker, scenario: Scenario | Unreadable, timeout: float | None, edition: str) -> None:
        self.checker, self.scenario, self.timeout, self.edition = checker, scenario, timeout, edition


def _check(job: _Job) -> Result:
    if job.edition != _edition():
        return Result("error", "the worker has other rules or cards than the client: install the same mtglogic on both")
    with _ONE_AT_A_TIME:
        return guarded(job.checker, job.scenario, job.timeout)


@cache
def _edition() -> str:
    """A digest of the rules and the cards, with any update."""
    return hashlib.sha256(
        b"".join(path.read_bytes() for path in (*sorted(folder("asp").rglob("*.lp")), *pool.files()))
    ).hexdigest()
