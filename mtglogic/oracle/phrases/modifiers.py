"""What follows a noun: "you control", "with flying", "from your graveyard".

A `last_modifier` ends in a description of its own, so nothing but a zone may come after it.
"""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import with_stat
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import AMONG_THEM, IT
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, arguments, join, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import CHOSEN_TYPE
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import Bound
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_BASIC_LAND_TYPED = join("or", [t.subtype(t.land, name) for name in BASIC_LAND_TYPES])
_NEGATABLE = ("type", "supertype", "subtype", "colour", "keyword", "tapped", "token", "name")


@builder
def _not(test: Things) -> Things | None:
    if named(test, "non"):
        return test.args[0]
    if named(test, "bearing", "or"):
        return t.except_(t.any, test)
    return t.non(test) if named(test, *_NEGATABLE) or test == t.attacking else None


@builder
def _at_least_two(test: Things) -> Things | None:
    """ "One or more" has a phrase of its own."""
    return test if arguments(test)[2] != 1 else None


phrases(
    "bound",
    {
        "<number> or (less|fewer)": Bound(t.le, slot.number),
        "<number> or (greater|more)": Bound(t.ge, slot.number),
        "[exactly] <number>": Bound(t.eq, slot.number),
        "at least <number>": Bound(t.ge, slot.number),
        "fewer than <number>": Bound(t.lt, slot.number),
        "more than <number>": Bound(t.gt, slot.number),
    },
)
phrases("comparison", {"<relation> <amount>": Bound(slot.relation, slot.amount)})
phrases(
    "relation",
    {
        "less than": t.lt,
        "less than or equal to": t.le,
        "equal to": t.eq,
        "greater than": t.gt,
        "greater than or equal to": t.ge,
        "equal to or less than": t.le,
        "equal to or greater than": t.ge,
    },
)
phrases(
    "holder",
    {
        "<player>": slot.player,
        "an opponent": OPPONENTS,
        "your opponents": OPPONENTS,
        "another player": t.except_(t.players, t.you),
        "(any player|players)": t.players,
        "(opponents|one of your opponents)": OPPONENTS,
        "a player": t.players,
    },
)
phrases("zone", {"graveyard": t.graveyard, "hand": t.hand, "library": t.library})
phrases(
    "owned_zone",
    {
        "<whose> <zone>": t.and_(t.in_(slot.zone), t.owned_by(slot.whose)),
        "(a|any) graveyard": t.in_(t.graveyard),
        "[all] graveyards": t.in_(t.graveyard),
        "each graveyard": t.in_(t.graveyard),
        "an opponent's <zone>": t.and_(t.in_(slot.zone), t.owned_by(OPPONENTS)),
        "your opponents' graveyards": t.and_(t.in_(t.graveyard), t.owned_by(OPPONENTS)),
        "all players' hands": t.in_(t.hand),
        "exile": t.in_(t.exile),
    },
)
phrases(
    "whereabouts",
    {
        "(in|from) <owned_zone>": slot.owned_zone,
        "you own in exile": t.and_(t.in_(t.exile), t.owned_by(t.you)),
        "exiled with <self>": t.and_(t.in_(t.exile), t.linked(t.exiled)),
        "exiled with it": t.and_(t.in_(t.exile), t.linked(t.exiled)),
        "from the command zone": t.in_(t.command),
        "from <whose> (graveyard or hand|hand or graveyard|hand and/or graveyard)": t.and_(
            t.or_(t.in_(t.hand), t.in_(t.graveyard)), t.owned_by(slot.whose)
        ),
        "from among (them|those cards|the milled cards|the cards milled this way|the revealed cards)": AMONG_THEM,
    },
)
phrases(
    "modifier",
    {
        "<holder> control[s]": t.controlled_by(slot.holder),
        "<holder> own[s]": t.owned_by(slot.holder),
        "you don't control": t.controlled_by(t.except_(t.players, t.you)),
        "you don't own": t.owned_by(t.except_(t.players, t.you)),
        "you both own and control": t.and_(t.controlled_by(t.you), t.owned_by(t.you)),
        "you control but don't own": t.and_(t.controlled_by(t.you), t.owned_by(t.except_(t.players, t.you))),
        "with <feature>": slot.feature,
        "without <plain_keyword>": t.non(t.keyword(slot.plain_keyword)),
        "without <first:plain_keyword> or <second:plain_keyword>": t.and_(
            t.non(t.keyword(slot.first)), t.non(t.keyword(slot.second))
        ),
        "without (a|an) <counter_kind> counter on it": t.non(t.with_counter(slot.counter_kind)),
        "named <name>": slot.name,
        "with (the chosen|that) name": t.having(t.choice(t.name)),
        "that (isn't|aren't) of the chosen type": t.except_(t.any, t.having(t.choice(CHOSEN_TYPE))),
        "with no abilities": t.no_abilities,
        "your team controls": t.controlled_by(t.except_(t.players, OPPONENTS)),
        "you own or control": t.or_(t.owned_by(t.you), t.controlled_by(t.you)),
        "attacking enchanted player": t.attacking(t.host),
        "attacking your opponents": t.attacking(OPPONENTS),
        "you didn't control": t.controlled_by(t.except_(t.players, t.you)),
        "you own but don't control": t.and_(t.owned_by(t.you), t.controlled_by(t.except_(t.players, t.you))),
        "that (was|were) put there from the battlefield this turn": t.arrived_from(t.battlefield),
        "that (was|were) put there [from anywhere] this turn": t.arrived_from(t.anywhere),
        "that (was|were) milled this turn": t.objects(t.this_turn(event(t.milled))),
        "that had a <counter_kind> counter put on it this way": t.objects(
            t.this_way(event(t.counters_put(slot.counter_kind)))
        ),
        "that crewed (it|<self>) this turn": t.objects(t.this_turn(event(t.crews, other=t.self))),
        "that saddled (it|<self>) this turn": t.objects(t.this_turn(event(t.saddles, other=t.self))),
        "dealt damage this turn by (a|an) <kind> you controlled": t.others(
            t.this_turn(event(t.damage(t.any), t.and_(t.permanent_source, slot.kind), player=t.you))
        ),
        "that blocked <known> this turn": t.objects(t.this_turn(event(t.blocks_creature, other=slot.known))),
        "that dealt damage to <self> this turn": t.objects(t.this_turn(event(t.damage(t.any), other=t.self))),
        "whose controller <player_test>": t.controlled_by(slot.player_test),
        "attached to <player>": t.attached_to(slot.player),
        "with {x} in (its|their) mana cost[s]": t.x_in_cost,
        "without {x} in (its|their) mana cost[s]": t.non(t.x_in_cost),
        "with a basic land type": _BASIC_LAND_TYPED,
        "with <known>'s mana value": t.stat(t.mana_value, t.eq, t.sum(t.mana_value, slot.known)),
        "with the same mana value as <known>": t.stat(t.mana_value, t.eq, t.sum(t.mana_value, slot.known)),
        "that targets only <single>": t.targets_only(slot.single),
        "that target <known>": t.targets(slot.known),
        "that targets a player": t.targets(t.players),
        "that targets you or (a|an) <one>": t.targets(t.or_(t.you, slot.one)),
        "it's blocking": t.blocked_by(IT),
        "that wasn't cast from its owner's hand": t.non(t.paid(t.cast_from(t.hand))),
        "that didn't attack this turn": t.except_(t.any, t.objects(t.this_turn(event(t.attacks)))),
        "that attacked or blocked this turn": t.or_(
            t.objects(t.this_turn(event(t.attacks))), t.objects(t.this_turn(event(t.blocks)))
        ),
        "that entered the battlefield under your control this turn": t.objects(
            t.this_turn(event(t.enters, player=t.you))
        ),
        "dealt damage by <_:host> this turn": t.others(t.this_turn(event(t.damage(t.any), t.host))),
        "dealt damage by it this turn": t.others(t.this_turn(event(t.damage(t.any), IT))),
        "not named <name>": t.non(slot.name),
        "of the chosen color": t.having(t.choice(t.colour)),
        "of that color": t.having(t.choice(t.colour)),
        "of the chosen creature type": t.having(t.choice(t.creature_type)),
        "of (the chosen|that) type": t.having(t.choice(CHOSEN_TYPE)),
        "that (is|are|'s) <quality>": slot.quality,
        "that (isn't|aren't) <quality>": _not(slot.quality),
        "that is snow or could produce <mana_type>": t.or_(t.supertype(t.snow), t.could_produce(slot.mana_type)),
        "that could produce <mana_type>": t.could_produce(slot.mana_type),
        "that (has|have) <feature>": slot.feature,
        "that attacked this turn": t.objects(t.this_turn(event(t.attacks))),
        "that blocked this turn": t.objects(t.this_turn(event(t.blocks))),
        "that entered [the battlefield] this turn": t.objects(t.this_turn(event(t.enters))),
        "that (was|were) dealt damage this turn": t.others(t.this_turn(event(t.damage(t.any)))),
        "that dealt damage this turn": t.objects(t.this_turn(event(t.damage(t.any)))),
        "that dealt damage to you this turn": t.objects(t.this_turn(event(t.damage(t.any), other=t.you))),
        "dealt damage by <self> this turn": t.others(t.this_turn(event(t.damage(t.any), t.self))),
        "dealt damage this way": t.others(t.this_way(event(t.damage(t.any)))),
        "created with <self>": t.linked(t.created),
        "[that's] attacking you": t.attacking(t.you),
        "[that's] attacking you or a planeswalker you control": t.attacking(
            t.or_(t.you, t.and_(t.type(t.planeswalker), t.controlled_by(t.you)))
        ),
        "blocking <single>": t.blocking(slot.single),
        "blocked by <single>": t.blocked_by(slot.single),
        "blocking or blocked by <single>": t.or_(t.blocking(slot.single), t.blocked_by(slot.single)),
        "attached to <single>": t.attached_to(slot.single),
        "that targets <single>": t.targets(slot.single),
        "that targets you": t.targets(t.you),
        "with the same name as <single>": t.shares(t.name, slot.single),
        "that share[s] a <aspect> with <single>": t.shares(slot.aspect, slot.single),
        "each opponent controls": t.controlled_by(OPPONENTS),
        "that your opponents control": t.controlled_by(OPPONENTS),
        "with level up": t.keyword_named(t.level_up),
        "with <first:keyword_family> or <second:keyword_family>": t.or_(
            t.keyword_named(slot.first), t.keyword_named(slot.second)
        ),
        "with <keyword_family> abilities": t.keyword_named(slot.keyword_family),
        "without mana abilities": t.non(t.with_mana_ability),
    },
)
phrases(
    "feature",
    {
        "<plain_keyword>": t.keyword(slot.plain_keyword),
        "<first:plain_keyword> or <second:plain_keyword>": t.or_(t.keyword(slot.first), t.keyword(slot.second)),
        "<first:plain_keyword> , <second:plain_keyword> , (or|and/or) <third:plain_keyword>": t.or_(
            t.keyword(slot.first), t.or_(t.keyword(slot.second), t.keyword(slot.third))
        ),
        "<stat> <bound>": with_stat(slot.stat, slot.bound),
        "<stat> <first:numeral> or <second:numeral>": t.or_(
            t.stat(slot.stat, t.eq, slot.first), t.stat(slot.stat, t.eq, slot.second)
        ),
        "power or toughness <bound>": t.or_(with_stat(t.power, slot.bound), with_stat(t.toughness, slot.bound)),
        "(a|an|one or more) <counter_kind> counter[s] on (it|them|him|her)": t.with_counter(slot.counter_kind),
        "<counter_kind> counters on (it|them|him|her)": t.with_counter(slot.counter_kind),
        "[a|one or more] counter[s] on (it|them|him|her)": t.with_counter(t.any),
        "<number> or more <counter_kind> counters on (it|them|him|her)": _at_least_two(
            t.stat(t.counters(slot.counter_kind), t.ge, slot.number)
        ),
        "no counters on (it|them|him|her)": t.non(t.with_counter(t.any)),
        "[a|an] <keyword_family> [ability]": t.keyword_named(slot.keyword_family),
        "<number> or fewer <counter_kind> counters on (it|them|him|her)": t.stat(
            t.counters(slot.counter_kind), t.le, slot.number
        ),
        "<number> or more counters on (it|them|him|her)": _at_least_two(t.stat(t.counters(t.any), t.ge, slot.number)),
        "no <counter_kind> counters on (it|them|him|her)": t.non(t.with_counter(slot.counter_kind)),
        "<first:plain_keyword> , <second:plain_keyword> , <third:plain_keyword> , or <fourth:plain_keyword>": t.or_(
            t.or_(t.keyword(slot.first), t.keyword(slot.second)), t.or_(t.keyword(slot.third), t.keyword(slot.fourth))
        ),
    },
)
phrases(
    "last_modifier",
    {
        "with <stat> <comparison>": with_stat(slot.stat, slot.comparison),
        "with <first:stat> , <second:stat> , or <third:stat> <comparison>": t.or_(
            with_stat(slot.first, slot.comparison),
            t.or_(with_stat(slot.second, slot.comparison), with_stat(slot.third, slot.comparison)),
        ),
        "that shares a <aspect> with <known> and has <stat> <comparison>": t.and_(
            t.shares(slot.aspect, slot.known), with_stat(slot.stat, slot.comparison)
        ),
        "with the greatest <stat> among <many>": t.and_(
            slot.many, t.stat(slot.stat, t.eq, t.greatest(slot.stat, slot.many))
        ),
        "attached to (a|an) <one>": t.attached_to(slot.one),
        "(that's|that are) attached to (a|an) <one>": t.attached_to(slot.one),
        "with the same name as (a|an) <one>": t.shares(t.name, slot.one),
        "with the (least|lowest) <stat> among <many>": t.and_(
            slot.many, t.stat(slot.stat, t.eq, t.least(slot.stat, slot.many))
        ),
        "that doesn't have the same name as (a|an) <one>": t.except_(t.any, t.shares(t.name, slot.one)),
        "that targets only a single <one>": t.targets_only(slot.one),
        "with (a|an) <one> attached to it": t.bearing(slot.one),
        "that targets (a|an) <one>": t.targets(slot.one),
        "that share[s] a <aspect> with (a|an) <one>": t.shares(slot.aspect, slot.one),
        "that could produce any type of mana <single> could produce": t.could_produce(t.producible(slot.single)),
    },
)

_FAMILIES = (
    "flashback cycling madness morph kicker mutate suspend awaken unearth disturb toxic modular foretell embalm "
    "eternalize"
)
phrases("keyword_family", {word: Draft(word) for word in _FAMILIES.split()})
