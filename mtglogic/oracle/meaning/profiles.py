"""What the text so far says that an object is and where it is, and how well that meets a `Need`."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Draft, Tree, find, functor, has, items, named, t
from mtglogic.oracle.meaning.antecedents import Antecedent, Part, Place
from mtglogic.oracle.meaning.needs import (
    BATTLEFIELD_ONLY,
    CARD_ZONES,
    EVERY_ZONE,
    PERMANENT_TYPES,
    STACK_ONLY,
    WITH_A_SIZE,
    Need,
    Use,
    zone_name,
)
from mtglogic.oracle.meaning.setting import Setting
from mtglogic.oracle.nodes import OBJECT_OR_PLAYER, All, Chosen, Clause, Jointly, Target, nouns, shown
from mtglogic.vocabulary.subtypes import CARD_TYPES

_KINDS = frozenset({*CARD_TYPES, *WITH_A_SIZE}) - {"kindred"}
_SENDS_TO = {
    "sacrifice": "graveyard",
    "destroy": "graveyard",
    "destroy_outright": "graveyard",
    "discard": "graveyard",
    "counter": "graveyard",
    "exile_until_leaves": "exile",
    "put": "battlefield",
    "manifest": "battlefield",
    "cloak": "battlefield",
}
_LEAVES_IT_IN = {
    "sacrificed": "graveyard",
    "destroyed": "graveyard",
    "discarded": "graveyard",
    "cycled": "graveyard",
    "milled": "graveyard",
    "exiled": "exile",
    "drawn": "hand",
    "cast": "stack",
    "enters": "battlefield",
    "played": "battlefield",
}
_LETS_IT_BE_PLAYED = ("cast_now", "cast_each_now", "play_now", "may_cast", "may_play")
_ONLY_CREATURES = ("attacks", "attacks_alone", "blocks", "blocks_creature", "becomes_blocked", "unblocked")


class Fit(IntEnum):
    """How well an object suits a place."""

    IMPOSSIBLE = 0
    LAST_RESORT = 1
    """It would do, but the words would be pointless. It is meant only if nothing else can be."""
    DOUBTFUL = 2
    """It would do, but is an odd thing to say. With any rival, there is a tie."""
    GOOD = 3


class Profile(NamedTuple):
    """An object, as far as the text has described it."""

    types: frozenset[str]
    """The card types that it is said to have or may have. It is empty if nothing is said."""
    lacks: frozenset[str]
    zones: frozenset[str]
    """Where it may be now."""
    former_zones: frozenset[str] = frozenset()
    is_token: bool = False
    """The text has made it."""
    is_spelled_out: bool = False
    """The text has just said all that there is to know about it."""


def profile(history: Sequence[Antecedent], at: Place, setting: Setting) -> Profile:
    """An object at one place in the text, from all its mentions so far, the earliest first."""
    known = _introduced(history[0], setting)
    history = [said for said in history if said.place.order <= at.order and not _excludes(said.place, at)]
    for said in history:
        is_certain = said.place.branches == at.branches[: len(said.place.branches)]
        goals = [destination(use, said.place) for use in said.place.uses]
        if said.place.part is Part.EVENT and any(goals):  # Any one of the events may be the one that happened.
            goals = [frozenset().union(*(goal or known.zones for goal in goals))]
        for goal in goals if said.place.clause is not at.clause or not isinstance(at.clause, Clause) else ():
            known = _moved(known, goal, is_certain)
        for use in said.place.uses:
            known = _retyped(known, use)
    return known._replace(is_spelled_out=False) if len(history) > 1 else known


def fit(known: Profile, need: Need) -> Fit:
    """How well an object meets a need."""
    zones = known.zones | known.former_zones if need.looks_back else known.zones
    if zones.isdisjoint(need.zones):
        if zones == STACK_ONLY and known.types & PERMANENT_TYPES and "battlefield" in need.zones:
            return Fit.DOUBTFUL  # CR 400.7a: what is done to a permanent spell can carry over.
        is_there_already = len(need.zones) == len(EVERY_ZONE) - 1
        return Fit.LAST_RESORT if is_there_already else Fit.IMPOSSIBLE
    if need.is_card and known.is_token and not need.is_question:
        return Fit.IMPOSSIBLE
    if (
        need.types
        and need.types.isdisjoint(known.types)
        and (known.types or need.types & PERMANENT_TYPES <= known.lacks)
    ):
        if need.looks_ahead and not known.is_spelled_out:
            return Fit.DOUBTFUL
        may_be_a_vehicle = "artifact" in known.types and "creature" not in known.lacks
        return Fit.LAST_RESORT if may_be_a_vehicle and need.types == WITH_A_SIZE else Fit.IMPOSSIBLE
    if need.is_usually_a_card and known.is_token:
        return Fit.IMPOSSIBLE if zones == STACK_ONLY else Fit.DOUBTFUL  # CR 707.10a: a copy of a spell goes nowhere.
    if need.is_question and known.is_spelled_out:
        return Fit.DOUBTFUL if need.types and not need.looks_back else Fit.LAST_RESORT
    if need.usual_types and known.types and need.usual_types.isdisjoint(known.types):
        return Fit.DOUBTFUL
    return Fit.GOOD


def _excludes(one: Place, other: Place) -> bool:
    """Whether two places are in different alternatives of one fork."""
    taken = dict(other.branches)
    return any(taken.get(fork, alternative) != alternative for fork, alternative in one.branches)


def _introduced(said: Antecedent, setting: Setting) -> Profile:
    if said.referent == t.self:
        zones = STACK_ONLY if setting.is_spell else BATTLEFIELD_ONLY
        lacks = PERMANENT_TYPES if setting.is_spell else frozenset()
        return Profile(setting.types & _KINDS, lacks, EVERY_ZONE if setting.works_elsewhere else zones)
    types = said.nouns & _KINDS
    if said.is_implied and "token" in said.nouns:
        making = said.place.clause.verb if isinstance(said.place.clause, Clause) else None
        if not named(making, "create") or has(making, "copy_of"):
            zones = STACK_ONLY if has(said.place.clause, "copy_spell") else BATTLEFIELD_ONLY
            return Profile(frozenset(), frozenset(), zones, is_token=True)
        is_yours = making.args[0] == t.you
        return Profile(types, PERMANENT_TYPES - types, BATTLEFIELD_ONLY, is_token=True, is_spelled_out=is_yours)
    tests = items(_description(said.shown))
    lacks = frozenset(kind for kind in PERMANENT_TYPES if t.non(t.type(Draft(kind))) in tests)
    if said.nouns == {"ability"} or (types and types.isdisjoint(PERMANENT_TYPES | WITH_A_SIZE)):
        lacks = PERMANENT_TYPES
    return Profile(types, lacks, _zones(said, tests))


def _description(phrase: Tree) -> Tree:
    match phrase:
        case Target(things=things) | All(things=things) | Jointly(things=things) | Draft("except", (things, _)):
            return _description(things)
        case Chosen(step=Draft("top" | "dig")):
            return t.in_(t.library)
        case Chosen(step=Draft(_, (*_, things))):
            return _description(things)
    return phrase


def _zones(said: Antecedent, tests: list[Tree]) -> frozenset[str]:
    if stated := frozenset(functor(test.args[0]) for test in tests if named(test, "in")):
        return stated
    zones = CARD_ZONES if "card" in said.nouns else frozenset()
    zones |= BATTLEFIELD_ONLY if "permanent" in said.nouns or said.entity is OBJECT_OR_PLAYER else frozenset()
    zones |= STACK_ONLY if said.nouns & {"spell", "ability"} else frozenset()
    return zones or EVERY_ZONE


def destination(use: Use, place: Place) -> frozenset[str] | None:
    """Where an instruction or an event leaves the object in one of its places, if it moves that."""
    match use.term:
        case Draft(name) if name in _LETS_IT_BE_PLAYED:
            return EVERY_ZONE
        case Draft("move" | "counter_to", (_, zone)):
            return frozenset({zone_name(zone)})
        case Draft("event", (kind, *_)) if use.place == 1 and place.part is Part.EVENT:
            if named(move := shown(kind), "moves"):
                origin, goal = map(functor, move.args)
                zone = goal if place.has_happened else origin
                return EVERY_ZONE - {origin} if zone == "anywhere" else frozenset({zone})
            zone = _LEAVES_IT_IN.get(functor(move), "") if place.has_happened else ""
            return frozenset({zone}) if zone else None
    return frozenset({_SENDS_TO[use.term.name]}) if use.term.name in _SENDS_TO else None


def _moved(known: Profile, zones: frozenset[str] | None, is_certain: bool) -> Profile:
    if zones is None:
        return known
    return known._replace(
        zones=zones if is_certain else zones | known.zones, former_zones=known.former_zones | known.zones
    )


def _retyped(known: Profile, use: Use) -> Profile:
    """What it has become, or been found to be."""
    gained: frozenset[str] = frozenset()
    match use.term:
        case Draft("apply", (_, changes, _)) | Draft("continuous", (_, _, changes)):
            gained = (
                _KINDS
                if has(changes, "copy")
                else frozenset().union(*(nouns(added.args[0]) for added in find(changes, "add")))
            )
        case Draft("exists" | "none"):
            gained = frozenset().union(*map(nouns, use.tests)) if known.types else gained
        case Draft("earthbend" | "manifest" | "cloak" | "turn_face_down" | "transform"):
            gained = frozenset({"creature"})
        case Draft("put", (_, entries)) if has(entries, "face_down", "attacking"):
            gained = frozenset({"creature"})
        case Draft("event", (kind, *_)) if named(shown(kind), *_ONLY_CREATURES):
            gained = frozenset({"creature"}) if use.place == 1 or named(shown(kind), "blocks_creature") else gained
    return known._replace(types=known.types | gained & _KINDS, lacks=known.lacks - gained) if gained else known
