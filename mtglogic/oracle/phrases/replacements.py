"""Replacement and prevention effects (CR 614, 615), as static abilities and as effects with a duration."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rules
from mtglogic.oracle.engine.trees import SELF, YOU, Value, find, items, named
from mtglogic.oracle.meaning.marks import OPEN, Sealed, shown
from mtglogic.oracle.phrases.sentences import statements
from mtglogic.terms import fn

_AMOUNT = fn("number", fn("amount"))

rules(
    "replacement",
    {
        "prevent all <damage_kind> <damage_scope>": "StandingShield($1, $2, prevent(all))",
        "all <damage_kind> <damage_scope> is dealt to <redirected> instead": "StandingShield($1, $2, redirect($3))",
        "<would>": "replacement(ZoneOf($1), PatternOf($1), HowOf($1))",
        "skip your <skipped_step>": "replacement(battlefield, event(begins($1), any, you, any), instead(nothing))",
        "players skip their <skipped_step>": "replacement(battlefield, event(begins($1), any, any, any), instead(nothing))",
        "if <person> would begin an extra turn , that player skips that turn instead": "replacement(battlefield, On(@, begins(extra_turn), any, $1, any), instead(nothing))",
    },
)


@macro
def _zone_of(would: Value) -> Value:
    """CR 113.6: what replaces a card's own move "from anywhere" works everywhere."""
    event = find(would.args[0], "event")[0]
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
    return fn("Would", pattern, how, duration) if named(pattern, "event", "of_size") else None


statements({"<would>": "Installed($1)"})
rules(
    "more",
    {"twice that (many|much)": "times(2, number(amount))", "three times that (many|much)": "times(3, number(amount))"},
)
rules(
    "more",
    {"that many plus <numeral>": "plus(number(amount), $1)", "that many minus <numeral>": "minus(number(amount), $1)"},
)
rules(
    "would_damage",
    {
        "<party> would deal <damage_kind> [to <harmed>]": "On(@@, damage($2), $1, any, $3?any)",
        "<victim> would be dealt <damage_kind>": "On(@@, damage($2), any, any, $1)",
        "<damage_kind> would be dealt to <harmed> [by <party>]": "On(@@, damage($1), $3?any, any, $2)",
    },
)
rules(
    "same_victim",
    {"to (that permanent or player|that player|that creature|that player or permanent|you|it|that permanent)": "same"},
)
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


rules("replacing", {"instead that player skips that draw and <chain>": "InPlace(Settled($1))"})
rules("replacing", {"you may skip that draw instead": "optional(instead(nothing))"})
rules("replacing", {"(skip that draw|that player skips that draw) instead": "instead(nothing)"})
rules("replacing", {"<chain> instead": "InPlace(Settled($1))", "instead <chain>": "InPlace(Settled($1))"})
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
        "instead exile (it|that card) with <counter_list> on it": "also(to_zone(exile), PutCounters(var(object), $1))",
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
        "if you would get one or more counters , you get <more> of each of those kinds of counters instead": "Would(event(counters_put(any), you, any, any), resize($1), Open)",
        "if one or more <any_many> would be created under your control , those tokens plus <more_tokens> are created instead": "Would(event(created, Unzoned($1), you, any), MoreTokens($1, $2), Open)",
        "if you would create one or more <any_many> , instead create those tokens plus <more_tokens>": "Would(event(created, Unzoned($1), you, any), MoreTokens($1, $2), Open)",
        "if you would create one or more <any_many> , create those tokens plus <more_tokens> instead": "Would(event(created, Unzoned($1), you, any), MoreTokens($1, $2), Open)",
        "if <party> would deal an amount of <damage_kind> less than <measure> to <victim> , that source deals damage equal to <measure> instead": "Would(of_size(lt, Unmentioned($3), On(@, damage($2), $1, any, $4)), resize(Unmentioned($5)), Open)",
        "if <party> would deal <bound> damage to <victim> , (it|that source) deals <number> damage [<same_victim>] instead": "Would(OfSize($2, On(@, damage(any), $1, any, $3)), resize($4), Open)",
        "if <party> would deal <bound> damage to <victim> , prevent that damage": "Would(OfSize($2, On(@, damage(any), $1, any, $3)), prevent(all), Open)",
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
        "<person> would draw a card except the first one (they|you) draw in each of (their|your) draw steps": "On(@@, drawn_extra, any, $1, any)",
        "<person> would lose the game": "On(@@, loses_game, any, $1, any)",
    },
)


@macro
def _otherwise(how: Value) -> Value:
    """A change of size has a term of its own."""
    return None if find(how, "gain_life") else how


rules(
    "retyped",
    {"<subtypes> produce <mana_type>": "replacement(battlefield, event(tapped_for_mana, $1, any, any), retype($2))"},
)
rules("retyped_list", {"<retyped>": "$1", "<retyped> , [and] <retyped_list>": "Both($1, $2)"})
rules("line", {"if tapped for mana , <retyped_list> instead of any other type .": "$1"})

rules("same_holder", {"(it|that creature|that permanent|that permanent or player|that player)": "same"})


@macro
def _of_size(bound: Value, pattern: Value) -> Value:
    return fn("of_size", *bound.args, pattern)


rules("more_tokens", {"(a|an) [additional] <mould>": "with_tokens(1, $1)"})
rules("more_tokens", {"that many <mould>": "with_tokens(number(amount), $1)"})
rules(
    "event",
    {
        "one or more opponents each lose exactly <numeral> life": "batch(of_size(eq, $1, event(life_lost, any, opponents(you), any)))"
    },
)


@macro
def _more_tokens(tokens: Value, more: Value) -> Value:
    """One more of the same predefined token is only a change of number."""
    alike = named(more.args[1], "predefined") and find(tokens, "subtype") == [
        fn("subtype", fn("artifact"), *more.args[1].args)
    ]
    return fn("resize", fn("plus", _AMOUNT, more.args[0])) if alike else more


@macro
def _in_place(effect: Value) -> Value:
    """If you decline what you "may" do instead, the event happens after all."""
    first = items(effect, "seq")[0]
    if not named(first, "Clause") or not named(first.args[3], "may"):
        return fn("instead", effect)
    return (
        fn("optional", fn("instead", first.args[3].args[1]))
        if first == effect and first.args[3].args[0] == YOU
        else None
    )


rules(
    "line",
    {
        "whenever you cast <party> , exile that card instead of putting it into your graveyard as it resolves . if you do , return it to your hand <later> .": "triggered(battlefield, On(@, cast, $1, you, any), Recalled($2))"
    },
)


@macro
def _recalled(moment: Value) -> Value:
    """CR 608.2n. The spell is the object of the trigger, of the replacement and of the delayed trigger alike."""
    spell = fn("var", fn("object"))
    back = fn("triggered", fn("anywhere"), moment, fn("move", spell, fn("hand")))
    how = fn("also", fn("to_zone", fn("exile")), fn("install", back, fn("once", fn("forever"))))
    pattern = fn("event", fn("spent"), fn("and", spell, fn("owned_by", YOU)), fn("any"), fn("any"))
    return Sealed(fn("install", fn("replacement", fn("anywhere"), pattern, how), fn("once", fn("end_of_turn"))))
