"""Move targets to the head of their ability and choices ahead of their verb, and spell out "each"."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import (
    NOTHING,
    SELF,
    YOU,
    Value,
    X,
    find,
    items,
    join,
    named,
    nodes,
    replace,
    rewrite,
    with_arg,
)
from mtglogic.oracle.meaning.marks import CHOOSER, UnclearError
from mtglogic.oracle.meaning.results import recorded_kinds
from mtglogic.terms import Fn, fn

_PICKS = ("choose", "choose_random", "search")
_ON_SETS = ("move", "put", "sacrifice", "discard", "destroy", "tap", "untap", "reveal")
_ONE_AT_A_TIME = ("may", "offer", "one_of")
_SIMULTANEOUS = ("damage", "damages", "move", "put", "sacrifice", "destroy", "destroy_outright", "create")
_DIVIDES = ("damage_divided", "put_divided")
_REFERENCES = ("var", "target", "Target", "host", "objects", "choice")
_OUTER_NAMES = 20_000


def hoist(term: Value) -> Value:
    """Remove the marks that concern scope from a term whose pronouns are resolved."""
    return rewrite(term, _lower)


def _lower(node: Value) -> Value:
    match node.name:
        case "Clause":
            return _clause(node)
        case "Body":
            return _body(hoist(node.args[0]))
        case "Steps":
            return join("seq", map(hoist, node.args))
        case "If":
            return hoist(Fn("if", node.args))
        case "Mode":
            return fn("mode", node.args[1], hoist(node.args[2]))
        case "ForEach":
            loop = hoist(Fn("for_each", node.args))
            member = fn("var", loop.args[0])
            removed = any(
                member in items(step.args[0]) for step in find(loop, "sacrifice", "destroy", "destroy_outright", "move")
            )
            if not removed and find(node.args[1], "in") and find(loop, "offer") and find(loop, "sacrifice"):
                raise UnclearError("the permanents would be sacrificed one by one")
            return fn("together", loop) if removed or (find(loop, *_SIMULTANEOUS) and _one_verb(node.args[2])) else loop
        case "offer" if named(node.args[1], "Priced"):
            paying = with_arg(node, 1, fn("mana", fn("pips", X, 1)))
            if X in nodes(node):
                raise UnclearError("X has two values")
            return fn("seq", fn("let", X, hoist(node.args[1].args[0])), hoist(paying))
        case "install" | "shield" | "ongoing" if _uses_records(node):
            return _lasting(node, 0)
        case "apply" if any(find(rule, "this_way") for rule in find(node.args[1], "rule")):
            return _lasting(node, 1)
        case "reflexive":
            return _reflexive(node)
        case "All":
            return hoist(node.args[1])
        case "continuous":
            return fn("continuous", node.args[0], hoist(node.args[1]), hoist(_own(node.args[2], node.args[1])))
        case "install" if named(node.args[0], "triggered"):
            return _delayed(node)
    return None


def _one_verb(effect: Value) -> bool:
    """CR 608.2f: one action on several objects is done to them all at once."""
    return len(find(effect, "Clause")) == 1


def _body(body: Value) -> Value:
    targets = sorted({target.args[0]: target for target in find(body, "Target")}.items(), reverse=True)
    divisions = {division.args[0].args[0]: division.args[1] for division in find(body, "Divided")}

    def use(node: Value) -> Value:
        if node.name == "Divided":
            return node.args[0].args[0]
        return fn("target", node.args[0]) if node.name == "Target" else None

    body = rewrite(rewrite(body, use), lambda node: NOTHING if node.name == "Choosing" else None)
    for at, target in targets:
        if at in divisions:
            body = fn("dividing", at, rewrite(divisions[at], use), body)
        low, high, things = (rewrite(arg, use) for arg in target.args[1:])
        if named(things, "Jointly"):
            things, body = things.args[0], fn("target_set", at, things.args[1], body)
        body = fn("targeting", at, low, high, things, body)
    return body


def conditional_targets(spell: Value) -> Value:
    """CR 601.2c, 702.33g: a target in text that applies only if a cost was paid is chosen only if it was."""
    body = spell.args[0]
    for branch in find(body, "if"):
        condition = branch.args[0]
        if not any(not named(test.args[0], "cast_from") for test in find(condition, "paid")):
            continue
        if {step.args for step in find(branch.args[1], *_DIVIDES)} != {
            step.args for step in find(branch.args[2], *_DIVIDES)
        }:
            raise UnclearError("a division depends on a cost")
        for side in (1, 2):
            for target in dict.fromkeys(find(branch.args[side], "target")):
                if find(body, "target").count(target) > find(branch.args[side], "target").count(target):
                    continue
                if not named(condition, "exists", "none") or items(condition.args[0])[0] != SELF:
                    raise UnclearError("a target depends on a cost and on something else")
                declared = next(node for node in find(spell, "targeting") if node.args[0] == target.args[0])
                bounds = [
                    fn("when", condition, *((bound, 0) if side == 1 else (0, bound))) for bound in declared.args[1:3]
                ]
                spell = replace(spell, declared, fn("targeting", declared.args[0], *bounds, *declared.args[3:]))
    return spell


def _own(changes: Value, subject: Value) -> Value:
    """In a change to each of a set, "its power" is that of the affected object."""
    sets = [whole.args for whole in find(subject, "All")]

    def change(node: Value) -> Value:
        is_own = node.name == "sum" and named(node.args[1], "Member") and node.args[1].args in sets
        return fn("own", node.args[0]) if is_own else None

    sizes = [size for pump in find(changes, "pump") for size in pump.args if named(size, "sum")]
    if any(change(size) and named(size.args[0], "power", "toughness") for size in sizes):
        # CR 107.1b: this is never below zero, whereas the same term for doubling may be.
        raise UnclearError("a bonus equal to each object's own power has no term")
    return rewrite(changes, change)


def _clause(clause: Value) -> Value:
    _, _, actor, instruction = clause.args
    if named(instruction, "apply"):
        instruction = with_arg(instruction, 1, _own(instruction.args[1], instruction.args[0]))
    sets = {whole.args[0]: whole for whole in find(fn("", actor, instruction), "All")}
    for at, whole in sets.items():
        member = Fn("Member", whole.args)
        collective = _collective(instruction, whole, member)
        in_turn = any(node.name in _ONE_AT_A_TIME and node.args[0] == whole for node in nodes(instruction))
        if not in_turn and member not in nodes(collective):
            instruction = collective
            continue
        if find(whole, "in") and any(whole in items(listed, "or") for listed in find(instruction, "or")):
            raise UnclearError("a pronoun could range over one part of a list")
        each = replace(replace(with_arg(clause, 3, instruction), member, fn("var", at)), whole, fn("var", at))
        loop = fn("for_each", at, hoist(whole), _clause(each))
        return fn("together", loop) if find(loop, *_SIMULTANEOUS) else loop
    if find(actor, "Target"):
        instruction = fn("seq", fn("Choosing", fn("", *find(actor, "Target"))), instruction)
    if named(instruction, "sacrifice") and named(instruction.args[0], *_REFERENCES):
        instruction = _own_permanents(instruction, actor)
    instruction = hoist(instruction)
    choices = sorted({chosen.args[0]: chosen.args[1] for chosen in find(instruction, "Chosen")}.items())
    steps = [_simplified(step) for _, step in choices]
    steps.sort(key=lambda step: len(find(step, "Chosen")))  # A choice within a choice is made first.

    def use(node: Value) -> Value:
        return node.args[2] if node.name == "Chosen" else None

    return join("seq", [rewrite(step, use) for step in [*steps, instruction]])


def _simplified(step: Value) -> Value:
    return replace(step, CHOOSER, YOU) if named(step, *_PICKS) and step.args[1] == YOU else step


def _collective(instruction: Value, whole: Value, member: Value) -> Value:
    """Read "their" of the whole set where that is the same: "each player discards their hand" is one event."""

    def change(node: Value) -> Value:
        if node.name in _PICKS and node.args[1] == whole:
            return with_arg(node, len(node.args) - 1, replace(node.args[-1], member, CHOOSER))
        if node.name == "under" and node.args[0] == whole:
            return fn("under_owner")
        if node.name == "top" and node.args[1] == member:
            return with_arg(node, 1, whole)
        if node.name == "shuffle" and node.args[0] == member:
            return fn("shuffle", whole)
        if node.name in _ON_SETS and node.args and named(node.args[0], "All"):
            tests = [
                fn(test.name, whole) if named(test, "owned_by", "controlled_by") and test.args[0] == member else test
                for test in items(node.args[0].args[1])
            ]
            rest = [rewrite(arg, change) for arg in node.args[1:]]
            return fn(node.name, with_arg(node.args[0], 1, join("and", tests)), *rest)
        return None

    return rewrite(instruction, change)


def _delayed(install: Value) -> Value:
    """A delayed trigger has an event and records of its own, so what it needs of the outer ones gets a name first."""
    ability = install.args[0]
    own_event = not find(ability.args[1], "begins")
    roles = [node for node in dict.fromkeys(find(ability, "var")) if named(node.args[0], "object", "other", "player")]
    if own_event and any(node in roles for node in find(ability.args[1], "var")):
        raise UnclearError("a delayed trigger mixes two events")
    if not own_event and find(ability, "number"):
        raise UnclearError("a delayed trigger needs an earlier amount")
    first = min(clause.args[0] for clause in find(ability, "Clause"))
    steps, ability = _named(
        _outer_records(ability, _made(ability.args[2])) + ([] if own_event else roles), ability, first
    )
    return join("seq", [*steps, fn("install", hoist(ability), hoist(install.args[1]))])


def _reflexive(trigger: Value) -> Value:
    """A reflexive trigger keeps the variables of the ability that made it, but not its records."""
    first = min(clause.args[0] for clause in find(trigger, "Clause"))
    steps, body = _named(_outer_records(trigger, _made(trigger)), trigger.args[0], first)
    return join("seq", [*steps, fn("reflexive", hoist(body))])


def _uses_records(effect: Value) -> bool:
    return not named(effect.args[0], "triggered") and bool(find(effect.args[0], "this_way"))


def _lasting(effect: Value, index: int) -> Value:
    """An effect outlives the records of the ability that made it, so the things that they give are named now."""
    steps, scope = _named(_outer_records(effect.args[index], set()), effect.args[index], -1)
    return join("seq", [*steps, hoist(with_arg(effect, index, scope))])


def _made(ability: Value) -> set[str]:
    return {kind for node in nodes(ability) for kind in recorded_kinds(node)}


def _outer_records(ability: Value, made: set[str]) -> list[Value]:
    outer = [records for records in find(ability, "this_way") if records.args[0].args[0].name not in made]
    sets = [node for node in find(ability, "objects", "others", "actors") if node.args[0] in outer]
    if len(sets) < len(outer):
        raise UnclearError("a later trigger asks what happened before it")
    return list(dict.fromkeys(sets))


def _named(outer: list[Value], ability: Value, first: int) -> tuple[list[Value], Value]:
    steps = []
    for name, node in enumerate(outer, _OUTER_NAMES + 10 * first):
        steps.append(fn("remember", name, node))
        ability = replace(ability, node, fn("var", name))
    return steps, ability


def _own_permanents(sacrifice: Value, actor: Value) -> Value:
    """CR 701.21a: players can sacrifice only what they control."""
    things, who = sacrifice.args[0], YOU if named(actor, "Stated") else actor
    return (
        sacrifice if who == fn("controller", things) else fn("sacrifice", fn("and", things, fn("controlled_by", who)))
    )


def arriving_as(term: Value) -> Value:
    """CR 611.2e: what a permanent "is" straight after being put onto the battlefield, it is as it enters."""

    def change(node: Value) -> Value:
        if node.name == "Being":
            return fn("forever")
        if node.name != "seq":
            return None
        steps: list[Value] = []
        for step in items(node, "seq"):
            arrives = steps and named(steps[-1], "put") and named(step, "apply") and steps[-1].args[0] == step.args[0]
            if arrives and named(step.args[2], "Being") and not find(step.args[1], "rule"):
                steps[-1] = with_arg(steps[-1], 1, join("and", [steps[-1].args[1], fn("being", step.args[1])]))
            else:
                steps.append(rewrite(step, change))
        return join("seq", steps)

    return rewrite(term, change)
