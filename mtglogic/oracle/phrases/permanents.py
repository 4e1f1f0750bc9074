"""Verbs about permanents, counters, life, damage and turns."""

from __future__ import annotations

from dataclasses import replace

from mtglogic.oracle.builders.amounts import value_of
from mtglogic.oracle.builders.clauses import actions, amend, by, put_counters, statements
from mtglogic.oracle.builders.descriptions import BATTLEFIELD, OPPONENTS
from mtglogic.oracle.builders.events import event
from mtglogic.oracle.builders.lists import just
from mtglogic.oracle.builders.mentions import (
    COUNTER_BEARER,
    COUNTER_KIND,
    IT,
    THEY,
    again,
    chosen_player,
    declared,
    placed,
    targeted,
    within,
)
from mtglogic.oracle.engine.templates import builder, slot
from mtglogic.oracle.engine.trees import Draft, Tree, find_nodes, has, items, join, named, t, with_arg
from mtglogic.oracle.grammar import phrases, rule
from mtglogic.oracle.nodes import (
    ACTOR,
    OBJECT_OR_PLAYER,
    PLAYER,
    Choosing,
    Chosen,
    Clause,
    Divided,
    Mention,
    Steps,
    TargetScope,
    every,
    shown,
)
from mtglogic.oracle.sorts import Amount, Costs, Data, Instruction, Rule, Things, Trigger
from mtglogic.oracle.values import ONE, SAME, SUBJECT, Counters


@builder
def _at_once(putting: Instruction) -> Instruction:
    """Counters of several kinds that one verb puts are one event (CR 603.2c)."""
    return t.together(putting) if named(putting, "seq") else putting


@builder
def _remove_counters(holder: Things, counters: Counters) -> Instruction | None:
    """Counters can only be removed from what has them."""
    if counters.amount != 1 and has(holder, Chosen):
        return None
    bearer = within.run(holder, t.with_counter(counters.kind))
    return None if bearer is None else t.remove_counters(bearer, counters.kind, counters.amount)


@builder
def _divided(targets: Mention, amount: Amount) -> Divided:
    """CR 601.2d: each target gets at least one, so the amount bounds their number."""
    if declared(targets).most == t.unlimited:
        targets = replace(targets, shown=replace(declared(targets), most=amount))
    return Divided(targets, amount)


@builder
def _nameable(things: Things) -> Things | None:
    tests = [test for test in items(things) if test != t.card]
    return join("and", tests) if tests and t.card in items(things) else None


@builder
def _move_counter(kind: Data, source: Things, receiver: Things) -> Instruction:
    """CR 122.5: a counter moves only if it can leave the one and arrive on the other."""
    has_one = t.exists(every(source, BATTLEFIELD, t.with_counter(kind)))
    can_take = t.exists(t.except_(every(receiver, BATTLEFIELD), source))
    moved = t.seq(t.remove_counters(source, kind, 1), t.put_counters(receiver, kind, 1))
    return t.if_(t.both(has_one, can_take), moved, t.nothing)


@builder
def _not_controller(player: Things) -> Things | None:
    """ "Its controller's next untap step" follows the permanent from one controller to the next."""
    return None if named(shown(player), "controller") else player


@builder
def _attacking(defender: Things) -> Rule:
    return t.must_attack if defender == t.any else t.must_attack(defender)


phrases(
    "counters",
    {
        "<count> [additional] <counter_kind> counter[s]": Counters(slot.counter_kind, slot.count),
        "another <counter_kind> counter": Counters(slot.counter_kind, 1),
    },
)
phrases(
    "counter_list",
    {
        "<counters>": just(slot.counters),
        "<first:counters> and <second:counters>": just(slot.first, slot.second),
        "<first:counters> , <second:counters> , and <third:counters>": just(slot.first, slot.second, slot.third),
    },
)
phrases(
    "division_targets",
    {"<targets>": slot.targets, "<range> targets": targeted(OBJECT_OR_PLAYER, slot.range, t.any_target)},
)
actions(
    {
        "tap <object>": t.tap(placed(slot.object)),
        "untap <object>": t.untap(placed(slot.object)),
        "tap or untap <single>": t.one_of(
            ACTOR, t.and_(t.option(1, t.tap(slot.single)), t.option(2, t.untap(slot.single)))
        ),
        "regenerate <things>": t.regenerate(slot.things),
        "transform <things>": t.transform(slot.things),
        "attach <things> to <object>": t.attach(slot.things, placed(slot.object)),
        "put <counter_list> on <object>": _at_once(put_counters(placed(slot.object), slot.counter_list)),
        "put a number of <counter_kind> counters on <things> equal to <amount>": t.put_counters(
            slot.things, slot.counter_kind, slot.amount
        ),
        "put <counter_kind> counters on <things> equal to <amount>": t.put_counters(
            slot.things, slot.counter_kind, slot.amount
        ),
        "put a number of <counter_kind> counters equal to <amount> on <things>": t.put_counters(
            slot.things, slot.counter_kind, slot.amount
        ),
        "put <first_counters:counters> on <first_things:things> "
        "and <second_counters:counters> on <second_things:things>": t.together(
            t.seq(
                put_counters(slot.first_things, slot.first_counters),
                put_counters(slot.second_things, slot.second_counters),
            )
        ),
        "remove <counters> from <object>": _remove_counters(slot.object, slot.counters),
        "remove all <counter_kind> counters from <things>": t.remove_counters(slot.things, slot.counter_kind, t.all),
        "remove all counters from <things>": t.remove_counters(slot.things, t.any, t.all),
        "remove a counter from <object>": t.remove_counters(within(slot.object, t.with_counter(t.any)), t.any, 1),
        "remove <number> counters from <single>": t.remove_counters(slot.single, t.any, slot.number),
        "remove all of them [from it]": t.remove_counters(IT, COUNTER_KIND, t.all),
        "distribute <count> <counter_kind> counters among <targets>": t.put_divided(
            _divided(slot.targets, slot.count), slot.counter_kind
        ),
        "double the number of <counter_kind> counters on <things>": t.double_counters(slot.things, slot.counter_kind),
        "double the number of each kind of counter on <things>": t.double_counters(slot.things, t.any),
        "move a counter from <first:single> onto <second:single>": t.move_counter(slot.first, slot.second),
        "get <counters>": put_counters(ACTOR, slot.counters),
        "get <energy>": t.put_counters(ACTOR, "energy", slot.energy),
        "get <that_many> {e}": t.put_counters(ACTOR, "energy", slot.that_many),
        "proliferate": t.proliferate,
        "proliferate <times>": t.repeat(slot.times, t.proliferate),
        "unattach <things>": t.unattach(slot.things),
        "remove <things> from combat": t.remove_from_combat(slot.things),
        "turn <things> face up": t.turn_face_up(slot.things),
        "turn <things> face down": t.turn_face_down(slot.things),
        "put <possessor> counters on <single>": t.same_counters(slot.possessor, slot.single),
        "put those counters on <single>": t.same_counters(COUNTER_BEARER, slot.single),
        "move (a|an) <counter_kind> counter from <first:single> onto <second:single>": _move_counter(
            slot.counter_kind, slot.first, slot.second
        ),
        "attach <pick> to <single>": t.attach(placed(slot.pick), slot.single),
        "skip (your|their) next turn": t.install(
            t.replacement(t.anywhere, event(t.begins(t.turn), player=ACTOR), t.instead(t.nothing)), t.once(t.forever)
        ),
        "skip (your|their) next <skipped_step>": t.install(
            t.replacement(t.anywhere, event(t.begins(slot.skipped_step), player=ACTOR), t.instead(t.nothing)),
            t.once(t.forever),
        ),
        "end the turn": t.end_turn,
        "double <whose> life total": t.set_life(slot.whose, t.times(2, t.sum(t.life, again(slot.whose)))),
        "get <that_many> additional upkeep steps after this phase": t.repeat(slot.that_many, t.extra_phases(t.upkeep)),
        "exchange life totals with <player>": t.exchange_life(ACTOR, slot.player),
        "skip (your|their) next combat phase": t.install(
            t.replacement(t.anywhere, event(t.begins(t.combat), player=ACTOR), t.instead(t.nothing)), t.once(t.forever)
        ),
        "choose an opponent": chosen_player(t.opponents(ACTOR)),
        "choose a player": chosen_player(t.players),
        "choose a card name": t.choose_name(ACTOR, t.any),
        "choose (a|an) <any_one> name": t.choose_name(ACTOR, _nameable(slot.any_one)),
        "choose <chosen_targets>": Choosing(slot.chosen_targets),
        "gain <count> life": t.gain_life(ACTOR, slot.count),
        "lose <count> life": t.lose_life(ACTOR, slot.count),
        "gain life equal to <amount>": t.gain_life(ACTOR, slot.amount),
        "lose life equal to <amount>": t.lose_life(ACTOR, slot.amount),
        "lose half your life <rounding>": t.lose_life(t.you, t.half(slot.rounding, t.sum(t.life, t.you))),
        "lose half their life <rounding>": t.lose_life(ACTOR, t.half(slot.rounding, t.sum(t.life, THEY))),
        "win the game": t.win(ACTOR),
        "lose the game": t.lose(ACTOR),
        "take an extra turn after this one": t.extra_turn(ACTOR),
        "take <numeral> extra turns after this one": t.repeat(slot.numeral, t.extra_turn(ACTOR)),
        "choose a color": t.choose_value(t.colour, ACTOR, t.any),
        "choose a number between <first:numeral> and <second:numeral>": t.choose_value(
            t.number, ACTOR, t.between(slot.first, slot.second)
        ),
        "choose a creature type": t.choose_value(t.creature_type, ACTOR, t.any),
        "choose a basic land type": t.choose_value(t.basic_land_type, ACTOR, t.any),
        "choose a color of (a|an) <one>": t.choose_value(t.colour, ACTOR, t.colours_of(slot.one)),
        "choose a color other than <colour>": t.choose_value(
            t.colour, ACTOR, t.except_(t.colours, value_of(slot.colour))
        ),
        "flip a coin": t.flip(t.nothing, t.nothing),
        "roll a (d6|six-sided die)": t.roll(6),
        "reselect which player or permanent <single> is attacking": t.reselect_defender(slot.single),
    }
)
phrases("flip_result", {"win": 0, "lose": 1})
phrases(
    "hit",
    {
        "<count> damage to <recipient>": t.damage(SUBJECT, slot.recipient, slot.count),
        "damage equal to <amount> to <recipient>": t.damage(SUBJECT, slot.recipient, slot.amount),
        "damage to <recipient> equal to <amount>": t.damage(SUBJECT, slot.recipient, slot.amount),
        "<count> damage to itself": t.damage(SUBJECT, SUBJECT, slot.count),
        "damage to itself equal to <amount>": t.damage(SUBJECT, SUBJECT, slot.amount),
        "<count> damage to <pick>": t.damage(SUBJECT, placed(slot.pick), slot.count),
    },
)
phrases(
    "object_verb",
    {
        "deal[s] <hit>": slot.hit,
        "deal[s] <count> damage": t.damage(SUBJECT, SAME, slot.count),
        "deal[s] <first:hit> and <second:hit>": t.damages(t.and_(slot.first, slot.second)),
        "deal[s] <first:hit> , <second:hit> , and <third:hit>": t.damages(
            t.and_(slot.first, t.and_(slot.second, slot.third))
        ),
        "deal[s] <count> damage divided as you choose among <division_targets>": t.damage_divided(
            SUBJECT, _divided(slot.division_targets, slot.count)
        ),
        "fight[s] <single>": t.fight(SUBJECT, slot.single),
        "(doesn't|don't) untap during "
        "(its controller's|their controller's|their controllers') next untap step[s]": t.freeze(SUBJECT),
        "(doesn't|don't) untap during <whose> next untap step": t.apply(
            SUBJECT, t.rule(t.doesnt_untap), t.next_untap_of(_not_controller(slot.whose))
        ),
        "deal[s] damage equal to <amount> divided as you choose among <division_targets>": t.damage_divided(
            SUBJECT, _divided(slot.division_targets, slot.amount)
        ),
    },
)
statements(
    {
        "<first:target> and <second:target> fight each other": t.fight(slot.first, slot.second),
        "the game is a draw": t.draw_game,
        "<whose> life total becomes <amount>": t.set_life(slot.whose, slot.amount),
        "each player's life total becomes <number>": t.set_life(t.players, slot.number),
        "after this [combat] phase , there is an additional combat phase": t.extra_phases(t.combat),
        "there is an additional beginning phase after this phase": t.extra_phases(t.beginning),
        "during <player>'s next turn , <subject> attack[s] [<attacked>] if able": t.during_next_turn(
            slot.player, t.ongoing(slot.subject, t.rule(_attacking(slot.attacked.default(t.any))), t.end_of_turn)
        ),
        "each player's life total becomes the lowest life total among all players": t.set_life(
            t.players, t.least(t.life, t.players)
        ),
        "there is an additional combat phase after this phase": t.extra_phases(t.combat),
        "after this [main] phase , there is an additional "
        "combat phase followed by an additional main phase": t.extra_phases(t.combat_and_main),
    }
)
phrases(
    "chosen_targets",
    {
        "target player": targeted(PLAYER, ONE, t.players),
        "target opponent": targeted(PLAYER, ONE, OPPONENTS),
        "any target": targeted(OBJECT_OR_PLAYER, ONE, t.any_target),
    },
)

actions({f"roll a d{sides}": t.roll(sides) for sides in (4, 8, 10, 12, 20)})


@rule("steps", "<steps> if you <flip_result> the flip , <sentence>")
def _flip_result(steps: Steps, flip_result: int, sentence: Instruction) -> Steps | None:
    def change(part: Tree) -> Tree | None:
        is_open = named(part, "flip") and part.args[flip_result] == t.nothing
        return with_arg(part, flip_result, sentence) if is_open and isinstance(part, Draft) else None

    return amend(steps, change)


@rule("steps", "<steps> at the beginning of that turn's end step , <sentence>")
def _in_the_extra_turn(steps: Steps, sentence: Instruction) -> Steps | None:
    at_its_end = t.triggered(t.anywhere, t.event(t.begins(t.end), t.any, t.any, t.any), TargetScope(sentence))
    delayed = t.install(at_its_end, t.once(t.end_of_turn))
    return amend(steps, lambda part: t.extra_turn(*part.args, delayed) if named(part, "extra_turn") else None)


@rule("delayed", "<later> , pay <payment> . if you don't , <penalty:chain>")
def _pay_later_or_else(later: Trigger, payment: Costs, penalty: Instruction) -> Instruction:
    offer = t.offer(t.you, by.run(t.you, payment), t.nothing, penalty)
    demand = replace(find_nodes(penalty, Clause)[0], actor=t.you, verb=offer)
    return t.install(t.triggered(t.anywhere, later, TargetScope(demand)), t.once(t.forever))
