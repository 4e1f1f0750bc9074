"""Input as a tree of text, lists and mappings that remember their lines, with checked access to each."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from mtglogic.errors import MalformedError
from mtglogic.scenario import limits
from mtglogic.scenario.where import Where

T = TypeVar("T")

_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INTEGER = re.compile(r"([-+]?[0-9]{1,30})(?:\.0+)?")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def word(text: str) -> str:
    """A key or fixed word, whatever its letter case and whether spaces, hyphens or underscores divide it."""
    return "_".join(text.lower().replace("-", " ").replace("_", " ").split())


def quote(text: str) -> str:
    """Users' text for a message: short, and with anything unprintable spelt out."""
    return repr(text if len(text) <= 80 else text[:77] + "...")


def hint(written: str, known: Iterable[str], *, listing: bool = True) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of them."""
    by_key = {word(option): option for option in known}
    if close := difflib.get_close_matches(word(written[: limits.NAME]), by_key, n=1):
        return f"; did you mean {quote(by_key[close[0]])}?"
    return f"; expected one of: {', '.join(by_key.values())}" if listing else ""


class Node:
    """One value. At most one of `scalar`, `items` and `pairs` is set; with none, the value was left empty."""

    __slots__ = ("items", "loose", "pairs", "scalar", "where")

    def __init__(
        self,
        where: Where,
        scalar: str | None = None,
        *,
        items: list[Node] | None = None,
        pairs: list[tuple[Node, Node]] | None = None,
        loose: bool = False,
    ) -> None:
        self.where, self.scalar, self.items, self.pairs = where, scalar, items, pairs
        self.loose = loose
        """Unquoted inside brackets or braces, where a comma in a name splits it in two."""

    @property
    def empty(self) -> bool:
        """Whether nothing, or null, was written."""
        return self.scalar is None and self.items is None and self.pairs is None

    def error(self, cause: str) -> MalformedError:
        """An error to raise about this value."""
        return self.where.error(cause)

    def unexpected(self, wanted: str) -> MalformedError:
        """An error saying what should have been here, and what is."""
        shape = "nothing" if self.empty else "a list" if self.items is not None else "a mapping"
        return self.error(f"expected {wanted}, found {shape if self.scalar is None else quote(self.scalar)}")

    def text(self, wanted: str = "text") -> str:
        """The value as text."""
        if self.scalar is None:
            raise self.unexpected(wanted)
        if len(self.scalar) > limits.TEXT:
            raise self.error(f"text is longer than the limit of {limits.TEXT:,} characters")
        if _CONTROL.search(self.scalar):
            raise self.error(f"{quote(self.scalar)} holds a control character")
        return self.scalar.strip()

    def name(self, wanted: str = "a name") -> str:
        """The value as one short line of text."""
        name = " ".join(self.text(wanted).split())
        if not name:
            raise self.unexpected(wanted)
        if len(name) > limits.NAME:
            raise self.error(f"{quote(name)} is longer than the limit of {limits.NAME} characters for a name")
        return name

    def is_number(self) -> bool:
        """Whether the value is written as a whole number."""
        return self.scalar is not None and _INTEGER.fullmatch(self.scalar.strip()) is not None

    def number(self, least: int = 0) -> int:
        """The value as a whole number."""
        found = _INTEGER.fullmatch(self.text("a whole number").replace("\u2212", "-"))
        if not found or re.search(r"\.000$", found[0]):  # 1.000 is a thousand in much of the world.
            raise self.unexpected("a whole number, in digits only")
        value = int(found[1])
        if abs(value) > limits.NUMBER:
            raise self.error(f"{value} is beyond the limit of {limits.NUMBER:,} on numbers")
        if value < least:
            raise self.unexpected(f"a number of at least {least}")
        return value

    def positive(self) -> int:
        """The value as a whole number from 1."""
        return self.number(1)

    def signed(self) -> int:
        """The value as a whole number that may be negative."""
        return self.number(-limits.NUMBER)

    def is_truth(self) -> bool:
        """Whether the value is written as true or false."""
        return self.scalar is not None and self.scalar.strip().lower() in _TRUTH

    def truth(self) -> bool:
        """The value as true or false."""
        if not self.is_truth():
            raise self.unexpected("true or false")
        return _TRUTH[self.text().lower()]

    def says(self, *words: str) -> bool:
        """Whether the value is one of these words."""
        return self.scalar is not None and word(self.scalar) in words

    def one_of(self, what: str, known: Collection[str], spellings: Mapping[str, str] | None = None) -> str:
        """The value as one of some fixed words, for which there may be other spellings."""
        written = self.name(f"a {what}")
        found = (spellings or {}).get(word(written), word(written))
        if found not in known:
            raise self.error(f"unknown {what} {quote(written)}{hint(written, known)}")
        return found

    def each(self) -> list[Node]:
        """The items of a list. A single value is a list of one."""
        return self.items if self.items is not None else [] if self.empty else [self]

    def keys(self) -> list[str]:
        """The tidied keys of a mapping. Any other value has none."""
        return [word(key.scalar or "") for key, _ in self.pairs or ()]

    def entries(self, what: str, key_of: Callable[[str], str] = word) -> Iterator[tuple[Node, Node]]:
        """The pairs of a mapping whose keys are the user's own. No two may be the same under `key_of`."""
        if self.pairs is None and not self.empty:
            raise self.unexpected(f"{what} as a mapping")
        seen = set()
        for key, value in self.pairs or ():
            tidied = key_of(key.name("a key"))
            if tidied in seen:
                raise key.error(f"the key {quote(key.name())} is given twice")
            seen.add(tidied)
            yield key, value

    def fields(self, what: str, known: Collection[str], spellings: Mapping[str, str] | None = None) -> Fields:
        """The values of a mapping with fixed keys."""
        if self.pairs is None and not self.empty:
            raise self.unexpected(f"{what} as a mapping")
        values: dict[str, Node] = {}
        last = ""
        for key, value in self.pairs or ():
            written = key.name("a key")
            tidied = word(written)
            tidied = (spellings or {}).get(tidied, tidied)
            if tidied in values:
                raise key.error(f"the key {quote(written)} is given twice")
            if tidied in known:
                if value.empty and value.loose:
                    raise key.error(f"the key {quote(written)} has no value")
                values[tidied], last = value, tidied
            elif value.empty and value.loose and last and values[last].loose and ":" not in written:
                # `{card: Name, the Rest}`: what follows the comma was taken for a key.
                values[last] = Node(values[last].where, f"{values[last].scalar}, {written}", loose=True)
            elif ":" in written and word(written.partition(":")[0]) in known:
                raise key.error(f"{quote(written)} needs a space after its colon")
            else:
                raise key.error(f"unknown key {quote(written)} in {what}{hint(written, known)}")
        return Fields(self, what, values)

    def plain(self) -> Any:
        """The value as Python data, with every scalar a string."""
        if self.items is not None:
            return [item.plain() for item in self.items]
        if self.pairs is not None:
            named = [key.name() for key, value in self.pairs if not (value.empty and value.loose)]
            spelt = {word(key): key for key in named}
            return {spelt[key]: value.plain() for key, value in self.fields("a mapping", spelt).values.items()}
        return None if self.empty else self.text()


class Fields:
    """A mapping whose keys have been checked."""

    def __init__(self, node: Node, what: str, values: dict[str, Node]) -> None:
        self.node, self.what, self.values = node, what, values

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __getitem__(self, key: str) -> Node:
        if key not in self.values:
            raise self.node.error(f"{self.what} needs the key {quote(key)}")
        return self.values[key]

    def get(self, key: str, read: Callable[[Node], T]) -> T | None:
        """The key's value as `read` makes it, or None if the key is left out."""
        return read(self.values[key]) if key in self.values else None

    def each(self, key: str) -> list[Node]:
        """The items of a list that may be left out."""
        return self.values[key].each() if key in self.values else []


def from_data(data: object, where: Callable[[], Where]) -> Node:
    """The tree for Python data. `where` is asked for the place of each key and value, in the order written."""
    room = limits.VALUES

    def convert(value: object, depth: int) -> Node:
        nonlocal room
        place, room = where(), room - 1
        if depth > limits.NESTING:
            raise place.error(f"nested deeper than the limit of {limits.NESTING} levels")
        if room < 0:
            raise place.error(f"more than the limit of {limits.VALUES:,} values in one scenario")
        if value is None or isinstance(value, str):
            return Node(place, value)
        if isinstance(value, int) and value.bit_length() > 64:
            raise place.error(f"a number is beyond the limit of {limits.NUMBER:,}")
        if isinstance(value, float) and not value.is_integer():
            raise place.error(f"write {value} as a string: as a number it may have lost a final zero")
        if isinstance(value, int | float):
            return Node(place, str(value).lower())
        if isinstance(value, Mapping | Pairs):
            pairs = value.items() if isinstance(value, Mapping) else value
            kept = [(convert(key, depth + 1), convert(item, depth + 1)) for key, item in pairs]
            return Node(place, pairs=kept)
        if isinstance(value, list | tuple):
            return Node(place, items=[convert(item, depth + 1) for item in value])
        raise place.error(f"a scenario holds only text, numbers, lists and mappings, not {type(value).__name__}")

    return convert(data, 0)


class Pairs(list[tuple[str, object]]):
    """A mapping as it was written, duplicate keys and all."""
