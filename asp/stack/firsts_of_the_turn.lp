% The place of a spell or an activation among those of the turn (CR 608.2i).

% CR 601.2i: a spell knows how many were cast before it this turn. A copy was not cast.
rules_recall(this_turn, cast) :- mentions("spell_number").
add(paid(Spell, numbered(Before + 1))) :-
    mentions("spell_number"), do(finish_casting, Spell),
    Before = #count { Other, Id : history(happened(cast, Other, _, _, _), Id) }.
really_paid(numbered(Number)) :- duplicate(_, _, Object), paid(Object, numbered(Number)).
passes_test(spell_number(Number), Spell) :- asked(spell_number(Number)), paid(Spell, numbered(Number)).

% CR 602.2: the first ability of a permanent of some type is the one that the player first begins to activate.
% Mana abilities count, so each is really activated.
rules_recall(this_turn, activated) :- mentions("first_ability_cost").
begins_using(Player, Type) :-
    mentions("first_ability_cost"), activating(Object, _, Player, _, _), permanent(Object),
    has(Object, type(Type)).
add(uses(Player, ability_of(Type), 1)) :- begins_using(Player, Type).
add(paid(fresh(ability), first_of(Type))) :-
    begins_using(Player, Type), not uses(Player, ability_of(Type), _).
% CR 602.2b: an effect may change what that one costs.
changes_cost(Context, Context, Change) :-
    do(total_cost(activating), Ability), paid(Ability, first_of(Type)), actor(Player),
    subject_to(Player, first_ability_cost(Type, Change), Context).

% Machinery. Until then, a payment pays for each filter by itself.
elaborate_filter(Object, Id) :-
    subject_to(Player, first_ability_cost(Type, _), _), paying_mana(Player), filter_cost(Object, Id, _),
    has(Object, type(Type)), not uses(Player, ability_of(Type), _).
