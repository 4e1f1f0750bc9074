"""Verbs and costs that leave a choice between things: "your choice of", "another creature or an artifact"."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import becoming
from mtglogic.oracle.builders.clauses import actions, by, clause, payable
from mtglogic.oracle.builders.descriptions import only_permanents
from mtglogic.oracle.builders.lists import list_of, one_of
from mtglogic.oracle.builders.mentions import choice_step, picked, with_step, within, your_choice
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Several, Tree, find_nodes, functor, join, named, swap, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, OBJECTS, UNSTATED, Clause, Mention
from mtglogic.oracle.sorts import Aspect, Changes, Data, Duration, Instruction, Keyword, Things, Word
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


@builder
def _fitting(action: Clause, aspect: Aspect, all_alike: bool) -> Clause | None:
    """What a cost takes must all share a name or another such value, or else no two may."""
    picks = [pick for pick in find_nodes(action, Mention) if named(choice_step(pick), "choose")]
    if len(picks) != 1 or picks[0].entity is not OBJECTS or (step := choice_step(picks[0])) is None:
        return None
    chosen = picks[0].referent
    fit = t.compare(t.most_sharing(aspect, chosen), t.eq, t.count(chosen) if all_alike else 1)
    if not all_alike:  # CR 201.2b: what has no name has no different one.
        fit = t.both(fit, t.compare(t.distinct(aspect, chosen), t.ge, t.count(chosen)))
    fitted = swap(action, picks[0], with_step(picks[0], t.seq(step, t.require(fit))))
    return fitted if isinstance(fitted, Clause) else None


def _sacrificing_one(things: Tree) -> Tree:
    return by(t.you, clause(t.you, t.sacrifice(within(picked(ONE, things), t.controlled_by(t.you)))))


phrases(
    "cost_item",
    {
        "<do> with different names": by(t.you, _fitting(payable(slot.do), t.name, all_alike=False)),
        "<do> with the same name": by(t.you, _fitting(payable(slot.do), t.name, all_alike=True)),
        "<do> that share a <aspect>": by(t.you, _fitting(payable(slot.do), slot.aspect, all_alike=True)),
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
phrases(
    "modifier",
    {
        "of the color of your choice": your_choice(t.colour, t.having(t.choice(t.colour))),
        "of the creature type of your choice": your_choice(t.creature_type, t.having(t.choice(t.creature_type))),
    },
)
phrases(
    "unless_cost",
    {"has <self> deal <numeral> damage to them": clause(ACTOR, t.damage(t.self, ACTOR, slot.numeral))},
)
phrases(
    "exception_list",
    {
        "<exception> and is <form>": list_of(slot.exception, slot.form),
        "<exception> , is <form> , and has <granted>": list_of(slot.exception, slot.form, slot.granted),
    },
)
