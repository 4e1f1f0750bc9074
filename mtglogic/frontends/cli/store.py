"""The `cards` commands that bring fresh cards, and show the rulings that came with them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

import click

from mtglogic.errors import UndecidedError
from mtglogic.frontends.cli.output import complain, json_option, reporting_errors, show, show_json
from mtglogic.frontends.service.questions import card
from mtglogic.store import download
from mtglogic.store import update as store


@click.command()
@click.argument("name", nargs=-1, required=True)
@json_option
@reporting_errors
def rulings(name: tuple[str, ...], as_json: bool) -> None:
    """Show the text and rulings that an update brought."""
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
