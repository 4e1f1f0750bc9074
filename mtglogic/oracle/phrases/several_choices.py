"""Choices of more than one value at a time, and of an amount of life to pay as a permanent enters."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import entering
from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Chosen
from mtglogic.oracle.sorts import Changes, Things

_CARD_TYPES = "artifact battle creature enchantment instant kindred land planeswalker sorcery"
_EXACTLY_X = t.except_(t.up_to(t.x), t.up_to(t.minus(t.x, 1)))


@builder
def _chosen_colours(span: Span) -> Changes:
    return t.and_(t.clear(t.colour), Chosen(span.start, t.choose_colours(t.you), t.add_chosen(t.colour)))


@builder
def _of_chosen_type(span: Span) -> Things:
    types = join("or", [t.value(t.type(Draft(word))) for word in _CARD_TYPES.split()])
    return Chosen(span.start, t.choose_value(t.type, t.you, types), t.having(t.choice(t.type)))


phrases("form", {"the color or colors of your choice": _chosen_colours()})
phrases("protected_one", {"the card type of your choice": _of_chosen_type()})
actions(
    {
        "flip <numeral> coins": t.flip_coins(slot.numeral),
    }
)
phrases("counted", {"coin[s] that (comes|came) up heads": t.number("heads")})
phrases(
    "line",
    {
        "as <own> <enters> , pay any amount of life .": entering(
            slot.own,
            t.offer_x(
                t.you,
                t.pay_life(t.x),
                t.choose_value(t.number, t.you, _EXACTLY_X),
                t.choose_value(t.number, t.you, t.value(0)),
            ),
        )
    },
)
phrases("measure", {"the life paid as (it|<self>) entered": t.as_number(t.choice(t.number))})
