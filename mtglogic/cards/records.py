"""Compiled cards as sorted text, which a diff can show and a binary search can read.

A record is some lines of tab-separated fields, and ends with an empty line. Records are in order of `normalise`d name.

| Line | Fields |
|---|---|
| The first | Name, layout, colour identity or `colourless`, and `tournament` or `casual` |
| `unsupported` | The first reason why the card is not read in full |
| `unread` | A part that is not read: its face, its line, its kind, and the terms of its reach |
| `written` | A line that has a written reading: its face and its number |
| `deck_building` | The terms for what it says about decks |
| `name(...)` | The characteristics of a face, up to its abilities |
| `ability(...)` | One ability of that face |

All but the first are indented by a tab. The record of a face's name is one line: that name, and its card's.
"""

from __future__ import annotations

import mmap
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import TypeAlias

from mtglogic.cards.model import Card, Face, Unread, normalise
from mtglogic.terms import Fn, parse_fn, text

Text: TypeAlias = bytes | mmap.mmap
_END = b"\n\n"


def encode(card: Card) -> str:
    """A card's record."""
    identity, status = "".join(card.identity) or "colourless", "tournament" if card.tournament else "casual"
    lines = [f"{card.name}\t{card.layout}\t{identity}\t{status}"]
    if card.unsupported:
        lines.append("unsupported\t" + card.unsupported.partition(":")[0])  # What follows the colon quotes the card.
    for face, line, kind, reach in card.unread:
        lines.append("\t".join(["unread", str(face), str(line), kind, *sorted(map(text, reach))]))
    lines += [f"written\t{face}\t{line}" for face, line in card.written]
    if card.deck_building:
        lines.append("\t".join(["deck_building", *map(text, card.deck_building)]))
    for term in (term for face in card.faces for term in face.characteristics):
        if term.name in ("name", "ability"):
            lines.append(text(term))
        else:
            lines[-1] += "\t" + text(term)
    return "\n\t".join(lines)


def decode(record: str) -> Card:
    """The card of a record that `is_card`."""
    (name, layout, identity, status), *lines = (line.split("\t") for line in record.split("\n\t"))
    unsupported, unread, written, deck_building, faces = None, [], [], [], list[list[Fn]]()
    for fields in lines:
        match fields:
            case ["unsupported", reason]:
                unsupported = reason
            case ["unread", face, line, kind, *reach]:
                unread.append(Unread(int(face), int(line), kind, frozenset(map(parse_fn, reach))))
            case ["written", face, line]:
                written.append((int(face), int(line)))
            case ["deck_building", *terms]:
                deck_building = list(map(parse_fn, terms))
            case [first, *_] if first.startswith("name("):
                faces.append(list(map(parse_fn, fields)))
            case _:
                faces[-1] += map(parse_fn, fields)
    return Card(
        name,
        layout,
        tuple(Face(str(printed[0].args[0]), tuple(printed)) for printed in faces),
        () if identity == "colourless" else tuple(identity),
        status == "tournament",
        unsupported,
        tuple(unread),
        tuple(deck_building),
        tuple(written),
    )


def is_card(record: str) -> bool:
    """Whether a record is a card's, and not a pointer from the name of a face."""
    return "\n" in record


def name_of(record: str) -> str:
    """The name under which a record is filed."""
    return record[: record.index("\t")]


def pointed_to(record: str) -> str:
    """The name of the card that the record of a face points to."""
    return record.partition("\t")[2]


def keyed(cards: Iterable[Card]) -> dict[str, str]:
    """The records of cards by key. Where names collide, full names beat faces' and tournament cards beat others."""
    ranked = sorted(cards, key=lambda card: (not card.tournament, card.name))
    records: dict[str, str] = {}
    for card in ranked:
        records.setdefault(normalise(card.name), encode(card))
    for card in ranked:
        for face in card.faces:
            records.setdefault(normalise(face.name), f"{face.name}\t{card.name}")
    return records


def joined(records: dict[str, str]) -> bytes:
    """The text of records, given by key."""
    return b"".join(records[key].encode() + _END for key in sorted(records))


def split(data: Text) -> Iterator[str]:
    """The records of a text, in order."""
    return filter(None, str(data, "utf-8").split("\n\n"))


def by_key(data: Text) -> dict[str, str]:
    """The records of a text, by key."""
    return {normalise(name_of(record)): record for record in split(data)}


def find(data: Text, key: str) -> str | None:
    """The record with a key."""

    def start(offset: int) -> int:
        before = data.rfind(_END, 0, offset)
        return before + len(_END) if before >= 0 else 0

    def key_at(offset: int) -> str:
        at = start(offset)
        return normalise(data[at : data.find(b"\t", at)].decode())

    offset = bisect_left(range(len(data)), key, key=key_at)
    if offset == len(data) or key_at(offset) != key:
        return None
    return data[offset : data.find(_END, offset)].decode()
