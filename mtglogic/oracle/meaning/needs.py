"""What each place in a term asks of the object that fills it: "tap" a permanent, "toughness" a creature."""

from __future__ import annotations

from typing import NamedTuple

from mtglogic.oracle.engine.trees import Draft, Tree, find, functor, items, named, t
from mtglogic.vocabulary.reach import keywords

BATTLEFIELD_ONLY, STACK_ONLY = frozenset({"battlefield"}), frozenset({"stack"})
CARD_ZONES = frozenset({"hand", "library", "graveyard", "exile", "command", "outside"})
EVERY_ZONE = BATTLEFIELD_ONLY | STACK_ONLY | CARD_ZONES
PERMANENT_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker"})
WITH_A_SIZE = frozenset({"creature", "vehicle", "spacecraft"})


class Use(NamedTuple):
    """One place in a term that a phrase fills."""

    term: Draft
    place: int
    tests: tuple[Tree, ...] = ()
    """The descriptions that are joined to the phrase with `and`."""


class Need(NamedTuple):
    """What an object must be. The default asks for nothing."""

    zones: frozenset[str] = EVERY_ZONE
    types: frozenset[str] = frozenset()
    """It must be one of these."""
    usual_types: frozenset[str] = frozenset()
    """Anything will do, but cards seldom say it of what is none of these."""
    looks_back: bool = False
    """What it was will do (CR 608.2h), so it may have left the zone."""
    looks_ahead: bool = False
    """What it may become will do, as with an artifact that can't attack."""
    is_card: bool = False
    """A token will not do."""
    is_usually_a_card: bool = False
    is_question: bool = False
    """The text asks something about it, which it would not if it had just stated the answer."""


_PERMANENT = Need(BATTLEFIELD_ONLY)
_CREATURE = Need(BATTLEFIELD_ONLY, types=WITH_A_SIZE)
_USUALLY_A_CREATURE = Need(BATTLEFIELD_ONLY, usual_types=WITH_A_SIZE)
_WITH_COUNTERS = Need(BATTLEFIELD_ONLY | {"exile"})
_SPELL = Need(STACK_ONLY)
_CARD = Need(CARD_ZONES, is_card=True)
_QUESTION = Need(is_question=True)
_OF_A_PERMANENT = Need(BATTLEFIELD_ONLY, looks_back=True, is_question=True)
_OF_A_CREATURE = _OF_A_PERMANENT._replace(types=WITH_A_SIZE)
_OF_COUNTERS = _OF_A_PERMANENT._replace(zones=_WITH_COUNTERS.zones)
_OF_A_SPELL = Need(is_card=True, is_question=True)
_OF_SIZE = Need(types=WITH_A_SIZE, is_question=True)


def _table(*rows: tuple[Need, str]) -> dict[str, Need]:
    return {name: need for need, names in rows for name in names.split()}


# The objects that a term acts on or speaks of, in whichever place they stand.
TERMS = _table(
    (_PERMANENT, "tap untap freeze destroy destroy_outright sacrifice regenerate transform flip_over phase_out exert"),
    (_PERMANENT, "turn_face_up turn_face_down attach attached unattach detain double_counters move_counter"),
    (_CREATURE, "fight explore connive endure goad suspect remove_from_combat become_blocked"),
    (_CREATURE, "must_block cant_block cant_be_blocked_by"),
    (_WITH_COUNTERS, "remove_counters"),
    (_SPELL, "counter counter_to retarget change_target"),
    (Need(STACK_ONLY | CARD_ZONES), "copy_spell"),
    (_CARD, "cast_now cast_each_now play_now may_cast may_play reveal"),
    (_CARD._replace(types=PERMANENT_TYPES), "put"),
    (Need(frozenset({"hand"}), is_card=True), "discard"),
    (_QUESTION, "controller owner colours_of shares"),
    (_OF_A_PERMANENT._replace(is_question=False), "attached_to"),
    (_OF_A_CREATURE._replace(is_question=False), "blocking blocked_by"),
    (_OF_A_SPELL, "mana_spent_from mana_spent"),
)
# What is measured, and what a condition asks.
STATS = _table((_OF_SIZE, "power toughness"), (_OF_A_SPELL, "mana_value"), (_OF_COUNTERS, "counters"))
TESTS = _table(
    (_OF_A_PERMANENT, "tapped bearing attached_to modified monstrous renowned saddled"),
    (_OF_A_CREATURE, "attacking blocking blocked unblocked_attacker goaded"),
    (_OF_COUNTERS, "with_counter"),
    (_OF_A_SPELL, "paid was_cast"),
)
# What is gained, lost or imposed.
CHANGES = _table(
    (_CREATURE, "pump switch base_power base_toughness"),
    (_CREATURE, "cant_be_blocked cant_be_blocked_by must_attack must_block must_be_blocked lure"),
    (_CREATURE._replace(looks_ahead=True), "cant_attack cant_block"),
    (_USUALLY_A_CREATURE, "flying reach trample vigilance menace first_strike double_strike"),
    (_USUALLY_A_CREATURE._replace(zones=BATTLEFIELD_ONLY | STACK_ONLY), "deathtouch lifelink"),
    (_PERMANENT, "haste hexproof shroud indestructible protection doesnt_untap cant_be_regenerated cant_activate"),
    (_PERMANENT, "add copy lose_all"),
    (Need(BATTLEFIELD_ONLY | STACK_ONLY), "control"),
    (_SPELL, "cant_be_countered"),
)


def needs(use: Use) -> list[Need]:
    """All that a place asks of what fills it."""
    match use.term:
        case Draft("exists" | "none"):
            return [_QUESTION, *(need for test in use.tests for need in _tested(test))]
        case Draft("sum" | "greatest" | "least" | "different", (stat, _)):
            return [STATS.get(functor(stat), _QUESTION)]
        case Draft("apply" | "ongoing", (_, changes, _)) | Draft("continuous", (_, _, changes)):
            return _changed(changes)
        case Draft("put_counters", (_, kind, _)):
            return [_USUALLY_A_CREATURE if named(kind, "pt", "keyword") else _WITH_COUNTERS]
        case Draft("damage") if use.place == 1:
            return [Need(BATTLEFIELD_ONLY, types=frozenset({"creature", "planeswalker", "battle"}))]  # CR 120.1a.
        case Draft("move", (_, zone)):
            goal = zone_name(zone)
            return [Need(EVERY_ZONE if goal == "library" else EVERY_ZONE - {goal}, is_usually_a_card=goal != "exile")]
    return [TERMS[use.term.name]] if use.term.name in TERMS else []


def zone_name(zone: Tree) -> str:
    """The zone that a destination is in: `library_top` is in the library."""
    return functor(zone).partition("_")[0]


def _tested(test: Tree) -> list[Need]:
    if named(test, "non"):
        return _tested(test.args[0])
    if named(test, "or"):
        first, second = map(_tested, test.args)
        return first if first == second else []
    need = STATS.get(functor(test.args[0])) if named(test, "stat") else TESTS.get(functor(test))
    return [need] if need else []


def _changed(changes: Tree) -> list[Need]:
    if t.add(t.type(t.creature)) in items(changes):
        return [_PERMANENT]
    if any(keywords().get(functor(keyword.args[0])) for keyword in find(changes, "keyword")):
        return []  # Such as unearth, which a card gains in a graveyard, and with it whatever else it will need.
    found = []
    for change in items(changes):
        while named(change, "gain", "lose", "keyword", "rule"):
            change = change.args[0]
        if functor(change) in CHANGES:
            found.append(CHANGES[functor(change)])
    return found
