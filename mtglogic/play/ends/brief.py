"""An end state as brief outcomes see it: without what paying mana did, and without the names of unseen cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from mtglogic.machine.state import NO_FACTS, State, group, template
from mtglogic.play.states.profiles import card_name
from mtglogic.play.states.trace import Payment, Trace, pool
from mtglogic.play.states.view import View, about
from mtglogic.play.states.words import functor, number
from mtglogic.terms import Fn, Term, fn, text
from mtglogic.wording.phrases import first_person, listed, phrase

_COST_ORDER = ("generic", "c", "snow", "hybrid", "w", "u", "b", "r", "g")


def unseen_cards(view: View, trace: Trace) -> list[Term]:
    """The cards in hands or face down that came by chance from a shuffled or omitted library."""
    unknown = (card for card in about(view.state, "unseen") if card in trace.earlier)
    hidden = (card for card in {*trace.random, *unknown} if card in view.zones and view.rows("card", card))
    return [card for card in hidden if view.zones[card] == "hand" or view.is_face_down(card)]


def discounted(view: View, trace: Trace, unseen: Iterable[Term]) -> View:
    """The state with payments taken back, and the unseen cards of hands in their libraries.

    The board stays as it is, since an effect that looks at what is tapped is something that a payment went on to cause.
    Sources that gave themselves up are left out: `play/ends/grouping.py` decides what would have become of them.
    """
    add, remove = (
        list[Fn](),
        [*trace.marks, *_facts(view, "zone", trace.spent), *_facts(view, "lasting", trace.effects)],
    )
    for team, paid in trace.life.items():
        remove += _facts(view, "life", [team])
        add += (fn("life", team, number(life) + paid) for (life,) in view.rows("life", team))
    for player, floating in trace.floating.items():
        remove += _facts(view, "pool", [player])
        add += (fn("pool", player, *mana, count) for mana, count in (pool(view.state, player) - floating).items())
    reshaped = set()
    for (holder, kind), more in trace.counters.items():
        if more and (holder in view.zones or holder in view.names.player_names):
            now = sum(number(count) for sort, count in view.rows("counters", holder) if sort == kind)
            remove.append(fn("counters", holder, kind, now))
            add += [fn("counters", holder, kind, now - more)] if now > more else []
            reshaped |= {holder} if isinstance(kind, Fn) else set()  # Such a counter changes characteristics.
    for card in unseen:
        predicate, value = ("zone", "library") if view.zones[card] == "hand" else ("card", "unknown")
        remove += _facts(view, predicate, [card])
        add.append(fn(predicate, card, fn(value)))
    board = view.board
    if reshaped:
        counters = [[fact for fact in facts if fact.name == "counters"] for facts in (add, remove)]
        board = _mixed(board, view.machine.board(view.state.change(*counters)), reshaped)
    return _with_board(view, view.state.change(add, remove), board)


def without(view: View, things: Iterable[Term]) -> View:
    """A view in which some objects are nowhere, and all else looks as it did."""
    return _with_board(view, view.state.change(remove=_facts(view, "zone", things)), view.board)


def payment_words(view: View, payment: Payment) -> str:
    """A payment as one line. `view` is that of any state."""
    before = View(payment.before, view.machine, view.names)
    symbols = sorted(payment.cost, key=lambda pips: _place(functor(pips[0]).name))
    cost = "".join(phrase(fn("pips", *pips)) for pips in symbols if pips[1]) or "{0}"
    names = Counter(card_name(before, source) for source in payment.sources)
    means = [name if count == 1 else f"{name} x{count}" for name, count in sorted(names.items())]
    means = (means or ["mana from the pool"]) + [f"{payment.life} life"] * (payment.life > 0)
    return first_person(f"{view.name(payment.player)} pays ") + f"{cost}, for example with {listed(means)}"


def _place(symbol: str) -> int:
    return _COST_ORDER.index(symbol) if symbol in _COST_ORDER else len(_COST_ORDER)


def _facts(view: View, predicate: str, things: Iterable[Term]) -> Iterator[Fn]:
    return (fn(predicate, thing, *row) for thing in things for row in view.rows(predicate, thing))


def _with_board(view: View, state: State, board: State) -> View:
    changed = View(state, view.machine, view.names)
    changed.board = board
    return changed


def _mixed(board: State, other: State, things: Collection[Term]) -> State:
    """A board on which some objects are as they are on another."""
    ids = {template(text(thing))[1] for thing in things}

    def theirs(state: State) -> dict[str, frozenset[str]]:
        facts = state.groups.get("has", NO_FACTS) | state.groups.get("ability", NO_FACTS)
        return group(fact for fact in facts if template(fact)[1][:1] in ids)

    return board.apply(theirs(other), theirs(board), board.serial)
