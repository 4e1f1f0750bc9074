"""Asking for base power and toughness (CR 208.4b)."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import with_stat
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import Size

_POWER, _TOUGHNESS = t.base(t.power), t.base(t.toughness)


@builder
def _of_base_size(size: Size) -> Things:
    return t.and_(t.stat(_POWER, t.eq, size.power), t.stat(_TOUGHNESS, t.eq, size.toughness))


phrases(
    "modifier",
    {
        "with base power and toughness <size>": _of_base_size(slot.size),
        "with base power <bound>": with_stat(_POWER, slot.bound),
        "[each] with base power or toughness <bound>": t.or_(
            with_stat(_POWER, slot.bound), with_stat(_TOUGHNESS, slot.bound)
        ),
        "[each] with power greater than its base power": t.exceeds(t.power, _POWER),
    },
)
phrases("measure", {"<possessor> base power": t.sum(_POWER, slot.possessor)})
phrases(
    "fact",
    {
        "<possessor> power was different from its base power": t.exists(
            t.and_(slot.possessor, t.or_(t.exceeds(t.power, _POWER), t.exceeds(_POWER, t.power)))
        )
    },
)
