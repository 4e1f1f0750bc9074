% Gaining the activated abilities of other objects (CR 113.10).

%! borrowing(Effect, Context, Things, Price): A pending effect gives the activated abilities of these things.
%!   Price is any_colour_price if mana of any colour may pay for them.
%! borrows_from(Effect, Lender, Price): The lender is one of those things.

% CR 613.1f: it happens in layer 6.
layer_of(Effect, gain_activated(Things, Price), abilities) :-
    in_view(abilities), change(Effect, gain_activated(Things, Price)).
% The lenders are whatever fits the description when the effect's turn comes.
borrowing(Effect, Context, Things, Price) :-
    pending(Effect, gain_activated(Things, Price)), effect(Effect, Context, _, _).
need(Things, Context) :- borrowing(_, Context, Things, _).
borrows_from(Effect, Lender, Price) :-
    borrowing(Effect, Context, Things, Price), is(Things, Context, Lender), zone(Lender, _).
% Each object that the effect applies to gains each activated ability that a lender has by then.
does(Effect, Object, borrow(Lender, Id, Ability, Price)) :-
    borrows_from(Effect, Lender, Price), affects(Effect, Object), ability(Lender, Id, Ability),
    Ability = activated(_, _, _), pending(Effect, gain_activated(_, Price)).

% CR 602.5b: the effect may also limit each of them to one use in a turn.
layer_of(Effect, gain_activated_once(Things), abilities) :-
    in_view(abilities), change(Effect, gain_activated_once(Things)).
borrowing(Effect, Context, Things, normal_price) :-
    pending(Effect, gain_activated_once(Things)), effect(Effect, Context, _, _).
does(Effect, Object, borrow(Lender, Id, activated(Zone, and(Cost, per_turn(1)), Body), normal_price)) :-
    pending(Effect, gain_activated_once(_)), borrows_from(Effect, Lender, _), affects(Effect, Object),
    ability(Lender, Id, activated(Zone, Cost, Body)).
% CR 606.2: an effect may give only the loyalty abilities, whose costs have a loyalty symbol.
layer_of(Effect, gain_loyalty(Things), abilities) :- in_view(abilities), change(Effect, gain_loyalty(Things)).
borrowing(Effect, Context, Things, normal_price) :-
    pending(Effect, gain_loyalty(Things)), effect(Effect, Context, _, _).
does(Effect, Object, borrow(Lender, Id, Ability, normal_price)) :-
    pending(Effect, gain_loyalty(_)), borrows_from(Effect, Lender, _), affects(Effect, Object),
    ability(Lender, Id, Ability), Ability = activated(_, (loyalty(_); and(loyalty(_), _)), _).

% CR 602.5c: an ability gained from each of two objects is two abilities, each with its own limits on use.
grant(Object, id(0, borrowed(Effect, Lender, Id, Price)), Ability, Stamp) :-
    working_on(abilities), act(Object, borrow(Lender, Id, Ability, Price), Stamp, Effect),
    Later <= Stamp : act(Object, lose_all, Later, _).

% CR 607.5: gained abilities are linked only to those gained with them (links.lp). A cost or a mana ability is
% judged by the links of its object, so those of a card that has linked abilities itself are refused.
in_use(Lender) :- mentions("linked"), activating(_, id(0, borrowed(_, Lender, _, _)), _, _, _).
in_use(Lender) :- mentions("linked"), usable_source(_, id(0, borrowed(_, Lender, _, _))).
unsupported(gained_linked_ability) :- in_use(Lender), card(Lender, Card), card_mentions(Card, "linked").

% CR 609.4b: the same effect may let mana of any colour pay for them.
any_colour_will_do :-
    do(pay_mana(activating), Ability), origin(Ability, key(_, id(0, borrowed(_, _, _, any_colour_price)))).
