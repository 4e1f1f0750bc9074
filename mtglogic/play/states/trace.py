"""Reads the reports of asp/questions/tracing.lp along one line: what became of each object, and what payments did."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from mtglogic.machine.runner import Branch
from mtglogic.machine.solver import Decision
from mtglogic.machine.state import State
from mtglogic.play.states.view import about
from mtglogic.play.states.words import number
from mtglogic.terms import Fn, Term, fn

_MARKS = ("tapped", "exerted", "frozen", "ever_used")
"""The facts that a mana ability can leave on its source, besides counters."""

Pool = Counter[tuple[Term, Term]]


class Payment(NamedTuple):
    """The mana part of one payment (CR 601.2g, 601.2h)."""

    player: Term
    cost: tuple[tuple[Term, int], ...]  # Symbols, each with its number.
    sources: tuple[Term, ...]
    before: State
    life: int  # What it cost the player.


class Trace:
    """One line of play. Each account of what payments did holds only what nothing has overridden since."""

    def __init__(self, branch: Branch) -> None:
        self.earlier: dict[Term, Term] = {}
        """For an object that has changed zone, what it was before."""
        self.went: dict[Term, str] = {}
        """Where each object that was moved was sent."""
        self.payments: list[Payment] = []
        self.marks: set[Fn] = set()
        self.counters: Counter[tuple[Term, Term]] = Counter()
        """By holder and kind, how many more there are."""
        self.life: Counter[Term] = Counter()
        """By team, how much less there is."""
        self.effects: set[Term] = set()
        self.floating: dict[Term, Pool] = {}
        self.spent: dict[Term, tuple[Term, State]] = {}
        """For what is left of a source that gave itself up, the source and the state in which it still was one."""
        self.readied: set[Term] = set()
        """The sources that were untapped again."""
        self.random: set[Term] = set()
        """The cards that came out of a library by chance, and have been in no public place since."""
        self._shuffled: set[Term] = set()
        self._placed: set[Term] = set()
        self._found: set[Term] = set()
        self._begun: list[State] = []
        self._cost: list[tuple[Term, int]] = []
        self._sources: dict[Term, None] = {}
        for item, state, _ in branch.notes():
            self._drain(state)
            if isinstance(item, Decision):
                if item.kind == fn("search"):
                    self._found.update(item.values)
                    self.random.difference_update(item.values)
            elif isinstance(item, Fn):
                self._read(item, state)
        self._drain(branch.state)

    def lineage(self, thing: Term) -> list[Term]:
        """An object, and each that it was before."""
        line = [thing]
        while line[-1] in self.earlier:
            line.append(self.earlier[line[-1]])
        return line

    def _read(self, report: Fn, state: State) -> None:
        match report.name, report.args:
            case "continued_as", (old, new):
                self._follow(old, new, state)
            case "payment_begins", _:
                self._begun.append(state)
            case "payment_owes", (symbol, int(count)) if len(self._begun) <= 1:
                self._cost.append((symbol, count))
            case "payment_source", (source,):
                self._sources[source] = None
            case "payment_ends", (player,):
                before = self._begun.pop()
                if not self._begun:
                    self._settle(player, before, state)
            case "tapped_anyway", (source,):
                self.marks.discard(fn("tapped", source))
            case "life_replaced", (player,):
                del self.life[_value(state, "team", player)]
            case "event", (_, Fn("untap", (source,))) if fn("tapped", source) in self.marks:
                self.marks.remove(fn("tapped", source))
                self.readied.add(source)
            case "event", (_, Fn("move", (thing, Fn(place), _))):
                self.went[thing] = place
            case "event", (_, Fn("shuffle", (player,))):
                self._shuffled.add(player)
                self._placed = {card for card in self._placed if _value(state, "owner", card) != player}
            case "event", (_, Fn("turned_up", (card,))):
                self.random.add(card)
            case "event", (_, Fn("reveal", (card,))):
                self.random.discard(card)
                self._placed.add(card)

    def _follow(self, old: Term, new: Term, state: State) -> None:
        self.earlier[new] = old
        self.spent.pop(old, None)
        zone = _value(state, "zone", old)
        if zone == fn("library") and old not in self._placed and old not in self._found:
            is_random = old in self.random or _value(state, "owner", old) in self._shuffled
        else:
            printed = _value(state, "printed_values", old)
            is_hidden = zone in (fn("library"), fn("hand")) or (isinstance(printed, Fn) and printed.name == "face_down")
            is_random = old in self.random and is_hidden
        (self.random if is_random else self._placed).add(new)

    def _settle(self, player: Term, before: State, after: State) -> None:
        sources, team = tuple(self._sources), _value(before, "team", player)
        later = {old: new for new, old in self.earlier.items()}
        staying = [source for source in sources if source in about(after, "zone")]
        for source in set(sources).difference(staying):
            self.spent[later.get(source, source)] = source, before
        for source in staying:
            self.marks |= _marks(after, source) - _marks(before, source)
            self.readied.discard(source)
        for holder in {*staying, player, team}:
            for sign, state in ((1, after), (-1, before)):
                for kind, count in about(state, "counters").get(holder, ()):
                    self.counters[holder, kind] += sign * number(count)
        life = number(_value(before, "life", team)) - number(_value(after, "life", team))
        self.life[team] += life
        for effect in (
            about(after, "lasting").keys() - about(before, "lasting").keys() - about(after, "installed").keys()
        ):
            if all(row[0] in sources for row in about(after, "alters").get(effect, ())):
                self.effects.add(effect)
        self.floating[player] = pool(after, player)
        self.payments.append(Payment(player, tuple(self._cost), sources, before, life))
        self._cost, self._sources = [], {}

    def _drain(self, state: State) -> None:
        for player, floating in self.floating.items():
            if floating:
                floating &= pool(state, player)


def pool(state: State, player: Term) -> Pool:
    """A player's mana, by its type and its limit."""
    return Counter({(kind, limit): number(count) for kind, limit, count in about(state, "pool").get(player, ())})


def _value(state: State, predicate: str, thing: Term) -> Term:
    return next((row[0] for row in about(state, predicate).get(thing, ())), "")


def _marks(state: State, source: Term) -> set[Fn]:
    return {fn(name, source, *row) for name in _MARKS for row in about(state, name).get(source, ())}
