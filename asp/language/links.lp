% Which of an object's abilities are linked to each other (CR 607).

% CR 607.1, 607.5: an ability that an object has gained is linked only to those that it gained from the same effect.
granted_by(Context, Object, Effect) :-
    remembered(linked, _), origin(Context, (key(Object, id(0, Detail)); static(Object, id(0, Detail)))),
    Detail = (granted(Effect, _); of(granted(Effect, _), _)).
% CR 607.1a: one that it gives itself counts as printed on it.
own_grant(Object, static(Object, Id)) :- granted_by(_, Object, static(Object, Id)).
own_grant(Object, Effect) :- granted_by(_, Object, Effect), bound(Effect, self, Object).
gained_from(Context, Effect) :- granted_by(Context, Object, Effect), not own_grant(Object, Effect).
% The effects and delayed abilities that it makes are part of it.
add(bound(New, gained_from, Effect)) :- spawn(New, Old), gained_from(Old, Effect).
gained_from(Context, Effect) :- bound(Context, gained_from, Effect).

% linking(Context, Kind, Object): the context's ability has done that to the object.
add(link(Source, Kind, Object)) :- linking(Context, Kind, Object), bound(Context, self, Source), not gained_from(Context, _).
add(link(Source, gained(Effect, Kind), Object)) :- linking(Context, Kind, Object), bound(Context, self, Source), gained_from(Context, Effect).
is(linked(Kind), Context, Object) :-
    need(linked(Kind), Context), not gained_from(Context, _), var(Context, self, Source), link(Source, Kind, Object), zone(Object, _).
is(linked(Kind), Context, Object) :-
    need(linked(Kind), Context), gained_from(Context, Effect), var(Context, self, Source), link(Source, gained(Effect, Kind), Object), zone(Object, _).
