"""Whether a step could come next."""

from __future__ import annotations

from mtglogic.errors import MtglogicError
from mtglogic.play.position.table import Table
from mtglogic.play.results import Reason
from mtglogic.play.script.driver import Await, Driver, Ending
from mtglogic.play.script.search import Line
from mtglogic.scenario.model import Attack, Block, Choose, Step


def after_script(table: Table) -> Driver:
    """A driver that stops where a further step would begin: at `until` if there is one, else as the script ends."""
    return Driver(table, table.scenario.script, Ending.SCENARIO if table.scenario.until else Ending.SCRIPT)


def why_not(table: Table, step: Step) -> tuple[Reason, ...]:
    """Every objection to a step after the script, or none if some branch allows it."""
    driver = after_script(table)
    reasons: dict[Reason, None] = {}
    gaps: list[MtglogicError] = []
    for line in driver.ends():
        trial, ends = driver.then(line, step, _ending(step), first_will_do=True)
        if next(ends, None):
            return ()
        reasons |= dict.fromkeys(trial.reasons())
        gaps += trial.gaps
    if gaps:
        raise table.gap(gaps)
    if driver.gaps or not reasons:
        raise driver.failure()
    return tuple(reasons)


def objections(driver: Driver, line: Line, step: Step) -> tuple[Reason, ...] | None:
    """Why a step cannot follow a line, or None if it can. Raises if a branch that might allow it cannot be followed."""
    trial, ends = driver.then(line, step, _ending(step), first_will_do=True)
    if next(ends, None):
        return None
    if trial.gaps:
        raise driver.table.gap(trial.gaps)
    return trial.reasons()


def opening_declaration(table: Table, step: Step) -> list[Line]:
    """A position just before a declaration, with no script, asks about that declaration and not the next one."""
    scenario, turn = table.scenario, table.position.turn
    kind = "attackers" if isinstance(step, Attack) else "blockers" if isinstance(step, Block) else None
    if scenario.script or scenario.until or not turn.before or turn.step != kind:
        return []
    return [line._replace(place=0) for line in Driver(table, [Await(kind)], Ending.SCRIPT).ends()]


def _ending(step: Step) -> Ending:
    return Ending.STACK if isinstance(step, Choose) else Ending.ATTEMPT
