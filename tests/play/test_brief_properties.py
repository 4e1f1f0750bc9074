"""Brief outcomes, and outcomes about something, against the exact outcomes of an unreduced search.

The boards are random, from fixed seeds. The oracle knows its few cards by name, and reads only the public results.
"""

import contextlib
import io
import json
import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from mtglogic import Game
from mtglogic.frontends import cli
from tests.play.reduced import HUNT, seeds

pytestmark = pytest.mark.long

SEEDS = seeds(12)

LIFE_TO_TAP = {"Mana Confluence": 1}
PAINFUL = ["Underground River", "Talisman of Dominance", "Ancient Tomb"]
GIVEN_UP = ["Treasure", "Lotus Petal"]
OTHER_SOURCES = ["Sol Ring", "Dimir Signet", "City of Brass", "Vivid Creek"]
FETCHED = ["Swamp", "Island"]
SOURCES = [*LIFE_TO_TAP, *PAINFUL, *GIVEN_UP, *OTHER_SOURCES, *FETCHED, "Underground Sea"]
SPARE = ["Shock", "Duress", "Giant Growth"]
CREATURES = ["Grizzly Bears", "Hill Giant", "Savannah Lions"]
# Each kind of board has a spell, what else its caster controls, the sources to draw one from, and whether she fetches.
KINDS = [
    (["Doom Blade", "Go for the Throat"], ["Zulaport Cutthroat"], PAINFUL, False),
    (["Night's Whisper", "Think Twice"], [], [*LIFE_TO_TAP], True),
    (["Innocent Blood"], [], ["Dimir Signet"], False),
    (["Unsummon", "Disfigure"], ["Mayhem Devil"], GIVEN_UP, False),
    (["Brainstorm", "Opt"], [], ["City of Brass"], False),
    (["Opt", "Consider"], [], GIVEN_UP, True),
]


@cache
def board(seed):
    rng = random.Random(seed)
    spells, others, sources, fetches = KINDS[seed % len(KINDS)]
    spell = rng.choice(spells)

    def entry(name):
        return {"token": name} if name == "Treasure" else name

    lands = ["Underground Sea", rng.choice(sources), rng.choice(SOURCES[:-3])]
    ana = {
        "life": rng.choice([20, 20, 3]),
        "battlefield": [*map(entry, lands), *others, *(["Polluted Delta"] if fetches else [rng.choice(FETCHED)])],
        "hand": [spell, "Fog"],
        "library": rng.sample([rng.choice(FETCHED), *rng.sample(SPARE, 3)], 4),
    }
    nik = {"battlefield": rng.choices(CREATURES, k=2)}
    bo = {"battlefield": rng.sample(CREATURES, 2)}
    players = {"Ana": ana, "Nik": nik} | ({"Bo": bo} if spell == "Innocent Blood" else {})
    return {"players": players, "script": [{"activate": "Polluted Delta"}] * fetches + [{"cast": spell}]}


@cache
def exact(seed):
    found = Game.from_dict(board(seed)).options(unreduced=True).outcomes()
    assert found.complete and len(found) > 0
    return found


@cache
def asked(seed, **options):
    found = Game.from_dict(board(seed)).outcomes(**options)
    assert found.complete
    return found


def name_of(entry):
    return entry.get("card") or entry.get("token") or "?"


def unseen(outcome):
    """The cards drawn after a shuffle. No library holds two of a name."""
    events = [event.term for event in outcome.events]
    shuffled = next((place for place, event in enumerate(events) if event.name == "shuffle"), len(events))
    drawn = {event.args[0] for event in events[shuffled:] if event.name == "move" and str(event.args[2]) == "drawn"}
    return drawn | set(SPARE + FETCHED) if "an unknown card" in drawn else drawn


def pain(outcome):
    hurts = (event.term.args for event in outcome.events if event.term.name == "damage")
    tapped = (name_of(entry) for entry in outcome.state["players"]["Ana"].get("battlefield", ()) if "tapped" in entry)
    return sum(args[2] for args in hurts if args[0] in PAINFUL) + sum(LIFE_TO_TAP.get(name, 0) for name in tapped)


def view(outcome, brief):
    """An outcome as a set of rows, each of which begins with the name of a player or a card."""
    rows, facts = Counter(), " ".join(outcome.state["facts"])
    altered = re.findall(r"alters\(o\(\d+\),o\((\d+)\)", facts)
    # A spell is still on the stack if paying for it ended the game.
    targeted = re.findall(r"target\(1\),o\((\d+)\)", facts) if "stacked(" in facts else []
    for place, (player, keys) in enumerate(outcome.state["players"].items(), 1):
        results = [fact for fact in outcome.state["facts"] if fact.startswith(f"result(p({place})")]
        life = keys["life"] + (pain(outcome) if brief and player == "Ana" else 0)
        rows[player, life, None if brief else keys.get("mana"), *results] += 1
        for zone in ("battlefield", "hand", "graveyard", "exile"):
            for entry in keys.get(zone, ()):
                name = "?" if brief and zone == "hand" and name_of(entry) in unseen(outcome) else name_of(entry)
                rows.update([("the stack", name, player)] * targeted.count(str(entry.get("object"))))
                paying = ("tapped", "counters") if brief and name in SOURCES else ()
                ignored = ("object", "card", "unknown", *paying)
                if not (brief and name in GIVEN_UP):
                    status = {key: entry[key] for key in entry if key not in ignored}
                    rows[name, player, zone, str(status), str(entry.get("object")) in altered] += 1
    return frozenset(rows.items())


def about(outcome, names, brief):
    return frozenset(row for row in view(outcome, brief) if row[0][0] in names)


def subjects(seed):
    rng, players = random.Random(seed), board(seed)["players"]
    source = next(name for name in players["Ana"]["battlefield"] if isinstance(name, str))
    return rng.choice([*players]), rng.choice([*players["Nik"]["battlefield"], source])


@pytest.mark.parametrize("seed", SEEDS)
def test_brief_outcomes_are_the_exact_ones_grouped(seed):
    groups = Counter({view(outcome, brief=True) for outcome in exact(seed)})
    assert Counter(view(outcome, brief=True) for outcome in asked(seed, brief=True)) == groups
    assert HUNT or len(groups) < len(exact(seed))


@pytest.mark.parametrize("seed", SEEDS)
def test_outcomes_about_something_are_the_exact_ones_grouped(seed):
    names, brief = subjects(seed), seed // len(KINDS) % 2 == 0
    groups = Counter({about(outcome, names, brief) for outcome in exact(seed)})
    assert Counter(about(outcome, names, brief) for outcome in asked(seed, brief=brief, about=names)) == groups
    assert HUNT or len(groups) < len(exact(seed))


def claims(line):
    """What a line of changes says, one card or player and one change at a time."""
    subject, _, words = line.partition(": ")
    owner, mine, cards = subject.partition("'s ")
    names = [owner + mine + card for card in re.split(", | and ", cards)] if mine else [subject]
    return [(name, part) for name in names for part in words.split(", ")]


def read(text):
    """The changes that a text says are in every outcome, and its lists of results."""
    always, lists = [], []
    for line in text.splitlines():
        if numbered := re.fullmatch(r" +(\d+)\. (.*)", line):
            lists += [[]] if numbered[1] == "1" else []
            lists[-1].append([])
            line = numbered[2]
        change = re.fullmatch(r" *(?:- )?(\w+(?:'s [^:]+)?: .*)", line)
        if change and (lists or line.startswith("  - ")):
            (lists[-1][-1] if lists else always).extend(claims(change[1]))
    return always, lists


@cache
def printed(seed, folder):
    path = folder / f"{seed}.json"
    path.write_text(json.dumps(board(seed)))
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert cli.run(["outcomes", str(path), "--all"]) == 0
    return read(out.getvalue())


@pytest.mark.parametrize("seed", SEEDS if HUNT else SEEDS[: len(KINDS)])
def test_the_text_multiplies_out_to_the_list(seed, tmp_path_factory):
    always, lists = printed(seed, tmp_path_factory.getbasetemp())
    multiplied = [sorted(sum(results, always)) for results in product(*lists)]
    listed = [
        sorted(claim for line in outcome.changes for claim in claims(line)) for outcome in asked(seed, brief=True)
    ]
    assert sorted(multiplied) == sorted(listed) and all(listed)


@pytest.mark.skipif(bool(HUNT), reason="it is about the usual seeds")
def test_the_boards_put_each_claim_to_the_test(tmp_path_factory):
    outcomes = [outcome for seed in SEEDS for outcome in exact(seed)]
    events = [event.term for outcome in outcomes for event in outcome.events]
    sacrificed = {event.args[0] for event in events if event.name == "move" and str(event.args[2]) == "sacrificed"}
    assert {"Treasure Token", "Lotus Petal"} <= sacrificed
    assert {"Mayhem Devil", "Zulaport Cutthroat", "City of Brass"} <= {
        it.args[0] for it in events if it.name == "triggered"
    }
    assert "Dimir Signet" in {event.args[0] for event in events if event.name == "tap"}
    assert any(map(pain, outcomes)) and any(map(unseen, outcomes))
    assert any("mana" in outcome.state["players"]["Ana"] for outcome in outcomes)
    assert any(len(printed(seed, tmp_path_factory.getbasetemp())[1]) > 1 for seed in SEEDS[: len(KINDS)])
    for brief, some in ((True, SEEDS[: len(KINDS)]), (False, SEEDS[len(KINDS) :])):
        assert any(len(asked(seed, brief=brief, about=subjects(seed))) > 1 for seed in some)
