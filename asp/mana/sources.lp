% The mana abilities that a payment may use (CR 601.2g, 605.3a). A whole set of plain ones is chosen at once.
% Any other is elaborate, and is really activated, one at a time.

%! drew_on(Player, Object) [state, ignored as stack]
%! elaborate(Object, Id)
%! settling_mana(Player)
%! at_hand(Object, Id, Body)
%! reserved(Object)
%! usable(Object, Id)
%! out_of_counters(Object, Id)
%! early(Object)
%! one_by_one(Object, Id)
%! worth_drawing(Object, Id)
%! next_source(Object, Id)
%! draws_on(Object, Id)
%! plans
%! gives_up
%! looks_further
%! completes
%! closes
%! drawn_from(Object)

settling_mana(Player) :- do(pay_mana(_), _), payer(Player).
at_hand(Object, Id, Body) :-
    settling_mana(Player), has(Object, controller(Player)), ability(Object, Id, activated(Zone, _, Body)),
    works(Object, Zone), request(source(Object)) : request(sources_only).
opened(Body) :- at_hand(_, _, Body).
considers(activate(Object, Id), Player) :- settling_mana(Player), at_hand(Object, Id, Body), makes_mana(Body).
% CR 605.3c: an ability cannot help to pay for itself.
being_activated(Object, Id) :-
    settling_mana(_), context(Context), origin(Context, key(Object, Id)), not stacked(Context, _).
% A permanent whose {T} is still to be paid must stay untapped.
reserved(Object) :-
    settling_mana(_), context(Context), unpaid(Context, _, tap_symbol), bound(Context, self, Object).
taps_reserved(Object, Id) :- reserved(Object), demands(Object, Id, _, tap_symbol).
usable(Object, Id) :-
    settling_mana(_), mana_ability(Object, Id), not prohibited(activate(Object, Id), _, _),
    not being_activated(Object, Id), not taps_reserved(Object, Id),
    not demands(Object, Id, _, instant_timing), not out_of_counters(Object, Id).
out_of_counters(Object, Id) :-
    settling_mana(_), demands(Object, Id, _, remove_counters(self, Kind, Number)), Number < a, Number > 0,
    Kind != any, not counters(Object, Kind, _).

elaborate(Object, Id) :- usable(Object, Id), not plain(Object, Id, _, _), not prepared.

% A plain source also goes by itself where order matters: before it is sacrificed or untapped for other mana,
% or while its amount could change.
consumes(Object, Things) :-
    elaborate(Object, Id), demands(Object, Id, _, choose(_, _, _, _, Things)),
    demands(Object, Id, _, (sacrifice(_); move(_, _))).
need(Things, on(Object)) :- consumes(Object, Things).
early(Other) :- consumes(Object, Things), is(Things, on(Object), Other).
early(Object) :-
    elaborate(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))), with_strings(Object, Mine, _, _),
    demands(Object, Mine, _, only_if(_)).
early(Object) :- elaborate(Object, Id), not demands(Object, Id, _, tap_symbol).
early(Object) :-
    elaborate(_, _), plain(Object, _, (scaled(Amount, _); one_type(_, Amount); any_mix(_, Amount)), _),
    Amount > a.
early(Object) :-
    elaborate(Other, Id), demands(Other, Id, _, (sacrifice(_); move(_, _))),
    plain(Object, _, one_type((producible(_); colours_of(_)), _), _).
% One that gives itself up may be what another source counts in a graveyard.
early(Object) :-
    with_strings(Object, Id, _, _), gives_itself_up(Object, Id), at_hand(Other, _, _),
    need(in(graveyard), on(Other)).
doubles_pool :- elaborate(Object, Id), at_hand(Object, Id, Body), within(Body, add(_, as_unspent, _)).
early(Object) :- doubles_pool, plain(Object, _, _, _).
one_by_one(Object, Id) :- elaborate(Object, Id), not nested.
one_by_one(Object, Id) :- early(Object), not nested, not prepared, plain(Object, Id, _, _).

% A payment draws on them for as long as their mana could be of use.
% The search ends any loop that gains nothing.
may_draw :- one_by_one(_, _), not pool_is_enough, not beyond_reach.
may_draw :- settling_mana(Player), request(source(Object)), not drew_on(Player, Object).
worth_drawing(Object, Id) :- may_draw, one_by_one(Object, Id).
has_earlier_twin(Later) :- worth_drawing(Later, _), worth_drawing(Earlier, _), twin(Earlier, Later).
next_source(Object, Id) :- worth_drawing(Object, Id), not has_earlier_twin(Object).

% The next move of a payment: to draw on one source, to plan all the rest, or to give up.
1 { draws_on(Object, Id) : next_source(Object, Id), not partial;
    plans : not rest_is_wanting, not no_plan;
    gives_up : not nested, not prepared, not may_look_further;
    looks_further : may_look_further;
    skips_mana : rest_is_wanting } 1 :- settling_mana(_).
completes :- plans, not prepares.
closes :- completes, not nested.

drawn_from(Object) :- draws_on(Object, _).
drawn_from(Object) :- completes, in_plan(Object).
used(Object) :- drawn_from(Object).
add(drew_on(Player, Object)) :- settling_mana(Player), drawn_from(Object), not closes.
del(drew_on(Player, Object)) :- closes, settling_mana(Player), drew_on(Player, Object).
then(next(1), draw_on(Object, Id), Context) :- draws_on(Object, Id), context(Context).
then(next(3), pay_mana(Purpose), Context) :- draws_on(_, _), do(pay_mana(Purpose), Context).

% A single mana drawn for a payment is spent in it, so only the types that some cost calls for are told apart.
listed(Pips) :- usable(Object, Id), demands(Object, Id, _, mana(Pips)).
called_for(Symbol) :- debt(Symbol, _).
called_for(Symbol) :- usable(Object, Id), demands(Object, Id, _, mana(Pips)), part(Pips, pips(Symbol, _)).
called_for(One; Two) :- called_for(hybrid(One, Two)).
called_for(Symbol) :- called_for(phyrexian(Symbol)).
any_type_may_matter :- tap_effect(_, _, _, _, _).
any_type_may_matter :- doubles_pool.
any_type_may_matter :- settling_mana(_), records_spending.
assign(Context, useful, Symbol) :-
    draws_on(_, _), called_for(Symbol), not any_type_may_matter, context(Context).
reset(Context, useful) :- completes, context(Context).
add(bound(fresh(ability), useful, Symbol)) :- do(draw_on(_, _), Context), bound(Context, useful, Symbol).
single_option(Type, Bundle) :-
    context(Context), bound(Context, useful, _), nested, mana_option(Bundle), unit(Type, Bundle).
useful_option(Bundle) :- single_option(Type, Bundle), context(Context), bound(Context, useful, Type).
pointless(Bundle) :- single_option(_, Bundle), useful_option(_), not useful_option(Bundle).
pointless(Bundle) :- single_option(_, Bundle), not useful_option(_), single_option(_, Other), Other > Bundle.
