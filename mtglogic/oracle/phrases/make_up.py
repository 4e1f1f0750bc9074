"""Words about an object's make-up and past: its colours, mana symbols, faces and kickers."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import items, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Amount, Characteristic, Things


@builder
def _symbols(colour: Characteristic, things: Things) -> Amount | None:
    """Those of your own permanents are read as your devotion."""
    if not named(colour, "colour") or set(items(things)) == {BATTLEFIELD, t.controlled_by(t.you)}:
        return None
    return t.sum(t.symbols(colour.args[0]), things)


phrases(
    "fact",
    {
        "<known> hasn't dealt damage yet": t.none(t.and_(slot.known, t.has_dealt_damage)),
        "<known> is face down": t.exists(t.and_(slot.known, t.face_down)),
    },
)
phrases("adjective", {"transformed": t.back_face_up})
phrases(
    "modifier",
    {
        "that's exactly <numeral> colors": t.stat(t.colour_count, t.eq, slot.numeral),
        "that (don't|doesn't) have a name": t.nameless,
        "with an activated ability that isn't a mana ability": t.with_nonmana_ability,
    },
)
phrases(
    "counted",
    {
        "player who has lost the game": t.players_lost,
        "<colour> mana symbol in the mana costs of <any_many>": _symbols(slot.colour, slot.any_many),
    },
)
phrases(
    "measure",
    {
        "the number of <colour> mana symbols in the mana costs of <any_many>": _symbols(slot.colour, slot.any_many),
        "the number of <colour> mana symbols in <possessor> mana cost": _symbols(slot.colour, slot.possessor),
    },
)
phrases("protected_one", {"ring-bearers": t.ring_bearer})
