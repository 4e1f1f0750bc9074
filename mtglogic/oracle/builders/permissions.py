"""Builders of permissions to cast or play cards, and of their prices."""

from __future__ import annotations

from collections.abc import Callable

from mtglogic.oracle.builders.descriptions import without
from mtglogic.oracle.engine.templates import builder
from mtglogic.oracle.engine.trees import (
    Draft,
    Tree,
    branches,
    find,
    has,
    items,
    named,
    rewrite_terms,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.sorts import Instruction, Things

STANDING = ("may_cast", "may_play", "may_cast_once", "may_cast_one", "may_play_once", "may_play_some")
"""The permissions that last."""
GRANTS = (*STANDING, "cast_now", "cast_each_now")


@builder
def uncast(spells: Things) -> Things | None:
    """A description of spells, as a test on the cards that would become them."""
    tests = branches(spells, stop=lambda test: named(test, "stat"))
    if t.spell not in items(spells) or any(named(test, "cast_from", "controlled_by") for test in tests):
        return None
    return without(spells, t.spell)


def repriced(permit: Draft, change: Callable[[Tree], Tree]) -> Draft:
    """A permission at another price."""
    priced = permit if len(permit.args) > 1 else permit(*permit.args, t.normal_price)
    place = 1 if priced.name == "may_play_some" else -1
    return with_arg(priced, place, change(priced.args[place]))


def all_repriced(tree: Tree, names: tuple[str, ...], change: Callable[[Tree], Tree]) -> Tree | None:
    """The same words with each such permission at another price. None if there is none."""
    return rewrite_terms(tree, names, lambda permit: repriced(permit, change)) if find(tree, *names) else None


@builder
def with_x_fixed(effect: Instruction) -> Instruction:
    """CR 608.2h: a lasting change to costs goes by what X was as the effect began."""
    if not has(effect, "x"):
        return effect
    return t.seq(t.let(t.reduction, t.x), swap(effect, t.x, t.number(t.reduction)))
