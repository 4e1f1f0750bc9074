% Counters that stay on a card as it changes zones, which is an exception to CR 122.2.

% CR 122.2: they are on the new object, unless that is in a hidden zone.
carries_counters(New, Old) :-
    subject_to(Old, counters_stay, _), departs(Old, New, Zone), Zone != hand, Zone != library,
    Zone != outside.
% CR 122.6: nobody puts them there, so on a permanent they join those that it enters with only as it arrives.
counter_change(New, Kind, kept, Number) :- carries_counters(New, Old), counters(Old, Kind, Number).
