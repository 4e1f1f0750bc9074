"""Describes moves and choices without ids, so that like ones can be recognised in other states."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from mtglogic.machine.solver import Answer
from mtglogic.machine.state import State, template
from mtglogic.play.states.view import View, about
from mtglogic.play.states.words import functor
from mtglogic.search.moves import Move
from mtglogic.search.scouting.estimates import Estimate
from mtglogic.terms import Fn, Term, text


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


def stack_feature(view: View) -> Hashable:
    """The card that the top of the stack comes from, if there is any."""
    stacked = about(view.state, "stacked")
    top = max(stacked, key=lambda thing: stacked[thing][0], default=None)
    return top and (_describe(view.state, view.source(top) or top), bool(view.rows("printed_values", top)))


def state_features(view: View, estimate: Estimate) -> Iterator[Hashable]:
    """What might tell one state from another as a place to go on from."""
    state, phase = view.state, view.step == "main1"
    things = (it for it, zone in view.zones.items() if zone != "library")
    yield from ((phase, *pair) for pair in Counter(_describe(state, it) for it in things).items())
    keywords, rules = about(view.board, "ability.keyword/1"), about(view.board, "subject_to")
    for thing, size in estimate.creatures.items():
        traits = [
            *(functor(row[1]).args[0] for row in keywords.get(thing, ())),
            *(row[0] for row in rules.get(thing, ())),
        ]
        status = (view.holder(thing), *(bool(view.rows(name, thing)) for name in ("tapped", "held", "attacking")))
        yield phase, _describe(state, thing), *size, frozenset(functor(it).name for it in traits), *status
    for node in ("counters", "attached", "life"):
        yield from ((phase, _feature(state, fact)) for fact in state.groups.get(node, ()))
    yield view.step, "mana", len(estimate.mana())
    yield view.step, "shortfall", estimate.shortfall


def _feature(state: State, written: str) -> tuple[Hashable, bool]:
    form, ids = template(written)
    things = tuple(_describe(state, Fn("o", (number,))) for number in ids)
    return (form, *things), "p(" in form or any(thing[0] != "stack" for thing in things if thing)


def _describe(state: State, thing: Term) -> tuple[str, ...]:
    rows = (about(state, predicate).get(thing) for predicate in ("zone", "printed_values", "owner"))
    return tuple(text(found[0][0]) for found in rows if found)
