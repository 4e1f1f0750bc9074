% Counting before searching (CR 601.2h). A payment does not try its elaborate sources if the pool is enough
% without them, or if even all of them could not make up what is missing.

%! pool_is_enough: Unrestricted mana in the pool covers the cost, and the spell does not mind which mana pays.
%! beyond_reach: Counting shows that no use of the sources could pay the cost.

% The pool is enough if it has each type that a symbol asks for, and the total.
lacks_type :-
    mana_due(Symbol, Count), Symbol != generic, paying_mana(Player),
    Count > #sum { Number : pool(Player, Symbol, free, Number) }.
pool_is_enough :-
    paying_mana(Player), not asks_own_mana, not rider_within_reach, not takes_mana_only_from(_, _),
    owed(Total), not lacks_type, Total <= #sum { Number, Type : pool(Player, Type, free, Number) }.

% Otherwise all the mana that the elaborate sources name is gathered.
tries_elaborate :- one_by_one(_, _), not pool_is_enough.
adds_at_most(Object, Id, Mana) :-
    tries_elaborate, elaborate_source(Object, Id), ability_at_hand(Object, Id, Body),
    within(Body, add(_, Mana, _)).
adds_at_most(Object, Id, (One; Two)) :- adds_at_most(Object, Id, either(One, Two)).
listed(Pips) :- adds_at_most(_, _, (fixed(Pips); scaled(_, Pips))).

% Counting is not used if reductions are off. It proves nothing if a source's tapping sets something off.
count_unreliable :- tries_elaborate, unreduced.
count_unreliable :- tries_elaborate, tap_effect(Object, _, _, _, _), elaborate_source(Object, _).
% Nor if using one source could change what another does: by untapping, by counters or under a condition.
count_unreliable :- tries_elaborate, elaborate_source(Object, Id), demands(Object, Id, _, untap_symbol).
count_unreliable :-
    tries_elaborate, elaborate_source(Object, Id),
    demands(Object, Id, _, (only_if(_); untap(_); put_counters(_, _, _))).
% Nor if one does more than add mana, damage its controller or sacrifice itself.
count_unreliable :-
    tries_elaborate, elaborate_source(Object, Id), ability_at_hand(Object, Id, Body), within(Body, Step),
    not harmless_step(Step).
harmless_step(Step) :-
    tries_elaborate, within(_, Step),
    Step = (seq(_, _); if(_, _, _); nothing; add(_, _, _); damage(self, you, _); choose_value(_, _, _);
        sacrifice(self)).
% Nor if one that may be used up early has a static ability, or replaces mana.
count_unreliable :-
    tries_elaborate, used_before_plan(Object),
    ability(Object, _, (continuous(_, _, _); replacement(_, event(tapped_for_mana, _, _, _), _))).

% Using the sources may change the board, by a cost that is more than {T}, mana or life, or by a sacrifice.
may_change_board :-
    tries_elaborate, elaborate_source(Object, Id), demands(Object, Id, _, Item), not harmless_cost(Item).
may_change_board :-
    tries_elaborate, elaborate_source(Object, Id), ability_at_hand(Object, Id, Body),
    within(Body, sacrifice(_)).
may_change_board :-
    tries_elaborate, used_before_plan(Object), plain(Object, Id, _, _), gives_itself_up(Object, Id).
harmless_cost(Item) :-
    tries_elaborate, demands(_, _, _, Item),
    Item = (and(_, _); tap_symbol; mana(_); pay_life(_); per_turn(_); only_if(_)).
% Counting then proves nothing if a source varies with the board, lacks counters or has a static ability.
count_unreliable :- may_change_board, mana_ability(Object, Id), varies_with_board(Object, Id).
count_unreliable :- may_change_board, out_of_counters(_, _).
count_unreliable :- may_change_board, elaborate_source(Object, _), ability(Object, _, continuous(_, _, _)).

% The types that the sources may add. Mana that is not written out may be of any type.
of_set_types(Mana) :- adds_at_most(_, _, Mana), Mana = (fixed(_); scaled(_, _); either(_, _)).
may_add(Type) :- adds_at_most(_, _, Mana), not of_set_types(Mana), mana_type(Type).
may_add(Type) :- adds_at_most(_, _, (fixed(Pips); scaled(_, Pips))), part(Pips, pips(Type, _)).
may_add(c) :- may_add(generic).
% The cost is beyond reach if it asks for a type that is neither among those nor on hand.
may_add(Type) :- tries_elaborate, on_hand(Type, _).
beyond_reach :-
    tries_elaborate, mana_due(Type, Count), Count > 0, mana_type(Type), not may_add(Type),
    not any_colour_will_do, not count_unreliable.

% The most that one use of an ability adds. The halves of a choice are measured each by itself.
size_at_most(Object, Id, fixed(Pips), Size) :-
    adds_at_most(Object, Id, fixed(Pips)), Size = #sum { Count, Symbol : part(Pips, pips(Symbol, Count)) }.
size_at_most(Object, Id, Mana, Size) :-
    adds_at_most(Object, Id, Mana), Mana = (one_type(_, Size); any_mix(_, Size)), Size < a.
size_at_most(Object, Id, either(One, Two), 0) :- adds_at_most(Object, Id, either(One, Two)).
% There is no bound if the amount is not a number, or if a later instruction may add more.
no_upper_bound :- adds_at_most(Object, Id, Mana), not size_at_most(Object, Id, Mana, _).
no_upper_bound :-
    adds_at_most(Object, Id, _), ability_at_hand(Object, Id, Body), within(Body, seq(_, Later)),
    not adds_no_more(Later).
adds_no_more(Step) :-
    tries_elaborate, within(_, seq(_, Step)),
    Step = (damage(_, _, _); sacrifice(_); if(_, sacrifice(_), nothing)).
% Nor if an effect changes what a source costs, or a plain source that is used early varies with the board.
no_upper_bound :- adds_at_most(Object, _, _), subject_to(Object, ability_cost(_), _).
no_upper_bound :-
    tries_elaborate, plain(Object, Id, _, _), varies_with_board(Object, Id), used_before_plan(Object).
no_upper_bound :- adds_at_most(_, _, _), subject_to(_, (life_for(_); first_ability_cost(_, _)), _).
% Nor if an ability gains mana and has no {T}, so that it could be used again.
gain_at_most(Object, Id, Size - Cost) :-
    size_at_most(Object, Id, _, Size),
    Cost = #sum { Count, Symbol : filter_symbol(Object, Id, Symbol, Count), pays_for(_, Symbol) }.
no_upper_bound :- gain_at_most(Object, Id, Gain), Gain > 0, not demands(Object, Id, _, tap_symbol).
% The cost is beyond reach if it is more than the pool and all the gains together.
% Each elaborate ability counts, since a plain ability without {T} may follow one with it.
beyond_reach :-
    tries_elaborate, not count_unreliable, not no_upper_bound, owed(Total), paying_mana(Player),
    Total > #sum { Number, Type, Limit : pool(Player, Type, Limit, Number);
                   Most, Object : net_at_most(Object, Most);
                   Gain, Object, Id : gain_at_most(Object, Id, Gain), Gain > 0 }.
