"""Other ways in which spells word verbs that are read elsewhere: done twice, done together, or to several at once."""

from __future__ import annotations

from mtglogic.oracle.builders.clauses import actions, by, put_counters, statements
from mtglogic.oracle.builders.descriptions import YOUR_TURN, as_source, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import in_order
from mtglogic.oracle.builders.mentions import again, each, other_than, placed, targeted
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import ACTOR, OBJECT_OR_PLAYER, OBJECTS, PLAYERS, UNSTATED
from mtglogic.oracle.values import ONE, SUBJECT, Range
from mtglogic.vocabulary.subtypes import BASIC_LAND_TYPES

_CREATURES_AND_PLANESWALKERS = t.and_(t.in_(t.battlefield), t.or_(t.type(t.creature), t.type(t.planeswalker)))
_NO_COMBAT = t.replacement(t.anywhere, event(t.begins(t.combat), player=ACTOR), t.instead(t.nothing))


actions(
    {
        "remove up to <numeral> counters from <single>": t.remove_among(slot.single, t.any, 0, slot.numeral),
        "populate <times>": t.repeat(slot.times, t.populate(ACTOR)),
        "incubate <number> <times>": t.repeat(slot.times, t.incubate(ACTOR, slot.number)),
        "get an amount of {e} equal to <amount>": t.put_counters(ACTOR, "energy", slot.amount),
        "tap and goad <things>": t.seq(t.tap(slot.things), t.goad(ACTOR, again(slot.things))),
        "untap and goad <things>": t.seq(t.untap(slot.things), t.goad(ACTOR, again(slot.things))),
        "unattach all <many> from <things>": t.unattach(t.and_(slot.many, t.attached_to(slot.things))),
        "switch the power and toughness of <things> <duration>": t.apply(slot.things, t.switch, slot.duration),
        "switch each <one>'s power and toughness <duration>": t.apply(slot.one, t.switch, slot.duration),
        "double the power of <group> <duration>": t.apply(slot.group, t.pump(t.own(t.power), 0), slot.duration),
        "triple <single>'s power and toughness <duration>": t.apply(
            slot.single, t.pump(t.times(2, t.own(t.power)), t.times(2, t.own(t.toughness))), slot.duration
        ),
        "double <single>'s power <number> times": t.repeat(
            slot.number, t.apply(slot.single, t.pump(t.own(t.power), 0), UNSTATED)
        ),
        "skip (your|their) next combat phase this turn": t.install(_NO_COMBAT, t.once(t.end_of_turn)),
        "skip all combat phases of (your|their) next turn": t.during_next_turn(
            ACTOR, t.install(_NO_COMBAT, t.end_of_turn)
        ),
        "put <first:counters> on <one:target> , <second:counters> on <two:target> , "
        "and <third:counters> on <three:target>": t.together(
            t.seq(
                put_counters(slot.one, slot.first),
                t.seq(put_counters(slot.two, slot.second), put_counters(slot.three, slot.third)),
            )
        ),
    }
)
statements({"<whose> life total becomes equal to <measure>": t.set_life(slot.whose, slot.measure)})
phrases("clause", {"also <do>": by(t.you, slot.do)})
phrases("chain", {"<first:last_clause> , then <second:last_clause>": in_order(slot.first, slot.second)})
phrases("object_verb", {"explores again": t.explore(SUBJECT)})
phrases("one_recipient", {"a third target": targeted(OBJECT_OR_PLAYER, ONE, other_than(t.any_target))})
phrases("players", {"each player other than <player>": each(PLAYERS, t.except_(t.players, slot.player))})
phrases(
    "modifier",
    {
        "(each with|that each have) <feature>": slot.feature,
        "that didn't enter this turn": t.except_(t.any, t.objects(t.this_turn(event(t.enters)))),
        "that's not <adjective>": t.except_(t.any, slot.adjective),
    },
)
phrases(
    "change",
    {"gain[s] all basic land types": join("and", [t.add(t.subtype(t.land, name)) for name in BASIC_LAND_TYPES])},
)
phrases("mode_count", {"four": Range(4, 4), "five": Range(5, 5), "x": Range(t.x, t.x)})
phrases("range", {"up to twice x": Range(0, t.times(2, t.x))})
phrases(
    "measure",
    {
        "the greatest mana value of a commander you own on the battlefield or in the command zone": t.greatest(
            t.mana_value,
            t.and_(t.or_(t.in_(t.battlefield), t.in_(t.command)), t.and_(t.commander, t.owned_by(t.you))),
        )
    },
)
actions(
    {
        "scry a number of cards equal to <amount>": t.scry(ACTOR, slot.amount),
        "discard their hands": t.discard(each(OBJECTS, t.and_(t.in_(t.hand), t.owned_by(ACTOR)))),
        "transform <pick>": t.transform(placed(slot.pick)),
        "destroy all <first:many> or all <second:many>": t.one_of(
            ACTOR, t.and_(t.option(1, t.destroy(slot.first)), t.option(2, t.destroy(slot.second)))
        ),
    }
)
phrases(
    "hit",
    {
        "damage equal to <amount> to itself": t.damage(SUBJECT, SUBJECT, slot.amount),
        "an additional <number> damage to <group>": t.damage(SUBJECT, slot.group, slot.number),
        "<number> additional damage to <group>": t.damage(SUBJECT, slot.group, slot.number),
    },
)
phrases("status", {"attacking , blocking , or tapped": t.or_(t.attacking, t.or_(t.blocking, t.tapped))})
phrases("count", {"x minus <numeral>": t.minus(t.x, slot.numeral)})
phrases("player_change", {"can't lose life": t.rule(t.cant_lose_life)})
phrases("restriction", {"can block up to <numeral> additional creatures": t.rule(t.extra_blocks(slot.numeral))})
phrases("damageable", {"creature , planeswalker , or player": t.or_(_CREATURES_AND_PLANESWALKERS, t.players)})
phrases("dealer", {"<any_many> other than <target>": t.except_(as_source(slot.any_many), slot.target)})
phrases("unless_cost", {"waterbend <pips>": t.waterbend(slot.pips)})
phrases(
    "fact",
    {
        "you control more <many> than each other player": t.none(
            t.and_(
                t.except_(t.players, t.you),
                t.stat(t.controlling(slot.many), t.ge, t.count(t.and_(slot.many, t.controlled_by(t.you)))),
            )
        ),
        "it isn't your main phase": t.unless(t.both(YOUR_TURN, t.either(t.during(t.main1), t.during(t.main2)))),
    },
)
statements(
    {
        "<many> enter tapped <duration>": t.install(
            t.replacement(t.anywhere, event(t.enters, unzoned(slot.many)), t.as_(t.arrive_tapped(t.var(t.object)))),
            slot.duration,
        )
    }
)
