"""How a permanent enters: tapped, with counters, as a copy (CR 614.1c and d)."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import ANY, SELF, Value, find, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.sentences import statements
from mtglogic.terms import fn

_OBJECT = fn("var", fn("object"))


rules(
    "arriving",
    {
        "tapped": "arrive_tapped(var(object))",
        "with <counter_list> on (it|them|him|her)": "PutCounters(var(object), $1)",
        "with <counters> on (it|them|him|her) for each <counted>": "put_counters(var(object), KindOf($1), Product(SizeOf($1), $2))",
        "with a number of [additional] <counter_kind> counters on (it|them|him|her) equal to <amount>": "put_counters(var(object), $1, $2)",
        "tapped [and] <arriving>": "seq(arrive_tapped(var(object)), $1)",
        "with your choice of <counters> or <counters> on it": "one_of(you, and(option(1, PutCounters(var(object), $1)), option(2, PutCounters(var(object), $2))))",
        "with an additional <number> <counter_kind> counters on (it|them)": "put_counters(var(object), $2, $1)",
    },
)


@macro
def _kind_of(counters: Value) -> Value:
    return counters.args[0]


@macro
def _size_of(counters: Value) -> Value:
    return counters.args[1]


@macro
def _entering(subject: Value, instruction: Value) -> Value:
    """CR 614.1c and d. Counters go on the permanent as it arrives."""

    def change(node: Value) -> Value:
        own = node.name in ("put_counters", "arrive_tapped") and shown(node.args[0]) in (SELF, fn("Arriving"))
        return with_arg(node, 0, _OBJECT) if own else None

    if find(instruction, "Target"):
        return None
    how = instruction if named(instruction, "optional", "as_copy") else fn("as", rewrite(instruction, change))
    return fn("replacement", fn("battlefield"), fn("event", fn("enters"), subject, ANY, ANY), how)


rules("entrant", {"<own>": "$1", "<many>": "Unzoned($1)", "each <one>": "Unzoned($1)"})
rules("entrant", {"other <many>": "except(Unzoned($1), self)", "each other <one>": "except(Unzoned($1), self)"})
rules("enters", {"enter[s] [the battlefield]": "enters"})
rules("copied", {"any <one>": "$1", "(a|an) <one>": "$1", "another <one>": "except($1, self)"})
rules(
    "static_sentence",
    {
        "<own> <enters> <arriving> if <condition>": "Entering($1, if($4, $3, nothing))",
        "<own> <enters> <arriving> unless <condition>": "Entering($1, if(Opposite($4), $3, nothing))",
        "if <condition> , (it|<self>) <enters> <arriving>": 'Entering(Said(@, @, "object", any, self), if($1, $4, nothing))',
        "you may have <own> <enters> as a copy of <copied> [<exceptions>]": "Entering($1, optional(as_copy($3, $4?nothing)))",
        "if <own> would enter , instead <chain> , then put <self> onto the battlefield": "Entering($1, $2)",
    },
)
rules("line", {"as <own> <enters> , <steps>": "Entering($1, $3)"})
rules("kept_choice", {"(a|an) <one>": "Permanents($1)", "another <one>": "Permanents($1)"})
rules(
    "line",
    {
        "as <own> <enters> , choose <kept_choice> .": "Entering($1, choose_value(permanent, you, except($3, about_to_enter)))"
    },
)
rules(
    "line",
    {
        "<own> <enters> tapped . as it enters , <steps>": "Abilities(Entering($1, arrive_tapped(var(object))), Entering($1, $3))"
    },
)
statements({"(it|<self>) <enters> tapped": "arrive_tapped(Arriving)"})

rules(
    "line",
    {
        "<own> escapes with <counter_list> on it .": "Entering($1, if(exists(and(self, paid(escape))), PutCounters(var(object), $2), nothing))",
        "<own> enters tapped and <changes> .": "Abilities(Entering($1, arrive_tapped(var(object))), Static($1, $2))",
    },
)

rules(
    "line",
    {
        "<any_many> in graveyards can't enter the battlefield .": "replacement(battlefield, event(moves(graveyard, battlefield), $1, any, any), instead(nothing))",
        "<any_many> in graveyards and libraries can't enter the battlefield .": "Abilities(replacement(battlefield, event(moves(graveyard, battlefield), $1, any, any), instead(nothing)), replacement(battlefield, event(moves(library, battlefield), $1, any, any), instead(nothing)))",
    },
)
rules(
    "static_sentence",
    {
        "you may have <own> <enters> as a copy of <copied> , except it enters with <counter_list> on it": "Entering($1, optional(as_copy($3, nothing, PutCounters(var(object), $4))))",
        "you may have <own> <enters> tapped as a copy of <copied> [<exceptions>]": "Entering($1, optional(as_copy($3, $4?nothing, arrive_tapped(var(object)))))",
    },
)
