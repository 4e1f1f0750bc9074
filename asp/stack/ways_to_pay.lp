% Effects on how a cost may be paid, which leave its total as it is (CR 118.3, 601.2h).

% An effect may let a player pay 2 life for each mana symbol of one colour, a hybrid's half included.
then(preliminaries(1), pay_with_life(Colour), Context) :-
    paying(_), payer(Player), subject_to(Player, life_for(Colour), _), needs_mana, context(Context),
    owing((Colour; hybrid(Colour, _); hybrid(_, Colour)), _).
life_symbol(Symbol, Count) :-
    do(pay_with_life(Colour), Context), owes(Context, Symbol, Count),
    Symbol = (Colour; hybrid(Colour, _); hybrid(_, Colour)).
1 { by_life(Symbol, 0..Count) } 1 :- life_symbol(Symbol, Count).
% That life is then due in place of the mana.
del(owes(Context, Symbol, Count)) :- life_symbol(Symbol, Count), context(Context).
add(owes(Context, Symbol, Count - Number)) :-
    life_symbol(Symbol, Count), by_life(Symbol, Number), Number < Count, context(Context).
add(unpaid(Context, 50, pay_life_for_mana(2 * Total))) :-
    do(pay_with_life(_), Context), Total = #sum { Number, Symbol : by_life(Symbol, Number) }, Total > 0.
% A payment cannot plan ahead with a filter that might be paid for so.
elaborate_filter(Object, Id) :-
    filter_cost(Object, Id, _), paying_mana(Player), subject_to(Player, life_for(_), _).

% A spell or an ability may say that only one colour of mana may be spent on its X.
x_colour(Colour, Generic) :- totalling(Spell), ability(Spell, _, x_only(Colour)), generic_balance(Generic).
x_colour(Colour, Generic) :- item(_, x_only(Colour)), owing(generic, Generic).
not_an_instruction(Key) :- item(Key, x_only(_)).
% Reductions come off X first, so that is what is due beyond the other generic mana.
then(preliminaries(2), recolour(Colour, Generic - Other), Context) :-
    x_colour(Colour, Generic), needs_mana, context(Context), Generic > Other,
    Other = #sum { Count : written(generic, Count); Number, Key : surcharge(Key, Number), Number > 0 }.
% So much of the generic mana is owed in that colour.
del(owes(Context, Symbol, Count)) :-
    do(recolour(Colour, _), Context), owes(Context, Symbol, Count), Symbol = (generic; Colour).
add(owes(Context, generic, Count - Number)) :-
    do(recolour(_, Number), Context), owes(Context, generic, Count), Count > Number.
add(owes(Context, Colour, Number + Old)) :-
    do(recolour(Colour, Number), Context), Old = #sum { Count : owes(Context, Colour, Count) }.

% CR 101.2, 118.3: an effect may forbid paying life, or sacrificing some things, to cast or activate.
% What a resolving spell or ability asks for is no such cost (CR 118.12).
has_limited_means(Player) :- subject_to(Player, (cant_pay_life; cant_pay_by_sacrificing(_)), _).
assign(Context, restrained, yes) :- do(total_cost(casting; activating), Context), actor(Player),
    has_limited_means(Player).
reset(Context, restrained) :-
    do((finish_casting; finish_activating), Context), bound(Context, restrained, yes).
% A payment that does so is illegal.
illegal("118.3", forbidden_by(Source, Effect)) :-
    pays_life(Player, _), subject_to(Player, cant_pay_life, Effect), context(Context),
    bound(Context, restrained, yes), bound(Context, self, Source).
spared_from_costs(Things, Effect) :-
    do(sacrifice(_), Context), bound(Context, restrained, yes), payer(Player),
    subject_to(Player, cant_pay_by_sacrificing(Things), Effect).
tests_particular(Things, Effect) :- spared_from_costs(Things, Effect).
illegal("118.3", forbidden_by(Object, Effect)) :-
    spared_from_costs(Things, Effect), do(sacrifice(Victims), _), acted(Victims, Object),
    is(Things, Effect, Object).
% No plan counts on a source that might be stopped by that.
cannot_be_planned(Object) :-
    paying_mana(Player), has_limited_means(Player), usable_source(Object, Id),
    demands(Object, Id, _, (pay_life(_); sacrifice(_))).
