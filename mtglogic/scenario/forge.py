"""Reads a Forge puzzle (`.pzl`) as a position. A field that is not understood refuses the puzzle."""

from __future__ import annotations

import re
from functools import reduce
from typing import Any

from mtglogic.cards import compile_card, lookup
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import Node, from_data, quote
from mtglogic.terms import fn, text

_SECTION = re.compile(r"^\[(metadata|state)\][ \t]*$", re.MULTILINE | re.IGNORECASE)
_PLAYERS = {"human": "Human", "p0": "Human", "ai": "AI", "p1": "AI"}
_ZONES = {zone: zone for zone in ("battlefield", "hand", "library", "graveyard", "exile", "command")}
_ZONES["play"] = "battlefield"
_STEPS = {"upkeep": "upkeep", "draw": "draw", "main1": "main1", "combat_begin": "begin_combat", "main2": "main2"}
_STEPS["end_of_turn"] = "end"
_FLAGS = {"tapped": "tapped", "summonsick": "sick", "transformed": "transformed", "facedown": "face_down"}
_COSMETIC = ("set", "art", "noetbtrigs")
_LABELS = {"name": "title", "url": "source"}
_GOAL = {"goal": "win", "turns": "1"}
_COMMENTS = ("difficulty", "description")


def puzzle_tree(source: str, file: str) -> Node:
    """The scenario that a puzzle stands for. Its players are `Human` and `AI`."""
    puzzle, section = _Puzzle(), ""
    for number, written in enumerate(source.split("\n"), 1):
        line, where = written.strip(), Where(file, number)
        if found := _SECTION.match(line):
            section = found[1].lower()
        elif line and not line.startswith("#"):
            key, mark, value = line.partition(":" if section == "metadata" else "=")
            if not mark:
                raise where.error(f"{quote(line)} is not a field of a Forge puzzle")
            (puzzle.describe if section == "metadata" else puzzle.set)(key.strip().lower(), value.strip(), where)
    return puzzle.tree(Where(file, 1))


class _Puzzle:
    """The fields read so far, each with its line."""

    def __init__(self) -> None:
        self._top: dict[str, Node] = {}
        self._turn: dict[str, Node] = {}
        self._players: dict[str, dict[str, Node]] = {"Human": {}, "AI": {}}
        self._facts: list[str] = []
        self._seen: set[tuple[str, str]] = set()
        self._removes_sickness = False

    def describe(self, key: str, value: str, where: Where) -> None:
        if key in _LABELS:
            self._top[_LABELS[key]] = Node(where, value)
        elif key in _GOAL and value.lower() != _GOAL[key]:
            raise where.error(f"only puzzles to win in one turn are understood, not {key} {quote(value)}")
        elif key not in (*_GOAL, *_COMMENTS):
            raise _not_understood(f"the field {quote(key)}", where)

    def set(self, key: str, value: str, where: Where) -> None:
        prefix = next((prefix for prefix in _PLAYERS if key.startswith(prefix)), "")
        player, field = _PLAYERS.get(prefix, ""), key.removeprefix(prefix)
        if (player, _ZONES.get(field, field)) in self._seen:
            raise where.error(f"{quote(key)} is given twice")
        self._seen.add((player, _ZONES.get(field, field)))
        if player and field in _ZONES:
            entries = [self._entry(card.strip(), where) for card in value.split(";") if card.strip()]
            self._players[player][_ZONES[field]] = from_data(entries, lambda: where)
        elif player and field in ("life", "counters", "landsplayed"):
            data = (
                _counters(value, where)
                if field == "counters"
                else value
                if field == "life"
                else {"lands_played": value}
            )
            self._players[player]["this_turn" if field == "landsplayed" else field] = from_data(data, lambda: where)
        elif key == "turn":
            self._turn["number"] = Node(where, value)
        elif key == "activeplayer" and value.lower() in _PLAYERS:
            self._turn["player"] = Node(where, _PLAYERS[value.lower()])
        elif key == "activephase" and value.lower() in _STEPS:
            self._turn["step"] = Node(where, _STEPS[value.lower()])
        elif key == "removesummoningsickness" and value.lower() in ("true", "false"):
            self._removes_sickness = value.lower() == "true"
        else:
            raise _not_understood(quote(f"{key}={value}"), where)

    def tree(self, where: Where) -> Node:
        def mapping(values: dict[str, Node]) -> Node:
            return Node(where, pairs=[(Node(value.where, key), value) for key, value in values.items()])

        # In Forge a library that is left out is empty.
        players = {name: {"library": Node(where, items=[])} | keys for name, keys in self._players.items()}
        if self._removes_sickness:
            for entry in (it for keys in players.values() for it in keys.get("battlefield", Node(where)).items or ()):
                entry.pairs = [pair for pair in entry.pairs or () if pair[0].scalar != "sick"]
        top = self._top | {"players": mapping({name: mapping(keys) for name, keys in players.items()})}
        top |= {"turn": mapping(self._turn)} if self._turn else {}
        return mapping(top | ({"facts": from_data(self._facts, lambda: where)} if self._facts else {}))

    def _entry(self, written: str, where: Where) -> dict[str, Any]:
        name, *marks = (part.strip() for part in written.split("|"))
        if name.startswith("T:"):
            raise _not_understood(f"the token script {quote(name)}", where)
        entry: dict[str, Any] = self._token(name[2:], where) if name.startswith("t:") else {"card": name}
        for mark in marks:
            key, _, value = mark.partition(":")
            match key.lower():
                case flag if flag in _FLAGS and not value:
                    entry[_FLAGS[flag]] = True
                case "counters":
                    entry["counters"] = _counters(value, where)
                case "damage":
                    entry["damage"] = value
                case "id":
                    entry["id"] = f"#{value}"
                case "attachedto" | "attaching":
                    entry["attached_to"] = f"#{value}"
                case "enchantingplayer" | "owner" if value.lower() in _PLAYERS:
                    entry["owner" if key.lower() == "owner" else "attached_to"] = _PLAYERS[value.lower()]
                case "modal" if (card := lookup(name, checked=False)) and card.layout == "modal_dfc":
                    entry["card"] = card.faces[1].name
                case other if other not in _COSMETIC:
                    raise _not_understood(f"{quote(mark)} on {quote(name)}", where)
        return entry

    def _token(self, written: str, where: Where) -> dict[str, Any]:
        """A token that is spelt out: `Cat,P:1,T:1,Cost:no cost,Color:W,Types:Creature-Cat,Keywords:Lifelink`."""
        name, *parts = written.split(",")
        given = {key: value for key, _, value in (part.partition(":") for part in parts)}
        kind, *subtypes = given.get("Types", "").split("-")
        unknown = given.keys() - {"P", "T", "Cost", "Color", "Types", "Keywords", "Image"}
        if unknown or kind != "Creature" or given.get("Cost", "no cost") != "no cost":
            raise _not_understood(f"the token {quote(written)}", where)
        source = {"name": name, "type_line": f"Creature — {' '.join(subtypes)}", "power": given.get("P")}
        source |= {"toughness": given.get("T"), "oracle_text": given.get("Keywords", "").replace("-", "\n")}
        card = compile_card(source | {"color_indicator": list(given.get("Color", "").upper())})
        if card.unsupported:
            raise _not_understood(f"the token {quote(name)} ({card.unsupported})", where)
        listed = reduce(lambda rest, term: fn("and", term, rest), card.faces[0].characteristics)
        number = len(self._facts) + 1
        self._facts.append(text(fn("mould", fn("o", number), fn("token", listed))))
        return {"token": name, "object": number}


def _counters(written: str, where: Where) -> dict[str, str]:
    """`P1P1=2,LOYALTY=3`."""
    counters = {}
    for part in filter(None, written.split(",")):
        kind, mark, amount = part.strip().lower().partition("=")
        if not mark:
            raise _not_understood(f"the counters {quote(written)}", where)
        if boost := re.fullmatch(r"([pm][0-9])([pm][0-9])", kind):
            kind = "/".join(boost.groups()).replace("p", "+").replace("m", "-")
        counters[kind] = amount
    return counters


def _not_understood(what: str, where: Where) -> Exception:
    return where.error(f"this Forge puzzle cannot be read: {what} is not understood")
