"""Conditions: what follows "if", "unless" and "as long as"."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import compared, opposite, with_stat
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, YOUR_TURN, as_quality, done_to, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import THEY, THIS, all_those, found_in, hosted, mention, other_than, that, zoned
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, arguments, named, rewrite_terms, t
from mtglogic.oracle.grammar import phrases, wordings
from mtglogic.oracle.nodes import OBJECTS, PLAYER, AsCast, Mention
from mtglogic.oracle.records import this_way
from mtglogic.oracle.sorts import Condition, Happening, Things
from mtglogic.oracle.values import AT_LEAST_ONE, NONE_AT_ALL, Bound, Noun, Quantity


@builder
def _quantity(bound: Bound, things: Things) -> Quantity:
    return Quantity(bound, things)


def _counting(bound: Bound, things: Tree, members: Tree) -> Tree:
    if bound in (AT_LEAST_ONE, NONE_AT_ALL):
        return t.exists(things) if bound == AT_LEAST_ONE else t.none(things)
    return compared.run(t.count(members), bound)


@builder
def _some(quantity: Quantity, extra: Things) -> Condition:
    """That there are so many things which also pass another test."""
    things = t.and_(quantity.things, extra)
    return _counting(quantity.bound, things, things)


@builder
def _just_one(quantity: Quantity) -> Quantity | None:
    """Only "a" can be asked of all opponents together."""
    return quantity if quantity.bound == AT_LEAST_ONE else None


@builder
def _happened(quantity: Quantity, kind: Happening, player: Things) -> Condition:
    records = t.this_turn(done_to.run(kind, quantity.things, player))
    return _counting(quantity.bound, records, t.objects(records))


@builder
def _one_zone(zone: Things) -> Things | None:
    """ "In a graveyard" would have to be counted one graveyard at a time."""
    return zone if named(zone, "and") and not named(arguments(zone.args[1])[0], "opponents") else None


@builder
def _this_way(condition: Condition) -> Condition:
    return rewrite_terms(condition, ("this_turn",), lambda records: t.this_way(*records.args))


@builder
def _being(thing: Things, noun: Noun) -> Things:
    """Only a card is asked whether it is "a creature card"."""
    return t.and_(found_in.run(t.card, thing) if noun.place == t.card else thing, as_quality.run(noun))


@builder
def _owned(quantity: Quantity) -> Quantity:
    return Quantity(quantity.bound, t.and_(quantity.things, t.owned_by(t.you)))


@builder
def _beyond_one(bound: Bound) -> Bound | None:
    """A bound that needs each player's things counted apart, which "one or more" does not."""
    return None if bound == AT_LEAST_ONE else bound


@builder
def _damaged_player(span: Span) -> Mention:
    return mention(span, PLAYER, t.any, t.players, t.and_(t.players, t.others(this_way(t.damage(t.any)))))


for _category, _one, _many in (("quantity", "one", "many"), ("any_quantity", "any_one", "any_many")):
    phrases(
        _category,
        {
            f"(a|an) <things:{_one}>": _quantity(AT_LEAST_ONE, slot.things),
            f"another <things:{_one}>": _quantity(AT_LEAST_ONE, other_than(slot.things)),
            f"<bound> <things:{_many}>": _quantity(slot.bound, slot.things),
            f"<bound> other <things:{_many}>": _quantity(slot.bound, other_than(slot.things)),
            f"no <things:{_many}>": _quantity(NONE_AT_ALL, slot.things),
            f"no other <things:{_many}>": _quantity(NONE_AT_ALL, other_than(slot.things)),
            f"(a|an) <first:{_one}> or (a|an) <second:{_one}>": _quantity(AT_LEAST_ONE, t.or_(slot.first, slot.second)),
            f"exactly one <things:{_one}>": _quantity(Bound(t.eq, 1), slot.things),
        },
    )
phrases(
    "condition",
    {
        "<fact>": slot.fact,
        "<first:fact> and [if] <second:fact>": t.both(slot.first, slot.second),
        "<first:fact> or [if] <second:fact>": t.either(slot.first, slot.second),
    },
)
wordings("is", "(is|'s|was|are|were|'re)")
wordings("is_not", "(isn't|'s not|is not|wasn't|aren't)")
phrases(
    "fact",
    {
        "<player> control[s] <quantity>": _some(slot.quantity, t.controlled_by(slot.player)),
        "you control <first:quantity> and <second:quantity>": t.both(
            _some(slot.first, t.controlled_by(t.you)), _some(slot.second, t.controlled_by(t.you))
        ),
        "you don't control <quantity>": opposite(_some(slot.quantity, t.controlled_by(t.you))),
        "you control <self>": t.exists(t.and_(t.self, t.and_(BATTLEFIELD, t.controlled_by(t.you)))),
        "you control your commander": t.exists(
            t.and_(BATTLEFIELD, t.and_(t.commander, t.and_(t.owned_by(t.you), t.controlled_by(t.you))))
        ),
        "an opponent controls <quantity>": _some(_just_one(slot.quantity), t.controlled_by(OPPONENTS)),
        "your opponents control <quantity>": _some(slot.quantity, t.controlled_by(OPPONENTS)),
        "no opponent controls <quantity>": opposite(_some(_just_one(slot.quantity), t.controlled_by(OPPONENTS))),
        "there (is|are|'s) <quantity>": _some(slot.quantity, t.any),
        "<quantity> (is|are) on the battlefield": _some(slot.quantity, t.any),
        "<any_quantity> (is|are) in <owned_zone>": _some(slot.any_quantity, _one_zone(slot.owned_zone)),
        "<player> (has|have) <any_quantity> in (your|their) <zone>": _some(
            slot.any_quantity, t.and_(t.in_(slot.zone), t.owned_by(slot.player))
        ),
        "<player> (has|have) <bound> cards in hand": compared(t.sum(t.hand_size, slot.player), slot.bound),
        "<player> (has|have) no cards in hand": t.compare(t.sum(t.hand_size, slot.player), t.eq, 0),
        "<player> (has|have) a card in hand": t.compare(t.sum(t.hand_size, slot.player), t.ge, 1),
        "<player> (has|have) <bound> life": compared(t.sum(t.life, slot.player), slot.bound),
        "<player> (has|have) <bound> <counter_kind> counters": compared(
            t.sum(t.counters(slot.counter_kind), slot.player), slot.bound
        ),
        "<someone> has <bound> life": t.exists(t.and_(slot.someone, with_stat(t.life, slot.bound))),
        "<someone> has <bound> cards in hand": t.exists(t.and_(slot.someone, with_stat(t.hand_size, slot.bound))),
        "<someone> has no cards in hand": t.exists(t.and_(slot.someone, t.stat(t.hand_size, t.eq, 0))),
        "<someone> has <bound> <counter_kind> counters": t.exists(
            t.and_(slot.someone, with_stat(t.counters(slot.counter_kind), slot.bound))
        ),
        "an opponent has more life than you": t.exists(t.and_(OPPONENTS, t.stat(t.life, t.gt, t.sum(t.life, t.you)))),
        "an opponent has more cards in hand than you": t.exists(
            t.and_(OPPONENTS, t.stat(t.hand_size, t.gt, t.sum(t.hand_size, t.you)))
        ),
        "you have more life than an opponent": t.exists(t.and_(OPPONENTS, t.stat(t.life, t.lt, t.sum(t.life, t.you)))),
        "you have more cards in hand than each opponent": t.none(
            t.and_(OPPONENTS, t.stat(t.hand_size, t.ge, t.sum(t.hand_size, t.you)))
        ),
        "you have <bound> opponents": compared(t.count(OPPONENTS), slot.bound),
        "<player> controls more <many> than you": t.compare(
            t.count(t.and_(slot.many, t.controlled_by(slot.player))),
            t.gt,
            t.count(t.and_(slot.many, t.controlled_by(t.you))),
        ),
        "there are <bound> card types among <many>": compared(t.distinct(t.type, slot.many), slot.bound),
        "there are <bound> basic land types among <many>": compared(
            t.distinct(t.basic_land_type, slot.many), slot.bound
        ),
        "there are <bound> <counter_kind> counters on <known>": compared(
            t.sum(t.counters(slot.counter_kind), slot.known), slot.bound
        ),
        "there are no <counter_kind> counters on <known>": t.none(
            t.and_(slot.known, t.with_counter(slot.counter_kind))
        ),
        "<many> have total <stat> <bound>": compared(t.sum(slot.stat, slot.many), slot.bound),
        "<measure> (is|was) <bound>": compared(slot.measure, slot.bound),
        "<measure> (is|was) <comparison>": compared(slot.measure, slot.comparison),
        "x is <bound>": compared(t.x, slot.bound),
        "<known> <is> <quality:plain_quality>": t.exists(t.and_(slot.known, slot.quality)),
        "<known> <is_not> <quality:plain_quality>": t.none(t.and_(slot.known, slot.quality)),
        "<known> <is> (a|an) <noun>": t.exists(_being(slot.known, slot.noun)),
        "<known> <is_not> (a|an) <noun>": t.none(_being(slot.known, slot.noun)),
        "<known> (has|had) <feature>": t.exists(t.and_(slot.known, slot.feature)),
        "<known> doesn't have <feature>": t.none(t.and_(slot.known, slot.feature)),
        "<known> (is|'s|remains) on the battlefield": t.exists(t.and_(slot.known, BATTLEFIELD)),
        "<self> remains tapped": t.exists(t.and_(t.self, t.and_(BATTLEFIELD, t.tapped))),
        "<known> (is|'s) attached to (a|an) <one>": t.exists(t.and_(slot.known, t.attached_to(slot.one))),
        "<own> is in your graveyard": zoned(t.graveyard, t.exists(t.and_(slot.own, t.in_(t.graveyard)))),
        "<known> was kicked": t.exists(t.and_(slot.known, t.paid(t.kicker))),
        "<known> wasn't kicked": t.none(t.and_(slot.known, t.paid(t.kicker))),
        "<known> was bargained": t.exists(t.and_(slot.known, t.paid(t.bargain))),
        "<known> was cast using teamwork": t.exists(t.and_(slot.known, t.paid(t.teamwork))),
        "<known> was cast": t.exists(t.and_(slot.known, t.was_cast)),
        "you cast <known>": t.exists(t.and_(slot.known, t.was_cast)),
        "<known> (is|'s) monstrous": t.exists(t.and_(slot.known, t.monstrous)),
        "<known> (is|'s) renowned": t.exists(t.and_(slot.known, t.renowned)),
        "it's your turn": YOUR_TURN,
        "it's not your turn": t.none(t.and_(t.you, t.active_player)),
        "(it's not|it isn't) <player>'s turn": t.none(t.and_(slot.player, t.active_player)),
        "it's an opponent's turn": t.exists(t.and_(OPPONENTS, t.active_player)),
        "you're the monarch": t.exists(t.and_(t.you, t.monarch)),
        "you have the city's blessing": t.exists(t.and_(t.you, t.citys_blessing)),
        "<past> this turn": slot.past,
        "no spells were cast last turn": t.compare(t.cast_last_turn(t.players), t.eq, 0),
        "a player cast <numeral> or more spells last turn": t.compare(t.cast_last_turn(t.players), t.ge, slot.numeral),
        "it's day": t.is_day,
        "tribute wasn't paid": t.none(t.and_(t.self, t.paid(t.tribute))),
        "<quantity> (is|are) attacking": _some(slot.quantity, t.attacking),
        "an opponent controls no <many>": t.exists(t.except_(OPPONENTS, t.controller(slot.many))),
        "you controlled <known>": t.exists(t.and_(slot.known, t.controlled_by(t.you))),
        "<known> (is|'s) attacking alone": t.both(
            t.exists(t.and_(slot.known, t.attacking)), t.compare(t.count(t.and_(BATTLEFIELD, t.attacking)), t.eq, 1)
        ),
        "it's your combat phase": t.both(YOUR_TURN, t.during(t.combat)),
        "it's the first combat phase of the turn": t.first_combat,
        "<known> entered from your graveyard": t.exists(
            all_of(slot.known, t.arrived_from(t.graveyard), t.owned_by(t.you))
        ),
        "<known> entered from a graveyard": t.exists(t.and_(slot.known, t.arrived_from(t.graveyard))),
        "you revealed (a|an) <_:any_one> or controlled (a|an) <one> as you cast <self>": t.either(
            t.exists(t.and_(t.self, t.paid(t.optional))), AsCast(t.exists(t.and_(slot.one, t.controlled_by(t.you))))
        ),
        "you controlled (a|an) <one> as you cast <self>": AsCast(t.exists(t.and_(slot.one, t.controlled_by(t.you)))),
        "the gift was promised": t.exists(t.and_(t.self, t.paid(t.gift))),
        "the gift wasn't promised": t.none(t.and_(t.self, t.paid(t.gift))),
        "the <_:pips> cost was paid": t.exists(t.and_(t.self, t.paid(t.printed_alternative))),
        "this ability has been activated <bound> times this turn": compared(t.activations, slot.bound),
        "it entered under your control": t.exists(t.this_way(event(t.enters, player=t.you))),
        "you (discard|discarded) <any_quantity> this way": _this_way(_happened(slot.any_quantity, t.discarded, t.you)),
        "you (sacrifice|sacrificed) <quantity> this way": _this_way(_happened(slot.quantity, t.sacrificed, t.you)),
        "you (exile|exiled) <any_quantity> this way": _this_way(_happened(slot.any_quantity, t.exiled, t.any)),
        "you (mill|milled) <any_quantity> this way": _this_way(_happened(slot.any_quantity, t.milled, t.you)),
        "you didn't create a token this way": t.none(t.this_way(event(t.created))),
        "you (gain|gained) life this way": t.exists(t.this_way(event(t.life_gained, player=t.you))),
        "no life is lost this way": t.none(t.this_way(event(t.life_lost))),
        "you (lose|lost) life this way": t.exists(t.this_way(event(t.life_lost, player=t.you))),
        "<own> is in the command zone": zoned(t.command, t.exists(t.and_(slot.own, t.in_(t.command)))),
        "a library has <bound> cards in it": t.exists(
            t.and_(t.players, with_stat(t.owning(t.in_(t.library)), slot.bound))
        ),
        "a graveyard has <bound> cards in it": t.exists(
            t.and_(t.players, with_stat(t.owning(t.in_(t.graveyard)), slot.bound))
        ),
        "there are <bound> <any_many> total in all graveyards": compared(
            t.count(all_of(t.in_(t.graveyard), slot.any_many)), slot.bound
        ),
        "<first:known> has the same mana value as <second:known>": t.compare(
            t.sum(t.mana_value, slot.first), t.eq, t.sum(t.mana_value, slot.second)
        ),
        "<first:known> has the same name as <second:known>": t.exists(
            t.and_(slot.first, t.shares(t.name, slot.second))
        ),
        "<known> has the same name as (a|an) <one>": t.exists(t.and_(slot.known, t.shares(t.name, slot.one))),
        "all <many> are <plural_kinds>": t.none(t.except_(slot.many, slot.plural_kinds)),
        "<player> is poisoned": t.compare(t.sum(t.counters("poison"), slot.player), t.ge, 1),
        "<someone> is poisoned": t.exists(t.and_(slot.someone, t.stat(t.counters("poison"), t.ge, 1))),
        "an opponent is the monarch": t.exists(t.and_(OPPONENTS, t.monarch)),
        "you're the defending player": t.exists(t.and_(t.you, t.defending_player)),
        "it's neither day nor night": t.both(t.unless(t.is_day), t.unless(t.is_night)),
        "it's night": t.is_night,
        "you have max speed": t.compare(t.speed(t.you), t.ge, 4),
        "you have a full party": t.compare(t.party(t.you), t.ge, 4),
        "(this is|it's) the <ordinal> time this ability has resolved this turn": t.compare(
            t.resolutions, t.eq, slot.ordinal
        ),
        "<known> (is|'s) saddled": t.exists(t.and_(slot.known, t.saddled)),
        "<known> (is|'s) bargained": t.exists(t.and_(slot.known, t.paid(t.bargain))),
        "<known> escaped": t.exists(t.and_(slot.known, t.paid(t.escape))),
        "<known> was foretold": t.exists(t.and_(slot.known, t.paid(t.foretell))),
        "<possessor> <paid_keyword> cost was paid": t.exists(t.and_(slot.possessor, t.paid(slot.paid_keyword))),
        "(<_:possessor> additional cost was paid|evidence was collected)": t.exists(t.and_(t.self, t.paid(t.optional))),
        "<known> was cast <cast_origin>": t.exists(t.and_(slot.known, slot.cast_origin)),
        "you cast <known> <cast_origin>": t.exists(t.and_(slot.known, slot.cast_origin)),
        "you didn't cast <known> <cast_origin>": t.none(t.and_(slot.known, slot.cast_origin)),
        "you didn't cast <known>": t.none(t.and_(slot.known, t.was_cast)),
        "<known> wasn't cast": t.none(t.and_(slot.known, t.was_cast)),
        "you control <bound> <many> with different names": compared(
            t.distinct(t.name, t.and_(slot.many, t.controlled_by(t.you))), slot.bound
        ),
        "you control <bound> <many> with different <stats>": compared(
            t.different(slot.stats, t.and_(slot.many, t.controlled_by(t.you))), slot.bound
        ),
        "there are <bound> [different] <stats> among <many>": compared(t.different(slot.stats, slot.many), slot.bound),
        "there are <bound> colors among <many>": compared(t.distinct(t.colour, slot.many), slot.bound),
        "there are <bound> counters (on|among) <many>": compared(t.sum(t.counters(t.any), slot.many), slot.bound),
        "there are <bound> <counter_kind> counters among <many>": compared(
            t.sum(t.counters(slot.counter_kind), slot.many), slot.bound
        ),
        "there (is|'s) (a|an) <counter_kind> counter on <known>": t.exists(
            t.and_(slot.known, t.with_counter(slot.counter_kind))
        ),
        "<someone> controls more <many> than you": t.exists(
            t.and_(
                slot.someone, t.stat(t.controlling(slot.many), t.gt, t.count(t.and_(slot.many, t.controlled_by(t.you))))
            )
        ),
        "an opponent controls <bound> <many>": t.exists(
            t.and_(OPPONENTS, with_stat(t.controlling(slot.many), _beyond_one(slot.bound)))
        ),
        "<someone> has <bound> <any_many> in their <zone>": t.exists(
            t.and_(slot.someone, with_stat(t.owning(all_of(t.in_(slot.zone), slot.any_many)), slot.bound))
        ),
        "(a|any) player controls <quantity>": _some(_just_one(slot.quantity), t.any),
        "another player controls <known>": t.exists(t.and_(slot.known, t.controlled_by(t.except_(t.players, t.you)))),
        "you control <host>": t.exists(t.and_(hosted(slot.host), t.controlled_by(t.you))),
        "you control the <one> with the greatest <first:stat> or tied for the greatest <second:stat>": t.exists(
            all_of(slot.one, t.controlled_by(t.you), t.stat(slot.first, t.eq, t.greatest(slot.second, slot.one)))
        ),
        "you have <bound> life more than your starting life total": compared(
            t.minus(t.sum(t.life, t.you), t.starting_life), slot.bound
        ),
        "<first:player> (has|have) more cards in hand than <second:player>": t.compare(
            t.sum(t.hand_size, slot.first), t.gt, t.sum(t.hand_size, slot.second)
        ),
        "<first:player> (has|have) more life than <second:player>": t.compare(
            t.sum(t.life, slot.first), t.gt, t.sum(t.life, slot.second)
        ),
        "you have less life than an opponent": t.exists(t.and_(OPPONENTS, t.stat(t.life, t.gt, t.sum(t.life, t.you)))),
        "each player has no cards in hand": t.none(t.and_(t.players, t.stat(t.hand_size, t.ge, 1))),
        "your library has no cards in it": t.none(t.and_(t.in_(t.library), t.owned_by(t.you))),
        "the top card of your library <is> <quality>": t.exists(all_of(t.on_top, t.owned_by(t.you), slot.quality)),
        "<any_quantity> (is|are) exiled with (<self>|it)": _some(
            slot.any_quantity, t.and_(t.in_(t.exile), t.linked(t.exiled))
        ),
        "<any_quantity> (is|are|was|were) revealed this way": _some(slot.any_quantity, all_those("revealed")),
        "<quantity> (dies|die|died) this way": _this_way(
            _happened(slot.quantity, t.moves(t.battlefield, t.graveyard), t.any)
        ),
        "<known> dies this way": t.exists(t.this_way(event(t.moves(t.battlefield, t.graveyard), slot.known))),
        "<known> (is|was) <done_this_way>": t.exists(t.this_way(event(slot.done_this_way, slot.known))),
        "a player is dealt damage this way": t.exists(t.this_way(event(t.damage(t.any), other=_damaged_player()))),
        "<known> is dealt damage this way": t.exists(t.this_way(event(t.damage(t.any), other=slot.known))),
        "<known> shares a <aspect> with (a|an) <one>": t.exists(t.and_(slot.known, t.shares(slot.aspect, slot.one))),
        "<first:known> shares a <aspect> with <second:known>": t.exists(
            t.and_(slot.first, t.shares(slot.aspect, slot.second))
        ),
        "<known> is still on the battlefield": t.exists(t.and_(slot.known, BATTLEFIELD)),
        "<possessor> <stat> is <relation> <known>'s": t.compare(
            t.sum(slot.stat, slot.possessor), slot.relation, t.sum(slot.stat, slot.known)
        ),
        "<own> is exiled": zoned(t.exile, t.exists(t.and_(slot.own, t.in_(t.exile)))),
        "<own> is exiled with (a|an) <counter_kind> counter on it": zoned(
            t.exile, t.exists(all_of(slot.own, t.in_(t.exile), t.with_counter(slot.counter_kind)))
        ),
        "<bound> of <those_attackers> are attacking you and/or planeswalkers you control": compared(
            t.count(
                t.and_(
                    slot.those_attackers,
                    t.last_attacking(t.or_(t.you, all_of(BATTLEFIELD, t.type(t.planeswalker), t.controlled_by(t.you)))),
                )
            ),
            slot.bound,
        ),
        "it's your main phase": t.both(YOUR_TURN, t.either(t.during(t.main1), t.during(t.main2))),
        "you cast <self> during your main phase": t.exists(t.and_(t.self, t.paid(t.in_main_phase))),
        "you search your library this way": t.compare(t.number(t.searched), t.eq, 1),
        "<any_quantity> (is|are|was|were) <done_this_way>": _this_way(
            _happened(slot.any_quantity, slot.done_this_way, t.any)
        ),
    },
)
phrases("own", {"<self>": THIS})
phrases("those_attackers", {"those creatures": that(OBJECTS, t.type(t.creature))})
phrases("someone", {"an opponent": OPPONENTS, "a player": t.players})
phrases("doer", {"<someone>": slot.someone, "you": t.you, "(that player|they)": THEY})
phrases("doer_has", {"<doer> [has|have]": slot.doer, "you've": t.you})
phrases(
    "past",
    {
        "<doer_has> gained life": t.exists(t.this_turn(event(t.life_gained, player=slot.doer_has))),
        "<doer_has> lost life": t.exists(t.this_turn(event(t.life_lost, player=slot.doer_has))),
        "you['ve] gained or lost life": t.either(
            t.exists(t.this_turn(event(t.life_gained, player=t.you))),
            t.exists(t.this_turn(event(t.life_lost, player=t.you))),
        ),
        "you['ve] gained <bound> life": compared(t.total(t.this_turn(event(t.life_gained, player=t.you))), slot.bound),
        "you['ve] lost <bound> life": compared(t.total(t.this_turn(event(t.life_lost, player=t.you))), slot.bound),
        "<doer> (was|were|has been|have been) dealt damage": t.exists(
            t.this_turn(event(t.damage(t.any), other=slot.doer))
        ),
        "you['ve] attacked [with a creature]": t.exists(t.this_turn(event(t.attacks, player=t.you))),
        "you didn't attack with a creature": t.none(t.this_turn(event(t.attacks, player=t.you))),
        "you['ve] played a land": t.exists(t.this_turn(event(t.played, player=t.you))),
        "you didn't play a land": t.none(t.this_turn(event(t.played, player=t.you))),
        "you['ve] cast <quantity>": _happened(slot.quantity, t.cast, t.you),
        "an opponent [has] cast <quantity>": _happened(_just_one(slot.quantity), t.cast, OPPONENTS),
        "you (haven't|didn't) cast <quantity>": opposite(_happened(slot.quantity, t.cast, t.you)),
        "you (drew|'ve drawn) <bound> cards": _happened(_quantity(slot.bound, t.any), t.drawn, t.you),
        "you['ve] discarded <any_quantity>": _happened(slot.any_quantity, t.discarded, t.you),
        "you['ve] sacrificed <quantity>": _happened(slot.quantity, t.sacrificed, t.you),
        "you['ve] created <quantity>": _happened(slot.quantity, t.created, t.you),
        "<quantity> died": _happened(slot.quantity, t.moves(t.battlefield, t.graveyard), t.any),
        "<quantity> died under your control": _happened(slot.quantity, t.moves(t.battlefield, t.graveyard), t.you),
        "<quantity> died under an opponent's control": _happened(
            _just_one(slot.quantity), t.moves(t.battlefield, t.graveyard), OPPONENTS
        ),
        "<quantity> (was|were) put into a graveyard from the battlefield": _happened(
            slot.quantity, t.moves(t.battlefield, t.graveyard), t.any
        ),
        "<quantity> left the battlefield": _happened(slot.quantity, t.moves(t.battlefield, t.anywhere), t.any),
        "<quantity> (you controlled left the battlefield|left the battlefield under your control)": _happened(
            slot.quantity, t.moves(t.battlefield, t.anywhere), t.you
        ),
        "<quantity> entered [the battlefield] under your control": _happened(slot.quantity, t.enters, t.you),
        "you had <quantity> enter the battlefield under your control": _happened(slot.quantity, t.enters, t.you),
        "<any_quantity> left your graveyard": _happened(slot.any_quantity, t.moves(t.graveyard, t.anywhere), t.you),
        "you descended": t.exists(
            t.this_turn(
                event(t.moves(t.anywhere, t.graveyard), t.and_(t.card, t.and_(t.permanent_type, t.owned_by(t.you))))
            )
        ),
        "<known> attacked": t.exists(t.this_turn(event(t.attacks, slot.known))),
        "<known> didn't attack": t.none(t.this_turn(event(t.attacks, slot.known))),
        "<known> entered [the battlefield]": t.exists(t.this_turn(event(t.enters, slot.known))),
        "<known> was dealt damage": t.exists(t.this_turn(event(t.damage(t.any), other=slot.known))),
        "you['ve] attacked with <bound> <many>": _happened(_quantity(slot.bound, slot.many), t.attacks, t.you),
        "you['ve] attacked with (a|an) <subtype>": t.exists(t.this_turn(event(t.attacks, slot.subtype, player=t.you))),
        "you've drawn <bound> cards": _happened(_quantity(slot.bound, t.any), t.drawn, t.you),
        "you['ve] cycled <any_quantity>": _happened(slot.any_quantity, t.cycled, t.you),
        "you['ve] committed a crime": t.exists(t.this_turn(event(t.crime, player=t.you))),
        "you['ve] (scried or surveilled|surveilled or scried)": t.either(
            t.exists(t.this_turn(event(t.scried, player=t.you))),
            t.exists(t.this_turn(event(t.surveilled, player=t.you))),
        ),
        "an opponent [has] discarded a card": t.exists(t.this_turn(event(t.discarded, player=OPPONENTS))),
        "<quantity> entered the battlefield under an opponent's control": _happened(
            _just_one(slot.quantity), t.enters, OPPONENTS
        ),
        "<any_quantity> (was|were) put into your graveyard from anywhere": _happened(
            _owned(slot.any_quantity), t.moves(t.anywhere, t.graveyard), t.any
        ),
        "<quantity> (was|were) put into your graveyard from the battlefield": _happened(
            _owned(slot.quantity), t.moves(t.battlefield, t.graveyard), t.any
        ),
        "<quantity> (was|were) put into your hand from the battlefield": _happened(
            _owned(slot.quantity), t.moves(t.battlefield, t.hand), t.any
        ),
        "<any_quantity> (was|were) put into (a graveyard|graveyards) from anywhere": _happened(
            slot.any_quantity, t.moves(t.anywhere, t.graveyard), t.any
        ),
        "<self> or another <one> entered [the battlefield] under your control": t.exists(
            t.this_turn(event(t.enters, t.or_(t.self, unzoned(slot.one)), player=t.you))
        ),
        "<bound> sources you controlled dealt damage": compared(
            t.count(t.objects(t.this_turn(event(t.damage(t.any), player=t.you)))), slot.bound
        ),
        "<quantity> attacked": _happened(slot.quantity, t.attacks, t.any),
        "a card was put into exile": t.exists(t.this_turn(event(t.moves(t.anywhere, t.exile), t.card))),
        "one or more cards were put into exile": t.exists(t.this_turn(event(t.moves(t.anywhere, t.exile), t.card))),
        "(a|an) <one> crewed (it|<self>)": t.exists(t.this_turn(event(t.crews, unzoned(slot.one), other=t.self))),
        "<someone> (drew|has drawn) <numeral> or more cards": t.exists(
            t.and_(slot.someone, t.stat(t.times_this_turn(event(t.drawn)), t.ge, slot.numeral))
        ),
        "<someone> [has] cast <numeral> or more spells": t.exists(
            t.and_(slot.someone, t.stat(t.times_this_turn(event(t.cast)), t.ge, slot.numeral))
        ),
        "<known> attacked or blocked": t.either(
            t.exists(t.this_turn(event(t.attacks, slot.known))), t.exists(t.this_turn(event(t.blocks, slot.known)))
        ),
        "<known> dealt damage to <doer>": t.exists(t.this_turn(event(t.damage(t.any), slot.known, other=slot.doer))),
        "you (haven't|didn't) (lost|lose) life": t.none(t.this_turn(event(t.life_lost, player=t.you))),
        "a counter was put on <known>": t.exists(t.this_turn(event(t.counters_put(t.any), slot.known))),
        "a <counter_kind> counter was put on <known>": t.exists(
            t.this_turn(event(t.counters_put(slot.counter_kind), slot.known))
        ),
    },
)
phrases(
    "time",
    {
        "during your turn": YOUR_TURN,
        "during (an opponent's turn|each opponent's turn)": t.exists(t.and_(OPPONENTS, t.active_player)),
        "during turns other than yours": t.none(t.and_(t.you, t.active_player)),
        "during your upkeep": t.both(YOUR_TURN, t.during(t.upkeep)),
        "during (any|each) upkeep [step]": t.during(t.upkeep),
        "during an opponent's upkeep": t.both(t.exists(t.and_(OPPONENTS, t.active_player)), t.during(t.upkeep)),
        "during combat": t.during(t.combat),
        "during the declare attackers step": t.during(t.attackers),
        "during the declare blockers step": t.during(t.blockers),
        "during the end of combat step": t.during(t.end_combat),
        "during your main phase": t.both(YOUR_TURN, t.either(t.during(t.main1), t.during(t.main2))),
        "during your end step": t.both(YOUR_TURN, t.during(t.end)),
        "during combat on your turn": t.both(YOUR_TURN, t.during(t.combat)),
        "during your turn , before attackers are declared": t.both(YOUR_TURN, t.before(t.attackers)),
        "during an opponent's turn , before attackers are declared": t.both(
            t.exists(t.and_(OPPONENTS, t.active_player)), t.before(t.attackers)
        ),
        "before attackers are declared": t.before(t.attackers),
        "before blockers are declared": t.before(t.blockers),
        "during combat before blockers are declared": t.either(t.during(t.begin_combat), t.during(t.attackers)),
        "during combat after blockers are declared": t.either(
            t.during(t.blockers),
            t.either(t.during(t.first_strike_damage), t.either(t.during(t.combat_damage), t.during(t.end_combat))),
        ),
    },
)

_PAID_KEYWORDS = "surge spectacle prowl madness mayhem emerge sneak freerunning dash blitz"
phrases("paid_keyword", {word: Draft(word) for word in _PAID_KEYWORDS.split()})
