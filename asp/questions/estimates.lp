% Rough estimates, by which the scout of `solve` orders its search. No answer rests on them, and nothing here
% is law. The task is estimate(Topic), for the side of the player who is its context.

% The side is that player's team.
on_our_side(Player) :- do(estimate(_), Seeker), team(Seeker, Team), team(Player, Team).

% Combat: what would reach the opponents this turn, if nobody did anything but attack and block.
sizing_up_combat :- do(estimate(combat), _).
% The opponents' life is taken together.
report(life(Total)) :-
    sizing_up_combat, Total = #sum { Life, Team : life(Team, Life), not on_our_side(Team) }.
% CR 704.5g: what a creature can still take is its toughness, less the damage marked on it.
can_take(Creature, Toughness - Marked) :-
    sizing_up_combat, creature(Creature), has(Creature, toughness(Toughness)),
    Marked = #sum { Damage : damage(Creature, Damage) }.
report(creature(Creature, Power, Left)) :- can_take(Creature, Left), has(Creature, power(Power)).

% How far our combat has come.
our_turn :- sizing_up_combat, on_our_side(Player), active(Player).
attack_to_come :- our_turn, step(untap; upkeep; draw; main1; begin_combat).
attack_to_come :- our_turn, awaiting(attackers).
% The blocks follow the attack, and the damage follows those.
blocks_to_come :- attack_to_come.
blocks_to_come :- our_turn, step(attackers).
blocks_to_come :- our_turn, awaiting(blockers).
damage_to_come :- our_turn, step(attackers; blockers; first_strike_damage).

% Everything attacks a player that the rules of attacking allow to.
attack_pair(Creature, Player) :-
    attack_to_come, active(Active), controls(Active, Creature), creature(Creature), defending(Player).
likely_attacker(Creature) :-
    attack_to_come, attack_pair(Creature, Player), not barred(Creature, Player, _, _).
likely_attacker(Creature) :- damage_to_come, attacking(Creature, Player), player(Player).
striker(Creature) :- likely_attacker(Creature).

% CR 702.4b, 510.4: it strikes once, or twice with double strike. The first damage step may be over.
strikes_left(Creature, 1 + Extra - Done) :-
    likely_attacker(Creature), Extra = #count { 1 : ability(Creature, _, keyword(double_strike)) },
    Done = #count { 1 : step(first_strike_damage), struck_first(Creature) }.
combat_damage_of(Creature, Strikes * Each) :-
    strikes_left(Creature, Strikes), Each = #sum { Damage : damage_to_assign(Creature, Damage) }.

% Any creature of an opponent's may block, as far as the rules of blocking allow.
block_pair(Blocker, Attacker) :-
    blocks_to_come, active(Active), controls(Active, Attacker), creature(Attacker), defending(Player),
    controls(Player, Blocker), creature(Blocker), not tapped(Blocker).
cannot_meet(Blocker, Attacker) :-
    blocks_to_come, barred(Blocker, Attacker, _, Reason), controls(Player, Blocker),
    Reason != not_attacking_them(Attacker, Player).
could_meet(Blocker, Attacker) :-
    blocks_to_come, block_pair(Blocker, Attacker), likely_attacker(Attacker),
    not cannot_meet(Blocker, Attacker).
report(could_block(Blocker, Attacker, Damage)) :-
    could_meet(Blocker, Attacker), holds_off(Blocker, Attacker, Damage).
report(fewest_blockers(Attacker, Least)) :- could_meet(_, Attacker), fewest_blockers(Attacker, _, Least).
report(must_be_blocked(Attacker)) :- could_meet(_, Attacker), subject_to(Attacker, must_be_blocked, _).

% CR 510.1c: a blocker holds off all of an attacker's damage.
in_the_way(Blocker, Attacker) :- could_meet(Blocker, Attacker).
in_the_way(Blocker, Attacker) :- likely_attacker(Attacker), blocking(Blocker, Attacker).
tramples(Attacker) :- likely_attacker(Attacker), ability(Attacker, _, keyword(trample)).
holds_off(Blocker, Attacker, Damage) :-
    in_the_way(Blocker, Attacker), combat_damage_of(Attacker, Damage), not tramples(Attacker).
% CR 702.19b, 702.2c: against trample it holds off only what is lethal, which with deathtouch is 1.
holds_off(Blocker, Attacker, Left) :-
    tramples(Attacker), in_the_way(Blocker, Attacker), can_take(Blocker, Left),
    not ability(Attacker, _, keyword(deathtouch)).
holds_off(Blocker, Attacker, 1) :-
    tramples(Attacker), in_the_way(Blocker, Attacker), ability(Attacker, _, keyword(deathtouch)).

% Each attacker is reported with its damage, and how much of that the blocks made so far let through.
% CR 509.1h: without trample, one that was blocked gets nothing through, even if its blockers are gone.
is_stopped(Attacker) :- likely_attacker(Attacker), blocked(Attacker), not tramples(Attacker).
report(attacker(Attacker, Damage, 0)) :- is_stopped(Attacker), combat_damage_of(Attacker, Damage).
report(attacker(Attacker, Damage, Damage - Held)) :-
    combat_damage_of(Attacker, Damage), not is_stopped(Attacker),
    Held = #sum { Each, Blocker : blocking(Blocker, Attacker), holds_off(Blocker, Attacker, Each) }.

% Mana: each untapped permanent that can add some counts as one, of any type that it names.
ready_ability(Object, Id, Cost, Body) :-
    do(estimate(mana), _), on_our_side(Player), controls(Player, Object), not tapped(Object),
    ability(Object, Id, activated(battlefield, Cost, Body)).
opened(Cost; Body) :- ready_ability(_, _, Cost, Body).
% CR 302.6: a creature that has just arrived cannot pay {T}.
must_wait(Object, Id) :-
    ready_ability(Object, Id, Cost, _), within(Cost, tap_symbol), summoning_sick(Object, _),
    not subject_to(Object, activates_as_hasty, _).
% Any other cost is taken to be payable.
could_add(Object, Mana) :-
    ready_ability(Object, Id, _, Body), within(Body, add(you, Mana, _)), not must_wait(Object, Id).
could_add(Object, (One; Two)) :- could_add(Object, either(One, Two)).
report(source(Object)) :- could_add(Object, _).
% The colours are those of its symbols, or those that it gives a choice of.
listed(Pips) :- could_add(_, (fixed(Pips); scaled(_, Pips))).
report(adds(Object, Colour)) :-
    could_add(Object, (fixed(Pips); scaled(_, Pips))), part(Pips, pips(Colour, _)), colour(Colour).
need(Values, on(Object)) :- could_add(Object, (one_type(Values, _); any_mix(Values, _))).
report(adds(Object, Colour)) :-
    could_add(Object, (one_type(Values, _); any_mix(Values, _))), is(Values, on(Object), Colour),
    colour(Colour).
% These abilities do nothing but tap for mana.
report(only_mana(activate(Object, Id))) :- ready_ability(Object, Id, tap_symbol, add(you, _, _)).

% CR 202.1: the cards in hand call for the coloured symbols of their costs.
cost_in_hand(Card, Pips) :-
    do(estimate(mana), _), on_our_side(Player), zone(Card, hand), owner(Card, Player),
    has(Card, mana_cost(Pips)).
listed(Pips) :- cost_in_hand(_, Pips).
report(calls_for(Colour, Total)) :-
    cost_in_hand(_, _), colour(Colour),
    Total = #sum { Count, Card : cost_in_hand(Card, Pips), part(Pips, pips(Colour, Count)) }.

% Timing: the spells that are unlikely to be allowed now. Only a trial can tell for sure.
% CR 117.1a, 702.8a, 601.3b: but for a sorcery's time, it takes an instant, flash, or leave to act as though.
waits_for_sorcery_time(Player) :-
    do(estimate(timing), Player), not sorcery_time(Player), not subject_to(Player, as_flash(_), _),
    not mentions("allow_flash").
at_instant_speed(Card) :-
    waits_for_sorcery_time(_), ability(Card, _, (keyword(flash); flash_with(_); flash_if(_); fleeting_flash)).
at_instant_speed(Card) :-
    waits_for_sorcery_time(_), card(Card, Name), printed(face(Name, _), type(instant)).
report(untimely(cast(Card))) :-
    waits_for_sorcery_time(Player), owner(Card, Player), zone(Card, (hand; graveyard; exile; command)),
    not at_instant_speed(Card).
