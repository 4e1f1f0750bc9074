% The ways in which a card can be cast, each with its face and its cost (CR 118.9, 601.2b).

%! wants_to_cast(Player, Card): The task needs the ways in which the player could cast the card with priority.
%! at_price(Player, Card, Price): A rule or effect lets the player cast the card at this price.
%! usual(Player, Card): The player may cast the card for its mana cost, so an alternative
%!   cost could replace that.
%! way(Player, Card, Keyword, Values, Cost): The player may begin to cast the card, as a spell with these
%!   printed values. `Keyword` is `normal`, `priced(Price)` or that of a `method`. The item `own_mana_cost` in
%!   the cost stands for the spell's mana cost. Keywords may derive ways of their own.
%! method_values(Card, Keyword, Values): A keyword derives this if its `method` gives the spell other printed
%!   values, as morph does.
%! replaces_cost: The chosen way is only an alternative cost, and rests on another
%!   permission to cast the card.
%! by_way(Way): The card is being cast in this way, or by the permission of this way.

% CR 601.3: each permission to cast the card has its price.
wants_to_cast(Player, Object) :- acting(cast(Object), Player).
at_price(Player, Object, Price) :- wants_to_cast(Player, Object), has_permission(Player, cast, Object, Price).
% CR 903.8: a commander may be cast from the command zone.
at_price(Player, Object, normal_price) :-
    wants_to_cast(Player, Object), commander(Object), zone(Object, command), owner(Object, Player).
% At the normal price, any face that is a spell is cast for its mana cost.
way(Player, Object, normal, Face, own_mana_cost) :-
    at_price(Player, Object, normal_price), spell_side(Object, Face).
% CR 715.3d: a card exiled after its adventure may be cast too, but not as an Adventure.
way(Player, Object, normal, face(Card, 1), own_mana_cost) :-
    wants_to_cast(Player, Object), on_adventure(Object, Player), spell_side(Object, face(Card, 1)).

% CR 118.9: any other price is a way of its own.
way(Player, Object, priced(Price), Face, Cost) :-
    at_price(Player, Object, Price), Price != normal_price, asking_price(Price, Cost),
    spell_side(Object, Face).
price_asked(Price) :- at_price(_, _, Price).
% CR 118.14: some prices are still the mana cost, though other mana may be spent on it.
asking_price(Price, own_mana_cost) :-
    price_asked(Price), Price = (normal_price; any_colour_price; any_type_price).
% CR 118.9: the rest are alternative costs: nothing, life equal to the mana value, or a stated cost.
asking_price(unpaid, nothing) :- price_asked(unpaid).
asking_price(life_price, pay_life(sum(mana_value, self))) :- price_asked(life_price).
asking_price(instead_pay(Cost), Cost) :- price_asked(instead_pay(Cost)).
% A limit or a rider on a price does not change what it costs.
price_asked(Price) :- price_asked(once(Price, _); then_exile(Price); with_rider(Price, _)).
asking_price(once(Price, Context), Cost) :- price_asked(once(Price, Context)), asking_price(Price, Cost).
asking_price(then_exile(Price), Cost) :- price_asked(then_exile(Price)), asking_price(Price, Cost).
asking_price(with_rider(Price, Rider), Cost) :-
    price_asked(with_rider(Price, Rider)), asking_price(Price, Cost).
% CR 614.1a: one rider exiles the spell in place of its going to a graveyard.
replacement_effect(rule("614.1a", Spell), on(Spell), event(moves(stack, graveyard), self, any, any),
        to_zone(exile)) :-
    lists_replacements, paid(Spell, priced(then_exile(_); once(then_exile(_), _))), zone(Spell, stack).

% CR 118.9a: an alternative cost may be used only where the price is the mana cost, since two cannot apply.
usual(Player, Object) :- at_price(Player, Object, Price), asking_price(Price, own_mana_cost).
% CR 118.9: an effect may offer one.
price_asked(Price) :- has_permission(_, reprice, _, Price).
way(Player, Object, priced(Price), Face, Cost) :-
    has_permission(Player, reprice, Object, Price), asking_price(Price, Cost),
    way(Player, Object, Way, Face, own_mana_cost), Way = (normal; priced(_)).
% CR 118.9: or the card's own text may, if its condition holds.
need(Condition, on(Object)) :- usual(_, Object), ability(Object, _, alternative_cost(Condition, _)).
method(Object, alternative(Id), usual, Cost) :-
    usual(_, Object), ability(Object, Id, alternative_cost(Condition, Cost)), holds(Condition, on(Object)).
% Or a keyword may, by a `method` whose zone is `usual`.
permits(Player, Object, Keyword, Cost) :- usual(Player, Object), method(Object, Keyword, usual, Cost).
permits(Player, Object, Keyword, Cost) :-
    wants_to_cast(Player, Object), on_adventure(Object, Player), method(Object, Keyword, usual, Cost).

% A keyword whose `method` names a zone lets the card's owner cast it from there.
permits(Player, Object, Keyword, Cost) :-
    wants_to_cast(Player, Object), method(Object, Keyword, Zone, Cost), zone(Object, Zone),
    owner(Object, Player).
% The spell has the values that the keyword gives it, or else those of a face.
way(Player, Object, Keyword, Values, Cost) :-
    permits(Player, Object, Keyword, Cost), method_values(Object, Keyword, Values).
way(Player, Object, Keyword, Face, Cost) :-
    permits(Player, Object, Keyword, Cost), not method_values(Object, Keyword, _), method_side(Object, Face).
% That is the front face, either half of a split card, or the face that the card has been turned to.
method_side(Object, face(Card, 1)) :- spell_side(Object, face(Card, 1)).
method_side(Object, face(Card, 2)) :-
    spell_side(Object, face(Card, 2)), printed_values(Object, face(Card, 2)).
method_side(Object, face(Card, 2)) :- spell_side(Object, face(Card, 2)), layout(Card, split).

% With an alternative cost the spell is still cast by some permission, with its limits and riders.
replaces_cost :- casting(Keyword, _, _), method(_, Keyword, usual, _).
replaces_cost :-
    casting(priced(Price), _, _), has_permission(_, reprice, _, Price), not has_permission(_, cast, _, Price),
    not told_to_cast(_, _, Price).
% The player picks which.
full_price(Way) :- replaces_cost, way(_, _, Way, _, own_mana_cost), Way = (normal; priced(_)).
{ underlying(Way) : full_price(Way) } 1 :- full_price(_).
:- full_price(_), not underlying(_), not own_leave.
% The card's own text may be that permission.
own_leave :-
    casting(Keyword, _, _), begins_casting(_, Card), ability(Card, _, castable_by(Zone, Keyword)),
    zone(Card, Zone).
add(paid(fresh(spell), priced(Price))) :- underlying(priced(Price)).
% Both ways count as used.
by_way(Way) :- underlying(Way).
by_way(Way) :- casting(Way, _, _).
% A way that only adds to the mana cost, such as retrace, would allow an alternative cost too.
adds_to_cost(Object) :- begins_casting(Player, Object), way(Player, Object, _, _, and(own_mana_cost, _)).
unsupported(alternative_cost_by_permission) :- adds_to_cost(Object), has_permission(_, reprice, Object, _).
unsupported(alternative_cost_by_permission) :- adds_to_cost(Object), method(Object, _, usual, _).
