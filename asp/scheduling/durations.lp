% CR 611.2b, 506.4, 302.6: lapsing, leaving combat and changing hands do not wait for state-based actions.
% This file says when they are looked for.

%! checking_lapses: The game is looking for such changes. The rules for each of them read this.
%! checking_durations: The game is looking at the durations of effects that have yet to begin.

% They are looked for at each check of state-based actions, and by the task take_note.
checking_lapses :- checking.
checking_lapses :- do(take_note, _).

% An event, a new effect, an exchange of control or phasing out may bring one about.
game_changed :- do(perform(_), _).
game_changed :- begins_effect(_).
game_changed :- exchanges_control(_, _).
game_changed :- phases_out(_).
% That matters only in a game with "for as long as" effects or changes of control.
check_due :- game_changed, lasts(_, while(_)).
check_due :- game_changed, watched_duration(_, _, _).
check_due :- game_changed, mentions("control"; "exchange_control").
% The task then runs before triggers see the change, but not while something has yet to enter.
% Nor does it run during a payment, which is judged by the effects that it began under.
then(bookkeeping, take_note, game) :- check_due, not owes(_, _, _), not entering_next, not imagining(_).
entering_next :- check_due, entering(Object), not enters(Object, _).

% One effect's end may end another.
then(next, take_note, game) :- do(take_note, _), lapsed(_).

% The durations of effects to come are looked at then too, and as soon as their ability has triggered.
checking_durations :- checking_lapses.
checking_durations :- do(note_durations, _).
then(consequences, note_durations, game) :- times_duration(Trigger, _), triggers(Trigger, _).
