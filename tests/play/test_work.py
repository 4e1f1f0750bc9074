"""Guards on the work that questions take. Evaluations and calls to the solver do not drift, as seconds do."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from benchmarks.run import board
from mtglogic import Game
from mtglogic.machine.runner import Machine
from mtglogic.scenario.reader import read_paths

EXAMPLES = Path(__file__).parents[2] / "examples"


def work(game, question):
    machine = Machine()
    question(replace(game, machine=machine))
    return machine.evaluator.work.evaluations, machine.evaluator.work.solver_calls


def test_the_work_of_listing_actions_is_small_and_does_not_grow_with_the_board():
    small, large = (work(Game.from_dict(board(size)), Game.legal_actions) for size in (60, 200))
    assert small == large
    assert small[0] <= 70 and small[1] <= 12


@pytest.mark.parametrize(
    ("example", "question", "evaluations", "solver_calls"),
    [
        ("could-produce", Game.could_produce, 80, 10),
        ("double-block", Game.outcomes, 120, 12),
        ("open-target", Game.outcomes, 120, 12),
        ("puzzle", Game.solve, 400, 40),
    ],
)
def test_examples_stay_cheap(example, question, evaluations, solver_calls):
    done = work(Game.from_file(EXAMPLES / f"{example}.yaml"), question)
    assert done[0] <= evaluations and done[1] <= solver_calls


@pytest.mark.parametrize(
    ("name", "actions", "listing", "outcomes", "searching"),
    [
        ("duel", 14, (160, 15), 3, (380, 5)),
        ("signets", 23, (600, 70), 32, (2200, 100)),
        ("commander-table", 25, (280, 38), 8, (1500, 16)),
    ],
)
def test_real_boards_stay_cheap(name, actions, listing, outcomes, searching):
    found = {it.id: it for it in read_paths([Path(__file__).with_name("real_boards.yaml")])}
    scenario = found.get(name) or Game.from_file(EXAMPLES / f"{name}.yaml").scenario
    sizes = []
    for script, question, limits in (
        ((), Game.legal_actions, listing),
        (scenario.script, partial(Game.outcomes, brief=True), searching),
    ):
        machine = Machine()
        answer = question(Game(replace(scenario, script=script), machine=machine))
        done = machine.evaluator.work
        assert answer.complete and done.evaluations <= limits[0] and done.solver_calls <= limits[1], done
        sizes.append(len(answer))
    assert sizes == [actions, outcomes]


@pytest.mark.parametrize(
    ("mine", "theirs", "spell", "legal"),
    [
        (["Forest", "Mountain"], [], "Grizzly Bears", True),
        (["2 Mountain"], [], "Grizzly Bears", False),
        (["Taiga"], [], "Grizzly Bears", False),
        (["Taiga", "Forest"], [], "Goblin Piker", True),
        (["Forest", {"card": "Llanowar Elves", "sick": True}], [], "Grizzly Bears", False),
        (["2 Forest"], ["Contamination"], "Grizzly Bears", False),
        (["Mountain"], ["Thalia, Guardian of Thraben"], "Shock", False),
        (["Forest"], [], "Giant Growth", False),
        (["Forest"], ["Slippery Bogle"], "Giant Growth", False),
        (["Swamp", "Forest"], [], "Altar's Reap", False),
        (["4 Forest"], [], "Ancestral Vision", False),
    ],
)
def test_the_list_of_actions_agrees_with_why_not(mine, theirs, spell, legal):
    game = Game.from_board(mine, theirs, hand=[spell])
    assert ({"cast": spell, "by": "Me"} in game.legal_actions()) == legal == (not game.why_not({"cast": spell}))
