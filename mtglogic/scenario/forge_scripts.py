"""Forge's tokens, and what a puzzle's `precast` does. Each function gives None for what is not certain."""

from __future__ import annotations

import re
from functools import reduce
from typing import NamedTuple

from mtglogic.cards import Card, compile_card, lookup, subtype_kind
from mtglogic.terms import Fn, Term, fn, subterms

_SCRIPT_NAME = re.compile(r"(c|[wubrg]{1,5})_([0-9]{1,3})_([0-9]{1,3})_(?:([ae])_)?([a-z_]+)")
_TOKEN_SCRIPT = re.compile(r"CustomScript:DB\$ Token \| TokenScript\$ (\w+)")
_EXTRA_TYPES = {None: "", "a": "Artifact ", "e": "Enchantment "}
_YOU, _NOTHING = fn("you"), fn("nothing")


class Precast(NamedTuple):
    """What a precast leaves behind: tokens, as their printed values, or a shuffled library."""

    tokens: tuple[Fn, ...] = ()
    shuffles: bool = False


def spelt_out(written: str) -> Fn | None:
    """The printed values of `Cat,P:1,T:1,Cost:no cost,Color:W,Types:Creature-Cat,Keywords:Lifelink`."""
    name, *parts = written.split(",")
    given = {key: value for key, _, value in (part.partition(":") for part in parts)}
    kind, *subtypes = given.get("Types", "").split("-")
    unknown = given.keys() - {"P", "T", "Cost", "Color", "Types", "Keywords", "Image"}
    if unknown or kind != "Creature" or given.get("Cost", "no cost") != "no cost":
        return None
    size, keywords = (given.get("P"), given.get("T")), given.get("Keywords", "").split("-")
    return _printed_values(name, f"Creature — {' '.join(subtypes)}", size, given.get("Color", ""), keywords)


def scripted(script: str) -> Fn | None:
    """A token script whose name holds only colours, size, types and keywords: `wb_1_1_spirit_flying`."""
    found = _SCRIPT_NAME.fullmatch(script)
    if not found:
        return None
    words = found[5].replace("_strike", " strike").split("_")
    subtypes = [word.title() for word in words if subtype_kind(word.title()) == "creature"]
    if not subtypes or [word.lower() for word in subtypes] != words[: len(subtypes)]:
        return None
    kind, colours = " ".join(subtypes), found[1].replace("c", "")
    type_line = f"{_EXTRA_TYPES[found[4]]}Creature — {kind}"
    return _printed_values(f"{kind} Token", type_line, (found[2], found[3]), colours, words[len(subtypes) :])


def token_name(printed: Fn) -> str:
    """What a scenario calls a token with these printed values."""
    return next(str(term.args[0]) for term in subterms(printed) if term.name == "name").removesuffix(" Token")


def precast(written: str) -> Precast | None:
    """`Card` resolves that spell, `Card:Name` one of its scripts, and `Card:CustomScript:...` the script given."""
    name, _, script = (part.strip() for part in written.partition(":"))
    card = lookup(name, checked=False)
    if card and (custom := _TOKEN_SCRIPT.fullmatch(script)):
        printed = scripted(custom[1])
        return Precast((printed,)) if printed else None
    if card is None or len(card.faces) != 1:
        return None
    if not script:
        return _tokens({_unpaid(ability.args[0]) for ability in card.abilities() if ability.name == "spell"})
    verb = {"TrigToken": "create", "TrigShuffle": "shuffle"}.get(script)
    # The name does not say which ability is meant, so all that use the verb must do the same.
    users = [ability for ability in card.abilities() if any(term.name == verb for term in subterms(ability))]
    bodies = {ability.args[-1] for ability in users}
    if not any(ability.name == "triggered" for ability in users):
        return None
    return Precast(shuffles=True) if bodies == {fn("shuffle", _YOU)} else _tokens(bodies)


def changes_tokens(card: Card) -> bool:
    """Whether a permanent could replace the making or the entering of a token."""
    for ability in (term for whole in card.abilities() for term in subterms(whole) if term.name == "replacement"):
        match ability.args[1]:
            case Fn("event", (Fn("created" | "enters"), subject, _, _)) if subject != fn("self"):
                return True
    return False


def _unpaid(body: Term) -> Term:
    """A precast spell has had no optional or alternative cost paid."""
    match body:
        case Fn("if", (Fn("exists", (Fn("and", (Fn("self"), Fn("paid"))),)), _, otherwise)):
            return otherwise
    return body


def _tokens(bodies: set[Term]) -> Precast | None:
    match list(bodies):
        case [Fn("create", (who, int(count), Fn("token") as printed, entry))] if (who, entry) == (_YOU, _NOTHING):
            return Precast((printed,) * count)
    return None


def _printed_values(
    name: str, type_line: str, size: tuple[str | None, str | None], colours: str, keywords: list[str]
) -> Fn | None:
    source = {"name": name, "type_line": type_line, "power": size[0], "toughness": size[1]}
    card = compile_card(source | {"oracle_text": "\n".join(keywords), "color_indicator": list(colours.upper())})
    if card.unsupported:
        return None
    return fn("token", reduce(lambda rest, term: fn("and", term, rest), card.faces[0].characteristics))
