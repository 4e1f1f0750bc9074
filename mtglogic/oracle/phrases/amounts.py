"""Amounts: "the number of Elves you control", "its power", "for each card in your hand"."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import value_of
from mtglogic.oracle.builders.descriptions import OPPONENTS, done_to, only_permanents, unzoned, without
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import THAT_MUCH, THAT_PLAYER, all_those, other_than, that, without_mention
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, items, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECTS
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import PREVENTED


@builder
def _including_departed(things: Things) -> Things:
    """To count what "entered the battlefield under your control this turn" is to count those that have left too."""
    arrivals = t.objects(t.this_turn(t.event(t.enters, t.any, t.you, t.any)))
    if arrivals not in items(things):
        return things
    return t.objects(t.this_turn(t.event(t.enters, unzoned.run(without(things, arrivals)), t.you, t.any)))


phrases("that_many", {"that (many|much)": THAT_MUCH, "twice that (many|much)": t.times(2, THAT_MUCH)})
phrases(
    "count",
    {
        "(a|an)": 1,
        "<number>": slot.number,
        "<that_many>": slot.that_many,
        "twice x": t.times(2, t.x),
        "<numeral> times x": t.times(slot.numeral, t.x),
        "x plus <numeral>": t.plus(t.x, slot.numeral),
    },
)
phrases("rounding", {"[,] rounded up": t.up, "[,] rounded down": t.down})
phrases(
    "amount",
    {
        "<measure>": slot.measure,
        "<number>": slot.number,
        "twice <measure>": t.times(2, slot.measure),
        "<numeral> times <measure>": t.times(slot.numeral, slot.measure),
        "<numeral> plus <measure>": t.plus(slot.numeral, slot.measure),
        "<measure> plus <numeral>": t.plus(slot.measure, slot.numeral),
        "<measure> minus <numeral>": t.minus(slot.measure, slot.numeral),
        "<numeral> minus <measure>": t.minus(slot.numeral, slot.measure),
        "<first:measure> plus <second:measure>": t.plus(slot.first, slot.second),
        "half <measure> <rounding>": t.half(slot.rounding, slot.measure),
        "x plus <numeral>": t.plus(t.x, slot.numeral),
        "<numeral> plus twice <measure>": t.plus(slot.numeral, t.times(2, slot.measure)),
        "<numeral> or <measure> , whichever is greater": t.when(
            t.compare(slot.numeral, t.gt, slot.measure), slot.numeral, slot.measure
        ),
        "<numeral> minus x": t.minus(slot.numeral, t.x),
        "twice x": t.times(2, t.x),
        "<numeral> times x": t.times(slot.numeral, t.x),
        "half x <rounding>": t.half(slot.rounding, t.x),
    },
)
phrases(
    "measure",
    {
        "the [total] number of <counted_plural>": slot.counted_plural,
        "<possessor> <stat>": t.sum(slot.stat, slot.possessor),
        "the <stat> of <single>": t.sum(slot.stat, slot.single),
        "<whose> life total": t.sum(t.life, slot.whose),
        "the (greatest|highest) <stat> among <population>": t.greatest(slot.stat, slot.population),
        "the total <stat> of <population>": t.sum(slot.stat, slot.population),
        "your devotion to <colour>": t.devotion(value_of(slot.colour)),
        "your devotion to <first:colour> and <second:colour>": t.devotion(
            t.or_(value_of(slot.first), value_of(slot.second))
        ),
        "the [amount of] life you['ve] gained this turn": t.total(t.this_turn(event(t.life_gained, player=t.you))),
        "the [amount of] life you['ve] lost this turn": t.total(t.this_turn(event(t.life_lost, player=t.you))),
        "the [total] [amount of] life lost this way": t.total(t.this_way(event(t.life_lost))),
        "the [amount of] damage dealt this way": t.total(t.this_way(event(t.damage(t.any)))),
        "the number of [<counter_kind>] counters removed this way": t.total(
            t.this_way(event(t.counters_removed(slot.counter_kind.default(t.any))))
        ),
        "the result": t.number(t.result),
        "the chosen number": t.as_number(t.choice(t.number)),
        "the (least|lowest) <stat> among <population>": t.least(slot.stat, slot.population),
        "the (highest|greatest) life total among [all] players": t.greatest(t.life, t.players),
        "(your|their) starting life total": t.starting_life,
        "your speed": t.speed(t.you),
        "the total <stat> of the exiled cards": t.sum(slot.stat, all_those("exiled")),
        "the total amount of noncombat damage dealt to your opponents this turn": t.total(
            t.this_turn(event(t.damage(t.noncombat), other=OPPONENTS))
        ),
        "the [amount of] damage prevented this way": PREVENTED,
        "the [total] [amount of] life your opponents [have] lost this turn": t.total(
            t.this_turn(event(t.life_lost, player=OPPONENTS))
        ),
        "the [total] [amount of] life that player [has] lost this turn": t.total(
            t.this_turn(event(t.life_lost, player=THAT_PLAYER))
        ),
        "the [amount of] damage [already] dealt to <player> this turn": t.total(
            t.this_turn(event(t.damage(t.any), other=slot.player))
        ),
        "the amount of damage (it|<self>) dealt to that player": THAT_MUCH,
        "the number of <kind_of_player> who <player_test>": t.count(t.and_(slot.kind_of_player, slot.player_test)),
        "the number of creatures in your party": t.party(t.you),
        "the total <stat> of the sacrificed <_:these_nouns>": t.sum(slot.stat, all_those("sacrificed")),
        "that (damage|amount)": THAT_MUCH,
        "the amount of life (you|they) (gained|lost)": THAT_MUCH,
    },
)
phrases(
    "population",
    {
        "<many>": slot.many,
        "other <many>": other_than(slot.many),
        "those <these_nouns>": that(OBJECTS, slot.these_nouns),
        "your commanders": t.and_(t.commander, t.owned_by(t.you)),
    },
)
for _category, _s, _noun in (("counted", "", "one"), ("counted_plural", "s", "many")):
    phrases(
        _category,
        {
            f"<things:{_noun}>": t.count(_including_departed(slot.things)),
            f"other <things:{_noun}>": t.count(other_than(_including_departed(slot.things))),
            f"<things:{_noun}> other than <known>": t.count(t.except_(slot.things, slot.known)),
            f"<counter_kind> counter{_s} on <known>": t.sum(t.counters(slot.counter_kind), without_mention(slot.known)),
            f"<counter_kind> counter{_s} (on|among) <many>": t.sum(t.counters(slot.counter_kind), slot.many),
            f"<counter_kind> counter{_s} <player> (has|have)": t.sum(t.counters(slot.counter_kind), slot.player),
            f"opponent{_s} [you have]": t.count(OPPONENTS),
            f"basic land type{_s} among <many>": t.distinct(t.basic_land_type, slot.many),
            f"color{_s} among <many>": t.distinct(t.colour, slot.many),
            f"card type{_s} among <many>": t.distinct(t.type, slot.many),
            f"<things:any_{_noun}> <done_this_way>": t.count(
                t.objects(t.this_way(done_to(slot.done_this_way, slot.things)))
            ),
            f"<things:{_noun}> that died this turn": t.count(
                t.objects(t.this_turn(event(t.moves(t.battlefield, t.graveyard), unzoned(slot.things))))
            ),
            f"<things:{_noun}> that died under your control this turn": t.count(
                t.objects(t.this_turn(event(t.moves(t.battlefield, t.graveyard), unzoned(slot.things), player=t.you)))
            ),
            f"<things:{_noun}> you['ve] cast this turn": t.count(
                t.objects(t.this_turn(event(t.cast, unzoned(slot.things), player=t.you)))
            ),
            f"card{_s} you've drawn this turn": t.count(t.objects(t.this_turn(event(t.drawn, player=t.you)))),
            f"card{_s} you've [cycled or] discarded this turn": t.count(
                t.objects(t.this_turn(event(t.discarded, player=t.you)))
            ),
            f"time{_s} (it|<self>) was kicked": t.times_kicked,
            f"time{_s} <self> has mutated": t.times_mutated,
            f"color{_s} of mana spent to cast (it|<self>)": t.colours_spent,
            f"counter{_s} on <known>": t.sum(t.counters(t.any), without_mention(slot.known)),
            f"counter{_s} (on|among) <many>": t.sum(t.counters(t.any), slot.many),
            f"<things:any_{_noun}> revealed this way": t.count(all_of(unzoned(slot.things), all_those("revealed"))),
            f"<things:{_noun}> that (die|dies|died) this way": t.count(
                t.objects(t.this_way(event(t.moves(t.battlefield, t.graveyard), unzoned(slot.things))))
            ),
            f"<things:{_noun}> put into (a graveyard|graveyards) this way": t.count(
                t.objects(t.this_way(event(t.moves(t.battlefield, t.graveyard), unzoned(only_permanents(slot.things)))))
            ),
            f"<things:{_noun}> you['ve] sacrificed this turn": t.count(
                t.objects(t.this_turn(event(t.sacrificed, unzoned(slot.things), player=t.you)))
            ),
            f"<things:{_noun}> you had enter the battlefield under your control this turn": t.count(
                t.objects(t.this_turn(event(t.enters, unzoned(slot.things), player=t.you)))
            ),
            f"<things:{_noun}> you attacked with this turn": t.count(
                t.objects(t.this_turn(event(t.attacks, unzoned(slot.things), player=t.you)))
            ),
            f"<things:{_noun}> your opponents have cast this turn": t.count(
                t.objects(t.this_turn(event(t.cast, unzoned(slot.things), player=OPPONENTS)))
            ),
            f"different <stat:stat{_s}> among <many>": t.different(slot.stat, slot.many),
            f"differently named <things:{_noun}>": t.distinct(t.name, slot.things),
            f"different mana cost{_s} among <many>": t.different_costs(slot.many),
            f"<counter_kind> counter{_s} (on|among) other <many>": t.sum(
                t.counters(slot.counter_kind), other_than(slot.many)
            ),
            f"card{_s} your opponents have drawn this turn": t.count(
                t.objects(t.this_turn(event(t.drawn, player=OPPONENTS)))
            ),
            f"card{_s} <player> discarded this turn": t.count(
                t.objects(t.this_turn(event(t.discarded, player=slot.player)))
            ),
            f"<things:{_noun}> you controlled that (was|were) destroyed this way": t.count(
                t.objects(t.this_way(event(t.destroyed, all_of(unzoned(slot.things), t.controlled_by(t.you)))))
            ),
            f"<things:{_noun}> you['ve] created this turn": t.count(
                t.objects(t.this_turn(event(t.created, unzoned(slot.things), player=t.you)))
            ),
            f"<things:{_noun}> that left the battlefield this turn": t.count(
                t.objects(t.this_turn(event(t.moves(t.battlefield, t.anywhere), unzoned(slot.things))))
            ),
            f"player{_s} [in the game]": t.count(t.players),
        },
    )
phrases(
    "counted",
    {
        "<counted> and each <one>": t.plus(slot.counted, t.count(slot.one)),
        "of your opponents": t.count(OPPONENTS),
        "1 life lost this way": t.total(t.this_way(event(t.life_lost))),
        "1 life you gained": THAT_MUCH,
        "creature in your party": t.party(t.you),
        "<kind_of_player> who <player_test>": t.count(t.and_(slot.kind_of_player, slot.player_test)),
        "of <possessor> colors": t.distinct(t.colour, slot.possessor),
        "1 damage prevented this way": PREVENTED,
        "1 damage dealt this way": t.total(t.this_way(event(t.damage(t.any)))),
        "1 life your opponents have lost this turn": t.total(t.this_turn(event(t.life_lost, player=OPPONENTS))),
        "1 life you['ve] gained this turn": t.total(t.this_turn(event(t.life_gained, player=t.you))),
        "1 life you lost": THAT_MUCH,
        "[<counter_kind>] counter removed this way": t.total(
            t.this_way(event(t.counters_removed(slot.counter_kind.default(t.any))))
        ),
    },
)
phrases("where", {"[,] where x is <amount>": slot.amount})
phrases("stats", {"powers": t.power, "mana values": t.mana_value})

_DONE_THIS_WAY = (
    "destroyed",
    "sacrificed",
    "discarded",
    "exiled",
    "milled",
    "drawn",
    "tapped",
    "countered",
    "untapped",
)
phrases(
    "done_this_way",
    {f"{verb} this way": Draft(verb) for verb in _DONE_THIS_WAY} | {"put onto the battlefield this way": t.enters},
)
