% "Do this only once each turn" (CR 603.2h).

% CR 603.2h: the ability notes that its controller has taken the action.
use_up(Object, done(Id, Player)) :- do(note_done, Context), origin(Context, key(Object, Id)), actor(Player).
% For the rest of the turn it does not trigger for that player, and those that have triggered do nothing.
holds(done_this_turn, Context) :-
    need(done_this_turn, Context), origin(Context, key(Object, Id)), bound(Context, you, Player),
    uses(Object, done(Id, Player), _).

% CR 603.2, 400.7: an ability may trigger only once for as long as its object stays.
holds(never_triggered, Context) :- need(never_triggered, Context), not do(check_trigger(_), Context).
holds(never_triggered, Context) :-
    need(never_triggered, Context), origin(Context, key(Object, Id)), not ever_used(Object, Id, _).
add(ever_used(Object, Id, 1)) :-
    need(never_triggered, Context), triggers(Context, _), origin(Context, key(Object, Id)).
