"""The two questions of free play: every outcome, and whether a goal can be reached."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine.runner import Branch, Note
from mtglogic.machine.state import State
from mtglogic.play.ends.grouping import Grouping, Lens
from mtglogic.play.position.table import Table
from mtglogic.play.questions.outcomes import all_ends
from mtglogic.play.results import Data, Outcomes, Solution
from mtglogic.play.script import conditions
from mtglogic.play.script.choices import pending
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.script.search import Line
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Condition, Moment, Objects, PlayerIs, Step, write
from mtglogic.search.moves import CHANCE, Horizon, Moves, Problem
from mtglogic.search.scripts import Played, replaying, script
from mtglogic.search.strategy import Plan, Strategist

MAX_LINES = 40
"""The most lines of a strategy that are written out."""

_MAX_PATHS = 2_000


def free_outcomes(table: Table, players: Sequence[str], until: Moment | None, lens: Lens) -> Outcomes:
    """What can come of it if, after the script, these players may do anything until a step ends."""
    starts = _starts(table)
    first = table.view(starts[0].branch.state)
    horizon = Horizon.after(first, until or table.scenario.until or Moment(first.step))
    found = Grouping(table, lens)
    table.progress.so_far = found.outcomes
    gaps: list[MtglogicError] = []
    try:
        for opening, line in _free_lines(table, starts, players, horizon, gaps):
            found.add(_joined(opening.branch, line), partial(_steps, table, line))
    except (UnsupportedError, UndecidedError) as gap:
        gaps.append(gap)
    return found.outcomes(str(table.gap(gaps)) if gaps else None)


def _free_lines(
    table: Table, starts: list[Line], players: Sequence[str], horizon: Horizon, gaps: list[MtglogicError]
) -> Iterator[tuple[Line, tuple[Played, ...]]]:
    """Breadth first, so that each end is reached by one of the shortest lines."""
    moves = Moves(table, {table.names.players[name] for name in players})
    level: list[tuple[Line, tuple[Played, ...], State]] = [(start, (), start.branch.state) for start in starts]
    seen: set[Hashable] = set()
    while level:
        later = []
        for opening, line, state in level:
            table.visit()
            view = table.view(state)
            if horizon.ends(view):
                yield opening, line
                continue
            for move in moves.at(view)[0][::-1]:
                for branch in moves.branches(state, move, gaps):
                    if (key := table.machine.key(branch.state)) not in seen:
                        seen.add(key)
                        later.append((opening, (*line, Played(state, move, branch)), branch.state))
        level = later


def _steps(table: Table, line: Sequence[Played]) -> tuple[Data, ...]:
    return _written(script(table, line))


def _joined(opening: Branch, line: Sequence[Played]) -> Branch:
    trail = opening.trail
    for played in line:
        for note in played.after.notes():
            trail = Note(note.item, note.state, trail)
    return Branch(line[-1].after.state if line else opening.state, trail=trail)


def solve(
    table: Table, by: str | None, goal: tuple[Condition, ...], until: Moment | None, *, any_line: bool, repeats: int
) -> Solution:
    """Whether a player can reach a goal after the script: whatever the others and chance do, or in any line."""
    for condition in goal:
        if isinstance(condition, Objects):
            conditions.validate(table, condition)
    by = by or table.position.turn.player
    goal = goal or (PlayerIs(by, result="won"),)
    starts = _starts(table)
    first = table.view(starts[0].branch.state)
    horizon = Horizon.after(first, until or table.scenario.until or Moment("cleanup"))
    unknown = Solution(by, tuple(map(write, goal)), horizon._asdict(), any_line, None)
    table.progress.so_far = lambda why: replace(unknown, gap=why, states=table.progress.states)

    def reached(view: View) -> bool:
        return not any(conditions.shortfall(table, view, condition) for condition in goal)

    everyone = set(table.names.player_names)
    team = {player for player in everyone if first.team(player) == first.team(table.names.players[by])}
    ours = everyone | {CHANCE} if any_line else team
    strategist = Strategist(Problem(table, Moves(table, everyone), team, ours, reached, horizon), repeats)
    plans, gaps = [], []
    try:
        for start in starts:
            plan, gap, _ = strategist.verdict(start.branch.state)
            plans += [plan] if plan else []
            gaps += [gap] if gap else []
            if not gap and bool(plan) == any_line:
                gaps, plans = [], plans if plan else []
                break
    except UndecidedError as limit:
        gaps.insert(0, limit)
    known = replace(unknown, states=table.progress.states)
    if gaps:
        return replace(known, gap=str(table.gap(gaps)))
    lines, more = _scripts(table, plans, goal, reached)
    return replace(known, reachable=bool(plans), lines=lines, more_lines=more)


def _scripts(
    table: Table, plans: list[Plan], goal: tuple[Condition, ...], reached: Callable[[View], bool]
) -> tuple[tuple[tuple[Data, ...], ...], bool]:
    """The first lines of a strategy, and whether it has more."""

    def arrives(driver: Driver) -> bool:
        return any(reached(table.view(end.branch.state)) for end in driver.ends())

    blank = table.catalogue.assume_blank
    # Not free play.
    scripted = Table(table.scenario, machine=table.machine, assume_blank=blank, asked=goal, progress=table.progress)
    scripted.deadline = table.deadline
    found: dict[tuple[Step, ...], None] = {}
    paths = (line for plan in plans for line in _paths(plan))
    for line in islice(paths, _MAX_PATHS):
        found[tuple(script(table, line))] = None
        if len(found) > MAX_LINES:
            break
    more = len(found) > MAX_LINES or next(paths, None) is not None
    return tuple(_written(replaying(scripted, list(steps), arrives)) for steps in list(found)[:MAX_LINES]), more


def _paths(plan: Plan) -> Iterator[tuple[Played, ...]]:
    """Each line of a plan, with those that leave the first one latest coming first."""
    todo: list[tuple[Plan, tuple[Played, ...]]] = [(plan, ())]
    while todo:
        plan, line = todo.pop()
        if plan.reached:
            yield line
        for played, later in reversed(plan.moves):
            todo.append((later, (*line, played)))


def _starts(table: Table) -> list[Line]:
    starts = all_ends(Driver(table, table.scenario.script, Ending.SCRIPT))
    if any(pending(start.branch) for start in starts):
        raise table.scenario.where.error("free play cannot begin while a `choose` of the script is pending")
    return starts


def _written(steps: list[Step]) -> tuple[Data, ...]:
    return tuple(map(write, steps))
