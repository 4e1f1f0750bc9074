"""Time `actions` and `outcomes --brief` on boards dealt from real decks, each question in a process of its own.

    uv run python -m benchmarks.boards BOARDS.jsonl.gz [--released FOLDER] [--growth FILE]

docs/performance.md says what each figure is.
"""

from __future__ import annotations

import gzip
import json
import re
import statistics
import tempfile
from pathlib import Path
from typing import Any

import click
import yaml

from benchmarks.run import CHECKOUT, MTGLOGIC, Bench, Ran, Rows, print_table
from mtglogic import cards
from mtglogic.terms import Fn, subterms

TIMEOUT = 20
_ANY_STATUS = (0, 1, 3)


def mana_value(name: str) -> int:
    """That of the face with this name, or else of the first, with X as 0."""
    card = cards.lookup(name, checked=False)
    faces = [face for face in card.faces if face.name == name] or card.faces[:1] if card else []
    costs = (term for face in faces for term in face.characteristics if term.name == "mana_cost")
    symbols = (it.args for cost in costs for it in subterms(cost) if it.name == "pips")
    return sum(count for symbol, count in symbols if isinstance(count, int) and symbol != Fn("x"))


class Boards:
    """The runs of one benchmark."""

    def __init__(self, bench: Bench, released: Path | None) -> None:
        self._bench, self._released, self._file = bench, released, bench.scratch / "scenario.json"
        self._units: list[float] = []

    def ask(self, scenario: dict[str, Any], command: str, *options: str) -> Ran:
        """One command on one scenario."""
        self._file.write_text(json.dumps(scenario))
        words = (command, self._file, "--json", "--timeout", TIMEOUT, *options)
        return self._bench.process(*MTGLOGIC, *words, allowed=_ANY_STATUS)

    def take_unit(self) -> None:
        """Time `actions` on the plain board of 60 permanents once more."""
        ran = self._bench.process(*MTGLOGIC, "actions", self._bench.file(60), "--json", folder=self._released)
        self._units.append(ran.seconds)

    @property
    def unit(self) -> float:
        """The median of those times."""
        return statistics.median(self._units)

    def board(self, scenario: dict[str, Any]) -> dict[str, Any]:
        """Both questions, and `actions` again without the cards that nothing looks at."""
        actions = self.ask(scenario, "actions")
        first = scenario["turn"]["player"]
        players = {
            name: {key: it for key, it in player.items() if key != "library" and (key != "hand" or name == first)}
            for name, player in scenario["players"].items()
        }
        row = {
            "id": scenario["id"],
            "kind": "duel" if len(players) == 2 else "table",
            "answered": "actions" in actions.answer and actions.answer.get("complete", True),
            "actions_s": actions.seconds,
            "actions_mb": actions.megabytes,
            "bare_s": self.ask(scenario | {"players": players}, "actions").seconds,
        }
        if spells := [step for step in actions.answer.get("actions", ()) if "cast" in step]:
            dearest = max(spells, key=lambda step: mana_value(step["cast"]))
            ran = self.ask(scenario | {"script": [dearest]}, "outcomes", "--brief")
            row |= {"spell": dearest["cast"], "outcomes": len(ran.answer.get("outcomes", ())), "brief_s": ran.seconds}
            row["complete"] = bool(ran.answer.get("complete"))
        return row

    def growth(self, cases: list[dict[str, Any]]) -> Rows:
        """`check` on each case, and `actions` on one that has no script."""
        rows = []
        for case in cases:
            ran = self.ask(case, "check")
            rows.append({"case": case["id"], "result": ran.answer["results"][0]["status"], "seconds": ran.seconds})
            if re.search(r"board-\d+$", case["id"]):
                ran = self.ask(case, "actions")
                found = f"{len(ran.answer.get('actions', ()))} actions"
                rows.append({"case": f"{case['id']}, actions", "result": found, "seconds": ran.seconds})
        return rows


def summary(rows: Rows, unit: float) -> list[Rows]:
    """A table for each question, with times in units."""
    actions, outcomes = [], []
    for kind in ("duel", "table", "all"):
        some = [row for row in rows if kind in (row["kind"], "all")]
        if times := sorted(row["actions_s"] / unit for row in some):
            actions.append(
                {
                    "boards": f"{len(some)} {kind}",
                    "answered": sum(row["answered"] for row in some),
                    "median": statistics.median(times),
                    "worst": times[-1],
                    "peak_mb": round(max(row["actions_mb"] for row in some)),
                    "unseen_cards_add": statistics.median(row["actions_s"] / row["bare_s"] - 1 for row in some),
                }
            )
        if cast := [row for row in some if "spell" in row]:
            times = [row["brief_s"] / unit if row["complete"] else float("inf") for row in cast]
            outcomes.append(
                {
                    "boards": f"{len(cast)} {kind}",
                    "complete": sum(row["complete"] for row in cast),
                    "within_20": sum(time <= 20 for time in times),
                    "median": statistics.median(times),
                }
            )
    return [table for table in (actions, outcomes) if table]


@click.command()
@click.argument("boards", type=click.Path(exists=True, dir_okay=False))
@click.option("--released", type=click.Path(exists=True, path_type=Path), help="The checkout that sets the unit.")
@click.option("--growth", type=click.File(), help="Also check the scenarios of this YAML file.")
@click.option("--only", metavar="REGEX", default="", help="Only the boards with this in their id.")
@click.option("--verbose", is_flag=True, help="Print each board's figures as they come.")
def main(boards: str, released: Path | None, growth: Any, only: str, verbose: bool) -> None:
    """Time the scenarios of BOARDS, a file of gzipped JSON lines."""
    with gzip.open(boards, "rt", encoding="utf-8") as lines:
        scenarios = [scenario for scenario in map(json.loads, lines) if re.search(only, scenario["id"])]
    with tempfile.TemporaryDirectory() as scratch:
        runs = Boards(Bench(Path(scratch), 1, None, None), released or CHECKOUT)
        rows = []
        for place, scenario in enumerate(scenarios):
            for _ in range(3 if place == 0 else place % 5 == 0):
                runs.take_unit()
            rows.append(runs.board(scenario))
            if verbose:
                click.echo(" ".join(f"{it:.2f}" if isinstance(it, float) else str(it) for it in rows[-1].values()))
        for table in summary(rows, runs.unit) if rows else ():
            print_table(table)
        if growth:
            print_table(runs.growth(list(yaml.safe_load_all(growth))))
        if rows:
            click.echo(f"One unit is {runs.unit:.3f} s.")


if __name__ == "__main__":
    main()
