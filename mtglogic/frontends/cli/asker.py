"""The game that a command asks about, its limits, and the forms of the answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import click

from mtglogic.api import Game
from mtglogic.frontends.cli.output import PREFACE, rendered, show, show_json
from mtglogic.frontends.cli.watch import watched
from mtglogic.render.quotes import quotes, read_rules
from mtglogic.render.report import situation_data
from mtglogic.scenario.nodes import hint, quote
from mtglogic.scenario.reader import only, read_file, read_step, read_value

T = TypeVar("T")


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
            situation = situation_data(self.game.options(assume_blank=self.game.assume_blank))
            for name, values in (("situation", situation), (template, data | style), ("quotes", {"quotes": quoted})):
                click.echo(rendered(f"markdown/{name}", "md", **values), nl=False)
        else:
            show(template, **data, **style)
            if quoted:
                show("quotes", quotes=quoted)

    def tell_assumed(self) -> None:
        """Say which cards are taken to be blank. JSON has that at its head."""
        if self.as_json or not self.preface.get("assumed"):
            return
        if self.markdown:
            click.echo(rendered("markdown/assumed", "md", **self.preface), nl=False)
        else:
            show("assumed", **self.preface)

    def tidied(self, step: str) -> dict[str, Any]:
        """A script step as the format usually spells it."""
        return read_step(step, self.game.scenario.position).written()

    def quotes(self, data: object) -> dict[str, str]:
        """The text of the rules that an answer cites, if the user has supplied it."""
        return quotes(data, self.rules) if self.rules else {}


def make(game: Game, *, max_memory: int, as_json: bool, cr: str | None, markdown: bool = False, **limits: Any) -> Asker:
    """An asker for the options that all questions share."""
    game = game.options(**limits)
    preface = click.get_current_context().meta[PREFACE] = {"assumed": game.assumed} if game.assume_blank else {}
    return Asker(game, max_memory, as_json, markdown, read_rules(cr) if cr else {}, preface)


def quick_board(board: dict[str, tuple[str, ...]]) -> Game:
    """The game of `--mine`, `--theirs` and `--hand`. An entry in braces is a mapping, as in a file."""
    return Game.from_board(
        **{
            side: [read_value(entry) if entry.lstrip().startswith("{") else entry for entry in entries]
            for side, entries in board.items()
        }
    )


def from_file(file: str, id_: str | None) -> Game:
    """The game of FILE and `--id`."""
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
