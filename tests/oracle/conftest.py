"""Compile invented cards."""

import pytest

from mtglogic.cards import compile_card
from mtglogic.terms import text


def _card(type_line, oracle_text):
    stats = {"power": "1", "toughness": "1"} if "Creature" in type_line else {}
    source = {"name": "Example", "type_line": type_line, "mana_cost": "{1}", "oracle_text": oracle_text}
    return compile_card(source | stats, checked=False)


@pytest.fixture
def terms():
    """The abilities of a card with this type line and text, one a line."""

    def compiled(type_line, oracle_text):
        card = _card(type_line, oracle_text)
        assert card.unsupported is None
        return "\n".join(text(term.args[1]) for term in card.faces[0].characteristics if term.name == "ability")

    return compiled


@pytest.fixture
def refusal():
    """Why a card with this type line and text is not read."""
    return lambda type_line, oracle_text: _card(type_line, oracle_text).unsupported or ""
