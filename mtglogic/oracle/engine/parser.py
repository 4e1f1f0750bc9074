"""A memoised top-down parser. The phrases of a category share a trie, and every reading is returned."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from mtglogic.oracle.engine.trees import Tree

Build: TypeAlias = Callable[[tuple[Tree, ...], int, int], Tree | None]
"""Makes a meaning from the values of a phrase's slots and its start and end. None rejects the reading."""

_Readings: TypeAlias = list[tuple[int, Tree]]
_MOST_READINGS = 5_000


class TooAmbiguousError(Exception):
    """A text has more partial readings than are worth following."""


class _Trie:
    __slots__ = ("builds", "slots", "viable", "words")

    def __init__(self) -> None:
        self.words: dict[str, _Trie] = {}
        self.slots: dict[Category, _Trie] = {}
        self.builds: list[Build] = []
        self.viable: dict[str, list[tuple[Category, _Trie]]] = {}


class Category:
    """A kind of phrase. A phrase may begin with its own category, but no longer cycle of first slots is allowed."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.root = _Trie()
        self.continuation = _Trie()
        self.lexemes: list[Callable[[str], Tree | None]] = []
        self._starts: dict[str, bool] = {}

    def add(self, parts: Sequence[str | Category], build: Build) -> None:
        """Add a phrase, made of words and slots."""
        node, rest = (self.continuation, parts[1:]) if parts[0] is self else (self.root, parts)
        for part in rest:
            if isinstance(part, str):
                node = node.words.get(part) or node.words.setdefault(part, _Trie())
            else:
                node = node.slots.get(part) or node.slots.setdefault(part, _Trie())
        node.builds.append(build)

    def is_empty(self) -> bool:
        """Whether nothing defines this category."""
        return not (self.root.words or self.root.slots or self.lexemes)

    def starts_with(self, word: str) -> bool:
        """Whether some phrase of this category can begin with the word."""
        if word not in self._starts:
            self._starts[word] = (
                word in self.root.words
                or any(lexeme(word) is not None for lexeme in self.lexemes)
                or any(slot.starts_with(word) for slot in self.root.slots)
            )
        return self._starts[word]


class Parse:
    """The readings of one run of words."""

    def __init__(self, words: Sequence[str]) -> None:
        self._words = [*words, ""]
        self._memo: dict[tuple[Category, int], _Readings] = {}
        self.furthest = 0
        """How many words some partial reading consumed."""

    def whole(self, category: Category) -> list[Tree]:
        """The readings that consume every word."""
        return [value for end, value in self._read(category, 0) if end == len(self._words) - 1]

    def _read(self, category: Category, at: int) -> _Readings:
        found = self._memo.get((category, at))
        if found is None:
            found = self._memo[category, at] = []
            for lexeme in category.lexemes:
                if (value := lexeme(self._words[at])) is not None:
                    found.append((at + 1, value))
            self._walk(category.root, at, at, (), found)
            if category.continuation.words or category.continuation.slots:
                for end, value in found:  # The list grows as readings are extended.
                    self._walk(category.continuation, at, end, (value,), found)
        return found

    def _walk(self, node: _Trie, start: int, at: int, values: tuple[Tree, ...], found: _Readings) -> None:
        for build in node.builds:
            if (value := build(values, start, at)) is not None:
                found.append((at, value))
                if at > self.furthest:
                    self.furthest = at
                if len(found) > _MOST_READINGS:
                    raise TooAmbiguousError
        word = self._words[at]
        if word in node.words:
            self._walk(node.words[word], start, at + 1, values, found)
        if node.slots:
            viable = node.viable.get(word)
            if viable is None:
                viable = node.viable[word] = [edge for edge in node.slots.items() if edge[0].starts_with(word)]
            for category, child in viable:
                for end, value in self._read(category, at):
                    self._walk(child, start, end, (*values, value), found)
