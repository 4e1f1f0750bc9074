"""The best-first search.

It follows one line at a time, a decision at a time, and queues our other options on the way. Of the opponents' options
it takes only the likeliest, and turns to the next when that one is beaten.
"""

from __future__ import annotations

import heapq
import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice

from mtglogic.errors import UndecidedError, UnsupportedError
from mtglogic.machine.runner import Branch, Run
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import State
from mtglogic.play.states.view import View
from mtglogic.play.states.words import functor, number
from mtglogic.search.moves import Move, Problem
from mtglogic.search.scouting.estimates import Estimate
from mtglogic.search.scouting.features import action_feature, choice_features, stack_feature, state_features
from mtglogic.search.scouting.move_ordering import MoveOrdering, Novelty
from mtglogic.search.scouting.queue import Queue
from mtglogic.search.scouting.tree import Advice, Lead, Node, advice
from mtglogic.terms import Term, fn

# How much worse a line looks, in the units of `Estimate.distance`.
_RESPONDING, _SECOND_BEST, _FLOATING, _HOLDING_BACK, _LOST, _LETHAL = 1.5, 1.0, 6.0, 1.0, 6.0, -20.0
_BY_STEP = {"main1": 0.0, "attackers": 1.0, "blockers": 0.0, "first_strike_damage": 1.0, "main2": 0.0}
_OTHER_STEPS = 4.0

_MAX_PAYMENTS = 12
_PATIENCE, _TURNS = 12, 5
"""An option of the opponents that this many lines have not beaten gets only one turn in so many."""

_ANY_ACTION = Move(fn("nobody"), fn("any"), fn("nobody"))
"""In place of a move: list our actions at this pause, which has been put off."""


@dataclass(eq=False)
class _Front:
    """The search from the start, or for an answer to one of the opponents' other options."""

    root: Node
    queues: list[Queue[Lead]]  # By promise and by freshness, for the leads before combat and then for the others.
    effort: list[float] = field(default_factory=lambda: [0.0] * 4)
    novelty: Novelty = field(default_factory=Novelty)
    seen: dict[Hashable, Node] = field(default_factory=dict)


class Scout:
    """One search from one pause."""

    def __init__(self, problem: Problem) -> None:
        self._table, self._moves, self._team, self._ours, self._reached, self._horizon = problem
        self._ordering = MoveOrdering()
        self._won: dict[Hashable, Node] = {}
        self._fronts: list[tuple[int, int, _Front]] = []
        self._order = count(0, -1)

    def search(self, state: State) -> Iterator[Advice | None]:
        """Yields None after each line. If it finds a strategy, it then yields that."""
        root = Node([])
        main = self._front(Lead(root, Branch(state)))
        for turn in count():
            if root.won:
                yield advice(root, self._table.machine.key)
                return
            is_stuck = not self._fronts or self._fronts[0][0] > _PATIENCE
            if not (is_stuck and turn % _TURNS and self._work(main)):
                if self._fronts:
                    effort, order, front = heapq.heappop(self._fronts)
                    if not front.root.is_moot() and self._work(front):
                        heapq.heappush(self._fronts, (effort + 1, order, front))
                elif not self._work(main):
                    return
            yield None

    def _front(self, lead: Lead) -> _Front:
        front = _Front(lead.node, [Queue(order) for order in (self._ordering.promise, self._ordering.freshness) * 2])
        self._queue(front, lead)
        return front

    def _queue(self, front: _Front, lead: Lead) -> None:
        is_late = lead.step != "main1" or (lead.making is not None and not lead.making.is_action and not lead.action)
        for queue in front.queues[2:] if is_late else front.queues[:2]:
            queue.push((lead.step, lead.used, lead.nesting > 0), lead)

    def _work(self, front: _Front) -> bool:
        """Follow a lead from the queue with the least work so far, until the stack is empty. False if none is left."""
        machine = self._table.machine
        for place in sorted(range(len(front.queues)), key=front.effort.__getitem__):
            if lead := front.queues[place].pop(Lead.is_open):
                self._table.visit()
                before = machine.tasks_run
                copy, lead.is_taken = replace(lead), True
                self._follow(front, copy)
                front.effort[place] += 5 + machine.tasks_run - before
                return True
            front.effort[place] = max(front.effort)
        return False

    def _follow(self, front: _Front, lead: Lead | None) -> None:
        try:
            while lead:
                lead = self._fork(front, lead) if lead.move or lead.branch.agenda else self._pause(front, lead)
        except (UnsupportedError, UndecidedError):
            self._table.visit()  # A limit ends the search, and any other gap only this line.

    # Pauses

    def _pause(self, front: _Front, lead: Lead) -> Lead | None:
        view = self._table.view(lead.branch.state)
        if lead.price:
            self._ordering.affordable[lead.price] = True
        node = Node([lead.node], view.state)
        lead = replace(lead, node=node, price=(), step=view.step, branch=Branch(view.state))
        if self._reached(view):
            self._ordering.gains.note(lead.features, -_LOST)
            self._win(node)
            return None
        if self._horizon.ends(view):
            self._ordering.gains.note(lead.features, _LOST)
            return None
        default = self._moves.default(view)
        if default.player not in self._ours:
            return self._their_pause(lead, view, default)
        if view.pause.name != "priority":
            return self._taking(lead, default)
        if view.stack_is_empty and (lead.features or view.step in _BY_STEP or not front.seen):
            self._rest(front, lead, view, default)
            return None
        penalty = _OTHER_STEPS if view.stack_is_empty else _BY_STEP.get(view.step, 0) + _RESPONDING * (1 + lead.nesting)
        later = replace(lead, base=lead.base + self._ordering.gains.expect(lead.features), features=(), penalty=penalty)
        self._queue(front, replace(later, move=_ANY_ACTION, making=None, nesting=lead.nesting + 1))
        return self._taking(lead, default)

    def _rest(self, front: _Front, lead: Lead, view: View, passing: Move) -> None:
        """We have priority with the stack empty, which is where a line is appraised and compared."""
        key = hash(self._table.machine.key(view.state))  # Keys are large, and a clash would only spoil a guess.
        estimate = Estimate(view, self._team)
        distance = estimate.distance()
        known = self._won.get(key) or front.seen.get(key)
        self._ordering.gains.note(lead.features, distance - lead.base)
        staleness = 3 if known else front.novelty.staleness(state_features(view, estimate))
        self._ordering.staleness.note(lead.features, staleness)
        if known:
            known.parents.append(lead.node)
            if known.won:
                self._win(lead.node, known)
            return
        front.seen[key] = lead.node
        lead.node.key = key
        penalty = _BY_STEP.get(view.step, _OTHER_STEPS)
        lead = replace(lead, base=distance, action=None, features=(), penalty=penalty, staleness=staleness, nesting=0)
        self._queue(front, replace(lead, move=_ANY_ACTION, making=None))
        penalty = _LETHAL if estimate.shortfall <= 0 else _LOST if view.step in ("main2", "end") else 0
        self._queue(front, replace(self._taking(lead, passing), penalty=penalty))

    def _queue_actions(self, front: _Front, lead: Lead, view: View) -> None:
        moves, _ = self._moves.at(view)
        estimate = Estimate(view, self._team)
        stack = stack_feature(view)
        mana = (*estimate.mana(), stack)
        untimely = estimate.untimely(moves[-1].player)
        for move in (it for it in moves[:-1] if it.task not in untimely):
            action = action_feature(view.state, move)
            is_mana = estimate.taps_for_mana(move.task)
            penalty = lead.penalty + (_FLOATING if is_mana else 0)
            used = lead.used if is_mana else lead.used | {action}
            taking = self._taking(lead, move, action)
            chosen = replace(
                taking, action=action, features=((action, stack),), price=(action, mana), length=lead.length + 1
            )
            self._queue(front, replace(chosen, penalty=penalty, used=used))

    def _their_pause(self, lead: Lead, view: View, default: Move) -> Lead:
        def others() -> Iterator[Lead]:
            moves, only_mana = self._moves.at(view)
            for move in moves if view.pause.name == "blockers" else moves[:-1]:
                if move not in only_mana:
                    yield replace(self._taking(lead, move), features=())

        lead.node.others = others()
        if view.pause.name == "blockers":
            pairs = (fn("block", *block) for block in Estimate(view, self._team).best_blocks())
            default = default._replace(requests=tuple(fn("request", request) for request in (fn("exactly"), *pairs)))
        return self._taking(lead, default)

    @staticmethod
    def _taking(lead: Lead, move: Move, action: Hashable = None) -> Lead:
        return replace(lead, node=Node([lead.node], action=action), move=move, making=move)

    # Forks

    def _fork(self, front: _Front, lead: Lead) -> Lead | None:
        branch, move, machine = lead.branch, lead.making, self._table.machine
        if lead.move is _ANY_ACTION:
            self._queue_actions(front, replace(lead, move=None), self._table.view(branch.state))
            return None
        assert move
        if lead.move:
            branch = machine.begin(Branch(branch.state.change(move.requests)), move.task, move.context)
        asked: list[tuple[Branch, Sequence[Answer]]] = []

        def guide(at: Branch, answers: Sequence[Answer]) -> list[tuple[Answer, Hashable]]:
            asked[:] = [(at, answers)]
            return [(answer, None) for answer in answers]

        found = machine.advance(branch, Run(guide, self._table.deadline))
        is_payment = not isinstance(found, list)
        branches = [it._replace(trail=None) for it in (islice(found, _MAX_PAYMENTS) if is_payment else found)]
        if not branches:
            return self._dead_end(lead, move)
        if len(branches) == 1:
            return replace(lead, branch=branches[0], move=None)
        node = Node([lead.node])
        lead = replace(lead, node=node, move=None)
        if (move.player if is_payment else self._moves.decider(*asked[0], move)) not in self._ours:
            order = range(len(branches)) if is_payment else self._hardest_first(*asked[0])
            node.others = (replace(lead, node=Node([node]), branch=branches[place]) for place in order)
            return next(node.others)
        best, *others = self._payments(lead, branches) if is_payment else self._choices(lead, branches, *asked[0])
        for other in others:
            self._queue(front, other)
        return best

    def _dead_end(self, lead: Lead, move: Move) -> Lead | None:
        if fn("request", fn("exactly")) in move.requests:  # The guess at their best blocks was illegal.
            return next(next(node.others for node in lead.node.ancestors() if node.others and node.state), None)
        if move.player not in self._ours and move.is_action:
            self._win(lead.node)
        elif lead.price:
            self._ordering.affordable.setdefault(lead.price, False)
        return None

    def _payments(self, lead: Lead, branches: list[Branch]) -> list[Lead]:
        def flexibility(branch: Branch) -> float:
            return Estimate(self._table.view(branch.state), self._team).flexibility()

        return [
            replace(lead, branch=branch, penalty=lead.penalty + _later(place))
            for place, branch in enumerate(sorted(branches, key=flexibility, reverse=True))
        ]

    def _choices(self, lead: Lead, branches: list[Branch], at: Branch, answers: Sequence[Answer]) -> list[Lead]:
        leads, kind = [], answers[0].decision and answers[0].decision.kind
        if kind == fn("declare", fn("attackers")):
            players = self._table.names.player_names
            sizes = [sum(functor(it).args[1] in players for it in _picked(answer)) for answer in answers]
            for branch, size in zip(branches, sizes, strict=True):
                leads.append(replace(lead, branch=branch, penalty=_HOLDING_BACK * (max(sizes) - size)))
            return sorted(leads, key=self._ordering.promise)
        for branch, found in zip(branches, choice_features(at.state, answers), strict=True):
            features = tuple((lead.action, feature) for feature, _ in found)
            price = lead.price and (*lead.price, *(feature for feature, is_aim in found if not is_aim))
            leads.append(replace(lead, branch=branch, features=lead.features + features, price=price))
        if kind == fn("combat_damage"):
            return self._divisions(leads, answers)
        return sorted(leads, key=self._ordering.promise)

    def _divisions(self, leads: list[Lead], answers: Sequence[Answer]) -> list[Lead]:
        """There are many ways to divide combat damage, and mostly all that matters is how much the opponents take."""
        opponents = self._table.names.player_names.keys() - self._team
        shares = ([functor(it).args for it in _picked(answer)] for answer in answers)
        dealt = [sum(number(damage) for taker, damage in its if taker in opponents) for its in shares]
        best_first = sorted(zip(dealt, leads, strict=True), key=lambda it: (-it[0], self._ordering.promise(it[1])))
        return [
            replace(lead, penalty=lead.penalty + max(dealt) - damage + _later(rank))
            for rank, (damage, lead) in enumerate(best_first)
        ]

    def _hardest_first(self, at: Branch, answers: Sequence[Answer]) -> Sequence[int]:
        if not (answers[0].decision and answers[0].decision.kind == fn("declare", fn("blockers"))):
            return range(len(answers))
        paused = at.state.change([fn("awaiting", fn("blockers"))])
        estimate = Estimate(self._table.view(paused), self._team)
        pairs = [[functor(value).args for value in _picked(answer)] for answer in answers]
        return sorted(range(len(pairs)), key=lambda place: (estimate.damage_past(pairs[place]), -len(pairs[place])))

    # Winning

    def _win(self, node: Node, by: Node | None = None) -> None:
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
            if node.key:
                self._won[node.key] = node
            todo += [(parent, node) for parent in node.parents]


def _later(rank: int) -> float:
    """The penalty of a way that is much like those ranked before it."""
    return _SECOND_BEST * math.sqrt(rank)


def _picked(answer: Answer) -> tuple[Term, ...]:
    return answer.decision.values if answer.decision else ()
