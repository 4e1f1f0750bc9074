"""Adding mana, and the limits on spending it."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import Value, find, items, join, named, rewrite, with_arg
from mtglogic.oracle.phrases.amounts import product
from mtglogic.oracle.phrases.sentences import actions
from mtglogic.terms import fn


@macro
def _mana_options(options: Value) -> Value:
    runs = items(options, "or")
    if all(named(run, "pips") and run.args[1] == 1 for run in runs):
        return fn("one_type", join("or", [fn("value", run.args[0]) for run in runs]), 1)
    return join("either", [fn("fixed", run) for run in runs])


@macro
def _plain_mana(pips: Value) -> Value:
    return pips if all(len(pip.args[0].name) == 1 and pip.args[0].name != "x" for pip in items(pips)) else None


@macro
def _multiplied(mana: Value, factor: Value) -> Value:
    if named(mana, "fixed"):
        return fn("scaled", factor, mana.args[0])
    if named(mana, "one_type") and mana.args[1] == 1:
        one_kind = named(mana.args[0], "choice")
        return fn("one_type" if one_kind else "any_mix", mana.args[0], product(1, factor))
    return None


rules("run", {"<pips>": "PlainMana($1)"})
rules("runs", {"<run> [,] or <run>": "or($1, $2)", "<run> , <runs>": "or($1, $2)"})
rules("mana_types", {"<mana_type> [,] and/or <mana_type>": "or($1, $2)", "<mana_type> , <mana_types>": "or($1, $2)"})
rules("producer", {"(a|an) <one>": "$1", "<known>": "$1"})
rules(
    "mana_values",
    {
        "any [one] color": "colours",
        "a color of your choice": "colours",
        "(the chosen|that) color": "choice(colour)",
        "any color in your commander's color identity": "commander_identity",
        "any color [that] <producer> could produce": "and(colours, producible($1))",
        "any type [that] <producer> could produce": "producible($1)",
        "any type that <this_noun> produced": "produced",
        "any color among <many>": "colours_of($1)",
        "any of <possessor> colors": "colours_of($1)",
    },
)
rules(
    "mana",
    {
        "<run>": "fixed($1)",
        "<runs>": "ManaOptions($1)",
        "<number> <run>": "scaled($1, $2)",
        "<that_many> <run>": "scaled($1, $2)",
        "<count> mana of <mana_values>": "one_type($2, $1)",
        "<count> mana of that type": "one_type(Same, $1)",
        "<run> or one mana of <mana_values>": "either(fixed($1), one_type($2, 1))",
        "<count> mana in any combination of colors": "any_mix(colours, $1)",
        "<count> mana in any combination of <mana_types>": "any_mix($2, $1)",
        "an amount of <run> equal to <amount>": "scaled($2, $1)",
        "an amount of mana of <mana_values> equal to <amount>": "one_type($1, $2)",
        "<mana> for each <counted>": "Multiplied($1, $2)",
    },
)
actions({"add [an additional] <mana>": "add(Actor, $1, free)"})

rules("spells", {"(a|an) <one>": "Spell($1)", "<many>": "Spell($1)", "your commander": "and(commander, owned_by(you))"})
rules("spells", {"(a|an) <one> or (a|an) <one>": "or(Spell($1), Spell($2))"})
rules("sources", {"(a|an) <any_one>": "$1", "<any_many>": "$1"})
rules(
    "use",
    {
        "cast <spells>": "casting($1)",
        "activate (abilities|an ability)": "activating(any)",
        "activate (abilities|an ability) of <sources>": "activating($1)",
    },
)
rules("uses", {"<use>": "$1", "<use> (or|and) [to] <use>": "and($1, $2)"})


@macro
def _spell(things: Value) -> Value:
    """A description of spells, as a test that can also be put to a card about to be cast."""
    if named(things, "except"):
        inner = _spell(things.args[0])
        return None if inner is None else with_arg(things, 0, inner)
    tests = items(things)
    return join("and", [test for test in tests if test != fn("spell")], fn("any")) if fn("spell") in tests else None


@rule("steps", "<steps> spend this mana only to <uses> .")
def _spend_only(steps: Value, uses: Value) -> Value:
    last = steps.args[-1]
    if not any(len(step.args) == 3 for step in find(last, "add")):
        return None
    limited = rewrite(last, lambda node: fn("only", uses) if node == fn("free") else None)
    return with_arg(steps, len(steps.args) - 1, limited)
