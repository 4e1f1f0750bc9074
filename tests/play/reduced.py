"""What the property tests of play share."""

import os
from collections import Counter

import pytest

from mtglogic import Game, UndecidedError, UnsupportedError
from mtglogic.machine.runner import machine
from mtglogic.play.position.table import Table
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states.sameness import outcome_key

# MTGLOGIC_BOARDS=100:200 tries those seeds, to hunt for faults.
HUNT = os.environ.get("MTGLOGIC_BOARDS")


def seeds(*usual):
    return range(*map(int, HUNT.split(":"))) if HUNT else range(*usual)


def boards(count, **at_least):
    """Run a test on `count` boards. It yields the cases that it met, and each must arise on `at_least` so many boards.

    A hunt has a test for each board, and skips one on which the rules give no answer.
    """

    def decorate(test):
        def on_all():
            met = Counter()
            for seed in range(count):
                print("seed", seed)  # Shown on a failure.
                met.update(set(test(seed)))
            print(met)
            assert met >= Counter(at_least)

        @pytest.mark.parametrize("seed", seeds(count))
        def on_one(seed):
            try:
                list(test(seed))
            except (UnsupportedError, UndecidedError) as gap:
                pytest.skip(f"{seed}: {gap}")

        return on_one if HUNT else on_all

    return decorate


def game(data, **options):
    return Game.from_dict(data).options(timeout=60 if HUNT else None, **options)


def exact(data, **options):
    """The key of every end. An illegal script has none."""
    table = Table(Game.from_dict(data).scenario, **options)
    driver = Driver(table, table.scenario.script, Ending.SCENARIO)
    keys = {outcome_key(table.view(table.whole(end.branch.state))) for end in driver.ends()}
    assert not driver.gaps
    return keys


def brief(data, **options):
    """The brief outcomes, each as its changes in words."""
    found = game(data, **options).outcomes(brief=True)
    assert found.complete
    return Counter(frozenset(it.removesuffix(", payment aside") for it in outcome.changes) for outcome in found)


def verdict(data):
    """Whether a scenario passes or fails, on which the two searches must agree."""
    status = game(data).check().status
    assert status == game(data, unreduced=True).check().status, data["expect"]
    assert status in ("pass", "fail") or HUNT
    return status


def tasks(question):
    """A question's answer, and how many tasks it took."""
    before = machine().evaluator.work.tasks
    return question(), machine().evaluator.work.tasks - before
