"""The distinct ends of a script, each with a way to get there, and the mana that their permanents could produce."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.explain.profiles import board_data
from mtglogic.machine.solver import Decision
from mtglogic.play import conditions
from mtglogic.play.choices import pending
from mtglogic.play.driver import Driver, Ending
from mtglogic.play.export import export
from mtglogic.play.legality import after_script
from mtglogic.play.results import Choice, Event, Outcome, Outcomes, Producer
from mtglogic.play.sameness import outcome_key
from mtglogic.play.search import Line
from mtglogic.play.table import Table
from mtglogic.render.changes import changes
from mtglogic.scenario.model import Position, Step
from mtglogic.scenario.writer import write_position
from mtglogic.terms import Fn


def all_ends(driver: Driver) -> list[Line]:
    """Every end of a script. Raises unless there is one and none is missing."""
    ends = list(driver.ends())
    if driver.gaps or not ends:
        raise driver.failure()
    return ends


def outcomes(table: Table) -> Outcomes:
    """What can come of the scenario."""
    driver = Driver(table, table.scenario.script, Ending.SCENARIO)
    found: dict[Hashable, Outcome] = {}
    table.progress.so_far = lambda why: Outcomes(tuple(found.values()), why)
    for end in driver.ends():
        try:
            key = outcome_key(table.view(end.branch.state))
            if key not in found:
                found[key] = outcome(table, end)
        except (UnsupportedError, UndecidedError) as error:
            driver.gaps.append(error)
    gap = table.gap(driver.gaps) if driver.gaps else None
    if not found and not isinstance(gap, UndecidedError):
        raise driver.failure()
    return Outcomes(tuple(found.values()), str(gap) if gap else None)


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
    states = {table.machine.key(end.branch.state): end.branch.state for end in ends}
    return [export(table, state) for state in states.values()]


def outcome(table: Table, end: Line) -> Outcome:
    """The end state of a line, and how it came about."""
    story, board = list(_story(table, end)), board_data(table.view(end.branch.state))
    return Outcome(
        choices=tuple(item for item in story if isinstance(item, Choice)),
        events=tuple(item for item in story if isinstance(item, Event)),
        changes=tuple(changes(table.opening_board, board)),
        board=board,
        state=write_position(export(table, end.branch.state)),
    )


def _story(table: Table, end: Line) -> Iterator[Choice | Event]:
    notes = end.branch.notes()
    views = [*(table.view(note.state) for note in notes), table.view(end.branch.state)]
    for place, (item, _, _) in enumerate(notes):
        view, later = views[place], views[place + 1 :]
        if isinstance(item, Decision):
            source = view.source(item.context)
            values = tuple(view.named(value, *later) for value in item.values)
            asker = None if source is None else view.name(source)
            yield Choice(view.name(item.player), view.named(item.kind, *later), asker, values)
        elif isinstance(item, Fn) and item.name == "event":
            yield Event(str(item.args[0]), view.named(item.args[1], *later))
