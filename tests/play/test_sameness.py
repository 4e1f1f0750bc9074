"""What tells one outcome from another."""

import pytest

from mtglogic import Game


def spell(text):
    return {"name": "Trick", "type_line": "Instant", "mana_cost": "{0}", "oracle_text": text}


@pytest.mark.parametrize(
    ("text", "battlefield", "count"),
    [
        ("Destroy target creature.", ["2 Grizzly Bears"], 1),
        ("Destroy target creature.", ["Grizzly Bears", {"card": "Grizzly Bears", "sick": True}], 2),
        ("Destroy target land.", ["Forest", {"card": "Forest", "sick": True}], 1),
    ],
)
def test_summoning_sickness_tells_creatures_apart(text, battlefield, count):
    players = {"Ana": {"battlefield": battlefield, "hand": ["Trick"]}}
    game = Game.from_dict({"cards": [spell(text)], "players": players, "script": [{"cast": "Trick"}]})
    assert len(game.outcomes()) == count


def test_a_phase_that_is_still_to_come_tells_outcomes_apart():
    text = "Flip a coin. If you win the flip, after this phase, there is an additional combat phase."
    players = {"Ana": {"hand": ["Trick"]}}
    game = Game.from_dict({"cards": [spell(text)], "players": players, "script": [{"cast": "Trick"}]})
    assert len(game.outcomes()) == 2
