"""Prevention and redirection effects (CR 615)."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, Value, every, find, items, join, named, rewrite
from mtglogic.oracle.meaning.marks import OPEN
from mtglogic.oracle.phrases.events import on
from mtglogic.oracle.phrases.nouns import located, unzoned
from mtglogic.oracle.phrases.references import mention
from mtglogic.oracle.phrases.sentences import actions, amend, statements
from mtglogic.terms import Fn, fn

rules("sufferer", {"<victim>": "$1", "<many>": "$1", "other <many>": "except($1, self)", "players": "players"})
rules("sufferer", {"you and <many>": "or(you, $1)", "you and other <many>": "or(you, except($1, self))"})
rules("sufferer", {"<targets>": "$1", "any target": 'Targeted(@, @@, "any", Range(1, 1), any_target)'})
rules("sufferer", {"target player": 'Targeted(@, @@, "player", Range(1, 1), players)'})
rules("sufferer", {"target <damageable>": 'Targeted(@, @@, "any", Range(1, 1), $1)'})
rules("party", {"(a|an) <any_one> of your choice [<modifier>]": "ChosenSource(@, @@, Every($1, $2?any))"})
rules("sufferer", {"you and/or <many>": "or(you, $1)"})
rules("harmed", {"<victim>": "$1", "you and/or <many>": "or(you, $1)", "<self> and/or you": "or(self, you)"})
rules("dealer", {"other <many>": "except(AsSource($1), self)"})
rules("dealer", {"<party>": "$1", "<any_many>": "AsSource($1)", "<targets>": "$1"})
rules(
    "damage_scope",
    {
        "that would be dealt [to <sufferer>] [by <dealer>] [<duration>]": "Scope($2?any, $1?any, $3?Open)",
        "that would be dealt [to <sufferer>] <duration> by <dealer>": "Scope($3, $1?any, $2)",
        "that would be dealt <duration> to <sufferer>": "Scope(any, $2, $1)",
        "[that] <dealer> would deal [to <sufferer>] [<duration>]": "Scope($1, $2?any, $3?Open)",
        "that would be dealt to and dealt by <single> [<duration>]": "and(Scope(any, $1, $2?Open), Scope($1, any, $2?Open))",
    },
)


@macro
def _chosen_source(start: int, end: int, things: Value) -> Value:
    """CR 609.7a and b: the source is chosen now, and must still fit the description when it would deal the damage."""
    name = fn("var", start)
    step = fn("choose", start, fn("you"), 1, 1, things if located(things) else every(fn("damage_sources"), things))
    return mention(start, end, "object", things, every(fn("Chosen", start, step, name), unzoned(things)), name)


def _damage(kind: Value, scope: Value) -> Value:
    return on(0, fn("damage", kind), scope.args[0], ANY, scope.args[1])


@macro
def _shielding(kind: Value, scopes: Value, how: Value) -> Value:
    """For a resolving spell or ability."""
    effects = [(fn("replacement", fn("anywhere"), _damage(kind, scope), how), scope.args[2]) for scope in items(scopes)]
    return join("seq", [fn("install", *effect) for effect in effects])


@macro
def _standing_shield(kind: Value, scopes: Value, how: Value) -> Value:
    """For a static ability."""
    if any(scope.args[2] != OPEN for scope in items(scopes)):
        return None
    effects = [fn("replacement", fn("battlefield"), _damage(kind, scope), how) for scope in items(scopes)]
    return Fn("Abilities", tuple(effects))


@macro
def _next_damage(kind: Value, scope: Value, amount: Value) -> Value:
    """CR 615.7: one shield, so it must protect one thing."""
    shared = named(scope, "Scope") and named(scope.args[1], "or") and find(scope.args[0], "Chosen")
    if not shared and (
        not named(scope, "Scope")
        or not named(scope.args[1], "Mention", "Ref", "you")
        or "objects" in scope.args[1].args
    ):
        return None
    return fn("shield", _damage(kind, scope), amount, scope.args[2])


actions(
    {
        "prevent all <damage_kind> <damage_scope>": "Shielding($1, $2, prevent(all))",
        "prevent the next <number> <damage_kind> <damage_scope>": "NextDamage($2, $3, $1)",
    }
)
statements({"all <damage_kind> <damage_scope> is dealt to <redirected> instead": "Shielding($1, $2, redirect($3))"})
rules(
    "redirected", {"<single>": "$1", "<player>": "$1", "any target": 'Targeted(@, @@, "any", Range(1, 1), any_target)'}
)
statements(
    {
        "the next <number> <damage_kind> <damage_scope> is dealt to <redirected> instead": "Diverted(NextDamage($2, $3, $1), redirect($4))"
    }
)


@macro
def _diverted(shield: Value, how: Value) -> Value:
    return fn("shield", *shield.args[:2], how, shield.args[2])


_PREVENTED = fn("Prevented")
_AMOUNT = fn("number", fn("amount"))


def _with_rider(effects: Value, rider: Value) -> Value:
    """CR 615.5: what depends on the amount prevented is part of the prevention effect."""
    if len(find(effects, "prevent")) != 1 or find(effects, "also") or find(rider, "Target"):
        return None
    sized = rewrite(rider, lambda node: _AMOUNT if node == _PREVENTED or node.args[1:2] == ("amount",) else None)
    done = fn("if", fn("compare", _AMOUNT, fn("gt"), 0), sized, fn("nothing"))
    return rewrite(effects, lambda node: fn("also", node, done) if node.name == "prevent" else None)


rules("rider", {"<sentence>": "AboutPrevented($1)", "if damage is prevented this way , <sentence>": "$1"})
rules(
    "rider",
    {
        "if damage from (a|an) <any_one> is prevented this way , <sentence>": "if(exists(and(var(object), $1)), $2, nothing)"
    },
)


@macro
def _about_prevented(sentence: Value) -> Value:
    return sentence if find(sentence, "Prevented") else None


@rule("steps", "<steps> <rider>")
def _installed_rider(steps: Value, rider: Value) -> Value:

    def change(node: Value) -> Value:
        if named(node, "shield") and len(node.args) == 3:
            node = _diverted(node, fn("prevent", fn("all")))
        return _with_rider(node, rider) if named(node, "install", "shield") else None

    return amend(steps, change)


@rule("statics", "<statics> <rider>")
def _standing_rider(abilities: Value, rider: Value) -> Value:
    return _with_rider(abilities, rider)
