"""What follows a noun: "you control", "with flying", "from your graveyard".

A `last_modifier` ends in a description of its own, so nothing but a zone may come after it.
"""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import Value, join, named
from mtglogic.terms import fn
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES


@macro
def _stat(stat: Value, bound: Value) -> Value:
    return fn("stat", stat, *bound.args)


@macro
def _not(test: Value) -> Value:
    if named(test, "non"):
        return test.args[0]
    if named(test, "bearing", "or"):
        return fn("except", fn("any"), test)
    simple = named(test, "type", "supertype", "subtype", "colour", "keyword", "tapped", "attacking", "token", "name")
    return fn("non", test) if simple and not (named(test, "attacking") and test.args) else None


rules(
    "bound",
    {
        "<number> or (less|fewer)": "Bound(le, $1)",
        "<number> or (greater|more)": "Bound(ge, $1)",
        "[exactly] <number>": "Bound(eq, $1)",
        "at least <number>": "Bound(ge, $1)",
        "fewer than <number>": "Bound(lt, $1)",
        "more than <number>": "Bound(gt, $1)",
    },
)
rules("comparison", {"<relation> <amount>": "Bound($1, $2)"})
rules(
    "relation",
    {
        "less than": "lt",
        "less than or equal to": "le",
        "equal to": "eq",
        "greater than": "gt",
        "greater than or equal to": "ge",
        "equal to or less than": "le",
        "equal to or greater than": "ge",
    },
)
rules(
    "holder",
    {
        "<player>": "$1",
        "an opponent": "opponents(you)",
        "your opponents": "opponents(you)",
        "another player": "except(players, you)",
        "(any player|players)": "players",
        "(opponents|one of your opponents)": "opponents(you)",
        "a player": "players",
    },
)
rules("zone", {"graveyard": "graveyard", "hand": "hand", "library": "library"})
rules(
    "owned_zone",
    {
        "<whose> <zone>": "and(in($2), owned_by($1))",
        "(a|any) graveyard": "in(graveyard)",
        "[all] graveyards": "in(graveyard)",
        "each graveyard": "in(graveyard)",
        "an opponent's <zone>": "and(in($1), owned_by(opponents(you)))",
        "your opponents' graveyards": "and(in(graveyard), owned_by(opponents(you)))",
        "all players' hands": "in(hand)",
        "exile": "in(exile)",
    },
)
rules(
    "whereabouts",
    {
        "(in|from) <owned_zone>": "$1",
        "you own in exile": "and(in(exile), owned_by(you))",
        "exiled with <self>": "and(in(exile), linked(exiled))",
        "exiled with it": "and(in(exile), linked(exiled))",
        "from the command zone": "in(command)",
        "from <whose> (graveyard or hand|hand or graveyard|hand and/or graveyard)": "and(or(in(hand), in(graveyard)), owned_by($1))",
        "from among (them|those cards|the milled cards|the cards milled this way|the revealed cards)": 'Ref(@, "rest", "all")',
    },
)
rules(
    "modifier",
    {
        "<holder> control[s]": "controlled_by($1)",
        "<holder> own[s]": "owned_by($1)",
        "you don't control": "controlled_by(except(players, you))",
        "you don't own": "owned_by(except(players, you))",
        "you both own and control": "and(controlled_by(you), owned_by(you))",
        "you control but don't own": "and(controlled_by(you), owned_by(except(players, you)))",
        "with <feature>": "$1",
        "without <plain_keyword>": "non(keyword($1))",
        "without <plain_keyword> or <plain_keyword>": "and(non(keyword($1)), non(keyword($2)))",
        "without (a|an) <counter_kind> counter on it": "non(with_counter($1))",
        "named <name>": "$1",
        "with (the chosen|that) name": "having(choice(name))",
        "that (isn't|aren't) of the chosen type": "except(any, having(choice(ChosenType)))",
        "with no abilities": "no_abilities",
        "your team controls": "controlled_by(except(players, opponents(you)))",
        "you own or control": "or(owned_by(you), controlled_by(you))",
        "attacking enchanted player": "attacking(host)",
        "attacking your opponents": "attacking(opponents(you))",
        "you didn't control": "controlled_by(except(players, you))",
        "you own but don't control": "and(owned_by(you), controlled_by(except(players, you)))",
        "that (was|were) put there from the battlefield this turn": "arrived_from(battlefield)",
        "that (was|were) put there [from anywhere] this turn": "arrived_from(anywhere)",
        "that (was|were) milled this turn": "objects(this_turn(event(milled, any, any, any)))",
        "that had a <counter_kind> counter put on it this way": "objects(this_way(event(counters_put($1), any, any, any)))",
        "that crewed (it|<self>) this turn": "objects(this_turn(event(crews, any, any, self)))",
        "that saddled (it|<self>) this turn": "objects(this_turn(event(saddles, any, any, self)))",
        "dealt damage this turn by (a|an) <kind> you controlled": "others(this_turn(event(damage(any), and(permanent_source, $1), you, any)))",
        "that blocked <known> this turn": "objects(this_turn(event(blocks_creature, any, any, $1)))",
        "that dealt damage to <self> this turn": "objects(this_turn(event(damage(any), any, any, self)))",
        "whose controller <player_test>": "controlled_by($1)",
        "attached to <player>": "attached_to($1)",
        "with {x} in (its|their) mana cost[s]": "x_in_cost",
        "without {x} in (its|their) mana cost[s]": "non(x_in_cost)",
        "with a basic land type": "BasicLandTyped",
        "with <known>'s mana value": "stat(mana_value, eq, sum(mana_value, $1))",
        "with the same mana value as <known>": "stat(mana_value, eq, sum(mana_value, $1))",
        "that targets only <single>": "targets_only($1)",
        "that target <known>": "targets($1)",
        "that targets a player": "targets(players)",
        "that targets you or (a|an) <one>": "targets(or(you, $1))",
        "it's blocking": 'blocked_by(Ref(@, "object", ""))',
        "that didn't attack this turn": "except(any, objects(this_turn(event(attacks, any, any, any))))",
        "that attacked or blocked this turn": "or(objects(this_turn(event(attacks, any, any, any))), objects(this_turn(event(blocks, any, any, any))))",
        "that entered the battlefield under your control this turn": "objects(this_turn(event(enters, any, you, any)))",
        "dealt damage by <host> this turn": "others(this_turn(event(damage(any), host, any, any)))",
        "dealt damage by it this turn": 'others(this_turn(event(damage(any), Ref(@, "object", ""), any, any)))',
        "not named <name>": "non($1)",
        "of the chosen color": "having(choice(colour))",
        "of that color": "having(choice(colour))",
        "of the chosen creature type": "having(choice(creature_type))",
        "of (the chosen|that) type": "having(choice(ChosenType))",
        "that (is|are|'s) <quality>": "$1",
        "that (isn't|aren't) <quality>": "Not($1)",
        "that is snow or could produce <mana_type>": "or(supertype(snow), could_produce($1))",
        "that could produce <mana_type>": "could_produce($1)",
        "that (has|have) <feature>": "$1",
        "that attacked this turn": "objects(this_turn(event(attacks, any, any, any)))",
        "that blocked this turn": "objects(this_turn(event(blocks, any, any, any)))",
        "that entered [the battlefield] this turn": "objects(this_turn(event(enters, any, any, any)))",
        "that (was|were) dealt damage this turn": "others(this_turn(event(damage(any), any, any, any)))",
        "that dealt damage this turn": "objects(this_turn(event(damage(any), any, any, any)))",
        "that dealt damage to you this turn": "objects(this_turn(event(damage(any), any, any, you)))",
        "dealt damage by <self> this turn": "others(this_turn(event(damage(any), self, any, any)))",
        "dealt damage this way": "others(this_way(event(damage(any), any, any, any)))",
        "created with <self>": "linked(created)",
        "[that's] attacking you": "attacking(you)",
        "[that's] attacking you or a planeswalker you control": "attacking(or(you, and(type(planeswalker), controlled_by(you))))",
        "blocking <single>": "blocking($1)",
        "blocked by <single>": "blocked_by($1)",
        "blocking or blocked by <single>": "or(blocking($1), blocked_by($1))",
        "attached to <single>": "attached_to($1)",
        "that targets <single>": "targets($1)",
        "that targets you": "targets(you)",
        "with the same name as <single>": "shares(name, $1)",
        "that share[s] a <aspect> with <single>": "shares($1, $2)",
    },
)
rules(
    "feature",
    {
        "<plain_keyword>": "keyword($1)",
        "<plain_keyword> or <plain_keyword>": "or(keyword($1), keyword($2))",
        "<plain_keyword> , <plain_keyword> , (or|and/or) <plain_keyword>": "or(keyword($1), or(keyword($2), keyword($3)))",
        "<stat> <bound>": "Stat($1, $2)",
        "<stat> <numeral> or <numeral>": "or(stat($1, eq, $2), stat($1, eq, $3))",
        "power or toughness <bound>": "or(Stat(power, $1), Stat(toughness, $1))",
        "(a|an|one or more) <counter_kind> counter[s] on (it|them|him|her)": "with_counter($1)",
        "<counter_kind> counters on (it|them|him|her)": "with_counter($1)",
        "[a|one or more] counter[s] on (it|them|him|her)": "with_counter(any)",
        "<number> or more <counter_kind> counters on (it|them|him|her)": "AtLeastTwo(stat(counters($2), ge, $1))",
        "no counters on (it|them|him|her)": "non(with_counter(any))",
        "[a|an] <keyword_family> [ability]": "keyword_named($1)",
        "<number> or fewer <counter_kind> counters on (it|them|him|her)": "stat(counters($2), le, $1)",
        "<number> or more counters on (it|them|him|her)": "AtLeastTwo(stat(counters(any), ge, $1))",
        "no <counter_kind> counters on (it|them|him|her)": "non(with_counter($1))",
    },
)


@macro
def _at_least_two(test: Value) -> Value:
    return test if test.args[2] != 1 else None


rules(
    "last_modifier",
    {
        "with <stat> <comparison>": "Stat($1, $2)",
        "with <stat> , <stat> , or <stat> <comparison>": "or(Stat($1, $4), or(Stat($2, $4), Stat($3, $4)))",
        "that shares a <aspect> with <known> and has <stat> <comparison>": "and(shares($1, $2), Stat($3, $4))",
        "with the greatest <stat> among <many>": "and($2, stat($1, eq, greatest($1, $2)))",
        "attached to (a|an) <one>": "attached_to($1)",
        "(that's|that are) attached to (a|an) <one>": "attached_to($1)",
        "with the same name as (a|an) <one>": "shares(name, $1)",
        "with the (least|lowest) <stat> among <many>": "and($2, stat($1, eq, least($1, $2)))",
        "that targets only a single <one>": "targets_only($1)",
        "with (a|an) <one> attached to it": "bearing($1)",
        "that targets (a|an) <one>": "targets($1)",
        "that share[s] a <aspect> with (a|an) <one>": "shares($1, $2)",
        "that could produce any type of mana <single> could produce": "could_produce(producible($1))",
    },
)


@macro
def _basic_land_typed() -> Value:
    return join("or", [fn("subtype", fn("land"), name) for name in BASIC_LAND_TYPES])


_FAMILIES = "flashback cycling madness morph kicker mutate suspend awaken unearth disturb toxic modular foretell embalm eternalize"
rules("keyword_family", {word: word for word in _FAMILIES.split()})
