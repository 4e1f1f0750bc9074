"""Say who puts counters, where that is not the controller of the spell or ability (CR 122.6)."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import Branch, Draft, Tree, has, items, join, named, rewrite, t
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import STATED_YOU, Clause

_PUTTING = (
    "put_counters",
    "put_divided",
    "double_counters",
    "same_counters",
    "move_counter",
    "move_counters",
    "move_some_counters",
    "distribute",
    "proliferate",
)


def with_placer(actor: Tree, verb: Tree) -> Tree:
    """The verb of a clause, with its subject as the one who puts counters. To "get" counters is not to put them."""

    def change(branch: Branch) -> Tree | None:
        if isinstance(branch, Clause) or named(branch, "placed_by"):
            return branch
        if not named(branch, *_PUTTING) or branch.args[:1] == (actor,):
            return None
        if branch.name == "proliferate":
            raise UnclearError("another player is told to proliferate")
        return t.placed_by(actor, branch)

    return verb if actor in (t.you, STATED_YOU) or not has(verb, *_PUTTING) else rewrite(verb, change)


def after_choices(tree: Tree) -> Tree:
    """Straight after other players' choice, a plain `put_counters` is theirs. So it is yours that must say so."""

    def change(branch: Branch) -> Tree | None:
        match branch:
            case Draft("placed_by", (players, step)) if named(players, "players", "opponents", "except"):
                if named(step, "put_counters") and named(step.args[0], "var"):
                    raise UnclearError("several players' choices are taken for one")
            case Draft("seq"):
                steps = items(branch, "seq")
                return join("seq", map(following, [t.nothing, *steps[:-1]], steps))
        return None

    def following(before: Tree, step: Tree) -> Tree:
        if named(before, "choose") and (chooser := before.args[1]) != t.you:
            placer, putting = step.args if named(step, "placed_by") else (t.you, step)
            if named(putting, "put_counters") and putting.args[0] == t.var(before.args[0]):
                return putting if placer == chooser else t.placed_by(placer, putting)
        return rewrite(step, change)

    return rewrite(tree, change) if has(tree, "put_counters") else tree
