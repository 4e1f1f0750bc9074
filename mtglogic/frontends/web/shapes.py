"""The requests and replies of the JSON API, from which its OpenAPI description is made."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

_EXAMPLE = {"players": {"Ana": {"battlefield": ["Mountain"], "hand": ["Shock"]}}, "script": [{"cast": "Shock"}]}
Data = dict[str, Any]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Written(_Request):
    """A scenario."""

    scenario: Data | str = Field(description="As /api/schema describes it, or as YAML text.", examples=[_EXAMPLE])


class Question(Written):
    """A question about the moment after a scenario's script."""

    timeout: float | None = Field(None, gt=0, description="In seconds. The server's own limit applies as well.")
    assume_blank: bool = Field(False, description="Let unsupported lines of text do nothing. `assumed` says whose.")


class ActionsQuestion(Question):
    """A question about one player's actions."""

    player: str | None = Field(None, description="By default, the player who acts next.")
    expand: bool = Field(False, description="List each complete action, with its targets, X and payment.")


class OutcomesQuestion(Question):
    """A question about how a script can end."""

    brief: bool = Field(False, description="Leave out how mana was paid, library order and unseen cards.")
    about: list[Data | str] = Field([], max_length=100, description="Only these players, cards or ids tell ends apart.")


class PageQuestion(ActionsQuestion, OutcomesQuestion):
    """What the page sends, whichever answer it shows."""

    brief: bool = True


class StepQuestion(Question):
    """A question about one step."""

    step: Data | str = Field(examples=[{"cast": "Shock"}])


class GoalQuestion(Question):
    """A question about what a player can force this turn."""

    goal: list[Data] | None = Field(None, description="Conditions to meet. By default, to win.")
    player: str | None = Field(None, description="By default, the active player.")


class DeckQuestion(_Request):
    """A decklist's text, and the format to check it against."""

    decklist: str = Field(examples=["56 Mountain\n4 Shock"])
    format: str = Field(examples=["modern"])
    commanders: list[str] = Field([], max_length=10)
    companion: str | None = None


class _Reply(BaseModel):
    model_config = ConfigDict(extra="allow")


class Reason(_Reply):
    """An objection: its number in the Comprehensive Rules, its term, and a sentence."""

    rule: str
    reason: str
    text: str


class NoAnswer(_Reply):
    """Why there is no answer. `error` is bad input, and `fault` is a bug in mtglogic."""

    status: Literal["error", "illegal", "unsupported", "undecided", "busy", "fault"]
    message: str
    reasons: list[Reason]


class Refusal(_Reply):
    """A step that cannot be taken."""

    step: Data
    reasons: list[Reason]


class Doubt(_Reply):
    """A step that could not be judged. `blockers` are the unsupported cards that stood in the way."""

    step: Data
    status: Literal["unsupported", "undecided"]
    reason: str
    blockers: list[str]


class Actions(_Reply):
    """Script steps that can come next, and those that cannot. Unless it is `complete`, `gap` says what is missing."""

    actions: list[Data]
    refused: list[Refusal]
    doubtful: list[Doubt]
    complete: bool
    gap: str | None


class Legality(_Reply):
    """Whether a step can come next."""

    legal: bool
    reasons: list[Reason]


class Producer(_Reply):
    """A permanent, and the types of mana that it could produce (CR 106.7)."""

    card: str
    player: str
    could_produce: list[str]


class Mana(_Reply):
    """Every permanent."""

    permanents: list[Producer]


class Outcome(_Reply):
    """An end state, which loads again as a scenario, and one way to reach it."""

    choices: list[Data]
    events: list[Data]
    changes: list[str]
    payments: list[str]
    state: Data


class Outcomes(_Reply):
    """The distinct end states. If they are not `complete`, `gap` says why."""

    complete: bool
    gap: str | None
    common: list[str]
    outcomes: list[Outcome]


class Solution(_Reply):
    """Whether the goal can be forced, and a script that reaches it. If `reachable` is null, `gap` says why."""

    reachable: bool | None
    gap: str | None
    script: list[Data] | None
    lines: list[list[Data]]


class Verdict(_Reply):
    """Whether a scenario's expectations hold. `blockers` are unsupported cards."""

    status: Literal["pass", "fail", "unsupported", "undecided", "error"]
    message: str
    blockers: list[str]
    reasons: list[Reason]


class Tidied(_Reply):
    """A scenario in its usual spelling."""

    scenario: Data
    yaml: str


class Found(_Reply):
    """Names of cards. `suggestions` are similar spellings, given when nothing is found."""

    cards: list[str]
    suggestions: list[str]


class Card(_Reply):
    """A compiled card. Its text and rulings are null until `mtglogic cards update` brings them."""

    name: str
    supported: bool
    unsupported: str | None
    faces: list[Data]
    oracle_text: list[str] | None
    rulings: list[Data] | None


class Deck(_Reply):
    """A deck's legality."""

    status: Literal["legal", "illegal", "unknown"]
    ban_data: list[str]
    violations: list[Reason]
    unknown: list[Reason]
    notes: list[str]
    unsupported: list[str]
