"""How verbs become clauses, clauses sentences, and sentences the instructions of an ability.

| Category | Is |
|---|---|
| `do`, `does` | One verb that a player performs, in its two forms. `actions` fills both |
| `statement` | A clause with a subject of its own that is not a player |
| `effect` | Clauses joined by "and" or "then", with any "may", "if" or "unless" |
| `steps` | Sentences with their full stops |
"""

from __future__ import annotations

from collections.abc import Callable, Mapping

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import (
    NOTHING,
    YOU,
    Value,
    find,
    items,
    join,
    named,
    nodes,
    replace,
    with_arg,
)
from mtglogic.oracle.meaning.marks import ACTOR, BREAK, OPEN, shown
from mtglogic.oracle.phrases.amounts import product
from mtglogic.terms import Fn, fn

_AMOUNT_AT = {
    "draw": 1,
    "mill": 1,
    "gain_life": 1,
    "lose_life": 1,
    "create": 1,
    "investigate": 1,
    "put_counters": 2,
    "damage": 2,
    "pay_life": 0,
}
_TAIL = {
    "seq": 1,
    "If": 1,
    "reflexive": 0,
    "Body": 0,
    "install": 0,
    "triggered": 2,
    "Where": 1,
    "offer": 2,
    "offer_x": 2,
}
_LASTING = ("apply", "install", "shield", "ongoing")


def actions(table: Mapping[str, str]) -> None:
    """Add verbs that a player performs. Each pattern starts with the verb, and `Actor` is the player."""
    for pattern, template in table.items():
        verb, _, rest = pattern.partition(" ")
        third = {"have": "has", "scry": "scries", "copy": "copies"}.get(
            verb, verb + ("es" if verb[-2:] in ("ch", "ss", "sh") else "s")
        )
        rules("do", {pattern: f"Clause(@, @@, Actor, {template})"})
        rules("does", {f"{third} {rest}": f"Clause(@, @@, Actor, {template})"})


def statements(table: Mapping[str, str]) -> None:
    """Add clauses whose subject is not a player. Any choice in them is yours."""
    rules("statement", {pattern: f"Clause(@, @@, you, By(you, {template}))" for pattern, template in table.items()})


def amend(steps: Value, change: Callable[[Value], Value]) -> Value:
    """Change the end of the last sentence, which may be under a condition. None if `change` finds nothing there."""
    changed = change(steps)
    if changed is not None or type(steps) is not Fn:
        return changed
    index = len(steps.args) - 1 if steps.name in ("Steps", "Clause", "may") else _TAIL.get(steps.name)
    if index is None or (steps.name in ("If", "offer") and steps.args[-1] != NOTHING):
        return None
    inner = amend(steps.args[index], change)
    return None if inner is None else with_arg(steps, index, inner)


@macro
def _then(first: Value, second: Value) -> Value:
    return join("seq", [first, second])


@macro
def _scaled(clause: Value, factor: Value) -> Value:
    """ "For each" multiplies the size of what a verb does."""
    instruction = clause.args[3]
    if named(instruction, "discard", "sacrifice") and named(chosen := shown(instruction.args[0]), "Chosen"):
        step = chosen.args[1]
        if not named(step, "choose") or step.args[2:4] != (1, 1):
            return None
        several = with_arg(chosen, 1, with_arg(with_arg(step, 2, factor), 3, factor))
        return with_arg(
            clause, 3, with_arg(instruction, 0, with_arg(with_arg(instruction.args[0], 2, "objects"), 4, several))
        )
    if instruction.name not in _AMOUNT_AT or not isinstance(instruction.args[_AMOUNT_AT[instruction.name]], int):
        return None
    if find(factor, "Ref") and find(instruction, "copy_of"):
        return None
    index = _AMOUNT_AT[instruction.name]
    return with_arg(clause, 3, with_arg(instruction, index, product(instruction.args[index], factor)))


@macro
def _ends_at(clause: Value, end: int) -> Value:
    return with_arg(clause, 1, end)


@macro
def _lasting(effect: Value, duration: Value) -> Value:
    """A duration at the head of a sentence covers all of it."""
    return replace(effect, OPEN, duration) if OPEN in nodes(effect, skip=("Quoted",)) else None


@macro
def settled(effect: Value) -> Value:
    """CR 611.2a: with no duration stated, an effect lasts for good. Some only make sense with one."""
    lasting = [node for node in nodes(effect, skip=("Quoted",)) if node.name in _LASTING and node.args]
    unstated = [node for node in lasting if OPEN in nodes(node.args[-1])]
    if not unstated:
        return effect
    if len(unstated) < len([node for node in lasting if node.args[-1] != fn("once", fn("forever"))]):
        return None
    if any(node.name != "apply" or find(node.args[1], "rule") for node in unstated):
        return None
    return replace(effect, OPEN, fn("forever"))


@macro
def _single(effect: Value) -> Value:
    return effect if not named(effect, "seq") else None


@macro
def _may(start: int, end: int, who: Value, effect: Value) -> Value:
    return fn("Clause", start, end, who, fn("may", who, effect))


rules("next", {"(and|, and|, then|and then|,)": "next"})
for _verb in ("do", "does"):
    rules(_verb, {f"<{_verb}> for each <counted>": "EndsAt(Scaled($1, $2), @@)"})
    rules(f"{_verb}_all", {f"<{_verb}>": "$1", f"<{_verb}> <next> <{_verb}_all>": "Then($1, $3)"})
    rules(f"{_verb}_all", {f"<{_verb}> <where> [,] <next> <{_verb}_all>": "Then(Where($2, $1), $4)"})
rules("statement", {"<statement> for each <counted>": "EndsAt(Scaled($1, $2), @@)"})
rules(
    "clause",
    {
        "<do>": "By(you, $1)",
        "you [also] <do>": "Stated(By(you, $1))",
        "<anyone> [also] <does_all>": "By($1, $2)",
        "they <do_all>": 'By(Ref(@, "player", ""), $1)',
        "<each_of_them> <do_all>": "By($1, $2)",
        "an opponent [of your choice] <does_all>": "Then(Clause(@, @, you, By(you, ChoosePlayer(@, @, opponents(you)))), By(choice(chosen_player), $1))",
        "you and <player> each <do>": "Then(By(you, $2), By($1, $2))",
        "<statement>": "$1",
    },
)
rules(
    "last_clause",
    {
        "<anyone> may <do_all>": "May(@, @@, $1, By($1, $2))",
        "<anyone> may <do> or <do>": "May(@, @@, $1, By($1, one_of($1, and(option(1, $2), option(2, $3)))))",
        "you may have <caused>": "May(@, @@, you, $1)",
        "<anyone> may pay <payment>": "May(@, @@, $1, Payment(By($1, $2)))",
        "[you] <do> or <do>": "By(you, Alternatives(@, @@, $1, $2))",
    },
)
rules("caused", {"<player> <do_all>": "By($1, $2)", "<statement>": "$1"})


@macro
def _alternatives(start: int, end: int, first: Value, second: Value) -> Value:
    options = fn("and", fn("option", 1, first), fn("option", 2, second))
    return None if find(options, "Target") else fn("Clause", start, end, ACTOR, fn("one_of", ACTOR, options))


rules(
    "chain",
    {
        "<clause>": "$1",
        "<last_clause>": "$1",
        "<clause> <next> <chain>": "Chained($1, $3)",
        "<clause> <where> [,] <next> <chain>": "Then(Where($2, $1), $4)",
        "<clause> , then <qualified>": "Then($1, $2)",
    },
)


@macro
def _chained(first: Value, rest: Value) -> Value:
    """After "they", a bare verb could be theirs or yours."""
    last, following = items(first, "seq")[-1], items(rest, "seq")[0]
    theirs = named(last, "Clause") and (
        (named(last.args[2], "Ref") and not last.args[2].args[2]) or last.args[2].args[2:3] == ("players",)
    )
    if theirs and named(following, "Clause") and following.args[2] == YOU and following.args[0] <= last.args[1] + 2:
        return None
    return join("seq", [first, rest])


@macro
def _stated(clause: Value) -> Value:
    """A clause whose "you" is written out."""
    return with_arg(clause, 2, fn("Stated"))


rules(
    "qualified",
    {
        "<clause> if <condition>": "if($2, $1, nothing)",
        "<last_clause> if <condition>": "if($2, $1, nothing)",
        "<clause> unless <condition>": "if(Opposite($2), $1, nothing)",
        "<last_clause> unless <player> <deed>": "Clause(@, @@, $2, offer($2, By($2, $3), nothing, $1))",
        "<clause> unless <player> <deed>": "Clause(@, @@, $2, offer($2, By($2, $3), nothing, $1))",
        "<clause> unless <player> <deed> or <deed>": "Clause(@, @@, $2, offer($2, By($2, $3), nothing, offer($2, By($2, $4), nothing, $1)))",
        "if <condition> , <effect>": "If($1, $2, nothing)",
    },
)
rules("deed", {"pay[s] <pips> for each <counted>": "Priced($1, $2)"})
rules("deed", {"pay[s] <payment>": "$1", "<do>": "Payable($1)", "<does>": "Payable($1)"})
rules(
    "effect",
    {
        "<chain>": "$1",
        "<qualified>": "$1",
        "<duration> , <chain>": "Lasting($2, $1)",
        "<delayed>": "$1",
        "for each <counted> , <clause>": "OnceForEach(Single(Clausal($2)), $1)",
    },
)


@macro
def _once_for_each(clause: Value, times: Value) -> Value:
    """Damage dealt "for each" of several things, in that order of words, is dealt that many times."""
    if named(clause.args[3], "damage"):
        return with_arg(clause, 3, fn("repeat", times, clause.args[3]))
    return _scaled(clause, times)


@macro
def _clausal(effect: Value) -> Value:
    return effect if named(effect, "Clause") and not find(effect, "Ref", "Target", "Chosen") else None


rules("sentence", {"[then] <effect> .": "Settled($1)", "[then] <effect> <where> .": "Defining($2, Settled($1))"})
rules("steps", {"<sentence>": "Steps($1)", "<steps> <sentence>": "Append($1, $2)"})
rules("body", {"<steps>": "Body($1)", "<modes>": "$1"})


@macro
def _defining(amount: Value, effect: Value) -> Value:
    return fn("Where", amount, effect)


@macro
def append(steps: Value, sentence: Value) -> Value:
    """Add a sentence. After two alternative targets or choices, a pronoun could mean either."""
    last = steps.args[-1]
    picks = [set(find(branch, "Target", "Chosen")) for branch in last.args[1:]] if named(last, "If") else [set(), set()]
    if all(picks) and picks[0] != picks[1] and any(ref.args[1] != "player" for ref in find(sentence, "Ref")):
        return None
    return Fn("Steps", (*steps.args, sentence))


@rule("steps", "<steps> \u00b6")
def _paragraph(steps: Value) -> Value:
    return append(steps, BREAK)


rules("spell_text", {"<body>": "spell($1)"})
actions(
    {"choose <target>": "Choosing($1)", "choose <targets>": "Choosing($1)", "choose <pick>": "Choosing(Located($1))"}
)
actions(
    {"choose (a|an) <any_one> at random <whereabouts>": "Choosing(AtRandom(Picked(@, @@, Range(1, 1), Every($2, $1))))"}
)
actions({"choose <target> and <target>": "Choosing(Together(@, @@, $1, $2))"})


@macro
def _priced(pips: Value, factor: Value) -> Value:
    """A cost of generic mana for each of something."""
    if not named(pips, "pips") or not named(pips.args[0], "generic"):
        return None
    return fn("Priced", product(pips.args[1], factor))


rules("trailing_if", {"<clause> if <condition>": "if($2, $1, nothing)"})
