"""Whether a scenario of the test suite passes: its expectations, and what its tags say of other questions.

A tag `QUESTION says WORDS` or `QUESTION omits WORDS` is about the text that the command of that name prints, or about
the error that it ends with. A scenario with a tag `check says unsupported: ...` or `check says undecided: ...` is
expected to get no answer. docs/testing.md has examples.
"""

from __future__ import annotations

import re
from collections.abc import Callable

import click

from mtglogic import Game, UndecidedError, UnsupportedError
from mtglogic.render import data
from mtglogic.render.summary import summary_data
from mtglogic.render.text import render

_TAG = re.compile(r"(\w+) (says|omits) (.+)")
_NO_ANSWER = ("check says unsupported: ", "check says undecided: ")


def _check(game: Game) -> str:
    result = game.check()
    return f"{result.status}: {result.message}"


_QUESTIONS: dict[str, Callable[[Game], str]] = {
    "check": _check,
    "actions": lambda game: render("actions", **data.actions_data(game.legal_actions())),
    "outcomes": lambda game: render("outcomes", **summary_data(game.outcomes(), brief=False, events=True)),
    "why": lambda game: render("why", **data.explanations_data(game.why())),
    "solve": lambda game: f"reachable: {game.solve().reachable}",
}


def printed(game: Game, question: str) -> str:
    """What a question gives, on one line."""
    try:
        answer = click.unstyle(_QUESTIONS[question](game))
    except UnsupportedError as error:
        answer = f"unsupported: {error}"
    except UndecidedError as error:
        answer = f"undecided: {error}"
    return " ".join(answer.split())


def fault(game: Game) -> str | None:
    """Why a scenario does not pass, if it does not."""
    tags = game.scenario.tags
    claims = [found.groups() for found in map(_TAG.fullmatch, tags) if found]
    if not any(tag.startswith(_NO_ANSWER) for tag in tags):
        result = game.check()
        if result.status != "pass":
            return f"{result.status}: {result.message}"
    answers = {question: printed(game, question) for question in dict.fromkeys(claim[0] for claim in claims)}
    for question, verb, words in claims:
        if (words in answers[question]) != (verb == "says"):
            return f"it is not so that {question} {verb} {words!r}: {answers[question]}"
    return None
