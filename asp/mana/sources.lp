% The mana abilities that a player may activate while paying (CR 601.2g, 605.3a).
% asp/payments chooses among them.

%! paying_mana(Player): The task is this player's payment of the mana in a cost.
%! ability_at_hand(Object, Id, Body): The player who pays has this activated ability in a zone where it works.
%!   It need
%!   not be a mana ability. A script may narrow these to the sources that it names.
%! usable_source(Object, Id): It is a mana ability that may be activated for this payment.
%! must_stay_untapped(Object): The permanent must stay untapped, since its {T} is part of the cost that is
%!   being paid.
%! out_of_counters(Object, Id): The ability costs counters of a kind that its source does not have.

% CR 605.3a: whenever a mana payment is asked for, the player may activate their mana abilities.
paying_mana(Player) :- do(pay_mana(_), _), payer(Player).
ability_at_hand(Object, Id, Body) :-
    paying_mana(Player), has(Object, controller(Player)), ability(Object, Id, activated(Zone, _, Body)),
    works(Object, Zone), request(source(Object)) : request(sources_only).
opened(Body) :- ability_at_hand(_, _, Body).
considers(activate(Object, Id), Player) :-
    paying_mana(Player), ability_at_hand(Object, Id, Body), makes_mana(Body).

% CR 605.3c: an ability cannot help to pay for itself.
being_activated(Object, Id) :-
    paying_mana(_), context(Context), origin(Context, key(Object, Id)), not stacked(Context, _).
% CR 107.5: a permanent whose {T} is still to be paid must stay untapped.
must_stay_untapped(Object) :-
    paying_mana(_), context(Context), unpaid(Context, _, tap_symbol), bound(Context, self, Object).
taps_reserved(Object, Id) :- must_stay_untapped(Object), demands(Object, Id, _, tap_symbol).
% CR 118.3: counters that are not there cannot be removed.
out_of_counters(Object, Id) :-
    paying_mana(_), demands(Object, Id, _, remove_counters(self, Kind, Number)), Number < a, Number > 0,
    Kind != any, not counters(Object, Kind, _).

% CR 605.3: otherwise the usual rules for activating apply. One with the timing of an instant needs priority.
usable_source(Object, Id) :-
    paying_mana(_), mana_ability(Object, Id), not prohibited(activate(Object, Id), _, _),
    not being_activated(Object, Id), not taps_reserved(Object, Id),
    not demands(Object, Id, _, instant_timing), not out_of_counters(Object, Id).
