% What has attacked or blocked in the current combat phase.

%! declared_in_combat(Creature, Part) [state, ignored as history]: The creature was declared as an `attacker`
%!   or a `blocker` in the latest combat phase. Kept only if a card asks.

% CR 508.1k, 509.1g: it counts once it has been declared, even if it has left combat since.
recalls_combat :- mentions("attacked_this_combat"; "blocked_this_combat").
add(declared_in_combat(Creature, attacker)) :- recalls_combat, attacks_with(_, Creature, _).
add(declared_in_combat(Creature, blocker)) :- recalls_combat, blocks_with(_, Creature, _).
% What a position begins with in combat is taken to have been declared.
add(declared_in_combat(Creature, attacker)) :-
    recalls_combat, starting, attacking(Creature, _), not declared_in_combat(_, _).
add(declared_in_combat(Creature, blocker)) :-
    recalls_combat, starting, blocking(Creature, _), not declared_in_combat(_, _).
% Each combat phase starts afresh.
del(declared_in_combat(Creature, Part)) :- declared_in_combat(Creature, Part), step_opens(begin_combat).

% Cards ask about either part.
passes_test(attacked_this_combat, Creature) :-
    asked(attacked_this_combat), declared_in_combat(Creature, attacker).
passes_test(blocked_this_combat, Creature) :-
    asked(blocked_this_combat), declared_in_combat(Creature, blocker).
% CR 508.1f: a creature is tapped while it is being declared, before it becomes an attacker.
passes_test(being_declared, Creature) :- asked(being_declared), declaration(Creature, _), step(attackers).
