"""Refuse finished abilities whose terms would not mean what the text does."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import SELF, YOU, Value, X, find, items, named, nodes
from mtglogic.oracle.meaning.marks import Setting, UnclearError
from mtglogic.terms import fn

BINDERS = ("choose", "choose_random", "search", "top", "bind", "for_each")
_CAUSES = {"created": ("create",), "milled": ("mill",), "discarded": ("discard",), "sacrificed": ("sacrifice",)}


def check(ability: Value, setting: Setting) -> None:
    """Raise `UnclearError` unless the ability is complete and everything in it is defined before its use."""
    everything = list(nodes(ability))
    present = {node.name for node in everything}
    for name in sorted(present):
        if name[:1].isupper():
            raise UnclearError(f"a phrase is out of place ({name})")
    if "x" in present:
        _check_x(ability, setting)
    if "var" in present or "target" in present:
        _check_names(everything)
    if "this_way" in present:
        _check_records(ability, everything)
    if "put" in present and "sum" in present:
        _check_arrivals(everything)
    if "defending_player" in present and "cant_attack" in present:
        raise UnclearError("there is no defending player before the attack")


def _check_x(ability: Value, setting: Setting) -> None:
    """CR 107.3: X comes from a cost or a definition. CR 107.3m lets a permanent use its spell's X as it enters."""
    if ability.name in ("keyword", "additional_cost") or any(node.args[0] == X for node in find(ability, "let")):
        return
    if ability.name == "activated":
        defined = X in nodes(ability.args[1])
    elif ability.name in ("triggered", "replacement"):
        event = ability.args[1]
        defined = setting.has_x and event.name == "event" and named(event.args[0], "enters", "cast")
        defined = defined and event.args[1] == SELF
    else:
        defined = setting.has_x and ability.name == "spell"
    if not defined or any(X in nodes(offer.args[1]) for offer in find(ability, "offer") if offer.args[0] == YOU):
        raise UnclearError("nothing defines X")


def _check_names(everything: list[Value]) -> None:
    known, shared = set(), set()
    for node in everything:
        if node.name in BINDERS:
            known.add(fn("var", node.args[0]))
            if node.name not in ("bind", "for_each") and named(node.args[1], "players", "opponents", "except"):
                shared.add(fn("var", node.args[0]))
        elif node.name == "targeting":
            known.add(fn("target", node.args[0]))
        elif node.name in ("var", "target") and isinstance(node.args[0], int) and node not in known:
            raise UnclearError("something is used before it is chosen")
        elif node.name in ("sum", "count", "exists", "none", "choose") and shared.intersection(nodes(node)):
            raise UnclearError("several players' choices are taken for one")
        if node.name == "choose" and shared.intersection(nodes(node.args[-1])):
            raise UnclearError("several players' choices are taken for one")


def _check_records(ability: Value, everything: list[Value]) -> None:
    """ "This way" and "those tokens" must have one instruction to mean, since records do not tell them apart."""
    branches = len(find(ability, "if"))
    for records in find(ability, "this_way"):
        causes = _CAUSES.get(records.args[0].args[0].name)
        if causes and sum(node.name in causes for node in everything) > 1 + (branches if "create" in causes else 0):
            raise UnclearError("\u201cthis way\u201d could mean several instructions")


def _check_arrivals(everything: list[Value]) -> None:
    """A reference gives the card's last known information, which is not the power of the permanent that it became."""
    arrived: list[Value] = []
    for node in everything:
        if node.name == "put":
            arrived += items(node.args[0], "or")
        elif node.name == "sum" and node.args[1] in arrived and not named(node.args[0], "mana_value"):
            raise UnclearError("the text asks about a permanent that has just arrived")
