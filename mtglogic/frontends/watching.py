"""Asks one question of a game within its limits, and keeps what was found if it is stopped."""

from __future__ import annotations

import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, cast

from mtglogic.api import Game
from mtglogic.errors import UndecidedError
from mtglogic.machine.runner import machine
from mtglogic.play.progress import Progress
from mtglogic.workers.supervision import supervised

T = TypeVar("T")


def watched(
    game: Game,
    ask: Callable[[Game], T],
    max_memory: int | None = None,
    *,
    in_part: bool = True,
    tick: Callable[[int, float], None] = lambda *_: None,
) -> T:
    """The answer, or `in_part` what was found before a limit or Ctrl-C. `tick` is told the states and seconds."""
    progress, ended = Progress(game.max_states), threading.Event()

    def work() -> T:
        try:
            return ask(replace(game, progress=progress))
        finally:
            ended.set()

    if game.timeout is not None:
        machine()  # Indexing the rules, on a first run, is not the question's time.
    try:
        return supervised(work, max_memory, game.timeout, lambda seconds: tick(progress.states, seconds))
    except (KeyboardInterrupt, UndecidedError) as stop:
        if ended.is_set() and isinstance(stop, UndecidedError):
            raise
        progress.stopped = str(stop) or "interrupted"
        if progress.so_far is None or not in_part:
            raise
        return cast("T", progress.so_far(progress.stopped))
