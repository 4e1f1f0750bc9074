"""What a scout has seen of a game, the ways on that it has yet to try, and the advice that a won tree gives."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from mtglogic.machine.runner import Branch
from mtglogic.machine.state import State
from mtglogic.search.moves import Move


@dataclass(eq=False, slots=True)
class Node:
    """A pause, a move or a fork. Ours is won by one option; theirs when no `others` are left."""

    parents: list[Node]
    state: State | None = None  # Of a pause.
    key: Hashable = None  # Of a pause that was compared with others.
    action: Hashable = None  # The feature of a move.
    others: Iterator[Lead] | None = None
    won: bool = False
    by: list[Node] = field(default_factory=list)  # The options that are won.

    def ancestors(self) -> Iterator[Node]:
        """The nodes on the first way here, latest first."""
        node = self
        while node.parents:
            node = node.parents[0]
            yield node

    def is_moot(self) -> bool:
        """Whether this node or one before it is won already."""
        return self.won or any(node.won for node in self.ancestors())


@dataclass(eq=False, slots=True)
class Lead:
    """A way on from a node, and the guesses about it."""

    node: Node
    branch: Branch
    move: Move | None = None  # If it has yet to be made, from the pause in `branch`.
    making: Move | None = None  # The latest move.
    base: float = 0.0  # The distance when the stack was last empty, and the likely effect of earlier actions since.
    action: Hashable = None
    features: tuple[Hashable, ...] = ()  # Of the latest action and the choices since.
    price: tuple[Hashable, ...] = ()  # What decides whether the action can be paid for.
    penalty: float = 0.0
    used: frozenset[Hashable] = frozenset()  # The actions on the way here.
    step: str = ""
    length: int = 0
    staleness: int = 0  # Of the state in which the stack was last empty.
    nesting: int = 0  # The responses since then.
    is_taken: bool = False

    def is_open(self) -> bool:
        """Whether it is still worth following."""
        return not self.is_taken and not self.node.is_moot()


class Tip(NamedTuple):
    """The feature of the move to make at a pause. Each pause is more remote than those that it leads to."""

    move: Hashable
    remoteness: int


Advice: TypeAlias = dict[Hashable, Tip]
"""The pauses of a strategy, by their keys."""


def advice(root: Node, key: Callable[[State], Hashable]) -> Advice:
    """The strategy below a node that is won."""
    tips: Advice = {}
    seen: set[Node] = set()
    todo = [(root, False)]
    while todo:
        node, is_done = todo.pop()
        if is_done and node.state:
            tips.setdefault(key(node.state), Tip(node.by[0].action if node.by else None, len(tips)))
        elif node not in seen:
            seen.add(node)
            todo += [(node, True), *((later, False) for later in node.by)]
    return tips
