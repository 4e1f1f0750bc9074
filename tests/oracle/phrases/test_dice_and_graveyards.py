"""The phrases of dice that are rolled together, of gifts and of the top of a graveyard."""

import pytest

PARTS = [
    ("Creature", "Whenever you roll one or more dice, scry 9.", "event(rolled_dice,any,you,any)"),
    ("Creature", "Whenever you roll a die, scry 9.", "event(rolled,any,you,any)"),
    ("Artifact", "Exile the top land card of your graveyard: Scry 9.", "top_of_graveyard("),
    ("Creature", "Gift an Octopus", "gift(octopus)"),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "expected"), PARTS)
def test_a_phrase_compiles_to_this_term(terms, type_line, oracle_text, expected):
    assert expected in terms(type_line, oracle_text)
