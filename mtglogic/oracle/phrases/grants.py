"""What static abilities give: protection, ways to cast, keywords of spells, and bonuses that vary."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import static
from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, as_castable, only_spells, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, list_of
from mtglogic.oracle.builders.mentions import other_than, said
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, arguments, has, items, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import CHOSEN_TYPE, OBJECT, Sealed, Where
from mtglogic.oracle.sorts import Ability, AbilityList, Amount, Changes, Characteristic, Condition, Keyword, Things
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES, SUBTYPES

_NONBASIC = [name for name, kind in SUBTYPES.items() if kind == "land" and name not in BASIC_LAND_TYPES]
_AURAS = t.subtype(t.enchantment, "Aura")
_YOURS = t.controlled_by(t.you)
_CASCADE = t.gain(t.keyword(t.cascade))


@builder
def _sparing(ability: Ability, things: Things) -> Ability | None:
    """CR 702.16n."""
    if not named(ability, "continuous") or not has(ability.args[2], "protection"):
        return None
    return with_arg(ability, 2, join("and", [ability.args[2], t.rule(t.keeps_attached(things))]))


@builder
def _escaping(number: Amount) -> Changes:
    """The card is on the stack by the time that it is paid for, so every card in the graveyard is another."""
    cards = all_of.run(t.in_(t.graveyard), t.card, t.owned_by(t.you))
    exiling = t.seq(t.choose(t.fuel, t.you, number, number, cards), t.move(t.var(t.fuel), t.exile))
    return t.gain(Sealed(t.keyword(t.escape(t.and_(exiling, t.own_mana_cost)))))


@builder
def _either_boost(condition: Condition, then: Changes, otherwise: Changes) -> Changes:
    sizes = zip(arguments(then), arguments(otherwise), strict=True)
    return t.pump(*(one if one == other else t.when(condition, one, other) for one, other in sizes))


@builder
def _for_own(boost: Changes, factor: Amount) -> Changes:
    return t.pump(*(t.for_affected(product.run(size, factor)) if size else 0 for size in arguments(boost)))


@builder
def _each_of(kinds: Things) -> Changes | None:
    subtypes = items(kinds, "or")
    return join("and", [t.add(one) for one in subtypes]) if all(named(one, "subtype") for one in subtypes) else None


@builder
def _commonest(colour: Characteristic) -> Condition:
    """That no colour is on more permanents than this one."""
    own, *others = (
        t.count(t.and_(BATTLEFIELD, one))
        for one in dict.fromkeys([colour, *(t.colour(Draft(name)) for name in "wubrg")])
    )
    return join("both", [t.compare(own, t.ge, other) for other in others])


@builder
def _only_keyword(keywords: AbilityList) -> Keyword | None:
    return keywords.args[0] if named(keywords, "keyword") else None


@builder
def _counted_on_resolution(keyword: AbilityList) -> Ability | None:
    """These keywords trigger, and work out their number as they resolve."""
    return keyword if named(keyword, "keyword") and named(keyword.args[0], "firebending", "mobilize") else None


_GRANTOR = said(OBJECT, t.grantor)
phrases("known", {"~grantor": _GRANTOR})
phrases("cost_item", {"unattach ~grantor": t.unattach(_GRANTOR)})
phrases(
    "protected_one",
    {
        "the chosen player": t.controlled_by(t.choice(t.chosen_player)),
        "each of your opponents": t.controlled_by(OPPONENTS),
        "the chosen card name": t.having(t.choice(t.name)),
        "snow": t.supertype(t.snow),
        "arcane": t.subtype(t.spell, "Arcane"),
    },
)
phrases("plain_keyword", {"artifact landwalk": t.landwalk(t.and_(t.type(t.land), t.type(t.artifact)))})
phrases(
    "keyword",
    {
        "artifact landcycling <price>": t.keyword(
            t.typecycling(t.and_(t.type(t.artifact), t.type(t.land)), slot.price)
        ),
        "equip <first:price> or <second:price>": t.keyword(t.equip(t.either_cost(slot.first, slot.second))),
    },
)
phrases(
    "equippable",
    {
        "creature token": t.token,
        "<first:subtype> , <second:subtype> , or <third:subtype>": t.or_(slot.first, t.or_(slot.second, slot.third)),
        "worthy": all_of(
            t.supertype(t.legendary), t.non(t.subtype(t.creature, "Villain")), t.or_(t.colour(t.r), t.colour(t.w))
        ),
    },
)
phrases(
    "line",
    {
        "equip <price> . <limits>": t.keyword(t.equip(list_of(slot.price, slot.limits))),
        "equip <full_price> <limits>": t.keyword(t.equip(list_of(slot.full_price, slot.limits))),
        "<keyword> <where> .": Where(slot.where, _counted_on_resolution(slot.keyword)),
    },
)
phrases(
    "change",
    {
        "(is|are) all creature types": t.add(t.every_creature_type),
        "is also (a|an) <all_kinds>": _each_of(slot.all_kinds),
        "is every nonbasic land type": join("and", [t.add(t.subtype(t.land, name)) for name in _NONBASIC]),
        "(is|are|has|have) the chosen creature type in addition to (its|their) other types": t.add_chosen(CHOSEN_TYPE),
    },
)
phrases(
    "modifier",
    {
        "that (doesn't|don't) have the same name as <own>": t.except_(t.any, t.shares(t.name, slot.own)),
    },
)
phrases(
    "last_modifier",
    {
        "(that's|that are) enchanted by (a|an) <one>": t.bearing(slot.one),
        "that are enchanted by <many>": t.bearing(slot.many),
    },
)
phrases("counted", {"color among other <many>": t.distinct(t.colour, other_than(slot.many))})
phrases(
    "fact",
    {"<colour> is the most common color among all permanents or is tied for most common": _commonest(slot.colour)},
)
phrases(
    "static",
    {
        "<many> you cast [<cast_origin>] <modifier> have cascade": static(
            all_of(only_spells(slot.many), t.was_cast, _YOURS, slot.cast_origin.default(t.any), slot.modifier), _CASCADE
        ),
        "the first <one> you cast <cast_origin> each turn has <keyword>": t.continuous(
            t.battlefield,
            t.provided(t.none(t.this_turn(event(t.cast, all_of(unzoned(slot.one), slot.cast_origin), t.you))), t.you),
            t.rule(t.spells_have(as_castable(all_of(slot.one, slot.cast_origin)), _only_keyword(slot.keyword))),
        ),
        "each <one> <changes> as long as it's <quality>": static(all_of(slot.one, slot.quality), slot.changes),
        "each <one> <changes> as long as it's not <status>": static(t.except_(slot.one, slot.status), slot.changes),
        "<plural> get <boost> for each <counter_kind> counter on them": static(
            slot.plural, _for_own(slot.boost, t.sum(t.counters(slot.counter_kind), t.affected))
        ),
    },
)
phrases(
    "static_sentence",
    {
        "<time> , as long as <condition> , <known> <changes>": static(
            t.provided(t.both(slot.time, slot.condition), slot.known), slot.changes
        )
    },
)
phrases(
    "statics",
    {
        "<static> . this effect doesn't remove <self> .": _sparing(slot.static, t.self),
        "<static> . this effect doesn't remove auras .": _sparing(slot.static, _AURAS),
        "<static> . this effect doesn't remove <many> that are already attached to it .": _sparing(
            slot.static, slot.many
        ),
        "each <one> has escape . the escape cost is equal to the card's mana cost "
        "plus exile <numeral> other cards from your graveyard .": static(slot.one, _escaping(slot.numeral)),
        "<known> gets <first:boost> . it gets <second:boost> instead as long as <condition> .": static(
            slot.known, _either_boost(slot.condition, slot.second, slot.first)
        ),
        "<known> gets <first:boost> . if <condition> , it gets <second:boost> instead .": static(
            slot.known, _either_boost(slot.condition, slot.second, slot.first)
        ),
    },
)
phrases("cost_keyword", {"mayhem": t.mayhem})
