"""How a permanent got its characteristics (CR 613), and why it could produce what it could (CR 106.7)."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from mtglogic.machine.runner import GAME, Branch, Run
from mtglogic.machine.state import template
from mtglogic.play.position.table import Table
from mtglogic.play.questions.outcomes import all_ends
from mtglogic.play.results import Event, Explanation, ManaWay
from mtglogic.play.script.conditions import require_known
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states import words
from mtglogic.play.states.profiles import profile
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Ref
from mtglogic.terms import Fn, Term, fn, subterms, text
from mtglogic.vocabulary.reach import SIZE

_ON_THE_WAY = ("replaced", "mana", "no_mana")


def explain(table: Table, ref: Ref | None) -> tuple[Explanation, ...]:
    """Each object that a reference fits at the end of play, or else each permanent. Like ones are given once."""
    found: dict[Explanation, None] = {}
    for end in all_ends(Driver(table, table.scenario.script, Ending.SCENARIO)):
        view = table.view(end.branch.state)
        things = [it for it in (view.find(ref) if ref else view.zones) if view.rows("printed_values", it)]
        permanents = [thing for thing in things if view.zones[thing] == "battlefield"]
        teller = _Teller(table, view)
        found |= dict.fromkeys(map(teller.explanation, (permanents or things) if ref else permanents))
    if ref and not found:
        raise ref.where.error(f"nothing is called {str(ref)!r} at the end of play")
    return tuple(found)


class _Way(NamedTuple):
    """One imagined resolution: the types it makes, what it looked at for the type it chose, and its events."""

    types: frozenset[str]
    sources: tuple[tuple[Term, str], ...]
    events: tuple[Event, ...]


class _Teller:
    """The reports of one state."""

    def __init__(self, table: Table, view: View) -> None:
        self._table, self._view = table, view
        (copied,) = self._run(fn("copiable_values"), building="board")
        (built,) = self._run(fn("board"), building="board")
        self._first = copied.state
        # The notes of one task share a state, and their effects were applied in timestamp order.
        tasks = groupby(built.notes(), key=lambda note: id(note.state))
        reports = ([note.item for note in notes if isinstance(note.item, Fn)] for _, notes in tasks)
        self._layers = [report for task in reports for report in sorted(task, key=_by_timestamp)]
        self._ways: dict[Term, list[_Way]] = {}
        for task in map(words.functor, view.machine.ask(view.state, fn("list_producers"), GAME)):
            self._ways.setdefault(task.args[0], []).extend(map(self._way, self._run(task)))
        self._ranks = _ranks(self._ways)

    def explanation(self, thing: Term) -> Explanation:
        view = self._view
        require_known(view, thing, SIZE)
        return Explanation(
            player=view.name(view.holder(thing) or ""),
            copiable=profile(view, thing, self._first),
            effects=tuple(self._effects(thing)),
            result=profile(view, thing),
            mana=tuple(dict.fromkeys(self._mana(thing))),
        )

    def _run(self, task: Fn, building: str | None = None) -> list[Branch]:
        run = Run(deadline=self._table.deadline, building=building)
        ends = list(self._view.machine.run(Branch(self._view.state), task, GAME, run))
        if run.gaps:
            raise self._table.gap(run.gaps)
        return ends

    def _effects(self, thing: Term) -> Iterator[Event]:
        reaching = {it.args[2] for it in self._layers if it.name == "layered" and it.args[3] == thing}
        reaching |= {it.args[0] for it in self._layers if it.name == "would_reach" and it.args[1] == thing}
        told = set()
        own = [it for it in self._layers if it.name != "layered" or it.args[3] == thing]
        for heading, reports in groupby(own, key=lambda it: Fn(it.name, it.args[:3])):
            match heading:
                case Fn("layered", (str(rule), _, effect)):
                    changes = Fn("", tuple(self._view.named(report.args[4]) for report in reports))
                    yield Event(rule, fn("layered", self._effect(effect), changes))
                case Fn("dependency", (str(rule), effect, other)) if effect in reaching and heading not in told:
                    told.add(heading)
                    kind = "waits_for" if rule == "613.8a" else "in_a_loop"
                    yield Event(rule, fn(kind, self._effect(effect), self._effect(other)))

    def _effect(self, effect: Term) -> Term:
        match effect:
            case Fn("static", (source, _)):
                return self._view.name(source)
            case Fn("counters", (_, kind)):
                return fn("its_counters", kind)
        maker = self._view.source(effect)
        return self._view.value("made_by", effect) or (self._view.name(maker) if maker else "an earlier effect")

    def _way(self, end: Branch) -> _Way:
        reports = [note.item for note in end.notes() if isinstance(note.item, Fn)]
        events = [it for it in reports if it.name == "event" and words.functor(it.args[1]).name in _ON_THE_WAY]
        bundles = [term for event in events for term in subterms(event) if term.name == "m"]
        chosen = words.mana_letters(bundles[0]) if bundles else ()
        looked = [(it.args[0], str(it.args[1]).upper()) for it in reports if it.name == "consults"]
        made = (words.functor(words.functor(it.args[0]).args[0]) for it in reports if it.name == "found")
        view = self._table.view(end.state)
        return _Way(
            frozenset(kind.name.upper() for kind in made),
            tuple(dict.fromkeys(source for source in looked if source[1] in chosen)),
            tuple(Event(str(event.args[0]), self._view.named(event.args[1], view)) for event in events),
        )

    def _mana(self, thing: Term) -> Iterator[ManaWay]:
        """The ways of a permanent, and then those of each permanent that they rest on."""
        todo: list[tuple[Term, str | None]] = [(thing, None)]
        for source, wanted in todo:
            for way in self._ways.get(source, ()):
                rank = max((self._ranks.get((source, kind), 0) for kind in way.types), default=0)
                grounds = [it for it in way.sources if self._ranks.get(it, rank) < rank]
                if (wanted and wanted not in way.types) or (way.sources and way.types and not grounds):
                    continue
                todo += [it for it in grounds if it not in todo]
                looks = (fn("could", self._view.name(other), fn(kind.lower())) for other, kind in grounds)
                events = (*dict.fromkeys(Event("106.7", look) for look in looks), *way.events)
                yield ManaWay(self._view.name(source), tuple(sorted(way.types, key="WUBRGC".index)), events)


def _by_timestamp(report: Fn) -> tuple[object, ...]:
    """Within one effect, what is taken away goes before what is given."""
    if report.name != "layered":
        return ()
    _, stamp, effect, _, change = report.args
    return template(text(stamp)), text(effect), words.functor(change).name not in ("clear", "lose_all")


def _ranks(ways: dict[Term, list[_Way]]) -> dict[tuple[Term, str], int]:
    """How many permanents in a row each type rests on, at the least. It keeps a loop from explaining itself."""
    ranks: dict[tuple[Term, str], int] = {}
    for rank in range(1 + sum(len(way.types) for found in ways.values() for way in found)):
        grounded = {
            (thing, kind)
            for thing, found in ways.items()
            for way in found
            if not way.sources or any(source in ranks for source in way.sources)
            for kind in way.types
        }
        if grounded <= ranks.keys():
            break
        ranks = dict.fromkeys(grounded, rank) | ranks
    return ranks
