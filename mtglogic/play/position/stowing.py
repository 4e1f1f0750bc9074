"""Keeps library cards out of a state until the rules look at them. asp/reductions/stowing.lp says when they do."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from mtglogic.machine.state import NO_FACTS, State, group, template
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.play.states.view import about
from mtglogic.play.states.words import functor, number
from mtglogic.terms import Fn, Term, fn, text

_OF_A_CARD = ("zone", "owner", "stamp", "card", "printed_values", "depth", "copies")
_OF_A_PILE = (*_OF_A_CARD, "stowed", "shuffled_pile")
_UNKNOWN = fn("unknown")
_SEEN_THERE = frozenset([fn("library"), fn("anywhere")])


class Stowed(NamedTuple):
    """A run of like cards. Without an id, it gets a new one when it is taken out."""

    name: str
    copies: int = 1
    id: int | None = None


Bag = tuple[Stowed, ...]
"""The cards of one pile from the top, and those that have been drawn from it and are still veiled."""


class Stowage:
    """The stowed cards of one question, in every line of play."""

    def __init__(self, catalogue: Catalogue, named: Collection[str]) -> None:
        """The cards that the question has `named` are never stowed."""
        self._catalogue, self._named = catalogue, named
        self._bags: list[Bag] = []
        self._keys: dict[Bag, int] = {}
        self._card_data: dict[str, list[str]] = {}
        self._taken_out: dict[tuple[object, ...], list[str]] = {}

    def takes(self, name: str) -> bool:
        """Whether a card may be stowed in a library."""
        zones = (it.args[0] for it in self._catalogue.cards[name].abilities() if it.args)
        return (
            name not in self._named
            and _SEEN_THERE.isdisjoint(zones)
            and not self._catalogue.is_in_doubt_in_library(name)
        )

    def pile(self, pile: Fn, owner: Term, depth: int, cards: Bag) -> Iterator[Fn]:
        """The facts of a pile that stands for some cards."""
        yield from _card(pile, owner, depth, _UNKNOWN, _UNKNOWN, sum(card.copies for card in cards))
        yield fn("stowed", pile, self._key(cards))

    def looked(self, state: State, things: Collection[Fn], agenda: Sequence[str]) -> list[State] | None:
        """The states in which the rules can see what they looked at, or None if they already could."""
        if opened := sorted((thing for thing in things if thing.name != "stow"), key=text):
            for thing in opened:
                if veiled := self._veiled_with(state, thing):
                    return list(self._each_unveiled(state, veiled))
            for thing in opened:
                if thing.args[0] in about(state, "stowed"):
                    state = self._opened(state, thing.args[0], number(thing.args[1]) if thing.name == "top" else None)
            return [state]
        return self._stowed(state, [thing.args[0] for thing in things], agenda)

    def whole(self, state: State) -> State:
        """The state with every card in it, though not their data. A veiled card becomes the first that it could be."""
        while veiled := next(iter(about(state, "veiled")), None):
            state = next(self._each_unveiled(state, veiled))
        # Each library is opened in a state of its own, which is small and so quick to read.
        piles, found = {pile: _value(state, "owner", pile) for pile in about(state, "stowed")}, state
        for owner in dict.fromkeys(piles.values()):
            opened = state.apply({}, {}, found.serial)
            for pile in (pile for pile in piles if piles[pile] == owner):
                opened = self._opened(opened, pile, None, with_data=False)
            found = found.apply(_beyond(opened, state), _beyond(state, opened), opened.serial)
        return found

    def _key(self, cards: Bag) -> int:
        if cards not in self._keys:
            self._keys[cards] = len(self._bags)
            self._bags.append(cards)
        return self._keys[cards]

    def _data(self, names: Iterable[str]) -> list[str]:
        for name in (distinct := set(names)) - self._card_data.keys():
            self._card_data[name] = list(map(text, self._catalogue.card_facts(name)))
        return [fact for name in distinct for fact in self._card_data[name]]

    def _opened(self, state: State, pile: Term, most: int | None, *, with_data: bool = True) -> State:
        """The state with so many runs of cards taken from the top of a pile, or all."""
        owner, depth = _value(state, "owner", pile), number(_value(state, "depth", pile))
        key, step = number(_value(state, "stowed", pile)), int(pile not in about(state, "shuffled_pile"))
        bag = self._bags[key]
        out, rest = (bag[:most], bag[most:]) if step and most else (bag, ())
        serial = state.serial + sum(card.id is None for card in out)
        way = (key, owner, depth, step, len(out), state.serial if serial > state.serial else None)
        if way not in self._taken_out:
            ids = iter(range(state.serial, serial))
            self._taken_out[way] = [
                text(fact)
                for place, (name, copies, own) in enumerate(out)
                for fact in _card(
                    fn("o", own or next(ids)), owner, depth + step * place, name, fn("whole", name), copies
                )
            ]
        add = [*self._taken_out[way], *self._data(card.name for card in out if with_data)]
        remove = list(_facts(state, pile, _OF_A_PILE))
        if (key,) in state.rows("veilable"):  # Whatever looked at these cards would do so again.
            remove.append("veiling")
        if rest:
            add += map(text, self.pile(functor(pile), owner, depth + len(out), rest))
        # What has been put on the bottom meanwhile may have the depth of a card in the pile.
        owners, depths = about(state, "owner"), about(state, "depth") if step else {}
        below = {card: number(it[0][0]) for card, it in depths.items() if owners[card] == [(owner,)]}
        below = {card: deeper for card, deeper in below.items() if deeper > depth}
        if (overlap := depth + len(bag) - min(below.values(), default=depth + len(bag))) > 0:
            remove += (text(fn("depth", card, deeper)) for card, deeper in below.items())
            add += (text(fn("depth", card, deeper + overlap)) for card, deeper in below.items())
        return state.apply(group(add), group(remove), serial)

    def _stowed(self, state: State, cards: list[Term], agenda: Sequence[str]) -> list[State] | None:
        """The state with some cards of a shuffled library in a pile that can be drawn from unseen."""
        others = (facts for node, facts in state.groups.items() if "." not in node and node not in _OF_A_CARD)
        in_use = {id_ for facts in (agenda, *others) for it in facts for id_ in template(it)[1]}
        cards = [card for card in cards if functor(card).args[0] not in in_use]
        cards = [card for card in cards if self._may_veil(str(_value(state, "card", card)))]
        if len(cards) < 2:
            return None
        sizes = ((str(_value(state, "card", card)), number(_value(state, "copies", card) or 1)) for card in cards)
        bag = tuple(sorted(Stowed(name) for name, copies in sizes for _ in range(copies)))
        pile, first = fn("o", state.serial), cards[0]
        add = [*self.pile(pile, _value(state, "owner", first), number(_value(state, "depth", first)), bag)]
        add += (fn("shuffled_pile", pile), fn("veilable", self._key(bag)))
        remove = [fact for card in cards for fact in _facts(state, card, _OF_A_CARD)]
        return [state.apply(group(map(text, add)), group(remove), state.serial + 1)]

    def _may_veil(self, name: str) -> bool:
        return name not in self._named and not self._catalogue.is_in_doubt(name)

    def _veiled_with(self, state: State, thing: Fn) -> Term | None:
        """A veiled card that has to be known before something can be looked at."""
        if thing.name == "card":
            return thing.args[0]
        key = about(state, "stowed").get(thing.args[0])
        return next((card for card, rows in about(state, "veiled").items() if rows == key), None)

    def _each_unveiled(self, state: State, card: Term) -> Iterator[State]:
        """A state for each card that a veiled one could be."""
        key = number(_value(state, "veiled", card))
        bag = self._bags[key]
        sharing = [(name, it) for name in ("stowed", "veiled") for it, its in state.rows(name) if its == key]
        remove = [text(fn(name, it, key)) for name, it in sharing]
        remove += _facts(state, card, ("card", "printed_values", "unseen"))
        for name in dict.fromkeys(stowed.name for stowed in bag):
            place = bag.index(Stowed(name))
            left = self._key(bag[:place] + bag[place + 1 :])
            add = [fn("card", card, name), fn("printed_values", card, fn("whole", name)), fn("veilable", left)]
            add += (fn(predicate, it, left) for predicate, it in sharing if it != card)
            yield state.apply(group([*map(text, add), *self._data([name])]), group(remove), state.serial)


def _beyond(state: State, other: State) -> dict[str, frozenset[str]]:
    changed = ((node, facts) for node, facts in state.groups.items() if facts is not other.groups.get(node))
    return {node: facts - other.groups.get(node, NO_FACTS) for node, facts in changed}


def _card(this: Fn, owner: Term, depth: int, name: Term, printed: Term, copies: int) -> Iterator[Fn]:
    yield from (fn("zone", this, fn("library")), fn("owner", this, owner), fn("stamp", this, this))
    yield from (fn("card", this, name), fn("printed_values", this, printed), fn("depth", this, depth))
    if copies > 1:
        yield fn("copies", this, copies)


def _value(state: State, predicate: str, thing: Term) -> Term:
    return next((row[0] for row in about(state, predicate).get(thing, ())), "")


def _facts(state: State, thing: Term, predicates: Iterable[str]) -> Iterator[str]:
    return (text(fn(name, thing, *row)) for name in predicates for row in about(state, name).get(thing, ()))
