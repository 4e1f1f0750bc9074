% A script may name the creatures that crew or saddle (keywords/crew.lp).

%! named_hand(Creature): The script asks for this creature to be tapped for the crew or saddle cost.

% Those that it names are tapped, and no others.
named_hand(Creature) :- able_hand(Creature, _), request(cost_object(Creature)).
:- named_hand(Creature), not taken(Creature).
:- named_hand(_), taken(Other), not named_hand(Other).
del(request(cost_object(Creature))) :- named_hand(Creature).
