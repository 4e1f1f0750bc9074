"""Spells that set one creature against another, and damage that nothing can prevent or that a player may accept."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.clauses import amend, clause, statements
from mtglogic.oracle.builders.descriptions import unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.mentions import again, said
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, OBJECT, Clause, Steps, TargetScope, TheTarget
from mtglogic.oracle.sorts import Instruction, Things


@builder
def _the_target(span: Span, is_yours: bool) -> TheTarget:
    return TheTarget(span.start, span.end, is_yours)


@builder
def _both_fight(span: Span) -> Instruction:
    return t.fight(TheTarget(span.start, span.start + 1, True), TheTarget(span.start + 1, span.start + 2, False))


@builder
def _in_a_block_with(things: Things) -> Things:
    blockers, attackers = event(t.blocks_creature, other=things), event(t.blocks_creature, things)
    return t.or_(t.objects(t.this_turn(blockers)), t.others(t.this_turn(attackers)))


@builder
def _someone_else(player: Things) -> Things | None:
    return None if player == t.you else player


def _unpreventable(part: Tree) -> Clause | None:
    match part:
        case Clause(verb=Draft("damage")):
            return replace(part, verb=t.unpreventably(part.verb))
    return None


phrases(
    "known",
    {
        "the [chosen] creature you control": _the_target(is_yours=True),
        "the (creature|permanent) (an opponent controls|you don't control)": _the_target(is_yours=False),
        "the (amassed army|army you amassed)": said(OBJECT, t.var(t.amassed)),
    },
)
statements({"(those|the chosen) creatures fight each other": _both_fight()})
phrases(
    "modifier",
    {
        "that blocked or (was|were) blocked by <known> this turn": _in_a_block_with(slot.known),
        "that (was|were) blocked by <known> this turn": t.others(t.this_turn(event(t.blocks_creature, slot.known))),
    },
)
phrases("unless_cost", {"has <self> deal <number> damage to them": t.damage(t.self, ACTOR, slot.number)})
phrases(
    "last_clause",
    {
        "<player> may have <self> deal <number> damage to them": clause(
            slot.player, t.may(_someone_else(slot.player), t.damage(t.self, again(slot.player), slot.number))
        )
    },
)


@rule("statement", "<statement> and the damage can't be prevented")
def _and_unpreventable(statement: Instruction) -> Instruction | None:
    return _unpreventable(statement)


@rule("steps", "<steps> the damage can't be prevented .")
def _then_unpreventable(steps: Steps) -> Steps | None:
    return amend(steps, _unpreventable)


@rule("delayed", "at this turn's next end of combat , <effect:chain>")
def _as_combat_ends(effect: Instruction) -> Instruction:
    return t.install(t.triggered(t.anywhere, event(t.begins(t.end_combat)), TargetScope(effect)), t.once(t.end_of_turn))


phrases("last_modifier", {"that blocked or was blocked by (a|an) <one> this turn": _in_a_block_with(unzoned(slot.one))})
