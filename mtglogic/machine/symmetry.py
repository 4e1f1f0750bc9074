"""Sameness up to renaming ids: dead facts, interchangeable objects and canonical keys."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any

from mtglogic.machine.state import NO_FACTS, State, group, template

_CARD_DATA = frozenset({"printed", "layout", "identity", "mentions", "card_mentions"})
"""Predicates that never change during a game, and so never tell two of its states apart."""

Shape = tuple[str, tuple[int, ...]]


def collect_garbage(state: State, agenda: Iterable[str] = ()) -> State:
    """Drop the facts about ids that nothing live refers to. A fact is about its first argument."""
    about: dict[int, list[str]] = defaultdict(list)
    todo = [number for task in agenda for number in template(task)[1]]
    for node, facts in state.groups.items():
        if "." in node or node in _CARD_DATA:
            continue
        subject = f"{node}(o("
        rooted = node in ("zone", "lasting", "waiting", "entering", "phased_out")
        for fact in facts:
            ids = template(fact)[1]
            if not rooted and fact.startswith(subject):
                about[ids[0]].append(fact)
            else:
                todo += ids
    while todo:
        for fact in about.pop(todo.pop(), ()):
            todo += template(fact)[1]
    return state.apply({}, group(fact for facts in about.values() for fact in facts), state.serial)


def significant(state: State, ordered: Collection[int]) -> list[str]:
    """The facts that can affect play. Timestamps become ranks, and only those of the `ordered` ids are kept."""
    facts = [
        fact
        for node, members in state.groups.items()
        if "." not in node and node != "stamp" and node not in _CARD_DATA
        for fact in members
    ]
    stamps = sorted(template(fact)[1][::-1] for fact in state.groups.get("stamp", NO_FACTS))
    holders = [holder for _, holder in stamps if holder in ordered]
    return facts + [f"stamp(o({holder}),{rank})" for rank, holder in enumerate(holders)]


def twins(facts: Iterable[str], among: Collection[int]) -> list[tuple[int, int]]:
    """Neighbouring pairs from each class of ids that can be swapped without changing the facts."""
    mentions: dict[int, set[Shape]] = {number: set() for number in among}
    for fact in facts:
        form, ids = template(fact)
        for number in ids:
            if number in mentions:
                mentions[number].add((form, tuple(0 if other == number else other for other in ids)))
    classes: dict[frozenset[Shape], list[int]] = defaultdict(list)
    for number in sorted(mentions):
        classes[frozenset(mentions[number])].append(number)
    return [pair for members in classes.values() for pair in pairwise(members)]


def canonical(facts: Iterable[str]) -> frozenset[Shape]:
    """The facts with their ids renamed by role. Equal results mean that the inputs are the same up to renaming."""
    shapes = [template(fact) for fact in facts]
    alone: dict[int, list[str]] = defaultdict(list)
    links: list[Shape] = []
    for form, ids in shapes:
        if len(ids) == 1:
            alone[ids[0]].append(form)
        elif ids:
            links.append((form, ids))
    linked = {number for _, ids in links for number in ids}
    colours = _ranks({number: tuple(sorted(alone[number])) for number in alone.keys() | linked})
    while links:
        colours = _refine(colours, links)
        sizes = Counter(colours.values())
        tangled = [tied for _, ids in links if len(tied := {n for n in ids if sizes[colours[n]] > 1}) > 1]
        if not tangled:
            break
        chosen = min((colours[number], number) for tied in tangled for number in tied)[1]
        colours = _ranks({number: (colour, number == chosen) for number, colour in colours.items()})
    names = {number: place for place, number in enumerate(sorted(colours, key=lambda n: (colours[n], n)))}
    return frozenset((form, tuple([names[number] for number in ids])) for form, ids in shapes)


def _refine(colours: dict[int, int], links: list[Shape]) -> dict[int, int]:
    while True:
        seen: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        for form, ids in links:
            around = [colours[number] for number in ids]
            for place, number in enumerate(ids):
                seen[number].append((form, place, *around))
        finer = _ranks({n: (colour, *sorted(seen.get(n, ()))) for n, colour in colours.items()})
        if max(finer.values()) == max(colours.values()):
            return finer
        colours = finer


def _ranks(signatures: dict[int, tuple[Any, ...]]) -> dict[int, int]:
    order = {signature: rank for rank, signature in enumerate(sorted(set(signatures.values())))}
    return {number: order[signature] for number, signature in signatures.items()}
