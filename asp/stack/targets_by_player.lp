% A target for each player (CR 601.2c), and what a spell or ability has assigned or announced.

% CR 601.2c: each player who has a legal target gives one, and no more.
need(Things, Context) :- need(one_from_each(Things), Context).
is(one_from_each(Things), Context, Object) :-
    need(one_from_each(Things), Context), is(Things, Context, Object), not no_longer_theirs(Context, Object).
owes_target(Player) :-
    aiming(_, _, _, one_from_each(_)), legal_target(Object), has(Object, controller(Player)).
:- owes_target(Player), not targeting_fails,
   #count { Object : taken(Object), has(Object, controller(Player)) } != 1.
% CR 608.2b: it is legal only while it is that player's.
add(bound(Context, target_of(Player), Object)) :-
    owes_target(Player), taken(Object), has(Object, controller(Player)), context(Context).
no_longer_theirs(Context, Object) :-
    need(one_from_each(_), Context), bound(Context, target_of(Player), Object),
    not has(Object, controller(Player)).
% CR 115.7: new targets for it are not covered.
add(bound(Context, linked_targets, yes)) :- owes_target(_), context(Context).

% CR 601.2d: how much of a division some targets were given.
need(Things, Context) :- need(share_of(_, Things), Context).
amount(share_of(Slot, Things), Context, Total) :-
    need(share_of(Slot, Things), Context),
    Total = #sum { Number, Target : is(Things, Context, Target), share(Context, Slot, Target, Number) }.

% CR 107.3a, 701.10: an effect may double the X that was announced for a spell.
subject(Things) :- do(double_x(Things), _).
x_doubled(Spell, X) :- do(double_x(Things), _), among(Things, Spell), zone(Spell, stack), paid(Spell, x(X)).
del(paid(Spell, x(X))) :- x_doubled(Spell, X).
add(paid(Spell, x(2 * X))) :- x_doubled(Spell, X).
assign(Spell, x, 2 * X) :- x_doubled(Spell, X).
