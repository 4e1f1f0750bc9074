"""The command that checks a decklist."""

from __future__ import annotations

import click

from mtglogic.decks.reader import read_file
from mtglogic.decks.report import check_deck
from mtglogic.decks.rules import formats
from mtglogic.frontends.cli.output import Exit, json_option, reporting_errors, show, show_json


def _complete_format(_context: click.Context, _option: click.Parameter, begun: str) -> list[str]:
    return [name for name in formats() if name.startswith(begun)]


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option(
    "-f",
    "--format",
    "format_name",
    required=True,
    metavar="FORMAT",
    shell_complete=_complete_format,
    help="Such as commander, standard, modern, pauper or limited.",
)
@click.option("--commander", "commanders", metavar="CARD", multiple=True, help="The commander. Repeat it for partners.")
@click.option("--companion", metavar="CARD", help="The companion, whose condition is then checked.")
@click.option("--ignore-sideboard", is_flag=True, help="Check the deck without its sideboard.")
@json_option
@reporting_errors
def deck(
    file: str,
    format_name: str,
    commanders: tuple[str, ...],
    companion: str | None,
    ignore_sideboard: bool,
    as_json: bool,
) -> int:
    """Check a decklist against a format's rules and bans.

    FILE is a list of cards, or an export from Arena, Moxfield, Archidekt, XMage, Forge or MTGO.
    Exit status: 0 legal, 1 not legal, 2 unreadable, 3 unknown.
    """
    data = check_deck(
        read_file(file), format_name, commanders=commanders, companion=companion, ignore_sideboard=ignore_sideboard
    )
    show_json(data) if as_json else show("deck", **data)
    return {"legal": Exit.ANSWERED, "illegal": Exit.FAILED, "unknown": Exit.NO_ANSWER}[data["status"]]
