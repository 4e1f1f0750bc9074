"""Depth-first search over lines of play. It merges lines that meet, and finds the loops that have no way out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.play.position.table import Table
from mtglogic.play.states.trace import Trace
from mtglogic.terms import Fn, Term

WATCH_AFTER = 24
"""After this many passes over a stack that does not empty, a single line is watched for repeats too."""


class Line(NamedTuple):
    """A branch at a pause, and how far it has come in the script."""

    branch: Branch
    place: int = 0
    marks: tuple[Hashable, ...] = ()  # What was observed at each `expect` step so far.
    since: int = 0  # The turn in which the script came to this step.
    reached: bool = False  # Whether the step's moment has come.
    resolved: int = 0  # The resolutions that a `resolve` step has counted.
    spent: frozenset[Term] = frozenset()  # The players who have had their chance at this step.
    passes: int = 0  # Since the stack was last empty.
    quiet: bool = False  # Nothing happened on the last move, so no other line can newly meet this one.
    ended: bool = False
    task: Fn | None = None  # The action that the last move took for the script.


class Rules(Protocol):
    """What the search needs of a driver."""

    table: Table
    gaps: list[MtglogicError]

    def successors(self, line: Line) -> Iterator[Line]:
        """The lines that one more move leads to."""

    def drawn(self, line: Line) -> Iterator[Line]:
        """The line after its loop has ended the game."""


@dataclass
class _Frame:
    node: int
    children: Iterator[Line]
    gaps: int
    taken: int = 0
    glances: int = 0  # The keeper's count on entering.
    blurred: Hashable = None  # The key of its line, however that was paid for.


class Search:
    """One search. Keys are costly, so none is made until a line forks or runs long."""

    def __init__(self, rules: Rules, *, judged: bool = False) -> None:
        """If each end is `judged` before the next is asked for, the search knows all that has looked at a line."""
        self._rules, self._judged, self._keeper = rules, judged, rules.table.keeper
        self._blind: dict[Hashable, int] = {}
        """Finished nodes after which nothing looked at a payment. Each stands for every other way to have paid."""
        self._count = 0
        self._comparing = False
        self._unkeyed: list[tuple[int, Line]] = []
        self._seen: dict[Hashable, int] = {}
        self._children: dict[int, list[int]] = defaultdict(list)
        self._exits: set[int] = set()
        self._repeats: dict[int, Line] = {}

    def ends(self, starts: Iterable[Line]) -> Iterator[Line]:
        """Lazily, every line that ends. What cannot be followed is added to the driver's `gaps`."""
        yield from self._descend(0, iter(starts))
        while not (self._rules.table.is_late() or self._is_outdated()) and (node := self._closed_loop()) is not None:
            self._exits.add(node)
            yield from self._descend(node, self._rules.drawn(self._repeats[node]))

    def _is_outdated(self) -> bool:
        return self._judged and self._keeper.is_outdated

    def _descend(self, root: int, lines: Iterator[Line]) -> Iterator[Line]:
        gaps = self._rules.gaps
        frames = [_Frame(root, lines, len(gaps))]
        while frames and not self._is_outdated():
            frame = frames[-1]
            try:
                line = next(frame.children, None)
                entered = None if line is None or line.ended else self._enter(frame, line)
            except (UnsupportedError, UndecidedError) as error:
                gaps.append(error)
                if self._rules.table.is_late():
                    return
                continue
            if line is None:
                frames.pop()
                if not frame.taken or len(gaps) > frame.gaps:
                    self._exits.add(frame.node)
                if frame.blurred and frame.glances == self._keeper.glances:
                    self._blind[frame.blurred] = frame.node
            elif line.ended:
                self._exits.add(frame.node)
                yield line
            elif entered:
                frames.append(entered)
        if self._repeats and self._rules.table.is_late():
            gaps.append(UndecidedError(self._rules.table.progress.stopped or "the time limit was reached"))

    def _enter(self, frame: _Frame, line: Line) -> _Frame | None:
        """A new node for this line, or None if the search has been there."""
        self._rules.table.visit()
        frame.taken += 1
        if frame.taken > 1:
            self._comparing = True
            while self._unkeyed and self._unkeyed[-1][0] > frame.node:
                earlier, visited = self._unkeyed.pop()
                self._seen.setdefault(self._key(visited), earlier)
        node = self._count = self._count + 1
        state = self._keeper.blurred(line.branch.state) if self._judged and not line.quiet else None
        blurred = self._key(line, state) if state else None
        if blurred in self._blind:
            self._children[frame.node].append(self._blind[blurred])
            return None
        if not line.quiet and (self._comparing or line.passes > WATCH_AFTER):
            first = self._seen.setdefault(self._key(line), node)
            if first != node:
                self._children[frame.node].append(first)
                self._keeper.glances += 1  # That node is not among the blind.
                if line.passes:
                    self._repeats.setdefault(first, line)
                return None
        elif not line.quiet:
            self._unkeyed.append((node, line))
        self._children[frame.node].append(node)
        return _Frame(node, self._rules.successors(line), len(self._rules.gaps), 0, self._keeper.glances, blurred)

    def _key(self, line: Line, blurred: State | None = None) -> Hashable:
        state = self._rules.table.machine.key(blurred or line.branch.state)
        place = line.place, line.marks, line.since, line.reached, line.resolved, line.spent
        if "brief" not in line.branch.state.groups:
            return state, line.branch.memory, place
        # A brief outcome takes back what payments did, so two lines must also agree on what that was.
        trace = Trace(line.branch)
        marks = (mark for mark in trace.marks if not blurred or mark in blurred)
        paid = marks, trace.life.items(), (source for source, _ in trace.spent.values())
        return state, line.branch.memory, place, *map(frozenset, (*paid, trace.counters.items(), trace.readied))

    def _closed_loop(self) -> int | None:
        """A repeated node from which every line only ever comes back."""
        if not self._repeats:
            return None
        parents = defaultdict(list)
        for node, children in self._children.items():
            for child in children:
                parents[child].append(node)
        free = _reach(self._exits, parents)
        trapped = [node for node in self._repeats if node not in free]
        # The fewest nodes are reached from within a loop that leads to no other.
        return min(trapped, key=lambda node: len(_reach([node], self._children)), default=None)


def _reach(roots: Iterable[int], edges: dict[int, list[int]]) -> set[int]:
    found = set(roots)
    todo = list(found)
    while todo:
        fresh = set(edges.get(todo.pop(), ())) - found
        found |= fresh
        todo += fresh
    return found
