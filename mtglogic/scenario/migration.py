"""Reads the facts of a state that an earlier release saved."""

from __future__ import annotations

from mtglogic.terms import Fn

RENAMED = {
    "charging": "enters_attacking",
    "charging_at": "enters_attacking_named",
    "class_rank": "level_of_class",
    "greeted": "echo_seen",
    "homeward": "bound_for_command_zone",
    "jailed": "exiled_until_leaves",
    "mould": "printed_values",
    "newcomer": "echo_pending",
    "pace": "player_speed",
    "quota": "most_requirements",
    "ripe": "ends_this_turn",
    "set_upon": "attacked_this_combat",
    "settled": "declined_command_zone",
    "soulmate": "soulbond_pair",
    "stirred": "cleanup_repeats",
    "touched": "hit_by_deathtouch",
    "underneath": "face_up_values",
    "wish": "request",
    "yet_to_fight": "only_skipped_combats",
}
"""Today's name for each predicate that a release saved under another. The old names are never used again."""

_SHORTENED = {("drew_on", 3): 2}
"""For a predicate that was saved with some number of arguments, how many of the first ones it has today."""


def current(fact: Fn) -> Fn:
    """A saved fact as today's rules write it."""
    return Fn(RENAMED.get(fact.name, fact.name), fact.args[: _SHORTENED.get((fact.name, len(fact.args)))])
