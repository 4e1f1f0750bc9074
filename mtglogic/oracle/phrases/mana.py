"""Adding mana, and the limits on spending it."""

from __future__ import annotations

from collections.abc import Callable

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
rules("uses", {"<use>": "$1", "<use> [,] (or|and) [to] <use>": "and($1, $2)"})


@macro
def _spell(things: Value) -> Value:
    """A description of spells, as a test that can also be put to a card about to be cast."""
    if named(things, "except"):
        inner = _spell(things.args[0])
        return None if inner is None else with_arg(things, 0, inner)
    things = rewrite(
        things,
        lambda node: (
            fn("casting_from", *node.args[0].args) if find(node, "cast_from") and node.name == "paid" else None
        ),
    )
    tests = items(things)
    return join("and", [test for test in tests if test != fn("spell")], fn("any")) if fn("spell") in tests else None


rules("spending", {"to <uses>": "$1", "on costs that contain {x}": "paying_x"})


@rule("steps", "<steps> spend this mana only <spending> .")
def _spend_only(steps: Value, uses: Value) -> Value:
    last = steps.args[-1]
    if not any(len(step.args) == 3 for step in find(last, "add")):
        return None
    limited = rewrite(last, lambda node: fn("only", uses) if node == fn("free") else None)
    return with_arg(steps, len(steps.args) - 1, limited)


def _marked(steps: Value, mark: Callable[[Value], Value]) -> Value:
    """Give the mana of the last sentence a further property."""

    def change(node: Value) -> Value:
        return with_arg(node, 2, mark(node.args[2])) if node.name == "add" and len(node.args) == 3 else None

    last = rewrite(steps.args[-1], change)
    return None if last == steps.args[-1] else with_arg(steps, len(steps.args) - 1, last)


@rule("steps", "<steps> until end of turn , (you|they) don't lose this mana as steps and phases end .")
def _kept(steps: Value) -> Value:
    return _marked(steps, lambda limit: fn("kept", limit))


@rule("steps", "<steps> spend this mana only <spending> , and that spell can't be countered .")
def _only_and_uncounterable(steps: Value, uses: Value) -> Value:
    return _marked(steps, lambda _: fn("uncounterable", fn("only", uses), fn("any")))


@rule("steps", "<steps> if that mana is spent on <spells> , that spell can't be countered .")
def _uncounterable(steps: Value, spells: Value) -> Value:
    return _marked(steps, lambda limit: fn("uncounterable", limit, spells))


actions({"double the amount of each type of unspent mana you have": "add(you, as_unspent, free)"})
rules("line", {"spend only mana produced by <many> to cast <self> .": "mana_only_from(Unzoned($1))"})
rules("counted", {"unspent <colour> mana you have": "unspent(you, ValueOf($1))"})
rules("measure", {"your devotion to (that|the chosen) color": "devotion(choice(colour))"})
rules("spent_on", {"<known>": "WithoutMention($1)"})
rules("counted", {"mana spent to cast <spent_on>": "mana_spent($1, any)"})
rules("measure", {"the amount of mana spent to cast <spent_on>": "mana_spent($1, any)"})
rules(
    "fact",
    {
        "<run> was spent to cast <spent_on>": "Spent($2, $1)",
        "<bound> mana was spent to cast <spent_on>": "Compare(mana_spent($2, any), $1)",
        "no mana was spent to cast <spent_on>": "compare(mana_spent($1, any), eq, 0)",
        "<bound> <colour> mana was spent to cast <spent_on>": "Compare(mana_spent($3, ValueOf($2)), $1)",
        "<bound> colorless mana was spent to cast <spent_on>": "Compare(mana_spent($2, value(c)), $1)",
    },
)


@macro
def _spent(spell: Value, pips: Value) -> Value:
    amounts = [(fn("mana_spent", spell, fn("value", pip.args[0])), pip.args[1]) for pip in items(pips)]
    return join("both", [fn("compare", amount, fn("ge"), least) for amount, least in amounts])
