% Things and amounts that speak of what has become of an object.

%! mutations(Permanent, Times) [state, compared by object]: How often it has mutated. Kept only if a card
%!   asks.

% CR 608.2h: an attacker that has left the battlefield counts with what it last attacked.
% One that has only left combat does not.
need(Things, Context) :- need(last_attacking(Things), Context).
add(last(Attacker, was_attacking(Defender))) :-
    mentions("last_attacking"), vanishes(Attacker), attacking(Attacker, Defender).
is(last_attacking(Things), Context, Attacker) :-
    need(last_attacking(Things), Context), is(Things, Context, Defender), attacking(Attacker, Defender).
is(last_attacking(Things), Context, Attacker) :-
    need(last_attacking(Things), Context), is(Things, Context, Defender),
    last(Attacker, was_attacking(Defender)).

% CR 400.7e: an ability that triggers on a move finds the new objects, while they stay where they went.
need(Things, Context) :- need(successors(Things), Context).
is(successors(Things), Context, New) :-
    need(successors(Things), Context), is(Things, Context, Old), follows(Context, Old, New), zone(New, _).

% CR 702.140c: each merging with a mutating spell is one mutation.
% CR 707.2: a copy of the result has had none.
del(mutations(Host, Times)) :- mentions("times_mutated"), merging(_, Host), mutations(Host, Times).
add(mutations(Host, Times + 1)) :-
    mentions("times_mutated"), merging(_, Host), Times = #sum { Before : mutations(Host, Before) }.
amount(times_mutated, Context, Times) :-
    need(times_mutated, Context), var(Context, self, Object), Times = #sum { Each : mutations(Object, Each) }.

% CR 400.7e, 400.7j: "that card from your graveyard" is found only if that is where it went, and still is.
need(Things, Context) :- need(found_in(_, Things), Context).
traced(Things, Context, Object) :- need(found_in(_, Things), Context), is(Things, Context, Object).
traced(Things, Context, New) :- traced(Things, Context, Old), follows(Context, Old, New).
is(found_in(Zone, Things), Context, Object) :-
    need(found_in(Zone, Things), Context), traced(Things, Context, Object), zone(Object, Zone).
