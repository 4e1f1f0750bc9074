"""An unsupported card stops an answer only if it could matter. The cards here are invented, and nobody can yodel."""

import json
import random
from pathlib import Path

import pytest

from mtglogic import Game, UnsupportedError
from mtglogic.api import check
from mtglogic.cards import support
from mtglogic.frontends.cli import run
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.scenario.model import Cast
from mtglogic.scenario.reader import read_file

STATIC = "Creatures can't yodel."
BEAR = {"type_line": "Creature — Bear", "mana_cost": "{G}", "power": "2", "toughness": "2"}


def scenario(text, trick="Draw a card.", odd=BEAR, script=(), expect=(), **zones):
    """Ana has a card called Odd with this text, a free instant called Trick, and a Forest."""
    cards = [
        odd | {"name": "Odd", "oracle_text": text},
        {"name": "Trick", "type_line": "Instant", "mana_cost": "{0}", "oracle_text": trick},
    ]
    zones |= {"hand": ["Trick", *zones.get("hand", ())], "battlefield": ["Forest", *zones.get("battlefield", ())]}
    return {"cards": cards, "players": {"Ana": zones, "Nik": {}}, "script": list(script), "expect": list(expect)}


def game(*arguments, **keys):
    return Game.from_dict(scenario(*arguments, **keys))


def verbs(steps):
    return [next(iter(step.items())) for step in steps]


FIND = "Search your library for a creature card, put it into your hand, then shuffle."
FETCH = "Search your library for a creature card, put it onto the battlefield, then shuffle."
RAISE = "Return target creature card with {} from your graveyard to your hand."
SIZED = "Odd's power is equal to the number of yodels."
CLONE = "Target land becomes a copy of target creature card in your graveyard until end of turn."


@pytest.mark.parametrize(
    ("text", "zone", "trick", "matters"),
    [
        (STATIC, "library", "You gain 1 life.", False),
        (STATIC, "library", "Draw a card.", False),
        (STATIC, "library", "Mill a card.", False),
        (STATIC, "library", FIND, False),
        (STATIC, "library", FETCH, True),
        (STATIC, "battlefield", "You gain 1 life.", True),
        (STATIC, "graveyard", CLONE, True),
        ("{T}: Yodel.", "battlefield", "Destroy target creature.", False),
        ("When Odd enters, yodel.", "battlefield", "Destroy target creature.", False),
        ("When Odd enters, yodel.", "battlefield", "Create a token that's a copy of target creature.", True),
        ("As long as Odd is in your library, you can't yodel.", "library", "You gain 1 life.", True),
        ("As long as Odd is in your graveyard, you can't yodel.", "library", "Draw a card.", False),
        ("As long as Odd is in your graveyard, you can't yodel.", "library", "Mill a card.", True),
        ("Madness—Yodel.", "hand", "You gain 1 life.", False),
        ("Madness—Yodel.", "hand", "Discard a card.", True),
        ("When you draw Odd, yodel.", "library", "Draw a card.", True),
        (SIZED, "library", FIND, False),
        (SIZED, "graveyard", RAISE.format("power 2 or less"), True),
        (SIZED, "graveyard", RAISE.format("mana value 2 or less"), False),
        (SIZED, "graveyard", "Creatures you control with power 2 or less get +1/+1 until end of turn.", False),
        (SIZED, "graveyard", "Exile target creature card from a graveyard. You gain life equal to its power.", True),
        ("Flying, ward—Yodel.", "graveyard", RAISE.format("flying"), True),
        ("Flying\n" + STATIC, "graveyard", RAISE.format("flying"), False),
        ("Hidden agenda", "battlefield", "You gain 1 life.", True),
    ],
)
def test_a_card_stops_play_only_where_its_text_might_work(text, zone, trick, matters):
    expect = [{"always": {"card": "Trick", "zone": "graveyard"}}]
    result = game(text, trick, script=[{"cast": "Trick"}], expect=expect, **{zone: ["Odd"]}).check()
    assert (result.status, result.blockers) == (("unsupported", ("Odd",)) if matters else ("pass", ()))


@pytest.mark.parametrize(("text", "status"), [(STATIC, "pass"), ("When you draw Odd, yodel.", "unsupported")])
def test_a_card_that_might_be_drawn_after_a_shuffle(text, status):
    expect, library = [{"always": {"player": "Ana", "life": 20}}], ["Swamp", "Odd", "Island", "Plains"]
    asked = game(
        text, "Shuffle your library, then draw a card.", script=[{"cast": "Trick"}], expect=expect, library=library
    )
    assert asked.check().status == status


def test_only_the_branch_that_finds_it_is_lost():
    found = game(STATIC, FETCH, script=[{"cast": "Trick"}], library=["Odd", "Grizzly Bears"]).outcomes()
    assert len(found) == 2
    assert "Odd (owned by Ana, in the library, as it enters the battlefield)" in found.gap


def test_a_refusal_names_every_card_that_matters_and_offers_a_way_on():
    data = scenario("Flying\n" + STATIC, battlefield=["Odd"], graveyard=["Odd"])
    data["players"]["Nik"] = {"battlefield": ["Odd"]}
    with pytest.raises(UnsupportedError) as refusal:
        Game.from_dict(data).legal_actions()
    message = str(refusal.value)
    assert all(f"Odd (owned by {name}, on the battlefield)" in message for name in ("Ana", "Nik"))
    assert "line 2 of its text, a static ability, is not understood" in message
    assert "graveyard" not in message
    assert message.endswith("--assume-blank")


@pytest.mark.parametrize(
    "condition", [{"has": ["flying"]}, {"lacks": ["flying"]}, {"pt": "0/2"}], ids=["has", "lacks", "pt"]
)
def test_an_expectation_cannot_look_at_what_is_unread(condition):
    expect = [{"always": {"card": "Odd", "zone": "hand"} | condition}]
    assert game(f"Flying, ward—Yodel.\n{SIZED}", expect=expect, hand=["Odd"]).check().blockers == ("Odd",)


@pytest.mark.parametrize(
    ("text", "zone", "doubtful"),
    [
        (STATIC, "hand", ["cast"]),
        (STATIC, "graveyard", []),
        ("{T}: Yodel.", "battlefield", ["activate"]),
        ("Cycling—Yodel.", "hand", ["cast", "activate"]),
        ("Foretell—Yodel.", "hand", ["cast", "special"]),
        ("You may cast Odd from your graveyard by yodelling.", "graveyard", ["cast"]),
    ],
)
def test_the_sure_actions_are_listed_and_the_others_marked(text, zone, doubtful):
    asked = game(text, **{zone: ["Odd"]})
    found = asked.legal_actions()
    assert ("cast", "Trick") in verbs(found.legal)
    assert verbs(doubt.step for doubt in found.doubtful) == [(verb, "Odd") for verb in doubtful]
    assert found.complete == (not doubtful)
    for doubt in found.doubtful:
        assert (doubt.status, doubt.blockers) == ("unsupported", ("Odd",))
        with pytest.raises(UnsupportedError):
            asked.why_not(doubt.step)


def test_iterating_an_incomplete_list_warns():
    with pytest.warns(RuntimeWarning, match="Odd"):
        list(game(STATIC, hand=["Odd"]).legal_actions())


@pytest.mark.parametrize(("text", "is_refused"), [(STATIC, True), ("This spell costs {9} less if you yodel.", False)])
def test_a_spell_is_too_dear_only_if_its_text_cannot_change_the_cost(text, is_refused):
    found = game(text, odd=BEAR | {"mana_cost": "{9}"}, hand=["Odd"]).legal_actions()
    assert (("cast", "Odd") in verbs(it.step for it in found.refused), found.complete) == (is_refused, is_refused)


def test_free_play_cannot_rule_out_what_an_unread_line_might_allow():
    assert game(STATIC, graveyard=["Odd"], library=["Forest"]).solve(until="main1").reachable is False
    assert game("Flashback—Yodel.", graveyard=["Odd"], library=["Forest"]).solve(until="main1").reachable is None


def test_a_name_that_only_an_unread_line_gives_is_no_error():
    expect, naming = [{"never": {"card": "Bobble"}}], "{T}: Create Bobble, a legendary Hat token that yodels."
    assert game(naming, expect=expect, battlefield=["Odd"]).check().blockers == ("Odd",)
    assert game("{T}: Yodel.", expect=expect, battlefield=["Odd"]).check().status == "error"


def test_unread_text_cannot_be_spliced():
    odd, text = {"type_line": "Instant", "mana_cost": "{9}"}, "Yodel at a hat.\nSplice onto instant or sorcery {0}"
    found = game(text, odd=odd, hand=["Odd"], script=[{"cast": "Trick"}]).outcomes()
    assert (len(found), found.complete) == (1, False)


def test_the_other_face_can_be_played():
    faces = [
        {"name": "Odd", "type_line": "Sorcery", "mana_cost": "{G}", "oracle_text": "Yodel at a hat."},
        {"name": "Even", "type_line": "Land", "oracle_text": "{T}: Add {G}."},
    ]
    card = {"name": "Odd // Even", "layout": "modal_dfc", "card_faces": faces}
    found = Game.from_dict({"cards": [card], "players": {"Ana": {"hand": ["Odd"]}}}).legal_actions()
    assert ("play", "Even") in verbs(found.legal)
    assert verbs(doubt.step for doubt in found.doubtful) == [("cast", "Odd")]


@pytest.mark.parametrize(
    ("odd", "text"),
    [
        (BEAR, f"{STATIC}\nWhen Odd enters, you gain 3 life."),
        (BEAR, "Hidden agenda\nWhen Odd enters, you gain 3 life."),
        ({"type_line": "Sorcery", "mana_cost": "{G}"}, "Yodel at target hat.\nYou gain 3 life."),
    ],
)
def test_assumed_blank_the_other_lines_still_work(odd, text):
    expect = [{"always": {"player": "Ana", "life": 23}}]
    asked = game(text, odd=odd, script=[{"cast": "Odd"}], expect=expect, hand=["Odd"])
    assert (asked.check().status, asked.assumed) == ("unsupported", ())
    result = asked.options(assume_blank=True).check()
    assert (result.status, result.assumed) == ("pass", ("Odd",))


def test_a_missing_characteristic_cannot_be_assumed_blank():
    result = game("", odd=BEAR | {"power": "?"}, battlefield=["Odd"]).options(assume_blank=True).check()
    assert (result.status, result.assumed) == ("unsupported", ())
    assert "--assume-blank" not in result.message


@pytest.mark.parametrize(
    "command",
    [
        *("actions", "outcomes", "mana", "why", "facts", "check", "corpus", "count --attacks --list"),
        *("actions --markdown", "why-not --step {cast:\tTrick}", "solve --until main1", "count --pay {G}"),
    ],
)
def test_every_form_of_output_says_first_what_was_assumed(command, tmp_path, capsys):
    file = tmp_path / "odd.json"
    file.write_text(json.dumps(scenario(STATIC, battlefield=["Odd"], library=["Forest"], expect=[{"outcomes": 1}])))
    arguments = [*command.split(" "), str(file), "--assume-blank"]
    assert run(arguments) == 0
    first = capsys.readouterr().out.splitlines()[0]
    assert "Assumed" in first
    assert first.endswith("Odd")
    if "--markdown" not in arguments:
        run([*arguments, "--json"])
        assert capsys.readouterr().out.startswith('{"assumed": ["Odd"]')


def test_a_list_with_doubts_has_the_exit_status_of_no_answer(tmp_path, capsys):
    (tmp_path / "odd.json").write_text(json.dumps(scenario(STATIC, hand=["Odd"])))
    assert run(["actions", str(tmp_path / "odd.json")]) == 3
    assert "In doubt\n  Ana: cast Odd\n" in capsys.readouterr().out


def test_no_verdict_turns_when_an_ability_loses_its_rules(monkeypatch):
    """The scenarios all pass. Without the rules for one ability, each passes or is unsupported."""
    rng, lacking, seen = random.Random(1), support.lacking, set()
    files = rng.sample(sorted((Path(__file__).parents[1] / "scenarios").rglob("*.yaml")), 40)
    cases = [it for file in files for it in read_file(file) if not any(tag.startswith("check") for tag in it.tags)]
    for case in rng.sample(cases, 130):
        players, catalogue = case.position.players, Catalogue(case.position)
        away = [it for player in players for zone, it in player.entries() if it.card and zone != "battlefield"]
        cast = {step.card.name for step in case.script if isinstance(step, Cast)}
        faces = [face for it in away if it.card not in cast for face in catalogue.find(it.card, it.where).faces]
        if abilities := [term for face in faces for term in face.characteristics if term.name == "ability"]:
            lost = rng.choice(abilities)
            monkeypatch.setattr(
                support, "lacking", lambda it, lost=lost: lacking(it) | {"rules"} if it == lost else lacking(it)
            )
            support.check.cache_clear()
            try:
                result = check(case)
            finally:
                support.check.cache_clear()
            assert result.status in ("pass", "unsupported"), (case.id, str(lost), result.message)
            seen.add(result.status)
    assert seen == {"pass", "unsupported"}
