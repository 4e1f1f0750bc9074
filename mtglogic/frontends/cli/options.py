"""Types of option that several commands take."""

from __future__ import annotations

import os
from typing import Any

import click

from mtglogic.workers.supervision import MAX_MEMORY

_LONGEST = 1_000_000

max_memory_option = click.option(
    "--max-memory",
    type=click.IntRange(1),
    default=MAX_MEMORY,
    metavar="MB",
    help=f"Give up past this much memory in a process ({MAX_MEMORY}). Not on Windows.",
)
assume_blank_option = click.option(
    "--assume-blank", is_flag=True, help="Let unsupported lines of card text do nothing."
)


def _leave_to_clingo(_: click.Context, __: click.Parameter, is_given: bool) -> None:
    if is_given:  # Through the environment, so that worker processes follow.
        os.environ["MTGLOGIC_CLINGO_ONLY"] = "1"


clingo_only_option = click.option(
    "--clingo-only",
    is_flag=True,
    expose_value=False,
    callback=_leave_to_clingo,
    help="Run every rule in clingo. It is slower, and the answer is the same.",
)


class Seconds(click.FloatRange):
    """A time limit."""

    name = "seconds"

    def __init__(self) -> None:
        super().__init__(0, _LONGEST, min_open=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        """Refuse `nan`, which passes any test of a range."""
        seconds = float(super().convert(value, param, ctx))
        if seconds != seconds:
            self.fail("nan is not a number of seconds.", param, ctx)
        return seconds

    def _describe_range(self) -> str:
        return f"above 0, up to {_LONGEST:,}"
