% Keywords that restrict blocking (CR 509.1b).

% CR 702.9b, 702.17b: only flying or reach blocks flying.
evades(Attacker, Blocker, "702.9b", evasion(Attacker, flying, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(flying)),
    not ability(Blocker, _, keyword(flying)), not ability(Blocker, _, keyword(reach)),
    not subject_to(Blocker, blocks_any(flying), _), not stretches_to(Blocker, Attacker).
% CR 609.4: an effect may let a creature block some attackers as though it had reach.
tests_particular(Things, Context) :- subject_to(Blocker, reach_for(Things), Context), would_block(Blocker).
stretches_to(Blocker, Attacker) :-
    subject_to(Blocker, reach_for(Things), Context), block_pair(Blocker, Attacker),
    is(Things, Context, Attacker).

% CR 702.13b: only an artifact, or a creature that shares a colour, blocks intimidate.
evades(Attacker, Blocker, "702.13b", evasion(Attacker, intimidate, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(intimidate)),
    not has(Blocker, type(artifact)),
    #count { Colour : has(Attacker, colour(Colour)), has(Blocker, colour(Colour)) } = 0.

% CR 702.14c: landwalk can't be blocked while the defending player controls such a land.
tests_particular(Things, on(Attacker)) :-
    block_pair(_, Attacker), ability(Attacker, _, keyword(landwalk(Things))).
evades(Attacker, Blocker, "702.14c", landwalk(Attacker, Player)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(landwalk(Things))),
    attacking(Attacker, Defender), defending_player_for(Player, Defender), controls(Player, Land),
    has(Land, type(land)), is(Things, on(Attacker), Land), not subject_to(Attacker, landwalk_ignored(any), _),
    not subject_to(Attacker, landwalk_ignored(Things), _), not subject_to(Blocker, ignores_landwalk, _).

% CR 702.16f: nothing blocks a creature that has protection from it.
asks_protection(Attacker, Blocker) :- block_pair(Blocker, Attacker).
evades(Attacker, Blocker, "702.16f", evasion(Attacker, protection, Blocker)) :-
    block_pair(Blocker, Attacker), protected(Attacker, Blocker).

% CR 702.28b: creatures with shadow and creatures without never meet.
evades(Attacker, Blocker, "702.28b", evasion(Attacker, shadow, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(shadow)),
    not ability(Blocker, _, keyword(shadow)), not subject_to(Blocker, blocks_any(shadow), _).
evades(Attacker, Blocker, "702.28b", shadow_blocker(Blocker, Attacker)) :-
    block_pair(Blocker, Attacker), ability(Blocker, _, keyword(shadow)),
    not ability(Attacker, _, keyword(shadow)).

% CR 702.31b: only horsemanship blocks horsemanship.
evades(Attacker, Blocker, "702.31b", evasion(Attacker, horsemanship, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(horsemanship)),
    not ability(Blocker, _, keyword(horsemanship)).

% CR 702.36b: only an artifact or a black creature blocks fear.
evades(Attacker, Blocker, "702.36b", evasion(Attacker, fear, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(fear)), not has(Blocker, type(artifact)),
    not has(Blocker, colour(b)).

% CR 702.118b: nothing with greater power blocks skulk.
evades(Attacker, Blocker, "702.118b", evasion(Attacker, skulk, Blocker)) :-
    block_pair(Blocker, Attacker), ability(Attacker, _, keyword(skulk)), has(Attacker, power(Less)),
    has(Blocker, power(More)), Less < More.

% An effect may let a creature block as though it had flying or shadow. For any other keyword that is refused.
unsupported(blocking_as_though(Keyword)) :-
    would_block(Blocker), subject_to(Blocker, blocks_any(Keyword), _), Keyword != flying, Keyword != shadow.
