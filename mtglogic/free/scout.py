"""Looks for a strategy best first, by guesswork. What it finds is only advice to the exact search, which checks it.

It follows one line at a time, a decision at a time, and queues our other options on the way. Of the opponents' options
it takes only the likeliest, and turns to the next when that one is beaten.
"""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import NamedTuple, TypeAlias

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.free.appraisal import Appraisal
from mtglogic.free.features import action_feature, choice_features
from mtglogic.free.frontier import Experience, Frontier
from mtglogic.free.moves import Move, Quest
from mtglogic.machine.runner import Branch, Run
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import State
from mtglogic.play.view import View
from mtglogic.play.words import functor
from mtglogic.terms import Term, fn

# How much worse a line looks, in the units of `Appraisal.distance`.
_RESPONDING, _OTHER_PAYMENT, _FLOATING, _HOLDING_BACK, _UNAFFORDABLE, _NOTHING_NEW = 1.5, 1.0, 3.0, 1.0, 8.0, 1.5
_LOST = 6.0
_BY_STEP = {"main1": 0.0, "attackers": 1.0, "blockers": 0.0, "first_strike_damage": 1.0, "main2": 0.0}
_OTHER_STEPS = 4.0
_LENGTH = 0.1
_LETHAL = -20.0
_MAX_PAYMENTS = 12


class Tip(NamedTuple):
    """The feature of the move to make at a pause. Each pause is more remote than those that it leads to."""

    move: Hashable
    remoteness: int


Advice: TypeAlias = dict[Hashable, Tip]
"""The pauses of a strategy, by their keys."""


@dataclass(eq=False)
class _Node:
    """A pause or a fork. Ours is won by one option; theirs when no `others` are left."""

    parents: list[_Node]
    state: State | None = None  # At a pause.
    advice: Hashable = None  # The feature of the move that led here from a pause.
    others: Iterator[_Lead] | None = None
    won: bool = False
    by: list[_Node] = field(default_factory=list)

    def is_moot(self) -> bool:
        node = self
        while not node.won and node.parents:
            node = node.parents[0]
        return node.won


@dataclass(frozen=True)
class _Lead:
    """A way on from a node, and the guesses about it."""

    node: _Node
    branch: Branch
    move: Move | None = None  # If it has yet to be made, from the pause in `branch`.
    making: Move | None = None  # The latest move.
    base: float = 0.0  # The distance when the stack was last empty, and the likely effect of earlier actions since.
    action: Hashable = None
    features: tuple[Hashable, ...] = ()
    price: tuple[Hashable, ...] = ()  # What decides whether the action can be paid for.
    penalty: float = 0.0
    used: frozenset[Hashable] = frozenset()
    step: str = ""
    length: int = 0


@dataclass(eq=False)
class _Front:
    """The search from the start, or for an answer to one of the opponents' other options."""

    root: _Node
    frontier: Frontier[_Lead]
    seen: dict[Hashable, _Node] = field(default_factory=dict)


class Scout:
    """One search from one pause."""

    def __init__(self, quest: Quest) -> None:
        self._table, self._moves, self._team, self._ours, self._reached, self._horizon = quest
        self._experience = Experience()
        self._affordable: dict[Hashable, bool] = {}
        self._won: dict[Hashable, _Node] = {}
        self._fronts: list[tuple[int, int, _Front]] = []
        self._order = count(0, -1)

    def search(self, state: State) -> Iterator[Advice | None]:
        """Yields None after each line. If it finds a strategy, it then yields that."""
        root = _Node([])
        main = self._front(_Lead(root, Branch(state)))
        while not root.won:
            went_on = self._work(main)
            while self._fronts and not root.won:
                effort, order, front = heapq.heappop(self._fronts)
                if not front.root.is_moot() and self._work(front):
                    heapq.heappush(self._fronts, (effort + 1, order, front))
                    went_on = True
                    yield None
                    if effort > 10:
                        break
            if not went_on:
                return
            yield None
        yield self._advice(root)

    def _front(self, lead: _Lead) -> _Front:
        front = _Front(lead.node, Frontier(self._promise))
        front.frontier.push(None, lead)
        return front

    def _promise(self, lead: _Lead) -> float:
        hopeless = _UNAFFORDABLE if self._affordable.get(lead.price) is False else 0
        return lead.base + self._experience.expect(lead.features) + lead.penalty + hopeless + _LENGTH * lead.length

    def _work(self, front: _Front) -> bool:
        """Follow the best lead until the stack is empty. False if there is none."""
        lead = front.frontier.pop()
        while lead and lead.node.is_moot():
            lead = front.frontier.pop()
        if lead is None:
            return False
        self._table.visit()
        try:
            while lead:
                lead = self._fork(front, lead) if lead.move or lead.branch.agenda else self._pause(front, lead)
        except (UnsupportedError, UndecidedError):
            self._table.visit()
        return True

    # Pauses

    def _pause(self, front: _Front, lead: _Lead) -> _Lead | None:
        view = self._table.view(lead.branch.state)
        if lead.price:
            self._affordable[lead.price] = True
        node = _Node([lead.node], view.state)
        lead = replace(lead, node=node, price=(), step=view.step, branch=Branch(view.state))
        if self._reached(view):
            self._experience.note(lead.features, -_LOST)
            self._win(node)
            return None
        if self._horizon.ends(view):
            self._experience.note(lead.features, _LOST)
            return None
        default = self._moves.default(view)
        if default.player not in self._ours:
            return self._their_pause(lead, view, default)
        if view.pause.name != "priority":
            return self._taking(lead, default)
        if view.stack_is_empty and (lead.features or view.step in _BY_STEP or not front.seen):
            self._rest(front, lead, view, default)
            return None
        penalty = _BY_STEP.get(view.step, 0) + _RESPONDING if not view.stack_is_empty else _OTHER_STEPS
        later = replace(lead, base=lead.base + self._experience.expect(lead.features), features=(), penalty=penalty)
        self._queue(front, replace(later, move=_ANY_ACTION, used=lead.used | {"respond"}))
        return self._taking(lead, default)

    def _rest(self, front: _Front, lead: _Lead, view: View, passing: Move) -> None:
        """We have priority with the stack empty, which is where a line is appraised and compared."""
        key, appraisal = self._table.machine.key(view.state), Appraisal(view, self._team)
        distance = appraisal.distance()
        known = self._won.get(key) or front.seen.get(key)
        self._experience.note(lead.features, distance - lead.base + (_NOTHING_NEW if known else 0))
        if known:
            known.parents.append(lead.node)
            if known.won:
                self._win(lead.node, known)
            return
        front.seen[key] = lead.node
        lead.node.advice = key
        lead = replace(lead, base=distance, features=(), penalty=_BY_STEP.get(view.step, _OTHER_STEPS))
        self._queue_actions(front, lead, view)
        self._queue(front, replace(self._taking(lead, passing), penalty=_LETHAL if appraisal.shortfall <= 0 else 0))

    def _queue_actions(self, front: _Front, lead: _Lead, view: View) -> None:
        moves, _ = self._moves.at(view)
        appraisal = Appraisal(view, self._team)
        mana = tuple(appraisal.mana())
        for move in moves[:-1]:
            action = action_feature(view.state, move)
            is_mana = appraisal.taps_for_mana(move.task)
            penalty = lead.penalty + (_FLOATING if is_mana else 0)
            used = lead.used if is_mana else lead.used | {action}
            taking = self._taking(lead, move, action)
            chosen = replace(taking, action=action, features=(action,), price=(action, mana), length=lead.length + 1)
            self._queue(front, replace(chosen, penalty=penalty, used=used))

    def _their_pause(self, lead: _Lead, view: View, default: Move) -> _Lead:
        def others() -> Iterator[_Lead]:
            moves, mere = self._moves.at(view)
            for move in moves if view.pause.name == "blockers" else moves[:-1]:
                if move not in mere:
                    yield replace(self._taking(lead, move), features=())

        lead.node.others = others()
        if view.pause.name == "blockers":
            blocks = Appraisal(view, self._team).best_blocks()
            pairs = (fn("block", it.thing, attacker.thing) for attacker in blocks for it in blocks[attacker])
            default = default._replace(wishes=tuple(fn("wish", wish) for wish in (fn("exactly"), *pairs)))
        return self._taking(lead, default)

    @staticmethod
    def _taking(lead: _Lead, move: Move, action: Hashable = None) -> _Lead:
        return replace(lead, node=_Node([lead.node], advice=action), move=move, making=move)

    def _queue(self, front: _Front, lead: _Lead) -> None:
        front.frontier.push((lead.step, lead.used), lead)

    # Forks

    def _fork(self, front: _Front, lead: _Lead) -> _Lead | None:
        branch, move, machine = lead.branch, lead.making, self._table.machine
        if lead.move is _ANY_ACTION:
            self._queue_actions(front, replace(lead, move=None), self._table.view(branch.state))
            return None
        assert move
        if lead.move:
            branch = machine.begin(Branch(branch.state.change(move.wishes)), move.task, move.context)
        asked: list[tuple[Branch, Sequence[Answer]]] = []

        def guide(at: Branch, answers: Sequence[Answer]) -> list[tuple[Answer, Hashable]]:
            asked[:] = [(at, answers)]
            return [(answer, None) for answer in answers]

        found = machine.advance(branch, Run(guide, self._table.deadline))
        is_payment = not isinstance(found, list)
        branches = [it._replace(trail=None) for it in (islice(found, _MAX_PAYMENTS) if is_payment else found)]
        if not branches:
            self._dead_end(lead, move)
            return None
        if len(branches) == 1:
            return replace(lead, branch=branches[0], move=None)
        node = _Node([lead.node])
        lead = replace(lead, node=node, move=None)
        if (move.player if is_payment else self._moves.decider(*asked[0], move)) not in self._ours:
            order = range(len(branches)) if is_payment else self._hardest_first(*asked[0])
            node.others = (replace(lead, node=_Node([node]), branch=branches[place]) for place in order)
            return next(node.others)
        best, *others = self._payments(lead, branches) if is_payment else self._choices(lead, branches, *asked[0])
        for other in others:
            self._queue(front, other)
        return best

    def _dead_end(self, lead: _Lead, move: Move) -> None:
        if move.player not in self._ours and (move.is_action or move.wishes):
            self._win(lead.node)
        elif lead.price:
            self._affordable.setdefault(lead.price, False)

    def _payments(self, lead: _Lead, branches: list[Branch]) -> list[_Lead]:
        before = next(node.state for node in _ancestors(lead.node) if node.state)

        def flexibility(branch: Branch) -> float:
            paused = branch.state.apply({"awaiting": before.groups["awaiting"]}, {}, branch.state.serial)
            return Appraisal(self._table.view(paused), self._team).flexibility()

        return [
            replace(lead, branch=branch, penalty=lead.penalty + _OTHER_PAYMENT * place**0.5)
            for place, branch in enumerate(sorted(branches, key=flexibility, reverse=True))
        ]

    def _choices(self, lead: _Lead, branches: list[Branch], at: Branch, answers: Sequence[Answer]) -> list[_Lead]:
        leads = []
        if answers[0].decision and answers[0].decision.kind == fn("declare", fn("attackers")):
            players = self._table.names.player_names
            sizes = [sum(functor(it).args[1] in players for it in _picked(answer)) for answer in answers]
            for branch, size in zip(branches, sizes, strict=True):
                leads.append(replace(lead, branch=branch, penalty=_HOLDING_BACK * (max(sizes) - size)))
            return sorted(leads, key=self._promise)
        for branch, found in zip(branches, choice_features(at.state, answers), strict=True):
            features = tuple((lead.action, feature) for feature, _ in found)
            price = lead.price and (*lead.price, *(feature for feature, is_aim in found if not is_aim))
            leads.append(replace(lead, branch=branch, features=lead.features + features, price=price))
        return sorted(leads, key=self._promise)

    def _hardest_first(self, at: Branch, answers: Sequence[Answer]) -> Sequence[int]:
        if not (answers[0].decision and answers[0].decision.kind == fn("declare", fn("blockers"))):
            return range(len(answers))
        paused = at.state.change([fn("awaiting", fn("blockers"))])
        appraisal = Appraisal(self._table.view(paused), self._team)
        pairs = [[functor(value).args for value in _picked(answer)] for answer in answers]
        return sorted(range(len(pairs)), key=lambda place: (appraisal.damage_past(pairs[place]), -len(pairs[place])))

    # Winning

    def _win(self, node: _Node, by: _Node | None = None) -> None:
        todo = [(node, by)]
        while todo:
            node, by = todo.pop()
            if node.won:
                continue
            node.by += [by] if by else []
            if node.others and (other := next(node.others, None)):
                heapq.heappush(self._fronts, (0, next(self._order), self._front(other)))
                continue
            node.won = True
            if node.state and node.advice:
                self._won[node.advice] = node
            todo += [(parent, node) for parent in node.parents]

    def _advice(self, root: _Node) -> Advice:
        advice: Advice = {}
        seen, todo = {root}, [(root, False)]
        while todo:  # Each pause comes after those that it leads to.
            node, is_done = todo.pop()
            if not is_done:
                todo += [(node, True), *((later, False) for later in node.by if later not in seen)]
                seen.update(node.by)
            elif node.state:
                move = node.by[0].advice if node.by and not node.by[0].state else None
                advice.setdefault(self._table.machine.key(node.state), Tip(move, len(advice)))
        return advice


_ANY_ACTION = Move(fn("nobody"), fn("any"), fn("nobody"))
"""In place of a move: list our actions at this pause, which has been put off."""


def _picked(answer: Answer) -> tuple[Term, ...]:
    return answer.decision.values if answer.decision else ()


def _ancestors(node: _Node) -> Iterator[_Node]:
    while node.parents:
        node = node.parents[0]
        yield node
