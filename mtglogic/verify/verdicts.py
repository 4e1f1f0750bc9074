"""Tests a claim on every position of its family."""

from __future__ import annotations

import time
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.machine.runner import Machine
from mtglogic.play.position.table import Table
from mtglogic.play.questions.expectations import Check
from mtglogic.play.script import conditions
from mtglogic.scenario.model import Expect, Expectation, Holds, Scenario, ScriptIllegal
from mtglogic.verify.claims import Claim
from mtglogic.verify.family import Member, members, with_expectations
from mtglogic.verify.survey import Survey, Way

Kind: TypeAlias = Literal["contradicted", "some_choices", "unsupported", "undecided", "follows", "vacuous"]
KINDS: tuple[Kind, ...] = ("contradicted", "some_choices", "unsupported", "undecided", "follows", "vacuous")
"""A family gets the first of these that any of its positions has."""

_SHOWN = 5


@dataclass(frozen=True)
class Finding:
    """The verdict on one position."""

    kind: Kind
    message: str = ""
    counterexample: Scenario | None = None  # It has only the expectations that fail.
    holds_when: tuple[tuple[str, ...], ...] = ()  # Some ways to play, each as the choices that set it apart.
    fails_when: tuple[tuple[str, ...], ...] = ()


@dataclass(frozen=True)
class Verdict:
    """The verdict on a claim. `finding` is that of `member`, the smallest position that calls for it."""

    claim: Claim
    finding: Finding
    member: Member | None = None
    size: int = 0
    counts: Counter[Kind] = field(default_factory=Counter)  # Testing stops at the first contradiction.
    seconds: float = 0.0

    @property
    def kind(self) -> Kind:
        """The verdict in a word."""
        return self.finding.kind


def verify(claim: Claim, *, timeout: float | None = None, machine: Machine | None = None) -> Verdict:
    """Test a claim. `timeout` is for each position. Bad input raises `MalformedError`."""
    began = time.perf_counter()
    family = members(claim)
    first: dict[Kind, tuple[Finding, Member | None]] = {}
    counts: Counter[Kind] = Counter()
    for member in family:
        finding = judge(member, timeout=timeout, machine=machine)
        if claim.negated and finding.kind == "some_choices":
            finding = replace(finding, kind="contradicted", holds_when=())
        counts[finding.kind] += 1
        first.setdefault(finding.kind, (finding, member))
        if finding.kind == "contradicted":
            break
    nothing = Finding("vacuous", "no position of the family has an expectation and meets `where`"), None
    found = next((first[kind] for kind in KINDS if kind in first), nothing)
    return Verdict(claim, *found, len(family), counts, time.perf_counter() - began)


def judge(member: Member, *, timeout: float | None = None, machine: Machine | None = None) -> Finding:
    """The verdict on one position."""
    try:
        asked = (Expect(expectations=(Holds("possible", member.premise),)),) if member.premise else ()
        table = Table(member.scenario, machine=machine, timeout=timeout, asked=asked)
        if member.premise or member.playable:
            return _surveyed(member, Survey(table, member.premise), None)
        result = Check(table).result()
        if result:
            return Finding("follows")
        return _surveyed(member, Survey(Table(member.scenario, machine=machine, timeout=timeout)), result.message)
    except UnsupportedError as error:
        return Finding("unsupported", str(error))
    except UndecidedError as error:
        return Finding("undecided", str(error))


def _surveyed(member: Member, survey: Survey, failure: str | None) -> Finding:
    """`failure` is what the ordinary check said, if it was run."""
    places = range(len(survey.expectations))
    refuted = [place for place in places if not all(survey.allows(way, place) for way in survey.ways)]
    if survey.gap and not refuted and failure is None:
        raise survey.gap
    if not survey.ways and not survey.gap:
        if member.playable:
            return Finding("contradicted", survey.obstacle(), member.scenario)
        if not any(isinstance(expectation, ScriptIllegal) for expectation in survey.expectations):
            return Finding("vacuous", survey.obstacle())
    unmet = refuted if survey.gap else [place for place in places if not survey.is_met(place, survey.ways)]
    if not unmet and failure is None:
        return Finding("follows")
    message = failure or _complaint(survey.expectations[unmet[0]])
    example = _counterexample(member, survey.expectations, unmet or list(places))
    good = survey.satisfying(places) if refuted and unmet == refuted else []
    bad = [way for way in survey.ways if not all(survey.allows(way, place) for place in places)]
    holds_when, fails_when = _telling_choices(survey, good, bad)
    return Finding("some_choices" if good else "contradicted", message, example, holds_when, fails_when)


def _complaint(expectation: Expectation) -> str:
    assert isinstance(expectation, Holds)
    verb = {"always": "an outcome does not meet", "possible": "no outcome meets", "never": "an outcome meets"}
    listed = ", ".join(map(conditions.describe, expectation.conditions))
    return f"{expectation.where}: {expectation.quantifier}: given the premise, {verb[expectation.quantifier]} {listed}"


def _counterexample(member: Member, stated: list[Expectation], unmet: list[int]) -> Scenario:
    """A plain scenario that fails as the claim does."""

    def kept(expectation: Expectation) -> Expectation:
        if isinstance(expectation, Holds) and expectation.quantifier != "always":
            return replace(expectation, conditions=(*member.premise, *expectation.conditions))
        return expectation

    failing = [kept(expectation) if place in unmet else None for place, expectation in enumerate(stated)]
    scenario = with_expectations(member.scenario, failing)
    # An `expect` step that waits for its moment is part of how the game goes, so it keeps its expectations.
    script = [
        old if isinstance(new, Expect) and not new.expectations else new
        for old, new in zip(member.scenario.script, scenario.script, strict=True)
    ]
    return replace(
        scenario, script=tuple(script), source=f"a counterexample, where {member}" if member.values else None
    )


def _telling_choices(survey: Survey, *sides: list[Way]) -> list[tuple[tuple[str, ...], ...]]:
    """For a few ways of each side, the choices that are not made in all of those ways."""
    told = [[survey.choices(way) for way in ways[:_SHOWN]] for ways in sides]
    everywhere = [set(choices) for side in told for choices in side]
    common = set.intersection(*everywhere) if all(told) else set()
    return [tuple(dict.fromkeys(tuple(c for c in choices if c not in common) for choices in side)) for side in told]
