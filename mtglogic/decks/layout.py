"""Find the sideboard and the commanders of a list that shows them only by convention. Each such reading is noted."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from mtglogic.cards import normalise
from mtglogic.decks.reader import Decklist, Line, did_you_mean, find
from mtglogic.decks.rules import Format
from mtglogic.errors import MalformedError
from mtglogic.scenario.nodes import quote
from mtglogic.terms import fn

_USUAL_SIDEBOARD = 15
_LONG_ENOUGH_TO_BE_SORTED = 10


def arrange(deck: Decklist, played: Format, commanders: Sequence[str], companion: str | None) -> None:
    """Settle the part of each line, given the commanders and the companion that the user named."""
    _part_at_blank_line(deck, played)
    if companion:
        deck.lines = [line for line in deck.lines if line.part != "companion"] + [_named(companion, "companion")]
    if played.kind != "commander":
        if commanders:
            raise MalformedError(f"{played.name} has no commanders")
        _move(deck, _part(deck, "commander"), "main", f"{played.name} has no commanders, so they count as deck cards")
    elif commanders:
        _designate(deck, [_named(name, "commander") for name in commanders])
    elif not _part(deck, "commander"):
        _find_commanders(deck, played)
    side = _part(deck, "sideboard")
    if played.kind == "commander" and _total(side) == 1 and not _part(deck, "companion") and _is_companion(side[0]):
        _move(deck, side, "companion", "The one card of the sideboard was taken for the companion")
    for line in _part(deck, "companion"):  # Arena lists a companion in the sideboard as well. Others do not.
        if all(other.name != line.name for other in _part(deck, "sideboard")):
            deck.lines.append(line._replace(part="sideboard"))


def _part(deck: Decklist, part: str) -> list[Line]:
    return [line for line in deck.lines if line.part == part]


def _total(lines: Sequence[Line]) -> int:
    return sum(line.copies for line in lines)


def _move(deck: Decklist, lines: Sequence[Line], part: str, note: str) -> None:
    moved = set(map(id, lines))
    deck.lines = [line._replace(part=part) if id(line) in moved else line for line in deck.lines]
    if lines:
        deck.notes.append(f"{note}.")


def _named(name: str, part: str) -> Line:
    card = find(name)
    if card is None:
        raise MalformedError(f"unknown card {quote(name)}{did_you_mean(name)}")
    return Line(0, 1, card.name, card, part)


def _groups(lines: Sequence[Line]) -> list[list[Line]]:
    groups: dict[int, list[Line]] = {}
    for line in lines:
        groups.setdefault(line.group, []).append(line)
    return list(groups.values())


def _part_at_blank_line(deck: Decklist, played: Format) -> None:
    """MTGO and old Arena lists put the sideboard after the only blank line, unless that would spoil a whole deck."""
    groups = _groups(_part(deck, "main"))
    if deck.headed or _part(deck, "sideboard") or len(groups) != 2:
        return
    first, second = (_total(group) for group in groups)
    first += _total(_part(deck, "commander"))
    could_be_one = played.kind != "commander" and second <= _USUAL_SIDEBOARD and first + second != played.size
    if first >= played.size or could_be_one:
        note = f"What follows the blank line, from line {groups[1][0].number}, was taken for the sideboard"
        _move(deck, groups[1], "sideboard", note)


def _designate(deck: Decklist, commanders: Sequence[Line]) -> None:
    deck.lines = [line._replace(part="main") if line.part == "commander" else line for line in deck.lines]
    for commander in {line.name: line for line in commanders}.values():
        held = [line for part in ("main", "sideboard") for line in _part(deck, part) if line.name == commander.name]
        if held:
            deck.lines.remove(held[0])
            deck.lines += [held[0]._replace(copies=held[0].copies - 1)] if held[0].copies > 1 else []
        else:
            deck.notes.append(f"{commander.name} is not in the list, and was added to it.")
        deck.lines.append(commander._replace(number=held[0].number if held else 0))


def _find_commanders(deck: Decklist, played: Format) -> None:
    main, side = _part(deck, "main"), _part(deck, "sideboard")
    groups = _groups(main)
    places = [(side, "in the sideboard")] if _total(main) < played.size else []
    if len(groups) == 2:
        places += [(group, "apart from the other cards") for group in groups]
    places.append((_before_the_alphabet(main), "before an otherwise alphabetical list"))
    for lines, place in places:
        if 1 <= _total(lines) <= 2 and all(map(_is_legendary, lines)):
            names = " and ".join(line.name for line in lines)
            _move(deck, lines, "commander", f"Taken for the commander, as standing {place}: {names}")
            return


def _before_the_alphabet(lines: Sequence[Line]) -> list[Line]:
    """Moxfield marks commanders only by putting them first. Sites differ on how punctuation sorts."""
    for key in (normalise, lambda name: "".join(filter(str.isalnum, normalise(name)))):
        breaks = [at for at, pair in enumerate(pairwise(lines), 1) if key(pair[0].name) > key(pair[1].name)]
        if breaks and breaks[-1] <= 2 and len(lines) >= _LONG_ENOUGH_TO_BE_SORTED:
            return list(lines[: breaks[-1]])
    return []


def _is_legendary(line: Line) -> bool:
    return line.card is not None and fn("supertype", fn("legendary")) in line.card.faces[0].characteristics


def _is_companion(line: Line) -> bool:
    return line.card is not None and any(term.name == "companion" for term in line.card.deck_building)
