"""What a claim rests on: the CR rules without whose encoding it no longer follows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from mtglogic.errors import MtglogicError
from mtglogic.verify.citations import encodings
from mtglogic.verify.claims import Claim
from mtglogic.verify.family import Member, members
from mtglogic.verify.switches import Switchboard
from mtglogic.verify.verdicts import Kind, judge


@dataclass(frozen=True)
class Grounds:
    """CR numbers, by what switching each off does to a claim."""

    decisive: tuple[str, ...]  # The game goes on, and some position contradicts the claim.
    needed: tuple[str, ...]  # Some position can no longer be played out.
    idle: tuple[str, ...]  # Its rules fire, but the claim holds without them.


class _Trace(NamedTuple):
    member: Member
    fired: int
    tasks: int


@cache
def _switchboard() -> Switchboard:
    return Switchboard()


def rules_used(claim: Claim, *, timeout: float | None = None) -> tuple[str, ...]:
    """The CR numbers whose encodings fire as a claim is tested, or none unless it follows in every position."""
    traces = _traces(claim, timeout)
    return _used(traces) if len(traces) == len(members(claim)) else ()


def grounds(claim: Claim, *, timeout: float | None = None) -> Grounds:
    """Switch off each CR rule in turn, and test again the positions in which it fired."""
    board, traces = _switchboard(), _traces(claim, timeout)
    effects: dict[str, list[str]] = {"decisive": [], "needed": [], "idle": []}
    for number in _used(traces):
        rules, effect = encodings()[number], "idle"
        for trace in [trace for trace in traces if trace.fired & board.mask(rules)]:
            with board.without(rules, tasks=10 * trace.tasks + 200):
                kind = _rejudged(trace.member, board, timeout)
            if kind != "follows":
                effect = "decisive" if kind in ("contradicted", "some_choices") else "needed"
                traces.insert(0, traces.pop(traces.index(trace)))  # It may well break under the next rule too.
                break
        effects[effect].append(number)
    return Grounds(*(tuple(numbers) for numbers in effects.values()))


def _traces(claim: Claim, timeout: float | None) -> list[_Trace]:
    board, traces = _switchboard(), []
    for member in members(claim):
        board.take_fired()
        before = board.work.tasks
        if judge(member, timeout=timeout, machine=board.machine).kind == "follows":
            traces.append(_Trace(member, board.take_fired(), board.work.tasks - before))
    return traces


def _used(traces: list[_Trace]) -> tuple[str, ...]:
    masks = {number: _switchboard().mask(rules) for number, rules in encodings().items()}
    return tuple(number for number, mask in masks.items() if any(trace.fired & mask for trace in traces))


def _rejudged(member: Member, board: Switchboard, timeout: float | None) -> Kind:
    """With rules missing, states arise that nothing was written for, so any fault only means that play broke down."""
    try:
        return judge(member, timeout=timeout, machine=board.machine).kind
    except (MtglogicError, LookupError, ValueError, TypeError, AssertionError, StopIteration, RuntimeError):
        return "undecided"
