"""What small phrases mean to the larger ones that hold them. None of these is left in a finished reading."""

from __future__ import annotations

from typing import TypeAlias

from mtglogic.oracle.engine.trees import Node, Placeholder, Tree, items, named, t
from mtglogic.oracle.nodes import Entity, Mode, every
from mtglogic.oracle.sorts import (
    ANY_SORT,
    Amount,
    Changes,
    Comparison,
    Data,
    Duration,
    Entries,
    Happening,
    How,
    Replaced,
    Things,
    Trigger,
    Word,
    Zone,
)

SUBJECT = Placeholder("Subject", "things")
"""The object that a verb such as "deals" or "gets" is said of, until the verb gets its subject."""
SAME = Placeholder("Same", ANY_SORT)
"""What a sentence with "instead" leaves out, because the sentence before it says so."""
PREVENTED = Placeholder("Prevented", "amount")
"""The damage prevented this way."""
TIMES_PAID = Placeholder("TimesPaid", "amount")
"""How often a cost that may be paid any number of times was paid."""
ARRIVING = Placeholder("Arriving", "things")
"""The permanent that is entering."""
OF_CARDS = Placeholder("OfCards", "word")
"""What is copied is cards, which a later "the copies" must confirm."""


class Range(Node):
    """How many: "up to two"."""

    least: Amount
    most: Amount


ONE = Range(1, 1)


class Bound(Node):
    """A test on an amount: "three or more"."""

    relation: Comparison
    amount: Amount


AT_LEAST_ONE, NONE_AT_ALL = Bound(t.ge, 1), Bound(t.eq, 0)


class Quantity(Node):
    """So many things: "two or more artifacts"."""

    bound: Bound
    things: Things


class Size(Node):
    """Power and toughness: "2/2"."""

    power: Amount
    toughness: Amount


class Counters(Node):
    """So many counters of one kind."""

    kind: Data
    amount: Amount


class HeadNoun(Node):
    """A word that says where something is: "card", "spell", "token"."""

    place: Things
    test: Things = t.any


class Noun(Node):
    """A description while it is being read."""

    plural: bool
    place: Tree | None
    """`in(battlefield)`, `card`, `spell`, `any` for a source, or None if the words name no place."""
    tests: Tree
    closed: bool = False
    """It ends in another description, which any further modifier would belong to."""
    joined: bool = False
    """It is two descriptions, and a keyword after them might belong to the second alone."""

    def things(self) -> Tree:
        """The description as a term."""
        zones = [test for test in items(self.tests) if named(test, "in")]
        if self.place == t.card and t.in_(t.library) in zones:
            return every(*zones, self.tests)
        return every(*zones, self.place, self.tests)


class Host(Node):
    """ "Enchanted creature", "equipped creature"."""

    kind: Things


class Role(Node):
    """Whatever takes part in an event and fits a description: "a creature", in "whenever a creature dies"."""

    start: int
    end: int
    entity: Entity
    things: Tree


Participant: TypeAlias = Role | Things


class ObjectEvent(Node):
    """What happens to an object, or what it does, with the event's other roles."""

    kind: Happening
    player: Participant = t.any
    other: Participant = t.any


class PlayerEvent(Node):
    """What a player does, with the event's other roles."""

    kind: Happening
    thing: Participant = t.any
    other: Participant = t.any


class OfSize(Node):
    """A trigger event whose amount must be within a bound."""

    stands_for = ("trigger",)
    bound: Bound
    pattern: Trigger


class Arrival(Node):
    """ "Onto the battlefield", and how."""

    entries: Entries


class Arranged(Node):
    """An end of a library, where the player who puts cards orders them."""

    zone: Zone


class Sought(Node):
    """The cards at which turning over a library stops."""

    start: int
    end: int
    count: Amount
    things: Things


class DamageScope(Node):
    """Which damage an effect covers, and for how long."""

    source: Participant
    recipient: Participant
    duration: Duration


class Would(Node):
    """A replacement, before it is known whether it is a static ability or the effect of a spell or ability."""

    pattern: Replaced
    how: How
    duration: Duration


class Kept(Node):
    """What "in addition to its other ..." keeps."""

    types: bool = False
    colours: bool = False


class TokenText(Node):
    """A token while it is being read."""

    traits: Things | Size
    gains: Changes = t.nothing


class Unpriced(Node):
    """A granted keyword whose cost a later sentence gives."""

    stands_for = ("ability",)
    keyword: Word


class PawMode(Node):
    """A mode, and how many pawprints it is worth."""

    worth: int
    mode: Mode
