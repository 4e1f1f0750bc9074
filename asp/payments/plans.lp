% A plan chooses all the plain sources of a payment at once, and what each adds (CR 601.2g).
% asp/mana/paying.lp checks that this pays the cost.

%! taps_for(Object, Bundle, Limit): The plan takes this bundle from the source.
%! by_ability(Object, Id): The plan uses this mana ability of the source.
%! in_plan(Object): The plan uses the object, as a source or as an aid.
%! of_use(Limit): Mana with this limit could pay for the cost, or for a filter.
%! goes_first(Earlier, Later): The two sources are alike, so a plan uses the later only together with the
%!   earlier.
%! net_yield(Object, Limit, Net): One way to use the source adds this much more mana than it costs.
%! net_at_most(Object, Most): No way to use the source gains more mana than this.
%! tapped_bundle(Bundle, Limit): The plan takes such a bundle from a source that the script did not name.
%! wanted_bundle(Bundle, Limit): Some of that bundle is spent, on the cost or on a filter.

% Of sources that nothing tells apart, the first ones are used.
unsorted_source(Object) :- provides(Object, _, _), not sorted_source(Object).
goes_first(Earlier, Later) :- unsorted_source(Earlier), unsorted_source(Later), twin(Earlier, Later).
:- in_plan(Later), goes_first(Earlier, Later), not in_plan(Earlier), not requested_mana_source(Later).
% No more of them are offered than there is mana to pay, that of filters included.
most_sources(Total + More) :- owed(Total), More = #sum { Size, Object, Id : plain_filter(Object, Id, Size) }.
source_rank(Object, 1) :- provides(Object, _, _), not goes_first(_, Object).
source_rank(Later, Rank + 1) :-
    source_rank(Earlier, Rank), goes_first(Earlier, Later), most_sources(Most), Rank < Most.

% Each source gives at most one bundle, of mana that could be of use.
of_use(Limit) :- spendable(Limit).
of_use(Limit) :- may_pay_for_filter(Limit, _).
{ taps_for(Object, Bundle, Limit) : provides(Object, Bundle, Limit), of_use(Limit) } 1 :-
    plans, source_rank(Object, _), not requested_mana_source(Object).
% It does so by one of its abilities, unless it is an aid.
1 { by_ability(Object, Id) : provides_by(Object, Id, Bundle, Limit) } 1 :-
    taps_for(Object, Bundle, Limit), Limit != aid.
in_plan(Object) :- aiding(Object, _).
in_plan(Object) :- by_ability(Object, _).

% No source is tapped whose mana would all be left over.
tapped_bundle(Bundle, Limit) :- taps_for(Object, Bundle, Limit), not requested_mana_source(Object).
wanted_bundle(Bundle, Limit) :-
    tapped_bundle(Bundle, Limit), bundle_has(Bundle, Type, Size),
    Size > #sum { Number, From : mana_balance(Type, Limit, Number, From) }.
:- tapped_bundle(Bundle, Limit), not wanted_bundle(Bundle, Limit).

% The sources must gain enough in all. This follows from the rest, but without it the solver tries every
% colour of every source to learn that they are too few.
net_yield(Object, Limit, Size - Cost) :-
    provides_by(Object, Id, Bundle, Limit), bundle_size(Bundle, Size),
    Cost = #sum { Each : plain_filter(Object, Id, Each) }.
net_yield(Object, aid, 1) :- provides(Object, _, aid).
net_at_most(Object, Most) :- net_yield(Object, _, _), Most = #max { 0; Net : net_yield(Object, _, Net) }.
:- plans, owed(Total), paying_mana(Player),
   Total > #sum { Number, Type, Limit : pool(Player, Type, Limit, Number);
       Most, Object : in_plan(Object), net_at_most(Object, Most) }.

% Carrying out the plan. A source that only taps is tapped here and now.
carried_out(Object, Id) :- payment_completes, by_ability(Object, Id).
propose(tap(Object)) :- carried_out(Object, Id), not plain_with_extras(Object, Id, _, _).
% One with further costs or effects is really activated, but adds no mana, since the plan has counted that.
source_stays(Object, Id) :-
    carried_out(Object, Id), plain_with_extras(Object, Id, _, _), not gives_itself_up(Object, Id).
source_gains_life(Object, Id) :-
    source_stays(Object, Id), candidate_source(Object, Id, _, seq(_, gain_life(_, _))).
add(bound(fresh(ability), prepaid, yes)) :- do(draw_prepaid(_, _), _).
% CR 119.4: life is gained before it is paid, and paid before another source's damage can take it.
then(prepaid_sources(1), draw_prepaid(Object, Id), Context) :-
    source_gains_life(Object, Id), context(Context).
then(prepaid_sources(2), draw_prepaid(Object, Id), Context) :-
    source_stays(Object, Id), not source_gains_life(Object, Id), demands(Object, Id, _, pay_life(_)),
    context(Context).
then(prepaid_sources(3), draw_prepaid(Object, Id), Context) :-
    source_stays(Object, Id), not source_gains_life(Object, Id), not demands(Object, Id, _, pay_life(_)),
    context(Context).
% Sources that stay go before those that leave, since they may count them.
then(prepaid_sources(4), draw_prepaid(Object, Id), Context) :-
    carried_out(Object, Id), plain_with_extras(Object, Id, _, _), gives_itself_up(Object, Id),
    context(Context).
