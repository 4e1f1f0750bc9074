"""Runs work in a thread, so that Ctrl-C or a limit of time or memory ends it even while the solver is busy.

Work that was given up on may go on running, so its process should end soon. One that is used again asks `is_spent`.
"""

from __future__ import annotations

import mmap
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, TypeVar

from mtglogic.errors import UndecidedError

if sys.platform != "win32":
    import resource

T = TypeVar("T")

MAX_MEMORY = 2_048
"""The default limit for a process, in MB."""

GRACE = 1.0
"""Seconds past the time limit that the work has to stop by itself."""

THREAD = "question"
_TICK = 0.1


class Stopped(NamedTuple):
    """Why a job has no result."""

    status: Literal["undecided", "error"]
    message: str
    seconds: float


def supervised(
    work: Callable[[], T],
    max_memory: int | None,
    timeout: float | None = None,
    tick: Callable[[float], None] = lambda _: None,
) -> T:
    """What the work returns or raises, or else `UndecidedError` at a limit. `tick` is told the seconds so far."""
    done = threading.Event()
    answers: list[T] = []
    faults: list[BaseException] = []

    def run() -> None:
        try:
            answers.append(work())
        except MemoryError:
            faults.append(UndecidedError("the system has no more memory to give"))
        except BaseException as fault:
            faults.append(fault)
        finally:
            done.set()

    began = time.monotonic()
    threading.stack_size(16 * 2**20)
    thread = threading.Thread(target=run, name=THREAD, daemon=True)
    thread.start()
    while not done.wait(_TICK):
        seconds = time.monotonic() - began
        if timeout is not None and seconds > timeout + GRACE:
            raise UndecidedError("the time limit was reached")
        if max_memory is not None and megabytes() > max_memory:
            raise UndecidedError(f"the limit of {max_memory:,} MB of memory was reached")
        tick(seconds)
    thread.join()
    if faults:
        raise faults[0]
    return answers[0]


def is_still_asking() -> bool:
    """Whether work that was given up on still runs. Python must then not tidy up around it."""
    return any(thread.name == THREAD for thread in threading.enumerate())


def is_spent(max_memory: int | None) -> bool:
    """Whether this process should make way for a new one, so that the next question has room."""
    return is_still_asking() or (max_memory is not None and megabytes() > max_memory / 2)


def megabytes() -> float:
    """The memory that this process holds. Only Linux tells that: elsewhere it is the peak so far, and on Windows 0."""
    with suppress(OSError), open("/proc/self/statm", "rb") as sizes:
        return int(sizes.read().split()[1]) * mmap.PAGESIZE / 2**20
    if sys.platform == "win32":
        return 0
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
