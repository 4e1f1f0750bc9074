"""What questions answer. In every term here, ids have become names (strings), so it can be shown as it is."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, cast

from mtglogic.terms import Term
from mtglogic.wording.phrases import first_person, phrase, sentence

Data: TypeAlias = dict[str, Any]
"""A script step or a position, as plain data in the scenario format."""

_T = TypeVar("_T")
Later: TypeAlias = Callable[[], _T]
"""A value that is worked out only if it is needed."""

Status: TypeAlias = Literal["pass", "fail", "unsupported", "undecided", "error"]


class Reason(NamedTuple):
    """Why something is illegal. `rule` is a CR number, or empty when the objection is to the script's own words."""

    rule: str
    term: Term

    def __str__(self) -> str:
        return _cited("reasons", self.term, self.rule)


class Refusal(NamedTuple):
    """An action that cannot be taken, with every reason."""

    step: Data
    reasons: tuple[Reason, ...]


class Doubt(NamedTuple):
    """An action that may or may not be legal, or whose meaning is not known, and what stands in the way."""

    step: Data
    status: Literal["unsupported", "undecided"]
    reason: str
    blockers: tuple[str, ...] = ()  # The unsupported cards.


@dataclass(frozen=True)
class Actions:
    """What can be done next. Iterating gives the legal steps, with a warning if they are not `complete`."""

    legal: tuple[Data, ...]
    refused: tuple[Refusal, ...]
    doubtful: tuple[Doubt, ...] = ()
    gap: str | None = None  # Why there may be more legal steps.
    status: Literal["unsupported", "undecided"] | None = None  # The kind of that gap.

    @property
    def complete(self) -> bool:
        """Whether every action is known to be legal or not."""
        return self.gap is None

    def __iter__(self) -> Iterator[Data]:
        if self.gap:
            warnings.warn(f"these may not be all the legal actions: {self.gap}", RuntimeWarning, stacklevel=2)
        return iter(self.legal)

    def __len__(self) -> int:
        return len(self.legal)


class Producer(NamedTuple):
    """A permanent and the mana types that it could produce (CR 106.7), in the order W U B R G C."""

    card: str
    player: str
    could_produce: tuple[str, ...]


class Choice(NamedTuple):
    """A decision on the way to an outcome. `source` names the spell or ability that asked, if one did."""

    player: str
    kind: Term
    source: str | None
    values: tuple[Term, ...]

    def __str__(self) -> str:
        return ": ".join(choice_words(self))


def choice_words(choice: Choice) -> tuple[str, str]:
    """What was asked, and the answer."""
    asker = f" for {choice.source}" if choice.source else ""
    values = ", ".join(map(phrase, choice.values)) or "none"
    return first_person(f"{choice.player} {sentence('decisions', choice.kind)}{asker}"), first_person(values)


class Event(NamedTuple):
    """Something that happened, and the rule behind it."""

    rule: str
    term: Term

    def __str__(self) -> str:
        return _cited("events", self.term, self.rule)


def _cited(table: str, term: Term, rule: str) -> str:
    return sentence(table, term) + (f" (CR {rule})" if rule else "")


class Change(NamedTuple):
    """One way in which an end state differs from the position. Not public."""

    subject: str  # A player, or a player's cards of one name.
    kind: str  # Its heading in the wording's table `prospects`, if it has one.
    words: str
    times: int = 1
    player: str | None = None  # Whose card it is.
    life: tuple[int, int] | None = None  # The old total and the new.

    @property
    def counted(self) -> str:
        """The subject, with how many of them there are."""
        return f"{self.subject} x{self.times}" if self.times > 1 else self.subject

    def __str__(self) -> str:
        return f"{self.counted}: {self.words}" if self.subject else self.words


class Paid(NamedTuple):
    """A payment of mana. Not public."""

    words: str
    is_certain: bool  # Whether that player pays that cost in every line of play that was found.


class _Lazy:
    """A field of a dataclass that may be given as a function, which is called when the field is first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> Data:
        if instance is None:
            raise AttributeError(self._name)  # This tells `dataclass` that there is no default.
        fields = vars(instance)
        if callable(value := fields[self._name]):
            value = fields[self._name] = value()
        return cast("Data", value)

    def __set__(self, instance: object, value: Data | Later[Data]) -> None:
        vars(instance)[self._name] = value


@dataclass(frozen=True, repr=False)
class Outcome:
    """An end state, as a position that loads again, and one way to get there."""

    choices: tuple[Choice, ...]
    events: tuple[Event, ...]
    changes: tuple[str, ...]  # What differs from the position, in words.
    board: _Lazy = _Lazy()  # The end state for display, after continuous effects.
    state: _Lazy = _Lazy()
    script: tuple[Data, ...] | None = None  # In free play, the steps that lead here after the scenario's own.
    payments: tuple[str, ...] = ()  # Of a brief outcome: how mana was paid on this way to it, in words.
    _changes: tuple[Change, ...] = field(default=(), compare=False)
    _payments: tuple[Paid, ...] = field(default=(), compare=False)

    def __repr__(self) -> str:
        shown = ("choices", "events", "changes", "state", "script", "payments")
        return f"Outcome({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    def __getstate__(self) -> Data:
        return {name: getattr(self, name) for name in list(vars(self))}


@dataclass(frozen=True)
class Outcomes:
    """The distinct end states. When they are not `complete`, `gap` says why there may be more."""

    outcomes: tuple[Outcome, ...]
    gap: str | None = None

    @property
    def complete(self) -> bool:
        """Whether every branch was followed to its end."""
        return self.gap is None

    def __iter__(self) -> Iterator[Outcome]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)


class Count(NamedTuple):
    """How many ways there are to do something, in how many groups of like ones. With a `gap`, there may be more."""

    total: int
    groups: int
    gap: str | None = None


class Way(NamedTuple):
    """One way to do something, which stands for `times` that differ only by swapping like objects."""

    step: Data
    times: int


class Profile(NamedTuple):
    """An object's characteristics, in words."""

    name: str
    mana_cost: str
    colours: tuple[str, ...]
    type_line: str
    size: str  # Power and toughness, if it is a creature.
    abilities: tuple[str, ...]


class ManaWay(NamedTuple):
    """One way in which an ability of a permanent could resolve (CR 106.7), and the mana types that come of it."""

    card: str
    types: tuple[str, ...]
    events: tuple[Event, ...]


class Explanation(NamedTuple):
    """How an object got from its copiable values to its characteristics, and why it could produce what it could."""

    player: str
    copiable: Profile
    effects: tuple[Event, ...]  # In the order applied, with dependencies.
    result: Profile
    mana: tuple[ManaWay, ...]  # Its own ways, then those of the permanents that they look at.


@dataclass(frozen=True)
class Solution:
    """Whether a player can reach a goal. It is true only if they can; `reachable` is None if `gap` left it open."""

    player: str
    goal: tuple[Data, ...]  # Conditions.
    until: Data  # The turn and the step by whose end.
    any_line: bool
    reachable: bool | None
    lines: tuple[tuple[Data, ...], ...] = ()  # Each is the steps that follow the scenario's own.
    more_lines: bool = False
    states: int = 0
    gap: str | None = None

    def __bool__(self) -> bool:
        return bool(self.reachable)


@dataclass(frozen=True)
class Result:
    """The verdict on a scenario's expectations. It is true only for a pass."""

    status: Status
    message: str = ""
    seconds: float = 0.0
    blockers: tuple[str, ...] = ()  # The unsupported cards.
    reasons: tuple[Reason, ...] = ()  # The objections behind a failure, when it is about legality.
    assumed: tuple[str, ...] = ()  # The cards whose unsupported lines were assumed to do nothing.

    def __bool__(self) -> bool:
        return self.status == "pass"
