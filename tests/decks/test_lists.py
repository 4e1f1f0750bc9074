"""Decklists in each export's style and as people type them."""

import json
from collections import Counter

import pytest

from mtglogic.decks.reader import read_file, read_text
from mtglogic.decks.report import check_deck
from mtglogic.errors import MalformedError
from mtglogic.frontends.cli import run

CARDS = {("main", "Forest"): 4, ("main", "Fire // Ice"): 1, ("sideboard", "Lim-Dûl's Vault"): 2}
PLAIN = "4 Forest\n1 Fire // Ice\nSideboard\n2 Lim-Dûl's Vault\n"
STYLES = {
    "plain": PLAIN,
    "arena": "About\nName Test\n\nDeck\n4 Forest (M21) 274\n1 Fire /// Ice (MH2) 290\n\nSideboard\n2 Lim-Dûl's Vault",
    "moxfield": "4 Forest (SLD) 82★ *F*\n1 Fire / Ice (PLST) MH2-29 #!Burn\n\n"
    "SIDEBOARD:\n2 Lim-Dûl's Vault (c13) 1 *E*",
    "archidekt": "4x Forest (m21) 274 [Land] ^Have,#37d67a^\n1x Fire // Ice (mh2) 290 *F* [Burn,Draw]\n"
    "1x Opt (xln) 65 [Maybeboard{noDeck}{noPrice}]\n2x Lim-Dûl's Vault (c13) 197 [Sideboard]",
    "xmage": "NAME:Test\n4 [M21:274*] Forest\n1 [APC:128] Fire // Ice\n"
    "SB: 2 [ALL:107] Lim-Dul's Vault\nLAYOUT MAIN:(1,1)",
    "forge": "[metadata]\nName=Test\n[Main]\n4 Forest|M21|2\n1 Fire // Ice+|APC\n[Sideboard]\n2 Lim-Dûl's Vault|ALL",
    "mtgo": '<?xml version="1.0" encoding="utf-16"?>\n<Deck><Cards Quantity="4" Sideboard="false" Name="Forest"/>\n'
    '<Cards Quantity="1" Name="Fire/Ice"/><Cards Sideboard="true" Quantity="2" Name="Lim-Dûl&apos;s Vault"/></Deck>',
    "typed": "My green pile\nLands (4)\n  FOREST x3\nforest\n\n// Spells\n1\tfire/ice\n0 Opt\n// Sideboard (2)\n"
    "Instants:\n2X lim-dul’s\u00a0vault",
}


def cards(deck):
    found = Counter()
    for line in deck.lines:
        found[line.part, line.name] += line.copies
    return found


@pytest.mark.parametrize("style", STYLES)
def test_every_style_gives_the_same_cards(style):
    assert cards(read_text(STYLES[style])) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_encodings_and_line_endings(tmp_path, encoding, newline):
    (tmp_path / "deck").write_bytes(PLAIN.replace("\n", newline).encode(encoding))
    assert cards(read_file(str(tmp_path / "deck"))) == CARDS


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("60 Forest\n\n15 Island", (60, 15)),
        ("60 Forest\n\n16 Island", (60, 16)),
        ("58 Forest\n\n15 Island", (58, 15)),
        ("46 Forest\n\n14 Island", (60, 0)),
        ("36 Forest\n\n24 Island", (60, 0)),
        ("60 Forest\n\nLands\n4 Island", (64, 0)),
        ("Companion\n1 Yorion, Sky Nomad\n\nDeck\n80 Forest\n\nSideboard\n1 Yorion, Sky Nomad", (80, 1)),
    ],
)
def test_what_a_blank_line_means(text, sizes):
    report = check_deck(read_text(text), "modern")
    assert (report["cards"], report["sideboard"]) == sizes


SORTED = "Abzan Falconer|Benalish Hero|Condemn|Disenchant|Elite Vanguard|Fog Bank|Glory|Humility|Island|90 Plains"


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Commander\n1 {}\n\n99 Plains", False),
        ("99 Plains\n1x {} (chk) 19 [Commander{{top}}]", False),
        ("99 Plains\n1 {} *CMDR*", False),
        ("99 Plains\nSB: 1 {}", True),
        ("99 Plains\n\n1 {}", True),
        ("1 {}\n\n99 Plains", True),
        ("1 {}\n" + SORTED.replace("|", "\n"), True),
    ],
)
def test_a_commander_found_by_convention_is_pointed_out(text, noted):
    name = "Isamaru, Hound of Konda"
    report = check_deck(read_text(text.format(name)), "commander")
    assert (report["commanders"], report["cards"], report["sideboard"], bool(report["notes"])) == (
        [name],
        100,
        0,
        noted,
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "holds no cards"),
        ("4 Forest\nLightning Blot", "<text>:2: 'Lightning Blot' is not a card or a heading; did you mean"),
        ("Lightning Blot\n4 Forest", "<text>:1: 'Lightning Blot' is not a card"),
        ("\x1b[32m1 [M21:274] Forest\n4 Forest", "<text>:1:"),
        ("4 Forest\n-2 Forest", "<text>:2:"),
        ("4294967300 Forest", "not a number of copies"),
        ("9000 Forest\n9000 Island", "limit of 10,000 cards"),
        ("1 For\x1b[2Jest", "printable"),
        ("1 " + "x" * 600, "limit of 500"),
        ("#" * 2**21, "limit of 1,048,576"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><Deck/>', "DOCTYPE"),
        ('<Deck>\n<Cards Name="Forest"/></Deck>', "<text>:2: a Cards element needs a Quantity"),
        ("<Deck>", "not valid XML"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(MalformedError) as refusal:
        read_text(text)
    assert message in str(refusal.value)


def test_a_name_cannot_add_a_rule():
    name = 'x"). illegal("1",y). %\\'
    report = check_deck(read_text(f"60 Forest\n1 {name}"), "modern")
    assert (report["violations"], report["unknown"][0]["card"]) == ([], name)


def test_the_command(tmp_path, capsys):
    def deck(text, *options):
        (tmp_path / "deck.txt").write_text(text)
        return run(["deck", str(tmp_path / "deck.txt"), "--format", "commander", *options]), capsys.readouterr().out

    named = ("--commander", "isamaru, hound of konda")
    status, out = deck("1 Isamaru, Hound of Konda\n98 Plains\n1 Shock", *named)
    assert status == 1
    assert "line 3: Shock has {R} in its colour identity, and the commander does not (CR 903.5c)" in out
    assert "Date of the ban data: 2026-04, with bans" in out
    status, out = deck("99 Plains\nSideboard\n3 Shock", *named, "--ignore-sideboard", "--json")
    assert (status, json.loads(out)["identity"]) == (0, ["W"])
    assert deck("1 Isamaru, Hound of Konda\n99 Plains")[0] == 3
    assert deck("")[0] == 2
