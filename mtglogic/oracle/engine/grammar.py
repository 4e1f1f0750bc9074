"""A grammar: categories of phrase, and the patterns and meanings that are added to them.

A pattern is words with `<category>` slots, `[optional parts]` and `(one|another)`. A slot is named after its category,
unless it is written `<name:category>`. A slot named `_` is read and not used.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from mtglogic.oracle.engine.parser import Build, Category
from mtglogic.oracle.engine.sorting import Language, SortCheck, Wording
from mtglogic.oracle.engine.templates import Function, GrammarError, Span, compile_template, parameters, takes_span
from mtglogic.oracle.engine.trees import Tree

_Function = TypeVar("_Function", bound=Function)
_Lexeme = TypeVar("_Lexeme", bound=Callable[[str], Tree | None])

WORD = re.compile(r"<[\w:]+>|~grantor|\u00ab.*?\u00bb|(?:\{[^{}]*\})+|'s\b|[-+\w/]+(?:'(?!s\b)\w+)?|\S")
"""One word: a slot, a quoted name, a run of symbols, a possessive ending, an ordinary word or a punctuation mark."""

_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SLOT = re.compile(r"<(?:(\w+):)?(\w+)>")


class Declared(NamedTuple):
    """What the phrases of a category mean, and one of them."""

    sort: object
    example: str


class _Rule(NamedTuple):
    function: Function


class Grammar:
    """Phrases may be added in any order. `build` checks them and makes them ready to parse with."""

    def __init__(self, declared: Mapping[str, Declared], language: Language) -> None:
        self.declared = declared
        self._categories = {name: Category(name) for name in declared}
        self._check = SortCheck(language)
        self._pending: list[tuple[str, str, Tree | _Rule]] = []

    def phrases(self, category: str, table: Mapping[str, Tree]) -> None:
        """Add phrases to a category, as a table from pattern to template."""
        self._pending += [(category, pattern, template) for pattern, template in table.items()]

    def wordings(self, category: str, *patterns: str) -> None:
        """Add phrases to a category of the sort `Wording`, whose words carry no meaning of their own."""
        self.phrases(category, dict.fromkeys(patterns, Wording()))

    def rule(self, category: str, *patterns: str) -> Callable[[_Function], _Function]:
        """Add phrases whose meaning a function works out. It gets each slot by name, or None if that is left out."""

        def register(function: _Function) -> _Function:
            self._pending += [(category, pattern, _Rule(function)) for pattern in patterns]
            return function

        return register

    def lexeme(self, category: str) -> Callable[[_Lexeme], _Lexeme]:
        """Add single words to a category, by a function from a word to its meaning or None."""

        def register(function: _Lexeme) -> _Lexeme:
            self.category(category).lexemes.append(cache(function))
            self._check.result(function, self.declared[category].sort)
            return function

        return register

    def category(self, name: str) -> Category:
        """The category of this name."""
        if name not in self._categories:
            raise GrammarError(f"no category is named {name}")
        return self._categories[name]

    def build(self) -> None:
        """Enter the phrases in their categories. Raises `GrammarError`, which lists those that are written wrongly."""
        faults = []
        for category, pattern, meaning in self._pending:
            try:
                self._enter(category, pattern, meaning)
            except GrammarError as fault:
                faults.append(f'{category} "{pattern}": {fault}')
        self._pending.clear()
        faults += [f"{name}: it has no phrases" for name, found in self._categories.items() if found.is_empty()]
        if faults:
            raise GrammarError("\n".join(faults))

    def _enter(self, name: str, pattern: str, meaning: Tree | _Rule) -> None:
        category, slots = self.category(name), self._slots(pattern)
        if not isinstance(meaning, _Rule):
            self._check.template(meaning, slots, self.declared[name].sort)
        builds: dict[tuple[str, ...], Build] = {}
        for variant in _variants(pattern):
            parts: list[str | Category] = []
            present: tuple[str, ...] = ()
            for word in WORD.findall(variant):
                found = _SLOT.fullmatch(word)
                parts.append(self.category(found[2]) if found else word)
                present += (found[1] or found[2],) if found else ()
            if present not in builds:
                places = {slot: place for place, slot in enumerate(present) if slot in slots}
                if isinstance(meaning, _Rule):
                    self._check.rule(meaning.function, {slot: slots[slot] for slot in places}, self.declared[name].sort)
                    builds[present] = _calling(meaning.function, places)
                else:
                    builds[present] = compile_template(meaning, places)
            category.add(parts, builds[present])

    def _slots(self, pattern: str) -> dict[str, object]:
        """The sort of each slot that has a meaning to use."""
        slots: dict[str, object] = {}
        for label, category in _SLOT.findall(pattern):
            sort, name = self.declared[self.category(category).name].sort, label or category
            if name in slots:
                raise GrammarError(f"two slots are named {name}: tell them apart, as in <first:{category}>")
            if name != "_" and sort is not Wording:
                slots[name] = sort
        return slots


@cache
def _variants(pattern: str) -> tuple[str, ...]:
    group = _GROUP.search(pattern)
    if not group:
        return (" ".join(pattern.split()),)
    options = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return tuple(dict.fromkeys(variant for option in options for variant in _variants(before + option + after)))


def _calling(function: Function, places: Mapping[str, int]) -> Build:
    order = [places.get(name) for name in parameters(function).parameters]
    if takes_span(function):
        return lambda values, start, end: function(
            Span(start, end), *[None if at is None else values[at] for at in order]
        )
    return lambda values, _start, _end: function(*[None if at is None else values[at] for at in order])
