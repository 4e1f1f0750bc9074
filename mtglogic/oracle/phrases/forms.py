"""What something becomes, and what a token is: "a 2/2 green Bear creature with trample"."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.abilities import base_size, becoming, losing_types, numbered_abilities
from mtglogic.oracle.builders.clauses import actions, amend
from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.builders.mentions import placed, your_choice
from mtglogic.oracle.engine.sorting import Anything
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import (
    Draft,
    Tree,
    find,
    find_nodes,
    has,
    items,
    join,
    named,
    rewrite_terms,
    t,
    with_arg,
)
from mtglogic.oracle.grammar import phrases, rule, wordings
from mtglogic.oracle.nodes import (
    ACTOR,
    CHOSEN_TYPE,
    CHOSEN_TYPE_INSTEAD,
    OBJECTS,
    PREFERRED,
    Mention,
    Quoted,
    Steps,
    entity_of,
)
from mtglogic.oracle.sorts import Ability, Changes, Characteristic, TokenKind, Traits
from mtglogic.oracle.values import SAME, Kept, Size, TokenText
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_PREDEFINED = ("Treasure", "Food", "Gold", "Shard", "Clue", "Blood", "Powerstone", "Map", "Junk", "Lander", "Mutagen")
_ROLES = ("Cursed", "Monster", "Royal", "Sorcerer", "Virtuous", "Wicked", "Young Hero")
_EVERY_BASIC_LAND_TYPE = join("and", [t.add(t.subtype(t.land, name)) for name in BASIC_LAND_TYPES])


@builder
def _mixed(first: Changes, second: Changes) -> Changes | None:
    both_abilities = all(named(items(part)[0], "gain") for part in (first, second))
    return None if both_abilities else join("and", [first, second])


@builder
def _added_if_any(supertype: Traits) -> Changes:
    return supertype if supertype == t.nothing else t.add(supertype)


@builder
def _named(token: TokenText, name: Characteristic) -> TokenText | None:
    has_a_name = any(named(trait, "name") for trait in items(token.traits))
    return None if has_a_name else replace(token, traits=t.and_(name, token.traits))


@builder
def _with_abilities(token: TokenText, gained: Changes) -> TokenText | None:
    return replace(token, gains=gained) if token.gains == t.nothing else None


@builder
def _all_colours(token: TokenText) -> TokenText:
    return replace(token, traits=join("and", [token.traits, *(t.colour(Draft(colour)) for colour in "wubrg")]))


@builder
def _one_original(pick: Mention) -> Mention | None:
    """A token copies one thing. What looks like several is a card's name that begins with a number."""
    return None if entity_of(pick) is OBJECTS else pick


@builder
def _token_kind(token: TokenText) -> TokenKind | None:
    """CR 111.4: a token without a name is named by its subtypes."""
    traits = items(token.traits)
    size = next((trait for trait in traits if isinstance(trait, Size)), None)
    defined = [quoted for quoted in find_nodes(token.gains, Quoted) if named(quoted.abilities, "defining")]
    if not size and defined and all(has(defined[0].abilities, stat) for stat in ("base_power", "base_toughness")):
        size = Size(0, 0)
    if not any(named(trait, "type") for trait in traits) or (t.type(t.creature) in traits and not size):
        return None
    printed = [trait for trait in traits if not isinstance(trait, Size) and trait != t.colourless]
    if not any(named(trait, "name") for trait in traits):
        subtypes = [str(trait.args[1]) for trait in traits if named(trait, "subtype")]
        printed.insert(0, t.name(" ".join([*subtypes, "Token"])))
    if size and isinstance(size.power, int) and isinstance(size.toughness, int):
        printed, size = [*printed, t.power(size.power), t.toughness(size.toughness)], None
    kind = t.token(join("and", [*printed, *numbered_abilities(token.gains)]))
    return t.sized(kind, size.power, size.toughness) if size else kind


phrases(
    "colouring",
    {
        "<colour>": slot.colour,
        "colorless": t.colourless,
        "<first:colour> and <second:colour>": t.and_(slot.first, slot.second),
        "<first:colour> , <second:colour> , and <third:colour>": t.and_(slot.first, t.and_(slot.second, slot.third)),
    },
)
phrases(
    "trait",
    {
        "<colouring>": slot.colouring,
        "<supertype>": slot.supertype,
        "<card_type>": slot.card_type,
        "<subtype>": slot.subtype,
        "<size>": slot.size,
    },
)
phrases("traits", {"<trait>": slot.trait, "<trait> <traits>": list_of(slot.trait, slot.traits)})
phrases(
    "plural_traits",
    {
        "<card_types>": slot.card_types,
        "<subtypes>": slot.subtypes,
        "<traits> <card_types>": list_of(slot.traits, slot.card_types),
        "<traits> <subtypes>": list_of(slot.traits, slot.subtypes),
    },
)
phrases(
    "extra",
    {
        "<granted>": slot.granted,
        "base power and [base] toughness <size>": base_size(slot.size),
        "all creature types": t.add(t.every_creature_type),
        "[base] power and [base] toughness each equal to <amount>": base_size(Size(slot.amount, slot.amount)),
    },
)
phrases(
    "extras",
    {"with <extra>": slot.extra, "with <first:extra> (and|,|, and) <second:extra>": _mixed(slot.first, slot.second)},
)
phrases(
    "kept",
    {
        "in addition to (its|their) other [creature|land] types": Kept(types=True),
        "in addition to (its|their) other colors": Kept(colours=True),
        "in addition to (its|their) other (colors and types|types and colors)": Kept(types=True, colours=True),
        "that (is|'s|are) still (a land|lands|a planeswalker|an enchantment|an artifact)": Kept(types=True),
    },
)
phrases(
    "form",
    {
        "(a|an) <traits> [<extras>] [<kept>]": becoming(
            slot.traits, slot.extras.default(t.nothing), slot.kept.default(Kept())
        ),
        "(a|an) <traits> <kept> <extras>": becoming(slot.traits, slot.extras, slot.kept),
        "<plural_traits> [<extras>] [<kept>]": becoming(
            slot.plural_traits, slot.extras.default(t.nothing), slot.kept.default(Kept())
        ),
        "<colouring> [<kept>]": becoming(slot.colouring, t.nothing, slot.kept.default(Kept())),
        "<supertype>": t.add(slot.supertype),
        "(the chosen|that) type": CHOSEN_TYPE_INSTEAD,
        "the chosen color in addition to (its|their) other colors": t.add_chosen(t.colour),
        "every basic land type in addition to (its|their) other types": _EVERY_BASIC_LAND_TYPE,
        "all colors": t.and_(
            t.add(t.colour(t.w)),
            t.and_(
                t.add(t.colour(t.u)), t.and_(t.add(t.colour(t.b)), t.and_(t.add(t.colour(t.r)), t.add(t.colour(t.g))))
            ),
        ),
        "(the chosen|that) color": t.and_(t.clear(t.colour), t.add_chosen(t.colour)),
        "the chosen type in addition to (its|their) other [creature|land] types": t.add_chosen(CHOSEN_TYPE),
        "the color of your choice": t.and_(t.clear(t.colour), your_choice(t.colour, t.add_chosen(t.colour))),
        "the creature type of your choice": t.and_(
            t.clear(t.subtype(t.creature)), your_choice(t.creature_type, t.add_chosen(t.creature_type))
        ),
        "the basic land type of your choice": t.and_(
            t.clear(t.subtype(t.land)), your_choice(t.basic_land_type, t.add_chosen(t.basic_land_type))
        ),
        "the basic land type of your choice in addition to its other types": your_choice(
            t.basic_land_type, t.add_chosen(t.basic_land_type)
        ),
    },
)
wordings(
    "still", "(it's|he's|she's|they're) still (a land|lands|a planeswalker|an enchantment|an artifact|a cave land) ."
)
phrases(
    "exception",
    {
        "(it's|it is|they're|the token is) <form>": slot.form,
        "(it's|it is|they're) <size>": base_size(slot.size),
        "(it's|it is) (a|an) <traits> [<extras>] [,] and it loses all other card types": losing_types(
            becoming(slot.traits, slot.extras.default(t.nothing), Kept()), t.nothing
        ),
        "(it isn't|it's not|they aren't|they're not|the token isn't|the tokens aren't) legendary": t.remove(
            t.supertype(t.legendary)
        ),
        "(it has|they have|the token has) <granted>": slot.granted,
        "it has this ability": t.gain(t.this_ability),
        "it has <granted> and this ability": list_of(slot.granted, t.gain(t.this_ability)),
        "(the token is|the tokens are) <size>": base_size(slot.size),
        "(it's|it is|they're) <first:supertype> "
        "[and <second:supertype>] in addition to (its|their) other types": list_of(
            t.add(slot.first), _added_if_any(slot.second.default(t.nothing))
        ),
        "(it's|it is) <form> and has <granted>": list_of(slot.form, PREFERRED, slot.granted),
        "(it's|it is) <size> and has <granted>": list_of(base_size(slot.size), PREFERRED, slot.granted),
        "it has this ability and <granted>": list_of(t.gain(t.this_ability), slot.granted),
        "(he|she) has <granted>": slot.granted,
    },
)
phrases(
    "exception_list",
    {
        "<exception>": slot.exception,
        "<exception> (and|,|, and) <exception_list>": list_of(slot.exception, PREFERRED, slot.exception_list),
    },
)
phrases("exceptions", {"[,] except <exception_list>": slot.exception_list})
phrases("token_head", {"<traits> token[s]": TokenText(slot.traits)})
phrases(
    "token_text",
    {
        "<token_head>": slot.token_head,
        "<token_text> with <granted>": _with_abilities(slot.token_text, slot.granted),
        "<token_text> that's all colors": _all_colours(slot.token_text),
        "<token_text> named <name>": _named(slot.token_text, slot.name),
    },
)
phrases(
    "token_kind",
    {
        "<token_text>": _token_kind(slot.token_text),
        "token[s] that (is|'s|are) (a copy|copies) of <single> [<exceptions>]": t.copy_of(
            slot.single, slot.exceptions.default(t.nothing)
        ),
        "token[s] that (is|'s|are) (a copy|copies) of <pick> [<exceptions>]": t.copy_of(
            placed(_one_original(slot.pick)), slot.exceptions.default(t.nothing)
        ),
    },
)
phrases(
    "token_entry",
    {
        "tapped and attacking <player>": t.and_(t.tapped, t.attacking(slot.player)),
        "tapped": t.tapped,
        "tapped and attacking": t.and_(t.tapped, t.attacking),
    },
)
phrases(
    "tokens",
    {
        "<count> [<token_entry>] <token_kind>": t.create(
            ACTOR, slot.count, slot.token_kind, slot.token_entry.default(t.nothing)
        ),
        "<count> <token_kind> (that's|that are) <token_entry>": t.create(
            ACTOR, slot.count, slot.token_kind, slot.token_entry
        ),
        "<count> <token_kind> (that's|that are) attacking": t.create(ACTOR, slot.count, slot.token_kind, t.attacking),
        "a number of [<token_entry>] <token_kind> equal to <amount>": t.create(
            ACTOR, slot.amount, slot.token_kind, slot.token_entry.default(t.nothing)
        ),
        "<name> , a <token_text>": t.create(ACTOR, 1, _token_kind(_named(slot.token_text, slot.name)), t.nothing),
        "<count> of those tokens": t.create(ACTOR, slot.count, SAME, SAME),
        "a <role_token> attached to <single>": t.create(ACTOR, 1, slot.role_token, t.attached(slot.single)),
        "half x <token_kind> <rounding>": t.create(ACTOR, t.half(slot.rounding, t.x), slot.token_kind, t.nothing),
    },
)
actions(
    {
        "create <tokens>": slot.tokens,
        "create <first:tokens> and <second:tokens>": t.together(t.seq(slot.first, slot.second)),
        "create <first:tokens> , <second:tokens> , and <third:tokens>": t.together(
            t.seq(slot.first, t.seq(slot.second, slot.third))
        ),
        "create <first:tokens> or <second:tokens>": t.one_of(
            ACTOR, t.and_(t.option(1, slot.first), t.option(2, slot.second))
        ),
    }
)

phrases("token_kind", {f"{name.lower()} token[s]": t.predefined(name) for name in _PREDEFINED})
phrases("role_token", {f"{name.lower()} role token": t.predefined(name) for name in _ROLES})


@rule("statics", "<effect:statics> <still>")
def _keeping_types(effect: Anything) -> Ability | None:
    """ "It's still a land" keeps all the types that the change before it would have replaced (CR 205.1b)."""
    if not any(named(change.args[0], "type", "subtype") for change in find(effect, "add")):
        return None
    return rewrite_terms(effect, ("clear",), lambda clear: None if clear.args[0] == t.colour else t.nothing)


@rule("steps", "<steps> <still>")
def _still(steps: Steps) -> Steps | None:
    last = _keeping_types(steps.last)
    return None if last is None else steps.with_last(last)


@rule("steps", "<steps> (it has|they have|the token has|those tokens have|each of those tokens has) <granted> .")
def _token_has(steps: Steps, granted: Changes) -> Steps | None:
    def change(part: Tree) -> Tree | None:
        if not named(part, "create") or not named(token := part.args[2], "token"):
            return None
        traits = items(token.args[0])
        added = numbered_abilities(granted, 1 + sum(named(trait, "ability") for trait in traits))
        return with_arg(part, 2, t.token(join("and", [*traits, PREFERRED, *added])))

    return amend(steps, change)
