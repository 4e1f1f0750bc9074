"""Written readings: the terms for wording that is one of a kind. They are data, in the YAML files of this folder.

A reading is found by a hash of the words, so it lapses when they change. docs/grammar.md gives the format.
"""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

import yaml

from mtglogic.errors import EncodingError
from mtglogic.oracle.engine.trees import Draft, Tree
from mtglogic.terms import Fn, Term, parse_fn

FOLDER = Path(__file__).parent


class WrittenReading(NamedTuple):
    """The abilities that some words mean. `card` and `lines` say where the words were found."""

    card: str
    lines: tuple[int, ...]
    key: str
    abilities: tuple[Draft, ...]


def key(said: Iterable[str]) -> str:
    """What a reading of these words is filed under."""
    return hashlib.sha256(" ".join(said).encode()).hexdigest()[:16]


def meaning(said: Iterable[str]) -> tuple[Draft, ...]:
    """The abilities that are written for these words, if any."""
    wanted = key(said)
    path = _files().get(wanted)
    return _by_key(path)[wanted] if path else ()


def in_file(path: Path) -> Iterator[WrittenReading]:
    """The readings of one file."""
    for entry in yaml.load(path.read_bytes(), yaml.CBaseLoader):
        try:
            abilities = tuple(_draft(parse_fn(ability)) for ability in entry["means"])
        except ValueError as error:
            raise EncodingError(f"{path.name}, {entry['card']}: {error}") from None
        yield WrittenReading(entry["card"], tuple(map(int, entry["lines"].split())), entry["key"], abilities)


@cache
def _files() -> dict[str, Path]:
    """The file of each key. Most words that are asked about have no reading, and then no file is parsed."""
    paths = sorted(FOLDER.glob("*.yaml"))
    return {found: path for path in paths for found in re.findall(r"\n  key: (\w+)", path.read_text("utf-8"))}


@cache
def _by_key(path: Path) -> dict[str, tuple[Draft, ...]]:
    return {reading.key: reading.abilities for reading in in_file(path)}


def _draft(term: Fn) -> Draft:
    """`seq`, `and` and `or` are written with any number of arguments, and held with two."""
    args = tuple(map(_tree, term.args))
    if term.name in ("seq", "and", "or") and len(args) > 2:
        return Draft(term.name, (args[0], reduce(lambda rest, arg: Draft(term.name, (arg, rest)), args[:0:-1])))
    return Draft(term.name, args)


def _tree(term: Term) -> Tree:
    return _draft(term) if isinstance(term, Fn) else term
