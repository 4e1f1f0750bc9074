"""Reads the one definition of the ability language, which is in the folder `terms`.

| A line there | Is |
|---|---|
| `# cost, or any instruction: Costs` | A sort and its title. It may also take another sort's terms, or `an integer` |
| `> Text` | Part of the sort's introduction |
| `## Title` | A heading for the terms that follow |
| `draw(Who: things, Amount) [tags]: Sentence.` | A term. It goes on in any indented lines |

An argument with no sort has the one that it is named for. A sort with a star is a list. Two sorts list no terms: `data`
is any value, and a `word` is any name that the rules know.
"""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mtglogic.errors import EncodingError

DATA, WORD, INTEGER = "data", "word", "integer"
NO_RULES = "no rules"
"""The tag of a term that the rules do not read yet. Any other tag is part of a keyword's reach."""

_FILES = ("abilities", "things", "events", "instructions", "effects", "keywords", "decks")
_SORT = re.compile(r"(\w+)(?:, or any? (\w+))?: (.+)")
_TERM = re.compile(r"([a-z]\w*)(?:\(([\w:*, ]+)\))?(?: \[([\w(), ]+)\])?: (.+)")


class Argument(NamedTuple):
    """A place in a term."""

    name: str
    sort: str


class Signature(NamedTuple):
    """A term as it is defined."""

    name: str
    arguments: tuple[Argument, ...]
    tags: tuple[str, ...]
    meaning: str


class Sort(NamedTuple):
    """The terms that may stand in one kind of place. Its lines are read on demand, as a question needs few of them."""

    name: str
    includes: str | None
    title: str
    lines: list[str]

    def terms(self) -> list[Signature]:
        """Its own terms, in order."""
        return [read_term(line) for line in self.lines if line[0] not in ">#"]


@cache
def sorts() -> dict[str, Sort]:
    """Every sort that lists its terms, by name."""
    folder, found = Path(__file__).with_name("terms"), {}
    source = "".join("\n" + (folder / f"{name}.txt").read_text(encoding="utf-8") for name in _FILES)
    for section in source.replace("\n  ", " ").split("\n# ")[1:]:
        heading, *lines = filter(None, section.split("\n"))
        if not (parts := _SORT.fullmatch(heading)):
            raise EncodingError(f"a sort begins with `# name: Title`, not `# {heading}`")
        found[parts[1]] = Sort(parts[1], parts[2], parts[3], lines)
    return found


@cache
def signature(sort: str, name: str, arity: int) -> Signature | None:
    """A term that is the sort's own."""
    candidates = (read_term(line) for line in sorts()[sort].lines if line.startswith(name))
    return next((term for term in candidates if term.name == name and len(term.arguments) == arity), None)


def read_term(line: str) -> Signature:
    """The term that a line defines."""
    if not (parts := _TERM.fullmatch(line)):
        raise EncodingError(f"a term is defined as `name(Argument: sort, ...) [tags]: Sentence.`, not `{line}`")
    name, listed, tags, meaning = parts.groups("")
    pairs = (argument.partition(": ") for argument in listed.split(", ") if argument)
    arguments = tuple(Argument(label, sort or label.lower()) for label, _, sort in pairs)
    return Signature(name, arguments, tuple(tags.split(", ")) if tags else (), meaning)
