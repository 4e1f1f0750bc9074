"""Verbs that move cards: destroy, exile, return, sacrifice, discard, draw, mill, search."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, amend_last, by, clause, put_counters, send, statements
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.lists import all_of, in_order, list_of, one_of
from mtglogic.oracle.builders.mentions import (
    AMONG_THEM,
    HAND_OWNER,
    IT,
    THEY,
    again,
    at_random,
    each,
    found_in,
    picked,
    placed,
    pronoun,
    targeted,
    within,
    zoned,
)
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import items, join, named, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import ACTOR, OBJECT, OBJECTS, PLAYER, Choosing, Steps
from mtglogic.oracle.sorts import Entries, Instruction, Things, Word, Zone
from mtglogic.oracle.values import ONE, Arranged, Arrival, Range


@builder
def _any_order(end: Zone, whose: Word) -> Zone | Arranged:
    """CR 401.4: cards that go to their owners' libraries are ordered by those owners."""
    return end if whose == t.owner else Arranged(end)


@builder
def _send(things: Things, place: Zone | Arranged | Arrival) -> Instruction:
    """CR 110.2a: it enters under the control of the player who puts it there, unless the text says otherwise."""
    if not isinstance(place, Arrival):
        return send(things, place, ACTOR)
    stated = any(named(entry, "under", "under_owner") for entry in items(place.entries))
    return t.put(things, place.entries if stated else join("and", [place.entries, t.under(ACTOR)]))


@builder
def _entered(arrival: Arrival, more: Entries) -> Arrival:
    return Arrival(join("and", [arrival.entries, more]))


@builder
def _top_or_bottom(thing: Things) -> Instruction:
    return one_of(t.owner(thing), [t.move(thing, t.library_top), t.move(thing, t.library_bottom)])


@builder
def _draw_up_to(most: int) -> Instruction:
    return one_of(ACTOR, [t.draw(ACTOR, count) if count else t.nothing for count in range(most + 1)])


phrases(
    "moved",
    {
        "<object>": placed(slot.object),
        "<own> from your graveyard": zoned(t.graveyard, slot.own),
        "<own> from your hand": zoned(t.hand, slot.own),
        "<own> from exile": zoned(t.exile, slot.own),
        "<whose> graveyard and hand": each(
            OBJECTS, all_of(t.or_(t.in_(t.hand), t.in_(t.graveyard)), t.owned_by(slot.whose))
        ),
        "all opponents' graveyards": each(OBJECTS, t.and_(t.in_(t.graveyard), t.owned_by(OPPONENTS))),
        "<pronoun> from (your|a|their|its owner's) graveyard": found_in(t.graveyard, slot.pronoun),
        "<pick> at random <whereabouts>": within(at_random(slot.pick), slot.whereabouts),
        "<whose> <zone>": each(OBJECTS, all_of(t.in_(slot.zone), t.owned_by(slot.whose))),
        "<whose> hand and graveyard": each(
            OBJECTS, all_of(t.or_(t.in_(t.hand), t.in_(t.graveyard)), t.owned_by(slot.whose))
        ),
        "all graveyards": each(OBJECTS, t.in_(t.graveyard)),
        "each opponent's graveyard": each(OBJECTS, t.and_(t.in_(t.graveyard), t.owned_by(OPPONENTS))),
        "<from_hand>": within(slot.from_hand, t.and_(t.in_(t.hand), t.owned_by(HAND_OWNER))),
        "[all] the cards from <whose> <zone>": each(OBJECTS, all_of(t.in_(slot.zone), t.owned_by(slot.whose))),
    },
)
phrases("pronoun", {"it": IT, "that card": pronoun(OBJECT, "card")})
phrases(
    "owners",
    {
        "(your|their|that player's)": t.player,
        "(its owner's|their owner's|their owners'|his owner's|her owner's)": t.owner,
    },
)
phrases(
    "destination",
    {
        "(to|into) <_:owners> hand[s]": t.hand,
        "to <_:owners> graveyard[s]": t.graveyard,
        "into <_:owners> graveyard[s]": t.graveyard,
        "on top of <_:owners> (library|libraries)": t.library_top,
        "on top of <owners> (library|libraries) in any order": _any_order(t.library_top, slot.owners),
        "back [on top of <owners> library] in any order": _any_order(t.library_top, slot.owners.default(t.player)),
        "(back on top|on top)": t.library_top,
        "on top in any order": _any_order(t.library_top, t.player),
        "on the bottom [of <_:owners> (library|libraries)]": t.library_bottom,
        "on the bottom [of <owners> (library|libraries)] in any order": _any_order(
            t.library_bottom, slot.owners.default(t.player)
        ),
        "on the bottom [of <_:owners> library] in a random order": t.library_bottom_random,
        "into <_:owners> library <place_number> from the top": t.library_at(slot.place_number),
        "on the bottom of that library": t.library_bottom,
        "on the bottom of that library in any order": _any_order(t.library_bottom, t.player),
        "on the bottom of that library in a random order": t.library_bottom_random,
        "on top of that library": t.library_top,
        "on top of that library in any order": _any_order(t.library_top, t.player),
        "back on top of your library": t.library_top,
    },
)
phrases(
    "entry_term",
    {
        "tapped": t.tapped,
        "tapped and attacking": t.and_(t.tapped, t.attacking),
        "attacking": t.attacking,
        "face down": t.face_down(t.plain),
        "transformed": t.transformed,
        "tapped and transformed": t.and_(t.tapped, t.transformed),
        "under your control": t.under(t.you),
        "under (its owner's|their owner's|their owners'|his owner's|her owner's) control": t.under_owner,
        "with <count> [additional] <counter_kind> counter[s] on (it|them|each of them|him|her)": t.counters(
            slot.counter_kind, slot.count
        ),
        "attached to <single>": t.attached(slot.single),
        "attached to <player>": t.attached(slot.player),
        "tapped and attacking <player>": t.and_(t.tapped, t.attacking(slot.player)),
        "under (their|that player's) control": t.under(THEY),
        "under target player's control": t.under(targeted(PLAYER, ONE, t.players)),
    },
)
phrases("entry", {"<entry_term>": slot.entry_term, "<entry_term> <entry>": list_of(slot.entry_term, slot.entry)})
phrases("arrival", {"(onto|to) the battlefield [<entry>]": Arrival(slot.entry.default(t.nothing))})
phrases("place", {"<destination>": slot.destination, "<arrival>": slot.arrival})
actions(
    {
        "destroy <object>": t.destroy(placed(slot.object)),
        "exile <moved>": t.move(slot.moved, t.exile),
        "exile <moved> until <self> leaves the battlefield": t.exile_until_leaves(slot.moved),
        "counter <things>": t.counter(slot.things),
        "sacrifice <object>": t.sacrifice(
            within(slot.object, t.controlled_by(t.var(t.chooser)), t.controlled_by(ACTOR))
        ),
        "discard <object>": t.discard(
            within(
                slot.object,
                t.and_(t.in_(t.hand), t.owned_by(t.var(t.chooser))),
                t.and_(t.in_(t.hand), t.owned_by(ACTOR)),
            )
        ),
        "discard (your|their) hand": t.discard(each(OBJECTS, t.and_(t.in_(t.hand), t.owned_by(ACTOR)))),
        "discard all the cards in (your|their) hand": t.discard(
            each(OBJECTS, t.and_(t.in_(t.hand), t.owned_by(ACTOR)))
        ),
        "return <moved> <place>": _send(slot.moved, slot.place),
        "return <place> <moved>": _send(slot.moved, slot.place),
        "put <moved> <place>": _send(slot.moved, slot.place),
        "put <place> <moved>": _send(slot.moved, slot.place),
        "shuffle [(your|their) library]": t.shuffle(ACTOR),
        "shuffle <moved> into (your|their) library": t.seq(
            t.move(slot.moved, t.library_bottom_random), t.shuffle(ACTOR)
        ),
        "shuffle <single> into its owner's library": t.seq(
            t.move(slot.single, t.library_bottom_random), t.shuffle(t.owner(again(slot.single)))
        ),
        "draw <count> [additional] card[s]": t.draw(ACTOR, slot.count),
        "draw (cards|a number of cards) equal to <amount>": t.draw(ACTOR, slot.amount),
        "mill <count> card[s]": t.mill(ACTOR, slot.count),
        "mill cards equal to <amount>": t.mill(ACTOR, slot.amount),
        "mill half <whose> library <rounding>": t.mill(
            ACTOR, t.half(slot.rounding, t.count(t.and_(t.in_(t.library), t.owned_by(slot.whose))))
        ),
        "exile <moved> with <counter_list> on (it|them)": t.seq(
            t.move(slot.moved, t.exile), put_counters(again(slot.moved), slot.counter_list)
        ),
        "draw up to <numeral> cards": _draw_up_to(slot.numeral),
        "draw another card": t.draw(ACTOR, 1),
        "draw <that_many> cards plus <numeral>": t.draw(ACTOR, t.plus(slot.that_many, slot.numeral)),
        "draw <that_many> cards minus <numeral>": t.draw(ACTOR, t.minus(slot.that_many, slot.numeral)),
        "put your commander into your hand from the command zone": t.move(
            picked(ONE, all_of(t.in_(t.command), t.commander, t.owned_by(t.you))), t.hand
        ),
        "return <single> from the battlefield <place>": _send(slot.single, slot.place),
        "exile <moved> face down": t.move(slot.moved, t.exile_face_down),
        "discard cards equal to <amount>": t.discard(
            within(picked(Range(slot.amount, slot.amount), t.card), t.and_(t.in_(t.hand), t.owned_by(t.var(t.chooser))))
        ),
        "put <pick> <arrival> <whereabouts> [<entry>]": _send(
            within(slot.pick, slot.whereabouts), _entered(slot.arrival, slot.entry.default(t.nothing))
        ),
        "scry <number>": t.scry(ACTOR, slot.number),
        "surveil <number>": t.surveil(ACTOR, slot.number),
        "reveal <revealed>": t.reveal(slot.revealed),
        "look at <revealed>": t.reveal(slot.revealed),
        "choose <from_hand>": Choosing(within(slot.from_hand, t.and_(t.in_(t.hand), t.owned_by(HAND_OWNER)))),
        "draw half x cards <rounding>": t.draw(ACTOR, t.half(slot.rounding, t.x)),
        "reveal a number of cards from (their|your) hand equal to <amount>": t.reveal(
            within(picked(Range(slot.amount, slot.amount), t.card), t.and_(t.in_(t.hand), t.owned_by(t.var(t.chooser))))
        ),
        "return all <many> <destination> except for <all_plural_kinds>": _send(
            each(OBJECTS, t.except_(slot.many, slot.all_plural_kinds)), slot.destination
        ),
        "exile <target> until an opponent becomes the monarch": t.exile_until_monarch(slot.target),
    }
)
phrases(
    "revealed",
    {
        "<object>": placed(slot.object),
        "<own> from your hand": zoned(t.hand, slot.own),
        "<pick> at random <whereabouts>": within(at_random(slot.pick), slot.whereabouts),
        "<whose> hand": t.and_(t.in_(t.hand), t.owned_by(slot.whose)),
    },
)
phrases("clause", {"[you] put <first:placed> and <second:placed>": by(t.you, in_order(slot.first, slot.second))})
phrases(
    "placed",
    {
        "<moved> <place>": clause(ACTOR, _send(slot.moved, slot.place)),
        "<bare_range> <place>": clause(ACTOR, _send(slot.bare_range, slot.place)),
    },
)
phrases("bare_range", {"<numeral>": picked(Range(slot.numeral, slot.numeral), AMONG_THEM)})
statements(
    {
        "<target>'s owner puts it on their choice of the top or bottom of their library": _top_or_bottom(slot.target),
        "the owner of <target> puts it on their choice of the top or bottom of their library": _top_or_bottom(
            slot.target
        ),
        "the owner of <target> shuffles it into their library": t.seq(
            t.move(slot.target, t.library_bottom_random), t.shuffle(t.owner(again(slot.target)))
        ),
        "<single>'s owner shuffles it into their library": t.seq(
            t.move(slot.single, t.library_bottom_random), t.shuffle(t.owner(again(slot.single)))
        ),
        "(its|that creature's) owner puts it on their choice of the top or bottom of their library": _top_or_bottom(IT),
    }
)
phrases(
    "from_hand",
    {
        "(a|an) <any_one> from it": picked(ONE, slot.any_one),
        "<range> <any_many> from it": picked(slot.range, slot.any_many),
        "(a|an) <any_one> from it <modifier>": picked(ONE, all_of(slot.any_one, slot.modifier)),
    },
)
phrases("place_number", {"<ordinal>": slot.ordinal, "seventh": 7})
phrases(
    "countered_to",
    {
        "exile it instead of putting it into (its owner's|that player's) graveyard": t.exile,
        "put (it|that card) <destination> instead of into (its owner's|that player's) graveyard": slot.destination,
    },
)

phrases("do_all", {"put <first:placed> and <second:placed>": in_order(slot.first, slot.second)})
phrases("does_all", {"puts <first:placed> and <second:placed>": in_order(slot.first, slot.second)})


@rule(
    "steps",
    "<steps> (it|they|that creature|those creatures|a creature destroyed this "
    "way|creatures destroyed this way|artifacts destroyed this way) can't be regenerated .",
)
def _no_regeneration(steps: Steps) -> Steps | None:
    return amend_last(steps, ("destroy",), lambda destroying: t.destroy_outright(*destroying.args))


@rule("steps", "<steps> if (that|the) spell is countered this way , <zone:countered_to> .")
def _countered_elsewhere(steps: Steps, zone: Zone | Arranged) -> Steps | None:
    return amend_last(steps, ("counter",), lambda countering: t.counter_to(*countering.args, zone))
