"""A type, a colour or a quality that is chosen as a spell resolves, and the things that it then picks out."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import each, your_choice
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, items, join, named, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, OBJECTS
from mtglogic.oracle.sorts import Things


@builder
def _type_values(kinds: Things) -> Things | None:
    types = items(kinds, "or")
    return (
        join("or", [t.value(one) for one in types])
        if len(types) > 1 and all(named(one, "type") for one in types)
        else None
    )


def _values(types: str) -> Tree:
    return join("or", [t.value(t.type(Draft(name))) for name in types.split()])


_PERMANENT_TYPES = "artifact battle creature enchantment land planeswalker"
_OF_YOUR_CHOICE = your_choice(slot.aspect, t.having(t.choice(slot.aspect)))

actions(
    {
        "choose <kinds>": t.choose_value(t.type, ACTOR, _type_values(slot.kinds)),
        "choose a permanent type": t.choose_value(t.type, ACTOR, _values(_PERMANENT_TYPES)),
        "choose a card type": t.choose_value(t.type, ACTOR, _values(f"{_PERMANENT_TYPES} instant kindred sorcery")),
        "choose odd or even": t.choose_value(t.chosen_word, ACTOR, t.or_(t.value("odd"), t.value("even"))),
    }
)
phrases("plural", {"<many> of the <aspect> of your choice": each(OBJECTS, all_of(slot.many, _OF_YOUR_CHOICE))})
phrases("group", {"all <many> of the <aspect> of your choice": each(OBJECTS, all_of(slot.many, _OF_YOUR_CHOICE))})
phrases("dealer", {"sources of the <aspect> of your choice": _OF_YOUR_CHOICE})
