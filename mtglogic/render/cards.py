"""A compiled card as plain data."""

from __future__ import annotations

from typing import Any

from mtglogic.cards import Card, Face
from mtglogic.render.wording import phrase
from mtglogic.terms import Fn


def card_data(card: Card, unsupported: str | None) -> dict[str, Any]:
    """Its characteristics and the terms of its abilities, with the reason why the rules cannot play it, if any."""
    return {
        "name": card.name,
        "layout": card.layout,
        "supported": unsupported is None,
        "unsupported": unsupported,
        "faces": list(map(_face_data, card.faces)),
    }


def _face_data(face: Face) -> dict[str, Any]:
    def values(*names: str) -> list[str]:
        return [phrase(term.args[-1]) for term in face.characteristics if term.name in names]

    types = " ".join(values("supertype", "type")).title()
    return {
        "name": face.name,
        "mana_cost": "".join(values("mana_cost")),
        "type_line": " - ".join(filter(None, [types, " ".join(values("subtype"))])),
        "size": "/".join(values("power", "toughness", "loyalty", "defense")),
        "abilities": [
            {"line": term.args[0].args[0], "term": str(term.args[1])}
            for term in face.characteristics
            if term.name == "ability" and isinstance(term.args[0], Fn)
        ],
        "terms": list(map(str, face.characteristics)),
    }
