% What a permanent's own abilities do as it enters or turns over (CR 614.1c, 614.1e).

% CR 614.6: one that is kept out never enters. Its card goes to the graveyard, unless it is there already.
subject(Things) :- do(keep_out(Things), _).
turned_away(Object) :- do(keep_out(Things), _), among(Things, Object), entering(Object).
del(entering(Object)) :- turned_away(Object).
propose(move(Old, graveyard, effect)) :-
    turned_away(Object), arrives_from(Object, Old), not zone(Old, graveyard).
% CR 305.1: a land has been played all the same, which is refused if anything watches for that.
unsupported(played_land_kept_out) :-
    turned_away(Object), proposed(_, _, enter(Object, played)), watching(played).

% CR 707.2, 208.2b: a form that is chosen in this way is part of its copiable values.
taking_form(Object, Changes) :- do(take_form(Changes), Context), bound(Context, object, Object).
takes_values(Object, altered(Values, Changes)) :-
    taking_form(Object, Changes), printed_values(Object, Values).
unsupported(form_of_a_passing_copy) :- taking_form(Object, _), alters(_, Object, copy(_)).

% CR 708.11: an ability about its being turned face up applies once it has that face, before any triggers.
propose(show_face(turned_face_up, Object)) :- intercepting(turned_face_up), do(face_shown(Object), _).
would(Key, happened(turned_face_up, Object, Player, none, 1)) :-
    intercepting(turned_face_up), upcoming(Key, show_face(turned_face_up, Object)), controls(Player, Object).
% CR 712.20: so does one about its transforming.
then(substitutes, face_changed(Object), game) :-
    printed(_, ability(_, replacement(_, event(transformed, _, _, _), _))), event(transform(Object)).
propose(show_face(transformed, Object)) :- intercepting(transformed), do(face_changed(Object), _).
would(Key, happened(transformed, Object, Player, none, 1)) :-
    intercepting(transformed), upcoming(Key, show_face(transformed, Object)), controls(Player, Object).
