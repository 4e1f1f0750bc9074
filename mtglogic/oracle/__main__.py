"""Try the grammar on some text: `python -m mtglogic.oracle TEXT`."""

from __future__ import annotations

import click

from mtglogic.oracle.engine.templates import GrammarError
from mtglogic.oracle.reader import read_text
from mtglogic.terms import fn


@click.command()
@click.argument("lines", nargs=-1, required=True)
@click.option("--type", "types", default="Creature", show_default=True, help="The card's types and subtypes.")
def main(lines: tuple[str, ...], types: str) -> None:
    """Print the abilities that LINES mean on a card named Example, and why any line is not read."""
    characteristics = [fn("name", "Example"), *(fn("type", fn(word.lower())) for word in types.split())]
    try:
        abilities, problems, _ = read_text("\n".join(lines), characteristics)
    except GrammarError as error:
        raise click.ClickException(f"a phrase is written wrongly:\n{error}") from None
    for ability in abilities:
        click.echo(ability.args[1])
    if problems:
        raise click.ClickException("\n".join(map(str, problems)))


if __name__ == "__main__":
    main()
