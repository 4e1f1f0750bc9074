"""Writes a line of free play as a script."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.play.position.table import Table
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.script.transcript import Transcript
from mtglogic.play.states.view import View
from mtglogic.scenario.model import Attack, Block, Cast, Choose, Moment, Resolve, Step
from mtglogic.search.moves import Move
from mtglogic.terms import Fn


class Played(NamedTuple):
    """A move, the state before it, and the branch that it took."""

    before: State
    move: Move
    after: Branch


def script(table: Table, line: Sequence[Played]) -> list[Step]:
    """The steps that follow the scenario's own."""
    steps: list[Step] = []
    here = _moment(table.view(line[0].before)) if line else None
    since, resolved = here, 0  # The resolutions since the last step written, or since the game's step began.
    for before, move, after in line:
        view, notes = table.view(before), after.notes()
        if (now := _moment(view)) != since:
            since, resolved = now, 0
        transcript = Transcript(table, view, move.task, notes)
        step = transcript.step(Step(by=view.name(move.for_ or move.player), respond=not view.stack_is_empty))
        if step and step not in (Attack((), by=step.by), Block((), by=step.by)):
            at = None if now == here else now
            if step.respond and resolved:
                steps.append(Resolve(resolved, at=at))
                at = None
            steps.append(_tidy(replace(step, at=at)))
            here, resolved = now, 0
        steps += transcript.later_choices()
        resolved += sum(isinstance(note.item, Fn) and note.item.name == "resolved" for note in notes)
    return steps


def replaying(table: Table, steps: list[Step], arrives: Callable[[Driver], bool]) -> list[Step]:
    """The steps, without their `choose`s if one of those would answer an earlier decision than it was meant for."""
    plain = [step for step in steps if not isinstance(step, Choose)]
    if len(plain) == len(steps) or arrives(Driver(table, (*table.scenario.script, *steps), Ending.SCENARIO)):
        return steps
    return plain


def _moment(view: View) -> Moment:
    return Moment(view.step, view.turn)


def _tidy(step: Step) -> Step:
    return replace(step, with_=None) if isinstance(step, Cast) and not step.with_ else step
