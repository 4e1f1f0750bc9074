"""The rarer ways in which a permanent enters, and what a card does before the game (CR 103.6, 614.12)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import entering
from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import put_counters
from mtglogic.oracle.builders.descriptions import OPPONENTS, only_permanents
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, one_of
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.sorts import Amount, Changes, Instruction, Things
from mtglogic.oracle.values import Counters

_OBJECT = t.var(t.object)
_OR_BURIED = "if you do , put <self> onto the battlefield . if you don't , put it into its owner's graveyard ."
_REVEALED = "you may reveal <self> from your opening hand . if you do ,"
_ARRIVES = "(it|<self>) <enters> <arriving>"


@builder
def _at_the_price_of(span: Span, count: Amount, things: Things) -> Instruction:
    """CR 118.12: the sacrifice is a cost, so none of it is made unless all can be."""
    name, yours = span.start, all_of.run(things, t.controlled_by(t.you))
    paying = t.seq(t.choose(name, t.you, count, count, yours), t.sacrifice(t.var(name)))
    return t.seq(
        t.if_(t.compare(t.count(yours), t.ge, count), paying, t.nothing),
        t.if_(t.compare(t.count(t.var(name)), t.lt, count), t.keep_out(_OBJECT), t.nothing),
    )


@builder
def _having(changes: Changes) -> Instruction:
    """CR 614.1c: abilities that a permanent enters with stay for as long as it does."""
    return t.apply(_OBJECT, changes, t.forever)


@builder
def _per(counters: Counters, factor: Amount) -> Instruction:
    return t.put_counters(_OBJECT, counters.kind, product.run(counters.amount, factor))


@builder
def _one_sum(first: Counters, times: Amount, second: Counters, more: Amount) -> Instruction | None:
    if first.kind != second.kind:
        return None
    total = t.plus(product.run(first.amount, times), product.run(second.amount, more))
    return t.put_counters(_OBJECT, first.kind, total)


phrases(
    "arriving",
    {
        "with <counter_list> on it and with <granted>": t.seq(
            put_counters(_OBJECT, slot.counter_list), _having(slot.granted)
        ),
        "with <first:counters> on it plus <second:counters> on it for each <counted>": _one_sum(
            slot.first, 1, slot.second, slot.counted
        ),
        "with <first:counters> on it for each <times:counted> and <second:counters> on it for each <more:counted>": (
            _one_sum(slot.first, slot.times, slot.second, slot.more)
        ),
        "with <counters> on it for each <one> you already control": _per(
            slot.counters, t.count(all_of(only_permanents(slot.one), t.controlled_by(t.you)))
        ),
    },
)
phrases(
    "line",
    {
        f"if <own> would enter , sacrifice <count> <counted_noun> instead . {_OR_BURIED}": entering(
            slot.own, _at_the_price_of(slot.count, only_permanents(slot.counted_noun))
        ),
        f"if <own> would enter , you may <cost_item> instead . {_OR_BURIED}": entering(
            slot.own, t.offer(t.you, slot.cost_item, t.nothing, t.keep_out(_OBJECT))
        ),
        f"as <own> <enters> , <steps> {_ARRIVES} .": entering(slot.own, t.seq(slot.steps, slot.arriving)),
        f"as <own> <enters> , you may <cost_item> . if you do , {_ARRIVES} .": entering(
            slot.own, t.offer(t.you, slot.cost_item, slot.arriving, t.nothing)
        ),
        f"as <own> <enters> , you may <cost_item> . if you do or if <condition> , {_ARRIVES} .": entering(
            slot.own, t.offer(t.you, slot.cost_item, slot.arriving, t.if_(slot.condition, slot.arriving, t.nothing))
        ),
        f"as <own> <enters> , you may <cost_item> . {_ARRIVES} "
        "unless you revealed (a|an) <_:any_one> this way or <condition> .": entering(
            slot.own, t.offer(t.you, slot.cost_item, t.nothing, t.if_(slot.condition, t.nothing, slot.arriving))
        ),
        "<own> <enters> under the control of an opponent of your choice .": t.replacement(
            t.battlefield, event(t.enters, slot.own), t.under(OPPONENTS)
        ),
        "<own> escapes with your choice of <first:counters> or <second:counters> on it .": entering(
            slot.own,
            t.if_(
                t.exists(t.and_(t.self, t.paid(t.escape))),
                one_of(t.you, [put_counters(_OBJECT, slot.first), put_counters(_OBJECT, slot.second)]),
                t.nothing,
            ),
        ),
        f"{_REVEALED} at the beginning of (the|your) first (upkeep|main phase of the game) , <_:steps>": t.keyword(
            t.pregame
        ),
        f"{_REVEALED} <_:clause> at the beginning of your first upkeep .": t.keyword(t.pregame),
        "draft this card face up .": t.keyword(t.pregame),
    },
)
phrases("fact", {"it's your first , second , or third turn of the game": t.early_turn(3)})
phrases("keyword", {"devour <kind> <numeral>": t.keyword(t.devour(slot.kind, slot.numeral))})
