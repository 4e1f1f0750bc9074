% Searching only the top of a library, in place of all of it (CR 701.23f).

%! search_narrowed: The current search is by a player who may search only the top of a library.
%! out_of_reach(Card): The player who is searching may not find this card.

% The top cards of the libraries in question are named first, and then the search goes ahead.
subject(Who) :- subject_to(_, searches_top(_), _), do(search(_, Who, _, _, _), _).
search_depth(Number) :-
    subject_to(Player, searches_top(Number), _), do(search(_, Who, _, _, _), _), among(Who, Player).
search_narrowed :- search_depth(_).
expands(seq(top(within_reach, Owners, Number), search_top(Name, Who, Min, Max, Things))) :-
    search_depth(Number), do(search(Name, Who, Min, Max, Things), _), searched_owners(Owners).
% They are the libraries that the description names, or else each searcher's own.
listed(Things) :- search_narrowed, do(search(_, _, _, _, Things), _).
searched_owners(Owners) :-
    search_narrowed, do(search(_, _, _, _, Things), _), part(Things, owned_by(Owners)),
    Owners != var(chooser).
searched_owners(Who) :-
    search_narrowed, do(search(_, Who, _, _, Things), _), part(Things, owned_by(var(chooser))).
% There must be one such description, and one depth.
unsupported(depth_of_a_search) :- search_narrowed, #count { Owners : searched_owners(Owners) } != 1.
unsupported(depth_of_a_search) :- search_depth(One), search_depth(Two), One < Two.

% CR 701.23f: the player finds no other card of a library.
out_of_reach(Card) :-
    subject_to(Player, searches_top(_), _), picking(Player, pick(search, _, _, _, _), _), zone(Card, library),
    context(Context), not bound(Context, within_reach, Card).
