"""Read a scenario's custom `cards`."""

from __future__ import annotations

from typing import Any

from mtglogic.cards import Card, compile_card, normalise
from mtglogic.errors import MalformedError
from mtglogic.scenario import limits, words
from mtglogic.scenario.nodes import Node, quote

_TEXTS = ("name", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense", "layout")
_COLOUR_LISTS = ("colors", "color_indicator", "color_identity")
_READ = (*_TEXTS, *_COLOUR_LISTS, "mana_cost", "card_faces")
_WITHOUT_EFFECT = (
    "object",
    "id",
    "oracle_id",
    "cmc",
    "keywords",
    "legalities",
    "produced_mana",
    "flavor_text",
    "rarity",
)
_SPELLINGS = {"colours": "colors", "colour_indicator": "color_indicator", "colour_identity": "color_identity"}


def read_cards(nodes: list[Node]) -> tuple[tuple[dict[str, Any], ...], list[Card]]:
    """The cards as tidy Scryfall objects, and compiled."""
    if len(nodes) > limits.CUSTOM_CARDS:
        raise nodes[0].error(f"more than the limit of {limits.CUSTOM_CARDS} custom cards")
    objects, cards = [], {}
    for node in nodes:
        objects.append(_card_object(node))
        try:
            card = compile_card(objects[-1], checked=False)
        except MalformedError as error:
            raise node.error(str(error)) from None
        if normalise(card.name) in cards:
            raise node.error(f"the custom card {quote(card.name)} is given twice")
        cards[normalise(card.name)] = card
    return tuple(objects), list(cards.values())


def _card_object(node: Node) -> dict[str, Any]:
    # What is pasted from Scryfall says `object` and has dozens of other keys. In what is typed, those would be typos.
    others = node.keys() if "object" in node.keys() else _WITHOUT_EFFECT  # noqa: SIM118
    fields = node.fields("a custom card", (*_READ, *others), _SPELLINGS)
    card: dict[str, Any] = {"name": fields["name"].name()}
    for key, value in fields.values.items():
        if value.empty or key == "name":
            continue
        if key in _TEXTS:
            card[key] = value.text()
        elif key in _COLOUR_LISTS:
            card[key] = list(words.mana_types(value))
        elif key == "mana_cost":
            text = value.text("a mana cost")
            card[key] = text if not text or text.startswith("{") else words.cost(value)
        elif key == "card_faces":
            card[key] = [_card_object(face) for face in value.each()]
    return card
