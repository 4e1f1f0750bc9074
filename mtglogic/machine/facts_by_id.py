"""The facts of a state, sorted by the ids that they hold. It goes from state to state at the cost of what differs."""

from __future__ import annotations

import threading
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache

from mtglogic.machine.state import NO_FACTS, Groups, template

Shape = tuple[str, tuple[int, ...]]
"""A fact as `template` gives it."""

_ROOTS = frozenset({"zone", "lasting", "waiting", "entering", "phased_out"})
"""Predicates whose facts keep their ids alive. Any other fact is about its first argument, if that is an id."""

_UNSEEN = "stamp"
"""Timestamps keep ids alive, but only their order can tell states apart."""


class Census:
    """What some groups of facts say of each id."""

    def __init__(self) -> None:
        self.ground: dict[str, frozenset[str]] = {}
        """The facts without an id, by predicate."""
        self.portraits: dict[int, str] = {}
        """For each id, the facts that hold no other, with the id left out."""
        self.links: set[Shape] = set()
        """The facts with several ids."""
        self._groups: Groups = {}
        self._forms: dict[int, set[str]] = defaultdict(set)
        self._about: dict[int, set[str]] = defaultdict(set)
        self._mentions: dict[int, Counter[int]] = defaultdict(Counter)  # Other ids in the facts about one.
        self._roots: Counter[int] = Counter()

    def move_to(self, groups: Groups) -> None:
        """Describe these groups from now on."""
        earlier, self._groups = self._groups, groups
        touched: set[int] = set()
        for node in earlier.keys() | groups.keys():
            before, now = earlier.get(node, NO_FACTS), groups.get(node, NO_FACTS)
            if before is not now:
                ground = self.ground.pop(node, NO_FACTS) & now
                self._enter(node, before - now, -1, touched)
                if ground := ground.union(self._enter(node, now - before, 1, touched)):
                    self.ground[node] = ground
        for number in touched:
            if self._forms[number]:
                self.portraits[number] = "\n".join(sorted(self._forms[number]))
            else:
                del self._forms[number]
                self.portraits.pop(number, None)

    def dead_facts(self) -> Iterator[str]:
        """The facts about ids that no root leads to."""
        dead = self._about.keys() - self._roots.keys()
        todo = list(self._mentions.keys() - dead) if dead else []
        while todo:
            found = dead.intersection(self._mentions.get(todo.pop(), ()))
            dead -= found
            todo += found
        return (fact for number in dead for fact in self._about[number])

    def _enter(self, node: str, facts: frozenset[str], sign: int, touched: set[int]) -> list[str]:
        """Count some facts in or out, and return those without an id."""
        ground = []
        toggle = set.add if sign > 0 else set.remove
        for fact in facts:
            shape, subject, others, is_link = _sorted_out(node, fact)
            form, ids = shape
            if not ids:
                ground.append(fact)
                continue
            if subject is None:
                _count(self._roots, others, sign)
            else:
                toggle(self._about[subject], fact)
                if not self._about[subject]:
                    del self._about[subject]
                if others:
                    _count(self._mentions[subject], others, sign)
                    if not self._mentions[subject]:
                        del self._mentions[subject]
            if node == _UNSEEN:
                continue
            if is_link:
                toggle(self.links, shape)
            else:
                toggle(self._forms[ids[0]], form)
                touched.add(ids[0])
        return ground


@lru_cache(maxsize=30_000)
def _sorted_out(node: str, fact: str) -> tuple[Shape, int | None, tuple[int, ...], bool]:
    """A fact's shape, the id that it is about, its other ids, and whether it holds several."""
    shape = template(fact)
    ids = set(shape[1])
    subject = shape[1][0] if node not in _ROOTS and fact.startswith(f"{node}(o(") else None
    return shape, subject, tuple(ids - {subject}), len(ids) > 1


def _count(counts: Counter[int], numbers: tuple[int, ...], sign: int) -> None:
    for number in numbers:
        counts[number] += sign
        if not counts[number]:
            del counts[number]


_latest = threading.local()


def census(groups: Groups) -> Census:
    """The census of some groups. It holds only until this thread asks for the next."""
    found: Census = vars(_latest).pop("census", None) or Census()  # One that is interrupted is not used again.
    found.move_to(groups)
    _latest.census = found
    return found
