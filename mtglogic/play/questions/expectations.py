"""Checks a scenario's expectations, searching no further than it takes to settle them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from typing import cast

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.play.position.table import Table
from mtglogic.play.questions import legality
from mtglogic.play.results import Reason, Result
from mtglogic.play.script import conditions
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.script.search import Line
from mtglogic.play.states.names import parts
from mtglogic.play.states.sameness import outcome_key
from mtglogic.scenario.model import Expect, Expectation, Holds, Legality, Objects, OutcomeCount, ScriptIllegal


@dataclass(frozen=True)
class _Finding:
    """What one line shows about one expectation. A line carries those of its `expect` steps to its end."""

    value: Hashable  # Whether the conditions hold or the step is legal; an outcome's key; None if unknown.
    reasons: tuple[Reason, ...] = ()
    detail: str = field(default="", compare=False)
    gap: MtglogicError | None = field(default=None, compare=False)


@dataclass
class _Tally:
    """What the completed lines have shown about one expectation."""

    expectation: Expectation
    values: set[Hashable] = field(default_factory=set)
    reasons: dict[Reason, None] = field(default_factory=dict)
    detail: str = ""
    gaps: list[MtglogicError] = field(default_factory=list)

    def add(self, finding: _Finding) -> None:
        self.values |= set() if finding.value is None else {finding.value}
        self.reasons |= dict.fromkeys(finding.reasons)
        self.detail = self.detail or finding.detail
        self.gaps += [finding.gap] if finding.gap else []

    def is_proved(self) -> bool:
        """Whether a witness has settled it."""
        match self.expectation:
            case Holds(quantifier="possible") | Legality(legal=True):
                return True in self.values
        return False

    def refutation(self) -> str | None:
        """The counterexample that has settled it, if there is one."""
        match self.expectation:
            case Holds(quantifier="always") if False in self.values:
                return f"always: an outcome does not meet {self.detail}"
            case Holds(quantifier="never", conditions=listed) if True in self.values:
                return f"never: an outcome meets {', '.join(map(conditions.describe, listed))}"
            case Legality(legal=False) if True in self.values:
                return "illegal: the step is legal"
            case OutcomeCount(count=count) if len(self.values) > count:
                return f"outcomes: expected {count}, found more"
            case ScriptIllegal() if self.values:
                return "script: illegal, but a branch completes it"
        return None

    def shortfall(self) -> str | None:
        """What is wrong once every line has been seen."""
        why = "; ".join(map(str, self.reasons))
        match self.expectation:
            case Holds(quantifier="possible") if not self.is_proved():
                return f"possible: no outcome meets all the conditions; one does not meet {self.detail}"
            case Legality(legal=True) if not self.is_proved():
                return f"legal: the step is illegal: {why}"
            case OutcomeCount(count=count) if len(self.values) != count:
                return f"outcomes: expected {count}, found {len(self.values)}"
            case Legality(because=rules) | ScriptIllegal(because=rules) if rules:
                if not any(cites(reason.rule, rule) for reason in self.reasons for rule in rules):
                    return f"because: expected CR {' or '.join(rules)}, but the reasons are: {why}"
        return None

    def failed(self, message: str) -> Result:
        where = self.expectation.where
        return Result("fail", f"{where}: {message}" if where.file else message, reasons=tuple(self.reasons))


def cites(cited: str, rule: str) -> bool:
    """Whether a CR number is a rule or one of its subrules."""
    rest = cited.removeprefix(rule)
    return cited.startswith(rule) and (not rest or rest[0] == "." or (rest.isalpha() and rule[-1].isdigit()))


class Check:
    """One run of a scenario against its expectations."""

    def __init__(self, table: Table) -> None:
        scenario = table.scenario
        for part in parts((*scenario.script, *scenario.expect)):
            if isinstance(part, Objects):
                conditions.validate(table, part)
        self._table = table
        self._driver = Driver(table, scenario.script, Ending.SCENARIO, self._observe)
        self._midway = {
            place: list(map(_Tally, step.expectations))
            for place, step in enumerate(scenario.script)
            if isinstance(step, Expect)
        }
        self._final = list(map(_Tally, scenario.expect))
        self._tallies = [tally for tallies in (*self._midway.values(), self._final) for tally in tallies]

    def result(self) -> Result:
        """Pass or fail. If what could not be followed might change that, it is raised."""
        completed = False
        for end in self._ends():
            completed = True
            for tally, finding in zip(self._tallies, self._findings(end), strict=True):
                tally.add(finding)
                if message := tally.refutation():
                    return tally.failed(message)
            if all(tally.is_proved() for tally in self._tallies):
                return Result("pass")
        driver = self._driver
        if driver.gaps:
            raise self._table.gap(driver.gaps)
        unsettled = [tally for tally in self._tallies if not tally.is_proved()]
        if not completed:
            expected = [tally for tally in unsettled if isinstance(tally.expectation, ScriptIllegal)]
            if not expected:
                return Result("fail", str(driver.failure()), reasons=driver.reasons())
            for tally in expected:
                tally.reasons = dict.fromkeys(driver.reasons())
        for tally in unsettled:
            if not tally.gaps and (message := tally.shortfall()):
                return tally.failed(message)
        if gaps := [gap for tally in unsettled for gap in tally.gaps]:
            raise self._table.gap(gaps)
        return Result("pass")

    def _ends(self) -> Iterator[Line]:
        """The ends of the script, or as many as the expectations could tell apart."""
        table, expectations = self._table, tuple(tally.expectation for tally in self._tallies)
        hands = (it for it in parts(expectations) if isinstance(it, Objects) and it.zone == "hand" and not it.card)
        counts = any(isinstance(it, OutcomeCount) for it in expectations)
        for _ in [None] if counts else table.sparingly(veiling=not any(it.looks_inside for it in hands)):
            self._driver = Driver(table, table.scenario.script, Ending.SCENARIO, self._observe)
            yield from self._driver.ends(judged=True)

    def _findings(self, end: Line) -> Iterator[_Finding]:
        for mark in end.marks:
            yield from cast("tuple[_Finding, ...]", mark)
        yield from (self._find(end, tally) for tally in self._final)

    def _observe(self, line: Line, _: Expect) -> Hashable:
        return tuple(self._find(line, tally) for tally in self._midway[line.place])

    def _find(self, line: Line, tally: _Tally) -> _Finding:
        if tally.is_proved():
            return _Finding(True)
        view, expectation = self._table.view(line.branch.state), tally.expectation
        try:
            if isinstance(expectation, Holds):
                for condition in expectation.conditions:
                    if instead := conditions.shortfall(self._table, view, condition):
                        return _Finding(False, detail=f"{conditions.describe(condition)}: {instead}")
            elif isinstance(expectation, OutcomeCount):
                return _Finding(outcome_key(self._table.view(self._table.whole(view.state))))
            elif isinstance(expectation, Legality):
                reasons: tuple[Reason, ...] = ()
                for start in legality.opening_declaration(self._table, expectation.step) or [line]:
                    found = legality.objections(self._driver, start, expectation.step)
                    if found is None:
                        return _Finding(True)
                    reasons += found
                return _Finding(False, reasons)
        except (UnsupportedError, UndecidedError) as error:
            return _Finding(None, gap=error)
        return _Finding(True)
