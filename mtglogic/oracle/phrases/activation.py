"""The rarer costs of activated abilities, and what they say of who may activate them and when."""

from __future__ import annotations

from mtglogic.oracle.builders.amounts import product
from mtglogic.oracle.builders.clauses import actions, by, clause
from mtglogic.oracle.builders.descriptions import OPPONENTS
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import list_of
from mtglogic.oracle.builders.mentions import picked, within
from mtglogic.oracle.engine.templates import Span, builder, slot
from mtglogic.oracle.engine.trees import find_nodes, has, named, t, with_arg
from mtglogic.oracle.grammar import phrases
from mtglogic.oracle.nodes import Participle, Zoned
from mtglogic.oracle.sorts import Ability, Things
from mtglogic.oracle.values import ONE

_ENTERED_THIS_TURN = t.exists(t.this_turn(event(t.enters, t.self)))


@builder
def _at_max_speed(line: Ability) -> Ability | None:
    """CR 702.178b: an ability that works from a graveyard needs its owner's speed there."""
    if not named(line, "activated") or [mark.zone for mark in find_nodes(line.args[1], Zoned)] != [t.graveyard]:
        return None
    return with_arg(line, 1, t.and_(line.args[1], t.only_if(t.compare(t.speed(t.you), t.ge, 4))))


@builder
def _in_play(line: Ability) -> Ability | None:
    return None if has(line, Zoned) else line


@builder
def _tapped_one(span: Span) -> Things:
    return Participle(span.start, "tap", whole=True)


phrases(
    "line",
    {
        "power-up \u2014 <cost> : <body>": _in_play(
            t.activated(
                t.battlefield, list_of(slot.cost, t.less_own_cost(_ENTERED_THIS_TURN), t.per_game(1)), slot.body
            )
        ),
        "max speed \u2014 <line>": _at_max_speed(slot.line),
    },
)
phrases(
    "limits",
    {
        "x can't be 0 . [<limits>]": list_of(t.least_x(1), slot.limits.default(t.nothing)),
        "only your opponents may activate this ability .": t.and_(t.any_player, t.only_by(OPPONENTS)),
        "only your opponents may activate this ability and only as a sorcery .": list_of(
            t.any_player, t.only_by(OPPONENTS), t.sorcery_timing
        ),
        "any player may activate this ability but only during their turn .": t.and_(
            t.any_player, t.only_by(t.active_player)
        ),
        "any player may activate this ability but only during their <step> .": list_of(
            t.any_player, t.only_by(t.active_player), t.only_if(t.during(slot.step))
        ),
        "any player may activate this ability but only during any <step> [step] .": t.and_(
            t.any_player, t.only_if(t.during(slot.step))
        ),
    },
)
phrases("limit_list", {"<limit> , only <limit_list>": list_of(slot.limit, slot.limit_list)})
phrases(
    "limit",
    {
        "before combat": t.only_if(t.before(t.begin_combat)),
        "before the combat damage step": t.only_if(t.before(t.combat_damage)),
        "before the end of combat step": t.only_if(t.before(t.end_combat)),
    },
)
phrases(
    "cost",
    {
        "<first:pips> , {t} or <second:pips> , {t}": t.and_(
            t.either_cost(t.mana(slot.first), t.mana(slot.second)), t.tap_symbol
        )
    },
)
phrases(
    "cost_item",
    {
        "unattach <own>": t.unattach(slot.own),
        "pay <pips> for each <counted>": t.mana(slot.counted, slot.pips),
        "pay <numeral> life for each <counted>": t.pay_life(product(slot.numeral, slot.counted)),
        "remove one or more <counter_kind> counters from <own>": t.and_(
            t.remove_counters(slot.own, slot.counter_kind, t.x), t.least_x(1)
        ),
        "remove one or more <counter_kind> counters from among <population>": t.and_(
            t.remove_among(slot.population, slot.counter_kind, t.x, t.x), t.least_x(1)
        ),
        "remove <number> [<counter_kind>] counters from among <population>": t.remove_among(
            slot.population, slot.counter_kind.default(t.any), slot.number, slot.number
        ),
        "remove x counters from (a|an) <one>": by(
            t.you, clause(t.you, t.remove_counters(within(picked(ONE, slot.one)), t.any, t.x))
        ),
    },
)
actions(
    {
        "remove up to <number> [<counter_kind>] counters from <single>": t.remove_among(
            slot.single, slot.counter_kind.default(t.any), 0, slot.number
        ),
        "remove any number of counters from <target>": t.remove_among(slot.target, t.any, 0, t.unlimited),
    }
)
phrases("known", {"the (creature tapped this way|tapped creature)": _tapped_one()})
phrases(
    "effect",
    {
        "for each color among <many> , add one mana of that color": clause(
            t.you, t.add(t.you, t.one_of_each(t.colours_of(slot.many)), t.free)
        )
    },
)
actions(
    {
        "exchange <whose> life total with <own>'s power": t.exchange_life_for(slot.whose, slot.own, t.power),
        "exchange <whose> life total with <own>'s toughness": t.exchange_life_for(slot.whose, slot.own, t.toughness),
    }
)
