"""The registry of phrases, and the notation for them.

A pattern is words with `<category>` slots, `[optional parts]` and `(one|another)`. A template is a term in which
`$1` is the first slot, `$1?default` stands in for a slot that was left out, and `@` and `@@` are where the phrase
starts and ends. A capitalised functor calls the macro of that name if there is one, and is otherwise a mark.
A macro or a rule's function rejects a reading by returning None.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeVar

from mtglogic.oracle.engine.parser import Build, Category
from mtglogic.oracle.engine.trees import Value
from mtglogic.terms import Fn

_Function = TypeVar("_Function", bound=Callable[..., Value])

WORD = re.compile(r"<[\w:]+>|\u00ab.*?\u00bb|(?:\{[^{}]*\})+|'s\b|[-+\w/]+(?:'(?!s\b)\w+)?|\S")
"""One word: a slot, a quoted name, a run of symbols, a possessive ending, an ordinary word or a punctuation mark."""

_GROUP = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_TEMPLATE = re.compile(r'"[^"]*"|\$\d\??|@@?|-?\d+|\w+|\S')

CATEGORIES: dict[str, Category] = {}
_MACROS: dict[str, Callable[..., Value]] = {}
_PENDING: list[tuple[str, str, str | Callable[..., Value]]] = []


def rules(name: str, table: Mapping[str, str]) -> None:
    """Add phrases to a category, as a table from pattern to template."""
    _PENDING.extend((name, pattern, template) for pattern, template in table.items())


def rule(name: str, *patterns: str) -> Callable[[_Function], _Function]:
    """Add phrases whose meaning a function works out from their slots. A slot that was left out is None."""

    def register(function: _Function) -> _Function:
        _PENDING.extend((name, pattern, function) for pattern in patterns)
        return function

    return register


def lexeme(name: str) -> Callable[[_Function], _Function]:
    """Add single words to a category, by a function from a word to its meaning or None."""

    def register(function: _Function) -> _Function:
        category(name).lexemes.append(cache(function))
        return function

    return register


def macro(function: _Function) -> _Function:
    """Let templates call a function: `def for_each` is `ForEach(...)`."""
    name = function.__name__.title().replace("_", "")
    if name in _MACROS:
        raise ValueError(f"two macros are named {name}")
    _MACROS[name] = function
    return function


def category(name: str) -> Category:
    """The category of this name."""
    return CATEGORIES.get(name) or CATEGORIES.setdefault(name, Category(name))


def compile_rules() -> None:
    """Enter all registered phrases in their categories. Modules may be imported in any order before this."""
    for name, pattern, meaning in _PENDING:
        first, *rest = pattern.split("<")
        numbered = first + "".join(f"<{index}:{part}" for index, part in enumerate(rest))
        build = _template(meaning) if isinstance(meaning, str) else _call(meaning)
        for variant in _variants(numbered):
            parts: list[str | Category] = []
            present = []
            for word in WORD.findall(variant):
                if word.startswith("<"):
                    index, slot = word[1:-1].split(":")
                    present.append(int(index))
                    parts.append(category(slot))
                else:
                    parts.append(word)
            category(name).add(parts, build if len(present) == len(rest) else _padded(build, present, len(rest)))
    _PENDING.clear()
    if empty := [name for name, found in CATEGORIES.items() if found.is_empty()]:
        raise ValueError(f"no phrase defines {empty}")


@cache
def _variants(pattern: str) -> tuple[str, ...]:
    group = _GROUP.search(pattern)
    if not group:
        return (" ".join(pattern.split()),)
    options = group[1].split("|") if group[1] is not None else [*group[2].split("|"), ""]
    before, after = pattern[: group.start()], pattern[group.end() :]
    return tuple(dict.fromkeys(variant for option in options for variant in _variants(before + option + after)))


def _padded(build: Build, present: list[int], size: int) -> Build:
    places = [present.index(slot) if slot in present else None for slot in range(size)]
    return lambda values, start, end: build(tuple([None if at is None else values[at] for at in places]), start, end)


def _call(function: Callable[..., Value]) -> Build:
    return lambda values, _start, _end: function(*values)


def _template(source: str) -> Build:
    tokens = _TEMPLATE.findall(source)[::-1]
    build = _expression(tokens)
    if tokens:
        raise ValueError(f"not a template: {source}")
    return build


def _expression(tokens: list[str]) -> Build:
    token = tokens.pop()
    if token[0] == "$":
        slot = int(token[1]) - 1
        if token[-1] != "?":
            return lambda values, _start, _end: values[slot]
        default = _expression(tokens)
        return lambda values, start, end: default(values, start, end) if values[slot] is None else values[slot]
    if token[0] == "@":
        return lambda _values, start, end: start if token == "@" else end
    if not token[0].isalpha():
        literal = token[1:-1] if token[0] == '"' else int(token)
        return lambda _values, _start, _end: literal
    parts: list[Build] = []
    if tokens and tokens[-1] == "(":
        while tokens.pop() != ")":
            parts.append(_expression(tokens))
    if not parts and token not in _MACROS:
        constant = Fn(token)
        return lambda _values, _start, _end: constant
    function = _MACROS.get(token)

    def build(values: tuple[Value, ...], start: int, end: int) -> Value:
        args = [part(values, start, end) for part in parts]
        if None in args:
            return None
        return function(*args) if function else Fn(token, tuple(args))

    return build
