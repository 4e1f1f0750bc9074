"""Amounts: "the number of Elves you control", "its power", "for each card in your hand"."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import ANY, YOU, Value, every, items, named
from mtglogic.oracle.phrases.lexicon import negated
from mtglogic.oracle.phrases.nouns import unzoned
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


rules(
    "that_many",
    {"that (many|much)": 'Ref(@, "amount", "")', "twice that (many|much)": 'times(2, Ref(@, "amount", ""))'},
)
rules("count", {"(a|an)": "1", "<number>": "$1", "<that_many>": "$1", "twice x": "times(2, x)"})
rules("count", {"<numeral> times x": "times($1, x)", "x plus <numeral>": "plus(x, $1)"})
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
        "<numeral> plus twice <measure>": "plus($1, times(2, $2))",
        "<numeral> or <measure> , whichever is greater": "when(compare($1, gt, $2), $1, $2)",
        "<numeral> minus x": "minus($1, x)",
        "twice x": "times(2, x)",
        "<numeral> times x": "times($1, x)",
        "half x <rounding>": "half($1, x)",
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
        "the chosen number": "as_number(choice(number))",
        "the (least|lowest) <stat> among <population>": "least($1, $2)",
        "the (highest|greatest) life total among [all] players": "greatest(life, players)",
        "(your|their) starting life total": "starting_life",
        "your speed": "speed(you)",
        "the total <stat> of the exiled cards": 'sum($1, Ref(@, "exiled", "all"))',
        "the total amount of noncombat damage dealt to your opponents this turn": "total(this_turn(event(damage(noncombat), any, any, opponents(you))))",
        "the [amount of] damage prevented this way": "Prevented",
        "the [total] [amount of] life your opponents [have] lost this turn": "total(this_turn(event(life_lost, any, opponents(you), any)))",
        "the [total] [amount of] life that player [has] lost this turn": 'total(this_turn(event(life_lost, any, Ref(@, "player", "player"), any)))',
        "the [amount of] damage [already] dealt to <player> this turn": "total(this_turn(event(damage(any), any, any, $1)))",
        "the amount of damage (it|<self>) dealt to that player": 'Ref(@, "amount", "")',
        "the number of <kind_of_player> who <player_test>": "count(and($1, $2))",
        "the number of creatures in your party": "party(you)",
        "the total <stat> of the sacrificed <these_nouns>": 'sum($1, Ref(@, "sacrificed", "all"))',
        "that (damage|amount)": 'Ref(@, "amount", "")',
        "the amount of life (you|they) (gained|lost)": 'Ref(@, "amount", "")',
    },
)
rules(
    "population", {"<many>": "$1", "other <many>": "OtherThan(@, $1)", "those <these_nouns>": 'That(@, "objects", $1)'}
)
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
            "untapped": "untapped",
            "put onto the battlefield": "enters",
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
            f"<{_noun}>": "count(Ever($1))",
            f"other <{_noun}>": "count(OtherThan(@, Ever($1)))",
            f"<{_noun}> other than <known>": "count(except($1, $2))",
            f"<counter_kind> counter{_s} on <known>": "sum(counters($1), WithoutMention($2))",
            f"<counter_kind> counter{_s} (on|among) <many>": "sum(counters($1), $2)",
            f"<counter_kind> counter{_s} <player> (has|have)": "sum(counters($1), $2)",
            f"opponent{_s} [you have]": "count(opponents(you))",
            f"basic land type{_s} among <many>": "distinct(basic_land_type, $1)",
            f"color{_s} among <many>": "distinct(colour, $1)",
            f"card type{_s} among <many>": "distinct(type, $1)",
            f"<any_{_noun}> <done_this_way>": "count(objects(this_way(Done($2, $1))))",
            f"<{_noun}> that died this turn": "count(objects(this_turn(event(moves(battlefield, graveyard), Unzoned($1), any, any))))",
            f"<{_noun}> that died under your control this turn": "count(objects(this_turn(event(moves(battlefield, graveyard), Unzoned($1), you, any))))",
            f"<{_noun}> you['ve] cast this turn": "count(objects(this_turn(event(cast, Unzoned($1), you, any))))",
            f"card{_s} you've drawn this turn": "count(objects(this_turn(event(drawn, any, you, any))))",
            f"card{_s} you've [cycled or] discarded this turn": "count(objects(this_turn(event(discarded, any, you, any))))",
            f"time{_s} (it|<self>) was kicked": "times_kicked",
            f"time{_s} <self> has mutated": "times_mutated",
            f"color{_s} of mana spent to cast (it|<self>)": "colours_spent",
            f"counter{_s} on <known>": "sum(counters(any), WithoutMention($1))",
            f"counter{_s} (on|among) <many>": "sum(counters(any), $1)",
            f"<any_{_noun}> revealed this way": 'count(Every(Unzoned($1), Ref(@, "revealed", "all")))',
            f"<{_noun}> that (die|dies|died) this way": "count(objects(this_way(event(moves(battlefield, graveyard), Unzoned($1), any, any))))",
            f"<{_noun}> put into (a graveyard|graveyards) this way": "count(objects(this_way(event(moves(battlefield, graveyard), Unzoned(Permanents($1)), any, any))))",
            f"<{_noun}> you['ve] sacrificed this turn": "count(objects(this_turn(event(sacrificed, Unzoned($1), you, any))))",
            f"<{_noun}> you had enter the battlefield under your control this turn": "count(objects(this_turn(event(enters, Unzoned($1), you, any))))",
            f"<{_noun}> you attacked with this turn": "count(objects(this_turn(event(attacks, Unzoned($1), you, any))))",
            f"<{_noun}> your opponents have cast this turn": "count(objects(this_turn(event(cast, Unzoned($1), opponents(you), any))))",
            f"different <stat{_s}> among <many>": "different($1, $2)",
            f"differently named <{_noun}>": "distinct(name, $1)",
            f"different mana cost{_s} among <many>": "different_costs($1)",
            f"<counter_kind> counter{_s} (on|among) other <many>": "sum(counters($1), OtherThan(@, $2))",
            f"card{_s} your opponents have drawn this turn": "count(objects(this_turn(event(drawn, any, opponents(you), any))))",
            f"card{_s} <player> discarded this turn": "count(objects(this_turn(event(discarded, any, $1, any))))",
            f"<{_noun}> you controlled that (was|were) destroyed this way": "count(objects(this_way(event(destroyed, Every(Unzoned($1), controlled_by(you)), any, any))))",
            f"<{_noun}> you['ve] created this turn": "count(objects(this_turn(event(created, Unzoned($1), you, any))))",
            f"<{_noun}> that left the battlefield this turn": "count(objects(this_turn(event(moves(battlefield, anywhere), Unzoned($1), any, any))))",
            f"player{_s} [in the game]": "count(players)",
        },
    )
rules("counted", {"<counted> and each <one>": "plus($1, count($2))", "of your opponents": "count(opponents(you))"})
rules("counted", {"1 life lost this way": "total(this_way(event(life_lost, any, any, any)))"})
rules("counted", {"1 life you gained": 'Ref(@, "amount", "")'})
rules("where", {"[,] where x is <amount>": "$1"})

rules("stats", {"powers": "power", "mana values": "mana_value"})
rules(
    "counted",
    {
        "creature in your party": "party(you)",
        "<kind_of_player> who <player_test>": "count(and($1, $2))",
        "of <possessor> colors": "distinct(colour, $1)",
        "1 damage prevented this way": "Prevented",
        "1 damage dealt this way": "total(this_way(event(damage(any), any, any, any)))",
        "1 life your opponents have lost this turn": "total(this_turn(event(life_lost, any, opponents(you), any)))",
        "1 life you['ve] gained this turn": "total(this_turn(event(life_gained, any, you, any)))",
        "1 life you lost": 'Ref(@, "amount", "")',
        "[<counter_kind>] counter removed this way": "total(this_way(event(counters_removed($1?any), any, any, any)))",
    },
)


@macro
def _permanents(things: Value) -> Value:
    return things if fn("in", fn("battlefield")) in items(things) else None


@macro
def done(kind: Value, things: Value) -> Value:
    """The event of a verb on some things. An exiled permanent is judged as it last was, an exiled card as it is."""
    if named(kind, "exiled") and fn("in", fn("battlefield")) in items(things):
        kind = fn("moves", fn("battlefield"), fn("exile"))
    return fn("event", kind, unzoned(things), ANY, ANY)


@macro
def _ever(things: Value) -> Value:
    """To count what "entered the battlefield under your control this turn" is to count those that have left too."""
    arrivals = fn("objects", fn("this_turn", fn("event", fn("enters"), ANY, YOU, ANY)))
    if arrivals not in items(things):
        return things
    tests = unzoned(every(*(test for test in items(things) if test != arrivals)))
    return fn("objects", fn("this_turn", fn("event", fn("enters"), tests, YOU, ANY)))
