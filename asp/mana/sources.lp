% The mana abilities that a payment may use (CR 601.2g, 605.3a). A whole set of plain ones is chosen at once.
% Any other is elaborate, and is really activated, one at a time.
#defined drew_on/3.

settling_mana(Player) :- do(pay_mana(_), _), payer(Player).
at_hand(Object, Id, Body) :-
    settling_mana(Player), ability(Object, Id, activated(Zone, _, Body)), works(Object, Zone), has(Object, controller(Player)),
    wish(source(Object)) : wish(sources_only).
opened(Body) :- at_hand(_, _, Body).
considers(activate(Object, Id), Player) :- settling_mana(Player), at_hand(Object, Id, Body), makes_mana(Body).
% CR 605.3c: an ability cannot help to pay for itself.
in_progress(Object, Id) :- settling_mana(_), context(Context), origin(Context, key(Object, Id)), not stacked(Context, _).
% A permanent whose {T} is still to be paid must stay untapped.
reserved(Object) :- settling_mana(_), context(Context), unpaid(Context, _, tap_symbol), bound(Context, self, Object).
taps_reserved(Object, Id) :- reserved(Object), demands(Object, Id, _, tap_symbol).
usable(Object, Id) :-
    settling_mana(_), mana_ability(Object, Id), not prohibited(activate(Object, Id), _, _), not in_progress(Object, Id), not taps_reserved(Object, Id),
    not demands(Object, Id, _, instant_timing), not out_of_counters(Object, Id).
out_of_counters(Object, Id) :- settling_mana(_), demands(Object, Id, _, remove_counters(self, Kind, Number)), Number < a, Number > 0, Kind != any, not counters(Object, Kind, _).

elaborate(Object, Id) :- usable(Object, Id), not plain(Object, Id, _, _).

% A plain source also goes by itself where order matters: before it is sacrificed or untapped for other mana, or
% while its amount could change.
consumes(Object, Things) :- elaborate(Object, Id), demands(Object, Id, _, choose(_, _, _, _, Things)), demands(Object, Id, _, (sacrifice(_); move(_, _))).
need(Things, on(Object)) :- consumes(Object, Things).
early(Other) :- consumes(Object, Things), is(Things, on(Object), Other).
early(Object) :- elaborate(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))), with_strings(Object, Mine, _, _), demands(Object, Mine, _, only_if(_)).
early(Object) :- elaborate(Object, Id), not demands(Object, Id, _, tap_symbol).
early(Object) :- elaborate(_, _), plain(Object, _, (scaled(Amount, _); one_type(_, Amount); any_mix(_, Amount)), _), Amount > a.
early(Object) :- elaborate(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))), plain(Object, _, one_type((producible(_); colours_of(_)), _), _).
% One that gives itself up may be what another source counts in a graveyard.
early(Object) :- with_strings(Object, Id, _, _), gives_itself_up(Object, Id), at_hand(Other, _, _), need(in(graveyard), on(Other)).
doubles_pool :- elaborate(Object, Id), at_hand(Object, Id, Body), within(Body, add(_, as_unspent, _)).
early(Object) :- doubles_pool, plain(Object, _, _, _).
% So does the source of an ability that costs {Q}, which mana abilities may first tap.
awaits_tapping(Object) :- settling_mana(_), context(Context), unpaid(Context, _, untap_symbol), bound(Context, self, Object), not tapped(Object).
early(Object) :- awaits_tapping(Object).
% And so does a source that, once tapped, would be one of the tapped permanents that the cost is short of.
later_pick(Least, Things) :- settling_mana(_), not nested, context(Context), unpaid(Context, _, seq(choose(_, _, Least, _, Things), _)).
listed(Things) :- later_pick(_, Things).
picks_tapped(Least, Things) :- later_pick(Least, Things), part(Things, tapped).
subject(Things) :- picks_tapped(_, Things).
wanted_tapped(Object) :-
    picks_tapped(Least, Things), #count { Other : among(Things, Other) } < Least, usable(Object, Id), demands(Object, Id, _, tap_symbol),
    context(Context), is(Test, Context, Object) : part(Things, Test), not joint(Test), Test != tapped.
early(Object) :- wanted_tapped(Object).
next_source(Object, Id) :- wanted_tapped(Object), one_by_one(Object, Id), times_drawn(Object, 0), not echoes(Object).
one_by_one(Object, Id) :- elaborate(Object, Id), not nested.
one_by_one(Object, Id) :- plain(Object, Id, _, _), early(Object), not nested.

% A payment stops drawing on them after two for each mana owed and one more, which ends loops that gain nothing.
times_drawn(Object, Times) :- settling_mana(Player), at_hand(Object, _, _), Times = #count { Time : drew_on(Player, Object, Time) }.
may_draw :- settling_mana(Player), owed(Total), #count { Object, Time : drew_on(Player, Object, Time) } <= 2 * Total, not pool_is_enough.
may_draw :- awaits_tapping(_), settling_mana(Player), owed(Total), #count { Object, Time : drew_on(Player, Object, Time) } <= 2 * Total + 1.
may_draw :- settling_mana(Player), wish(source(Object)), not drew_on(Player, Object, _).
% Filters that cost more than {1}, or a colour, can take more. Beside one, each source may be used often enough to make all
% that is owed through every such filter in a row.
filter_cost(Pips, Size) :-
    elaborate(Object, Id), demands(Object, Id, _, mana(Pips)), Pips != pips(generic, 1), Size = #sum { Count, Symbol : part(Pips, pips(Symbol, Count)) }.
filter_place(Place, Size) :- filter_cost(Pips, Size), Place = #count { Other : filter_cost(Other, _), Other < Pips }.
feeding_limit(0, Total) :- filter_cost(_, _), owed(Total), not pool_is_enough.
feeding_limit(Place + 1, Limit * Size) :- feeding_limit(Place, Limit), filter_place(Place, Size).
next_source(Object, Id) :- feeding_limit(_, Limit), one_by_one(Object, Id), times_drawn(Object, Times), Times < Limit, not echoes(Object).
echoes(Later) :- one_by_one(Later, _), one_by_one(Earlier, _), twin(Earlier, Later).
next_source(Object, Id) :- one_by_one(Object, Id), may_draw, not echoes(Object).
1 { draws_on(Object, Id) : next_source(Object, Id); completes; gives_up : not nested } 1 :- settling_mana(_).

drawn_from(Object) :- draws_on(Object, _).
used((Object, Times + 1)) :- drawn_from(Object), times_drawn(Object, Times).
add(drew_on(Player, Object, Times + 1)) :- settling_mana(Player), drawn_from(Object), times_drawn(Object, Times), not closes.
closes :- completes, not nested.
del(drew_on(Player, Object, Time)) :- closes, settling_mana(Player), drew_on(Player, Object, Time).
then(1, draw_on(Object, Id), Context) :- draws_on(Object, Id), context(Context).
then(2, pay_mana(Purpose), Context) :- draws_on(_, _), do(pay_mana(Purpose), Context).

% A single mana drawn for a payment is spent in it, so only the types that some cost calls for are told apart.
listed(Pips) :- elaborate(Object, Id), demands(Object, Id, _, mana(Pips)).
called_for(Symbol) :- debt(Symbol, _).
called_for(Symbol) :- elaborate(Object, Id), demands(Object, Id, _, mana(Pips)), part(Pips, pips(Symbol, _)).
called_for(One; Two) :- called_for(hybrid(One, Two)).
called_for(Symbol) :- called_for(phyrexian(Symbol)).
any_type_may_matter :- settling_mana(_), mana_is_watched.
any_type_may_matter :- doubles_pool.
any_type_may_matter :- settling_mana(_), records_spending.
assign(Context, useful, Symbol) :- draws_on(_, _), called_for(Symbol), not any_type_may_matter, context(Context).
reset(Context, useful) :- completes, context(Context).
add(bound(fresh(ability), useful, Symbol)) :- do(draw_on(_, _), Context), bound(Context, useful, Symbol).
single_option(Type, Bundle) :- context(Context), bound(Context, useful, _), nested, mana_option(Bundle), unit(Type, Bundle).
useful_option(Bundle) :- single_option(Type, Bundle), context(Context), bound(Context, useful, Type).
pointless(Bundle) :- single_option(_, Bundle), useful_option(_), not useful_option(Bundle).
pointless(Bundle) :- single_option(_, Bundle), not useful_option(_), single_option(_, Other), Other > Bundle.
