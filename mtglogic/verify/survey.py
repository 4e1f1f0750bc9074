"""Every way that a scenario can go, and what each way shows about some expectations."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple, cast

from mtglogic.errors import MtglogicError
from mtglogic.play.position.table import Table
from mtglogic.play.questions import legality
from mtglogic.play.results import Choice
from mtglogic.play.script import conditions
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.script.history import story
from mtglogic.play.script.search import Line
from mtglogic.play.states.sameness import outcome_key
from mtglogic.scenario.model import Condition, Expect, Expectation, Holds, Legality, Objects, OutcomeCount
from mtglogic.verify.family import expectations


class Way(NamedTuple):
    """One line of play to its end. For each expectation, whether its conditions held or its step was legal."""

    end: Line
    findings: tuple[Hashable, ...]  # For a count of outcomes, what tells this outcome from the others.


class Survey:
    """The ways of one scenario that meet a premise. With a `gap`, there may be more."""

    def __init__(self, table: Table, premise: Sequence[Condition] = ()) -> None:
        self._table = table
        self._driver = Driver(table, table.scenario.script, Ending.SCENARIO, self._observe)
        self.expectations = expectations(table.scenario)
        final = [found.conditions for found in self.expectations if isinstance(found, Holds)]
        for condition in (condition for listed in (premise, *final) for condition in listed):
            if isinstance(condition, Objects):
                conditions.validate(table, condition)
        self.ways: list[Way] = []
        self.played = False
        """Whether any line followed the script to its end."""
        for end in self._driver.ends():
            self.played = True
            if self._meets(end, premise):
                midway = [finding for mark in end.marks for finding in cast("tuple[Hashable, ...]", mark)]
                self.ways.append(Way(end, (*midway, *(self._find(end, found) for found in table.scenario.expect))))
        self.gap: MtglogicError | None = table.gap(self._driver.gaps) if self._driver.gaps else None

    def obstacle(self) -> str:
        """Why there is no way."""
        return "no outcome meets the premise" if self.played else str(self._driver.failure())

    def allows(self, way: Way, place: int) -> bool:
        """Whether a way is no counterexample to the expectation at a place."""
        match self.expectations[place]:
            case Holds(quantifier="always"):
                return bool(way.findings[place])
            case Holds(quantifier="never") | Legality(legal=False):
                return not way.findings[place]
            case Holds() | Legality() | OutcomeCount():
                return True
        return False

    def is_met(self, place: int, ways: Sequence[Way]) -> bool:
        """Whether the expectation at a place holds, if these are all the ways."""
        match self.expectations[place]:
            case Holds(quantifier="possible") | Legality(legal=True):
                return any(way.findings[place] for way in ways)
            case OutcomeCount(count=count):
                return len({way.findings[place] for way in ways}) == count
        return all(self.allows(way, place) for way in ways)

    def satisfying(self, places: Sequence[int]) -> list[Way]:
        """The most ways that the players could keep to, so that all these expectations hold. Empty if there is none."""
        kept = [way for way in self.ways if all(self.allows(way, place) for place in places)]
        return kept if all(self.is_met(place, kept) for place in places) else []

    def choices(self, way: Way) -> tuple[str, ...]:
        """The decisions along a way, in words."""
        return tuple(str(item) for item in story(self._table, way.end.branch) if isinstance(item, Choice))

    def _observe(self, line: Line, step: Expect) -> Hashable:
        return tuple(self._find(line, expectation) for expectation in step.expectations)

    def _meets(self, line: Line, listed: Sequence[Condition]) -> bool:
        view = self._table.view(line.branch.state)
        return not any(conditions.shortfall(self._table, view, condition) for condition in listed)

    def _find(self, line: Line, expectation: Expectation) -> Hashable:
        if isinstance(expectation, Holds):
            return self._meets(line, expectation.conditions)
        if isinstance(expectation, Legality):
            starts = legality.opening_declaration(self._table, expectation.step) or [line]
            return any(legality.objections(self._driver, start, expectation.step) is None for start in starts)
        return outcome_key(self._table.view(line.branch.state)) if isinstance(expectation, OutcomeCount) else True
