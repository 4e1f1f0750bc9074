"""Input that the rules would misread is refused."""

import pytest

from mtglogic import Game, MalformedError

FOUR = "players: {A: {}, B: {}, C: {}, D: {}}"
FOREST = "players: {A: {battlefield: [{card: Forest, object: 1}]}}"


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (f"{FOUR}, teams: [[A, B], [C, D]]", "unsupported", "only in Two-Headed Giant"),
        (f"{FOUR}, teams: [[A, B], [C, D]], variant: commander", "unsupported", "only in Two-Headed Giant"),
        (f"{FOUR}, teams: [[A, B, C], [D]], variant: two-headed-giant", "unsupported", "two teams of two"),
        (f"{FOREST}, facts: ['taped(o(1))']", "error", "did you mean 'tapped'"),
        (f"{FOREST}, facts: ['tapped(o(1),2)']", "error", "should have 1 argument"),
        (f"{FOREST}, facts: ['tapped(o(1))'], expect: {{always: {{card: Forest, tapped: true}}}}", "pass", ""),
        ("players: {A: {hand: [Shock]}}, expect: {illegal: {cast: Shock, with: kiker}}", "unsupported", "'kiker'"),
        ("players: {A: {hand: [Shock], mana: R}}, expect: {illegal: {cast: Shock, with: kicker}}", "pass", ""),
    ],
)
def test_a_scenario_gets_no_verdict_unless_the_rules_read_all_of_it(text, status, words):
    result = Game.from_text(f"{{{text}}}").check()
    assert result.status == status
    assert words in result.message


def test_a_team_has_one_number_of_poison_counters():
    players = {"A": {"counters": {"poison": 8}}, "B": {"counters": {"poison": 9}}, "C": {}, "D": {}}
    with pytest.raises(MalformedError, match="share one number of poison counters"):
        Game.from_dict({"variant": "two-headed-giant", "teams": [["A", "B"], ["C", "D"]], "players": players})


def test_several_cards_are_not_one_object():
    with pytest.raises(MalformedError, match="names one object"):
        Game.from_board(hand={"card": "3 Forest", "object": 1})


@pytest.mark.parametrize(("name", "status"), [("Servomancer", "pass"), ("Servo Smith", "error")])
def test_a_token_that_a_keyword_makes_is_not_taken_for_the_start_of_a_card(name, status):
    card = {"name": name, "mana_cost": "{0}", "type_line": "Creature", "power": 1, "toughness": 1}
    scenario = {
        "cards": [card | {"oracle_text": "Fabricate 1"}],
        "players": {"Ana": {"hand": [name]}},
        "script": {"cast": name},
        "expect": {"possible": {"card": "Servo", "token": True}},
    }
    assert Game.from_dict(scenario).check().status == status
