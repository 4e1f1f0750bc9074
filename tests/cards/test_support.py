"""A card is supported only if the rules read each of its terms, in the place where it stands."""

import pytest

from mtglogic.cards import Card, Face, compile_card
from mtglogic.cards.support import check, objection
from mtglogic.terms import parse_fn


def with_ability(ability):
    terms = (parse_fn('name("Example")'), parse_fn(f"ability(id(1,1),{ability})"))
    return Card("Example", "normal", (Face("Example", terms),))


def test_terms_that_the_rules_read_are_supported():
    assert check(with_ability("spell(seq(draw(you,1),gain_life(you,2)))")).unsupported is None


@pytest.mark.parametrize(
    ("ability", "reason"),
    [
        ("keyword(yodelling)", "yodelling as keyword"),
        ("keyword(lure)", "lure as keyword"),
        ("keyword(hidden_agenda)", "hidden_agenda/0"),
        ("spell(flying)", "flying as instruction"),
        ("spell(draw(1,you))", "you as amount"),
        ("continuous(battlefield,self,rule(flying))", "flying as rule"),
        ("triggered(battlefield,event(flying,self,any,any),nothing)", "flying as happening"),
        ("replacement(battlefield,event(attacks,self,any,any),instead(nothing))", "attacks as impending"),
    ],
)
def test_a_term_that_would_be_ignored_refuses_the_card(ability, reason):
    card = check(with_ability(ability))
    assert reason in card.unsupported
    assert len(card.faces[0].characteristics) == 1


def test_a_term_that_the_rules_read_only_in_another_place_is_no_use():
    assert [objection((sort, "lure", 0)) for sort in ("rule", "keyword", "instruction")] == [
        None,
        "lure/0 as keyword",
        "lure/0 as instruction",
    ]


def test_an_attraction_is_not_played_as_an_ordinary_artifact():
    attraction = compile_card({"name": "Example", "type_line": "Artifact — Attraction", "mana_cost": "{1}"})
    assert "attraction_deck" in attraction.unsupported
