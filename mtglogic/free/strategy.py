"""Whether a player can reach a goal: a depth-first search in which each side takes its best move."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Generator, Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.free.moves import Fork, Horizon, Move, Moves
from mtglogic.free.scripts import Played
from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.play.table import Table
from mtglogic.play.view import View, about
from mtglogic.terms import Term

MAX_DEPTH = 3_000
"""The most pauses in one line."""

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


class _Disturbed(Exception):
    """A source of mana changed, so that it might have mattered to tap it beforehand."""


class Strategist:
    """One search. Its recursion runs on a list, since lines can be long."""

    def __init__(
        self,
        table: Table,
        ours: set[Term],
        free: set[Term],
        reached: Callable[[View], bool],
        horizon: Horizon,
        repeats: int,
    ) -> None:
        """`ours` holds the players who seek the goal, and chance too if it is to help."""
        self._table, self._moves = table, Moves(table, free)
        self._ours, self._reached, self._horizon, self._repeats = ours, reached, horizon, repeats
        self._known: dict[Hashable, Verdict] = {}
        self._depths: dict[Hashable, int] = {}
        self._path: list[Move] = []
        self._uses: Counter[Move] = Counter()
        # Sources that merely tap for mana are left for payments, until one is seen to be disturbed.
        self._left: set[Term] = set()
        self._floating: set[Term] = set()

    def verdict(self, state: State) -> Verdict:
        """Search from a pause."""
        while True:
            try:
                return _drive(self._pause(state))
            except _Disturbed:
                for memory in (self._known, self._depths, self._path, self._uses):
                    memory.clear()

    def _pause(self, state: State) -> _Work:
        self._table.visit()
        view = self._table.view(state)
        try:
            if self._reached(view):
                return Verdict(Plan(reached=True))
            if self._horizon.ends(view):
                return Verdict()
            key = self._table.machine.key(state)
            if key in self._depths:
                return self._loop(view, self._depths[key])
            uses = frozenset((+self._uses).items())
            if known := self._known.get(key) or self._known.get((key, uses)):
                return known
            if len(self._path) >= MAX_DEPTH:
                raise UndecidedError(f"a line went on for {MAX_DEPTH:,} moves")
            moves = self._worth_trying(view)
        except (UnsupportedError, UndecidedError) as gap:
            return Verdict(gap=gap)
        depth = self._depths[key] = len(self._path)
        ours = moves[-1].player in self._ours
        tried = moves if ours and view.stack_is_empty else [moves[-1], *moves[:-1]]  # Plain lines come first.
        verdict = yield from _best(ours, (self._move(view, move) for move in tried))
        del self._depths[key]
        if verdict.loop >= depth:
            verdict = self._known[(key, uses) if verdict.gap else key] = verdict._replace(loop=_NO_LOOP)
        return verdict

    def _worth_trying(self, view: View) -> list[Move]:
        moves, mere = self._moves.at(view)
        left = {move for move in mere if move.task.args[0] not in self._floating}
        self._left.update(move.task.args[0] for move in left)
        return [move for move in moves if move not in left]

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
        # Larger attacks and blocks settle most questions sooner.
        ends = sorted(fork.ends, key=lambda end: -len(end.notes())) if move.wishes else fork.ends
        below = [self._fork(state, move, other) for other in fork.forks if other.leaves()]
        return (yield from _best(fork.ours, iter([*(self._end(Played(state, move, end)) for end in ends), *below])))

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
                raise _Disturbed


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
