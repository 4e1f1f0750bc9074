% Mana value (CR 202.3), which follows from an object's copiable values.

%! price(Object, Face, Pips): This mana cost counts towards the object's mana value. Face only tells two
%!   such costs apart.

% CR 202.3: an object goes by its mana cost.
price(Object, own, Pips) :-
    shape(Object, Values), trait(Values, mana_cost(Pips)), not shape(Object, whole(_)),
    not shape(Object, fused(_)).
% CR 202.3b: a transformed card, but not a copy of it, goes by its front face.
price(Object, front, Pips) :-
    shape(Object, face(Card, 2)), card(Object, Card), layout(Card, transform),
    printed(face(Card, 1), mana_cost(Pips)), not copy_effect(Object, _, _).
% CR 202.3d: outside the battlefield and stack, both halves of a split card count.
price(Object, Face, Pips) :-
    shape(Object, whole(Card)), side(whole(Card), Face), printed(Face, mana_cost(Pips)).

% CR 202.3: the symbols add up. CR 202.3e: X counts only on the stack.
% CR 202.3f: a hybrid symbol counts its larger half.
listed(Pips) :- price(_, _, Pips).
add(has(Object, mana_value(Value))) :-
    shape(Object, _),
    Value = #sum { Count, Face, Symbol :
        price(Object, Face, Pips), part(Pips, pips(Symbol, Count)), Symbol != x;
        Count, Face, Colour, larger : price(Object, Face, Pips), part(Pips, pips(hybrid(two, Colour), Count));
        Count * X, Face, x : price(Object, Face, Pips), part(Pips, pips(x, Count)), zone(Object, stack),
            paid(Object, x(X)) }.
