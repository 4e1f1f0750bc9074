% Effects that begin only with a later turn. Each waits as installed(Effect, with_turn(Which, Instruction)).

% An effect may be for a player's next turn, or for the extra turn that it gives.
subject(Who) :- do(during_next_turn(Who, _), _).
waits_for_turn(next_of(Player), Instruction) :- do(during_next_turn(Who, Instruction), _), among(Who, Player).
waits_for_turn(extra(Rank), Instruction) :- do(extra_turn(_, Instruction), _), new_turn(Rank, _).
% It waits, and keeps the references of what made it.
add(lasting(fresh(later(Which)), forever); installed(fresh(later(Which)), with_turn(Which, Instruction))) :-
    waits_for_turn(Which, Instruction).
spawn(fresh(later(Which)), Context) :- waits_for_turn(Which, _), context(Context).

% When an extra turn comes up, what was meant for it is about to begin.
add(installed(Effect, with_turn(coming, Instruction))) :-
    extra_turn_due(Rank, _), installed(Effect, with_turn(extra(Rank), Instruction)).
% CR 614.10a: that is lost if the turn is skipped.
expires(Effect) :- do(next_turn, _), installed(Effect, with_turn(coming, _)).

% As its turn begins, the effect stops waiting and is carried out.
turn_has_come(Effect, Instruction) :- do(take_up_turn, _), installed(Effect, with_turn(coming, Instruction)).
turn_has_come(Effect, Instruction) :-
    do(take_up_turn, _), installed(Effect, with_turn(next_of(Player), Instruction)), active(Player).
expires(Effect) :- turn_has_come(Effect, _).
then(next(2), Instruction, Effect) :- turn_has_come(Effect, Instruction).
