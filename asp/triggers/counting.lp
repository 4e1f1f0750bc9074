% CR 122.7: "when the Nth counter is put on" it triggers when counters take their number from below N to N or
% more.
add(watching(counters_put(Kind))) :- indexed(nth_counter(Kind, _)).
cause(key(Object, Id), Number, happened(counters_put(Kind), Object, Player, Kind, Put)) :-
    awaits(key(Object, Id), nth_counter(Kind, Number), _),
    seen(happened(counters_put(Kind), Object, Player, Kind, Put)), counters(Object, Kind, Now),
    Now - Put < Number, Number <= Now.
