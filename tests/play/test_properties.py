"""What must hold on any board. The boards are random, from fixed seeds. A hunt deals them from the whole pool."""

import copy
import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

from mtglogic import Game, UndecidedError, cards
from mtglogic.machine.runner import Machine
from mtglogic.play.position.export import export, game_facts
from mtglogic.play.position.table import Table
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states.sameness import outcome_key
from mtglogic.scenario.model import write
from mtglogic.terms import fn
from tests.play.reduced import HUNT, boards, tasks

TIMEOUT = 15 if HUNT else None
BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest"]
CARDS = (Path(__file__).parent / "cards.txt").read_text(encoding="utf-8").splitlines()


@cache
def pool():
    return [name for name in cards.names() if name not in BASICS] if HUNT else CARDS


def draw(rng, count, *types):
    """Supported cards of some types. Auras are left to hands, since they need something to enchant."""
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
    return Game.from_dict(data).options(timeout=TIMEOUT, **options)


@cache
def script(seed):
    """A spell or an ability if the board allows one, and then any attack."""
    steps = [step for step in game(board(seed)).legal_actions() if "cast" in step or "ability" in step]
    return [*random.Random(seed).sample(steps, min(1, len(steps))), {"attack": "any"}]


def ends(data, **options):
    table = Table(Game.from_dict(data).scenario, timeout=TIMEOUT, **options)
    driver = Driver(table, table.scenario.script, Ending.SCENARIO)
    states = [table.whole(end.branch.state) for end in driver.ends()]
    if driver.gaps or not states:
        raise driver.failure()
    return table, states


def keys(data, **options):
    table, states = ends(data, **options)
    return {outcome_key(table.view(state)) for state in states}


@cache
def played(seed):
    """The table of a board with its script, its ends, and the tasks that it took to find them."""
    data = board(seed, script=script(seed))
    (table, states), work = tasks(lambda: ends(data))
    return table, states, work


@cache
def played_keys(seed):
    table, states, _ = played(seed)
    return {outcome_key(table.view(state)) for state in states}


def verb(step):
    return next(iter(step))


@boards(8, cast=6, activate=6, play=6, attack=6)
def test_every_listed_action_replays(seed):
    for player in ("Ana", "Nik"):
        steps = game(board(seed)).legal_actions(player).legal
        assert steps
        for step in steps:
            result = game(board(seed, script=[json.loads(json.dumps(step))])).check()
            if result.status in ("unsupported", "undecided"):
                raise UndecidedError(result.message)
            assert result, (step, result.message)
            yield verb(step)


@boards(8, several_ways=4, with_targets=3)
def test_complete_actions_replay_and_together_reach_what_the_open_action_does(seed):
    def source(step):
        return [step.get(key) for key in ("cast", "activate", "ability")]

    data = board(seed)
    for step in script(seed)[:-1]:
        complete = [it for it in game(data).legal_actions(expand=True) if source(it) == source(step)]
        assert complete
        if len(complete) <= 12:
            assert set().union(*(keys(data | {"script": [it]}) for it in complete)) == keys(data | {"script": [step]})
            yield from ["several_ways"] * (len(complete) > 1)
            yield from ("with_targets" for it in complete if "targets" in it)


@boards(24, like_attackers=1, unlike_attackers=1)
def test_counted_attacks_are_those_of_the_unreduced_search(seed):
    data, attacks = board(seed, turn={"number": 3, "before": "attackers"}), {"attack": "any"}
    ways = list(game(data).ways(attacks))
    total = len(list(game(data, unreduced=True).ways(attacks)))
    assert game(data).count(attacks).total == sum(way.times for way in ways) == total
    yield from ["like_attackers"] * (len(ways) < total)
    yield from ["unlike_attackers"] * (len(ways) > 3)


@boards(12, cast_listed=9, cast_refused=9, activate_listed=9, activate_refused=8, attack_listed=8, attack_refused=9)
def test_an_action_is_either_listed_or_refused_with_a_reason(seed):
    data, position = board(seed), game(board(seed))
    listed = position.legal_actions("Ana").legal
    for zone, verbs in (("hand", ("cast", "play")), ("battlefield", ("activate", "attack")), ("graveyard", ("cast",))):
        for name in {entry["card"] for entry in data["players"]["Ana"][zone]}:
            for action in verbs:
                if action == "attack":
                    is_listed = any(step.get(action) and step[action][-1]["card"] == name for step in listed)
                    step = {action: [name], "by": "Ana"}
                    assert is_listed or position.why_not(step), step
                else:
                    is_listed = any(other.get(action) == name for other in listed)
                    step = {action: name, "by": "Ana"}
                    assert is_listed != bool(position.why_not(step)), step
                yield f"{action}_{'listed' if is_listed else 'refused'}"


@boards(12, trials_saved=1, spell_allowed=9, spell_refused=2)
def test_actions_judged_by_the_short_cut_are_those_that_a_trial_allows(seed):
    (quick, less), (tried, more) = (tasks(game(board(seed), unreduced=it).legal_actions) for it in (False, True))
    assert quick.legal == tried.legal
    yield from ["trials_saved"] * (less < more)
    yield from ("spell_allowed" for step in tried.legal if "cast" in step)
    yield from ("spell_refused" for step, _ in tried.refused if "cast" in step)


@boards(12, cards_moved=9)
def test_each_card_is_in_exactly_one_zone(seed):
    (table, states, _), players = played(seed), board(seed)["players"].values()
    dealt = Counter(entry["card"] for player in players for zone in player.values() for entry in zone)
    for state in states:
        view, found = table.view(state), Counter()
        for thing, _ in (*state.rows("zone"), *state.rows("phased_out")):
            found.update({name: view.size(thing) for (name,) in view.rows("card", thing)})
        assert found == dealt
        yield from ["cards_moved"] * (Counter(view.zones.values()) != Counter(table.opening.zones.values()))


@boards(8, several_outcomes=6)
def test_renaming_players_and_objects_changes_nothing(seed):
    data = board(seed, script=script(seed))
    renamed = json.loads(json.dumps(data).replace('"Ana"', '"Zoë \\"Z\\""').replace('"Nik"', '"Ana"'))
    entries = [entry for player in renamed["players"].values() for zone in player.values() for entry in zone]
    for entry, number in zip(entries, random.Random(seed).sample(range(1, 500), len(entries)), strict=True):
        entry["id"] = f"#{number}"
    for player in renamed["players"].values():
        player["hand"].reverse()
    assert keys(renamed) == played_keys(seed)
    yield from ["several_outcomes"] * (len(played_keys(seed)) > 1)


@boards(12, several_outcomes=9, work_saved=6)
def test_reduced_and_unreduced_search_find_the_same_outcomes(seed):
    data = board(seed, script=script(seed))
    found, work = tasks(lambda: keys(data, unreduced=True))
    assert found == played_keys(seed)
    yield from ["several_outcomes"] * (len(found) > 1)
    yield from ["work_saved"] * (played(seed)[2] < work)


@boards(12, after_an_attack=9, lasting_effect=1)
def test_an_outcome_loads_again_as_the_same_state(seed):
    table, states, _ = played(seed)
    for state in random.Random(seed).sample(states, min(6, len(states))):
        written = json.loads(json.dumps(write(export(table, state))))
        (loaded,) = Table(Game.from_dict(written).scenario, stowing=False).openings
        assert game_facts(loaded) == game_facts(state)
        yield from ["after_an_attack"] * bool(state.rows("attacked"))
        yield from ["lasting_effect"] * bool(state.rows("alters"))


def test_sliced_and_whole_programs_agree(monkeypatch):
    """The whole program is slow to load, so it answers the first task of some kinds, or when hunting of every kind."""
    sliced, whole, compared = Machine(), Machine(whole=True).evaluator, set()
    answers, kinds = sliced.evaluator.answers, ("layer", "cast", "announce", "pay_mana", "perform", "state_checks")

    def both(task, inputs, footprint=None):
        found, kind = answers(task, inputs, footprint), re.match(r"do\((\w+)", task)[1]
        if kind not in compared and (HUNT or kind in kinds):
            compared.add(kind)
            inputs["could"] = frozenset()
            assert whole.answers(task, inputs) == found, task
        return found

    monkeypatch.setattr(sliced.evaluator, "answers", both)
    position = Game.from_board(["Mountain", "Gray Ogre", "Glorious Anthem"], ["Blood Artist"], hand=["Shock"])
    assert keys(position.to_dict() | {"script": [{"cast": "Shock"}]}, machine=sliced)
    assert compared.issuperset(kinds)
