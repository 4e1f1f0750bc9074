"""Lists what a player can do next. The rules name the candidates, and those they are unsure of are tried."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mtglogic.play import legality
from mtglogic.play.driver import Await, Driver, Ending
from mtglogic.play.results import Actions, Reason, Refusal
from mtglogic.play.search import Line
from mtglogic.play.table import Table
from mtglogic.play.transcript import Transcript
from mtglogic.play.view import View
from mtglogic.play.words import functor, number
from mtglogic.scenario.model import Activate, Attack, Attacker, Block, Blocker, Cast, Moment, Play, Ref, Special, Step
from mtglogic.scenario.writer import write_step
from mtglogic.terms import Fn, Term, fn


def legal_actions(table: Table, by: str | None, *, expand: bool, respond: bool) -> Actions:
    """The steps that could be added to the script, in any of its branches."""
    driver = legality.after_script(table)
    listing = _Listing(table, expand)
    lines = list(driver.ends())
    if driver.gaps or not lines:
        raise driver.failure()
    for line in lines:
        view = table.view(line.branch.state)
        at = Moment(view.step, view.turn) if table.scenario.until else None
        for pause in ("priority",) if respond else ("priority", "attackers", "blockers"):
            if pause == "blockers" and "attacking" not in view.state.groups:
                continue
            waiting, paused = driver.then(line, Await(pause, by=by, respond=respond), Ending.SCRIPT)
            for there in paused:
                listing.add(waiting, there, Step(by=by, at=at, respond=respond))
            if waiting.gaps:
                raise table.gap(waiting.gaps)
    refused = [(step, reasons) for step, reasons in listing.refused.items() if step not in listing.allowed]
    return Actions(
        tuple(map(write_step, listing.legal)),
        tuple(Refusal(write_step(step), tuple(reasons)) for step, reasons in refused),
    )


class _Listing:
    """The steps found so far, in order."""

    def __init__(self, table: Table, expand: bool) -> None:
        self._table, self._expand = table, expand
        self.legal: dict[Step, None] = {}
        self.allowed: set[Step] = set()
        self.refused: dict[Step, dict[Reason, None]] = defaultdict(dict)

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
        reasons: dict[Fn, list[Reason]] = {}
        for report in map(functor, view.machine.ask(view.state, fn("list_actions"), player)):
            if report.name in ("candidate", "certain", "refused", "attack", "block"):
                action = report if report.name in ("attack", "block") else functor(report.args[0])
                why = reasons.setdefault(action, [])
                why += [Reason(str(report.args[1]), view.named(report.args[2]))] if report.name == "refused" else []
                certain |= {action} if report.name == "certain" else set()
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
            case Fn("special", (kind, thing)):
                return [Special(view.ref(thing), str(kind), by=by, at=at, respond=respond)]
            case Fn("attack", (creature, defender)) if view.name(view.holder(creature) or "") == by:
                return [Attack((Attacker(view.ref(creature), view.ref(defender)),), by=by, at=at)]
            case Fn("block", (creature, attacker)) if view.name(view.holder(creature) or "") == by:
                return [Block((Blocker(view.ref(creature), view.ref(attacker)),), by=by, at=at)]
        return []

    def _judge(self, driver: Driver, line: Line, step: Step, certain: bool, reasons: list[Reason]) -> None:
        here = replace(step, at=None)
        found = tuple(reasons) if reasons else None if certain else legality.objections(driver, line, here)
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
            raise self._table.gap(trial.gaps)


def _declares(steps: list[Step]) -> bool:
    """Whether any creature attacks or blocks. Where none can, there is no choice to list."""
    return any(getattr(step, "attackers", None) or getattr(step, "blockers", None) for step in steps)


_VERBS = ("play", "cast", "activate", "special", "attack", "block", "pass", "concede")
