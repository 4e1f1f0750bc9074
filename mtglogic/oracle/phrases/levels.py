"""Abilities that a permanent has only at some level, charge, speed or choice (CR 711, 716, 721, 702.178)."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import SELF, Value, find, items, named
from mtglogic.terms import fn

rules(
    "band",
    {
        "level <digits> to <digits>": 'both(compare(sum(counters("level"), self), ge, $1), compare(sum(counters("level"), self), le, $2))',
        "level <digits> or more": 'compare(sum(counters("level"), self), ge, $1)',
        "charge <digits>": 'compare(sum(counters("charge"), self), ge, $1)',
        "class level <digits>": "compare(class_level, ge, $1)",
        "<name>": "exists(and(choice(chosen_word), Word($1)))",
    },
)
rules(
    "line",
    {
        "<band> | <line>": "Given($1, $2)",
        "<band> | <size>": "continuous(battlefield, provided($1, self), BaseSize($2))",
        "max speed \u2014 <line>": "Given(compare(speed(you), ge, 4), $1)",
        "<cost> : level <digits>": "activated(battlefield, List($1, sorcery_timing, only_if(compare(plus(class_level, 1), eq, $2))), set_level($2))",
        "as <own> <enters> , choose <name> or <name> .": "Entering($1, choose_value(chosen_word, you, or(Word($3), Word($4))))",
    },
)
rules("event", {"<self> becomes level <digits>": "event(leveled($2), self, any, any)"})


@macro
def _word(name: Value) -> Value:
    return fn("value", name.args[0].lower())


@macro
def _given(condition: Value, abilities: Value) -> Value:
    """What works away from the battlefield, or speaks of a choice that another line made, cannot be granted."""
    if find(abilities, "Zoned", "ChosenType", "linked", "choice"):
        return None
    if not all(
        named(part, "keyword", "activated", "triggered", "continuous", "replacement", "Where")
        for part in items(abilities, "Abilities")
    ):
        return None
    if any(
        not named(part.args[0], "battlefield") for part in find(abilities, "activated", "triggered", "continuous")[:1]
    ):
        return None
    return fn("continuous", fn("battlefield"), fn("provided", condition, SELF), fn("gain", fn("Quoted", abilities)))
