% Zone changes (CR 400). The event is move(Object, Place, Why). Entering the battlefield is in entering.lp.

%! destination(Place, Zone): A place that an object can be sent to, such as library_top, and its zone.
%! moving(Object, Place, Why): The object moves now. Why is a word such as `sacrificed`, `drawn` or `effect`.
%! departs(Object, New, Zone): The object leaves its zone now, and is New in that one. Casting and entering
%!   derive it too, so that the object `vanishes` and abilities can trigger.
%! succeeds(New, Object): The new object is made of the old one's card or token, and keeps its
%!   owner (CR 400.7).
%! vanishes(Object): The object stops existing under this id. A rule derives it to take an object away
%!   without a zone change.
%! last(Object, Trait) [state, ignored as history]: Last known information (CR 608.2h): a characteristic that
%!   the object had as it vanished, or another fact such as was_in(Zone).
%! looks_back(Kind): Abilities that trigger on this kind of occurrence go by the board before it (CR 603.10).
%! freed(Card, Zone): The card was exiled until something that has now happened, and goes back to that zone.
%! exiled_until_leaves(Source, Card, Zone) [state, compared by object]: The card is exiled until the source
%!   leaves the battlefield, and then returns to that zone (CR 610.3). A position may leave the zone `unsaid`.

% CR 400.1: an object is sent to a zone, to one end of a library, or face down to exile.
place((hand; graveyard; exile; command), itself).
destination(Zone, Zone) :- place(Zone, itself).
destination((library_top; library_bottom; library_bottom_random; library), library).
destination(exile_face_down, exile).
% These places are words of the ability language.
data(exile_face_down; library_top; library_bottom; library_bottom_random).
% A move to anywhere else is refused, as are two moves of one object at once.
unsupported(destination(Place)) :- event(move(_, Place, _)), not destination(Place, _).
unsupported(two_destinations) :- moving(Object, One, _), moving(Object, Two, _), One < Two.

% CR 614.1: a move can be replaced. "From anywhere" and "to anywhere" fit every zone.
would(Key, happened(moves(From, To), Object, Player, none, 1)) :-
    intercepting(moves(From, To)), upcoming(Key, move(Object, Place, _)), zone(Object, Here),
    destination(Place, There), not stack_ability(Object, _), From = (Here; anywhere), To = (There; anywhere),
    has(Object, controller(Player)).
% So can a destruction, as such.
would(Key, happened(destroyed, Object, Player, Manner, 1)) :-
    intercepting(destroyed), upcoming(Key, move(Object, _, destroyed(Manner))),
    has(Object, controller(Player)).

% An object moves if it is still there. CR 111.8: a token that has left the battlefield stays where it is.
moving(Object, Place, Why) :-
    event(move(Object, Place, Why)), zone(Object, _), not stranded(Object).
stranded(Token) :-
    event(move(Token, _, _)), token(Token), zone(Token, Here), Here != battlefield, Here != stack.
departs(Object, fresh(Object), Zone) :- moving(Object, Place, _), destination(Place, Zone).
% The account of play tells a destruction from any other move.
report(event("400.7", move(Object, Place, Why))) :-
    moving(Object, Place, Why), not moving(Object, Place, destroyed(_)).
report(event("701.8a", move(Object, Place, destruction))) :- moving(Object, Place, destroyed(_)).

% CR 400.7: the card becomes a new object. CR 613.7d: with a new timestamp.
succeeds(New, Object) :- moving(Object, _, _), departs(Object, New, _), not stack_ability(Object, _).
add(zone(New, Zone); stamp(New, New)) :-
    moving(Object, _, _), departs(Object, New, Zone), succeeds(New, Object).
% CR 400.7: it is the same card or token, with the same owner, and keeps the label that a scenario gave it.
add(owner(New, Player)) :- succeeds(New, Object), owner(Object, Player).
add(card(New, Card)) :- succeeds(New, Object), card(Object, Card).
add(token(New)) :- succeeds(New, Object), token(Object).
add(label(New, Label)) :- succeeds(New, Object), label(Object, Label).
% CR 903.3: being a commander belongs to the card.
add(commander(New)) :- succeeds(New, Object), commander(Object).
% A card has what is printed on it, an unknown card stays unknown, and a token keeps its values.
add(printed_values(New, whole(Card))) :-
    moving(Object, _, _), succeeds(New, Object), card(Object, Card), Card != unknown, not concealed(Object).
add(printed_values(New, unknown); unseen(New)) :-
    moving(Object, _, _), succeeds(New, Object), card(Object, unknown), not concealed(Object).
add(printed_values(New, Values)) :-
    moving(Object, _, _), succeeds(New, Object), token(Object), printed_values(Object, Values).
% CR 406.3a: a card exiled face down has no characteristics.
concealed(Object) :- moving(Object, exile_face_down, _), card(Object, _).
add(printed_values(New, face_down(exiled))) :- concealed(Object), succeeds(New, Object).
% In a library, it goes to the place that was named.
shelved(New, Player, Place) :-
    moving(Object, Place, _), departs(Object, New, library), succeeds(New, Object), owner(Object, Player).

% CR 400.7: the old object leaves its zone, and its place on the stack or in the library.
vanishes(Object) :- departs(Object, _, _).
del(zone(Object, Zone)) :- vanishes(Object), zone(Object, Zone).
del(stacked(Object, Height)) :- vanishes(Object), stacked(Object, Height).
del(depth(Object, Depth)) :- vanishes(Object), depth(Object, Depth).
% CR 400.7: its label and the effects on it do not stay with it.
del(label(Object, Label)) :- vanishes(Object), label(Object, Label).
del(alters(Effect, Object, Change)) :- vanishes(Object), alters(Effect, Object, Change).
% CR 608.2h: its characteristics, keywords and zone are its last known information.
add(last(Object, Trait)) :- vanishes(Object), has(Object, Trait).
add(last(Object, ability(Id, keyword(Keyword)))) :- vanishes(Object), ability(Object, Id, keyword(Keyword)).
add(last(Object, was_in(Zone))) :- vanishes(Object), zone(Object, Zone).
% So is its label, if the question counts its triggers.
add(last(Object, label(Label))) :- vanishes(Object), label(Object, Label), observed(Label).
% CR 506.4: what leaves the battlefield leaves combat.
leaves_combat(Object) :- vanishes(Object), fights_for(Object, _).

% CR 400.7j: the spell or ability that moved an object can find it again.
add(follows(Context, Object, New)) :- departs(Object, New, _), context(Context), bound(Context, you, _).

% CR 603.10a: leaving the battlefield or a graveyard, and going to a hand or library, look back in time.
looks_back(moves(From, To)) :- watching(moves(From, To)), From = (battlefield; graveyard).
looks_back(moves(From, To)) :- watching(moves(From, To)), To = (hand; library).
% CR 603.10a, 603.10e: so does being sacrificed, destroyed or countered.
looks_back(sacrificed; destroyed; countered).
% CR 603.6: a trigger that looks back sees the old object and its controller.
% Any other sees the new object and its owner.
travels(moves(From, To), Object, New) :-
    watching(moves(From, To)), departs(Object, New, There), zone(Object, Here), From = (Here; anywhere),
    To = (There; anywhere), not stack_ability(Object, _).
occurs(Kind, Object, Player, none, 1) :-
    travels(Kind, Object, _), looks_back(Kind), has(Object, controller(Player)).
occurs(Kind, New, Player, none, 1) :- travels(Kind, Object, New), not looks_back(Kind), owner(Object, Player).
% Abilities also trigger on the reason for a move, either with the old object,
occurs(sacrificed, Object, Player, none, 1) :-
    watching(sacrificed), moving(Object, _, sacrificed), has(Object, controller(Player)).
occurs(destroyed, Object, Player, none, 1) :-
    watching(destroyed), moving(Object, _, destroyed(_)), has(Object, controller(Player)).
occurs(countered, Object, Player, none, 1) :-
    watching(countered), moving(Object, _, countered), actor(Player).
% or with the new one.
occurs(Why, fresh(Object), Player, none, 1) :-
    watching(Why), Why = (discarded; milled; drawn), moving(Object, _, Why), owner(Object, Player).
% A player has not exiled a card that a replacement effect sent there.
occurs(exiled, fresh(Object), Player, none, 1) :-
    watching(exiled), moving(Object, (exile; exile_face_down), _), actor(Player), not detoured(Object, _).

% CR 610.3: what was exiled "until" an object leaves comes back as soon as it does.
add(exiled_until_leaves(Source, fresh(Object), Zone)) :-
    moving(Object, exile, until_leaves(Source)), zone(Object, Zone).
freed(Card, Zone) :- vanishes(Object), exiled_until_leaves(Object, Card, Zone), zone(Card, exile).
add(bound(fresh(release), freed(Zone), Card)) :- freed(Card, Zone).
% CR 610.3: it returns to the zone that it came from. CR 610.3c: under its owner's control.
then(consequences, put(var(freed(battlefield)), under_owner), fresh(release)) :- freed(_, battlefield).
then(consequences, move(var(freed(Zone)), Zone), fresh(release)) :- freed(_, Zone), Zone != battlefield.
