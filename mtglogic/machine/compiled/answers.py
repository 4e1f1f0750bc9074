"""Turns the relations that a task shows into an `Answer`, without writing out and reading back the facts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeAlias

from mtglogic.machine import solver
from mtglogic.machine.compiled.rules import Library
from mtglogic.machine.compiled.values import Relation, Symbol
from mtglogic.machine.solver import OUTPUTS, Answer
from mtglogic.machine.state import NO_FACTS, Groups
from mtglogic.machine.syntax import FAMILIES

NAMES = sorted(OUTPUTS, key=lambda name: f"{name}(")

Shown: TypeAlias = tuple[Relation, ...]
"""A relation for each of the `NAMES`."""

_CHANGES = ("add", "del")
_ANSWER_ROWS = 20
"""An answer takes about the room of so many rows."""

_FEW = 30


def answer(library: Library, task: str, shown: Shown) -> Answer:
    """The branch of a kind of task that shows some relations."""
    found: Answer | None = library.results.get(shown)
    if found is None:
        add, remove = (_facts(library, (task, name), shown[NAMES.index(name)]) for name in _CHANGES)
        rest = atoms(shown, but=_CHANGES)
        if add is not None and remove is not None and solver.is_plain(rest):
            found = replace(solver.answer_of(rest), add=add, remove=remove)
        else:
            found = solver.answer_of(atoms(shown))
        library.results[shown] = found
        library.relations.size += _ANSWER_ROWS
    return found


def atoms(shown: Shown, but: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The answer set in clingo's syntax, sorted."""
    pairs = zip(NAMES, shown, strict=True)
    return tuple(
        [atom for name, relation in pairs if relation.rows and name not in but for atom in relation.atoms(name)]
    )


def _facts(library: Library, origin: tuple[str, str], relation: Relation) -> Groups | None:
    """The terms of a relation as the facts of a state, if they are plain.

    A task such as working out the board gives nearly the same facts time after time. So they are made from the latest
    of the same origin, and share with those each group that has not changed.
    """
    found: Groups | None = relation.cache.get(None)
    if found is not None:
        return found
    rows, groups = relation.rows, {}
    if len(rows) > _FEW and (latest := library.results.get(origin)):
        difference = rows ^ latest.rows
        if len(difference) < len(rows):
            rows, groups = difference, dict(latest.cache[None])
    facts: list[Any] = [row[0] for row in rows]
    if not solver.is_plain([fact.text for fact in facts]):
        return None
    library.relations.expect(facts)
    for node, texts in _grouped(facts).items():
        if members := groups.pop(node, NO_FACTS).symmetric_difference(texts):
            groups[node] = members
            library.relations.size += len(members) // 4
    relation.cache[None], library.results[origin] = groups, relation
    return groups


def _grouped(facts: Iterable[Symbol]) -> dict[str, list[str]]:
    """As `state.group` does it."""
    by_functor: dict[str, list[Symbol]] = defaultdict(list)
    for fact in facts:
        by_functor[fact.functor].append(fact)
    groups: dict[str, list[str]] = defaultdict(list)
    for functor, members in by_functor.items():
        name = functor.rpartition("/")[0]
        groups[name] += [fact.text for fact in members]
        if name in FAMILIES:
            place, parts = FAMILIES[name], defaultdict(list)
            for fact in members:
                if type(key := fact.args[place]) is Symbol and key.functor != '"':
                    parts[key.functor].append(fact.text)
            groups.update({f"{name}.{part}": texts for part, texts in parts.items()})
    return groups
