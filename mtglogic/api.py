"""The public API. docs/api.md is its manual."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any

from mtglogic.errors import MtglogicError, UndecidedError, UnsupportedError
from mtglogic.explain.permanents import explain
from mtglogic.machine.runner import Machine
from mtglogic.machine.state import template
from mtglogic.play.position.table import Table
from mtglogic.play.progress import Progress
from mtglogic.play.questions.actions import legal_actions
from mtglogic.play.questions.expectations import Check
from mtglogic.play.questions.legality import why_not
from mtglogic.play.results import Actions, Count, Explanation, Outcomes, Producer, Reason, Result, Solution, Way
from mtglogic.play.script.driver import Driver, Ending
from mtglogic.play.states.catalogue import Catalogue
from mtglogic.play.states.unread import UnsupportedCardsError
from mtglogic.scenario import reader
from mtglogic.scenario.model import Part, Ref, Scenario, Unreadable
from mtglogic.search.counting import count, ways

# A first `legal_actions` does without the modules that sort outcomes or search for a strategy.


@dataclass(frozen=True)
class Game:
    """A scenario to ask questions of. Each is about the moment after its script, in any branch.

    Questions raise `MalformedError`, `IllegalError` (no branch completes the script), `UnsupportedError` and
    `UndecidedError`. `timeout` (in seconds) and `max_states` limit each question; `unreduced` switches off the search's
    reductions. With `assume_blank`, unsupported lines of text do nothing, and `assumed` says whose.

    Make one with a `from_` method. The constructor and the fields `scenario`, `machine` and `progress` are not public.
    """

    scenario: Scenario
    timeout: float | None = field(default=None, kw_only=True)
    unreduced: bool = field(default=False, kw_only=True)
    max_states: int | None = field(default=None, kw_only=True)
    assume_blank: bool = field(default=False, kw_only=True)
    machine: Machine | None = field(default=None, kw_only=True, repr=False, compare=False)
    progress: Progress | None = field(default=None, kw_only=True, repr=False, compare=False)

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Game:
        """The one scenario in a file."""
        return cls(reader.only(reader.read_file(path)))

    @classmethod
    def from_text(cls, text: str) -> Game:
        """The one scenario in some YAML or JSON."""
        return cls(reader.only(reader.read_text(text)))

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Game:
        """A scenario given as plain data."""
        return cls(reader.read_data(data))

    @classmethod
    def from_board(cls, mine: Iterable[Any] = (), theirs: Iterable[Any] = (), *, hand: Iterable[Any] = ()) -> Game:
        """The first main phase of `Me` against `Opponent`, from zone entries such as `"2 Forest"`."""
        mine, theirs, hand = ([it] if isinstance(it, str | Mapping) else list(it) for it in (mine, theirs, hand))
        return cls.from_dict(
            {"players": {"Me": {"battlefield": mine, "hand": hand}, "Opponent": {"battlefield": theirs}}}
        )

    def options(
        self,
        *,
        timeout: float | None = None,
        max_states: int | None = None,
        unreduced: bool = False,
        assume_blank: bool = False,
    ) -> Game:
        """This game with these options. Any that is left out goes back to its default."""
        return replace(self, timeout=timeout, max_states=max_states, unreduced=unreduced, assume_blank=assume_blank)

    @property
    def assumed(self) -> tuple[str, ...]:
        """The cards whose unsupported lines every answer takes to do nothing. There are none without `assume_blank`."""
        return Catalogue(self.scenario.position).with_unsupported_lines() if self.assume_blank else ()

    def legal_actions(self, player: str | None = None, *, expand: bool = False, respond: bool = False) -> Actions:
        """What a player (by default, the one to act) can do next, and what they cannot. Each is a script step.

        With `respond`, the stack is not left to resolve first. Steps that cannot be judged are `doubtful`, and the
        answer is then not `complete`.
        """
        by = None if player is None else reader.read_player(player, self.scenario.position)
        return legal_actions(self._table(), by, expand=expand, respond=respond)

    def why_not(self, step: Mapping[str, Any] | str) -> tuple[Reason, ...]:
        """Why a script step (data or YAML) cannot come next. Empty if it can."""
        asked = reader.read_step(step, self.scenario.position)
        return why_not(self._table(asked), asked)

    def why(self, card: str | None = None) -> tuple[Explanation, ...]:
        """An object (by default, each permanent) at the end of play: its layers, and why it could produce mana."""
        asked = () if card is None else (Ref(card),)
        return explain(self._table(*asked, switches=("explaining",)), next(iter(asked), None))

    def board(self) -> dict[str, Any]:
        """The position before the script as a player would describe it, after continuous effects."""
        from mtglogic.play.questions.outcomes import all_ends  # noqa: PLC0415 (start-up)

        table = self._table()
        all_ends(Driver(table, (), Ending.SCRIPT))
        return table.opening_board

    def could_produce(self) -> tuple[Producer, ...]:
        """Every permanent with the mana it could produce."""
        from mtglogic.play.questions.outcomes import producers  # noqa: PLC0415 (start-up)

        return producers(self._table())

    def outcomes(
        self,
        *,
        free: Iterable[str] = (),
        until: Mapping[str, Any] | str | None = None,
        brief: bool = False,
        about: Iterable[Mapping[str, Any] | str] = (),
    ) -> Outcomes:
        """Every distinct end state. A limit gives those found so far, marked as not complete.

        After the script, the `free` players may do anything legal. `until` replaces the scenario's own.
        With `brief`, ends are one if they differ only in how mana was paid, in the order of a library, or in which
        cards came unseen from a shuffled one. With `about`, only the players and objects it names tell ends apart.
        """
        from mtglogic.play.ends.grouping import Lens  # noqa: PLC0415 (start-up)

        written = [about] if isinstance(about, str | Mapping) else about
        lens = Lens(brief, tuple(reader.read_ref(ref, self.scenario.position) for ref in written))
        moment = None if until is None else reader.read_moment(until)
        if names := [free] if isinstance(free, str) else list(free):
            from mtglogic.search.questions import free_outcomes  # noqa: PLC0415 (start-up)

            players = [reader.read_player(name, self.scenario.position) for name in names]
            return free_outcomes(
                self._table(*lens.about, switches=("responsive", *lens.switches)), players, moment, lens
            )
        from mtglogic.play.questions.outcomes import outcomes  # noqa: PLC0415 (start-up)

        game = replace(self, scenario=replace(self.scenario, until=moment)) if moment else self
        return outcomes(game._table(*lens.about, switches=lens.switches), lens)

    def solve(
        self,
        goal: Mapping[str, Any] | Sequence[Mapping[str, Any]] | str | None = None,
        *,
        player: str | None = None,
        until: Mapping[str, Any] | str | None = None,
        any_line: bool = False,
        repeats: int = 8,
    ) -> Solution:
        """Whether a player (by default the active one) can meet conditions (by default, win) before this turn ends.

        They must do so whatever the opponents and chance do, unless `any_line` is set. Every card is visible to all.
        One ability is used at most `repeats` times in a line, and an answer that needs more is left open.
        """
        from mtglogic.search.questions import solve  # noqa: PLC0415 (start-up)

        position = self.scenario.position
        conditions = () if goal is None else reader.read_conditions(goal, position)
        by = None if player is None else reader.read_player(player, position)
        moment = None if until is None else reader.read_moment(until)
        table = self._table(*conditions, switches=("responsive",))
        return solve(table, by, conditions, moment, any_line=any_line, repeats=repeats)

    def count(self, step: Mapping[str, Any] | str) -> Count:
        """The ways to take `{attack: any}`, `{block: any}` or `{pay: COST}` next, without holding them in memory."""
        asked = reader.read_step(step, self.scenario.position)
        return count(self._table(asked), asked)

    def ways(self, step: Mapping[str, Any] | str) -> Iterator[Way]:
        """Lazily, one way from each group that `count` finds."""
        asked = reader.read_step(step, self.scenario.position)
        return ways(self._table(asked), asked)

    def play(self, step: Mapping[str, Any] | str, *, resolve: bool = True) -> tuple[Game, ...]:
        """Each position that a script step can lead to. With `resolve=False`, it stays on the stack."""
        from mtglogic.play.questions.outcomes import positions_after  # noqa: PLC0415 (start-up)

        asked = reader.read_step(step, self.scenario.position)
        positions = positions_after(self._table(asked), asked, resolve=resolve)
        return tuple(replace(self, scenario=Scenario(position)) for position in positions)

    def to_dict(self) -> dict[str, Any]:
        """The scenario as plain data, which `from_dict` reads."""
        return self.scenario.written()

    def facts(self) -> tuple[str, ...]:
        """The facts that the position becomes, sorted, in clingo's syntax without full stops."""
        return tuple(sorted(self._table(stowing=False).openings[0], key=template))

    def check(self) -> Result:
        """Test the scenario's expectations. Every problem is a status, never an exception."""
        began, assumed = time.perf_counter(), tuple[str, ...]()
        try:
            assumed = self.assumed
            result = Check(self._table()).result()
        except UnsupportedCardsError as error:
            result = Result("unsupported", str(error), blockers=error.cards)
        except UnsupportedError as error:
            result = Result("unsupported", str(error))
        except UndecidedError as error:
            result = Result("undecided", str(error))
        except MtglogicError as error:
            result = Result("error", str(error))
        return replace(result, seconds=time.perf_counter() - began, assumed=assumed)

    def _table(self, *asked: Part, switches: tuple[str, ...] = (), stowing: bool = True) -> Table:
        return Table(
            self.scenario,
            machine=self.machine,
            timeout=self.timeout,
            unreduced=self.unreduced,
            assume_blank=self.assume_blank,
            asked=asked,
            progress=self.progress or Progress(self.max_states),
            switches=switches,
            stowing=stowing,
        )


def check(
    scenario: Scenario | Unreadable,
    *,
    timeout: float | None = None,
    unreduced: bool = False,
    assume_blank: bool = False,
) -> Result:
    """`Game.check` for anything that the reader returns. Not public."""
    if isinstance(scenario, Unreadable):
        return Result("error", scenario.message)
    return Game(scenario, timeout=timeout, unreduced=unreduced, assume_blank=assume_blank).check()
