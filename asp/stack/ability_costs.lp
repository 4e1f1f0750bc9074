% Effects on what a player pays for some of the abilities that they activate, and for special actions
% (CR 116.2, 118.7, 602.2b). One on all the abilities of an object is in cost_changes.lp.

% CR 702.6a, 702.29f: an equip or cycling ability is one that such a keyword stands for.
from_keyword(Keyword) :-
    mentions("ability_kind"), activating(Object, id(Line, of(Detail, _)), _, _, _),
    ability(Object, id(Line, Detail), keyword(Keyword)).
kind_activated(equip) :- from_keyword(equip(_); equip(_, _)).
kind_activated(cycling) :- from_keyword(cycling(_); typecycling(_, _)).
data(equip).
% CR 702.142a, 702.177a, 702.193a: boast, exhaust and power-up abilities are known by their costs.
not_an_instruction(Key) :- item(Key, labelled(_)).
term_of_use(Item) :- mentions("ability_kind"), activating(Object, Id, _, _, _), demands(Object, Id, _, Item).
kind_activated(Kind) :- term_of_use(labelled(Kind)).
kind_activated(boast_ability) :-
    term_of_use(per_turn(1)), term_of_use(only_if(exists(this_turn(event(attacks, self, any, any))))).
kind_activated(power_up_ability) :- term_of_use(per_game(1)), term_of_use(less_own_cost(_)).
data(boast_ability; exhaust_ability; power_up_ability).
% The ability keeps its kind, so that it can be looked back on whatever becomes of its source.
add(paid(fresh(ability), kind(Kind))) :- kind_activated(Kind).
passes_test(ability_kind(Kind), Ability) :- asked(ability_kind(Kind)), paid(Ability, kind(Kind)).

% CR 602.2b: an effect may change the cost of a player's abilities that fit its description.
% Only those that use the stack can.
activation_rule(Context, Things, Change) :-
    do(total_cost(activating), Ability), actor(Player),
    subject_to(Player, activation_cost(Things, Change), Context), stack_ability(Ability, _).
tests_particular(Things, Context) :- activation_rule(Context, Things, _).
changes_cost((Context, Things), Context, Change) :-
    activation_rule(Context, Things, Change), context(Ability), is(Things, Context, Ability).
% A reduction may come with the targets, so the trial that bounds an open number grants it.
changes_cost((Context, Things), Context, less(Amount)) :-
    activation_rule(Context, Things, less(Amount)), context(Ability), bound(Ability, estimating, yes).

% CR 118.9: an effect may offer another cost in place of the one that is printed after a keyword.
then(preliminaries, reprice_ability, fresh(ability)) :-
    activating(_, _, Player, _, _), subject_to(Player, activation_price(_, _), _).
other_cost(Context, Things, Cost) :-
    do(reprice_ability, _), actor(Player), subject_to(Player, activation_price(Things, Cost), Context).
tests_particular(Things, Context) :- other_cost(Context, Things, _).
{ repriced(Cost) : other_cost(Context, Things, Cost), is(Things, Context, Ability) } 1 :-
    do(reprice_ability, Ability).
% The rest of the ability's cost, such as the discard of cycling, is still due.
del(charged(Ability, cost, Old)) :- repriced(_), context(Ability), charged(Ability, cost, Old).
add(charged(Ability, cost, and(Cost, Rest))) :-
    repriced(Cost), context(Ability), charged(Ability, cost, and(_, Rest)).

% CR 116.2, 118.7: an effect may change what a kind of special action costs.
changes_cost(Context, Context, Change) :-
    do(total_cost(special), Action), actor(Player), subject_to(Player, special_cost(Kind, Change), Context),
    bound(Action, action_kind, Kind).

% CR 602.5: an effect may forbid an object's loyalty abilities, or those with {T} in their costs.
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    subject_to(Object, cant_activate(loyalty), Context), demands(Object, Id, _, loyalty(_)).
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    subject_to(Object, cant_activate(tapping), Context), demands(Object, Id, _, tap_symbol).
