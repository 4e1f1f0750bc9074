"""Countering and taking over spells and abilities: lists of what is on the stack, and prices that are worked out."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import actions
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, only_spells
from mtglogic.oracle.builders.mentions import IT
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import has, items, join, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, Priced
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import SUBJECT, Noun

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


@rule("bare_noun", "<first:kind> , <second:bare_noun> , or <last:bare_noun>")
def _last_described(first: Things, second: Noun, last: Noun) -> Noun | None:
    """ "Artifact, enchantment, or tapped creature": an adjective in the list covers only its own noun."""
    opening = items(last.tests)[0]
    if any(noun.plural or noun.place != BATTLEFIELD for noun in (second, last)) or has(last.tests, "or"):
        return None
    if not named(opening, "tapped", "colour", "supertype", "attacking", "blocking"):
        return None
    return Noun(False, BATTLEFIELD, join("or", [first, second.tests, last.tests]), closed=True)


phrases("line", {"<self> can't be copied .": t.continuous(t.stack, t.self, t.rule(t.cant_be_copied))})
phrases("line", {"x can't be greater than <measure> .": t.additional_cost(t.most_x(slot.measure))})
phrases(
    "timed_change",
    {
        "can't be countered by <many> <duration>": t.apply(
            SUBJECT, t.rule(t.cant_be_countered_by(only_spells(slot.many))), slot.duration
        )
    },
)
phrases("cast_origin", {"cast from a graveyard": t.paid(t.cast_from(t.graveyard))})
phrases("fact", {"(a|an) <_:subtype> was beheld": t.exists(t.and_(t.self, t.paid(t.optional)))})
