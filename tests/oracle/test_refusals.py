"""Text that is not read in full, or not with one sure meaning, refuses the whole card."""

import pytest

from mtglogic.cards import compile_card

REFUSED = [
    ("Sorcery", "Each Wall gets +X/+0 until end of turn, where X is its power.", "own power"),
    ("Sorcery", "Discard two cards. When you discard a Wall card this way, scry 9.", "line 1"),
    ("Sorcery", "Discard any number of cards. Tap up to that many target Walls.", "out of place"),
    ("Sorcery", "Tap two target Walls and copy them.", "line 1"),
    ("Sorcery", "Create a token that's a copy of Nine Walls.", "line 1"),
    ("Creature", "{9}: The chosen creature gains reach.", "refers to nothing"),
    ("Sorcery", 'Create a 9/9 red Ox creature token with "{T}: Put the exiled card into your hand."', "nothing exiles"),
    ("Sorcery", "Draw nine cards unless the moon is full.", "reading stopped at “unless the moon"),
    ("Creature", "Reach\nSing a song.", "line 2 is not read"),
    ("Sorcery", "Destroy it.", "refers to nothing"),
    ("Sorcery", "If this spell was cast using teamwork, scry 9.", "no such cost"),
    ("Creature", "Whenever you discard a card, scry 9 if a land card was discarded this way.", "no instruction"),
    ("Land", "{T}: Choose a color.\nCreatures of the chosen color get +9/+9.", "nothing makes the choice"),
    ("Creature", "{9}: Return this card and target land card from your graveyard to the battlefield.", "zone"),
    (
        "Creature",
        "As an additional cost to cast this spell, sacrifice a Wall.\n"
        "When Example enters, you gain life equal to the sacrificed creature's power.",
        "a cost of the spell",
    ),
    ("Sorcery", "Destroy target Jace. His controller loses 9 life.", "is not this spell"),
    ("Sorcery", "Untap target Wall and each Ox. Those creatures gain reach.", "whole of a list"),
    ("Sorcery", "If a Wall would die this turn, exile it instead. Tap it.", "outside the effect"),
    ("Creature", "Whenever you cast a spell, if it targets a Wall, scry 9.", "not said of this spell"),
    ("Creature", "Whenever you cast a spell, draw a card for each time it was kicked.", "this object or another"),
    ("Sorcery", "Mill a card. You may play it this turn if you control a Wall.", "when it is used"),
    ("Sorcery", "Exile a Wall card from each graveyard.", "once for each graveyard"),
    ("Creature", "When Example enters, tap each Wall with toughness equal to its power.", "with itself"),
    ("Sorcery", "If you control a Wall, you may pay {9}. If you don't, scry 9.", "line 1"),
    ("Sorcery", "Scry X.", "nothing defines X"),
    ("Creature", "Creatures of the chosen color get +9/+9.", "nothing makes the choice"),
    ("Creature", "{T}: Put the exiled card into your hand.", "nothing exiles"),
    ("Sorcery", "If this spell was kicked, scry 9.", "no such cost"),
    ("Creature", "Each Wall gets +9/+9 for each other Wall.", "could exclude"),
    ("Enchantment — Aura", "Enchant creature\nOther creatures get +9/+9.", "could exclude"),
    ("Sorcery", "Investigate, then create a Food token. Tap that token.", "several instructions"),
    ("Sorcery", "For each player, choose a Wall that player controls. Destroy those Walls.", "after its turn"),
    ("Artifact — Equipment", "Equipped creature has toxic X, where X is its power.", "granted keyword"),
    (
        "Sorcery",
        "Kicker {9}\nChoose target Wall. If this spell was kicked, instead choose target Ox. Exile it.",
        "line 2",
    ),
    (
        "Sorcery",
        "You may pay {9}. If you do, draw a card. If you control a Wall, draw nine cards instead.",
        "line 1",
    ),
]


@pytest.mark.parametrize(("type_line", "oracle_text", "reason"), REFUSED)
def test_a_card_is_refused_with_its_reason(refusal, type_line, oracle_text, reason):
    assert reason in refusal(type_line, oracle_text)


def test_a_refused_card_keeps_its_characteristics_and_the_lines_that_were_read():
    card = compile_card({"name": "Example", "type_line": "Artifact", "oracle_text": "Reach\nSing a song."})
    assert [term.name for term in card.faces[0].characteristics] == ["name", "type", "ability"]
    assert [part.line for part in card.unread] == [2]


@pytest.mark.parametrize(
    "oracle_text",
    ['"', "{", "•", "LEVEL 1-", "«»: «", "Draw a card, " * 400 + "and scry 1.", "Tap it" + " and it" * 300 + "."],
    ids=range(7),
)
def test_broken_or_enormous_text_is_refused_without_a_crash(refusal, oracle_text):
    assert refusal("Sorcery", oracle_text)
