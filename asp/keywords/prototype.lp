% Prototype (CR 702.160, 718). See changed_spells.lp for how permissions judge such a spell.

% CR 702.160a: however the card can be cast, it can be cast prototyped. That is no alternative cost.
prototype_of(Card, face(Name, 1)) :- card_keyword(Card, prototype(_, _, _)), card(Card, Name).
way(Player, Card, Keyword, prototyped(Face), Cost) :-
    prototype_of(Card, Face), way(Player, Card, Keyword, Face, Cost).
add(paid(fresh(spell), prototype)) :- casting(_, prototyped(_), _).

% CR 718.3b: it then has the smaller mana cost and size, and the colours of that cost.
inset(prototyped(Face), Pips, Power, Toughness) :-
    asks_traits(prototyped(Face)),
    printed(Face, ability(_, keyword(prototype(mana(Pips), Power, Toughness)))).
listed(Pips) :- inset(_, Pips, _, _).
trait(Values, (mana_cost(Pips); power(Power); toughness(Toughness))) :- inset(Values, Pips, Power, Toughness).
trait(Values, colour(Colour)) :- inset(Values, Pips, _, _), part(Pips, pips(Colour, _)), colour(Colour).
% CR 718.5: its other characteristics stay as they are.
full_size(Trait) :-
    asks_traits(prototyped(Face)), printed(Face, Trait), Trait = (mana_cost(_); power(_); toughness(_)).
trait(prototyped(Face), Trait) :- asks_traits(prototyped(Face)), printed(Face, Trait), not full_size(Trait).

% Machinery. A script that lists the keywords to cast with must list this one.
wrong_face(prototyped(Face)) :- prototype_of(_, Face), request(with_only), not request(with(prototype)).
