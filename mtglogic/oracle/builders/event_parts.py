"""Words of a triggered ability that name a part of its event by the part that it played: "the blocking creature"."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Placeholder,
    Tree,
    branches,
    find,
    find_nodes,
    functor,
    has,
    items,
    named,
    rewrite,
    swap,
    t,
)
from mtglogic.oracle.nodes import OBJECT, OBJECT_OR_PLAYER, Clause, Mention, Quoted, Where, shown
from mtglogic.oracle.values import TIMES_PAID

EVENT_DAMAGE = Placeholder("EventDamage", "amount")
"""The damage that set the ability off."""
EVENT_SUBJECT = Placeholder("EventSubject", "things")
"""What "with lesser mana value" compares with."""
EVENT_LIFE = Placeholder("EventLife", "amount")
"""The gain of life that set the ability off."""
THE_BLOCKER = Placeholder("TheBlocker", "things")
THE_ATTACKER = Placeholder("TheAttacker", "things")
THE_DEAD = Placeholder("TheDead", "things")
THE_OTHER = Placeholder("TheOther", "things")
"""Of the two creatures in an event, the one that is not this one or its host."""

_PARTS = (EVENT_DAMAGE, EVENT_LIFE, TIMES_PAID, EVENT_SUBJECT, THE_BLOCKER, THE_ATTACKER, THE_DEAD, THE_OTHER)


def from_event(pattern: Tree, text: Tree) -> Tree:
    """A trigger's condition or body, with what it says of the event filled in. What is not clear is left open."""
    events = [one for one in find(pattern, "event") if one.args]
    later = [
        one for ability in find(text, "triggered", "replacement") if ability.args for one in find(ability, "event")
    ]
    if any(not named(shown(one.args[0]), "begins") for one in later) and has(text, *_PARTS):
        return text
    for part in filter(lambda part: has(text, part), _PARTS):
        meanings = {_meaning(part, one, text) for one in events}
        meanings = {t.var(t.object)} if meanings == {t.self, t.var(t.object)} else meanings
        if len(meanings) == 1 and (meaning := meanings.pop()) is not None:
            text = swap(text, part, meaning)
    return _with_x_of_spell(events, text)


def _meaning(part: Placeholder, event: Draft, text: Tree) -> Tree | None:
    kind, thing, _, other = event.args
    name, subject = functor(shown(kind)), t.self if shown(thing) == t.self else t.var(t.object)
    if part is EVENT_DAMAGE:
        deals_more = any(not has(step, part) for step in find(text, "damage", "damage_divided", "fight"))
        return t.number(t.amount) if name in ("damage", "damaged", "deals") and not deals_more else None
    if part is EVENT_LIFE:
        return t.number(t.amount) if name == "life_gained" and not has(text, "gain_life") else None
    if part is TIMES_PAID:  # "Up to that many targets", with nothing before it that has a size.
        is_first = has(find_nodes(text, Clause)[0], part) and not has(text, "reflexive", "offer")
        is_single = not isinstance(thing, Mention) or thing.entity is OBJECT
        return t.number(t.amount) if name in ("damage", "life_gained") and is_first and is_single else None
    if part is EVENT_SUBJECT:
        return subject if isinstance(thing, Mention) and thing.entity is OBJECT and _comes_first(part, text) else None
    if part is THE_BLOCKER:
        return subject if name in ("blocks", "blocks_creature") else None
    if part is THE_ATTACKER:
        attacks = name in ("attacks", "attacks_alone", "unblocked", "becomes_blocked")
        return t.var(t.other) if name == "blocks_creature" else subject if attacks else None
    if part is THE_DEAD:
        return subject if shown(kind) == t.moves(t.battlefield, t.graveyard) else None
    partners = [one for one in (thing, other) if shown(one) not in (t.self, t.host)]
    if name in ("blocks_creature", "damage") and len(partners) == 1 and isinstance(partners[0], Mention):
        return partners[0].referent if partners[0].entity is OBJECT else None
    return None


def _comes_first(part: Placeholder, text: Tree) -> bool:
    """Whether no object is named before the phrase that holds the placeholder."""
    mentions = [one for one in find_nodes(text, Mention) if one.entity in (OBJECT, OBJECT_OR_PLAYER)]
    holders = [one.start for one in mentions if has(one, part)]
    rivals = [one for one in mentions if not has(one, part) and not has(one, "top")]
    return all(one.start > min(holders) for one in rivals) if holders else not rivals


def _with_x_of_spell(events: list[Draft], text: Tree) -> Tree:
    """CR 107.3e: after "a spell with {X} in its mana cost", X is that spell's."""
    cast = all(shown(one.args[0]) == t.cast and t.x_in_cost in items(shown(one.args[1])) for one in events)
    if not events or not cast or has(text, Where, Quoted, "offer_x") or t.x not in branches(text):
        return text

    def change(branch: Branch) -> Tree | None:
        return branch if named(branch, "pips") else t.x_of(t.var(t.object)) if branch == t.x else None

    return rewrite(text, change)
