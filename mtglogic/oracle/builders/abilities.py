"""Builders of static abilities, and of the changes that they and other effects make."""

from __future__ import annotations

from mtglogic.oracle.builders.events import impending
from mtglogic.oracle.engine.templates import Span, builder
from mtglogic.oracle.engine.trees import (
    Draft,
    Several,
    Tree,
    arguments,
    find,
    has,
    items,
    join,
    named,
    rewrite_terms,
    t,
    with_arg,
)
from mtglogic.oracle.nodes import (
    OBJECTS,
    UNSTATED,
    Abilities,
    Chosen,
    Mention,
    Reference,
    Target,
    abilities_in,
    entity_of,
    shown,
)
from mtglogic.oracle.sorts import Ability, AbilityList, Amount, Changes, How, Instruction, Things, Word
from mtglogic.oracle.values import ARRIVING, DamageScope, Kept, Size
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_WHILE_CASTING = (
    "flash cascade convoke delve improvise affinity storm rebound split_second conspire casualty replicate demonstrate "
    "flashback retrace escape madness miracle cycling unearth evoke dash blitz warp"
)


@builder
def static(subject: Things, changes: Changes) -> Ability | None:
    """A static ability that changes its subject, in the zone where it works."""
    if any(has(part, Target, Chosen) for part in (subject, *items(changes)) if not named(part, "gain")):
        return None
    own = shown(subject) == t.self
    if own and t.rule(t.cant_be_countered) in items(changes):
        return None if named(changes, "and") else t.continuous(t.stack, subject, changes)
    if own and any(named(keyword.args[0], *_WHILE_CASTING.split()) for keyword in find(changes, "keyword")):
        # CR 113.6e: an ability that grants its own card flash works wherever the card can be cast from.
        return t.continuous(t.anywhere, subject, changes) if changes == t.gain(t.keyword(t.flash)) else None
    return t.continuous(t.battlefield, subject, changes)


@builder
def both(first: Ability, second: Ability) -> Ability | None:
    """The abilities of two phrases on one line."""
    *earlier, last = abilities_in(first)
    if named(second, "continuous") and has(second.args[2], "lose_all") and has(last, "gain"):
        # What "it loses all other abilities" spares is granted by the same effect.
        if not named(last, "continuous") or not isinstance(second.args[1], Reference):
            return None
        return Abilities((*earlier, with_arg(last, 2, join("and", [second.args[2], last.args[2]]))))
    return Abilities((*earlier, last, *abilities_in(second)))


@builder
def entering(subject: Things, effect: Instruction | How) -> Ability | None:
    """CR 614.1c and d. Counters go on the permanent as it arrives."""

    def on_arrival(step: Draft) -> Draft | None:
        return with_arg(step, 0, t.var(t.object)) if shown(step.args[0]) in (t.self, ARRIVING) else None

    if has(effect, Target):
        return None
    if not named(effect, "optional", "as_copy"):
        effect = t.as_(rewrite_terms(effect, ("put_counters", "arrive_tapped"), on_arrival))
    return t.replacement(t.battlefield, t.event(t.enters, subject, t.any, t.any), effect)


@builder
def gains(keywords: AbilityList) -> Changes:
    """Gaining each of some keywords."""
    return join("and", [t.gain(keyword) for keyword in items(keywords)])


def numbered_abilities(gained: Tree, first: int = 1) -> list[Tree]:
    """Abilities that are gained, as the printed abilities of a token or an emblem."""
    return [t.ability(t.id(1, number), *arguments(gain)) for number, gain in enumerate(items(gained), first)]


@builder
def protection(qualities: Several[Things]) -> AbilityList:
    """CR 702.16g: protection from several qualities is several abilities."""
    return join("and", [t.keyword(t.protection(quality)) for quality in qualities.members])


@builder
def base_size(size: Size) -> Changes:
    """Setting base power and toughness."""
    return t.and_(t.base_power(size.power), t.base_toughness(size.toughness))


@builder
def becoming(traits: Things | Size, extras: Changes, kept: Kept) -> Changes | None:
    """CR 205.1a and b: new types replace the old, unless the text keeps them or makes an artifact creature."""
    parts, cleared = items(traits), []
    if any(named(part, "colour", "colourless") for part in parts) and not kept.colours:
        cleared.append(t.colour)
    if not kept.types:
        types = {part for part in parts if named(part, "type")}
        if types and types != {t.type(t.artifact), t.type(t.creature)}:
            cleared.append(t.type)
        subtypes = [part.args for part in parts if named(part, "subtype")]
        cleared += dict.fromkeys(t.subtype(kind) for kind, _ in subtypes)
        lands = {word for kind, word in subtypes if kind == t.land}
        if lands and lands.isdisjoint(BASIC_LAND_TYPES):
            return None
    added = [base_size.run(part) if isinstance(part, Size) else t.add(part) for part in parts if part != t.colourless]
    return join("and", [*(t.clear(aspect) for aspect in cleared), *added, extras])


@builder
def losing_types(changes: Changes, first: Changes) -> Changes:
    """The text says outright that the old card types go."""
    cleared = t.clear(t.type)
    return join("and", [first, cleared, *(change for change in items(changes) if change != cleared)])


def _damage(kind: Tree, scope: DamageScope) -> Tree:
    pattern = impending.run(Span(0, 0), t.damage(kind), scope.source, t.any, scope.recipient)
    assert pattern is not None
    return pattern


@builder
def shielding(kind: Word, scopes: Several[DamageScope], how: How) -> Instruction:
    """Preventing or redirecting damage, for a resolving spell or ability."""
    return join(
        "seq", [t.install(t.replacement(t.anywhere, _damage(kind, one), how), one.duration) for one in scopes.members]
    )


@builder
def standing_shield(kind: Word, scopes: Several[DamageScope], how: How) -> Ability | None:
    """Preventing or redirecting damage, for a static ability."""
    if any(scope.duration is not UNSTATED for scope in scopes.members):
        return None
    return Abilities(tuple(t.replacement(t.battlefield, _damage(kind, scope), how) for scope in scopes.members))


@builder
def next_damage(kind: Word, scopes: Several[DamageScope], amount: Amount) -> Instruction | None:
    """CR 615.7: one shield, so it must protect one thing."""
    scope, *others = scopes.members
    shared = named(scope.recipient, "or") and has(scope.source, Chosen)
    identified = isinstance(scope.recipient, Mention | Reference) or scope.recipient == t.you
    if others or not (shared or (identified and entity_of(scope.recipient) is not OBJECTS)):
        return None
    return t.shield(_damage(kind, scope), amount, scope.duration)
