"""A card is supported only if the rules read each of its terms, in the place where it stands."""

import re
from itertools import islice
from pathlib import Path

import pytest

from mtglogic.cards import Card, Face, all_cards, compile_card, sorts
from mtglogic.cards.support import check, needs
from mtglogic.terms import parse_fn


def with_ability(ability):
    terms = (parse_fn('name("Example")'), parse_fn(f"ability(id(1,1),{ability})"))
    return Card("Example", "normal", (Face("Example", terms),))


def test_terms_that_the_rules_read_are_supported():
    assert check(with_ability("spell(seq(draw(you,1),gain_life(you,2)))")).unsupported is None


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("keyword(yodelling)", "yodelling/0"),
        ("keyword(lure)", "lure/0 as keyword"),
        ("spell(flying)", "flying as instruction"),
        ("spell(draw(1,you))", "you as amount"),
        ("continuous(battlefield,self,rule(flying))", "flying as rule"),
        ("triggered(battlefield,event(flying,self,any,any),nothing)", "flying/0 as happening"),
        ("replacement(battlefield,event(attacks,self,any,any),instead(nothing))", "attacks/0 as impending"),
    ],
)
def test_a_term_that_would_be_ignored_refuses_the_card(ability, reason):
    card = check(with_ability(ability))
    assert reason in card.unsupported
    assert len(card.faces[0].characteristics) == 1


def test_a_room_is_not_played_as_an_ordinary_split_card():
    room = compile_card({"name": "Example", "type_line": "Enchantment — Room", "mana_cost": "{1}"})
    assert "door" in room.unsupported


def test_the_grammar_writes_well_sorted_terms():
    sample = islice(all_cards(checked=False), 2_500)
    assert [card.name for card in sample if any(sort == sorts.ILL_SORTED for sort, _, _ in needs(card))] == []


def test_every_functor_is_documented():
    manual = set(re.findall(r"\w+", (Path(__file__).parents[2] / "docs" / "abilities.md").read_text(encoding="utf-8")))
    assert {name for sort in sorts.SORTS for name, _ in sorts.signatures(sort)[0]} - manual == set()
