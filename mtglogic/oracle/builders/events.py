"""Builders of event patterns, whose roles later pronouns can refer to."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, as_source, unzoned
from mtglogic.oracle.builders.mentions import mention
from mtglogic.oracle.engine.sorting import Alike
from mtglogic.oracle.engine.templates import Span, builder
from mtglogic.oracle.engine.trees import (
    Draft,
    Tree,
    arguments,
    functor,
    has,
    items,
    named,
    rewrite_terms,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.nodes import AMOUNT, NO_TERM, OBJECTS, PLAYER, Entity, Mention, shown
from mtglogic.oracle.sorts import Condition, Happening, Impending, Replaced, Things, Trigger
from mtglogic.oracle.values import Participant, Role

_SIZED = (
    "damage",
    "damaged",
    "deals",
    "life_gained",
    "life_lost",
    "counters_put",
    "counters_removed",
    "created",
    "life_paid",
    "rolled",
    "rolled_dice",
)
_ENDED_BY = {"turned_face_up": t.face_down, "untapped": t.tapped, "tapped": t.non(t.tapped)}
_KEEPS_ZONE = ("counters_put_by_effect", "damage", "damaged", "targeted", "counters_put")


def event(kind: Tree, thing: Tree = t.any, player: Tree = t.any, other: Tree = t.any) -> Draft:
    """The term for an event, whose roles no pronoun will need."""
    return t.event(kind, thing, player, other)


@builder
def role(span: Span, entity: Entity, things: Things) -> Role:
    """Whatever takes part in an event and fits a description."""
    return Role(span.start, span.end, entity, things)


@builder
def narrow(participant: Participant, test: Things) -> Participant | None:
    """A participant that must also pass a test."""
    if test == t.any:
        return participant
    if isinstance(participant, Role):
        return replace(participant, things=t.and_(participant.things, test))
    return replace(participant, shown=t.and_(participant.shown, test)) if isinstance(participant, Mention) else None


@builder
def on_battlefield(participant: Participant) -> Role | None:
    """The participant, if it is described as a permanent."""
    if not isinstance(participant, Role):
        return None
    things = participant.things.args[0] if named(participant.things, "except") else participant.things
    return participant if BATTLEFIELD in items(things) else None


@builder
def on(
    span: Span, kind: Happening, thing: Participant = t.any, player: Participant = t.any, other: Participant = t.any
) -> Trigger | None:
    """The pattern for an event. Its size is mentioned at the end of the span."""
    name = functor(kind)
    if name == "activated" and isinstance(thing, Role):
        return None  # A source that a cost has moved no longer shows whether it was a permanent.
    roles = {t.object: thing, t.player: player, t.other: other}
    tests = [_test(kind, variable, participant) for variable, participant in roles.items()]
    groups = [variable for variable, one in roles.items() if isinstance(one, Role) and one.entity is OBJECTS]
    size: Tree = t.number(t.amount) if name in _SIZED else NO_TERM
    if groups:
        size = NO_TERM if name in _SIZED else t.count(t.var(groups[0]))
    pattern = t.event(Mention(span.end, span.end, AMOUNT, frozenset(), kind, size), *tests)
    if not groups:
        return pattern
    if name == "attacks" and isinstance(whom := tests[2], Mention) and whom.entity is PLAYER and shown(whom) != t.host:
        return t.batch_for_each_other(pattern)  # Once for each player who is attacked.
    if name == "damage" and groups[0] == t.object and other != t.you:
        return t.batch_for_each_other(pattern)  # Once for each player who is dealt damage.
    return t.batch(pattern)


@builder
def impending(
    span: Span, kind: Impending, thing: Participant = t.any, player: Participant = t.any, other: Participant = t.any
) -> Replaced | None:
    """The pattern for an event that would happen."""
    return on.run(span, kind, thing, player, other)


def _test(kind: Tree, variable: Draft, participant: Tree) -> Tree:
    if isinstance(participant, Mention) and shown(participant) == t.host:
        return replace(participant, referent=t.var(variable))
    if not isinstance(participant, Role):
        return participant
    name, about = functor(kind), participant.things
    keeps_zone = name in _KEEPS_ZONE and (variable == t.other or name != "damage")
    test = about if keeps_zone else unzoned.run(about)
    if variable == t.object and name in ("damage", "deals") and arguments(kind) != (t.combat,):
        test = as_source.run(about)
    if name in _ENDED_BY:
        test = swap(test, _ENDED_BY[name], t.any)  # It held before the event, and is tested after.
    return mention(Span(participant.start, participant.end), participant.entity, about, test, t.var(variable))


@builder
def provided(condition: Condition, pattern: Alike) -> Alike | None:
    """A pattern that only matches while a condition holds."""

    def change(one: Draft) -> Draft:
        return with_arg(one, 2, t.provided(condition, t.players if one.args[2] == t.any else one.args[2]))

    return None if has(pattern, "damaged") else rewrite_terms(pattern, ("event",), change)
