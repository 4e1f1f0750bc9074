"""The records of events, by which later text speaks of what an instruction did "this way"."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import Draft, Tree, arguments, functor, named, t

EXILE_ZONES = ("exile", "exile_face_down")

_RECORDS = {
    "create": ("created",),
    "investigate": ("created",),
    "amass": ("created",),
    "incubate": ("created",),
    "populate": ("created",),
    "mill": ("milled", "moves"),
    "discard": ("discarded",),
    "sacrifice": ("sacrificed", "moves"),
    "destroy": ("destroyed", "moves"),
    "destroy_outright": ("destroyed", "moves"),
    "counter": ("countered",),
    "draw": ("drawn",),
    "put": ("enters",),
    "put_counters": ("counters_put",),
    "remove_counters": ("counters_removed",),
    "remove_among": ("counters_removed",),
    "transform": ("transformed",),
    "tap": ("tapped",),
    "untap": ("untapped",),
    "damage": ("damage", "excess_damage"),
    "damage_divided": ("damage",),
    "fight": ("damage", "excess_damage"),
    "counter_to": ("countered",),
    "exile_until_leaves": ("exiled", "moves"),
    "exchange_life": ("life_lost", "life_gained"),
    "gain_life": ("life_gained",),
    "lose_life": ("life_lost",),
}


def recorded_kinds(instruction: Tree) -> tuple[str, ...]:
    """The kinds of event that an instruction records, its own kind first."""
    if type(instruction) is not Draft or not instruction.args:
        return ()
    if instruction.name == "move":
        return ("exiled", "moves") if named(instruction.args[1], *EXILE_ZONES) else ("moves",)
    return _RECORDS.get(instruction.name, ())


def recorded_kind(records: Draft) -> str:
    """The kind of event that a `this_way` term asks about."""
    return functor(arguments(records.args[0])[0])


def this_way(kind: Tree) -> Draft:
    """This ability's own events of one kind."""
    return t.this_way(t.event(kind, t.any, t.any, t.any))


def objects_this_way(kind: str) -> Draft:
    """The objects of this ability's own events of one kind."""
    return t.objects(this_way(Draft(kind)))
