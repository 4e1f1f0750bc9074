"""A search gives a controlled player's decisions to their controller (CR 723.5)."""

import pytest

from mtglogic import Game


@pytest.mark.parametrize(("keys", "reachable"), [({"controlled_by": "Ana"}, True), ({}, False)])
@pytest.mark.parametrize(
    "cards",
    [
        {"mana": {"R": 1}, "hand": ["Lightning Bolt"]},
        {"room": "Forge", "mana": {"W": 4}, "hand": ["Veteran Dungeoneer"]},
    ],
)
def test_a_controlled_player_can_be_made_to_kill_themselves(keys, reachable, cards):
    position = {"turn": {"player": "Nik", "step": "main2"}, "players": {"Ana": {}, "Nik": {"life": 3} | cards | keys}}
    assert Game.from_dict(position).solve(player="Ana").reachable is reachable
