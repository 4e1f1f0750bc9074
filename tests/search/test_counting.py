from itertools import islice

import pytest

from mtglogic import Count, Game, MalformedError, UndecidedError, UnsupportedError

ATTACK, BLOCK = {"attack": "any"}, {"block": "any"}
BLOCKERS = (
    "Grizzly Bears, Runeclaw Bear, Savannah Lions, Elite Vanguard, Wind Drake, Giant Spider, Scathe Zombies, Gray Ogre"
)


def combat(attackers, blockers):
    sides = f"players: {{Ana: {{battlefield: [{attackers}]}}, Nik: {{battlefield: [{blockers}]}}}}"
    return Game.from_text(f"{sides}\nscript: [attack: [{attackers}]]")


def test_eight_creatures_block_four_in_five_to_the_eighth_ways():
    game = combat("Hill Giant, Gray Ogre, Craw Wurm, Goblin Piker", BLOCKERS)
    assert game.count(BLOCK) == Count(5**8, 5**8)
    assert len(list(islice(game.ways(BLOCK), 3))) == 3


def test_like_creatures_are_grouped():
    assert Game.from_board(["20 Grizzly Bears", "20 Gray Ogre"]).count(ATTACK) == Count(2**40, 21 * 21)


@pytest.mark.parametrize(
    ("attackers", "blockers", "total"),
    [
        ("Boggart Brute", "4 Grizzly Bears", 2**4 - 4),  # Menace rules out the single blocks.
        ("Wind Drake, Hill Giant", "2 Grizzly Bears, Giant Spider", 2 * 2 * 3),
        ("Gray Ogre, Hill Giant, Craw Wurm", "2 Foriysian Brigade", 7 * 7),  # Each blocks up to two.
    ],
)
def test_groups_add_up_to_what_the_unreduced_solver_counts(attackers, blockers, total):
    game = combat(attackers, blockers)
    assert game.count(BLOCK).total == game.options(unreduced=True).count(BLOCK).total == total


def test_a_requirement_is_obeyed():
    ways = Game.from_board(["2 Grizzly Bears", "Juggernaut"]).ways(ATTACK)
    assert sorted((len(way.step["attack"]), way.times) for way in ways) == [(1, 1), (2, 2), (3, 1)]


def test_payments():
    ways = Game.from_board(["3 Forest", "2 Island", "Sol Ring"]).ways({"pay": "{2}{G}"})
    assert {" ".join(way.step["pay"]): way.times for way in ways} == {
        "Forest Sol Ring": 3,
        "Forest Forest Forest": 1,
        "Forest Forest Island": 6,
        "Forest Island Island": 3,
    }


def test_a_limit_gives_a_lower_bound():
    found = Game.from_board(["20 Grizzly Bears"]).options(max_states=15).count(ATTACK)
    assert 0 < found.total < 2**20 and "15 states" in found.gap


def test_what_cannot_be_counted_is_refused():
    with pytest.raises(UnsupportedError, match="may have a cost"):
        Game.from_board(["Gray Ogre"], ["Ghostly Prison"]).count(ATTACK)
    with pytest.raises(MalformedError, match="can be counted"):
        Game.from_board(["Gray Ogre"]).count({"attack": ["Gray Ogre"]})
    with pytest.raises(UndecidedError, match="several ways"):
        Game.from_text("players: {Ana: {battlefield: [Mountain], hand: [Shock]}}\nscript: [cast: Shock]").count(ATTACK)
