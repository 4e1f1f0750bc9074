"""The positions in which the smoke run tries a card."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mtglogic.cards import Card
from mtglogic.terms import subterms

_TOKENS = ("Treasure", "Clue", "Food", "Blood")
_RECORDS = {"life_gained": 5, "life_lost": 5, "damage_taken": 5}


def positions(card: Card) -> Iterator[dict[str, Any]]:
    """A plain position, and then two for what it does not allow: a crowded one, and one with nothing else in hand."""
    abilities = card.abilities()
    subtypes: dict[str, set[str]] = defaultdict(set)
    for term in (term for ability in abilities for term in subterms(ability)):
        if term.name == "subtype" and len(term.args) == 2:
            subtypes[str(term.args[0])].add(str(term.args[1]))
    written = " ".join(map(str, abilities))
    permanents: list[Any] = ["Prop Giant", "Grizzly Bears", "Prop Land"]
    permanents += ["Wasteland"] if "non(supertype(basic))" in written else []
    side: dict[str, Any] = {
        "battlefield": permanents,
        "library": [*permanents, "Prop Spell", "8 Forest"],
        "hand": ["Prop Spell"],
        "graveyard": ["Grizzly Bears", "Prop Spell"],
    }

    def position(theirs: dict[str, Any], **own: Any) -> dict[str, Any]:
        mine = theirs | own
        mine |= {zone: [card.name, *mine[zone]] for zone in ("hand", "graveyard")}
        mine["counters"] = {"energy": 8} if '"energy"' in written else {}
        return {"cards": _props(subtypes), "players": {"Me": mine, "Opponent": theirs}, "turn": {"number": 3}}

    yield position(side, hand=["Prop Spell", "Forest"])
    others = ["Prop Relic", "Prop Walker", {"card": "Prop Kin", "tapped": True, "counters": {"+1/+1": 1}}]
    crowded: dict[str, Any] = side | {
        "battlefield": [*permanents, *others],
        "hand": ["Prop Trick"],
        "graveyard": ["3 Prop Kin", "2 Prop Trick", "Prop Land", "Prop Relic", "Prop Walker", "Prop Rite"],
        "this_turn": _RECORDS,
    }
    tokens = [{"token": name, "count": 3} for name in _TOKENS if name in subtypes["artifact"]]
    mine = [*crowded["battlefield"], "3 Prop Kin", "3 Prop Land", *tokens]
    yield position(crowded, battlefield=mine, hand=["Prop Kin", "Prop Trick", "Prop Land"])
    yield position(side | {"hand": ["Prop Kin"], "life": 5}, hand=[])


def _props(subtypes: dict[str, set[str]]) -> list[dict[str, Any]]:
    """Invented cards that bear the subtypes that a card mentions."""

    def prop(name: str, types: str, kind: str, text: str = "", **more: Any) -> dict[str, Any]:
        names = sorted(subtypes[kind] - {*_TOKENS, "Aura", "Saga"}) or ["Forest"] * (kind == "land")
        line = f"{types} \u2014 {' '.join(names)}" if names else types
        return {"name": f"Prop {name}", "type_line": line, "oracle_text": text, **more}

    gain, free = "Target player gains 1 life.", {"mana_cost": "{0}", "color_indicator": list("WUBRG")}
    giant = {"mana_cost": "{W}{U}{B}{R}{G}", "power": "4", "toughness": "4"}
    return [
        prop("Giant", "Legendary Artifact Enchantment Creature", "creature", "Flying", **giant),
        prop("Land", "Basic Snow Land", "land"),
        prop("Spell", "Instant", "", gain, mana_cost="{0}"),
        prop("Kin", "Artifact Creature", "creature", "Flash", **free, power="2", toughness="2"),
        prop("Trick", "Instant", "spell", gain, **free),
        prop("Rite", "Sorcery", "spell", gain, **free),
        prop("Relic", "Artifact Enchantment", "artifact", mana_cost="{1}"),
        prop("Walker", "Planeswalker", "planeswalker", mana_cost="{2}", loyalty="3"),
    ]
