"""What every command prints: answers as text or JSON, errors, and the exit status."""

from __future__ import annotations

import functools
import json
import os
import sys
from collections.abc import Callable
from enum import IntEnum
from typing import Any, Literal

import click

from mtglogic.render import printable
from mtglogic.render.data import error_data

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

PREFACE = "mtglogic.preface"
"""The key, in click's context, of what must come first in the JSON of an error too."""


class Exit(IntEnum):
    """Exit statuses."""

    ANSWERED = 0
    FAILED = 1
    BAD_INPUT = 2
    NO_ANSWER = 3
    INTERRUPTED = 130  # As a shell reports SIGINT...
    PIPE_CLOSED = 141  # ...and SIGPIPE.


_EXITS = {"error": Exit.BAD_INPUT, "illegal": Exit.FAILED}


def show_json(data: dict[str, Any]) -> None:
    """Print one JSON object. It is pure ASCII, so nothing in it can act on a terminal."""
    click.echo(json.dumps(data))


def show(template: str, **values: Any) -> None:
    """Print a text template, in colour on a terminal unless NO_COLOR is set."""
    click.echo(rendered(template, **values), nl=False, color=False if os.environ.get("NO_COLOR") else None)


def rendered(template: str, form: Literal["txt", "md", "html"] = "txt", /, **values: Any) -> str:
    """The text of a template. An answer in JSON needs none, and so does without Jinja."""
    from mtglogic.render.text import render  # noqa: PLC0415 (start-up)

    return render(template, form, **values)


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
        except (click.ClickException, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:  # A crash must not exit with 1, which is a verdict.
            data = error_data(error)
            if data["status"] == "fault" and sys.flags.dev_mode:
                raise
            if options.get("as_json"):
                show_json(click.get_current_context().meta.get(PREFACE, {}) | data)
            complain(*f"{data['status']}: {data['message']}".split("\n"))
            return _EXITS.get(data["status"], Exit.NO_ANSWER)

    return guarded
