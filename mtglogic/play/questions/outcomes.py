"""The distinct ends of a script, each with a way to get there, and the mana that their permanents could produce."""

from __future__ import annotations

from collections import Counter

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.play.ends.grouping import Grouping, Lens
from mtglogic.play.position.export import Exporter
from mtglogic.play.position.table import Table
from mtglogic.play.questions.legality import after_script
from mtglogic.play.results import Outcomes, Producer
from mtglogic.play.script import conditions
from mtglogic.play.script.choices import pending
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.script.search import Line
from mtglogic.scenario.model import Position, Step


def all_ends(driver: Driver) -> list[Line]:
    """Every end of a script. Raises unless there is one and none is missing."""
    ends = list(driver.ends())
    if driver.gaps or not ends:
        raise driver.failure()
    return ends


def outcomes(table: Table, lens: Lens) -> Outcomes:
    """What can come of the scenario. The table must have the lens's switches."""
    found = Grouping(table, lens)
    table.progress.so_far = found.outcomes
    for _ in table.sparingly(veiling=True) if lens.brief or lens.about else [None]:
        driver = Driver(table, table.scenario.script, Ending.SCENARIO)
        for end in driver.ends(judged=True):
            try:
                found.add(end.branch)
            except (UnsupportedError, UndecidedError) as error:
                driver.gaps.append(error)
    gap = table.gap(driver.gaps) if driver.gaps else None
    if not found and not isinstance(gap, UndecidedError):
        raise driver.failure()
    return found.outcomes(str(gap) if gap else None)


def producers(table: Table) -> tuple[Producer, ...]:
    """Each permanent at the end of the script. One that differs between outcomes is listed once for each way."""
    found: Counter[Producer] = Counter()
    for end in all_ends(Driver(table, table.scenario.script, Ending.SCENARIO)):
        view = table.view(end.branch.state)
        found |= Counter(
            Producer(view.name(thing), view.name(view.holder(thing) or ""), conditions.could_produce(view, thing))
            for thing, zone in view.zones.items()
            if zone == "battlefield"
        )
    return tuple(found.elements())


def positions_after(table: Table, step: Step, *, resolve: bool) -> list[Position]:
    """The positions that the script and one more step can lead to."""
    driver, ends, failures = after_script(table), [], []
    for line in driver.ends():
        further, lines = driver.then(line, step, Ending.STACK if resolve else Ending.SCRIPT)
        ends += list(lines)
        driver.gaps += further.gaps
        failures.append(further)
    if driver.gaps or not ends:
        raise (driver if driver.gaps or not failures else failures[0]).failure()
    if any(pending(end.branch) for end in ends):
        raise step.where.error("a position cannot hold a `choose` that is still pending")
    states = {table.machine.key(state): state for state in (table.whole(end.branch.state) for end in ends)}
    return list(map(Exporter(table).position, states.values()))
