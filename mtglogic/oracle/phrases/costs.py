"""Costs, activated abilities, and what a spell says about its own casting."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import cheaper, product
from mtglogic.oracle.builders.clauses import actions, by, payable
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, YOUR_TURN
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.builders.mentions import noting, picked, unmentioned
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import find, has, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, shown
from mtglogic.oracle.sorts import Ability, Body, Condition, Costs, Pips
from mtglogic.oracle.values import ONE


@builder
def _activated(cost: Costs, body: Body, limits: Costs) -> Ability:
    """CR 113.6j and m: an ability whose cost discards its own card works in the hand."""
    from_hand = any(shown(step.args[0]) == t.self for step in find(cost, "discard"))
    return t.activated(t.hand if from_hand else t.battlefield, t.and_(cost, limits), body)


@builder
def _untargeted(condition: Condition) -> Condition | None:
    """What a spell targets, or what was paid for it, is not known before casting begins."""
    return None if has(condition, "targets", "paid", "x") else condition


@builder
def _coloured(pips: Pips) -> Pips | None:
    return pips if any(not named(pip.args[0], "generic", "x") for pip in find(pips, "pips")) else None


phrases(
    "payment",
    {
        "<pips>": t.mana(slot.pips),
        "<count> life": t.pay_life(slot.count),
        "<pips> and <count> life": t.and_(t.mana(slot.pips), t.pay_life(slot.count)),
        "life equal to <amount>": t.pay_life(slot.amount),
        "half your life <rounding>": t.pay_life(t.half(slot.rounding, t.sum(t.life, t.you))),
        "<energy>": t.remove_counters(ACTOR, "energy", slot.energy),
        "<number> {e}": t.remove_counters(ACTOR, "energy", slot.number),
        "an amount of {e} equal to <amount>": t.remove_counters(ACTOR, "energy", slot.amount),
        "<pips> or <count> life": t.either_cost(t.mana(slot.pips), t.pay_life(slot.count)),
        "<first:pips> or <second:pips>": t.either_cost(t.mana(slot.first), t.mana(slot.second)),
    },
)
phrases(
    "cost_item",
    {
        "<pips>": t.mana(slot.pips),
        "{t}": t.tap_symbol,
        "{q}": t.untap_symbol,
        "pay <payment>": by(t.you, slot.payment),
        "<do>": by(t.you, payable(slot.do)),
        "remove any number of <counter_kind> counters from <own>": t.remove_counters(slot.own, slot.counter_kind, t.x),
        "waterbend <pips>": t.waterbend(slot.pips),
    },
)
phrases("cost", {"<cost_item>": slot.cost_item, "<cost_item> (,|and) <cost>": list_of(slot.cost_item, slot.cost)})
phrases(
    "limit",
    {
        "as a sorcery": t.sorcery_timing,
        "as an instant": t.instant_timing,
        "once each turn": t.per_turn(1),
        "twice each turn": t.per_turn(2),
        "once": t.per_game(1),
        "if <condition>": t.only_if(unmentioned(slot.condition)),
        "<time>": t.only_if(slot.time),
    },
)
phrases(
    "limit_list", {"<limit>": slot.limit, "<limit> [,] and only <limit_list>": list_of(slot.limit, slot.limit_list)}
)
phrases(
    "limits",
    {
        "activate [this ability] only <limit_list> .": slot.limit_list,
        "<limits> <discount>": list_of(slot.limits, slot.discount),
        "<discount>": slot.discount,
        "<discount> activate only <limit_list> .": list_of(slot.discount, slot.limit_list),
        "any player may activate this ability .": t.any_player,
        "any player may activate this ability but only as a sorcery .": t.and_(t.any_player, t.sorcery_timing),
        "activate no more than twice each turn .": t.per_turn(2),
        "activate no more than <numeral> times each turn .": t.per_turn(slot.numeral),
    },
)
phrases(
    "discount",
    {
        "this ability costs <generic> less to activate for each <counted> .": t.discount(
            product(slot.generic, slot.counted)
        ),
        "this ability costs {x} less to activate <where> .": t.discount(slot.where),
        "this ability costs <generic> less to activate if <condition> .": t.discount(
            t.when(unmentioned(slot.condition), slot.generic, 0)
        ),
        "this ability costs <generic> less to activate <time> .": t.discount(t.when(slot.time, slot.generic, 0)),
    },
)
phrases("direction", {"less": t.less, "more": t.more})
phrases(
    "line",
    {
        "<cost> : <body> [<limits>]": _activated(slot.cost, slot.body, slot.limits.default(t.nothing)),
        "<loyalty_cost> : <body> [<limits>]": _activated(slot.loyalty_cost, slot.body, slot.limits.default(t.nothing)),
        "exhaust \u2014 <cost> : <body> [<limits>]": _activated(
            slot.cost, slot.body, list_of(slot.limits.default(t.nothing), t.per_game(1), t.labelled(t.exhaust_ability))
        ),
        "boast \u2014 <cost> : <body>": _activated(
            slot.cost, slot.body, t.and_(t.only_if(t.exists(t.this_turn(event(t.attacks, t.self)))), t.per_turn(1))
        ),
        "as an additional cost to cast <self> , <cost> .": t.additional_cost(slot.cost),
        "as an additional cost to cast <self> , <first:cost_item> or <second:cost_item> .": t.additional_cost(
            t.either_cost(slot.first, slot.second)
        ),
        "as an additional cost to cast <self> , you may <cost> .": t.optional_cost(slot.cost),
        "you may <cost> rather than pay <self>'s mana cost .": t.alternative_cost(t.always, slot.cost),
        "if <condition> , you may <cost> rather than pay <self>'s mana cost .": t.alternative_cost(
            slot.condition, slot.cost
        ),
        "if <condition> , you may cast <self> without paying its mana cost .": t.alternative_cost(
            slot.condition, t.mana(t.pips(t.generic, 0))
        ),
        "<_:own> costs <generic> <direction> to cast for each <counted> .": t.own_cost(
            cheaper(slot.direction, slot.generic, slot.counted)
        ),
        "<_:own> costs {x} <direction> to cast <where> .": t.own_cost(cheaper(slot.direction, 1, slot.where)),
        "<own> costs <generic> <direction> to cast (if|as long as) <condition> .": t.own_cost(
            noting(slot.own, cheaper(slot.direction, 1, t.when(slot.condition, slot.generic, 0)))
        ),
        "<own> costs <generic> <direction> to cast <time> .": t.own_cost(
            noting(slot.own, cheaper(slot.direction, 1, t.when(slot.time, slot.generic, 0)))
        ),
        "if <condition> , <self> costs <generic> <direction> to cast .": t.own_cost(
            cheaper(slot.direction, 1, t.when(slot.condition, slot.generic, 0))
        ),
        "cast <self> only if <condition> .": t.cast_only_if(slot.condition),
        "you may cast <self> as though it had flash if <condition> .": t.continuous(
            t.anywhere, t.provided(_untargeted(slot.condition), t.you), t.rule(t.as_flash(t.self))
        ),
        "you may cast <self> as though it had flash if it's cast using teamwork .": t.flash_with(t.teamwork),
        "if <condition> , you may cast <self> as though it had flash .": t.continuous(
            t.anywhere, t.provided(_untargeted(slot.condition), t.you), t.rule(t.as_flash(t.self))
        ),
        "<own> costs <pips> less to cast if <condition> .": t.own_cost(
            noting(slot.own, t.less(t.when(slot.condition, 1, 0), _coloured(slot.pips)))
        ),
        "forecast \u2014 <cost> : <body>": t.activated(
            t.hand, list_of(slot.cost, t.only_if(t.both(YOUR_TURN, t.during(t.upkeep))), t.per_turn(1)), slot.body
        ),
        "<self> costs <pips> more to cast for each target beyond the first .": t.own_cost(
            t.more(t.minus(t.target_count, 1), slot.pips)
        ),
        "<self> costs <mana_run> less to cast for each <counted> .": t.own_cost(t.less(slot.counted, slot.mana_run)),
        "cast <self> only <time> .": t.cast_only_if(slot.time),
        "cast <self> only <time> and only if <condition> .": t.cast_only_if(t.both(slot.time, slot.condition)),
    },
)
phrases(
    "fact",
    {
        "it targets (a|an) <one>": t.exists(t.and_(t.self, t.targets(slot.one))),
        "it targets (a|an) <first:one> or (a|an) <second:one>": t.exists(
            t.and_(t.self, t.targets(t.or_(slot.first, slot.second)))
        ),
    },
)


_BEHOLDABLE = t.or_(t.and_(BATTLEFIELD, t.controlled_by(t.you)), t.and_(t.in_(t.hand), t.owned_by(t.you)))
actions({"behold (a|an) <subtype>": t.reveal(picked(ONE, t.and_(slot.subtype, _BEHOLDABLE)))})
