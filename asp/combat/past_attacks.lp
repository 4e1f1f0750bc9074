% Looking back at attacks in this combat, and in a player's last combat or turn (CR 508.6, 608.2i). In a
% position, there were none before those that it shows.

%! assault(Player, Defender, When) [state, ignored as history]: The player attacked that other one in
%!   `this_turn`, or in `their_last_turn`. Kept only if a card asks.
%! sortie(Creature, Player, Defender, When) [state, ignored as history]: The creature attacked that player in
%!   `this_combat`, or in the `last_combat` of its attacking player. Kept only if a card asks.
%! attack_size(Number) [state, ignored as history]: So many attackers were declared in the latest combat.
%!   Kept only if a card asks.
%! hit_by_name(Player, Name) [state, ignored as history]: A creature with that name has dealt the player
%!   combat damage. Kept only if a card asks.

% CR 508.1k: the attacks that are declared, or that a position begins with.
recalls_attacks :- mentions("attacked_last_turn"; "attacked_last_combat"; "attackers_declared").
attack_made(Player, Creature, Defender) :- recalls_attacks, attacks_with(Player, Creature, Defender).
attack_made(Player, Creature, Defender) :-
    recalls_attacks, starting, attacking(Creature, Defender), controls(Player, Creature).

% CR 508.6: a player has attacked another if they declared a creature as attacking that player.
add(assault(Player, Defender, this_turn)) :-
    mentions("attacked_last_turn"), attack_made(Player, _, Defender), player(Defender).
% As their turn ends, it takes the place of their turn before.
turn_over(Player) :- do(next_turn, _), mentions("attacked_last_turn"), active(Player), step(cleanup).
del(assault(Player, Defender, When)) :- turn_over(Player), assault(Player, Defender, When), not just_missed.
add(assault(Player, Defender, their_last_turn)) :- turn_over(Player), assault(Player, Defender, this_turn).
% CR 614.10: a turn that was skipped is nobody's last.
add(assault(none, none, between_turns)) :- turn_over(_).
just_missed :- turn_over(_), assault(none, none, between_turns).
del(assault(none, none, between_turns)) :- do(begin_turn, _), assault(none, none, between_turns).
% Cards ask who attacked some player in their last turn.
need(Who, Context) :- need(attacked_last_turn(Who), Context).
is(attacked_last_turn(Who), Context, Player) :-
    need(attacked_last_turn(Who), Context), is(Who, Context, Defender),
    assault(Player, Defender, their_last_turn), playing(Player).

% Whom a creature attacked is kept until the end of that player's next combat.
add(sortie(Creature, Player, Defender, this_combat)) :-
    mentions("attacked_last_combat"), attack_made(Player, Creature, Defender), player(Defender).
del(sortie(Creature, Player, Defender, When)) :-
    do(end_combat_phase, _), sortie(Creature, Player, Defender, When), active(Player).
add(sortie(Creature, Player, Defender, last_combat)) :-
    do(end_combat_phase, _), sortie(Creature, Player, Defender, this_combat).
is(attacked_last_combat, Context, Defender) :-
    need(attacked_last_combat, Context), var(Context, self, Creature), var(Context, you, Player),
    sortie(Creature, Player, Defender, last_combat).

% The number of attackers includes those that have gone since.
add(attack_size(Number)) :-
    mentions("attackers_declared"), attack_made(_, _, _), not attack_size(_),
    Number = #count { Creature : attack_made(_, Creature, _) }.
del(attack_size(Number)) :- attack_size(Number), step_opens(begin_combat).
amount(attackers_declared, Context, Total) :-
    need(attackers_declared, Context), Total = #sum { Number : attack_size(Number) }.

% CR 508.1d: a creature had to attack if some requirement said so as it was declared.
add(declared_in_combat(Creature, compelled)) :-
    mentions("had_to_attack"), do(choose_declaration(attackers), _), in_declaration(Creature),
    requirement((attack(Creature, _); attack(Creature, _, _)), _).
passes_test(had_to_attack, Creature) :- asked(had_to_attack), declared_in_combat(Creature, compelled).
% Of a position that begins with it attacking, that goes by the effects that are there.
add(declared_in_combat(Creature, compelled)) :-
    mentions("had_to_attack"), starting, attacking(Creature, _), not declared_in_combat(_, _),
    subject_to(Creature, (must_attack; must_attack(_); goaded; goaded(_)), _).
% CR 702.154c: it may have enlisted a creature in this combat.
rules_recall(this_turn, enlisted) :- mentions("enlisted_this_combat").
add(declared_in_combat(Creature, enlister)) :-
    mentions("enlisted_this_combat"), occurs(enlisted, Creature, _, _, _).
passes_test(enlisted_this_combat, Creature) :-
    asked(enlisted_this_combat), declared_in_combat(Creature, enlister).

% CR 506.5, 608.2h: a creature leaves the battlefield as the only attacker, or the only blocker.
add(last(Creature, was_alone)) :-
    mentions("left_fighting_alone"), vanishes(Creature), attacking(Creature, _),
    Creature = Other : attacking(Other, _), permanent(Other).
add(last(Creature, was_alone)) :-
    mentions("left_fighting_alone"), vanishes(Creature), blocking(Creature, _),
    Creature = Other : blocking(Other, _), permanent(Other).
passes_test(left_fighting_alone, Creature) :- asked(left_fighting_alone), last(Creature, was_alone).

% CR 608.2i: an effect may look back on the combat damage of the whole game, by the name of its source.
add(hit_by_name(Player, Name)) :-
    mentions("ever_hit_by"), dealt(_, Source, Player, Damage, combat), Damage > 0, player(Player),
    has(Source, name(Name)).
passes_test(ever_hit_by(Name), Player) :- asked(ever_hit_by(Name)), hit_by_name(Player, Name).
