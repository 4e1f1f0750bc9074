"""How a permanent enters: tapped, with counters, as a copy (CR 614.1c and d)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import entering, static
from mtglogic.oracle.builders.amounts import opposite, product
from mtglogic.oracle.builders.clauses import put_counters, statements
from mtglogic.oracle.builders.descriptions import only_permanents, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import abilities
from mtglogic.oracle.builders.mentions import said
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import OBJECT
from mtglogic.oracle.sorts import Amount, Instruction
from mtglogic.oracle.values import ARRIVING, Counters


@builder
def _counters_for_each(counters: Counters, factor: Amount) -> Instruction:
    return t.put_counters(t.var(t.object), counters.kind, product.run(counters.amount, factor))


phrases(
    "arriving",
    {
        "tapped": t.arrive_tapped(t.var(t.object)),
        "with <counter_list> on (it|them|him|her)": put_counters(t.var(t.object), slot.counter_list),
        "with <counters> on (it|them|him|her) for each <counted>": _counters_for_each(slot.counters, slot.counted),
        "with a number of [additional] <counter_kind> counters on (it|them|him|her) equal to <amount>": t.put_counters(
            t.var(t.object), slot.counter_kind, slot.amount
        ),
        "tapped [and] <arriving>": t.seq(t.arrive_tapped(t.var(t.object)), slot.arriving),
        "with your choice of <first:counters> or <second:counters> on it": t.one_of(
            t.you,
            t.and_(
                t.option(1, put_counters(t.var(t.object), slot.first)),
                t.option(2, put_counters(t.var(t.object), slot.second)),
            ),
        ),
        "with an additional <number> <counter_kind> counters on (it|them)": t.put_counters(
            t.var(t.object), slot.counter_kind, slot.number
        ),
    },
)
phrases(
    "entrant",
    {
        "<own>": slot.own,
        "<many>": unzoned(slot.many),
        "each <one>": unzoned(slot.one),
        "other <many>": t.except_(unzoned(slot.many), t.self),
        "each other <one>": t.except_(unzoned(slot.one), t.self),
    },
)
wordings("enters", "enter[s] [the battlefield]")
phrases("copied", {"any <one>": slot.one, "(a|an) <one>": slot.one, "another <one>": t.except_(slot.one, t.self)})
phrases(
    "static_sentence",
    {
        "<own> <enters> <arriving> if <condition>": entering(slot.own, t.if_(slot.condition, slot.arriving, t.nothing)),
        "<own> <enters> <arriving> unless <condition>": entering(
            slot.own, t.if_(opposite(slot.condition), slot.arriving, t.nothing)
        ),
        "if <condition> , (it|<self>) <enters> <arriving>": entering(
            said.at_start(OBJECT, t.self), t.if_(slot.condition, slot.arriving, t.nothing)
        ),
        "you may have <own> <enters> as a copy of <copied> [<exceptions>]": entering(
            slot.own, t.optional(t.as_copy(slot.copied, slot.exceptions.default(t.nothing)))
        ),
        "if <own> would enter , instead <chain> , then put <self> onto the battlefield": entering(slot.own, slot.chain),
        "you may have <own> <enters> as a copy of <copied> , except it enters with <counter_list> on it": entering(
            slot.own, t.optional(t.as_copy(slot.copied, t.nothing, put_counters(t.var(t.object), slot.counter_list)))
        ),
        "you may have <own> <enters> tapped as a copy of <copied> [<exceptions>]": entering(
            slot.own,
            t.optional(t.as_copy(slot.copied, slot.exceptions.default(t.nothing), t.arrive_tapped(t.var(t.object)))),
        ),
    },
)
phrases(
    "line",
    {
        "as <own> <enters> , <steps>": entering(slot.own, slot.steps),
        "as <own> <enters> , choose <kept_choice> .": entering(
            slot.own, t.choose_value(t.permanent, t.you, t.except_(slot.kept_choice, t.about_to_enter))
        ),
        "<own> <enters> tapped . as it enters , <steps>": abilities(
            entering(slot.own, t.arrive_tapped(t.var(t.object))), entering(slot.own, slot.steps)
        ),
        "<own> escapes with <counter_list> on it .": entering(
            slot.own,
            t.if_(
                t.exists(t.and_(t.self, t.paid(t.escape))), put_counters(t.var(t.object), slot.counter_list), t.nothing
            ),
        ),
        "<own> enters tapped and <changes> .": abilities(
            entering(slot.own, t.arrive_tapped(t.var(t.object))), static(slot.own, slot.changes)
        ),
        "<any_many> in graveyards can't enter the battlefield .": t.replacement(
            t.battlefield, event(t.moves(t.graveyard, t.battlefield), slot.any_many), t.instead(t.nothing)
        ),
        "<any_many> in graveyards and libraries can't enter the battlefield .": abilities(
            t.replacement(
                t.battlefield, event(t.moves(t.graveyard, t.battlefield), slot.any_many), t.instead(t.nothing)
            ),
            t.replacement(t.battlefield, event(t.moves(t.library, t.battlefield), slot.any_many), t.instead(t.nothing)),
        ),
    },
)
phrases("kept_choice", {"(a|an) <one>": only_permanents(slot.one), "another <one>": only_permanents(slot.one)})
statements({"(it|<self>) <enters> tapped": t.arrive_tapped(ARRIVING)})
