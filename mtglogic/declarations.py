"""Reads what the rules in asp/ declare: their shared predicates, and the order of stages and steps (docs/rules.md)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from mtglogic.errors import EncodingError
from mtglogic.resources import folder

DERIVED = "derived"
LIFETIMES = {
    DERIVED: "Worked out afresh by each task that needs it",
    "state": "Persists until a rule deletes it, and is saved with a position",
    "card": "Card data, which no rule changes",
    "question": "Belongs to the question, and is not saved",
    "board": "The result of the layers, kept until a fact that they read changes",
    "view": "Worked out by the machine when a rule reads it",
    "task": "The task that is being run",
    "answer": "Read by the machine, as part of the task's answer",
}
COMPARISONS = {
    "compared": "Tells outcomes apart",
    "compared by object": "Tells outcomes apart while the object or player in its first argument is there",
    "compared before damage": "The same, but only until combat damage has been dealt",
    "compared until the end": "Tells outcomes apart unless the game is over",
    "compared in part": "Tells outcomes apart as far as it can still matter, which `outcome_key` works out",
    "ignored as fixed": "Never changes in a game",
    "ignored as implied": "Follows from what is compared",
    "ignored as timestamp": "Only says what came first",
    "ignored as history": "Says what happened earlier, or how an object came to be",
    "ignored as progress": "Says where play stands within a step",
    "ignored as stack": "Belongs to the stack, which is empty at the end of play",
    "ignored as transient": "Lasts only while something is being carried out",
    "ignored as search": "Belongs to the script or the search, and not to the game",
}
"""What a fact of the state or the board must say about outcomes."""

_SPLIT = "split by "
_PROGRAMS_OF_THEIR_OWN = ("decks",)
_DECLARATION = re.compile(r"\n%! (\S.*(?:\n%! {3}.*)*)")
_PARTS = re.compile(r"(?:(stage|step) )?(\w+)(?:\(([\w, ]+)\))?(?: \[([\w, ]+)\])?: (.+)")


class Predicate(NamedTuple):
    """A predicate that several files share, or that crosses between the rules and Python."""

    name: str
    arguments: tuple[str, ...]
    meaning: str
    file: str
    lifetime: str = DERIVED
    comparison: str | None = None
    split_by: int | None = None  # The argument whose functor sorts its facts, so that a rule reads only its part.


class Value(NamedTuple):
    """A stage of a task, or a step of the turn."""

    kind: str
    name: str
    meaning: str


@cache
def sources() -> Mapping[str, str]:
    """The text of each file that holds rules of play, under its path in asp/."""
    paths = (path for path in sorted(folder("asp").glob("*/*.lp")) if path.parent.name not in _PROGRAMS_OF_THEIR_OWN)
    return {f"{path.parent.name}/{path.name}": path.read_bytes().decode() for path in paths}


def read(file: str, source: str) -> Iterator[Predicate | Value]:
    """The declarations of one file."""
    for found in _DECLARATION.finditer(source):
        try:
            yield _declaration(file, found[1].replace("\n%!  ", ""))
        except ValueError as error:
            line = source.count("\n", 0, found.end()) + 1
            raise EncodingError(f"asp/{file}:{line}: {error}") from None


def _declaration(file: str, written: str) -> Predicate | Value:
    parts = _PARTS.fullmatch(written)
    if not parts:
        raise ValueError("a declaration has the form `%! name(Argument, ...) [tags]: Meaning.`")
    kind, name, listed, tags, meaning = parts.groups("")
    if kind:
        return Value(kind, name, meaning)
    predicate = Predicate(name, tuple(listed.split(", ")) if listed else (), meaning, file)
    for tag in tags.split(", ") if tags else ():
        if tag in LIFETIMES:
            predicate = predicate._replace(lifetime=tag)
        elif tag in COMPARISONS:
            predicate = predicate._replace(comparison=tag)
        elif tag.startswith(_SPLIT) and tag.removeprefix(_SPLIT) in predicate.arguments:
            predicate = predicate._replace(split_by=predicate.arguments.index(tag.removeprefix(_SPLIT)))
        else:
            raise ValueError(f"{name} has the unknown tag `{tag}`")
    if (predicate.lifetime in ("state", "board")) != (predicate.comparison is not None):
        raise ValueError(f"{name} must say whether it is compared if, and only if, it is of the state or the board")
    return predicate


@cache
def everything() -> tuple[Predicate | Value, ...]:
    """Every declaration, in the order of the files."""
    return tuple(found for file, source in sources().items() for found in read(file, source))


@cache
def predicates() -> Mapping[str, Predicate]:
    """The declared predicates, by name."""
    return {found.name: found for found in everything() if isinstance(found, Predicate)}


@cache
def having(*lifetimes: str) -> tuple[str, ...]:
    """The names of the predicates with any of these `LIFETIMES`."""
    return tuple(name for name, predicate in predicates().items() if predicate.lifetime in lifetimes)


@cache
def inputs() -> Mapping[str, int]:
    """The arity of each predicate that rules read and never derive."""
    given = having(*(lifetime for lifetime in LIFETIMES if lifetime not in (DERIVED, "answer")))
    return {name: len(predicates()[name].arguments) for name in given}


def compared(how: str) -> tuple[str, ...]:
    """The names of the predicates with one of the `COMPARISONS`."""
    return tuple(name for name, predicate in predicates().items() if predicate.comparison == how)


@cache
def in_order(kind: str) -> tuple[str, ...]:
    """The names of the stages, or of the steps."""
    return tuple(found.name for found in everything() if isinstance(found, Value) and found.kind == kind)
