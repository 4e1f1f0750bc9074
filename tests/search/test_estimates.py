"""What the scout makes of combat, mana and timing, from the reports of asp/questions/estimates.lp."""

import pytest

from mtglogic import Game
from mtglogic.play.position.table import Table
from mtglogic.play.questions.legality import after_script
from mtglogic.search.scouting.estimates import Estimate


def estimate(mine, theirs=(), hand=(), **more):
    players = {"Ana": {"battlefield": list(mine), "hand": list(hand)}, "Nik": {"battlefield": list(theirs)}}
    table = Table(Game.from_dict({"players": players, **more}).scenario)
    (line,) = after_script(table).ends()
    view, ana = table.view(line.branch.state), table.names.players["Ana"]
    return Estimate(view, {ana}), view, ana


@pytest.mark.parametrize(
    ("mine", "theirs", "damage"),
    [
        (["Hill Giant", "Grizzly Bears"], [], 5),
        (["Hill Giant", "Grizzly Bears"], ["Wall of Wood"], 2),
        (["Hill Giant"], [{"card": "Wall of Wood", "tapped": True}], 3),
        ([{"card": "Hill Giant", "sick": True}, {"card": "Raging Goblin", "sick": True}, "Wall of Swords"], [], 1),
        (["Air Elemental"], ["Grizzly Bears"], 4),
        (["Air Elemental"], ["Giant Spider"], 0),
        (["Severed Legion"], ["Grizzly Bears"], 2),
        (["Boggart Brute"], ["Grizzly Bears"], 3),
        (["Boggart Brute"], ["2 Grizzly Bears"], 0),
        (["Colossal Dreadmaw"], ["Grizzly Bears", "Wall of Wood"], 1),
        (["Fencing Ace"], [], 2),
        (["Doran, the Siege Tower"], [], 5),
    ],
)
def test_the_damage_that_the_best_blocks_let_through(mine, theirs, damage):
    assert estimate(mine, theirs)[0].shortfall == 20 - damage


@pytest.mark.parametrize(("attacker", "damage"), [("Hill Giant", 0), ("Colossal Dreadmaw", 4)])
def test_blocks_that_are_made_already_count(attacker, damage):
    script = [{"attack": [attacker]}, {"block": [{"card": "Grizzly Bears", "attacker": attacker}]}]
    assert estimate([attacker], ["Grizzly Bears", "Wall of Wood"], script=script)[0].shortfall == 20 - damage


def test_no_damage_is_to_come_after_combat():
    assert estimate(["Hill Giant"], turn={"step": "main2"})[0].shortfall == 20


def test_each_source_that_is_ready_is_one_mana():
    idle = [{"card": "Island", "tapped": True}, {"card": "Llanowar Elves", "sick": True}]
    found = estimate(["Taiga", "Birds of Paradise", "Wastes", "Grizzly Bears", *idle], ["Swamp"])[0]
    assert found.mana() == ["", "bgruw", "gr"]


@pytest.mark.parametrize(
    ("step", "mine", "untimely"),
    [("main1", [], []), ("upkeep", [], ["Grizzly Bears"]), ("upkeep", ["Vedalken Orrery"], [])],
)
def test_spells_that_it_is_no_time_for(step, mine, untimely):
    found, view, ana = estimate(mine, hand=["Shock", "Grizzly Bears", "Ambush Viper"], turn={"step": step})
    assert [view.name(action.args[0]) for action in found.untimely(ana)] == untimely
