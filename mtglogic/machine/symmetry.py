"""Sameness up to renaming ids: dead facts, interchangeable objects and canonical keys."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Any

from mtglogic import declarations
from mtglogic.machine.facts_by_id import Census, Shape, census
from mtglogic.machine.state import NO_FACTS, State, group, template

_CARD_DATA = frozenset(declarations.having("card"))
"""Predicates that never change during a game, and so never tell two of its states apart."""


def collect_garbage(state: State, agenda: Iterable[str] = ()) -> State:
    """Drop the facts about ids that nothing live refers to. A fact is about its first argument."""
    return state.apply({}, group(_census(state, agenda).dead_facts()), state.serial)


def twins(state: State, ordered: frozenset[str], agenda: Iterable[str] = ()) -> list[tuple[int, int]]:
    """Neighbouring pairs from each class of objects that can be swapped without changing the facts."""
    found = _census(state, agenda)
    ranks = _stamp_ranks(state, ordered)
    around: dict[int, set[Shape]] = defaultdict(set)
    for form, ids in found.links:
        for number in ids:
            around[number].add((form, tuple([0 if other == number else other for other in ids])))
    classes: dict[Hashable, list[int]] = defaultdict(list)
    for number in _subjects(state.groups.get("zone", NO_FACTS)):
        if number not in ranks:
            portrait = found.portraits[number]
            classes[(portrait, frozenset(around[number])) if number in around else portrait].append(number)
    return [pair for members in classes.values() if len(members) > 1 for pair in pairwise(members)]


def key(state: State, ordered: frozenset[str] = NO_FACTS, agenda: Iterable[str] = ()) -> Hashable:
    """Equal only for states that are the same up to renaming. Timestamps count for the ids in the `ordered` facts."""
    found = _census(state, agenda)
    ranked = {
        number: f"{found.portraits.get(number, '')}\n{rank}" for number, rank in _stamp_ranks(state, ordered).items()
    }
    return _key(found, found.portraits | ranked if ranked else found.portraits)


def canonical(facts: Iterable[str]) -> Hashable:
    """Equal results mean that the facts are the same up to renaming."""
    found = Census()
    found.move_to({"": frozenset(facts)})
    return _key(found, found.portraits)


def _census(state: State, agenda: Iterable[str]) -> Census:
    groups = {node: facts for node, facts in state.groups.items() if "." not in node and node not in _CARD_DATA}
    groups[""] = frozenset(f"{place}{task}" for place, task in enumerate(agenda))
    return census(groups)


@lru_cache(maxsize=64)
def _subjects(facts: frozenset[str]) -> list[int]:
    return sorted({template(fact)[1][0] for fact in facts})


def _stamp_ranks(state: State, ordered: frozenset[str]) -> dict[int, int]:
    return _ranked(state.groups.get("stamp", NO_FACTS), ordered) if ordered else {}


@lru_cache(maxsize=64)
def _ranked(stamps: frozenset[str], ordered: frozenset[str]) -> dict[int, int]:
    holders = set(_subjects(ordered))
    pairs = sorted(ids[::-1] for fact in stamps if (ids := template(fact)[1])[0] in holders)
    return {holder: rank for rank, (_, holder) in enumerate(pairs)}


def _key(found: Census, portraits: Mapping[int, str]) -> Hashable:
    """Most ids have to do with no other, and need no new names: it is enough to list how each looks."""
    linked = {number for _, ids in found.links for number in ids}
    colours = _told_apart(_ranks({number: (portraits.get(number, ""),) for number in linked}), found.links)
    order = sorted(linked, key=lambda number: (colours[number], number))
    names = {number: place for place, number in enumerate(order)}
    return (
        frozenset(found.ground.values()),
        tuple(sorted(portraits.values(), key=hash)),
        tuple([portraits.get(number) for number in order]),
        frozenset([(form, *map(names.__getitem__, ids)) for form, ids in found.links]),
    )


def _told_apart(colours: dict[int, int], links: Collection[Shape]) -> dict[int, int]:
    """Colours by role, such that it does not matter how the ids of one colour are ordered."""
    while len(set(colours.values())) < len(colours):
        colours = _refine(colours, links)
        sizes = Counter(colours.values())
        tangled = [tied for _, ids in links if len(tied := {n for n in ids if sizes[colours[n]] > 1}) > 1]
        if not tangled:
            break
        # One id of each tangle is singled out. Those of one colour are taken to be interchangeable.
        chosen = sorted(min((colours[number], number) for number in tangle) for tangle in _joined(tangled))
        marks = {number: mark for mark, (_, number) in enumerate(chosen, 1)}
        colours = _ranks({number: (colour, marks.get(number, 0)) for number, colour in colours.items()})
    return colours


def _joined(sets: list[set[int]]) -> Iterable[set[int]]:
    """The unions of the sets that overlap."""
    unions: dict[int, set[int]] = {}
    for members in sets:
        union = members.union(*(unions.get(number, ()) for number in members))
        unions.update(dict.fromkeys(union, union))
    return {id(union): union for union in unions.values()}.values()


def _refine(colours: dict[int, int], links: Collection[Shape]) -> dict[int, int]:
    while True:
        seen: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        for form, ids in links:
            around = [colours[number] for number in ids]
            for place, number in enumerate(ids):
                seen[number].append((form, place, *around))
        finer = _ranks({n: (colour, *sorted(seen[n])) for n, colour in colours.items()})
        if max(finer.values()) in (max(colours.values()), len(finer) - 1):
            return finer
        colours = finer


def _ranks(signatures: dict[int, tuple[Any, ...]]) -> dict[int, int]:
    order = {signature: rank for rank, signature in enumerate(sorted(set(signatures.values())))}
    return {number: order[signature] for number, signature in signatures.items()}
