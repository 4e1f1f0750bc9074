% When the effects of resolved spells and abilities end (CR 611.2). Any task may derive expires(Effect).

%! ripe(Effect) [state, compared by object]
%! expires(Effect)
%! lasts(Effect, Duration)
%! taking_note

del(lasting(Effect, Duration)) :- expires(Effect), lasting(Effect, Duration).
del(alters(Effect, Object, Change)) :- expires(Effect), alters(Effect, Object, Change).
del(installed(Effect, Ability)) :- expires(Effect), installed(Effect, Ability).

% An effect for "the next time" that is never used ends with its duration.
lasts(Effect, Duration) :- lasting(Effect, (Duration; once(Duration))).

% CR 514.2: "until end of turn" and "this turn" end in the cleanup step.
expires(Effect) :- do(wear_off, _), lasts(Effect, end_of_turn).
% CR 511.2: "until end of combat" ends with the combat phase.
expires(Effect) :- do(end_combat_phase, _), lasts(Effect, end_of_combat).

% CR 611.2a, 800.4m: "until your next turn" ends as that turn begins, or would have begun.
their_turn(Effect) :-
    do((take_up_turn; turn_missed), _), lasting(Effect, _), bound(Effect, you, Player), active(Player).
expires(Effect) :- their_turn(Effect), lasts(Effect, your_next_turn).
add(ripe(Effect)) :- do(take_up_turn, _), their_turn(Effect), lasts(Effect, end_of_your_next_turn).
expires(Effect) :- do(wear_off, _), ripe(Effect), lasting(Effect, _).
expires(Effect) :- do(turn_missed, _), their_turn(Effect), lasts(Effect, end_of_your_next_turn).

% CR 500.4: "until your next end step" ends as that step begins.
expires(Effect) :-
    step_opens(end), lasts(Effect, your_next_end_step), bound(Effect, you, Player), active(Player).

% CR 502.3: "during that player's next untap step" is over once they have untapped.
need(Who, Effect) :- do(untap_permanents, _), lasts(Effect, next_untap_of(Who)).
expires(Effect) :-
    do(untap_permanents, _), lasts(Effect, next_untap_of(Who)), is(Who, Effect, Player), active(Player).

% CR 611.2b: "for as long as" ends for good once its condition fails.
need(Condition, Effect) :- taking_note, lasts(Effect, while(Condition)).
lapsed(Effect) :- taking_note, lasts(Effect, while(Condition)), not holds(Condition, Effect).
expires(Effect) :- lapsed(Effect).
out_of_date :- lapsed(_).

% CR 611.2b, 506.4, 302.6: lapsing, leaving combat and changing hands do not wait for state-based actions.
% Where a game has such effects, they are also looked for after each event and new effect, before triggers see
% it.
taking_note :- checking.
taking_note :- do(take_note, _).
game_changed :- do(perform(_), _).
game_changed :- begins_effect(_).
game_changed :- trade(_, _).
game_changed :- phases_out(_).
worth_noting :- game_changed, lasts(_, while(_)).
worth_noting :- game_changed, mentions("control"; "exchange_control").
% A payment is judged by the effects that it began under.
then(bookkeeping, take_note, game) :- worth_noting, not owes(_, _, _), not entering_next, not imagining(_).
entering_next :- worth_noting, entering(Object), not enters(Object, _).
then(next, take_note, game) :- do(take_note, _), lapsed(_).
