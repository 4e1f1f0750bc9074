"""Input as people type it means the same as clean input."""

import codecs
import json

import jsonschema
import pytest
import yaml

from mtglogic.errors import MalformedError
from mtglogic.scenario.model import Moment
from mtglogic.scenario.reader import only, read_file, read_text
from mtglogic.scenario.schema import scenario_schema

CLEAN = """\
title: "Séance: a test"
players:
  Ana:
    battlefield:
      - card: Lim-Dûl's Cohort
        tapped: true
      - 2 Forest
"""


def read(text):
    return only(read_text(text))


def ana(text):
    return read(f"players:\n  Ana:\n    {text}\n").position.players[0]


def scripted(text):
    return read(f"players: {{Ana: , Nik: }}\n{text}\n")


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace("    ", "\t").encode(),
        CLEAN.replace(": t", ":\tt").encode(),
        CLEAN.replace("  ", "\u00a0\u00a0").encode(),
        CLEAN.replace('"', "").encode(),
        CLEAN.replace("players", "Players").replace("true", "YES").replace("card", "CARD").encode(),
        f"%YAML 1.2\n---\n{CLEAN}...\n".encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        f"// saved by an editor\n{json.dumps(yaml.safe_load(CLEAN))}".encode(),
    ],
    ids=range(16),
)
def test_files_as_they_are_saved(tmp_path, data):
    (tmp_path / "s.yaml").write_bytes(data)
    assert only(read_file(tmp_path / "s.yaml")) == read(CLEAN)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("[4x Forest, 2 x Island, Swamp x3]", [(4, "Forest"), (2, "Island"), (3, "Swamp")]),
        ("[1 Forest (M21) 274, 2 Shock (m19) 156 *F*]", [(1, "Forest"), (2, "Shock")]),
        ("[FOREST, gaea’s  cradle, lim-dul's cohort]", [(1, "Forest"), (1, "Gaea's Cradle"), (1, "Lim-Dûl's Cohort")]),
        ("[Fire/Ice, ice]", [(1, "Fire // Ice"), (1, "Ice")]),
        ("[2 Thalia, Guardian of Thraben, Shock]", [(2, "Thalia, Guardian of Thraben"), (1, "Shock")]),
        ("[{card: Thalia, Guardian of Thraben, count: 2}]", [(2, "Thalia, Guardian of Thraben")]),
        ("[Borrowing 100,000 Arrows]", [(1, "Borrowing 100,000 Arrows")]),
        ("[Circle of Protection: Red]", [(1, "Circle of Protection: Red")]),
        ("[{card: Circle of Protection: Red, count: 2}]", [(2, "Circle of Protection: Red")]),
        ("\n      - 2 Circle of Protection: Red", [(2, "Circle of Protection: Red")]),
        ("\n      - card: Circle of Protection: Red  # why", [(1, "Circle of Protection: Red")]),
        ("[“Shock”]", [(1, "Shock")]),
        ("Shock", [(1, "Shock")]),
        ("Shock, Thalia, Guardian of Thraben", [(1, "Shock"), (1, "Thalia, Guardian of Thraben")]),
        ("|\n      2 Shock\n      1 Forest", [(2, "Shock"), (1, "Forest")]),
        ("", []),
    ],
)
def test_cards(written, expected):
    assert [(entry.count, entry.card) for entry in ana(f"hand: {written}").hand] == expected


@pytest.mark.parametrize(
    "written", ["{R}{G}", "{g} {r}", "RG", "[R, green]", "[{R}, {G}]", "{R: 1, G: 1}", "{R}{G} # x"]
)
def test_mana(written):
    assert ana(f"mana: {written}").mana == ("R", "G")


@pytest.mark.parametrize(
    ("written", "cost"), [("{G}", "{G}"), ("{2}{G}{G}", "{2}{G}{G}"), ("2gg", "{2}{G}{G}"), ("{10}{w/u}", "{10}{W/U}")]
)
def test_costs(written, cost):
    assert scripted(f"expect:\n- legal: {{pay: {written}, by: Ana}}").expect[0].step.cost == cost


@pytest.mark.parametrize(
    ("written", "step"),
    [
        ("Precombat Main Phase", "main1"),
        ("main 2", "main2"),
        ("Beginning of combat", "begin_combat"),
        ("declare-attackers", "attackers"),
        ("END OF COMBAT", "end_combat"),
        ("end step", "end"),
        ("clean-up", "cleanup"),
    ],
)
def test_steps(written, step):
    assert scripted(f"until: {written}").until == Moment(step)


@pytest.mark.parametrize(
    ("written", "ability"),
    [
        *[("2", 2), ("'2'", 2), ("+2", "+2"), ('"+2"', "+2"), ("-3", "-3"), ("\u22123", "-3"), ("\u2013 3", "-3")],
        *[("-0", "+0"), ("\u2212x", "-X"), ("Level_Up", "level up")],
    ],
)
def test_an_ability_keeps_its_sign_when_read_and_written(written, ability):
    scenario = read(f"players: {{Ana: {{}}}}\nscript: [{{activate: Forest, ability: {written}}}]")
    assert scenario.script[0].ability == ability
    data = scenario.written()
    jsonschema.validate(data, scenario_schema())
    assert read(json.dumps(data)).script == read(yaml.safe_dump(data)).script == scenario.script


@pytest.mark.parametrize("written", ["0", "+", "+2.0", "+-1", "x", "equip 2", "[1, 2]"])
def test_what_names_no_ability_is_refused(written):
    with pytest.raises(MalformedError, match="expected a line's number, a loyalty cost"):
        read(f"players: {{Ana: {{}}}}\nscript: [{{activate: Forest, ability: {written}}}]")


def test_rule_numbers_keep_their_zeros():
    assert scripted("expect: [{script: illegal, because: [702.10, CR 508.1A]}]").expect[0].because == (
        "702.10",
        "508.1a",
    )
    text = '{"players": {"A": {}}, "expect": [{"script": "illegal", "because": 702.10}]}'
    assert read(text).expect[0].because == ("702.10",)


def test_references_with_commas():
    step = scripted("script: [{cast: Sarulf, Realm Eater, targets: [Nik, Sarulf, Realm Eater, Ana], by: NIK}]").script[
        0
    ]
    assert (step.card.name, step.by) == ("Sarulf, Realm Eater", "Nik")
    assert [target.name for target in step.targets] == ["Nik", "Sarulf, Realm Eater", "Ana"]


def test_a_player_may_be_called_no():
    assert read("players: {No: {life: 010}}").position.players[0].name == "No"
    assert read("players: {No: {life: 010}}").position.players[0].life == 10


def test_custom_text_needs_no_quotes():
    text = (
        "cards:\n  - name: Odd Rock\n    type_line: Artifact\n    mana_cost: {1}{G}\n    oracle_text: {T}: Add {G}.\n"
    )
    card = scripted(text).position.cards[0]
    assert (card["mana_cost"], card["oracle_text"]) == ("{1}{G}", "{T}: Add {G}.")


def test_aliases_and_merges():
    players = read("players:\n  Ana: &side {life: 3, hand: [Shock]}\n  Nik: {<<: *side, life: 4}").position.players
    assert (players[1].life, players[1].hand) == (4, players[0].hand)
