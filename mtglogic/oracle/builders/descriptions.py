"""Builders that test and reshape descriptions of things."""

from __future__ import annotations

from mtglogic.oracle.engine.templates import builder
from mtglogic.oracle.engine.trees import Draft, Tree, items, join, named, rewrite_terms, t, with_arg
from mtglogic.oracle.nodes import Mention, Reference, every
from mtglogic.oracle.sorts import Happening, Record, Things
from mtglogic.oracle.values import Noun

BATTLEFIELD = t.in_(t.battlefield)
OPPONENTS = t.opponents(t.you)
YOUR_TURN = t.exists(t.and_(t.you, t.active_player))


def located(things: Tree) -> bool:
    """Whether a description says where its things are."""
    if not isinstance(things, Draft):
        return isinstance(things, Reference | Mention)
    match things.name:
        case "and":
            return any(map(located, things.args))
        case "or":
            return all(map(located, things.args))
        case "except":
            return located(things.args[0])
    return things.name in ("in", "spell", "stacked", "linked", "objects", "players", "opponents", "you")


def without(things: Tree, test: Tree) -> Tree:
    """A description without one of its tests."""
    return every(*(other for other in items(things) if other != test))


@builder
def described(noun: Noun, plural: bool, placed: bool) -> Things | None:
    """What a noun describes, if it is in this number and, where `placed` is asked for, says where to look."""
    if noun.plural != plural or noun.place is None:
        return None
    things = noun.things()
    return things if not placed or located(things) else None


@builder
def as_quality(noun: Noun) -> Things:
    """What "it's a creature card" says of something already identified."""
    return noun.tests if noun.tests != t.any or noun.place != BATTLEFIELD else t.permanent_type


@builder
def unzoned(things: Things) -> Things:
    """A description without its place, for where the event or the reference has fixed that."""
    if things == BATTLEFIELD:
        return t.any
    if named(things, "and"):
        return every(*map(unzoned.run, things.args))
    if named(things, "or") and t.any not in (parts := [unzoned.run(part) for part in things.args]):
        return join("or", parts)
    if named(things, "except"):
        return with_arg(things, 0, unzoned.run(things.args[0]))
    return things


@builder
def as_source(things: Things) -> Things:
    """CR 109.2: a description of what deals damage. A permanent may have left the battlefield by then."""
    if things == BATTLEFIELD:
        return t.permanent_source
    if named(things, "and", "or"):
        return things(*map(as_source.run, things.args))
    if named(things, "except"):
        return with_arg(things, 0, as_source.run(things.args[0]))
    return things


@builder
def as_castable(spells: Things) -> Things | None:
    """A description of spells, as a test that can also be put to a card about to be cast."""
    if named(spells, "except"):
        inner = as_castable.run(spells.args[0])
        return None if inner is None else with_arg(spells, 0, inner)

    def origin(paid: Draft) -> Tree | None:
        return t.casting_from(*how.args) if named(how := paid.args[0], "cast_from") else None

    tests = items(rewrite_terms(spells, ("paid",), origin))
    return join("and", [test for test in tests if test != t.spell], t.any) if t.spell in tests else None


@builder
def only_permanents(things: Things) -> Things | None:
    """The description, if it is of permanents."""
    return things if BATTLEFIELD in items(things) else None


@builder
def only_spells(things: Things) -> Things | None:
    """The description, if it is of spells."""
    return things if t.spell in items(things) else None


@builder
def done_to(kind: Happening, things: Things, player: Things = t.any) -> Record:
    """The event of a verb on some things. An exiled permanent is judged as it last was, an exiled card as it is."""
    if kind == t.exiled and BATTLEFIELD in items(things):
        kind = t.moves(t.battlefield, t.exile)
    return t.event(kind, unzoned.run(things), player, t.any)
