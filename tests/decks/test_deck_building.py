"""What a card says about decks is compiled with the card, whether or not the rules can play it."""

import re

import pytest

from mtglogic.cards import compile_card, records
from mtglogic.resources import folder
from mtglogic.vocabulary.definition import sorts
from mtglogic.vocabulary.sorting import ILL_SORTED, sorted_functors


def compiled(text, type_line="Legendary Creature — Ox"):
    source = {"name": "Tess, the Tester", "type_line": type_line, "oracle_text": text, "power": "1", "toughness": "1"}
    return compile_card(source, checked=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A deck can have up to three cards named Tess, the Tester.", ["copies(3)"]),
        ("A deck can have any number of cards named Tess, the Tester.", ["any_copies"]),
        ("A deck can have any number of cards named Somebody Else.", ["unread"]),
        ("Flying, partner (Reminder, with a comma.)", ["partner"]),
        ("Yodelling, changeling\nWhen Tess enters, yodel.", ["changeling"]),
        ("Partner—Old rivals", ['partner("old rivals")']),
        ("Partner — Friends forever\nFriends forever", ['partner("friends forever")'] * 2),
        ("Partner with Bo, the Other (Reminder.)", ['partner_with("Bo, the Other")']),
        ("Doctor’s companion", ["doctors_companion"]),
        ("Tess can be your commander.", ["can_be_commander"]),
        ("Any Ox can be your commander.", ["unread"]),
        ("Tess is every creature type.", ["every_creature_type"]),
        (
            "Companion — Each creature card in your starting deck is an Ox or Goat card. (Reminder.)",
            ['companion(creature_type("Ox"))', 'companion(creature_type("Goat"))'],
        ),
        ("Companion — Your starting deck rhymes.", ["companion(unread)"]),
        ("A deck with this commander can have any Angel cards.", ["unread"]),
        ("Draw a card for each commander you control.", []),
        ("Other creatures you control have changeling.", []),
        ("Level up {1}\nLEVEL 1+\n2/2\nChangeling", []),
    ],
)
def test_a_line_about_decks(text, expected):
    card = compiled(text)
    assert list(map(str, card.deck_building)) == expected
    assert records.decode(records.encode(card)).deck_building == card.deck_building
    assert all(sort != ILL_SORTED for term in card.deck_building for sort, *_ in sorted_functors(term, "deck_building"))


def test_a_card_of_an_unknown_type_still_says_what_it_is():
    card = compiled("Partner", "Ongoing Scheme")
    assert list(map(str, card.deck_building)) == ['other_type("ongoing")', 'other_type("scheme")', "partner"]


def test_the_deck_rules_read_exactly_the_terms_that_are_defined():
    program = "".join(path.read_text(encoding="utf-8") for path in (folder("asp") / "decks").glob("*.lp"))
    program = re.sub("%.*", "", program)
    for sort, doors in (("deck_building", "says|deck_building"), ("deck_condition", "demands")):
        found = re.findall(rf"\b(?:{doors})\(\w+, \(?([a-z]\w*)(?:; ([a-z]\w*))?", program)
        assert {name for names in found for name in names if name} == {term.name for term in sorts()[sort].terms()}
