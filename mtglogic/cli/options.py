"""Types of option that several commands take."""

from __future__ import annotations

from typing import Any

import click

_LONGEST = 1_000_000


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
