"""The nodes that phrases leave in a reading for the passes of `meaning` to resolve or move. Positions count words."""

from __future__ import annotations

from enum import StrEnum
from typing import ClassVar, Self

from mtglogic.oracle.engine.sorting import Anything
from mtglogic.oracle.engine.trees import (
    Draft,
    Node,
    Placeholder,
    Tree,
    find,
    find_nodes,
    functor,
    items,
    join,
    named,
    rewrite_nodes,
    t,
    with_arg,
)
from mtglogic.oracle.sorts import Ability, Amount, Body, Condition, Costs, Instruction, Relation, Things, Zone

ACTOR = Placeholder("Actor", "things")
"""Who performs a verb, until the verb gets its subject."""
STATED_YOU = Placeholder("StatedYou", "things")
"""The actor of a clause whose "you" is written out."""
UNSTATED = Placeholder("Unstated", "duration")
"""A duration that is not stated yet."""
BEING = Placeholder("Being", "duration")
"""In place of `forever`, for what something "is" or "has"."""
CHOSEN_TYPE = Placeholder("ChosenType", "aspect")
"""Whether "the chosen type" is a creature type or a basic land type."""
CHOSEN_TYPE_INSTEAD = Placeholder("TypeInstead", "change")
"""The change to being the chosen type and no other."""
PARAGRAPH_BREAK = Placeholder("ParagraphBreak", "instruction")
PREFERRED = Placeholder("Preferred", "change")
"""Of several readings, those with the most of these are meant."""
NO_TERM = Placeholder("NoTerm", "things")
"""The referent of a mention that the ability language cannot refer back to."""
AIMED_BY = Draft("aimed_by")
"""As the relation of a `Jointly`, says who chooses the targets."""


class Entity(StrEnum):
    """What a phrase is about, and so which pronouns agree with it."""

    OBJECT = "object"
    OBJECTS = "objects"
    PLAYER = "player"
    PLAYERS = "players"
    OBJECT_OR_PLAYER = "object or player"
    AMOUNT = "amount"


OBJECT, OBJECTS, PLAYER, PLAYERS, OBJECT_OR_PLAYER, AMOUNT = Entity


class Mention(Node):
    """A phrase that stands for `shown`. A later pronoun that agrees with it may mean its `referent`."""

    stands_for = ("things",)
    start: int
    end: int
    entity: Entity
    nouns: frozenset[str]
    shown: Tree
    referent: Tree

    def children(self) -> tuple[Tree, ...]:
        return self.shown, self.referent

    def with_children(self, children: tuple[Tree, ...]) -> Self:
        return type(self)(self.start, self.end, self.entity, self.nouns, *children)


class Reference(Node):
    """Words that point back to something."""

    stands_for: ClassVar[tuple[str, ...]] = ("things",)
    start: int


class Pronoun(Reference):
    """ "It", "them", "they", or "that" or "those" with a noun."""

    end: int
    entity: Entity
    noun: str
    is_chosen: bool = False
    """It is "the chosen" thing."""
    zone: str = ""
    """Where its phrase says that it is, as in "it from your graveyard", or `card` for any zone of cards."""


class ThatMuch(Reference):
    """ "That much", "that many", "that damage"."""

    stands_for = ("amount",)


class Participle(Reference):
    """ "The sacrificed creature". With `whole`, all that the verb acted on: "cards revealed this way"."""

    verb: str
    whole: bool


class TheRest(Reference):
    """What is left of a group after choices from it. With `whole`, none need have been made: "from among them"."""

    whole: bool


class TheTarget(Reference):
    """One of two targets, by who controls it: "the creature you control"."""

    end: int
    is_yours: bool


class TheCopy(Reference):
    """ "The copy", of a card."""


class LatestPlayer(Reference):
    """The player whom "each other player" leaves out."""


class HandOwner(Reference):
    """The player whose hand was revealed, in "choose a card from it"."""


class CounterBearer(Reference):
    """The object that had "those counters"."""


class CounterKind(Reference):
    """The kind of counter in "remove all of them"."""

    stands_for = ("data",)


class Other(Node):
    """What "other" or "another" excludes from things with these nouns."""

    stands_for = ("things",)
    start: int
    nouns: frozenset[str]


class Target(Node):
    """A target, which the enclosing `TargetScope` declares."""

    stands_for = ("things",)
    start: int
    least: Amount
    most: Amount
    things: Things


class Jointly(Node):
    """Targets that must also stand in a relation to each other."""

    stands_for = ("things",)
    things: Things
    relation: Relation


class Divided(Node):
    """An amount that is divided among targets as they are chosen."""

    stands_for = ("data",)
    targets: Tree
    amount: Amount


class Chosen(Node):
    """A `value` that needs an instruction, the `step`, to run before the enclosing `Clause`."""

    stands_for = ("things",)
    start: int
    step: Instruction
    value: Tree


class All(Node):
    """ "Each" or "all"."""

    stands_for = ("things",)
    start: int
    things: Things


class Member(Node):
    """A pronoun that ranges over the `All` with the same fields."""

    stands_for = ("things",)
    start: int
    things: Things


class Clause(Node):
    """One verb, and the player who performs it."""

    stands_for = ("instruction",)
    start: int
    end: int
    actor: Things
    verb: Instruction


class Choosing(Node):
    """An instruction that only declares a target or makes a choice."""

    stands_for = ("instruction",)
    things: Things


class Payment(Node):
    """What follows "may pay". It needs an "if you do"."""

    stands_for = ("instruction",)
    cost: Costs


class Priced(Node):
    """A cost of generic mana, of an amount that is worked out first."""

    stands_for = ("cost",)
    amount: Amount


class If(Node):
    """A condition at the head of a sentence, which may also govern the sentences after it."""

    stands_for = ("instruction",)
    condition: Condition
    then: Instruction
    otherwise: Instruction = t.nothing


class ForEach(Node):
    """ "For each creature, ...": a loop whose variable is named by `start`."""

    stands_for = ("instruction",)
    start: int
    member: Things
    effect: Instruction


class Where(Node):
    """ "Where X is", with the instructions or the abilities that it defines X for."""

    stands_for = ("instruction", "ability")
    amount: Amount
    scope: Instruction | Ability


class Steps(Node):
    """Sentences, among which may be a `PARAGRAPH_BREAK`."""

    stands_for = ("instruction",)
    sentences: tuple[Instruction, ...]

    def children(self) -> tuple[Tree, ...]:
        return self.sentences

    def with_children(self, children: tuple[Tree, ...]) -> Self:
        return type(self)(children)

    @property
    def last(self) -> Tree:
        """The last sentence."""
        return self.sentences[-1]

    def with_last(self, sentence: Tree) -> Steps:
        """The same steps with another last sentence."""
        return Steps((*self.sentences[:-1], sentence))


class TargetScope(Node):
    """The instructions of a spell, an ability or a mode, which declares the targets in them."""

    stands_for = ("body",)
    steps: Instruction


class Mode(Node):
    """One mode. Its pronouns cannot see into the others."""

    start: int
    number: int
    body: Body


class AsCast(Node):
    """A condition that is tested while the spell is cast."""

    stands_for = ("condition",)
    condition: Condition


class Zoned(Node):
    """Words that show in which zone their ability works."""

    zone: Zone
    term: Anything


class Abilities(Node):
    """Several abilities from one line."""

    stands_for = ("ability",)
    members: tuple[Ability, ...]

    def children(self) -> tuple[Tree, ...]:
        return self.members

    def with_children(self, children: tuple[Tree, ...]) -> Self:
        return type(self)(children)


class Quoted(Node):
    """Abilities in quotation marks, which have pronouns and targets of their own."""

    stands_for = ("ability",)
    is_quotation = True
    abilities: Ability


class Sealed(Node):
    """A finished term, such as a quoted ability, which the passes over the text around it must not enter."""

    stands_for = ("things", "body", "ability")
    term: Anything

    def children(self) -> tuple[Tree, ...]:
        return ()


def abilities_in(tree: Tree) -> list[Tree]:
    """The one ability that a tree is, or the several that it holds."""
    if isinstance(tree, Abilities):
        return [ability for member in tree.members for ability in abilities_in(member)]
    return [tree]


def every(*tests: Tree | None) -> Tree:
    """The things that pass all the tests."""
    return join("and", dict.fromkeys(item for test in tests for item in items(test) if item != t.any), t.any)


def nouns(things: Tree) -> frozenset[str]:
    """The nouns by which a later phrase may refer to what fits a description."""
    if not isinstance(things, Draft):
        if isinstance(things, Jointly):
            return nouns(things.things)
        return things.nouns if isinstance(things, Mention) else frozenset()
    name, args = things
    match name:
        case "and" | "or":
            return nouns(args[0]) | nouns(args[1])
        case "except":
            return nouns(args[0])
        case "type" | "subtype":
            return frozenset(arg.lower() if isinstance(arg, str) else functor(arg) for arg in args)
        case "in":
            return frozenset({"permanent" if args[0] == t.battlefield else "card"})
        case "stacked":
            return frozenset({"ability"})
    return frozenset({name} & {"card", "spell", "token"})


def referent(tree: Tree) -> Tree:
    """The tree as a later phrase would repeat it, declaring no target and making no choice."""
    return rewrite_nodes(tree, Mention, lambda mention: referent(mention.referent))


def shown(tree: Tree) -> Tree:
    """What a phrase stands for, under any mention."""
    return shown(tree.shown) if isinstance(tree, Mention) else tree


def entity_of(tree: Tree) -> Entity | None:
    """What a mention or a pronoun is about."""
    return tree.entity if isinstance(tree, Mention | Pronoun) else None


def conditional(tree: Tree | None) -> If | None:
    """The parts of an instruction with a condition, whether that is written first or last."""
    return If(*tree.args) if named(tree, "if") else tree if isinstance(tree, If) else None


_ENDING_AT = {"seq": 1, "may": 1, "reflexive": 0, "install": 0, "triggered": 2, "offer": 2, "offer_x": 2}


def ending(tree: Tree) -> Tree | None:
    """The part of an instruction in which its text ends, and which the next sentence may therefore continue."""
    match tree:
        case Draft("offer", (*_, declined)) if declined != t.nothing:
            return None
        case Draft(name, args):
            return args[_ENDING_AT[name]] if name in _ENDING_AT else None
        case If(_, then, otherwise):
            return then if otherwise == t.nothing else None
        case Clause() | Where() | Steps() | TargetScope():
            return tree.children()[-1]
    return None


def with_ending(tree: Tree, new: Tree) -> Tree:
    """The instruction with another `ending`."""
    if isinstance(tree, Draft):
        return with_arg(tree, _ENDING_AT[tree.name], new)
    if isinstance(tree, If):
        return If(tree.condition, new)
    assert isinstance(tree, Node)
    return tree.with_children((*tree.children()[:-1], new))


def conditionals(tree: Tree) -> list[If]:
    """Every `conditional` in a tree."""
    return [*find_nodes(tree, If), *(If(*term.args) for term in find(tree, "if"))]
