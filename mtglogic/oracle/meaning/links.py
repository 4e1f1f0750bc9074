"""Refuse a card whose abilities speak of a choice, a cost or an exiled card that no other ability supplies (CR 607)."""

from __future__ import annotations

from collections.abc import Sequence

from mtglogic.oracle.engine.trees import Tree, branches, find, functor, has, items, named, swap, t
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import Abilities, Sealed
from mtglogic.oracle.records import EXILE_ZONES, objects_this_way

_PAID_BY = {
    "optional": ("optional_cost",),
    "printed_alternative": ("alternative_cost",),
    "kicker": ("kicker", "kickers", "multikicker"),
    "teamwork": ("teamwork",),
}
_EXILING = ("exile_until_leaves", "hideaway", "champion", "delve")


def check_links(abilities: Sequence[Tree]) -> None:
    """Raise `UnclearError` if one half of a pair of linked abilities is missing."""
    card = Abilities(tuple(abilities))
    wanted = find(card, "choice", "add_chosen", "linked", "exists", "none")
    if not wanted:
        return
    # Only a choice made as the permanent enters is kept for its other abilities.
    lasting = {aspect for how in find(card, "as") for aspect in _chosen(how)}
    lasting |= {functor(secret.args[0]) for secret in find(card, "keep_secret", "keep_choice")}
    lasting |= {"creature_types_of", "number"} if has(card, "note_number") else {"creature_types_of"}
    lasting |= {"name" for trigger in find(card, "triggered") if trigger.args and named(trigger.args[2], "choose_name")}
    bodies = (trigger.args[2] for trigger in find(card, "triggered") if trigger.args)
    lasting |= {"chosen_player" for body in bodies if named(body, "choose_value") and "chosen_player" in _chosen(body)}
    # CR 607.2p: a commander's colour may be chosen before the game.
    lasting |= {"colour"} if has(card, "pregame") and has(card, "defining") else set()
    for ability in abilities:
        if {functor(term.args[0]) for term in find(ability, "choice", "add_chosen")} - lasting - _chosen(ability):
            raise UnclearError("nothing makes the choice that is spoken of")
    lasting_abilities = [
        ability for ability in abilities if not named(ability, "keyword") or has(ability, "escape", *_EXILING)
    ]
    # What is done as a permanent transforms may speak of the cards that its other face exiled.
    exiles = any(map(_exiles, lasting_abilities)) or any(
        named(ability, "replacement") and has(ability, "transformed") for ability in abilities
    )
    for term in wanted:
        if term == t.linked(t.exiled) and not exiles:
            raise UnclearError("nothing exiles the card that is spoken of")
        tests = items(term.args[0])
        for cost in (functor(test.args[0]) for test in tests if named(test, "paid") and t.self in tests):
            if cost in _PAID_BY and not any(source.args for source in find(card, *_PAID_BY[cost])):
                raise UnclearError("the card has no such cost")


def _exiles(ability: Tree) -> bool:
    moves = find(ability, "move", "to_zone", "counter_to")
    return any(named(step.args[-1], *EXILE_ZONES) for step in moves) or has(ability, *_EXILING)


def _chosen(tree: Tree) -> set[str]:
    aspects = {functor(step.args[0]) for step in find(tree, "choose_value")}
    if has(tree, "choose_colours"):
        aspects.add("colour")
    return aspects | {"name"} if has(tree, "choose_name") else aspects


def entrusted(abilities: Sequence[Tree]) -> Sequence[Tree]:
    """CR 607.1d: in abilities that are given to a token and exile nothing, "the exiled card" is its maker's."""
    if any(map(_exiles, abilities)):
        return abilities
    return [swap(ability, t.linked(t.exiled), t.entrusted) for ability in abilities]


def entrusting(reading: Tree, quoted: Sealed) -> Tree:
    """Link the tokens that get a quoted ability to what the same ability has exiled."""
    makers = set(find(reading, "create"))
    exiles = {step for step in find(reading, "move") if step.args[1] == t.exile}
    if len(makers) != 1 or len(exiles) != 1 or quoted not in branches(maker := makers.pop()):
        raise UnclearError("nothing exiles the card that is spoken of")
    return swap(reading, maker, t.seq(maker, t.entrust(objects_this_way("created"), objects_this_way("exiled"))))
