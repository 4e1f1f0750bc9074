"""What a position says of its turn so far, as it is saved and loaded again."""

from mtglogic import Game


def saved(game):
    (outcome,) = game.outcomes()
    return outcome.state


def test_a_state_saved_in_a_later_turn_has_forgotten_the_earlier_one():
    text = "{players: {Ana: {this_turn: {life_gained: 3}}, Nik: {}}, turn: {step: main2}, until: %s}"
    assert saved(Game.from_text(text % "end"))["players"]["Ana"]["this_turn"] == {"life_gained": 3}
    assert "this_turn" not in saved(Game.from_text(text % "{turn: 2, step: upkeep}"))["players"]["Ana"]


def test_saving_does_not_count_a_land_twice():
    game = Game.from_text(
        "players: {Ana: {battlefield: [3 Exploration], hand: [4 Forest], this_turn: {lands_played: 1}}, Nik: {}}"
    )
    for _ in range(3):
        (game,) = game.play({"play": "Forest"})
    assert [reason.rule for reason in game.why_not({"play": "Forest"})] == ["305.2"]


def test_a_phased_out_permanent_keeps_its_facts():
    players = {"Ana": {"mana": "U", "battlefield": ["Gray Ogre"], "hand": ["Slip Out the Back"]}}
    (outcome,) = Game.from_dict({"players": players, "script": [{"cast": "Slip Out the Back"}]}).outcomes()
    assert 'last(o(1),name("Gray Ogre"))' in outcome.state["facts"]
