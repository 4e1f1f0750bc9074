"""Fill in what words leave to an earlier clause: "the difference", "each opponent who can't", "if a player does"."""

from __future__ import annotations

from mtglogic.oracle.engine.trees import Draft, Placeholder, Tree, find, find_nodes, has, named, swap, t
from mtglogic.oracle.meaning.setting import UnclearError
from mtglogic.oracle.nodes import All, Chosen, Clause, ForEach, Payment, Target
from mtglogic.oracle.records import recorded_kinds, this_way

DIFFERENCE = Placeholder("Difference", "amount")
"""How far apart the two amounts of a comparison are."""
UNABLE = Placeholder("Unable", "things")
"""The players who could not do what each was told to."""
WILLING, UNWILLING = Placeholder("Willing", "things"), Placeholder("Unwilling", "things")
"""The players who took an option that each was given, and those who left it."""
VOLUNTEERS = Placeholder("Volunteers", "things")
"""Those who took an option that "any player" was given."""

_TAKERS = t.var("willing")
_ALWAYS_POSSIBLE = ("create", "investigate", "search", "shuffle")
_JOINT_COSTS = ("sacrifice", "discard", "move", "put", "tap", "draw", "one_of")


def with_gaps_filled(tree: Tree) -> Tree:
    """A reading whose pronouns are resolved, without the placeholders of this module."""
    if not has(tree, DIFFERENCE, UNABLE, WILLING, UNWILLING, VOLUNTEERS):
        return tree
    if has(tree, DIFFERENCE):
        tree = swap(tree, DIFFERENCE, _difference(tree))
    if has(tree, UNABLE):
        tree = swap(tree, UNABLE, _unable(tree))
    return _with_takers(tree) if has(tree, WILLING, UNWILLING, VOLUNTEERS) else tree


def _difference(tree: Tree) -> Tree:
    match list(dict.fromkeys(find(tree, "compare"))):
        case [Draft(_, (one, t.gt, other))] | [Draft(_, (other, t.lt, one))] if not has(t.minus(one, other), Target):
            return t.minus(one, other)
    raise UnclearError("\u201cthe difference\u201d refers to no one comparison")


def _told_to_each(tree: Tree, *gaps: Placeholder) -> tuple[Clause, All]:
    """The one clause before a gap whose subject is several players."""
    clauses = find_nodes(tree, Clause)
    gap = (
        min(clause.start for clause in clauses if has(clause, *gaps))
        if any(has(one, *gaps) for one in clauses)
        else None
    )
    shared = [
        (clause, clause.actor)
        for clause in clauses
        if isinstance(clause.actor, All) and not has(clause, *gaps) and (gap is None or clause.start < gap)
    ]
    outermost = [pair for pair in shared if not any(pair[0] in find_nodes(other.verb, Clause) for other, _ in shared)]
    if len(outermost) != 1 or has(outermost[0][1], Target):
        raise UnclearError("it is unclear what the players did or did not do")
    return outermost[0]


def _unable(tree: Tree) -> Tree:
    clause, players = _told_to_each(tree, UNABLE)
    match clause.verb:
        case Draft("discard" | "sacrifice", (Chosen(step=Draft("choose", (_, _, 1, 1, _))),)):
            return t.except_(players.things, t.actors(this_way(Draft(recorded_kinds(clause.verb)[0]))))
    raise UnclearError("it is unclear what the players could not do")


def _with_takers(tree: Tree) -> Tree:
    """CR 118.12: the option is a cost, and each player who pays it is noted."""
    clause, players = _told_to_each(tree, WILLING, UNWILLING, VOLUNTEERS)
    options = [term for term in find(clause, "may") if term.args[0] == players]
    if len(options) != 1 or (has(tree, VOLUNTEERS) and clause.verb != t.seq(options[0], t.nothing)):
        raise UnclearError("it is unclear what the players did or did not do")
    if has(tree, ForEach, "repeat", "process"):
        raise UnclearError("the answers of one round would be taken for those of the next")
    option, noted = options[0].args[1], t.collect("willing", players)
    if has(option, *_ALWAYS_POSSIBLE):
        offered = t.may(players, t.seq(noted, option))
    elif isinstance(option, Payment):
        offered = t.offer(players, option.cost, noted, t.nothing)
    elif named(option.verb if isinstance(option, Clause) else option, *_JOINT_COSTS):
        offered = t.offer(players, option, noted, t.nothing)
    else:
        raise UnclearError("the players cannot take that option all at once")
    tree = swap(swap(swap(tree, options[0], offered), WILLING, _TAKERS), VOLUNTEERS, _TAKERS)
    return swap(tree, UNWILLING, t.except_(players.things, _TAKERS))
