import dataclasses
import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import mtglogic
from mtglogic import Game, IllegalError, MalformedError, UndecidedError, UnsupportedError
from mtglogic.machine import rulebook
from mtglogic.machine.runner import Machine

ROOT = Path(__file__).parents[1]
RIDDLE = {"name": "Riddle", "type_line": "Enchantment", "oracle_text": "Turnip 2"}


def test_the_manual_is_true():
    result = doctest.testfile(str(ROOT / "docs" / "api.md"), module_relative=False)
    assert result.attempted and not result.failed


def test_importing_the_package_loads_no_solver():
    code = "import sys, mtglogic; sys.exit('clingo' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0


def test_every_public_name_exists():
    assert all(getattr(mtglogic, name) for name in mtglogic.__all__)
    assert not hasattr(mtglogic, "Board")


def test_the_ways_to_make_a_game_agree(tmp_path):
    text = "players: {Me: {battlefield: [2 Forest]}, Opponent: {battlefield: [Island]}}"
    (tmp_path / "game.yaml").write_text(text)
    board = Game.from_board("2 Forest", ["Island"])
    assert board == Game.from_text(text) == Game.from_file(tmp_path / "game.yaml") == Game.from_dict(board.to_dict())


def test_playing_leaves_a_game_as_it_was():
    game = Game.from_board(hand=["Forest"])
    facts = game.facts()
    (after,) = game.play("{play: Forest}")
    assert game.facts() == facts != after.facts()
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.timeout = 1


def test_a_game_goes_on_from_position_to_position():
    (game,) = Game.from_board(hand=["2 Mountain", "Shock"]).play({"play": "Mountain"})
    assert [reason.rule[:5] for reason in game.why_not({"play": "Mountain"})] == ["305.2"]
    (game,) = game.play({"cast": "Shock", "targets": ["Opponent"]}, resolve=False)
    assert game.to_dict()["players"]["Opponent"]["life"] == 20
    (game,) = game.play({"resolve": "all"})
    assert game.to_dict()["players"]["Opponent"]["life"] == 18


def test_responses_are_listed_while_a_spell_waits():
    game = Game.from_text("""
        players:
          Ana: {battlefield: [Mountain], hand: [Shock]}
          Nik: {battlefield: [2 Island], hand: [Counterspell]}
        script: [{cast: Shock, targets: [Nik]}]
    """)
    assert {"cast": "Counterspell", "by": "Nik", "respond": True} in game.legal_actions("nik", respond=True)
    assert not any("cast" in step for step in game.legal_actions("Nik"))


def test_each_problem_has_its_own_error():
    with pytest.raises(MalformedError):
        Game.from_board(["Forrest"])
    with pytest.raises(MalformedError, match="Zed"):
        Game.from_board(["Forest"]).legal_actions("Zed")
    with pytest.raises(IllegalError):
        Game.from_board(hand=["Shock"]).play({"cast": "Shock"})
    with pytest.raises(UndecidedError, match="time limit"):
        Game.from_board(["Forest"]).options(timeout=-1).legal_actions()


@pytest.mark.parametrize("zone", ["battlefield", "hand", "library", "graveyard", "exile"])
def test_a_card_that_might_work_anywhere_is_reported_wherever_it_is(zone):
    cards = [RIDDLE, RIDDLE | {"name": "Enigma"}]
    game = Game.from_dict({"cards": cards, "players": {"Ana": {zone: ["Riddle", "Forest", "Enigma"]}}})
    result = game.check()
    assert (result.status, result.blockers) == ("unsupported", ("Riddle", "Enigma"))
    assert "Riddle" in result.message and "Enigma" in result.message
    for question in (game.legal_actions, game.outcomes, game.could_produce):
        with pytest.raises(UnsupportedError, match="Riddle"):
            question()


def test_a_limit_gives_outcomes_that_are_marked_incomplete():
    outcomes = Game.from_board(["Forest"]).options(timeout=-1).outcomes()
    assert not outcomes.complete and "time limit" in outcomes.gap


def test_summoning_sickness_comes_from_the_rules_and_not_from_python():
    game = Game.from_board([{"card": "Llanowar Elves", "sick": True}])
    lax = Machine([rule for rule in rulebook.rules() if '"302.6"' not in rule.text])
    for step in ({"activate": "Llanowar Elves"}, {"attack": ["Llanowar Elves"]}):
        assert "302.6" in [reason.rule for reason in game.why_not(step)]
        assert dataclasses.replace(game, machine=lax).why_not(step) == ()
