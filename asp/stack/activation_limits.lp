% Effects that limit a player's activations, or add to the cost of some.

% CR 602.5: a player may be kept from activating all but mana abilities, or all but those and loyalty
% abilities (CR 606.2).
activation_limit(Object, Id, Kind, Context) :-
    mentions("activates_only"), examined(Object, Id, Player, _, _),
    subject_to(Player, activates_only(Kind), Context), not mana_ability(Object, Id).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    activation_limit(Object, Id, mana_abilities, Context).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    activation_limit(Object, Id, mana_or_loyalty_abilities, Context), not demands(Object, Id, _, loyalty(_)).

% CR 602.2b, 118.8: an additional cost on mana abilities alone, which are those that do not use the stack
% (CR 605.3b).
bill(for_mana(Context), Cost) :-
    ability_rule(Context, for_mana(Cost)), context(Ability), not stack_ability(Ability, _).
unforeseen(Object) :- usable(Object, _), subject_to(Object, ability_cost(for_mana(_)), _).
