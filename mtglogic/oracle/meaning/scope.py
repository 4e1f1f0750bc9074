"""How far a condition reaches over the sentences after it, and where X is defined."""

from __future__ import annotations

from collections.abc import Mapping

from mtglogic.oracle.engine.trees import NOTHING, Value, X, find, named, nodes, replace, rewrite, with_arg
from mtglogic.oracle.meaning.marks import BREAK, UnclearError
from mtglogic.terms import Fn, fn

_CONSEQUENT = {
    "If": 1,
    "offer": 2,
    "offer_x": 2,
    "reflexive": 0,
    "Body": 0,
    "install": 0,
    "triggered": 2,
    "Clause": 3,
    "Where": 1,
}


def attach_sentences(term: Value, origins: Mapping[int, int]) -> Value:
    """A sentence belongs under the condition before it if it is about something first mentioned there."""

    def change(node: Value) -> Value:
        if node.name != "Steps":
            return None
        done: list[Value] = []
        for sentence in node.args:
            merged = _absorb(done[-1], sentence, origins) if done and sentence != BREAK else None
            done[len(done) - (merged is not None) :] = [merged or sentence]
        return Fn("Steps", tuple(rewrite(sentence, change) for sentence in done if sentence != BREAK))

    return rewrite(term, change)


def _absorb(earlier: Value, sentence: Value, origins: Mapping[int, int]) -> Value:
    if (
        named(earlier, "if")
        and earlier.args[2] == NOTHING
        and find(earlier.args[1], "move")
        and find(sentence, "may_cast", "may_play", "cast_now")
    ):
        raise UnclearError("a sentence may or may not depend on the condition before it")
    if (
        named(earlier, "If")
        and not find(earlier.args[1], "put")
        and _is_about_arrival(earlier.args[2], sentence, origins)
    ):
        return with_arg(earlier, 2, Fn("Steps", (earlier.args[2], sentence)))
    option = _path(earlier, ("may",))
    if option and _is_about_arrival(option[-1][0].args[1], sentence, origins) and _only_affects(sentence):
        return _appended(option, sentence)
    path = _path(earlier, ("If", "offer", "offer_x", "Body"))
    if not path:
        return None
    consequent = path[-1][0].args[path[-1][1]]
    places = [place for clause in find(consequent, "Clause") for place in clause.args[:2]]
    places += [mention.args[0] for mention in find(consequent, "Mention")]
    inside = any(min(places) <= origins.get(ref.args[0], -1) <= max(places) for ref in find(sentence, "Ref"))
    if inside or _continues(consequent, sentence, path, origins) or any(node.name == "reflexive" for node, _ in path):
        return _appended(path, sentence)
    if named(sentence, "If", "if") or any(ref.args[1] == "rest" for ref in find(sentence, "Ref")):
        return None
    if any(node.name == "install" for node, _ in path) or _stands_alone(sentence):
        return None
    raise UnclearError("a sentence may or may not depend on the condition before it")


def _appended(path: list[tuple[Value, int]], sentence: Value) -> Value:
    consequent = path[-1][0].args[path[-1][1]]
    merged = Fn("Steps", (*(consequent.args if named(consequent, "Steps") else (consequent,)), sentence))
    for node, index in reversed(path):
        merged = with_arg(node, index, merged)
    return merged


def _only_affects(sentence: Value) -> bool:
    """Whether a sentence only changes a permanent, or deals with it later."""
    verbs = [clause.args[3] for clause in find(sentence, "Clause")]
    return named(sentence, "install") or all(named(verb, "apply", "put_counters", "attach") for verb in verbs)


def _continues(consequent: Value, sentence: Value, path: list[tuple[Value, int]], origins: Mapping[int, int]) -> bool:
    """Whether a sentence goes on about the permanent that arrives, or the copy that is made, only in the consequent."""
    refs = find(sentence, "Ref")
    if find(consequent, "copy_spell") and any(ref.args[1] == "copy" for ref in refs):
        return True
    if find(consequent, "put") and any(
        named(records.args[0].args[0], "enters") for records in find(sentence, "this_way")
    ):
        return True
    if not _is_about_arrival(consequent, sentence, origins):
        return False
    only_changes = all(
        named(clause.args[3], "apply") and not find(clause, "rule") for clause in find(sentence, "Clause")
    )
    return only_changes or any(node.name == "install" for node, _ in path)


def _is_about_arrival(effect: Value, sentence: Value, origins: Mapping[int, int]) -> bool:
    arrivals = [step.args[0].args[0] for step in find(effect, "put") if named(step.args[0], "Mention", "Ref")]
    return bool({origins.get(at, at) for at in arrivals} & {origins.get(ref.args[0]) for ref in find(sentence, "Ref")})


def _stands_alone(sentence: Value) -> bool:
    """A spell that moves itself does so whatever else happened."""
    return named(sentence, "Clause") and named(sentence.args[3], "move") and bool(find(sentence.args[3], "self"))


def _path(term: Value, opens: tuple[str, ...]) -> list[tuple[Value, int]]:
    """The way down to what the last open condition of a sentence governs."""
    path: list[tuple[Value, int]] = []
    reach = 0
    while named(term, "seq", *_CONSEQUENT, *opens):
        index = _CONSEQUENT.get(term.name, 1)
        if term.name in ("If", "offer", "offer_x") and term.args[-1] != NOTHING:
            break
        path.append((term, index))
        if term.name in opens:
            reach = len(path)
        term = term.args[index]
    return path[:reach]


def define_x(term: Value) -> Value:
    """Write the value of "where X is" in place if one verb uses it, or else fix it before the first that does."""

    def change(node: Value) -> Value:
        if node.name != "Where":
            return None
        amount, scope = node.args
        if X not in nodes(scope) or X in nodes(amount):
            raise UnclearError("X is defined but not used")
        users = [clause for clause in find(scope, "Clause") if X in nodes(clause.args[3], skip=("Clause",))]
        used_later = X in nodes(term, skip=("Where",))
        in_a_cost = any(pips.args[0] == X for pips in find(scope, "pips"))
        if len(users) <= 1 and not used_later and not in_a_cost:
            return replace(scope, X, _not_negative(amount) if find(scope, "pump") else amount)
        if not users or any(X in nodes(target) for target in find(term, "Target")):
            raise UnclearError("X is needed before it is defined")
        if len(users) > 1 and any(X in nodes(mark.args[0]) for mark in find(scope, "If", "if")):
            raise UnclearError("X is needed before it is defined")
        defined = fn("seq", fn("Clause", *users[0].args[:3], fn("let", X, amount)), users[0])
        return replace(scope, users[0], defined)

    return rewrite(term, change)


def _not_negative(amount: Value) -> Value:
    """CR 107.1b: a difference that comes out below zero is 0."""
    return fn("when", fn("compare", amount, fn("lt"), 0), 0, amount) if find(amount, "minus") else amount
