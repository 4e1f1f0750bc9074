"""Builders of the phrases that later text may point back to, and of the words that point back."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, located
from mtglogic.oracle.engine.sorting import Alike
from mtglogic.oracle.engine.templates import Call, Span, builder
from mtglogic.oracle.engine.trees import (
    Draft,
    Tree,
    find_nodes,
    functor,
    has,
    items,
    join,
    named,
    rewrite_nodes,
    t,
    with_arg,
)
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECT,
    OBJECTS,
    PLAYER,
    PLAYERS,
    All,
    Chosen,
    CounterBearer,
    CounterKind,
    Entity,
    HandOwner,
    LatestPlayer,
    Mention,
    Other,
    Participle,
    Pronoun,
    Reference,
    Target,
    ThatMuch,
    TheCopy,
    TheRest,
    Zoned,
    every,
    nouns,
    referent,
    shown,
)
from mtglogic.oracle.sorts import Aspect, Instruction, Things, Word, Zone
from mtglogic.oracle.values import Host, Range

_VERBS = {"sacrificed": "sacrifice", "discarded": "discard", "exiled": "move", "revealed": "reveal"}


def mention(span: Span, entity: Entity, about: Tree, display: Tree, meaning: Tree) -> Mention:
    """A phrase that later pronouns may refer to by the nouns in `about`."""
    return Mention(span.start, span.end, entity, nouns(about), display, meaning)


def choice(span: Span, entity: Entity, about: Tree, step: Tree) -> Mention:
    """A mention of what a step binds to the variable that is named by the start of the span."""
    return mention(span, entity, about, Chosen(span.start, step, t.var(span.start)), t.var(span.start))


def choice_step(things: Tree) -> Draft | None:
    """The step by which a phrase chooses its things, if it does."""
    chosen = shown(things)
    return chosen.step if isinstance(chosen, Chosen) and isinstance(chosen.step, Draft) else None


def with_step(pick: Mention, step: Tree) -> Mention:
    """A `choice` that is made by another step."""
    chosen = shown(pick)
    assert isinstance(chosen, Chosen)
    return replace(pick, shown=replace(chosen, step=step))


def declared(target: Mention) -> Target:
    """The target that a phrase declares."""
    assert isinstance(target.shown, Target)
    return target.shown


@builder
def said(span: Span, entity: Entity, things: Things) -> Mention:
    """Something that is identified already."""
    return mention(span, entity, t.any, things, things)


@builder
def hosted(span: Span, host: Host) -> Mention:
    """What this permanent is attached to."""
    return mention(span, OBJECT, every(host.kind, BATTLEFIELD), t.host, t.host)


@builder
def targeted(span: Span, entity: Entity, number: Range, things: Things) -> Mention:
    """One or more targets. The entity is that of each."""
    target, meaning = Target(span.start, number.least, number.most, things), t.target(span.start)
    if number.most == 1:
        return mention(span, entity, things, target, meaning)
    if entity is PLAYER:
        return mention(span, PLAYERS, things, All(span.start, target), All(span.start, meaning))
    return mention(span, OBJECTS, things, target, meaning)


@builder
def each(span: Span, entity: Entity, things: Things) -> Mention:
    """Everything that fits a description."""
    return mention(span, entity, things, All(span.start, things), All(span.start, things))


@builder
def picked(span: Span, number: Range, things: Things) -> Mention:
    """What the performer of the verb chooses."""
    step = t.choose(span.start, ACTOR, number.least, number.most, things)
    return choice(span, OBJECT if number.most == 1 else OBJECTS, things, step)


@builder
def at_random(pick: Mention) -> Mention | None:
    """The same pick, made at random."""
    match choice_step(pick):
        case Draft("choose", (name, player, least, most, things)) if least == most:
            return with_step(pick, t.choose_random(name, player, least, things))
    return None


@builder
def chosen_player(span: Span, players: Things) -> Instruction:
    """The choice of a player, whom "that player" may then mean."""
    return mention(span, PLAYER, t.any, t.choose_value(t.chosen_player, ACTOR, players), t.choice(t.chosen_player))


@builder
def your_choice(span: Span, aspect: Aspect, using_it: Alike) -> Alike:
    """Something that needs you to choose a colour or a type first."""
    return Chosen(span.start, t.choose_value(aspect, t.you, t.any), using_it)


@builder
def together(span: Span, first: Things, second: Things) -> Things:
    """Two phrases joined by "and", which "they" may then mean."""
    both = join("or", [first, shown(second) if named(shown(second), "or") else second])
    return both if has(both, All, Chosen) else mention(span, OBJECTS, both, both, referent(both))


@builder
def within(things: Things, for_choice: Things = t.any, for_all: Things = t.any) -> Things | None:
    """Narrow what a verb acts on, as "sacrifice" does to what its performer controls. It must then have a place."""
    if named(things, "or"):
        parts = [narrowed for part in things.args if (narrowed := within.run(part, for_choice, for_all))]
        return things(*parts) if len(parts) == len(things.args) else None
    if not isinstance(things, Mention):
        return things
    if named(step := choice_step(things), "choose", "choose_random"):
        narrowed = _narrowed(step.args[-1], for_choice)
        return with_step(things, with_arg(step, -1, narrowed)) if located(narrowed) else None
    if isinstance(whole := shown(things), All):
        narrowed = _narrowed(whole.things, for_all)
        return each.run(Span(things.start, things.end), things.entity, narrowed) if located(narrowed) else None
    return things


def _narrowed(things: Tree, tests: Tree) -> Tree:
    if named(things, "except"):
        return with_arg(things, 0, _narrowed(things.args[0], tests))
    if isinstance(things, Mention) or any(isinstance(test, Reference) for test in items(things)):
        return things
    stated = set(map(functor, items(things)))
    return every(things, *(test for test in items(tests) if functor(test) not in stated))


@builder
def placed(things: Things) -> Things | None:
    """The same things, if the words say where they are."""
    return within.run(things)


@builder
def at_most_one(number: Range) -> Range | None:
    """The range, if it goes with a singular noun."""
    return number if number.most == 1 else None


@builder
def more_than_one(number: Range) -> Range | None:
    """The range, if it goes with a plural noun."""
    return number if number.most != 1 else None


@builder
def other_than(span: Span, things: Things) -> Things | None:
    """ "Other" things of a description."""
    if any(participle.verb == "reveal" for participle in find_nodes(things, Participle)):
        return None
    return t.except_(things, Other(span.start, nouns(things)))


@builder
def again(things: Things) -> Things:
    """The same things for a second use, which declares no target and makes no choice."""
    return referent(things)


@builder
def noting(own: Mention, meaning: Alike) -> Alike:
    """A meaning whose words mention the card, although its term does not."""
    return replace(own, shown=meaning)


@builder
def without_mention(things: Things) -> Things:
    """A card's name inside an amount is not what a later "it" means."""
    return t.self if isinstance(things, Mention) and things.shown == t.self else things


@builder
def unmentioned(tree: Alike) -> Alike:
    """`without_mention`, wherever the card's name stands in a phrase."""
    return rewrite_nodes(tree, Mention, lambda inner: t.self if inner.shown == t.self else None)


@builder
def zoned(zone: Zone, meaning: Alike) -> Alike:
    """Words that show in which zone their ability works."""
    return Zoned(zone, meaning)


@builder
def pronoun(span: Span, entity: Entity, noun: str = "") -> Pronoun:
    """A pronoun, or "that" with a noun. It is taken to be where its phrase starts."""
    return Pronoun(span.start, span.start + 1 + bool(noun), entity, noun)


@builder
def that(span: Span, entity: Entity, about: Things, is_chosen: bool = False) -> Pronoun:
    """ "That" with a description, which is matched on its most telling word."""
    words = nouns(about)
    telling: list[str] = [word for word in ("spell", "token", "card") if word in words]
    telling += [
        str(test.args[1]).lower() if test.name == "subtype" else functor(test.args[0])
        for test in items(about)
        if named(test, "type", "subtype")
    ]
    return Pronoun(
        span.start, span.end, entity, telling[0] if telling else "permanent" if words else "source", is_chosen
    )


@builder
def found_in(zone: Word, things: Things) -> Things:
    """The same things, which if they are a pronoun must be something in that zone, or any `card`."""
    return replace(things, zone=functor(zone)) if isinstance(things, Pronoun) else things


@builder
def the_one(span: Span, participle: str) -> Participle:
    """ "The sacrificed creature"."""
    return Participle(span.start, _VERBS[participle], whole=False)


@builder
def all_those(span: Span, participle: str) -> Participle:
    """Everything "revealed this way", or "exiled" or "discarded" or "sacrificed"."""
    return Participle(span.start, _VERBS[participle], whole=True)


@builder
def _the_rest(span: Span, whole: bool) -> TheRest:
    return TheRest(span.start, whole)


def _reference(kind: type[Reference]) -> Call:
    def make(span: Span) -> Reference:
        return kind(span.start)

    make.__annotations__["return"] = kind
    return builder(make)()


# Templates for the commonest of these.
THIS = said(OBJECT, t.self)
IT, THEM = pronoun(OBJECT), pronoun(OBJECTS)
THEY, THAT_PLAYER = pronoun(PLAYER), pronoun(PLAYER, "player")
THE_REST, AMONG_THEM = _the_rest(whole=False), _the_rest(whole=True)
THAT_MUCH, THE_COPY, LATEST_PLAYER = _reference(ThatMuch), _reference(TheCopy), _reference(LatestPlayer)
HAND_OWNER, COUNTER_BEARER, COUNTER_KIND = _reference(HandOwner), _reference(CounterBearer), _reference(CounterKind)
