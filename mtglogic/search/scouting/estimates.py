"""Rough guesses at how close a side is to winning this turn. They order a search, and no answer rests on them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from mtglogic.machine.state import NO_FACTS
from mtglogic.play.states.view import View, about
from mtglogic.play.states.words import functor
from mtglogic.scenario.model import STEPS
from mtglogic.terms import Fn, Term, parse_fn

# What things are worth, in points of the opponent's life.
_MANA, _CARD, _PERMANENT, _COUNTER = 1.0, 0.8, 0.5, 0.6
_POWER, _BLOCKER, _TOUGHNESS = 0.3, 1.0, 0.1

_ADDS_MANA = re.compile(r"add\(you,(.*)")
_COLOUR = re.compile(r"(?:pips|value)\(([wubrg])[,)]")
_PIPS = re.compile(r"pips\(([wubrg]),(\d+)\)")


class Fighter(NamedTuple):
    """A creature, with the names of its keywords and of the rules that it is subject to."""

    thing: Term
    power: int
    toughness: int
    traits: frozenset[str]

    @property
    def damage(self) -> int:
        """What it deals in a whole combat."""
        return self.power * (2 if "double_strike" in self.traits else 1)

    def through(self, blockers: Sequence[Fighter]) -> int:
        """What gets past some blockers."""
        if not blockers:
            return self.damage
        lethal = len(blockers) if "deathtouch" in self.traits else sum(blocker.toughness for blocker in blockers)
        return max(0, self.damage - lethal) if "trample" in self.traits else 0

    def can_block(self, attacker: Fighter) -> bool:
        """By the commonest kinds of evasion."""
        grounded = "flying" in attacker.traits and self.traits.isdisjoint(("flying", "reach"))
        return not (grounded or "cant_be_blocked" in attacker.traits)


Blocks = dict[Fighter, list[Fighter]]


@lru_cache(maxsize=2_000)
def _traits(abilities: frozenset[str], rules: frozenset[str]) -> dict[Term, frozenset[str]]:
    found: dict[Term, frozenset[str]] = {}
    for fact in map(parse_fn, abilities | rules):
        trait = functor(fact.args[2]).args[0] if fact.name == "ability" else fact.args[1]
        found[fact.args[0]] = found.get(fact.args[0], NO_FACTS) | {functor(trait).name}
    return found


@lru_cache(maxsize=2_000)
def _sources(abilities: frozenset[str]) -> dict[Term, set[str]]:
    """The colours of each thing that adds mana."""
    found: dict[Term, set[str]] = {}
    for fact in abilities:
        if added := _ADDS_MANA.search(fact):
            colours = "wubrg" if "colours" in added[1] else _COLOUR.findall(added[1])
            found.setdefault(parse_fn(fact).args[0], set()).update(colours)
    return found


class Appraisal:
    """One state, as one side sees it."""

    def __init__(self, view: View, ours: Collection[Term]) -> None:
        self._view, self._ours = view, ours
        self._permanents = {thing: view.holder(thing) in ours for thing in about(view.state, "zone.battlefield/0")}

    @cached_property
    def fighters(self) -> dict[Term, Fighter]:
        """Every creature."""
        view, found = self._view, {}
        groups = view.board.groups
        traits = _traits(groups.get("ability.keyword/1", NO_FACTS), groups.get("subject_to", NO_FACTS))
        for thing in self._permanents:
            if Fn("creature") in view.has(thing, "type"):
                power, toughness = (_count(view.has(thing, kind)) for kind in ("power", "toughness"))
                left = toughness - _count([view.value("damage", thing)])
                found[thing] = Fighter(thing, max(0, power), max(1, left), traits.get(thing, NO_FACTS))
        return found

    @cached_property
    def attackers(self) -> list[Fighter]:
        """Our creatures that are attacking a player, or that still could."""
        view = self._view
        if view.active[0] not in self._ours or STEPS.index(view.step) >= STEPS.index("combat_damage"):
            return []
        if STEPS.index(view.step) >= STEPS.index("attackers") and view.pause.name != "attackers":
            return [it for it in self.fighters.values() if view.value("attacking", it.thing) in view.names.player_names]
        return [
            it
            for it in self._untapped(ours=True)
            if it.traits.isdisjoint(("defender", "cant_attack"))
            and ("haste" in it.traits or view.rows("held", it.thing))
        ]

    @cached_property
    def _blockers(self) -> list[Fighter]:
        view = self._view
        if not self.attackers or (STEPS.index(view.step) >= STEPS.index("blockers") and view.pause.name != "blockers"):
            return []
        return [it for it in self._untapped(ours=False) if "cant_block" not in it.traits]

    def _untapped(self, *, ours: bool) -> list[Fighter]:
        mine = (it for it in self.fighters.values() if self._permanents[it.thing] == ours)
        return [it for it in mine if not self._view.rows("tapped", it.thing)]

    def best_blocks(self) -> Blocks:
        """Greedily, the blocks that let the least damage through."""
        blocks: Blocks = {attacker: [] for attacker in self.attackers}
        free = sorted(self._blockers, key=lambda it: it.toughness)
        while True:
            saved, choice = 0.0, None
            for attacker, present in blocks.items():
                able = [it for it in free if it.can_block(attacker)]
                needed = 2 if "menace" in attacker.traits and not present else 1
                added = (able[::-1] if "trample" in attacker.traits else able)[:needed]
                gain = (attacker.through(present) - attacker.through(present + added)) / needed
                gain += 100 if "must_be_blocked" in attacker.traits and not present else 0
                if len(added) == needed and gain > saved:
                    saved, choice = gain, (attacker, added)
            if choice is None:
                return blocks
            blocks[choice[0]] += choice[1]
            free = [it for it in free if it not in choice[1]]

    def damage_past(self, pairs: Iterable[tuple[Term, ...]]) -> int:
        """The combat damage that gets past some (blocker, attacker) pairs."""
        blockers = [(self.fighters[one], other) for one, other in pairs if one in self.fighters]
        total = 0
        for attacker in self.attackers:
            present = [blocker for blocker, blocked in blockers if blocked == attacker.thing]
            is_stopped = self._view.rows("blocked", attacker.thing) and "trample" not in attacker.traits
            total += 0 if is_stopped else attacker.through(present)
        return total

    @cached_property
    def shortfall(self) -> int:
        """The life that the opponents would have left if nothing happened but combat."""
        view = self._view
        lives = sum(_count(rows[0]) for team, rows in about(view.state, "life").items() if team not in self._ours)
        if self._blockers:
            return lives - sum(attacker.through(blockers) for attacker, blockers in self.best_blocks().items())
        return lives - self.damage_past(view.state.rows("blocking"))

    def distance(self) -> float:
        """The shortfall, less what we have left to make it up with and plus what stands in the way."""
        view = self._view
        mine = [thing for thing, is_ours in self._permanents.items() if is_ours]
        counters = sum(min(_count(row[1:]), 6) for thing in mine for row in view.rows("counters", thing))
        means = _MANA * len(self.mana()) + _CARD * len(self.hand()) + _PERMANENT * len(mine) + _COUNTER * counters
        force = _POWER * sum(attacker.damage for attacker in self.attackers)
        return self.shortfall - means - force + sum(_BLOCKER + _TOUGHNESS * it.toughness for it in self._blockers)

    def hand(self) -> list[Term]:
        """Our cards in hand."""
        return [it for it in about(self._view.state, "zone.hand/0") if self._view.value("owner", it) in self._ours]

    def mana(self) -> list[str]:
        """For each mana that we have or could tap for, its possible colours."""
        view = self._view
        sources = _sources(view.board.groups.get("ability.activated/3", NO_FACTS))
        ready = (it for it in sources if self._permanents.get(it) and not view.rows("tapped", it))
        pool = (row for row in view.state.rows("pool") if row[0] in self._ours)
        floating = [str(kind) for _, kind, _, number in pool for _ in range(min(_count([number]), 20))]
        return sorted([*("".join(sorted(sources[it])) for it in ready), *floating])

    def taps_for_mana(self, action: Fn) -> bool:
        """Whether an action does nothing but that."""
        rows = (
            about(self._view.board, "ability.activated/3").get(action.args[0], ()) if action.name == "activate" else ()
        )
        return any(name == action.args[1] and ",tap_symbol,add(you," in str(ability) for name, ability in rows)

    def flexibility(self) -> float:
        """How well what is left after a payment serves the cards in hand and an attack."""
        wanted = Counter[str]()
        for card in self.hand():
            for colour, number in _PIPS.findall(str(next(iter(self._view.has(card, "mana_cost")), ""))):
                wanted[colour] += int(number)
        mana = self.mana()
        have = Counter("".join(mana))
        covered = sum(sum(0.5**place for place in range(min(have[it], wanted[it]))) for it in wanted)
        return covered + len(mana) + 0.3 * len(have) + 0.1 * have.total() + 2 * len(self.attackers)


def _count(values: Sequence[Term | None]) -> int:
    return values[0] if values and isinstance(values[0], int) else 0
