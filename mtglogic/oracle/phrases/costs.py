"""Costs, activated abilities, and what a spell says about its own casting."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import SELF, Value, find, items, named
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.amounts import product
from mtglogic.terms import fn

_PAYABLE = "sacrifice discard move tap untap remove_counters put_counters reveal mill exert blight forage collect_evidence draw"


@macro
def _payable(clause: Value) -> Value:
    return clause if named(clause.args[3], *_PAYABLE.split()) and not find(clause, "Target") else None


@macro
def _activated(cost: Value, body: Value, limits: Value) -> Value:
    """CR 113.6j and m: an ability whose cost discards its own card works in the hand."""
    from_hand = any(shown(step.args[0]) == SELF for step in find(cost, "discard"))
    return fn("activated", fn("hand" if from_hand else "battlefield"), fn("and", cost, limits), body)


@macro
def _cheaper(direction: Value, size: Value, factor: Value) -> Value:
    return fn(direction.name, product(size, factor))


rules(
    "payment",
    {
        "<pips>": "mana($1)",
        "<count> life": "pay_life($1)",
        "<pips> and <count> life": "and(mana($1), pay_life($2))",
        "life equal to <amount>": "pay_life($1)",
        "half your life <rounding>": "pay_life(half($1, sum(life, you)))",
        "<energy>": 'remove_counters(Actor, "energy", $1)',
        "<number> {e}": 'remove_counters(Actor, "energy", $1)',
        "an amount of {e} equal to <amount>": 'remove_counters(Actor, "energy", $1)',
    },
)
rules(
    "cost_item",
    {
        "<pips>": "mana($1)",
        "{t}": "tap_symbol",
        "{q}": "untap_symbol",
        "pay <payment>": "By(you, $1)",
        "<do>": "By(you, Payable($1))",
        "remove any number of <counter_kind> counters from <own>": "remove_counters($2, $1, x)",
        "waterbend <pips>": "waterbend($1)",
        "behold (a|an) <subtype>": "By(you, Clause(@, @@, you, reveal(Picked(@, @@, Range(1, 1), and($1, or(and(in(battlefield), controlled_by(you)), and(in(hand), owned_by(you))))))))",
    },
)
rules("cost", {"<cost_item>": "$1", "<cost_item> (,|and) <cost>": "List($1, $2)"})
rules(
    "limit",
    {
        "as a sorcery": "sorcery_timing",
        "as an instant": "instant_timing",
        "once each turn": "per_turn(1)",
        "twice each turn": "per_turn(2)",
        "once": "per_game(1)",
        "if <condition>": "only_if(Unmentioned($1))",
        "<time>": "only_if($1)",
    },
)
rules("limit_list", {"<limit>": "$1", "<limit> [,] and only <limit_list>": "List($1, $2)"})
rules("limits", {"activate [this ability] only <limit_list> .": "$1", "<limits> <discount>": "List($1, $2)"})
rules("limits", {"<discount>": "$1", "<discount> activate only <limit_list> .": "List($1, $2)"})
rules("limits", {"any player may activate this ability .": "any_player"})
rules("limits", {"any player may activate this ability but only as a sorcery .": "and(any_player, sorcery_timing)"})
rules(
    "discount",
    {
        "this ability costs <generic> less to activate for each <counted> .": "discount(Product($1, $2))",
        "this ability costs {x} less to activate <where> .": "discount($1)",
        "this ability costs <generic> less to activate if <condition> .": "discount(when(Unmentioned($2), $1, 0))",
        "this ability costs <generic> less to activate <time> .": "discount(when($2, $1, 0))",
    },
)
rules("limits", {"activate no more than twice each turn .": "per_turn(2)"})
rules("limits", {"activate no more than <numeral> times each turn .": "per_turn($1)"})
rules("direction", {"less": "less", "more": "more"})
rules(
    "line",
    {
        "<cost> : <body> [<limits>]": "Activated($1, $2, $3?nothing)",
        "<loyalty_cost> : <body> [<limits>]": "Activated($1, $2, $3?nothing)",
        "exhaust \u2014 <cost> : <body> [<limits>]": "Activated($1, $2, List($3?nothing, per_game(1)))",
        "boast \u2014 <cost> : <body>": "Activated($1, $2, and(only_if(exists(this_turn(event(attacks, self, any, any)))), per_turn(1)))",
        "as an additional cost to cast <self> , <cost> .": "additional_cost($2)",
        "as an additional cost to cast <self> , <cost_item> or <cost_item> .": "additional_cost(either_cost($2, $3))",
        "as an additional cost to cast <self> , you may <cost> .": "optional_cost($2)",
        "you may <cost> rather than pay <self>'s mana cost .": "alternative_cost(always, $1)",
        "if <condition> , you may <cost> rather than pay <self>'s mana cost .": "alternative_cost($1, $2)",
        "if <condition> , you may cast <self> without paying its mana cost .": "alternative_cost($1, mana(pips(generic, 0)))",
        "<own> costs <generic> <direction> to cast for each <counted> .": "own_cost(Cheaper($3, $2, $4))",
        "<own> costs {x} <direction> to cast <where> .": "own_cost(Cheaper($2, 1, $3))",
        "<own> costs <generic> <direction> to cast (if|as long as) <condition> .": "own_cost(Noting($1, Cheaper($3, 1, when($4, $2, 0))))",
        "<own> costs <generic> <direction> to cast <time> .": "own_cost(Noting($1, Cheaper($3, 1, when($4, $2, 0))))",
        "if <condition> , <self> costs <generic> <direction> to cast .": "own_cost(Cheaper($4, 1, when($1, $3, 0)))",
        "cast <self> only if <condition> .": "cast_only_if($2)",
        "you may cast <self> as though it had flash if <condition> .": "continuous(anywhere, provided(Untargeted($2), you), rule(as_flash(self)))",
        "if <condition> , you may cast <self> as though it had flash .": "continuous(anywhere, provided(Untargeted($1), you), rule(as_flash(self)))",
        "<own> costs <pips> less to cast if <condition> .": "own_cost(Noting($1, less(when($3, 1, 0), Coloured($2))))",
        "forecast \u2014 <cost> : <body>": "activated(hand, List($1, only_if(both(exists(and(you, active_player)), during(upkeep))), per_turn(1)), $2)",
        "<self> costs <pips> more to cast for each target beyond the first .": "own_cost(more(minus(target_count, 1), $2))",
        "<self> costs <run> less to cast for each <counted> .": "own_cost(less($3, $2))",
        "cast <self> only <time> .": "cast_only_if($2)",
        "cast <self> only <time> and only if <condition> .": "cast_only_if(both($2, $3))",
    },
)
rules("fact", {"it targets (a|an) <one>": "exists(and(self, targets($1)))"})
rules("fact", {"it targets (a|an) <one> or (a|an) <one>": "exists(and(self, targets(or($1, $2))))"})


@macro
def _untargeted(condition: Value) -> Value:
    """What a spell targets, or what was paid for it, is not known before casting begins."""
    return None if find(condition, "targets", "paid", "x") else condition


@macro
def _coloured(pips: Value) -> Value:
    return pips if any(not named(pip.args[0], "generic", "x") for pip in items(pips)) else None
