"""Effects that any one of several players can stop or bring about, by paying or by taking damage."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import by, settled
from mtglogic.oracle.engine.templates import Span
from mtglogic.oracle.engine.trees import Tree, has, t
from mtglogic.oracle.grammar import rule
from mtglogic.oracle.nodes import ACTOR, Reference, Steps
from mtglogic.oracle.sorts import Amount, Costs, Instruction

_PAYER_NAMES = 7_000
_WILLING = t.var("willing")


def _offered(span: Span, cost: Tree) -> Tree:
    """CR 101.4: each of the players is asked in turn order, even once another has accepted."""
    name = span.start + _PAYER_NAMES
    payer = t.var(name)
    offer = t.offer(payer, by.run(payer, cost), t.collect(*_WILLING.args, payer), t.nothing)
    return t.for_each(name, t.players, offer)


def _unless_anyone(span: Span, cost: Tree, effect: Tree) -> Tree:
    return t.seq(_offered(span, cost), t.if_(t.none(_WILLING), effect, t.nothing))


@rule(
    "sentence",
    "<effect:clause> unless any player pays <payment> .",
    "unless any player pays <payment> , <effect:chain> .",
)
def _unless_any_player_pays(span: Span, effect: Instruction, payment: Costs) -> Instruction | None:
    """Nobody can be asked to pay in the middle of a mana ability."""
    stated = None if has(effect, "add") and not has(effect, "apply") else settled.run(effect)
    return None if stated is None or has(payment, Reference) else _unless_anyone(span, payment, stated)


@rule("steps", "any player may have <self> deal <number> damage to them . if no one does , <sentence>")
def _unless_anyone_is_hurt(span: Span, number: Amount, sentence: Instruction) -> Steps:
    return Steps((_unless_anyone(span, t.damage(t.self, ACTOR, number), sentence),))
