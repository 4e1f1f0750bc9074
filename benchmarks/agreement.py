"""Check scenarios with every call answered twice, by clingo and by the compiled rules, and compare the answers."""

from __future__ import annotations

import random
import sys
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from benchmarks.judging import fault
from mtglogic import Game
from mtglogic.errors import EncodingError
from mtglogic.machine import collect_less_often, solver
from mtglogic.machine.evaluator import Evaluator, Inputs
from mtglogic.machine.runner import Machine
from mtglogic.machine.solver import Answer, Result
from mtglogic.scenario.model import Scenario
from mtglogic.scenario.reader import read_paths

SCENARIOS = Path(__file__).resolve().parent.parent / "tests" / "scenarios"
SAME, DOUBTED, DIFFERENT = "the same", "left to clingo", "different"


class Comparer(Evaluator):
    """Counts how the compiled rules compare with clingo."""

    def __init__(self) -> None:
        super().__init__()
        self.counts = Counter[str]()

    def fresh(self, kind: str, inputs: Inputs, off: Collection[int] = ()) -> Result:
        """A warning from clingo counts as a difference, since the compiled rules give none."""
        doubts = self.work.doubts.total()
        ours = super().fresh(kind, inputs, off)
        if self.work.doubts.total() > doubts:
            self.counts[DOUBTED] += 1
            return ours
        try:
            program, facts, _ = self.reference.instance(kind, inputs)
            if any(answer.partial for answer in ours.answers):  # Any one answer will do, so clingo must allow ours.
                is_same = set(map(_plain, ours.answers)) <= set(map(_plain, solver.solve(program, facts, every=True)))
            else:
                is_same = ours.answers == solver.solve(program, facts)
        except EncodingError:
            self.counts[DIFFERENT] += 1
            raise
        self.counts[SAME if is_same else DIFFERENT] += 1
        return ours


def _plain(answer: Answer) -> Hashable:
    return tuple(frozenset(value.items()) if isinstance(value, Mapping) else value for value in vars(answer).values())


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
    """Compare on the scenarios in PATHS, by default the test suite's. It fails unless every call is the same."""
    collect_less_often()
    scenarios = sampled(paths or [SCENARIOS], sample)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [scenarios[job::jobs] for job in range(jobs)]
        counts = sum(pool.map(partial(compare, timeout=timeout), shares), Counter[str]())
    kinds = ", ".join(f"{counts[kind]:,} {kind}" for kind in (SAME, DOUBTED, DIFFERENT))
    click.echo(f"{len(scenarios):,} scenarios, {counts.total():,} calls: {kinds}")
    sys.exit(bool(counts[DIFFERENT] or counts[DOUBTED]))


if __name__ == "__main__":
    main()
