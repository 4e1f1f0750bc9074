"""Amounts: "the number of Elves you control", "its power", "for each card in your hand"."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import Value, named
from mtglogic.oracle.phrases.lexicon import negated
from mtglogic.terms import fn


@macro
def product(first: Value, second: Value) -> Value:
    """The product of two amounts, simplified where one is 0, 1 or -1."""
    if first in (0, 1, -1):
        return {0: 0, 1: second, -1: negated(second)}[first]
    return fn("times", first, second)


@macro
def _without_mention(term: Value) -> Value:
    """A card's name inside an amount is not what a later "it" means."""
    return term.args[4] if named(term, "Mention") and named(term.args[4], "self") else term


rules("that_many", {"that (many|much)": 'Ref(@, "amount", "")', "twice that (many|much)": 'times(2, Ref(@, "amount", ""))'})
rules("count", {"(a|an)": "1", "<number>": "$1", "<that_many>": "$1", "twice x": "times(2, x)"})
rules("rounding", {"[,] rounded up": "up", "[,] rounded down": "down"})
rules(
    "amount",
    {
        "<measure>": "$1",
        "<number>": "$1",
        "twice <measure>": "times(2, $1)",
        "<numeral> times <measure>": "times($1, $2)",
        "<numeral> plus <measure>": "plus($1, $2)",
        "<measure> plus <numeral>": "plus($1, $2)",
        "<measure> minus <numeral>": "minus($1, $2)",
        "<numeral> minus <measure>": "minus($1, $2)",
        "<measure> plus <measure>": "plus($1, $2)",
        "half <measure> <rounding>": "half($2, $1)",
        "x plus <numeral>": "plus(x, $1)",
    },
)
rules(
    "measure",
    {
        "the [total] number of <counted_plural>": "$1",
        "<possessor> <stat>": "sum($2, $1)",
        "the <stat> of <single>": "sum($1, $2)",
        "<whose> life total": "sum(life, $1)",
        "the (greatest|highest) <stat> among <population>": "greatest($1, $2)",
        "the total <stat> of <population>": "sum($1, $2)",
        "your devotion to <colour>": "devotion(ValueOf($1))",
        "your devotion to <colour> and <colour>": "devotion(or(ValueOf($1), ValueOf($2)))",
        "the [amount of] life you['ve] gained this turn": "total(this_turn(event(life_gained, any, you, any)))",
        "the [amount of] life you['ve] lost this turn": "total(this_turn(event(life_lost, any, you, any)))",
        "the [total] [amount of] life lost this way": "total(this_way(event(life_lost, any, any, any)))",
        "the [amount of] damage dealt this way": "total(this_way(event(damage(any), any, any, any)))",
        "the number of [<counter_kind>] counters removed this way": "total(this_way(event(counters_removed($1?any), any, any, any)))",
        "the result": "number(result)",
        "that (damage|amount)": 'Ref(@, "amount", "")',
        "the amount of life (you|they) (gained|lost)": 'Ref(@, "amount", "")',
    },
)
rules("population", {"<many>": "$1", "other <many>": "OtherThan(@, $1)", "those <these_nouns>": 'That(@, "objects", $1)'})
rules("population", {"your commanders": "and(commander, owned_by(you))"})
rules(
    "done_this_way",
    {
        f"{verb} this way": kind
        for verb, kind in {
            "destroyed": "destroyed",
            "sacrificed": "sacrificed",
            "discarded": "discarded",
            "exiled": "exiled",
            "milled": "milled",
            "drawn": "drawn",
            "tapped": "tapped",
            "countered": "countered",
        }.items()
    },
)


@macro
def _value_of(colour: Value) -> Value:
    return fn("value", colour.args[0])


for _category, _s, _noun in (("counted", "", "one"), ("counted_plural", "s", "many")):
    rules(
        _category,
        {
            f"<{_noun}>": "count($1)",
            f"other <{_noun}>": "count(OtherThan(@, $1))",
            f"<{_noun}> other than <known>": "count(except($1, $2))",
            f"<counter_kind> counter{_s} on <known>": "sum(counters($1), WithoutMention($2))",
            f"<counter_kind> counter{_s} (on|among) <many>": "sum(counters($1), $2)",
            f"<counter_kind> counter{_s} <player> (has|have)": "sum(counters($1), $2)",
            f"opponent{_s} [you have]": "count(opponents(you))",
            f"basic land type{_s} among <many>": "distinct(basic_land_type, $1)",
            f"color{_s} among <many>": "distinct(colour, $1)",
            f"card type{_s} among <many>": "distinct(type, $1)",
            f"<any_{_noun}> <done_this_way>": "count(objects(this_way(event($2, Unzoned($1), any, any))))",
            f"<{_noun}> that died this turn": "count(objects(this_turn(event(moves(battlefield, graveyard), Unzoned($1), any, any))))",
            f"<{_noun}> that died under your control this turn": "count(objects(this_turn(event(moves(battlefield, graveyard), Unzoned($1), you, any))))",
            f"<{_noun}> you['ve] cast this turn": "count(objects(this_turn(event(cast, Unzoned($1), you, any))))",
            f"card{_s} you've drawn this turn": "count(objects(this_turn(event(drawn, any, you, any))))",
            f"card{_s} you've discarded this turn": "count(objects(this_turn(event(discarded, any, you, any))))",
            f"time{_s} (it|<self>) was kicked": "times_kicked",
            f"color{_s} of mana spent to cast (it|<self>)": "colours_spent",
        },
    )
rules("counted", {"<counted> and each <one>": "plus($1, count($2))", "of your opponents": "count(opponents(you))"})
rules("counted", {"1 life lost this way": "total(this_way(event(life_lost, any, any, any)))"})
rules("counted", {"1 life you gained": 'Ref(@, "amount", "")'})
rules("where", {"[,] where x is <amount>": "$1"})
