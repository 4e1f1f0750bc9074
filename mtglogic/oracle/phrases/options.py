"""Verbs and costs that leave a choice between things: "your choice of", "another creature or an artifact"."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import becoming
from mtglogic.oracle.builders.clauses import actions, by, clause
from mtglogic.oracle.builders.descriptions import only_permanents
from mtglogic.oracle.builders.lists import one_of
from mtglogic.oracle.builders.mentions import choice_step, picked, with_step, within
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Several, Tree, functor, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, UNSTATED, Mention
from mtglogic.oracle.sorts import Changes, Data, Duration, Instruction, Keyword, Things, Word
from mtglogic.oracle.values import ONE, SUBJECT, Kept


@builder
def _sacrificed(*parts: Things) -> Instruction | None:
    """One permanent cannot be two of those that are chosen."""
    found: list[Tree] = []
    earlier: list[Tree] = []
    for part in parts:
        own = within.run(part, t.controlled_by(t.you))
        if not isinstance(own, Mention):
            return None
        step = choice_step(own)
        if step is not None and not named(step, "choose"):
            return None
        if step is not None and earlier:
            own = with_step(own, with_arg(step, -1, t.except_(step.args[-1], join("or", earlier))))
        found.append(own)
        earlier.append(own.referent)
    return t.sacrifice(join("or", found))


@builder
def _one_counter_of(holder: Things, *kinds: Data) -> Instruction:
    return one_of(ACTOR, [t.put_counters(holder, kind, 1) for kind in kinds])


@builder
def _with_one_of(first: Changes, verb: Word, keywords: Several[Keyword], duration: Duration) -> Instruction:
    change = Draft(functor(verb))
    options = [join("and", [first, change(t.keyword(keyword))]) for keyword in keywords.members]
    return one_of(t.you, [t.apply(SUBJECT, changes, duration) for changes in options])


@builder
def _either_change(first: Changes, second: Changes, duration: Duration) -> Instruction:
    return one_of(t.you, [t.apply(SUBJECT, changes, duration) for changes in (first, second)])


def _sacrificing_one(things: Tree) -> Tree:
    return by(t.you, clause(t.you, t.sacrifice(within(picked(ONE, things), t.controlled_by(t.you)))))


phrases(
    "cost_item",
    {
        "sacrifice (a|an) <first:one> or another <second:one>": _sacrificing_one(
            t.or_(only_permanents(slot.first), t.except_(only_permanents(slot.second), t.self))
        ),
        "sacrifice <first:pick> , <second:pick> , and <third:pick>": by(
            t.you, clause(t.you, _sacrificed(slot.first, slot.second, slot.third))
        ),
        "sacrifice <first:pick> , <second:pick> , and <own>": by(
            t.you, clause(t.you, _sacrificed(slot.own, slot.first, slot.second))
        ),
    },
)
actions(
    {
        "put (a|an) <first:counter_kind> counter or (a|an) <second:counter_kind> counter on <single>": _one_counter_of(
            slot.single, slot.first, slot.second
        ),
        "put your choice of (a|an) <first:counter_kind> , <second:counter_kind> , or <third:counter_kind> "
        "counter on <single>": _one_counter_of(slot.single, slot.first, slot.second, slot.third),
        "put your choice of (a|an) <first:counter_kind> , <second:counter_kind> , <third:counter_kind> , "
        "or <fourth:counter_kind> counter on <single>": _one_counter_of(
            slot.single, slot.first, slot.second, slot.third, slot.fourth
        ),
        "put (a|an) <counter_kind> counter on <single> or remove one from it": t.one_of(
            ACTOR,
            t.and_(
                t.option(1, t.put_counters(slot.single, slot.counter_kind, 1)),
                t.option(2, t.remove_counters(slot.single, slot.counter_kind, 1)),
            ),
        ),
        "create your choice of <first:tokens> , <second:tokens> , or <third:tokens>": t.one_of(
            ACTOR, t.and_(t.option(1, slot.first), t.and_(t.option(2, slot.second), t.option(3, slot.third)))
        ),
        "choose a creature type other than <subtype>": t.seq(
            t.choose_value(t.creature_type, ACTOR, t.any),
            t.require(t.none(t.and_(t.choice(t.creature_type), t.value(slot.subtype)))),
        ),
    }
)
phrases(
    "timed_change",
    {
        "get[s] <boost> and gain[s] your choice of <keyword_options> [<duration>]": _with_one_of(
            slot.boost, t.gain, slot.keyword_options, slot.duration.default(UNSTATED)
        ),
        "lose[s] your choice of <keyword_options> <duration>": _with_one_of(
            t.nothing, t.lose, slot.keyword_options, slot.duration
        ),
        "has base power <first:numeral> or base toughness <second:numeral> [<duration>]": _either_change(
            t.base_power(slot.first), t.base_toughness(slot.second), slot.duration.default(UNSTATED)
        ),
        "becomes (a|an) <first:subtype> or (a|an) <second:subtype> <duration>": _either_change(
            becoming(slot.first, t.nothing, Kept()), becoming(slot.second, t.nothing, Kept()), slot.duration
        ),
    },
)
