"""What must hold on any board. The boards are random, from fixed seeds."""

import copy
import dataclasses
import json
import random
from collections import Counter
from functools import cache

import pytest

from mtglogic import Game, cards
from mtglogic.machine.runner import Machine
from mtglogic.play.driver import Driver, Ending
from mtglogic.play.export import export, game_facts
from mtglogic.play.sameness import outcome_key
from mtglogic.play.table import Table
from mtglogic.scenario.writer import write_position
from mtglogic.terms import fn

SEEDS = range(12)
BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
boards = pytest.mark.parametrize("seed", SEEDS)


@cache
def pool():
    return [name for name in cards.names() if name not in BASICS]


def draw(rng, count, *types):
    """Supported, cheap cards of some types. Auras are left to hands, since they need something to enchant."""
    found = []
    while len(found) < count:
        card = cards.lookup(rng.choice(pool()))
        terms = card.faces[0].characteristics
        if card.unsupported or not card.tournament or "//" in card.name:
            continue
        is_aura = fn("subtype", fn("enchantment"), "Aura") in terms
        if not types or (any(fn("type", fn(kind)) in terms for kind in types) and not is_aura):
            found.append(card.name)
    return found


@cache
def _board(seed):
    rng = random.Random(seed)

    def player(lands):
        permanents = [*draw(rng, 1, "creature") * 2, *draw(rng, 2, "creature", "artifact", "enchantment", "land")]
        entries = [{"card": name, "tapped": rng.random() < 0.15, "sick": rng.random() < 0.15} for name in permanents]
        spells = [*draw(rng, 2, "instant", "sorcery"), *draw(rng, 1)]
        colours = [colour for name in spells for colour in cards.lookup(name).identity] or ["g"]
        return {
            "battlefield": entries + [{"card": BASICS["wubrg".index(rng.choice(colours))]} for _ in range(lands)],
            "hand": [{"card": name} for name in (*spells, rng.choice(BASICS))],
            "graveyard": [{"card": name} for name in draw(rng, 1, "creature")],
            "library": [{"card": rng.choice(BASICS[:2])} for _ in range(4)],
        }

    return {"players": {"Ana": player(4), "Nik": player(2)}, "turn": {"number": 3}}


def board(seed, **keys):
    return copy.deepcopy(_board(seed)) | keys


def game(data, **options):
    return Game.from_dict(data).options(timeout=120, **options)


@cache
def script(seed):
    """A spell or an ability if the board allows one, and then any attack."""
    steps = [step for step in game(board(seed)).legal_actions() if "cast" in step or "ability" in step]
    return [*random.Random(seed).sample(steps, min(1, len(steps))), {"attack": "any"}]


def ends(data, **options):
    table = Table(Game.from_dict(data).scenario, timeout=120, **options)
    driver = Driver(table, table.scenario.script, Ending.SCENARIO)
    states = [end.branch.state for end in driver.ends()]
    assert states and not driver.gaps, driver.failure()
    return table, states


def keys(data, **options):
    table, states = ends(data, **options)
    return {outcome_key(table.view(state)) for state in states}


@boards
def test_every_listed_action_replays(seed):
    for player in ("Ana", "Nik"):
        steps = game(board(seed)).legal_actions(player).legal
        assert steps
        for step in steps:
            result = game(board(seed, script=[json.loads(json.dumps(step))])).check()
            assert result, (step, result.message)


@boards
def test_an_action_that_is_not_listed_is_refused_with_a_reason(seed):
    data, position = board(seed), game(board(seed))
    listed = position.legal_actions("Ana").legal
    for zone, verbs in (("hand", ("cast", "play")), ("battlefield", ("activate", "attack")), ("graveyard", ("cast",))):
        for name in {entry["card"] for entry in data["players"]["Ana"][zone]}:
            for verb in verbs:
                if verb == "attack":
                    is_listed = any(step.get(verb) and step[verb][-1]["card"] == name for step in listed)
                    step = {verb: [name], "by": "Ana"}
                    assert is_listed or position.why_not(step), step
                else:
                    step = {verb: name, "by": "Ana"}
                    assert any(other.get(verb) == name for other in listed) != bool(position.why_not(step)), step


@boards
def test_each_card_is_in_exactly_one_zone(seed):
    data = board(seed, script=script(seed))
    table, states = ends(data)
    dealt = Counter(entry["card"] for player in data["players"].values() for zone in player.values() for entry in zone)
    for state in states:
        view, found = table.view(state), Counter()
        for thing, _ in (*state.rows("zone"), *state.rows("phased_out")):
            found.update({name: view.size(thing) for (name,) in view.rows("card", thing)})
        assert found == dealt


@boards
def test_renaming_players_and_objects_changes_nothing(seed):
    data = board(seed, script=script(seed))
    renamed = json.loads(json.dumps(data).replace('"Ana"', '"Zoë \\"Z\\""').replace('"Nik"', '"Ana"'))
    entries = [entry for player in renamed["players"].values() for zone in player.values() for entry in zone]
    for entry, number in zip(entries, random.Random(seed).sample(range(1, 500), len(entries)), strict=True):
        entry["id"] = f"#{number}"
    for player in renamed["players"].values():
        player["hand"].reverse()
    assert keys(renamed) == keys(data)


@boards
def test_reduced_and_unreduced_search_find_the_same_outcomes(seed):
    data = board(seed, script=script(seed))
    assert keys(data, unreduced=True) == keys(data)


@boards
def test_an_outcome_loads_again_as_the_same_state(seed):
    table, states = ends(board(seed, script=script(seed)))
    for state in states[:6]:
        written = json.loads(json.dumps(write_position(export(table, state))))
        (loaded,) = Table(Game.from_dict(written).scenario).openings
        assert game_facts(loaded) == game_facts(state)


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_sliced_and_whole_programs_agree(seed):
    data, whole = board(seed, script=script(seed)[:1]), Machine(whole=True)
    assert keys(data, machine=whole) == keys(data)
    assert dataclasses.replace(game(data), machine=whole).could_produce() == game(data).could_produce()
