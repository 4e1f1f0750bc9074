% Effects that begin only with a later combat, or with the turn of whoever then controls a permanent. They
% use no stack, and wait as those of later_turns.lp do.

% CR 611.2a: an effect may be for the next turn or combat phase of a permanent's controller.
subject(Things) :- do(during_their_next(Things, _, _), _).
set_for_later(Effect, controlling(Object, Span), Instruction, forever) :-
    do(during_their_next(Things, Span, Instruction), _), acted(Things, Object), permanent(Object),
    Effect = fresh(later(Object)).
data(turn; combat).
% CR 500.8: or for a combat phase that it adds, which is known by the phases that follow it.
expands(extra_phases(combat)) :- do(during_extra_combat(_), _).
set_for_later(fresh(later(combat)), followed_by(Rest), Instruction, end_of_turn) :-
    do(during_extra_combat(Instruction), _), phases(Rest).
% It waits, and keeps the references of what made it.
add(lasting(Effect, Duration); installed(Effect, with_turn(Which, Instruction))) :-
    set_for_later(Effect, Which, Instruction, Duration).
spawn(Effect, Context) :- set_for_later(Effect, _, _, _), context(Context).

% It is carried out as that turn or phase begins.
then(next, open_combat, game) :-
    step_opens(begin_combat), installed(_, with_turn((controlling(_, combat); followed_by(_)), _)).
span_begins(combat) :- do(open_combat, _).
span_begins(turn) :- do(take_up_turn, _), installed(_, with_turn(controlling(_, turn), _)).
time_has_come(Effect, Instruction) :-
    span_begins(Span), installed(Effect, with_turn(controlling(Object, Span), Instruction)), active(Player),
    controls(Player, Object).
time_has_come(Effect, Instruction) :-
    span_begins(combat), installed(Effect, with_turn(followed_by(Rest), Instruction)), phases(Rest).
then(next(2), Instruction, Effect) :- time_has_come(Effect, Instruction).
% Then it is over, as it is if the permanent has gone.
expires(Effect) :- time_has_come(Effect, _).
expires(Effect) :-
    span_begins(_), installed(Effect, with_turn(controlling(Object, _), _)), not zone(Object, _),
    not phased_out(Object, _).
