"""The conditions that `always`, `possible` and `never` put on an outcome."""

from __future__ import annotations

from typing import Any, TypeAlias

from mtglogic.scenario import words
from mtglogic.scenario.model.forms import (
    COUNT,
    COUNTERS,
    FLAG,
    KEYWORDS,
    MANA,
    NAME,
    PLAYER,
    SIGNED,
    STRING,
    Form,
    defined,
    list_of,
    nameless,
    one_of,
    words_of,
)
from mtglogic.scenario.model.parts import Part, frozen, key, mapping, merged
from mtglogic.scenario.model.references import REF, Ref
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node
from mtglogic.scenario.words import ZONES, Amounts, Mana


def _quality(node: Node) -> str:
    return words.colour_or_word(node.name("a type or a colour").replace("\u2019", "'")).lower()


_QUALITIES = words_of(nameless(_quality, STRING))
_ZONE = one_of("zone", (*ZONES, "stack"), words.ZONE_SPELLINGS)
_SIZE = nameless(words.power_and_toughness, STRING, lambda size: "{}/{}".format(*size))
_MANA_TYPES = nameless(words.mana_types, MANA.schema)
_DOORS = one_of("door", words.DOORS)
_RESULT = one_of("result", ("won", "lost", "draw", "playing"))
_HOW_MANY = "Exactly this many. By default at least one"
_COUNTERS = "Counters of the kinds named"


@frozen
class Objects(Part):
    """The number of objects that meet every key is `count`, or at least one. Words are in lower case."""

    card: Ref | None = key(REF, "The object", default=None)
    zone: str = key(_ZONE, "By default battlefield", default="battlefield")
    count: int | None = key(COUNT, _HOW_MANY, default=None)
    player: str | None = key(PLAYER, "The controller or owner", default=None)
    pt: tuple[int, int] | None = key(_SIZE, "Power and toughness, such as 4/4", default=None)
    tapped: bool | None = key(FLAG, "Whether it is tapped", default=None)
    token: bool | None = key(FLAG, "Whether it is a token", default=None)
    attacking: bool | None = key(FLAG, "Whether it is attacking", default=None)
    blocking: bool | None = key(FLAG, "Whether it is blocking", default=None)
    face_down: bool | None = key(FLAG, "Whether it is face down", default=None)
    unlocked: str | None = key(_DOORS, "Exactly which of its doors are unlocked", default=None)
    solved: bool | None = key(FLAG, "Whether it is solved", default=None)
    harnessed: bool | None = key(FLAG, "Whether it is harnessed", default=None)
    prepared: bool | None = key(FLAG, "Whether it is prepared", default=None)
    damage: int | None = key(COUNT, "Damage marked on it", default=None)
    counters: Amounts = key(COUNTERS, _COUNTERS, default=())
    attached_to: Ref | None = key(REF, "What it is attached to", default=None)
    is_: tuple[str, ...] = key(_QUALITIES, "Types and colours that it has", default=())
    is_not: tuple[str, ...] = key(_QUALITIES, "Types and colours that it lacks", default=())
    has: tuple[str, ...] = key(KEYWORDS, "Keywords that it has", default=())
    lacks: tuple[str, ...] = key(KEYWORDS, "Keywords that it lacks", default=())
    mana_value: int | None = key(COUNT, "Its mana value", default=None)
    could_produce: Mana | None = key(_MANA_TYPES, "The exact set of mana types (CR 106.7)", default=None)

    @property
    def looks_inside(self) -> bool:
        """Whether it depends on what kind of card an object is."""
        lists = self.is_ or self.is_not or self.has or self.lacks
        return bool(lists) or (self.pt, self.mana_value, self.could_produce) != (None, None, None)

    def written(self) -> Any:
        """Without a card, only the zone shows that it is about objects."""
        return ({} if self.card else {"zone": self.zone}) | super().written()


@frozen
class PlayerIs(Part):
    """A player meets every key."""

    player: str = key(PLAYER, "Without card and zone, the player that the condition is about")
    life: int | None = key(SIGNED, "The player's life total", default=None)
    mana: Mana | None = key(MANA, "The player's exact mana pool", default=None)
    counters: Amounts = key(COUNTERS, _COUNTERS, default=())
    result: str | None = key(_RESULT, "How the game stands for the player", default=None)
    monarch: bool | None = key(FLAG, "Whether the player is the monarch", default=None)
    initiative: bool | None = key(FLAG, "Whether the player has the initiative", default=None)
    room: str | None = key(NAME, "The room of a dungeon that the player is in, or none", default=None)
    completed: tuple[str, ...] = key(list_of(NAME), "Dungeons that the player has completed", default=())
    controlled_by: str | None = key(PLAYER, "Who makes the player's decisions now", default=None)


@frozen
class Triggered(Part):
    """An object's abilities have triggered `count` times, or at least once."""

    source: Ref = key(REF, "The object whose abilities have triggered", name="triggered")
    count: int | None = key(COUNT, _HOW_MANY, default=None)


Condition: TypeAlias = Objects | PlayerIs | Triggered
CONDITION_KEYS = merged(Objects.declared(), PlayerIs.declared(), Triggered.declared())


def _condition(node: Node, names: Names) -> Condition:
    given = mapping(node, "a condition", CONDITION_KEYS)
    kind: type[Condition] = PlayerIs
    if "triggered" in given:
        kind, given = Triggered, mapping(node, "a condition on triggers", Triggered.declared())
    elif "card" in given or "zone" in given:
        kind, given = Objects, mapping(node, "a condition on objects", Objects.declared())
    elif "player" not in given or not given.values.keys() <= PlayerIs.declared().keys():
        raise node.error("a condition needs `card` or `zone` for objects, `player` for a player, or `triggered`")
    elif len(given.values) == 1:
        others = ", ".join(name for name in PlayerIs.declared() if name != "player")
        raise node.error(f"the condition says nothing about the player; add one of: {others}")
    return kind(**kind.read_keys(given, names), where=node.where)


CONDITION = Form(_condition, defined("condition"))
