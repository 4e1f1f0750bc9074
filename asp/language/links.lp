% Which of an object's abilities are linked to each other (CR 607).

%! link(Source, Kind, Object) [state, compared in part]: An ability of the source has done that to the object,
%!   such as `exiled`. The kind is gained(Effect, Kind) if an effect gave it the ability.
%! linking(Context, Kind, Object): A rule derives this when the context's ability has done that to the object.
%! copied_by(Context, Effect): The context's ability is one that this copy effect gave to its source.

% CR 607.1, 607.5: an ability that an object has gained is linked only to those that it gained from the same
% effect.
has_links :- remembered(linked, _).
has_links :- copy_in_force(_, _).
stems_from(Context, Object, Detail) :-
    has_links, origin(Context, (key(Object, id(0, Detail)); static(Object, id(0, Detail)))).
granted_by(Context, Object, Effect) :-
    stems_from(Context, Object, (granted(Effect, _); of(granted(Effect, _), _))).
% CR 607.5: the abilities that it has from one other object were gained together.
gained_from(Context, borrowed(Effect, Lender)) :- stems_from(Context, _, borrowed(Effect, Lender, _, _)).
% CR 607.1a: one that it gives itself counts as printed on it.
own_grant(Object, static(Object, Id)) :- granted_by(_, Object, static(Object, Id)).
own_grant(Object, Effect) :- granted_by(_, Object, Effect), bound(Effect, self, Object).
gained_from(Context, Effect) :- granted_by(Context, Object, Effect), not own_grant(Object, Effect).
% So it belongs with the ability that gave it, wherever that one came from.
stems_from(Context, Object, Detail) :- granted_by(Context, Object, static(Object, id(0, Detail))).
given_by_itself(Context, Effect) :- granted_by(Context, Object, Effect), bound(Effect, self, Object).
gained_from(Context, Giver) :- given_by_itself(Context, Effect), bound(Effect, gained_from, Giver).
% The effect that gives it keeps a note of that.
gives_itself(Context, Object) :-
    alteration(Object, gain(_)), context(Context), bound(Context, self, Object), remembered(linked, _).
gives_itself(Context, Object) :-
    alteration(Object, gain(_)), context(Context), bound(Context, self, Object), chosen(Object, _, _).
add(bound(fresh(effect), self, Object)) :- gives_itself(_, Object).
add(bound(fresh(effect), gained_from, Giver)) :- gives_itself(Context, _), gained_from(Context, Giver).
add(bound(fresh(effect), copied_by, Copying)) :- gives_itself(Context, _), copied_by(Context, Copying).
% The effects and delayed abilities that an ability makes are part of it.
add(bound(New, gained_from, Effect)) :- spawn(New, Old), gained_from(Old, Effect).
gained_from(Context, Effect) :- bound(Context, gained_from, Effect).

% CR 607.5: so are the abilities that a copy effect gives.
% Each keeps the effect that was in force as it was used.
copied_at(Object, Stamp, Effect) :- mentions("linked"), alters(Effect, Object, copy(_)), stamp(Effect, Stamp).
copied_at(Object, Stamp, Effect) :-
    chosen(Object, _, _), alters(Effect, Object, copy(_)), stamp(Effect, Stamp).
copy_in_force(Object, Effect) :-
    copied_at(Object, Stamp, Effect), Stamp >= Other : copied_at(Object, Other, _).
% A context that starts from such an ability notes that effect.
add(bound(New, copied_by, Effect)) :- copy_in_force(Object, Effect), spawn(New, on(Object)).
add(bound(fresh(ability), copied_by, Effect)) :-
    copy_in_force(Object, Effect), activating(Object, _, _, _, _).
copied_by(on(Object), Effect) :- copy_in_force(Object, Effect).
copied_by(Context, Effect) :- bound(Context, copied_by, Effect), not outlasts_copying(Context).
% CR 707.9a: "this ability", which the copy keeps, is still the printed one.
outlasts_copying(Context) :- bound(Context, copied_by, _), origin(Context, key(_, id(0, recurring(_)))).
reset(New, copied_by) :- outlasts_copying(Old), spawn(New, Old).
% CR 607.1a: one that the object gave itself goes by the copy effect that was in force when it did so.
outlasts_copying(Context) :- bound(Context, copied_by, _), given_by_itself(Context, _).
copied_then(Context, Copying) :- given_by_itself(Context, Effect), bound(Effect, copied_by, Copying).
copied_by(Context, Copying) :- copied_then(Context, Copying).
add(bound(New, copied_by, Copying)) :- spawn(New, Old), copied_then(Old, Copying).
% Either way, the effect says which abilities belong together.
acquired_by(Context, Effect) :- gained_from(Context, Effect).
acquired_by(Context, Effect) :- copied_by(Context, Effect), not gained_from(Context, _).

% CR 607.2a: what the first ability of a pair does to an object is remembered.
add(link(Source, Kind, Object)) :-
    linking(Context, Kind, Object), bound(Context, self, Source), not acquired_by(Context, _).
add(link(Source, gained(Effect, Kind), Object)) :-
    linking(Context, Kind, Object), bound(Context, self, Source), acquired_by(Context, Effect).
% The second finds those objects, while they stay where they went.
is(linked(Kind), Context, Object) :-
    need(linked(Kind), Context), not acquired_by(Context, _), var(Context, self, Source),
    link(Source, Kind, Object), zone(Object, _).
is(linked(Kind), Context, Object) :-
    need(linked(Kind), Context), acquired_by(Context, Effect), var(Context, self, Source),
    link(Source, gained(Effect, Kind), Object), zone(Object, _).
