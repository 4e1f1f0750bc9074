"""Builders of the events in which a player plays a card: as a land, or by casting it (CR 701.18b)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mtglogic.oracle.engine.templates import builder
from mtglogic.oracle.engine.trees import Draft, Tree, has, items, named, rewrite_terms, t
from mtglogic.oracle.nodes import every
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import Participant, PlayerEvent, Role


def _is_land(things: Tree) -> bool:
    if named(things, "except"):
        return _is_land(things.args[0])
    return any(test == t.type(t.land) or (named(test, "subtype") and test.args[0] == t.land) for test in items(things))


@builder
def land_from(land: Participant, origin: Things) -> Role | None:
    """A land that is played from where a spell with this origin would be cast."""
    if not isinstance(land, Role) or not _is_land(land.things) or has(land.things, "card"):
        return None

    def arrived(paid: Draft) -> Tree | None:
        return t.arrived_from(*how.args) if named(how := paid.args[0], "cast_from") else None

    return replace(land, things=every(land.things, rewrite_terms(origin, ("paid",), arrived)))


def with_plays_spelt_out(events: Sequence[PlayerEvent]) -> list[PlayerEvent] | None:
    """The events, with playing a card as both of the things that it can be."""
    origins = [
        test
        for one in events
        if isinstance(one.thing, Role)
        for test in items(one.thing.things)
        if has(test, "cast_from")
    ]
    spelt: list[PlayerEvent] = []
    for one in events:
        if one.kind != t.played:
            spelt.append(one)
        elif not isinstance(card := one.thing, Role) or has(card.things, "linked", "spell"):
            return None
        elif has(card.things, "card"):
            as_land = rewrite_terms(card.things, ("in",), lambda place: t.arrived_from(*place.args))
            as_spell = rewrite_terms(card.things, ("in",), lambda place: t.paid(t.cast_from(*place.args)))
            spelt.append(replace(one, thing=replace(card, things=as_land)))
            spelt.append(replace(one, kind=t.cast, thing=replace(card, things=as_spell)))
        elif not _is_land(card.things):
            return None
        elif origins and not has(card.things, "arrived_from"):
            # In "play a land or cast a spell from exile", the land comes from there too.
            spelt.append(replace(one, thing=land_from.run(card, origins[0]) or card))
        else:
            spelt.append(one)
    return spelt
