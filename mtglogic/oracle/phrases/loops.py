"""Sentences that repeat or branch: "for each creature, ...", and the tables of a die roll."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.clauses import amend
from mtglogic.oracle.builders.descriptions import done_to, only_permanents, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import LATEST_PLAYER, THEM, mention, that
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import (
    Tree,
    branches,
    find,
    find_nodes,
    has,
    named,
    rewrite_nodes,
    rewrite_terms,
    swap,
    t,
)
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import (
    OBJECT,
    OBJECTS,
    PLAYER,
    PREFERRED,
    Clause,
    Entity,
    ForEach,
    Jointly,
    Mention,
    Reference,
    Steps,
    Target,
    shown,
)
from mtglogic.oracle.sorts import Instruction, Things
from mtglogic.oracle.values import SAME, Range


@builder
def _looped(span: Span, entity: Entity, about: Things, things: Things) -> Mention:
    return mention(Span(span.start, span.end + 1), entity, about, things, t.var(span.start))


@builder
def _row(results: Range, steps: Instruction, rest: Instruction) -> Instruction:
    """CR 706.3a. The sentences after the last row's first belong to that row, and do not follow the table."""
    result = t.number(t.result)
    for _ in steps.sentences[1:] if isinstance(steps, Steps) else ():
        steps = t.seq(steps, PREFERRED)
    return t.if_(t.both(t.compare(result, t.ge, results.least), t.compare(result, t.le, results.most)), steps, rest)


phrases(
    "each_one",
    {
        "<one>": _looped(OBJECT, slot.one, slot.one),
        "<any_one> <done_this_way>": _looped(
            OBJECT, slot.any_one, t.objects(t.this_way(done_to(slot.done_this_way, slot.any_one)))
        ),
        "<one> put into a graveyard this way": _looped(
            OBJECT,
            slot.one,
            t.objects(t.this_way(event(t.moves(t.battlefield, t.graveyard), unzoned(only_permanents(slot.one))))),
        ),
        "of <targets>": _looped(OBJECT, slot.targets, slot.targets),
        "of them": _looped(OBJECT, t.any, THEM),
        "of those <these_nouns>": _looped(OBJECT, slot.these_nouns, that(OBJECTS, slot.these_nouns)),
        "<kind_of_player>": _looped(PLAYER, t.any, slot.kind_of_player),
        "other player": _looped(PLAYER, t.any, t.except_(t.players, LATEST_PLAYER)),
        "spell and ability <modifier>": _looped(OBJECT, t.spell, t.and_(t.in_(t.stack), slot.modifier)),
    },
)
phrases(
    "die_range",
    {
        "<digits>": Range(slot.digits, slot.digits),
        "<first:digits> \u2014 <second:digits>": Range(slot.first, slot.second),
    },
)
phrases(
    "die_rows",
    {
        "<die_range> | <steps>": _row(slot.die_range, slot.steps, t.nothing),
        "<die_range> | <steps> <die_rows>": _row(slot.die_range, slot.steps, slot.die_rows),
    },
)


@rule("effect", "for each <member:each_one> , <effect:chain>", "for each <member:each_one> , <effect:qualified>")
def _for_each(member: Mention, effect: Instruction) -> Instruction | None:
    """With no pronoun, the sentence only counts. What has left its zone has a controller, but takes no effects."""
    if has(effect, Target):
        return _one_target_each(member, effect)
    if not has(effect, Reference):
        return None
    gone = any(not named(one.args[0], "enters", "tapped", "untapped") for one in find(member, "event"))
    if gone and not has(effect, "controller", "owner", "copy_of"):
        return None
    return ForEach(member.start, member, effect)


def _one_target_each(member: Mention, effect: Tree) -> Tree | None:
    """ "For each opponent, tap up to one target creature that player controls" is one set of targets."""
    targets, references = set(find_nodes(effect, Target)), set(find_nodes(effect, Reference))
    if member.entity is not PLAYER or len(targets) != 1 or len(references) != 1:
        return None
    target, player, players = targets.pop(), references.pop(), shown(member)
    if (target.least, target.most) != (0, 1) or t.controlled_by(player) not in branches(target):
        return None
    things = Jointly(swap(target.things, player, players), t.one_per_controller)
    one_each = Target(target.start, 0, t.count(players), things)
    return rewrite_nodes(
        effect, Mention, lambda one: replace(one, entity=OBJECTS, shown=one_each) if one.shown == target else None
    )


@rule("steps", "<steps> <rows:die_rows>")
def _die_table(steps: Steps, rows: Instruction) -> Steps | None:
    if has(rows, Target):
        return None
    if made := find(rows, "create"):
        _, _, token, entries = made[0].args
        rows = rewrite_terms(
            rows, ("create",), lambda step: step(*step.args[:2], token, entries) if has(step, SAME) else None
        )
    return amend(
        steps, lambda part: t.seq(part, rows) if isinstance(part, Clause) and named(part.verb, "roll") else None
    )
