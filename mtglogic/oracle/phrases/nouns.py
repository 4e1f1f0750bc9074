"""Descriptions of objects: "nontoken artifact creature you control", "creature cards in your graveyard".

`one` and `many` are descriptions that say where to look. `any_one` and `any_many` need not, as in "a creature card".
"""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, as_quality, described, located
from mtglogic.oracle.builders.events import role
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import targeted
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, find, has, items, join, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import CHOSEN_TYPE, OBJECT, every
from mtglogic.oracle.sorts import Things
from mtglogic.oracle.values import ONE, HeadNoun, Noun, Size
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_NEVER_PERMANENT = (t.type(t.instant), t.type(t.sorcery))
_NOT_CREATURES = tuple(t.type(kind) for kind in (t.artifact, t.enchantment, t.land, t.planeswalker, t.battle))
_ABILITY = t.or_(t.stacked(t.activated), t.stacked(t.triggered))
_OUTLAW = join("or", [t.subtype(t.creature, kind) for kind in ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")])
"""CR 700.12."""


@builder
def _sized(size: Size) -> Things:
    return every(t.stat(t.power, t.eq, size.power), t.stat(t.toughness, t.eq, size.toughness))


@builder
def _one_kind(things: Things) -> Things | None:
    return None if has(things, "or") else things


phrases("negation", {"non-outlaw": t.except_(t.any, _OUTLAW)})
phrases(
    "type_word", {"<card_type>": slot.card_type, "<subtype>": slot.subtype, "commander": t.commander, "outlaw": _OUTLAW}
)
phrases(
    "plural_kind",
    {
        "<card_types>": slot.card_types,
        "<subtypes>": slot.subtypes,
        "commanders": t.commander,
        "outlaws": _OUTLAW,
        "<type_word> <plural_kind>": all_of(slot.type_word, slot.plural_kind),
    },
)
phrases("kind", {"<type_word>": slot.type_word, "<type_word> <kind>": all_of(slot.type_word, slot.kind)})
phrases(
    "adjective",
    {
        "<colours>": slot.colours,
        "<supertype>": slot.supertype,
        "<negation>": slot.negation,
        "<negation> , <adjective>": all_of(slot.negation, slot.adjective),
        "<status>": slot.status,
        "colorless": t.colourless,
        "multicolored": t.multicoloured,
        "monocolored": t.monocoloured,
        "historic": t.or_(t.type(t.artifact), t.or_(t.supertype(t.legendary), t.subtype(t.enchantment, "Saga"))),
        "kicked": t.paid(t.kicker),
        "face-down": t.face_down,
        "face-up": t.non(t.face_down),
        "<size>": _sized(slot.size),
    },
)
phrases(
    "status",
    {
        "tapped": t.tapped,
        "untapped": t.non(t.tapped),
        "attacking": t.attacking,
        "blocking": t.blocking,
        "blocked": t.blocked,
        "attacking or blocking": t.or_(t.attacking, t.blocking),
        "unblocked": t.unblocked_attacker,
        "modified": t.modified,
        "goaded": t.goaded,
    },
)
phrases(
    "attachment_status",
    {
        "enchanted": t.bearing(t.and_(BATTLEFIELD, t.subtype(t.enchantment, "Aura"))),
        "equipped": t.bearing(t.and_(BATTLEFIELD, t.subtype(t.artifact, "Equipment"))),
    },
)
phrases(
    "adjectives", {"<adjective>": slot.adjective, "<adjective> <adjectives>": all_of(slot.adjective, slot.adjectives)}
)
for _category, _s in (("head", ""), ("heads", "s")):
    phrases(
        _category,
        {
            f"card{_s}": HeadNoun(t.card),
            f"spell{_s}": HeadNoun(t.spell),
            f"permanent{_s}": HeadNoun(BATTLEFIELD),
            f"token{_s}": HeadNoun(BATTLEFIELD, t.token),
            f"source{_s}": HeadNoun(t.any),
            f"permanent card{_s}": HeadNoun(t.card, t.permanent_type),
            f"permanent spell{_s}": HeadNoun(t.spell, t.permanent_type),
        },
    )
phrases(
    "participant",
    {"(a|an) <attachment_status> <one>": role(OBJECT, all_of(_one_kind(slot.one), slot.attachment_status))},
)
phrases(
    "target",
    {
        "target <attachment_status> <noun>": targeted(
            OBJECT, ONE, all_of(_one_kind(described(slot.noun, plural=False, placed=True)), slot.attachment_status)
        )
    },
)
phrases(
    "ability_kind",
    {
        "activated": t.stacked(t.activated),
        "triggered": t.stacked(t.triggered),
        "activated or triggered": t.or_(t.stacked(t.activated), t.stacked(t.triggered)),
    },
)
phrases("one", {"<noun>": described(slot.noun, plural=False, placed=True)})
phrases("many", {"<noun>": described(slot.noun, plural=True, placed=True)})
phrases("any_one", {"<noun>": described(slot.noun, plural=False, placed=False)})
phrases("any_many", {"<noun>": described(slot.noun, plural=True, placed=False)})
phrases("quality", {"(a|an) <noun>": as_quality(slot.noun), "<plain_quality>": slot.plain_quality})
phrases(
    "plain_quality",
    {
        "<adjective>": slot.adjective,
        "<attachment_status>": slot.attachment_status,
        "<first:attachment_status> or <second:attachment_status>": t.or_(slot.first, slot.second),
        "[both] <first:colour> and <second:colour>": t.and_(slot.first, slot.second),
        "the chosen type": t.having(t.choice(CHOSEN_TYPE)),
        "one or more colors": t.non(t.colourless),
        "(a|an) <first:kind> or (a|an) <second:kind>": t.or_(slot.first, slot.second),
        "(a|an) <first:kind> , (a|an) <second:kind> , or (a|an) <third:kind>": t.or_(
            slot.first, t.or_(slot.second, slot.third)
        ),
        "the chosen color": t.having(t.choice(t.colour)),
        "<plural_kinds>": slot.plural_kinds,
    },
)
phrases(
    "cast_origin",
    {
        "from (your|their) (hand|hands)": t.paid(t.cast_from(t.hand)),
        "from your <other_zone>": t.and_(t.paid(t.cast_from(slot.other_zone)), t.owned_by(t.you)),
        "from (a graveyard|graveyards)": t.paid(t.cast_from(t.graveyard)),
        "from graveyards or libraries": t.or_(t.paid(t.cast_from(t.graveyard)), t.paid(t.cast_from(t.library))),
        "from exile": t.paid(t.cast_from(t.exile)),
        "from the command zone": t.paid(t.cast_from(t.command)),
        "from anywhere other than (your|their) (hand|hands)": t.or_(
            t.paid(t.cast_from(t.graveyard)),
            t.or_(t.paid(t.cast_from(t.exile)), t.or_(t.paid(t.cast_from(t.library)), t.paid(t.cast_from(t.command)))),
        ),
        "from graveyards or from exile": t.or_(t.paid(t.cast_from(t.graveyard)), t.paid(t.cast_from(t.exile))),
    },
)
phrases("other_zone", {"graveyard": t.graveyard, "library": t.library})

for _list, _item in (("colours", "colour"), ("kinds", "kind"), ("plural_kinds", "plural_kind")):
    _longer = {f"<first:{_item}> , <rest:{_list}_tail>": t.or_(slot.first, slot.rest)}
    phrases(_list, {f"<first:{_item}>": slot.first, **_longer})
    phrases(_list, {f"<first:{_item}> (or|and/or) <second:{_item}>": t.or_(slot.first, slot.second)})
    phrases(
        f"{_list}_tail", {f"<first:{_item}> , (or|and/or) <second:{_item}>": t.or_(slot.first, slot.second), **_longer}
    )
for _list, _item in (("all_kinds", "kind"), ("all_plural_kinds", "plural_kind")):
    _longer = {f"<first:{_item}> , <rest:{_list}_tail>": t.or_(slot.first, slot.rest)}
    phrases(_list, {f"<first:{_item}> and <second:{_item}>": t.or_(slot.first, slot.second), **_longer})
    phrases(f"{_list}_tail", {f"<first:{_item}> , and <second:{_item}>": t.or_(slot.first, slot.second), **_longer})


def _spread(kinds: Tree) -> Tree:
    """In "Goblin or Elf creature" the last word covers both."""
    *first, last = items(kinds, "or")
    match items(last):
        case [Draft("subtype", (family, _)) as subtype, Draft("type") as card_type] if first:
            if all(named(kind, "subtype") and kind.args[0] == family for kind in first):
                return every(join("or", [*first, subtype]), card_type)
    return kinds


def _qualified(adjectives: Tree | None, kinds: Tree) -> Tree | None:
    """Adjectives cover each of several kinds, except those that are only ever said of the first."""
    first, *rest = items(kinds, "or")
    if adjectives is None or not rest:
        return every(adjectives, kinds)
    if adjectives == t.supertype(t.basic) and first == t.type(t.land):
        return join("or", [every(adjectives, first), *rest])
    if has(adjectives, "basic"):
        all_basic = all(named(kind, "subtype") and kind.args[1] in BASIC_LAND_TYPES for kind in (first, *rest))
        return every(adjectives, kinds) if all_basic else None
    if has(adjectives, "attacking", "blocking") and any(kind in _NOT_CREATURES for kind in rest):
        return None
    return every(adjectives, kinds)


def _bare_noun(plural: bool, adjectives: Tree | None, kinds: Tree | None, head: HeadNoun | None) -> Noun | None:
    tests = _qualified(adjectives, t.any if kinds is None else _spread(kinds))
    if tests is None:
        return None
    if head is not None:
        return Noun(plural, head.place, every(tests, head.test))
    never_permanent = kinds is not None and any(kind in _NEVER_PERMANENT for kind in find(kinds, "type"))
    return Noun(plural, None if never_permanent else BATTLEFIELD, tests)


@rule(
    "bare_noun", "[<adjectives>] <kinds> [<head>]", "[<adjectives>] <kinds:all_kinds> [<head>]", "[<adjectives>] <head>"
)
def _singular(adjectives: Things | None, kinds: Things | None, head: HeadNoun | None) -> Noun | None:
    return _bare_noun(False, adjectives, kinds, head)


@rule(
    "bare_noun",
    "[<adjectives>] <kinds:plural_kinds>",
    "[<adjectives>] <kinds:all_plural_kinds>",
    "[<adjectives>] <kinds> <heads>",
    "[<adjectives>] <kinds:all_kinds> <heads>",
    "[<adjectives>] <heads>",
)
def _plural(adjectives: Things | None, kinds: Things | None, heads: HeadNoun | None) -> Noun | None:
    return _bare_noun(True, adjectives, kinds, heads)


@rule("bare_noun", "<attachment_status> <plural_kind>")
def _with_attachments(attachment_status: Things, plural_kind: Things) -> Noun | None:
    """Only in the plural: "enchanted creature" is the one that this Aura is attached to."""
    return _bare_noun(True, attachment_status, plural_kind, None)


@rule("bare_noun", "[<ability_kind>] ability")
def _ability(ability_kind: Things | None) -> Noun:
    return Noun(False, t.any, ability_kind or _ABILITY)


@rule("bare_noun", "[<adjectives>] exiled [<kinds>] card")
def _exiled_card(adjectives: Things | None, kinds: Things | None) -> Noun:
    return Noun(False, t.card, every(t.in_(t.exile), adjectives, kinds))


@rule("bare_noun", "spell , activated ability , or triggered ability")
def _anything_on_the_stack() -> Noun:
    return Noun(False, t.any, t.or_(t.spell, _ABILITY))


@rule("bare_noun", "<first:kind> , <second:kind> , or <negation> <third:kind>")
def _last_qualified(first: Things, second: Things, negation: Things, third: Things) -> Noun | None:
    return _bare_noun(False, None, join("or", [first, second, every(negation, third)]), None)


phrases("noun", {"<bare_noun>": slot.bare_noun})


@rule("noun", "<first:bare_noun> (or|and/or) <second:bare_noun>")
def _either(first: Noun, second: Noun) -> Noun | None:
    """Two descriptions that are not one with several kinds: "spell or permanent", "land or tapped artifact"."""
    kinds_only = first.place == BATTLEFIELD and first.tests not in (t.any, t.token)
    opens_with_a_kind = named(items(items(second.tests, "or")[0])[0], "type", "subtype", "commander", "or")
    if first.plural != second.plural or first.place is None:
        return None
    if kinds_only and opens_with_a_kind and not named(items(first.tests)[-1], "token"):
        return None
    if first.place == second.place:
        return Noun(first.plural, first.place, t.or_(first.tests, second.tests), joined=True)
    if second.place is None or (kinds_only and second.place == t.card):
        return None
    if first.tests != t.any and second.tests == t.any and not named(items(first.tests)[-1], "type", "or", "stacked"):
        return None  # In "red spell or permanent", the adjective may cover both.
    return Noun(first.plural, t.any, t.or_(first.things(), second.things()))


@rule("noun", "<noun> <test:modifier>")
def _modified_noun(noun: Noun, test: Things) -> Noun | None:
    if noun.closed or (noun.joined and has(test, "keyword")):
        return None
    *others, last = items(noun.tests, "or")
    if (
        noun.place != t.spell
        and any(kind in _NOT_CREATURES for kind in others)
        and has(test, "keyword", "power", "toughness")
    ):
        return replace(noun, tests=join("or", [*others, every(last, test)]))
    return replace(noun, tests=every(noun.tests, test))


@rule("noun", "<noun> <test:last_modifier>")
def _closed_noun(noun: Noun, test: Things) -> Noun | None:
    modified = _modified_noun(noun, test)
    return replace(modified, closed=True) if modified else None


@rule("noun", "<noun> <whereabouts>")
def _placed_noun(noun: Noun, whereabouts: Things) -> Noun | None:
    needs_a_place = noun.place == t.card and not located(noun.tests)
    return replace(noun, tests=every(noun.tests, whereabouts)) if needs_a_place else None


@rule("noun", "<noun> on the battlefield")
def _on_the_battlefield(noun: Noun) -> Noun | None:
    return noun if noun.place == BATTLEFIELD and not noun.closed else None


@rule("noun", "<noun> <cast_origin>")
def _cast_from(noun: Noun, cast_origin: Things) -> Noun | None:
    needs_an_origin = noun.place == t.spell and not has(noun.tests, "cast_from")
    return replace(noun, tests=every(noun.tests, cast_origin)) if needs_an_origin else None


@rule("noun", "<first:bare_noun> and <second:bare_noun> <modifier>")
def _both_modified(first: Noun, second: Noun, modifier: Things) -> Noun | None:
    """ "Creatures and nonbasic lands your opponents control"."""
    qualified = named(items(second.tests)[0], "non") and not has(first.tests, "or", "non")
    plain = first.plural and second.plural and first.place == second.place == BATTLEFIELD
    if not (qualified and plain and named(modifier, "controlled_by")):
        return None
    return Noun(True, BATTLEFIELD, every(t.or_(first.tests, second.tests), modifier), closed=True)
