"""The trees that phrases build, and small tools for searching and rewriting them.

A tree is a term of the ability language in the making. Its branches are `Draft`s, which will become terms as they
stand, and `Node`s, which have named fields and which some later step must take out.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import is_
from typing import ClassVar, Generic, NamedTuple, Self, TypeAlias, TypeGuard, TypeVar, Union, dataclass_transform


@dataclass_transform(frozen_default=True)
class Node:
    """A part of a reading that is not a term. Each subclass is a frozen dataclass."""

    stands_for: ClassVar[tuple[str, ...]] = ()
    """The sorts of term in whose place the node may stand."""
    is_quotation: ClassVar[bool] = False
    """Whether `find`, `find_nodes` and `has` stay out of it."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        dataclass(frozen=True)(cls)

    def children(self) -> tuple[Tree, ...]:
        """The values of the fields, in their order."""
        return tuple(self.__dict__.values())

    def with_children(self, children: tuple[Tree, ...]) -> Self:
        """The same kind of node with other children."""
        return type(self)(*children)


class Draft(NamedTuple):
    """A term whose arguments may still hold nodes. Calling a constant gives it arguments."""

    name: str
    args: tuple[Tree, ...] = ()

    def __call__(self, *args: Tree) -> Draft:
        return tuple.__new__(Draft, (self.name, args))  # Twice as quick as `Draft(...)`.


Branch: TypeAlias = Draft | Node
Tree: TypeAlias = Union[Draft, Node, int, str]  # noqa: UP007 (only `Union` can be `Annotated` and joined with `|`)

_N = TypeVar("_N", bound=Node)
_Member_co = TypeVar("_Member_co", bound=Tree, covariant=True)


class Several(Node, Generic[_Member_co]):
    """A list of things that are not terms."""

    members: tuple[_Member_co, ...]

    def children(self) -> tuple[Tree, ...]:
        return self.members

    def with_children(self, children: tuple[Tree, ...]) -> Self:
        return type(self)(children)  # type: ignore[arg-type]


class Placeholder(Node):
    """A gap of some sort, which a larger phrase or a later pass fills. Each is made once, and compared with `is`."""

    name: str
    sort: str

    def children(self) -> tuple[Tree, ...]:
        return ()


class _Terms:
    """`t.draw(t.you, 1)` is the term `draw(you, 1)`. A Python keyword takes an underscore: `t.and_`, `t.in_`."""

    def __getattr__(self, name: str) -> Draft:
        constant = self.__dict__[name] = Draft(name.removesuffix("_"))
        return constant


t = _Terms()

Mark: TypeAlias = str | type[Node] | Placeholder
"""What a search looks for: a functor, a class of node, or a placeholder."""


def named(tree: Tree | None, *names: str) -> TypeGuard[Draft]:
    """Whether the tree is a term with one of these functors."""
    return type(tree) is Draft and tree.name in names


def functor(tree: Tree) -> str:
    """The functor of a term, or else the name of a placeholder or of a class."""
    return tree.name if type(tree) is Draft or type(tree) is Placeholder else type(tree).__name__


def arguments(tree: Tree) -> tuple[Tree, ...]:
    """The arguments of a term. Anything else has none."""
    return tree.args if type(tree) is Draft else ()


def with_arg(term: Draft, index: int, arg: Tree) -> Draft:
    """The term with one argument replaced."""
    args = list(term.args)
    args[index] = arg
    return term(*args)


def branches(tree: Tree, stop: Callable[[Branch], bool] | None = None) -> Iterator[Branch]:
    """Every term and node in a tree, outermost first, quotations included. It does not go below a `stop`."""
    stack = [tree]
    while stack:
        top = stack.pop()
        if type(top) is Draft:
            yield top
            if not (stop and stop(top)):
                stack += top.args[::-1]
        elif isinstance(top, Node):
            yield top
            if not (stop and stop(top)):
                stack += top.children()[::-1]


def find(tree: Tree, *names: str) -> list[Draft]:
    """The terms that have one of these functors, outermost first."""
    found, stack = [], [tree]
    while stack:
        top = stack.pop()
        if type(top) is Draft:
            name, args = top
            if name in names:
                found.append(top)
            if args:
                stack += args[::-1]
        elif isinstance(top, Node) and not top.is_quotation:
            stack += top.children()[::-1]
    return found


def find_nodes(tree: Tree, kind: type[_N]) -> list[_N]:
    """The nodes of a class, outermost first."""
    found, stack = [], [tree]
    while stack:
        top = stack.pop()
        if type(top) is Draft:
            stack += top.args[::-1]
        elif isinstance(top, Node):
            if isinstance(top, kind):
                found.append(top)
            if not top.is_quotation:
                stack += top.children()[::-1]
    return found


def has(tree: Tree, *marks: Mark) -> bool:
    """Whether one of these functors, classes of node or placeholders is anywhere in the tree."""
    kinds = tuple([mark for mark in marks if type(mark) is type])
    stack = [tree]
    while stack:
        top = stack.pop()
        if type(top) is Draft:
            if top.name in marks:
                return True
            stack += top.args
        elif isinstance(top, Node):
            if isinstance(top, kinds) or (type(top) is Placeholder and top in marks):
                return True
            if not top.is_quotation:
                stack += top.children()
    return False


def rewrite(tree: Tree, change: Callable[[Branch], Tree | None]) -> Tree:
    """Rebuild a tree from the top. Where `change` returns something other than None, that replaces the branch."""
    if type(tree) is Draft:
        if (changed := change(tree)) is not None:
            return changed
        if not tree.args:
            return tree
        args = [rewrite(arg, change) for arg in tree.args]
        return tree if all(map(is_, args, tree.args)) else tree(*args)
    if not isinstance(tree, Node):
        return tree
    if (changed := change(tree)) is not None:
        return changed
    children = tree.children()
    rebuilt = tuple([rewrite(child, change) for child in children])
    return tree if all(map(is_, rebuilt, children)) else tree.with_children(rebuilt)


def rewrite_terms(tree: Tree, names: tuple[str, ...], change: Callable[[Draft], Tree | None]) -> Tree:
    """`rewrite` for the terms that have one of these functors."""
    return rewrite(tree, lambda branch: change(branch) if type(branch) is Draft and branch.name in names else None)


def rewrite_nodes(tree: Tree, kind: type[_N], change: Callable[[_N], Tree | None]) -> Tree:
    """`rewrite` for the nodes of a class."""
    return rewrite(tree, lambda branch: change(branch) if isinstance(branch, kind) else None)


def swap(tree: Tree, old: Branch, new: Tree) -> Tree:
    """Replace every occurrence of a branch."""
    kind = type(old)
    return rewrite(tree, lambda branch: new if type(branch) is kind and branch == old else None)


def items(tree: Tree | None, joint: str = "and") -> list[Tree]:
    """The members of a list that is nested with `joint`."""
    if type(tree) is not Draft:
        return [] if tree is None else [tree]
    if tree.name == joint:
        return [item for arg in tree.args for item in items(arg, joint)]
    return [] if tree == t.nothing else [tree]


def join(joint: str, parts: Iterable[Tree | None], empty: Tree = t.nothing) -> Tree:
    """Nest parts to the right with `joint`, flattening those that are nested already."""
    flat = [item for part in parts for item in items(part, joint)]
    if not flat:
        return empty
    result = flat.pop()
    while flat:
        result = Draft(joint, (flat.pop(), result))
    return result
