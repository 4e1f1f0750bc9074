"""Reads a Forge puzzle (`.pzl`) as a position. A field that is not understood refuses the puzzle."""

from __future__ import annotations

import re
from collections import Counter
from itertools import count
from typing import Any, NamedTuple

from mtglogic.cards import Card, lookup
from mtglogic.scenario import forge_scripts
from mtglogic.scenario.model import Where
from mtglogic.scenario.nodes import Node, from_data, quote
from mtglogic.terms import Fn, fn, subterms, text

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


class _Zone(NamedTuple):
    where: Where
    entries: list[dict[str, Any]]

    def node(self) -> Node:
        return from_data(self.entries, lambda: self.where)


class _Puzzle:
    """The fields read so far, each with its line."""

    def __init__(self) -> None:
        self._top: dict[str, Node] = {}
        self._turn: dict[str, Node] = {}
        self._players: dict[str, dict[str, Node]] = {"Human": {}, "AI": {}}
        self._zones: dict[tuple[str, str], _Zone] = {}
        self._precasts: list[tuple[str, str, Where]] = []
        self._choices: list[tuple[Fn, str, Where]] = []
        self._facts: list[Fn] = []
        self._serial = count(1)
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
            entries = [self._entry(card, player, _ZONES[field], where) for card in _listed(value)]
            self._zones[player, _ZONES[field]] = _Zone(where, entries)
        elif player and field == "precast":
            self._precasts += [(player, written, where) for written in _listed(value)]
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

        for precast in self._precasts:
            self._precast(*precast)
        for choice in self._choices:
            self._choose(*choice)
        # In Forge a library that is left out is empty.
        players = {name: {"library": Node(where, items=[])} | keys for name, keys in self._players.items()}
        for (player, name), zone in self._zones.items():
            for entry in zone.entries if self._removes_sickness else ():
                entry.pop("sick", None)
            players[player][name] = zone.node()
        facts = [text(fact) for fact in self._facts]
        top = self._top | {"players": mapping({name: mapping(keys) for name, keys in players.items()})}
        top |= {"turn": mapping(self._turn)} if self._turn else {}
        return mapping(top | ({"facts": from_data(facts, lambda: where)} if facts else {}))

    def _entry(self, written: str, player: str, zone: str, where: Where) -> dict[str, Any]:
        name, *marks = (part.strip() for part in written.split("|"))
        entry: dict[str, Any] = {"card": name}
        if name.startswith(("t:", "T:")):
            printed = (forge_scripts.spelt_out if name[0] == "t" else forge_scripts.scripted)(name[2:])
            if printed is None:
                raise _not_understood(f"the token {quote(name[2:])}", where)
            entry = self._token(printed)
        card = lookup(name, checked=False) if "card" in entry else None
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
                case "modal" if card and card.layout == "modal_dfc":
                    entry["card"] = card.faces[1].name
                case "mergedcards" if zone == "battlefield" and (cards := _merged(card, value, marks)):
                    self._merge(self._object(entry), cards, player)
                case "chosencards" if zone == "battlefield" and card and _chooses_a_permanent(card):
                    self._choices.append((self._object(entry), value, where))
                case other if other not in _COSMETIC:
                    raise _not_understood(f"{quote(mark)} on {quote(name)}", where)
        return entry

    def _object(self, entry: dict[str, Any]) -> Fn:
        """The id by which facts speak of an entry."""
        return fn("o", entry.setdefault("object", next(self._serial)))

    def _token(self, printed: Fn) -> dict[str, Any]:
        entry: dict[str, Any] = {"token": forge_scripts.token_name(printed)}
        self._facts.append(fn("printed_values", self._object(entry), printed))
        return entry

    def _permanents(self) -> list[dict[str, Any]]:
        return [entry for (_, name), zone in self._zones.items() if name == "battlefield" for entry in zone.entries]

    def _merge(self, host: Fn, cards: list[Card], player: str) -> None:
        """The first card is on top, and each of the others has mutated under it."""
        printed, owner = fn("face", cards[0].name, 1), fn("p", list(self._players).index(player) + 1)
        for card in cards[1:]:
            part, printed = fn("o", next(self._serial)), fn("merged", fn("face", card.name, 1), fn("under"), printed)
            self._facts += [fn("component", host, part), fn("card", part, card.name), fn("owner", part, owner)]
        self._facts += [fn("printed_values", host, printed), fn("mutations", host, len(cards) - 1)]

    def _choose(self, chooser: Fn, wanted: str, where: Where) -> None:
        found = [entry for entry in self._permanents() if entry.get("id") == f"#{wanted}"]
        if len(found) != 1:
            raise _not_understood(f"the chosen card {quote(wanted)}", where)
        self._facts.append(fn("chosen", chooser, fn("permanent"), self._object(found[0])))

    def _precast(self, player: str, written: str, where: Where) -> None:
        """Forge resolves a precast before play, and nothing triggers."""
        done = forge_scripts.precast(written)
        cards = (lookup(entry["card"], checked=False) for entry in self._permanents() if "card" in entry)
        if done is None or (done.tokens and any(card and forge_scripts.changes_tokens(card) for card in cards)):
            raise _not_understood(f"the precast {quote(written)}", where)
        zone = self._zones.setdefault((player, "library" if done.shuffles else "battlefield"), _Zone(where, []))
        if done.shuffles:
            self._shuffle(zone)
        zone.entries.extend(self._token(printed) | {"sick": True} for printed in done.tokens)

    def _shuffle(self, library: _Zone) -> None:
        """Cards at equal depths are in random order. Like cards become one pile."""
        piles = Counter(entry["card"] for entry in library.entries if entry.keys() == {"card"})
        library.entries[:] = [entry for entry in library.entries if entry.keys() != {"card"}]
        library.entries.extend({"card": name, "count": size} for name, size in piles.items())
        self._facts += [fn("depth", self._object(entry), 1) for entry in library.entries]


def _listed(value: str) -> list[str]:
    return [part.strip() for part in value.split(";") if part.strip()]


def _merged(top: Card | None, beneath: str, marks: list[str]) -> list[Card]:
    """The cards of a merged permanent, if all are plain cards that are face up and their controller's own."""
    cards = [top, *(lookup(name.strip(), checked=False) for name in beneath.split(","))]
    plain = [card for card in cards if card and len(card.faces) == 1]
    doubtful = any(mark.lower().startswith(("owner", "facedown")) for mark in marks)
    return plain if len(plain) == len(cards) and not doubtful else []


def _chooses_a_permanent(card: Card) -> bool:
    terms = (term for ability in card.abilities() for term in subterms(ability))
    return any(term.name == "choose_value" and term.args[0] == fn("permanent") for term in terms)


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
