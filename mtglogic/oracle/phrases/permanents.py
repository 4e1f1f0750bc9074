"""Verbs about permanents, counters, life, damage and turns."""

from __future__ import annotations

from mtglogic.oracle.engine.notation import macro, rule, rules
from mtglogic.oracle.engine.trees import ANY, NOTHING, YOU, Value, every, find, items, join, named, with_arg
from mtglogic.oracle.meaning.marks import shown
from mtglogic.oracle.phrases.references import by
from mtglogic.oracle.phrases.sentences import actions, amend, statements
from mtglogic.terms import fn

rules("counters", {"<count> [additional] <counter_kind> counter[s]": "Counters($2, $1)"})
rules("counters", {"another <counter_kind> counter": "Counters($1, 1)"})
rules("counter_list", {"<counters>": "$1", "<counters> and <counters>": "and($1, $2)"})
rules("counter_list", {"<counters> , <counters> , and <counters>": "and($1, and($2, $3))"})


@macro
def put_counters(holder: Value, counters: Value) -> Value:
    """Put each of a list of counters on something."""
    return join("seq", [fn("put_counters", holder, *kind.args) for kind in find(counters, "Counters")])


@macro
def _remove_counters(holder: Value, counters: Value) -> Value:
    return fn("remove_counters", holder, *counters.args)


@macro
def _bearing(holder: Value, counters: Value) -> Value:
    """Counters can only be removed from what has them."""
    return fn("with_counter", counters.args[0]) if counters.args[1] == 1 or not find(holder, "Chosen") else None


@macro
def _divided(target: Value, amount: Value) -> Value:
    """CR 601.2d: each target gets at least one, so the amount bounds their number."""
    declared = shown(target)
    if named(declared.args[2], "unlimited"):
        target = with_arg(target, 4, with_arg(declared, 2, amount))
    return fn("Divided", target, amount)


rules("sharers", {"<targets>": "$1", "<range> targets": 'Targeted(@, @@, "any", $1, any_target)'})
actions(
    {
        "tap <object>": "tap(Located($1))",
        "untap <object>": "untap(Located($1))",
        "tap or untap <single>": "one_of(Actor, and(option(1, tap($1)), option(2, untap($1))))",
        "regenerate <things>": "regenerate($1)",
        "transform <things>": "transform($1)",
        "attach <things> to <object>": "attach($1, Located($2))",
        "put <counter_list> on <object>": "PutCounters(Located($2), $1)",
        "put a number of <counter_kind> counters on <things> equal to <amount>": "put_counters($2, $1, $3)",
        "put <counter_kind> counters on <things> equal to <amount>": "put_counters($2, $1, $3)",
        "put a number of <counter_kind> counters equal to <amount> on <things>": "put_counters($3, $1, $2)",
        "put <counters> on <things> and <counters> on <things>": "seq(PutCounters($2, $1), PutCounters($4, $3))",
        "remove <counters> from <object>": "RemoveCounters(Within($2, Bearing($2, $1), any), $1)",
        "remove all <counter_kind> counters from <things>": "remove_counters($2, $1, all)",
        "remove all counters from <things>": "remove_counters($1, any, all)",
        "remove a counter from <object>": "remove_counters(Within($1, with_counter(any), any), any, 1)",
        "remove <number> counters from <single>": "remove_counters($2, any, $1)",
        "remove all of them [from it]": 'remove_counters(Ref(@, "object", ""), Ref(@, "counters", ""), all)',
        "distribute <count> <counter_kind> counters among <targets>": "put_divided(Divided($3, $1), $2)",
        "double the number of <counter_kind> counters on <things>": "double_counters($2, $1)",
        "double the number of each kind of counter on <things>": "double_counters($1, any)",
        "move a counter from <single> onto <single>": "move_counter($1, $2)",
        "get <counters>": "PutCounters(Actor, $1)",
        "get <energy>": 'put_counters(Actor, "energy", $1)',
        "get <that_many> {e}": 'put_counters(Actor, "energy", $1)',
        "proliferate": "proliferate",
        "proliferate <times>": "repeat($1, proliferate)",
        "unattach <things>": "unattach($1)",
        "remove <things> from combat": "remove_from_combat($1)",
        "turn <things> face up": "turn_face_up($1)",
        "turn <things> face down": "turn_face_down($1)",
        "put <possessor> counters on <single>": "same_counters($1, $2)",
        "put those counters on <single>": 'same_counters(Ref(@, "bearer", ""), $1)',
        "move (a|an) <counter_kind> counter from <single> onto <single>": "MoveCounter($1, $2, $3)",
        "attach <pick> to <single>": "attach(Located($1), $2)",
        "skip (your|their) next turn": "install(replacement(anywhere, event(begins(turn), any, Actor, any), instead(nothing)), once(forever))",
        "skip (your|their) next <skipped_step>": "install(replacement(anywhere, event(begins($1), any, Actor, any), instead(nothing)), once(forever))",
        "end the turn": "end_turn",
        "double <whose> life total": "set_life($1, times(2, sum(life, Again($1))))",
        "get <that_many> additional upkeep steps after this phase": "repeat($1, extra_phases(upkeep))",
        "exchange life totals with <player>": "exchange_life(Actor, $1)",
        "skip (your|their) next combat phase": "install(replacement(anywhere, event(begins(combat), any, Actor, any), instead(nothing)), once(forever))",
        "choose an opponent": "ChoosePlayer(@, @@, opponents(Actor))",
        "choose a player": "ChoosePlayer(@, @@, players)",
        "choose a card name": "choose_name(Actor, any)",
        "choose (a|an) <any_one> name": "choose_name(Actor, Nameable($1))",
        "choose <chosen_targets>": "Choosing($1)",
        "gain <count> life": "gain_life(Actor, $1)",
        "lose <count> life": "lose_life(Actor, $1)",
        "gain life equal to <amount>": "gain_life(Actor, $1)",
        "lose life equal to <amount>": "lose_life(Actor, $1)",
        "lose half your life <rounding>": "lose_life(you, half($1, sum(life, you)))",
        "lose half their life <rounding>": 'lose_life(Actor, half($1, sum(life, Ref(@, "player", ""))))',
        "win the game": "win(Actor)",
        "lose the game": "lose(Actor)",
        "take an extra turn after this one": "extra_turn(Actor)",
        "take <numeral> extra turns after this one": "repeat($1, extra_turn(Actor))",
        "choose a color": "choose_value(colour, Actor, any)",
        "choose a number between <numeral> and <numeral>": "choose_value(number, Actor, between($1, $2))",
        "choose a creature type": "choose_value(creature_type, Actor, any)",
        "choose a basic land type": "choose_value(basic_land_type, Actor, any)",
        "choose a color of (a|an) <one>": "choose_value(colour, Actor, colours_of($1))",
        "choose a color other than <colour>": "choose_value(colour, Actor, except(colours, ValueOf($1)))",
        "flip a coin": "flip(nothing, nothing)",
        "roll a (d6|six-sided die)": "roll(6)",
    }
    | {f"roll a d{sides}": f"roll({sides})" for sides in (4, 8, 10, 12, 20)}
)

rules("flip_result", {"win": "0", "lose": "1"})


@rule("steps", "<steps> if you <flip_result> the flip , <sentence>")
def _flip_result(steps: Value, index: int, sentence: Value) -> Value:
    def change(node: Value) -> Value:
        return with_arg(node, index, sentence) if named(node, "flip") and node.args[index] == NOTHING else None

    return amend(steps, change)


rules(
    "hit",
    {
        "<count> damage to <recipient>": "damage(Source, $2, $1)",
        "damage equal to <amount> to <recipient>": "damage(Source, $2, $1)",
        "damage to <recipient> equal to <amount>": "damage(Source, $1, $2)",
        "<count> damage to itself": "damage(Source, Source, $1)",
        "damage to itself equal to <amount>": "damage(Source, Source, $1)",
        "<count> damage to <pick>": "damage(Source, Located($2), $1)",
    },
)
rules(
    "object_verb",
    {
        "deal[s] <hit>": "$1",
        "deal[s] <count> damage": "damage(Source, Same, $1)",
        "deal[s] <hit> and <hit>": "damages(and($1, $2))",
        "deal[s] <hit> , <hit> , and <hit>": "damages(and($1, and($2, $3)))",
        "deal[s] <count> damage divided as you choose among <sharers>": "damage_divided(Source, Divided($2, $1))",
        "fight[s] <single>": "fight(Source, $1)",
        "(doesn't|don't) untap during (its controller's|their controller's|their controllers') next untap step[s]": "freeze(Source)",
        "(doesn't|don't) untap during <whose> next untap step": "apply(Source, rule(doesnt_untap), next_untap_of(NotController($1)))",
    },
)
statements(
    {
        "<target> and <target> fight each other": "fight($1, $2)",
        "the game is a draw": "draw_game",
        "<whose> life total becomes <amount>": "set_life($1, $2)",
        "each player's life total becomes <number>": "set_life(players, $1)",
        "after this [combat] phase , there is an additional combat phase": "extra_phases(combat)",
        "there is an additional beginning phase after this phase": "extra_phases(beginning)",
        "during <player>'s next turn , <subject> attack[s] [<attacked>] if able": "during_next_turn($1, ongoing($2, rule(Attacking($3?any)), end_of_turn))",
        "each player's life total becomes the lowest life total among all players": "set_life(players, least(life, players))",
        "there is an additional combat phase after this phase": "extra_phases(combat)",
        "after this [main] phase , there is an additional combat phase followed by an additional main phase": "extra_phases(combat_and_main)",
    }
)

rules("chosen_targets", {"target player": 'Targeted(@, @@, "player", Range(1, 1), players)'})
rules("chosen_targets", {"target opponent": 'Targeted(@, @@, "player", Range(1, 1), opponents(you))'})
rules("chosen_targets", {"any target": 'Targeted(@, @@, "any", Range(1, 1), any_target)'})


@macro
def _choose_player(start: int, end: int, players: Value) -> Value:
    step = fn("choose_value", fn("chosen_player"), fn("Actor"), players)
    return fn("Mention", start, end, "player", "", step, fn("choice", fn("chosen_player")))


@macro
def _nameable(things: Value) -> Value:
    tests = [test for test in items(things) if test != fn("card")]
    return join("and", tests) if tests and fn("card") in items(things) else None


@macro
def _move_counter(kind: Value, source: Value, receiver: Value) -> Value:
    """CR 122.5: a counter moves only if it can leave the one and arrive on the other."""
    present = fn("in", fn("battlefield"))
    has_one = fn("exists", every(source, present, fn("with_counter", kind)))
    can_take = fn("exists", fn("except", every(receiver, present), source))
    moved = fn("seq", fn("remove_counters", source, kind, 1), fn("put_counters", receiver, kind, 1))
    return fn("if", fn("both", has_one, can_take), moved, NOTHING)


@macro
def _not_controller(who: Value) -> Value:
    """ "Its controller's next untap step" follows the permanent from one controller to the next."""
    return None if named(shown(who), "controller") else who


@macro
def _attacking(defender: Value) -> Value:
    return fn("must_attack") if defender == ANY else fn("must_attack", defender)


@rule("steps", "<steps> at the beginning of that turn's end step , <sentence>")
def _in_the_extra_turn(steps: Value, sentence: Value) -> Value:
    ending = fn("triggered", fn("anywhere"), fn("event", fn("begins", fn("end")), ANY, ANY, ANY), fn("Body", sentence))
    delayed = fn("install", ending, fn("once", fn("end_of_turn")))
    return amend(steps, lambda node: fn("extra_turn", *node.args, delayed) if named(node, "extra_turn") else None)


@rule("delayed", "<later> , pay <payment> . if you don't , <chain>")
def _pact(moment: Value, cost: Value, penalty: Value) -> Value:
    demand = fn("Clause", *find(penalty, "Clause")[0].args[:2], YOU, fn("offer", YOU, by(YOU, cost), NOTHING, penalty))
    return fn("install", fn("triggered", fn("anywhere"), moment, fn("Body", demand)), fn("once", fn("forever")))
