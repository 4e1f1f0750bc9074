"""Adding mana, and the limits on spending it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations

from mtglogic.oracle.builders.amounts import compared, value_of
from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import as_castable, unzoned
from mtglogic.oracle.builders.lists import just, several
from mtglogic.oracle.builders.mentions import without_mention
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import (
    Draft,
    Several,
    Tree,
    find,
    functor,
    join,
    named,
    rewrite_terms,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, Steps
from mtglogic.oracle.sorts import Amount, Condition, Mana, Pips, Things, Uses
from mtglogic.oracle.values import SAME
from mtglogic.vocabulary.symbols import MANA_TYPES


@builder
def _mana_options(runs: Several[Pips]) -> Mana:
    symbols = [run.args[0] for run in runs.members if named(run, "pips") and run.args[1] == 1]
    if len(symbols) == len(runs.members):
        return t.one_type(join("or", [t.value(symbol) for symbol in symbols]), 1)
    return join("either", [t.fixed(run) for run in runs.members])


@builder
def _plain_mana(pips: Pips) -> Pips | None:
    return pips if all(functor(pip.args[0]) in MANA_TYPES for pip in find(pips, "pips")) else None


@builder
def _multiplied(mana: Mana, factor: Amount) -> Mana | None:
    match mana:
        case Draft("fixed", (pips,)):
            return t.scaled(factor, pips)
        case Draft("one_type", (types, 1)):
            return (t.one_type if named(types, "choice") else t.any_mix)(types, factor)
    return None


@builder
def _either_kind(first: Things, second: Things) -> Things | None:
    """Two descriptions of spells that each end in words of their own."""
    return t.or_(first, second) if find(first, "stat") else None


@builder
def _mana_spent_from(spell: Things, sources: Things) -> Amount:
    """A source may have left the battlefield by then."""
    return t.mana_spent_from(spell, unzoned.run(sources))


@builder
def _spent(spell: Things, pips: Pips) -> Condition:
    wanted = [pip.args for pip in find(pips, "pips")]
    return join("both", [t.compare(t.mana_spent(spell, t.value(symbol)), t.ge, least) for symbol, least in wanted])


phrases("mana_run", {"<pips>": _plain_mana(slot.pips)})
phrases(
    "mana_runs",
    {
        "<first:mana_run> [,] or <second:mana_run>": just(slot.first, slot.second),
        "<mana_run> , <mana_runs>": several(just(slot.mana_run), slot.mana_runs),
    },
)
phrases(
    "mana_types",
    {
        "<first:mana_type> [,] and/or <second:mana_type>": t.or_(slot.first, slot.second),
        "<mana_type> , <mana_types>": t.or_(slot.mana_type, slot.mana_types),
    },
)
phrases("producer", {"(a|an) <one>": slot.one, "<known>": slot.known})
phrases(
    "mana_values",
    {
        "any [one] color": t.colours,
        "a color of your choice": t.colours,
        "(the chosen|that) color": t.choice(t.colour),
        "any color in your commander's color identity": t.commander_identity,
        "any color [that] <producer> could produce": t.and_(t.colours, t.producible(slot.producer)),
        "any type [that] <producer> could produce": t.producible(slot.producer),
        "any type that <_:this_noun> produced": t.produced,
        "any color among <many>": t.colours_of(slot.many),
        "any of <possessor> colors": t.colours_of(slot.possessor),
    },
)
phrases(
    "mana",
    {
        "<mana_run>": t.fixed(slot.mana_run),
        "<mana_runs>": _mana_options(slot.mana_runs),
        "<number> <mana_run>": t.scaled(slot.number, slot.mana_run),
        "<that_many> <mana_run>": t.scaled(slot.that_many, slot.mana_run),
        "<count> mana of <mana_values>": t.one_type(slot.mana_values, slot.count),
        "<count> mana of that type": t.one_type(SAME, slot.count),
        "<mana_run> or one mana of <mana_values>": t.either(t.fixed(slot.mana_run), t.one_type(slot.mana_values, 1)),
        "two mana of different colors": join(
            "either",
            [t.fixed(t.and_(t.pips(Draft(one), 1), t.pips(Draft(two), 1))) for one, two in combinations("wubrg", 2)],
        ),
        "<count> mana in any combination of colors": t.any_mix(t.colours, slot.count),
        "<count> mana in any combination of <mana_types>": t.any_mix(slot.mana_types, slot.count),
        "an amount of <mana_run> equal to <amount>": t.scaled(slot.amount, slot.mana_run),
        "an amount of mana of <mana_values> equal to <amount>": t.one_type(slot.mana_values, slot.amount),
        "<mana> for each <counted>": _multiplied(slot.mana, slot.counted),
    },
)
actions(
    {
        "add [an additional] <mana>": t.add(ACTOR, slot.mana, t.free),
        "lose all unspent mana": t.lose_mana(ACTOR),
        "double the amount of each type of unspent mana you have": t.add(t.you, t.as_unspent, t.free),
    }
)
phrases(
    "spells",
    {
        "(a|an) <one>": as_castable(slot.one),
        "<many>": as_castable(slot.many),
        "your commander": t.and_(t.commander, t.owned_by(t.you)),
        "<first:many> or <second:many>": _either_kind(as_castable(slot.first), as_castable(slot.second)),
        "(a|an) <first:one> or (a|an) <second:one>": t.or_(as_castable(slot.first), as_castable(slot.second)),
    },
)
phrases("sources", {"(a|an) <any_one>": slot.any_one, "<any_many>": slot.any_many})
phrases(
    "use",
    {
        "cast <spells>": t.casting(slot.spells),
        "activate (abilities|an ability)": t.activating(t.any),
        "activate (equip abilities|an equip ability)": t.activating_ability(t.ability_kind(t.equip)),
        "foretell (cards|a card from your hand)": t.special_action(t.foretell),
        "turn creatures face up": t.special_action(t.turn_face_up),
        "pay cumulative upkeep costs": t.upkeep_costs,
        "pay a disturb cost": t.casting(t.paid(t.disturb)),
        "pay a cost that contains {c}": t.paying_symbol(t.c),
        "activate (abilities|an ability) of <sources>": t.activating(slot.sources),
    },
)
phrases("uses", {"<use>": slot.use, "<first:use> [,] (or|and) [to] <second:use>": t.and_(slot.first, slot.second)})
phrases("uses", {"<first:use> , <second:use> , or <third:use>": t.and_(slot.first, t.and_(slot.second, slot.third))})
phrases("spending", {"to <uses>": slot.uses, "on costs that contain {x}": t.paying_x})
phrases("line", {"spend only mana produced by <many> to cast <self> .": t.mana_only_from(unzoned(slot.many))})
phrases(
    "counted",
    {
        "unspent <colour> mana you have": t.unspent(t.you, value_of(slot.colour)),
        "mana spent to cast <spent_on>": t.mana_spent(slot.spent_on, t.any),
        "mana from (a|an) <any_one> [that was] spent to cast <spent_on>": _mana_spent_from(slot.spent_on, slot.any_one),
        "{s} spent to cast <spent_on>": t.mana_spent_from(slot.spent_on, t.supertype(t.snow)),
    },
)
phrases(
    "measure",
    {
        "your devotion to (that|the chosen) color": t.devotion(t.choice(t.colour)),
        "the amount of {s} spent to cast <spent_on>": t.mana_spent_from(slot.spent_on, t.supertype(t.snow)),
        "the amount of unspent mana you have": t.unspent(t.you, t.any),
        "the amount of mana spent to cast <spent_on>": t.mana_spent(slot.spent_on, t.any),
    },
)
phrases("spent_on", {"<known>": without_mention(slot.known)})
phrases(
    "fact",
    {
        "<mana_run> was spent to cast <spent_on>": _spent(slot.spent_on, slot.mana_run),
        "<bound> mana was spent to cast <spent_on>": compared(t.mana_spent(slot.spent_on, t.any), slot.bound),
        "mana from (a|an) <any_one> was spent to cast <spent_on>": t.compare(
            _mana_spent_from(slot.spent_on, slot.any_one), t.ge, 1
        ),
        "you have <bound> unspent mana": compared(t.unspent(t.you, t.any), slot.bound),
        "no mana was spent to cast <spent_on>": t.compare(t.mana_spent(slot.spent_on, t.any), t.eq, 0),
        "<bound> <colour> mana was spent to cast <spent_on>": compared(
            t.mana_spent(slot.spent_on, value_of(slot.colour)), slot.bound
        ),
        "<bound> colorless mana was spent to cast <spent_on>": compared(
            t.mana_spent(slot.spent_on, t.value(t.c)), slot.bound
        ),
    },
)


@rule("steps", "<steps> spend this mana only <spending> .")
def _spend_only(steps: Steps, spending: Uses) -> Steps | None:
    if not any(len(step.args) == 3 for step in find(steps.last, "add")):
        return None
    return steps.with_last(swap(steps.last, t.free, t.only(spending)))


def _marked(steps: Steps, mark: Callable[[Tree], Tree]) -> Steps | None:
    """Give the mana of the last sentence a further property."""
    last = rewrite_terms(
        steps.last, ("add",), lambda step: with_arg(step, 2, mark(step.args[2])) if len(step.args) == 3 else None
    )
    return None if last == steps.last else steps.with_last(last)


@rule("steps", "<steps> until end of turn , (you|they) don't lose this mana as steps and phases end .")
def _kept(steps: Steps) -> Steps | None:
    return _marked(steps, lambda limit: t.kept(limit))


@rule("steps", "<steps> spend this mana only <spending> , and that spell can't be countered .")
def _only_and_uncounterable(steps: Steps, spending: Uses) -> Steps | None:
    return _marked(steps, lambda _: t.uncounterable(t.only(spending), t.any))


@rule("steps", "<steps> if that mana is spent on <spells> , that spell can't be countered .")
def _uncounterable(steps: Steps, spells: Things) -> Steps | None:
    return _marked(steps, lambda limit: t.uncounterable(limit, spells))


@rule("steps", "<steps> (this mana can't be spent|you can't spend this mana) to cast <spells> .")
def _not_for_spells(steps: Steps, spells: Things) -> Steps | None:
    uses = t.other_costs if spells == t.any else t.and_(t.casting(t.except_(t.any, spells)), t.other_costs)
    return _spend_only(steps, uses)


@rule("steps", "<steps> this mana can't be spent to pay generic mana costs .")
def _not_for_generic(steps: Steps) -> Steps | None:
    return _spend_only(steps, t.coloured_costs)


phrases(
    "static",
    {
        f"if you would lose unspent mana , that mana becomes {word} instead": t.continuous(
            t.battlefield, t.you, t.rule(t.mana_becomes(Draft(symbol)))
        )
        for word, symbol in (("colorless", "c"), ("black", "b"), ("red", "r"))
    },
)
