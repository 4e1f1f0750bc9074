% Permissions to play lands and cast spells that can be used only so often (CR 305.1, 601.3).

%! land_played_by(Price): The land is being played by a permission with this price, which has a limit or a
%!   rider.

% Some can be used once each turn. An object may give several, each with its own count.
permission(Player, (play; cast), Things, once(Price, each_turn(Context, Things)), Context) :-
    needs_permissions(Player), subject_to(Player, may_play_once(Things, Price), Context),
    not uses(Player, leave(each_turn(Context, Things)), _).
use_up(Player, leave(Key)) :- land_played_by(once(_, Key)), plays_land(Player, _).
% Some can be used so many times in all.
permission(Player, (play; cast), Things, once(Price, in_all(Context)), Context) :-
    needs_permissions(Player), subject_to(Player, may_play_some(Things, Price, Most), Context),
    not ever_used(Context, leave, Most).
counted_leave(Context) :- by_way(priced(once(_, in_all(Context)))).
counted_leave(Context) :- land_played_by(once(_, in_all(Context))).
add(ever_used(Context, leave, Times + 1)) :-
    counted_leave(Context), Times = #count { Time : ever_used(Context, leave, Time) }.
% CR 601.3e: like any others, they go by the face that is played.
has_any_permission(Player) :- subject_to(Player, (may_play_once(_, _); may_play_some(_, _, _)), _).

% CR 305.1: it matters which permission a land is played by if some have a limit or a rider.
notable_leave(Price) :-
    mentions("may_play_once"; "may_play_some"; "with_rider"), acting(play(Card), Player),
    has_permission(Player, play, Card, Price), Price = (once(_, _); with_rider(_, _)).
plain_leave :-
    notable_leave(_), acting(play(Card), Player), has_permission(Player, play, Card, Price),
    not notable_leave(Price).
% The player picks one of those, or else one that has neither.
{ land_played_by(Price) : notable_leave(Price) } 1 :- notable_leave(_).
:- notable_leave(_), not plain_leave, not land_played_by(_).
% A keyword's own permission is not weighed against them.
unsupported(several_permissions_for_a_land) :-
    notable_leave(_), acting(play(Card), _), ability(Card, _, keyword(mayhem)).

% CR 601.3: a card's own text may let it be cast from another zone, but only by one of its keywords.
method(Card, Keyword, Zone, Cost) :-
    in_question(Card), ability(Card, _, castable_by(Zone, Keyword)), zone(Card, Zone),
    method(Card, Keyword, (usual; hand), Cost).
data(bestow; mutate).
