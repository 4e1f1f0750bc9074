% Abilities that trigger when a player searches, pays life or loses the game.

% CR 701.23a: a player searches their own library, unless they can't.
library_search(Player, Things) :-
    watching(searched_library), picking(Player, pick(search, _, _, _, Things), first).
listed(Things) :- library_search(_, Things).
subject(Who) :- library_search(_, Things), part(Things, owned_by(Who)).
looks_through(Player) :-
    library_search(Player, Things), part(Things, in(library)), part(Things, owned_by(Who)),
    among(Who, Player).
% One who may search several zones can look through it and take a card from elsewhere.
looks_through(Player) :- watching(searched_library), do(let(searched, 1), _), actor(Player).
% CR 701.23h: all the searching that comes before a shuffle is one search.
begins_search(Player) :-
    looks_through(Player), not subject_to(Player, cant_search, _), context(Context),
    not bound(Context, searching, Player), not kept_from_own_library(Player).
occurs(searched_library, none, Player, none, 1) :- begins_search(Player).
add(bound(Context, searching, Player)) :- begins_search(Player), context(Context).
del(bound(Context, searching, Player)) :-
    watching(searched_library), do(shuffle(Who), Context), among(Who, Player).

% CR 119.4: a player pays life.
occurs(life_paid, none, Player, none, Number) :- watching(life_paid), pays_life(Player, Number).
% So a payment of mana cannot leave open how much life it costs.
listens_for(Key, Context, event(life_lost, Object, Player, Other), other) :-
    listens_for(Key, Context, event(life_paid, Object, Player, Other), _).

% CR 800.4a: what a player owns then goes outside the game.
data(outside).
% CR 603.9, 603.10f: a player loses or leaves a game that goes on. Such a trigger looks back in time.
occurs(lost_game, none, Player, none, 1) :- watching(lost_game), game_goes_on, add(result(Player, lost)).
looks_back(lost_game) :- watching(lost_game).
may_look_back :- watching(lost_game), do(concede, _).
