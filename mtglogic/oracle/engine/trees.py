"""Small tools for building and rewriting terms."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import is_
from typing import Any, TypeAlias

from mtglogic.terms import Fn, fn

Value: TypeAlias = Any
"""What a phrase means: usually a term, in which capitalised functors are marks that later passes remove."""

NOTHING, ANY, SELF, YOU, X = fn("nothing"), fn("any"), fn("self"), fn("you"), fn("x")


def named(term: Value, *names: str) -> bool:
    """Whether the term has one of these functors."""
    return type(term) is Fn and term.name in names


def nodes(term: Value, skip: tuple[str, ...] = ()) -> Iterator[Value]:
    """Every functor in a term, outermost first. What is inside a functor named in `skip` is left out."""
    stack = [term]
    while stack:
        node = stack.pop()
        if type(node) is Fn:
            yield node
            if node.name not in skip:
                stack += node.args[::-1]


def find(term: Value, *names: str) -> list[Value]:
    """The subterms that have one of these functors. A quotation is not looked into."""
    found, stack = [], [term]
    while stack:
        node = stack.pop()
        if type(node) is Fn:
            name, args = node
            if name in names:
                found.append(node)
            if args and name != "Quoted":
                stack += args[::-1]
    return found


def rewrite(term: Value, change: Callable[[Value], Value]) -> Value:
    """Rebuild a term from the top. Where `change` returns something other than None, that replaces the subterm."""
    if type(term) is not Fn:
        return term
    changed = change(term)
    if changed is not None:
        return changed
    name, args = term
    if not args:
        return term
    rebuilt = tuple([rewrite(arg, change) if type(arg) is Fn else arg for arg in args])
    return term if all(map(is_, rebuilt, args)) else Fn(name, rebuilt)


def replace(term: Value, old: Value, new: Value) -> Value:
    """Replace every occurrence of a subterm."""
    return rewrite(term, lambda node: new if node == old else None)


def with_arg(term: Value, index: int, arg: Value) -> Value:
    """The term with one argument replaced."""
    return Fn(term.name, (*term.args[:index], arg, *term.args[index + 1 :]))


def items(term: Value, joint: str = "and") -> list[Value]:
    """The members of a list that is nested with `joint`."""
    if named(term, joint):
        return [item for arg in term.args for item in items(arg, joint)]
    return [] if term is None or term == NOTHING else [term]


def join(joint: str, parts: Iterable[Value], empty: Value = NOTHING) -> Value:
    """Nest parts to the right with `joint`, flattening those that are nested already."""
    flat = [item for part in parts for item in items(part, joint)]
    if not flat:
        return empty
    result = flat.pop()
    while flat:
        result = Fn(joint, (flat.pop(), result))
    return result


def every(*tests: Value) -> Value:
    """The things that pass all the tests."""
    return join("and", dict.fromkeys(item for test in tests for item in items(test) if item != ANY), ANY)
