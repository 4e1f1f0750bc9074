"""The lines that a scout has yet to follow, and what it has learnt about which to take first."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")

_VARIETY = 1.0
"""How much worse a kind of line looks each time that the number tried of that kind doubles."""

_UNTRIED = -1.0
_MEMORY = 8
_STALE = 0.3


class Experience:
    """By how much each feature of a move has lately changed the distance to the goal."""

    def __init__(self) -> None:
        self._means: dict[Hashable, tuple[float, int]] = {}

    def expect(self, features: Sequence[Hashable]) -> float:
        """The likely change. What has not been tried is thought well of."""
        known = [self._means.get(feature, (_UNTRIED, 0))[0] for feature in features]
        return sum(known) / len(known) if known else 0.0

    def note(self, features: Iterable[Hashable], change: float) -> None:
        """Record one result."""
        for feature in features:
            mean, seen = self._means.get(feature, (0.0, 0))
            self._means[feature] = mean + (change - mean) / min(seen + 1, _MEMORY), seen + 1


@dataclass(eq=False)
class _Kind(Generic[T]):
    waiting: list[tuple[float, int, T]] = field(default_factory=list)
    taken: int = 0

    @property
    def rank(self) -> float:
        return self.waiting[0][0] + _VARIETY * math.log2(1 + self.taken)


class Frontier(Generic[T]):
    """A queue that gives the most promising item, but spreads its attention over the kinds of item."""

    def __init__(self, promise: Callable[[T], float]) -> None:
        """Lower is better. An item's promise may change while it waits."""
        self._promise = promise
        self._kinds: dict[Hashable, _Kind[T]] = {}
        self._ranks: list[tuple[float, int, _Kind[T]]] = []
        self._order = count(0, -1)

    def push(self, kind: Hashable, item: T) -> None:
        """Add an item."""
        if kind not in self._kinds:
            self._kinds[kind] = _Kind()
        found = self._kinds[kind]
        heapq.heappush(found.waiting, (self._promise(item), next(self._order), item))
        if found.waiting[0][2] is item:
            self._rank(found)

    def pop(self) -> T | None:
        """Take an item, if there is one."""
        while self._ranks:
            rank, _, kind = heapq.heappop(self._ranks)
            if not kind.waiting or rank != kind.rank:
                continue
            before, order, item = heapq.heappop(kind.waiting)
            is_stale = (now := self._promise(item)) > before + _STALE
            if is_stale:
                heapq.heappush(kind.waiting, (now, order, item))
            kind.taken += not is_stale
            self._rank(kind)
            if not is_stale:
                return item
        return None

    def _rank(self, kind: _Kind[T]) -> None:
        if kind.waiting:
            heapq.heappush(self._ranks, (kind.rank, next(self._order), kind))
