"""Splits a table into groups of columns that vary independently."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import combinations


def factors(rows: Sequence[Sequence[Hashable]]) -> list[list[int]]:
    """Groups of columns such that the distinct rows are exactly every combination of one row of each group.

    Columns that depend on each other only three or more at a time all stay in one group.
    """
    columns = [_numbered(column) for column in zip(*rows, strict=True)]

    def size(group: Sequence[int]) -> int:
        return len(set(zip(*(columns[place] for place in group), strict=True))) if group else 1

    sizes = [len(set(column)) for column in columns]
    groups = {place: [place] for place in range(len(columns))}
    for one, other in combinations(groups, 2):
        if groups[one] is not groups[other] and size((one, other)) < sizes[one] * sizes[other]:
            joined = sorted(groups[one] + groups[other])
            groups.update(dict.fromkeys(joined, joined))
    found, rest = [], list(groups)
    for group in [group for place, group in groups.items() if place == group[0]]:
        others = [place for place in rest if place not in group]
        if size(group) * size(others) == size(rest):
            found.append(group)
            rest = others
    return sorted([*found, rest] if rest else found)


def _numbered(column: Sequence[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(value, len(numbers)) for value in column]
