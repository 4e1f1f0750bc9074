% "Do this only once each turn" (CR 603.2h).

% CR 603.2h: the ability notes that its controller has taken the action.
use_up(Object, done(Id, Player)) :- do(note_done, Context), origin(Context, key(Object, Id)), actor(Player).
% For the rest of the turn it does not trigger for that player, and those that have triggered do nothing.
holds(done_this_turn, Context) :-
    need(done_this_turn, Context), origin(Context, key(Object, Id)), bound(Context, you, Player),
    uses(Object, done(Id, Player), _).
