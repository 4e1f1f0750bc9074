"""Rough guesses at how close a side is to winning this turn. They order a search, and no answer rests on them.

What creatures and mana can do is reported by asp/questions/estimates.lp. Here it is only weighed and added up.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from mtglogic.play.states.view import View, about
from mtglogic.play.states.words import functor
from mtglogic.terms import Fn, Term, fn

# What things are worth, in points of the opponent's life.
_MANA, _CARD, _PERMANENT, _COUNTER = 1.0, 0.8, 0.5, 0.6
_POWER, _BLOCKER, _TOUGHNESS = 0.3, 1.0, 0.1
_REQUIRED_BLOCK = 100

_Reports = dict[str, list[tuple[Any, ...]]]
Block = tuple[Term, ...]
"""A blocker and an attacker."""


class Estimate:
    """One state, as one side sees it."""

    def __init__(self, view: View, ours: Collection[Term]) -> None:
        self._view, self._ours = view, ours

    def _reports(self, topic: str, player: Term | None = None) -> _Reports:
        found: _Reports = defaultdict(list)
        view, player = self._view, player or min(self._ours, key=str)
        for report in map(functor, view.machine.ask(view.state, fn("estimate", fn(topic)), player)):
            found[report.name].append(report.args)
        return found

    @cached_property
    def _combat(self) -> _Reports:
        return self._reports("combat")

    @cached_property
    def _mana(self) -> _Reports:
        return self._reports("mana")

    # Combat

    @cached_property
    def creatures(self) -> dict[Term, tuple[int, int]]:
        """The power of every creature, and the damage that it can still take."""
        return {creature: (power, left) for creature, power, left in self._combat["creature"]}

    @cached_property
    def _held_off(self) -> dict[Block, int]:
        """The damage that each block which could still be made would keep from the opponents."""
        return {(blocker, attacker): damage for blocker, attacker, damage in self._combat["could_block"]}

    def _through(self, blocks: Iterable[Block]) -> dict[Term, int]:
        damage = {attacker: through for attacker, _, through in self._combat["attacker"]}
        for block in blocks:
            if block in self._held_off:
                damage[block[1]] -= self._held_off[block]
        return {attacker: max(0, through) for attacker, through in damage.items()}

    def damage_past(self, blocks: Iterable[Block]) -> int:
        """The combat damage that gets past the blocks made so far and some more."""
        return sum(self._through(blocks).values())

    def best_blocks(self) -> list[Block]:
        """Greedily, the blocks that let the least damage through."""
        blocks: list[Block] = []
        while options := [it for it in self._further_blocks(blocks) if it[0] > 0]:
            blocks += max(options, key=lambda option: option[0])[1]
        return blocks

    def _further_blocks(self, blocks: list[Block]) -> Iterable[tuple[float, list[Block]]]:
        """For each attacker, the fewest blockers that could be added, and the damage that each would save."""
        busy, blocked = {it[0] for it in blocks}, {it[1] for it in blocks}
        for attacker, through in self._through(blocks).items():
            free = (it for it in self._held_off if it[1] == attacker and it[0] not in busy)
            able = sorted(free, key=lambda it: (-self._held_off[it], self.creatures[it[0]][1]))
            fewest = (least for it, least in self._combat["fewest_blockers"] if it == attacker)
            needed = 1 if attacker in blocked else max(fewest, default=1)
            if len(able) >= needed:
                saved = min(through, sum(map(self._held_off.__getitem__, able[:needed]))) / needed
                is_required = attacker not in blocked and (attacker,) in self._combat["must_be_blocked"]
                yield saved + _REQUIRED_BLOCK * is_required, able[:needed]

    @cached_property
    def shortfall(self) -> int:
        """The life that the opponents would have left if nothing happened but combat."""
        life: int = self._combat["life"][0][0]
        return life - self.damage_past(self.best_blocks())

    # Means

    def mana(self) -> list[str]:
        """For each mana that we have or could tap for, its possible colours."""
        colours = {source: "" for (source,) in self._mana["source"]}
        for source, colour in self._mana["adds"]:
            colours[source] += str(colour)
        pool = (row for row in self._view.state.rows("pool") if row[0] in self._ours)
        floating = [str(kind) for _, kind, _, number in pool for _ in range(_at_most(20, number))]
        return sorted([*colours.values(), *floating])

    def taps_for_mana(self, action: Fn) -> bool:
        """Whether an action does nothing but that."""
        return (action,) in self._mana["only_mana"]

    def untimely(self, player: Term) -> set[Term]:
        """The actions that this is probably no time for."""
        return {action for (action,) in self._reports("timing", player)["untimely"]}

    # Sums

    def distance(self) -> float:
        """The shortfall, less what we have left to make it up with and plus what stands in the way."""
        view = self._view
        mine = [it for it in about(view.state, "zone.battlefield/0") if view.holder(it) in self._ours]
        hand = [it for it in about(view.state, "zone.hand/0") if view.value("owner", it) in self._ours]
        counters = sum(_at_most(6, row[1]) for thing in mine for row in view.rows("counters", thing))
        means = _MANA * len(self.mana()) + _CARD * len(hand) + _PERMANENT * len(mine) + _COUNTER * counters
        force = _POWER * sum(damage for _, damage, _ in self._combat["attacker"])
        blockers = dict.fromkeys(blocker for blocker, _ in self._held_off)
        return self.shortfall - means - force + sum(_BLOCKER + _TOUGHNESS * self.creatures[it][1] for it in blockers)

    def flexibility(self) -> float:
        """How well what is left after a payment serves the cards in hand and an attack."""
        mana = self.mana()
        have = Counter("".join(mana))
        useful = (min(have[str(colour)], number) for colour, number in self._mana["calls_for"])
        covered = sum(0.5**place for number in useful for place in range(number))
        return covered + len(mana) + 0.3 * len(have) + 0.1 * have.total() + 2 * len(self._combat["attacker"])


def _at_most(most: int, value: Term) -> int:
    return min(most, value) if isinstance(value, int) else 0
