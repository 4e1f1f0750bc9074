"""Asks a question within its limits, and shows on a terminal how far it has come."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import TypeVar

import click

from mtglogic.api import Game
from mtglogic.frontends import watching

T = TypeVar("T")

_QUIET = 1.5


def watched(game: Game, ask: Callable[[Game], T], max_memory: int | None = None, *, in_part: bool = True) -> T:
    """The answer, or `in_part` what was found before a limit or Ctrl-C. `max_memory` is in MB."""
    shown = False

    def tick(states: int, seconds: float) -> None:
        nonlocal shown
        if seconds > _QUIET and sys.stderr.isatty():
            shown = True
            click.echo(f"\r{_bar(game, states, seconds)}\x1b[K", err=True, nl=False)

    try:
        return watching.watched(game, ask, max_memory, in_part=in_part, tick=tick)
    finally:
        if shown:
            click.echo("\r\x1b[K", err=True, nl=False)


def _bar(game: Game, states: int, seconds: float) -> str:
    """The share used of the nearest limit. Without one, the size of the search is not known."""
    shares = [used / limit for used, limit in ((states, game.max_states), (seconds, game.timeout)) if limit]
    bar = f"[{'#' * min(20, int(20 * max(shares))):-<20}] " if shares else ""
    return f"{bar}{states:,} states in {seconds:.0f} s (Ctrl-C stops and shows what was found)"
