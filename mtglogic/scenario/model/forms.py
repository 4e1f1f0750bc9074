"""The forms of a key's value. Each says how the value is read, how an editor checks it, and how it is written."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from mtglogic.scenario import limits, words
from mtglogic.scenario.names import Names
from mtglogic.scenario.nodes import Node

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

Schema: TypeAlias = dict[str, Any]
"""A JSON Schema. It gives the usual spellings, and reading forgives more."""


class Form(Generic[T_co]):
    """Without `write`, a value is written as it is: a tuple as a list, and a part as its keys."""

    def __init__(
        self, read: Callable[[Node, Names], T_co], schema: Schema, write: Callable[[Any], Any] | None = None
    ) -> None:
        self.read, self.schema, self.write = read, schema, write


def defined(name: str) -> Schema:
    """The schema that schema.py defines under this name."""
    return {"$ref": f"#/definitions/{name}"}


def either(*schemas: Schema) -> Schema:
    """The schema of a value that fits any of these."""
    return {"anyOf": list(schemas)}


def some(item: Schema) -> Schema:
    """The schema of a list, or of one value in place of a list of one."""
    return either({"type": "array", "items": item}, item)


def among(known: Iterable[str]) -> Schema:
    """The schema of one of some fixed words."""
    return {"enum": list(known)}


def by_name(value: Schema) -> Schema:
    """The schema of a mapping whose keys are the user's own."""
    return {"type": "object", "additionalProperties": value}


def nameless(read: Callable[[Node], T], schema: Schema, write: Callable[[Any], Any] | None = None) -> Form[T]:
    """A form that reads the same whatever the players and cards are called."""
    return Form(lambda node, _: read(node), schema, write)


def one_of(what: str, known: Collection[str], spellings: Mapping[str, str] | None = None) -> Form[str]:
    """One of some fixed words."""
    return nameless(lambda node: node.one_of(what, known, spellings), among(known))


def list_of(item: Form[T], split: Callable[[Node], list[Node]] = Node.each) -> Form[tuple[T, ...]]:
    """A list, or a single item."""
    write = item.write
    return Form(
        lambda node, names: tuple(item.read(found, names) for found in split(node)),
        some(item.schema),
        None if write is None else lambda values: list(map(write, values)),
    )


def words_of(item: Form[T]) -> Form[tuple[T, ...]]:
    """A list of words, which may also be one text with commas."""
    return list_of(item, words.listed)


def _mana_text(mana: words.Mana) -> str | dict[str, int]:
    if len(mana) > 100:
        return {letter: mana.count(letter) for letter in dict.fromkeys(mana)}
    return "".join(f"{{{letter}}}" for letter in mana)


STRING: Schema = {"type": "string"}
PRINTED: Schema = {"type": ["string", "number"]}
NOTHING: Schema = {"type": "null"}

NAME = nameless(Node.name, STRING)
FLAG = nameless(Node.truth, {"type": "boolean"})
COUNT = nameless(Node.number, {"type": "integer", "minimum": 0, "maximum": limits.NUMBER})
POSITIVE = nameless(Node.positive, COUNT.schema | {"minimum": 1})
SIGNED = nameless(Node.signed, COUNT.schema | {"minimum": -limits.NUMBER})
PLAYER = Form(lambda node, names: names.player(node), STRING)
STEP = nameless(words.step, among(words.STEPS))
COUNTERS = nameless(words.counters, by_name(COUNT.schema), dict)
MANA = nameless(words.mana, either(some(STRING), by_name(either(COUNT.schema, NOTHING))), _mana_text)
KEYWORDS = words_of(nameless(words.keyword, STRING))
