"""Trigger events of combat and damage that are about players, or about several creatures (CR 508.3)."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned
from mtglogic.oracle.builders.events import event, on, provided, role
from mtglogic.oracle.builders.mentions import again
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Tree, items, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, OBJECT_OR_PLAYER, OBJECTS, PLAYER, Mention, shown
from mtglogic.oracle.sorts import Condition, Things, Trigger
from mtglogic.oracle.values import Bound, OfSize, Participant, Role

_MOST_LIFE = t.and_(t.players, t.stat(t.life, t.ge, t.greatest(t.life, t.players)))
_PLANESWALKER = t.and_(BATTLEFIELD, t.type(t.planeswalker))


def _unbatched(pattern: Tree) -> Tree:
    return pattern.args[0] if named(pattern, "batch", "batch_for_each_other") else pattern


@builder
def _for_each_other(pattern: Trigger) -> Trigger:
    return t.batch_for_each_other(_unbatched(pattern))


@builder
def _all_at_once(pattern: Trigger) -> Trigger:
    return t.batch(_unbatched(pattern))


@builder
def _group(participant: Participant) -> Participant | None:
    return participant if isinstance(participant, Role) and participant.entity is OBJECTS else None


@builder
def _at_least(number: int, pattern: Trigger) -> OfSize | None:
    """Each attacker is an occurrence of size 1, so the size of a batch is their number."""
    return OfSize(Bound(t.ge, number), pattern) if number > 1 else None


@builder
def _own_or_host(thing: Things) -> Mention | None:
    return thing if isinstance(thing, Mention) and shown(thing) in (t.self, t.host) else None


@builder
def _in_company(attacker: Things, company: Things) -> Condition:
    return t.exists(t.except_(t.and_(company, t.attacking), again.run(attacker)))


@builder
def _meets_any(creature: Things, others: Things) -> Trigger:
    test = unzoned.run(others)
    return t.batch(
        t.either(event(t.blocks_creature, creature, other=test), event(t.blocks_creature, test, other=creature))
    )


@builder
def _of_planeswalkers(things: Things) -> Things | None:
    return things if t.type(t.planeswalker) in items(things) else None


phrases(
    "object_or_player",
    {
        "the player with the most life or tied for most life": role(PLAYER, _MOST_LIFE),
        "defending player": role(PLAYER, t.defending_player),
        "one of your opponents or a planeswalker (they control|an opponent controls)": role(
            OBJECT_OR_PLAYER, t.or_(OPPONENTS, t.and_(_PLANESWALKER, t.controlled_by(OPPONENTS)))
        ),
    },
)
phrases(
    "fact",
    {
        "<known> (is|'s) attacking the player with the most life or tied for most life": t.exists(
            t.and_(slot.known, t.attacking(_MOST_LIFE))
        ),
        "you have the most life or are tied for most life": t.exists(t.and_(t.you, _MOST_LIFE)),
    },
)
phrases(
    "person",
    {"(a|an) <kind_of_player> who <player_test>": role(PLAYER, t.and_(slot.kind_of_player, slot.player_test))},
)
phrases(
    "event",
    {
        "<someone_else> attacks": t.batch_by(t.player, on(t.attacks, player=slot.someone_else)),
        "<someone_else> attacks you": t.batch_by(t.player, on(t.attacks, player=slot.someone_else, other=t.you)),
        "<someone_else> attacks one or more of your opponents": t.batch_by(
            t.player, on(t.attacks, player=slot.someone_else, other=OPPONENTS)
        ),
        "<someone_else> attacks one or more <many>": t.batch_by(
            t.player, on(t.attacks, player=slot.someone_else, other=_of_planeswalkers(slot.many))
        ),
        "<someone_else> attacks a <one> with one or more creatures": t.batch_by(
            t.pair, on(t.attacks, player=slot.someone_else, other=_of_planeswalkers(slot.one))
        ),
        "you attack <object_or_player> with <participant>": _for_each_other(
            on(t.attacks, _group(slot.participant), player=t.you, other=slot.object_or_player)
        ),
        "one or more of your opponents are attacked": t.batch(event(t.attacks, other=OPPONENTS)),
        "<numeral> or more <many> attack": _at_least(slot.numeral, on(t.attacks, role(OBJECTS, slot.many))),
        "<numeral> or more <many> attack a player": _at_least(
            slot.numeral, on(t.attacks, role.at_start(OBJECTS, slot.many), other=role.at_end(PLAYER, t.players))
        ),
        "<known> and at least one other <one> attack": provided(
            _in_company(slot.known, slot.one), on(t.attacks, _own_or_host(slot.known))
        ),
        "you attack with <known> and another <one>": provided(
            _in_company(slot.known, slot.one), on(t.attacks, _own_or_host(slot.known), player=t.you)
        ),
        "<known> blocks or becomes blocked by one or more <many>": _meets_any(_own_or_host(slot.known), slot.many),
        "<participant> deal <damage_kind> to one or more players": _all_at_once(
            on(t.damage(slot.damage_kind), _group(slot.participant), other=t.players)
        ),
        "<participant> deal <damage_kind> to [one or more of] your opponents": _all_at_once(
            on(t.damage(slot.damage_kind), _group(slot.participant), other=OPPONENTS)
        ),
        "<person> (is|'re|are) dealt noncombat damage": _for_each_other(on(t.damage(t.noncombat), other=slot.person)),
        "combat damage is dealt to <person>": on(t.damaged(t.combat), other=slot.person),
    },
)
phrases("entry_term", {"blocking <known>": t.blocking(slot.known)})
phrases(
    "tokens",
    {
        "<count> <token_kind> that's blocking <single>": t.create(
            ACTOR, slot.count, slot.token_kind, t.blocking(slot.single)
        )
    },
)
