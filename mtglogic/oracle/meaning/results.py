"""What a phrase brings into view without naming it: the tokens that a clause makes, or how many cards it discards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from mtglogic.oracle.engine.trees import Draft, Tree, functor, has, items, named, t
from mtglogic.oracle.nodes import (
    AMOUNT,
    NO_TERM,
    OBJECT,
    OBJECTS,
    PLAYER,
    All,
    Chosen,
    Clause,
    Entity,
    Member,
    Mention,
    Target,
    ThatMuch,
    nouns,
    referent,
    shown,
)
from mtglogic.oracle.records import objects_this_way, recorded_kinds, this_way

_NAMELESS = ("draw", "investigate", "amass", "populate", "manifest_dread", "incubate", "copy_spell")
_OF_ITS_CONTROLLER = (
    "enters created moves sacrificed destroyed cast damage deals fights attacks attacks_alone becomes_blocked "
    "unblocked blocks blocks_creature tapped untapped tapped_for_mana transformed turned_face_up attached"
)
_BY_A_SPELL_OR_ABILITY = ("targeted", "activated")


def implied_players(mention: Mention, events: Sequence[Draft]) -> list[Mention]:
    """After "a creature an opponent controls", "that player" is its controller.

    If the phrase has a role in some trigger events, that is whoever controlled it then, and not whoever does now.
    """
    description = mention.shown.things if isinstance(mention.shown, Target) else mention.shown
    while named(description, "except"):
        description = description.args[0]
    for test in items(description) if mention.entity is OBJECT else ():
        if named(test, "controlled_by", "owned_by") and named(test.args[0], "opponents", "except"):
            player: Tree = (t.controller if test.name == "controlled_by" else t.owner)(mention.referent)
            if events and test.name == "controlled_by":
                player = t.var(t.player) if all(_player_controls(one, mention) for one in events) else NO_TERM
            return [Mention(mention.start, mention.end, PLAYER, frozenset(), t.any, player)]
    return []


def _player_controls(event: Draft, mention: Mention) -> bool:
    """Whether the event's player is the controller of what the mention describes."""
    kind = functor(shown(event.args[0]))
    return kind in (_OF_ITS_CONTROLLER.split() if event.args[1] == mention else _BY_A_SPELL_OR_ABILITY)


def implied_results(clause: Clause) -> list[Mention]:
    """What a clause makes, and its size."""
    verb = clause.verb
    if has(verb, Clause):
        return []
    alone = not isinstance(shown(clause.actor), All)
    found = []

    def note(entity: Entity, words: Iterable[str], meaning: Tree) -> None:
        found.append(Mention(clause.end, clause.end, entity, frozenset(words), t.any, meaning))

    match verb:
        case Draft("create", (_, count, token, _)):
            words = {"token", "permanent"} | _token_nouns(token)
            note(OBJECT if count == 1 and alone else OBJECTS, words, objects_this_way("created"))
        case Draft("mill", (_, count)):
            note(OBJECT if count == 1 and alone else OBJECTS, {"card"}, objects_this_way("milled"))
        case Draft("draw", (_, count)):
            note(OBJECT if count == 1 else OBJECTS, {"card"}, NO_TERM)
        case Draft(name) if name in _NAMELESS:
            note(OBJECT, {"token"}, NO_TERM)
    if not _fixed_size(verb) and not has(verb, ThatMuch):
        note(AMOUNT, (), _size(verb) if alone else _size_for_each(verb, shown(clause.actor)))
    return found


def _fixed_size(verb: Tree) -> bool:
    """Nobody says "that many" of one card, or of a verb that has no size."""
    match verb:
        case Draft("draw" | "put_counters", (*_, count)):
            return count == 1
        case Draft("tap" | "untap" | "sacrifice", (Mention(entity=entity),)):
            return entity is OBJECT
    return named(verb, "shuffle", "transform")


def _token_nouns(token: Tree) -> frozenset[str]:
    match token:
        case Draft("predefined", (str(name),)):
            return frozenset({*name.lower().split(), "artifact"})
        case Draft("sized", (inner, _, _)):
            return _token_nouns(inner)
        case Draft("token", (traits,)):
            return nouns(traits)
    return frozenset({"creature", "artifact"})


def _size_for_each(verb: Tree, players: Tree) -> Tree:
    """What "that many" means for each of several players who have just discarded."""
    if not named(verb, "discard") or not isinstance(players, All):
        return NO_TERM
    return t.count(t.objects(t.this_way(t.event(t.discarded, t.any, Member(players.start, players.things), t.any))))


def _size(verb: Tree) -> Tree:
    """What "that many" means after an instruction."""
    match verb:
        case Draft("discard" | "sacrifice" | "move", (things, *_)) if isinstance(shown(things), Chosen):
            return t.count(referent(things))
        case Draft("discard" | "sacrifice"):
            return t.count(objects_this_way(recorded_kinds(verb)[0]))
        case Draft("move", (things, t.exile)) if isinstance(shown(things), All):
            return t.count(objects_this_way("exiled"))
        case Draft("remove_counters", (_, _, t.all)):
            return t.total(this_way(t.counters_removed(t.any)))
        case Draft("draw", (_, count)) if not isinstance(count, int):
            return t.count(objects_this_way("drawn"))
        case Draft("lose_life", (player, _)) if player != t.you:
            return t.total(this_way(t.life_lost))
    return NO_TERM
