"""What a scout learns as it goes about which leads to follow first."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations

from mtglogic.search.scouting.tree import Lead

_UNTRIED = -1.0
_CURIOSITY = 1.5
_MEMORY = 8
_UNAFFORDABLE = 8.0


class Experience:
    """What has lately come of each feature of a move, as a number. Lower is better."""

    def __init__(self) -> None:
        self._means: dict[Hashable, tuple[float, int]] = {}

    def expect(self, features: Sequence[Hashable]) -> float:
        """The likely result. What has not been tried is thought well of."""
        known = [self._means.get(feature, (_UNTRIED, 0))[0] for feature in features]
        return sum(known) / len(known) if known else 0.0

    def hope(self, features: Sequence[Hashable]) -> float:
        """The result that the most hopeful feature suggests, which is better the less it has been tried."""
        known = (self._means.get(feature, (0.0, 0)) for feature in features)
        return min((mean - _CURIOSITY / math.sqrt(1 + seen) for mean, seen in known), default=0.0)

    def note(self, features: Iterable[Hashable], result: float) -> None:
        """Record one result."""
        for feature in features:
            mean, seen = self._means.get(feature, (0.0, 0))
            self._means[feature] = mean + (result - mean) / min(seen + 1, _MEMORY), seen + 1


class Novelty:
    """The traits of the states seen so far, alone and in pairs."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._pairs: set[tuple[int, int]] = set()

    def staleness(self, traits: Iterable[Hashable]) -> int:
        """Record a state: 0 if it has a new trait, 1 if it has a new pair of them, and otherwise 2."""
        before = len(self._numbers), len(self._pairs)
        numbers = sorted({self._numbers.setdefault(trait, len(self._numbers)) for trait in traits})
        self._pairs.update(combinations(numbers, 2))
        return 0 if len(self._numbers) > before[0] else 1 if len(self._pairs) > before[1] else 2


class MoveOrdering:
    """Two orders on leads. The weights were set by trial."""

    def __init__(self) -> None:
        self.gains = Experience()  # The change in the distance to the goal.
        self.staleness = Experience()
        self.affordable: dict[Hashable, bool] = {}

    def promise(self, lead: Lead) -> float:
        """Mostly, how near the goal it may end."""
        staleness = 1.5 * lead.staleness + self.staleness.expect(lead.features)
        return staleness + 0.1 * lead.length + self._distance(lead) + lead.penalty + self._cost(lead)

    def freshness(self, lead: Lead) -> float:
        """Mostly, how short and unusual it is. Such leads get a search away from a near miss."""
        later = (self.staleness.expect(lead.features) + 2 * self.staleness.hope(lead.features)) / 3
        staleness = 2 * lead.staleness + 2 * later
        return staleness + 0.4 * lead.length + 0.25 * self._distance(lead) + lead.penalty + self._cost(lead)

    def _distance(self, lead: Lead) -> float:
        return lead.base + self.gains.expect(lead.features)

    def _cost(self, lead: Lead) -> float:
        return _UNAFFORDABLE if self.affordable.get(lead.price) is False else 0
