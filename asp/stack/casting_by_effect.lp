% Casting a card while something resolves (CR 608.2g). Timing does not apply, and nobody gets priority.

% cast_at(Player, Card, Price) casts one card, and is illegal if that cannot be done.
told_to_cast(Player, Object, Price) :- do(cast_at(Player, Object, Price), _).
% cast_by_effect(Card, Cost) is the same for the controller of a keyword that names its own cost.
told_to_cast(Player, Object, instead_pay(Cost)) :- do(cast_by_effect(Object, Cost), _), actor(Player), Cost != own_mana_cost.
told_to_cast(Player, Object, normal_price) :- do(cast_by_effect(Object, own_mana_cost), _), actor(Player).
in_question(Object) :- told_to_cast(_, Object, _).
begins_casting(Player, Object) :- told_to_cast(Player, Object, _).
at_price(Player, Object, Price) :- told_to_cast(Player, Object, Price).
illegal("601.3", not_a_spell(Object)) :- told_to_cast(_, Object, _), not way(_, Object, _, _, _).
splits(Object, 1) :- told_to_cast(_, Object, _), copies(Object, _).

% CR 608.2d: the player picks one of the cards that can be cast. With none, nothing happens.
subject(Who; Things) :- do(cast_now(Who, Things, _), _).
would_cast(Player, Object, Price) :-
    do(cast_now(Who, Things, Price), _), among(Who, Player), playing(Player), acted(Things, Object), zone(Object, (hand; graveyard; exile; command; library)).
unsupported(several_players_decide) :- would_cast(One, _, _), would_cast(Two, _, _), One < Two.
undecided(library(Owner)) :- would_cast(_, Object, _), card(Object, unknown), owner(Object, Owner).
then(1, whether(castable(Player, Object), cast_at(Player, Object, Price)), Context) :- would_cast(Player, Object, Price), context(Context).
then(2, pick_to_cast(Price), Context) :- do(cast_now(_, _, Price), Context).
can_be_cast(Player, Object) :- do(pick_to_cast(_), Context), learned(Context, castable(Player, Object), possible).
del(learned(Context, castable(Player, Object), possible)) :- can_be_cast(Player, Object), context(Context).
choice_of(Object) :- can_be_cast(_, Object).
decided(Player, cast, Context) :- can_be_cast(Player, _), context(Context).
then(1, cast_at(Player, Object, Price), Context) :- do(pick_to_cast(Price), Context), can_be_cast(Player, Object), selected(Object).
illegal("601.3", nothing_to_cast) :- do(pick_to_cast(_), _), strict, not can_be_cast(_, _).
