"""Watch the memory of one process that answers many questions: `python -m benchmarks.memory BOARDS.jsonl.gz`."""

from __future__ import annotations

import gzip
import json
import resource
import sys

import click

from mtglogic import Game
from mtglogic.machine import collect_less_often


@click.command()
@click.argument("boards", type=click.Path(exists=True, dir_okay=False))
@click.option("--rounds", type=click.IntRange(1), default=4, show_default=True)
def main(boards: str, rounds: int) -> None:
    """List the actions on every board, and print the peak so far after each round."""
    collect_less_often()
    with gzip.open(boards, "rt", encoding="utf-8") as lines:
        scenarios = list(map(json.loads, lines))
    for done in range(1, rounds + 1):
        for scenario in scenarios:
            # A new object gives every later one another id, so no position is asked twice.
            next(iter(scenario["players"].values()))["battlefield"].insert(0, "Wastes")
            Game.from_dict(scenario).legal_actions()
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        click.echo(f"{done * len(scenarios):,} questions: {peak:.0f} MB")


if __name__ == "__main__":
    main()
