"""What the property tests of the search's reductions share."""

import os
from collections import Counter

from mtglogic import Game
from mtglogic.machine.runner import machine
from mtglogic.play.position.table import Table
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states.sameness import outcome_key

# MTGLOGIC_BOARDS=100:200 tries those seeds, to hunt for faults.
HUNT = os.environ.get("MTGLOGIC_BOARDS")


def seeds(usual):
    return range(*map(int, HUNT.split(":"))) if HUNT else range(usual)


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


def tasks(question):
    """A question's answer, and how many tasks it took."""
    before = machine().evaluator.work.tasks
    return question(), machine().evaluator.work.tasks - before
