"""Reflexive triggers that name their event: "when you discard a land card this way" (CR 603.12)."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import rule, rules
from mtglogic.oracle.engine.trees import NOTHING, YOU, Value, X, find, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.amounts import done
from mtglogic.oracle.phrases.sentences import amend, append
from mtglogic.terms import fn

rules("reflexive_verb", {"exile": "Verb(move, exiled)", "discard": "Verb(discard, discarded)"})


def _when(condition: Value, sentence: Value) -> Value:
    """An "if" straight after the event would be an intervening one, which a reflexive trigger cannot hold."""
    return None if named(sentence, "If") else fn("If", condition, fn("reflexive", fn("Body", sentence)), NOTHING)


@rule("steps", "<steps> when you <reflexive_verb> (a|an) <any_one> this way , <sentence>")
def _this_way(steps: Value, verb: Value, things: Value, sentence: Value) -> Value:
    """CR 603.12a: it would trigger once for each, so the verb must have acted on a single thing."""
    name, kind = verb.args
    acts = [step for step in find(steps, name.name) if kind.name != "exiled" or named(step.args[1], "exile")]
    if len(acts) != 1 or not named(acts[0].args[0], "Mention") or acts[0].args[0].args[2] != "object":
        return None
    if find(steps, "All", "ForEach", "repeat", "install", "reflexive"):
        return None
    trigger = _when(fn("exists", fn("this_way", with_arg(done(kind, things), 2, YOU))), sentence)
    return trigger and append(steps, trigger)


rules("repeated_payment", {"you may pay <pips> any number of times .": "Clause(@, @@, you, mana(x, $1))"})


@rule("steps", "<repeated_payment> when you pay this cost one or more times , <sentence>")
def _paid_repeatedly(payment: Value, sentence: Value) -> Value:
    """CR 603.12a: it triggers once. X stands for the number of payments."""
    if find(sentence, "x") or find(payment.args[3].args[1], "x"):
        return None
    counted = rewrite(sentence, lambda node: X if node.name == "TimesPaid" or node.args[1:2] == ("amount",) else None)
    trigger = _when(fn("compare", X, fn("ge"), 1), counted)
    return trigger and fn("Steps", with_arg(payment, 3, fn("offer_x", YOU, payment.args[3], trigger, NOTHING)))


@rule("steps", "<steps> when its <stat> becomes <numeral> this way , <sentence>")
def _reaching(steps: Value, stat: Value, goal: int, sentence: Value) -> Value:
    def change(node: Value) -> Value:
        if (
            not named(node, "Clause")
            or not named(node.args[3], "apply")
            or not named(shown(node.args[3].args[0]), "self")
        ):
            return None
        now, before = fn("sum", stat, fn("self")), fn("number", fn("earlier_value"))
        changed = fn("both", fn("compare", now, fn("eq"), goal), fn("unless", fn("compare", before, fn("eq"), goal)))
        trigger = _when(changed, sentence)
        return trigger and fn("seq", fn("let", *before.args, now), fn("seq", node, trigger))

    return amend(steps, change)
