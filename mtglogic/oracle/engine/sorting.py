"""Check, as the grammar is built, that each phrase uses its slots and puts each sort of thing only where it belongs.

A sort is written as a type: a class of node, `Annotated[Tree, TermSort("amount")]` for terms, or a union of those. The
sorts of a builder and of a node are read from their annotations, and those of a term from the language.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from inspect import Parameter
from types import NoneType, UnionType
from typing import Annotated, NamedTuple, Protocol, TypeAlias, Union, get_args, get_origin, get_type_hints

from mtglogic.oracle.engine.templates import Call, Function, GrammarError, Slot, parameters
from mtglogic.oracle.engine.trees import Draft, Node, Placeholder, Several, Tree


class Language(Protocol):
    """The terms that templates may build."""

    def argument_sorts(self, sort: str, name: str, arity: int) -> list[tuple[str, ...]]:
        """The sorts of a functor's arguments, for each way in which it is a term of this sort."""

    def includes(self, outer: str, inner: str) -> bool:
        """Whether whatever is of the inner sort is also of the outer. `int` and `str` name the sorts of literals."""


class TermSort(NamedTuple):
    """A sort of the language."""

    name: str


class _ListOf(NamedTuple):
    members: _Sort


class Wording(Node):
    """The meaning of words that have none of their own."""


_LIKE_THE_RESULT, _ANY_TREE = TermSort("the sort of the result"), TermSort("anything")

Alike: TypeAlias = Annotated[Tree, _LIKE_THE_RESULT]
"""For a builder that gives back what it was given, changed but of the same sort."""

Anything: TypeAlias = Annotated[Tree, _ANY_TREE]
"""For a parameter or a field that takes any sort."""

_Sort: TypeAlias = tuple[TermSort | _ListOf | type, ...]
"""The alternatives of a union."""


@cache
def _sort(annotation: object) -> _Sort:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return (inner[1],)
    if origin in (Union, UnionType):
        return tuple(alternative for part in inner for alternative in _sort(part))
    if origin is tuple:
        return _sort(inner[0])
    if origin is Several:
        return (_ListOf(_sort(inner[0])),)
    if not isinstance(kind := origin or annotation, type):
        raise GrammarError(f"{annotation} is not a sort")
    return (kind,)


@cache
def _annotations(owner: Function) -> dict[str, _Sort]:
    hints = get_type_hints(owner, include_extras=True)
    if isinstance(owner, type):
        return {name: _sort(hints[name]) for name in parameters(owner).parameters} | {"return": (owner,)}
    return {name: _sort(hint) for name, hint in hints.items()}


def _words(sort: _Sort) -> str:
    def one(kind: TermSort | _ListOf | type) -> str:
        if isinstance(kind, _ListOf):
            return f"Several[{_words(kind.members)}]"
        return kind.name if isinstance(kind, TermSort) else kind.__name__

    return " or ".join(one(kind) for kind in sort if kind is not NoneType)


class SortCheck:
    """Each method raises `GrammarError` for the first fault that it finds."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._slots: Mapping[str, object] = {}
        self._used: set[str] = set()

    def template(self, template: Tree, slots: Mapping[str, object], sort: object) -> None:
        """Check a template against the sorts of its pattern's slots and of its category."""
        self._slots, self._used = slots, set()
        self._check(template, _sort(sort))
        _all_used(slots.keys() - self._used)

    def rule(self, function: Function, slots: Mapping[str, object], sort: object) -> None:
        """Check a function against the slots that one form of its pattern has."""
        wanted = parameters(function).parameters
        _all_used(slots.keys() - wanted.keys())
        for name in wanted:
            expected = _annotations(function)[name]
            if name in slots:
                self._require(f"<{name}>", _sort(slots[name]), expected)
            elif NoneType not in expected:
                raise GrammarError(f"{function.__name__} needs {name}, which the pattern may not have")
        self.result(function, sort)

    def result(self, function: Function, sort: object) -> None:
        """Check what a function returns against the sort of its category."""
        self._require(f"the result of {function.__name__}", _annotations(function)["return"], _sort(sort))

    def _check(self, template: Tree, expected: _Sort) -> None:
        match template:
            case Slot(name, fallback):
                if name not in self._slots:
                    raise GrammarError(f"there is no slot {name}, only: {', '.join(self._slots) or 'none'}")
                self._used.add(name)
                self._require(f"<{name}>", _sort(self._slots[name]), expected)
                if fallback is not None:
                    self._check(fallback, expected)
            case Call(function, args):
                self._check_call(function, args, expected)
            case Draft():
                self._check_term(template, expected)
            case Placeholder(name, sort):
                self._require(name, (TermSort(sort),), expected)
            case Several(members):
                lists = [kind for kind in expected if isinstance(kind, _ListOf)]
                if not lists:
                    self._require("a list", (type(template),), expected)
                for member in members:
                    self._check(member, lists[0].members if lists else (_ANY_TREE,))
            case Node() if template.children():
                self._check_call(type(template), template.children(), expected)
            case _:
                self._require(repr(template), (type(template),), expected)

    def _check_call(self, function: Function, args: tuple[Tree, ...], expected: _Sort) -> None:
        sorts, wanted = _annotations(function), list(parameters(function).parameters.values())
        result = sorts["return"]
        if _LIKE_THE_RESULT not in result:
            self._require(f"{function.__name__}(...)", result, expected)
        if wanted and (wanted[-1].kind is Parameter.VAR_POSITIONAL or str(wanted[-1].annotation).startswith("tuple[")):
            wanted[-1:] = wanted[-1:] * (len(args) - len(wanted) + 1)
        for parameter, arg in zip(wanted, args, strict=True):
            self._check(arg, expected if _LIKE_THE_RESULT in sorts[parameter.name] else sorts[parameter.name])

    def _check_term(self, term: Draft, expected: _Sort) -> None:
        name, args = term
        if _ANY_TREE in expected or Draft in expected:
            for arg in args:
                self._check(arg, (_ANY_TREE,))
            return
        fault = GrammarError(f"{name}/{len(args)} is not a term of the sort {_words(expected)}")
        for sort in (kind.name for kind in expected if isinstance(kind, TermSort)):
            for inner in self._language.argument_sorts(sort, name, len(args)):
                try:
                    for arg, wanted in zip(args, inner, strict=True):
                        self._check(arg, (TermSort(wanted),))
                except GrammarError as error:
                    fault = GrammarError(f"in {name}, {error}")
                else:
                    return
        raise fault

    def _require(self, what: str, actual: _Sort, expected: _Sort) -> None:
        if not self._fits(actual, expected):
            raise GrammarError(f"{what} is {_words(actual)}, where {_words(expected)} is needed")

    def _fits(self, actual: _Sort, expected: _Sort) -> bool:
        return all(any(self._is_a(one, other) for other in expected) for one in actual if one is not NoneType)

    def _is_a(self, actual: TermSort | _ListOf | type, expected: TermSort | _ListOf | type) -> bool:
        if expected == _ANY_TREE:
            return True
        if isinstance(actual, _ListOf) or isinstance(expected, _ListOf):
            lists = isinstance(actual, _ListOf) and isinstance(expected, _ListOf)
            return lists and self._fits(actual.members, expected.members)  # type: ignore[union-attr]
        if isinstance(expected, type):
            return isinstance(actual, type) and issubclass(actual, expected)
        if isinstance(actual, TermSort):
            names: tuple[str, ...] = (actual.name,)
        else:
            names = actual.stands_for if issubclass(actual, Node) else (actual.__name__,)
        return any(self._language.includes(expected.name, name) for name in names)


def _all_used(unused: set[str]) -> None:
    if unused:
        raise GrammarError(f"<{min(unused)}> is read but not used: if that is meant, name the slot _")
