"""Descriptions of objects: "nontoken artifact creature you control", "creature cards in your graveyard".

`one` and `many` are descriptions that say where to look. `any_one` and `any_many` need not, as in "a creature card".
"""

from __future__ import annotations

from typing import NamedTuple

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, Value, every, find, items, join, named
from mtglogic.terms import fn
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

BATTLEFIELD = fn("in", fn("battlefield"))
CARD, SPELL = fn("card"), fn("spell")

_PERMANENT = fn("permanent_type")
_NEVER_PERMANENT = (fn("type", fn("instant")), fn("type", fn("sorcery")))
_NOT_CREATURES = tuple(fn("type", fn(word)) for word in ("artifact", "enchantment", "land", "planeswalker", "battle"))


class Noun(NamedTuple):
    """A description while it is being read."""

    plural: bool
    place: Value
    """`in(battlefield)`, `card`, `spell`, or `any` for a source."""
    tests: Value
    closed: bool = False
    """It ends in another description, which any further modifier would belong to."""

    joined: bool = False
    """It is two descriptions, and a keyword after them might belong to the second alone."""

    def things(self) -> Value:
        """The description as a term."""
        zones = [test for test in items(self.tests) if named(test, "in")]
        if self.place == CARD and fn("in", fn("library")) in zones:
            return every(*zones, self.tests)
        return every(*zones, self.place, self.tests)


def located(things: Value) -> bool:
    """Whether a description says where its things are."""
    if named(things, "and"):
        return any(map(located, things.args))
    if named(things, "or"):
        return all(map(located, things.args))
    if named(things, "except"):
        return located(things.args[0])
    return named(things, "in", "spell", "stacked", "Ref", "Mention", "linked", "objects", "players", "opponents", "you")


@macro
def unzoned(things: Value) -> Value:
    """A description without its place, for where the event or the reference has fixed that."""
    if things == BATTLEFIELD:
        return ANY
    if named(things, "and"):
        return every(*map(unzoned, things.args))
    if named(things, "or") and ANY not in (parts := [unzoned(part) for part in things.args]):
        return join("or", parts)
    if named(things, "except"):
        return fn("except", unzoned(things.args[0]), things.args[1])
    return things


@macro
def as_source(things: Value) -> Value:
    """CR 109.2: a description of what deals damage. A permanent may have left the battlefield by then."""
    if things == BATTLEFIELD:
        return fn("permanent_source")
    if named(things, "and", "or"):
        return fn(things.name, *map(as_source, things.args))
    if named(things, "except"):
        return fn("except", as_source(things.args[0]), things.args[1])
    return things


for _category, _item in (("colours", "colour"), ("kinds", "kind"), ("plural_kinds", "plural_kind")):
    rules(f"{_category}_tail", {f"<{_item}> , (or|and/or) <{_item}>": "or($1, $2)"})
    rules(f"{_category}_tail", {f"<{_item}> , <{_category}_tail>": "or($1, $2)"})
    rules(_category, {f"<{_item}>": "$1", f"<{_item}> (or|and/or) <{_item}>": "or($1, $2)"})
    rules(_category, {f"<{_item}> , <{_category}_tail>": "or($1, $2)"})

rules("negation", {"non-outlaw": "except(any, Outlaw)"})
rules("type_word", {"<card_type>": "$1", "<subtype>": "$1", "commander": "commander", "outlaw": "Outlaw"})
rules("plural_kind", {"<card_types>": "$1", "<subtypes>": "$1", "commanders": "commander", "outlaws": "Outlaw"})
rules("plural_kind", {"<type_word> <plural_kind>": "Every($1, $2)"})
rules("kind", {"<type_word>": "$1", "<type_word> <kind>": "Every($1, $2)"})
for _category, _item in (("all_kinds", "kind"), ("all_plural_kinds", "plural_kind")):
    rules(f"{_category}_tail", {f"<{_item}> , and <{_item}>": "or($1, $2)"})
    rules(f"{_category}_tail", {f"<{_item}> , <{_category}_tail>": "or($1, $2)"})
    rules(_category, {f"<{_item}> and <{_item}>": "or($1, $2)", f"<{_item}> , <{_category}_tail>": "or($1, $2)"})

rules(
    "adjective",
    {
        "<colours>": "$1",
        "<supertype>": "$1",
        "<negation>": "$1",
        "<negation> , <adjective>": "Every($1, $2)",
        "<status>": "$1",
        "colorless": "colourless",
        "multicolored": "multicoloured",
        "monocolored": "monocoloured",
        "historic": 'or(type(artifact), or(supertype(legendary), subtype(enchantment, "Saga")))',
        "kicked": "paid(kicker)",
        "face-down": "face_down",
        "face-up": "non(face_down)",
        "<size>": "Sized($1)",
    },
)
rules(
    "status",
    {
        "tapped": "tapped",
        "untapped": "non(tapped)",
        "attacking": "attacking",
        "blocking": "blocking",
        "blocked": "blocked",
        "attacking or blocking": "or(attacking, blocking)",
        "unblocked": "unblocked_attacker",
        "modified": "modified",
        "goaded": "goaded",
    },
)
rules(
    "attachment_status",
    {
        "enchanted": 'bearing(and(in(battlefield), subtype(enchantment, "Aura")))',
        "equipped": 'bearing(and(in(battlefield), subtype(artifact, "Equipment")))',
    },
)
rules("adjectives", {"<adjective>": "$1", "<adjective> <adjectives>": "Every($1, $2)"})
for _category, _s in (("carrier", ""), ("carriers", "s")):
    rules(
        _category,
        {
            f"card{_s}": "Carrier(card, any)",
            f"spell{_s}": "Carrier(spell, any)",
            f"permanent{_s}": "Carrier(in(battlefield), any)",
            f"token{_s}": "Carrier(in(battlefield), token)",
            f"source{_s}": "Carrier(any, any)",
            f"permanent card{_s}": "Carrier(card, permanent_type)",
            f"permanent spell{_s}": "Carrier(spell, permanent_type)",
        },
    )


@macro
def _outlaw() -> Value:
    """CR 700.12."""
    kinds = ("Assassin", "Mercenary", "Pirate", "Rogue", "Warlock")
    return join("or", [fn("subtype", fn("creature"), kind) for kind in kinds])


@macro
def _sized(size: Value) -> Value:
    return every(fn("stat", fn("power"), fn("eq"), size.args[0]), fn("stat", fn("toughness"), fn("eq"), size.args[1]))


def _spread(kinds: Value) -> Value:
    """In "Goblin or Elf creature" the last word covers both."""
    *first, last = items(kinds, "or")
    words = items(last)
    if not (first and len(words) == 2 and named(words[0], "subtype") and named(words[1], "type")):
        return kinds
    alike = all(named(kind, "subtype") and kind.args[0] == words[0].args[0] for kind in first)
    return every(join("or", [*first, words[0]]), words[1]) if alike else kinds


def _qualified(adjectives: Value, kinds: Value) -> Value:
    """Adjectives cover each of several kinds, except those that are only ever said of the first."""
    first, *rest = items(kinds, "or")
    if adjectives is None or not rest:
        return every(adjectives, kinds)
    if adjectives == fn("supertype", fn("basic")) and first == fn("type", fn("land")):
        return join("or", [every(adjectives, first), *rest])
    if find(adjectives, "basic"):
        all_basic = all(named(kind, "subtype") and kind.args[1] in BASIC_LAND_TYPES for kind in (first, *rest))
        return every(adjectives, kinds) if all_basic else None
    if find(adjectives, "attacking", "blocking") and any(kind in _NOT_CREATURES for kind in rest):
        return None
    return every(adjectives, kinds)


def _core(plural: bool, adjectives: Value, kinds: Value, carrier: Value) -> Noun | None:
    tests = _qualified(adjectives, ANY if kinds is None else _spread(kinds))
    if tests is None:
        return None
    if carrier is None:
        if any(kind in _NEVER_PERMANENT for kind in find(kinds, "type")):
            return Noun(plural, fn("Unplaced"), tests)
        return Noun(plural, BATTLEFIELD, tests)
    return Noun(plural, carrier.args[0], every(tests, carrier.args[1]))


@rule("core", "[<adjectives>] <kinds> [<carrier>]", "[<adjectives>] <all_kinds> [<carrier>]")
def _singular(adjectives: Value, kinds: Value, carrier: Value) -> Noun | None:
    return _core(False, adjectives, kinds, carrier)


@rule("core", "[<adjectives>] <plural_kinds>", "[<adjectives>] <all_plural_kinds>")
def _plural(adjectives: Value, kinds: Value) -> Noun | None:
    return _core(True, adjectives, kinds, None)


@rule("core", "[<adjectives>] <kinds> <carriers>", "[<adjectives>] <all_kinds> <carriers>")
def _plural_carried(adjectives: Value, kinds: Value, carrier: Value) -> Noun | None:
    return _core(True, adjectives, kinds, carrier)


@rule("core", "[<adjectives>] <carrier>")
def _carrier(adjectives: Value, carrier: Value) -> Noun | None:
    return _core(False, adjectives, None, carrier)


@rule("core", "[<adjectives>] <carriers>")
def _carriers(adjectives: Value, carrier: Value) -> Noun | None:
    return _core(True, adjectives, None, carrier)


rules("party", {"(a|an) <attachment_status> <one>": 'Role(@, @@, "object", Every(OneKind($2), $1))'})
rules(
    "target",
    {
        "target <attachment_status> <noun>": 'Targeted(@, @@, "object", Range(1, 1), Every(OneKind(Described($2, 0, 1)), $1))'
    },
)


@rule("core", "<attachment_status> <plural_kind>")
def _with_attachments(status: Value, kind: Value) -> Noun | None:
    """Only in the plural: "enchanted creature" is the one that this Aura is attached to."""
    return _core(True, status, kind, None)


rules("ability_kind", {"activated": "stacked(activated)", "triggered": "stacked(triggered)"})
rules("ability_kind", {"activated or triggered": "or(stacked(activated), stacked(triggered))"})


@rule("core", "[<ability_kind>] ability")
def _ability(kind: Value) -> Noun:
    return Noun(False, ANY, kind or fn("or", fn("stacked", fn("activated")), fn("stacked", fn("triggered"))))


@rule("noun", "<core>")
def _noun(core: Noun) -> Noun:
    return core


@rule("noun", "<core> (or|and/or) <core>")
def _either(first: Noun, second: Noun) -> Noun | None:
    """Two descriptions that cannot be read as one with several kinds: "spell or permanent", "land or tapped artifact"."""
    kinds_only = [noun.place == BATTLEFIELD and noun.tests not in (ANY, fn("token")) for noun in (first, second)]
    opens_with_a_kind = named(items(items(second.tests, "or")[0])[0], "type", "subtype", "commander", "or")
    if first.plural != second.plural or named(first.place, "Unplaced"):
        return None
    if kinds_only[0] and opens_with_a_kind and not named(items(first.tests)[-1], "token"):
        return None
    if first.place == second.place:
        return Noun(first.plural, first.place, fn("or", first.tests, second.tests), joined=True)
    if kinds_only[0] and second.place == CARD:
        return None
    if first.tests != ANY and second.tests == ANY and not named(items(first.tests)[-1], "type", "or", "stacked"):
        return None  # In "red spell or permanent", the adjective may cover both.
    return Noun(first.plural, ANY, fn("or", first.things(), second.things()))


@rule("noun", "<noun> <modifier>")
def _modified_noun(noun: Noun, test: Value) -> Noun | None:
    if noun.closed or (noun.joined and find(test, "keyword")):
        return None
    *others, last = items(noun.tests, "or")
    about_creatures = find(test, "keyword", "power", "toughness")
    if others and about_creatures and noun.place != SPELL and any(kind in _NOT_CREATURES for kind in others):
        return noun._replace(tests=join("or", [*others, every(last, test)]))
    return noun._replace(tests=every(noun.tests, test))


@rule("noun", "<noun> <last_modifier>")
def _closed_noun(noun: Noun, test: Value) -> Noun | None:
    modified = _modified_noun(noun, test)
    return modified._replace(closed=True) if modified else None


@rule("noun", "<noun> <whereabouts>")
def _placed_noun(noun: Noun, place: Value) -> Noun | None:
    return noun._replace(tests=every(noun.tests, place)) if noun.place == CARD and not located(noun.tests) else None


@rule("noun", "<noun> on the battlefield")
def _on_the_battlefield(noun: Noun) -> Noun | None:
    return noun if noun.place == BATTLEFIELD and not noun.closed else None


@macro
def _described(noun: Noun, plural: int, needs_place: int) -> Value:
    if noun.plural != bool(plural) or named(noun.place, "Unplaced"):
        return None
    things = noun.things()
    return things if not needs_place or located(things) else None


rules("one", {"<noun>": "Described($1, 0, 1)"})
rules("many", {"<noun>": "Described($1, 1, 1)"})
rules("any_one", {"<noun>": "Described($1, 0, 0)"})
rules("any_many", {"<noun>": "Described($1, 1, 0)"})


@macro
def _quality(noun: Noun) -> Value:
    """What "it's a creature card" says of something already identified."""
    return noun.tests if noun.tests != ANY or noun.place != BATTLEFIELD else _PERMANENT


rules(
    "quality",
    {
        "(a|an) <noun>": "Quality($1)",
        "<adjective>": "$1",
        "<attachment_status>": "$1",
        "<attachment_status> or <attachment_status>": "or($1, $2)",
        "[both] <colour> and <colour>": "and($1, $2)",
        "the chosen type": "having(choice(ChosenType))",
        "one or more colors": "non(colourless)",
        "(a|an) <kind> or (a|an) <kind>": "or($1, $2)",
        "(a|an) <kind> , (a|an) <kind> , or (a|an) <kind>": "or($1, or($2, $3))",
        "the chosen color": "having(choice(colour))",
        "<plural_kinds>": "$1",
    },
)


rules(
    "cast_origin",
    {
        "from (your|their) (hand|hands)": "paid(cast_from(hand))",
        "from your <other_zone>": "and(paid(cast_from($1)), owned_by(you))",
        "from (a graveyard|graveyards)": "paid(cast_from(graveyard))",
        "from graveyards or libraries": "or(paid(cast_from(graveyard)), paid(cast_from(library)))",
        "from exile": "paid(cast_from(exile))",
        "from the command zone": "paid(cast_from(command))",
        "from anywhere other than (your|their) (hand|hands)": "or(paid(cast_from(graveyard)), or(paid(cast_from(exile)), or(paid(cast_from(library)), paid(cast_from(command)))))",
    },
)
rules("other_zone", {"graveyard": "graveyard", "library": "library"})


@rule("noun", "<noun> <cast_origin>")
def _cast_from(noun: Noun, test: Value) -> Noun | None:
    return (
        noun._replace(tests=every(noun.tests, test))
        if noun.place == SPELL and not find(noun.tests, "cast_from")
        else None
    )


@rule("core", "[<adjectives>] exiled [<kinds>] card")
def _exiled_card(adjectives: Value, kinds: Value) -> Noun:
    return Noun(False, CARD, every(fn("in", fn("exile")), adjectives, kinds))


@rule("core", "spell , activated ability , or triggered ability")
def _anything_on_the_stack() -> Noun:
    return Noun(False, ANY, join("or", [SPELL, fn("stacked", fn("activated")), fn("stacked", fn("triggered"))]))


@macro
def _one_kind(things: Value) -> Value:
    return None if find(things, "or") else things


@rule("noun", "<core> and <core> <modifier>")
def _both_modified(first: Noun, second: Noun, test: Value) -> Noun | None:
    """ "Creatures and nonbasic lands your opponents control"."""
    qualified = named(items(second.tests)[0], "non") and not find(first.tests, "or", "non")
    plain = first.plural and second.plural and first.place == second.place == BATTLEFIELD
    if not (qualified and plain and named(test, "controlled_by")):
        return None
    return Noun(True, BATTLEFIELD, every(fn("or", first.tests, second.tests), test), closed=True)


@rule("core", "<kind> , <kind> , or <negation> <kind>")
def _last_qualified(first: Value, second: Value, negation: Value, third: Value) -> Noun | None:
    return _core(False, None, join("or", [first, second, every(negation, third)]), None)


rules("cast_origin", {"from graveyards or from exile": "or(paid(cast_from(graveyard)), paid(cast_from(exile)))"})
