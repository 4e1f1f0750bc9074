"""What the questions about one position share: their options, the game, its limits and the forms of the answer."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from mtglogic.frontends.cli.options import Seconds, assume_blank_option, clingo_only_option, max_memory_option
from mtglogic.frontends.cli.output import PREFACE, json_option, reporting_errors, show, show_json
from mtglogic.frontends.cli.watch import watched

if TYPE_CHECKING:
    from mtglogic.api import Game

T = TypeVar("T")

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
_OWN_FORMS = ("facts", "program", "report")
"""The commands whose output is a program or a page, which says in its own way what was assumed."""


class Asker(NamedTuple):
    """A game, the way to ask it something within the command's limits, and the way to print the answer."""

    game: Game
    max_memory: int | None
    as_json: bool
    markdown: bool
    rules: dict[str, str]
    preface: dict[str, Any]  # What was assumed, for the head of any JSON.

    def __call__(self, ask: Callable[[Game], T], *, in_part: bool = True) -> T:
        return watched(self.game, ask, self.max_memory, in_part=in_part)

    def tell(self, template: str, data: dict[str, Any], **style: Any) -> None:
        """Print an answer in the form that was asked for."""
        quoted = self.quotes(data)
        if self.as_json:
            show_json(self.preface | data | ({"quotes": quoted} if quoted else {}))
        elif self.markdown:
            from mtglogic.render.report import situation_data
            from mtglogic.render.text import render

            situation = situation_data(self.game.options(assume_blank=self.game.assume_blank))
            for name, values in (("situation", situation), (template, data | style), ("quotes", {"quotes": quoted})):
                click.echo(render(f"markdown/{name}", "md", **values), nl=False)
        else:
            show(template, **data, **style)
            if quoted:
                show("quotes", quotes=quoted)

    def quotes(self, data: object) -> dict[str, str]:
        """The text of the rules that an answer cites, if the user has supplied it."""
        if not self.rules:
            return {}
        from mtglogic.render.quotes import quotes

        return quotes(data, self.rules)


def question(answer: Callable[..., int | None]) -> click.Command:
    """Make a command of a function whose first argument asks the game: a file's, or a quick board."""

    @functools.wraps(answer)
    def command(file: str | None, id_: str | None, timeout: float | None, **options: Any) -> int | None:
        board = {side: options.pop(side) for side in ("mine", "theirs", "hand")}
        if (file is None) != any(board.values()) or (id_ and file is None):
            raise click.UsageError("Give either a FILE, or a board with --mine, --theirs and --hand.")
        game = _quick_board(board) if file is None else _from_file(file, id_)
        game = game.options(
            timeout=timeout, max_states=options.pop("max_states"), assume_blank=options.pop("assume_blank")
        )
        as_json, markdown = options.pop("as_json"), options.pop("markdown", False)
        if as_json and markdown:
            raise click.UsageError("Give --json or --markdown, not both.")
        preface = click.get_current_context().meta[PREFACE] = {"assumed": game.assumed} if game.assume_blank else {}
        ask = Asker(game, options.pop("max_memory"), as_json, markdown, _rules(options.pop("cr")), preface)
        if preface.get("assumed") and not as_json and answer.__name__ not in _OWN_FORMS:
            from mtglogic.render.text import render

            click.echo(render("markdown/assumed", "md", **preface), nl=False) if markdown else show(
                "assumed", **preface
            )
        return answer(ask, **options)

    return click.command()(functools.reduce(lambda f, add: add(f), reversed(_POSITION), reporting_errors(command)))


def _rules(path: str | None) -> dict[str, str]:
    if not path:
        return {}
    from mtglogic.render.quotes import read_rules

    return read_rules(path)


def _quick_board(board: dict[str, tuple[str, ...]]) -> Game:
    from mtglogic.api import Game
    from mtglogic.scenario.reader import read_value

    # An entry in braces is a mapping, as in a file.
    return Game.from_board(
        **{
            side: [read_value(entry) if entry.lstrip().startswith("{") else entry for entry in entries]
            for side, entries in board.items()
        }
    )


def _from_file(file: str, id_: str | None) -> Game:
    from mtglogic.api import Game
    from mtglogic.scenario.nodes import hint, quote
    from mtglogic.scenario.reader import only, read_file

    found = read_file(file)
    chosen = [scenario for scenario in found if id_ in (None, scenario.id)]
    place = found[0].where._replace(line=0)
    if id_ and not chosen:
        if len(found) == 1:
            only(found)  # If the file is unreadable, that is the cause.
        ids = (scenario.id for scenario in found if scenario.id)
        raise place.error(f"no scenario has the id {quote(id_)}{hint(id_, ids, listing=False)}")
    if len(chosen) > 1 and not id_:
        raise place.error(f"holds {len(chosen)} scenarios; pick one with --id")
    return Game(only(chosen))
