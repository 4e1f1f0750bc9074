"""What every command prints: answers as text or JSON, errors, and the exit status."""

from __future__ import annotations

import functools
import json
import os
from collections.abc import Callable
from enum import IntEnum
from typing import Any

import click

from mtglogic.errors import IllegalError, MalformedError, MtglogicError, UndecidedError, UnsupportedError
from mtglogic.render import printable

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


class Exit(IntEnum):
    """Exit statuses."""

    ANSWERED = 0
    FAILED = 1
    BAD_INPUT = 2
    NO_ANSWER = 3
    INTERRUPTED = 130  # As a shell reports SIGINT...
    PIPE_CLOSED = 141  # ...and SIGPIPE.


_ERRORS = {
    MalformedError: ("error", Exit.BAD_INPUT),
    IllegalError: ("illegal", Exit.FAILED),
    UnsupportedError: ("unsupported", Exit.NO_ANSWER),
    UndecidedError: ("undecided", Exit.NO_ANSWER),
}


def show_json(data: dict[str, Any]) -> None:
    """Print one JSON object. It is pure ASCII, so nothing in it can act on a terminal."""
    click.echo(json.dumps(data))


def show(template: str, **values: Any) -> None:
    """Print a text template, in colour on a terminal unless NO_COLOR is set."""
    from mtglogic.render.text import render

    click.echo(render(template, **values), nl=False, color=False if os.environ.get("NO_COLOR") else None)


def complain(*lines: str) -> None:
    """Print lines on standard error."""
    for line in lines:
        click.echo(printable(line), err=True)


def reporting_errors(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Turn a command's errors into a message and an exit status; with `--json`, into `{"status", "message"}`."""

    @functools.wraps(command)
    def guarded(**options: Any) -> int | None:
        try:
            return command(**options)
        except MtglogicError as error:
            from mtglogic.render.data import reason_data

            kinds = (found for kind, found in _ERRORS.items() if isinstance(error, kind))
            status, code = next(kinds, ("fault", Exit.NO_ANSWER))
            reasons = [reason_data(reason) for reason in getattr(error, "reasons", ())]
            if options.get("as_json"):
                show_json({"status": status, "message": str(error), "reasons": reasons})
            complain(*f"{status}: {error}".split("\n"))
            return code

    return guarded
