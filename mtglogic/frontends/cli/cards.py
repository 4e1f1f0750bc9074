"""The commands that list, show and find cards."""

from __future__ import annotations

import click

from mtglogic.cards import names
from mtglogic.frontends.cli.output import Exit, complain, json_option, reporting_errors, show, show_json
from mtglogic.render import printable
from mtglogic.render.cards import card_data
from mtglogic.store.search import search_or_suggest


@click.command("list")
@click.option("--supported", is_flag=True, help="Only the cards that the rules can play.")
@json_option
@reporting_errors
def list_cards(supported: bool, as_json: bool) -> None:
    """Print the full name of each card, one a line."""
    found = names(supported_only=supported)
    show_json({"cards": found}) if as_json else click.echo("".join(f"{printable(name)}\n" for name in found), nl=False)


@click.command("show")
@click.argument("name", nargs=-1, required=True)
@json_option
@reporting_errors
def show_card(name: tuple[str, ...], as_json: bool) -> None:
    """Show what a card was compiled to, and whether it is supported."""
    data = card_data(" ".join(name))
    show_json(data) if as_json else show("card", **data)


@click.command()
@click.argument("words", nargs=-1, required=True)
@json_option
@reporting_errors
def search(words: tuple[str, ...], as_json: bool) -> int:
    """Find the cards whose name holds all of WORDS."""
    data = search_or_suggest(" ".join(words))
    if as_json:
        show_json(data)
    elif data["cards"]:
        click.echo("\n".join(map(printable, data["cards"])))
    else:
        near = " or ".join(map(repr, data["suggestions"]))
        complain("no card has such a name" + (f"; did you mean {near}?" if near else ""))
    return Exit.ANSWERED if data["cards"] else Exit.FAILED
