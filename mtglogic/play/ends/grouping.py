"""Sorts the ends of a search into outcomes: exact or brief, of the whole game or about some of it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.play.ends import brief
from mtglogic.play.ends.changes import Changes, whose
from mtglogic.play.ends.focus import Focus
from mtglogic.play.position.export import Exporter
from mtglogic.play.position.table import Table
from mtglogic.play.results import Change, Choice, Data, Event, Later, Outcome, Outcomes, Paid
from mtglogic.play.script.history import story
from mtglogic.play.states.profiles import board_data, card_name
from mtglogic.play.states.sameness import kind_of, outcome_key, portrait
from mtglogic.play.states.trace import Trace
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Ref
from mtglogic.terms import Fn, Term, fn, text


class Lens(NamedTuple):
    """What tells outcomes apart."""

    brief: bool = False
    about: tuple[Ref, ...] = ()

    @property
    def switches(self) -> tuple[str, ...]:
        """The facts that ask the rules for every end, and for the reports that it needs."""
        return ("exhaustive",) + ("brief",) * self.brief + ("tracing",) * (self.brief or bool(self.about))


class _Look(NamedTuple):
    """How one object of a kind has ended up."""

    kind: Fn
    portrait: frozenset[Term]
    label: Term | None


@dataclass
class _End:
    """One end of the search, as a lens shows it."""

    real: View
    view: View
    trace: Trace | None = None
    things: set[Term] | None = None  # The objects that the question is about, unless it is about all.
    unseen: Counter[Term] = field(default_factory=Counter)  # By owner, the unseen cards in hand.
    spent: list[_Look] = field(default_factory=list)  # The sources that gave themselves up, as they were before.
    readied: tuple[Term, ...] = ()
    told: tuple[Choice | Event, ...] = ()
    payments: tuple[str, ...] = ()
    script: tuple[Data, ...] | None = None
    objects: tuple[Change, ...] = ()
    written: Data | None = None

    @property
    def toll(self) -> tuple[int, int]:
        """What payments cost besides tapping. The cheapest end of an outcome is the one that is shown."""
        return (len(self.spent), sum(map(abs, self.trace.life.values()))) if self.trace else (0, 0)


class Grouping:
    """The outcomes of one question, as they are found. Another thread may ask for them at any time."""

    def __init__(self, table: Table, lens: Lens) -> None:
        self._table, self._brief = table, lens.brief
        self._focus = Focus(table, lens.about) if lens.about else None
        self._ends: dict[tuple[Hashable, Hashable, Hashable], _End] = {}
        self._readied: dict[tuple[Hashable, Hashable], Hashable] = {}
        self._readied_at_will: set[Hashable] = set()
        self._certain: Counter[Hashable] | None = None  # The costs that every end has paid.
        self._changes: Changes | None = None
        self._exporter = Exporter(table)

    def __bool__(self) -> bool:
        return bool(self._ends)

    def add(self, branch: Branch, script: Later[tuple[Data, ...]] | None = None) -> None:
        """Take in one end. In free play, `script` writes the steps that lead to it."""
        # A brief key of the whole game says nothing of libraries, so stowed cards are taken out only for a new outcome.
        is_stowed = self._brief and not self._focus
        end = self._seen(branch, branch.state if is_stowed else self._table.whole(branch.state))
        key, readied = self._key(end, end.view), _counted(portrait(end.view, source) for source in end.readied)
        if end.trace:
            # Where one payment can be followed by untapping different sources, that is a choice and not its doing.
            paid = tuple(payment.sources for payment in end.trace.payments)
            if self._readied.setdefault((key, paid), readied) != readied:
                self._readied_at_will.add(key)
        known = self._ends.get(place := (key, readied, _counted(end.spent)))
        if known is None or end.toll < known.toll:
            end = self._seen(branch, self._table.whole(branch.state)) if is_stowed else end
            # Whatever needs the rules is done now, since they may be busy when the outcomes are asked for.
            end.told, end.script = tuple(story(self._table, branch)), script() if script else None
            if self._brief and end.trace and not self._focus:
                end.payments = tuple(brief.payment_words(end.real, payment) for payment in end.trace.payments)
            labels = self._focus.labels if self._focus else ()
            self._changes = self._changes or Changes(self._table.opening, labels, brief=self._brief)
            self._table.machine.board(branch.state)
            end.objects = tuple(self._changes.of_objects(end.view, end.things, self._given_up(end), end.trace))
            # Writing states afterwards would overrun a limit: one of time, or with many exact outcomes one of memory.
            if self._table.deadline is not None or not self._brief:
                end.written = self._exporter.written(end.real.state)
            self._ends[place] = end

    def outcomes(self, gap: str | None) -> Outcomes:
        """The outcomes so far. `gap` says why there may be more."""
        if self._focus and gap is None:
            self._focus.check()
        ends = [
            (key, end if key in self._readied_at_will else replace(end, readied=()))
            for (key, _, _), end in list(self._ends.items())
        ]
        if any(end.spent for _, end in ends):
            keys: Sequence[Hashable] = self._refunded([end for _, end in ends])
        else:
            keys = [key for key, _ in ends]
        shown: dict[Hashable, _End] = {}
        for key, (_, end) in zip(keys, ends, strict=True):
            place = key, _counted(portrait(end.view, source) for source in end.readied)
            if place not in shown or end.toll < shown[place].toll:
                shown[place] = end
        traces = (end.trace for end in shown.values() if end.trace and self._brief)
        hurt = {team for trace in traces for team, paid in trace.life.items() if paid}
        return Outcomes(tuple(self._outcome(end, hurt) for end in shown.values()), gap)

    # Keys

    def _seen(self, branch: Branch, state: State) -> _End:
        view = self._table.view(state)
        if not (self._brief or self._focus):
            return _End(view, view)
        trace = Trace(branch)
        end = _End(view, view, trace)
        if self._focus:
            end.things = self._focus.objects(view, trace)
            if self._focus.is_in_doubt:
                for earlier in map(self._table.view, dict.fromkeys(note.state for note in branch.notes())):
                    self._focus.notice(earlier, [thing for thing, zone in earlier.zones.items() if zone != "library"])
            if not self._brief:
                players = self._focus.players
                self._table.keeper.mind(branch.state, end.things, pools=players, lives=set(map(view.team, players)))
        if not self._brief:
            return end
        unseen = brief.unseen_cards(view, trace)
        end.view = brief.discounted(view, trace, unseen)
        end.unseen.update(view.value("owner", card) or "" for card in unseen if view.zones[card] == "hand")
        for source, before in trace.spent.values():
            if end.things is None or source in end.things:
                end.spent.append(self._look(self._table.view(before), source))
        standing = (source for source in trace.readied if source in view.zones and not view.rows("tapped", source))
        end.readied = tuple(source for source in standing if end.things is None or source in end.things)
        costs: Counter[Hashable] = Counter((payment.player, payment.cost) for payment in trace.payments)
        self._certain = costs if self._certain is None else costs & self._certain
        return end

    def _key(self, end: _End, view: View) -> Hashable:
        if self._focus is None or end.things is None:
            return outcome_key(view, libraries=not self._brief), frozenset(end.unseen.items())
        return self._focus.key(view, end.things, libraries=not self._brief), frozenset(self._unseen(end).items())

    def _unseen(self, end: _End) -> dict[Term, int]:
        focus = self._focus
        return {
            owner: n for owner, n in end.unseen.items() if not focus or focus.may_be_among(self._table.opening, owner)
        }

    def _look(self, view: View, thing: Term) -> _Look:
        label = view.value("label", thing)
        return _Look(
            kind_of(view, thing), portrait(view, thing), label if self._focus and label in self._focus.labels else None
        )

    def _refunded(self, ends: list[_End]) -> list[Hashable]:
        """Keys that do not tell whether a source gave itself up. What would have become of it, other ends show."""
        kinds = {look.kind for end in ends for look in end.spent}
        alike: dict[Hashable, dict[int, Counter[_Look]]] = defaultdict(dict)
        for place, end in enumerate(ends):
            things = [
                thing
                for thing, zone in end.view.zones.items()
                if zone != "library"
                and (end.things is None or thing in end.things)
                and kind_of(end.view, thing) in kinds
            ]
            looks = Counter(self._look(end.view, thing) for thing in things)
            alike[self._key(end, brief.without(end.view, things))][place] = looks
        keys: list[Hashable] = [None] * len(ends)
        for key, members in alike.items():
            for place, looks in _filled(members, {place: ends[place].spent for place in members}):
                keys[place] = key, frozenset(looks.items())
        return keys

    # Outcomes

    def _outcome(self, end: _End, hurt: set[Term]) -> Outcome:
        changes, view, catalogue, exporter = (
            tuple(self._described(end, hurt)),
            end.real,
            self._table.catalogue,
            self._exporter,
        )
        return Outcome(
            choices=tuple(item for item in end.told if isinstance(item, Choice)),
            events=tuple(item for item in end.told if isinstance(item, Event)),
            changes=tuple(map(str, changes)),
            board=lambda: board_data(view, catalogue),
            state=end.written or (lambda: exporter.written(view.state)),
            script=end.script,
            payments=end.payments,
            _changes=changes,
            _payments=tuple(self._paid(end)),
        )

    def _paid(self, end: _End) -> Iterator[Paid]:
        left = Counter(self._certain)
        for payment, words in zip(end.trace.payments if end.trace else (), end.payments, strict=False):
            left[payment.player, payment.cost] -= 1
            yield Paid(words, left[payment.player, payment.cost] >= 0)

    def _described(self, end: _End, hurt: set[Term]) -> Iterator[Change]:
        """`hurt` holds the teams whose life total is not the real one in some outcome."""
        assert self._changes
        view, players = end.view, self._table.names.player_names
        partial = {name for player, name in players.items() if view.team(player) in hurt}
        payers = end.trace.floating if self._brief and end.trace else ()
        for change in self._changes.of_players(view, self._focus.players if self._focus else players, payers):
            is_partial = change.kind == "life" and change.subject in partial
            yield change._replace(words=f"{change.words}, payment aside") if is_partial else change
        yield from self._shortened(end) if self._brief else end.objects
        if not self._focus:
            yield from self._changes.of_the_game(view)

    def _given_up(self, end: _End) -> set[Term]:
        if not (self._brief and end.trace):
            return set()
        return {thing for source, _ in end.trace.spent.values() for thing in end.trace.lineage(source)}

    def _shortened(self, end: _End) -> Iterator[Change]:
        view = end.view
        gone = {name for player, name in view.names.player_names.items() if view.value("result", player) == fn("lost")}
        for change in end.objects:
            # A player who loses takes all their cards along (CR 800.4a), which is one fact and not a hundred.
            is_implied = change.player in gone and change.words.startswith("left the") and not self._focus
            if not is_implied and change.words != "left the library":
                yield change
        for owner, count in sorted(self._unseen(end).items(), key=str):
            player = view.name(owner)
            yield Change(f"{whose(player)} unseen card", "returns", "library -> hand", count, player)
        names = Counter((view.name(view.holder(source) or ""), card_name(view, source)) for source in end.readied)
        for (player, name), count in sorted(names.items()):
            yield Change(f"{whose(player)} {name}", "changes", "untapped after paying", count, player)


def _counted(items: Iterable[Hashable]) -> Hashable:
    return frozenset(Counter(items).items())


def _filled(kept: dict[int, Counter[_Look]], spent: dict[int, list[_Look]]) -> Iterator[tuple[int, Counter[_Look]]]:
    """For ends that are otherwise alike: how the sources that each kept look, and how those that it spent would."""
    known = sorted(
        {look for looks in kept.values() for look in looks}, key=lambda look: sorted(map(text, look.portrait))
    )
    groups: list[tuple[int, Counter[_Look]]] = []
    for place in sorted(kept, key=lambda place: len(spent[place])):
        looks, missing = kept[place].copy(), spent[place]
        for was in missing:
            fates = (look for look in known if (look.kind, look.label) == (was.kind, was.label))
            if fate := was if was in known else next(fates, None):
                looks[fate] += 1
        if all(looks != other for _, other in groups):
            room = Counter((look.kind, look.label) for look in missing)
            fuller = (
                other
                for gaps, other in groups
                if gaps < len(missing)
                and kept[place] <= other
                and Counter((look.kind, look.label) for look in (other - kept[place]).elements()) <= room
            )
            looks = next(fuller, looks)
            groups.append((len(missing), looks))
        yield place, looks
