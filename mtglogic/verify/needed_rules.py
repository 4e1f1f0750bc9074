"""What a claim rests on: the CR rules without whose encoding it no longer follows."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mtglogic.errors import MtglogicError
from mtglogic.verify.citations import encodings
from mtglogic.verify.claims import Claim, read_paths
from mtglogic.verify.family import Member, members
from mtglogic.verify.switches import Switchboard
from mtglogic.verify.verdicts import Kind, judge

PLAIN_PLAY = Path(__file__).with_name("plain-play.yaml")


@dataclass(frozen=True)
class Grounds:
    """CR numbers, by what switching each off does to a claim."""

    decisive: tuple[str, ...]  # The game goes on, and some position contradicts the claim.
    needed: tuple[str, ...]  # Some position can no longer be played out.
    idle: tuple[str, ...]  # Its rules fire, but the claim holds without them.
    basic: tuple[str, ...]  # The plainest play fails without it, so it says nothing about this claim.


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
    """Switch off each CR rule in turn."""
    traces = _distinct(_traces(claim, timeout))
    effects: dict[str, list[str]] = {"decisive": [], "needed": [], "idle": [], "basic": []}
    for number in _used(traces):
        effects["basic" if _is_basic(number) else _effect(number, traces, timeout)].append(number)
    return Grounds(*(tuple(numbers) for numbers in effects.values()))


def _distinct(traces: list[_Trace]) -> list[_Trace]:
    """Of the positions in which the same rules fire, the smallest stands for all."""
    first: dict[int, _Trace] = {}
    for trace in traces:
        first.setdefault(trace.fired, trace)
    return list(first.values())


def _effect(number: str, traces: list[_Trace], timeout: float | None) -> str:
    board, rules = _switchboard(), encodings()[number]
    touched = [trace for trace in traces if trace.fired & board.mask(rules)]
    with board.without(rules, tasks=sum(4 * trace.tasks + 200 for trace in touched)):
        for trace in touched:
            if (kind := _rejudged(trace.member, board, timeout)) != "follows":
                return "decisive" if kind in ("contradicted", "some_choices") else "needed"
    return "idle"


@cache
def _is_basic(number: str) -> bool:
    return _effect(number, _plain_play(), None) != "idle"


@cache
def _plain_play() -> list[_Trace]:
    return [trace for claim in read_paths([PLAIN_PLAY]) for trace in _traces(claim, None)]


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
