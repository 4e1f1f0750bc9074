% Fuse (CR 702.102).

% CR 702.102a: from the hand, both halves may be cast as one spell. CR 702.102c: for both mana costs.
halves(Card, Name, and(mana(One), mana(Two))) :-
    card_keyword(Card, fuse), zone(Card, hand), card(Card, Name), printed(face(Name, 1), mana_cost(One)),
    printed(face(Name, 2), mana_cost(Two)).
method(Card, fuse, usual, Cost) :- halves(Card, _, Cost).
method_values(Card, fuse, fused(Name)) :- halves(Card, Name, _).
% An effect that lets the card be cast for nothing covers both halves.
way(Player, Card, fuse, fused(Name), nothing) :- at_price(Player, Card, unpaid), halves(Card, Name, _).

% CR 702.102b: the spell has the characteristics of both halves, and both mana costs.
side(fused(Name), face(Name, 1)) :- asks_traits(fused(Name)).
right_half(Name, Trait) :- asks_traits(fused(Name)), printed(face(Name, 2), Trait).
trait(fused(Name), Trait) :-
    right_half(Name, Trait), Trait = (name(_); type(_); supertype(_); subtype(_, _); colour(_); mana_cost(_)).
price(Object, Side, Pips) :- shape(Object, fused(Name)), printed(face(Name, Side), mana_cost(Pips)).
% CR 702.102d: the right half's instructions come after the left's.
trait(fused(Name), ability(id(Line + 20, Detail), Ability)) :-
    right_half(Name, ability(id(Line, Detail), Ability)).

% Machinery. A script that names one half does not fuse, unless it says so.
wrong_face(fused(Name)) :- halves(_, Name, _), request(face(_)), not request(with(fuse)).
