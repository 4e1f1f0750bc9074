"""The commands that measure and rebuild the card pool."""

from __future__ import annotations

from pathlib import Path

import click

from mtglogic.cards import all_cards
from mtglogic.cards.build import build_legalities, build_pool, compile_file, differences
from mtglogic.cards.pool import BUILT_IN
from mtglogic.errors import MalformedError
from mtglogic.frontends.cli.output import Exit, json_option, reporting_errors, show, show_json
from mtglogic.render import printable
from mtglogic.render.cards import coverage_data
from mtglogic.text_files import file_text

_FILE = click.Path(path_type=Path, dir_okay=False)


@click.command()
@click.argument("source", type=_FILE, required=False)
@click.option("--top", metavar="FILE", help="Also count the cards named in this file, one a line.")
@click.option("--blockers", "shown", type=click.IntRange(0), default=15, metavar="N", help="Rows in each ranking (15).")
@json_option
@reporting_errors
def coverage(source: Path | None, top: str | None, shown: int, as_json: bool) -> None:
    """Count the supported cards, and rank what blocks the others.

    With SOURCE, a Scryfall bulk file, its text is read afresh, which shows the words at which reading stopped.
    """
    listed = {Path(top).name: [line.strip() for line in file_text(top).splitlines() if line.strip()]} if top else {}
    data = coverage_data(list(compile_file(source) if source else all_cards(checked=False)), listed)
    show_json(data) if as_json else show("coverage", shown=shown, **data)


@click.command()
@click.argument("source", type=_FILE)
@click.option("--out", type=click.Path(path_type=Path), help="Use the pool in this folder, not the installed one.")
@click.option("--check", is_flag=True, help="Write nothing, and name the cards that would change.")
@click.option("--legalities", "date", metavar="DATE", help="Also replace the built-in legalities, under this date.")
@json_option
@reporting_errors
def build(source: Path, out: Path | None, check: bool, date: str | None, as_json: bool) -> int:
    """For maintainers: compile SOURCE, a Scryfall bulk file, into the built-in pool."""
    if date and (check or out):
        raise click.UsageError("--legalities goes with neither --check nor --out.")
    path = out or BUILT_IN
    try:
        if check:
            changed = differences(source, path)
            lines = [line for name, changes in changed.items() for line in (name, *(f"  {it}" for it in changes))]
            lines.append(f"Cards that differ between the pool and the grammar: {len(changed)}")
            show_json({"differences": changed}) if as_json else click.echo("\n".join(map(printable, lines)))
            return Exit.FAILED if changed else Exit.ANSWERED
        count = build_pool(source, path)
        if date:
            build_legalities(source, date)
    except OSError as error:
        raise MalformedError(f"{path}: cannot be {'read' if check else 'written'}: {error.strerror}") from None
    show_json({"cards": count, "pool": str(path)}) if as_json else click.echo(printable(f"{count} cards in {path}"))
    return Exit.ANSWERED
