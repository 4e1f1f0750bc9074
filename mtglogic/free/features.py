"""Describes moves and choices without ids, so that like ones can be recognised in other states."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from mtglogic.free.moves import Move
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import State, template
from mtglogic.play.view import about
from mtglogic.terms import Fn, text


def action_feature(state: State, move: Move) -> Hashable:
    """An action by its kind, its card and its ability. Any other move is None."""
    return _feature(state, text(move.task))[0] if move.is_action else None


def choice_features(state: State, answers: Sequence[Answer]) -> list[list[tuple[Hashable, bool]]]:
    """For each answer, what sets it apart from the others, and whether that names a card or a player."""
    parts = [
        set(map(text, answer.decision.values))
        if answer.decision
        else {*answer.tasks, *(fact for facts in answer.add.values() for fact in facts)}
        for answer in answers
    ]
    common = set.intersection(*parts)
    return [[_feature(state, part) for part in sorted(own - common) or ["nothing"]] for own in parts]


def _feature(state: State, written: str) -> tuple[Hashable, bool]:
    form, ids = template(written)
    things = tuple(_describe(state, Fn("o", (number,))) for number in ids)
    return (form, *things), "p(" in form or any(thing[0] != "stack" for thing in things if thing)


def _describe(state: State, thing: Fn) -> tuple[str, ...]:
    rows = (about(state, predicate).get(thing) for predicate in ("zone", "mould", "owner"))
    return tuple(text(found[0][0]) for found in rows if found)
