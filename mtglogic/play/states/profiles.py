"""Objects as a player would describe them, after continuous effects."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from mtglogic.cards import Card
from mtglogic.machine.state import State
from mtglogic.play.results import Profile
from mtglogic.play.states import words
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.play.states.view import View, about
from mtglogic.scenario.model import MANA_TYPES, ZONES
from mtglogic.terms import Fn, Term, fn
from mtglogic.wording.phrases import phrase, sentence
from mtglogic.wording.tables import table

_TYPE_ORDER = ("kindred", "enchantment", "artifact", "land", "planeswalker", "battle", "creature")
_UNKNOWN = [(fn("unknown"),)]


def profile(view: View, thing: Term, board: State | None = None) -> Profile:
    """An object's characteristics on a board: by default, the finished one."""
    board = view.board if board is None else board
    traits = [words.functor(row[0]) for row in about(board, "has").get(thing, ())]
    abilities = (view.named(row[1]) for row in about(board, "ability").get(thing, ()))
    described = _profile(traits, abilities)
    return described if described.name else described._replace(name=view.name(thing))


@lru_cache(maxsize=4096)
def _printed(card: Card) -> Profile:
    """A card in a library, which the board does not hold."""
    faces = card.faces[: 2 if card.layout == "split" else 1]
    terms = list(dict.fromkeys(term for face in faces for term in face.characteristics))
    return _profile(terms, (term.args[1] for term in terms if term.name == "ability"))


def _profile(traits: list[Fn], abilities: Iterable[Term]) -> Profile:
    def values(*names: str) -> list[str]:
        return [phrase(trait.args[-1]) for name in names for trait in traits if trait.name == name]

    types = sorted(values("type"), key=lambda kind: _TYPE_ORDER.index(kind) if kind in _TYPE_ORDER else -1)
    subtypes = values("subtype") + ["(every creature type)"] * (fn("every_creature_type") in traits)
    return Profile(
        name=" // ".join(values("name")),
        mana_cost=" // ".join(values("mana_cost")),
        colours=tuple(letter for letter in MANA_TYPES if fn("colour", fn(letter.lower())) in traits),
        type_line=" — ".join(filter(None, [" ".join([*values("supertype"), *types]).title(), " ".join(subtypes)])),
        size="/".join(values("power", "toughness")) if "creature" in types else "",
        abilities=tuple(sentence("abilities", ability) for ability in abilities),
    )


def board_data(view: View, catalogue: Catalogue) -> dict[str, Any]:
    """The moment, the stack, the waiting effects and each player's zones, with like objects counted together."""
    stack = [row[0] for row in sorted(view.state.rows("stacked"), key=lambda row: -words.number(row[1]))]
    zones: dict[Term, dict[str, dict[str, dict[str, Any]]]] = {player: {} for player in view.names.player_names}
    for thing, player, zone in places(view):
        card = _card(view, thing, catalogue)
        alike = zones[player].setdefault(zone, {}).setdefault(repr(card), card | {"count": 0})
        alike["count"] += view.size(thing)
    return {
        "turn": view.turn,
        "step": view.step,
        "active": [view.name(player) for player in view.active],
        "stack": [view.name(thing) for thing in stack if view.zones.get(thing) == "stack"],
        "effects": waiting_effects(view),
        "players": [
            {
                "name": name,
                "life": view.value("life", view.team(player)),
                "notes": player_notes(view, player),
                "zones": {zone: list(found.values()) for zone, found in zones[player].items()},
            }
            for name, player in view.names.players.items()
        ],
    }


def places(view: View) -> Iterator[tuple[Term, Term, str]]:
    """Each object with its player and zone, player by player and zone by zone. Not the stack or an omitted library."""
    found: dict[tuple[Term | None, str], list[Term]] = defaultdict(list)
    owners, cards = about(view.state, "owner"), about(view.state, "card")
    for thing, zone in view.zones.items():
        if zone != "library":
            found[view.holder(thing), zone].append(thing)
        elif cards.get(thing) != _UNKNOWN:
            found[owners[thing][0][0], zone].append(thing)
    for thing, rows in about(view.state, "phased_out").items():
        found[rows[0][0], "battlefield"].append(thing)
    for player in view.names.player_names:
        for zone in ZONES:
            yield from ((thing, player, zone) for thing in found[player, zone])


def waiting_effects(view: View) -> list[str]:
    """What resolved spells and abilities have left to apply later."""
    return [
        f"{table('installed').get(words.functor(row[0]).name, 'an effect')} from {view.name(source)}"
        for effect, rows in about(view.state, "installed").items()
        for source in [view.source(effect) or effect]
        for row in rows
    ]


def player_notes(view: View, player: Term) -> dict[str, str]:
    """Words for all about a player but their life and cards, by what they describe."""
    notes = _counters(view, player)
    if pool := "".join(phrase(kind) * words.number(count) for kind, _, count in view.rows("pool", player)):
        notes["mana"] = f"{pool} in the mana pool"
    if result := view.value("result", player):
        notes["result"] = table("results")[str(result)]
    return notes | _status(view, player)


def card_name(view: View, thing: Term) -> str:
    """What an object is, whatever effects do to it."""
    if view.rows("token", thing):
        return profile(view, thing).name.removesuffix(" Token") + " token"
    if view.rows("replica", thing):
        return f"copy of {view.name(thing)}"
    card = view.value("card", thing) or view.value("dungeon", thing)
    return card if isinstance(card, str) else "unknown card" if card else "emblem"


def object_status(view: View, thing: Term) -> dict[str, str]:
    """Words for an object's status and counters, by what they describe."""
    return _status(view, thing) | _counters(view, thing)


def _card(view: View, thing: Term, catalogue: Catalogue) -> dict[str, Any]:
    card, zone = view.value("card", thing), view.zones.get(thing)
    described = _printed(catalogue.cards[card]) if zone == "library" and isinstance(card, str) else profile(view, thing)
    is_new = zone == "battlefield" and bool(described.size) and view.is_new(thing)
    return described._asdict() | {"card": card_name(view, thing), "new": is_new, "status": object_status(view, thing)}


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
