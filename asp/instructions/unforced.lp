% What spells and abilities can't make a player do (CR 101.2).

%! exempt(Player, Deed): The current instruction can't make the player `sacrifice` or `discard`.
%! kept_from_own_library(Player): The current spell or ability can't make the player search their library.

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
