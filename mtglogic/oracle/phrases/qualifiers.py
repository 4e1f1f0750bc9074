"""Rarer words that narrow down a player or an object, and the conditions and amounts that go with them."""

from __future__ import annotations

from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of
from mtglogic.oracle.builders.mentions import IT, LATEST_PLAYER, each, picked, targeted, without_mention
from mtglogic.oracle.engine.templates import slot
from mtglogic.oracle.engine.trees import t
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import PLAYER, PLAYERS
from mtglogic.oracle.records import objects_this_way
from mtglogic.oracle.values import AT_LEAST_ONE, ONE, Quantity, Range

_MILLED = objects_this_way("milled")

phrases(
    "player",
    {
        "another target player": targeted(PLAYER, ONE, t.except_(t.players, LATEST_PLAYER)),
        "target <kind_of_player> dealt damage by <self> this turn": targeted(
            PLAYER, ONE, t.and_(slot.kind_of_player, t.others(t.this_turn(event(t.damage(t.any), t.self))))
        ),
    },
)
phrases(
    "players",
    {
        "each <kind_of_player> with no cards in hand": each(
            PLAYERS, t.and_(slot.kind_of_player, t.stat(t.hand_size, t.eq, 0))
        )
    },
)
phrases(
    "player_test",
    {
        "control[s] fewer <many> than you": t.stat(
            t.controlling(slot.many), t.lt, t.count(t.and_(slot.many, t.controlled_by(t.you)))
        ),
        "control[s] at least <numeral> more <many> than you": t.stat(
            t.controlling(slot.many), t.ge, t.plus(t.count(t.and_(slot.many, t.controlled_by(t.you))), slot.numeral)
        ),
    },
)
phrases("status", {"tapped or blocking": t.or_(t.tapped, t.blocking), "suspected": t.suspected})
phrases("earlier_group", {"milled this way": _MILLED})
phrases(
    "pick",
    {
        "any number of <any_many> <earlier_group>": picked(
            Range(0, t.unlimited), all_of(unzoned(slot.any_many), slot.earlier_group)
        )
    },
)
phrases("population", {"the milled cards": _MILLED})
phrases(
    "possessor",
    {"the milled card's": _MILLED, "your ring-bearer's": all_of(BATTLEFIELD, t.ring_bearer, t.controlled_by(t.you))},
)
phrases("any_quantity", {"at least one <any_one>": Quantity(AT_LEAST_ONE, slot.any_one)})
phrases("lost", {"protection from <colour>": t.lose(t.keyword(t.protection(slot.colour)))})
phrases(
    "modifier",
    {
        "<self> is blocking": t.blocked_by(t.self),
        "that's blocking <known>": t.blocking(slot.known),
        "that wasn't cast": t.non(t.was_cast),
    },
)
phrases(
    "last_modifier",
    {"that doesn't have the same name as (a|an) <one>": t.except_(t.any, t.shares(t.name, slot.one))},
)
phrases(
    "fact",
    {
        "you own a card in exile": t.exists(t.and_(t.in_(t.exile), t.and_(t.card, t.owned_by(t.you)))),
        "an opponent controls at least <numeral> more <many> than you": t.exists(
            t.and_(
                OPPONENTS,
                t.stat(
                    t.controlling(slot.many),
                    t.ge,
                    t.plus(t.count(t.and_(slot.many, t.controlled_by(t.you))), slot.numeral),
                ),
            )
        ),
        "at least one creature is blocking <self>": t.exists(t.and_(BATTLEFIELD, t.blocking(t.self))),
        "you're attacking <numeral> or more opponents": t.compare(
            t.count(t.and_(OPPONENTS, t.attacked_by(t.and_(BATTLEFIELD, t.controlled_by(t.you))))), t.ge, slot.numeral
        ),
    },
)
phrases(
    "measure",
    {
        "<own>'s loyalty": t.sum(t.counters("loyalty"), without_mention(slot.own)),
        "the number of times this ability has resolved this turn": t.resolutions,
        "the total life lost by all players this turn": t.total(t.this_turn(event(t.life_lost))),
        "the damage already dealt to it this turn": t.total(t.this_turn(event(t.damage(t.any), other=IT))),
    },
)
phrases(
    "fact",
    {
        "<player> (has|have) exactly zero or <numeral> cards in hand": t.either(
            t.compare(t.sum(t.hand_size, slot.player), t.eq, 0),
            t.compare(t.sum(t.hand_size, slot.player), t.eq, slot.numeral),
        )
    },
)
phrases(
    "restriction",
    {
        "can't attack unless their controller pays {x} for each attacking creature they control": t.rule(
            t.attack_cost(t.any, t.generic_mana(t.x))
        ),
        "can't block unless their controller pays {x} for each blocking creature they control": t.rule(
            t.block_cost(t.generic_mana(t.x))
        ),
    },
)
phrases("restriction", {"can't phase out": t.rule(t.cant_phase_out)})
