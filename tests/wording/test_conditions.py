import pytest

from mtglogic import Game
from mtglogic.terms import parse
from mtglogic.wording.conditions import condition_words
from mtglogic.wording.phrases import first_person, phrase

MINE = "and(in(battlefield),and(type(artifact),controlled_by(you)))"
MY_TURN = "exists(and(you,active_player))"


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        (f"exists({MINE})", "there is an artifact controlled by Ana"),
        (f"unless(exists({MINE}))", "there is no artifact controlled by Ana"),
        (
            "compare(count(and(in(graveyard),and(card,owned_by(you)))),ge,7)",
            "the number of cards in Ana's graveyard is at least 7",
        ),
        ("none(and(self,non(tapped)))", "Bear is not untapped"),
        ("none(this_turn(event(attacks,any,you,any)))", "it is not so that Ana attacked this turn"),
        (
            f"both({MY_TURN},either(during(upkeep),during(end)))",
            "it is Ana's turn and (it is the upkeep or it is the end step)",
        ),
        # No part is ever left out.
        (f"exists(and({MINE},glittering))", "the condition in its text is met"),
        ("exists(this_turn(event(attacks,type(artifact),you,any)))", "the condition in its text is met"),
    ],
)
def test_conditions(condition, words):
    assert condition_words("Bear", "Ana", parse(condition), phrase) == words


def test_a_refusal_names_the_card_responsible():
    game = Game.from_board(["Gray Ogre"], [{"card": "Pacifism", "attached_to": "Gray Ogre"}])
    (reason,) = game.why_not({"attack": ["Gray Ogre"]})
    assert str(reason) == "Gray Ogre can't attack: Pacifism forbids it (CR 508.1c)"


def test_the_player_of_a_quick_board_speaks_in_the_first_person():
    said = "Me chooses, Me passes, Me has 2, it is Me's turn, 2 damage to Me as usual"
    assert first_person(said) == "I choose, I pass, I have 2, it is my turn, 2 damage to Me as usual"
