"""The events that abilities trigger on, and triggered abilities."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned, without
from mtglogic.oracle.builders.events import event, narrow, on, on_battlefield, provided, role
from mtglogic.oracle.builders.lists import all_of, just
from mtglogic.oracle.builders.mentions import THEM, hosted, mention, noting, said
from mtglogic.oracle.builders.playing import land_from, with_plays_spelt_out
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Several, has, items, join, t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import OBJECT, OBJECT_OR_PLAYER, OBJECTS, PLAYER, Mention, shown
from mtglogic.oracle.sorts import Things, Trigger
from mtglogic.oracle.values import Bound, ObjectEvent, OfSize, Participant, PlayerEvent, Role


@builder
def _happens_to(span: Span, thing: Participant, events: Several[ObjectEvent]) -> Trigger | None:
    patterns = []
    for one in events.members:
        kind = one.kind
        if kind == t.moves(t.anywhere, t.exile) and not has(thing, "card"):
            if shown(thing) == t.self and len(events.members) == 1:
                return None
            kind = t.moves(t.battlefield, t.exile)  # Only there is something a permanent.
        patterns.append(on.run(span, kind, thing, one.player, one.other))
    return None if None in patterns else join("either", patterns)


@builder
def _does(span: Span, player: Participant, events: Several[PlayerEvent]) -> Trigger | None:
    members = with_plays_spelt_out(events.members)
    if members is None:
        return None
    patterns = [on.run(span, one.kind, one.thing, player, one.other) for one in members]
    return None if None in patterns else join("either", patterns)


@builder
def _exiled_from_either(span: Span, permanents: Things, cards: Things) -> Trigger | None:
    """Later text speaks of the cards as they are in exile."""
    events = []
    for zone, things in ((t.battlefield, permanents), (t.graveyard, cards)):
        if t.in_(zone) not in items(things):
            return None
        events.append(t.event(t.moves(zone, t.exile), without(things, t.in_(zone)), t.any, t.any))
    return mention(span, OBJECTS, t.card, t.batch(t.either(*events)), t.successors(t.var(t.object)))


@builder
def _above_one(number: int) -> int | None:
    return number if number > 1 else None


@builder
def _of_size(bound: Bound, pattern: Trigger) -> OfSize:
    return OfSize(bound, pattern)


@builder
def _either_way(first: Participant, second: Participant) -> Trigger | None:
    """The other creature is the blocker in one event and the attacker in the other."""
    if not isinstance(first, Mention) or not isinstance(second, Role) or second.entity is not OBJECT:
        return None
    partner = t.except_(t.or_(t.var(t.object), t.var(t.other)), shown(first))
    other = mention(Span(second.start, second.end), OBJECT, second.things, unzoned.run(second.things), partner)
    return t.either(t.event(t.blocks_creature, first, t.any, other), t.event(t.blocks_creature, other, t.any, first))


phrases(
    "participant",
    {
        "(a|an) <any_one>": role(OBJECT, slot.any_one),
        "another <any_one>": role(OBJECT, t.except_(slot.any_one, t.self)),
        "(a|an) <any_one> other than <self>": role(OBJECT, t.except_(slot.any_one, t.self)),
        "(a|an) <first:any_one> or (a|an) <second:any_one>": role(OBJECT, t.or_(slot.first, slot.second)),
        "<self> or (another|a|an) <any_one>": role(OBJECT, t.or_(t.self, slot.any_one)),
        "<self> and/or one or more other <any_many>": role(OBJECTS, t.or_(t.self, slot.any_many)),
        "one or more <any_many>": role(OBJECTS, slot.any_many),
        "one or more other <any_many>": role(OBJECTS, t.except_(slot.any_many, t.self)),
        "<single>": slot.single,
    },
)
phrases(
    "person",
    {
        "you": t.you,
        "a player": role(PLAYER, t.players),
        "(an opponent|one of your opponents)": role(PLAYER, OPPONENTS),
        "another player": role(PLAYER, t.except_(t.players, t.you)),
        "enchanted (player|opponent)": role(PLAYER, t.host),
    },
)
phrases(
    "object_or_player",
    {
        "<participant>": slot.participant,
        "<person>": slot.person,
        "(a|an) <damageable>": role(OBJECT_OR_PLAYER, slot.damageable),
        "you or (a|an) <one>": role(OBJECT_OR_PLAYER, t.or_(t.you, slot.one)),
        "an opponent or a permanent an opponent controls": role(
            OBJECT_OR_PLAYER, t.or_(OPPONENTS, t.and_(BATTLEFIELD, t.controlled_by(OPPONENTS)))
        ),
    },
)
phrases("damage_kind", {"damage": t.any, "combat damage": t.combat, "noncombat damage": t.noncombat})
phrases(
    "graveyard_of",
    {
        "a graveyard": t.any,
        "your graveyard": t.owned_by(t.you),
        "its owner's graveyard": t.any,
        "an opponent's graveyard": t.owned_by(OPPONENTS),
        "a player's graveyard": t.any,
    },
)
phrases(
    "origin",
    {
        "from the battlefield": t.battlefield,
        "from anywhere": t.anywhere,
        "from your library": t.library,
        "from a library": t.library,
    },
)
phrases(
    "object_event",
    {
        "enter[s] [the battlefield]": ObjectEvent(t.enters),
        "enter[s] [the battlefield] under your control": ObjectEvent(t.enters, player=t.you),
        "enter[s] [the battlefield] under an opponent's control": ObjectEvent(t.enters, player=role(PLAYER, OPPONENTS)),
        "die[s]": ObjectEvent(t.moves(t.battlefield, t.graveyard)),
        "leave[s] the battlefield": ObjectEvent(t.moves(t.battlefield, t.anywhere)),
        "leave[s] your graveyard": ObjectEvent(t.moves(t.graveyard, t.anywhere), player=t.you),
        "(is|are) put into exile from the battlefield": ObjectEvent(t.moves(t.battlefield, t.exile)),
        "attack[s]": ObjectEvent(t.attacks),
        "attacks alone": ObjectEvent(t.attacks_alone),
        "attack[s] <object_or_player>": ObjectEvent(t.attacks, other=slot.object_or_player),
        "attacks and isn't blocked": ObjectEvent(t.unblocked),
        "block[s]": ObjectEvent(t.blocks),
        "blocks <participant>": ObjectEvent(t.blocks_creature, other=slot.participant),
        "become[s] blocked": ObjectEvent(t.becomes_blocked),
        "become[s] tapped": ObjectEvent(t.tapped),
        "become[s] tapped to pay a teamwork cost": ObjectEvent(t.teams_up),
        "become[s] untapped": ObjectEvent(t.untapped),
        "transforms": ObjectEvent(t.transformed),
        "is turned face up": ObjectEvent(t.turned_face_up),
        "becomes monstrous": ObjectEvent(t.became_monstrous),
        "mutates": ObjectEvent(t.mutated),
        "transforms into <self>": ObjectEvent(t.transformed),
        "leave[s] an opponent's graveyard": ObjectEvent(t.moves(t.graveyard, t.anywhere), player=OPPONENTS),
        "(is|are) exiled from the battlefield": ObjectEvent(t.moves(t.battlefield, t.exile)),
        "(is|are) milled": ObjectEvent(t.milled),
        "is returned to (a player's|its owner's) hand": ObjectEvent(t.moves(t.battlefield, t.hand)),
        "is destroyed": ObjectEvent(t.destroyed),
        "deals damage to one or more permanents and/or players": ObjectEvent(t.deals(t.any)),
        "phases out": ObjectEvent(t.phased_out),
        "crews <participant>": ObjectEvent(t.crews, other=slot.participant),
        "saddles <participant>": ObjectEvent(t.saddles, other=slot.participant),
        "becomes attached to <participant>": ObjectEvent(t.attached, other=slot.participant),
        "(is|are) put into exile": ObjectEvent(t.moves(t.anywhere, t.exile)),
        "fights": ObjectEvent(t.fights),
        "connives": ObjectEvent(t.connived),
        "phases in": ObjectEvent(t.phased_in),
        "explores": ObjectEvent(t.explored),
        "exploits <participant>": ObjectEvent(t.exploited, other=slot.participant),
        "is sacrificed": ObjectEvent(t.sacrificed),
        "deal[s] <damage_kind> to <object_or_player>": ObjectEvent(
            t.damage(slot.damage_kind), other=slot.object_or_player
        ),
        "deals damage": ObjectEvent(t.deals(t.any)),
        "deals combat damage": ObjectEvent(t.deals(t.combat)),
        "become[s] the target of <participant>": ObjectEvent(t.targeted, other=slot.participant),
        "is tapped for <mana_made>": ObjectEvent(t.tapped_for_mana, other=slot.mana_made),
        "becomes plotted": ObjectEvent(t.plotted),
    },
)
phrases(
    "object_events",
    {
        "<object_event>": just(slot.object_event),
        "<first:object_event> [,] or <second:object_event>": just(slot.first, slot.second),
        "<first:object_event> , <second:object_event> , or <third:object_event>": just(
            slot.first, slot.second, slot.third
        ),
        "<object_event> or is put into a graveyard from the battlefield": just(
            slot.object_event, ObjectEvent(t.moves(t.battlefield, t.graveyard))
        ),
    },
)
phrases(
    "mana_made",
    {
        "mana": t.any,
        "<mana_type>": t.including(slot.mana_type),
        "mana of the chosen color": t.including(t.choice(t.colour)),
        "one or more mana of the chosen color": t.including(t.choice(t.colour)),
        "<numeral> or more mana": t.at_least(slot.numeral),
    },
)
phrases(
    "player_event",
    {
        "cast[s] <participant>": PlayerEvent(t.cast, thing=slot.participant),
        "cast[s] <participant> using teamwork": PlayerEvent(t.cast, thing=narrow(slot.participant, t.paid(t.teamwork))),
        "play[s] <participant>": PlayerEvent(t.played, thing=slot.participant),
        "play[s] <participant> <cast_origin>": PlayerEvent(
            t.played, thing=land_from(slot.participant, slot.cast_origin)
        ),
        "sacrifice[s] <participant>": PlayerEvent(t.sacrificed, thing=slot.participant),
        "discard[s] <participant>": PlayerEvent(t.discarded, thing=slot.participant),
        "cycle[s] <participant>": PlayerEvent(t.cycled, thing=slot.participant),
        "cycle or discard <participant>": PlayerEvent(t.discarded, thing=slot.participant),
        "mill[s] <participant>": PlayerEvent(t.milled, thing=slot.participant),
        "create[s] <participant>": PlayerEvent(t.created, thing=slot.participant),
        "draw[s] a card": PlayerEvent(t.drawn, thing=role(OBJECT, t.card)),
        "gain[s] life": PlayerEvent(t.life_gained),
        "lose[s] life": PlayerEvent(t.life_lost),
        "(scry|scries)": PlayerEvent(t.scried),
        "surveil[s]": PlayerEvent(t.surveilled),
        "tap[s] <participant> for <mana_made>": PlayerEvent(
            t.tapped_for_mana, thing=slot.participant, other=slot.mana_made
        ),
        "attack[s] with <participant>": PlayerEvent(t.attacks, thing=slot.participant),
        "commit[s] a crime": PlayerEvent(t.crime),
        "proliferate": PlayerEvent(t.proliferated),
        "expend <numeral>": PlayerEvent(t.expends(slot.numeral)),
        "investigate": PlayerEvent(t.investigated),
        "forage": PlayerEvent(t.foraged),
        "discover": PlayerEvent(t.discovered),
        "draw[s] a card except the first one (they|you) draw in each of (their|your) draw steps": PlayerEvent(
            t.drawn_extra
        ),
        "become[s] the monarch": PlayerEvent(t.becomes_monarch),
        "win[s] a coin flip": PlayerEvent(t.flip_won),
        "lose[s] a coin flip": PlayerEvent(t.flip_lost),
        "shuffle[s] (their|your) library": PlayerEvent(t.shuffled),
        "exert[s] <participant>": PlayerEvent(t.exerted, thing=slot.participant),
        "activate[s] an ability that isn't a mana ability": PlayerEvent(
            t.activated, other=role(OBJECT, t.stacked(t.activated))
        ),
        "activate[s] an ability of <participant> that isn't a mana ability": PlayerEvent(
            t.activated, thing=slot.participant, other=role.at_end(OBJECT, t.stacked(t.activated))
        ),
    },
)
phrases(
    "player_events",
    {
        "<player_event>": just(slot.player_event),
        "<first:player_event> or <second:player_event>": just(slot.first, slot.second),
    },
)
phrases("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5})
phrases(
    "event",
    {
        "<participant> <object_events>": _happens_to(slot.participant, slot.object_events),
        "<person> <player_events>": _does(slot.person, slot.player_events),
        "<participant> (is|are) put into <graveyard_of> <origin>": on(
            t.moves(slot.origin, t.graveyard), narrow(slot.participant, slot.graveyard_of)
        ),
        "<first:participant> becomes blocked by <second:participant>": on(
            t.blocks_creature, slot.second, other=slot.first
        ),
        "<first:participant> blocks or becomes blocked by <second:participant>": _either_way(slot.first, slot.second),
        "<object_or_player> (is|'re|are) dealt damage": on(t.damaged(t.any), other=slot.object_or_player),
        "<object_or_player> (is|'re|are) dealt combat damage": on(t.damaged(t.combat), other=slot.object_or_player),
        "you attack": t.batch(event(t.attacks, player=t.you)),
        "<someone_else> attacks with creatures": on(
            t.attacks, role.at_end(OBJECTS, t.type(t.creature)), player=slot.someone_else
        ),
        "you're dealt damage": on(t.damaged(t.any), other=t.you),
        "<someone_else> attacks with <numeral> or more <many>": t.batch(
            on(
                t.attacks,
                player=narrow(
                    slot.someone_else,
                    t.provided(
                        t.compare(t.count(all_of(slot.many, t.attacking)), t.ge, _above_one(slot.numeral)), t.players
                    ),
                ),
            )
        ),
        "<self> or <_:host> <object_events>": _happens_to(
            role.at_start(OBJECT, t.or_(t.self, t.host)), slot.object_events
        ),
        "you (create or sacrifice) <participant>": t.either(
            on(t.created, slot.participant, player=t.you), on(t.sacrificed, slot.participant, player=t.you)
        ),
        "the ring tempts you": event(t.tempted, player=t.you),
        "day becomes night or night becomes day": event(t.day_night_flips),
        "one or more <counter_kind> counters are removed from <participant>": on(
            t.counters_removed(slot.counter_kind), slot.participant
        ),
        "one or more <any_many> are put into exile from your library and/or your graveyard": t.batch(
            t.either(
                event(t.moves(t.library, t.exile), t.and_(slot.any_many, t.owned_by(t.you))),
                event(t.moves(t.graveyard, t.exile), t.and_(slot.any_many, t.owned_by(t.you))),
            )
        ),
        "either of those creatures <object_events>": _happens_to(role.at_start(OBJECT, THEM), slot.object_events),
        "<person> play[s] a card exiled with <self>": t.either(
            on(t.played, t.played_from_link, player=slot.person), on(t.cast, t.played_from_link, player=slot.person)
        ),
        "<participant> is cast": on(t.cast, slot.participant),
        "a player attacks enchanted player with one or more creatures": t.batch(
            on(t.attacks, player=role(PLAYER, t.players), other=t.host)
        ),
        "<person> attacks you with one or more creatures": t.batch(on(t.attacks, player=slot.person, other=t.you)),
        "the chosen player <player_events>": _does(
            role.at_start(PLAYER, t.choice(t.chosen_player)), slot.player_events
        ),
        "you're dealt combat damage": on(t.damaged(t.combat), other=t.you),
        "<participant> enter[s] tapped": on(t.enters, narrow(slot.participant, t.tapped)),
        "<participant> enter[s] untapped": on(t.enters, narrow(slot.participant, t.non(t.tapped))),
        "<participant> enter[s] from your graveyard": on(
            t.enters, narrow(slot.participant, t.and_(t.arrived_from(t.graveyard), t.owned_by(t.you)))
        ),
        "<participant> enter[s] from a graveyard": on(t.enters, narrow(slot.participant, t.arrived_from(t.graveyard))),
        "<participant> enter[s] from exile": on(t.enters, narrow(slot.participant, t.arrived_from(t.exile))),
        "<participant> attacks while saddled": on(t.attacks, narrow(slot.participant, t.saddled)),
        "<participant> (is|are) put into <graveyard_of>": on(
            t.moves(t.battlefield, t.graveyard), narrow(on_battlefield(slot.participant), slot.graveyard_of)
        ),
        "<participant> (is|are) put into your hand from your graveyard": on(
            t.moves(t.graveyard, t.hand), narrow(slot.participant, t.owned_by(t.you))
        ),
        "<participant> is returned to your hand": on(
            t.moves(t.battlefield, t.hand), narrow(on_battlefield(slot.participant), t.owned_by(t.you))
        ),
        "<participant> deals <bound> damage to <object_or_player>": _of_size(
            slot.bound, on(t.damage(t.any), slot.participant, other=slot.object_or_player)
        ),
        "<participant> is dealt <bound> damage": _of_size(slot.bound, on(t.damaged(t.any), other=slot.participant)),
        "you or (a|an) <one> becomes the target of <participant>": on(
            t.targeted, t.or_(t.you, slot.one), other=slot.participant
        ),
        "you become the target of <participant>": on(t.targeted, t.you, other=slot.participant),
        "you attack a player": t.batch_for_each_other(on(t.attacks, player=t.you, other=role(PLAYER, t.players))),
        "enchanted player is attacked": t.batch(on(t.attacks, other=role(PLAYER, t.host))),
        "<person> gain[s] or lose[s] life": t.either(
            on(t.life_gained, player=slot.person), on(t.life_lost, player=slot.person)
        ),
        "you cast or copy <participant>": t.either(
            on(t.cast, slot.participant, player=t.you), on(t.copied, slot.participant, player=t.you)
        ),
        "<self> and at least <numeral> other creatures attack": provided(
            t.compare(t.count(t.except_(t.and_(BATTLEFIELD, t.attacking), t.self)), t.ge, slot.numeral),
            event(t.attacks, said.at_start(OBJECT, t.self)),
        ),
        "you attack with <numeral> or more <many>": on(
            t.attacks,
            role.at_end(OBJECTS, slot.many),
            player=t.provided(
                t.compare(
                    t.count(all_of(slot.many, t.attacking, t.controlled_by(t.you))), t.ge, _above_one(slot.numeral)
                ),
                t.you,
            ),
        ),
        "one or more <counter_kind> counters are put on <participant>": on(
            t.counters_put(slot.counter_kind), slot.participant
        ),
        "the <any_ordinal> <counter_kind> counter is put on <own>": noting(
            slot.own, t.nth_counter(slot.counter_kind, slot.any_ordinal)
        ),
        "one or more <first:many> and/or <second:many> are put into exile": _exiled_from_either(
            slot.first, slot.second
        ),
        "you put one or more <counter_kind> counters on <participant>": on(
            t.counters_put(slot.counter_kind), slot.participant, player=t.you
        ),
        "<person> cast[s] (your|their) <ordinal> <one> each turn": t.nth(
            slot.ordinal, on(t.cast, role(OBJECT, slot.one), player=slot.person)
        ),
        "<person> draw[s] (your|their) <ordinal> card (each|in a) turn": t.nth(
            slot.ordinal, on(t.drawn, player=slot.person)
        ),
        "<host> is put into a graveyard": on(t.moves(t.battlefield, t.graveyard), hosted.at_start(slot.host)),
        "you cast or cycle <self>": t.either(
            event(t.cast, t.self, player=t.you), event(t.cycled, t.self, player=t.you)
        ),
    },
)
phrases("someone_else", {"a player": role(PLAYER, t.players), "an opponent": role(PLAYER, OPPONENTS)})

_LATER_ORDINALS = ("sixth", "seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth")
phrases("any_ordinal", {"<ordinal>": slot.ordinal} | {word: number for number, word in enumerate(_LATER_ORDINALS, 6)})
