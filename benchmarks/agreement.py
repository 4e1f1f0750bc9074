"""Check scenarios with every call answered twice, by clingo and by the compiled rules, and compare the answers."""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from benchmarks.judging import fault
from mtglogic import Game
from mtglogic.errors import EncodingError, MtglogicError
from mtglogic.machine import collect_less_often, rulebook, solver
from mtglogic.machine.compiled import Compiled
from mtglogic.machine.evaluator import Evaluator, program_text
from mtglogic.machine.runner import Machine
from mtglogic.machine.slicer import Slice
from mtglogic.machine.solver import Answer
from mtglogic.scenario.model import Scenario
from mtglogic.scenario.reader import read_paths

SCENARIOS = Path(__file__).resolve().parent.parent / "tests" / "scenarios"
SAME, DOUBTED, DIFFERENT = "the same", "left to clingo", "different"


class Comparer(Evaluator):
    """Plays by clingo's answers, and counts how the compiled rules compare."""

    def __init__(self) -> None:
        super().__init__(rulebook.rules())
        self.compiled, self.counts = Compiled(), Counter[str]()

    def fresh(self, program: Slice, facts: Sequence[frozenset[str]]) -> tuple[Answer, ...]:
        """A warning from clingo counts as a difference, since the compiled rules give none."""
        ours = self.compiled.answers(program, facts)
        try:
            theirs = solver.solve(program, program_text(facts))
        except MtglogicError as error:
            self.counts[DOUBTED if ours is None and not isinstance(error, EncodingError) else DIFFERENT] += 1
            raise
        self.counts[DOUBTED if ours is None else SAME if ours == theirs else DIFFERENT] += 1
        return theirs


def compare(scenarios: Sequence[Scenario], timeout: float = 60) -> Counter[str]:
    """Count the calls of each kind, and print the scenarios with a difference."""
    machine = Machine()
    machine.evaluator = comparer = Comparer()
    for scenario in scenarios:
        before = comparer.counts[DIFFERENT]
        try:
            fault(Game(scenario, timeout=timeout, machine=machine))
        finally:
            if comparer.counts[DIFFERENT] > before:
                click.echo(f"{DIFFERENT}: {scenario.id or scenario.where}")
    return comparer.counts


def sampled(paths: Sequence[str | Path], size: int, seed: int = 1) -> list[Scenario]:
    """Some scenarios at random, or all for a size of 0."""
    found = [scenario for scenario in read_paths(paths) if isinstance(scenario, Scenario)]
    random.Random(seed).shuffle(found)
    return found[: size or None]


@click.command()
@click.argument("paths", nargs=-1, type=click.Path(exists=True))
@click.option("--sample", type=click.IntRange(0), default=0, help="How many scenarios. By default, all.")
@click.option("--jobs", type=click.IntRange(1), default=1)
@click.option("--timeout", default=60.0, help="Seconds for one scenario.")
def main(paths: tuple[str, ...], sample: int, jobs: int, timeout: float) -> None:
    """Compare on the scenarios in PATHS, by default the test suite's. The exit status is 1 if any call differs."""
    collect_less_often()
    scenarios = sampled(paths or [SCENARIOS], sample)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [scenarios[job::jobs] for job in range(jobs)]
        counts = sum(pool.map(partial(compare, timeout=timeout), shares), Counter[str]())
    kinds = ", ".join(f"{counts[kind]:,} {kind}" for kind in (SAME, DOUBTED, DIFFERENT))
    click.echo(f"{len(scenarios):,} scenarios, {counts.total():,} calls: {kinds}")
    sys.exit(bool(counts[DIFFERENT]))


if __name__ == "__main__":
    main()
