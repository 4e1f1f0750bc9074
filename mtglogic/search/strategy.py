"""Whether a player can reach a goal: a depth-first search in which each side takes its best move."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.play.states.view import View, about
from mtglogic.search.moves import Fork, Move, Problem
from mtglogic.search.scouting.features import action_feature
from mtglogic.search.scouting.scout import Scout
from mtglogic.search.scouting.tree import Advice, Tip
from mtglogic.search.scripts import Played
from mtglogic.terms import Term

MAX_DEPTH = 3_000
"""The most pauses in one line."""

_EVEN_SHARES = 5_000
"""After this many tasks of the exact search, the scout gets as many."""

_LARGEST_SHARE = 6
_NO_LOOP = MAX_DEPTH + 1
_OF_A_SOURCE = ("has.controller/1", "has.type/1", "ability", "subject_to")


@dataclass(eq=False)
class Plan:
    """How the goal is reached from a pause: our one move, or each of theirs."""

    moves: list[tuple[Played, Plan]] = field(default_factory=list)
    reached: bool = False


class Verdict(NamedTuple):
    """With a `plan` the goal is reached. Without, it is out of reach, unless a `gap` kept the search from knowing."""

    plan: Plan | None = None
    gap: MtglogicError | None = None
    loop: int = _NO_LOOP  # The depth of the earliest pause that the verdict came back to. It holds only below that.


_Work: TypeAlias = Generator["_Work", Verdict, Verdict]


class _StartAgain(Exception):
    """Something has been learnt that changes which moves to try, or in which order."""


class Strategist:
    """One search. Its recursion runs on a list, since lines can be long."""

    def __init__(self, problem: Problem, repeats: int) -> None:
        self._problem, self._repeats = problem, repeats
        self._table, self._moves, self._ours = problem.table, problem.moves, problem.ours
        self._scouting: Iterator[Advice | None] = iter(())
        self._advice: Advice = {}
        self._began = self._scouted = 0
        self._known: dict[Hashable, Verdict] = {}
        self._depths: dict[Hashable, int] = {}
        self._path: list[Move] = []
        self._uses: Counter[Move] = Counter()
        # Sources that merely tap for mana are left for payments, until one is seen to be disturbed.
        self._left: set[Term] = set()
        self._floating: set[Term] = set()

    def verdict(self, state: State) -> Verdict:
        """Search from a pause."""
        self._scouting, self._began, self._scouted = Scout(self._problem).search(state), self._tasks, 0
        while True:
            try:
                return _drive(self._pause(state))
            except _StartAgain:
                for memory in (self._known, self._depths, self._path, self._uses):
                    memory.clear()

    @property
    def _tasks(self) -> int:
        return self._table.machine.tasks_run

    def _scout(self) -> None:
        """Give the scout its share of the work, which grows as the search goes on without an answer."""
        own = self._tasks - self._began - self._scouted
        while self._scouted < own * min(own // _EVEN_SHARES, _LARGEST_SHARE):
            before = self._tasks
            advice = next(self._scouting, {})
            self._scouted += self._tasks - before
            if advice:
                self._advice = advice
                raise _StartAgain
            if advice is not None:
                return

    def _pause(self, state: State) -> _Work:
        self._scout()
        self._table.visit()
        view = self._table.view(state)
        try:
            if self._problem.reached(view):
                return Verdict(Plan(reached=True))
            if self._problem.horizon.ends(view):
                return Verdict()
            key = self._table.machine.key(state)
            if key in self._depths:
                return self._loop(view, self._depths[key])
            uses = frozenset((+self._uses).items())
            if known := self._known.get(key) or self._known.get((key, uses)):
                return known
            if len(self._path) >= MAX_DEPTH:
                raise UndecidedError(f"a line went on for {MAX_DEPTH:,} moves")
            moves = self._worth_trying(view, self._advice.get(key))
        except (UnsupportedError, UndecidedError) as gap:
            return Verdict(gap=gap)
        depth = self._depths[key] = len(self._path)
        verdict = yield from _best(moves[0].player in self._ours, (self._move(view, move) for move in moves))
        del self._depths[key]
        if verdict.loop >= depth:
            verdict = self._known[(key, uses) if verdict.gap else key] = verdict._replace(loop=_NO_LOOP)
        return verdict

    def _worth_trying(self, view: View, tip: Tip | None) -> list[Move]:
        """The advised moves come first, and then the plain lines."""
        moves, only_mana = self._moves.at(view)
        advised = [move for move in moves if tip and action_feature(view.state, move) == tip.move]
        left = {move for move in only_mana if move.task.args[0] not in self._floating}
        self._left.update(move.task.args[0] for move in left)
        if not (moves[-1].player in self._ours and view.stack_is_empty):
            moves = [moves[-1], *moves[:-1]]
        return [*advised, *(move for move in moves if move not in left and move not in advised)]

    def _loop(self, view: View, depth: int) -> Verdict:
        """Nobody reaches a goal by going round, but those who keep a loop going must stop (CR 732.3)."""
        actors = {move.player for move in self._path[depth:] if move.is_action}
        must_stop = actors.intersection(view.active) or actors
        if not must_stop or must_stop & self._ours:
            return Verdict(loop=depth)
        if actors & self._ours:
            return Verdict(gap=UndecidedError("both sides can keep a loop going"), loop=depth)
        return Verdict(Plan(), loop=depth)

    def _move(self, view: View, move: Move) -> _Work:
        gaps: list[MtglogicError] = []
        ours = move.player in self._ours
        try:
            tree = self._moves.tree(view.state, move, self._ours, gaps)
            leaves = tree.leaves()
            self._watch_sources(view, move, leaves)
        except (UnsupportedError, UndecidedError) as gap:
            return Verdict(gap=gap)
        if gaps:
            return Verdict(gap=gaps[0])
        if not leaves:  # It is illegal, and so no way out for whoever tried it.
            return Verdict() if ours else Verdict(Plan())
        if move.is_action and self._uses[move] >= self._repeats:
            source = view.name(move.task.args[0])
            return Verdict(
                gap=UndecidedError(f"{source} can be used more than {self._repeats} times: raise the repeats")
            )
        self._path.append(move)
        self._uses[move] += move.task.name == "activate"
        verdict = yield from self._fork(view.state, move, tree)
        self._uses[move] -= move.task.name == "activate"
        self._path.pop()
        return verdict

    def _fork(self, state: State, move: Move, fork: Fork) -> _Work:
        options = fork.options()
        if move.requests:  # Larger attacks and blocks settle most questions sooner.
            options.sort(key=lambda option: 1 if isinstance(option, Fork) else -len(option.notes()))
        if self._advice and fork.ours and len(options) > 1:
            options.sort(key=self._remoteness)
        works = (
            self._fork(state, move, it) if isinstance(it, Fork) else self._end(Played(state, move, it))
            for it in options
        )
        return (yield from _best(fork.ours, works))

    def _remoteness(self, option: Fork | Branch) -> float:
        """How far from the goal the scout found an option to be."""
        if isinstance(option, Fork):
            each = map(self._remoteness, option.options())
            return min(each) if option.ours else max(each)
        tip = self._advice.get(self._table.machine.key(option.state))
        return tip.remoteness if tip else math.inf

    def _end(self, played: Played) -> _Work:
        verdict = yield self._pause(played.after.state)
        return verdict._replace(plan=Plan([(played, verdict.plan)])) if verdict.plan else verdict

    def _watch_sources(self, view: View, move: Move, ends: list[Branch]) -> None:
        """Mana empties between steps, so only a change within one can make it matter that a source was left."""
        if move.task.name == "next_step":
            return
        ready = [it for it in self._left if view.zones.get(it) == "battlefield" and not view.rows("tapped", it)]
        for after in (self._table.view(end.state) for end in ends if ready):
            changed = {
                source
                for source in ready
                if after.zones.get(source) != "battlefield"
                or (move.task.name == "pass" and after.rows("tapped", source))
                or any(about(view.board, it).get(source) != about(after.board, it).get(source) for it in _OF_A_SOURCE)
            }
            if changed:
                self._floating |= changed
                self._left -= changed
                raise _StartAgain  # It might have mattered to tap those beforehand.


def _best(ours: bool, options: Iterator[_Work]) -> _Work:
    """Our first option that reaches the goal, or their first that keeps us from it."""
    plan, gap, loop = Plan(), None, _NO_LOOP
    for option in options:
        verdict = yield from option
        if not verdict.gap and bool(verdict.plan) == ours:
            return verdict
        plan.moves += verdict.plan.moves if verdict.plan else ()
        gap, loop = gap or verdict.gap, min(loop, verdict.loop)
    return Verdict(None if ours or gap else plan, gap, loop)


def _drive(work: _Work) -> Verdict:
    frames, result = [work], None
    while frames:
        try:
            frames.append(next(frames[-1]) if result is None else frames[-1].send(result))
            result = None
        except StopIteration as done:
            frames.pop()
            result = done.value
    assert isinstance(result, Verdict)
    return result
