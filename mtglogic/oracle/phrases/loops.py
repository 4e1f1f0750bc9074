"""Sentences that repeat or branch: "for each creature, ...", and the tables of a die roll."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import Value, find, named, nodes, replace, rewrite, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.references import mention
from mtglogic.oracle.phrases.sentences import amend
from mtglogic.terms import fn

rules(
    "each_one",
    {
        "<one>": 'Looped(@, @@, "object", $1, $1)',
        "<any_one> <done_this_way>": 'Looped(@, @@, "object", $1, objects(this_way(Done($2, $1))))',
        "<one> put into a graveyard this way": 'Looped(@, @@, "object", $1, objects(this_way(event(moves(battlefield, graveyard), Unzoned(Permanents($1)), any, any))))',
        "of them": 'Looped(@, @@, "object", any, Ref(@, "objects", ""))',
        "of those <these_nouns>": 'Looped(@, @@, "object", $1, That(@, "objects", $1))',
        "<kind_of_player>": 'Looped(@, @@, "player", any, $1)',
        "other player": 'Looped(@, @@, "player", any, except(players, Ref(@, "first player", "")))',
        "spell and ability <modifier>": 'Looped(@, @@, "object", spell, and(in(stack), $1))',
    },
)


@macro
def _looped(start: int, end: int, sort: str, about: Value, things: Value) -> Value:
    return mention(start, end + 1, sort, about, things, fn("var", start))


@rule("effect", "for each <each_one> , <chain>", "for each <each_one> , <qualified>")
def _for_each(member: Value, effect: Value) -> Value:
    """With no pronoun, the sentence only counts. What has left its zone has a controller, but takes no effects."""
    if find(effect, "Target"):
        return _one_target_each(member, effect)
    if not find(effect, "Ref"):
        return None
    gone = [kind.args[0] for kind in find(member, "event") if not named(kind.args[0], "enters", "tapped", "untapped")]
    if gone and not find(effect, "controller", "owner", "copy_of"):
        return None
    return fn("ForEach", member.args[0], member, effect)


def _one_target_each(member: Value, effect: Value) -> Value:
    """ "For each opponent, tap up to one target creature that player controls" is one set of targets."""
    targets, refs = set(find(effect, "Target")), set(find(effect, "Ref"))
    if member.args[2] != "player" or len(targets) != 1 or len(refs) != 1:
        return None
    target, ref, players = targets.pop(), refs.pop(), shown(member)
    if target.args[1:3] != (0, 1) or fn("controlled_by", ref) not in nodes(target):
        return None
    things = fn("Jointly", replace(target.args[3], ref, players), fn("one_per_controller"))
    several = fn("Target", target.args[0], 0, fn("count", players), things)
    return rewrite(
        effect,
        lambda node: (
            with_arg(with_arg(node, 2, "objects"), 4, several)
            if node.name == "Mention" and node.args[4] == target
            else None
        ),
    )


rules("die_range", {"<digits>": "Range($1, $1)", "<digits> \u2014 <digits>": "Range($1, $2)"})
rules(
    "die_rows", {"<die_range> | <steps>": "Row($1, $2, nothing)", "<die_range> | <steps> <die_rows>": "Row($1, $2, $3)"}
)


@macro
def _row(span: Value, steps: Value, rest: Value) -> Value:
    """CR 706.3a."""
    result = fn("number", fn("result"))
    within = fn("both", fn("compare", result, fn("ge"), span.args[0]), fn("compare", result, fn("le"), span.args[1]))
    return fn("if", within, steps, rest)


@rule("steps", "<steps> <die_rows>")
def _die_table(steps: Value, rows: Value) -> Value:
    if find(rows, "Target"):
        return None
    made = find(rows, "create")
    if made:
        rows = rewrite(
            rows,
            lambda node: (
                fn("create", *node.args[:2], *made[0].args[2:])
                if node.name == "create" and find(node, "Same")
                else None
            ),
        )
    return amend(
        steps, lambda node: fn("seq", node, rows) if named(node, "Clause") and named(node.args[3], "roll") else None
    )
