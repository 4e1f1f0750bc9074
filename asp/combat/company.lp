% Restrictions and requirements that go by which other creatures attack or block (CR 508.1c, 509.1b, 509.1c).

% CR 508.1c: an effect may shield a permanent from attack.
barred(Creature, Defender, "508.1c", cant_attack(Creature, Defender)) :-
    subject_to(Defender, cant_be_attacked, _), attack_pair(Creature, Defender).
% CR 506.5: a creature may be able to attack only as the one attacker.
breach("508.1c", too_many_attackers(1)) :-
    subject_to(Creature, attacks_only_alone, _), judging(attackers), in_declaration(Creature),
    in_declaration(Other), Other != Creature.

% CR 508.1c, 509.1b: a creature may need so many others of some kind to do as it does.
escorted(Creature, Foe, "508.1c", Things, Least, Context) :-
    subject_to(Creature, attacks_only_with(Things, Least), Context), attack_pair(Creature, Foe).
escorted(Creature, Foe, "509.1b", Things, Least, Context) :-
    subject_to(Creature, blocks_only_with(Things, Least), Context), block_pair(Creature, Foe).
tests_particular(Things, Context) :- escorted(_, _, _, Things, _, Context).
needs_company(Creature, Foe) :- escorted(Creature, Foe, _, _, _, _).
% CR 802.4b: only those of its own side count.
breach(Rule, lacks_company(Creature)) :-
    escorted(Creature, _, Rule, Things, Least, Context), in_declaration(Creature), controls(Player, Creature),
    turn_taker(Player, Leader),
    #count { Other : in_declaration(Other), Other != Creature, is(Things, Context, Other),
        controls(Mate, Other), turn_taker(Mate, Leader) } < Least.

% CR 509.1c: an attacker may have to be blocked by one creature of some kind, or by all of them.
has_requirements(blockers) :-
    subject_to(Attacker, (must_be_blocked_by(_); lure(_)), _), attacking(Attacker, _).
tests_particular(Things, Effect) :-
    subject_to(_, (must_be_blocked_by(Things); lure(Things)), Effect), judging(blockers).
requirement(be_blocked_by(Attacker, Things, Effect), must_be_blocked(Attacker)) :-
    subject_to(Attacker, must_be_blocked_by(Things), Effect), judging(blockers), attacking(Attacker, _).
obeyed(be_blocked_by(Attacker, Things, Effect)) :-
    requirement(be_blocked_by(Attacker, Things, Effect), _), declared(Blocker, Attacker),
    is(Things, Effect, Blocker).
requirement(block(Blocker, Attacker, Effect), must_block(Blocker, Attacker)) :-
    subject_to(Attacker, lure(Things), Effect), judging(blockers), may_block_for(Player, Attacker),
    controls(Player, Blocker), creature(Blocker), is(Things, Effect, Blocker).

% CR 509.1c: an attacker may have to be blocked by at least so many creatures.
has_requirements(blockers) :- subject_to(Attacker, must_be_blocked_by_many(_), _), attacking(Attacker, _).
requirement(be_mobbed(Attacker, Least, Effect), must_be_blocked_by_many(Attacker, Least)) :-
    subject_to(Attacker, must_be_blocked_by_many(Least), Effect), judging(blockers), attacking(Attacker, _).
obeyed(be_mobbed(Attacker, Least, Effect)) :-
    requirement(be_mobbed(Attacker, Least, Effect), _),
    #count { Blocker : declared(Blocker, Attacker) } >= Least.
% CR 509.1b: it may be blockable only by all of the defending player's creatures together.
needs_company(Blocker, Attacker) :-
    subject_to(Attacker, blocked_only_by_all, _), block_pair(Blocker, Attacker).
breach("509.1b", too_few_blockers(Attacker, All)) :-
    subject_to(Attacker, blocked_only_by_all, _), judging(blockers), declared(_, Attacker),
    attacking(Attacker, Defender), defending_player_for(Player, Defender), controls(Player, Absent),
    creature(Absent), not declared(Absent, Attacker),
    All = #count { Creature : controls(Player, Creature), creature(Creature) }.

% CR 508.1d: a player may have to attack certain things with at least one creature.
has_requirements(attackers) :- subject_to(Player, must_attack_with_one(_), _), active(Player).
tests_particular(Things, Effect) :- subject_to(_, must_attack_with_one(Things), Effect), judging(attackers).
requirement(send_one(Player, Things, Effect), must_attack_with_one(Player)) :-
    subject_to(Player, must_attack_with_one(Things), Effect), judging(attackers), active(Player).
obeyed(send_one(Player, Things, Effect)) :-
    requirement(send_one(Player, Things, Effect), _), declared(Creature, Defender),
    controls(Player, Creature), is(Things, Effect, Defender).

% CR 509.1c: an attacker may have to be blocked by exactly one creature.
has_requirements(blockers) :- subject_to(Attacker, must_be_blocked_by_one, _), attacking(Attacker, _).
requirement(be_met_singly(Attacker, Effect), must_be_blocked_by_one(Attacker)) :-
    subject_to(Attacker, must_be_blocked_by_one, Effect), judging(blockers), attacking(Attacker, _).
obeyed(be_met_singly(Attacker, Effect)) :-
    requirement(be_met_singly(Attacker, Effect), _), #count { Blocker : declared(Blocker, Attacker) } = 1.
