"""Objects as a player would describe them, after continuous effects."""

from __future__ import annotations

from typing import Any

from mtglogic.machine.state import State
from mtglogic.play import words
from mtglogic.play.results import Profile
from mtglogic.play.view import View, about
from mtglogic.render.wording import phrase, sentence, table
from mtglogic.scenario.model import MANA_TYPES, ZONES
from mtglogic.terms import Fn, Term, fn

_TYPE_ORDER = ("kindred", "enchantment", "artifact", "land", "planeswalker", "battle", "creature")


def profile(view: View, thing: Term, board: State | None = None) -> Profile:
    """An object's characteristics on a board: by default, the finished one."""
    board = view.board if board is None else board
    traits = [words.functor(row[0]) for row in about(board, "has").get(thing, ())]

    def values(*names: str) -> list[str]:
        return [phrase(trait.args[-1]) for name in names for trait in traits if trait.name == name]

    types = sorted(values("type"), key=lambda kind: _TYPE_ORDER.index(kind) if kind in _TYPE_ORDER else -1)
    subtypes = values("subtype") + ["(every creature type)"] * (fn("every_creature_type") in traits)
    abilities = (words.functor(row[1]) for row in about(board, "ability").get(thing, ()))
    return Profile(
        name=" // ".join(values("name")) or view.name(thing),
        mana_cost=" // ".join(values("mana_cost")),
        colours=tuple(letter for letter in MANA_TYPES if fn("colour", fn(letter.lower())) in traits),
        type_line=" — ".join(filter(None, [" ".join([*values("supertype"), *types]).title(), " ".join(subtypes)])),
        size="/".join(values("power", "toughness")) if "creature" in types else "",
        abilities=tuple(sentence("abilities", view.named(ability)) for ability in abilities),
    )


def board_data(view: View) -> dict[str, Any]:
    """The moment, the stack, the waiting effects and each player's zones, with like objects counted together."""
    stack = [row[0] for row in sorted(view.state.rows("stacked"), key=lambda row: -words.number(row[1]))]
    installed = (
        (effect, words.functor(row[0])) for effect, rows in about(view.state, "installed").items() for row in rows
    )
    return {
        "turn": view.turn,
        "step": view.step,
        "active": [view.name(player) for player in view.active],
        "stack": [view.name(thing) for thing in stack if view.zones.get(thing) == "stack"],
        "effects": [
            f"{table('installed').get(ability.name, 'an effect')} from {view.name(view.source(effect) or effect)}"
            for effect, ability in installed
        ],
        "players": [_player(view, name, player) for name, player in view.names.players.items()],
    }


def _player(view: View, name: str, player: Fn) -> dict[str, Any]:
    zones: dict[str, dict[str, dict[str, Any]]] = {zone: {} for zone in ZONES}
    phased_out = {thing: rows[0][0] for thing, rows in about(view.state, "phased_out").items()}
    for thing, zone in (view.zones | dict.fromkeys(phased_out, "battlefield")).items():
        is_omitted = zone == "library" and view.value("card", thing) == fn("unknown")
        if zone != "stack" and phased_out.get(thing, view.holder(thing)) == player and not is_omitted:
            card = _card(view, thing)
            zones[zone].setdefault(repr(card), card | {"count": 0})["count"] += view.size(thing)
    notes = _counters(view, player)
    if pool := "".join(phrase(kind) * words.number(count) for kind, _, count in view.rows("pool", player)):
        notes["mana"] = f"{pool} in the mana pool"
    if result := view.value("result", player):
        notes["result"] = table("results")[str(result)]
    return {
        "name": name,
        "life": view.value("life", view.team(player)),
        "notes": notes | _status(view, player),
        "zones": {zone: list(found.values()) for zone, found in zones.items() if found},
    }


def _card(view: View, thing: Term) -> dict[str, Any]:
    described, card = profile(view, thing), view.value("card", thing)
    is_new = view.zones.get(thing) == "battlefield" and bool(described.size) and view.is_new(thing)
    if view.rows("token", thing):
        card = described.name.removesuffix(" Token") + " token"
    return described._asdict() | {
        "card": card if isinstance(card, str) else "unknown card" if card else "emblem",
        "new": is_new,
        "status": _status(view, thing) | _counters(view, thing),
    }


def _status(view: View, thing: Term) -> dict[str, str]:
    """Words for each fact about something that the wording names."""
    status = {"face_down": "face down"} if view.is_face_down(thing) else {}
    for fact, form in table("status").items():
        values = [phrase(view.named(row[-1])) if row else "" for row in view.rows(fact, thing)]
        status |= {fact: form.format(" and ".join(values)).removesuffix(" none")} if values else {}
    return status


def _counters(view: View, thing: Term) -> dict[str, str]:
    rows = view.rows("counters", thing)
    return {f"{phrase(kind)} counters": f"{n} {phrase(kind)} counter{'s' * (n != 1)}" for kind, n in rows}
