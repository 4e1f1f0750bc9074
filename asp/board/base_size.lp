% Base power and toughness: what an object has before layers 7c and 7d (CR 208.4b).

% They are noted as an object's size is first raised, lowered or switched, in games where a card asks.
leaves_base(Object) :-
    mentions("base"), working_on(bonuses; switches), act(Object, (pump(_, _); switch), _, _),
    not has(Object, base(_, _)).
add(has(Object, base(power, Value))) :- leaves_base(Object), has(Object, power(Value)).
add(has(Object, base(toughness, Value))) :- leaves_base(Object), has(Object, toughness(Value)).

% CR 208.4b: any other object is of its base size.
measured(Stat) :- measured(base(Stat)).
measure(base(Stat), Object, Value) :-
    measured(base(Stat)), measure(Stat, Object, _), has(Object, base(Stat, Value)).
measure(base(Stat), Object, Value) :-
    measured(base(Stat)), measure(Stat, Object, Value), not has(Object, base(Stat, _)).
% CR 613.8a: the trial of dependency does not see an effect ask for a base size while those are being set.
unsupported(amount_of_each_object(Stat)) :- measured(base(Stat)), working_on(defined_size; base_size).
