"""Searching libraries, and turning over their cards one by one."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import NOTHING, YOU, Value, every, find, items, join, named, replace, with_arg
from mtglogic.oracle.meaning.marks import ACTOR, referent, shown
from mtglogic.oracle.phrases.references import mention
from mtglogic.oracle.phrases.sentences import actions, amend, append
from mtglogic.oracle.phrases.zones import send
from mtglogic.terms import fn

_PILE_NAMES = 6_000
_LIBRARY = fn("in", fn("library"))

rules("dug_for", {"(a|an) <any_one>": "Dug(@, @@, 1, $1)", "<count> <any_many>": "Dug(@, @@, $1, $2)"})
actions(
    {
        "reveal cards from the top of <whose> library until (you|they) reveal <dug_for>": "Digging(@, $1, $2, reveal)",
        "reveal cards from the top of <whose> library until <dug_for> (is|are) revealed": "Digging(@, $1, $2, reveal)",
        "exile cards from the top of <whose> library until (you|they) exile <dug_for>": "Digging(@, $1, $2, exile)",
        "search your library and/or graveyard for <sought>": "Search(you, OrGraveyard($1))",
        "search <searched_player> graveyard , hand , and library for any number of <any_many>": "Everywhere(@, @@, $1, $2, 0)",
        "search <searched_player> graveyard , hand , and library for all <any_many>": "Everywhere(@, @@, $1, $2, 1)",
    }
)
rules("searched_player", {"<player>'s": "$1"})
rules("sought_one", {"(a|an) <any_one>": "Searched(@, @@, Range(1, 1), $1)"})
rules("sought", {"<sought_one> (and|and/or) <sought_one>": "BothSought(@, @@, $1, $2)"})
rules(
    "sought",
    {
        "(a|an) <any_one> , (a|an) <any_one> , or (a|an) <any_one>": "Searched(@, @@, Range(1, 1), EitherCard($1, EitherCard($2, $3)))"
    },
)


@macro
def _digging(start: int, who: Value, wanted: Value, verb: Value) -> Value:
    """Later text may speak of all the cards turned over, of those that were looked for, or of the rest."""
    at, end, count, things = wanted.args
    if fn("card") not in items(things):
        return None
    tests = every(*(test for test in items(things) if test != fn("card")))
    turned = fn("Chosen", start, fn("dig", start, who, count, tests), fn("var", start))
    cards = mention(start, start + 2, "objects", fn("card"), turned, fn("var", start))
    hits = fn("Chosen", at, fn("remember", at, every(fn("Ref", at, "rest", "all"), tests)), fn("var", at))
    found = mention(at, end, "object" if count == 1 else "objects", things, hits, fn("var", at))
    return fn("seq", fn("reveal", cards) if verb.name == "reveal" else fn("move", cards, verb), fn("Choosing", found))


@macro
def _both_sought(start: int, end: int, first: Value, second: Value) -> Value:
    chosen = shown(second)
    apart = with_arg(chosen.args[1], 4, fn("except", chosen.args[1].args[4], referent(first)))
    both = fn("or", first, with_arg(second, 4, with_arg(chosen, 1, apart)))
    return mention(start, end, "objects", fn("card"), both, referent(both))


@macro
def _or_graveyard(found: Value) -> Value:
    """The card comes from the library or from the graveyard, and in the second case the library may be searched too."""
    chosen = shown(found)
    if found.args[2] != "object" or not named(chosen, "Chosen"):
        return None
    search, searched = chosen.args[1], fn("let", fn("searched"), 1)
    buried = fn("choose", *search.args[:2], 1, 1, replace(search.args[4], _LIBRARY, fn("in", fn("graveyard"))))
    ways = [fn("seq", search, searched), fn("seq", buried, searched), buried]
    options = join("and", [fn("option", number, way) for number, way in enumerate(ways, 1)])
    return with_arg(found, 4, with_arg(chosen, 1, fn("one_of", ACTOR, options)))


@macro
def _everywhere(start: int, end: int, owner: Value, things: Value, all_of_them: int) -> Value:
    """CR 701.23b: cards in a hidden zone need not be found. Those in a graveyard must be, if the text says "all"."""
    if fn("card") not in items(things):
        return None
    parts = []
    for name, zone in enumerate(("graveyard", "hand", "library"), start):
        there = every(fn("in", fn(zone)), things, fn("owned_by", owner))
        step = fn("search" if zone == "library" else "choose", name, ACTOR, 0, fn("unlimited"), there)
        parts.append(
            fn(
                "Chosen",
                name,
                fn("remember", name, there) if all_of_them and zone == "graveyard" else step,
                fn("var", name),
            )
        )
    found = join("or", [part.args[2] for part in parts])
    return fn("Choosing", mention(end, end, "objects", things, join("or", parts), found))


@rule("steps", "<steps> if (a|an) <any_one> is revealed this way , <sentence>")
def _if_revealed(steps: Value, things: Value, sentence: Value) -> Value:
    """After "you may reveal that card", the card counts only if it was."""

    def change(node: Value) -> Value:
        if not named(node, "may") or not named(node.args[1], "Clause") or not named(node.args[1].args[3], "reveal"):
            return None
        card = node.args[1].args[3].args[0]
        if find(card, "Chosen"):
            return None
        return fn("offer", YOU, node.args[1], fn("If", fn("exists", every(card, things)), sentence, NOTHING), NOTHING)

    return amend(steps, change)


@rule(
    "steps",
    "<steps> an opponent separates those cards into two piles . put one pile into your hand and the other <destination> .",
)
def _two_piles(steps: Value, elsewhere: Value) -> Value:
    """CR 700.3: an opponent makes the piles, and you take one."""
    tops = find(steps.args[-1], "top")
    if len(tops) != 1:
        return None
    name = tops[0].args[0]
    pile = fn("var", name + _PILE_NAMES)
    rest = fn("except", fn("var", name), pile)
    opponent = fn("choose_value", fn("chosen_player"), YOU, fn("opponents", YOU))
    split = fn("choose", pile.args[0], fn("choice", fn("chosen_player")), 0, fn("unlimited"), fn("var", name))
    ways = [
        fn("seq", fn("move", kept, fn("hand")), send(other, elsewhere, YOU))
        for kept, other in ((pile, rest), (rest, pile))
    ]
    options = join("and", [fn("option", number, way) for number, way in enumerate(ways, 1)])
    return append(steps, join("seq", [opponent, split, fn("one_of", YOU, options)]))
