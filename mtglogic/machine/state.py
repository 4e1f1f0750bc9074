"""An immutable set of facts, grouped by node so that a change shares everything it does not touch."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Protocol

from mtglogic.machine.syntax import FAMILIES
from mtglogic.terms import Fn, Term, parse_fn, text

Groups = Mapping[str, frozenset[str]]
NO_FACTS: frozenset[str] = frozenset()
_ID = re.compile(r'"(?:[^"\\]|\\.)*"|\bo\((-?\d+)\)')


@lru_cache(maxsize=60_000)
def nodes(fact: str) -> tuple[str, ...]:
    """The groups that a fact is in: its predicate, and its part of a family."""
    name = fact.partition("(")[0]
    if name in FAMILIES:
        key = parse_fn(fact).args[FAMILIES[name]]
        if isinstance(key, Fn):
            return name, f"{name}.{key.name}/{len(key.args)}"
    return (name,)


@lru_cache(maxsize=60_000)
def template(fact: str) -> tuple[str, tuple[int, ...]]:
    """A fact as a %-format with a hole for each id, and the ids. Strings are never taken for ids."""
    ids: list[int] = []

    def hole(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        ids.append(int(found[1]))
        return "o(%d)"

    return _ID.sub(hole, fact.replace("%", "%%")), tuple(ids)


def group(facts: Iterable[str]) -> dict[str, frozenset[str]]:
    """Sort facts into their groups."""
    groups: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        for node in nodes(fact):
            groups[node].append(fact)
    return {node: frozenset(members) for node, members in groups.items()}


class Keeper(Protocol):
    """Whoever has left something out of a state, and so must hear when the rules look at it."""

    def looked(self, state: State, things: Collection[Term], agenda: Sequence[str]) -> list[State] | None:
        """The states on which the task has to be run again, or None if its answers stand."""


class State:
    """Facts, and the next unused id. `views` caches what the machine derives from them."""

    __slots__ = ("groups", "keeper", "serial", "views")

    def __init__(self, groups: Groups, serial: int, keeper: Keeper | None = None) -> None:
        self.keeper = keeper
        self.groups = groups
        self.serial = serial
        self.views: dict[str, Any] = {}

    @classmethod
    def of(cls, facts: Iterable[Fn], keeper: Keeper | None = None) -> State:
        """The state that holds exactly these facts."""
        written = [text(fact) for fact in facts]
        last = max((number for fact in written for number in template(fact)[1]), default=0)
        return cls(group(written), last + 1, keeper)

    def __iter__(self) -> Iterator[str]:
        return (fact for node, facts in self.groups.items() if "." not in node for fact in facts)

    def __contains__(self, fact: Fn) -> bool:
        return text(fact) in self.groups.get(fact.name, NO_FACTS)

    def rows(self, node: str) -> tuple[tuple[Term, ...], ...]:
        """The arguments of each fact of a predicate (`"zone"`) or part of a family (`"has.power/1"`), sorted."""
        return _rows(self.groups.get(node, NO_FACTS))

    def change(self, add: Iterable[Fn] = (), remove: Iterable[Fn] = ()) -> State:
        """The state with some facts removed and then some added. They must not bring new ids."""
        return self.apply(group(map(text, add)), group(map(text, remove)), self.serial)

    def apply(self, add: Groups, remove: Groups, serial: int) -> State:
        """`change`, for facts that are already grouped."""
        if not add and not remove and serial == self.serial:
            return self
        groups = dict(self.groups)
        for node in add.keys() | remove.keys():
            before = groups.get(node, NO_FACTS)
            after = before - remove[node] if node in remove else before
            if node in add:
                after = after | add[node] if after else add[node]
            if not after:
                groups.pop(node, None)
            elif after != before:
                groups[node] = after
        changed = State(groups, serial, self.keeper)
        changed.views["earlier"] = self.views.get("board") or self.views.get("earlier")
        return changed


@lru_cache(maxsize=1_000)
def _rows(facts: frozenset[str]) -> tuple[tuple[Term, ...], ...]:
    return tuple(parse_fn(fact).args for fact in sorted(facts, key=template))
