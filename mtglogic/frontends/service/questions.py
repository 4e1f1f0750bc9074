"""Each question takes plain data and answers with plain data. None reads a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import yaml

from mtglogic.api import Game
from mtglogic.decks.reader import read_text as read_decklist
from mtglogic.decks.report import check_deck
from mtglogic.errors import MalformedError, MtglogicError
from mtglogic.frontends.watching import watched
from mtglogic.play.results import Outcomes, Producer, Reason, Result, Solution
from mtglogic.render.cards import card_data
from mtglogic.render.data import actions_data, error_data, outcomes_data, reason_data
from mtglogic.render.solution import solution_data
from mtglogic.render.summary import summary_data
from mtglogic.store import texts

Data = dict[str, Any]
T = TypeVar("T")


class NoAnswerError(Exception):
    """A question without an answer. `data` has its `status`, `message` and `reasons`, as `--json` prints them."""

    def __init__(
        self, status: str, message: str, reasons: list[Data] | None = None, assumed: Sequence[str] | None = None
    ) -> None:
        super().__init__(status, message, reasons, assumed)
        self.data: Data = {} if assumed is None else {"assumed": assumed}
        self.data |= {"status": status, "message": message, "reasons": reasons or []}


class Limits(NamedTuple):
    """What one question may use: seconds, and MB for its process."""

    timeout: float
    max_memory: int


def _game(scenario: Data | str) -> Game:
    return Game.from_text(scenario) if isinstance(scenario, str) else Game.from_dict(scenario)


def _answer(
    scenario: Data | str, limits: Limits, assume_blank: bool, ask: Callable[[Game], T], tell: Callable[[T], Data]
) -> Data:
    """An answer as data, or what was found before a limit, after whatever was assumed."""
    game = _game(scenario).options(timeout=limits.timeout, assume_blank=assume_blank)
    preface: Data = {"assumed": game.assumed} if assume_blank else {}
    try:
        return preface | tell(watched(game, ask, limits.max_memory))
    except MtglogicError as error:
        raise NoAnswerError(**error_data(error), **preface) from None


def actions(
    scenario: Data | str, limits: Limits, player: str | None = None, expand: bool = False, assume_blank: bool = False
) -> Data:
    """The legal steps, the refused ones with their reasons, and those in doubt."""
    return _answer(scenario, limits, assume_blank, lambda game: game.legal_actions(player, expand=expand), actions_data)


def why_not(scenario: Data | str, limits: Limits, step: Data | str, assume_blank: bool = False) -> Data:
    """Whether a step can come next, and every reason against it."""

    def tell(reasons: tuple[Reason, ...]) -> Data:
        return {"legal": not reasons, "reasons": list(map(reason_data, reasons))}

    return _answer(scenario, limits, assume_blank, lambda game: game.why_not(step), tell)


def mana(scenario: Data | str, limits: Limits, assume_blank: bool = False) -> Data:
    """What each permanent could produce."""

    def tell(producers: tuple[Producer, ...]) -> Data:
        return {"permanents": [producer._asdict() for producer in producers]}

    return _answer(scenario, limits, assume_blank, Game.could_produce, tell)


def outcomes(
    scenario: Data | str,
    limits: Limits,
    brief: bool = False,
    about: Sequence[Data | str] = (),
    summary: bool = False,
    assume_blank: bool = False,
) -> Data:
    """Every distinct end state. The `summary` is what the templates for people print."""

    def tell(found: Outcomes) -> Data:
        return outcomes_data(found) | ({"summary": summary_data(found, brief=brief)} if summary else {})

    return _answer(scenario, limits, assume_blank, lambda game: game.outcomes(brief=brief, about=about), tell)


def solve(
    scenario: Data | str,
    limits: Limits,
    goal: list[Data] | None = None,
    player: str | None = None,
    assume_blank: bool = False,
) -> Data:
    """Whether a player can force a win, or another goal, this turn."""

    def tell(solution: Solution) -> Data:
        return solution_data(solution, _game(scenario).to_dict().get("script", []))

    return _answer(scenario, limits, assume_blank, lambda game: game.solve(goal, player=player), tell)


def check(scenario: Data | str, limits: Limits, assume_blank: bool = False) -> Data:
    """The verdict on the expectations."""

    def ask(game: Game) -> Result:
        if not game.scenario.expects_anything:
            raise MalformedError("the scenario has no `expect`, so there is no claim to check")
        assert game.progress
        game.progress.so_far = lambda why: Result("undecided", why)
        return game.check()

    def tell(result: Result) -> Data:
        reasons = list(map(reason_data, result.reasons))
        return {"status": result.status, "message": result.message, "blockers": result.blockers, "reasons": reasons}

    return _answer(scenario, limits, assume_blank, ask, tell)


def tidy(scenario: Data | str) -> Data:
    """A scenario with its names and keys in their usual spelling, as data and as YAML."""
    data = _game(scenario).to_dict()
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return {"scenario": data, "yaml": text}


def card(name: str) -> Data:
    """What a card was compiled to, with its text and rulings if an update has brought them."""
    data = card_data(name)
    return data | texts.about(data["name"])


def deck(decklist: str, format: str, commanders: Sequence[str] = (), companion: str | None = None) -> Data:
    """A decklist's legality."""
    return check_deck(read_decklist(decklist), format, commanders=commanders, companion=companion)


TIMED: tuple[Callable[..., Data], ...] = (actions, why_not, mana, outcomes, solve, check)
"""The questions that search, and so take `limits`."""
