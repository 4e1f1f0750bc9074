"""How one part of a scenario points at a player, an object or a moment."""

from __future__ import annotations

from typing import Any

from mtglogic.scenario import limits, words
from mtglogic.scenario.model.forms import FLAG, POSITIVE, STEP, Form, defined, some
from mtglogic.scenario.model.parts import Part, frozen, key, mapping
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node


def _ref(node: Node, names: Names) -> Ref:
    node = names.uncolon(node)
    if node.pairs is None:
        return Ref(node.name("a player, a card or an id"), where=node.where)
    given = mapping(node, "a reference", Ref.declared())
    if len(given.values) != 1 or not any((values := Ref.read_keys(given, names)).values()):
        raise node.error("a reference is a name, {ability_of: NAME} or {face_down: true}")
    return Ref(**values, where=node.where)


def _counted_refs(node: Node, names: Names) -> tuple[Ref, ...]:
    found: list[Ref] = []
    for item in names.rejoined(node):
        count, name = (1, None) if item.scalar is None else names.counted(item)
        if len(found) + count > limits.OBJECTS:
            raise item.error(f"more than the limit of {limits.OBJECTS:,} objects")
        found += [_ref(Node(item.where, name) if name else item, names)] * count
    return tuple(found)


REF = Form(_ref, defined("reference"))
REFS = Form(lambda node, names: tuple(_ref(item, names) for item in names.rejoined(node)), some(REF.schema))
COUNTED_REFS = Form(_counted_refs, REFS.schema)
"""A list of references in which `2 Forest` stands for two."""


@frozen
class Ref(Part):
    """A reference to a player or an object. Exactly one of its three fields is set."""

    name: str | None = None  # A player's name, an `id`, or an object's current name, or a prefix of one.
    ability_of: Ref | None = key(REF, "An ability on the stack, by its source", default=None)
    face_down: bool = key(FLAG, "A face-down object", default=False)

    def __str__(self) -> str:
        if self.ability_of:
            return f"an ability of {self.ability_of}"
        return self.name or "a face-down object"

    def written(self) -> Any:
        """A name stands alone."""
        return super().written() if self.name is None else self.name


@frozen
class Moment(Part):
    """A step of turn number `turn`, or its next occurrence."""

    step: str = key(STEP, "Its step")
    turn: int | None = key(POSITIVE, "Its number", default=None)

    def written(self) -> Any:
        """Without a turn, the step's name stands alone."""
        return self.step if self.turn is None else super().written()


def _moment(node: Node, names: Names) -> Moment:
    if node.pairs is None:
        return Moment(words.step(node), where=node.where)
    return Moment(**Moment.read_keys(mapping(node, "a moment", Moment.declared()), names), where=node.where)


MOMENT = Form(_moment, defined("moment"))
