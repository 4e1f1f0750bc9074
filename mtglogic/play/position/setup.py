"""Turns a position into the facts of docs/state.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, groupby
from typing import NamedTuple

from mtglogic.cards import lookup, melds, normalise
from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.machine import symmetry
from mtglogic.machine.state import State, template
from mtglogic.play.position.omissions import Keeper
from mtglogic.play.position.stowing import Stowage, Stowed
from mtglogic.play.states import dungeons, words
from mtglogic.play.states.catalogue import Catalogue, cards_named, terms_of
from mtglogic.play.states.names import Names, predefined_tokens, token_name
from mtglogic.scenario import limits
from mtglogic.scenario.model import Entry, Player, Position, Ref, RestrictedMana, Where
from mtglogic.scenario.nodes import hint
from mtglogic.scenario.words import DOORS
from mtglogic.terms import Fn, Term, fn, subterms, text
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES, CARD_TYPES

AMPLE = 1_000
"""The size of an omitted library."""

MAX_READINGS = 1_000
"""The most ways in which a position's references may be read."""

_REPLACEABLE = ("printed_values", "entered_under", "stamp", "depth", "pool")
"""A position's `facts` replace what its plain keys would say about these."""


class _Placed(NamedTuple):
    id: Fn
    entry: Entry
    zone: str
    player: Fn
    copies: int


class Setup:
    """The facts of one position."""

    def __init__(self, position: Position, catalogue: Catalogue, names: Names) -> None:
        self.position, self.catalogue, self.names = position, catalogue, names
        self.resumed = any(fact.name == "awaiting" for fact in position.facts)
        """Whether the position was taken from a game under way, and so needs no `start`."""
        self.teams = {term: term for term in names.players.values()}
        for team in position.teams:
            members = sorted(names.players[name] for name in team)
            self.teams.update(dict.fromkeys(members, members[0]))
        self.objects = list(self._place())
        self._stowed: set[Fn] = set()
        self._check_melded()

    def plain_facts(self) -> list[Fn]:
        """What the position's plain keys say, apart from references."""
        given = {(fact.name, fact.args[:1]) for fact in self.position.facts if fact.name in _REPLACEABLE}
        plain = [
            *self._game(),
            *(fact for it in self.objects if it.id not in self._stowed for fact in self._object(it)),
        ]
        return [fact for fact in plain if (fact.name, fact.args[:1]) not in given]

    def states(self, extra: list[Fn], keeper: Keeper | None = None) -> list[State]:
        """One state for each distinct way to read the position's references. The keeper gets what it can stow."""
        piles = list(self._stow(keeper.stowage)) if keeper else []
        facts = [*self.plain_facts(), *piles, *self.position.facts, *extra]
        seen = {name for fact in self.position.facts for name in cards_named(fact)}
        seen.update(placed.entry.card for placed in self.objects if placed.entry.card and placed.id not in self._stowed)
        names = {self.catalogue.find(name, self.position.where).name for name in seen}
        facts += (fact for name in names for fact in self.catalogue.card_facts(name))
        states = [State.of([*facts, *self.catalogue.game_facts()], keeper)]
        for options in self._relations():
            states = [state.change(add=[fact]) for state in states for fact in options]
            if len(options) > 1:
                states = list({self._likeness(state): state for state in states[::-1]}.values())[::-1]
            if len(states) > MAX_READINGS:
                raise UndecidedError("the position's references can be read in too many ways: give objects an id")
        return states

    @staticmethod
    def _likeness(state: State) -> object:
        return symmetry.key(state)

    def _place(self) -> Iterator[_Placed]:
        position = self.position
        taken = [number for fact in position.facts for number in template(text(fact))[1]]
        taken += [entry.object for player in position.players for _, entry in player.entries() if entry.object]
        serial = count(max(taken, default=0) + 1)
        for player in position.players:
            term = self.names.players[player.name]
            for zone, entry, copies in _objects_of(player):
                yield _Placed(fn("o", entry.object or next(serial)), entry, zone, term, copies)

    def _check_melded(self) -> None:
        """What two cards meld into stands for both of them, which it can only on the battlefield."""
        results = {card.name for card in self.catalogue.cards.values() if melds.is_result(card)}
        for _, entry, zone, _, _ in self.objects if results else ():
            if entry.card and (name := self.catalogue.find(entry.card, entry.where).name) in results:
                if zone != "battlefield" or entry.face_down:
                    raise UnsupportedError(f"{name} exists only on the battlefield, as two melded cards")
                if entry.commander or all(pair.result != name for pair in self.catalogue.meld_pairs):
                    raise UnsupportedError(f"it is not known which card {name} is: list its two cards, and meld them")

    def _game(self) -> Iterator[Fn]:
        position, turn = self.position, self.position.turn
        yield from (fn("variant", fn(position.variant)), fn("turn", turn.number), fn("step", fn(turn.step)))
        shared = position.variant == "two_headed_giant"
        current = self.names.players[turn.player]
        for player in position.players:
            term = self.names.players[player.name]
            team = self.teams[term]
            yield from (fn("player", term), fn("team", term, team))
            if term == current or (shared and team == self.teams[current]):
                yield fn("active", term)
            if player.life is not None:
                yield fn("life", team, player.life)
            for kind, amount in player.counters:
                if amount:
                    yield fn("counters", team if kind == "poison" else term, words.counter_kind(kind), amount)
            yield from (fn("earlier", term, fn(what), amount) for what, amount in player.this_turn if amount)
            yield from self._standing(player, term)
            pool: Counter[tuple[str, Term]] = Counter((letter, fn("free")) for letter in player.mana)
            pool.update((letter, self._limit(mana)) for mana in player.restricted_mana for letter in mana.mana)
            yield from (fn("pool", term, fn(letter.lower()), limit, n) for (letter, limit), n in pool.items())
            yield from (fn("depth", it.id, depth) for depth, it in self._library(term) if it.id not in self._stowed)

    def _standing(self, player: Player, term: Fn) -> Iterator[Fn]:
        if player.monarch:
            yield fn("monarch", term)
        if player.initiative:
            yield fn("initiative", term)
        if player.room:
            yield fn("venture_marker", term, dungeons.spelt("room", player.room, player.where))
        yield from (fn("completed", term, dungeons.spelt("dungeon", it, player.where)) for it in player.completed)
        if player.controlled_by not in (None, player.name):
            yield fn("controlled_player", term, self.names.players[str(player.controlled_by)])

    def _library(self, player: Term) -> Iterator[tuple[int, _Placed]]:
        return enumerate((placed for placed in self.objects if placed.zone == "library" and placed.player == player), 1)

    def _stow(self, stowage: Stowage) -> Iterator[Fn]:
        """Make a pile of each run of library cards of which the position says nothing but their names."""
        in_facts = {number for fact in self.position.facts for number in template(text(fact))[1]}
        serial = count(1 + max((*in_facts, *(words.number(placed.id.args[0]) for placed in self.objects)), default=0))
        referred = {term for options in self._relations() for fact in options for term in subterms(fact)}

        def stowed(placed: _Placed) -> Stowed | None:
            entry, own = placed.entry, words.number(placed.id.args[0])
            is_plain = entry == Entry(entry.card, count=entry.count, object=entry.object)
            if not (entry.card and is_plain) or own in in_facts or placed.id in referred:
                return None
            name = self.catalogue.find(entry.card, entry.where).name
            return Stowed(name, placed.copies, own) if stowage.takes(name) else None

        for player in self.names.players.values():
            cards = ((depth, placed.id, stowed(placed)) for depth, placed in self._library(player))
            for is_stowed, run in groupby(cards, key=lambda card: bool(card[2])):
                if is_stowed:
                    depths, ids, bag = zip(*run, strict=True)
                    self._stowed.update(ids)
                    yield from stowage.pile(fn("o", next(serial)), player, depths[0], bag)

    def _limit(self, mana: RestrictedMana) -> Term:
        if mana.source is None:
            assert mana.limit is not None
            return mana.limit
        card = self.catalogue.find(mana.source, mana.where)
        limits = {term.args[2] for term in terms_of(card) if term.name == "add" and len(term.args) == 3} - {fn("free")}
        if len(limits) != 1:
            raise mana.where.error(f"{card.name} does not make exactly one kind of restricted mana")
        if any(term.name in ("choice", "self") for limit in limits for term in subterms(limit)):
            raise UnsupportedError(f"the restriction on mana from {card.name} depends on the permanent that made it")
        return fn("limited", words.functor(limits.pop()).args[0], fn("none"))

    def _object(self, placed: _Placed) -> Iterator[Fn]:
        this, entry, zone, player, copies = placed
        yield fn("phased_out", this, player) if entry.phased_out else fn("zone", this, fn(zone))
        yield from (fn("owner", this, self._owner(placed)), fn("stamp", this, this))
        yield fn(
            "printed_values", this, fn("face_down", fn("plain")) if entry.face_down else self._printed_values(placed)
        )
        if entry.token:
            yield fn("token", this)
        else:
            yield fn("card", this, self.catalogue.find(entry.card, entry.where).name if entry.card else fn("unknown"))
        for flag, holds in (
            ("tapped", entry.tapped),
            ("commander", entry.commander),
            ("revealed_companion", entry.companion),
        ):
            if holds:
                yield fn(flag, this)
        yield from self._designations(placed)
        for name, value in (("label", entry.id), ("damage", entry.damage), ("casts", entry.casts)):
            if value:
                yield fn(name, this, value)
        if entry.unknown and zone != "library" and not entry.face_down:
            yield fn("unseen", this)
        if copies > 1:
            yield fn("copies", this, copies)
        yield from (fn("counters", this, words.counter_kind(kind), n) for kind, n in entry.counters or () if n)
        for word in entry.chosen:
            yield from self._chosen(placed, word)
        if zone != "battlefield":
            return
        yield fn("entered_under", this, player)
        if self.resumed:
            yield from () if entry.sick else [fn("held", this, player)]
        else:
            yield from [fn("sick", this)] if entry.sick else ()
            yield from [fn("uncounted", this)] if entry.counters is None else ()

    def _designations(self, placed: _Placed) -> Iterator[Fn]:
        """Unless the entry says otherwise, a Room has the doors unlocked that it is named by."""
        entry = placed.entry
        flags = {"solved": entry.solved, "harnessed": entry.harnessed, "is_prepared": entry.prepared}
        yield from (fn(name, placed.id) for name, holds in flags.items() if holds)
        yield from [fn("resolved_earlier", placed.id)] if entry.paradigm else ()
        doors = DOORS[entry.unlocked or "none"]
        if entry.card and not (entry.unlocked or entry.face_down) and placed.zone == "battlefield":
            card = self.catalogue.find(entry.card, entry.where)
            halves = zip(DOORS["both"], card.faces, strict=True) if card.is_room else ()
            doors = tuple(door for door, face in halves if entry.card in (card.name, face.name))
        yield from (fn("unlocked", placed.id, fn(door)) for door in doors)

    def _owner(self, placed: _Placed) -> Fn:
        return self.names.players[placed.entry.owner] if placed.entry.owner else placed.player

    def _printed_values(self, placed: _Placed) -> Fn:
        entry = placed.entry
        if entry.token:
            described = any(
                fact.name == "printed_values" and fact.args[:1] == (placed.id,) for fact in self.position.facts
            )
            return fn("predefined", entry.token if described else _predefined(entry.token, entry.where))
        if entry.card is None:
            return fn("unknown")
        card = self.catalogue.find(entry.card, entry.where)
        if placed.zone != "battlefield":
            return fn("whole", card.name)
        if card.is_room:
            return fn("face", card.name, 1)
        if entry.transformed and len(card.faces) < 2:
            raise entry.where.error(f"{card.name} has no back face")
        faces = [normalise(face.name) for face in card.faces]
        written = faces.index(key) + 1 if (key := normalise(entry.card)) in faces else 1
        return fn("face", card.name, 2 if entry.transformed else written)

    def _chosen(self, placed: _Placed, word: str) -> Iterator[Fn]:
        """A word may be read in several ways, such as a player called Red. The card's own text then says which."""
        entry = placed.entry
        terms = terms_of(self.catalogue.find(entry.card, entry.where)) if entry.card else frozenset()
        asked = {str(term.args[0]) for term in terms if term.name in ("choose_value", "choice", "add_chosen")}
        if "permanent" in asked and fn("craft_materials") in terms:
            asked.add("name")  # One of the cards that were used to craft it is written by its name.
        readings = dict(self._readings(word))
        aspect = next((it for it in readings if it in asked), None if asked else next(iter(readings), None))
        if aspect is None:
            wanted = (
                " or ".join(sorted(asked)).replace("chosen_", "").replace("_", " ") or "colour, type, player or name"
            )
            raise entry.where.error(f"chosen: {word!r} is not a {wanted} that can be chosen")
        yield fn("chosen", placed.id, fn(aspect), readings[aspect])
        if aspect == "creature_type":
            yield fn("known_value", fn("creature_type"), readings[aspect])

    def _readings(self, word: str) -> Iterator[tuple[str, Term]]:
        key, subtype = normalise(word), self.names.subtype(word)
        if colour := words.mana_type(word):
            yield "colour", colour
        if subtype and (subtype.args[1] in BASIC_LAND_TYPES or subtype.args[0] == fn("creature")):
            yield "basic_land_type" if subtype.args[1] in BASIC_LAND_TYPES else "creature_type", subtype
        if word.isascii() and word.isdigit() and int(word) <= limits.NUMBER:
            yield "number", int(word)
        if key in CARD_TYPES:
            yield "type", fn("type", fn(key))
        yield from (("chosen_player", term) for name, term in self.names.players.items() if normalise(name) == key)
        if fn("value", key) in self.catalogue.terms:
            yield "chosen_word", key
        if card := self.catalogue.custom.get(key) or lookup(word, checked=False):
            yield from (("name", fn("name", face.name)) for face in card.faces if normalise(face.name) == key)

    def _relations(self) -> Iterator[list[Fn]]:
        """For each reference in the position, the facts that it could stand for."""
        for placed in self.objects:
            this, entry = placed.id, placed.entry
            if entry.attached_to:
                yield [fn("attached", this, host) for host in self._find(entry.attached_to, this)]
            if entry.exiled_with:
                yield [fn("link", source, fn("exiled"), this) for source in self._find(entry.exiled_with, this)]
            if isinstance(entry.attacking, Ref):
                yield [fn("attacking", this, defender) for defender in self._find(entry.attacking, this)]
            elif entry.attacking:
                others = [other for other, team in self.teams.items() if team != self.teams[placed.player]]
                yield [fn("attacking", this, other) for other in others]
            for ref in entry.blocking:
                attackers = self._find(ref, this, lambda other: bool(other.entry.attacking))
                yield [fn("blocking", this, attacker) for attacker in attackers]
        by_id = {placed.id: placed for placed in self.objects}
        for player in self.position.players:
            for ref, amount in player.commander_damage:
                found = [by_id[this] for this in self._find(ref, None, lambda other: other.entry.commander)]
                yield [
                    fn("commander_damage", self.names.players[player.name], card.name, self._owner(placed), amount)
                    for placed in found
                    for card in [self.catalogue.find(placed.entry.card or "", ref.where)]
                ]

    def _find(self, ref: Ref, but: Fn | None, test: Callable[[_Placed], bool] | None = None) -> list[Fn]:
        """What a reference fits before play: permanents if any do, by the names written."""
        meaning = self.names.meaning(ref) if ref.name else None
        if meaning and meaning.player and not test:
            return [meaning.player]

        def fits(entry: Entry) -> bool:
            if meaning is None:
                return ref.face_down and entry.face_down
            if meaning.label:
                return entry.id == meaning.label
            if entry.card:
                card = self.catalogue.find(entry.card, entry.where)
                return not entry.face_down and any(face.name in meaning.names for face in card.faces)
            return bool(entry.token) and token_name(entry) in (*meaning.names, meaning.token_name)

        found = [other for other in self.objects if other.id != but and fits(other.entry) and (not test or test(other))]
        if not found:
            raise ref.where.error(f"nothing in the position fits {str(ref)!r} here")
        permanents = [other for other in found if other.zone == "battlefield"]
        return [other.id for other in (found if test else permanents or found)]


def _objects_of(player: Player) -> Iterator[tuple[str, Entry, int]]:
    """Each object, with how many cards it stands for: in a library, a run of like cards is one object."""
    for zone, entry in player.entries():
        if zone != "library":
            yield from [(zone, entry, 1)] * entry.count
    library = (Entry(unknown=True, count=AMPLE),) if player.library is None else player.library
    for entry, run in groupby(library, key=lambda entry: replace(entry, count=1)):
        size = sum(member.count for member in run)
        if entry.id or entry.commander:
            yield from [("library", entry, 1)] * size
        elif size:
            yield "library", entry, size


def _predefined(name: str, where: Where) -> str:
    """The rules' spelling of a predefined token's name."""
    known = predefined_tokens()
    key = normalise(name).removesuffix(" token")
    if key in known:
        return known[key]
    if close := hint(name, known.values(), listing=False):
        raise where.error(f"no predefined token is named {name!r}{close}")
    raise UnsupportedError(f"the rules have no predefined token named {name!r}")
