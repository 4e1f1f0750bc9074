"""Each question takes plain data and answers with plain data. None reads a file."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import yaml

from mtglogic.api import Game
from mtglogic.decks.reader import read_text as read_decklist
from mtglogic.decks.report import check_deck
from mtglogic.errors import MalformedError
from mtglogic.render.cards import card_data
from mtglogic.render.data import actions_data, outcomes_data, reason_data
from mtglogic.render.solution import solution_data
from mtglogic.render.summary import summary_data
from mtglogic.store import texts

Data = dict[str, Any]


def _game(scenario: Data | str, timeout: float | None = None) -> Game:
    game = Game.from_text(scenario) if isinstance(scenario, str) else Game.from_dict(scenario)
    return game.options(timeout=timeout)


def actions(scenario: Data | str, timeout: float, player: str | None = None, expand: bool = False) -> Data:
    """The legal steps, and the refused ones with their reasons."""
    return actions_data(_game(scenario, timeout).legal_actions(player, expand=expand))


def why_not(scenario: Data | str, timeout: float, step: Data | str) -> Data:
    """Whether a step can come next, and every reason against it."""
    reasons = _game(scenario, timeout).why_not(step)
    return {"legal": not reasons, "reasons": list(map(reason_data, reasons))}


def mana(scenario: Data | str, timeout: float) -> Data:
    """What each permanent could produce."""
    return {"permanents": [producer._asdict() for producer in _game(scenario, timeout).could_produce()]}


def outcomes(
    scenario: Data | str, timeout: float, brief: bool = False, about: Sequence[Data | str] = (), summary: bool = False
) -> Data:
    """Every distinct end state. The `summary` is what the templates for people print."""
    found = _game(scenario, timeout).outcomes(brief=brief, about=about)
    return outcomes_data(found) | ({"summary": summary_data(found, brief=brief)} if summary else {})


def solve(scenario: Data | str, timeout: float, goal: list[Data] | None = None, player: str | None = None) -> Data:
    """Whether a player can force a win, or another goal, this turn."""
    game = _game(scenario, timeout)
    return solution_data(game.solve(goal, player=player), game.to_dict().get("script", []))


def check(scenario: Data | str, timeout: float) -> Data:
    """The verdict on the expectations."""
    game = _game(scenario, timeout)
    if not game.scenario.expects_anything:
        raise MalformedError("the scenario has no `expect`, so there is no claim to check")
    result = game.check()
    reasons = list(map(reason_data, result.reasons))
    return {"status": result.status, "message": result.message, "blockers": result.blockers, "reasons": reasons}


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
"""The questions that search, and so take a `timeout`."""
