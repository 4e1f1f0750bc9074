"""Reflexive triggers that name their event: "when you discard a land card this way" (CR 603.12)."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.clauses import amend, followed_by, with_amount
from mtglogic.oracle.builders.descriptions import done_to
from mtglogic.oracle.engine.templates import Span
from mtglogic.oracle.engine.trees import Draft, Tree, find, has, named, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import All, Clause, Entity, ForEach, If, Mention, Steps, TargetScope, shown
from mtglogic.oracle.sorts import Amount, Happening, Instruction, Pips, Stat, Things
from mtglogic.oracle.values import TIMES_PAID


def _when(condition: Tree, sentence: Tree) -> If | None:
    """An "if" straight after the event would be an intervening one, which a reflexive trigger cannot hold."""
    return None if isinstance(sentence, If) else If(condition, t.reflexive(TargetScope(sentence)))


phrases("reflexive_verb", {"exile": t.exiled, "discard": t.discarded})


@rule("steps", "<steps> when you <kind:reflexive_verb> (a|an) <any_one> this way , <sentence>")
def _when_this_way(steps: Steps, kind: Happening, any_one: Things, sentence: Instruction) -> Steps | None:
    """CR 603.12a: it would trigger once for each, so the verb must have acted on a single thing."""
    exiles = [step for step in find(steps, "move") if step.args[1] == t.exile]
    match exiles if kind == t.exiled else find(steps, "discard"):
        case [Draft(_, (Mention(entity=Entity.OBJECT), *_))] if not has(
            steps, All, ForEach, "repeat", "install", "reflexive"
        ):
            trigger = _when(t.exists(t.this_way(done_to.run(kind, any_one, t.you))), sentence)
            return followed_by.run(steps, trigger) if trigger else None
    return None


@rule("repeated_payment", "you may pay <pips> any number of times .")
def _repeated_payment(span: Span, pips: Pips) -> Clause | None:
    return None if has(pips, "x") else Clause(span.start, span.end, t.you, t.mana(t.x, pips))


@rule("steps", "<payment:repeated_payment> when you pay this cost one or more times , <sentence>")
def _paid_repeatedly(payment: Clause, sentence: Instruction) -> Steps | None:
    """CR 603.12a: it triggers once. X stands for the number of payments."""
    trigger = None if has(sentence, "x") else _when(t.compare(t.x, t.ge, 1), with_amount(sentence, TIMES_PAID, t.x))
    return Steps((replace(payment, verb=t.offer_x(t.you, payment.verb, trigger, t.nothing)),)) if trigger else None


@rule("steps", "<steps> when its <stat> becomes <goal:numeral> this way , <sentence>")
def _reaching(steps: Steps, stat: Stat, goal: int, sentence: Instruction) -> Steps | None:
    def change(part: Tree) -> Tree | None:
        if not isinstance(part, Clause) or not named(part.verb, "apply") or shown(part.verb.args[0]) != t.self:
            return None
        now, before = t.sum(stat, t.self), t.number(t.earlier_value)
        trigger = _when(t.both(t.compare(now, t.eq, goal), t.unless(t.compare(before, t.eq, goal))), sentence)
        return trigger and t.seq(t.let(t.earlier_value, now), t.seq(part, trigger))

    return amend(steps, change)


@rule("steps", "<steps> when it connives this way , <sentence>")
def _on_conniving(steps: Steps, sentence: Instruction) -> Steps | None:
    """CR 701.50b, 701.50c: it connives even if it has left, or nothing could be drawn or discarded."""
    last = steps.last
    if not isinstance(last, Clause) or not named(last.verb, "connive") or last.verb.args[1] != 1:
        return None
    return None if isinstance(sentence, If) else followed_by.run(steps, t.reflexive(TargetScope(sentence)))


@rule("steps", "<steps> x can't be greater than <amount> .")
def _bounded_payment(steps: Steps, amount: Amount) -> Steps | None:
    def change(part: Tree) -> Tree | None:
        if not named(part, "offer_x"):
            return None
        return with_arg(part, 1, t.and_(t.require(t.compare(t.x, t.le, amount)), part.args[1]))

    return amend(steps, change)
