"""What something becomes, and what a token is: "a 2/2 green Bear creature with trample"."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import NOTHING, Value, find, items, join, named, rewrite, with_arg
from mtglogic.oracle.meaning.marks import PREFERRED
from mtglogic.oracle.phrases.changes import base_size
from mtglogic.oracle.phrases.sentences import actions, amend
from mtglogic.terms import fn
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_CREATURE, _ARTIFACT = fn("type", fn("creature")), fn("type", fn("artifact"))
_PREDEFINED = ("Treasure", "Food", "Gold", "Shard", "Clue", "Blood", "Powerstone", "Map", "Junk", "Lander", "Mutagen")

rules("paint", {"<colour>": "$1", "colorless": "colourless", "<colour> and <colour>": "and($1, $2)"})
rules("paint", {"<colour> , <colour> , and <colour>": "and($1, and($2, $3))"})
rules("trait", {"<paint>": "$1", "<supertype>": "$1", "<card_type>": "$1", "<subtype>": "$1", "<size>": "$1"})
rules("traits", {"<trait>": "$1", "<trait> <traits>": "List($1, $2)"})
rules(
    "plural_traits",
    {"[<traits>] <card_types>": "List($1?nothing, $2)", "[<traits>] <subtypes>": "List($1?nothing, $2)"},
)
rules("extra", {"<granted>": "$1", "base power and [base] toughness <size>": "BaseSize($1)"})
rules("extra", {"all creature types": "add(every_creature_type)"})
rules("extra", {"[base] power and [base] toughness each equal to <amount>": "BaseSize(Size($1, $1))"})
rules("extras", {"with <extra>": "$1", "with <extra> (and|,|, and) <extra>": "Mixed($1, $2)"})
rules(
    "kept",
    {
        "in addition to (its|their) other [creature|land] types": "Kept(type)",
        "in addition to (its|their) other colors": "Kept(colour)",
        "in addition to (its|their) other (colors and types|types and colors)": "Kept(type, colour)",
        "that (is|'s|are) still (a land|lands|a planeswalker|an enchantment|an artifact)": "Kept(type)",
    },
)
rules(
    "form",
    {
        "(a|an) <traits> [<extras>] [<kept>]": "Becoming($1, $2?nothing, $3?Kept)",
        "(a|an) <traits> <kept> <extras>": "Becoming($1, $3, $2)",
        "<plural_traits> [<extras>] [<kept>]": "Becoming($1, $2?nothing, $3?Kept)",
        "<paint> [<kept>]": "Becoming($1, nothing, $2?Kept)",
        "<supertype>": "add($1)",
        "(the chosen|that) type": "TypeInstead(ChosenType)",
        "the chosen color in addition to (its|their) other colors": "add_chosen(colour)",
        "every basic land type in addition to (its|their) other types": "EveryBasicLandType",
        "all colors": "and(add(colour(w)), and(add(colour(u)), and(add(colour(b)), and(add(colour(r)), add(colour(g))))))",
        "(the chosen|that) color": "and(clear(colour), add_chosen(colour))",
        "the chosen type in addition to (its|their) other [creature|land] types": "add_chosen(ChosenType)",
        "the color of your choice": "and(clear(colour), YourChoice(@, colour, add_chosen(colour)))",
        "the creature type of your choice": "and(clear(subtype(creature)), YourChoice(@, creature_type, add_chosen(creature_type)))",
        "the basic land type of your choice": "and(clear(subtype(land)), YourChoice(@, basic_land_type, add_chosen(basic_land_type)))",
        "the basic land type of your choice in addition to its other types": "YourChoice(@, basic_land_type, add_chosen(basic_land_type))",
    },
)


@macro
def _your_choice(start: int, aspect: Value, term: Value) -> Value:
    return fn("Chosen", start, fn("choose_value", aspect, fn("you"), fn("any")), term)


@macro
def _mixed(first: Value, second: Value) -> Value:
    both_abilities = all(named(items(part)[0], "gain") for part in (first, second))
    return None if both_abilities else join("and", [first, second])


@macro
def _becoming(traits: Value, extras: Value, kept: Value) -> Value:
    """CR 205.1a and b: new types replace the old, unless the text keeps them or makes an artifact creature."""
    parts, keeps = items(traits), {word.name for word in kept.args}
    cleared = []
    if any(named(part, "colour", "colourless") for part in parts) and "colour" not in keeps:
        cleared.append(fn("colour"))
    if "type" not in keeps:
        types = {part for part in parts if named(part, "type")}
        if types and types != {_ARTIFACT, _CREATURE}:
            cleared.append(fn("type"))
        cleared += dict.fromkeys(fn("subtype", part.args[0]) for part in parts if named(part, "subtype"))
        lands = [part.args[1] for part in parts if named(part, "subtype") and named(part.args[0], "land")]
        if lands and not set(lands) & set(BASIC_LAND_TYPES):
            return None
    added = [base_size(part) if named(part, "Size") else fn("add", part) for part in parts if part.name != "colourless"]
    return join("and", [*(fn("clear", what) for what in cleared), *added, extras])


def still(term: Value) -> Value:
    """ "It's still a land" keeps all the types that the change before it would have replaced (CR 205.1b)."""
    if not any(named(change.args[0], "type", "subtype") for change in find(term, "add")):
        return None
    return rewrite(term, lambda node: NOTHING if node.name == "clear" and node.args[0].name != "colour" else None)


rules(
    "still",
    {"(it's|he's|she's|they're) still (a land|lands|a planeswalker|an enchantment|an artifact|a cave land) .": "still"},
)


@rule("steps", "<steps> <still>")
def _still(steps: Value, _: Value) -> Value:
    last = still(steps.args[-1])
    return None if last is None else with_arg(steps, len(steps.args) - 1, last)


@rule("statics", "<statics> <still>")
def _still_static(abilities: Value, _: Value) -> Value:
    return still(abilities)


rules(
    "exception",
    {
        "(it's|it is|they're|the token is) <form>": "$1",
        "(it's|it is|they're) <size>": "BaseSize($1)",
        "(it's|it is) (a|an) <traits> [<extras>] [,] and it loses all other card types": "Replacing(Becoming($1, $2?nothing, Kept), nothing)",
        "(it isn't|it's not|they aren't|they're not|the token isn't|the tokens aren't) legendary": "remove(supertype(legendary))",
        "(it has|they have|the token has) <granted>": "$1",
        "it has this ability": "gain(this_ability)",
        "it has <granted> and this ability": "List($1, gain(this_ability))",
        "(the token is|the tokens are) <size>": "BaseSize($1)",
        "(it's|it is|they're) <supertype> [and <supertype>] in addition to (its|their) other types": "List(add($1), AddedIfAny($2?nothing))",
    },
)
rules("exception_list", {"<exception>": "$1", "<exception> (and|,|, and) <exception_list>": "List($1, Preferred, $2)"})
rules("exceptions", {"[,] except <exception_list>": "$1"})

rules("token_head", {"<traits> token[s]": "Token($1)"})
rules("token_text", {"<token_head>": "$1", "<token_text> with <granted>": "Endowed($1, $2)"})
rules("token_text", {"<token_text> that's all colors": "AllColours($1)"})
rules("token_text", {"<token_text> named <name>": "Named($1, $2)"})
rules("mould", {"<token_text>": "Mould($1)"})
rules("mould", {f"{name.lower()} token[s]": f'predefined("{name}")' for name in _PREDEFINED})
rules("mould", {"token[s] that (is|'s|are) (a copy|copies) of <single> [<exceptions>]": "copy_of($1, $2?nothing)"})
rules("token_entry", {"tapped and attacking <player>": "and(tapped, attacking($1))"})
rules("token_entry", {"tapped": "tapped", "tapped and attacking": "and(tapped, attacking)"})


@macro
def _named(token: Value, name: Value) -> Value:
    return (
        None
        if any(named(part, "name") for part in items(token.args[0]))
        else fn("Token", fn("and", name, token.args[0]))
    )


@macro
def _endowed(token: Value, gains: Value) -> Value:
    if any(named(part, "gain") for part in items(token.args[0])):
        return None
    return fn("Token", join("and", [token.args[0], gains]))


def _with_abilities(parts: list[Value], gains: list[Value]) -> Value:
    known = sum(named(part, "ability") for part in parts)
    abilities = [fn("ability", fn("id", 1, number), gain.args[0]) for number, gain in enumerate(gains, known + 1)]
    return fn("token", join("and", [*parts, *abilities]))


@macro
def _mould(token: Value) -> Value:
    """CR 111.4: a token without a name is named by its subtypes."""
    parts = items(token.args[0])
    sizes = [part for part in parts if named(part, "Size")]
    defined = [quoted.args[0] for quoted in find(token, "Quoted") if named(quoted.args[0], "defining")]
    if not sizes and defined and find(defined[0], "base_power") and find(defined[0], "base_toughness"):
        sizes = [fn("Size", 0, 0)]
    if not any(named(part, "type") for part in parts) or (_CREATURE in parts and not sizes):
        return None
    printed = [part for part in parts if part.name not in ("Size", "gain", "colourless")]
    if not any(named(part, "name") for part in parts):
        printed.insert(0, fn("name", " ".join([*(part.args[1] for part in parts if named(part, "subtype")), "Token"])))
    fixed = sizes and all(isinstance(size, int) for size in sizes[0].args)
    printed += [fn("power", sizes[0].args[0]), fn("toughness", sizes[0].args[1])] if fixed else []
    mould = _with_abilities(printed, [part for part in parts if named(part, "gain")])
    return mould if fixed or not sizes else fn("sized", mould, *sizes[0].args)


rules(
    "tokens",
    {
        "<count> [<token_entry>] <mould>": "create(Actor, $1, $3, $2?nothing)",
        "<count> <mould> (that's|that are) <token_entry>": "create(Actor, $1, $2, $3)",
        "<count> <mould> (that's|that are) attacking": "create(Actor, $1, $2, attacking)",
        "a number of [<token_entry>] <mould> equal to <amount>": "create(Actor, $3, $2, $1?nothing)",
        "<name> , a <token_text>": "create(Actor, 1, Mould(Named($2, $1)), nothing)",
        "<count> of those tokens": "create(Actor, $1, Same, Same)",
    },
)
actions({"create <tokens>": "$1", "create <tokens> and <tokens>": "together(seq($1, $2))"})
actions({"create <tokens> , <tokens> , and <tokens>": "together(seq($1, seq($2, $3)))"})


@rule("steps", "<steps> (it has|they have|the token has|those tokens have|each of those tokens has) <granted> .")
def _token_has(steps: Value, gains: Value) -> Value:
    def change(node: Value) -> Value:
        if not named(node, "create") or not named(node.args[2], "token"):
            return None
        return with_arg(node, 2, _with_abilities([*items(node.args[2].args[0]), PREFERRED], items(gains)))

    return amend(steps, change)


@macro
def _added_if_any(supertype: Value) -> Value:
    return supertype if supertype == NOTHING else fn("add", supertype)


_ROLES = ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
rules("role", {f"{name.lower()} role token": f'predefined("{name}")' for name in _ROLES})
rules("tokens", {"a <role> attached to <single>": "create(Actor, 1, $1, attached($2))"})
actions({"create <tokens> or <tokens>": "one_of(Actor, and(option(1, $1), option(2, $2)))"})


@macro
def _every_basic_land_type() -> Value:
    return join("and", [fn("add", fn("subtype", fn("land"), name)) for name in BASIC_LAND_TYPES])


@macro
def _all_colours(token: Value) -> Value:
    return fn("Token", join("and", [token.args[0], *(fn("colour", fn(colour)) for colour in "wubrg")]))


rules(
    "mould",
    {"token[s] that (is|'s|are) (a copy|copies) of <pick> [<exceptions>]": "copy_of(Located($1), $2?nothing)"},
)
