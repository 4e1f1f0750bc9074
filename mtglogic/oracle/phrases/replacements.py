"""Replacement and prevention effects (CR 614, 615), as static abilities and as effects with a duration."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, SELF, Value, every, find, items, join, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import OPEN, shown
from mtglogic.oracle.phrases.events import on
from mtglogic.oracle.phrases.nouns import located, unzoned
from mtglogic.oracle.phrases.references import mention
from mtglogic.oracle.phrases.sentences import actions, amend, statements
from mtglogic.terms import Fn, fn

_OBJECT = fn("var", fn("object"))

rules(
    "arriving",
    {
        "tapped": "arrive_tapped(var(object))",
        "with <counter_list> on (it|them|him|her)": "PutCounters(var(object), $1)",
        "with <counters> on (it|them) for each <counted>": "put_counters(var(object), KindOf($1), Product(SizeOf($1), $2))",
        "with a number of [additional] <counter_kind> counters on (it|them) equal to <amount>": "put_counters(var(object), $1, $2)",
        "tapped [and] <arriving>": "seq(arrive_tapped(var(object)), $1)",
        "with an additional <number> <counter_kind> counters on (it|them)": "put_counters(var(object), $2, $1)",
    },
)


@macro
def _kind_of(counters: Value) -> Value:
    return counters.args[0]


@macro
def _size_of(counters: Value) -> Value:
    return counters.args[1]


@macro
def _entering(subject: Value, instruction: Value) -> Value:
    """CR 614.1c and d. Counters go on the permanent as it arrives."""

    def change(node: Value) -> Value:
        own = node.name in ("put_counters", "arrive_tapped") and shown(node.args[0]) in (SELF, fn("Arriving"))
        return with_arg(node, 0, _OBJECT) if own else None

    if find(instruction, "Target"):
        return None
    how = instruction if named(instruction, "optional", "as_copy") else fn("as", rewrite(instruction, change))
    return fn("replacement", fn("battlefield"), fn("event", fn("enters"), subject, ANY, ANY), how)


rules("entrant", {"<own>": "$1", "<many>": "Unzoned($1)", "each <one>": "Unzoned($1)"})
rules("entrant", {"other <many>": "except(Unzoned($1), self)", "each other <one>": "except(Unzoned($1), self)"})
rules("enters", {"enter[s] [the battlefield]": "enters"})
rules("copied", {"any <one>": "$1", "(a|an) <one>": "$1", "another <one>": "except($1, self)"})
rules(
    "static_sentence",
    {
        "<entrant> <enters> <arriving>": "Entering($1, $3)",
        "<own> <enters> <arriving> if <condition>": "Entering($1, if($4, $3, nothing))",
        "<own> <enters> <arriving> unless <condition>": "Entering($1, if(Opposite($4), $3, nothing))",
        "if <condition> , (it|<self>) <enters> <arriving>": 'Entering(Said(@, @, "object", any, self), if($1, $4, nothing))',
        "<entrant> enter untapped": "Entering($1, arrive_untapped(var(object)))",
        "you may have <own> <enters> as a copy of <copied> [<exceptions>]": "Entering($1, optional(as_copy($3, $4?nothing)))",
        "if <own> would enter , instead <chain> , then put <self> onto the battlefield": "Entering($1, $2)",
    },
)
rules("line", {"as <own> <enters> , <steps>": "Entering($1, $3)"})
rules("line", {"<own> <enters> tapped . as it enters , <steps>": "Abilities(Entering($1, arrive_tapped(var(object))), Entering($1, $3))"})
statements({"(it|<self>) <enters> tapped": "arrive_tapped(Arriving)"})


rules("sufferer", {"<victim>": "$1", "<many>": "$1", "other <many>": "except($1, self)", "players": "players"})
rules("sufferer", {"you and <many>": "or(you, $1)", "you and other <many>": "or(you, except($1, self))"})
rules("sufferer", {"<targets>": "$1", "any target": 'Targeted(@, @@, "any", Range(1, 1), any_target)'})
rules("sufferer", {"target player": 'Targeted(@, @@, "player", Range(1, 1), players)'})
rules("sufferer", {"target <damageable>": 'Targeted(@, @@, "any", Range(1, 1), $1)'})
rules("party", {"(a|an) <any_one> of your choice [<modifier>]": "ChosenSource(@, @@, Every($1, $2?any))"})
rules("sufferer", {"you and/or <many>": "or(you, $1)"})
rules("dealer", {"<party>": "$1", "<any_many>": "Unzoned($1)", "<targets>": "$1"})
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
    if not named(scope, "Scope") or not named(scope.args[1], "Mention", "Ref", "you") or "objects" in scope.args[1].args:
        return None
    return fn("shield", _damage(kind, scope), amount, scope.args[2])


actions(
    {
        "prevent all <damage_kind> <damage_scope>": "Shielding($1, $2, prevent(all))",
        "prevent the next <number> <damage_kind> <damage_scope>": "NextDamage($2, $3, $1)",
    }
)
statements({"all <damage_kind> <damage_scope> is dealt to <redirected> instead": "Shielding($1, $2, redirect($3))"})
rules("redirected", {"<single>": "$1", "<player>": "$1"})
rules(
    "replacement",
    {
        "prevent all <damage_kind> <damage_scope>": "StandingShield($1, $2, prevent(all))",
        "all <damage_kind> <damage_scope> is dealt to <redirected> instead": "StandingShield($1, $2, redirect($3))",
        "<would>": "replacement(ZoneOf($1), PatternOf($1), HowOf($1))",
        "skip your <step>": "replacement(battlefield, event(begins($1), any, you, any), instead(nothing))",
        "players skip their <step>": "replacement(battlefield, event(begins($1), any, any, any), instead(nothing))",
    },
)


@macro
def _zone_of(would: Value) -> Value:
    """CR 113.6: what replaces a card's own move "from anywhere" works everywhere."""
    event = would.args[0]
    kind = shown(event.args[0])
    own = shown(event.args[1]) == SELF and kind.name == "moves" and named(kind.args[0], "anywhere")
    return None if would.args[2] != OPEN else fn("anywhere" if own else "battlefield")


@macro
def _pattern_of(would: Value) -> Value:
    return would.args[0]


@macro
def _how_of(would: Value) -> Value:
    return would.args[1]


@macro
def _installed(would: Value) -> Value:
    pattern, how, duration = would.args
    return fn("install", fn("replacement", fn("anywhere"), pattern, how), duration)


@macro
def _would(pattern: Value, how: Value, duration: Value) -> Value:
    return fn("Would", pattern, how, duration) if named(pattern, "event") else None


statements({"<would>": "Installed($1)"})
rules("more", {"twice that (many|much)": "times(2, number(amount))", "three times that (many|much)": "times(3, number(amount))"})
rules("more", {"that many plus <numeral>": "plus(number(amount), $1)", "that many minus <numeral>": "minus(number(amount), $1)"})
rules(
    "would_damage",
    {
        "<party> would deal <damage_kind> [to <victim>]": "On(@@, damage($2), $1, any, $3?any)",
        "<damage_kind> would be dealt to <victim> [by <party>]": "On(@@, damage($1), $3?any, any, $2)",
    },
)
rules("same_victim", {"to (that permanent or player|that player|that creature|that player or permanent|you|it|that permanent)": "same"})
rules(
    "damage_instead",
    {
        "prevent that damage": "prevent(all)",
        "prevent <number> of that damage": "prevent($1)",
        "prevent all but <numeral> of that damage": "prevent(minus(number(amount), $1))",
        "prevent that damage and <chain>": "also(prevent(all), $1)",
        "prevent half that damage <rounding>": "prevent(half($1, number(amount)))",
        "that damage is dealt to <redirected> instead": "redirect($1)",
        "(it|that source|that creature) deals that damage to <redirected> instead": "redirect($1)",
        "(it|that source) deals half that damage <rounding> [,] [<same_victim>] instead": "resize(half($1, number(amount)))",
        "(it|that source) deals (double|twice) that [much] damage [<same_victim>] instead": "resize(times(2, number(amount)))",
        "(it|that source) deals triple that damage [<same_victim>] instead": "resize(times(3, number(amount)))",
        "(it|that source) deals that much damage plus <numeral> [<same_victim>] instead": "resize(plus(number(amount), $1))",
        "(it|that source) deals that much damage minus <numeral> [<same_victim>] instead": "resize(minus(number(amount), $1))",
        "<replacing>": "Undamaging($1)",
    },
)


@macro
def _undamaging(how: Value) -> Value:
    return None if find(how, "damage", "shield", "install") else how


rules("replacing", {"<chain> instead": "instead(Settled($1))", "instead <chain>": "instead(Settled($1))"})
rules(
    "would_move",
    {
        "<party> would die": "On(@@, moves(battlefield, graveyard), $1, any, any)",
        "<party> would leave the battlefield": "On(@@, moves(battlefield, anywhere), $1, any, any)",
        "<party> would enter and it wasn't cast": "On(@@, enters, Narrow($1, non(was_cast)), any, any)",
        "<party> would be put into <graveyard_of>": "On(@@, moves(battlefield, graveyard), Narrow(OnBattlefield($1), $2), any, any)",
        "<party> would be put into <graveyard_of> <origin>": "On(@@, moves($3, graveyard), Narrow($1, $2), any, any)",
        "a card or token would be put into a graveyard from anywhere": "event(moves(anywhere, graveyard), or(card, token), any, any)",
    },
)
rules(
    "move_instead",
    {
        "(exile (it|that card) instead|instead exile it) [of putting it anywhere else]": "to_zone(exile)",
        "(exile (it|that card) instead and|instead exile (it|that card) and) <chain>": "also(to_zone(exile), Settled($1))",
        "exile it and <chain> instead": "also(to_zone(exile), Settled($1))",
        "(return|put) it <destination> instead": "to_zone($1)",
        "exile (it|that card) with <counter_list> on it instead": "also(to_zone(exile), PutCounters(var(object), $1))",
        "[reveal <self> and] shuffle it into its owner's library instead": "also(to_zone(library_bottom), shuffle(owner(var(object))))",
    },
)
rules(
    "would_make_mana",
    {
        "<party> is tapped for <mana_made>": "On(@@, tapped_for_mana, $1, any, $2)",
        "<person> tap[s] <party> for <mana_made>": "On(@@, tapped_for_mana, $2, $1, $3)",
    },
)
rules(
    "mana_instead",
    {
        "<mana> instead of any other type and amount": "produce($1)",
        "<mana_type> instead of any other type": "retype($1)",
        "colorless mana instead of any other type": "retype(value(c))",
        "mana of a color of your choice instead of any other type": "retype(colours)",
        "twice as much of that mana instead": "resize(times(2, number(amount)))",
        "<numeral> times as much of that mana instead": "resize(times($1, number(amount)))",
    },
)
rules(
    "would",
    {
        "if <would_damage> [<duration>] , <damage_instead>": "Would($1, $3, $2?Open)",
        "the next time <would_damage> <duration> , <damage_instead>": "Would($1, $3, once($2))",
        "if <would_move> [<duration>] , <move_instead>": "Would($1, $3, $2?Open)",
        "if <would_make_mana> , (it|that <this_noun>) produces <mana_instead>": "Would($1, $3, Open)",
        "if <person> would gain life , (you gain|that player gains) twice that much life instead": "Would(On(@, life_gained, any, $1, any), resize(times(2, number(amount))), Open)",
        "if you would gain life , you gain that much life plus <numeral> instead": "Would(event(life_gained, any, you, any), resize(plus(number(amount), $1)), Open)",
        "if <person> would gain life , that player gains no life instead": "Would(On(@, life_gained, any, $1, any), instead(nothing), Open)",
        "if <would_happen> [<duration>] , <replacing>": "Would($1, Otherwise($3), $2?Open)",
        "the next time <would_happen> <duration> , <replacing>": "Would($1, $3, once($2))",
        "if one or more <counter_kind> counters would be put on <party> , <more> <counter_kind> counters are put on (it|that creature|that permanent) instead": "Would(On(@, counters_put($1), $2, any, any), resize($3), Open)",
        "if one or more counters would be put on <party> , <more> of (those counters|each of those kinds of counters) are put on (it|that creature|that permanent) instead": "Would(On(@, counters_put(any), $1, any, any), resize($2), Open)",
        "if an effect would create one or more tokens under your control , it creates <more> of those tokens instead": "Would(event(created, any, you, any), resize($1), Open)",
        "if <person> would put one or more counters on <victim> , (put|they put|you put) <more> of (those counters|each of those kinds of counters) on <same_holder> instead": "Would(On(@, counters_put(any), $2, $1, any), resize($3), Open)",
        "if you would put one or more <counter_kind> counters on <party> , put <more> <counter_kind> counters on <same_holder> instead": "Would(On(@, counters_put($1), $2, you, any), resize($3), Open)",
        "if an effect would put one or more counters on <party> , it puts <more> of those counters on <same_holder> instead": "Would(On(@, counters_put_by_effect, $1, any, any), resize($2), Open)",
        "if <person> would put one or more counters on <victim> , they put half that many of each of those kinds of counters on <same_holder> instead , rounded down": "Would(On(@, counters_put(any), $2, $1, any), resize(half(down, number(amount))), Open)",
        "if <would_happen> while <condition> , <replacing>": "Would(Provided($2, $1), Otherwise($3), Open)",
        "if <would_damage> while <condition> , <damage_instead>": "Would(Provided($2, $1), $3, Open)",
        "if <person> would lose life , (they lose|that player loses) twice that much life instead": "Would(On(@, life_lost, any, $1, any), resize(times(2, number(amount))), Open)",
        "if one or more <any_many> would be created under your control , <more> of those tokens are created instead": "Would(event(created, Unzoned($1), you, any), resize($2), Open)",
        "if one or more <any_many> would be created , <more> of those tokens are created instead": "Would(event(created, Unzoned($1), any, any), resize($2), Open)",
    },
)
rules(
    "would_happen",
    {
        "<person> would draw a card": "On(@@, drawn, any, $1, any)",
        "<person> would gain life": "On(@@, life_gained, any, $1, any)",
        "<party> would be destroyed": "On(@@, destroyed, $1, any, any)",
        "<person> would lose the game": "On(@@, loses_game, any, $1, any)",
    },
)


@macro
def _otherwise(how: Value) -> Value:
    """A change of size has a term of its own."""
    return None if find(how, "gain_life") else how


rules("retyped", {"<subtypes> produce <mana_type>": "replacement(battlefield, event(tapped_for_mana, $1, any, any), retype($2))"})
rules("retyped_list", {"<retyped>": "$1", "<retyped> , [and] <retyped_list>": "Both($1, $2)"})
rules("line", {"if tapped for mana , <retyped_list> instead of any other type .": "$1"})

rules("same_holder", {"(it|that creature|that permanent|that permanent or player|that player)": "same"})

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


@macro
def _about_prevented(sentence: Value) -> Value:
    return sentence if find(sentence, "Prevented") else None


@rule("steps", "<steps> <rider>")
def _installed_rider(steps: Value, rider: Value) -> Value:
    return amend(steps, lambda node: _with_rider(node, rider) if named(node, "install") else None)


@rule("statics", "<statics> <rider>")
def _standing_rider(abilities: Value, rider: Value) -> Value:
    return _with_rider(abilities, rider)
