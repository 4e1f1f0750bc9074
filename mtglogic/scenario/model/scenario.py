"""A whole scenario."""

from __future__ import annotations

from typing import Any

from mtglogic.scenario.model.forms import PRINTED, STRING, list_of, nameless, words_of
from mtglogic.scenario.model.parts import Key, Keys, Part, frozen, key
from mtglogic.scenario.model.position import Position
from mtglogic.scenario.model.references import MOMENT, Moment
from mtglogic.scenario.model.script import EXPECTATIONS, SCRIPT_STEP, Expect, Expectation, Step
from mtglogic.scenario.nodes import Node

LABEL = nameless(lambda node: None if node.empty else node.text(), PRINTED)
LABELS = words_of(nameless(Node.name, PRINTED))
_SCRIPT = list_of(SCRIPT_STEP)


@frozen
class Scenario(Part):
    """A position, what the players do in it, and what should come of that."""

    position: Position  # Its keys stand among the scenario's own.
    script: tuple[Step, ...] = key(_SCRIPT, "What the players do. Every choice left open is explored", default=())
    until: Moment | None = key(MOMENT, "The step in which play ends", default=None)
    expect: tuple[Expectation, ...] = key(EXPECTATIONS, "What must hold when play ends", default=())
    id: str | None = key(LABEL, "A label, copied to results", default=None)
    title: str | None = key(LABEL, "A label, copied to results", default=None)
    source: str | None = key(LABEL, "A label, copied to results", default=None)
    tags: tuple[str, ...] = key(LABELS, "Labels to select by", default=())
    rulings: tuple[str, ...] = key(LABELS, "The ids of the official rulings that this tests", default=())

    @property
    def expects_anything(self) -> bool:
        """Whether it has an expectation, at its end or in its script."""
        return bool(self.expect) or any(isinstance(step, Expect) for step in self.script)

    def written(self) -> dict[str, Any]:
        """The labels, then the position, then the rest."""
        data: dict[str, Any] = super().written()
        return {name: data[name] for name in LABEL_KEYS if name in data} | self.position.written() | data


def _format(node: Node) -> None:
    if node.number() != 1:
        raise node.error("this version of mtglogic reads only format 1")


FORMAT = nameless(_format, {"const": 1})
LABEL_KEYS = tuple(name for name, it in Scenario.declared().items() if it.form in (LABEL, LABELS))
SCENARIO_KEYS: Keys = {
    "format": Key(FORMAT, "The version of the scenario format"),
    **Position.declared(),
    **Scenario.declared(),
    "$schema": Key(nameless(Node.text, STRING), "Where an editor finds this schema"),
}


@frozen
class Unreadable(Part):
    """What stands in a file's list of scenarios for one that could not be read."""

    message: str  # With file and line.
    id: str | None = None
    title: str | None = None
    tags: tuple[str, ...] = ()
