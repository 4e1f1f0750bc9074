"""What can be done at a pause, and who decides each fork on the way to the next one."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mtglogic.errors import EncodingError, MtglogicError, UndecidedError, UnsupportedError
from mtglogic.machine.runner import GAME, Branch, Run
from mtglogic.machine.solver import Answer
from mtglogic.machine.state import State
from mtglogic.play.position.table import Table
from mtglogic.play.states.view import View
from mtglogic.play.states.words import functor
from mtglogic.scenario.model import STEPS, Moment
from mtglogic.terms import Fn, Term, fn, parse_fn

CHANCE = fn("chance")
_BY_CHANCE = ("flip", "heads", "roll", "at_random")
_UNSEEN = "the player would have to act without seeing an opponent's secret choice"
_ACTIONS = ("play", "cast", "activate", "special")


class Move(NamedTuple):
    """A task that leaves a pause, and the player whose choices it holds."""

    player: Term
    task: Fn
    context: Term
    requests: tuple[Fn, ...] = ()
    for_: Term | None = None  # The player whose move it is, if `player` controls them (CR 723.5).

    @property
    def is_action(self) -> bool:
        """Whether it is something that a player does with priority, other than pass."""
        return self.task.name in _ACTIONS


@dataclass(eq=False)
class Fork:
    """A choice by one side among further forks and the branches at the next pause."""

    ours: bool
    forks: list[Fork] = field(default_factory=list)
    ends: list[Branch] = field(default_factory=list)

    def options(self) -> list[Branch | Fork]:
        """What there is to choose from."""
        return [*self.ends, *(fork for fork in self.forks if fork.leaves())]

    def leaves(self) -> list[Branch]:
        """Every branch below."""
        return [*self.ends, *(end for fork in self.forks for end in fork.leaves())]


class Horizon(NamedTuple):
    """Where free play stops: as a step of a turn ends."""

    turn: int
    step: str

    @classmethod
    def after(cls, view: View, moment: Moment) -> Horizon:
        """The next time that a moment comes."""
        is_past = STEPS.index(moment.step) < STEPS.index(view.step)
        return cls(view.turn + is_past if moment.turn is None else moment.turn, moment.step)

    def ends(self, view: View) -> bool:
        """Whether play stops at this pause."""
        if view.pause.name == "game_over" or view.turn > self.turn:
            return True
        return view.pause.name == "step_end" and (view.turn, view.step) == self


class Moves:
    """The moves of a game in which the `free` players may do anything, and the others only what they must."""

    def __init__(self, table: Table, free: Collection[Term]) -> None:
        self._table, self._free = table, free

    def at(self, view: View) -> tuple[list[Move], set[Move]]:
        """The moves worth trying, with the one that does nothing last; and those of them that merely tap for mana."""
        passing = self.default(view)
        player = passing.player
        if view.pause.name != "priority" or player not in self._free:
            return [passing], set()
        reports = [functor(report) for report in view.machine.ask(view.state, fn("list_actions"), passing.context)]
        tasks = [functor(it.args[0]) for it in reports if it.name == "candidate"]
        tasks += [functor(it.args[0]) for it in reports if it.name == "doubtful" and it.args[0] not in tasks]
        only_mana = {passing._replace(task=functor(it.args[0])) for it in reports if it.name == "mere_mana"}
        distinct = set(view.unlike(list(dict.fromkeys(map(_thing, tasks)))))
        actions = [passing._replace(task=task) for task in tasks if _thing(task) in distinct]
        return [*sorted(actions, key=lambda move: _ACTIONS.index(move.task.name)), passing], only_mana

    def default(self, view: View) -> Move:
        """The move that is no action: a pass, a declaration, or going on to the next step."""
        move = self._default(view)
        controller = _in_charge(view, move.player)
        return move if controller == move.player else move._replace(player=controller, for_=move.player)

    def _default(self, view: View) -> Move:
        pause = view.pause
        if pause.name == "step_end":
            return Move(view.active[0], fn("next_step"), GAME)
        if pause.name != "priority":
            return self._declaration(view, pause.name)
        return Move(pause.args[0], fn("pass"), pause.args[0])

    def _declaration(self, view: View, kind: str) -> Move:
        if kind == "attackers":
            players = set(view.active)
        else:
            defenders = (row[1] for row in view.state.rows("attacking"))
            players = {it if it in view.names.player_names else view.holder(it) or it for it in defenders}
            players &= view.names.player_names.keys()
            players = players or {it for it in view.names.player_names if it not in view.active}
        if len({view.team(player) for player in players}) > 1:
            raise UnsupportedError("free play when several opposing players declare blockers at once")
        requests = (
            () if {_in_charge(view, it) for it in players}.isdisjoint(self._free) else (fn("request", fn("any")),)
        )
        return Move(min(players, key=str), fn(f"declare_{kind}"), GAME, requests)

    def branches(self, state: State, move: Move, gaps: list[MtglogicError]) -> Iterator[Branch]:
        """Every way that a move can go, whoever decides."""
        run = Run(deadline=self._table.deadline, gaps=gaps)
        return self._table.machine.run(Branch(state.change(move.requests)), move.task, move.context, run)

    def tree(self, state: State, move: Move, ours: Collection[Term], gaps: list[MtglogicError]) -> Fork:
        """Every way that a move can go, sorted by which side decides. Chance is never ours."""

        def guide(branch: Branch, answers: Sequence[Answer]) -> Iterable[tuple[Answer, Hashable]]:
            fork = branch.memory
            assert isinstance(fork, Fork)
            if len(answers) > 1:
                is_ours = self.decider(branch, answers, move) in ours
                if is_ours and any(row[0] not in ours for row in branch.state.rows("choice_unseen")):
                    raise UndecidedError(_UNSEEN)
                if is_ours != fork.ours:
                    fork.forks.append(Fork(is_ours))
                    fork = fork.forks[-1]
            return [(answer, fork) for answer in answers]

        root = Fork(move.player in ours)
        run = Run(guide=guide, deadline=self._table.deadline, gaps=gaps)
        for end in self._table.machine.run(Branch(state.change(move.requests), root), move.task, move.context, run):
            assert isinstance(end.memory, Fork)
            if _secrets(end.state, ours) > _secrets(state, ours):
                raise UndecidedError(_UNSEEN)
            end.memory.ends.append(end)
        if not (move.is_action or gaps or root.leaves()):
            raise EncodingError(f"the rules cannot go on after {move.task}")
        return root

    def decider(self, branch: Branch, answers: Sequence[Answer], move: Move) -> Term:
        """Who picks among the answers of a task."""
        player = self._asked(branch, answers, move)
        is_anyone_controlled = "controlled_player" in branch.state.groups
        return _in_charge(self._table.view(branch.state), player) if is_anyone_controlled else player

    def _asked(self, branch: Branch, answers: Sequence[Answer], move: Move) -> Term:
        if decision := next((answer.decision for answer in answers if answer.decision), None):
            return decision.player
        task, context = parse_fn(branch.agenda[0]).args
        name, view = functor(task).name, self._table.view(branch.state)
        reports = (functor(report) for answer in answers for report in answer.reports)
        if name == "dig" or any(it.name == "event" and functor(it.args[1]).name in _BY_CHANCE for it in reports):
            return CHANCE
        if name in (move.task.name, "choose_declaration"):
            return move.for_ or move.player
        if name == "stack_triggers":
            context = parse_fn(min(answers[0].add["stack_ability"])).args[0]
        if player := view.variable(context, "payer") or view.variable(context, "you"):
            return player
        raise UnsupportedError(f"the rules do not say who decides {name}")


class Problem(NamedTuple):
    """What a search is for."""

    table: Table
    moves: Moves
    team: set[Term]
    ours: set[Term]  # The team, and the others and chance too if they are to help.
    reached: Callable[[View], bool]
    horizon: Horizon


def _in_charge(view: View, player: Term) -> Term:
    """Who makes a player's decisions (CR 723.5)."""
    return view.value("controlled_player", player) or player


def _secrets(state: State, ours: Collection[Term]) -> int:
    """How many permanents keep a secret choice of the other side."""
    return sum(player not in ours for _, player in state.rows("secret_of"))


def _thing(task: Fn) -> Term:
    return task.args[1] if task.name == "special" else task.args[0]
