"""Remove ASP rules one at a time, and see whether some scenario notices. docs/rulings.md describes the method."""

from __future__ import annotations

import contextlib
import hashlib
import json
import multiprocessing
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from multiprocessing.connection import Connection
from pathlib import Path
from typing import IO, NamedTuple

import click

from benchmarks.judging import fault
from mtglogic import Game
from mtglogic.machine import collect_less_often, rulebook
from mtglogic.machine.syntax import Rule
from mtglogic.scenario.model import Scenario
from mtglogic.scenario.reader import read_paths
from mtglogic.verify import ledger
from mtglogic.verify.family import members
from mtglogic.verify.switches import Switchboard

SCENARIOS = Path(__file__).resolve().parent.parent / "tests" / "scenarios"
TIMEOUT = 60.0
TARGET = 0.85


class Trace(NamedTuple):
    """A scenario that passes, the rules that fire in it, and how many tasks it takes."""

    name: str
    scenario: Scenario
    fired: int
    tasks: int


def lot(seed: int, text: str) -> bytes:
    """A place in a seeded order, which other rules or scenarios do not disturb."""
    return hashlib.sha256(f"{seed} {text}".encode()).digest()


def passes(scenario: Scenario, board: Switchboard) -> bool:
    """Whether a scenario passes. With a rule missing, any fault counts as a failure, as it would in the tests."""
    try:
        return fault(Game(scenario, timeout=TIMEOUT, machine=board.machine)) is None
    except Exception:
        return False


def trace(scenarios: Sequence[Scenario], board: Switchboard) -> list[Trace]:
    """Run each scenario with all the rules."""
    traces = []
    for scenario in scenarios:
        board.take_fired()
        before = board.work.tasks
        if passes(scenario, board):
            name = scenario.id or str(scenario.where)
            traces.append(Trace(name, scenario, board.take_fired(), board.work.tasks - before))
    return traces


def catcher(rule: Rule, traces: Sequence[Trace], board: Switchboard) -> str | None:
    """The first scenario that fails without a rule. They run in a forked process, since the solver may never return."""
    ours, theirs = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context("fork").Process(target=_serve, args=(rule, traces, board, theirs))
    process.start()
    theirs.close()
    try:
        for found in traces:
            try:
                if not (ours.poll(2 * TIMEOUT) and ours.recv()):
                    return found.name
            except EOFError:
                return found.name
        return None
    finally:
        process.kill()
        process.join()


def _serve(rule: Rule, traces: Sequence[Trace], board: Switchboard, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for found in traces:
        with board.without([rule], tasks=10 * found.tasks + 200):
            pipe.send(passed := passes(found.scenario, board))
        if not passed:
            return


def ledger_scenarios() -> list[Scenario]:
    """The first few positions of each claim in the ledger, on one card."""
    claims = [entry.instance() for entry in ledger.witnesses()]
    return [member.scenario for claim in claims for member in members(claim)[:4] if not member.premise]


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True))
@click.option("--sample", type=click.IntRange(0), default=300, show_default=True, help="Rules to remove; 0 for all.")
@click.option("--seed", default=1, show_default=True)
@click.option("--only", metavar="FOLDER", default="", help="Only rules whose path below asp/ begins like this.")
@click.option("--json", "report", type=click.File("w"), help="Also write each rule's result to this file.")
def main(paths: tuple[str, ...], sample: int, seed: int, only: str, report: IO[str] | None) -> None:
    """Mutate the rules against the scenarios in PATHS, by default the test suite's and the ledger's."""
    collect_less_often()
    read = [found for found in read_paths(paths or [SCENARIOS]) if isinstance(found, Scenario)]
    # `data` facts only declare terms to be supported, and are never part of a program.
    rules = [rule for rule in rulebook.rules() if rule.heads != ("data",) and rule.file.startswith(only)]
    chosen = sorted(rules, key=lambda rule: lot(seed, rule.text))[: sample or None]
    board = Switchboard(chosen)
    traces = trace(read + ([] if paths else ledger_scenarios()), board)
    click.echo(f"{len(traces)} passing scenarios; removing {len(chosen)} of {len(rules)} rules")
    results = []
    with contextlib.suppress(KeyboardInterrupt):  # Those done so far are a smaller sample.
        for rule in chosen:
            mask = board.mask([rule])
            firing = sorted((found for found in traces if found.fired & mask), key=lambda found: lot(seed, found.name))
            caught = catcher(rule, firing, board) if firing else None
            status = "caught" if caught else "unnoticed" if firing else "never fires"
            results.append({"file": rule.file, "line": rule.line, "rule": rule.text, "status": status, "by": caught})
            if not caught:
                click.echo(f"{status}: asp/{rule.file}:{rule.line}")
    counts = Counter(result["status"] for result in results)
    share = counts["caught"] / max(1, len(results))
    click.echo(f"{share:.1%} caught: " + ", ".join(f"{number} {status}" for status, number in counts.most_common()))
    if report:
        json.dump(results, report)
    sys.exit(share < TARGET)


if __name__ == "__main__":
    main()
