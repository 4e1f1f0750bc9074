"""What the questions about one position share: their options, and the making of a command."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import click

from mtglogic.frontends.cli.options import Seconds, assume_blank_option, clingo_only_option, max_memory_option
from mtglogic.frontends.cli.output import json_option, reporting_errors

markdown_option = click.option("--markdown", is_flag=True, help="Print the position and the answer as Markdown.")
_POSITION = (
    click.argument("file", required=False, type=click.Path(allow_dash=True, readable=False)),
    click.option("--id", "id_", metavar="ID", help="Which scenario of FILE, if it holds several."),
    click.option("--mine", metavar="CARD", multiple=True, help='Without FILE: your permanent, such as "2 Forest".'),
    click.option("--theirs", metavar="CARD", multiple=True, help="Without FILE: your opponent's permanent."),
    click.option("--hand", metavar="CARD", multiple=True, help="Without FILE: a card in your hand."),
    click.option("--timeout", type=Seconds(), help="Give up after this long."),
    click.option("--max-states", type=click.IntRange(1), metavar="N", help="Give up after this many states."),
    max_memory_option,
    assume_blank_option,
    clingo_only_option,
    click.option("--cr", metavar="FILE", envvar="MTGLOGIC_CR", help="Quote cited rules from this copy of the CR."),
    json_option,
)
_SHARED = ("timeout", "max_states", "assume_blank", "max_memory", "as_json", "markdown", "cr")
_OWN_FORMS = ("facts", "program", "report")
"""The commands whose output is a program or a page, which says in its own way what was assumed."""


def question(answer: Callable[..., int | None]) -> click.Command:
    """Make a command of a function whose first argument asks the game: a file's, or a quick board."""

    @functools.wraps(answer)
    def command(file: str | None, id_: str | None, **options: Any) -> int | None:
        board = {side: options.pop(side) for side in ("mine", "theirs", "hand")}
        if (file is None) != any(board.values()) or (id_ and file is None):
            raise click.UsageError("Give either a FILE, or a board with --mine, --theirs and --hand.")
        if options["as_json"] and options.get("markdown"):
            raise click.UsageError("Give --json or --markdown, not both.")
        from mtglogic.frontends.cli import asker  # noqa: PLC0415 (start-up)

        game = asker.quick_board(board) if file is None else asker.from_file(file, id_)
        ask = asker.make(game, **{name: options.pop(name) for name in _SHARED if name in options})
        if answer.__name__ not in _OWN_FORMS:
            ask.tell_assumed()
        return answer(ask, **options)

    return click.command()(functools.reduce(lambda f, add: add(f), reversed(_POSITION), reporting_errors(command)))
