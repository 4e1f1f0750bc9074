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
    ANY,
    NOTHING,
    YOU,
    Value,
    X,
    find,
    items,
    join,
    named,
    nodes,
    replace,
    rewrite,
    with_arg,
)
from mtglogic.oracle.meaning.marks import ACTOR, BREAK, OPEN, shown
from mtglogic.oracle.meaning.results import this_way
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
_TAIL = {"seq": 1, "If": 1, "reflexive": 0, "Body": 0, "install": 0, "triggered": 2, "Where": 1, "offer": 2, "offer_x": 2}
_COUNTER_EVENTS = {"remove_counters": "counters_removed", "put_counters": "counters_put"}
_NEVER_FAILS = ("create", "add", "roll", "scry", "surveil", "amass", "investigate")
_LASTING = ("apply", "install", "shield", "ongoing")
_DONE = {"sacrifice": "sacrificed", "discard": "discarded", "destroy": "destroyed", "counter": "countered", "put": "enters"}


def actions(table: Mapping[str, str]) -> None:
    """Add verbs that a player performs. Each pattern starts with the verb, and `Actor` is the player."""
    for pattern, template in table.items():
        verb, _, rest = pattern.partition(" ")
        third = {"have": "has", "scry": "scries", "copy": "copies"}.get(verb, verb + ("es" if verb[-2:] in ("ch", "ss", "sh") else "s"))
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
        return with_arg(clause, 3, with_arg(instruction, 0, with_arg(with_arg(instruction.args[0], 2, "objects"), 4, several)))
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
def _settled(effect: Value) -> Value:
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
        "for each <counted> , <clause>": "Scaled(Single(Clausal($2)), $1)",
    },
)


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
    """Add a sentence."""
    return Fn("Steps", (*steps.args, sentence))


@rule("steps", "<steps> \u00b6")
def _paragraph(steps: Value) -> Value:
    return append(steps, BREAK)


def _cost(instruction: Value) -> Value:
    """What must be done in full for "if you do" to hold."""
    return instruction.args[0] if named(instruction, "Payment") else instruction


def _answer(steps: Value, done: Value, not_done: Value) -> Value:
    """CR 118.12: "if you do" and "if you don't" turn the option before them into a cost."""

    def change(node: Value) -> Value:
        if named(node, "may"):
            cost = _cost(node.args[1])
            announced = named(node.args[1], "Payment") and any(pips.args[0] == X for pips in find(cost, "pips"))
            if announced and not find(done, "Where") and X in nodes(done):
                return fn("offer_x", node.args[0], cost, done, not_done)  # CR 107.3f.
            return fn("offer", node.args[0], cost, done, not_done)
        if named(node, "offer") and done == NOTHING and node.args[3] == NOTHING:
            return with_arg(node, 3, not_done)
        if named(node, "offer") and not_done == NOTHING and node.args[2] == NOTHING:
            return with_arg(node, 2, done)
        return None

    return amend(steps, change)


def _outcome(steps: Value, done: Value, not_done: Value) -> Value:
    """After a verb that is not optional, the records say whether it happened."""

    def change(node: Value) -> Value:
        if not named(node, "Clause") or named(shown(node.args[2]), "All"):
            return None
        verb = node.args[3]
        if verb.name in ("remove_counters", "put_counters") and verb.args[2] == 1:
            records = fn("this_way", fn("event", fn(_COUNTER_EVENTS[verb.name], ANY), ANY, ANY, ANY))
            return fn("seq", node, fn("If", fn("exists", records), done, not_done))
        if not_done == NOTHING and named(done, "reflexive") and verb.name in _NEVER_FAILS:
            return fn("seq", node, done)
        kind = "exiled" if verb.name == "move" and verb.args[1] == fn("exile") else _DONE.get(verb.name)
        if kind is None or not named(verb.args[0], "Mention", "Ref") or "objects" in verb.args[0].args[1:3]:
            return None
        return fn("seq", node, fn("If", fn("exists", this_way(kind)), done, not_done))

    return amend(steps, change)


rules("they_do", {"(you|they) do": "yes", "(the|that) player does": "yes"})
rules("they_dont", {"(you|they) don't": "no", "(the|that) player doesn't": "no"})


@rule("steps", "<steps> if <they_do> , <sentence>")
def _if_you_do(steps: Value, _: Value, sentence: Value) -> Value:
    return _answer(steps, sentence, NOTHING) or _outcome(steps, sentence, NOTHING)


@rule("steps", "<steps> when you do , <sentence>")
def _when_you_do(steps: Value, sentence: Value) -> Value:
    if named(sentence, "If"):
        return None
    return _if_you_do(steps, None, fn("reflexive", fn("Body", sentence)))


@rule("steps", "<steps> if <they_dont> , <sentence>")
def _if_you_dont(steps: Value, _: Value, sentence: Value) -> Value:
    return _answer(steps, NOTHING, sentence)


@rule("steps", "<steps> if (you|they|the player|that player) can't , <sentence>")
def _if_you_cant(steps: Value, sentence: Value) -> Value:
    return _outcome(steps, NOTHING, sentence)


@rule("steps", "<steps> otherwise , <sentence>")
def _otherwise(steps: Value, sentence: Value) -> Value:
    last = steps.args[-1]
    if named(last, "If", "if") and last.args[2] == NOTHING and not find(last.args[1], "may", "offer"):
        return with_arg(steps, len(steps.args) - 1, with_arg(last, 2, sentence))
    if find(last, "If", "if", "may"):
        return None
    return _answer(steps, NOTHING, sentence)


def _verbs(effect: Value) -> list[str]:
    return [clause.args[3].name for clause in find(effect, "Clause")]


def instead(steps: Value, condition: Value, make: Callable[[Value], Value]) -> Value:
    """CR 614.15: a sentence with "instead" replaces the one before it, before anything of that one happens."""
    sentences = [sentence for sentence in steps.args if sentence != BREAK]
    old = sentences[-1]
    new = None if named(old, "If", "if", "Where") else make(old)
    if new is None:
        return None
    retargeted = {target.args[0] for target in find(new, "Target")} - {target.args[0] for target in find(old, "Target")}
    if retargeted and not any(named(test.args[0], "kicker", "bargain", "optional") for test in find(condition, "paid")):
        return None
    before, after = _verbs(old), _verbs(new)
    if find(condition, "this_way") or not (before == after or (len(before) == 1 and (len(sentences) == 1 or before[0] in after))):
        return None
    at = steps.args.index(old)
    return Fn("Steps", (*steps.args[:at], fn("If", condition, new, old)))


@rule("steps", "<steps> if <condition> , instead <chain> .", "<steps> if <condition> , <chain> instead .")
def _instead(steps: Value, condition: Value, effect: Value) -> Value:
    return instead(steps, condition, lambda old: _completed(_settled(effect), old))


@rule("steps", "<steps> <clause> instead if <condition> .")
def _instead_if(steps: Value, effect: Value, condition: Value) -> Value:
    return _instead(steps, condition, effect)


def _completed(new: Value, old: Value) -> Value:
    """Fill in what a replacing sentence leaves out: "it deals 4 damage instead", "five of those tokens"."""
    if new is None:
        return None

    def change(node: Value) -> Value:
        same = find(old, node.name)
        gaps = [index for index, arg in enumerate(node.args) if named(arg, "Same")]
        if not gaps or len(same) != 1:
            return None
        for index in gaps:
            node = with_arg(node, index, same[0].args[index])
        return node

    return rewrite(new, change)


rules("mode_count", {"one": "Range(1, 1)", "two": "Range(2, 2)", "three": "Range(3, 3)", "one or both": "Range(1, 2)"})
rules("mode_count", {"one or more": "Range(1, unlimited)", "up to <numeral>": "Range(0, $1)"})
rules("mode_count", {"any number": "Range(0, unlimited)"})
rules("mode_list", {"\u2022 <steps>": "Modes(Mode(@, 0, Body($1)))", "<mode_list> <mode>": "AddMode($1, $2)"})
rules("mode", {"\u2022 <steps>": "Mode(@, 0, Body($1))"})


@macro
def _add_mode(modes: Value, mode: Value) -> Value:
    return Fn("Modes", (*modes.args, mode))


@rule("modes", "choose <mode_count> . you may choose the same mode more than once . <mode_list>")
def _repeating(span: Value, modes: Value) -> Value:
    modal = _modal(span, modes)
    return None if modal is None else Fn("modal_repeating", modal.args)


@rule("modes", "choose <mode_count> \u2014 <mode_list>")
def _modal(span: Value, modes: Value) -> Value:
    low, high = span.args
    numbered = [with_arg(mode, 1, number) for number, mode in enumerate(modes.args, 1)]
    if any(BREAK in mode.args[2].args[0].args for mode in modes.args):
        return None
    return fn("modal", low, high if isinstance(high, int) else len(numbered), join("and", numbered))


rules("spell_text", {"<body>": "spell($1)"})
actions({"choose <target>": "Choosing($1)", "choose <targets>": "Choosing($1)", "choose <pick>": "Choosing(Located($1))"})
actions({"choose <target> and <target>": "Choosing(Together(@, @@, $1, $2))"})


@macro
def _priced(pips: Value, factor: Value) -> Value:
    """A cost of generic mana for each of something."""
    if not named(pips, "pips") or not named(pips.args[0], "generic"):
        return None
    return fn("Priced", product(pips.args[1], factor))
