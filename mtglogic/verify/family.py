"""The positions that a claim stands for, smallest first."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice
from typing import Any

from mtglogic import cards
from mtglogic.cards.support import check
from mtglogic.errors import MalformedError
from mtglogic.scenario import reader
from mtglogic.scenario.model import (
    Condition,
    Expect,
    Expectation,
    Holds,
    Legality,
    OutcomeCount,
    Scenario,
    ScriptIllegal,
    Unreadable,
)
from mtglogic.scenario.nodes import Node, quote
from mtglogic.verify.card_properties import CardProperties
from mtglogic.verify.claims import Claim
from mtglogic.verify.expressions import Bindings
from mtglogic.verify.substitution import fill, value_of, value_of_expression, written

MOST_POSITIONS = 20_000
_RANGE = re.compile(r"(-?[0-9]{1,9}) *\.\. *(-?[0-9]{1,9})")


@dataclass(frozen=True)
class Member:
    """One position of a family, with what the claim says about it."""

    values: Bindings
    scenario: Scenario
    premise: tuple[Condition, ...] = ()
    playable: bool = False  # Whether the claim also says that the script can be followed.

    def __str__(self) -> str:
        return describe(self.values)


def describe(values: Bindings) -> str:
    """Variables and their values, in a line."""
    return ", ".join(f"{name} = {written(value)}" for name, value in values.items())


def members(claim: Claim) -> list[Member]:
    """The whole family, in order of objects, then script steps, then the size of its numbers."""
    return sorted(each_member(claim), key=_size)


def each_member(claim: Claim) -> Iterator[Member]:
    """The family lazily, in the order of its variables."""
    assignments = list(islice(_assignments(claim, 0, dict(claim.bindings), {}), MOST_POSITIONS + 1))
    if len(assignments) > MOST_POSITIONS:
        raise claim.where.error(f"the family has more than the limit of {MOST_POSITIONS:,} positions")
    for values in assignments:
        try:
            if member := _member(claim, values):
                yield member
        except MalformedError as error:
            raise MalformedError(f"{error} (where {describe(values)})" if values else str(error)) from None


def expectations(scenario: Scenario) -> list[Expectation]:
    """Those of its `expect` steps, then its final ones."""
    midway = [found for step in scenario.script if isinstance(step, Expect) for found in step.expectations]
    return [*midway, *scenario.expect]


def with_expectations(scenario: Scenario, replacements: list[Expectation | None]) -> Scenario:
    """The scenario with each of its `expectations` replaced in turn, or dropped for None."""
    left = iter(replacements)

    def renewed(old: tuple[Expectation, ...]) -> tuple[Expectation, ...]:
        return tuple(new for _ in old if (new := next(left)) is not None)

    script = [
        replace(step, expectations=renewed(step.expectations)) if isinstance(step, Expect) else step
        for step in scenario.script
    ]
    return replace(scenario, script=tuple(script), expect=renewed(scenario.expect))


def _assignments(
    claim: Claim, place: int, values: dict[str, Any], pools: dict[str, list[Any]]
) -> Iterator[dict[str, Any]]:
    if place == len(claim.variables):
        yield values
        return
    name, node = claim.variables[place]
    if "pool" in node.keys():  # noqa: SIM118 (a node is no mapping)
        domain = pools[name] = pools[name] if name in pools else _pool(name, node)
    else:
        domain = _domain(node, values)
    for value in domain:
        yield from _assignments(claim, place + 1, {**values, name: value}, pools)


def _domain(written_domain: Node, values: Bindings) -> list[Any]:
    node = fill(written_domain, values) or Node(written_domain.where, items=[])
    if node.items is not None:
        return list(map(value_of, node.items))
    if node.pairs is not None:
        fields = node.fields("a variable's values", ("cards", "any_of"))
        if len(fields.values) == 1 and "cards" in fields:
            return list(map(_named_card, fields.each("cards")))
        if len(fields.values) == 1:
            items = list(map(value_of, fields.each("any_of")))
            if 2 ** len(items) > MOST_POSITIONS:
                raise node.error(f"any_of gives more than the limit of {MOST_POSITIONS:,} positions")
            return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]
    elif found := _RANGE.fullmatch(node.scalar or ""):
        least, most = int(found[1]), int(found[2])
        if most - least >= MOST_POSITIONS:
            raise node.error(f"the range gives more than the limit of {MOST_POSITIONS:,} positions")
        return list(range(least, most + 1))
    raise node.unexpected("a range such as 0..6, a list, or one of `cards`, `pool` and `any_of`")


def _named_card(node: Node) -> CardProperties:
    card = cards.lookup(node.name("a card's name"))
    if card is None:
        close = cards.suggest(node.name())
        raise node.error(
            f"there is no card named {quote(node.name())}" + (f"; did you mean {close[0]!r}?" if close else "")
        )
    return CardProperties(card)


def _pool(name: str, node: Node) -> list[CardProperties]:
    """The supported tournament cards with a property. A larger sample holds every smaller one."""
    fields = node.fields("a choice from the pool", ("pool", "sample"))
    sample = fields.get("sample", Node.positive)
    drawn = (cards.lookup(full_name, checked=False) for full_name in sorted(cards.names(), key=lot))
    read = drawn if sample else cards.all_cards(checked=False)
    candidates = (CardProperties(card) for card in read if card and card.tournament and not card.unsupported)
    fitting = (candidate for candidate in candidates if value_of_expression(fields["pool"], {name: candidate}))
    return list(islice((candidate for candidate in fitting if not check(candidate.card).unsupported), sample))


def lot(name: str) -> bytes:
    """A fixed place in every sample."""
    return hashlib.sha256(name.encode()).digest()


def _member(claim: Claim, values: Bindings) -> Member | None:
    known = dict(values)
    for name, node in claim.definitions:
        known[name] = value_of_expression(node, known)
    if not all(value_of_expression(node, known) for node in claim.filters):
        return None
    tree = fill(claim.scenario, known)
    assert tree is not None and tree.pairs is not None
    scenario = replace(_read(tree), id=claim.id, title=claim.statement or None, rulings=claim.rulings)
    if not expectations(scenario):
        return None
    member = Member(values, scenario)
    if claim.premise and (premise := fill(claim.premise, known)) and premise.each():
        member = replace(member, premise=_premise(tree, premise, scenario))
    return _negated(member) if claim.negated else member


def _read(tree: Node) -> Scenario:
    scenario = reader.Draft(tree).read()
    if isinstance(scenario, Unreadable):
        raise MalformedError(scenario.message)
    return scenario


def _premise(tree: Node, premise: Node, scenario: Scenario) -> tuple[Condition, ...]:
    """Conditions are read as those of an expectation are, with the names of the position."""
    final = [found for found in scenario.expect if isinstance(found, Holds)]
    if final != expectations(scenario):
        raise premise.error("`given` goes only with `always`, `possible` and `never` under the final `expect`")
    asked = Node(premise.where, pairs=[(Node(premise.where, "possible"), premise)])
    pairs = [(key, asked if key.says("expect") else value) for key, value in tree.pairs or ()]
    (read,) = _read(Node(tree.where, pairs=pairs)).expect
    assert isinstance(read, Holds)
    return read.conditions


def _negated(member: Member) -> Member:
    stated = expectations(member.scenario)
    opposites = list(map(_opposite, stated))
    if not any(opposites) and isinstance(stated[0], OutcomeCount):
        opposites[0] = replace(stated[0], count=stated[0].count + 1)
    playable = any(isinstance(expectation, ScriptIllegal) for expectation in stated)
    return replace(member, scenario=with_expectations(member.scenario, opposites), playable=playable)


def _opposite(expectation: Expectation) -> Expectation | None:
    if isinstance(expectation, Holds):
        return replace(expectation, quantifier="possible" if expectation.quantifier == "never" else "never")
    if isinstance(expectation, Legality):
        return replace(expectation, legal=not expectation.legal, because=())
    return None


def _size(member: Member) -> tuple[int, int, int]:
    scenario = member.scenario
    objects = sum(entry.count for player in scenario.position.players for _, entry in player.entries())
    numbers = sum(abs(value) for value in member.values.values() if isinstance(value, int))
    return objects, len(scenario.script), numbers
