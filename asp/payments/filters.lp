% Filters: plain mana abilities that cost mana themselves (CR 605.3a).
% The plan of a payment says where the mana for each comes from, and no filter may wait for its own.

%! filter_cost(Object, Id, Pips): The usable mana ability costs this mana.
%! filter_symbol(Object, Id, Symbol, Count): That cost has this many of the symbol.
%! pays_for(Type, Symbol): Mana of the type pays for this symbol in a filter's cost.
%! elaborate_filter(Object, Id): No plan can count on this filter, so it is elaborate.
%! plain_filter(Object, Id, Size): A plan can count on this filter, which costs this much mana in all.
%! may_pay_for_filter(Limit, Filter): Mana with this limit may pay for the plain filter.

% What a filter costs.
filter_cost(Object, Id, Pips) :- usable_source(Object, Id), demands(Object, Id, _, mana(Pips)).
filter_symbol(Object, Id, Symbol, Count) :- filter_cost(Object, Id, Pips), part(Pips, pips(Symbol, Count)).
% CR 107.4a, 107.4b, 107.4e: the types of mana that pay for a symbol.
pays_for(Type, Type) :- filter_symbol(_, _, Type, _), mana_type(Type).
pays_for(Type, generic) :- filter_symbol(_, _, generic, _), mana_type(Type).
pays_for((One; Two), hybrid(One, Two)) :-
    filter_symbol(_, _, hybrid(One, Two), _), mana_type(One), mana_type(Two).

% A filter is activated by itself if reductions are off, its cost has another symbol, or its use is watched.
elaborate_filter(Object, Id) :- unreduced, filter_cost(Object, Id, _).
elaborate_filter(Object, Id) :- filter_symbol(Object, Id, Symbol, _), not pays_for(_, Symbol).
elaborate_filter(Object, Id) :- filter_cost(Object, Id, _), watched_source(Object).
% Likewise if an effect may change its cost, or the types of mana that pay it.
elaborate_filter(Object, Id) :- filter_cost(Object, Id, _), subject_to(Object, ability_cost(_), _).
elaborate_filter(Object, Id) :- filter_cost(Object, Id, _), Id = id(0, borrowed(_, _, _, _)).
elaborate_filter(Object, Id) :-
    filter_cost(Object, Id, _), paying_mana(Player),
    subject_to(Player, (spend_as_any_colour; any_colour_for(_)), _).
elaborate_filter(Object, Id) :- mentions("coloured_costs"), filter_cost(Object, Id, _).
% Likewise if it varies with the board, and another source may be given up or the script names this one.
elaborate_filter(Object, Id) :-
    filter_cost(Object, Id, _), varies_with_board(Object, Id), usable_source(Other, Its),
    gives_itself_up(Other, Its).
elaborate_filter(Object, Id) :-
    filter_cost(Object, Id, _), varies_with_board(Object, Id), request(source(Object)).
% The rest are in the plan's reach, if they are plain otherwise.
plain_filter(Object, Id, Size) :-
    filter_cost(Object, Id, _), plain(Object, Id, _, _),
    Size = #sum { Count, Symbol : filter_symbol(Object, Id, Symbol, Count) }.

% CR 106.6: mana without a restriction pays for any filter.
may_pay_for_filter(Limit, Filter) :-
    plain_filter(Filter, _, _), limit_on_hand(Limit), Limit = (free; snow; from(_)).
may_pay_for_filter(Marked, Filter) :-
    may_pay_for_filter(Limit, Filter), limit_on_hand(Marked),
    Marked = (kept(Limit); kept_in_combat(Limit); shielding(Limit, _, _)).
% Restricted mana does so only if its source allows that.
for_abilities(limited(Uses, Source), Things) :-
    plain_filter(_, _, _), limit_on_hand(limited(Uses, Source)), part(Uses, activating(Things)).
for_abilities(limited(Uses, Source), any) :-
    plain_filter(_, _, _), limit_on_hand(limited(Uses, Source)), part(Uses, other_costs).
tests_particular(Things, on(Source)) :- for_abilities(limited(_, Source), Things).
may_pay_for_filter(limited(Uses, Source), Filter) :-
    for_abilities(limited(Uses, Source), Things), plain_filter(Filter, _, _), is(Things, on(Source), Filter).

% Each mana that a filter costs comes from another filter, or from the pool and the other sources: the `base`.
filter_unit(Object, Id, (Symbol, 1..Count)) :-
    plain_filter(Object, Id, _), filter_symbol(Object, Id, Symbol, Count).
supplier(base, Type, Limit) :- plain_filter(_, _, _), on_hand(Type, Limit).
supplier(Object, Type, Limit) :-
    plain_filter(Object, Id, _), provides_by(Object, Id, Bundle, Limit), bundle_has(Bundle, Type, _).
may_feed(Filter, Symbol, Type, Limit, From) :-
    filter_unit(Filter, _, (Symbol, _)), pays_for(Type, Symbol), supplier(From, Type, Limit), From != Filter,
    may_pay_for_filter(Limit, Filter).
1 { feeds(Filter, (Symbol, Place), Type, Limit, From) : may_feed(Filter, Symbol, Type, Limit, From) } 1 :-
    filter_unit(Filter, Id, (Symbol, Place)), by_ability(Filter, Id).
% CR 605.3c: the filters of a plan have an order in which each is paid for by those before it.
filtering(Object) :- plain_filter(Object, Id, _), by_ability(Object, Id).
fed(base) :- filtering(_).
fed(Filter) :- filtering(Filter), fed(From) : feeds(Filter, _, _, _, From).
:- filtering(Filter), not fed(Filter).

% No supplier gives filters more than it has.
supply(Object, Type, Limit, Number, Object) :- filtering(Object), mana_balance(Type, Limit, Number, Object).
supply(base, Type, Limit, Number, pool) :- plain_filter(_, _, _), mana_balance(Type, Limit, Number, pool).
supply(base, Type, Limit, Number, Object) :-
    plain_filter(_, _, _), taps_for(Object, Bundle, Limit), bundle_has(Bundle, Type, Number),
    not filtering(Object).
:- supplier(From, Type, Limit),
    #sum { Number, Part : supply(From, Type, Limit, Number, Part);
           -1, Filter, Unit : feeds(Filter, Unit, Type, Limit, From) } < 0.
% What filters take is not there for the cost itself.
mana_balance(Type, Limit, -1, (Filter, Unit)) :- feeds(Filter, Unit, Type, Limit, _).
% A source that pays for a filter is needed even if the filter gives back mana of the same type.
wanted_bundle(Bundle, Limit) :-
    tapped_bundle(Bundle, Limit), bundle_has(Bundle, Type, _), feeds(_, _, Type, Limit, _).
