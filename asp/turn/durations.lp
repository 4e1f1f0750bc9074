% When the effects of resolved spells and abilities end (CR 611.2).

%! lasts(Effect, Duration): The effect ends with this duration, if it is not used up first.
%! expires(Effect): Any task may derive this to end the effect.
%! lapsed(Effect): The condition of a "for as long as" effect has failed.
%! ends_this_turn(Effect) [state, compared by object]: The effect lasts until the end of its controller's next
%!   turn,
%!   and that turn has begun.

% An effect that ends is gone, with all that it did.
del(lasting(Effect, Duration)) :- expires(Effect), lasting(Effect, Duration).
del(alters(Effect, Object, Change)) :- expires(Effect), alters(Effect, Object, Change).
del(installed(Effect, Ability)) :- expires(Effect), installed(Effect, Ability).
% An effect for "the next time" that is never used ends with its duration.
lasts(Effect, Duration) :- lasting(Effect, (Duration; once(Duration))).

% CR 500.4: "until your next end step" ends as that step begins.
expires(Effect) :-
    step_opens(end), lasts(Effect, your_next_end_step), bound(Effect, you, Player), active(Player).

% CR 502.3: "during that player's next untap step" is over once they have untapped.
need(Who, Effect) :- do(untap_permanents, _), lasts(Effect, next_untap_of(Who)).
expires(Effect) :-
    do(untap_permanents, _), lasts(Effect, next_untap_of(Who)), is(Who, Effect, Player), active(Player).

% CR 511.2: "until end of combat" ends with the combat phase.
expires(Effect) :- do(end_combat_phase, _), lasts(Effect, end_of_combat).

% CR 514.2: "until end of turn" and "this turn" end in the cleanup step.
expires(Effect) :- do(wear_off, _), lasts(Effect, end_of_turn).

% CR 611.2a, 800.4m: "until your next turn" ends as that turn begins, or would have begun.
their_turn(Effect) :-
    do((take_up_turn; turn_missed), _), lasting(Effect, _), bound(Effect, you, Player), active(Player).
expires(Effect) :- their_turn(Effect), lasts(Effect, your_next_turn).
% "Until the end of your next turn" ends in that turn's cleanup step, or when the turn would have begun.
add(ends_this_turn(Effect)) :- do(take_up_turn, _), their_turn(Effect), lasts(Effect, end_of_your_next_turn).
expires(Effect) :- do(wear_off, _), ends_this_turn(Effect), lasting(Effect, _).
expires(Effect) :- do(turn_missed, _), their_turn(Effect), lasts(Effect, end_of_your_next_turn).

% CR 611.2b: "for as long as" ends for good once its condition fails, and before any state-based action.
need(Condition, Effect) :- checking_lapses, lasts(Effect, while(Condition)).
lapsed(Effect) :- checking_lapses, lasts(Effect, while(Condition)), not holds(Condition, Effect).
expires(Effect) :- lapsed(Effect).
out_of_date :- lapsed(_).
