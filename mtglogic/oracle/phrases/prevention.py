"""Prevention and redirection effects (CR 615)."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import next_damage, shielding
from mtglogic.oracle.builders.clauses import actions, amend, amend_only, statements, with_amount
from mtglogic.oracle.builders.descriptions import as_source, located, unzoned
from mtglogic.oracle.builders.lists import all_of, just
from mtglogic.oracle.builders.mentions import mention, targeted
from mtglogic.oracle.engine.sorting import Anything
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Tree, arguments, has, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import OBJECT, OBJECT_OR_PLAYER, PLAYER, UNSTATED, Chosen, Mention, Steps, Target, every
from mtglogic.oracle.sorts import Ability, How, Instruction, Things
from mtglogic.oracle.values import ONE, PREVENTED, DamageScope


@builder
def _chosen_source(span: Span, things: Things) -> Mention:
    """CR 609.7a and b: the source is chosen now, and must still fit the description when it would deal the damage."""
    name = t.var(span.start)
    step = t.choose(span.start, t.you, 1, 1, things if located(things) else every(t.damage_sources, things))
    return mention(span, OBJECT, things, every(Chosen(span.start, step, name), unzoned.run(things)), name)


@builder
def _diverted(shield: Instruction, how: How) -> Instruction:
    pattern, amount, duration = arguments(shield)
    return t.shield(pattern, amount, how, duration)


@builder
def _about_prevented(sentence: Instruction) -> Instruction | None:
    return sentence if has(sentence, PREVENTED) else None


phrases(
    "shielded",
    {
        "<object_or_player>": slot.object_or_player,
        "<many>": slot.many,
        "other <many>": t.except_(slot.many, t.self),
        "players": t.players,
        "you and <many>": t.or_(t.you, slot.many),
        "you and other <many>": t.or_(t.you, t.except_(slot.many, t.self)),
        "<targets>": slot.targets,
        "any target": targeted(OBJECT_OR_PLAYER, ONE, t.any_target),
        "target player": targeted(PLAYER, ONE, t.players),
        "target <damageable>": targeted(OBJECT_OR_PLAYER, ONE, slot.damageable),
        "you and/or <many>": t.or_(t.you, slot.many),
    },
)
phrases(
    "participant",
    {
        "(a|an) <any_one> of your choice [<modifier>]": _chosen_source(
            all_of(slot.any_one, slot.modifier.default(t.any))
        )
    },
)
phrases(
    "would_be_damaged",
    {
        "<object_or_player>": slot.object_or_player,
        "you and/or <many>": t.or_(t.you, slot.many),
        "<self> and/or you": t.or_(t.self, t.you),
    },
)
phrases(
    "dealer",
    {
        "other <many>": t.except_(as_source(slot.many), t.self),
        "<participant>": slot.participant,
        "<any_many>": as_source(slot.any_many),
        "<targets>": slot.targets,
    },
)
phrases(
    "damage_scope",
    {
        "that would be dealt [to <shielded>] [by <dealer>] [<duration>]": just(
            DamageScope(slot.dealer.default(t.any), slot.shielded.default(t.any), slot.duration.default(UNSTATED))
        ),
        "that would be dealt [to <shielded>] <duration> by <dealer>": just(
            DamageScope(slot.dealer, slot.shielded.default(t.any), slot.duration)
        ),
        "that would be dealt <duration> to <shielded>": just(DamageScope(t.any, slot.shielded, slot.duration)),
        "[that] <dealer> would deal [to <shielded>] [<duration>]": just(
            DamageScope(slot.dealer, slot.shielded.default(t.any), slot.duration.default(UNSTATED))
        ),
        "that would be dealt to and dealt by <single> [<duration>]": just(
            DamageScope(t.any, slot.single, slot.duration.default(UNSTATED)),
            DamageScope(slot.single, t.any, slot.duration.default(UNSTATED)),
        ),
    },
)
actions(
    {
        "prevent all <damage_kind> <damage_scope>": shielding(slot.damage_kind, slot.damage_scope, t.prevent(t.all)),
        "prevent the next <number> <damage_kind> <damage_scope>": next_damage(
            slot.damage_kind, slot.damage_scope, slot.number
        ),
    }
)
statements(
    {
        "all <damage_kind> <damage_scope> is dealt to <redirected> instead": shielding(
            slot.damage_kind, slot.damage_scope, t.redirect(slot.redirected)
        ),
        "the next <number> <damage_kind> <damage_scope> is dealt to <redirected> instead": _diverted(
            next_damage(slot.damage_kind, slot.damage_scope, slot.number), t.redirect(slot.redirected)
        ),
    }
)
phrases(
    "redirected",
    {"<single>": slot.single, "<player>": slot.player, "any target": targeted(OBJECT_OR_PLAYER, ONE, t.any_target)},
)
phrases(
    "rider",
    {
        "<sentence>": _about_prevented(slot.sentence),
        "if damage is prevented this way , <sentence>": slot.sentence,
        "if damage from (a|an) <any_one> is prevented this way , <sentence>": t.if_(
            t.exists(t.and_(t.var(t.object), slot.any_one)), slot.sentence, t.nothing
        ),
    },
)


@rule("statics", "<effects:statics> <rider>")
def _with_rider(effects: Anything, rider: Instruction) -> Ability | None:
    """CR 615.5: what depends on the amount prevented is part of the prevention effect."""
    if has(effects, "also") or has(rider, Target):
        return None
    amount = t.number(t.amount)
    if_any = t.if_(t.compare(amount, t.gt, 0), with_amount(rider, PREVENTED, amount), t.nothing)
    return amend_only(effects, ("prevent",), lambda prevention: t.also(prevention, if_any))


@rule("steps", "<steps> <rider>")
def _installed_rider(steps: Steps, rider: Instruction) -> Steps | None:
    def change(part: Tree) -> Tree | None:
        if named(part, "shield") and len(part.args) == 3:
            part = _diverted.run(part, t.prevent(t.all))
        return _with_rider(part, rider) if named(part, "install", "shield") else None

    return amend(steps, change)
