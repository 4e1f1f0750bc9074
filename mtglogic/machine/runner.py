"""Runs a task and all that follows from it, in every branch, and keeps the views that rules read."""

from __future__ import annotations

import heapq
import time
from collections.abc import Callable, Generator, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from typing import NamedTuple, TypeAlias

from mtglogic import declarations
from mtglogic.errors import EncodingError, MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine import symmetry
from mtglogic.machine.answer_sets import AnswerSets
from mtglogic.machine.evaluator import Evaluator, Inputs
from mtglogic.machine.solver import Answer, Decision, Objection, TooManyError
from mtglogic.machine.state import NO_FACTS, Groups, State, nodes
from mtglogic.machine.syntax import ON_DEMAND, Rule
from mtglogic.terms import Fn, Term, fn, parse_fn, text

BOARD = declarations.having("board")
MAX_TASKS_IN_A_LINE = 20_000
MAX_USES = 100
"""The most times that one thing is used under `fewest`."""
GAME = Fn("game")


class Note(NamedTuple):
    """A decision or a report, the state in which it was made, and the notes before it."""

    item: Decision | Term
    state: State
    previous: Note | None


class Branch(NamedTuple):
    """One line of play. `memory` belongs to the guide."""

    state: State
    memory: Hashable = None
    trail: Note | None = None
    agenda: tuple[str, ...] = ()
    used: frozenset[str] = NO_FACTS
    manner: frozenset[str] = NO_FACTS  # Of the last answer.

    def notes(self, since: Note | None = None) -> list[Note]:
        """What happened on the way here, oldest first."""
        notes, note = [], self.trail
        while note is not None and note is not since:
            notes.append(note)
            note = note.previous
        return notes[::-1]


Guide: TypeAlias = Callable[[Branch, Sequence[Answer]], Iterable[tuple[Answer, Hashable]]]
"""Given the legal answers of a decision, yields those to follow, each with the branch's next `memory`."""


@dataclass
class Run:
    """The limits of a run, and what it met on the way. A branch that the rules cannot follow is listed in `gaps`."""

    guide: Guide | None = None
    deadline: float | None = None  # of time.monotonic()
    objections: list[tuple[Objection, State]] = field(default_factory=list)
    gaps: list[MtglogicError] = field(default_factory=list)
    first_will_do: bool = False  # whether the first end is likely to be the only one that is wanted
    building: str | None = None  # the view that this run works out
    footprint: set[str] | None = None  # the nodes that its tasks have read

    def aside(self) -> Run:
        """A hypothetical run within this one."""
        return Run(deadline=self.deadline, building=self.building, footprint=self.footprint)


class _Incomplete(Exception):
    """A view cannot be worked out without some things that the state leaves out."""

    def __init__(self, looks: set[Term]) -> None:
        self.looks = looks


class _Board(NamedTuple):
    facts: State
    basis: Groups
    footprint: set[str]


class Machine:
    """The rules, ready to run."""

    def __init__(self, rules: Sequence[Rule] | None = None, *, clingo_only: bool = False, whole: bool = False) -> None:
        self.evaluator = Evaluator(rules, clingo_only=clingo_only, whole=whole)

    @property
    def tasks_run(self) -> int:
        """A measure of the work so far that does not depend on what is remembered."""
        return self.evaluator.work.tasks

    def run(self, start: Branch, task: Fn, context: Term, run: Run) -> Iterator[Branch]:
        """Lazily, each way that a task can go on until the rules pause. Past the deadline: `UndecidedError`."""
        return self._explore(self.begin(start, task, context), run)

    @staticmethod
    def begin(start: Branch, task: Fn, context: Term) -> Branch:
        """A branch that is about to run a task."""
        return start._replace(agenda=(text(fn("do", task, context)),))

    def ask(self, state: State, task: Fn, context: Term) -> tuple[Term, ...]:
        """The reports of a task that makes no choice."""
        end = self._only(state, text(fn("do", task, context)), Run())
        return tuple(note.item for note in end.notes() if not isinstance(note.item, Decision))

    def ready_for(self, state: State, task: Fn, context: Term) -> State:
        """The state with whatever it leaves out put back in, as far as a task that changes nothing looks at it."""
        return self._only(state, text(fn("do", task, context)), Run()).state

    def answer_sets(self, branch: Branch, name: str, run: Run) -> AnswerSets | None:
        """The answers of the first task of some name that a line comes to, if it does, without listing them."""
        while branch.agenda:
            if branch.agenda[0].startswith(f"do({name}("):
                return AnswerSets(self.evaluator.program(branch.agenda[0], self._inputs(branch, run)))
            branch = next(iter(self._step(branch, run)), Branch(branch.state))
        return None

    def board(self, state: State) -> State:
        """The characteristics of every object, after continuous effects."""
        return self._view(self._board, state)

    def could(self, state: State) -> State:
        """The `could(Object, Type)` facts."""
        return self._view(self._could, state)

    def lend_board(self, state: State, other: State) -> None:
        """Give a state that will only be read the board of one that differs in nothing that its reader needs."""
        board, built = self.board(state), state.views.get("board")
        other.views["board"] = _Board(board, other.groups, built.footprint if built else set(other.groups))

    def _view(self, build: Callable[[State], State], state: State) -> State:
        """Outside a task, a view is that of the state with what it needs put back in."""
        while True:
            try:
                return build(state)
            except _Incomplete as view:
                states = state.keeper.looked(state, view.looks, ()) if state.keeper else None
                if not states or len(states) > 1:
                    raise UndecidedError("a continuous effect depends on a card that was drawn unseen") from None
                (state,) = states

    def _board(self, state: State) -> State:
        found: _Board | None = state.views.get("board")
        if found is None:
            found = state.views.pop("earlier", None)
            if found is None or not self._still_holds(found, state.groups):
                footprint: set[str] = set()
                end = self._only(state, "do(board,game)", Run(building="board", footprint=footprint)).state
                facts = {node: members for node, members in end.groups.items() if _on_board(node)}
                found = _Board(State(facts, 0), state.groups, footprint)
            state.views["board"] = found
        return found.facts

    def _could(self, state: State) -> State:
        if "could" not in state.views:
            end = self._only(state, "do(could_produce,game)", Run(building="could")).state
            state.views["could"] = State({"could": end.groups.get("could", NO_FACTS)}, 0)
        found: State = state.views["could"]
        return found

    def twins(self, state: State, agenda: Iterable[str] = ()) -> list[tuple[int, int]]:
        """Neighbouring pairs of object ids that nothing tells apart."""
        if "unreduced" in state.groups:
            return []
        return symmetry.twins(state, self._ordered(state), agenda)

    def key(self, state: State, agenda: Sequence[str] = ()) -> Hashable:
        """Equal for two states only if they play the same, up to renaming."""
        return symmetry.key(symmetry.collect_garbage(state, agenda), self._ordered(state), agenda)

    def _ordered(self, state: State) -> frozenset[str]:
        return self.board(state).groups.get("ordered", NO_FACTS)

    @staticmethod
    def _still_holds(board: _Board, groups: Groups) -> bool:
        for node in board.footprint:
            before, now = board.basis.get(node), groups.get(node)
            if before is not now and before != now:
                return False
        return True

    def _only(self, state: State, task: str, run: Run) -> Branch:
        ends = list(self._explore(Branch(state, agenda=(task,)), run))
        if run.gaps:
            raise run.gaps[0]
        if len(ends) != 1:
            raise EncodingError(f"{task} has {len(ends)} results")
        return ends[0]

    def _explore(self, start: Branch, run: Run) -> Iterator[Branch]:
        """Depth first."""
        visited = _Visited(lambda branch: (self.key(branch.state, branch.agenda), branch.memory))
        forks = [enumerate(self.advance(start, run))]
        while forks:
            place, branch = next(forks[-1], (0, None))
            if branch is None:
                forks.pop()
            elif run.building != "board" and visited.repeats(branch, sibling=place > 0):
                continue
            elif branch.agenda:
                forks.append(enumerate(self.advance(branch, run)))
            else:
                yield branch

    def advance(self, branch: Branch, run: Run) -> Iterable[Branch]:
        """Go on until the line forks, ends, dies or uses something. Only the ends of a `fewest` come lazily."""
        for _ in range(MAX_TASKS_IN_A_LINE):
            if branch.agenda[0].startswith("do(fewest("):
                return self._fewest(branch, run)
            children = self._step(branch, run)
            if len(children) != 1 or not children[0].agenda or children[0].used != branch.used or children[0].manner:
                return children
            branch = children[0]
            if branch.agenda[0] in _ENDS:
                return children
        raise UndecidedError(f"the rules did not pause within {MAX_TASKS_IN_A_LINE:,} tasks")

    def _step(self, branch: Branch, run: Run) -> list[Branch]:
        if run.deadline is not None and time.monotonic() > run.deadline:
            raise UndecidedError("the time limit was reached")
        task, rest = branch.agenda[0], branch.agenda[1:]
        if task.startswith(("do(suppose(", "do(whether(")):
            return [branch._replace(state=self._suppose(branch.state, task, run), agenda=rest)]
        if task.startswith("do(nothing_but("):
            only = text(fn("do", *_unwrap(task)))
            return [branch._replace(agenda=(only,) if _ENDS.isdisjoint(rest) else (only, *rest))]
        if task.startswith("do(sweep,"):
            return [branch._replace(state=symmetry.collect_garbage(branch.state, rest), agenda=rest)]
        legal: list[Answer] = []
        try:
            answers = self.evaluator.answers(task, self._inputs(branch, run), run.footprint)
            looks = {thing for answer in answers for thing in answer.looks}
        except _Incomplete as view:
            answers, looks = (), view.looks
        except TooManyError:
            raise UndecidedError(f"too_many_ways({nodes(task)[-1][3:].partition('/')[0]})") from None
        if looks:
            assert branch.state.keeper
            if (states := branch.state.keeper.looked(branch.state, looks, branch.agenda)) is not None:
                if run.building:
                    raise _Incomplete(looks)
                return [branch._replace(state=state) for state in states]
        for answer in answers:
            # A gap comes first: an objection beside it may rest on the very thing that the rules could not work out.
            if answer.unsupported:
                run.gaps.append(UnsupportedError(text(answer.unsupported[0])))
            elif answer.undecided:
                run.gaps.append(UndecidedError(text(answer.undecided[0])))
            elif answer.objections:
                run.objections += [(objection, branch.state) for objection in answer.objections]
            else:
                legal.append(answer)
        if run.guide and (len(legal) > 1 or any(answer.decision for answer in legal)):
            return [_follow(branch, answer, memory) for answer, memory in run.guide(branch, legal)]
        return [_follow(branch, answer, branch.memory) for answer in legal]

    def _inputs(self, branch: Branch, run: Run) -> Inputs:
        state, building = branch.state, run.building
        twins: list[frozenset[str]] = []

        def fetch(node: str) -> frozenset[str]:
            if _on_board(node):
                return NO_FACTS if building == "board" else self._board(state).groups.get(node, NO_FACTS)
            if node == "could" and building == "board" and not self.evaluator.whole:
                raise UnsupportedError("a continuous effect depends on what a permanent could produce")
            if node not in ON_DEMAND:
                return NO_FACTS
            if building in ("board", node):
                return NO_FACTS
            if node == "could":
                return self._could(state).groups[node]
            if not twins:
                twins.append(frozenset(f"twin(o({a}),o({b}))" for a, b in self.twins(state, branch.agenda)))
            return twins[0]

        inputs = Inputs(state.groups)
        inputs.fetch = fetch
        if _FIRST_END in branch.agenda:
            inputs["any_payment_will_do"] = _ANY_PAYMENT
        return inputs

    def _suppose(self, state: State, task: str, run: Run) -> State:
        key, inner, context = _unwrap(task)
        aside = run.aside()
        aside.first_will_do = task.startswith("do(whether(")
        ends = self._explore(Branch(state, agenda=(text(fn("do", inner, context)),)), aside)
        if task.startswith("do(whether(") and next(ends, None):
            return state.change(add=[fn("learned", context, key, fn("possible"))])
        learned = [
            fn("learned", context, key, note.item.args[0])
            for end in ends
            for note in end.notes()
            if isinstance(note.item, Fn) and note.item.name == "found"
        ]
        if aside.gaps:
            raise aside.gaps[0]
        return state.change(add=learned)

    def _fewest(self, branch: Branch, run: Run) -> Iterator[Branch]:
        """If the first end will do, the rules may skip some ways. Those are looked for only if more ends are wanted."""
        if (
            run.first_will_do
            and "unreduced" not in branch.state.groups
            and not (yield from self._smallest_first(branch, run, _FIRST_END))
        ):
            return
        yield from self._smallest_first(branch, run, _END)

    def _smallest_first(self, branch: Branch, run: Run, mark: str) -> Generator[Branch, None, bool]:
        """The ends whose `used` sets are minimal. Returns whether any answer on the way had a `manner`.

        Of the answers of one task that have the same manner, only one is followed to an end.
        """
        rest, order = branch.agenda[1:], count()
        task = text(fn("do", *_unwrap(branch.agenda[0])))
        todo = [_Lead(0, 0, False, None, branch._replace(agenda=(task, mark, *rest), used=NO_FACTS, manner=NO_FACTS))]
        visited = _Visited(lambda line: (self.key(line.state, line.agenda), line.memory))
        ends: list[Branch] = []
        finished: set[Hashable] = set()
        had_manner = False
        while todo:
            _, number, sibling, manner, line = heapq.heappop(todo)
            if any(end.used < line.used and end.memory == line.memory for end in ends):
                continue
            if any(thing.endswith("+" * MAX_USES) for thing in line.used):
                raise UndecidedError(f"a payment used one source more than {MAX_USES} times")
            if line.manner and manner in finished:
                ends.append(line)
            elif line.agenda[0] == mark:
                ends.append(line)
                finished.add(manner)
                yield line._replace(agenda=rest, used=branch.used, manner=NO_FACTS)
            elif not visited.repeats(line, sibling=sibling):
                children = sorted(self.advance(line._replace(manner=NO_FACTS), run), key=lambda child: len(child.used))
                for place, child in reversed(list(enumerate(children))):
                    had_manner = had_manner or bool(child.manner)
                    own = (number, child.manner) if child.manner else manner
                    heapq.heappush(todo, _Lead(len(child.used), -1 - next(order), place > 0, own, child))
        return had_manner


class _Lead(NamedTuple):
    """A line under `fewest` that is still to be followed."""

    size: int
    number: int
    is_sibling: bool
    manner: Hashable  # That of the latest answer which had one, and the task that gave it.
    line: Branch


class _Visited:
    """The branches that a search has met. Keys are dear, so none is made until the search first turns back."""

    def __init__(self, key: Callable[[Branch], Hashable]) -> None:
        self._key = key
        self._first_line: list[Branch] = []
        self._uses: dict[Hashable, list[frozenset[str]]] = {}

    def repeats(self, branch: Branch, *, sibling: bool) -> bool:
        """Note a branch, and say whether one like it came before that had used no more."""
        if not self._uses:
            if not sibling and len(self._first_line) < _LONGEST_UNCOMPARED:
                self._first_line.append(branch)
                return False
            for earlier in self._first_line:
                self._uses.setdefault(self._key(earlier), []).append(earlier.used)
        uses = self._uses.setdefault(self._key(branch), [])
        if any(used <= branch.used for used in uses):
            return True
        uses.append(branch.used)
        return False


def _unwrap(task: str) -> tuple[Term, ...]:
    """The arguments of a task that the machine carries out itself, and its context."""
    wrapper, context = parse_fn(task).args
    assert isinstance(wrapper, Fn)
    return *wrapper.args, context


_LONGEST_UNCOMPARED = 50

_END, _FIRST_END = "end", "first_end"
_ENDS = frozenset([_END, _FIRST_END])
"""Each marks, on the agenda, where the task under `fewest` stops."""

_ANY_PAYMENT = frozenset(["any_payment_will_do"])


def _follow(branch: Branch, answer: Answer, memory: Hashable) -> Branch:
    state, trail = branch.state, branch.trail
    serial = state.serial + answer.fresh
    answer = answer.numbered(state.serial)
    for item in (answer.decision, *answer.reports) if answer.decision else answer.reports:
        trail = Note(item, state, trail)
    agenda = answer.tasks + branch.agenda[1:]
    used = branch.used
    for thing in answer.used:
        while thing in used:  # Each further use is a member of its own.
            thing += "+"
        used |= {thing}
    return Branch(state.apply(answer.add, answer.remove, serial), memory, trail, agenda, used, answer.manner)


@cache
def _on_board(node: str) -> bool:
    return node.partition(".")[0] in BOARD


@cache
def machine() -> Machine:
    """The machine for the packaged rules. It keeps its memo for the life of the process."""
    return Machine()
