"""A scenario as immutable values. docs/scenarios.md describes the format.

The reader has already tidied what these hold. Player names are spelt as under `players`, and card names in zones as
the card pool spells them. Steps, zones and kinds are the lower-case words below, and mana types are `W U B R G C`.
References stay as written, since what they name depends on the state of play. `None` always means "left out".
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, FrozenInstanceError, dataclass, field
from typing import Any, NamedTuple, TypeAlias, TypeVar, dataclass_transform

from mtglogic import declarations
from mtglogic.errors import MalformedError
from mtglogic.terms import Fn, Term

STEPS = declarations.in_order("step")
ZONES = ("battlefield", "hand", "library", "graveyard", "exile", "command")
VARIANTS = ("standard", "commander", "two_headed_giant")
THIS_TURN = ("life_gained", "life_lost", "damage_taken", "lands_played", "spells_cast", "cards_drawn")
SPECIAL_KINDS = ("turn_face_up", "suspend", "foretell", "plot", "unlock", "companion")
RESULTS = ("won", "lost", "draw", "playing")
MANA_TYPES = ("W", "U", "B", "R", "G", "C")
COLOURS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C"}

Amounts: TypeAlias = tuple[tuple[str, int], ...]
"""Numbers by name, in the order written: `dict(amounts)` makes them a mapping."""

Mana: TypeAlias = tuple[str, ...]
"""One letter for each mana, in the order of `MANA_TYPES`: `("R", "G", "G")`."""


class Where(NamedTuple):
    """A place in the input. Plain Python data has no lines."""

    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.file and self.line else self.file

    def error(self, cause: str) -> MalformedError:
        """An error to raise about this place."""
        return MalformedError(f"{self}: {cause}" if self.file else cause)


_T = TypeVar("_T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[_T]) -> type[_T]:
    """A dataclass that takes immutability, equality and its repr from `Part`.

    Generating those methods again for each class would cost a tenth of the time of a first answer.
    """
    return dataclass(eq=False, repr=False)(cls)


@frozen
class Part:
    """Every part knows where it was written. That plays no role in equality."""

    where: Where = field(default=Where(), kw_only=True)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.__dict__ or name not in self.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        self.__dict__[name] = value

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    def _values(self) -> dict[str, object]:
        return {name: value for name, value in self.__dict__.items() if name != "where"}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and type(other) is type(self) and other._values() == self._values()

    def __hash__(self) -> int:
        return hash(tuple(value for name, value in self._values().items() if name != "cards"))  # Those are dicts.

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self._values().items())})"


@frozen
class Ref(Part):
    """A reference to a player or an object. Exactly one of the first three fields is set."""

    name: str | None = None  # A player's name, an `id`, or an object's current name, or a prefix of one.
    ability_of: Ref | None = None  # An ability on the stack, by its source.
    face_down: bool = False  # Any face-down object.

    def __str__(self) -> str:
        if self.ability_of:
            return f"an ability of {self.ability_of}"
        return self.name or "a face-down object"


# The position


@frozen
class Entry(Part):
    """`count` like objects in a zone. One of `card` and `token` is set, unless `unknown` is."""

    card: str | None = None  # A full name, or the name of the face that is up.
    token: str | None = None  # Predefined, or any name when `object` is set.
    unknown: bool = False  # Cards like those of an omitted library.
    count: int = 1
    id: str | None = None
    tapped: bool = False
    sick: bool = False
    counters: Amounts | None = None  # Lower-case kinds, such as "+1/+1", "loyalty", "first strike". May hold zeros.
    damage: int = 0
    attached_to: Ref | None = None
    owner: str | None = None
    transformed: bool = False
    commander: bool = False
    chosen: tuple[str, ...] = ()  # As written, but a colour is always a key of `COLOURS`.
    face_down: bool = False
    attacking: Ref | bool = False  # What it attacks; `True` for the only opponent.
    blocking: tuple[Ref, ...] = ()
    phased_out: bool = False
    exiled_with: Ref | None = None  # The permanent whose linked ability exiled it.
    casts: int = 0  # How often this commander was cast from the command zone.
    object: int | None = None  # It is `o(N)` in the position's `facts`.


@frozen
class RestrictedMana(Part):
    """Mana in a pool that may be spent only in some ways."""

    mana: Mana
    source: str | None = None  # A card whose mana ability states the restriction, or...
    limit: Term | None = None  # ...the restriction as a term: the `Limit` of a `pool` fact.


@frozen
class Player(Part):
    """A player and the objects in their zones: the battlefield by controller, the others by owner."""

    name: str
    life: int | None = None
    counters: Amounts = ()
    mana: Mana = ()
    restricted_mana: tuple[RestrictedMana, ...] = ()
    this_turn: Amounts = ()  # By the names in `THIS_TURN`.
    monarch: bool = False
    commander_damage: tuple[tuple[Ref, int], ...] = ()  # Taken so far, by commander.
    battlefield: tuple[Entry, ...] = ()
    hand: tuple[Entry, ...] = ()
    library: tuple[Entry, ...] | None = None  # Top first. `None` is an ample supply of unknown cards.
    graveyard: tuple[Entry, ...] = ()
    exile: tuple[Entry, ...] = ()
    command: tuple[Entry, ...] = ()

    def entries(self) -> Iterator[tuple[str, Entry]]:
        """Each entry with its zone."""
        for zone in ZONES:
            for entry in getattr(self, zone) or ():
                yield zone, entry


@frozen
class Turn(Part):
    """The moment of a position: in `step`, or just `before` it."""

    player: str
    number: int = 1
    step: str = "main1"
    before: bool = False


@frozen
class Position(Part):
    """A game at one moment. There are always at least two players, in turn order."""

    players: tuple[Player, ...]
    turn: Turn
    variant: str = "standard"
    teams: tuple[tuple[str, ...], ...] = ()  # Empty, or each player in exactly one.
    cards: tuple[Mapping[str, Any], ...] = ()  # Custom cards, as Scryfall objects.
    facts: tuple[Fn, ...] = ()  # Further facts of docs/state.md.


# The script


@frozen
class Moment(Part):
    """A step of turn number `turn`, or its next occurrence."""

    step: str
    turn: int | None = None


@frozen
class Step(Part):
    """What every script step takes."""

    _: KW_ONLY
    by: str | None = None
    at: Moment | None = None
    respond: bool = False


@frozen
class PaidStep(Step):
    """A step with a cost and choices. In `pay` and `using`, `2 Forest` has become two references."""

    _: KW_ONLY
    targets: tuple[Ref, ...] = ()
    x: int | None = None
    modes: tuple[int, ...] = ()
    pay: tuple[Ref, ...] | None = None
    using: tuple[Ref, ...] = ()  # Objects that the cost sacrifices, taps, discards or exiles.
    divide: tuple[int, ...] = ()  # Each target's share, in the order of the targets.


@frozen
class Cast(PaidStep):
    """Cast a spell."""

    card: Ref
    with_: tuple[str, ...] | None = None  # Lower-case keywords, words split by spaces.


@frozen
class Activate(PaidStep):
    """Activate an ability."""

    card: Ref
    ability: int | None = None
    produces: Mana | None = None


@frozen
class Special(PaidStep):
    """Take a special action, of one of `SPECIAL_KINDS` or of any kind that the object offers."""

    card: Ref
    kind: str | None = None


@frozen
class Play(Step):
    """Play a land."""

    card: Ref


@frozen
class Concede(Step):
    """Leave the game."""


@frozen
class Attacker(Part):
    """One creature of an attack."""

    card: Ref
    defender: Ref | None = None


@frozen
class Attack(Step):
    """The whole declaration, or with `None` every legal one."""

    attackers: tuple[Attacker, ...] | None


@frozen
class Blocker(Part):
    """One creature blocking one attacker."""

    card: Ref
    attacker: Ref


@frozen
class Block(Step):
    """The whole declaration, or with `None` every legal one."""

    blockers: tuple[Blocker, ...] | None


Choice: TypeAlias = "bool | int | Ref"
"""A colour or a type is a `Ref` too, by its name as written: only the decision tells what a word stands for."""


@frozen
class Choose(Step):
    """Answer a decision. A single value is a tuple of one."""

    values: tuple[Choice, ...]
    for_: Ref | None = None


@frozen
class Resolve(Step):
    """Resolve the top object `count` times, or with `None` the whole stack."""

    count: int | None = None


@frozen
class Pay(Step):
    """Could a mana cost be paid? Only under `legal` and `illegal`."""

    cost: str  # In braces and upper case: "{2}{G}{W/U}".


@frozen
class Expect(Step):
    """Expectations about this moment."""

    expectations: tuple[Expectation, ...]


# Conditions and expectations


@frozen
class Objects(Part):
    """The number of objects that meet every key is `count`, or at least one."""

    card: Ref | None = None
    zone: str = "battlefield"  # One of `ZONES`, or "stack".
    count: int | None = None
    player: str | None = None
    pt: tuple[int, int] | None = None
    tapped: bool | None = None
    token: bool | None = None
    attacking: bool | None = None
    blocking: bool | None = None
    face_down: bool | None = None
    damage: int | None = None
    counters: Amounts = ()
    attached_to: Ref | None = None
    is_: tuple[str, ...] = ()  # Lower-case types, subtypes and supertypes, and keys of `COLOURS`.
    is_not: tuple[str, ...] = ()
    has: tuple[str, ...] = ()  # Lower-case keywords, words split by spaces.
    lacks: tuple[str, ...] = ()
    mana_value: int | None = None
    could_produce: Mana | None = None

    @property
    def looks_inside(self) -> bool:
        """Whether it depends on what kind of card an object is."""
        lists = self.is_ or self.is_not or self.has or self.lacks
        return bool(lists) or (self.pt, self.mana_value, self.could_produce) != (None, None, None)


@frozen
class PlayerIs(Part):
    """A player meets every key."""

    player: str
    life: int | None = None
    mana: Mana | None = None
    counters: Amounts = ()
    result: str | None = None  # One of `RESULTS`.
    monarch: bool | None = None


@frozen
class Triggered(Part):
    """An object's abilities have triggered `count` times, or at least once."""

    source: Ref
    count: int | None = None


Condition: TypeAlias = Objects | PlayerIs | Triggered


@frozen
class Holds(Part):
    """`always`, `possible` or `never`: every outcome, one or none meets all the conditions."""

    quantifier: str
    conditions: tuple[Condition, ...]


@frozen
class OutcomeCount(Part):
    """There are exactly `count` outcomes."""

    count: int


@frozen
class Legality(Part):
    """A step could come next in some branch, or in none."""

    legal: bool
    step: Step
    because: tuple[str, ...] = ()


@frozen
class ScriptIllegal(Part):
    """No branch completes the script."""

    because: tuple[str, ...] = ()


Expectation: TypeAlias = Holds | OutcomeCount | Legality | ScriptIllegal


@frozen
class Scenario(Part):
    """A position, what the players do in it, and what should come of that."""

    position: Position
    script: tuple[Step, ...] = ()
    until: Moment | None = None
    expect: tuple[Expectation, ...] = ()
    id: str | None = None
    title: str | None = None
    source: str | None = None
    tags: tuple[str, ...] = ()
    rulings: tuple[str, ...] = ()

    @property
    def expects_anything(self) -> bool:
        """Whether it has an expectation, at its end or in its script."""
        return bool(self.expect) or any(isinstance(step, Expect) for step in self.script)


@frozen
class Unreadable(Part):
    """What stands in a file's list of scenarios for one that could not be read."""

    message: str  # With file and line.
    id: str | None = None
    title: str | None = None
    tags: tuple[str, ...] = ()
