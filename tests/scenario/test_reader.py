"""Clean scenarios read as what they say, and write back unchanged."""

import dataclasses
import gzip
import json
import pickle
from pathlib import Path

import pytest

from mtglogic.errors import MalformedError
from mtglogic.scenario import model
from mtglogic.scenario.model import Entry, Ref, Scenario, Unreadable, write
from mtglogic.scenario.reader import only, read_data, read_file, read_paths, read_step, read_text
from mtglogic.terms import fn

CHECKOUT = Path(__file__).resolve().parents[2]

EVERYTHING = """\
id: everything
title: Every key at once
source: invented
tags: [one, 702.10]
rulings: [0123456789ab]
variant: commander
cards:
  - {name: Test Ox, mana_cost: "{1}{G}", type_line: Creature — Ox, power: 2, toughness: 4}
players:
  Ana:
    life: 0
    counters: {poison: 2}
    mana: "{G}{R}{G}"
    restricted_mana: [{mana: "{C}", source: Ancient Ziggurat}, {mana: "{U}", limit: "only(casting(spell))"}]
    this_turn: {life_gained: 3}
    monarch: true
    battlefield:
      - 2 Forest
      - {card: Test Ox, id: ox, tapped: true, sick: true, counters: {+1/+1: 2}, damage: 1, attacking: Nik}
      - {card: Rancor, attached_to: ox, owner: Nik}
      - {card: Lone Rider, transformed: true, commander: true, casts: 2}
      - {token: Food, count: 3, phased_out: true}
      - {card: Shock, face_down: true}
      - {card: Chrome Mox, chosen: G, counters: {}}
      - {token: Soldier, object: 40}
    exile: [{card: Shock, exiled_with: Chrome Mox}]
    library: []
  Nik:
    commander_damage: {Lone Rider: 7}
    battlefield: [{card: Hill Giant, blocking: [ox]}]
    library: [Island, {unknown: true, count: 20000}]
turn: {number: 3, player: Ana, step: blockers}
facts: ['label(o(40), "a")']
script:
  - {cast: Shock, by: Nik, at: {turn: 4, step: upkeep}, respond: true, targets: [ox, {ability_of: ox}], x: 0,
     modes: [1, 2], with: [], pay: [2 Forest], using: [{face_down: true}], divide: [1, 1]}
  - {activate: Forest, ability: 1, produces: "{G}", at: end}
  - {play: Forest}
  - {special: {face_down: true}, kind: turn_face_up}
  - attack: [ox, {card: Lone Rider, defender: Nik}, {face_down: true}]
  - attack: any
  - block: [{card: Hill Giant, attacker: ox}]
  - block: []
  - {choose: [true, 2, red], for: ox}
  - resolve: all
  - resolve: 2
  - {concede: true, by: Nik}
  - expect: [{legal: {pay: "{2}{W/U}"}}]
until: cleanup
expect:
  - always: {card: ox, zone: stack, count: 0, player: Ana, pt: -1/4, tapped: false, token: false, attacking: true,
             damage: 0, counters: {charge: 0}, attached_to: Nik, is: [Creature, G], is_not: [Land], has: [First strike],
             lacks: [flying], mana_value: 2, could_produce: [], blocking: false, face_down: false}
  - possible: [{player: Nik, life: -2, mana: "", result: lost, monarch: false}, {zone: battlefield}]
  - never: {triggered: ox, count: 0}
  - outcomes: 0
  - {illegal: {play: Forest}, because: ["305.2"]}
  - {script: illegal, because: 702.10}
"""


@pytest.fixture(scope="module")
def everything():
    return only(read_text(EVERYTHING, "all.yaml"))


def test_defaults():
    position = read_data({"players": {"Ana": {"hand": ["Shock"]}}}).position
    assert position.players == (model.Player("Ana", hand=(Entry("Shock"),)), model.Player("Opponent"))
    assert position.turn == model.Turn("Ana", 1, "main1", before=False)
    assert position.players[0].library is None


def test_position(everything):
    ana, nik = everything.position.players
    assert (ana.life, ana.mana, ana.library) == (0, ("R", "G", "G"), ())
    assert ana.battlefield[1] == Entry(
        "Test Ox", id="ox", tapped=True, sick=True, counters=(("+1/+1", 2),), damage=1, attacking=Ref("Nik")
    )
    assert (ana.battlefield[6].chosen, ana.battlefield[6].counters) == (("green",), ())
    assert nik.commander_damage == ((Ref("Lone Rider"), 7),)
    assert everything.position.facts == (fn("label", fn("o", 40), "a"),)


def test_script_and_expectations(everything):
    cast = everything.script[0]
    assert cast.targets == (Ref("ox"), Ref(ability_of=Ref("ox")))
    assert (cast.x, cast.with_, cast.pay, cast.at) == (0, (), (Ref("Forest"),) * 2, model.Moment("upkeep", 4))
    assert everything.script[5] == model.Attack(None)
    assert everything.script[8] == model.Choose((True, 2, Ref("red")), Ref("ox"))
    objects = everything.expect[0].conditions[0]
    assert (objects.pt, objects.is_, objects.has) == ((-1, 4), ("creature", "green"), ("first strike",))
    assert everything.expect[-1] == model.ScriptIllegal(("702.10",))


def test_parts_know_their_lines(everything):
    lines = EVERYTHING.split("\n")
    rancor = everything.position.players[0].battlefield[2]
    assert rancor.where.file == "all.yaml"
    assert "Rancor" in lines[rancor.where.line - 1]
    assert "concede" in lines[everything.script[-2].where.line - 1]


def test_values_are_immutable_hashable_and_can_be_sent_to_a_worker(everything):
    with pytest.raises(dataclasses.FrozenInstanceError):
        everything.title = "other"
    assert {everything: 1}[pickle.loads(pickle.dumps(everything))] == 1
    assert dataclasses.replace(everything, title="other") != everything
    assert model.Play(Ref("Forest")) != model.Cast(Ref("Forest"))


@pytest.mark.parametrize("indent", [None, 2])
def test_written_data_reads_again_as_json(everything, indent):
    assert only(read_text(json.dumps(write(everything), indent=indent))) == everything


def test_one_step_from_data_or_yaml(everything):
    step = read_step("{cast: Shock, by: nik, targets: Sarulf, Realm Eater}", everything.position)
    assert write(step) == {"cast": "Shock", "by": "Nik", "targets": ["Sarulf, Realm Eater"]}
    assert read_step(write(step), everything.position) == step


@pytest.mark.parametrize("name", ["mana/could_produce.yaml", "script/actions.yaml", "turn/state_based.yaml"])
def test_the_projects_scenarios_read_and_write(name):
    found = read_file(CHECKOUT / "tests" / "scenarios" / name)
    assert [each.message for each in found if isinstance(each, Unreadable)] == []
    assert [read_data(write(each)) for each in found] == found


def test_the_xmage_cases_read():
    path = CHECKOUT.parent / "shared" / "cases" / "xmage.jsonl.gz"
    if not path.exists():
        pytest.skip("../shared/cases/xmage.jsonl.gz is absent")
    found = read_file(path)
    assert len(found) > 3000
    assert [each.message for each in found if isinstance(each, Unreadable)] == []


def test_a_bad_yaml_scenario_hides_no_other():
    text = (
        "id: a\nplayers: {A: }\n---\nid: b\nplayers: [\n---\nid: c\nplayer: {}\n--- # last\nid: d\nplayers: {A: {}}\n"
    )
    found = read_text(text, "f.yaml")
    assert [(type(each), each.id) for each in found] == [
        (Scenario, "a"),
        (Unreadable, "b"),
        (Unreadable, "c"),
        (Scenario, "d"),
    ]
    assert found[2].message == "f.yaml:8: unknown key 'player' in a scenario; did you mean 'players'?"


def test_a_bad_json_line_hides_no_other():
    good = '{"players": {"A": {}}}'
    found = read_text(f'{good}\n{{"players": \n\n{good}\n', "f.jsonl")
    assert [(type(each), each.where.line) for each in found] == [(Scenario, 1), (Unreadable, 2), (Scenario, 4)]


def test_json_errors_have_lines():
    text = json.dumps([{"players": {"A": {}}}, {"players": {"A": {"hand": ["Shock", "Zzz"], "life": 3}}}], indent=1)
    first, second = read_text(text, "f.json")
    assert isinstance(first, Scenario)
    assert "Zzz" in text.split("\n")[int(second.message.split(":")[1]) - 1]


def test_folders_and_compressed_files(tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "deep" / "b.jsonl.gz").write_bytes(gzip.compress(b'{"id": "b", "players": {"A": {}}}\n'))
    (tmp_path / "a.YML").write_text("id: a\nplayers: {A: {}}")
    (tmp_path / "notes.txt").write_text("not a scenario")
    (tmp_path / ".hidden.yaml").write_text("not a scenario")
    a, b, missing = read_paths([tmp_path, tmp_path / "absent.yaml"])
    assert (a.id, b.id) == ("a", "b")
    assert "absent.yaml: cannot be read" in missing.message


def test_only_wants_exactly_one():
    with pytest.raises(MalformedError, match="holds 2 scenarios"):
        only(read_text("players: {A: {}}\n---\nplayers: {A: {}}"))
    with pytest.raises(MalformedError, match="holds no scenario"):
        only(read_text("# nothing\n"))
