"""Refuse a card whose abilities speak of a choice, a cost or an exiled card that no other ability supplies (CR 607)."""

from __future__ import annotations

from collections.abc import Sequence

from mtglogic.oracle.engine.trees import SELF, Value, find, items, join, named, nodes, replace
from mtglogic.oracle.meaning.marks import Sealed, UnclearError
from mtglogic.oracle.meaning.results import this_way
from mtglogic.terms import Fn, fn

_PAID_BY = {
    "optional": ("optional_cost",),
    "printed_alternative": ("alternative_cost",),
    "kicker": ("kicker", "kickers", "multikicker"),
}
_EXILES = ("exile", "exile_face_down", "exile_until_leaves", "hideaway", "champion")
_EXILED_CARD, _ENTRUSTED = fn("linked", fn("exiled")), fn("entrusted")


def check_links(abilities: Sequence[Value]) -> None:
    """Raise `UnclearError` if one half of a pair of linked abilities is missing."""
    card = Fn("", tuple(abilities))
    wanted = find(card, "choice", "add_chosen", "linked", "exists", "none")
    if not wanted:
        return
    # Only a choice made as the permanent enters is kept for its other abilities.
    lasting = {aspect for how in find(card, "as") for aspect in _chosen(how)}
    for ability in abilities:
        if {term.args[0].name for term in find(ability, "choice", "add_chosen")} - lasting - _chosen(ability):
            raise UnclearError("nothing makes the choice that is spoken of")
    lasting_abilities = [
        ability
        for ability in abilities
        if not named(ability, "additional_cost", "optional_cost", "keyword") or find(ability, *_EXILES[2:])
    ]
    for term in wanted:
        if named(term, "linked") and named(term.args[0], "exiled") and not any(map(_exiles, lasting_abilities)):
            raise UnclearError("nothing exiles the card that is spoken of")
        tests = items(term.args[0])
        for cost in (test.args[0].name for test in tests if named(test, "paid") and SELF in tests):
            if cost in _PAID_BY and not any(source.args for source in find(card, *_PAID_BY[cost])):
                raise UnclearError("the card has no such cost")


def _exiles(card: Value) -> bool:
    moves = [step for step in find(card, "move", "to_zone", "counter_to") if named(step.args[-1], *_EXILES)]
    return bool(moves or find(card, *_EXILES[2:]))


def _chosen(term: Value) -> set[str]:
    return {step.args[0].name for step in find(term, "choose_value")} | {"name" for _ in find(term, "choose_name")}


def entrusted(abilities: Value) -> Value:
    """CR 607.1d: in abilities that are given to a token and exile nothing, "the exiled card" is its maker's."""
    terms = [ability.term for ability in items(abilities)]
    if any(map(_exiles, terms)):
        return abilities
    return join("and", [Sealed(replace(term, _EXILED_CARD, _ENTRUSTED)) for term in terms])


def entrusting(reading: Value, quoted: Value) -> Value:
    """Link the tokens that get a quoted ability to what the same ability has exiled."""
    makers = {step for step in find(reading, "create") if any(quoted in node.args for node in nodes(step))}
    exiles = {step for step in find(reading, "move") if named(step.args[1], "exile")}
    if len(makers) != 1 or len(exiles) != 1 or len(set(find(reading, "create"))) != 1:
        raise UnclearError("nothing exiles the card that is spoken of")
    maker = makers.pop()
    return replace(reading, maker, fn("seq", maker, fn("entrust", this_way("created"), this_way("exiled"))))
