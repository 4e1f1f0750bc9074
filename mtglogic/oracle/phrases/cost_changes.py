"""What changes the cost of spells, abilities and special actions, or the ways in which it may be paid."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.abilities import both, static
from mtglogic.oracle.builders.amounts import cheaper, opposite, product
from mtglogic.oracle.builders.clauses import amend_only, statements
from mtglogic.oracle.builders.descriptions import OPPONENTS, as_castable, unzoned
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import all_of, equal
from mtglogic.oracle.builders.mentions import choice_step, hosted, unmentioned, with_step
from mtglogic.oracle.builders.permissions import uncast, with_x_fixed
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, find, find_nodes, functor, has, named, rewrite, swap, t
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import UNSTATED, Abilities, Clause, Mention, Reference
from mtglogic.oracle.sorts import Ability, Amount, CostChange, Costs, Pips, Things, Word

_PRICED = t.var(t.priced)
_ACTIVATED = t.stacked(t.activated)
_ANNOUNCED = t.number(t.announced)


@builder
def _by_symbols(direction: Word, times: Amount, pips: Pips) -> CostChange | None:
    coloured = all(named(pip.args[0], "w", "u", "b", "r", "g") for pip in find(pips, "pips"))
    return Draft(functor(direction))(times, pips) if coloured else None


@builder
def _spell_costs(casters: Things, spells: Things, change: CostChange) -> Ability:
    return t.continuous(t.battlefield, casters, t.rule(t.spell_cost(spells, change)))


@builder
def _activation_costs(players: Things, abilities: Things, change: CostChange) -> Ability:
    return t.continuous(t.battlefield, players, t.rule(t.activation_cost(abilities, change)))


@builder
def _after_so_many(place: int, spells: Things) -> Things | None:
    """You, while your next such spell would have that place among them. The first has a phrase of its own."""
    so_far = t.count(t.this_turn(event(t.cast, spells, player=t.you)))
    return t.provided(t.compare(so_far, t.eq, place - 1), t.you) if place > 1 else None


@builder
def _before_any(spells: Things, players: Things) -> Things:
    return t.provided(t.none(t.this_turn(event(t.cast, spells, player=t.you))), players)


@builder
def _without_x(change: CostChange) -> CostChange | None:
    return None if has(change, "x") else change


@builder
def _only_some(lands: Things) -> Things | None:
    return None if lands == t.type(t.land) else lands


@builder
def _plain(change: CostChange) -> CostChange | None:
    return None if has(change, Reference) else change


phrases(
    "cost_change",
    {
        "cost[s] <pips> <direction> to cast": _by_symbols(slot.direction, 1, slot.pips),
        "cost[s] <pips> <direction> to cast for each <counted>": _by_symbols(slot.direction, slot.counted, slot.pips),
        "cost[s] <generic> <direction> to cast for each target": cheaper(
            slot.direction, slot.generic, t.count(t.targets_of(_PRICED))
        ),
        "cost[s] <generic> <direction> to cast for each <one> it targets": cheaper(
            slot.direction, slot.generic, t.count(t.and_(slot.one, t.targets_of(_PRICED)))
        ),
    },
)
phrases("casters", {"enchanted player casts": t.host})
phrases(
    "aimed_at",
    {
        "that target (a|an) <one>": t.targets(slot.one),
        "that target one or more <many>": t.targets(slot.many),
        "that target you or (a|an) <one>": t.targets(t.or_(t.you, slot.one)),
        "that target enchanted player": t.targets(t.host),
    },
)
phrases(
    "cost_rule",
    {
        "<affected_spells> <casters> <aimed_at> <cost_change>": _spell_costs(
            slot.casters, all_of(slot.affected_spells, slot.aimed_at), slot.cost_change
        ),
        "<affected_spells> <casters> <time> <cost_change>": _spell_costs(
            t.provided(slot.time, slot.casters), slot.affected_spells, slot.cost_change
        ),
        "<affected_spells> you cast but don't own <cost_change>": _spell_costs(
            t.you, all_of(slot.affected_spells, t.owned_by(t.except_(t.players, t.you))), slot.cost_change
        ),
        "<affected_spells> <cost_change> except during its controller's turn": _spell_costs(
            t.except_(t.players, t.active_player), slot.affected_spells, slot.cost_change
        ),
        "<affected_spells> you cast <modifier> <cost_change> and can't be countered": both(
            _spell_costs(t.you, all_of(slot.affected_spells, slot.modifier), slot.cost_change),
            t.continuous(
                t.battlefield,
                all_of(t.spell, slot.affected_spells, slot.modifier, t.controlled_by(t.you)),
                t.rule(t.cant_be_countered),
            ),
        ),
        "<affected_spells> you cast <cost_change> and can't be countered": both(
            _spell_costs(t.you, slot.affected_spells, slot.cost_change),
            t.continuous(
                t.battlefield,
                all_of(t.spell, slot.affected_spells, t.controlled_by(t.you)),
                t.rule(t.cant_be_countered),
            ),
        ),
        "the <ordinal> <one> you cast each turn <cost_change>": _spell_costs(
            _after_so_many(slot.ordinal, unzoned(slot.one)), as_castable(slot.one), slot.cost_change
        ),
        "the first <one> you cast <modifier> each turn <cost_change>": _spell_costs(
            _before_any(all_of(unzoned(slot.one), slot.modifier), t.you),
            all_of(as_castable(slot.one), slot.modifier),
            slot.cost_change,
        ),
        "the first <one> you cast during each of your turns <cost_change>": _spell_costs(
            _before_any(unzoned(slot.one), t.and_(t.you, t.active_player)), as_castable(slot.one), slot.cost_change
        ),
        "<casting_keyword> costs <payers> cost <activation_change>": _spell_costs(
            slot.payers, t.paid(slot.casting_keyword), slot.activation_change
        ),
        "equip costs <payers> cost <activation_change>": _activation_costs(
            slot.payers, t.ability_kind(t.equip), slot.activation_change
        ),
        "plotting cards from your hand costs <activation_change>": t.continuous(
            t.battlefield, t.you, t.rule(t.special_cost(t.plot, slot.activation_change))
        ),
        "each spell that would cost less than <first:numeral> mana to cast costs <second:numeral> mana to cast": (
            t.continuous(t.battlefield, t.players, t.rule(t.min_cost(equal(slot.first, slot.second))))
        ),
        "<activations> <activators> cost <activation_change>": _activation_costs(
            slot.activators, slot.activations, slot.activation_change
        ),
        "<activations> <activators> that target <own> cost <activation_change>": _activation_costs(
            slot.activators, t.and_(slot.activations, t.targets(unmentioned(slot.own))), slot.activation_change
        ),
        "<activations> <activators> that target <host> cost <activation_change>": _activation_costs(
            slot.activators, t.and_(slot.activations, t.targets(hosted(slot.host))), slot.activation_change
        ),
        "<activations> <activators> of other <many> cost <activation_change>": _activation_costs(
            slot.activators,
            t.and_(slot.activations, t.from_source(t.except_(slot.many, t.self))),
            slot.activation_change,
        ),
        "<activations> of other <many> cost <activation_change>": _activation_costs(
            t.players, t.and_(slot.activations, t.from_source(t.except_(slot.many, t.self))), slot.activation_change
        ),
        "<activations> of <many> cost <activation_change>": _activation_costs(
            t.players, t.and_(slot.activations, t.from_source(slot.many)), slot.activation_change
        ),
        "abilities <activators> <aimed_at> cost <activation_change>": _activation_costs(
            slot.activators, slot.aimed_at, slot.activation_change
        ),
        "abilities <activators> that aren't mana abilities cost <activation_change>": _activation_costs(
            slot.activators, _ACTIVATED, slot.activation_change
        ),
        "abilities <activators> cost <activation_change> unless they're mana abilities": _activation_costs(
            slot.activators, _ACTIVATED, slot.activation_change
        ),
        "activated abilities cost <activation_change> unless they're mana abilities": _activation_costs(
            t.players, _ACTIVATED, slot.activation_change
        ),
        "activated abilities of <host> cost <activation_change>": static(
            hosted(slot.host), t.rule(t.ability_cost(slot.activation_change))
        ),
        "activated abilities of sources with the chosen name cost <activation_change>": static(
            t.having(t.choice(t.name)), t.rule(t.ability_cost(slot.activation_change))
        ),
        "activated abilities of sources with the chosen name cost <activation_change> unless they're mana abilities": (
            static(t.having(t.choice(t.name)), t.rule(t.ability_cost(t.unless_for_mana(slot.activation_change))))
        ),
    },
)
phrases("casting_keyword", {word: Draft(word) for word in ("flashback", "dash", "blitz")})
phrases("payers", {"you pay": t.you, "your opponents pay": OPPONENTS})
phrases("activators", {"you activate": t.you, "your opponents activate": OPPONENTS})
phrases(
    "activations",
    {f"{word} abilities": t.ability_kind(Draft(word)) for word in ("equip", "cycling", "ninjutsu", "loyalty")},
)
phrases(
    "activation_change",
    {
        "<generic> <direction> [to activate]": cheaper(slot.direction, slot.generic, 1),
        "<generic> <direction> [to activate] for each <counted>": _plain(
            cheaper(slot.direction, slot.generic, slot.counted)
        ),
    },
)
statements(
    {
        "<affected_spells> <casters> <cost_change> [<duration>]": t.apply(
            slot.casters,
            t.rule(t.spell_cost(slot.affected_spells, _without_x(slot.cost_change))),
            slot.duration.default(UNSTATED),
        ),
        "<affected_spells> <player> casts <cost_change> [<duration>]": t.apply(
            slot.player,
            t.rule(t.spell_cost(slot.affected_spells, _without_x(slot.cost_change))),
            slot.duration.default(UNSTATED),
        ),
        "<affected_spells> you cast this turn <modifier> <cost_change>": with_x_fixed(
            t.apply(
                t.you,
                t.rule(t.spell_cost(all_of(slot.affected_spells, slot.modifier), slot.cost_change)),
                t.end_of_turn,
            )
        ),
    }
)


def _narrowed(statics: Tree, arity: int, name: str) -> Tree | None:
    """Give the one reduction another functor."""
    reductions = [term for term in find(statics, "less") if term.args]
    if len(reductions) != 1 or len(reductions[0].args) != arity:
        return None
    return amend_only(statics, ("less",), lambda term: Draft(name)(*term.args))


@rule("statics", "<statics> this effect reduces only the amount of colored mana you pay .")
def _only_coloured(statics: Ability) -> Ability | None:
    return _narrowed(statics, 2, "less_coloured")


@rule(
    "statics",
    "<statics> this effect can't reduce the mana in that [ability's activation] cost to less than one mana .",
)
def _down_to_one(statics: Ability) -> Ability | None:
    return _narrowed(statics, 1, "less_to_one") if has(statics, "ability_cost", "activation_cost") else None


@rule(
    "line",
    "as an additional cost to cast <many> , you may <cost> . those spells cost <mana_run> less to cast if you paid "
    "life this way . this effect reduces only the amount of <_:colour> mana you pay .",
)
def _optional_discount(many: Things, cost: Costs, mana_run: Pips) -> Ability | None:
    spells = as_castable.run(many)
    if spells is None or not named(cost, "pay_life"):
        return None
    return t.continuous(t.battlefield, t.you, t.rule(t.optional_discount(spells, cost, t.less_coloured(1, mana_run))))


@rule(
    "line",
    "as an additional cost to cast <self> , you may <cost> . <self> costs <generic> less to cast for each "
    "(card|creature|permanent) (exiled|sacrificed|tapped) this way .",
)
def _cheaper_for_each(cost: Costs, generic: Amount) -> Ability | None:
    """CR 601.2b: how many is announced first, so that the cost can be totalled."""
    picks = [pick for pick in find_nodes(cost, Mention) if choice_step(pick)]
    if not isinstance(cost, Clause) or len(picks) != 1:
        return None
    match choice_step(picks[0]):
        case Draft("choose", (name, player, 0, t.unlimited, things)) if not has(things, "graveyard"):
            exact = with_step(picks[0], t.choose(name, player, _ANNOUNCED, _ANNOUNCED, things))
            verb = rewrite(cost.verb, lambda branch: exact if branch == picks[0] else None)
            return Abilities(
                (
                    t.announced(t.announced, t.count(swap(things, t.var(t.chooser), t.you))),
                    t.additional_cost(replace(cost, verb=verb)),
                    t.own_cost(t.less(product.run(generic, _ANNOUNCED))),
                )
            )
    return None


phrases(
    "player_change",
    {
        "can't pay life or sacrifice <many> to cast spells or activate abilities": t.and_(
            t.rule(t.cant_pay_life), t.rule(t.cant_pay_by_sacrificing(slot.many))
        ),
        "may spend mana as though it were mana of any color to <uses>": t.rule(t.any_colour_for(slot.uses)),
        "can't play <many>": t.rule(t.cant_play(_only_some(unzoned(slot.many)))),
    },
)
phrases(
    "static",
    {
        "for each {b} in a cost , you may pay 2 life rather than pay that mana": t.continuous(
            t.battlefield, t.you, t.rule(t.life_for(t.b))
        ),
        "once each turn , you may <cost> rather than pay the mana cost for (a|an) <one> you cast [<paid_from>] "
        "[<modifier>]": t.continuous(
            t.battlefield,
            t.you,
            t.rule(
                t.other_price_once(
                    all_of(uncast(slot.one), slot.paid_from.default(t.any), slot.modifier.default(t.any)),
                    t.instead_pay(slot.cost),
                )
            ),
        ),
        "you may <cost> rather than pay cycling costs": t.continuous(
            t.battlefield, t.you, t.rule(t.activation_price(t.ability_kind(t.cycling), slot.cost))
        ),
        "you may <cost> rather than pay the equip cost of the first equip ability you activate <each_turn>": (
            t.continuous(
                t.battlefield,
                t.provided(
                    t.none(t.this_turn(event(t.activated, player=t.you, other=t.ability_kind(t.equip)))),
                    slot.each_turn,
                ),
                t.rule(t.activation_price(t.ability_kind(t.equip), slot.cost)),
            )
        ),
    },
)
phrases("paid_from", {"from your hand": t.and_(t.in_(t.hand), t.owned_by(t.you)), "from exile": t.in_(t.exile)})
phrases("each_turn", {"each turn": t.you, "during each of your turns": t.and_(t.you, t.active_player)})
for _word, _symbol in (("white", t.w), ("blue", t.u), ("black", t.b), ("red", t.r), ("green", t.g)):
    phrases("limits", {f"spend only {_word} mana on x .": t.x_only(_symbol)})
    phrases("line", {f"spend only {_word} mana on x .": t.x_only(_symbol)})
phrases(
    "line",
    {
        "you may <cost> rather than pay <self>'s mana cost if <condition> .": t.alternative_cost(
            slot.condition, slot.cost
        ),
        "<time> , <self> costs <generic> <direction> to cast .": t.own_cost(
            cheaper(slot.direction, 1, t.when(slot.time, slot.generic, 0))
        ),
        "<self> costs <first:generic> less to cast if <one:condition> (and|. it also costs) "
        "<second:generic> less to cast if <two:condition> .": t.own_cost(
            t.less(t.plus(t.when(slot.one, slot.first, 0), t.when(slot.two, slot.second, 0)))
        ),
        "flashback <pips> . <self> costs {x} less to cast this way <where> .": both(
            t.keyword(t.flashback(t.mana(slot.pips))),
            t.own_cost(t.less(t.when(t.exists(t.and_(t.self, t.paid(t.flashback))), slot.where, 0))),
        ),
        "you may cast <self> as though it had flash if you pay <pips> more to cast it .": both(
            t.optional_cost(t.mana(slot.pips)), t.flash_with(t.optional)
        ),
        "you may cast <self> as though it had flash if you <cost> as an additional cost to cast it .": both(
            t.optional_cost(slot.cost), t.flash_with(t.optional)
        ),
        "you may cast <self> as though it had flash if it targets (a|an) <one> .": t.flash_if(
            t.exists(t.and_(t.self, t.targets(slot.one)))
        ),
        "you may cast <self> as though it had flash . if you cast it any time a sorcery couldn't have been cast , the "
        "controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step .": (
            t.fleeting_flash
        ),
        "as long as <condition> , you may cast <self> as though it had flash .": t.continuous(
            t.anywhere, t.provided(slot.condition, t.you), t.rule(t.as_flash(t.self))
        ),
        "you can't cast <self> unless <condition> .": t.cast_only_if(slot.condition),
        "you can't cast <self> if <condition> .": t.cast_only_if(opposite(slot.condition)),
    },
)
