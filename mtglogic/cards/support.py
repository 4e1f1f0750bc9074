"""Whether the rules act on every term of a card. Checked on loading, so the pool stays valid as the rules grow."""

from __future__ import annotations

from collections import defaultdict
from functools import cache, lru_cache

from mtglogic.cards.model import Card
from mtglogic.cards.sorts import ILL_SORTED, sorted_functors
from mtglogic.terms import fn

_WITH_RULES_OF_THEIR_OWN = {
    fn("supertype", fn("world")): ("world", 0),
    fn("type", fn("battle")): ("defense", 1),
    fn("subtype", fn("enchantment"), "Room"): ("locked_door", 0),
    fn("subtype", fn("artifact"), "Attraction"): ("attraction_deck", 0),
    fn("subtype", fn("artifact"), "Contraption"): ("contraption_deck", 0),
}
_READ_THROUGH = {"do": "instruction", "subject_to": "rule"}
_DERIVED_BY = {"occurs": "happening", "travels": "happening", "would": "impending"}
_ASKED_WITH = {"need": ("things", "amount", "condition"), "asked": ("things",), "measured": ("stat",)}
_ASKED_WITH |= {"watching": ("happening",)}
_KEYWORD_PREDICATES = ("keyword", "carries", "offers")


@cache
def _read_as() -> dict[str, set[str]]:
    """For each sort that the rules take in at one door, the symbols that they look for there."""
    from mtglogic.machine import rulebook
    from mtglogic.machine.syntax import Use

    found: dict[str, set[str]] = defaultdict(set)
    for rule in rulebook.rules():
        for node in rule.reads:
            family, _, symbol = node.partition(".")
            if family in _READ_THROUGH:
                found[_READ_THROUGH[family]].add(symbol)
            for sort in _ASKED_WITH.get(node, ()):
                found[sort].update(rule.tested)
        for head in rule.heads:
            if head in _DERIVED_BY:
                found[_DERIVED_BY[head]].update(rule.supplies, rule.tested)
        if "happen/4" in rule.supplies:
            found["happening"].update(rule.supplies)
        if "keyword/1" in rule.tested or any(node in _KEYWORD_PREDICATES for node in rule.reads):
            uses = [Use._make(use) for alternatives in rule.needs for use in alternatives]
            others = [use for use in uses if use.node not in _KEYWORD_PREDICATES and "keyword/1" not in use.symbols]
            elsewhere = {symbol for use in others for symbol in use.symbols}
            found["keyword"].update(symbol for use in uses if use not in others for symbol in use.symbols)
            found["keyword"].update(set(rule.tested) - elsewhere)
        if rule.heads == ("data",):
            found["keyword"].update(rule.supplies)
    return dict(found)


def needs(card: Card) -> set[tuple[str, str, int]]:
    """The sort, name and arity of each functor that the rules must read to play this card."""
    found = set() if card.layout == "normal" else {("word", card.layout, 0)}
    for face in card.faces:
        for term in face.characteristics:
            if term.name == "ability":
                found.update(sorted_functors(term.args[1], "ability"))
            elif term.name == "mana_cost":
                found.update(sorted_functors(term.args[0], "pips*"))
            elif term in _WITH_RULES_OF_THEIR_OWN:
                found.add(("word", *_WITH_RULES_OF_THEIR_OWN[term]))
    return found


def missing(card: Card) -> list[str]:
    """The functors of a card that no rule reads, or that none reads in the place where the card has them."""
    from mtglogic.machine import rulebook

    found = set()
    for sort, name, arity in needs(card):
        symbol = f"{name}/{arity}"
        if sort == ILL_SORTED:
            found.add(name)
        elif (name, arity) not in rulebook.vocabulary():
            found.add(symbol)
        elif sort in _read_as() and symbol not in _read_as()[sort]:
            found.add(f"{symbol} as {sort}")
    return sorted(found)


@lru_cache(maxsize=1_024)
def check(card: Card) -> Card:
    """The card itself if the rules can play it, and otherwise the card marked as unsupported."""
    lacking = missing(card) if card.unsupported is None else []
    return card.refused("no rules for " + ", ".join(lacking)) if lacking else card
