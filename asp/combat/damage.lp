% Combat damage (CR 510).

%! striker(Creature): The creature strikes in the combat damage step that this task is about.
%! damage_to_assign(Creature, Damage): That striker assigns this much combat damage, which is at least 1.
%! may_hit(Creature, Recipient): The creature is assigning combat damage, and may assign some
%!   to this recipient.
%! dividing_damage(Creature, Damage): This task divides so much combat damage of the creature's
%!   among its recipients.
%! allots(Recipient, Number): The recipient's share of it in this branch, which may be 0.
%! assigned(Source, Recipient, Damage) [state, ignored as transient]: This combat damage has been announced
%!   and not yet dealt (CR 510.1).
%! bypassed(Attacker) [state, ignored as transient]: The blocked attacker has assigned its damage as though
%!   it were unblocked.
%! struck_first(Creature) [state, ignored as history]: The creature had first or double strike as this
%!   combat's first damage step began (CR 510.4).

% CR 510.1, 510.2: damage is assigned, and then dealt.
then(turn_based_actions(1), assign_combat_damage, game) :- step_opens(first_strike_damage; combat_damage).
then(turn_based_actions(2), deal_combat_damage, game) :- step_opens(first_strike_damage; combat_damage).

% CR 510.1: each creature that strikes in this step (CR 510.4) assigns damage, unless an effect says not.
striker(Creature) :- do((divide_combat_damage(Creature); offer_bypass(Creature)), _).
assigner(Creature) :- striker(Creature), not subject_to(Creature, assigns_no_damage, _).

% CR 510.1a: a creature assigns damage equal to its power, if that is more than 0.
damage_to_assign(Creature, Power) :-
    assigner(Creature), has(Creature, power(Power)), Power > 0,
    not subject_to(Creature, assigns_toughness, _).
% An effect may have it use its toughness.
damage_to_assign(Creature, Toughness) :-
    assigner(Creature), subject_to(Creature, assigns_toughness, _), has(Creature, toughness(Toughness)),
    Toughness > 0.

% CR 510.1b: an unblocked creature assigns it to what it attacks. CR 506.4c, 800.4e: if that is still there.
reaches_defender(Attacker) :- damage_to_assign(Attacker, _), attacking(Attacker, _), not blocked(Attacker).
may_hit(Attacker, Defender) :-
    reaches_defender(Attacker), attacking(Attacker, Defender), present(Defender), not withdrawn(Defender, _).

% CR 510.1c, 510.1d: attackers and their blockers assign it to each other.
engaged(Blocker, Attacker) :- blocking(Blocker, Attacker), fights_for(Blocker, _), attacking(Attacker, _).
may_hit(Attacker, Blocker) :- damage_to_assign(Attacker, _), engaged(Blocker, Attacker).
may_hit(Blocker, Attacker) :- damage_to_assign(Blocker, _), engaged(Blocker, Attacker).

% With one possible recipient there is nothing to decide.
has_several_recipients(Creature) :- may_hit(Creature, One), may_hit(Creature, Two), One < Two.
add(assigned(Creature, Recipient, Damage)) :-
    do(assign_combat_damage, _), damage_to_assign(Creature, Damage), may_hit(Creature, Recipient),
    not has_several_recipients(Creature), not may_bypass(Creature).
% CR 510.1, 802.5: the other creatures' damage is divided in APNAP order.
then(next(Place + 1), divide_combat_damage(Creature), game) :-
    do(assign_combat_damage, _), has_several_recipients(Creature), not may_bypass(Creature),
    controls(Player, Creature), apnap(Player, Place).
dividing_damage(Creature, Damage) :-
    do(divide_combat_damage(Creature), _), damage_to_assign(Creature, Damage).
% CR 510.1c, 510.1d: it may be divided in any way, as long as all of it is assigned.
1 { allots(Recipient, 0..Damage) } 1 :-
    dividing_damage(Creature, Damage), Damage <= 500, may_hit(Creature, Recipient).
:- dividing_damage(_, Damage), Damage <= 500,
   not #sum { Number, Recipient : allots(Recipient, Number) } = Damage.
add(assigned(Creature, Recipient, Number)) :-
    dividing_damage(Creature, _), allots(Recipient, Number), Number > 0.
% More than 500 damage is not divided.
undecided(too_much_damage_to_divide(Creature)) :- dividing_damage(Creature, Damage), Damage > 500.
% CR 510.1c, 510.1d: the creature's controller decides, unless banding has another player do so.
decided(Player, combat_damage, on(Creature)) :-
    dividing_damage(Creature, _), controls(Player, Creature), not divides_for(_, Creature).
decided(Player, combat_damage, on(Creature)) :-
    divides_for(Player, Creature), Player <= Other : divides_for(Other, Creature).
picked(assigns(Recipient, Number)) :- allots(Recipient, Number), Number > 0.

% An effect may let a blocked creature assign its damage as though it were unblocked.
may_bypass(Attacker) :-
    do(assign_combat_damage, _), damage_to_assign(Attacker, _), blocked(Attacker),
    subject_to(Attacker, assigns_as_unblocked, _).
then(preliminaries, offer_bypass(Attacker), game) :- may_bypass(Attacker).
optional :- do(offer_bypass(_), _).
decided(Player, assign_as_unblocked, on(Attacker)) :-
    do(offer_bypass(Attacker), _), controls(Player, Attacker).
% If its controller agrees, all of it goes to what it attacks, if that is still there.
add(bypassed(Attacker)) :- do(offer_bypass(Attacker), _), accept.
add(assigned(Attacker, Defender, Damage)) :-
    do(offer_bypass(Attacker), _), accept, damage_to_assign(Attacker, Damage), attacking(Attacker, Defender),
    present(Defender), not withdrawn(Defender, _).
del(bypassed(Attacker)) :- do(deal_combat_damage, _), bypassed(Attacker).
% If not, it is divided as usual.
then(next(1), divide_combat_damage(Attacker), game) :-
    do(offer_bypass(Attacker), _), decline, may_hit(Attacker, _).

% CR 510.2: it is all dealt at once.
propose(damage(Source, Recipient, Damage, combat)) :-
    do(deal_combat_damage, _), assigned(Source, Recipient, Damage).
del(assigned(Source, Recipient, Damage)) :- do(deal_combat_damage, _), assigned(Source, Recipient, Damage).

% CR 510.4, 702.7b, 702.4b: first and double strike give combat an earlier damage step.
strikes_first(Creature) :- in_the_fight(Creature), ability(Creature, _, keyword(first_strike; double_strike)).
step_skipped :- do(begin_step(first_strike_damage), _), not strikes_first(_).
% CR 510.4: the creatures that have either as it begins strike in it.
add(struck_first(Creature)) :- step_opens(first_strike_damage), strikes_first(Creature).
striker(Creature) :-
    do(assign_combat_damage, _), step(first_strike_damage), in_the_fight(Creature), struck_first(Creature).
% For a position that begins after that, they are those that have either now.
add(struck_first(Creature)) :- do(start(during), _), step(first_strike_damage), strikes_first(Creature).
add(struck_first(Creature)) :- do(start(before), _), step(combat_damage), strikes_first(Creature).
% CR 510.4: the others strike in the regular step, and so do those that then have double strike.
striker(Creature) :-
    do(assign_combat_damage, _), step(combat_damage), in_the_fight(Creature), not struck_first(Creature).
striker(Creature) :-
    do(assign_combat_damage, _), step(combat_damage), in_the_fight(Creature),
    ability(Creature, _, keyword(double_strike)).

% Trample (CR 702.19).

% CR 702.19b, 702.19d: an attacker with trample may assign damage to what it attacks even if it is blocked.
reaches_defender(Attacker) :-
    damage_to_assign(Attacker, _), attacking(Attacker, _),
    ability(Attacker, _, keyword(trample; trample_over_planeswalkers)).
% CR 702.19c, 702.19e: trample over planeswalkers goes on to the controller of the planeswalker that
% is, or was, attacked.
beyond_walker(Attacker, Walker, Player) :-
    ability(Attacker, _, keyword(trample_over_planeswalkers)), attacking(Attacker, Walker),
    has(Walker, type(planeswalker)), defending_player_for(Player, Walker).
may_hit(Attacker, Player) :-
    damage_to_assign(Attacker, _), beyond_walker(Attacker, _, Player), playing(Player).

% All that is being assigned in this step counts, the division in hand included.
being_assigned(Source, Recipient, Damage) :-
    do((divide_combat_damage(_); deal_combat_damage), _), assigned(Source, Recipient, Damage).
being_assigned(Creature, Recipient, Number) :-
    dividing_damage(Creature, _), allots(Recipient, Number), Number > 0.
% A blocker is trampled if its attacker assigns any damage beyond it.
trampled(Blocker, Attacker) :-
    being_assigned(Attacker, Defender, _), attacking(Attacker, Defender), engaged(Blocker, Attacker),
    not bypassed(Attacker).
trampled(Blocker, Attacker) :-
    being_assigned(Attacker, Player, _), beyond_walker(Attacker, _, Player), engaged(Blocker, Attacker).
% CR 702.19b: lethal damage counts what is marked and what is being assigned, but not prevention.
withstands(Blocker, Toughness) :-
    trampled(Blocker, _), has(Blocker, toughness(Toughness)), not subject_to(Blocker, lethal_by_power, _).
withstands(Blocker, Least) :-
    subject_to(Blocker, lethal_by_power, _), trampled(Blocker, _), has(Blocker, power(Power)),
    Least = #max { 1; Power }.
lethally_hit(Blocker) :-
    withstands(Blocker, Toughness),
    #sum { Marked : damage(Blocker, Marked);
        Damage, Source : being_assigned(Source, Blocker, Damage) } >= Toughness.
% CR 702.2c: any damage from deathtouch is lethal.
lethally_hit(Blocker) :-
    trampled(Blocker, _), being_assigned(Source, Blocker, _), ability(Source, _, keyword(deathtouch)).
% CR 702.19b: a blocker that is trampled must be assigned lethal damage.
blocks_several(Blocker) :- trampled(Blocker, One), engaged(Blocker, Two), One != Two.
:- dividing_damage(Attacker, _), trampled(Blocker, Attacker), not lethally_hit(Blocker),
   not blocks_several(Blocker).
% CR 510.1e: for a creature that blocks several, only the whole assignment can tell.
illegal("702.19b", tramples_too_soon(Attacker, Blocker)) :-
    do(deal_combat_damage, _), trampled(Blocker, Attacker), not lethally_hit(Blocker).
% CR 702.19c: a planeswalker that is trampled over must be assigned as much damage as it has loyalty.
illegal("702.19c", tramples_too_soon(Attacker, Walker)) :-
    do(deal_combat_damage, _), beyond_walker(Attacker, Walker, Player), being_assigned(Attacker, Player, _),
    not withdrawn(Walker, _), counters(Walker, "loyalty", Loyalty),
    #sum { Damage, Source : being_assigned(Source, Walker, Damage) } < Loyalty.
