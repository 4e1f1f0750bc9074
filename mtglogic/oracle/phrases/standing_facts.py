"""Conditions and changes that static abilities use: what is attached, how life compares, who is the monarch."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import base_size, gains, static
from mtglogic.oracle.builders.amounts import compared, with_stat
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, list_of
from mtglogic.oracle.builders.mentions import IT, hosted
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import Draft, join, t
from mtglogic.oracle.grammar import phrases

_LIFE = t.sum(t.life, t.you)
_GRAVEYARD = t.and_(t.in_(t.graveyard), t.owned_by(t.you))
_LOW = t.stat(t.life, t.lt, t.half(t.up, t.starting_life))
_EACH_COLOUR = [t.exists(all_of(BATTLEFIELD, t.colour(Draft(name)), t.controlled_by(t.you))) for name in "wubrg"]

phrases(
    "fact",
    {
        "<bound> <many> are attached to <known>": compared(
            t.count(t.and_(slot.many, t.attached_to(slot.known))), slot.bound
        ),
        "another <one> is attached to <known>": t.exists(
            t.and_(t.except_(slot.one, t.self), t.attached_to(slot.known))
        ),
        "(a|an) <first:one> is attached to (a|an) <second:one>": t.exists(
            t.and_(slot.first, t.attached_to(slot.second))
        ),
        "<known> is enchanted by <bound> <counted_noun>": compared(
            t.count(t.and_(slot.counted_noun, t.attached_to(slot.known))), slot.bound
        ),
        "<bound> <many> are blocking <known>": compared(t.count(t.and_(slot.many, t.blocking(slot.known))), slot.bound),
        "there is exactly one <counter_kind> counter on <known>": t.compare(
            t.sum(t.counters(slot.counter_kind), slot.known), t.eq, 1
        ),
        "your life total is less than or equal to half your starting life total": t.compare(
            t.times(2, _LIFE), t.le, t.starting_life
        ),
        "your life total is at least <numeral> greater than your starting life total": t.compare(
            _LIFE, t.ge, t.plus(t.starting_life, slot.numeral)
        ),
        "an opponent's life total is less than half their starting life total": t.exists(t.and_(OPPONENTS, _LOW)),
        "no opponent has more life than <player>": t.none(
            t.and_(OPPONENTS, t.stat(t.life, t.gt, t.sum(t.life, slot.player)))
        ),
        "(a|an) <first:any_one> and (a|an) <second:any_one> are in your graveyard": t.both(
            t.exists(all_of(slot.first, _GRAVEYARD)), t.exists(all_of(slot.second, _GRAVEYARD))
        ),
        "you control another <first:one> or (a|an) <second:one>": t.exists(
            t.and_(t.or_(t.except_(slot.first, t.self), slot.second), t.controlled_by(t.you))
        ),
        "you control a permanent of each color": join("both", _EACH_COLOUR),
        "(a|an) <one> has (a|an) <counter_kind> counter on it": t.exists(
            t.and_(slot.one, t.with_counter(slot.counter_kind))
        ),
        "an opponent owns a card in exile": t.exists(all_of(t.in_(t.exile), t.card, t.owned_by(OPPONENTS))),
        "there are <bound> cards in a single graveyard": t.exists(
            t.and_(t.players, with_stat(t.owning(t.and_(t.in_(t.graveyard), t.card)), slot.bound))
        ),
        "<numeral> or more colors of mana were spent to cast (it|<self>)": t.compare(
            t.colours_spent, t.ge, slot.numeral
        ),
    },
)
phrases(
    "past",
    {
        "you've surveilled": t.exists(t.this_turn(event(t.surveilled, player=t.you))),
        "you've put one or more <counter_kind> counters on <own>": t.exists(
            t.this_turn(event(t.counters_put(slot.counter_kind), slot.own, t.you))
        ),
        "you've put one or more <counter_kind> counters on (a|an) <one>": t.exists(
            t.this_turn(event(t.counters_put(slot.counter_kind), unzoned(slot.one), t.you))
        ),
    },
)
phrases(
    "opening",
    {
        "whenever there are <bound> <counter_kind> counters on <own>": t.state(
            compared(t.sum(t.counters(slot.counter_kind), slot.own), slot.bound)
        )
    },
)
phrases(
    "counted",
    {
        "opponent whose life total is less than half their starting life total": t.count(t.and_(OPPONENTS, _LOW)),
        "card in your opponents' hands": t.sum(t.hand_size, OPPONENTS),
    },
)
phrases(
    "measure",
    {
        "the greatest number of <many> a player controls": t.greatest(t.controlling(slot.many), t.players),
        "the greatest number of cards an opponent has drawn this turn": t.greatest(
            t.times_this_turn(event(t.drawn)), OPPONENTS
        ),
        "the total life lost by your opponents this turn": t.total(t.this_turn(event(t.life_lost, player=OPPONENTS))),
        "the highest life total among your opponents": t.greatest(t.life, OPPONENTS),
    },
)
phrases(
    "modifier",
    {
        "the monarch controls": t.controlled_by(t.monarch),
        "with abilities": t.non(t.no_abilities),
        "that you've put one or more <counter_kind> counters on this turn": t.objects(
            t.this_turn(event(t.counters_put(slot.counter_kind), player=t.you))
        ),
    },
)
phrases("last_modifier", {"attached to <many>": t.attached_to(slot.many)})
phrases(
    "change",
    {
        "(has|have) base power and toughness <size> and <keyword>": list_of(base_size(slot.size), gains(slot.keyword)),
        "(has|have) base power and toughness <size> , <granted_tail>": list_of(base_size(slot.size), slot.granted_tail),
    },
)
phrases(
    "restriction",
    {
        "can't attack its owner or planeswalkers its owner controls": t.rule(
            t.cant_attack(t.or_(t.owner(IT), t.and_(t.type(t.planeswalker), t.controlled_by(t.owner(IT)))))
        ),
        "can't attack planeswalkers you control unless their controller pays <pips> "
        "for each creature they control that's attacking a planeswalker you control": t.rule(
            t.attack_cost(t.and_(t.type(t.planeswalker), t.controlled_by(t.you)), t.mana(slot.pips))
        ),
    },
)
phrases(
    "static",
    {
        "<host>'s controller may have it assign its combat damage as though it weren't blocked": static(
            hosted(slot.host), t.rule(t.assigns_as_unblocked)
        ),
        "<subject> (has|have) all activated abilities of the exiled card": static(
            slot.subject, t.gain_activated(t.and_(t.in_(t.exile), t.linked(t.exiled)), t.normal_price)
        ),
    },
)
phrases("keyword", {"<card_type> offering": t.keyword(t.offering(slot.card_type))})
