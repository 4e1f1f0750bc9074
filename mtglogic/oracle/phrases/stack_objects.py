"""Countering and taking over spells and abilities: lists of what is on the stack, and prices that are worked out."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.mentions import IT
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import has, join, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, Priced
from mtglogic.oracle.values import Noun

actions({"choose new targets for it": t.retarget(ACTOR, IT)})
phrases(
    "unless_cost",
    {
        "pay[s] <first:generic> plus an additional <second:generic> for each <counted>": Priced(
            t.plus(slot.first, product(slot.second, slot.counted))
        ),
        "pay[s] twice <generic>": t.mana(t.times(2, slot.generic), t.pips(t.generic, 1)),
        "pay[s] mana equal to <measure>": t.mana(slot.measure, t.pips(t.generic, 1)),
    },
)


@rule("noun", "<first:bare_noun> , <second:bare_noun> , [<third:bare_noun> ,] or <last:bare_noun>")
def _any_on_the_stack(first: Noun, second: Noun, third: Noun | None, last: Noun) -> Noun | None:
    nouns = [noun for noun in (first, second, third, last) if noun is not None]
    if any(noun.plural or not (noun.place == t.spell or has(noun.tests, "stacked")) for noun in nouns):
        return None
    return Noun(False, t.any, join("or", [noun.things() for noun in nouns]))
