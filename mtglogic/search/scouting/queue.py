"""A priority queue that spreads its attention."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import Generic, TypeVar

T = TypeVar("T")

_STALE = 0.5
"""An item that has worsened by more than this goes back into the queue."""


@dataclass(eq=False)
class _Kind(Generic[T]):
    waiting: list[tuple[float, int, T]] = field(default_factory=list)
    taken: int = 0

    @property
    def rank(self) -> float:
        return self.waiting[0][0] + math.log2(1 + self.taken)


class Queue(Generic[T]):
    """Gives the most promising item, but a kind of item looks worse the more of that kind it has given."""

    def __init__(self, promise: Callable[[T], float]) -> None:
        """Lower is better. An item's promise may worsen while it waits."""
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

    def pop(self, is_wanted: Callable[[T], bool]) -> T | None:
        """Take an item, dropping those before it that are no longer wanted."""
        while self._ranks:
            rank, _, kind = heapq.heappop(self._ranks)
            if not kind.waiting or rank != kind.rank:
                continue
            before, order, item = heapq.heappop(kind.waiting)
            if is_wanted(item):
                if (now := self._promise(item)) <= before + _STALE:
                    kind.taken += 1
                    self._rank(kind)
                    return item
                heapq.heappush(kind.waiting, (now, order, item))
            self._rank(kind)
        return None

    def _rank(self, kind: _Kind[T]) -> None:
        if kind.waiting:
            heapq.heappush(self._ranks, (kind.rank, next(self._order), kind))
