"""Gathers the results of a long batch, and shows on standard error how far it has come."""

from __future__ import annotations

import sys
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from typing import TypeVar

import click

T = TypeVar("T")
INTERVAL = 30.0
"""Seconds between the lines that stand in for a bar where there is no terminal."""


def gather(results: Generator[T, None, None], total: int) -> list[T]:
    """All the results, or after Ctrl-C those so far."""
    found: list[T] = []
    with suppress(KeyboardInterrupt), closing(results):
        shown = _with_bar if total > 1 and sys.stderr.isatty() else _with_lines
        for result in shown(results, total):
            found.append(result)
    return found


def _with_bar(results: Iterable[T], total: int) -> Iterator[T]:
    with click.progressbar(results, total, show_pos=True, file=sys.stderr) as bar:
        yield from bar


def _with_lines(results: Iterable[T], total: int) -> Iterator[T]:
    began = last = time.monotonic()
    for done, result in enumerate(results, 1):
        yield result
        if done < total and time.monotonic() - last >= INTERVAL:
            last = time.monotonic()
            click.echo(f"{done:,} of {total:,} done in {last - began:,.0f} s", err=True)
