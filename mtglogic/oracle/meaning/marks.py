"""The marks that phrases leave in a reading for the passes of this package. Positions count words.

| Mark | Meaning |
|---|---|
| `Mention(Start, End, Sort, Nouns, Shown, Referent)` | Stands for `Shown`. Later pronouns may mean `Referent` |
| `Ref(Start, Sort, Noun)` | A pronoun, or "that" with a noun |
| `Other(Start, Nouns)` | What "other" excludes |
| `Target(Start, Min, Max, Things)` | A target, declared by the enclosing `Body` |
| `Chosen(Start, Instruction, Value)` | A value that needs an instruction to run before the enclosing `Clause` |
| `All(Start, Things)`, `Member(Start, Things)` | "Each" or "all", and a pronoun that ranges over it |
| `Clause(Start, End, Who, Instruction)` | One verb. Its performer is `Actor` until the subject is known |
| `Steps(...)`, `Break` | Sentences, and the end of a paragraph among them |
| `Where(Amount, Term)` | "Where X is" |
| `Choosing(Things)` | An instruction that only declares a target or makes a choice |
| `Jointly(Things, Relation)` | Targets that must also stand in a relation to each other |
| `AsCast(Condition)` | A condition that is tested while the spell is cast |
| `Being` | In place of `forever`, for what something "is" or "has" |
| `Open` | A duration that is not stated yet |
| `Zoned(Zone, Term)` | Shows the zone in which the ability works |
| `Preferred` | Of several readings, those with the most of these are meant |
| `TimesPaid` | How often a cost that may be paid any number of times was paid |
| `Abilities(...)` | The abilities of one line |

The sorts are `object`, `objects`, `player`, `players`, `any` (an object or a player), `amount` and `mana`.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Value, named, rewrite
from mtglogic.terms import fn

ACTOR, OPEN, BREAK, UNKNOWN = fn("Actor"), fn("Open"), fn("Break"), fn("Unknown")
PREFERRED = fn("Preferred")
TYPE_ASPECTS = frozenset({"creature_type", "basic_land_type"})
CHOOSER = fn("var", fn("chooser"))


class UnclearError(Exception):
    """A reading has no meaning that we can be sure of."""


class Setting(NamedTuple):
    """What the rest of the card tells us about a line."""

    is_spell: bool = False
    is_creature: bool = False
    is_attachment: bool = False
    has_x: bool = False
    paid: tuple[Value, ...] = ()
    """The instructions in its additional costs."""
    chosen_type: str = ""
    """The aspect that "the chosen type" is of."""
    chosen_permanent: bool = False
    """A permanent was chosen as this one entered."""
    line: int = 0
    offset: int = 0
    """Added to the numbers of its targets."""


@dataclass(frozen=True)
class Sealed:
    """A finished term, such as a quoted ability, which the passes over the text around it must not enter."""

    term: Value


def nouns(things: Value) -> set[str]:
    """The nouns by which a later phrase may refer to what fits a description."""
    if named(things, "and", "or"):
        return nouns(things.args[0]) | nouns(things.args[1])
    if named(things, "except", "Jointly"):
        return nouns(things.args[0])
    if named(things, "type", "subtype"):
        return {str(arg).lower() for arg in things.args}
    if named(things, "in"):
        return {"permanent" if things.args[0].name == "battlefield" else "card"}
    if named(things, "stacked"):
        return {"ability"}
    if named(things, "Mention"):
        return set(things.args[3].split())
    return {things.name} if named(things, "card", "spell", "token") else set()


def referent(term: Value) -> Value:
    """The term as a later phrase would repeat it, declaring no target and making no choice."""
    return rewrite(term, lambda node: referent(node.args[5]) if node.name == "Mention" else None)


def shown(term: Value) -> Value:
    """What a phrase stands for, under any mention."""
    return shown(term.args[4]) if named(term, "Mention") else term
