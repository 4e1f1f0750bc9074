% Declaring blockers (CR 509.1). declarations.lp has what that shares with declaring attackers.
% All defending players declare in one task, and each side is judged apart (CR 802.4b).

%! may_block_for(Player, Attacker): The player is one of those whose creatures may block this attacker.
%! evades(Attacker, Blocker, Rule, Reason): That rule keeps the blocker from blocking this attacker. It is
%!   derived for a `block_pair`.
%! fewest_blockers(Attacker, Rule, Least): By that rule, the attacker of a `block_pair` is blocked by at least
%!   so many creatures or by none.
%! blocks_with(Player, Blocker, Attacker): The player's creature starts to block the attacker now, by the
%!   declaration (CR 509.1g).

% What keeps a creature back bars it from blocking anything.
barred(Blocker, Attacker, Rule, Reason) :- block_pair(Blocker, Attacker), kept_back(Blocker, Rule, Reason).

% CR 506.3, 509.1a: a blocker is an untapped creature that is no battle.
kept_back(Object, "506.3", not_a_creature(Object)) :- would_block(Object), not creature(Object).
kept_back(Blocker, "509.1a", tapped_in_combat(Blocker)) :-
    would_block(Blocker), tapped(Blocker), not subject_to(Blocker, blocks_tapped, _).
kept_back(Blocker, "509.1a", battle_in_combat(Blocker)) :- would_block(Blocker), has(Blocker, type(battle)).
% CR 509.1a, 802.4a: a player blocks what attacks them or what they guard. CR 805.10d: a team blocks together.
may_block_for(Player, Attacker) :-
    attacking(Attacker, Defender), defending_player_for(Guard, Defender), turn_taker(Guard, Leader),
    turn_taker(Player, Leader).
barred(Blocker, Attacker, "509.1a", not_attacking_them(Attacker, Player)) :-
    block_pair(Blocker, Attacker), controls(Player, Blocker), not may_block_for(Player, Attacker).
% CR 509.1a: a creature blocks one attacker, and more only as effects allow.
extra_block(Blocker, Effect, Number) :-
    would_block(Blocker), subject_to(Blocker, extra_blocks(Number), Effect), Number != unlimited.
need(Amount, Effect) :- subject_to(Blocker, extra_blocks_for(Amount), Effect), would_block(Blocker).
extra_block(Blocker, Effect, Number) :-
    subject_to(Blocker, extra_blocks_for(Amount), Effect), would_block(Blocker),
    amount(Amount, Effect, Number).
blocks_at_most(Blocker, 1 + Extra) :-
    would_block(Blocker), not subject_to(Blocker, extra_blocks(unlimited), _),
    Extra = #sum { Number, Effect : extra_block(Blocker, Effect, Number) }.
breach("509.1a", blocks_too_many(Blocker, Most)) :-
    judging(blockers), blocks_at_most(Blocker, Most),
    #count { Attacker : declared(Blocker, Attacker) } > Most.

% CR 509.1b: restrictions. A creature may be unable to block at all.
kept_back(Blocker, "509.1b", cannot_block(Blocker, Why)) :- restrained(Blocker, cant_block, Why).
% CR 509.1b: or an attacker may evade it, as with the keywords of evasion.lp, or be unblockable.
barred(Blocker, Attacker, (Rule; "509.1b"), Reason) :- evades(Attacker, Blocker, Rule, Reason).
evades(Attacker, Blocker, "509.1b", cannot_be_blocked(Attacker, Why)) :-
    block_pair(Blocker, Attacker), restrained(Attacker, cant_be_blocked, Why).
% CR 509.1b: a creature may be unable to block certain attackers.
tests_particular(Things, Context) :- would_block(Blocker), subject_to(Blocker, cant_block(Things), Context).
evades(Attacker, Blocker, "509.1b", cant_block(Blocker, Attacker)) :-
    block_pair(Blocker, Attacker), subject_to(Blocker, cant_block(Things), Context),
    is(Things, Context, Attacker).
% CR 509.1b: an attacker may be unblockable by certain creatures.
tests_particular(Things, Context) :-
    block_pair(_, Attacker), subject_to(Attacker, cant_be_blocked_by(Things), Context).
evades(Attacker, Blocker, "509.1b", cant_block(Blocker, Attacker)) :-
    block_pair(Blocker, Attacker), subject_to(Attacker, cant_be_blocked_by(Things), Context),
    is(Things, Context, Blocker).

% CR 702.111b: menace asks for two blockers or none.
fewest_blockers(Attacker, "702.111b", 2) :- block_pair(_, Attacker), ability(Attacker, _, keyword(menace)).
% CR 509.1b: an effect may ask for some other least number, or set a greatest.
fewest_blockers(Attacker, "509.1b", Least) :-
    block_pair(_, Attacker), subject_to(Attacker, min_blockers(Least), _).
needs_company(Blocker, Attacker) :- block_pair(Blocker, Attacker), fewest_blockers(Attacker, _, _).
breach((Rule; "509.1b"), too_few_blockers(Attacker, Least)) :-
    judging(blockers), fewest_blockers(Attacker, Rule, Least),
    0 < #count { Blocker : declared(Blocker, Attacker) } < Least.
breach("509.1b", too_many_blockers(Attacker, Most)) :-
    judging(blockers), subject_to(Attacker, max_blockers(Most), _),
    #count { Blocker : declared(Blocker, Attacker) } > Most.

% CR 509.1b, 506.5, 802.4b: it may forbid blocking alone, which is to be the only blocker of one's side.
blocks_for(Leader, Blocker) :-
    judging(blockers), in_declaration(Blocker), controls(Player, Blocker), turn_taker(Player, Leader).
needs_company(Blocker, Attacker) :- block_pair(Blocker, Attacker), subject_to(Blocker, cant_block_alone, _).
breach("509.1b", cant_block_alone(Blocker)) :-
    blocks_for(Leader, Blocker), subject_to(Blocker, cant_block_alone, _),
    #count { Other : blocks_for(Leader, Other) } = 1.
% CR 509.1b: it may limit the number of a side's blockers.
breach("509.1b", too_many_blockers(Most)) :-
    blocks_for(Leader, _), subject_to(_, max_blockers_in_combat(Most), _),
    #count { Blocker : blocks_for(Leader, Blocker) } > Most.

% CR 509.1c: requirements. A creature may have to block.
requirement(block(Blocker, Effect), must_block(Blocker)) :-
    judging(blockers), subject_to(Blocker, must_block, Effect), may_block_for(Player, _),
    controls(Player, Blocker).
obeyed(block(Blocker, Effect)) :- requirement(block(Blocker, Effect), _), in_declaration(Blocker).
% CR 509.1c: an attacker may have to be blocked.
requirement(be_blocked(Attacker, Effect), must_be_blocked(Attacker)) :-
    judging(blockers), subject_to(Attacker, must_be_blocked, Effect), attacking(Attacker, _).
obeyed(be_blocked(Attacker, Effect)) :- requirement(be_blocked(Attacker, Effect), _), declared(_, Attacker).
% CR 509.1c: where all that can block an attacker must, that is one requirement for each creature.
requirement(block(Blocker, Attacker, Effect), must_block(Blocker, Attacker)) :-
    judging(blockers), subject_to(Attacker, lure, Effect), may_block_for(Player, Attacker),
    controls(Player, Blocker), creature(Blocker).
% CR 509.1c: a creature may have to block certain attackers.
tests_particular(Things, Effect) :- judging(blockers), subject_to(_, must_block(Things), Effect).
requirement(block(Blocker, Attacker, Effect), must_block(Blocker, Attacker)) :-
    judging(blockers), subject_to(Blocker, must_block(Things), Effect), is(Things, Effect, Attacker),
    attacking(Attacker, _).
obeyed(block(Blocker, Attacker, Effect)) :-
    requirement(block(Blocker, Attacker, Effect), _), declared(Blocker, Attacker).

% CR 509.1d: an effect may put a cost on blocking.
levy(Blocker, Attacker, Context, Cost) :-
    block_pair(Blocker, Attacker), subject_to(Blocker, block_cost(Cost), Context).
tests_particular(Things, Context) :-
    subject_to(Blocker, block_cost(Things, _), Context), would_block(Blocker).
levy(Blocker, Attacker, Context, Cost) :-
    subject_to(Blocker, block_cost(Things, Cost), Context), block_pair(Blocker, Attacker),
    is(Things, Context, Attacker).

% CR 509.1g: those that are still the defending player's become blockers.
blocks_with(Player, Blocker, Attacker) :-
    do(complete_declaration(blockers), _), declaration(Blocker, Attacker), controls(Player, Blocker),
    may_block_for(Player, Attacker).
joins_block(Blocker, Attacker) :- blocks_with(_, Blocker, Attacker).
report(event("509.1g", block(Blocker, Attacker))) :- blocks_with(_, Blocker, Attacker).

% CR 509.1i: abilities trigger.
% CR 509.3a, 509.3b: "blocks" happens once, and "blocks a creature" once for each.
occurs(blocks, Blocker, Player, Attacker, 1) :-
    watching(blocks), blocks_with(Player, Blocker, Attacker),
    Attacker <= Other : blocks_with(_, Blocker, Other).
occurs(blocks_creature, Blocker, Player, Attacker, 1) :-
    watching(blocks_creature), blocks_with(Player, Blocker, Attacker).
% CR 509.3c: "becomes blocked" happens once.
occurs(becomes_blocked, Attacker, Player, Defender, 1) :-
    watching(becomes_blocked), blocks_with(_, _, Attacker), attacking(Attacker, Defender),
    controls(Player, Attacker), not blocked(Attacker).
% CR 509.3g: "isn't blocked" happens for each attacker that no blocker was declared for.
occurs(unblocked, Attacker, Player, Defender, 1) :-
    watching(unblocked), do(complete_declaration(blockers), _), attacking(Attacker, Defender),
    controls(Player, Attacker), not blocks_with(_, _, Attacker), not blocked(Attacker).
