"""Reads the facts of a state that an earlier release saved."""

from __future__ import annotations

from mtglogic.terms import Fn

RENAMED = {
    "mould": "printed_values",
    "wish": "request",
}
"""Today's name for each predicate that a release saved under another. The old names are never used again."""

_SHORTENED = {("drew_on", 3): 2}
"""For a predicate that was saved with some number of arguments, how many of the first ones it has today."""


def current(fact: Fn) -> Fn:
    """A saved fact as today's rules write it."""
    return Fn(RENAMED.get(fact.name, fact.name), fact.args[: _SHORTENED.get((fact.name, len(fact.args)))])
