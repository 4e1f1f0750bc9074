% Declaring attackers (CR 508.1). declarations.lp has what that shares with declaring blockers.

%! attacks_with(Player, Creature, Defender): The player's creature becomes an attacker now, by being
%!   declared (CR 508.1k).
%! attacked(Creature, Defender) [state, ignored as history]: The creature was declared as attacking that
%!   defender this turn.

% What keeps a creature home bars it from attacking anything.
barred(Creature, Defender, Rule, Reason) :-
    attack_pair(Creature, Defender), kept_home(Creature, Rule, Reason).

% CR 506.3: only a creature attacks.
kept_home(Object, "506.3", not_a_creature(Object)) :- would_attack(Object), not creature(Object).
% CR 508.1a: it is the active player's, untapped, and no battle.
kept_home(Creature, "508.1a", not_attacking_side(Creature)) :-
    would_attack(Creature), controls(Player, Creature), not active(Player).
kept_home(Creature, "508.1a", tapped_in_combat(Creature)) :- would_attack(Creature), tapped(Creature).
kept_home(Creature, "508.1a", battle_in_combat(Creature)) :-
    would_attack(Creature), has(Creature, type(battle)).
% CR 508.1a, 302.6: and has haste, or has been theirs since the turn began.
kept_home(Creature, (Rule; "508.1a"), summoning_sick(Creature)) :-
    would_attack(Creature), summoning_sick(Creature, Rule), not subject_to(Creature, attacks_as_hasty, _).

% CR 508.1b: each attacks one player, planeswalker or battle that can be attacked.
:- judging(attackers), in_declaration(Creature), #count { Defender : declared(Creature, Defender) } > 1.
barred(Creature, Defender, "508.1b", not_attackable(Defender)) :-
    attack_pair(Creature, Defender), not attackable(Defender).

% CR 508.1c: restrictions. CR 702.3b: a creature with defender stays home.
kept_home(Creature, ("702.3b"; "508.1c"), has_defender(Creature)) :-
    would_attack(Creature), ability(Creature, _, keyword(defender)),
    not subject_to(Creature, ignore_defender, _), not subject_to(Creature, ignore_defender_for(_), _).
% CR 609.4: an effect may lift that only for attacking certain things.
tests_particular(Things, Context) :-
    subject_to(Creature, ignore_defender_for(Things), Context), would_attack(Creature).
barred(Creature, Defender, ("702.3b"; "508.1c"), has_defender(Creature)) :-
    subject_to(Creature, ignore_defender_for(_), _), attack_pair(Creature, Defender),
    ability(Creature, _, keyword(defender)), not subject_to(Creature, ignore_defender, _),
    not is(Things, Context, Defender) : subject_to(Creature, ignore_defender_for(Things), Context).
% CR 508.1c: so does one that an effect says can't attack.
kept_home(Creature, "508.1c", cannot_attack(Creature, Why)) :- restrained(Creature, cant_attack, Why).
% An effect may say which defenders it means, in a restriction, a requirement or a cost.
tests_particular(Things, Context) :-
    would_attack(Creature),
    subject_to(Creature, (cant_attack(Things); attack_cost(Things, _); must_attack(Things)), Context).
% CR 508.1c: it may forbid attacking certain things, or a player whom the creature has attacked already.
barred(Creature, Defender, "508.1c", cant_attack(Creature, Defender)) :-
    attack_pair(Creature, Defender), subject_to(Creature, cant_attack(Things), Context),
    is(Things, Context, Defender).
barred(Creature, Player, "508.1c", attacked_already(Creature, Player)) :-
    attack_pair(Creature, Player), subject_to(Creature, cant_attack_again, _), attacked(Creature, Player),
    player(Player).
% CR 508.1c, 506.5: it may forbid attacking alone, which is to be the only attacker declared.
needs_company(Creature, Defender) :-
    attack_pair(Creature, Defender), subject_to(Creature, cant_attack_alone, _).
breach("508.1c", cant_attack_alone(Creature)) :-
    judging(attackers), in_declaration(Creature), subject_to(Creature, cant_attack_alone, _),
    #count { Other : in_declaration(Other) } = 1.
% CR 508.1c: it may limit the number of attackers.
breach("508.1c", too_many_attackers(Most)) :-
    judging(attackers), subject_to(_, max_attackers(Most), _),
    #count { Creature : in_declaration(Creature) } > Most.
breach("508.1c", too_many_attackers(Most)) :-
    judging(attackers), subject_to(Defender, max_attackers_against(Most), _),
    #count { Creature : declared(Creature, Defender) } > Most.

% CR 508.1d: requirements. Each effect on each creature is one. A creature may have to attack,
requirement(attack(Creature, Effect), must_attack(Creature)) :-
    judging(attackers), subject_to(Creature, must_attack, Effect), active(Player), controls(Player, Creature).
obeyed(attack(Creature, Effect)) :- requirement(attack(Creature, Effect), _), in_declaration(Creature).
% CR 508.1d: or to attack certain things. goading.lp adds its own.
requirement(attack(Creature, Things, Effect), must_attack_elsewhere(Creature)) :-
    judging(attackers), subject_to(Creature, must_attack(Things), Effect), active(Player),
    controls(Player, Creature).
obeyed(attack(Creature, Things, Effect)) :-
    requirement(attack(Creature, Things, Effect), _), declared(Creature, Defender),
    is(Things, Effect, Defender).

% CR 508.1e: bands are formed in banding.lp.

% CR 508.1f: attacking taps a creature. CR 702.20b: unless it has vigilance.
propose(tap(Creature)) :-
    do(choose_declaration(attackers), _), in_declaration(Creature),
    not ability(Creature, _, keyword(vigilance)).

% CR 508.1g, 701.43d: exerting is an optional cost to attack.
then(consequences, offer_exertion(Creature), game) :-
    do(choose_declaration(attackers), _), in_declaration(Creature), ability(Creature, _, keyword(exert)).
optional :- do(offer_exertion(_), _).
decided(Player, exert, on(Creature)) :- do(offer_exertion(Creature), _), controls(Player, Creature).
exerts(Player, Creature) :- do(offer_exertion(Creature), _), accept, controls(Player, Creature).

% CR 508.1h: an effect may put a cost on attacking certain things.
levy(Creature, Defender, Context, Cost) :-
    attack_pair(Creature, Defender), subject_to(Creature, attack_cost(Things, Cost), Context),
    is(Things, Context, Defender).

% CR 508.1k: those that are still the active player's become attackers.
attacks_with(Player, Creature, Defender) :-
    do(complete_declaration(attackers), _), declaration(Creature, Defender), controls(Player, Creature),
    active(Player).
joins_attack(Creature, Defender) :- attacks_with(_, Creature, Defender).
add(attacked(Creature, Defender)) :- attacks_with(_, Creature, Defender).
report(event("508.1k", attack(Creature, Defender))) :- attacks_with(_, Creature, Defender).

% CR 508.1m: abilities trigger on a creature attacking. CR 506.5: and on its attacking alone.
occurs(attacks, Creature, Player, Defender, 1) :- watching(attacks), attacks_with(Player, Creature, Defender).
occurs(attacks_alone, Creature, Player, Defender, 1) :-
    watching(attacks_alone), attacks_with(Player, Creature, Defender),
    #count { Other : declaration(Other, _) } = 1.
