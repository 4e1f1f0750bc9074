"""Writes a state as a position. Whatever the plain keys cannot say goes into its `facts`."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from mtglogic.cards import subtype_kind
from mtglogic.machine import symmetry
from mtglogic.machine.state import State, template
from mtglogic.play import words
from mtglogic.play.catalogue import CARD_DATA, Catalogue
from mtglogic.play.names import Names
from mtglogic.play.setup import Setup
from mtglogic.play.table import Table
from mtglogic.play.view import View, about
from mtglogic.scenario.model import (
    MANA_TYPES,
    THIS_TURN,
    ZONES,
    Amounts,
    Entry,
    Player,
    Position,
    Ref,
    RestrictedMana,
    Turn,
)
from mtglogic.scenario.writer import write_position
from mtglogic.terms import Fn, Term, fn, parse_fn, subterms, text

_OF_THE_QUESTION = (*CARD_DATA, "observed", "tally", "unreduced", "responsive", "explaining", "brief", "tracing")
"""Facts that belong to the cards or to one question, and not to the game."""


def game_facts(state: State) -> set[str]:
    """The facts that a position must give back."""
    return {fact for fact in symmetry.collect_garbage(state) if fact.partition("(")[0] not in _OF_THE_QUESTION}


class Exporter:
    """Writes the states of one table."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def position(self, state: State) -> Position:
        """A position that loads as this state."""
        return export(self._table, state)

    def written(self, state: State) -> dict[str, Any]:
        """That position as plain data."""
        return write_position(self.position(state))


def export(table: Table, state: State) -> Position:
    """A position that loads as this state."""
    view, facts = table.view(state), game_facts(state)
    turn = Turn(view.name(view.active[0]) if view.active else table.position.turn.player, view.turn, view.step)
    entries = _Entries(table, view)
    players = tuple(_player(view, entries, name, term) for name, term in table.names.players.items())
    position = replace(table.position, players=players, turn=turn, facts=_sorted(facts))
    catalogue = Catalogue(position)
    tokens = [thing for thing in about(state, "token") if thing in view.zones or view.rows("phased_out", thing)]
    moulds = [fn("mould", thing, words.functor(*row)) for thing in tokens for row in view.rows("mould", thing)]
    described = (mould for mould in moulds if words.functor(mould.args[1]).name != "predefined")
    marked = {player for player, _, limit, _ in state.rows("pool") if limit != fn("free")}
    pools = (fn("pool", *row) for row in state.rows("pool") if row[0] in marked)
    plain = replace(position, facts=(fn("awaiting", view.pause), *described, *pools))
    (said,) = Setup(plain, catalogue, Names(plain, catalogue)).states([])
    return replace(position, facts=_sorted(facts.difference(said).union(map(text, plain.facts))))


def _sorted(facts: set[str]) -> tuple[Fn, ...]:
    return tuple(map(parse_fn, sorted(facts, key=template)))


def _player(view: View, entries: _Entries, name: str, player: Fn) -> Player:
    pools: dict[Term, list[str]] = defaultdict(list)
    for kind, limit, count in view.rows("pool", player):
        is_limited = any(term.name == "limited" for term in subterms(limit))
        pools[limit if is_limited else fn("free")] += str(kind).upper() * words.number(count)
    mana = {limit: tuple(sorted(letters, key=MANA_TYPES.index)) for limit, letters in pools.items()}
    earlier = {str(what): words.number(count) for what, count in view.rows("earlier", player)}
    life = view.value("life", view.team(player))
    zones = {zone: entries.of(player, zone) for zone in ZONES}
    return Player(
        name,
        life=None if life is None else words.number(life),
        counters=_counters(view, player),
        mana=mana.pop(fn("free"), ()),
        restricted_mana=tuple(RestrictedMana(letters, limit=limit) for limit, letters in mana.items()),
        this_turn=tuple((what, earlier[what]) for what in THIS_TURN if what in earlier),
        monarch=bool(view.rows("monarch", player)),
        battlefield=zones["battlefield"],
        hand=zones["hand"],
        library=zones["library"],
        graveyard=zones["graveyard"],
        exile=zones["exile"],
        command=zones["command"],
    )


def _counters(view: View, thing: Term) -> Amounts:
    rows = view.rows("counters", thing)
    return tuple((word, words.number(count)) for kind, count in rows if (word := words.counter_word(kind)))


class _Entries:
    """The zone entries of a state's cards and tokens."""

    def __init__(self, table: Table, view: View) -> None:
        self._table, self._view = table, view
        self._places = {thing: (view.holder(thing), zone) for thing, zone in view.zones.items() if zone != "stack"}
        self._places |= {thing: (rows[0][0], "battlefield") for thing, rows in about(view.state, "phased_out").items()}
        self._plain = {thing: self._entry(thing) for thing in self._places if self._is_listed(thing)}
        self._uses = Counter(name for entry in self._plain.values() for name in self._names(entry))

    def of(self, player: Term, zone: str) -> tuple[Entry, ...]:
        """A player's entries in a zone, a library's from the top and the others' oldest first."""
        view = self._view
        things = [thing for thing in self._plain if self._places[thing] == (player, zone)]
        things.sort(key=lambda thing: (words.number(view.value("depth", thing) or 0), self._plain[thing].object))
        return tuple(
            replace(
                self._plain[thing],
                attached_to=self._ref(view.value("attached", thing)),
                attacking=self._ref(view.value("attacking", thing)) or False,
            )
            for thing in things
        )

    def _is_listed(self, thing: Term) -> bool:
        return bool(self._view.rows("card", thing) or self._view.rows("token", thing))

    def _names(self, entry: Entry) -> set[str]:
        if entry.card is None:
            return {(entry.token or "").removesuffix(" Token")}
        return {entry.card, *(face.name for face in self._table.catalogue.find(entry.card, entry.where).faces)}

    def _ref(self, thing: Term | None) -> Ref | None:
        """A reference that can only mean this player or object. Without one, the link stays among the facts."""
        if thing in self._table.names.player_names:
            return Ref(self._view.name(thing))
        entry = self._plain.get(thing) if thing else None
        if entry is None or entry.id:
            return Ref(entry.id) if entry else None
        is_clear = not entry.face_down and all(self._uses[name] == 1 for name in self._names(entry))
        name = entry.card or entry.token or ""
        return Ref(name) if is_clear and name and name not in self._table.names.players else None

    def _entry(self, thing: Term) -> Entry:
        view, (player, zone) = self._view, self._places[thing]
        card, owner, label = view.value("card", thing), view.value("owner", thing), view.value("label", thing)
        name, transformed = card if isinstance(card, str) else None, False
        token = view.name(thing).removesuffix(" Token") if view.rows("token", thing) else None
        match view.value("mould", thing):
            case Fn("predefined", (str(predefined),)) if token:
                token = predefined
            case Fn("face", (str(full), int(face))) if full == name and face > 1:
                printed = self._table.catalogue.cards[full]
                transformed = printed.layout == "transform"
                name = full if transformed else printed.faces[face - 1].name
        return Entry(
            card=None if token else name,
            token=token,
            unknown=card == fn("unknown"),
            count=view.size(thing),
            id=label if isinstance(label, str) else None,
            tapped=bool(view.rows("tapped", thing)),
            sick=zone == "battlefield" and (player,) not in view.rows("held", thing),
            counters=_counters(view, thing) or None,
            damage=words.number(view.value("damage", thing) or 0),
            owner=view.name(owner) if owner and owner != player else None,
            transformed=transformed,
            commander=bool(view.rows("commander", thing)),
            chosen=tuple(word for row in view.rows("chosen", thing) if (word := _chosen(*row))),
            face_down=view.is_face_down(thing),
            phased_out=thing not in view.zones,
            casts=words.number(view.value("casts", thing) or 0),
            object=words.number(words.functor(thing).args[0]),
        )


def _chosen(aspect: Term, value: Term) -> str | None:
    match aspect, value:
        case Fn("colour"), Fn():
            return words.COLOUR_WORDS.get(value)
        case Fn("creature_type" | "basic_land_type"), Fn("subtype", (_, str(name))) if subtype_kind(name):
            return name
    return None
