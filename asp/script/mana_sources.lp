% A script may name the sources that a payment is to use (CR 601.2g).

%! requested_mana_source(Object): The script names this source for the payment in hand.

% The request is not about a payment inside another.
requested_mana_source(Object) :- paying_mana(_), request(source(Object)), not nested.

% A plan must use a named source, whether or not its mana is of use, unless an earlier move has.
{ taps_for(Object, Bundle, Limit) : provides(Object, Bundle, Limit) } 1 :-
    plans, requested_mana_source(Object).
:- plans, requested_mana_source(Object), paying_mana(Player), not in_plan(Object),
   not drew_on(Player, Object), mana_ability(Object, _), not adds_nothing(Object).
% One that would add no mana is only tapped.
adds_nothing(Object) :- plain(Object, _, _, _), not provides(Object, _, _), not watched_source(Object).
propose(tap(Object)) :- payment_completes, requested_mana_source(Object), adds_nothing(Object).

% CR 601.2g: a named object must have a mana ability, or be an aid.
illegal("601.2g", not_a_mana_source(Object)) :-
    payment_completes, requested_mana_source(Object), paying_mana(Player), not mana_ability(Object, _),
    not drew_on(Player, Object), not in_plan(Object).
