"""The JSON Schema of a scenario, for editors. It gives the usual spellings; the reader forgives more."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from mtglogic.scenario import limits, model

_Schema = dict[str, Any]
_TEXT: _Schema = {"type": "string"}
_FLAG: _Schema = {"type": "boolean"}
_COUNT: _Schema = {"type": "integer", "minimum": 0, "maximum": limits.NUMBER}
_POSITIVE, _SIGNED = _COUNT | {"minimum": 1}, _COUNT | {"minimum": -limits.NUMBER}
_PRINTED: _Schema = {"type": ["string", "number"]}


def _use(name: str) -> _Schema:
    return {"$ref": f"#/definitions/{name}"}


def _either(*forms: _Schema) -> _Schema:
    return {"anyOf": list(forms)}


def _some(item: _Schema) -> _Schema:
    """A list, or one value in place of a list of one."""
    return _either({"type": "array", "items": item}, item)


def _words(words: Iterable[str]) -> _Schema:
    return {"enum": list(words)}


def _by_name(value: _Schema) -> _Schema:
    return {"type": "object", "additionalProperties": value}


def _keys(keys: dict[str, tuple[_Schema, str]], *required: str) -> _Schema:
    # Draft 7 ignores whatever stands beside a $ref.
    properties = {
        key: ({"allOf": [form]} if "$ref" in form else form) | {"description": text}
        for key, (form, text) in keys.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False} | (
        {"required": list(required)} if required else {}
    )


_REF, _STEP, _MOMENT = _use("reference"), _words(model.STEPS), _use("moment")
_AMOUNTS, _MANA = _by_name(_COUNT), _either(_some(_TEXT), _by_name(_either(_COUNT, {"type": "null"})))

_ENTRY = {
    "card": (_TEXT, "A card's name, or the name of the face that is up"),
    "token": (_TEXT, "A predefined token, such as Food"),
    "unknown": (_FLAG, "Cards that are not known"),
    "count": (_COUNT, "How many"),
    "id": (_TEXT, "A name for references, which follows the card from zone to zone"),
    "tapped": (_FLAG, "It is tapped"),
    "sick": (_FLAG, "It came under its controller's control after their latest turn began"),
    "transformed": (_FLAG, "Its back face is up"),
    "face_down": (_FLAG, "It is face down"),
    "phased_out": (_FLAG, "It is phased out"),
    "counters": (_AMOUNTS, "Counters by kind, such as {+1/+1: 2}"),
    "damage": (_COUNT, "Damage marked on it"),
    "attached_to": (_REF, "What it enchants or equips"),
    "owner": (_TEXT, "Its owner, if that is another player"),
    "chosen": (_some(_TEXT), "The colour or type chosen as it entered"),
    "attacking": (_either(_FLAG, _REF), "What it attacks, or true for the only opponent"),
    "blocking": (_some(_REF), "The attackers that it blocks"),
    "exiled_with": (_REF, "The permanent whose linked ability exiled it"),
    "commander": (_FLAG, "It is its owner's commander"),
    "casts": (_COUNT, "How often it has been cast from the command zone"),
    "object": (_POSITIVE, "The N of o(N) in the facts of a saved state"),
}
_RESTRICTED = {
    "mana": (_MANA, "The mana"),
    "source": (_TEXT, "The card whose limit it has"),
    "limit": (_TEXT, "The limit, as a term"),
}
_PLAYER = {
    **{zone: (_some(_use("entry")), f"The cards in this player's {zone}") for zone in model.ZONES},
    "library": (_some(_use("entry")), "From the top. If left out, plenty of unknown cards"),
    "life": (_SIGNED, "By default the variant's starting total"),
    "counters": (_AMOUNTS, "Counters by kind, such as {poison: 3}"),
    "mana": (_MANA, "The mana pool, such as {R}{G}{G}"),
    "restricted_mana": (_some(_keys(_RESTRICTED, "mana")), "Mana that can be spent only on some things"),
    "this_turn": (_keys(dict.fromkeys(model.THIS_TURN, (_COUNT, "So far"))), "What has happened this turn"),
    "monarch": (_FLAG, "This player is the monarch"),
    "commander_damage": (_AMOUNTS, "Combat damage taken so far, by commander"),
}
_TURN = {
    "number": (_POSITIVE, "By default 1"),
    "player": (_TEXT, "The active player. By default the first"),
    "step": (_STEP, "The current step, with its triggers over"),
    "before": (_STEP, "The step that is about to begin"),
}
_CARD = {
    "name": (_TEXT, "The card's name"),
    "mana_cost": (_MANA, "Such as {1}{G}"),
    "type_line": (_TEXT, "Such as Creature — Elf"),
    "oracle_text": (_TEXT, "Its rules text, worded as on real cards"),
    **dict.fromkeys(("power", "toughness", "loyalty", "defense"), (_PRINTED, "As printed")),
    **dict.fromkeys(("colors", "color_indicator", "color_identity"), (_some(_TEXT), "Letters from W, U, B, R and G")),
    "layout": (_TEXT, "For a card with several faces, such as transform or split"),
    "card_faces": ({"type": "array", "items": _use("card")}, "Its faces"),
}
_ATTACKER = _keys({"card": (_REF, "The attacker"), "defender": (_REF, "What it attacks")}, "card")
_BLOCKER = _keys({"card": (_REF, "The blocker"), "attacker": (_REF, "What it blocks")}, "card", "attacker")
_SCRIPT_STEP = {
    "cast": (_REF, "Cast a spell"),
    "activate": (_REF, "Activate an ability"),
    "play": (_REF, "Play a land"),
    "special": (_REF, "Take a special action"),
    "attack": (_some(_either(_REF, _ATTACKER)), "The whole declaration of attackers, or any"),
    "block": (_either(_some(_BLOCKER), _words(["any"])), "The whole declaration of blockers, or any"),
    "choose": (_some(_either(_REF, _FLAG, _SIGNED)), "The answer to the player's next decision that offers it"),
    "resolve": (_either(_words(["all"]), _POSITIVE), "Pass until the stack is empty, or this many have resolved"),
    "concede": (_FLAG, "Concede the game"),
    "expect": (_some(_use("expectation")), "Expectations about this moment"),
    "by": (_TEXT, "The player who acts"),
    "at": (_MOMENT, "The step to play on to first"),
    "respond": (_FLAG, "Act without waiting for the stack to empty"),
    "targets": (_some(_REF), "In the order of the card's text"),
    "x": (_COUNT, "The value of X"),
    "modes": (_some(_POSITIVE), "Numbered from 1"),
    "divide": (_some(_COUNT), "Each target's share"),
    "pay": (_either(_some(_REF), _MANA), "The permanents to get mana from. Alone, a mana cost to ask about"),
    "using": (_some(_REF), "The objects that a cost sacrifices, taps, discards or exiles"),
    "with": (_some(_TEXT), "The optional or alternative costs to use, such as kicker"),
    "ability": (_POSITIVE, "The ability's line of the Oracle text, from 1"),
    "produces": (_MANA, "The mana to add"),
    "kind": (_words(model.SPECIAL_KINDS), "Which special action"),
    "for": (_REF, "The source whose decision this answers"),
}
_CONDITION = {
    "card": (_REF, "The object"),
    "zone": (_words((*model.ZONES, "stack")), "By default battlefield"),
    "count": (_COUNT, "Exactly this many. By default at least one"),
    "player": (_TEXT, "The controller or owner. Without card and zone, the player that the condition is about"),
    "pt": (_TEXT, "Power and toughness, such as 4/4"),
    **dict.fromkeys(("tapped", "token", "attacking", "blocking", "face_down", "monarch"), (_FLAG, "Whether it is")),
    "damage": (_COUNT, "Damage marked on it"),
    "counters": (_AMOUNTS, "Counters of the kinds named"),
    "attached_to": (_REF, "What it is attached to"),
    "mana_value": (_COUNT, "Its mana value"),
    **dict.fromkeys(("is", "is_not"), (_some(_TEXT), "Types and colours")),
    **dict.fromkeys(("has", "lacks"), (_some(_TEXT), "Keywords")),
    "could_produce": (_MANA, "The exact set of mana types (CR 106.7)"),
    "life": (_SIGNED, "The player's life total"),
    "mana": (_MANA, "The player's exact mana pool"),
    "result": (_words(model.RESULTS), "How the game stands for the player"),
    "triggered": (_REF, "The object whose abilities have triggered"),
}
_EXPECTATION = {
    "always": (_some(_use("condition")), "Every outcome meets these conditions"),
    "possible": (_some(_use("condition")), "Some outcome meets them all"),
    "never": (_some(_use("condition")), "No outcome meets them all"),
    "outcomes": (_COUNT, "There are exactly this many outcomes"),
    "legal": (_use("step"), "This step could come next"),
    "illegal": (_use("step"), "This step could not come next"),
    "script": (_words(["illegal"]), "No branch finishes the script"),
    "because": (_some(_PRINTED), "Rule numbers, one of which the refusal must cite"),
}
_SCENARIO = {
    "players": (_by_name(_either(_keys(_PLAYER), {"type": "null"})), "Each player by name, in turn order"),
    "turn": (_keys(_TURN), "By default the first player's first main phase"),
    "variant": (_words(variant.replace("_", "-") for variant in model.VARIANTS), "By default standard"),
    "teams": ({"type": "array", "items": _some(_TEXT)}, "Lists of players"),
    "cards": (_some(_use("card")), "Custom cards, as Scryfall objects"),
    "script": (_some(_use("step")), "What the players do. Every choice left open is explored"),
    "until": (_MOMENT, "The step in which play ends"),
    "expect": (_some(_use("expectation")), "What must hold when play ends"),
    "facts": (_some(_TEXT), "What a saved state cannot say with the other keys"),
    **dict.fromkeys(("id", "title", "source"), (_PRINTED, "A label, copied to results")),
    "tags": (_some(_PRINTED), "Labels to select by"),
    "rulings": (_some(_PRINTED), "The ids of the official rulings that this tests"),
    "format": ({"const": 1}, "The version of the scenario format"),
    "$schema": (_TEXT, "Where an editor finds this schema"),
}
_INDIRECT = {"ability_of": (_REF, "An ability on the stack, by its source"), "face_down": (_FLAG, "A face-down object")}


def scenario_schema() -> _Schema:
    """The schema of one scenario or a list of them, in draft 7, which editors support best."""
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "mtglogic scenario",
        **_some(_use("scenario")),
        "definitions": {
            "scenario": _keys(_SCENARIO, "players"),
            "entry": _either(_TEXT | {"description": "A card's name, perhaps after a number"}, _keys(_ENTRY)),
            "card": _keys(_CARD, "name") | {"additionalProperties": True},
            "step": _keys(_SCRIPT_STEP),
            "expectation": _keys(_EXPECTATION),
            "condition": _keys(_CONDITION),
            "reference": _either(_TEXT | {"description": "A player, a card's name or an id"}, _keys(_INDIRECT)),
            "moment": _either(_STEP, _keys({"turn": (_POSITIVE, "Its number"), "step": (_STEP, "Its step")}, "step")),
        },
    }
