% When the effects of resolved spells and abilities end (CR 611.2).

%! lasts(Effect, Duration): The effect ends with this duration, if it is not used up first.
%! expires(Effect): Any task may derive this to end the effect.
%! lapsed(Effect): The condition of a "for as long as" effect has failed.
%! ends_this_turn(Effect) [state, compared by object]: The effect lasts until the end of its controller's next
%!   turn,
%!   and that turn has begun.
%! coming_duration(Ability, Condition, Progress) [state, ignored as stack]: The spell or ability has yet to
%!   make an effect that lasts for as long as the condition holds. That duration has `not_begun`, has `begun`
%!   or has `ended`. It is `missed` if it ended, and held again by the time that the resolution began.
%! watched_duration(Ability, Condition, Progress): One of those, whose progress a change could still alter.
%! times_duration(Ability, Condition): Such a duration is watched from now on.

% An effect that ends is gone, with all that it did.
del(lasting(Effect, Duration)) :- expires(Effect), lasting(Effect, Duration).
del(alters(Effect, Object, Change)) :- expires(Effect), alters(Effect, Object, Change).
del(installed(Effect, Ability)) :- expires(Effect), installed(Effect, Ability).
% An effect for "the next time" that is never used ends with its duration.
lasts(Effect, Duration) :- lasting(Effect, (Duration; once(Duration))).

% CR 500.4: "until your next end step" ends as that step begins.
expires(Effect) :-
    step_opens(end), lasts(Effect, your_next_end_step), bound(Effect, you, Player), active(Player).
expires(Effect) :- step_opens(end), lasts(Effect, next_end_step).
% CR 500.4, 800.4m: so does "until your next upkeep", or else when that turn would have begun.
expires(Effect) :-
    step_opens(upkeep), lasts(Effect, your_next_upkeep), bound(Effect, you, Player), active(Player).
expires(Effect) :- do(turn_missed, _), their_turn(Effect), lasts(Effect, your_next_upkeep).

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
% So does "until the end of that player's next turn".
need(Who, Effect) :- do((take_up_turn; turn_missed), _), lasts(Effect, end_of_next_turn_of(Who)).
named_turn(Effect) :-
    do((take_up_turn; turn_missed), _), lasts(Effect, end_of_next_turn_of(Who)), is(Who, Effect, Player),
    active(Player).
add(ends_this_turn(Effect)) :- do(take_up_turn, _), named_turn(Effect).
expires(Effect) :- do(turn_missed, _), named_turn(Effect).

% CR 611.2b: "for as long as" ends for good once its condition fails, and before any state-based action.
need(Condition, Effect) :- checking_lapses, lasts(Effect, while(Condition)).
lapsed(Effect) :- checking_lapses, lasts(Effect, while(Condition)), not holds(Condition, Effect).
expires(Effect) :- lapsed(Effect).
out_of_date :- lapsed(_).

% CR 611.2b: such a duration can also end before its effect begins. So it is watched from the moment that a
% spell or ability is announced or copied, or triggers.
foretold_by(Context, Body) :-
    mentions("while"), left_to_announce(_, Body), context(Context), not stack_ability(Context, triggered).
foretold_by(Trigger, Body) :- mentions("while"), triggers(Trigger, Body).
opened(Body) :- foretold_by(_, Body).
times_duration(Ability, Condition) :-
    foretold_by(Ability, Body), not renews(Body, Condition),
    within(Body,
        (apply(_, _, while(Condition)); ongoing(_, _, while(Condition)); install(_, while(Condition));
            shield(_, _, while(Condition)); shield(_, _, _, while(Condition)))).
times_duration(Copy, Condition) :- duplicate(Copy, _, Original), coming_duration(Original, Condition, _).
add(coming_duration(Ability, Condition, not_begun)) :- times_duration(Ability, Condition).
% One that depends on a counter which the ability itself puts there begins only then.
renews(Body, exists(and(Things, with_counter(Kind)))) :-
    foretold_by(_, Body), within(Body, put_counters(Things, Kind, _)).
% It begins when its condition holds, and ends when that fails.
watched_duration(Ability, Condition, Progress) :-
    coming_duration(Ability, Condition, Progress), Progress != ended, waiting(Ability).
watched_duration(Ability, Condition, Progress) :-
    coming_duration(Ability, Condition, Progress), Progress != ended, stacked(Ability, _).
looked_at(Ability, Condition, Progress) :- checking_durations, watched_duration(Ability, Condition, Progress).
need(Condition, Ability) :- looked_at(Ability, Condition, _).
progresses(Ability, Condition, begun) :- looked_at(Ability, Condition, not_begun), holds(Condition, Ability).
progresses(Ability, Condition, ended) :- looked_at(Ability, Condition, begun), not holds(Condition, Ability).
% CR 611.2b: only the resolution can begin it again, so it is missed if its condition came back before that.
need(Condition, Ability) :- resolving(Ability), coming_duration(Ability, Condition, ended).
progresses(Ability, Condition, missed) :-
    resolving(Ability), coming_duration(Ability, Condition, ended), holds(Condition, Ability).
% Any other is no longer watched, and nor is one whose condition fails during the resolution.
del(coming_duration(Ability, Condition, Progress)) :-
    resolving(Ability), coming_duration(Ability, Condition, Progress).
del(coming_duration(Ability, Condition, missed)) :-
    looked_at(Ability, Condition, missed), not holds(Condition, Ability).
% The new progress takes the place of the old.
add(coming_duration(Ability, Condition, Progress)) :- progresses(Ability, Condition, Progress).
del(coming_duration(Ability, Condition, Old)) :-
    progresses(Ability, Condition, _), coming_duration(Ability, Condition, Old).
