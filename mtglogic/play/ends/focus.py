"""The players and objects that a question is about, followed through a line of play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Sequence

from mtglogic import cards
from mtglogic.errors import MalformedError
from mtglogic.play.position.table import Table
from mtglogic.play.states.sameness import portrait
from mtglogic.play.states.trace import Trace
from mtglogic.play.states.view import View, about
from mtglogic.play.states.words import number
from mtglogic.scenario.model import Ref
from mtglogic.terms import Fn, Term, fn


class Focus:
    """Some references. They take in what fits one in the position or at the end, and any card with such a name."""

    def __init__(self, table: Table, refs: Sequence[Ref]) -> None:
        self._table = table
        meanings = {ref: table.names.meaning(ref) for ref in refs if ref.name}
        self.players = {meaning.player for meaning in meanings.values() if meaning.player}
        self.labels = {meaning.label for meaning in meanings.values() if meaning.label}
        self._refs = [ref for ref in refs if ref not in meanings or not meanings[ref].player]
        self._cards = {
            ref: {
                card.name
                for card in table.catalogue.cards.values()
                if ref in meanings and not meanings[ref].names.isdisjoint(face.name for face in card.faces)
            }
            for ref in self._refs
        }
        self._idle = [ref for ref in self._refs if not self._cards[ref]]
        self._first: set[Term] | None = None
        for ref in self._idle:
            if ref in meanings and meanings[ref].names and not any(map(self._may_name_a_token, meanings[ref].names)):
                raise _unfit(ref)

    def objects(self, view: View, trace: Trace) -> set[Term]:
        """The objects of an end state, and those of the position, that the question is about."""
        if self._first is None:
            self._first = self._fitting(self._table.opening)
        heirs = (thing for thing in trace.earlier if not self._first.isdisjoint(trace.lineage(thing)))
        return self._first.union(*map(trace.lineage, (*self._fitting(view), *heirs)))

    def notice(self, view: View, things: Collection[Term]) -> None:
        """Take note of objects that are there for only a part of a line."""
        self._idle = [ref for ref in self._idle if not any(view.fits(ref, thing) for thing in things)]

    @property
    def is_in_doubt(self) -> bool:
        """Whether some reference has yet to fit anything."""
        return bool(self._idle)

    def check(self) -> None:
        """Refuse a reference that has fitted nothing."""
        for ref in self._idle:
            raise _unfit(ref)

    def may_be_among(self, view: View, owner: Term) -> bool:
        """Whether a card that comes unseen from a player's library could be one of these objects."""
        assert self._first is not None
        return any(view.zones.get(thing) == "library" and view.value("owner", thing) == owner for thing in self._first)

    def key(self, view: View, things: Collection[Term], *, libraries: bool) -> Hashable:
        """Equal for two states that agree on these players and objects."""
        looks: Counter[Hashable] = Counter()
        for thing in things:
            zone, label = view.zones.get(thing), view.value("label", thing)
            if (zone or view.rows("phased_out", thing)) and (libraries or zone != "library"):
                place = _place(view, thing) if zone == "library" else None
                looks[portrait(view, thing), label if label in self.labels else None, place] += view.size(thing)
        return frozenset(looks.items()), frozenset((player, portrait(view, player)) for player in self.players)

    def _may_name_a_token(self, borne: str) -> bool:
        """If not, it is the name of a card that is not in this game, and no search is needed to say so."""
        name, table = borne.removesuffix(" Token"), self._table
        is_mentioned = not table.catalogue.terms.isdisjoint((fn("name", name), fn("predefined", name)))
        return is_mentioned or all(map(table.names.subtype, name.split())) or not cards.lookup(name, checked=False)

    def _fitting(self, view: View) -> set[Term]:
        found = set()
        for ref in self._refs:
            fitting = [
                thing for thing in (*view.zones, *about(view.state, "phased_out")) if self._fits(view, ref, thing)
            ]
            if fitting and ref in self._idle:
                self._idle.remove(ref)
            found.update(fitting)
        return found

    def _fits(self, view: View, ref: Ref, thing: Term) -> bool:
        if view.value("card", thing) in self._cards[ref]:
            return True
        if view.zones.get(thing) == "library":
            label = view.value("label", thing)
            return label is not None and ref.name is not None and label == self._table.names.meaning(ref).label
        return view.fits(ref, thing)


def _unfit(ref: Ref) -> MalformedError:
    return ref.where.error(f"about: nothing in this game is {f'called {ref.name!r}' if ref.name else ref}")


def _place(view: View, card: Term) -> Fn:
    """How many other cards are known to be above a card in its library, and how many are level with it."""
    owner, name, depth = (view.value(predicate, card) for predicate in ("owner", "card", "depth"))
    others = Counter[int]()
    for thing, zone in view.zones.items():
        if zone == "library" and view.value("owner", thing) == owner and view.value("card", thing) != name:
            others[number(view.value("depth", thing) or 0)] += view.size(thing)
    own = number(depth or 0)
    return fn("place", sum(size for other, size in others.items() if other < own), others[own])
