"""Builders of amounts, and of conditions."""

from __future__ import annotations

from mtglogic.oracle.engine.templates import builder
from mtglogic.oracle.engine.trees import Draft, arguments, functor, named, t
from mtglogic.oracle.sorts import Amount, Characteristic, Condition, CostChange, Stat, Things, Word
from mtglogic.oracle.values import Bound


@builder
def negated(amount: Amount) -> Amount:
    """The negative of an amount."""
    return -amount if isinstance(amount, int) else t.negative(amount)


@builder
def product(first: Amount, second: Amount) -> Amount:
    """The product of two amounts, simplified where the first is 0, 1 or -1."""
    match first:
        case 0:
            return 0
        case 1:
            return second
        case -1:
            return negated.run(second)
    return t.times(first, second)


@builder
def compared(amount: Amount, bound: Bound) -> Condition:
    """That an amount is within a bound."""
    return t.compare(amount, bound.relation, bound.amount)


@builder
def with_stat(stat: Stat, bound: Bound) -> Things:
    """The things whose stat is within a bound."""
    return t.stat(stat, bound.relation, bound.amount)


@builder
def opposite(condition: Condition) -> Condition:
    """The negation of a condition."""
    if named(condition, "exists", "none"):
        return (t.none if condition.name == "exists" else t.exists)(*condition.args)
    return condition.args[0] if named(condition, "unless") else t.unless(condition)


@builder
def cheaper(direction: Word, size: Amount, factor: Amount) -> CostChange:
    """A cost that is `less` or `more` by so much, so many times."""
    return Draft(functor(direction))(product.run(size, factor))


@builder
def value_of(colour: Characteristic) -> Things:
    """A colour as a value that can be chosen or counted."""
    return t.value(*arguments(colour))
