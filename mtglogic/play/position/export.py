"""Writes a state as a position. Whatever the plain keys cannot say goes into its `facts`."""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from mtglogic import declarations
from mtglogic.cards import subtype_kind
from mtglogic.machine import symmetry
from mtglogic.machine.state import NO_FACTS, State, template
from mtglogic.play.position.setup import Setup
from mtglogic.play.position.table import Table
from mtglogic.play.states import words
from mtglogic.play.states.catalogue import Catalogue, cards_named
from mtglogic.play.states.view import View, about, changed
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
    write,
)
from mtglogic.terms import Fn, Term, fn, parse_fn, subterms, text

_OF_THE_QUESTION = declarations.having("card", "question")
"""Facts that belong to the cards or to one question, and not to the game."""

_PLACES = ("zone", "phased_out")


def game_facts(state: State) -> set[str]:
    """The facts that a position must give back."""
    groups = symmetry.collect_garbage(state).groups
    return set().union(*(facts for node, facts in groups.items() if "." not in node and node not in _OF_THE_QUESTION))


def export(table: Table, state: State) -> Position:
    """A position that loads as this state."""
    return Exporter(table).position(table.whole(state))


@dataclass
class _Listed:
    """A card or token as a zone entry."""

    thing: Term
    place: tuple[Term | None, str]  # The player and the zone.
    entry: Entry  # Without its references.
    names: set[str]  # Those by which a reference would fit it.
    facts: tuple[str, ...] | None = None  # What the entry says when it is loaded, apart from a depth.

    @cached_property
    def cards(self) -> frozenset[str]:
        """The cards that its facts name."""
        return NO_FACTS.union(*map(_cards_in, self.facts or ()))

    @cached_property
    def written(self) -> dict[str, Any]:
        """The entry as plain data."""
        return dict(write(self.entry))


class _Draft(NamedTuple):
    position: Position  # Without entries and facts.
    zones: dict[tuple[Term | None, str], list[_Listed]]
    linked: dict[Term, Entry]  # The entries that have references.
    facts: list[str]


class Exporter:
    """Writes the states of one table. They differ in few objects, so each entry is kept until its object changes."""

    def __init__(self, table: Table) -> None:
        self._table, self._lock = table, threading.Lock()
        self._listed: dict[Term, _Listed] = {}
        self._latest: tuple[State, State] | None = None
        self._of_cards: dict[frozenset[str], frozenset[str]] = {}

    def position(self, state: State) -> Position:
        """A position that loads as this state."""
        with self._lock:
            bare, zones, linked, facts = self._draft(state)
        entries = {place: [linked.get(it.thing, it.entry) for it in listed] for place, listed in zones.items()}
        return replace(self._holding(bare, entries), facts=tuple(map(parse_fn, facts)))

    def written(self, state: State) -> dict[str, Any]:
        """That position as plain data."""
        with self._lock:
            bare, zones, linked, facts = self._draft(state)

        def entry_data(listed: _Listed) -> Any:
            if listed.thing in linked:
                return write(linked[listed.thing])
            return deepcopy(listed.written) if listed.entry.counters or listed.entry.chosen else dict(listed.written)

        data = bare.written()
        for name, player in self._table.names.players.items():
            keys = data["players"][name]
            del keys["library"]  # An empty one is written too, in its place among the zones.
            held = (zone for zone in ZONES if zone == "library" or zones.get((player, zone)))
            keys.update((zone, list(map(entry_data, zones.get((player, zone), ())))) for zone in held)
        return data | {"facts": facts}

    def _draft(self, state: State) -> _Draft:
        table, view = self._table, self._table.view(state)
        turn = Turn(view.name(view.active[0]) if view.active else table.position.turn.player, view.turn, view.step)
        players = tuple(_player(view, name, term) for name, term in table.names.players.items())
        bare = replace(table.position, players=players, turn=turn, facts=())
        self._list(view)
        zones, depths = defaultdict(list), about(state, "depth")
        for listed in self._listed.values():
            zones[listed.place].append(listed)
        for members in zones.values():  # A library's from the top, and the others' oldest first.
            members.sort(key=lambda it: (depths.get(it.thing, ()), it.entry.object))
        kept = tuple(_beside_the_keys(view))
        said = self._said(replace(bare, facts=kept))
        for (_, zone), members in zones.items():
            if zone == "library":
                said.update(f"depth(o({it.entry.object}),{depth})" for depth, it in enumerate(members, 1))
        linked: dict[Term, Entry] = {}
        for link, thing, other, ref in self._links(view):
            entry = linked.get(thing, self._listed[thing].entry)
            linked[thing] = replace(entry, attached_to=ref) if link == "attached" else replace(entry, attacking=ref)
            said.add(text(fn(link, thing, other)))
        # Only what is left is searched for dead facts. What says where an object is stays, since that keeps it alive.
        left = {node: its if node in _PLACES else its - said for node, its in state.groups.items() if "." not in node}
        facts = game_facts(State(left, state.serial)) - said
        rest = (facts - self._said_by_cards(bare, facts)).union(map(text, kept))
        return _Draft(bare, zones, linked, sorted(rest, key=template))

    def _list(self, view: View) -> None:
        """Bring the entries up to date."""
        if self._latest:
            for thing in (*changed(self._latest[0], view.state), *changed(self._latest[1], view.board, ["has"])):
                self._listed.pop(thing, None)
        self._latest = view.state, view.board
        phased_out = {thing: rows[0][0] for thing, rows in about(view.state, "phased_out").items()}
        for thing in (view.zones.keys() | phased_out.keys()) - self._listed.keys():
            zone = view.zones.get(thing, "battlefield")
            if zone != "stack" and (view.rows("card", thing) or view.rows("token", thing)):
                place = phased_out.get(thing) or view.holder(thing), zone
                entry = self._entry(view, thing, *place)
                self._listed[thing] = _Listed(thing, place, entry, self._names(entry))

    def _said(self, bare: Position) -> set[str]:
        """The facts that the plain keys give when they are loaded, but for depths and references."""
        fresh = {thing: it for thing, it in self._listed.items() if it.facts is None or it.entry.chosen}
        entries = defaultdict(list)
        for listed in fresh.values():
            entries[listed.place].append(listed.entry)
        by_subject: dict[Term | None, list[str]] = defaultdict(list)
        for fact in Setup(self._holding(bare, entries), self._table.catalogue, self._table.names).plain_facts():
            if fact.name != "depth":
                by_subject[fact.args[0] if fact.args[0] in fresh else None].append(text(fact))
        for thing, listed in fresh.items():
            listed.facts = tuple(by_subject[thing])
        return set(by_subject[None]).union(*(listed.facts or () for listed in self._listed.values()))

    def _said_by_cards(self, bare: Position, facts: set[str]) -> frozenset[str]:
        """The facts that follow from which cards are in a game."""
        listed = (card for it in self._listed.values() for card in it.cards)
        names = frozenset(listed).union(*map(_cards_in, facts))
        if names not in self._of_cards:
            catalogue = self._table.catalogue
            if names != catalogue.cards.keys():
                catalogue = Catalogue(replace(bare, facts=tuple(fn("whole", name) for name in names)))
            self._of_cards[names] = frozenset(map(text, catalogue.game_facts()))
        return self._of_cards[names]

    def _holding(self, bare: Position, entries: dict[tuple[Term | None, str], list[Entry]]) -> Position:
        def filled(player: Player) -> Player:
            term = self._table.names.players[player.name]
            zones: dict[str, Any] = {zone: tuple(entries.get((term, zone), ())) for zone in ZONES}
            return replace(player, **zones)

        return replace(bare, players=tuple(map(filled, bare.players)))

    def _links(self, view: View) -> Iterator[tuple[str, Term, Term, Ref]]:
        """Each link to a player or object that a reference can only mean. The others stay among the facts."""
        links = [
            (link, thing, rows[0][0])
            for link in ("attached", "attacking")
            for thing, rows in about(view.state, link).items()
            if thing in self._listed
        ]
        uses = Counter(name for listed in self._listed.values() for name in listed.names) if links else Counter()
        for link, thing, other in links:
            if other in view.names.player_names:
                yield link, thing, other, Ref(view.name(other))
            elif listed := self._listed.get(other):
                entry = listed.entry
                name = entry.card or entry.token or ""
                is_clear = not entry.face_down and all(uses[it] == 1 for it in listed.names)
                if entry.id or (is_clear and name and name not in view.names.players):
                    yield link, thing, other, Ref(entry.id or name)

    def _names(self, entry: Entry) -> set[str]:
        if entry.card is None:
            return {(entry.token or "").removesuffix(" Token")}
        return {entry.card, *(face.name for face in self._table.catalogue.find(entry.card, entry.where).faces)}

    def _entry(self, view: View, thing: Term, player: Term | None, zone: str) -> Entry:
        card, owner, label = view.value("card", thing), view.value("owner", thing), view.value("label", thing)
        name, transformed = card if isinstance(card, str) else None, False
        token = view.name(thing).removesuffix(" Token") if view.rows("token", thing) else None
        match view.value("printed_values", thing):
            case Fn("predefined", (str(predefined),)) if token:
                token = predefined
            case Fn("face", (str(full), int(face))) if full == name and face > 1:
                printed = self._table.catalogue.cards[full]
                transformed = printed.layout == "transform"
                name = full if transformed else printed.faces[face - 1].name
        is_room = zone == "battlefield" and isinstance(card, str) and self._table.catalogue.cards[card].is_room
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
            companion=bool(view.rows("revealed_companion", thing)),
            chosen=tuple(word for row in view.rows("chosen", thing) if (word := _chosen(*row))),
            face_down=view.is_face_down(thing),
            phased_out=thing not in view.zones,
            unlocked=view.unlocked(thing) if is_room else None,
            solved=bool(view.rows("solved", thing)),
            harnessed=bool(view.rows("harnessed", thing)),
            prepared=bool(view.rows("is_prepared", thing)),
            casts=words.number(view.value("casts", thing) or 0),
            object=words.number(words.functor(thing).args[0]),
        )


def _beside_the_keys(view: View) -> Iterator[Fn]:
    """The facts that are always written, since they change how the plain keys are read."""
    yield fn("awaiting", view.pause)
    for thing in about(view.state, "token"):
        if thing in view.zones or view.rows("phased_out", thing):
            values = (words.functor(*row) for row in view.rows("printed_values", thing))
            yield from (fn("printed_values", thing, printed) for printed in values if printed.name != "predefined")
    marked = {player for player, _, limit, _ in view.state.rows("pool") if limit != fn("free")}
    yield from (fn("pool", *row) for row in view.state.rows("pool") if row[0] in marked)


@lru_cache(maxsize=20_000)
def _cards_in(fact: str) -> frozenset[str]:
    return frozenset(cards_named(parse_fn(fact))) if '"' in fact else NO_FACTS


def _player(view: View, name: str, player: Fn) -> Player:
    """A player without any cards."""
    pools: dict[Term, list[str]] = defaultdict(list)
    for kind, limit, count in view.rows("pool", player):
        is_limited = any(term.name == "limited" for term in subterms(limit))
        pools[limit if is_limited else fn("free")] += str(kind).upper() * words.number(count)
    mana = {limit: tuple(sorted(letters, key=MANA_TYPES.index)) for limit, letters in pools.items()}
    earlier = {str(what): words.number(count) for what, count in view.rows("earlier", player)}
    life = view.value("life", view.team(player))
    return Player(
        name,
        life=None if life is None else words.number(life),
        counters=_counters(view, player),
        mana=mana.pop(fn("free"), ()),
        restricted_mana=tuple(RestrictedMana(letters, limit=limit) for limit, letters in mana.items()),
        this_turn=tuple((what, earlier[what]) for what in THIS_TURN if what in earlier),
        monarch=bool(view.rows("monarch", player)),
        initiative=bool(view.rows("initiative", player)),
        room=next((str(room) for (room,) in view.rows("venture_marker", player)), None),
        completed=tuple(str(dungeon) for (dungeon,) in view.rows("completed", player)),
        controlled_by=next((view.name(other) for (other,) in view.rows("controlled_player", player)), None),
        library=(),
    )


def _counters(view: View, thing: Term) -> Amounts:
    rows = view.rows("counters", thing)
    return tuple((word, words.number(count)) for kind, count in rows if (word := words.counter_word(kind)))


def _chosen(aspect: Term, value: Term) -> str | None:
    match aspect, value:
        case Fn("colour"), Fn():
            return words.COLOUR_WORDS.get(value)
        case Fn("creature_type" | "basic_land_type"), Fn("subtype", (_, str(name))) if subtype_kind(name):
            return name
    return None
