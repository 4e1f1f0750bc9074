"""Objects as a player would describe them, after continuous effects."""

from __future__ import annotations

from collections import Counter
from typing import Any

from mtglogic.machine.state import State
from mtglogic.play import words
from mtglogic.play.results import Profile
from mtglogic.play.table import Table
from mtglogic.play.view import View, about
from mtglogic.render.wording import phrase, sentence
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


def board_data(table: Table, state: State) -> dict[str, Any]:
    """The moment, the stack and each player's zones, with like objects counted together."""
    view = table.view(state)
    stack = [row[0] for row in sorted(state.rows("stacked"), key=lambda row: -words.number(row[1]))]
    return {
        "turn": view.turn,
        "step": view.step,
        "active": [view.name(player) for player in view.active],
        "stack": [view.name(thing) for thing in stack if view.zones.get(thing) == "stack"],
        "players": [_player(view, name, player) for name, player in table.names.players.items()],
    }


def _player(view: View, name: str, player: Fn) -> dict[str, Any]:
    zones: dict[str, Counter[tuple[Profile, tuple[str, ...]]]] = {zone: Counter() for zone in ZONES}
    for thing, zone in view.zones.items():
        is_omitted = zone == "library" and view.value("card", thing) == fn("unknown")
        if zone != "stack" and view.holder(thing) == player and not is_omitted:
            zones[zone][profile(view, thing), _status(view, thing)] += view.size(thing)
    pool = "".join(phrase(kind) * words.number(count) for kind, _, count in view.rows("pool", player))
    result = view.value("result", player)
    notes = [*_counters(view, player), *([f"mana {pool}"] if pool else []), *([str(result)] if result else [])]
    return {
        "name": name,
        "life": view.value("life", view.team(player)),
        "notes": notes,
        "zones": {
            zone: [{**described._asdict(), "status": status, "count": n} for (described, status), n in found.items()]
            for zone, found in zones.items()
            if found
        },
    }


def _status(view: View, thing: Term) -> tuple[str, ...]:
    status = [flag for flag in ("token", "tapped") if view.rows(flag, thing)]
    is_new = view.zones[thing] == "battlefield" and not view.rows("held", thing)
    status += ["new this turn"] * (is_new and fn("creature") in view.has(thing, "type"))
    status += [f"{row[0]} damage" for row in view.rows("damage", thing)]
    for fact, said in (("attached", "attached to"), ("attacking", "attacking"), ("blocking", "blocking")):
        status += [said if row[0] == fn("none") else f"{said} {view.name(row[0])}" for row in view.rows(fact, thing)]
    return (*status, *_counters(view, thing))


def _counters(view: View, thing: Term) -> list[str]:
    return [f"{n} {phrase(kind)} counter{'s' * (n != 1)}" for kind, n in view.rows("counters", thing)]
