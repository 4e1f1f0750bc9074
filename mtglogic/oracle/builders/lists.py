"""Builders that join meanings."""

from __future__ import annotations

from collections.abc import Iterable

from mtglogic.oracle.engine.sorting import Alike, Anything
from mtglogic.oracle.engine.templates import builder
from mtglogic.oracle.engine.trees import Draft, Several, Tree, join, t
from mtglogic.oracle.nodes import Abilities, every
from mtglogic.oracle.sorts import Instruction, Things


@builder
def all_of(*tests: Things) -> Things:
    """The things that pass all the tests."""
    return every(*tests)


@builder
def list_of(*parts: Alike) -> Alike:
    """One list of terms, from terms and lists of them."""
    return join("and", parts)


@builder
def several(*parts: Alike) -> Alike:
    """One `Several`, from others."""
    return Several(tuple(member for part in parts if isinstance(part, Several) for member in part.members))


def just(*members: Tree) -> Several[Tree]:
    """A `Several` with these members."""
    return Several(members)


def abilities(*members: Tree) -> Abilities:
    """Several abilities from one line."""
    return Abilities(members)


@builder
def in_order(first: Instruction, second: Instruction) -> Instruction:
    """One instruction, and then another."""
    return join("seq", [first, second])


@builder
def equal(first: Alike, second: Anything) -> Alike | None:
    """A meaning that the words must give twice."""
    return first if first == second else None


def one_of(player: Tree, options: Iterable[Tree]) -> Draft:
    """The instruction by which a player picks one of some instructions."""
    return t.one_of(player, join("and", [t.option(number, option) for number, option in enumerate(options, 1)]))
