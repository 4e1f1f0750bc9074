% A card that an object has exiled is played (CR 607.2a, 400.7).

%! played_as(New, Card) [state, ignored as history]: The spell or land is what that exiled card became by
%!   being played. It is kept only if a card asks.

% CR 607.2a: what an object exiles is remembered.
rules_recall(linked, exiled) :- mentions("played_from_link").
% CR 601.2a, 305.1: the card becomes a spell, or a land on the battlefield.
add(played_as(fresh(spell), Card)) :-
    mentions("played_from_link"), leaves_for_stack(Card, _), link(_, _, Card).
add(played_as(New, Card)) :-
    mentions("played_from_link"), plays_land(_, Card), comes_from(New, Card), link(_, _, Card).

% CR 607.2a: the object's ability can tell that it was one of the cards that it had exiled.
is(played_from_link, Context, New) :-
    need(played_from_link, Context), var(Context, self, Source), played_as(New, Card),
    link(Source, exiled, Card), not copied_by(Context, _).
is(played_from_link, Context, New) :-
    need(played_from_link, Context), var(Context, self, Source), played_as(New, Card),
    link(Source, gained(Effect, exiled), Card), copied_by(Context, Effect).
