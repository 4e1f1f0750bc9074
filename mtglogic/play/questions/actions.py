"""Lists what a player can do next. The rules name the candidates, and those they are unsure of are tried."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.play.position.table import Table
from mtglogic.play.questions import legality
from mtglogic.play.results import Actions, Doubt, Reason, Refusal
from mtglogic.play.script.driver import Await, Driver, Ending
from mtglogic.play.script.search import Line
from mtglogic.play.script.transcript import Transcript
from mtglogic.play.states.unread import OFFER, UnsupportedCardsError
from mtglogic.play.states.view import View
from mtglogic.play.states.words import functor, number
from mtglogic.scenario.model import (
    Activate,
    Attack,
    Attacker,
    Block,
    Blocker,
    Cast,
    Moment,
    Play,
    Ref,
    Special,
    Step,
    write,
)
from mtglogic.terms import Fn, Term, fn


def legal_actions(table: Table, by: str | None, *, expand: bool, respond: bool) -> Actions:
    """The steps that could be added to the script, in any of its branches. Raises if nothing can be said of any."""
    # A script's payments nearly always matter to what comes next. Those on the way to combat seldom do.
    for _ in [None] if expand or table.scenario.script else table.sparingly(veiling=False):
        listing = _listed(table, by, expand=expand, respond=respond)
    return listing.actions()


def _listed(table: Table, by: str | None, *, expand: bool, respond: bool) -> _Listing:
    driver = legality.after_script(table)
    listing = _Listing(table, expand)
    lines = list(driver.ends())
    if driver.gaps or not lines:
        raise driver.failure()
    table.progress.so_far = listing.so_far
    for line in lines:
        view = table.view(line.branch.state)
        at = Moment(view.step, view.turn) if table.scenario.until else None
        for pause in ("priority",) if respond else ("priority", "attackers", "blockers"):
            if pause == "blockers" and "attacking" not in view.state.groups:
                continue
            waiting, paused = driver.then(line, Await(pause, by=by, respond=respond), Ending.SCRIPT)
            for there in paused:
                try:
                    listing.add(waiting, there, Step(by=by, at=at, respond=respond))
                except (UnsupportedError, UndecidedError) as gap:
                    waiting.gaps.append(gap)
            listing.unseen[pause] += waiting.gaps
    return listing


class _Listing:
    """The steps found so far, in order."""

    def __init__(self, table: Table, expand: bool) -> None:
        self._table, self._expand = table, expand
        self.legal: dict[Step, None] = {}
        self.allowed: set[Step] = set()
        self.refused: dict[Step, dict[Reason, None]] = defaultdict(dict)
        self.gaps: dict[Step, list[MtglogicError]] = defaultdict(list)
        self.unseen: dict[str, list[MtglogicError]] = defaultdict(list)
        """For each kind of pause, why some branches were not followed as far as that."""

    def actions(self) -> Actions:
        """The answer. A step is refused only if no branch that was lost could have allowed it."""
        gaps = {step: found for step, found in self.gaps.items() if self._expand or step not in self.allowed}
        refused = []
        for step, reasons in self.refused.items():
            if step in self.allowed or step in gaps:
                continue
            if lost := self.unseen[_PAUSES.get(type(step), "priority")]:
                gaps[step] = lost
            else:
                refused.append(Refusal(write(step), tuple(reasons)))
        every = [gap for found in (*gaps.values(), *self.unseen.values()) for gap in found]
        if every and not (self.legal or refused or gaps):
            raise self._table.gap(every)
        doubts = tuple(_doubt(step, self._table.gap(found)) for step, found in gaps.items())
        answer = Actions(tuple(map(write, self.legal)), tuple(refused), doubts)
        if not every:
            return answer
        whole = self._table.gap(every)
        return replace(answer, gap=self._summary(len(doubts), whole), status=_status(whole))

    def _summary(self, doubts: int, whole: MtglogicError) -> str:
        lost = [gap for found in self.unseen.values() for gap in found]
        parts = [f"{doubts} action{' is' if doubts == 1 else 's are'} in doubt"] if doubts else []
        if parts and isinstance(whole, UnsupportedCardsError):
            parts[0] += f" (not supported: {'; '.join(whole.cards)})"
        if lost:
            why = self._table.gap(lost)
            parts.append(f"not every moment at which to act was reached: {getattr(why, 'reason', why)}")
        return ", and ".join(parts) + (f". {OFFER}" if getattr(whole, "can_be_blank", False) else "")

    def so_far(self, why: str) -> Actions:
        """The steps that are known to be legal when the listing is cut short."""
        return Actions(tuple(map(write, tuple(self.legal))), (), (), why, "undecided")

    def add(self, driver: Driver, line: Line, timing: Step) -> None:
        """Add what can be done at a pause. `timing` has the keys that take a script there."""
        view = self._table.view(line.branch.state)
        if view.pause.name == "priority":
            players = [view.pause.args[0]]
        elif timing.by:
            players = [self._table.names.players[timing.by]]
        else:
            attack = view.pause.name == "attackers"
            players = [player for player in self._table.names.players.values() if (player in view.active) == attack]
        for player in players:
            state = view.machine.ready_for(view.state, fn("list_actions"), player)
            view, line = self._table.view(state), line._replace(branch=line.branch._replace(state=state))
            here = replace(timing, by=view.name(player))
            for step, certain, reasons in self._candidates(view, player, here):
                if reasons or not (self._expand and isinstance(step, Attack | Block)):
                    self._judge(driver, line, step, certain, reasons)
        if self._expand and view.pause.name != "priority":
            whole = Attack if view.pause.name == "attackers" else Block
            step = whole(None, by=view.name(players[0]) if len(players) == 1 else None, at=timing.at)
            declarations = list(self._completions(driver, line, step))
            self.legal |= dict.fromkeys(declarations if _declares(declarations) else ())

    def _candidates(self, view: View, player: Term, timing: Step) -> Iterator[tuple[Step, bool, list[Reason]]]:
        """Each step that the rules mention, whether it needs no trial, and why it is refused if it is."""
        certain: set[Term] = set()
        doubtful: set[Term] = set()
        reasons: dict[Fn, list[Reason]] = {}
        for report in map(functor, view.machine.ask(view.state, fn("list_actions"), player)):
            if report.name in ("candidate", "certain", "refused", "doubtful", "attack", "block"):
                action = report if report.name in ("attack", "block") else functor(report.args[0])
                why = reasons.setdefault(action, [])
                why += [Reason(str(report.args[1]), view.named(report.args[2]))] if report.name == "refused" else []
                certain |= {action} if report.name == "certain" else set()
                doubtful |= {action} if report.name == "doubtful" else set()
        # What the rules say without a trial leaves unsupported text out of account.
        certain -= doubtful
        reasons = {action: [] if action in doubtful else why for action, why in reasons.items()}
        order = {thing: place for place, thing in enumerate(view.zones)}
        steps: dict[Step, list[Fn]] = defaultdict(list)
        for action in sorted(reasons, key=lambda it: (_VERBS.index(it.name), [order.get(arg, -1) for arg in it.args])):
            for step in self._steps(view, action, timing):
                steps[step].append(action)
        for step, actions in steps.items():
            hopeless = all(reasons[action] for action in actions)
            sure = any(action in certain and not self._faces(view, action) for action in actions)
            yield step, sure, [reason for action in actions for reason in reasons[action]] if hopeless else []

    def _faces(self, view: View, action: Fn) -> list[str]:
        """The names under which a card with several faces may be cast or played."""
        if action.name not in ("cast", "play") or view.rows("label", action.args[0]):
            return []
        card = self._table.catalogue.cards.get(str(view.value("card", action.args[0])))
        return [face.name for face in card.faces] if card and len(card.faces) > 1 else []

    def _steps(self, view: View, action: Fn, timing: Step) -> list[Step]:
        by, at, respond = timing.by, timing.at, timing.respond
        match action:
            case Fn("cast" | "play", (card,)):
                refs = [Ref(name) for name in self._faces(view, action)] or [view.ref(card)]
                return [(Cast if action.name == "cast" else Play)(ref, by=by, at=at, respond=respond) for ref in refs]
            case Fn("activate", (source, Fn(_, (line, _)))):
                return [Activate(view.ref(source), number(line) or None, by=by, at=at, respond=respond)]
            case Fn("special", (Fn("unlock"), room)):
                locked = (door for door in view.doors(room) if door not in view.has(room, "name"))
                return [Special(Ref(door), "unlock", by=by, at=at, respond=respond) for door in locked]
            case Fn("special", (kind, thing)):
                return [
                    Special(view.ref(thing), None if kind == fn("unread") else str(kind), by=by, at=at, respond=respond)
                ]
            case Fn("attack", (creature, defender)) if view.name(view.holder(creature) or "") == by:
                return [Attack((Attacker(view.ref(creature), view.ref(defender)),), by=by, at=at)]
            case Fn("block", (creature, attacker)) if view.name(view.holder(creature) or "") == by:
                return [Block((Blocker(view.ref(creature), view.ref(attacker)),), by=by, at=at)]
        return []

    def _judge(self, driver: Driver, line: Line, step: Step, certain: bool, reasons: list[Reason]) -> None:
        if step in self.allowed and not self._expand:
            return
        here = replace(step, at=None)
        try:
            found = tuple(reasons) if reasons else None if certain else legality.objections(driver, line, here)
        except (UnsupportedError, UndecidedError) as gap:
            self.gaps[step].append(gap)
            return
        if found is not None:
            self.refused[step] |= dict.fromkeys(found)
        else:
            self.allowed.add(step)
            self.legal |= dict.fromkeys(self._completions(driver, line, step) if self._expand else [step])

    def _completions(self, driver: Driver, line: Line, step: Step) -> Iterator[Step]:
        """Each way to make every choice that a step leaves open."""
        view, trail = self._table.view(line.branch.state), line.branch.trail
        trial, ends = driver.then(line, replace(step, at=None), Ending.ATTEMPT)
        for end in ends:
            assert end.task
            if complete := Transcript(self._table, view, end.task, end.branch.notes(trail)).step(step):
                yield step if isinstance(step, Play) else complete
        if trial.gaps:
            self.gaps[step] += trial.gaps


def _doubt(step: Step, gap: MtglogicError) -> Doubt:
    if isinstance(gap, UnsupportedCardsError):
        return Doubt(write(step), "unsupported", gap.reason, gap.cards)
    return Doubt(write(step), _status(gap), str(gap))


def _status(gap: MtglogicError) -> Literal["unsupported", "undecided"]:
    return "unsupported" if isinstance(gap, UnsupportedError) else "undecided"


def _declares(steps: list[Step]) -> bool:
    """Whether any creature attacks or blocks. Where none can, there is no choice to list."""
    return any(getattr(step, "attackers", None) or getattr(step, "blockers", None) for step in steps)


_PAUSES: dict[type[Step], str] = {Attack: "attackers", Block: "blockers"}
_VERBS = ("play", "cast", "activate", "special", "attack", "block", "pass", "concede")
