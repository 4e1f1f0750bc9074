"""The one reader of card files: Scryfall's or MTGJSON's, as JSON or JSON Lines, plain or gzipped."""

from __future__ import annotations

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, NamedTuple

from mtglogic.cards import mtgjson
from mtglogic.cards.model import normalise
from mtglogic.errors import MalformedError

MOST_CHARACTERS = 2**30
"""In one JSON value, which is a whole file unless that is JSON Lines."""

_DECODER, _NOT_SPACE = json.JSONDecoder(), re.compile(r"\S")
_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series", "reversible_card")
_KEPT = (
    *("name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense"),
    *("colors", "color_indicator", "color_identity", "card_faces", "legalities", "oracle_id", "x_incomplete"),
    "produced_mana",
)


class Ruling(NamedTuple):
    """An official ruling. `card` is an Oracle id or a card's name."""

    card: str
    date: str
    text: str


@dataclass
class Contents:
    """One Scryfall object for each card, by its key, with the rulings and the date that the file gives."""

    cards: dict[str, dict[str, Any]] = field(default_factory=dict)
    rulings: list[Ruling] = field(default_factory=list)
    date: str | None = None


def read_file(path: Path, label: str | None = None) -> Contents:
    """What a file holds. Tokens, emblems and art cards are left out."""
    label, found = label or str(path), Contents()
    if stamp := re.search(r"(?<!\d)(20\d\d)-?([01]\d)-?([0-3]\d)", path.name):
        found.date = "-".join(stamp.groups())
    try:
        with path.open("rb") as raw:
            for where, value in _values(_text(raw), label):
                _take(value, found, where)
    except UnicodeError:
        raise MalformedError(f"{label}: not in an encoding that JSON allows; save it as UTF-8") from None
    except (OSError, EOFError, zlib.error) as error:
        raise MalformedError(f"{label}: cannot be read: {getattr(error, 'strerror', None) or error}") from None
    if not found.cards and not found.rulings:
        raise MalformedError(f"{label}: holds no cards and no rulings")
    return found


def _text(raw: io.BufferedReader) -> IO[str]:
    """JSON's first bytes settle its encoding, so a bulk file can be streamed and nothing is guessed."""
    data = gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw
    return io.TextIOWrapper(data, encoding=json.detect_encoding(data.peek(4)[:4]))


def _values(file: IO[str], label: str) -> Iterator[tuple[str, object]]:
    """Each line's value and place. From the first line that is not a value by itself, the rest is read as one text."""
    for number, line in enumerate(iter(lambda: _line(file, label), ""), 1):
        try:
            values, where = _parse(line, label, number), f"{label}:{number}"
        except MalformedError:
            rest = _within_limit(file.read(MOST_CHARACTERS + 1), label)
            values, where = _parse(line + rest, label, number), label
        yield from ((where, value) for value in values)


def _line(file: IO[str], label: str) -> str:
    return _within_limit(file.readline(MOST_CHARACTERS + 1), label)


def _within_limit(text: str, label: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise MalformedError(f"{label}: a JSON value is larger than the limit of 1 GiB; use JSON Lines")
    return text


def _parse(text: str, label: str, line: int) -> list[object]:
    """The values that follow each other in a text."""
    text, values, end = text.rstrip(), [], 0
    try:
        while start := _NOT_SPACE.search(text, end):
            value, end = _DECODER.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise MalformedError(f"{label}:{line + error.lineno - 1}: not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise MalformedError(f"{label}:{line}: nested too deeply, or a number is too long") from None
    return values


def _take(value: Any, found: Contents, where: str) -> None:
    if isinstance(value, dict) and value.get("object") == "list":
        value = value.get("data")
    elif isinstance(value, dict) and isinstance(value.get("data"), dict):
        found.date = mtgjson.date(value) or found.date
        value = mtgjson.scryfall_objects(value["data"], where)
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        match item:
            case {"comment": str(text), "oracle_id": str(card)} | {"text": str(text), "card": str(card)}:
                found.rulings.append(Ruling(card, str(item.get("published_at") or item.get("date") or ""), text))
            case {"name": str(name)} if item.get("object", "card") == "card":
                if item.get("layout") not in _NOT_CARDS:
                    _keep(found.cards, normalise(name), item)
            case _:
                place = f"{where}: item {number}" if isinstance(value, list) else where
                raise MalformedError(f"{place}: not a card or a ruling in Scryfall's or MTGJSON's format")


def _keep(cards: dict[str, dict[str, Any]], key: str, card: dict[str, Any]) -> None:
    """The first printing stands for all, but a playtest card gives way to a real one of the same name."""
    if key not in cards or (_is_played(card) and not _is_played(cards[key])):
        cards[key] = _trimmed(card)


def _is_played(card: dict[str, Any]) -> bool:
    legalities = card.get("legalities")
    return isinstance(legalities, dict) and any(status != "not_legal" for status in legalities.values())


def _trimmed(card: dict[str, Any]) -> dict[str, Any]:
    kept = {key: card[key] for key in _KEPT if key in card}
    if isinstance(faces := kept.get("card_faces"), list):
        kept["card_faces"] = [
            {key: face[key] for key in _KEPT if key in face} if isinstance(face, dict) else face for face in faces
        ]
    return kept
