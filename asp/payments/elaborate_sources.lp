% The sources that a payment really activates, one at a time and in every order (CR 601.2g).

%! elaborate_source(Object, Id): The mana ability is usable but not plain, so no plan can count on it.
%! used_before_plan(Object): It may matter that the source is used before an elaborate one, so its plain
%!   abilities are
%!   also tried by themselves.
%! one_by_one(Object, Id): The payment may activate this ability as a move of its own.
%! doubles_pool: An elaborate source adds as much mana as the pool has.

% Every usable ability that is not plain goes by itself, except in a payment inside another.
elaborate_source(Object, Id) :- usable_source(Object, Id), not plain(Object, Id, _, _), not prepared.
one_by_one(Object, Id) :- elaborate_source(Object, Id), not nested.
% A plain source does too, wherever the order matters.
one_by_one(Object, Id) :- used_before_plan(Object), not nested, not prepared, plain(Object, Id, _, _).

% It matters for a source that another's cost could sacrifice or move.
consumes(Object, Things) :-
    elaborate_source(Object, Id), demands(Object, Id, _, choose(_, _, _, _, Things)),
    demands(Object, Id, _, (sacrifice(_); move(_, _))).
need(Things, on(Object)) :- consumes(Object, Things).
used_before_plan(Other) :- consumes(Object, Things), is(Things, on(Object), Other).
% And for one with a condition on activating it, which such a cost could end.
used_before_plan(Object) :-
    elaborate_source(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))),
    plain_with_extras(Object, Mine, _, _), demands(Object, Mine, _, only_if(_)).
% And for one that also has an elaborate ability without {T}, which may untap it or use it up.
used_before_plan(Object) :- elaborate_source(Object, Id), not demands(Object, Id, _, tap_symbol).
% And for one whose amount depends on the board, or whose types depend on permanents that could go.
used_before_plan(Object) :-
    elaborate_source(_, _), plain(Object, _, (scaled(Amount, _); one_type(_, Amount); any_mix(_, Amount)), _),
    Amount > a.
used_before_plan(Object) :-
    elaborate_source(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))),
    plain(Object, _, (one_type((producible(_); colours_of(_)), _); one_of_each(_)), _).
% One that gives itself up may be what another source counts in a graveyard.
used_before_plan(Object) :-
    plain_with_extras(Object, Id, _, _), gives_itself_up(Object, Id), ability_at_hand(Other, _, _),
    need(in(graveyard), on(Other)).
% Doubling the pool doubles only what has been added by then.
doubles_pool :-
    elaborate_source(Object, Id), ability_at_hand(Object, Id, Body), within(Body, add(_, as_unspent, _)).
used_before_plan(Object) :- doubles_pool, plain(Object, _, _, _).
