"""The command line: a thin layer on the public API. docs/commands.md is its manual."""

from __future__ import annotations

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from mtglogic.frontends.cli.commands import COMMANDS, Group
from mtglogic.frontends.cli.completion import COMPLETE_VARIABLE
from mtglogic.frontends.cli.output import Exit, complain
from mtglogic.machine import collect_less_often
from mtglogic.workers import supervision


@click.group(
    cls=Group, commands=COMMANDS, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(package_name="mtglogic")
def mtglogic() -> None:
    """A rules checker for Magic: The Gathering.

    \b
    Try:  mtglogic mana --mine "Reflecting Pool" --mine Forest --theirs Contamination

    Exit status: 0 answered or all passed, 1 an expectation failed or the script is illegal, 2 bad input,
    3 unsupported or undecided.
    """


def run(arguments: Sequence[str]) -> int:
    """Run one command line and return its exit status."""
    try:
        with mtglogic.make_context("mtglogic", list(arguments)) as context:
            return int(mtglogic.invoke(context) or Exit.ANSWERED)
    except click.exceptions.Exit as early:
        return early.exit_code
    except click.ClickException as error:
        shown = io.StringIO()
        error.show(shown)
        complain(*shown.getvalue().rstrip().split("\n"))
        return Exit.BAD_INPUT


def main() -> NoReturn:
    """The `mtglogic` script."""
    if COMPLETE_VARIABLE in os.environ:
        mtglogic.main(prog_name="mtglogic")
    collect_less_often()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        status = Exit.INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes again as it exits.
        status = Exit.PIPE_CLOSED
    if supervision.is_still_asking():
        sys.stderr.flush()
        os._exit(status)
    gc.freeze()  # Python would search everything for cycles once more as it exits.
    sys.exit(status)
