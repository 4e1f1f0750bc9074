"""The answer of `solve` as plain data."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict
from itertools import pairwise, takewhile
from typing import Any

from mtglogic.play.results import Data, Solution
from mtglogic.wording.steps import flow, moment_words


def solution_data(solution: Solution, opening: Sequence[Data]) -> dict[str, Any]:
    """The solution's fields, its goal in words, and its first line as a whole script that begins with `opening`."""
    is_a_win = solution.goal == ({"player": solution.player, "result": "won"},)
    turn, step = solution.until["turn"], solution.until["step"]
    return asdict(solution) | {
        "goal_text": "win" if is_a_win else f"reach {', '.join(map(flow, solution.goal))}",
        "until_text": f"turn {turn}" if step == "cleanup" else f"the {moment_words(step)} of turn {turn}",
        "script": [*opening, *solution.lines[0]] if solution.lines else None,
        "shared_steps": [_shared(*pair) for pair in pairwise([(), *solution.lines])],
    }


def _shared(one: Sequence[Data], other: Sequence[Data]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
