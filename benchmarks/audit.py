"""Draw supported cards at random, and check the scenarios written for a draw. docs/cards.md gives the method."""

from __future__ import annotations

import hashlib
from collections import Counter
from pathlib import Path

import click

from mtglogic.api import check
from mtglogic.cards import all_cards
from mtglogic.scenario import reader

_WORST_FIRST = ("fail", "error", "unsupported", "undecided", "pass")


@click.group()
def main() -> None:
    """Audit the supported cards."""


@main.command()
@click.argument("seed", type=int)
@click.option("--size", default=200, help="How many cards.")
def draw(seed: int, size: int) -> None:
    """Print the supported tournament cards whose names hash lowest with SEED. A growing pool keeps most of a draw."""
    cards = sorted(all_cards(), key=lambda card: hashlib.sha256(f"{seed} {card.name}".encode()).digest())
    click.echo("\n".join([card.name for card in cards if card.tournament and not card.unsupported][:size]))


@main.command()
@click.argument("file", type=click.Path(path_type=Path, exists=True, dir_okay=False))
@click.option("--timeout", default=60.0, help="Seconds for one scenario.")
def run(file: Path, timeout: float) -> None:
    """Check FILE, whose scenarios have their card's name as `title`. A card takes the status of its worst scenario."""
    cards: dict[str, str] = {}
    for scenario in reader.read_file(file):
        result, name = check(scenario, timeout=timeout), str(scenario.title)
        cards[name] = min(cards.get(name, "pass"), result.status, key=_WORST_FIRST.index)
        if result.status != "pass":
            click.echo(f"{result.status}: {name}: {result.message}")
    counts = Counter(cards.values())
    click.echo(f"{len(cards)} cards: " + ", ".join(f"{counts[word]} {word}" for word in reversed(_WORST_FIRST)))
    raise SystemExit(1 if counts["fail"] or counts["error"] else 0)


if __name__ == "__main__":
    main()
