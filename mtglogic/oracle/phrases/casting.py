"""Permission to cast or play cards, casting during resolution, and copying and retargeting spells."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.abilities import both
from mtglogic.oracle.builders.clauses import actions, amend_last, amend_only, by, clause, statements
from mtglogic.oracle.builders.descriptions import as_castable, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, list_of
from mtglogic.oracle.builders.mentions import (
    AMONG_THEM,
    IT,
    THE_COPY,
    THEM,
    all_those,
    declared,
    found_in,
    placed,
    the_one,
    within,
)
from mtglogic.oracle.builders.permissions import GRANTS, repriced, uncast
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, find, has, items, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases, rule, wordings
from mtglogic.oracle.nodes import ACTOR, UNSTATED, Chosen, Mention, Steps, Target, every, shown
from mtglogic.oracle.sorts import Ability, Changes, Costs, Instruction, Price, Rules, Things
from mtglogic.oracle.values import OF_CARDS


@builder
def _lands_and(spells: Things, zone: Things) -> Rules:
    if spells == t.any:
        return t.may_play(zone)
    return t.and_(t.may_play(every(zone, t.type(t.land))), t.may_cast(every(zone, spells)))


@builder
def _exiled_cards(things: Things) -> Things | None:
    """Cards that are somewhere other than in a graveyard, which `source_zone` covers."""
    return things if t.in_(t.exile) in items(things) and t.card in items(things) else None


@builder
def _permitted(permits: Rules, price: Price) -> Changes:
    priced = [
        repriced(permit, lambda _: price) if price != t.normal_price and isinstance(permit, Draft) else permit
        for permit in items(permits)
    ]
    return join("and", [t.rule(permit) for permit in priced])


@builder
def _standing_permit(changes: Changes) -> Ability | None:
    cards = [permit.args[0] for permit in find(changes, *GRANTS)]
    if any(has(things, Target, Chosen) or shown(things) == t.self for things in cards):
        return None
    return t.continuous(t.battlefield, t.you, changes)


@builder
def _not_self(card: Things) -> Things | None:
    return None if shown(card) == t.self else card


@builder
def _not_by_life(cost: Costs) -> Price | None:
    """Life equal to a spell's mana value has a price of its own."""
    return None if has(cost, "mana_value") else t.instead_pay(cost)


@builder
def _lands(lands: Things) -> Things | None:
    """A narrower description than "lands", of what may be played."""
    test = unzoned.run(lands)
    is_land = any(part == t.type(t.land) or (named(part, "subtype") and part.args[0] == t.land) for part in items(test))
    return test if is_land and test != t.type(t.land) else None


@builder
def _land_or_spell(land: Things, spells: Things, zone: Things) -> Things | None:
    """A limit on mana value is checked against X only where it stands by itself."""
    if has(spells, "mana_value"):
        return None
    return every(zone, t.or_(land, every(t.non(t.type(t.land)), spells)))


@builder
def _with_one_target(spell: Mention) -> Mention:
    target = declared(spell)
    return replace(spell, shown=replace(target, things=t.and_(target.things, t.single_target)))


phrases(
    "cast_price",
    {
        "without paying (its|their|that card's|that spell's) mana cost[s]": t.unpaid,
        "by paying life equal to (its|their) mana value rather than paying (its|their) mana cost[s]": t.life_price,
        "by <extra_payment> rather than paying (its|their) mana cost[s]": _not_by_life(slot.extra_payment),
        "by <extra_payment> in addition to [paying] (its|their) other costs": t.instead_pay(
            t.and_(t.own_mana_cost, slot.extra_payment)
        ),
    },
)
phrases(
    "loose_price",
    {
        "[,] and (you|they) may spend mana as though it were mana of any color to cast <those_spells>": (
            t.any_colour_price
        ),
        "[,] and (you|they) may spend mana as though it were mana of any type to cast <those_spells>": t.any_type_price,
        "[,] and mana of any type can be spent to cast <those_spells>": t.any_type_price,
    },
)
wordings("those_spells", "(it|them|that spell|those spells)")
phrases("any_price", {"<cast_price>": slot.cast_price, "<loose_price>": slot.loose_price})
phrases(
    "source_zone",
    {
        "from your hand": t.and_(t.in_(t.hand), t.owned_by(t.you)),
        "from <whose> graveyard": t.and_(t.in_(t.graveyard), t.owned_by(slot.whose)),
        "from your hand or graveyard": t.and_(t.or_(t.in_(t.hand), t.in_(t.graveyard)), t.owned_by(t.you)),
        "from the top of your library": t.and_(t.on_top, t.owned_by(t.you)),
        "from your hand or the top of your library": t.and_(t.or_(t.in_(t.hand), t.on_top), t.owned_by(t.you)),
        "from among [the] <many>": slot.many,
        "from among (them|those cards|the exiled cards|those exiled cards)": AMONG_THEM,
        "from (a|any) graveyard": t.in_(t.graveyard),
        "from among [the] cards exiled this way": all_those("exiled"),
    },
)
phrases(
    "castable_kind",
    {"<many>": uncast(slot.many), "<first:many> and <second:many>": t.or_(uncast(slot.first), uncast(slot.second))},
)
phrases(
    "playable",
    {
        "<single>": slot.single,
        "(them|those cards|the exiled cards)": THEM,
        "<many>": _exiled_cards(slot.many),
        "[the] cards exiled this way": all_those("exiled"),
    },
)
phrases(
    "permit",
    {
        "cast <playable>": t.may_cast(slot.playable),
        "[look at and] play <playable>": t.may_play(slot.playable),
        "play <many> <source_zone>": t.may_play(all_of(slot.source_zone, _lands(slot.many))),
        "play <many> and cast <castable_kind> <source_zone>": t.and_(
            t.may_play(all_of(slot.source_zone, _lands(slot.many))),
            t.may_cast(all_of(slot.source_zone, slot.castable_kind)),
        ),
        "cast <castable_kind> <source_zone>": t.may_cast(all_of(slot.source_zone, slot.castable_kind)),
        "play lands <source_zone>": t.may_play(all_of(slot.source_zone, t.type(t.land))),
        "play cards <source_zone>": t.may_play(slot.source_zone),
        "play lands and cast <castable_kind> <source_zone>": _lands_and(slot.castable_kind, slot.source_zone),
        "play the top card of your library": t.may_play(t.and_(t.on_top, t.owned_by(t.you))),
        "play one of those cards": t.may_play_some(THEM, t.normal_price, 1),
    },
)
phrases(
    "permit_time",
    {"<duration>": slot.duration, "for as long as (it remains|they remain|that card remains) exiled": t.forever},
)
phrases(
    "static",
    {
        "you may <permit> [<any_price>]": _standing_permit(
            _permitted(slot.permit, slot.any_price.default(t.normal_price))
        ),
        "you may cast <self> from your graveyard [<cast_price>]": t.continuous(
            t.graveyard,
            t.you,
            _permitted(t.may_cast(t.and_(t.self, t.in_(t.graveyard))), slot.cast_price.default(t.normal_price)),
        ),
        "you may cast <self> from exile": t.continuous(
            t.exile, t.you, t.rule(t.may_cast(t.and_(t.self, t.in_(t.exile))))
        ),
        "once during each of your turns , you may cast <one_castable> [<cast_price>]": t.continuous(
            t.battlefield,
            t.and_(t.you, t.active_player),
            t.rule(t.may_cast_once(slot.one_castable, slot.cast_price.default(t.normal_price))),
        ),
        "you may cast <self> from your graveyard or from exile": both(
            t.continuous(t.graveyard, t.you, t.rule(t.may_cast(t.and_(t.self, t.in_(t.graveyard))))),
            t.continuous(t.exile, t.you, t.rule(t.may_cast(t.and_(t.self, t.in_(t.exile))))),
        ),
        "you may look at [the] <many> , and you may play lands and cast spells from among those cards": t.continuous(
            t.battlefield, t.you, t.rule(t.may_play(_exiled_cards(slot.many)))
        ),
        "any player may cast <many> as though they had flash": t.continuous(
            t.battlefield, t.players, t.rule(t.as_flash(as_castable(slot.many)))
        ),
        "once <each_turn> , you may play (a|an) <land:one> or cast (a|an) <spell:one> <source_zone> "
        "[<cast_price>]": t.continuous(
            t.battlefield,
            slot.each_turn,
            t.rule(
                t.may_play_once(
                    _land_or_spell(unzoned(slot.land), uncast(slot.spell), slot.source_zone),
                    slot.cast_price.default(t.normal_price),
                )
            ),
        ),
        "once each turn , you may cast <one_castable> [<cast_price>]": t.continuous(
            t.battlefield, t.you, t.rule(t.may_cast_once(slot.one_castable, slot.cast_price.default(t.normal_price)))
        ),
        "you may cast <castable_kind> <cast_price>": t.continuous(
            t.battlefield, t.you, t.rule(t.other_price(slot.castable_kind, slot.cast_price))
        ),
        "once during each of your turns , you may cast (a|an) <one> <cast_price>": t.continuous(
            t.battlefield,
            t.and_(t.you, t.active_player),
            t.rule(t.other_price_once(uncast(slot.one), slot.cast_price)),
        ),
        "you may <cost> rather than pay the mana cost for <many> you cast": t.continuous(
            t.battlefield, t.you, t.rule(t.other_price(uncast(slot.many), t.instead_pay(slot.cost)))
        ),
        "if <trigger_cause> causes a triggered ability of (a|an) <one> to trigger , "
        "that ability triggers an additional time": t.continuous(
            t.battlefield, slot.one, t.rule(t.extra_trigger(slot.trigger_cause))
        ),
        "<many> entering [the battlefield] don't cause abilities to trigger": t.continuous(
            t.battlefield, t.any, t.rule(t.no_trigger(event(t.enters, unzoned(slot.many))))
        ),
    },
)
phrases(
    "line",
    {
        f"you may cast <self> from your graveyard using its {word} ability .": t.castable_by(t.graveyard, Draft(word))
        for word in ("bestow", "blitz", "mutate", "warp")
    },
)
phrases(
    "one_castable",
    {
        "(a|an) <one> <source_zone> [<modifier>]": all_of(
            slot.source_zone, uncast(slot.one), slot.modifier.default(t.any)
        )
    },
)
statements(
    {
        "<player> may <permit> [<any_price>] [<permit_time>]": t.apply(
            slot.player,
            _permitted(slot.permit, slot.any_price.default(t.normal_price)),
            slot.permit_time.default(UNSTATED),
        ),
        "<player> may <permit> <permit_time> <any_price>": t.apply(
            slot.player, _permitted(slot.permit, slot.any_price), slot.permit_time
        ),
        "for as long as (it remains|they remain|that card remains|those cards remain) exiled , "
        "<player> may <permit> [<any_price>]": t.apply(
            slot.player, _permitted(slot.permit, slot.any_price.default(t.normal_price)), t.forever
        ),
        "<player> may cast <one_castable> [<any_price>] <duration>": t.apply(
            slot.player,
            t.rule(t.may_cast_one(slot.one_castable, slot.any_price.default(t.normal_price))),
            slot.duration,
        ),
        "<duration> , <player> may cast <one_castable> [<any_price>]": t.apply(
            slot.player,
            t.rule(t.may_cast_one(slot.one_castable, slot.any_price.default(t.normal_price))),
            slot.duration,
        ),
    }
)
phrases("duration", {"until your next end step": t.your_next_end_step})
actions(
    {
        "cast <single> [<any_price>]": t.cast_now(
            ACTOR, _not_self(slot.single), slot.any_price.default(t.normal_price)
        ),
        "cast <one_castable> [<any_price>]": t.cast_now(
            ACTOR, slot.one_castable, slot.any_price.default(t.normal_price)
        ),
        "cast (it|that card) from your graveyard [<any_price>]": t.cast_now(
            ACTOR, found_in(t.graveyard, IT), slot.any_price.default(t.normal_price)
        ),
        "copy <single>": t.copy_spell(ACTOR, slot.single, t.same_targets),
        "copy <single> <times>": t.repeat(slot.times, t.copy_spell(ACTOR, slot.single, t.same_targets)),
        "choose new targets for <target>": t.retarget(ACTOR, slot.target),
        "change the target of <target> with a single target": t.change_target(ACTOR, _with_one_target(slot.target)),
        "cast <the_copy> [<cast_price>]": t.cast_now(ACTOR, slot.the_copy, slot.cast_price.default(t.normal_price)),
        "cast any number of <the_copies> [<cast_price>]": t.cast_each_now(
            ACTOR, slot.the_copies, slot.cast_price.default(t.normal_price)
        ),
        "copy <them>": t.copy_spell(ACTOR, slot.them, OF_CARDS),
        "cast any number of <castable_kind> <source_zone> [<cast_price>]": t.cast_each_now(
            ACTOR, all_of(slot.source_zone, slot.castable_kind), slot.cast_price.default(t.normal_price)
        ),
        "cast any number of <castable_kind> <source_zone> <modifier> [<cast_price>]": t.cast_each_now(
            ACTOR, all_of(slot.source_zone, slot.castable_kind, slot.modifier), slot.cast_price.default(t.normal_price)
        ),
        "copy <single> , except (it|the copy) isn't legendary [if the spell is legendary]": t.copy_spell(
            ACTOR, slot.single, t.same_targets, t.remove(t.supertype(t.legendary))
        ),
        "copy <single> , except that the copy is <colour>": t.copy_spell(
            ACTOR, slot.single, t.same_targets, t.and_(t.clear(t.colour), t.add(slot.colour))
        ),
        "change a target of <target> to <own>": t.change_target_to(slot.target, slot.own),
        "change the target of <target> with a single target to <own>": t.change_target_to(
            _with_one_target(slot.target), slot.own
        ),
        "copy <single> for each <counted>": t.repeat(slot.counted, t.copy_spell(ACTOR, slot.single, t.same_targets)),
        "play the exiled card without paying its mana cost": t.play_now(ACTOR, the_one("exiled"), t.unpaid),
    }
)
wordings("new_targets", "choose (new targets|a new target) for (the copy|the copies|that copy|each copy|their copy)")
phrases(
    "trigger_cause",
    {
        "(a|an) <one> entering [the battlefield]": event(t.enters, unzoned(slot.one)),
        "(a|an) <one> dying": event(t.moves(t.battlefield, t.graveyard), unzoned(slot.one)),
        "(a|an) <one> attacking": event(t.attacks, unzoned(slot.one)),
    },
)
phrases(
    "extra_payment",
    {
        "paying <payment>": by(t.you, slot.payment),
        "<first:extra_payment> and <second:extra_payment>": list_of(slot.first, slot.second),
        "discarding <pick>": by(
            t.you, clause(t.you, t.discard(within(slot.pick, t.and_(t.in_(t.hand), t.owned_by(t.you)))))
        ),
        "sacrificing <pick>": by(t.you, clause(t.you, t.sacrifice(within(slot.pick, t.controlled_by(t.you))))),
        "tapping <pick>": by(t.you, clause(t.you, t.tap(placed(slot.pick)))),
        "removing <number> counters from among <many>": clause(
            t.you, t.remove_among(slot.many, t.any, slot.number, slot.number)
        ),
        "removing a counter from (a|an) <one>": clause(t.you, t.remove_among(slot.one, t.any, 1, 1)),
        "foraging": by(t.you, clause(t.you, t.forage(t.you))),
        "exiling <pick>": by(t.you, clause(t.you, t.move(placed(slot.pick), t.exile))),
    },
)
phrases("the_copy", {"the copy": THE_COPY})
phrases("the_copies", {"the copies": THE_COPY})
phrases("them", {"them": THEM})


def _retargeting(copying: Draft) -> Draft:
    return with_arg(copying, 2, t.new_targets)


@rule("steps", "<steps> (you|they|that player) may <new_targets> .")
def _new_targets(steps: Steps) -> Steps | None:
    return amend_last(steps, ("copy_spell",), _retargeting)


@rule("chain", "<chain> [,] and [you] may <new_targets>")
def _and_new_targets(chain: Instruction) -> Instruction | None:
    return amend_only(chain, ("copy_spell",), _retargeting)


_EXILED = (
    "if (that spell|a spell cast this way) would be put into (a|your|their) graveyard [this turn] , exile it instead ."
)


@rule("steps", f"<steps> {_EXILED}")
def _then_exile(steps: Steps) -> Steps | None:
    return amend_last(steps, GRANTS, lambda permit: repriced(permit, lambda price: t.then_exile(price)))


@rule("statics", f"<statics> {_EXILED}")
def _always_exile(statics: Ability) -> Ability | None:
    return amend_only(statics, GRANTS, lambda permit: repriced(permit, lambda price: t.then_exile(price)))


@rule("steps", "<steps> you may look at (it|that card) for as long as it remains exiled .")
def _may_look(steps: Steps) -> Steps | None:
    """Who may see a card makes no difference to what can happen."""
    return steps if has(steps.last, "exile_face_down") else None
