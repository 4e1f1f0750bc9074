"""Regenerate the embedded pool: `python -m mtglogic.cards.build SOURCE`."""

from __future__ import annotations

from pathlib import Path

import click

from mtglogic.cards.pool import POOL, build_pool
from mtglogic.errors import MalformedError


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option("--out", type=click.Path(path_type=Path), default=POOL, help="Where to write the pool.")
def main(source: Path, out: Path) -> None:
    """Compile SOURCE, a Scryfall bulk file, into the card pool."""
    try:
        click.echo(f"{build_pool(source, out)} cards written to {out}")
    except (MalformedError, OSError) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
