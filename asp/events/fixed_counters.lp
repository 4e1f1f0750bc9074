% Counters that can't be removed (CR 101.2). events/counters.lp leaves them where they are.

% CR 118.3: removing one pays no cost.
holds_fast(Holder) :-
    subject_to(Holder, keeps_counters(Kind), _), propose(remove_counters(Holder, Kind, _)).
illegal("118.3", too_few_counters(Holder)) :- holds_fast(Holder), strict.
% An effect that moves counters, or lets a player pick which to remove, is not covered.
unsupported(counter_that_stays) :- holds_fast(_), not strict, not do(remove_counters(_, _, _), _).
