"""Sentences that answer the one before them: "if you do", "otherwise", "instead"."""

from __future__ import annotations

from collections.abc import Callable

from mtglogic.oracle.engine.notation import rule, rules
from mtglogic.oracle.engine.trees import ANY, NOTHING, YOU, Value, X, find, named, nodes, rewrite, with_arg
from mtglogic.oracle.meaning.marks import BREAK, shown
from mtglogic.oracle.meaning.results import this_way
from mtglogic.oracle.phrases.sentences import amend, settled
from mtglogic.terms import Fn, fn

_COUNTER_EVENTS = {"remove_counters": "counters_removed", "put_counters": "counters_put"}
_NEVER_FAILS = ("create", "add", "roll", "scry", "surveil", "amass", "investigate")
_DONE = {
    "sacrifice": "sacrificed",
    "discard": "discarded",
    "destroy": "destroyed",
    "counter": "countered",
    "put": "enters",
}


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
    if named(steps.args[-1], "If"):
        return None  # You also "don't" if the condition before the option failed.
    return _answer(steps, NOTHING, sentence)


@rule("steps", "<steps> if (you|they|the player|that player) can't , <sentence>")
def _if_you_cant(steps: Value, sentence: Value) -> Value:
    return _outcome(steps, NOTHING, sentence)


@rule("steps", "<steps> otherwise , <sentence>")
def _otherwise(steps: Value, sentence: Value) -> Value:
    last = steps.args[-1]
    if len(steps.args) > 1 and named(steps.args[-2], "If"):
        return None  # It could be the alternative to both conditions.
    if named(last, "If", "if") and last.args[2] == NOTHING and not find(last.args[1], "may", "offer"):
        return with_arg(steps, len(steps.args) - 1, with_arg(last, 2, sentence))
    if named(last, "If") and last.args[2] == NOTHING and _same_option(last.args[1], sentence):
        return with_arg(steps, len(steps.args) - 1, with_arg(last, 2, sentence))
    if named(last, "seq") and named(outcome := last.args[1], "If") and find(outcome.args[0], "this_way"):
        plain = outcome.args[2] == NOTHING and named(outcome.args[1], "Clause") and not find(last, "may", "offer")
        return (
            with_arg(steps, len(steps.args) - 1, with_arg(last, 1, with_arg(outcome, 2, sentence))) if plain else None
        )
    if find(last, "If", "if", "may"):
        return None
    return _answer(steps, NOTHING, sentence)


def _same_option(first: Value, second: Value) -> bool:
    """Where both sentences offer the same verbs, "otherwise" is about the condition and not about declining."""
    return _verbs(first)[:1] == ["may"] and _verbs(first) == _verbs(second)


def _verbs(effect: Value) -> list[str]:
    return [clause.args[3].name for clause in find(effect, "Clause")]


def instead(steps: Value, condition: Value, make: Callable[[Value], Value]) -> Value:
    """CR 614.15: a sentence with "instead" replaces the one before it, before anything of that one happens."""
    sentences = [sentence for sentence in steps.args if sentence != BREAK]
    old = sentences[-1]
    new = None if named(old, "If", "Where") else make(old)
    if named(old, "if") and not named(new, "if"):
        return None
    if new is None:
        return None
    retargeted = {target.args[0] for target in find(new, "Target")} - {target.args[0] for target in find(old, "Target")}
    if retargeted and not any(
        named(test.args[0], "kicker", "bargain", "optional", "gift") for test in find(condition, "paid")
    ):
        return None
    before, after = _verbs(old), _verbs(new)
    before = after if before == ["offer", *after] and find(old, "offer")[0].args[2] == NOTHING else before
    if find(condition, "this_way") or not (
        before == after or (len(before) == 1 and (len(sentences) == 1 or before[0] in after))
    ):
        return None
    if after[:1] == ["may"] and before[:1] != ["may"]:
        if not named(new, "Clause") or new.args[3].args[0] != YOU:
            return None
        options = fn("and", fn("option", 1, new.args[3].args[1]), fn("option", 2, old))
        new = with_arg(new, 3, fn("one_of", YOU, options))
    at = steps.args.index(old)
    return Fn("Steps", (*steps.args[:at], fn("If", condition, new, old)))


@rule(
    "steps",
    "<steps> if <condition> , instead <chain> .",
    "<steps> if <condition> , instead <trailing_if> .",
    "<steps> if <condition> , <chain> instead .",
)
def _instead(steps: Value, condition: Value, effect: Value) -> Value:
    return instead(steps, condition, lambda old: _completed(settled(effect), old))


@rule("steps", "<steps> <clause> instead if <condition> .", "<steps> <qualified> instead if <condition> .")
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


@rule("steps", "<steps> if <condition> , (it|<self>) deals twice that much damage instead .")
def _doubled(steps: Value, condition: Value, _: Value) -> Value:
    """The damage may be that of a reflexive trigger, which is why the sentence before is changed in place."""

    def change(node: Value) -> Value:
        if not named(node, "damage") or not named(shown(node.args[0]), "self"):
            return None
        return with_arg(node, 2, fn("when", condition, fn("times", 2, node.args[2]), node.args[2]))

    return None if find(condition, "this_way") else amend(steps, change)
