"""Moving counters, choosing their kind, and energy in amounts that are worked out or chosen."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, with_amount
from mtglogic.oracle.builders.lists import one_of
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import has, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, Clause, If, TargetScope
from mtglogic.oracle.sorts import Costs, Data, Instruction, Things
from mtglogic.oracle.values import TIMES_PAID


@builder
def _either_kind(holder: Things, *kinds: Data) -> Instruction:
    return one_of(ACTOR, [t.put_counters(holder, kind, 1) for kind in kinds])


@builder
def _paid_as_chosen(span: Span, cost: Costs, sentence: Instruction, is_reflexive: bool) -> Clause | None:
    """X stands for the amount that is paid."""
    if has(sentence, "x") or isinstance(sentence, If):
        return None
    effect = with_amount(sentence, TIMES_PAID, t.x)
    offer = t.offer_x(t.you, cost, t.reflexive(TargetScope(effect)) if is_reflexive else effect, t.nothing)
    return Clause(span.start, span.end, t.you, offer)


for _from, _onto in (
    ("<first:things>", "things"),
    ("<first:things>", "plural"),
    ("[among] <first:plural>", "things"),
):
    actions(
        {
            f"move any number of [<counter_kind>] counters from {_from} onto <second:{_onto}>": t.move_some_counters(
                slot.first, slot.second, slot.counter_kind.default(t.any)
            )
        }
    )

actions(
    {
        "move all [<counter_kind>] counters from <things> onto <single>": t.move_counters(
            slot.things, slot.single, slot.counter_kind.default(t.any), t.all
        ),
        "move <number> <counter_kind> counters from <first:single> onto <second:single>": t.move_counters(
            slot.first, slot.second, slot.counter_kind, slot.number
        ),
        "put a <first:counter_kind> , <second:counter_kind> , or <third:counter_kind> counter on <known>": _either_kind(
            slot.known, slot.first, slot.second, slot.third
        ),
        "get <numeral> {e}": t.put_counters(ACTOR, "energy", slot.numeral),
        "get an amount of {e} equal to <amount>": t.put_counters(ACTOR, "energy", slot.amount),
        "proliferate again": t.proliferate,
    }
)

_OPEN_PAYMENTS = {
    "any amount of life": t.pay_life(t.x),
    "any amount of <mana_run>": t.mana(t.x, slot.mana_run),
    "one or more {e}": t.and_(t.remove_counters(t.you, "energy", t.x), t.least_x(1)),
}
phrases(
    "sentence",
    {
        f"[then] you may pay {words} . {link} you do , <sentence>": _paid_as_chosen(
            cost, slot.sentence, is_reflexive=link == "when"
        )
        for words, cost in _OPEN_PAYMENTS.items()
        for link in ("if", "when")
    },
)
