% Melding (CR 701.42, 712.4). What two cards meld into is listed as a card of its own, the result.
% The permanent is one of the two cards, with the result's values. The other is a `component`, and
% keywords/mutate.lp sends both on their way when it leaves (CR 712.21).

%! meld_pair(One, Other, Result) [card]: The first card has the ability that melds it with the other into
%!   the result (CR 712.4a).

% CR 701.42b, 701.42c: only the two cards of a pair can be melded. Anything else stays where it is.
subject(Things) :- do(meld(Things, _, _, _), _).
to_meld(Object, Card) :- do(meld(Things, _, _, _), _), acted(Things, Object), card(Object, Card).
melding(One, Other, Result) :-
    do(meld(_, _, Result, _), _), meld_pair(First, Second, Result), to_meld(One, First),
    to_meld(Other, Second), not permanent(One), not permanent(Other).
% CR 903.3b: if either is a commander, so is the permanent.
melded_from(One, Other) :- melding(One, Other, _), not commander(Other).
melded_from(Other, One) :- melding(One, Other, _), commander(Other).
unsupported(merging_with(a_commander)) :- melding(One, Other, _), commander(One), commander(Other).

% CR 701.42a, 712.14c: they enter as one permanent, with the combined back face up.
arrival(fresh(melded), Player, face(Result, 1), Entry) :-
    do(meld(_, _, Result, Entry), _), melding(_, _, Result), actor(Player).
comes_from(fresh(melded), Main) :- melded_from(Main, _).
arrival_reason(effect) :- melded_from(_, _).
add(component(fresh(melded), Part)) :- melded_from(_, Part).
add(component_label(Part, Label)) :- melded_from(_, Part), label(Part, Label).
% CR 400.7: the second card leaves its zone when the first does.
departs(Part, Object, battlefield) :- component(Object, Part), enters(Object, _), zone(Part, _).

% CR 202.3c, 712.8g: its mana value is that of both front faces. A copy of it has none.
price(Object, face(Card, 1), Pips) :-
    meld_pair(One, Other, Result), shape(Object, face(Result, 1)), component(Object, _),
    not copy_effect(Object, _, _), Card = (One; Other), printed(face(Card, 1), mana_cost(Pips)).

% A position names a melded permanent by its result, which stands for the two cards.
listed_as_melded(Object, One, Other) :-
    meld_pair(One, Other, Result), starting, card(Object, Result), not printed_values(Object, face_down(_)).
del(card(Object, Result)) :- listed_as_melded(Object, _, _), card(Object, Result).
add(card(Object, One); component(Object, fresh(part(Object))); card(fresh(part(Object)), Other);
        owner(fresh(part(Object)), Player)) :-
    listed_as_melded(Object, One, Other), owner(Object, Player).

% Merging with a melded permanent is not covered.
unsupported(merging_with(two_faces)) :-
    meld_pair(_, _, Result), merging(_, Host), printed_values(Host, face(Result, 1)), component(Host, _).

% CR 712.4b: a meld card on its own is just its front face.
data(meld).
