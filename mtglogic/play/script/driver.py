"""Follows a script through the pauses of docs/state.md, as docs/scenarios.md describes."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from enum import Enum, auto

from mtglogic.errors import EncodingError, IllegalError, MtglogicError, UndecidedError
from mtglogic.machine.runner import GAME, Branch, Run
from mtglogic.machine.solver import Objection
from mtglogic.machine.state import State
from mtglogic.play.position.table import Table
from mtglogic.play.results import Reason
from mtglogic.play.script import choices, step_tasks
from mtglogic.play.script.search import Line, Search
from mtglogic.play.script.step_tasks import Requests, Unfit
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Attack, Block, Choose, Expect, Moment, Pay, Play, Resolve, Step, frozen
from mtglogic.terms import Fn, Term, fn

MAX_TURNS = 100
"""The most turns that play runs on for one step of the script."""

MAX_PASSES = 1_000
"""The most passes of priority over a stack that neither empties nor repeats."""

_DECLARATIONS = ("attackers", "blockers")
_SCRIPTED = fn("scripted")
"""A request that narrows nothing. The rules remove it with the others, which shows that the action has been taken."""
_UNATTENDED = fn("unattended")


class IllegalScriptError(IllegalError):
    """No branch completes a script."""

    def __init__(self, where: str, reasons: tuple[Reason, ...] = ()) -> None:
        super().__init__(f"{where}: {'; '.join(dict.fromkeys(map(str, reasons)))}" if reasons else where)
        self.reasons = reasons


class Ending(Enum):
    """Where play ends."""

    SCRIPT = auto()  # As soon as the script is done. Its `choose` steps may stay pending.
    ATTEMPT = auto()  # Likewise, and the last step only has to be taken.
    STACK = auto()  # Once the stack is empty too.
    SCENARIO = auto()  # At the scenario's `until`, or its default.


@frozen
class Await(Step):
    """A step that only waits, within this turn, for a declaration or for the player's priority."""

    pause: str


class Driver:
    """The lines of play of one script."""

    def __init__(
        self,
        table: Table,
        script: Sequence[Step],
        ending: Ending,
        observe: Callable[[Line, Expect], Hashable] | None = None,
    ) -> None:
        """`observe` gives the mark that a line gets at an `expect` step."""
        self.table, self.script, self.ending, self._observe = table, script, ending, observe
        self.gaps: list[MtglogicError] = []
        self.first_will_do = False
        """Whether only its first end is likely to be wanted."""
        self.furthest = -1
        """The place of the last step at which a line was dropped. One past the script stands for `until`."""
        self._objections: list[tuple[Objection, State]] = []

    def ends(self, starts: Iterable[Line] | None = None, *, judged: bool = False) -> Iterator[Line]:
        """Lazily, the lines that complete the script, from the position or from lines already under way."""
        return Search(self, judged=judged).ends(self._openings() if starts is None else starts)

    def then(
        self, line: Line, step: Step, ending: Ending, *, first_will_do: bool = False
    ) -> tuple[Driver, Iterator[Line]]:
        """A driver for the script that goes on from a line with another step, and its ends."""
        driver = Driver(self.table, (*self.script[: line.place], step), ending)
        driver.first_will_do = first_will_do
        branch = choices.armed(choices.before(line.branch, line.place), driver.script, line.place)
        return driver, driver.ends([Line(branch, line.place, since=self.table.view(branch.state).turn, quiet=True)])

    def reasons(self) -> tuple[Reason, ...]:
        """Why the lines that got furthest were dropped. The rules' own objections hide those to the script's words."""
        cited = [(objection, state) for objection, state in self._objections if objection.rule] or self._objections
        return tuple(dict.fromkeys(Reason(rule, self.table.view(state).named(why)) for (rule, why), state in cited))

    def failure(self) -> MtglogicError:
        """Why no line completed the script."""
        if self.gaps:
            return self.table.gap(self.gaps)
        inside = self.furthest < len(self.script)
        where = self.script[self.furthest].where if inside else (self.table.scenario.until or self.table.scenario).where
        what = f"step {self.furthest + 1} of the script is illegal" if inside else "play cannot end at `until`"
        return IllegalScriptError(f"{where}: {what}" if where.file else what, self.reasons())

    def successors(self, line: Line) -> Iterator[Line]:
        """The lines that one more move leads to."""
        view = self.table.view(line.branch.state)
        step = self.script[line.place] if line.place < len(self.script) else None
        try:
            if step is None:
                yield from self._finish(line, view)
            elif isinstance(step, Choose | Resolve | Expect):
                yield from self._watch(line, view, step)
            elif isinstance(step, Attack | Block) or (isinstance(step, Await) and step.pause in _DECLARATIONS):
                yield from self._declare(line, view, step)
            else:
                yield from self._act(line, view, step)
        except Unfit as unfit:
            self._drop(line, unfit.reason)

    def drawn(self, line: Line) -> Iterator[Line]:
        """The line after its loop has ended the game."""
        for branch in self._go_on(line, fn("loop_draw"), GAME):
            yield line._replace(branch=branch, passes=0)

    def _openings(self) -> Iterator[Line]:
        turn = self.table.position.turn
        for state in self.table.openings:
            line = Line(choices.armed(Branch(state), self.script, 0), since=turn.number)
            start = fn("start", fn("before" if turn.before else "during"))
            for branch in [line.branch] if self.table.resumed else self._go_on(line, start, GAME):
                self.table.opened = self.table.opened or next((note.state for note in branch.notes()), branch.state)
                yield line._replace(branch=branch)

    # The kinds of step

    def _watch(self, line: Line, view: View, step: Choose | Resolve | Expect) -> Iterator[Line]:
        pause = view.pause.name
        if step.at and not line.reached and not view.is_at(step.at):
            yield from self._run_on(line, view, step.at)
        elif isinstance(step, Choose):
            waiting = choices.pending(line.branch)
            memory = tuple(item._replace(active=view.active) if item.place == line.place else item for item in waiting)
            yield self._next(line, line.branch._replace(memory=memory), quiet=True)
        elif pause in _DECLARATIONS or (isinstance(step, Expect) and step.respond and pause == "step_end"):
            yield from self._tick(line._replace(reached=True), view)
        elif pause != "priority" or view.stack_is_empty or _is_due(step, line):
            if isinstance(step, Expect) and self._observe:
                line = line._replace(marks=(*line.marks, self._observe(line, step)))
            yield self._next(line, self._armed(line), quiet=True)
        elif isinstance(step, Resolve) and step.count:
            yield from self._count_down(line._replace(reached=True), view, step.count)
        else:
            yield from self._tick(line._replace(reached=True), view)

    def _count_down(self, line: Line, view: View, count: int) -> Iterator[Line]:
        def total(branch: Branch) -> int:
            reports = (note.item for note in branch.notes(line.branch.trail))
            return line.resolved + sum(isinstance(item, Fn) and item.name == "resolved" for item in reports)

        for child in self._tick(line._replace(branch=self._armed(line)), view, lambda branch: total(branch) >= count):
            if total(child.branch) >= count:
                yield self._next(line, child.branch)
            else:
                yield child._replace(branch=choices.before(child.branch, line.place), resolved=total(child.branch))

    def _declare(self, line: Line, view: View, step: Attack | Block | Await) -> Iterator[Line]:
        kind = step.pause if isinstance(step, Await) else "attackers" if isinstance(step, Attack) else "blockers"
        if step.at and not line.reached:
            if not view.is_at(step.at) or (step.at.step == kind != view.pause.name):
                yield from self._run_on(line, view, step.at)
                return
            line = line._replace(reached=True, since=view.turn)
        if view.pause.name != kind:
            turns = 0 if isinstance(step, Await) else len(self.table.position.players)
            if view.turn > line.since + turns:
                raise Unfit(fn("no_declaration", fn(kind)))
            yield from self._run_on(line, view, None)
        elif step.by and (self.table.names.players[step.by] in view.active) != (kind == "attackers"):
            raise Unfit(fn("not_their_declaration", step.by, fn(kind)))
        elif isinstance(step, Await):
            yield self._next(line, line.branch, quiet=True)
        else:
            steps = self._joint(line.place, step)
            last = line._replace(place=line.place + len(steps) - 1)
            yield from self._take(last, fn(f"declare_{kind}"), GAME, step_tasks.declarations(view, steps))

    def _joint(self, place: int, first: Attack | Block) -> list[Attack | Block]:
        """The steps in a row by which different players make one declaration."""
        steps = [first]
        for step in self.script[place + 1 :]:
            same_side = isinstance(step, Block) or self.table.position.variant == "two_headed_giant"
            if not (isinstance(step, Attack | Block) and type(step) is type(first) and same_side):
                break
            if not (first.by and step.by) or step.at not in (None, first.at) or step.by in (it.by for it in steps):
                break
            if isinstance(step, Attack) and not any({first.by, step.by} <= set(it) for it in self.table.position.teams):
                break
            steps.append(step)
        return steps

    def _act(self, line: Line, view: View, step: Step) -> Iterator[Line]:
        pause = view.pause.name
        if step.at and not line.reached and (pause != "priority" or not view.is_at(step.at)):
            yield from self._run_on(line, view, step.at)
        elif pause == "priority":
            line = line._replace(reached=True)
            ready = step.respond or view.stack_is_empty
            yield from self._with_priority(line, view, step) if ready else self._tick(line, view)
        elif pause == "step_end" and isinstance(step, Pay):
            (move,) = step_tasks.moves(self.table, view, step)
            yield from self._take(line, move.task, move.player, [()])
        elif line.reached or (pause == "step_end" and view.step == "cleanup"):
            raise Unfit(fn("game_over" if pause == "game_over" else "no_priority"))
        else:
            yield from self._run_on(line, view, None)

    def _with_priority(self, line: Line, view: View, step: Step) -> Iterator[Line]:
        """Take the step in each way that the player with priority can, and pass if it could also come later."""
        player, gaps = view.pause.args[0], len(self.gaps)
        if isinstance(step, Await):
            theirs = step.by is None or self.table.names.players[step.by] == player
            yield from [self._next(line, line.branch, quiet=True)] if theirs else self._tick(line, view)
            return
        try:
            moves = [move for move in step_tasks.moves(self.table, view, step) if move.player not in line.spent]
        except Unfit as unfit:
            self._drop(line, unfit.reason)
            yield from () if view.stack_is_empty else self._tick(line, view)
            return
        taken = False
        for move in moves:
            if move.player == player:
                for child in self._take(line, move.task, player, step_tasks.readings(view, step, move)):
                    taken = True
                    yield child
        if taken or len(self.gaps) > gaps or view.stack_is_empty:
            line = line._replace(spent=line.spent | {player})
        if any(move.player not in line.spent for move in moves):
            yield from self._tick(line, view)

    def _finish(self, line: Line, view: View) -> Iterator[Line]:
        if self.ending in (Ending.SCRIPT, Ending.ATTEMPT):
            yield line._replace(ended=True)
            return
        pause, until = view.pause.name, self.table.scenario.until if self.ending is Ending.SCENARIO else None
        settled = pause not in _DECLARATIONS and view.stack_is_empty and "waiting" not in view.state.groups
        if until is None and self.ending is Ending.SCENARIO:
            if settled and "attacking" in view.state.groups:
                line = line._replace(reached=True)
            until = Moment("end_combat") if line.reached else None
        if pause == "game_over":
            yield from self._end(line)
        elif until and not view.is_at(until):
            yield from self._run_on(line, view, until)
        elif until and until.step == "cleanup":
            yield from self._clean_up(line, view)
        elif settled or (until and pause == "step_end"):
            yield from self._end(line)
        else:
            yield from self._tick(line, view)

    def _clean_up(self, line: Line, view: View) -> Iterator[Line]:
        """End in the turn's last cleanup step. One in which players had priority may be followed by another."""
        if view.pause.name == "priority":
            yield from self._tick(line._replace(reached=True), view)
            return
        later = list(self._tick(line._replace(reached=False), view)) if line.reached else []
        again = [child for child in later if self.table.view(child.branch.state).turn == view.turn]
        yield from again or self._end(line)

    def _end(self, line: Line) -> Iterator[Line]:
        if unused := choices.pending(line.branch):
            self._drop(line._replace(place=unused[0].place), fn("never_offered"))
        else:
            yield line._replace(ended=True)

    # Moves

    def _run_on(self, line: Line, view: View, moment: Moment | None) -> Iterator[Line]:
        """One move towards a later moment."""
        if view.pause.name == "game_over":
            raise Unfit(fn("game_over"))
        if moment and moment.turn is not None and view.turn > moment.turn:
            raise Unfit(fn("moment_missed", moment.turn, fn(moment.step)))
        if view.turn > line.since + MAX_TURNS:
            raise UndecidedError(f"the script's next moment did not come within {MAX_TURNS} turns")
        return self._tick(line, view)

    def _tick(self, line: Line, view: View, past: Callable[[Branch], bool] = lambda _: True) -> Iterator[Line]:
        """What players do when the script says nothing."""
        pause, was_empty = view.pause, view.stack_is_empty
        if line.passes > MAX_PASSES:
            raise UndecidedError(f"the stack neither emptied nor repeated within {MAX_PASSES:,} passes of priority")
        if pause.name == "priority":
            task, context = fn("pass"), pause.args[0]
        else:
            task, context = fn("next_step" if pause.name == "step_end" else f"declare_{pause.name}"), GAME
        for branch in self._go_on(line, task, context, past):
            empty = self.table.view(branch.state).stack_is_empty
            quiet = was_empty and empty and pause.name == "priority"
            yield line._replace(branch=branch, passes=0 if empty else line.passes + 1, quiet=quiet)

    def _go_on(
        self, line: Line, task: Fn, context: Term, past: Callable[[Branch], bool] = lambda _: True
    ) -> Iterator[Branch]:
        """Run a task that the rules always allow."""
        run, gaps, found = self._run(line, past), len(self.gaps), False
        for branch in self._branches(line.branch, task, context, run, line.place):
            found = True
            yield branch
        if not found and len(self.gaps) == gaps:
            if not choices.pending(line.branch):
                raise EncodingError(f"the rules cannot go on after {task}: {[why for why, _ in run.objections]}")
            self._object(choices.pending(line.branch)[0].place, run.objections)

    def _take(self, line: Line, task: Fn, context: Term, readings: Iterable[Requests]) -> Iterator[Line]:
        """Take the line's step, in each reading."""
        attempt = self.ending is Ending.ATTEMPT and line.place == len(self.script) - 1
        start = self._armed(line)
        early = start.memory != line.branch.memory and not isinstance(self.script[line.place], Play)
        action, task = task, fn("attempt", task) if attempt and task.name != "try_pay" else task
        try:
            for reading in readings:
                facts = [fn("request", request) for request in ((*reading, _SCRIPTED) if early else reading)]
                run, found = self._run(line, lambda branch: fn("request", _SCRIPTED) not in branch.state), False
                requesting = start._replace(state=start.state.change(facts))
                for branch in self._branches(requesting, task, context, run, line.place + 1):
                    found = True
                    yield self._next(line, branch, quiet=attempt)._replace(task=action)
                if not found:
                    self._object(line.place, run.objections or [(Objection("", fn("no_way")), start.state)])
        except Unfit as unfit:
            self._drop(line, unfit.reason)

    def _run(self, line: Line, past: Callable[[Branch], bool]) -> Run:
        chooses = any(isinstance(step, Choose) for step in self.script)
        guide = choices.Chooser(self.table, self.script, line.place, past) if chooses else None
        return Run(guide=guide, deadline=self.table.deadline, gaps=self.gaps, first_will_do=self.first_will_do)

    def _branches(self, start: Branch, task: Fn, context: Term, run: Run, next_place: int) -> Iterator[Branch]:
        """Run a task, and for its length tell the rules if the stack will be left to empty by itself."""
        if not self._is_unattended(start, next_place):
            yield from self.table.machine.run(start, task, context, run)
            return
        told = start._replace(state=start.state.change(add=[_UNATTENDED]))
        for branch in self.table.machine.run(told, task, context, run):
            yield branch._replace(state=branch.state.change(remove=[_UNATTENDED]))

    def _is_unattended(self, branch: Branch, next_place: int) -> bool:
        if choices.pending(branch) or "unreduced" in branch.state.groups or "responsive" in branch.state.groups:
            return False
        if next_place < len(self.script):
            return not _sees_the_stack(self.script[next_place])
        return self.ending in (Ending.STACK, Ending.SCENARIO)

    def _armed(self, line: Line) -> Branch:
        return choices.armed(line.branch, self.script, line.place + 1)

    def _next(self, line: Line, branch: Branch, *, quiet: bool = False) -> Line:
        return Line(branch, line.place + 1, line.marks, self.table.view(branch.state).turn, quiet=quiet)

    # Lines that are dropped

    def _drop(self, line: Line, reason: Fn) -> None:
        self._object(line.place, [(Objection("", reason), line.branch.state)])

    def _object(self, place: int, objections: list[tuple[Objection, State]]) -> None:
        if place > self.furthest:
            self.furthest, self._objections = place, []
        if place == self.furthest and len(self._objections) < 200:
            self._objections += objections


def _sees_the_stack(step: Step) -> bool:
    """Whether a step may come while some of the stack has yet to resolve."""
    return step.respond or isinstance(step, Choose) or (isinstance(step, Resolve) and step.count is not None)


def _is_due(step: Resolve | Expect, line: Line) -> bool:
    """Whether a step is done although the stack is not empty."""
    return step.respond if isinstance(step, Expect) else step.count == line.resolved
