"""The public API. docs/api.md is its manual."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any

from mtglogic.play.results import Actions, Outcomes, Producer, Reason, Result
from mtglogic.scenario.model import Scenario, Unreadable

if TYPE_CHECKING:
    from mtglogic.machine.runner import Machine


@dataclass(frozen=True)
class Game:
    """A scenario to ask questions of. Each is about the moment after its script, in any branch.

    Questions raise `MalformedError`, `IllegalError` (no branch completes the script), `UnsupportedError` and
    `UndecidedError`. `timeout` is in seconds for each question; `unreduced` switches off the search's reductions.
    """

    scenario: Scenario
    timeout: float | None = field(default=None, kw_only=True)
    unreduced: bool = field(default=False, kw_only=True)
    machine: Machine | None = field(default=None, kw_only=True, repr=False, compare=False)  # Not public.

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Game:
        """The one scenario in a file."""
        raise NotImplementedError

    @classmethod
    def from_text(cls, text: str) -> Game:
        """The one scenario in some YAML or JSON."""
        raise NotImplementedError

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Game:
        """A scenario given as plain data."""
        raise NotImplementedError

    @classmethod
    def from_board(cls, mine: Iterable[Any] = (), theirs: Iterable[Any] = (), *, hand: Iterable[Any] = ()) -> Game:
        """The first main phase of `Me` against `Opponent`, from zone entries such as `"2 Forest"`."""
        raise NotImplementedError

    def options(self, *, timeout: float | None = None, unreduced: bool = False) -> Game:
        """This game with other options."""
        raise NotImplementedError

    def legal_actions(self, player: str | None = None, *, expand: bool = False) -> Actions:
        """What a player (by default, the one to act) can do next, and what they cannot. Each is a script step."""
        raise NotImplementedError

    def why_not(self, step: Mapping[str, Any] | str) -> tuple[Reason, ...]:
        """Why a script step (data or YAML) cannot come next. Empty if it can."""
        raise NotImplementedError

    def could_produce(self) -> tuple[Producer, ...]:
        """Every permanent with the mana it could produce."""
        raise NotImplementedError

    def outcomes(self) -> Outcomes:
        """Every distinct end state. A limit gives those found so far, marked as not complete."""
        raise NotImplementedError

    def play(self, step: Mapping[str, Any] | str, *, resolve: bool = True) -> tuple[Game, ...]:
        """Each position that a script step can lead to. With `resolve=False`, it stays on the stack."""
        raise NotImplementedError

    def facts(self) -> tuple[str, ...]:
        """The facts that the position becomes, sorted, in clingo's syntax without full stops."""
        raise NotImplementedError

    def check(self) -> Result:
        """Test the scenario's expectations. Every problem is a status, never an exception."""
        raise NotImplementedError


def check(scenario: Scenario | Unreadable, *, timeout: float | None = None, unreduced: bool = False) -> Result:
    """`Game.check` for anything that the reader returns."""
    if isinstance(scenario, Unreadable):
        return Result("error", scenario.message)
    return Game(scenario, timeout=timeout, unreduced=unreduced).check()
