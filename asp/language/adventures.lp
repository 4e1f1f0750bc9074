% Objects that "have an Adventure" (CR 715.2a).

% CR 715.2b: that goes by copiable values, whatever exceptions a copy effect made.
based_on(Object, Values) :- asked(has_adventure), has(Object, copiable(Values)).
based_on(Object, Values) :- based_on(Object, altered(Values, _)).
% CR 715.2a: it has one whether or not it is using those characteristics.
passes_test(has_adventure, Object) :-
    based_on(Object, (whole(Card); face(Card, _))), printed(face(Card, 2), subtype(spell, "Adventure")).
% Whether an unknown card has one is not known.
doubt(has_adventure, Context, Object) :- need(has_adventure, Context), hidden(Object).
