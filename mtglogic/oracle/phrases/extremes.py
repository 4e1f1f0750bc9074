"""The one with the most or the least, and halves of what a player has."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared
from mtglogic.oracle.builders.clauses import actions, by, clause, followed_by, with_amount
from mtglogic.oracle.builders.descriptions import BATTLEFIELD
from mtglogic.oracle.builders.lists import all_of, equal
from mtglogic.oracle.builders.mentions import picked
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Tree, has, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Clause, If, Mention, Steps, TargetScope, ThatMuch, every
from mtglogic.oracle.sorts import Body, Instruction, Stat, Things, Word
from mtglogic.oracle.values import ONE, TIMES_PAID, Bound, Range

_TIE = "if two or more creatures are tied for least <again:stat> , you choose one of them ."


def _leaders(stat: Tree) -> Tree:
    return t.and_(t.players, t.stat(stat, t.ge, t.greatest(stat, t.players)))


@builder
def _to_the_leader(span: Span, stat: Stat, own: Things) -> Body:
    """The condition makes sure that there is just one such player."""
    giving = Clause(span.start, span.end, t.you, t.apply(own, t.control(_leaders(stat)), t.forever))
    return t.intervening(t.compare(t.count(_leaders(stat)), t.eq, 1), TargetScope(giving))


@builder
def _least(span: Span, stat: Stat) -> Mention:
    creatures = t.and_(BATTLEFIELD, t.type(t.creature))
    return picked.run(span, ONE, every(creatures, t.stat(stat, t.eq, t.least(stat, creatures))))


@builder
def _half(span: Span, rounding: Word, things: Things) -> Mention:
    number = t.half(rounding, t.count(things))
    return picked.run(span, Range(number, number), things)


@builder
def _on_a_low_roll(steps: Steps, bound: Bound, sentence: Instruction) -> Steps | None:
    """ "That much" is the result. Without those words, the sentence is an ordinary one."""
    if not has(sentence, ThatMuch) or not has(steps.last, "roll"):
        return None
    result = t.number(t.result)
    return followed_by.run(steps, If(compared.run(result, bound), with_amount(sentence, TIMES_PAID, result)))


_LEADS = {
    "has more life than each other player , the player with the most life": t.life,
    "has more cards in hand than each other player , the player who has the most cards in hand": t.hand_size,
    "controls more <first:many> than each other player , the player who controls the most <second:many>": t.controlling(
        equal(slot.first, slot.second)
    ),
}
phrases(
    "trigger_body",
    {f"if a player {words} gains control of <own> .": _to_the_leader(stat, slot.own) for words, stat in _LEADS.items()},
)
phrases(
    "sentence",
    {
        f"destroy the creature with the least <stat> . it can't be regenerated . {_TIE}": by(
            t.you, clause(t.you, t.destroy_outright(_least(equal(slot.stat, slot.again))))
        ),
        f"<own> deals <count> damage to the creature with the least <stat> . {_TIE}": by(
            t.you, clause(t.you, t.damage(slot.own, _least(equal(slot.stat, slot.again)), slot.count))
        ),
    },
)
phrases(
    "steps", {"<steps> if the result is <bound> , <sentence>": _on_a_low_roll(slot.steps, slot.bound, slot.sentence)}
)
actions(
    {
        "sacrifice half the <many> of their choice <rounding>": t.sacrifice(_half(slot.rounding, slot.many)),
        "discard half the cards in <whose> hand <rounding>": t.discard(
            _half(slot.rounding, all_of(t.in_(t.hand), t.owned_by(slot.whose)))
        ),
    }
)
phrases(
    "effect",
    {
        "unless <player> <unless_cost> , <effect>": clause(
            slot.player, t.offer(slot.player, by(slot.player, slot.unless_cost), t.nothing, slot.effect)
        )
    },
)
