import pytest

from mtglogic import Game, MalformedError

PUZZLE = """[metadata]
Name:An invented puzzle
Goal:Win
Turns:1
Difficulty:Easy
[state]
turn=3
ActivePlayer=Human
activephase=MAIN2
humanlife=4
p1life=2
humanhand=Shock|Set:M19
HumanPlay=Mountain; Gray Ogre|Id:7|Tapped|Counters:P1P1=2,M0M1=1;Holy Strength|AttachedTo:7
aibattlefield=t:Cat,P:1,T:1,Cost:no cost,Color:W,Types:Creature-Cat,Keywords:Lifelink,Image:cat|SummonSick
"""


def test_a_puzzle_is_a_position():
    game = Game.from_text(PUZZLE)
    data = game.to_dict()
    assert (data["title"], data["turn"]) == ("An invented puzzle", {"number": 3, "player": "Human", "step": "main2"})
    assert [(player["life"], player["library"]) for player in data["players"].values()] == [(4, []), (2, [])]
    (ogre,), (cat,) = game.why("Gray Ogre"), game.why("Cat")
    assert (ogre.result.size, cat.result.colours, cat.result.abilities) == ("5/5", ("W",), ("lifelink",))
    assert game.solve().lines[0][0]["targets"] == ["AI"]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Goal:Win", "Goal:Survive", 3, "only puzzles to win in one turn"),
        ("Difficulty:Easy", "HumanControl:true", 5, "'humancontrol' is not understood"),
        ("turn=3", "aiprecast=Shock", 7, "'aiprecast=Shock' is not understood"),
        ("MAIN2", "COMBAT_DAMAGE", 9, "is not understood"),
        ("p1life=2", "p0life=2", 11, "given twice"),
        ("Set:M19", "Foretold", 12, "'Foretold' on 'Shock' is not understood"),
        ("humanhand=Shock", "humanhand=Shok", 12, "Shock"),
        ("t:Cat,P:1", "T:w_cat,P:1", 14, "token script"),
        ("Lifelink", "Purring", 14, "the token 'Cat'"),
    ],
)
def test_what_is_not_understood_is_refused_at_its_line(old, new, line, words):
    with pytest.raises(MalformedError, match=f"<text>:{line}: .*{words}"):
        Game.from_text(PUZZLE.replace(old, new))
