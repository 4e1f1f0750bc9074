"""A rules checker for Magic: The Gathering. Names are imported on first use, so that importing costs nothing."""

from importlib import import_module
from typing import TYPE_CHECKING

from mtglogic.errors import IllegalError, MalformedError, MtglogicError, UndecidedError, UnsupportedError

if TYPE_CHECKING:
    from mtglogic.api import Game
    from mtglogic.play.results import (
        Actions,
        Choice,
        Count,
        Doubt,
        Event,
        Explanation,
        ManaWay,
        Outcome,
        Outcomes,
        Producer,
        Profile,
        Reason,
        Refusal,
        Result,
        Solution,
        Way,
    )

__all__ = [
    "Actions",
    "Choice",
    "Count",
    "Doubt",
    "Event",
    "Explanation",
    "Game",
    "IllegalError",
    "MalformedError",
    "ManaWay",
    "MtglogicError",
    "Outcome",
    "Outcomes",
    "Producer",
    "Profile",
    "Reason",
    "Refusal",
    "Result",
    "Solution",
    "UndecidedError",
    "UnsupportedError",
    "Way",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("mtglogic.api" if name == "Game" else "mtglogic.play.results"), name)
