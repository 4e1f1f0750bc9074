"""Hears when the rules look at what a question has left out of its states: library cards, and ways of paying."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from mtglogic.machine.state import State
from mtglogic.play.position.stowing import Stowage
from mtglogic.play.states.view import about
from mtglogic.play.states.words import functor
from mtglogic.terms import Fn, Term, fn

_OF_PAYMENTS = ("source", "payment")
_READS_POOLS = fn("mentions", "unspent")
"""A continuous effect may then read a pool, and a board that is kept does not look again."""
_SPARED = ("spared_source", "spared_mana", "spared_life", "spared_amount")
_MARKS = ("veilable", "payments", "told_apart", "payments_may_stay_open", "veiling", *_SPARED)


class Keeper:
    """The keeper of one question's states."""

    def __init__(self, stowage: Stowage) -> None:
        self.stowage = stowage
        self.minded: set[Fn] = set()
        """What some line has looked at, of that which its payments left open (asp/reductions/payment_readers.lp)."""
        self.glances = 0
        """How often, whether or not it was minded already."""
        self.is_outdated = False
        """Whether a whole payment has come to be minded in this round, which is then not worth finishing."""

    def looked(self, state: State, things: Collection[Term], agenda: Sequence[str]) -> list[State] | None:
        """The states on which the task has to be run again, or None if its answers stand."""
        looks = list(map(functor, things))
        minded = [fn("told_apart", look) for look in looks if look.name in _OF_PAYMENTS]
        self.is_outdated |= any(look.name == "payment" and fn("told_apart", look) not in self.minded for look in looks)
        self.minded.update(minded)
        self.glances += len(minded)
        cards = [look for look in looks if look.name not in _OF_PAYMENTS]
        return self.stowage.looked(state, cards, agenda) if cards else None

    def mind(self, state: State, things: Collection[Term], *, pools: Collection[Term], lives: Collection[Term]) -> None:
        """Note that a question reads whether some things are tapped, some players' mana and some teams' life."""
        looks = [fn("source", thing) for thing in about(state, "spared_source") if thing in things]
        for name, holders in (("spared_mana", pools), ("spared_life", lives)):
            looks += (fn("payment", row[-1]) for row in state.rows(name) if row[0] in holders)
        self.looked(state, looks, ())

    @staticmethod
    def blurred(state: State) -> State | None:
        """The state without which marked sources paid and what floats, if it may be one of many that differ so."""
        if "told_apart" not in state.groups or not (sources := list(about(state, "spared_source"))):
            return None
        marks = [(name, row) for name in ("spared_source", "spared_mana") for row in state.rows(name)]
        payers = {row[0] for row in state.rows("spared_mana")} if _READS_POOLS not in state else ()
        floating = [fn("pool", *row) for row in state.rows("pool") if row[0] in payers and row[2] == fn("free")]
        told = [*(fn(name, *row) for name, row in marks), *(fn("tapped", it) for it in sources), *floating]
        return state.change([fn(name, row[0], 0) for name, row in marks], told)

    def whole(self, state: State) -> State:
        """One of the states that this one stands for, with nothing left out. It is for reading, not for play."""
        state = self.stowage.whole(state)
        return state.apply({}, {name: state.groups[name] for name in _MARKS if name in state.groups}, state.serial)
