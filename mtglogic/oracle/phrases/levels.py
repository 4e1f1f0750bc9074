"""Abilities that a permanent has only at some level, charge, speed or choice (CR 711, 716, 721, 702.178)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import base_size, entering
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import arguments, find, has, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import CHOSEN_TYPE, CHOSEN_TYPE_INSTEAD, Quoted, Where, Zoned, abilities_in
from mtglogic.oracle.sorts import Ability, Characteristic, Condition, Things

_GRANTABLE = ("keyword", "activated", "triggered", "continuous", "replacement")


@builder
def _word(name: Characteristic) -> Things:
    return t.value(str(*arguments(name)).lower())


@builder
def _given(condition: Condition, line: Ability) -> Ability | None:
    """What works away from the battlefield, or speaks of a choice that another line made, cannot be granted."""
    if has(line, Zoned, CHOSEN_TYPE, CHOSEN_TYPE_INSTEAD, "linked", "choice"):
        return None
    if not all(named(part, *_GRANTABLE) or isinstance(part, Where) for part in abilities_in(line)):
        return None
    if any(part.args[0] != t.battlefield for part in find(line, "activated", "triggered", "continuous")[:1]):
        return None
    return t.continuous(t.battlefield, t.provided(condition, t.self), t.gain(Quoted(line)))


phrases(
    "band",
    {
        "level <first:digits> to <second:digits>": t.both(
            t.compare(t.sum(t.counters("level"), t.self), t.ge, slot.first),
            t.compare(t.sum(t.counters("level"), t.self), t.le, slot.second),
        ),
        "level <digits> or more": t.compare(t.sum(t.counters("level"), t.self), t.ge, slot.digits),
        "charge <digits>": t.compare(t.sum(t.counters("charge"), t.self), t.ge, slot.digits),
        "class level <digits>": t.compare(t.class_level, t.ge, slot.digits),
        "<name>": t.exists(t.and_(t.choice(t.chosen_word), _word(slot.name))),
    },
)
phrases(
    "line",
    {
        "<band> | <line>": _given(slot.band, slot.line),
        "<band> | <size>": t.continuous(t.battlefield, t.provided(slot.band, t.self), base_size(slot.size)),
        "max speed \u2014 <line>": _given(t.compare(t.speed(t.you), t.ge, 4), slot.line),
        "\u221e \u2014 <line>": _given(t.exists(t.and_(t.self, t.harnessed)), slot.line),
        "<cost> : level <digits>": t.activated(
            t.battlefield,
            list_of(slot.cost, t.sorcery_timing, t.only_if(t.compare(t.plus(t.class_level, 1), t.eq, slot.digits))),
            t.set_level(slot.digits),
        ),
        "as <own> <enters> , choose <first:name> or <second:name> .": entering(
            slot.own, t.choose_value(t.chosen_word, t.you, t.or_(_word(slot.first), _word(slot.second)))
        ),
    },
)
phrases("event", {"<self> becomes level <digits>": event(t.leveled(slot.digits), t.self)})
