"""Descriptions that list, compare or deny: "with mana value 4, 5, or 6", "that doesn't share a color with"."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, located
from mtglogic.oracle.builders.mentions import THAT_PLAYER, THEY, each, other_than, picked, that
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import has, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import OBJECTS, every
from mtglogic.oracle.sorts import Characteristic, Things
from mtglogic.oracle.values import ONE, HeadNoun, Noun


@builder
def _either_kind(first: Things, second: Things) -> Things | None:
    """Two permanents' descriptions, where no word of the second could be meant for the first too."""
    plain = all(located(one) and not has(one, "controlled_by", "owned_by", "stat", "card") for one in (first, second))
    return t.or_(first, second) if plain else None


phrases(
    "feature",
    {
        "<stat> <first:numeral> , <second:numeral> , or <third:numeral>": t.or_(
            t.stat(slot.stat, t.eq, slot.first),
            t.or_(t.stat(slot.stat, t.eq, slot.second), t.stat(slot.stat, t.eq, slot.third)),
        ),
        "fewer than <number> <counter_kind> counters on it": t.stat(t.counters(slot.counter_kind), t.lt, slot.number),
        "exactly <number> <counter_kind> counter[s] on it": t.stat(t.counters(slot.counter_kind), t.eq, slot.number),
    },
)
phrases(
    "modifier",
    {
        "that (doesn't|don't) have <feature>": t.except_(t.any, slot.feature),
        "[that's] attacking that player": t.attacking(THAT_PLAYER),
        "attacking them": t.attacking(THEY),
        "that's blocking <single>": t.blocking(slot.single),
        "attacking the same player or planeswalker": t.attacking(
            t.and_(t.attacked_by(t.self), t.or_(t.players, t.type(t.planeswalker)))
        ),
        "with power equal to its toughness": t.except_(
            t.any, t.or_(t.exceeds(t.power, t.toughness), t.exceeds(t.toughness, t.power))
        ),
        "owned by <holder>": t.owned_by(slot.holder),
        "that has been dealt damage this turn": t.others(t.this_turn(t.event(t.damage(t.any), t.any, t.any, t.any))),
        "that dealt combat damage to you this turn": t.objects(
            t.this_turn(t.event(t.damage(t.combat), t.any, t.any, t.you))
        ),
        "crewed by <self> this turn": t.others(t.this_turn(t.event(t.crews, t.self, t.any, t.any))),
    },
)
phrases(
    "last_modifier",
    {
        "that targets one or more <many>": t.targets(slot.many),
        "that has the same name as (a|an) <one>": t.shares(t.name, slot.one),
        "that doesn't share a <aspect> with (a|an) <one>": t.except_(t.any, t.shares(slot.aspect, slot.one)),
        "that doesn't share a <aspect> with (a|an) <first:one> or (a|an) <second:one>": t.except_(
            t.any, t.shares(slot.aspect, t.or_(slot.first, slot.second))
        ),
    },
)
phrases("status", {"renowned": t.renowned})
phrases("adjectives", {"attacking <attachment_status>": t.and_(t.attacking, slot.attachment_status)})
phrases(
    "player_test",
    {
        "controls the most <many>": t.stat(
            t.controlling(slot.many), t.ge, t.greatest(t.controlling(slot.many), t.players)
        )
    },
)
phrases("plural", {"<many> other than <self>": each(OBJECTS, t.except_(slot.many, t.self))})
phrases(
    "pick",
    {
        "(a|an) <first:one> or (a|an) <second:one>": picked(ONE, _either_kind(slot.first, slot.second)),
        "another <first:one> or (a|an) <second:one>": picked(ONE, _either_kind(other_than(slot.first), slot.second)),
        "one of those <plural_kind>": picked(ONE, that(OBJECTS, slot.plural_kind)),
    },
)


@rule("bare_noun", "<negation> or <subtype> <head>")
def _neither_or(negation: Things, subtype: Characteristic, head: HeadNoun) -> Noun:
    """ "Noncreature or Dragon spell"."""
    return Noun(False, head.place, every(t.or_(negation, subtype), head.test))


@rule("bare_noun", "<first:subtype> or <second:subtype> creatures")
def _of_either_type(first: Characteristic, second: Characteristic) -> Noun:
    return Noun(True, BATTLEFIELD, every(t.or_(first, second), t.type(t.creature)))
