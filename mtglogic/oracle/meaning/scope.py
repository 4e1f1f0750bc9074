"""How far a condition reaches over the sentences after it, and where X is defined."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace

from mtglogic.oracle.engine.trees import (
    Draft,
    Node,
    Tree,
    branches,
    find,
    find_nodes,
    has,
    named,
    rewrite_nodes,
    swap,
    t,
)
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import (
    PARAGRAPH_BREAK,
    Clause,
    If,
    Mention,
    Reference,
    Steps,
    Target,
    TargetScope,
    TheCopy,
    TheRest,
    TheTarget,
    Where,
    conditional,
    conditionals,
    ending,
    with_ending,
)
from mtglogic.oracle.records import recorded_kind


def attach_sentences(tree: Tree, origins: Mapping[int, int]) -> Tree:
    """A sentence belongs under the condition before it if it is about something first mentioned there."""

    def change(steps: Steps) -> Steps:
        done: list[Tree] = []
        for sentence in steps.sentences:
            merged = _absorb(done[-1], sentence, origins) if done and sentence is not PARAGRAPH_BREAK else None
            done[len(done) - (merged is not None) :] = [merged or sentence]
        return Steps(tuple(attach_sentences(one, origins) for one in done if one is not PARAGRAPH_BREAK))

    return rewrite_nodes(tree, Steps, change)


def _absorb(earlier: Tree, sentence: Tree, origins: Mapping[int, int]) -> Tree | None:
    match earlier:
        case Draft("if", (_, then, t.nothing)) if has(then, "move"):
            if has(sentence, "may_cast", "may_play", "cast_now"):
                raise UnclearError("a sentence may or may not depend on the condition before it")
        case If(_, then, otherwise) if not has(then, "put") and _is_about_arrival(otherwise, sentence, origins):
            return replace(earlier, otherwise=Steps((otherwise, sentence)))
    option = _path(earlier, lambda part: named(part, "may"))
    if option and _is_about_arrival(option[-1], sentence, origins) and _only_affects(sentence):
        return _appended(option, sentence)
    path = _path(earlier, lambda part: isinstance(part, If | TargetScope) or named(part, "offer", "offer_x"))
    if not path:
        return None
    consequent, references = path[-1], find_nodes(sentence, Reference)
    places = [place for clause in find_nodes(consequent, Clause) for place in (clause.start, clause.end)]
    places += [mention.start for mention in find_nodes(consequent, Mention)]
    inside = any(min(places) <= origins.get(reference.start, -1) <= max(places) for reference in references)
    if inside or _continues(path, sentence, origins) or any(named(part, "reflexive") for part in path[:-1]):
        return _appended(path, sentence)
    if conditional(sentence) or has(sentence, TheRest):
        return None
    if any(named(part, "install") for part in path[:-1]) or _stands_alone(sentence):
        return None
    raise UnclearError("a sentence may or may not depend on the condition before it")


def _path(sentence: Tree, governs: Callable[[Tree], bool]) -> list[Tree]:
    """The way down from a sentence to what its last open condition governs, which is the last step of the way."""
    path, reach = [sentence], 0
    while (inner := ending(part := path[-1])) is not None and not isinstance(part, Steps):
        if (named(part, "may") and not governs(part)) or (named(part, "offer_x") and part.args[-1] != t.nothing):
            break
        path.append(inner)
        reach = len(path) if governs(part) else reach
    return path[:reach]


def _appended(path: list[Tree], sentence: Tree) -> Tree:
    *outer, consequent = path
    merged: Tree = Steps((*(consequent.sentences if isinstance(consequent, Steps) else (consequent,)), sentence))
    for part in reversed(outer):
        merged = with_ending(part, merged)
    return merged


def _only_affects(sentence: Tree) -> bool:
    """Whether a sentence only changes a permanent, or deals with it later."""
    verbs = [clause.verb for clause in find_nodes(sentence, Clause)]
    return named(sentence, "install") or all(named(verb, "apply", "put_counters", "attach") for verb in verbs)


def _continues(path: list[Tree], sentence: Tree, origins: Mapping[int, int]) -> bool:
    """Whether a sentence goes on about the permanent that arrives, or the copy that is made, only in the consequent."""
    *outer, consequent = path
    if has(consequent, "copy_spell") and has(sentence, TheCopy):
        return True
    if has(consequent, "put") and any(recorded_kind(records) == "enters" for records in find(sentence, "this_way")):
        return True
    if not _is_about_arrival(consequent, sentence, origins):
        return False
    only_changes = all(named(one.verb, "apply") and not has(one, "rule") for one in find_nodes(sentence, Clause))
    return only_changes or any(named(part, "install") for part in outer)


def _is_about_arrival(effect: Tree, sentence: Tree, origins: Mapping[int, int]) -> bool:
    arrivals = [thing.start for step in find(effect, "put") if isinstance(thing := step.args[0], Mention | Reference)]
    spoken_of = {origins.get(reference.start) for reference in find_nodes(sentence, Reference)}
    return any(origins.get(start, start) in spoken_of for start in arrivals)


def _stands_alone(sentence: Tree) -> bool:
    """A spell that moves itself does so whatever else happened, and so do two targets that are to fight."""
    if isinstance(sentence, Clause) and named(sentence.verb, "fight") and has(sentence, TheTarget):
        return True
    return isinstance(sentence, Clause) and named(sentence.verb, "move") and has(sentence.verb, "self")


def define_x(tree: Tree) -> Tree:
    """Write the value of "where X is" in place if one verb uses it, or else fix it before the first that does."""

    def uses_x(part: Tree, outside: type[Node]) -> bool:
        return t.x in branches(part, stop=lambda branch: isinstance(branch, outside))

    def change(where: Where) -> Tree:
        amount, scope = where.amount, where.scope
        if t.x not in branches(scope) or t.x in branches(amount):
            raise UnclearError("X is defined but not used")
        users = [clause for clause in find_nodes(scope, Clause) if uses_x(clause.verb, outside=Clause)]
        in_a_cost = any(pips.args[0] == t.x for pips in find(scope, "pips"))
        if len(users) <= 1 and not uses_x(tree, outside=Where) and not in_a_cost:
            return swap(scope, t.x, _not_negative(amount) if has(scope, "pump") else amount)
        if not users or any(t.x in branches(target) for target in find_nodes(tree, Target)):
            raise UnclearError("X is needed before it is defined")
        if len(users) > 1 and any(t.x in branches(fork.condition) for fork in conditionals(scope)):
            raise UnclearError("X is needed before it is defined")
        return swap(scope, users[0], t.seq(replace(users[0], verb=t.let(t.x, amount)), users[0]))

    return rewrite_nodes(tree, Where, change)


def _not_negative(amount: Tree) -> Tree:
    """CR 107.1b: a difference that comes out below zero is 0."""
    return t.when(t.compare(amount, t.lt, 0), 0, amount) if has(amount, "minus") else amount
