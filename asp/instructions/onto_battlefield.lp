% The instruction put(Things, Entry), which puts cards onto the battlefield. Entry lists how they enter.

%! brought(Object, Card): The current instruction is to put this object, which is that card, onto the
%!   battlefield.

% It brings the cards that are not there yet. CR 111.8: a token that has left does not come back.
insists_on(Things) :- do(put(Things, _), _).
listed(Entry) :- do(put(_, Entry), _).
putting(How) :- do(put(_, Entry), _), part(Entry, How).
brought(Object, Card) :-
    do(put(Things, _), _), acted(Things, Object), card(Object, Card), not permanent(Object).
% The card must be known, unless it enters face down, and must not stand for a pile.
undecided(library(Player)) :- brought(Object, unknown), owner(Object, Player), not putting(face_down(_)).
unsupported(each_card_of_a_library) :- brought(Object, _), copies(Object, _).

% CR 110.2a: it enters under the control of whoever puts it there, unless the effect says otherwise.
subject(Who) :- putting(under(Who)).
brought_for(Object, Player) :- brought(Object, _), putting(under(Who)), among(Who, Player).
brought_for(Object, Player) :- brought(Object, _), putting(under_owner), owner(Object, Player).
brought_for(Object, Player) :-
    brought(Object, _), not putting(under(_)), not putting(under_owner), actor(Player).
unsupported(several_players_decide) :- brought_for(Object, One), brought_for(Object, Two), One < Two.

% CR 708.3: one that enters face down is turned first.
data(plain).
brought_face(Object, face_down(How)) :- brought(Object, _), putting(face_down(How)), not putting(being(_)).
% CR 708.2: what the effect says it is takes the place of the usual face-down values.
brought_face(Object, face_down(stated(Changes))) :-
    brought(Object, _), putting(face_down(_)), putting(being(Changes)).
unsupported(face_down_values) :- putting(being(_)), putting(face_down(How)), How != plain.
% CR 712.14: any other enters front face up. CR 712.14a: only a double-faced card can enter transformed.
brought_face(Object, face(Card, 1)) :-
    brought(Object, Card), not putting(transformed), not putting(face_down(_)).
brought_face(Object, face(Card, 2)) :-
    brought(Object, Card), putting(transformed), layout(Card, (transform; modal_dfc)).

% CR 304.4, 307.4: instants and sorceries stay where they are. The rest arrive.
% CR 800.4b: nothing enters under the control of a player who has left.
arrival(fresh(Object), Player, Face, Entry) :-
    do(put(_, Entry), _), brought_face(Object, Face), brought_for(Object, Player), playing(Player),
    not printed(Face, type(instant)), not printed(Face, type(sorcery)).
comes_from(fresh(Object), Object) :- brought(Object, _), arrival(fresh(Object), _, _, _).
handled(Object) :- brought(Object, _), comes_from(_, Object).
arrival_reason(effect) :- do(put(_, _), _).
