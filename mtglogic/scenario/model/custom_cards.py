"""A scenario's custom `cards`, which are Scryfall objects."""

from __future__ import annotations

from typing import Any

from mtglogic.cards import Card, compile_card, normalise
from mtglogic.errors import MalformedError
from mtglogic.scenario import limits, words
from mtglogic.scenario.model.forms import MANA, NAME, PRINTED, STRING, Form, defined, nameless, some
from mtglogic.scenario.model.parts import Key, Keys, mapping
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node, quote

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
_IGNORED = Key(nameless(lambda _: None, {}), "")


def _card(node: Node, names: Names) -> dict[str, Any]:
    # What is pasted from Scryfall says `object` and has dozens of other keys. In what is typed, those would be typos.
    others = node.keys() if "object" in node.keys() else _WITHOUT_EFFECT  # noqa: SIM118
    given = mapping(node, "a custom card", {**CARD_KEYS, **{it: _IGNORED for it in others if it not in CARD_KEYS}})
    return {"name": given["name"].name()} | {
        name: CARD_KEYS[name].form.read(value, names)
        for name, value in given.values.items()
        if name in CARD_KEYS and not value.empty
    }


def _mana_cost(node: Node) -> str:
    text = node.text("a mana cost")
    return text if not text or text.startswith("{") else words.cost(node)


CARD = Form(_card, defined("card"), dict)
_TEXT, _NUMBER = nameless(Node.text, STRING), nameless(Node.text, PRINTED)
_COLOURS = nameless(lambda node: list(words.mana_types(node)), some(STRING))
_FACES = Form(lambda node, names: [_card(it, names) for it in node.each()], {"type": "array", "items": CARD.schema})
_LETTERS = "Letters from W, U, B, R and G"

CARD_KEYS: Keys = {
    "name": Key(NAME, "The card's name", required=True),
    "mana_cost": Key(nameless(_mana_cost, MANA.schema), "Such as {1}{G}"),
    "type_line": Key(_TEXT, "Such as Creature — Elf"),
    "oracle_text": Key(_TEXT, "Its rules text, worded as on real cards"),
    **dict.fromkeys(("power", "toughness", "loyalty", "defense"), Key(_NUMBER, "As printed")),
    "colors": Key(_COLOURS, _LETTERS, spellings=("colours",)),
    "color_indicator": Key(_COLOURS, _LETTERS, spellings=("colour_indicator",)),
    "color_identity": Key(_COLOURS, _LETTERS, spellings=("colour_identity",)),
    "layout": Key(_TEXT, "For a card with several faces, such as transform or split"),
    "card_faces": Key(_FACES, "Its faces"),
}


def compile_cards(nodes: list[Node]) -> list[Card]:
    """The custom cards, which must be known before any zone is read."""
    if len(nodes) > limits.CUSTOM_CARDS:
        raise nodes[0].error(f"more than the limit of {limits.CUSTOM_CARDS} custom cards")
    cards = {}
    for node in nodes:
        written = _card(node, Names(()))
        try:
            card = compile_card(written, checked=False)
        except MalformedError as error:
            raise node.error(str(error)) from None
        if normalise(card.name) in cards:
            raise node.error(f"the custom card {quote(card.name)} is given twice")
        cards[normalise(card.name)] = card
    return list(cards.values())
