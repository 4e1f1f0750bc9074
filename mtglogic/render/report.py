"""Everything about one scenario as plain data, for the HTML report and the head of a Markdown answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from mtglogic.api import Game
from mtglogic.errors import IllegalError, UndecidedError, UnsupportedError
from mtglogic.render.data import actions_data, explanations_data, outcomes_data

MAX_BOARDS = 60
"""The most outcomes that are shown in full."""

_Data = dict[str, Any]


def situation_data(game: Game) -> _Data:
    """The title, the opening board and the script."""
    return {"title": game.scenario.title, "board": game.board(), "steps": game.to_dict().get("script", [])}


def report_data(game: Game) -> _Data:
    """Each part that cannot be answered is None, and `problems` says why."""
    problems: dict[str, None] = {}

    def part(answer: Callable[[], _Data]) -> _Data | None:
        try:
            return answer()
        except (IllegalError, UnsupportedError, UndecidedError) as error:
            problems[str(error)] = None
            return None

    data = situation_data(game)
    plays = bool(game.scenario.script or game.scenario.until or game.scenario.position.turn.before)
    outcomes = part(lambda: _outcomes(game, data["board"])) if plays else None
    is_one_board = not plays or bool(outcomes and outcomes["complete"] and outcomes["count"] == 1)
    result = game.check() if game.scenario.expects_anything else None
    return data | {
        "verdict": None if result is None else {"status": result.status, "message": result.message},
        "outcomes": outcomes,
        "actions": None if plays else part(lambda: actions_data(game.legal_actions())),
        "why": part(lambda: explanations_data(game.why())) if is_one_board else None,
        "problems": list(problems),
    }


def _outcomes(game: Game, start: _Data) -> _Data:
    outcomes = game.outcomes(brief=True)
    data = outcomes_data(outcomes)
    count, shown = len(data["outcomes"]), data["outcomes"][:MAX_BOARDS]
    for number, (outcome, found) in enumerate(zip(shown, outcomes, strict=False), 1):
        outcome |= {"number": number, "board": found.board}
    before = {key for key, _ in _cells(start)}
    everywhere = set.intersection(*({key for key, _ in _cells(it["board"])} for it in shown)) if shown else set()
    for outcome in shown:
        for key, cell in _cells(outcome["board"]):
            cell["mark"] = "differs" if key not in everywhere else "changed" if key not in before else ""
    return data | {"count": count, "outcomes": shown, "tree": _tree(shown, 0)}


def _cells(board: _Data) -> Iterator[tuple[str, _Data]]:
    """Each player and each group of like objects, with a key that is equal where they look the same."""
    for player in board["players"]:
        yield repr((player["name"], player["life"], player["notes"])), player
        for zone, cards in player["zones"].items():
            for card in cards:
                yield repr((player["name"], zone, [value for key, value in card.items() if key != "mark"])), card


def _tree(outcomes: Sequence[_Data], depth: int) -> list[_Data]:
    """The outcomes, branching where their choices part."""
    by_choice: dict[str, list[_Data]] = {}
    for outcome in outcomes:
        if len(outcome["choices"]) > depth:
            by_choice.setdefault(outcome["choices"][depth]["text"], []).append(outcome)
    leaves = [
        {"number": outcome["number"], "changes": outcome["own_changes"]}
        for outcome in outcomes
        if len(outcome["choices"]) == depth
    ]
    return [*leaves, *({"choice": text, "below": _tree(below, depth + 1)} for text, below in by_choice.items())]
