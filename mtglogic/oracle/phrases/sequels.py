"""Sentences that answer the one before them: "if you do", "otherwise", "instead"."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.clauses import amend, settled
from mtglogic.oracle.builders.lists import one_of
from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Tree,
    branches,
    find,
    find_nodes,
    functor,
    has,
    named,
    rewrite,
    t,
)
from mtglogic.oracle.grammar import rule, wordings
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECTS,
    PARAGRAPH_BREAK,
    All,
    Clause,
    If,
    Mention,
    Payment,
    Pronoun,
    Reference,
    Steps,
    Target,
    TargetScope,
    Where,
    entity_of,
    referent,
    shown,
)
from mtglogic.oracle.records import objects_this_way, recorded_kinds, this_way
from mtglogic.oracle.sorts import Body, Condition, Instruction
from mtglogic.oracle.values import SAME

_NEVER_FAILS = ("create", "add", "roll", "scry", "surveil", "amass", "investigate")
_COUNTER_EVENTS = {"remove_counters": t.counters_removed, "put_counters": t.counters_put}
_MAY_FAIL = ("transform", "sacrifice", "discard", "destroy", "counter", "put")

wordings("they_do", "(you|they) do", "(the|that) player does")
wordings("they_dont", "(you|they) don't", "(the|that) player doesn't")


def _answer(steps: Steps, done: Tree, not_done: Tree) -> Steps | None:
    """CR 118.12: "if you do" and "if you don't" turn the option before them into a cost."""

    def change(part: Tree) -> Tree | None:
        match part:
            case Draft("may", (player, Payment(cost))):
                announced = any(pips.args[0] == t.x for pips in find(cost, "pips"))
                uses_x = announced and not has(done, Where) and t.x in branches(done)  # CR 107.3f.
                return (t.offer_x if uses_x else t.offer)(player, cost, done, not_done)
            case Draft("may", (player, option)):
                return t.offer(player, option, done, not_done)
            case Draft("offer", (player, cost, then, t.nothing)) if done == t.nothing:
                return t.offer(player, cost, then, not_done)
            case Draft("offer", (player, cost, t.nothing, otherwise)) if not_done == t.nothing:
                return t.offer(player, cost, done, otherwise)
        return None

    return amend(steps, change)


def _outcome(steps: Steps, done: Tree, not_done: Tree) -> Steps | None:
    """After a verb that is not optional, the records say whether it happened."""

    def change(part: Tree) -> Tree | None:
        if (
            not isinstance(part, Clause)
            or isinstance(shown(part.actor), All)
            or not isinstance(verb := part.verb, Draft)
        ):
            return None
        if verb.name in _COUNTER_EVENTS and verb.args[2] == 1:
            return t.seq(part, If(t.exists(this_way(_COUNTER_EVENTS[verb.name](t.any))), done, not_done))
        if not_done == t.nothing and named(done, "reflexive") and verb.name in _NEVER_FAILS:
            return t.seq(part, done)
        if verb.name == "mill" and shown(verb.args[0]) in (t.you, ACTOR) and isinstance(verb.args[1], int):
            # CR 701.17b: a player with too few cards has not done it.
            return t.seq(part, If(t.compare(t.count(this_way(t.milled)), t.ge, verb.args[1]), done, not_done))
        if verb.name not in _MAY_FAIL and not (verb.name == "move" and verb.args[1] == t.exile):
            return None
        if not isinstance(verb.args[0], Mention | Reference) or entity_of(verb.args[0]) is OBJECTS:
            return None
        return t.seq(part, If(t.exists(objects_this_way(recorded_kinds(verb)[0])), done, not_done))

    return amend(steps, change)


@rule("steps", "<steps> if <they_do> , <sentence>")
def _if_you_do(steps: Steps, sentence: Instruction) -> Steps | None:
    return _answer(steps, sentence, t.nothing) or _outcome(steps, sentence, t.nothing)


@rule("steps", "<steps> when you do , <sentence>")
def _when_you_do(steps: Steps, sentence: Instruction) -> Steps | None:
    return None if isinstance(sentence, If) else _if_you_do(steps, t.reflexive(TargetScope(sentence)))


@rule("steps", "<steps> when you do , <modes>")
def _modal_reflex(steps: Steps, modes: Body) -> Steps | None:
    """CR 603.12."""
    return None if has(steps.last, "x") else _if_you_do(steps, t.reflexive(modes))


@rule("steps", "<steps> if <they_dont> , <sentence>")
def _if_you_dont(steps: Steps, sentence: Instruction) -> Steps | None:
    if isinstance(steps.last, If):
        return None  # You also "don't" if the condition before the option failed.
    return _answer(steps, t.nothing, sentence)


@rule("steps", "<steps> if (you|they|the player|that player) can't , <sentence>")
def _if_you_cant(steps: Steps, sentence: Instruction) -> Steps | None:
    return _outcome(steps, t.nothing, sentence)


@rule("steps", "<steps> otherwise , <sentence>")
def _otherwise(steps: Steps, sentence: Instruction) -> Steps | None:
    if len(steps.sentences) > 1 and isinstance(steps.sentences[-2], If):
        return None  # It could be the alternative to both conditions.
    match last := steps.last:
        case Draft("if", (condition, then, t.nothing)) if not has(then, "may", "offer"):
            return steps.with_last(t.if_(condition, then, sentence))
        case If(condition, then, t.nothing) if not has(then, "may", "offer") or _same_option(then, sentence):
            return steps.with_last(If(condition, then, sentence))
        case Draft("seq", (action, If(condition, then, otherwise))) if has(condition, "this_way"):
            plain = otherwise == t.nothing and isinstance(then, Clause) and not has(last, "may", "offer")
            return steps.with_last(t.seq(action, If(condition, then, sentence))) if plain else None
    return None if has(last, If, "if", "may") else _answer(steps, t.nothing, sentence)


def _same_option(first: Tree, second: Tree) -> bool:
    """Where both sentences offer the same verbs, "otherwise" is about the condition and not about declining."""
    return _verbs(first)[:1] == ["may"] and _verbs(first) == _verbs(second)


def _verbs(effect: Tree) -> list[str]:
    return [functor(action.verb) for action in find_nodes(effect, Clause)]


@rule(
    "steps",
    "<steps> if <condition> , instead <effect:chain> .",
    "<steps> if <condition> , instead <effect:trailing_if> .",
    "<steps> if <condition> , <effect:chain> instead .",
    "<steps> if <condition> , <effect:qualified> instead .",
    "<steps> <effect:clause> instead if <condition> .",
    "<steps> <effect:qualified> instead if <condition> .",
)
def _instead(steps: Steps, condition: Condition, effect: Instruction) -> Steps | None:
    """CR 614.15: a sentence with "instead" replaces the one before it, before anything of that one happens."""
    sentences = [sentence for sentence in steps.sentences if sentence is not PARAGRAPH_BREAK]
    old = sentences[-1]
    if isinstance(old, If | Where) or (stated := settled.run(effect)) is None:
        return None
    new = _same_things(_completed(stated, old), old)
    if named(old, "if") and not named(new, "if"):
        return None
    retargeted = {one.start for one in find_nodes(new, Target)} - {one.start for one in find_nodes(old, Target)}
    if retargeted and not any(
        named(test.args[0], "kicker", "bargain", "optional", "gift", "teamwork") for test in find(condition, "paid")
    ):
        return None
    before, after = _verbs(old), _verbs(new)
    before = after if before == ["offer", *after] and find(old, "offer")[0].args[2] == t.nothing else before
    if has(condition, "this_way") or not (
        before == after or (len(before) == 1 and (len(sentences) == 1 or before[0] in after))
    ):
        return None
    if after[:1] == ["may"] and before[:1] != ["may"]:
        match new:
            case Clause(verb=Draft("may", (t.you, option))):
                new = replace(new, verb=one_of(t.you, [option, old]))
            case _:
                return None
    return Steps((*steps.sentences[: steps.sentences.index(old)], If(condition, new, old)))


def _same_things(new: Tree, old: Tree) -> Tree:
    """ "Those creatures get +2/+2 instead": the sentence that picked them out is not followed, so this one does."""
    match new, old:
        case Clause(verb=Draft("apply", (Pronoun(), *rest))), Clause(verb=Draft("apply", (things, *_))) if isinstance(
            shown(things), All
        ):
            return replace(new, verb=t.apply(referent(things), *rest))
    return new


def _completed(new: Tree, old: Tree) -> Tree:
    """Fill in what a replacing sentence leaves out: "it deals 4 damage instead", "five of those tokens"."""

    def change(branch: Branch) -> Tree | None:
        if not isinstance(branch, Draft) or SAME not in branch.args or len(same := find(old, branch.name)) != 1:
            return None
        return branch(*(same[0].args[index] if arg is SAME else arg for index, arg in enumerate(branch.args)))

    return rewrite(new, change)


@rule("steps", "<steps> if <condition> , (it|<self>) deals twice that much damage instead .")
def _doubled(steps: Steps, condition: Condition) -> Steps | None:
    """The damage may be that of a reflexive trigger, which is why the sentence before is changed in place."""

    def change(part: Tree) -> Tree | None:
        match part:
            case Draft("damage", (source, recipient, amount)) if shown(source) == t.self:
                return t.damage(source, recipient, t.when(condition, t.times(2, amount), amount))
        return None

    return None if has(condition, "this_way") else amend(steps, change)
