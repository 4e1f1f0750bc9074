% Counting before searching (CR 601.2h). If the elaborate sources could not make up what the others lack, a
% payment does not try them.

%! beyond_reach

tries_elaborate :- one_by_one(_, _), not pool_is_enough.
adds_at_most(Object, Id, Mana) :-
    tries_elaborate, elaborate(Object, Id), at_hand(Object, Id, Body), within(Body, add(_, Mana, _)).
adds_at_most(Object, Id, (One; Two)) :- adds_at_most(Object, Id, either(One, Two)).
listed(Pips) :- adds_at_most(_, _, (fixed(Pips); scaled(_, Pips))).

% Counting proves nothing if using one source could change what another does.
count_unreliable :- tries_elaborate, unreduced.
count_unreliable :- tries_elaborate, tap_effect(Object, _, _, _, _), elaborate(Object, _).
count_unreliable :- tries_elaborate, elaborate(Object, Id), demands(Object, Id, _, untap_symbol).
count_unreliable :-
    tries_elaborate, elaborate(Object, Id), at_hand(Object, Id, Body), within(Body, Step),
    not harmless_step(Step).
harmless_step(Step) :-
    tries_elaborate, within(_, Step),
    Step = (seq(_, _); if(_, _, _); nothing; add(_, _, _); damage(self, you, _); choose_value(_, _, _);
        sacrifice(self)).
may_change_board :-
    tries_elaborate, elaborate(Object, Id), demands(Object, Id, _, Item), not harmless_cost(Item).
may_change_board :-
    tries_elaborate, elaborate(Object, Id), at_hand(Object, Id, Body), within(Body, sacrifice(_)).
may_change_board :- tries_elaborate, early(Object), plain(Object, Id, _, _), gives_itself_up(Object, Id).
harmless_cost(Item) :-
    tries_elaborate, demands(_, _, _, Item),
    Item = (and(_, _); tap_symbol; mana(_); pay_life(_); per_turn(_); only_if(_)).
count_unreliable :- may_change_board, mana_ability(Object, Id), varies_with_board(Object, Id).
count_unreliable :- may_change_board, out_of_counters(_, _).
count_unreliable :-
    tries_elaborate, early(Object),
    ability(Object, _, (continuous(_, _, _); replacement(_, event(tapped_for_mana, _, _, _), _))).
count_unreliable :- may_change_board, elaborate(Object, _), ability(Object, _, continuous(_, _, _)).
count_unreliable :-
    tries_elaborate, elaborate(Object, Id),
    demands(Object, Id, _, (only_if(_); untap(_); put_counters(_, _, _))).

% A type that nothing could add.
of_set_types(Mana) :- adds_at_most(_, _, Mana), Mana = (fixed(_); scaled(_, _); either(_, _)).
may_add(Type) :- adds_at_most(_, _, Mana), not of_set_types(Mana), mana_type(Type).
may_add(Type) :- adds_at_most(_, _, (fixed(Pips); scaled(_, Pips))), part(Pips, pips(Type, _)).
may_add(c) :- may_add(generic).
may_add(Type) :- tries_elaborate, on_hand(Type, _).
beyond_reach :-
    tries_elaborate, debt(Type, Count), Count > 0, mana_type(Type), not may_add(Type), not colour_blind,
    not count_unreliable.

% More mana than all of them together could add. Each that can be used again must gain nothing by it.
size_at_most(Object, Id, fixed(Pips), Size) :-
    adds_at_most(Object, Id, fixed(Pips)), Size = #sum { Count, Symbol : part(Pips, pips(Symbol, Count)) }.
size_at_most(Object, Id, Mana, Size) :-
    adds_at_most(Object, Id, Mana), Mana = (one_type(_, Size); any_mix(_, Size)), Size < a.
size_at_most(Object, Id, either(One, Two), 0) :- adds_at_most(Object, Id, either(One, Two)).
no_upper_bound :- adds_at_most(Object, Id, Mana), not size_at_most(Object, Id, Mana, _).
no_upper_bound :-
    adds_at_most(Object, Id, _), at_hand(Object, Id, Body), within(Body, seq(_, Later)),
    not adds_no_more(Later).
% After one of these, it adds no more.
adds_no_more(Step) :-
    tries_elaborate, within(_, seq(_, Step)),
    Step = (damage(_, _, _); sacrifice(_); if(_, sacrifice(_), nothing)).
no_upper_bound :- adds_at_most(Object, _, _), subject_to(Object, ability_cost(_), _).
gain_at_most(Object, Id, Size - Cost) :-
    size_at_most(Object, Id, _, Size),
    Cost = #sum { Count, Symbol : filter_symbol(Object, Id, Symbol, Count), pays_for(_, Symbol) }.
no_upper_bound :- gain_at_most(Object, Id, Gain), Gain > 0, not demands(Object, Id, _, tap_symbol).
no_upper_bound :- tries_elaborate, plain(Object, Id, _, _), varies_with_board(Object, Id), early(Object).
% A plain ability without {T} may follow one with it.
beyond_reach :-
    tries_elaborate, not count_unreliable, not no_upper_bound, owed(Total), settling_mana(Player),
    Total > #sum { Number, Type, Limit : pool(Player, Type, Limit, Number);
                   Most, Object : net_at_most(Object, Most);
                   Gain, Object, Id : gain_at_most(Object, Id, Gain), Gain > 0 }.
