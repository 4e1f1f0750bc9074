% Amounts that an effect works out for each permanent apart, as in "for each of its colours" (CR 611.3a).

% Each permanent with a size gets a context of its own, which has the variables of the effect.
sized_permanent(Object) :- need(for_affected(_), _), has(Object, power(_)), permanent(Object).
sized_permanent(Object) :- need(for_affected(_), _), has(Object, power(_)), entering(Object).
need(Amount, for_one(Context, Object)) :- need(for_affected(Amount), Context), sized_permanent(Object).
var(for_one(Context, Object), Name, Value) :-
    need(for_affected(_), Context), sized_permanent(Object), var(Context, Name, Value).
is(affected, for_one(Context, Object), Object) :- need(affected, for_one(Context, Object)).

% CR 613.8a: the trial of dependency does not look into these contexts, so they may not read a size.
unsupported(amount_of_each_object(Stat)) :-
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _)), for_one(_, _)),
    Stat = (power; toughness), changing_size.

% One of an object's numbers may be compared with another. While sizes change, that is refused too.
measured(One; Other) :- asked(exceeds(One, Other)).
passes_test(exceeds(One, Other), Object) :-
    asked(exceeds(One, Other)), measure(One, Object, More), measure(Other, Object, Less), More > Less.
unsupported(amount_of_each_object(One)) :- asked(exceeds(One, _)), changing_size.
% It is in doubt for an unknown card.
doubt(exceeds(One, Other), Context, Object) :- need(exceeds(One, Other), Context), hidden(Object).
