"""Asks a question in a thread, so that Ctrl-C or a limit ends it even while the solver is busy."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar, cast

import click

from mtglogic.errors import UndecidedError

if TYPE_CHECKING:
    from mtglogic.api import Game

T = TypeVar("T")

GRACE = 1.0
"""Seconds past the time limit that the question has to stop by itself."""

THREAD = "question"
_TICK, _QUIET = 0.1, 1.5


def watched(game: Game, ask: Callable[[Game], T], max_memory: int | None = None, *, in_part: bool = True) -> T:
    """The answer, or `in_part` what was found before a limit or Ctrl-C. `max_memory` is in MB."""
    from mtglogic.machine.runner import machine
    from mtglogic.play.progress import Progress

    progress, done = Progress(game.max_states), threading.Event()
    answers: list[T] = []
    faults: list[BaseException] = []

    def work() -> None:
        try:
            answers.append(ask(replace(game, progress=progress)))
        except BaseException as fault:
            faults.append(fault)
        finally:
            done.set()

    if game.timeout is not None:
        machine()  # Indexing the rules, on a first run, is not the question's time.
    began, shown = time.monotonic(), False
    threading.stack_size(16 * 2**20)
    try:
        threading.Thread(target=work, name=THREAD, daemon=True).start()
        while not done.wait(_TICK):
            seconds = time.monotonic() - began
            if game.timeout is not None and seconds > game.timeout + GRACE:
                raise UndecidedError("the time limit was reached")
            if max_memory is not None and _megabytes() > max_memory:
                raise UndecidedError(f"the limit of {max_memory:,} MB of memory was reached")
            if seconds > _QUIET and sys.stderr.isatty():
                shown = True
                click.echo(f"\r{_bar(game, progress.states, seconds)}\x1b[K", err=True, nl=False)
    except (KeyboardInterrupt, UndecidedError) as stop:
        progress.stopped = str(stop) or "interrupted"
        if progress.so_far is None or not in_part:
            raise
        return cast("T", progress.so_far(progress.stopped))
    finally:
        if shown:
            click.echo("\r\x1b[K", err=True, nl=False)
    if faults:
        raise faults[0]
    return answers[0]


def is_still_asking() -> bool:
    """Whether a question that was given up on still runs. Python must then not tidy up around it."""
    return any(thread.name == THREAD for thread in threading.enumerate())


def _bar(game: Game, states: int, seconds: float) -> str:
    """The share used of the nearest limit. Without one, the size of the search is not known."""
    shares = [used / limit for used, limit in ((states, game.max_states), (seconds, game.timeout)) if limit]
    bar = f"[{'#' * min(20, int(20 * max(shares))):-<20}] " if shares else ""
    return f"{bar}{states:,} states in {seconds:.0f} s (Ctrl-C stops and shows what was found)"


def _megabytes() -> float:
    if sys.platform == "win32":
        raise click.UsageError("--max-memory is not available on Windows.")
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
