"""What lies beyond a player's own cards and turns: the sideboard, Adventures, and control of another player."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases

phrases("owned_zone", {"outside the game": t.in_(t.outside)})
phrases("feature", {"an adventure": t.has_adventure})
phrases(
    "modifier",
    {
        "that are <first:kind> cards , [are] <second:kind> cards , and/or have <feature>": t.or_(
            slot.first, t.or_(slot.second, slot.feature)
        )
    },
)
phrases(
    "whereabouts",
    {"you own in exile and in your graveyard": t.and_(t.or_(t.in_(t.exile), t.in_(t.graveyard)), t.owned_by(t.you))},
)
phrases("fact", {"you own (a|an) <one>": t.exists(t.and_(slot.one, t.owned_by(t.you)))})
actions({"control <player> during (that player's|their) next turn": t.control_next_turn(slot.player)})
