"""Craft (CR 702.167) and converting (CR 701.28), which follows the rules for transforming."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, unzoned
from mtglogic.oracle.builders.lists import just, several
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Several, Tree, items, join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import every
from mtglogic.oracle.sorts import Amount, Costs, Things

_YOUR_GRAVEYARD = t.and_(t.in_(t.graveyard), t.owned_by(t.you))
_YOUR_PERMANENTS = t.and_(BATTLEFIELD, t.controlled_by(t.you))
_MATERIALS = t.and_(t.in_(t.exile), t.craft_materials)


def _at_hand(things: Tree, others: Tree) -> Draft:
    """CR 702.167b: without the word "card", a material may be a permanent too."""
    place = _YOUR_GRAVEYARD if t.card in items(things) else t.or_(_YOUR_PERMANENTS, _YOUR_GRAVEYARD)
    return t.except_(every(place, unzoned.run(things)), others)


@builder
def _some(span: Span, least: Amount, most: Amount, things: Things) -> Costs:
    return t.seq(t.choose(span.start, t.you, least, most, _at_hand(things, t.self)), t.move(t.var(span.start), t.exile))


@builder
def _one_of_each(span: Span, kinds: Several[Things]) -> Costs:
    """No object stands for two of them, and they are exiled together."""
    picks: list[Tree] = []
    chosen: list[Tree] = []
    for name, kind in enumerate(kinds.members, span.start):
        picks.append(t.choose(name, t.you, 1, 1, _at_hand(kind, join("or", [t.self, *chosen]))))
        chosen.append(t.var(name))
    return join("seq", [*picks, t.move(join("or", chosen), t.exile)])


phrases(
    "material_kinds",
    {
        "(a|an) <first:any_one> , and (a|an) <second:any_one>": just(slot.first, slot.second),
        "(a|an) <any_one> , <material_kinds>": several(just(slot.any_one), slot.material_kinds),
    },
)
phrases(
    "materials",
    {
        "<any_one>": _some(1, 1, slot.any_one),
        "<numeral> <any_many>": _some(slot.numeral, slot.numeral, slot.any_many),
        "<numeral> or more [<any_many>]": _some(slot.numeral, t.unlimited, slot.any_many.default(t.any)),
        "<material_kinds>": _one_of_each(slot.material_kinds),
    },
)
phrases("keyword", {"craft with <materials> <price>": t.keyword(t.craft(t.and_(slot.price, slot.materials)))})
phrases("modifier", {"used to craft (it|<self>)": t.craft_materials})
phrases("many", {"the exiled cards used to craft (it|<self>)": _MATERIALS})
phrases("known", {"the exiled card used to craft (it|<self>)": _MATERIALS})
phrases("adjective", {"double-faced": t.double_faced})

actions({"convert <things>": t.transform(slot.things)})
phrases("entry_term", {"converted": t.transformed})
phrases("feature", {"(an activated ability|activated abilities)": t.with_activated_ability})
