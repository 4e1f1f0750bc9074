"""Move targets to the head of their ability and choices ahead of their verb, and spell out "each"."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.engine.trees import (
    Branch,
    Draft,
    Node,
    Several,
    Tree,
    branches,
    find,
    find_nodes,
    has,
    items,
    join,
    named,
    rewrite,
    rewrite_nodes,
    rewrite_terms,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.meaning.placers import with_placer
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import (
    AIMED_BY,
    BEING,
    STATED_YOU,
    All,
    Choosing,
    Chosen,
    Clause,
    Divided,
    ForEach,
    If,
    Jointly,
    Member,
    Mode,
    Priced,
    Steps,
    Target,
    TargetScope,
    conditionals,
)
from mtglogic.oracle.records import recorded_kind, recorded_kinds

_PICKS = ("choose", "choose_random", "search")
_ON_SETS = ("move", "put", "sacrifice", "discard", "destroy", "tap", "untap", "reveal")
_ONE_AT_A_TIME = ("may", "offer", "one_of")
_SIMULTANEOUS = ("damage", "damages", "move", "put", "sacrifice", "destroy", "destroy_outright", "create")
_DIVIDES = ("damage_divided", "put_divided")
_REFERENCES = ("var", "target", "host", "objects", "choice")
_NOT_COSTS = ("cast_from", "in_main_phase", "noted", "foretell")
"""What `paid` tells of a spell besides its costs. CR 702.143c: a foretold spell may have been cast for another cost."""
_CHOOSER = t.var(t.chooser)
_FOUND_NAMES = 19_000
_OUTER_NAMES = 20_000


def hoist(tree: Tree) -> Tree:
    """Remove the nodes that concern scope from a tree whose pronouns are resolved."""
    return rewrite(tree, lambda branch: _lower_term(branch) if isinstance(branch, Draft) else _lower_node(branch))


def _lower_node(node: Node) -> Tree | None:
    match node:
        case Clause():
            return _clause(node)
        case TargetScope(steps):
            return _declaring_targets(hoist(steps))
        case Steps(sentences):
            return join("seq", map(hoist, sentences))
        case If(condition, then, otherwise):
            return hoist(t.if_(condition, then, otherwise))
        case Mode(_, number, body):
            return t.mode(number, hoist(body))
        case ForEach():
            return _loop(node)
        case All(_, things):
            return hoist(things)
    return None


def _lower_term(term: Draft) -> Tree | None:
    name, args = term
    match name:
        case "offer" if isinstance(price := args[1], Priced):
            if t.x in branches(term):
                raise UnclearError("X has two values")
            return t.seq(t.let(t.x, hoist(price.amount)), hoist(with_arg(term, 1, t.mana(t.pips(t.x, 1)))))
        case "install" if named(delayed := args[0], "triggered"):
            return _delayed(delayed, args[1])
        case "install" | "shield" | "ongoing" if has(args[0], "this_way"):
            return _lasting(term, 0)
        case "apply" if any(has(rule, "this_way") for rule in find(args[1], "rule")):
            return _lasting(term, 1)
        case "reflexive":
            return _reflexive(args[0])
        case "continuous":
            zone, subject, changes = args
            return t.continuous(zone, hoist(subject), hoist(_own(changes, subject)))
    return None


def _loop(each: ForEach) -> Tree:
    """CR 608.2f: one action on several objects is done to them all at once."""
    loop = hoist(t.for_each(each.start, each.member, each.effect))
    removals = find(loop, "sacrifice", "destroy", "destroy_outright", "move")
    removed = any(t.var(each.start) in items(step.args[0]) for step in removals)
    if not removed and has(each.member, "in") and has(loop, "offer") and has(loop, "sacrifice"):
        raise UnclearError("the permanents would be sacrificed one by one")
    one_verb = len(find_nodes(each.effect, Clause)) == 1
    return t.together(loop) if removed or (one_verb and has(loop, *_SIMULTANEOUS)) else loop


def _declaring_targets(body: Tree) -> Tree:
    targets = {target.start: target for target in find_nodes(body, Target)}
    divisions = {_start(division.targets): division.amount for division in find_nodes(body, Divided)}

    def use(branch: Branch) -> Tree | None:
        if isinstance(branch, Divided):
            return _start(branch.targets)
        return t.target(branch.start) if isinstance(branch, Target) else None

    body = rewrite_nodes(rewrite(body, use), Choosing, lambda _: t.nothing)
    for start in sorted(targets, reverse=True):
        target = targets[start]
        if start in divisions:
            body = t.dividing(start, rewrite(divisions[start], use), body)
        least, most, things = (rewrite(part, use) for part in (target.least, target.most, target.things))
        if isinstance(things, Jointly) and named(things.relation, AIMED_BY.name):
            body = t.aimed_by(start, *things.relation.args, t.targeting(start, least, most, things.things, body))
            continue
        if isinstance(things, Jointly):
            body, things = t.target_set(start, things.relation, body), things.things
        body = t.targeting(start, least, most, things, body)
    return body


def _start(targets: Tree) -> int:
    assert isinstance(targets, Target)
    return targets.start


def conditional_targets(spell: Draft) -> Tree:
    """CR 601.2c, 702.33g: a target in text that applies only if a cost was paid is chosen only if it was."""
    body, result = spell.args[0], spell.args[0]
    for fork in conditionals(body):
        condition = fork.condition
        if all(named(test.args[0], *_NOT_COSTS) for test in find(condition, "paid")):
            continue
        if {step.args for step in find(fork.then, *_DIVIDES)} != {
            step.args for step in find(fork.otherwise, *_DIVIDES)
        }:
            raise UnclearError("a division depends on a cost")
        for side, is_paid in ((fork.then, True), (fork.otherwise, False)):
            for target in dict.fromkeys(find(side, "target")):
                if find(body, "target").count(target) > find(side, "target").count(target):
                    continue
                if not named(condition, "exists", "none") or items(condition.args[0])[0] != t.self:
                    raise UnclearError("a target depends on a cost and on something else")
                declared = next(term for term in find(result, "targeting") if term.args[0] == target.args[0])
                start, least, most, *rest = declared.args
                bounds = [t.when(condition, *((bound, 0) if is_paid else (0, bound))) for bound in (least, most)]
                result = swap(result, declared, t.targeting(start, *bounds, *rest))
    return t.spell(result)


def _own(changes: Tree, subject: Tree) -> Tree:
    """In a change to each of a set, "its power" is that of the affected object."""
    members = [Member(whole.start, whole.things) for whole in find_nodes(subject, All)]
    if not members:
        return changes
    for size in (size for pump in find(changes, "pump") for size in pump.args):
        if named(size, "sum") and size.args[1] in members and named(size.args[0], "power", "toughness"):
            # CR 107.1b: this is never below zero, whereas the same term for doubling may be.
            raise UnclearError("a bonus equal to each object's own power has no term")
    return rewrite_terms(changes, ("sum",), lambda total: t.own(total.args[0]) if total.args[1] in members else None)


def _clause(clause: Clause) -> Tree:
    actor, verb = clause.actor, clause.verb
    if named(verb, "apply"):
        verb = with_arg(verb, 1, _own(verb.args[1], verb.args[0]))
    for start, whole in {whole.start: whole for whole in find_nodes(actor, All) + find_nodes(verb, All)}.items():
        member = Member(start, whole.things)
        collective = _collective(verb, whole, member)
        in_turn = any(named(part, *_ONE_AT_A_TIME) and part.args[0] == whole for part in branches(verb))
        if not in_turn and member not in branches(collective):
            verb = collective
            continue
        if has(whole, "in") and any(whole in items(listed, "or") for listed in find(verb, "or")):
            raise UnclearError("a pronoun could range over one part of a list")
        each = swap(swap(replace(clause, verb=verb), member, t.var(start)), whole, t.var(start))
        loop = t.for_each(start, hoist(whole), hoist(each))
        return t.together(loop) if has(loop, *_SIMULTANEOUS) else loop
    if isinstance(verb, Choosing) and actor not in (t.you, STATED_YOU):
        verb = Choosing(join("or", [_aimed_by(actor, things) for things in items(verb.things, "or")]))
    for found in dict.fromkeys(find(verb, "found_in")):
        if named(verb, "seq") and find(verb, "found_in").count(found) > 1:
            name = clause.start + _FOUND_NAMES
            verb = swap(verb, found, Chosen(name, t.remember(name, found), t.var(name)))
    if targets := find_nodes(actor, Target):
        verb = t.seq(Choosing(Several(tuple(targets))), verb)
    if named(verb, "sacrifice") and (named(things := verb.args[0], *_REFERENCES) or isinstance(things, Target)):
        verb = _sacrificing_own(things, t.you if actor is STATED_YOU else actor)
    if named(verb, "sacrifice") and isinstance(pick := verb.args[0], Chosen):
        verb = t.sacrifice(_picking_own(pick))
    if verb == t.sacrifice(t.self) and actor == t.controller(t.self):
        verb = t.sacrifice(t.and_(t.self, t.controlled_by(actor)))  # Who activated the ability may be another player.
    verb = hoist(with_placer(actor, verb))
    choices = {chosen.start: chosen.step for chosen in find_nodes(verb, Chosen)}
    steps = [_simplified(choices[start]) for start in sorted(choices)]
    steps.sort(key=lambda step: len(find_nodes(step, Chosen)))  # A choice within a choice is made first.
    return join("seq", [rewrite_nodes(step, Chosen, lambda chosen: chosen.value) for step in [*steps, verb]])


def _aimed_by(player: Tree, things: Tree) -> Tree:
    """CR 601.7: a player who is told to choose a target does so as the spell or ability is announced."""
    if not isinstance(things, Target):
        return things
    if isinstance(things.things, Jointly) or has(player, Target, All):
        raise UnclearError("it is not clear who chooses a target")
    return replace(things, things=Jointly(things.things, AIMED_BY(player)))


def _simplified(step: Tree) -> Tree:
    return swap(step, _CHOOSER, t.you) if named(step, *_PICKS) and step.args[1] == t.you else step


def _collective(verb: Tree, whole: All, member: Member) -> Tree:
    """Read "their" of the whole set where that is the same: "each player discards their hand" is one event."""

    def change(branch: Branch) -> Tree | None:
        match branch:
            case Draft(name, (_, chooser, *_, things)) if name in _PICKS and chooser == whole:
                return with_arg(branch, -1, swap(things, member, _CHOOSER))
            case Draft("under", (player,)) if player == whole:
                return t.under_owner
            case Draft("top", (name, player, count)) if player == member:
                return t.top(name, whole, count)
            case Draft("shuffle", (player,)) if player == member:
                return t.shuffle(whole)
            case Draft(name, (All(start, things), *rest)) if name in _ON_SETS:
                tests = [
                    test(whole) if named(test, "owned_by", "controlled_by") and test.args[0] == member else test
                    for test in items(things)
                ]
                return branch(All(start, join("and", tests)), *(rewrite(arg, change) for arg in rest))
        return None

    return rewrite(verb, change)


def _delayed(ability: Draft, duration: Tree) -> Tree:
    """A delayed trigger has an event and records of its own, so what it needs of the outer ones gets a name first."""
    _, event, body = ability.args
    own_event = not has(event, "begins")
    roles = [term for term in dict.fromkeys(find(ability, "var")) if named(term.args[0], "object", "other", "player")]
    if own_event and any(term in roles for term in find(event, "var")):
        raise UnclearError("a delayed trigger mixes two events")
    if not own_event and has(ability, "number"):
        raise UnclearError("a delayed trigger needs an earlier amount")
    outer = _outer_records(ability, _made(body)) + ([] if own_event else roles)
    steps, renamed = _remembered(outer, ability, _first_place(ability))
    return join("seq", [*steps, t.install(hoist(renamed), hoist(duration))])


def _reflexive(body: Tree) -> Tree:
    """A reflexive trigger keeps the variables of the ability that made it, but not its records."""
    steps, body = _remembered(_outer_records(body, _made(body)), body, _first_place(body))
    return join("seq", [*steps, t.reflexive(hoist(body))])


def _lasting(effect: Draft, index: int) -> Tree:
    """An effect outlives the records of the ability that made it, so the things that they give are named now."""
    steps, scope = _remembered(_outer_records(effect.args[index], set()), effect.args[index], -1)
    return join("seq", [*steps, hoist(with_arg(effect, index, scope))])


def _first_place(tree: Tree) -> int:
    return min(clause.start for clause in find_nodes(tree, Clause))


def _made(tree: Tree) -> set[str]:
    return {kind for branch in branches(tree) for kind in recorded_kinds(branch)}


def _outer_records(ability: Tree, made: set[str]) -> list[Draft]:
    outer = [records for records in find(ability, "this_way") if recorded_kind(records) not in made]
    sets = [term for term in find(ability, "objects", "others", "actors") if term.args[0] in outer]
    if len(sets) < len(outer):
        raise UnclearError("a later trigger asks what happened before it")
    return list(dict.fromkeys(sets))


def _remembered(outer: list[Draft], ability: Tree, first: int) -> tuple[list[Tree], Tree]:
    """The steps that give names to these things, and the ability with the names in their place."""
    steps: list[Tree] = []
    for name, things in enumerate(outer, _OUTER_NAMES + 10 * first):
        steps.append(t.remember(name, things))
        ability = swap(ability, things, t.var(name))
    return steps, ability


def _picking_own(pick: Chosen) -> Chosen:
    """CR 701.21a: "sacrifice one of them" offers only those that the player still controls."""
    if not named(step := pick.step, "choose") or not named(things := step.args[-1], "var", "objects"):
        return pick
    return replace(pick, step=with_arg(step, -1, t.and_(things, t.controlled_by(_CHOOSER))))


def _sacrificing_own(things: Tree, player: Tree) -> Tree:
    """CR 701.21a: players can sacrifice only what they control."""
    return t.sacrifice(things if player == t.controller(things) else t.and_(things, t.controlled_by(player)))


def arriving_as(tree: Tree) -> Tree:
    """CR 611.2e: what a permanent "is" straight after being put onto the battlefield, it is as it enters.

    CR 708.2: what it "is" straight after being turned face down is its face-down values.
    """

    def change(branch: Branch) -> Tree | None:
        if not named(branch, "seq"):
            return t.forever if branch is BEING else None
        steps: list[Tree] = []
        for step in items(branch, "seq"):
            match steps[-1:], step:
                case [Draft("put", (arriving, entries))], Draft("apply", (things, changes, duration)) if (
                    arriving == things and duration is BEING and not has(changes, "rule")
                ):
                    steps[-1] = t.put(arriving, join("and", [entries, t.being(changes)]))
                case [Draft("turn_face_down", (turned,))], Draft("apply", (things, changes, duration)) if (
                    turned == things and duration is BEING
                ):
                    steps[-1] = t.turn_face_down(turned, changes)
                case _:
                    steps.append(rewrite(step, change))
        return join("seq", steps)

    return rewrite(tree, change)
