"""The phrases of dice that are rolled together, and of gifts."""

import pytest

PARTS = [
    ("Creature", "Whenever you roll one or more dice, scry 9.", "event(rolled_dice,any,you,any)"),
    ("Creature", "Whenever you roll a die, scry 9.", "event(rolled,any,you,any)"),
    ("Creature", "Gift an Octopus", "gift(octopus)"),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)
