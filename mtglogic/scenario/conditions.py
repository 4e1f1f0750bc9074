"""Read the conditions that `always`, `possible` and `never` put on an outcome."""

from __future__ import annotations

from mtglogic.scenario import words
from mtglogic.scenario.model import RESULTS, ZONES, Condition, Objects, PlayerIs, Triggered
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node

_OBJECT_KEYS = (
    *("card", "zone", "count", "player", "pt", "tapped", "token", "attacking", "blocking", "face_down", "damage"),
    *("counters", "attached_to", "is", "is_not", "has", "lacks", "mana_value", "could_produce"),
)
_PLAYER_KEYS = ("player", "life", "mana", "counters", "result", "monarch")


def read_condition(node: Node, names: Names) -> Condition:
    """A condition on objects, on a player or on triggers."""
    keys = node.fields("a condition", dict.fromkeys((*_OBJECT_KEYS, *_PLAYER_KEYS, "triggered")))
    if "triggered" in keys:
        fields = node.fields("a condition on triggers", ("triggered", "count"))
        return Triggered(names.ref(fields["triggered"]), fields.get("count", Node.number), where=node.where)
    if "card" in keys or "zone" in keys:
        return _objects(node, names)
    if "player" not in keys or not set(keys.values) <= set(_PLAYER_KEYS):
        raise node.error("a condition needs `card` or `zone` for objects, `player` for a player, or `triggered`")
    if len(keys.values) == 1:
        raise node.error(f"the condition says nothing about the player; add one of: {', '.join(_PLAYER_KEYS[1:])}")
    return PlayerIs(
        names.player(keys["player"]),
        life=keys.get("life", Node.signed),
        mana=keys.get("mana", words.mana),
        counters=keys.get("counters", words.counters) or (),
        result=keys.get("result", lambda found: found.one_of("result", RESULTS)),
        monarch=keys.get("monarch", Node.truth),
        where=node.where,
    )


def _objects(node: Node, names: Names) -> Objects:
    fields = node.fields("a condition on objects", _OBJECT_KEYS)
    zone = fields.get("zone", lambda found: found.one_of("zone", (*ZONES, "stack"), words.ZONE_SPELLINGS))
    return Objects(
        fields.get("card", names.ref),
        zone or "battlefield",
        count=fields.get("count", Node.number),
        player=fields.get("player", names.player),
        pt=fields.get("pt", words.power_and_toughness),
        tapped=fields.get("tapped", Node.truth),
        token=fields.get("token", Node.truth),
        attacking=fields.get("attacking", Node.truth),
        blocking=fields.get("blocking", Node.truth),
        face_down=fields.get("face_down", Node.truth),
        damage=fields.get("damage", Node.number),
        counters=fields.get("counters", words.counters) or (),
        attached_to=fields.get("attached_to", names.ref),
        is_=fields.get("is", _qualities) or (),
        is_not=fields.get("is_not", _qualities) or (),
        has=fields.get("has", _keywords) or (),
        lacks=fields.get("lacks", _keywords) or (),
        mana_value=fields.get("mana_value", Node.number),
        could_produce=fields.get("could_produce", words.mana_types),
        where=node.where,
    )


def _qualities(node: Node) -> tuple[str, ...]:
    written = (item.name("a type or a colour").replace("\u2019", "'") for item in words.listed(node))
    return tuple(words.colour_or_word(text).lower() for text in written)


def _keywords(node: Node) -> tuple[str, ...]:
    return tuple(map(words.keyword, words.listed(node)))
