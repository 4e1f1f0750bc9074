"""Refuses what the format can say but the rules would silently misread or ignore."""

from __future__ import annotations

from mtglogic import declarations
from mtglogic.errors import UnsupportedError
from mtglogic.machine import rulebook
from mtglogic.play.states import words
from mtglogic.scenario.model import Cast, Position
from mtglogic.scenario.nodes import hint, quote


def check_teams(position: Position) -> None:
    """The rules keep one life total and one count of poison for a team, which is right only in Two-Headed Giant."""
    if position.teams and position.variant != "two_headed_giant":
        raise UnsupportedError("teams are supported only in Two-Headed Giant")
    if position.teams and list(map(len, position.teams)) != [2, 2]:
        raise UnsupportedError("Two-Headed Giant is supported only for two teams of two")


def check_facts(position: Position) -> None:
    """No rule would read a fact with another name or number of arguments."""
    for fact in position.facts:
        arity = declarations.inputs().get(fact.name)
        if arity is None:
            close = hint(fact.name, declarations.inputs(), listing=False)
            raise position.where.error(f"facts: a state has no facts called {quote(fact.name)}{close}")
        if arity != len(fact.args):
            raise position.where.error(f"facts: {quote(str(fact))} should have {arity} argument{'s' * (arity != 1)}")


def check_keywords(step: Cast) -> None:
    """A misspelt keyword under `with` would make any cast illegal, and so satisfy `illegal`."""
    for word in step.with_ or ():
        if words.constant(word, step.where).name not in _constants():
            raise UnsupportedError(f"the rules know no keyword {word!r}")


@rulebook.kept
def _constants() -> frozenset[str]:
    return frozenset(symbol.partition("/")[0] for rule in rulebook.rules() for symbol in (*rule.tested, *rule.supplies))
