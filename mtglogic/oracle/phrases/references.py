"""Phrases that pick out objects and players: "this creature", "target opponent", "each land", "it".

| Category | Is |
|---|---|
| `single` | One object that is already identified, or a target |
| `group` | Several objects, with a determiner |
| `things` | Either of those, or several joined by "and" |
| `object` | `things`, or what the performer of a verb chooses on resolution |
| `player`, `players` | One player, and several |
| `recipient` | What can be dealt damage |
"""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import OPPONENTS, located, unzoned
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import (
    AMONG_THEM,
    IT,
    THE_REST,
    THEM,
    THIS,
    all_those,
    at_most_one,
    at_random,
    choice,
    choice_step,
    each,
    hosted,
    mention,
    more_than_one,
    other_than,
    picked,
    pronoun,
    targeted,
    that,
    the_one,
    together,
    with_step,
    without_mention,
)
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import has, named, t, with_arg
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import ACTOR, OBJECT, OBJECTS, Chosen, Entity, Jointly, Mention, Reference, every
from mtglogic.oracle.sorts import Amount, Things
from mtglogic.oracle.values import ONE, TIMES_PAID, HeadNoun, Host, Range


@builder
def _headed(kind: Things, head: HeadNoun) -> Things:
    return every(kind, head.place, head.test)


@builder
def _top(span: Span, entity: Entity, owner: Things, amount: Amount) -> Mention:
    return choice(span, entity, t.card, t.top(span.start, owner, amount))


@builder
def _somewhere(things: Things) -> Things | None:
    return things if located(things) else None


@builder
def _both_picked(first: Mention, second: Mention) -> Things | None:
    """One object cannot be both of two that are chosen."""
    one, two = choice_step(first), choice_step(second)
    if not named(one, "choose") or not named(two, "choose") or has(one, Reference) or has(two, Reference):
        return None
    if located(one.args[-1]) != located(two.args[-1]) or has(one, "controlled_by") != has(two, "controlled_by"):
        return None
    return t.or_(first, with_step(second, with_arg(two, -1, t.except_(two.args[-1], first.referent))))


@builder
def _either_picked(span: Span, first: Things, second: Things, place: Things) -> Mention:
    """Up to one of each kind."""
    one, two = span.start, span.start + 1
    steps = t.seq(
        t.choose(one, ACTOR, 0, 1, every(first, place)),
        t.choose(two, ACTOR, 0, 1, t.except_(every(second, place), t.var(one))),
    )
    pair = t.or_(t.var(one), t.var(two))
    return mention(span, OBJECTS, t.card, Chosen(one, steps, pair), pair)


wordings(
    "self",
    "~",
    "this (creature|artifact|enchantment|land|planeswalker|permanent|battle|spell|card|token)",
    "this (aura|equipment|vehicle|saga|spacecraft|siege|class|case|mount|fortification|emblem)",
)
phrases("host", {"(enchanted|equipped|fortified) <kind>": Host(slot.kind), "enchanted permanent": Host(t.any)})
phrases(
    "range",
    {
        "up to <number>": Range(0, slot.number),
        "any number of": Range(0, t.unlimited),
        "<number>": Range(slot.number, slot.number),
        "one or two": Range(1, 2),
        "one , two , or three": Range(1, 3),
        "one or more": Range(1, t.unlimited),
        "up to that many": Range(0, TIMES_PAID),
    },
)
phrases("counted_noun", {"<one>": slot.one, "<many>": slot.many})
phrases(
    "this_noun",
    {"<kind> [<head>]": _headed(slot.kind, slot.head.default(HeadNoun(t.any))), "<head>": _headed(t.any, slot.head)},
)
phrases(
    "these_nouns",
    {"<plural_kind>": slot.plural_kind, "[<kind>] <heads>": _headed(slot.kind.default(t.any), slot.heads)},
)
phrases(
    "target",
    {
        "target <one>": targeted(OBJECT, ONE, slot.one),
        "(another|a second|a third) target <one>": targeted(OBJECT, ONE, other_than(slot.one)),
        "up to one target <one>": targeted(OBJECT, Range(0, 1), slot.one),
        "up to one other target <one>": targeted(OBJECT, Range(0, 1), other_than(slot.one)),
        "target <one> other than <known>": targeted(OBJECT, ONE, t.except_(slot.one, without_mention(slot.known))),
        "target <one> other than (a|an) <any_one>": targeted(OBJECT, ONE, t.except_(slot.one, slot.any_one)),
        "up to one target <one> other than <known>": targeted(
            OBJECT, Range(0, 1), t.except_(slot.one, without_mention(slot.known))
        ),
    },
)
phrases(
    "targets",
    {
        "<range> target <many>": targeted(OBJECT, more_than_one(slot.range), slot.many),
        "<range> other target <many>": targeted(OBJECT, more_than_one(slot.range), other_than(slot.many)),
        "<range> target <any_many> from a single graveyard": targeted(
            OBJECT, more_than_one(slot.range), Jointly(all_of(t.in_(t.graveyard), slot.any_many), t.same_owner)
        ),
        "<range> target <many> controlled by the same player": targeted(
            OBJECT, more_than_one(slot.range), Jointly(slot.many, t.same_controller)
        ),
        "<range> target <many> controlled by different players": targeted(
            OBJECT, more_than_one(slot.range), Jointly(slot.many, t.one_per_controller)
        ),
        "<range> target <any_many> with total <stat> <number> or less [<whereabouts>]": targeted(
            OBJECT,
            more_than_one(slot.range),
            Jointly(
                _somewhere(all_of(slot.whereabouts.default(t.any), slot.any_many)),
                t.total_at_most(slot.stat, slot.number),
            ),
        ),
        "<range> other target <first:many> from the battlefield and/or <second:many>": targeted(
            OBJECT, more_than_one(slot.range), t.except_(t.or_(slot.first, slot.second), t.self)
        ),
        "<range> target <many> other than <known>": targeted(
            OBJECT, more_than_one(slot.range), t.except_(slot.many, without_mention(slot.known))
        ),
    },
)
phrases(
    "known",
    {
        "<self>": THIS,
        "<host>": hosted(slot.host),
        "it": IT,
        "(he|she|him|her)": THIS,
        "(that|the) <this_noun>": that(OBJECT, slot.this_noun),
        "that (spell or ability|ability)": pronoun(OBJECT, "ability"),
        "the chosen <this_noun>": that(OBJECT, slot.this_noun, is_chosen=True),
        "that (creature or planeswalker|artifact or creature|artifact or enchantment|creature or vehicle)": pronoun(
            OBJECT, "permanent"
        ),
        "the (card|creature|permanent) exiled this way": all_those("exiled"),
    },
)
phrases("single", {"<known>": slot.known, "<target>": slot.target})
phrases(
    "group",
    {
        "<targets>": slot.targets,
        "each of <targets>": slot.targets,
        "each <one>": each(OBJECTS, slot.one),
        "all <many>": each(OBJECTS, slot.many),
        "each other <one>": each(OBJECTS, other_than(slot.one)),
        "all other <many>": each(OBJECTS, other_than(slot.many)),
        "each <one> other than <known>": each(OBJECTS, t.except_(slot.one, slot.known)),
        "[each of] (them|they)": THEM,
        "[each of] those <these_nouns>": that(OBJECTS, slot.these_nouns),
        "the (tokens|chosen cards|chosen creatures)": THEM,
        "the exiled cards": the_one("exiled"),
        "the (rest|other)": THE_REST,
        "(all|each) other card[s] revealed this way": THE_REST,
        "the other cards revealed this way": THE_REST,
        "the revealed cards": the_one("revealed"),
        "all revealed cards not cast this way": each(
            OBJECTS, t.and_(all_those("revealed"), t.or_(t.in_(t.library), t.in_(t.hand)))
        ),
        "(all|the) <any_many> <earlier_group>": each(OBJECTS, all_of(unzoned(slot.any_many), slot.earlier_group)),
        "each <any_one> <earlier_group>": each(OBJECTS, all_of(unzoned(slot.any_one), slot.earlier_group)),
        "all <first:many> except [for] <second:many>": each(OBJECTS, t.except_(slot.first, slot.second)),
        "all <many> other than <known>": each(OBJECTS, t.except_(slot.many, slot.known)),
    },
)
phrases("plural", {"<many>": each(OBJECTS, slot.many), "other <many>": each(OBJECTS, other_than(slot.many))})
phrases("determined", {"<single>": slot.single, "<group>": slot.group})
phrases(
    "things",
    {
        "<determined>": slot.determined,
        "<first:determined> and <second:determined>": together(slot.first, slot.second),
        "<first:determined> , <second:determined> , and <third:determined>": together(
            slot.first, t.or_(slot.second, slot.third)
        ),
        "<first:target> , <second:target> , <third:target> , and <fourth:target>": together(
            slot.first, t.or_(slot.second, t.or_(slot.third, slot.fourth))
        ),
    },
)
phrases(
    "pick",
    {
        "(a|an) <any_one> [of (their|your) choice]": picked(ONE, slot.any_one),
        "another <any_one> [of their choice]": picked(ONE, other_than(slot.any_one)),
        "(a|an) <any_one> other than <self>": picked(ONE, t.except_(slot.any_one, t.self)),
        "<range> <any_one> [of their choice]": picked(at_most_one(slot.range), slot.any_one),
        "<range> <any_many> [of their choice]": picked(more_than_one(slot.range), slot.any_many),
        "<range> other <any_many>": picked(more_than_one(slot.range), other_than(slot.any_many)),
        "<that_many> <any_many> [of their choice]": picked(Range(slot.that_many, slot.that_many), slot.any_many),
        "<range> of (them|those cards)": picked(slot.range, AMONG_THEM),
        "any number of (them|those cards)": picked(Range(0, t.unlimited), AMONG_THEM),
        "(a|an) <any_one> <earlier_group>": picked(ONE, all_of(unzoned(slot.any_one), slot.earlier_group)),
        "(a|an) <any_one> of their choice other than <_:host>": picked(ONE, t.except_(slot.any_one, t.host)),
        "each of up to <numeral> <many>": picked(more_than_one(Range(0, slot.numeral)), slot.many),
    },
)
phrases(
    "top_cards",
    {
        "the top card of <whose> library": _top(OBJECT, slot.whose, 1),
        "the top <number> cards of <whose> library": _top(OBJECTS, slot.whose, slot.number),
        "<that_many> cards from the top of <whose> library": _top(OBJECTS, slot.whose, slot.that_many),
        "the top card of each player's library": _top(OBJECTS, t.players, 1),
        "the top <number> cards of each player's library": _top(OBJECTS, t.players, slot.number),
        "the top <number> cards of each opponent's library": _top(OBJECTS, OPPONENTS, slot.number),
        "cards equal to <amount> from the top of <whose> library": _top(OBJECTS, slot.whose, slot.amount),
        "the top card of each opponent's library": _top(OBJECTS, OPPONENTS, 1),
    },
)
phrases(
    "object",
    {
        "<things>": slot.things,
        "<pick>": slot.pick,
        "<pick> at random": at_random(slot.pick),
        "<top_cards>": slot.top_cards,
        "<single> and <pick>": t.or_(slot.single, slot.pick),
        "<pick> and <single>": t.or_(slot.pick, slot.single),
        "<first:pick> and <second:pick>": _both_picked(slot.first, slot.second),
        "(a|an) <first:any_one> and/or (a|an) <second:any_one> <whereabouts>": _either_picked(
            slot.first, slot.second, slot.whereabouts
        ),
    },
)

phrases(
    "known", {f"the {verb} <_:this_noun>": the_one(verb) for verb in ("sacrificed", "discarded", "exiled", "revealed")}
)
