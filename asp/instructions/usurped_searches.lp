% Effects that take over a player's search of their own library (CR 701.23).

%! searcher_ruled_by(Player, Other): The other player makes the choices of this player's search.
%! confiscated(Card): The search has found the card, and an effect takes it away from whatever searched.

% A player searches their library if what they look for is in one, and is theirs.
listed(Things) :-
    mentions("found_instead"; "searches_for_them"), picking(_, pick(search, _, _, _, Things), _).
searches_own_library(Player) :-
    mentions("found_instead"; "searches_for_them"), picking(Player, pick(search, _, _, _, Things), _),
    context(Context), need(in(library), Context), part(Things, owned_by(Who)), is(Who, Context, Player).
% A description that does not say whose library it means cannot be judged.
unsupported(whose_library_is_searched) :-
    picking(Player, pick(search, _, _, _, Things), _), subject_to(Player, found_instead(_), _),
    not part(Things, owned_by(_)).

% CR 723.1, 723.5: another player may control them meanwhile, and so makes their choices.
need(you, Context) :- searches_own_library(Player), subject_to(Player, searches_for_them, Context).
searcher_ruled_by(Player, Other) :-
    searches_own_library(Player), subject_to(Player, searches_for_them, Context), is(you, Context, Other).
unsupported(several_players_decide) :-
    searcher_ruled_by(Player, One), searcher_ruled_by(Player, Two), One < Two.

% CR 614.1a: something else may happen to each card that they find. The rest of the effect goes on without it.
usurper(Context, Instruction) :-
    searches_own_library(Player), subject_to(Player, found_instead(Instruction), Context).
confiscated(Card) :- usurper(_, _), taken(Card).
% CR 614.5: one such effect applies, and sees those cards as var(found).
first_usurper(Context, Instruction) :- usurper(Context, Instruction), Context <= Other : usurper(Other, _).
spawn(fresh(usurper), Context) :- first_usurper(Context, _), confiscated(_).
assign(fresh(usurper), found, Card) :- confiscated(Card).
then(afterwards, Instruction, fresh(usurper)) :- first_usurper(_, Instruction), confiscated(_).
% A search of several zones is read as a choice among them, which does not say what was found while the
% library was being searched.
unsupported(whose_library_is_searched) :-
    do(let(searched, 1), _), actor(Player), subject_to(Player, found_instead(_), _).
