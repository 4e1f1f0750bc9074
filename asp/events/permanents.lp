% Events that change a permanent in place: tapping, untapping and transforming.

%! takes_values(Object, Values): A rule derives this to change what counts as printed on the object, as when
%!   another face comes up.
%! restamp(Object): A rule derives this to give the object a new timestamp (CR 613.7).

% CR 701.26a: a permanent becomes tapped.
add(tapped(Object)) :- event(tap(Object)).
occurs(tapped, Object, Player, none, 1) :- watching(tapped), event(tap(Object)), controls(Player, Object).
report(event("701.26a", tap(Object))) :- event(tap(Object)).
% CR 701.26b: a permanent becomes untapped, which can be replaced.
del(tapped(Object)) :- event(untap(Object)).
would(Key, happened(untapped, Object, Player, none, 1)) :-
    intercepting(untapped), upcoming(Key, untap(Object)), controls(Player, Object).
occurs(untapped, Object, Player, none, 1) :-
    watching(untapped), event(untap(Object)), controls(Player, Object).
report(event("701.26b", untap(Object))) :- event(untap(Object)).

% CR 701.27a: when a permanent transforms, its other face comes up.
takes_values(Object, face(Card, 3 - Side)) :-
    event(transform(Object)), printed_values(Object, face(Card, Side)).
takes_values(Object, Other) :-
    event(transform(Object)), printed_values(Object, Values), other_face(Values, Other).
occurs(transformed, Object, Player, none, 1) :-
    watching(transformed), event(transform(Object)), controls(Player, Object).
report(event("701.27a", transform(Object))) :- event(transform(Object)).
% CR 613.7g: it gets a new timestamp.
restamp(Object) :- event(transform(Object)).
% CR 701.27f: its abilities that are on the stack, or delayed, take note.
add(bound(Ability, transformed_since, yes)) :-
    event(transform(Object)), bound(Ability, self, Object), stack_ability(Ability, _), zone(Ability, stack).
add(bound(Effect, transformed_since, yes)) :-
    event(transform(Object)), bound(Effect, self, Object), installed(Effect, triggered(_, _, _)).

% New values take the place of the old.
add(printed_values(Object, Values)) :- takes_values(Object, Values).
del(printed_values(Object, Old)) :- takes_values(Object, _), printed_values(Object, Old).
% So does a new timestamp.
add(stamp(Object, fresh(stamp(Object)))) :- restamp(Object).
del(stamp(Object, Old)) :- restamp(Object), stamp(Object, Old).
