"""Restrictions and requirements in combat that look at other creatures, or at the players (CR 508.1, 509.1)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import static
from mtglogic.oracle.builders.amounts import with_stat
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, unzoned
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import IT, unmentioned
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import arguments, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Amount, Changes, Costs, Keyword, Things

_CREATURE = t.and_(BATTLEFIELD, t.type(t.creature))


@builder
def _only_attacks(players: Things) -> Changes:
    return t.rule(t.cant_attack(t.defended_by(t.except_(t.players, players))))


@builder
def _with_as_many(things: Things) -> Things:
    """The players who control at least as many of some things as you do."""
    return t.stat(t.controlling(things), t.ge, t.count(t.and_(things, t.controlled_by(t.you))))


@builder
def _some_creatures(things: Things) -> Things | None:
    """All creatures have a term of their own."""
    return None if things == _CREATURE else things


@builder
def _not_walking(keyword: Keyword) -> Changes | None:
    return t.rule(t.landwalk_ignored(*arguments(keyword))) if named(keyword, "landwalk") else None


@builder
def _for_each(size: Amount, factor: Amount) -> Costs:
    return t.generic_mana(factor if size == 1 else t.times(size, factor))


_TOLL = "unless (you|its controller) pay[s] <generic> for each <counted>"
_DUE = _for_each(slot.generic, unmentioned(slot.counted))
phrases(
    "restriction",
    {
        "can't attack its owner": t.rule(t.cant_attack(t.owner(IT))),
        "can't attack , block , or transform": t.and_(
            t.rule(t.cant_attack), t.and_(t.rule(t.cant_block), t.rule(t.cant_transform))
        ),
        "can't attack you or block <many>": t.and_(
            t.rule(t.cant_attack(t.you)), t.rule(t.cant_block(unzoned(slot.many)))
        ),
        "can't attack unless defending player <player_test>": _only_attacks(slot.player_test),
        "can't attack unless defending player is poisoned": _only_attacks(t.stat(t.counters("poison"), t.ge, 1)),
        "can't attack unless defending player is the monarch": _only_attacks(t.monarch),
        "can't attack unless defending player has <bound> cards in their graveyard": _only_attacks(
            with_stat(t.owning(all_of(t.in_(t.graveyard), t.card)), slot.bound)
        ),
        "can't attack unless you control more <many> than defending player": t.rule(
            t.cant_attack(t.defended_by(_with_as_many(slot.many)))
        ),
        "can't block unless you control more <many> than attacking player": t.rule(
            t.cant_block(t.controlled_by(_with_as_many(slot.many)))
        ),
        f"can't attack {_TOLL}": t.rule(t.attack_cost(t.any, _DUE)),
        f"can't attack or block {_TOLL}": t.and_(t.rule(t.attack_cost(t.any, _DUE)), t.rule(t.block_cost(_DUE))),
        "can only attack alone": t.rule(t.attacks_only_alone),
        "can't attack unless (a|an) <one> also attacks": t.rule(t.attacks_only_with(slot.one, 1)),
        "can't block unless (a|an) <one> also blocks": t.rule(t.blocks_only_with(slot.one, 1)),
        "can't attack unless at least <numeral> other <many> attack": t.rule(
            t.attacks_only_with(slot.many, slot.numeral)
        ),
        "can't block unless at least <numeral> other <many> block": t.rule(t.blocks_only_with(slot.many, slot.numeral)),
        "can attack as though (it|they) had haste": t.rule(t.attacks_as_hasty),
        "can't be attacked": t.rule(t.cant_be_attacked),
        "must be blocked by (a|an) <one> if able": t.rule(t.must_be_blocked_by(slot.one)),
        "can be blocked as though (it|they) didn't have <plain_keyword>": _not_walking(slot.plain_keyword),
        "can be attached only to (a|an) <one>": t.rule(t.attaches_only_to(slot.one)),
    },
)
phrases(
    "static",
    {
        "all <many> able to block <known> do so": static(slot.known, t.rule(t.lure(_some_creatures(slot.many)))),
        "all creatures able to block <own> or <_:host> do so": static(t.or_(slot.own, t.host), t.rule(t.lure)),
        "for each <one> , you may have that creature assign its combat damage as though it weren't blocked": static(
            slot.one, t.rule(t.assigns_as_unblocked)
        ),
        "no more than <numeral> creature[s] can attack you each combat": static(
            t.you, t.rule(t.max_attackers_against(slot.numeral))
        ),
        "creatures with landwalk abilities can be blocked as though they didn't have those abilities": static(
            _CREATURE, t.rule(t.landwalk_ignored(t.any))
        ),
        "<own> can't be blocked by creatures with greater power": static(
            slot.own,
            t.rule(t.cant_be_blocked_by(t.and_(t.type(t.creature), t.stat(t.power, t.gt, t.sum(t.power, t.self))))),
        ),
    },
)
phrases(
    "modifier",
    {
        "with toughness greater than (its|their) power": t.exceeds(t.toughness, t.power),
        "with power greater than (its|their) toughness": t.exceeds(t.power, t.toughness),
    },
)
