"""Everything in a reading that a reference could point back to, and where each mention and reference stands."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from mtglogic.oracle.engine.trees import Draft, Node, Tree, arguments, find, has, items, t
from mtglogic.oracle.meaning.needs import Use
from mtglogic.oracle.meaning.results import implied_players, implied_results
from mtglogic.oracle.nodes import Clause, Entity, If, Mention, Mode, Other, Reference, Zoned


class Part(Enum):
    """The parts of an ability."""

    EVENT = auto()
    COST = auto()
    BODY = auto()


_OPENINGS = {"triggered": Part.EVENT, "replacement": Part.EVENT, "activated": Part.COST}
_BRANCHES = {
    "if": (None, 0, 1),
    "offer": (None, 0, 0, 1),
    "offer_x": (None, 0, 0, 1),
    "flip": (0, 1),
    "may": (None, 0),
    "option": (None, 0),
    "install": (0, None),
}
"""For the terms that may leave something undone: to which of their alternatives each argument belongs."""
_OWN_UNIT = ("exists", "none", "compare", "event", "continuous")


class Place(NamedTuple):
    """Where a mention or a reference stands in a reading."""

    clause: Tree
    """The innermost clause, or else the whole reading."""
    unit: Tree
    """The innermost clause, test, event or static ability."""
    part: Part = Part.BODY
    mode: int | None = None
    branches: tuple[tuple[int, int], ...] = ()
    """The forks that it is under, each with the alternative that it is in."""
    has_happened: bool = False
    """It is in an event that triggers, and not one that would happen."""
    order: int = 0
    """Its turn in the order in which instructions are followed, which is not always that of the words."""
    uses: tuple[Use, ...] = ()


class Antecedent(NamedTuple):
    """A mention, or a reference that has been resolved."""

    start: int
    end: int
    entity: Entity
    nouns: frozenset[str]
    shown: Tree
    referent: Tree
    origin: int
    """Where this thing was first mentioned."""
    place: Place

    @property
    def is_implied(self) -> bool:
        """Whether no words name it, as with the token that a clause makes."""
        return self.start == self.end and self.shown == t.any


class Survey:
    """One walk through a reading."""

    def __init__(self, reading: Tree) -> None:
        self.antecedents: dict[tuple[int, int, Entity], Antecedent] = {}
        self.references: dict[Reference | Other, Place] = {}
        self._order = 0
        if has(reading, Reference, Other):
            self._triggering = [
                event
                for ability in find(reading, "triggered")
                if ability.args
                for event in find(ability.args[1], "event")
            ]
            self._visit(reading, Place(reading, reading), None)

    def add(self, antecedent: Antecedent) -> None:
        """Let later references mean something."""
        self.antecedents[antecedent.start, antecedent.end, antecedent.entity] = antecedent

    def _visit(self, tree: Tree, place: Place, use: Use | None) -> None:
        self._order += 1
        match tree:
            case Draft():
                self._visit_term(tree, place, use)
            case Reference() | Other():
                self.references[tree] = self._used(self.references.get(tree), place, use)
            case Mention():
                self._note(tree, place, use)
                for player in implied_players(tree, [one for one in self._triggering if tree in one.args]):
                    self._note(player, place, None)
                self._visit(tree.shown, place, use)
            case If(condition, then, otherwise):
                self._visit_term(t.if_(condition, then, otherwise), place, None)
            case Clause(actor=actor, verb=verb):
                place = place._replace(clause=tree, unit=tree)
                self._visit(actor, place, None)
                self._visit(verb, place, None)
                for result in implied_results(tree):
                    self._note(result, place, None)
            case Node():
                place = place._replace(mode=tree.start) if isinstance(tree, Mode) else place
                for child in tree.children():
                    self._visit(child, place, use if isinstance(tree, Zoned) else None)

    def _visit_term(self, term: Draft, place: Place, use: Use | None) -> None:
        name, args, fork = *term, self._order
        place = place._replace(unit=term) if name in _OWN_UNIT and not _is_within_a_phrase(place, term) else place
        for index, arg in enumerate(args):
            if not isinstance(arg, Node) and not arguments(arg):
                continue
            inner = place
            if index == 1 and name in _OPENINGS:
                inner = place._replace(part=_OPENINGS[name], has_happened=name == "triggered")
            elif name in _BRANCHES and (alternative := _BRANCHES[name][index]) is not None:
                inner = place._replace(branches=(*place.branches, (fork, alternative)))
            if name == "and":
                self._visit(arg, inner, use and use._replace(tests=(*use.tests, *items(args[1 - index]))))
            elif name == "or" or (name, index) in (("except", 0), ("provided", 1)):
                self._visit(arg, inner, use)
            else:
                self._visit(arg, inner, Use(term, index))

    def _used(self, known: Place | None, place: Place, use: Use | None) -> Place:
        """A phrase that several terms share keeps its first place, and gathers their uses."""
        place = known or place._replace(order=self._order)
        return place._replace(uses=(*place.uses, use)) if use else place

    def _note(self, mention: Mention, place: Place, use: Use | None) -> None:
        known = self.antecedents.get((mention.start, mention.end, mention.entity))
        if known is None:
            fields = mention.start, mention.end, mention.entity, mention.nouns, mention.shown, mention.referent
            self.add(Antecedent(*fields, mention.start, self._used(None, place, use)))
        else:
            self.add(known._replace(place=self._used(known.place, place, use)))


def _is_within_a_phrase(place: Place, term: Draft) -> bool:
    """An event such as "that died this turn" is part of a description, and not a unit of its own."""
    return term.name == "event" and place.part is not Part.EVENT
