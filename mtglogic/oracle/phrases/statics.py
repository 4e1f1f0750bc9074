"""Static abilities, and the rules that effects impose on players."""

from __future__ import annotations

from mtglogic.oracle.builders.abilities import base_size, both, entering, gains, protection, static
from mtglogic.oracle.builders.amounts import cheaper, negated, opposite, value_of
from mtglogic.oracle.builders.clauses import statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS, as_castable, only_spells, unzoned
from mtglogic.oracle.builders.events import event, provided
from mtglogic.oracle.builders.lists import all_of, equal
from mtglogic.oracle.builders.mentions import hosted, noting, unmentioned
from mtglogic.oracle.engine.sorting import Anything
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import (
    Draft,
    Placeholder,
    Tree,
    branches,
    functor,
    has,
    items,
    named,
    rewrite_terms,
    swap,
    t,
    with_arg,
)
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import UNSTATED, Mention, Steps, Where, shown
from mtglogic.oracle.sorts import ANY_SORT, Ability, AbilityList, Condition, Keyword, Things, Word
from mtglogic.oracle.values import Size, Unpriced

_DEFINABLE = ("colour", "subtype", "every_creature_type")
_SPELLS_CAST = t.count(t.this_turn(t.event(t.cast, t.any, t.you, t.any)))
_UNCONDITIONED = Placeholder("Unconditioned", ANY_SORT)
"""Left where an ability cannot take a condition, so that the line is refused."""


@builder
def _unconditional(ability: Ability) -> Ability:
    """CR 604.3: with no condition, a card's statement of its own colours or subtypes works in every zone."""
    match ability:
        case Draft("continuous", (_, Mention() as subject, changes)) if shown(subject) == t.self:
            if all(named(change, "add", "clear") and named(change.args[0], *_DEFINABLE) for change in items(changes)):
                return t.defining(changes)
    return ability


@builder
def _as_long_as(condition: Condition, line: Ability) -> Ability:
    def change(ability: Draft) -> Tree:
        if ability.name == "continuous":
            return with_arg(ability, 1, t.provided(condition, ability.args[1]))
        if ability.name == "replacement":
            return with_arg(ability, 1, provided.run(condition, ability.args[1]) or _UNCONDITIONED)
        return _UNCONDITIONED

    return rewrite_terms(line, ("continuous", "replacement", "defining"), change)


@builder
def _one_rule(ability: Ability) -> Ability | None:
    """A trailing "if" or "unless" after several changes might cover only the last."""
    if not named(ability, "continuous"):
        return None
    changes = items(ability.args[2])
    return ability if len(changes) == 1 or all(named(change, "rule") for change in changes) else None


@builder
def _only_continuous(ability: Ability) -> Ability | None:
    return ability if named(ability, "continuous") else None


@builder
def _only_life_floor(ability: Ability) -> Ability | None:
    return ability if has(ability, "life_floor") else None


@builder
def _one_keyword(keyword: AbilityList) -> Keyword | None:
    return keyword.args[0] if named(keyword, "keyword") else None


@builder
def _particular(things: Things) -> Things | None:
    return None if things == t.any else things


phrases(
    "static",
    {
        "<subject> <changes>": static(slot.subject, slot.changes),
        "<people> <player_changes>": t.continuous(t.battlefield, slot.people, slot.player_changes),
        "you control <host>": t.continuous(t.battlefield, hosted(slot.host), t.control(t.you)),
        "all creatures able to block <known> do so": static(slot.known, t.rule(t.lure)),
        "you may choose not to untap <own> during your untap step": static(slot.own, t.rule(t.may_stay_tapped)),
        "untap <own> during each other player's untap step": static(slot.own, t.rule(t.untaps_with_others)),
        "untap all <many> during each other player's untap step": static(slot.many, t.rule(t.untaps_with_others)),
        "untap each <one> during each other player's untap step": static(slot.one, t.rule(t.untaps_with_others)),
        "<people> can't draw more than one card each turn": t.continuous(
            t.battlefield, t.and_(slot.people, t.stat(t.times_this_turn(event(t.drawn)), t.ge, 1)), t.rule(t.cant_draw)
        ),
        "<people> can't cast more than one <one> each turn": t.continuous(
            t.battlefield,
            t.and_(slot.people, t.stat(t.times_this_turn(event(t.cast, unzoned(slot.one))), t.ge, 1)),
            t.rule(t.cant_cast(_particular(as_castable(slot.one)))),
        ),
        "you may have <known> assign its combat damage as though it weren't blocked": static(
            slot.known, t.rule(t.assigns_as_unblocked)
        ),
        "your maximum hand size is <numeral>": t.continuous(t.battlefield, t.you, t.rule(t.hand_limit(slot.numeral))),
        "<hand_owners> maximum hand size is reduced by <numeral>": t.continuous(
            t.battlefield, slot.hand_owners, t.rule(t.hand_limit_by(negated(slot.numeral)))
        ),
        "<hand_owners> maximum hand size is increased by <numeral>": t.continuous(
            t.battlefield, slot.hand_owners, t.rule(t.hand_limit_by(slot.numeral))
        ),
        "<entrant> <enters> <arriving>": entering(slot.entrant, slot.arriving),
        "<entrant> enter untapped": entering(slot.entrant, t.arrive_untapped(t.var(t.object))),
        "<entrant> <enters> as a copy of <known> [<exceptions>]": entering(
            slot.entrant, t.as_copy(unmentioned(slot.known), slot.exceptions.default(t.nothing))
        ),
        "damage that would reduce your life total to less than "
        "<first:numeral> reduces it to <second:numeral> instead": t.continuous(
            t.battlefield, t.you, t.rule(t.life_floor(equal(slot.first, slot.second)))
        ),
        'the " legend rule . " doesn\'t apply [to <many>]': t.continuous(
            t.battlefield, slot.many.default(BATTLEFIELD), t.rule(t.no_legend_rule)
        ),
        "the first <one> you cast each turn <cost_change>": t.continuous(
            t.battlefield,
            t.provided(t.none(t.this_turn(event(t.cast, unzoned(slot.one), player=t.you))), t.you),
            t.rule(t.spell_cost(as_castable(slot.one), slot.cost_change)),
        ),
        "<affected_spells> you cast [<cast_origin>] (has|have) <keyword>": t.continuous(
            t.battlefield,
            t.you,
            t.rule(
                t.spells_have(
                    all_of(slot.affected_spells, as_castable(t.and_(t.spell, slot.cast_origin.default(t.any)))),
                    _one_keyword(slot.keyword),
                )
            ),
        ),
        "the first <one> you cast each turn has <keyword>": t.continuous(
            t.battlefield,
            t.provided(t.none(t.this_turn(event(t.cast, unzoned(slot.one), player=t.you))), t.you),
            t.rule(t.spells_have(as_castable(slot.one), _one_keyword(slot.keyword))),
        ),
        "you (can|may) spend mana of any type to cast <many>": t.continuous(
            t.battlefield, t.you, t.rule(t.spend_freely_on(as_castable(slot.many)))
        ),
        "activated abilities of <plural> cost <generic> <direction> to activate": static(
            slot.plural, t.rule(t.ability_cost(cheaper(slot.direction, slot.generic, 1)))
        ),
        "<known>'s activated abilities cost <generic> <direction> to activate": static(
            slot.known, t.rule(t.ability_cost(cheaper(slot.direction, slot.generic, 1)))
        ),
        "<many> (entering or dying|entering the battlefield or dying) don't cause abilities to trigger": t.continuous(
            t.battlefield,
            t.any,
            t.and_(
                t.rule(t.no_trigger(event(t.enters, unzoned(slot.many)))),
                t.rule(t.no_trigger(event(t.moves(t.battlefield, t.graveyard), unzoned(slot.many)))),
            ),
        ),
        "<first:many> entering don't cause abilities of <second:many> to trigger": t.continuous(
            t.battlefield, slot.second, t.rule(t.no_trigger(event(t.enters, unzoned(slot.first))))
        ),
        "your opponents can't cast spells or activate abilities of <many>": both(
            t.continuous(t.battlefield, OPPONENTS, t.rule(t.cant_cast(t.any))),
            static(t.and_(slot.many, t.controlled_by(OPPONENTS)), t.rule(t.cant_activate(t.all))),
        ),
        "<many> can't be cast": t.continuous(t.battlefield, t.players, t.rule(t.cant_cast(as_castable(slot.many)))),
        "activated abilities of sources with the chosen name can't be activated": static(
            t.having(t.choice(t.name)), t.rule(t.cant_activate(t.all))
        ),
        "activated abilities of sources with the chosen name can't be activated unless they're mana abilities": static(
            t.having(t.choice(t.name)), t.rule(t.cant_activate(t.nonmana))
        ),
        "<known>'s activated abilities can't be activated": static(slot.known, t.rule(t.cant_activate(t.all))),
        "activated abilities of <plural> can't be activated": static(slot.plural, t.rule(t.cant_activate(t.all))),
        "activated abilities of <plural> can't be activated unless they're mana abilities": static(
            slot.plural, t.rule(t.cant_activate(t.nonmana))
        ),
        "<many> you cast can't be countered": static(
            t.and_(slot.many, t.controlled_by(t.you)), t.rule(t.cant_be_countered)
        ),
        "you can cast spells only during your turn": t.continuous(
            t.battlefield, t.except_(t.you, t.active_player), t.rule(t.cant_cast(t.any))
        ),
        "mana abilities of <own> cost an additional <numeral> life to activate": static(
            slot.own, t.rule(t.ability_cost(t.for_mana(t.pay_life(slot.numeral))))
        ),
        "all cards that aren't on the battlefield , spells , and permanents <changes>": static(
            t.or_(t.card, t.or_(t.spell, BATTLEFIELD)), slot.changes
        ),
        "<counter_kind> counters can't be removed from <plural>": static(
            slot.plural, t.rule(t.keeps_counters(slot.counter_kind))
        ),
        "<cost_rule>": slot.cost_rule,
        "<table_rule>": t.continuous(t.battlefield, t.players, slot.table_rule),
        "your life total can't change": t.continuous(t.battlefield, t.you, t.rule(t.life_locked)),
        "<replacement>": slot.replacement,
        "<subject> (has|have) all activated abilities of <ability_sources>": static(
            slot.subject, t.gain_activated(slot.ability_sources, t.normal_price)
        ),
    },
)
phrases(
    "static_pair",
    {
        "<static>": slot.static,
        "<first:static> [,] and <second:static>": both(slot.first, _only_continuous(slot.second)),
    },
)
phrases(
    "static_sentence",
    {
        "<static_pair>": _unconditional(slot.static_pair),
        "<static> as long as <condition>": _as_long_as(slot.condition, slot.static),
        "as long as <condition> , <static_pair>": _as_long_as(slot.condition, slot.static_pair),
        "<time> , <static_pair>": _as_long_as(slot.time, slot.static_pair),
        "<static> <time>": _as_long_as(slot.time, slot.static),
        "<static> if <condition>": _as_long_as(slot.condition, _one_rule(slot.static)),
        "if <condition> , <static>": _as_long_as(slot.condition, _only_life_floor(slot.static)),
        "as long as you control exactly one <one> , that <_:this_noun> <changes>": static(
            t.provided(
                t.compare(t.count(t.and_(slot.one, t.controlled_by(t.you))), t.eq, 1),
                t.and_(slot.one, t.controlled_by(t.you)),
            ),
            slot.changes,
        ),
        "<static> unless <condition>": _as_long_as(opposite(slot.condition), _one_rule(slot.static)),
        "<own>'s power and toughness are each equal to <amount>": t.defining(
            noting(slot.own, base_size(Size(slot.amount, slot.amount)))
        ),
        "<own>'s power is equal to <amount>": t.defining(noting(slot.own, t.base_power(slot.amount))),
        "<own>'s toughness is equal to <amount>": t.defining(noting(slot.own, t.base_toughness(slot.amount))),
        "<_:own>'s power is equal to <amount> and its toughness is equal to that number plus <numeral>": t.defining(
            t.and_(t.base_power(slot.amount), t.base_toughness(t.plus(slot.amount, slot.numeral)))
        ),
        "as long as <condition> , <static> <time>": _as_long_as(t.both(slot.condition, slot.time), slot.static),
        "<paired> , (both creatures|each of those creatures) <changes>": static(slot.paired, slot.changes),
    },
)
phrases(
    "statics",
    {
        "<static_sentence> .": slot.static_sentence,
        "<static_sentence> <where> .": Where(slot.where, slot.static_sentence),
        "<statics> <static_sentence> .": both(slot.statics, slot.static_sentence),
        "<first:static> as long as <condition> . otherwise , <second:static> .": both(
            _as_long_as(slot.condition, slot.first), _as_long_as(opposite(slot.condition), slot.second)
        ),
        "as long as <condition> , <first:static> . otherwise , <second:static> .": both(
            _as_long_as(slot.condition, slot.first), _as_long_as(opposite(slot.condition), slot.second)
        ),
    },
)
phrases(
    "line",
    {
        "<statics>": slot.statics,
        "if <self> is in your opening hand , you may begin the game with it on the battlefield .": t.keyword(t.pregame),
        "a deck can have (any number of|up to <_:numeral>) cards named <_:name> .": t.keyword(t.pregame),
        "<self> can be your commander .": t.keyword(t.pregame),
        "(choose a background|companion)": t.keyword(t.pregame),
        "partner \u2014 (friends forever|survivors|character select|father & son)": t.keyword(t.partner),
        "you may look at the top card of your library any time .": t.continuous(t.battlefield, t.you, t.nothing),
        "play with the top card of your library revealed .": t.continuous(t.battlefield, t.you, t.nothing),
        "(players|your opponents) play with (their hands|the top card of their libraries) revealed .": t.continuous(
            t.battlefield, t.you, t.nothing
        ),
        "if it's neither day nor night , it becomes day as <own> enters .": entering(
            slot.own, t.if_(t.both(t.unless(t.is_day), t.unless(t.is_night)), t.become_day, t.nothing)
        ),
    },
)
phrases(
    "people", {"<player>": slot.player, "(players|each player)": t.players, "(your opponents|each opponent)": OPPONENTS}
)
phrases(
    "player_change",
    {
        "can't cast <many>": t.rule(t.cant_cast(as_castable(slot.many))),
        "can't gain life": t.rule(t.cant_gain_life),
        "can't lose the game": t.rule(t.cant_lose),
        "can't win the game": t.rule(t.cant_win),
        "(has|have) no maximum hand size": t.rule(t.no_hand_limit),
        "(has|have|gain|gains) hexproof": t.gain(t.keyword(t.hexproof)),
        "(has|have|gain|gains) shroud": t.gain(t.keyword(t.shroud)),
        "(has|have|gain|gains) protection from <protected>": gains(protection(slot.protected)),
        "may play an additional land [on each of your turns|on each of their turns|during each of their turns]": t.rule(
            t.extra_lands(1)
        ),
        "may play <numeral> additional lands [on each of your turns]": t.rule(t.extra_lands(slot.numeral)),
        "may play up to <numeral> additional lands": t.rule(t.extra_lands(slot.numeral)),
        "may cast <many> as though they had flash": t.rule(t.as_flash(as_castable(slot.many))),
        "may spend mana as though it were mana of any color": t.rule(t.spend_as_any_colour),
        "can't cast more than <numeral> spell[s] each turn": t.rule(t.max_spells(slot.numeral)),
        "can't play lands": t.rule(t.cant_play_lands),
        "can't activate abilities that aren't mana abilities": t.rule(t.activates_only(t.mana_abilities)),
        "can't activate abilities that aren't mana abilities or loyalty abilities": t.rule(
            t.activates_only(t.mana_or_loyalty_abilities)
        ),
        "can cast no more than <numeral> spells each turn": t.rule(t.max_spells(slot.numeral)),
        "can't untap more than <numeral> <counted_noun> during (their|your) untap step[s]": t.rule(
            t.untap_limit(slot.counted_noun, slot.numeral)
        ),
        "(don't|doesn't) lose the game for having 0 or less life": t.rule(t.survives_no_life),
        "can cast spells only any time they could cast a sorcery": t.rule(t.sorcery_timing_only),
        "can't draw cards": t.rule(t.cant_draw),
        "can't search libraries": t.rule(t.cant_search),
        "can't get <counter_kind> counters": t.rule(t.cant_have_counters(slot.counter_kind)),
        "can't get counters": t.rule(t.cant_have_counters(t.any)),
        "can't cast <many> or play lands": t.and_(
            t.rule(t.cant_cast(as_castable(slot.many))), t.rule(t.cant_play_lands)
        ),
        "(don't|doesn't) lose unspent mana as steps and phases end": t.rule(
            t.keeps_mana(t.or_(t.colours, t.value(t.c)))
        ),
        "(don't|doesn't) lose unspent <colour> mana as steps and phases end": t.rule(
            t.keeps_mana(value_of(slot.colour))
        ),
        "may cast <first:many> and <second:many> as though they had flash": t.rule(
            t.as_flash(t.or_(as_castable(slot.first), as_castable(slot.second)))
        ),
    },
)
phrases(
    "player_changes",
    {
        "<player_change>": slot.player_change,
        "<first:player_change> and <second:player_change>": t.and_(slot.first, slot.second),
    },
)
phrases(
    "table_rule",
    {
        "no more than <numeral> creature[s] can attack each combat": t.rule(t.max_attackers(slot.numeral)),
        "no more than <numeral> creature[s] can block each combat": t.rule(t.max_blockers_in_combat(slot.numeral)),
        "damage can't be prevented": t.rule(t.damage_unpreventable),
    },
)
phrases("casters", {"you cast": t.you, "your opponents cast": OPPONENTS, "a player casts": t.players})
phrases(
    "affected_spells",
    {
        "<many>": as_castable(slot.many),
        "each <one>": as_castable(slot.one),
        "<first:many> and <second:many>": t.or_(as_castable(slot.first), as_castable(slot.second)),
    },
)
phrases(
    "cost_change",
    {
        "cost[s] <generic> <direction> to cast": cheaper(slot.direction, slot.generic, 1),
        "cost[s] <generic> <direction> to cast for each <counted>": cheaper(slot.direction, slot.generic, slot.counted),
        "costs <generic> <direction> to cast for each other spell that player has cast this turn": cheaper(
            slot.direction, slot.generic, t.count(t.objects(t.this_turn(event(t.cast, player=t.var(t.caster)))))
        ),
    },
)
phrases(
    "cost_rule",
    {
        "<affected_spells> [<casters>] <cost_change>": t.continuous(
            t.battlefield, slot.casters.default(t.players), t.rule(t.spell_cost(slot.affected_spells, slot.cost_change))
        ),
        "<affected_spells> <casters> <cast_origin> <cost_change>": t.continuous(
            t.battlefield,
            slot.casters,
            t.rule(
                t.spell_cost(
                    all_of(slot.affected_spells, as_castable(t.and_(t.spell, slot.cast_origin))), slot.cost_change
                )
            ),
        ),
        "<affected_spells> <casters> <modifier> <cost_change>": t.continuous(
            t.battlefield,
            slot.casters,
            t.rule(t.spell_cost(all_of(slot.affected_spells, slot.modifier), slot.cost_change)),
        ),
    },
)
statements(
    {
        "<people> <player_changes> [<duration>]": t.apply(
            slot.people, slot.player_changes, slot.duration.default(UNSTATED)
        ),
        "<people> may cast <many> <duration> as though they had flash": t.apply(
            slot.people, t.rule(t.as_flash(as_castable(slot.many))), slot.duration
        ),
        "<table_rule> <duration>": t.apply(t.players, slot.table_rule, slot.duration),
        "<many> you cast this turn can't be countered": t.ongoing(
            all_of(only_spells(slot.many), t.objects(t.this_turn(event(t.cast, player=t.you)))),
            t.rule(t.cant_be_countered),
            t.end_of_turn,
        ),
        "you can cast only <numeral> more spell[s] this turn": t.seq(
            t.let(t.allowed_spells, t.plus(_SPELLS_CAST, slot.numeral)),
            t.ongoing(
                t.provided(t.compare(_SPELLS_CAST, t.ge, t.number(t.allowed_spells)), t.you),
                t.rule(t.cant_cast(t.any)),
                t.end_of_turn,
            ),
        ),
        "<affected_spells> <casters> <duration> <cost_change>": t.apply(
            slot.casters, t.rule(t.spell_cost(slot.affected_spells, slot.cost_change)), slot.duration
        ),
        "your maximum hand size is reduced by <numeral> <duration>": t.apply(
            t.you, t.rule(t.hand_limit_by(negated(slot.numeral))), slot.duration
        ),
        "your life total can't change [<duration>]": t.apply(
            t.you, t.rule(t.life_locked), slot.duration.default(UNSTATED)
        ),
        "damage that would reduce your life total to less than "
        "<first:numeral> reduces it to <second:numeral> instead": t.apply(
            t.you, t.rule(t.life_floor(equal(slot.first, slot.second))), UNSTATED
        ),
    }
)
phrases("granted_one", {"<cost_keyword>": t.gain(Unpriced(slot.cost_keyword))})
phrases("hand_owners", {"your": t.you, "each opponent's": OPPONENTS})
phrases(
    "paired",
    {"as long as <self> is paired with another creature": t.and_(t.or_(t.self, t.paired_with(t.self)), t.paired)},
)
phrases(
    "ability_sources",
    {
        "(all|each) <counted_noun>": slot.counted_noun,
        "each other <one>": t.except_(slot.one, t.self),
        "<many>": slot.many,
    },
)

phrases(
    "cost_keyword", {word: Draft(word) for word in ("flashback", "scavenge", "unearth", "embalm", "madness", "encore")}
)


@rule("statics", "<statics> the same is true for <spells:many> and <cards:any_many> that aren't on the battlefield .")
def _everywhere_else(statics: Ability, spells: Things, cards: Things) -> Ability | None:
    if not named(statics, "continuous"):
        return None
    return with_arg(statics, 1, t.or_(statics.args[1], t.or_(spells, t.except_(cards, BATTLEFIELD))))


@rule("statics", "<grant:statics> the <cost_keyword> cost is equal to (its|that card's) mana cost .")
def _priced_as_printed(grant: Anything, cost_keyword: Word) -> Ability | None:
    blank, priced = Unpriced(cost_keyword), t.keyword(Draft(functor(cost_keyword))(t.own_mana_cost))
    return swap(grant, blank, priced) if blank in branches(grant) else None


@rule("steps", "<steps> (the|its) <cost_keyword> cost is equal to (its|that card's) mana cost .")
def _at_mana_cost(steps: Steps, cost_keyword: Word) -> Steps | None:
    priced = _priced_as_printed(steps, cost_keyword)
    return priced if isinstance(priced, Steps) else None


@rule("statics", "<statics> you may spend mana as though it were mana of any color to activate those abilities .")
def _borrowed_at_any_colour(statics: Ability) -> Ability | None:
    match statics:
        case Draft("continuous", (zone, subject, Draft("gain_activated", (sources, _)))) if shown(subject) == t.self:
            return t.continuous(zone, subject, t.gain_activated(sources, t.any_colour_price))
    return None


@rule("statics", "<statics> you may activate each of those abilities only once each turn .")
def _borrowed_once_a_turn(statics: Ability) -> Ability | None:
    match statics:
        case Draft("continuous", (zone, subject, Draft("gain_activated", (sources, t.normal_price)))):
            return t.continuous(zone, subject, t.gain_activated_once(sources))
    return None
