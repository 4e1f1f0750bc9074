% Declaring attackers (CR 508.1).

%! attacked(Creature, Defender) [state, ignored as history]
%! pair(Creature, Defender)
%! would_attack(Creature)
%! attacks_with(Player, Creature, Defender)

pair(Creature, Defender) :-
    exploring(attackers), active(Player), controls(Player, Creature), creature(Creature),
    attackable(Defender).
pair(Creature, Defender) :- scripted, request(attack(Creature, Defender)), Defender != open.
pair(Creature, Defender) :- scripted, request(attack(Creature, open)), attackable(Defender).
declared(Creature, Defender) :- scripted, request(attack(Creature, Defender)), Defender != open.
% CR 508.1b: each attacks one player, planeswalker or battle.
1 { declared(Creature, Defender) : pair(Creature, Defender) } 1 :- scripted, request(attack(Creature, open)).
:- judging(attackers), in_declaration(Creature), #count { Defender : declared(Creature, Defender) } > 1.

choosing_attackers :- judging(attackers).
choosing_attackers :- exploring(attackers).
attack_pair(Creature, Defender) :- choosing_attackers, pair(Creature, Defender).
would_attack(Creature) :- attack_pair(Creature, _).
barred(Creature, Defender, Rule, Reason) :-
    attack_pair(Creature, Defender), kept_home(Creature, Rule, Reason).

% CR 506.3, 508.1a: an attacker is an untapped creature of the active player's that is no battle.
kept_home(Object, "506.3", not_a_creature(Object)) :- would_attack(Object), not creature(Object).
kept_home(Creature, "508.1a", not_attacking_side(Creature)) :-
    would_attack(Creature), controls(Player, Creature), not active(Player).
kept_home(Creature, "508.1a", tapped_in_combat(Creature)) :- would_attack(Creature), tapped(Creature).
kept_home(Creature, "508.1a", battle_in_combat(Creature)) :-
    would_attack(Creature), has(Creature, type(battle)).
% CR 508.1a, 302.6: and has haste, or has been theirs since the turn began.
kept_home(Creature, (Rule; "508.1a"), summoning_sick(Creature)) :-
    would_attack(Creature), summoning_sick(Creature, Rule).
barred(Creature, Defender, "508.1b", not_attackable(Defender)) :-
    attack_pair(Creature, Defender), not attackable(Defender).

% CR 508.1c: restrictions. CR 702.3b: a creature with defender stays home.
kept_home(Creature, ("702.3b"; "508.1c"), has_defender(Creature)) :-
    would_attack(Creature), ability(Creature, _, keyword(defender)),
    not subject_to(Creature, ignore_defender, _).
kept_home(Creature, "508.1c", cannot_attack(Creature, Why)) :- restrained(Creature, cant_attack, Why).
judges(Things, Context) :-
    would_attack(Creature),
    subject_to(Creature, (cant_attack(Things); attack_cost(Things, _); must_attack(Things)), Context).
barred(Creature, Defender, "508.1c", cant_attack(Creature, Defender)) :-
    attack_pair(Creature, Defender), subject_to(Creature, cant_attack(Things), Context),
    is(Things, Context, Defender).
barred(Creature, Player, "508.1c", attacked_already(Creature, Player)) :-
    attack_pair(Creature, Player), subject_to(Creature, cant_attack_again, _), attacked(Creature, Player),
    player(Player).

% CR 506.5: to attack alone is to be the only attacker declared.
needs_company(Creature, Defender) :-
    attack_pair(Creature, Defender), subject_to(Creature, cant_attack_alone, _).
breach("508.1c", cant_attack_alone(Creature)) :-
    judging(attackers), in_declaration(Creature), subject_to(Creature, cant_attack_alone, _),
    #count { Other : in_declaration(Other) } = 1.
breach("508.1c", too_many_attackers(Most)) :-
    judging(attackers), subject_to(_, max_attackers(Most), _),
    #count { Creature : in_declaration(Creature) } > Most.

% CR 508.1d: requirements. Each effect on each creature is one.
has_requirements(attackers) :-
    subject_to(Creature, (must_attack; must_attack(_); goaded; goaded(_)), _), active(Player),
    controls(Player, Creature).
requirement(attack(Creature, Effect), must_attack(Creature)) :-
    judging(attackers), subject_to(Creature, must_attack, Effect), active(Player), controls(Player, Creature).
obeyed(attack(Creature, Effect)) :- requirement(attack(Creature, Effect), _), in_declaration(Creature).
requirement(attack(Creature, Things, Effect), must_attack_elsewhere(Creature)) :-
    judging(attackers), subject_to(Creature, must_attack(Things), Effect), active(Player),
    controls(Player, Creature).
obeyed(attack(Creature, Things, Effect)) :-
    requirement(attack(Creature, Things, Effect), _), declared(Creature, Defender),
    is(Things, Effect, Defender).

% CR 701.15a: goading lasts until the goader's next turn.
subject(Who; Things) :- do(goad(Who, Things), _).
goads(Player, Creature) :-
    do(goad(Who, Things), _), among(Who, Player), acted(Things, Creature), creature(Creature).
add(lasting(Effect, your_next_turn); stamp(Effect, Effect); bound(Effect, you, Player);
        alters(Effect, Creature, rule(goaded(Player)))) :-
    goads(Player, Creature), Effect = fresh(goad(Player)).
report(event("701.15a", goad(Player, Creature))) :- goads(Player, Creature).
% CR 701.15b, 701.15d: each goader makes two requirements: to attack, and to attack some other player.
goaded_by(Creature, Goader) :-
    judging(attackers), subject_to(Creature, goaded(Goader), _), active(Player), controls(Player, Creature).
need(you, Context) :- judging(attackers), subject_to(_, goaded, Context).
goaded_by(Creature, Goader) :-
    judging(attackers), subject_to(Creature, goaded, Context), is(you, Context, Goader), active(Player),
    controls(Player, Creature).
passes_test(goaded, Creature) :- asked(goaded), subject_to(Creature, (goaded; goaded(_)), _).
requirement(attack(Creature, Goader), must_attack(Creature)) :- goaded_by(Creature, Goader).
requirement(avoid(Creature, Goader), goaded(Creature, Goader)) :- goaded_by(Creature, Goader).
obeyed(avoid(Creature, Goader)) :-
    goaded_by(Creature, Goader), declared(Creature, Player), player(Player), Player != Goader.

% CR 508.1h: costs to attack.
levy(Creature, Defender, Context, Cost) :-
    attack_pair(Creature, Defender), subject_to(Creature, attack_cost(Things, Cost), Context),
    is(Things, Context, Defender).

% CR 508.1g, 701.43d: exerting is an optional cost to attack.
then(consequences, offer_exertion(Creature), game) :-
    do(choose_declaration(attackers), _), in_declaration(Creature), ability(Creature, _, keyword(exert)).
optional :- do(offer_exertion(_), _).
decided(Player, exert, on(Creature)) :- do(offer_exertion(Creature), _), controls(Player, Creature).
exerts(Player, Creature) :- do(offer_exertion(Creature), _), accept, controls(Player, Creature).

% CR 508.1f: attacking taps a creature. CR 702.20b: unless it has vigilance.
propose(tap(Creature)) :-
    do(choose_declaration(attackers), _), in_declaration(Creature),
    not ability(Creature, _, keyword(vigilance)).

% CR 508.1k: those that are still the active player's become attackers. CR 508.1m: abilities trigger.
attacks_with(Player, Creature, Defender) :-
    do(complete_declaration(attackers), _), declaration(Creature, Defender), controls(Player, Creature),
    active(Player).
joins_attack(Creature, Defender) :- attacks_with(_, Creature, Defender).
add(attacked(Creature, Defender)) :- attacks_with(_, Creature, Defender).
report(event("508.1k", attack(Creature, Defender))) :- attacks_with(_, Creature, Defender).
occurs(attacks, Creature, Player, Defender, 1) :- watching(attacks), attacks_with(Player, Creature, Defender).
occurs(attacks_alone, Creature, Player, Defender, 1) :-
    watching(attacks_alone), attacks_with(Player, Creature, Defender),
    #count { Other : declaration(Other, _) } = 1.
