% Cards that an effect makes foretold (CR 702.143d).

% CR 702.143d: the card in exile becomes foretold, and can be cast from the next turn on.
subject(Things) :- do((become_foretold(Things); become_foretold(Things, _)), _).
newly_foretold(Card) :-
    do((become_foretold(Things); become_foretold(Things, _)), _), acted(Things, Card), zone(Card, exile),
    card(Card, _).
add(aside(Card, foretell); just_set_aside(Card)) :- newly_foretold(Card).

% CR 702.143d: the effect may give it a foretell cost, which is its mana cost less some generic mana.
add(aside(Card, foretell_less(Number))) :- do(become_foretold(_, Number), _), newly_foretold(Card).
way(Player, Card, foretell, face(Name, Side), and(discount(Number), mana(Pips))) :-
    aside(Card, foretell_less(Number)), awaits_casting(Player, Card, foretell),
    spell_side(Card, face(Name, Side)), printed(face(Name, Side), mana_cost(Pips)).
