"""Whether claims about one situation can all hold, and if not, a minimal set of them that cannot.

The rules leave a set of ways to play. Each `always`, `never` and `illegal` rules some of them out, and each `possible`
and `legal` needs one of those that are left. Claims are consistent if, in each position, some way is left for them all.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from mtglogic.errors import IllegalError
from mtglogic.play.position.table import Table
from mtglogic.scenario.model import Expect, Expectation, Holds, Legality, OutcomeCount, Scenario
from mtglogic.verify.claims import Claim
from mtglogic.verify.family import Member, members
from mtglogic.verify.survey import Survey


@dataclass(frozen=True)
class Clash:
    """Claims that cannot all hold in a position, though any fewer of them can."""

    claims: tuple[Claim, ...]
    member: Member
    outright: bool  # They deny each other in so many words, whatever the rules are.


def find_clash(claims: Sequence[Claim], *, timeout: float | None = None) -> Clash | None:
    """The clash in the smallest position that has one. Raises if a position cannot be played out in full."""
    situations: list[tuple[Scenario, list[tuple[Claim, Member]]]] = []
    for claim in claims:
        for member in members(claim):
            if member.premise or any(isinstance(step, Expect) for step in member.scenario.script):
                raise claim.where.error(
                    "claims are compared by their final `expect` alone: no `given` or `expect` step"
                )
            bare = replace(member.scenario, expect=(), id=None, title=None, rulings=())
            stated = next((stated for other, stated in situations if other == bare), None)
            if stated is None:
                situations.append((bare, stated := []))
            stated.append((claim, member))
    shared = {id(claim) for _, stated in situations if len(stated) > 1 for claim, _ in stated}
    if apart := [claim for claim in claims if id(claim) not in shared and len(claims) > 1]:
        raise apart[0].where.error(
            "no other claim is about the same position and script, so there is nothing to compare"
        )
    return next(filter(None, (_clash(bare, stated, timeout) for bare, stated in situations)), None)


def _clash(situation: Scenario, stated: list[tuple[Claim, Member]], timeout: float | None) -> Clash | None:
    for (one, member), (other, second) in combinations(stated, 2):
        pairs = [(a, b) for a in member.scenario.expect for b in second.scenario.expect]
        if any(_denies(a, b) or _denies(b, a) for a, b in pairs):
            return Clash((one, other), member, outright=True)
    owners = [owner for owner, (_, member) in enumerate(stated) for _ in member.scenario.expect]
    every = tuple(expectation for _, member in stated for expectation in member.scenario.expect)
    survey = Survey(Table(replace(situation, expect=every), timeout=timeout))
    if survey.gap:
        raise survey.gap
    if not survey.ways:
        raise IllegalError(survey.obstacle())

    def hold(chosen: Sequence[int]) -> bool:
        return bool(survey.satisfying([place for place, owner in enumerate(owners) if owner in chosen]))

    if hold(range(len(stated))):
        return None
    core = _minimal(list(range(len(stated))), hold)
    return Clash(tuple(stated[owner][0] for owner in core), stated[core[0]][1], outright=False)


def _minimal(clashing: list[int], hold: Callable[[Sequence[int]], bool]) -> list[int]:
    """A lone claim or a pair if one fails; otherwise what is left when nothing more can be taken away."""
    small = (list(some) for size in (1, 2) for some in combinations(clashing, size) if not hold(some))
    clashing = next(small, clashing)
    while spare := [owner for owner in clashing if not hold([other for other in clashing if other != owner])]:
        clashing.remove(spare[0])
    return clashing


def _denies(one: Expectation, other: Expectation) -> bool:
    match one, other:
        case Holds(quantifier="never", conditions=denied), Holds(quantifier="always" | "possible", conditions=said):
            return all(condition in said for condition in denied)
        case Legality(legal=False, step=step), Legality(legal=True, step=same):
            return step == same
        case OutcomeCount(count=count), OutcomeCount(count=another):
            return count != another
    return False
