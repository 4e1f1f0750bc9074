"""What a card's text says about building a deck (CR 113.6n).

This is read apart from the grammar, because a card that the rules cannot play may still be in a deck.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from mtglogic.terms import Fn, Term, fn

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_VALUES = {word: value for value, word in enumerate(_NUMBERS.split(), 1)} | {"twenty": 20}
_NUMBER = f"({'|'.join(_VALUES)}|[0-9]{{1,6}})"
_Meaning = Callable[..., list[Fn]]


def _number(written: str) -> int:
    return _VALUES.get(written.lower()) or int(written)


def _plain(name: str, *args: Term) -> _Meaning:
    return lambda: [fn(name, *args)]


def _companion(name: str) -> _Meaning:
    return lambda *numbers: [fn("companion", fn(name, *map(_number, numbers)))]


def _creature_types(listed: str) -> list[Fn]:
    return [fn("companion", fn("creature_type", kind)) for kind in re.split(", or |, | or ", listed)]


_DECK, _EACH = "Companion—Your starting deck contains", "card in your starting deck"
_LINES: dict[str, _Meaning] = {
    r"A deck can have any number of cards named ~": _plain("copies", fn("any")),
    rf"A deck can have (?:up to|only) {_NUMBER} cards? named ~": lambda most: [fn("copies", _number(most))],
    r"[^.\"]+ can be your commander": _plain("can_be_commander"),
    r"(?:.+—)?If .+ is your commander, choose a color before the game begins\. .+ is the chosen color": _plain(
        "chosen_colour"
    ),
    r"As long as .+ isn't on the battlefield, it's a \d+/\d+ (\w+) creature in addition to its other types": (
        lambda kind: [fn("creature_off_battlefield", kind)]
    ),
    r"Remove .+ from your deck before playing if you're not playing for ante": _plain("ante"),
    r"Changeling|(?:~|This card) is every creature type(?: at all times)?": _plain("every_creature_type"),
    r"Partner": _plain("partner", ""),
    r"(?:Partner—)?Friends forever": _plain("partner", "friends forever"),
    r"Partner—(.+)": lambda kind: [fn("partner", kind.lower())],
    r"Partner with (.+)": lambda name: [fn("partner_with", name)],
    r"Choose a Background": _plain("choose_a_background"),
    r"Doctor's companion": _plain("doctors_companion"),
    rf"{_DECK} only cards with even mana values": _companion("even"),
    rf"{_DECK} only cards with odd mana values and land cards": _companion("odd"),
    rf"{_DECK} only cards with mana value {_NUMBER} or greater and land cards": _companion("at_least"),
    rf"{_DECK} at least {_NUMBER} cards more than the minimum deck size": _companion("extra_cards"),
    rf"Companion—Each permanent {_EACH} has mana value {_NUMBER} or less": _companion("permanents_at_most"),
    rf"Companion—Each nonland {_EACH} has a different name": _companion("different_names"),
    rf"Companion—Each nonland {_EACH} shares a card type": _companion("shared_type"),
    rf"Companion—No {_EACH} has more than one of the same mana symbol in its mana cost": _companion(
        "different_symbols"
    ),
    rf"Companion—Each creature {_EACH} is an? (\w+(?:(?:, or |, | or )\w+)*) card": _creature_types,
    r"Companion—.*": _companion("unread"),
    r".*(?:\bdecks? (?:with .+ )?(?:can|may|must)|deck size|deck construction|(?:be|as) your commanders?\b).*": _plain(
        "unread"
    ),
}
_PATTERNS = [(re.compile(pattern, re.IGNORECASE), meaning) for pattern, meaning in _LINES.items()]
_CLUE = re.compile("deck|commander|partner|companion|background|forever|changeling|creature type|isn't on", re.I)
_NONTRADITIONAL = re.compile(r"\b(Attraction|Contraption|Stickers|Plane|Phenomenon|Scheme|Vanguard)\b|^Dungeon")


def traits(card: Mapping[str, Any]) -> list[Fn]:
    """The traits of a Scryfall card object, as asp/decks reads them."""
    face = (card.get("card_faces") or [card])[0]
    type_line = face.get("type_line") or ""
    if _NONTRADITIONAL.search(type_line):
        return [fn("nontraditional")]
    if "Conspiracy" in type_line:
        return [fn("conspiracy")]
    return [trait for line in _lines(face) for trait in _read(line)]


def _lines(face: Mapping[str, Any]) -> Iterator[str]:
    text = (face.get("oracle_text") or "").replace("’", "'")
    for line in filter(_CLUE.search, text.split("\n")):
        line = " ".join(re.sub(r"\([^()]*\)", "", line[:1000]).split()).rstrip(".")
        line = re.sub(" ?— ?", "—", line)
        if line.startswith("Partner with "):
            yield line
        elif re.fullmatch(r"[\w' ]{1,25}(?:, [\w' ]{1,25})+", line):
            yield from line.split(", ")  # A list of keywords.
        else:
            yield line.replace(face["name"], "~")


def _read(line: str) -> list[Fn]:
    for pattern, meaning in _PATTERNS:
        if found := pattern.fullmatch(line):
            return meaning(*found.groups())
    return []
