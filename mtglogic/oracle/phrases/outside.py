"""What lies beyond a player's own cards and turns: the sideboard, Adventures, and control of another player."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases

phrases("owned_zone", {"outside the game": t.in_(t.outside)})
phrases("feature", {"an adventure": t.has_adventure})
actions({"control <player> during (that player's|their) next turn": t.control_next_turn(slot.player)})
