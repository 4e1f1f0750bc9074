"""The rules in asp/decks, on real cards."""

import pytest

from mtglogic.decks.reader import read_text
from mtglogic.decks.report import check_deck
from mtglogic.errors import MalformedError


def check(text, played, **options):
    return check_deck(read_text(text.replace("; ", "\n")), played, **options)


def faults(report):
    return [(found["rule"], found["reason"].partition("(")[0]) for found in report["violations"]]


def doubts(report):
    return [found["reason"] for found in report["unknown"]]


@pytest.mark.parametrize(
    ("played", "text", "expected"),
    [
        ("modern", "56 Mountain; 4 Shock; Sideboard; 15 Snow-Covered Island", []),
        ("modern", "300 Wastes", []),
        ("modern", "59 Mountain", [("100.2a", "too_few")]),
        ("modern", "60 Mountain; Sideboard; 16 Island", [("100.4a", "large_sideboard")]),
        ("modern", "57 Mountain; 3 Shock; Sideboard; 2 Shock", [("100.2a", "too_many")]),
        ("modern", "55 Mountain; 3 Fire; 2 Fire/Ice", [("100.2a", "too_many")]),
        ("legacy", "55 Mountain; 5 Taiga", [("100.2a", "too_many")]),
        ("modern", "20 Swamp; 40 Relentless Rats", []),
        ("modern", "53 Mountain; 7 Seven Dwarves", []),
        ("modern", "52 Mountain; 8 Seven Dwarves", [("113.6n", "too_many")]),
        ("legacy", "60 Mountain; Sideboard; 1 Black Lotus", [("100.6", "banned")]),
        ("vintage", "59 Mountain; 1 Black Lotus", []),
        ("vintage", "59 Mountain; 1 Black Lotus; Sideboard; 1 Black Lotus", [("100.6", "restricted")]),
        ("pioneer", "59 Mountain; 1 Lightning Bolt", [("100.6", "not_in_format")]),
        ("modern", "59 Mountain; 1 Black Lotus", [("100.6", "not_listed")]),
        ("limited", "30 Mountain; 10 Black Lotus; Sideboard; 50 Shock", []),
        ("limited", "39 Mountain", [("100.2b", "too_few")]),
        ("limited", "39 Swamp; 1 Contract from Below", [("407.3", "ante")]),
        ("legacy", "59 Plains; 1 Brisela, Voice of Nightmares", [("712.4", "meld_result")]),
        ("legacy", "59 Plains; 1 Hanweir Battlements", []),
        ("limited", "39 Plains; 1 sAnS mERcY", [("108.2a", "nontraditional")]),
        ("limited", "39 Plains; 1 Advantageous Proclamation", [("315.3", "nontraditional")]),
        ("limited", "39 Plains; 1 Ferris Wheel", [("108.2a", "nontraditional")]),
    ],
)
def test_sizes_copies_and_bans(played, text, expected):
    report = check(text, played)
    assert (faults(report), doubts(report)) == (expected, [])
    assert report["status"] == ("illegal" if expected else "legal")


ISAMARU = "Isamaru, Hound of Konda"


@pytest.mark.parametrize(
    ("commanders", "rest", "expected"),
    [
        ([ISAMARU], "99 Plains", []),
        ([ISAMARU], "100 Plains", [("903.5a", "wrong_size")]),
        ([ISAMARU], "97 Plains; 2 Sol Ring", [("903.5b", "too_many")]),
        ([ISAMARU], f"98 Plains; 1 {ISAMARU}", [("903.5b", "too_many")]),
        ([ISAMARU], "98 Plains; 1 Kitchen Finks", [("903.5c", "off_colour")]),
        ([ISAMARU], "98 Plains; 1 Archangel Avacyn", [("903.5c", "off_colour")]),
        ([ISAMARU], "98 Plains; 1 Blind Obedience", []),
        ([ISAMARU], "98 Plains; 1 Savannah", [("903.5c", "off_colour")]),
        ([ISAMARU], "99 Plains; Sideboard; 1 Sol Ring", [("903.5e", "sideboard")]),
        (["Savannah Lions"], "99 Plains", [("903.3", "cannot_command")]),
        (["Jace Beleren"], "99 Island", [("903.3", "cannot_command")]),
        (["Westvale Abbey"], "99 Wastes", [("903.3", "cannot_command")]),
        (["Teferi, Temporal Archmage"], "99 Island", []),
        (["Grist, the Hunger Tide"], "99 Swamp", []),
        (["Skysovereign, Consul Flagship"], "99 Wastes", []),
        (["Griselbrand"], "99 Swamp", [("100.6", "banned")]),
        (["Sheoldred, Whispering One"], "90 Swamp; 9 Nazgul", []),
        (["Thrasios, Triton Hero", "Tymna the Weaver"], "49 Plains; 49 Island", []),
        (["Thrasios, Triton Hero", ISAMARU], "98 Plains", [("702.124a", "not_partners")]),
        (["Pir, Imaginative Rascal", "Toothy, Imaginary Friend"], "98 Forest", []),
        (["Pir, Imaginative Rascal", "Thrasios, Triton Hero"], "98 Forest", [("702.124a", "not_partners")]),
        (["Bjorna, Nightfall Alchemist", "Wernog, Rider's Chaplain"], "98 Island", []),
        (["Bjorna, Nightfall Alchemist", "Thrasios, Triton Hero"], "98 Island", [("702.124a", "not_partners")]),
        (["Wilson, Refined Grizzly", "Raised by Giants"], "98 Forest", []),
        (["Raised by Giants"], "99 Forest", [("903.3", "cannot_command")]),
        (["The Tenth Doctor", "Rose Tyler"], "98 Plains", []),
        (["Rose Tyler", ISAMARU], "98 Plains", [("702.124a", "not_partners")]),
        (["The Prismatic Piper"], "99 Island", []),
        (["The Prismatic Piper"], "50 Island; 49 Swamp", [("903.4b", "too_many_colours")]),
        (
            ["Thrasios, Triton Hero", "Tymna the Weaver", "Kraum, Ludevic's Opus"],
            "97 Island",
            [("702.124g", "too_many_commanders")],
        ),
    ],
)
def test_commanders(commanders, rest, expected):
    report = check(f"Commander; {'; '.join(commanders)}; Deck; {rest}", "commander")
    assert (faults(report), doubts(report)) == (expected, [])


def test_brawl_allows_a_planeswalker_and_one_basic_type_for_a_colourless_commander():
    assert faults(check("Commander; Ugin, the Ineffable; Deck; 99 Island", "brawl")) == []
    mixed = check("Commander; Ugin, the Ineffable; Deck; 50 Island; 49 Swamp", "brawl")
    assert faults(mixed) == [("903.5c", "off_colour")] * 2


@pytest.mark.parametrize(
    ("companion", "fits", "does_not"),
    [
        ("Gyruda, Doom of Depths", "1 Grizzly Bears; 1 Fire // Ice", "1 Shock"),
        ("Obosh, the Preypiercer", "1 Fireball", "1 Grizzly Bears"),
        ("Keruga, the Macrosage", "1 Fire // Ice; 1 Bonecrusher Giant", "1 Fireball"),
        ("Lutri, the Spellchaser", "1 Shock", "2 Shock"),
        ("Jegantha, the Wellspring", "1 Hill Giant", "1 Counterspell"),
        ("Kaheera, the Orphanguard", "1 Savannah Lions; 1 Woodland Changeling; 1 Shock", "1 Grizzly Bears"),
        ("Kaheera, the Orphanguard", "1 Mistform Ultimus", "1 Phantom Warrior"),
        ("Umori, the Collector", "1 Ornithopter; 1 Grizzly Bears", "1 Ornithopter; 1 Grizzly Bears; 1 Mox Amber"),
        ("Yorion, Sky Nomad", "20 Island", "19 Island"),
        ("Lurrus of the Dream-Den", "1 Grizzly Bears; 1 Wrath of God", "1 Hill Giant"),
    ],
)
def test_companions(companion, fits, does_not):
    good, bad = (check(f"40 Plains; {cards}", "limited", companion=companion) for cards in (fits, does_not))
    assert (good["status"], [rule for rule, _ in faults(bad)]) == ("legal", ["702.139a"])


def test_a_companion_is_no_sideboard_in_commander_but_keeps_to_the_colours():
    text = "Commander; {}; Deck; 99 Plains; Sideboard; 1 Lurrus of the Dream-Den"
    assert faults(check(text.format("Tomik, Distinguished Advokist"), "commander")) == [("903.5c", "off_colour")]
    assert check(text.format("Killian, Ink Duelist"), "commander")["status"] == "legal"


def test_every_violation_is_given_with_its_line_and_the_date_of_the_data():
    report = check("5 Shock; 1 Black Lotus; 5 Opt", "legacy")
    assert [(found["line"], found["text"]) for found in report["violations"]] == [
        (None, "the deck needs at least 60 cards, and has 11 (CR 100.2a)"),
        (1, "there are 5 copies of Shock, and the limit is 4 (CR 100.2a)"),
        (2, "Black Lotus is banned (CR 100.6)"),
        (3, "there are 5 copies of Opt, and the limit is 4 (CR 100.2a)"),
    ]
    assert report["ban_data"][0].startswith("2026-04, with bans")


def test_what_is_not_known_is_not_called_legal_or_illegal():
    misspelt = check("56 Mountain; 4 Lightning Blot", "modern")
    assert (misspelt["status"], misspelt["cards"]) == ("unknown", 60)
    assert "did you mean 'Lightning Bolt'" in misspelt["unknown"][0]["text"]
    assert doubts(check(f"99 Plains; 1 {ISAMARU}", "commander")) == ["commander"]
    assert faults(check("100 Plains", "commander")) == [("903.3", "no_commander")]
    assert check("60 Plains", "modern", companion="Zirda, the Dawnwaker")["status"] == "unknown"


def test_unsupported_cards_are_listed_and_do_not_make_a_deck_illegal():
    report = check("39 Plains; 1 Shahrazad", "limited")
    assert (report["status"], report["unsupported"]) == ("legal", ["Shahrazad"])


def test_a_misspelt_format_or_commander_gets_a_suggestion():
    with pytest.raises(MalformedError, match="did you mean 'commander'"):
        check("1 Plains", "comander")
    with pytest.raises(MalformedError, match=f"did you mean .*'{ISAMARU}'"):
        check("1 Plains", "EDH", commanders=["Isamaru"])
