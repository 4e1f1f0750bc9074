"""The `cards` commands that find cards, bring fresh ones, and show the rulings that came with them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mtglogic.errors import UndecidedError
from mtglogic.frontends.cli.output import Exit, complain, json_option, reporting_errors, show, show_json
from mtglogic.render import printable

if TYPE_CHECKING:
    from datetime import datetime


@click.command()
@click.argument("words", nargs=-1, required=True)
@json_option
@reporting_errors
def search(words: tuple[str, ...], as_json: bool) -> int:
    """Find the cards whose name holds all of WORDS."""
    from mtglogic.store.search import search_or_suggest

    data = search_or_suggest(" ".join(words))
    if as_json:
        show_json(data)
    elif data["cards"]:
        click.echo("\n".join(map(printable, data["cards"])))
    else:
        near = " or ".join(map(repr, data["suggestions"]))
        complain("no card has such a name" + (f"; did you mean {near}?" if near else ""))
    return Exit.ANSWERED if data["cards"] else Exit.FAILED


@click.command()
@click.argument("name", nargs=-1, required=True)
@json_option
@reporting_errors
def rulings(name: tuple[str, ...], as_json: bool) -> None:
    """Show the text and rulings that an update brought."""
    from mtglogic.frontends.service.questions import card

    data = card(" ".join(name))
    if data["rulings"] is None:
        raise UndecidedError("mtglogic ships without rulings; fetch them with `mtglogic cards update`")
    data = {key: data[key] for key in ("name", "oracle_text", "rulings")}
    show_json(data) if as_json else show("card_rulings", **data)


@click.command()
@click.option(
    "--from",
    "files",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path, readable=False),
    help="Read a Scryfall or MTGJSON file instead. Repeat it for several.",
)
@click.option("--date", type=click.DateTime(["%Y-%m-%d"]), help="The date of the files' ban data.")
@click.option("--force", is_flag=True, help="Fetch even if the last fetch was less than a day ago.")
@click.option("--recompile", is_flag=True, help="Fetch nothing, and compile the updated cards again.")
@click.option("--reset", is_flag=True, help="Delete the updates, and go back to the built-in cards.")
@click.option("--api", metavar="URL", envvar="MTGLOGIC_SCRYFALL", help="A mirror of Scryfall's API.")
@json_option
@reporting_errors
def update(
    files: tuple[Path, ...],
    date: datetime | None,
    force: bool,
    recompile: bool,
    reset: bool,
    api: str | None,
    as_json: bool,
) -> None:
    """Fetch and compile Scryfall's cards and rulings.

    They go in your data folder, or in $MTGLOGIC_DATA. If an update fails, the cards stay as they were.
    """
    from mtglogic.store import download
    from mtglogic.store import update as store

    if bool(files) + force + recompile + reset > 1 or (date and not files):
        raise click.UsageError("Give one of --from, --force, --recompile and --reset. --date goes with --from.")
    if reset:
        store.reset()
        show_json({"reset": True}) if as_json else click.echo("The built-in cards are in use.")
        return
    display = store.Display(_bar, complain)
    if files or recompile:
        data = store.from_files(files, f"{date:%Y-%m-%d}" if date else None, display)
    else:
        data = store.from_scryfall(api or download.API, display, force=force)
    show_json(data) if as_json else show("card_update", **data)


@contextmanager
def _bar(label: str, length: int) -> Iterator[Callable[[int], None]]:
    """Where standard error is not a terminal, click prints the label alone."""
    with click.progressbar(length=length, label=label.ljust(16), file=sys.stderr, hidden=not length) as bar:
        yield bar.update


CARD_COMMANDS = (search, rulings, update)
