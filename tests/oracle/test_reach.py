"""Where an unread line might work, judged by its words. The lines are invented."""

import pytest

from mtglogic.cards import compile_card
from mtglogic.oracle.reach import judge
from mtglogic.vocabulary import reach

USUAL = {"works(battlefield)", "casting", "keyword"}


def unusual(line):
    return set(map(str, judge(line, "Odo, the Odd", legendary=True, is_spell=False)[1])) - USUAL


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Whenever a player yodels, search your library for a card.", ""),
        ("Odo gets +1/+1 for each hat on a card in your graveyard.", ""),
        ("When Odo dies, yodel, then put it on top of its owner's library.", ""),
        ('Cards in your hand have "Discard this card: Yodel."', ""),
        ("Ward—Yodel twice.", ""),
        ("As long as Odo is in your library, players can't yodel.", "works(library)"),
        ("If the top card of your library is Odo, players can't yodel.", "works(library)"),
        ("As long as this card is in your hand, graveyard, or exile, yodel.", "works(hand) works(graveyard)"),
        ("Whenever you yodel, if Odo is in the command zone, draw a card.", "works(command)"),
        ("Whenever you yodel with Odo, return him from your graveyard to your hand.", "works(graveyard)"),
        ("Whenever you yodel, if Odo is exiled, draw a card.", "works(exile) moves"),
        ("{1}, Discard Odo: Yodel.", "activated(hand) activated(battlefield)"),
        ("{1}, Exile this card from your graveyard: Yodel.", "activated(graveyard)"),
        ("Exile this card from your hand: Add {G} and yodel.", "works(hand)"),
        ("{T}: Yodel. Any player may activate this ability.", ""),
        ("You may cast Odo from your graveyard by yodelling.", "cast_from(graveyard)"),
        ("Any player may cast Odo from exile by yodelling.", "works(exile)"),
        ("If Odo would be put into a graveyard from anywhere, yodel instead.", "moves"),
        ("When you draw Odo, yodel.", "moves"),
        ("Odo's power is equal to the number of Hat cards in your graveyard.", "size"),
        ("Flying, flashback—Yodel.", "cast_from(graveyard)"),
        ("Hatcycling {2}", "activated(hand)"),
        ("Suspend 3—Yodel.", "special(hand) works(exile)"),
    ],
)
def test_a_line_reaches_the_zones_in_which_it_puts_its_own_card(line, expected):
    found = unusual(line)
    assert found >= set(expected.split())
    assert found <= {*expected.split(), *(["works(exile)"] if "exile" in line else [])}


@pytest.mark.parametrize(
    "line",
    [
        "Yodelling 3",
        "Flying, yodelling",
        "Yodelling—Pay 2 life.",
        "Odo is every colour of the rainbow.",
        "As long as Odo isn't on the battlefield, it's a Hat.",
        "While you're searching your library, you may yodel with Odo.",
        "This card has yodelling.",
    ],
)
def test_what_cannot_be_placed_might_work_anywhere(line):
    assert unusual(line) >= set(map(str, reach.ANYWHERE)) - USUAL


@pytest.mark.parametrize(
    ("line", "works"),
    [
        ("When Odo enters, yodel.", False),
        ("{T}: Yodel.", False),
        ("When Odo enters, attacks, or yodels, draw a card.", True),
        ("When Odo enters, yodel for as long as you control him.", True),
        ("{T}: Add one mana of any flavour.", True),
        ("Players can't do this: yodel.", True),
    ],
)
def test_some_lines_do_nothing_while_a_permanent_only_lies_there(line, works):
    assert (reach.within("works", "battlefield") in judge(line, "Odo", legendary=True, is_spell=False)[1]) == works


@pytest.mark.parametrize(
    ("type_line", "text", "unread", "read"),
    [
        ("Artifact", "Flash\nHats yodel.\n{T}: Draw a card.", [2], ["keyword", "activated"]),
        ("Artifact", "As this artifact enters, yodel a color.\n{T}: Add one mana of the chosen color.", [1, 2], []),
        ("Sorcery", "Yodel a hat.\nDraw a card.", [1], ["spell"]),
        ("Sorcery", "Tap target creature.\nYodel at target land.\nDestroy it.", [2, 3], ["spell"]),
    ],
)
def test_the_other_lines_are_kept_unless_they_lean_on_an_unread_one(type_line, text, unread, read):
    card = compile_card({"name": "Hat", "type_line": type_line, "mana_cost": "{1}", "oracle_text": text})
    assert [part.line for part in card.unread] == unread
    assert [ability.name for ability in card.abilities()] == read


@pytest.mark.parametrize(
    ("line", "term"),
    [
        ("Mobilize X, where X is the number of Hats you control.", "keyword"),
        ("Odo has protection from each Hat's colors.", "keyword"),
        ("When this card becomes plotted, yodel.", "moves"),
        ("{1}, Exile this creature: Yodel. Then return this card to the battlefield.", "activated(battlefield)"),
    ],
)
def test_a_line_reaches_as_far_as_the_terms_of_like_wording(line, term):
    assert term in map(str, judge(line, "Odo", legendary=True, is_spell=False)[1])
