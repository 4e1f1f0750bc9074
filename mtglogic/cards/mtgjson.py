"""Restate MTGJSON's AtomicCards, AllPrintings and set files as Scryfall objects."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from mtglogic.cards.model import FORMATS
from mtglogic.errors import MalformedError

_FACE_KEYS = {
    "manaCost": "mana_cost",
    "type": "type_line",
    "colors": "colors",
    "colorIndicator": "color_indicator",
    **{key: key for key in ("power", "toughness", "loyalty", "defense")},
}
_LOYALTY_COST = re.compile(r"^\[([-+−]?(?:\d+|X))\]:", re.MULTILINE)
_Object = dict[str, Any]


def date(file: _Object) -> str | None:
    """The day on which a file was built."""
    match file:
        case {"meta": {"date": str(day)}} if re.fullmatch(r"\d{4}-\d\d-\d\d", day):
            return day
    return None


def scryfall_objects(data: _Object, where: str) -> list[_Object]:
    """The cards and rulings in the `data` of a file."""
    try:
        return [found for faces in _grouped(data) for found in _objects(faces)]
    except (AttributeError, KeyError, TypeError):
        raise MalformedError(f"{where}: not MTGJSON's AtomicCards, AllPrintings or a set file") from None


def _grouped(data: _Object) -> Iterator[list[_Object]]:
    """The faces of each card, in order. MTGJSON has an entry for each face of each printing."""
    lists = [data["cards"]] if "cards" in data else [v if isinstance(v, list) else v["cards"] for v in data.values()]
    cards: dict[tuple[str, object], dict[str, _Object]] = {}
    for entry in (entry for entries in lists for entry in entries):
        if entry.get("layout") == "meld":  # Each card of a meld pair, and their result, stands alone on Scryfall.
            entry = entry | {"name": entry.get("faceName", entry["name"]), "side": "a"}
        identity = (entry["name"], entry.get("identifiers", {}).get("scryfallOracleId"))
        cards.setdefault(identity, {}).setdefault(entry.get("side", "a"), entry)
    return ([sides[side] for side in sorted(sides)] for sides in cards.values())


def _objects(entries: list[_Object]) -> Iterator[_Object]:
    first, faces = entries[0], list(map(_face, entries))
    card: _Object = faces[0] if len(faces) == 1 else {"card_faces": faces}
    card |= {"name": first["name"], "layout": first.get("layout", "normal").replace("aftermath", "split")}
    if len(faces) < len(first["name"].split(" // ")):
        card["x_incomplete"] = True
    if "colorIdentity" in first:
        card["color_identity"] = first["colorIdentity"]
    if oracle_id := first.get("identifiers", {}).get("scryfallOracleId"):
        card["oracle_id"] = oracle_id
    if "legalities" in first:  # MTGJSON leaves out the formats whose card pool lacks the card.
        given = {played: status.lower().replace(" ", "_") for played, status in first["legalities"].items()}
        card["legalities"] = dict.fromkeys(FORMATS, "not_legal") | given
    yield card
    for ruling in first.get("rulings") or ():
        yield {"card": first["name"], "date": ruling["date"], "text": ruling["text"]}


def _face(entry: _Object) -> _Object:
    face = {ours: entry[theirs] for theirs, ours in _FACE_KEYS.items() if theirs in entry}
    text = _LOYALTY_COST.sub(r"\1:", entry.get("text", ""))
    return face | {"name": entry.get("faceName", entry["name"]), "oracle_text": text}
