"""The choices and events of one line of play, with names in place of ids."""

from __future__ import annotations

from collections.abc import Iterator

from mtglogic.machine.runner import Branch
from mtglogic.machine.solver import Decision
from mtglogic.play.position.table import Table
from mtglogic.play.results import Choice, Event
from mtglogic.terms import Fn


def story(table: Table, branch: Branch) -> Iterator[Choice | Event]:
    """What was decided and what happened on the way to a branch, in order."""
    notes = branch.notes()
    views = [*(table.view(note.state) for note in notes), table.view(branch.state)]
    for place, (item, _, _) in enumerate(notes):
        view, later = views[place], views[place + 1 :]
        if isinstance(item, Decision):
            source = view.source(item.context)
            values = tuple(view.named(value, *later) for value in item.values)
            asker = None if source is None else view.name(source)
            yield Choice(view.name(item.player), view.named(item.kind, *later), asker, values)
        elif isinstance(item, Fn) and item.name == "event":
            yield Event(str(item.args[0]), view.named(item.args[1], *later))
