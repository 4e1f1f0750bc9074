% A granted ability that names the object that grants it (CR 201.5a).

% CR 201.5a: the name means that very object. The ability notes it as it is activated, or as it triggers.
add(bound(fresh(ability), grantor, Source)) :-
    mentions("grantor"), activating(_, id(0, granted(static(Source, _), _)), _, _, _).
assign(New, grantor, Source) :-
    mentions("grantor"), instance(New, key(_, id(0, granted(static(Source, _), _))), _, _).
is(grantor, Context, Source) :- need(grantor, Context), var(Context, grantor, Source).
% An ability that has come by any other way has no note of it.
unsupported(which_grantor) :- need(grantor, Context), not var(Context, grantor, _).
