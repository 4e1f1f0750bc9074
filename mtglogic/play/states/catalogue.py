"""The cards of one game, and the facts that follow from their text alone."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache

from mtglogic import cards
from mtglogic.cards import Card, melds, normalise, pool, support
from mtglogic.cards.model import CHARACTERISTIC
from mtglogic.errors import MalformedError
from mtglogic.machine import rulebook
from mtglogic.play.states import unread
from mtglogic.scenario.model import Position, Where
from mtglogic.terms import Fn, Term, fn, subterms
from mtglogic.vocabulary import reach

_REMEMBERING = frozenset(["this_turn", "last_turn", "this_way", "nth", "times_this_turn", "event", "linked", "subtype"])
_ON_THE_BATTLEFIELD = (fn("battlefield"),)
_IN_LIBRARY = reach.within("works", "library")


class Catalogue:
    """Every card that a position holds or mentions in its facts, by full name.

    They are as the grammar read them. Whether the rules can play one is found out only when that is needed.
    """

    def __init__(self, position: Position, *, assume_blank: bool = False) -> None:
        self.assume_blank = assume_blank
        self.custom: dict[str, Card] = {}
        for source in position.cards:
            try:
                card = cards.compile_card(source, checked=False)
            except MalformedError as error:
                raise position.where.error(str(error)) from None
            self.custom.update({normalise(name): card for name in (card.name, *(face.name for face in card.faces))})
        self._found: dict[str, Card] = {}
        used = [self.find(name, where) for name, where in _mentions(position)]
        self.meld_pairs = self._meld_pairs(used, position.where)
        """The pairs that can be melded in this game, or that are melded already."""
        self.cards = {card.name: card for card in used}
        self._printed = frozenset[Fn]().union(*map(terms_of, self.cards.values()))
        self.terms = self._printed.union(*map(subterms, position.facts))
        """Every term in the cards and in the position's facts."""

    def find(self, name: str, where: Where) -> Card:
        """A card by its full name or a face's. Custom cards come first."""
        if name not in self._found:
            card = self.custom.get(normalise(name)) or cards.lookup(name, checked=False)
            if card is None:
                raise where.error(f"there is no card named {name!r}")
            self._found[name] = card
        return self._found[name]

    def _meld_pairs(self, used: list[Card], where: Where) -> frozenset[melds.MeldPair]:
        """Adds to the cards in use what they meld into, and the two cards of any melded permanent."""
        results = {card.name for card in used if melds.is_result(card)}
        known = melds.pairs([*self.custom.values(), *pool.with_layout("meld")]) if results else ()
        melded = {pair for pair in known if pair.result in results}
        possible = set(melds.pairs(used))
        names = {pair.result for pair in possible}.union(*melded)
        used += (self.find(name, where) for name in sorted(names))
        return frozenset(melded | possible)

    def subtypes(self) -> dict[str, Fn]:
        """The subtypes that the cards mention, by their lower-case name."""
        return {
            normalise(term.args[1]): term
            for term in self.terms
            if term.name == "subtype" and len(term.args) == 2 and isinstance(term.args[1], str)
        }

    def facts(self) -> Iterator[Fn]:
        """Card data, and what the cards need the game to keep track of."""
        for name in self.cards:
            yield from self.card_facts(name)
        yield from self.game_facts()

    def card_facts(self, name: str) -> Iterator[Fn]:
        """The data of one card, by its full name. The rules need it only once they can see that card."""
        pairs = [pair for pair in self.meld_pairs if name in pair]
        yield from (fn("meld_pair", *pair) for pair in pairs)
        for related in sorted({name}.union(*pairs) & self.cards.keys()):
            yield from self._own_facts(related)

    def _own_facts(self, name: str) -> Iterator[Fn]:
        card = support.check(self.cards[name])
        yield from unread.facts(name, unread.in_force(card, assume_blank=self.assume_blank))
        yield fn("layout", name, fn(card.layout))
        yield from (fn("identity", name, fn(colour)) for colour in card.identity)
        yield from (fn("card_mentions", name, it) for it in {term.name for term in terms_of(card)} & _asked_about())
        for place, face in enumerate(card.faces, 1):
            yield from (fn("printed", fn("face", name, place), term) for term in face.characteristics)

    def is_in_doubt(self, name: str) -> bool:
        """Whether a card has unsupported text that may stop play."""
        return bool(unread.in_force(support.check(self.cards[name]), assume_blank=self.assume_blank))

    def is_in_doubt_in_library(self, name: str) -> bool:
        """Whether a card has unsupported text that may work from a library. The rules must always see such a card."""
        card = self.cards[name]
        elsewhere = (ability for ability in card.abilities() if ability.args[:1] != _ON_THE_BATTLEFIELD)
        if any(_IN_LIBRARY in reach.of_ability(ability) for ability in elsewhere):
            card = support.check(card)
        return any(_IN_LIBRARY in part.reach for part in unread.in_force(card, assume_blank=self.assume_blank))

    def doubtful_for(self, term: Fn) -> list[str]:
        """The cards that have an unread line with this term of reach, unless such lines are assumed to do nothing."""
        parts = {name: unread.in_force(card, assume_blank=self.assume_blank) for name, card in self.cards.items()}
        return [name for name in parts if any(term in part.reach for part in parts[name])]

    def unsupported(self) -> tuple[str, ...]:
        """The names of the cards that the rules cannot play in full, wherever they are."""
        return tuple(sorted(name for name, card in self.cards.items() if support.check(card).unsupported))

    def with_unsupported_lines(self) -> tuple[str, ...]:
        """Those of them that play differently if such lines are assumed to do nothing."""
        parts = {name: support.check(self.cards[name]).unread for name in self.unsupported()}
        return tuple(name for name in parts if any(part.line != CHARACTERISTIC for part in parts[name]))

    def game_facts(self) -> Iterator[Fn]:
        """What the cards, wherever they are, need the game to keep track of."""
        yield from (fn("mentions", name) for name in {term.name for term in self._printed})
        for term in (term for term in self._printed if term.name in _REMEMBERING):
            match term:
                case Fn("this_turn" | "this_way", (pattern,)):
                    events = (event for event in subterms(pattern) if event.name == "event" and event.args)
                    yield from (fn("recalls", fn(term.name), event.args[0]) for event in events)
                case Fn("nth" | "times_this_turn" | "last_turn", (*_, pattern)):
                    events = (event for event in subterms(pattern) if event.name == "event" and event.args)
                    yield from (fn("recalls", fn("this_turn"), event.args[0]) for event in events)
                case Fn("event", (kind, _, _, _)):
                    yield fn("recalls", fn("pattern"), kind)
                case Fn("linked", (kind,)):
                    yield fn("recalls", fn("linked"), kind)
                case Fn("subtype", (Fn("creature"), str())):
                    yield fn("known_value", fn("creature_type"), term)


@rulebook.kept
def _asked_about() -> frozenset[str]:
    """The strings in the rules that read `card_mentions`. No other functor is worth a fact."""
    readers = [rule.text for rule in rulebook.rules() if "card_mentions" in rule.text]
    return frozenset(re.findall(r'"(\w+)"', " ".join(readers)))


@lru_cache(maxsize=4096)
def terms_of(card: Card) -> frozenset[Fn]:
    """Every term in a card's characteristics, at any depth."""
    found: set[Fn] = set()
    todo: list[Term] = [term for face in card.faces for term in face.characteristics]
    for term in todo:
        if isinstance(term, Fn):
            found.add(term)
            todo += term.args
    return frozenset(found)


def _mentions(position: Position) -> Iterator[tuple[str, Where]]:
    for player in position.players:
        yield from ((entry.card, entry.where) for _, entry in player.entries() if entry.card)
        yield from ((mana.source, mana.where) for mana in player.restricted_mana if mana.source)
    for fact in position.facts:
        yield from ((name, position.where) for name in cards_named(fact))


def cards_named(fact: Fn) -> Iterator[str]:
    """The cards whose data a fact needs."""
    for term in subterms(fact):
        match term:
            case Fn("card", (_, str(name))) | Fn("face", (str(name), _)) | Fn("whole", (str(name),)):
                yield name
