% What spells and abilities can't make a player do (CR 101.2).

%! exempt(Player, Deed): The current instruction can't make the player `sacrifice` or `discard`.
%! kept_from_own_library(Player): The current spell or ability can't make the player search their library.
%! library_unsearched: The instruction would note that a library was searched, which it could not be.

% CR 101.2: an effect may shield a player from what their opponents' spells and abilities tell them to do.
pressed(Player, sacrifice) :- subject_to(Player, unforced(sacrifice), _), do(sacrifice(_), _).
pressed(Player, discard) :- subject_to(Player, unforced(discard), _), do(discard(_), _).
exempt(Player, Deed) :- pressed(Player, Deed), presser(Other), opponent(Player, Other).
% CR 109.4, 702.21a: that goes by who controls the spell or ability, which for ward is not who pays.
presser(Player) :- pressed(_, _), context(Context), bound(Context, demanded_by, Player).
presser(Player) :- pressed(_, _), context(Context), not bound(Context, demanded_by, _), actor(Player).
% Whether a static ability counts as one of theirs is not settled.
unsupported(forced_by_a_static_ability) :-
    exempt(_, _), context(Context), origin(Context, static(_, _)), not zone(Context, stack).

% CR 101.2: a player's own spells and abilities may be unable to make them search their library.
kept_from_own_library(Player) :- subject_to(Player, cant_search_own, _), actor(Player).
out_of_reach(Card) :-
    kept_from_own_library(Player), picking(Player, pick(search, _, _, _, _), _), zone(Card, library),
    owner(Card, Player).

% CR 608.2d: an option that begins with a search of a library is not open to a player who can't search it.
hindered(Player) :- subject_to(Player, cant_search, _), context(_).
hindered(Player) :- kept_from_own_library(Player).
opens_with(Player, Instruction) :- hindered(Player), do(may(_, Instruction), _), decider(Player).
opens_with(Player, First) :- opens_with(Player, (seq(First, _); own_part(_, _, First))).
opens_with(Player, Rest) :- opens_with(Player, seq((collect(_, _); note_done), Rest)).
would_search(Player, Things) :- opens_with(Player, search(_, _, _, _, Things)).
% CR 118.3: nor can they pay a cost by searching it.
would_search(Player, Things) :- hindered(Player), strict, picking(Player, pick(search, _, _, _, Things), _).
illegal("118.3", too_few_to_choose(Player)) :- search_barred(Player), strict.
:- search_barred(_), accept.
% The ban may cover every library, or only their own.
listed(Things) :- would_search(_, Things).
subject(Who) :- would_search(_, Things), part(Things, owned_by(Who)).
search_barred(Player) :-
    would_search(Player, Things), part(Things, in(library)), subject_to(Player, cant_search, _).
search_barred(Player) :-
    would_search(Player, Things), part(Things, in(library)), part(Things, owned_by(var(chooser))).
search_barred(Player) :-
    would_search(Player, Things), part(Things, in(library)), part(Things, owned_by(Who)), among(Who, Player).
% CR 101.2: one who may search several zones has not searched their library, and so does not shuffle it.
library_unsearched :- hindered(Player), do(let(searched, 1), _), actor(Player).
