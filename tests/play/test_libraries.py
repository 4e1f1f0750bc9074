"""Libraries that are stowed away, against a search that has every card in every state."""

import copy
import random
from functools import cache

import pytest

from mtglogic import Game
from mtglogic.machine import rulebook
from tests.play.reduced import HUNT, boards, brief, exact, game, seeds, tasks, verdict

SEEDS = seeds(8)
BASICS = ["Island", "Island", "Swamp", "Forest", "Forest"]
# Some of these work from a library, a hand or a graveyard, or as they are drawn or milled.
OTHERS = [
    *("Darksteel Colossus", "Narcomoeba", "Thunderous Wrath", "Elvish Spirit Guide", "Basking Rootwalla"),
    *("Changeling Outcast", "Tarmogoyf", "Shock", "Grizzly Bears", "Sol Ring", "Bojuka Bog"),
]
SPELLS = [
    *("Brainstorm", "Divination", "Ponder", "Preordain", "Thought Scour", "Careful Study", "Rampant Growth"),
    *(
        "Cultivate",
        "Vampiric Tutor",
        "Sleight of Hand",
        "Thrill of Possibility",
        "Mental Note",
        "Growth Spiral",
        "Time Ebb",
    ),
    *("Commune with Nature", "Gitaxian Probe"),
]
PERMANENTS = ["Courser of Kruphix", "Future Sight", "Arcane Adaptation", "Runeclaw Bear", "Runeclaw Bear"]


@cache
def board(seed):
    rng = random.Random(seed)
    spell, fetches = SPELLS[seed % len(SPELLS)], rng.random() < 0.6
    library = rng.sample(BASICS, 2) + rng.sample(OTHERS, 3)
    rng.shuffle(library)
    permanent = "Runeclaw Bear" if fetches else rng.choice(PERMANENTS)
    ana = {
        "battlefield": ["Evolving Wilds", permanent],
        "hand": [spell, "Fog"],
        "library": library,
        "mana": {"U": 2, "G": 2, "B": 1, "R": 1},
    }
    nik = {"library": rng.sample(BASICS + OTHERS, 4), "hand": ["Duress"]}
    script = [{"activate": "Evolving Wilds"}] * fetches + [{"cast": spell}]
    return {"players": {"Ana": ana, "Nik": nik}, "script": script}


@cache
def told(seed, unreduced=False):
    return tasks(lambda: brief(board(seed), unreduced=unreduced))


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_exact_outcomes_are_the_same(seed):
    found = exact(board(seed))
    assert found and found == exact(board(seed), unreduced=True)


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
def test_brief_outcomes_are_the_same_with_drawn_cards_left_unnamed(seed):
    assert told(seed)[0] == told(seed, unreduced=True)[0]


@pytest.mark.long
@boards(8, holds=1, fails=1, about_a_library=1)
def test_expectations_get_the_same_verdicts(seed):
    rng, library = random.Random(seed), board(seed)["players"]["Ana"]["library"]
    zone = rng.choice(["hand", "graveyard", "library"])
    for condition in ({"card": rng.choice(library)}, {"is": ["creature"]}, {"count": rng.randint(1, 4)}):
        expectation = {rng.choice(["always", "never"]): condition | {"zone": zone, "player": "Ana"}}
        yield "holds" if verdict(board(seed) | {"expect": [expectation]}) == "pass" else "fails"
    yield from ["about_a_library"] * (zone == "library")


@pytest.mark.parametrize("seed", SEEDS)
def test_actions_are_the_same(seed):
    data = board(seed) | {"script": []}
    actions = game(data).legal_actions()
    assert actions == game(data, unreduced=True).legal_actions()
    assert any("cast" in step for step in actions.legal)


def test_a_full_library_that_nothing_looks_at_is_no_more_work_than_an_inert_one():
    data = {"players": {"Ana": {"battlefield": ["2 Mountain"], "hand": ["Shock", "Goblin Piker"]}, "Nik": {}}}
    full = copy.deepcopy(data)
    for player in full["players"].values():
        player["library"] = [*BASICS, *SPELLS, *PERMANENTS]
    assert tasks(game(full).legal_actions) == tasks(game(data).legal_actions)


@pytest.mark.long
@pytest.mark.skipif(bool(HUNT), reason="it is about the usual seeds")
def test_the_boards_put_the_reductions_to_the_test():
    assert sum(2 * told(seed)[1] < told(seed, unreduced=True)[1] for seed in SEEDS) >= 3


def test_no_keyword_stands_for_an_ability_that_works_in_a_library():
    """A card is stowed by the zones of its printed abilities."""
    meanings = [rule.text.partition(":-")[0] for rule in rulebook.rules() if rule.heads == ("means",)]
    kinds = ("activated", "triggered", "continuous", "replacement")
    assert len(meanings) > 50
    assert [
        it for it in meanings for kind in kinds for zone in ("library", "anywhere") if f", {kind} ( {zone}" in it
    ] == []


def test_an_omitted_library_has_no_size_in_a_saved_state_either():
    (outcome,) = Game.from_text("{players: {Ana: {}, Nik: {}}, until: {turn: 2, step: main1}}").outcomes()
    expect = [{"always": {"zone": "library", "player": "Nik", "count": 999}}]
    assert Game.from_dict({**outcome.state, "expect": expect}).check().status == "undecided"
