"""Whether the rules act on every term of a card. Checked on loading, so the pool stays valid as the rules grow."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

from mtglogic.cards.model import FRAME, Card, Face, Unread
from mtglogic.machine import rulebook
from mtglogic.machine.syntax import Use
from mtglogic.terms import Fn, fn
from mtglogic.vocabulary import reach
from mtglogic.vocabulary.sorting import ILL_SORTED, sorted_functors

_Need: TypeAlias = tuple[str, str, int]

_WITH_RULES_OF_THEIR_OWN = {
    fn("supertype", fn("world")): ("world", 0),
    fn("type", fn("battle")): ("defense", 1),
    fn("subtype", fn("artifact"), "Attraction"): ("attraction_deck", 0),
    fn("subtype", fn("artifact"), "Contraption"): ("contraption_deck", 0),
}
_READ_THROUGH = {"do": "instruction", "subject_to": "rule"}
_DERIVED_BY = {"occurs": "happening", "travels": "happening", "would": "impending"}
_ASKED_WITH = {"need": ("things", "amount", "condition"), "asked": ("things",), "measured": ("stat",)}
_ASKED_WITH |= {"watching": ("happening",)}
_KEYWORD_PREDICATES = ("keyword", "card_keyword", "spell_keyword")
DOORS = frozenset({*_READ_THROUGH, *_ASKED_WITH, *_KEYWORD_PREDICATES})
"""The predicates through which the rules are handed terms of the ability language."""


@cache
def _read_as() -> dict[str, set[str]]:
    """For each sort that the rules take in at one door, the symbols that they look for there."""
    return rulebook.kept(_symbols_read)()


def _symbols_read() -> dict[str, set[str]]:
    found: dict[str, set[str]] = defaultdict(set)
    rules = rulebook.rules()
    for node in set[str]().union(*(rule.reads for rule in rules)):
        family, _, symbol = node.partition(".")
        if family in _READ_THROUGH:
            found[_READ_THROUGH[family]].add(symbol)
    asking, deriving, keywords = frozenset(_ASKED_WITH), frozenset(_DERIVED_BY), frozenset(_KEYWORD_PREDICATES)
    for rule in rules:
        for node in asking.intersection(rule.reads):
            for sort in _ASKED_WITH[node]:
                found[sort].update(rule.tested)
        for head in deriving.intersection(rule.heads):
            found[_DERIVED_BY[head]].update(rule.supplies, rule.tested)
        if "happen/4" in rule.supplies:
            found["happening"].update(rule.supplies)
        if "keyword/1" in rule.tested or not keywords.isdisjoint(rule.reads):
            uses = [Use._make(use) for alternatives in rule.needs for use in alternatives]
            others = [use for use in uses if use.node not in _KEYWORD_PREDICATES and "keyword/1" not in use.symbols]
            elsewhere = {symbol for use in others for symbol in use.symbols}
            found["keyword"].update(symbol for use in uses if use not in others for symbol in use.symbols)
            found["keyword"].update(set(rule.tested) - elsewhere)
        if rule.heads == ("data",):
            found["keyword"].update(rule.supplies)
    return dict(found)


def missing(card: Card) -> list[str]:
    """The functors of a card that no rule reads, or that none reads in the place where the card has them."""
    terms = (term for face in card.faces for term in face.characteristics)
    return sorted(_lacking(_layout_needs(card)).union(*map(lacking, terms)))


@lru_cache(maxsize=8_192)
def lacking(characteristic: Fn) -> frozenset[str]:
    """`missing`, for one characteristic."""
    return _lacking(_needs(characteristic))


@lru_cache(maxsize=1_024)
def check(card: Card) -> Card:
    """The card itself if the rules can play what was read of it. Otherwise those lines count as unread too."""
    functors = missing(card)
    if not functors:
        return card
    odd_layout, faces, unread = _lacking(_layout_needs(card)), [], list(card.unread)
    for number, face in enumerate(card.faces, 1):
        lines: dict[int, list[Fn]] = defaultdict(list)
        for term in face.characteristics:
            lines[_line(term)].append(term)
        others = lines.pop(0)
        # Without the rules for its frame or type, none of its lines is known to work as it reads.
        frame = odd_layout.union(*map(lacking, others))
        if frame:
            unread.append(Unread(number, FRAME, _no_rules(frame), reach.ON_THE_BATTLEFIELD))
        for line, terms in list(lines.items()):
            if without := frozenset[str]().union(*map(lacking, terms)) or frame:
                abilities = (term.args[1] for term in lines.pop(line) if isinstance(term.args[1], Fn))
                extent = frozenset[Fn]().union(*map(reach.of_ability, abilities))
                unread.append(Unread(number, line, _no_rules(without), extent))
        kept = tuple(term for term in face.characteristics if not _line(term) or _line(term) in lines)
        faces.append(Face(face.name, kept))
    reason = card.unsupported or "no rules for " + ", ".join(functors)
    return card._replace(faces=tuple(faces), unsupported=reason, unread=tuple(unread))


def _line(characteristic: Fn) -> int:
    match characteristic:
        case Fn("ability", (Fn("id", (int(line), _)), _)):
            return line
    return 0


def _no_rules(functors: Iterable[str]) -> str:
    names = sorted({functor.partition("/")[0].replace("_", " ") for functor in functors})
    return "no rules for " + ", ".join(names)


def _layout_needs(card: Card) -> set[_Need]:
    return set() if card.layout == "normal" else {("word", card.layout, 0)}


def _needs(term: Fn) -> Iterable[_Need]:
    if term.name == "ability":
        return sorted_functors(term.args[1], "ability")
    if term.name == "mana_cost":
        return sorted_functors(term.args[0], "pips*")
    return [("word", *_WITH_RULES_OF_THEIR_OWN[term])] if term in _WITH_RULES_OF_THEIR_OWN else ()


def _lacking(needed: Iterable[_Need]) -> frozenset[str]:
    return frozenset(filter(None, map(objection, needed)))


@cache
def objection(need: _Need) -> str | None:
    """Why the rules cannot be given a functor of some sort, name and arity, if they cannot."""
    sort, name, arity = need
    symbol = f"{name}/{arity}"
    if sort == ILL_SORTED:
        return name
    if (name, arity) not in rulebook.vocabulary():
        return symbol
    return f"{symbol} as {sort}" if sort in _read_as() and symbol not in _read_as()[sort] else None
