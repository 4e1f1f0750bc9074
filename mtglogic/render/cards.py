"""Compiled cards as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mtglogic.cards import Card, Face, lookup, normalise
from mtglogic.cards.coverage import blockers, missing_rules
from mtglogic.cards.support import check
from mtglogic.scenario.model import Where
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node
from mtglogic.terms import Fn, fn
from mtglogic.wording.phrases import phrase


def card_data(name: str) -> dict[str, Any]:
    """A card's characteristics and the terms of its abilities, with the reason why the rules cannot play it, if any."""
    card = lookup(Names(()).card(Node(Where(), name)), checked=False)
    assert card is not None
    unsupported = check(card).unsupported
    return {
        "name": card.name,
        "layout": card.layout,
        "supported": unsupported is None,
        "unsupported": unsupported,
        "read_by": "written reading" if card.written else "grammar",
        "faces": [
            _face_data(face, [line for at, line in card.written if at == number])
            for number, face in enumerate(card.faces, 1)
        ],
    }


def coverage_data(cards: Sequence[Card], lists: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    """How many tournament cards, lands and cards of each list are supported, and what blocks tournament cards."""
    tournament = [card for card in cards if card.tournament]
    lands = [card for card in tournament if any(fn("type", fn("land")) in it.characteristics for it in card.faces)]
    by_name = {normalise(face.name): card for card in (*cards, *tournament) for face in card.faces}
    by_name |= {normalise(card.name): card for card in (*cards, *tournament)}
    groups: dict[str, Sequence[Card | None]] = {"tournament cards": tournament, "lands": lands}
    groups |= {title: [by_name.get(normalise(name)) for name in names] for title, names in lists.items()}
    return {
        "groups": [_group_data(title, group) for title, group in groups.items()],
        "unknown_names": [name for names in lists.values() for name in names if normalise(name) not in by_name],
        "no_rules": [{"blocker": term, "cards": count} for term, count in missing_rules(tournament).most_common()],
        "unread": [
            {"blocker": words, "cards": len(names), "examples": names[:3]}
            for words, names in blockers(tournament).items()
        ],
    }


def _group_data(title: str, group: Sequence[Card | None]) -> dict[str, Any]:
    supported = [card for card in group if card and not check(card).unsupported]
    by_grammar = sum(not card.written for card in supported)
    return {"cards": title, "supported": len(supported), "total": len(group), "by_grammar": by_grammar}


def _face_data(face: Face, written: Sequence[int]) -> dict[str, Any]:
    def values(*names: str) -> list[str]:
        return [phrase(term.args[-1]) for term in face.characteristics if term.name in names]

    types = " ".join(values("supertype", "type")).title()
    return {
        "name": face.name,
        "mana_cost": "".join(values("mana_cost")),
        "type_line": " - ".join(filter(None, [types, " ".join(values("subtype"))])),
        "size": "/".join(values("power", "toughness", "loyalty", "defense")),
        "abilities": [
            {"line": term.args[0].args[0], "term": str(term.args[1]), "written": term.args[0].args[0] in written}
            for term in face.characteristics
            if term.name == "ability" and isinstance(term.args[0], Fn)
        ],
        "terms": list(map(str, face.characteristics)),
    }
