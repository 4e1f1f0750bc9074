"""What blocks cards, and what the grammar makes of one: `python -m mtglogic.cards.coverage --help`."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from mtglogic.cards.compiler import compile_card
from mtglogic.cards.model import Card, normalise
from mtglogic.cards.scryfall import read_file
from mtglogic.cards.support import check, missing
from mtglogic.errors import MalformedError


def blockers(cards: Iterable[Card]) -> dict[str, list[str]]:
    """The names of unread cards, grouped by the first words at which reading stopped, or by the doubt."""
    groups = defaultdict(list)
    for card in cards:
        if card.unsupported:
            stopped = re.search("stopped at \u201c(.*)\u201d", card.unsupported)
            reason = re.sub(r"^(face \d+, )?line \d+ |(?<=meanings):.*", "", card.unsupported)
            groups[" ".join(stopped[1].split()[:3]) if stopped else reason].append(card.name)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def missing_rules(cards: Iterable[Card]) -> Counter[str]:
    """For each functor that no rule reads, how many read cards use it."""
    return Counter(functor for card in cards if not card.unsupported for functor in missing(card))


def describe(card: Card) -> str:
    """A card's abilities, one a line, and why it is unsupported if it is."""
    abilities = [f"  {term}" for face in card.faces for term in face.characteristics if term.name == "ability"]
    reason = check(card).unsupported
    return "\n".join([card.name, *abilities, *([f"  unsupported: {reason}"] if reason else [])])


def reading_key(face: Mapping[str, Any], numbers: Sequence[int]) -> str:
    """The key for a written reading of some lines of a Scryfall face."""
    from mtglogic.oracle import reader, words, written  # noqa: PLC0415 (start-up)

    lines, legendary = dict(words.lines(face.get("oracle_text", ""))), "Legendary" in face["type_line"]
    if not lines.keys() >= set(numbers):
        raise MalformedError(f"{face['name']}: its lines of rules text are {', '.join(map(str, lines))}")
    return written.key(reader.joined(words.split(lines[number], face["name"], legendary) for number in numbers))


@click.group()
def main() -> None:
    """Inspect the grammar."""


@main.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("names", nargs=-1, required=True)
def card(source: Path, names: tuple[str, ...]) -> None:
    """Show what the named cards of SOURCE compile to."""
    try:
        by_name = {part: item for key, item in read_file(source).cards.items() for part in key.split(" // ")}
        for name in names:
            found = by_name.get(normalise(name).split(" // ")[0])
            click.echo(describe(compile_card(found, checked=False)) if found else f"{name}: not in {source}")
    except MalformedError as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.argument("name")
@click.argument("lines", nargs=-1, required=True, type=int)
def key(source: Path, name: str, lines: tuple[int, ...]) -> None:
    """Print the key for a written reading of these LINES of the card or face NAME."""
    try:
        faces = (face for item in read_file(source).cards.values() for face in item.get("card_faces") or [item])
        face = next((face for face in faces if normalise(face["name"]) == normalise(name)), None)
        if face is None:
            raise MalformedError(f"{name}: not in {source}")
        click.echo(reading_key(face, lines))
    except MalformedError as error:
        raise click.ClickException(str(error)) from None


@main.command()
@click.argument("text")
@click.option("--type-line", default="Creature", help="Use Instant for the text of a spell.")
def line(text: str, type_line: str) -> None:
    """Show what TEXT compiles to on an invented card named Example."""
    invented = {"name": "Example", "type_line": type_line, "oracle_text": text, "mana_cost": "{X}"}
    try:
        click.echo(describe(compile_card(invented | {"power": "1", "toughness": "1"}, checked=False)))
    except MalformedError as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
