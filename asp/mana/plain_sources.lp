% Plain mana abilities: those whose mana is known before they are activated, and which can be used only once.
% plain(Object, Id, Mana, Limit) says what one adds, and provides(Object, Bundle, Limit) lists the choices.

%! plain(Object, Id, Mana, Limit)
%! gives_itself_up(Object, Id)
%! with_strings(Object, Id, Mana, Limit)
%! plainly_adds(Object, Id, Said, Limit)
%! provides_by(Object, Id, Bundle, Limit)
%! varies_with_board(Object, Id)
%! by_ability(Object, Id)

% A source that watched_sources.lp or filters.lp cannot plan for is not plain.
candidate_source(Object, Id, Cost, Body) :-
    usable(Object, Id), not unforeseen(Object), not awkward(Object, Id), not drawn_already(Object),
    ability(Object, Id, activated(_, Cost, Body)).
drawn_already(Object) :- prepared, eyed(Object).

% The simplest only tap and add mana, perhaps by a condition or for other mana.
simple_body(Object, Id, Body) :- candidate_source(Object, Id, (tap_symbol; and(mana(_), tap_symbol)), Body).
need(Condition, on(Object)) :- simple_body(Object, _, if(Condition, add(you, _, _), add(you, _, _))).
simple_body(Object, Id, Then) :-
    simple_body(Object, Id, if(Condition, Then, add(you, _, _))), holds(Condition, on(Object)).
simple_body(Object, Id, add(you, Mana, Limit)) :-
    simple_body(Object, Id, if(Condition, add(you, _, _), add(you, Mana, Limit))),
    not holds(Condition, on(Object)).
plain(Object, Id, Mana, Limit) :- simple_body(Object, Id, add(you, Mana, Limit)), Mana != as_unspent.

% Others add a set amount, and have further costs or effects that touch no other source.
% Their mana is counted in the plan, and the rest is then carried out for real.
set_amount(Object, Id, Mana, Limit) :- candidate_source(Object, Id, _, add(you, Mana, Limit)).
set_amount(Object, Id, Mana, Limit) :-
    candidate_source(Object, Id, _, seq(add(you, Mana, Limit), Rider)), self_contained_effect(Rider).
mana_rider(Rider) :- candidate_source(_, _, _, seq(add(you, _, _), Rider)).
self_contained_effect(damage(self, you, Number)) :- mana_rider(damage(self, you, Number)).
self_contained_effect(gain_life(Who, Number)) :- mana_rider(gain_life(Who, Number)).
self_contained_effect(lose_life(Who, Number)) :- mana_rider(lose_life(Who, Number)).
self_contained_effect(apply(self, rule(doesnt_untap), Duration)) :-
    mana_rider(apply(self, rule(doesnt_untap), Duration)).
constant_mana(fixed(Pips)) :- set_amount(_, _, fixed(Pips), _).
constant_mana(one_type(Values, Number)) :-
    set_amount(_, _, one_type(Values, Number), _), Number < a,
    Values = (colours; commander_identity; choice(_)).
constant_mana(any_mix(colours, Number)) :- set_amount(_, _, any_mix(colours, Number), _), Number < a.
constant_mana(one_type(or(value(Type), Others), Number)) :-
    set_amount(_, _, one_type(or(value(Type), Others), Number), _), Number < a.
self_contained(Item) :-
    demands(_, _, _, Item), Item = (tap_symbol; mana(_); sacrifice(self); move(self, exile); discard(self)).
self_contained(and(One, Two)) :- demands(_, _, _, and(One, Two)).
self_contained(only_if(Condition)) :- demands(_, _, _, only_if(Condition)).
self_contained(pay_life(Number)) :- demands(_, _, _, pay_life(Number)), Number < a.
self_contained(remove_counters(self, Kind, Number)) :-
    demands(_, _, _, remove_counters(self, Kind, Number)), Number < a.
gives_itself_up(Object, Id) :-
    settling_mana(_), demands(Object, Id, _, (sacrifice(self); move(self, exile); discard(self))).
once_only(Object, Id) :- demands(Object, Id, _, tap_symbol).
once_only(Object, Id) :- gives_itself_up(Object, Id), Id = Other : usable(Object, Other).
with_strings(Object, Id, Mana, Limit) :-
    set_amount(Object, Id, Mana, Limit), not simple_body(Object, Id, add(you, Mana, Limit)),
    constant_mana(Mana), once_only(Object, Id), self_contained(Item) : demands(Object, Id, _, Item).
plain(Object, Id, Mana, Limit) :- with_strings(Object, Id, Mana, Limit).

yielding(Mana, on(Object)) :- plain(Object, _, Mana, _).
marking(Object, Written) :- plain(Object, _, _, Written).
plainly_adds(Object, Id, Bundle, Limit) :-
    plain(Object, Id, Mana, Written), bundle(Mana, on(Object), Bundle), marked(Object, Written, Limit).
provides_by(Object, Id, Bundle, Limit) :- plainly_adds(Object, Id, Bundle, Limit), not boosted(Object, Id).
provides_by(Object, Id, Bundle, Limit) :-
    boosted(Object, Id), plainly_adds(Object, Id, Said, Limit), comes_to(Object, Said, Bundle).
provides(Object, Bundle, Limit) :- provides_by(Object, _, Bundle, Limit).

% Whether an ability can be used, or what it adds, may change as other sources are used up.
varies_with_board(Object, Id) :- settling_mana(_), demands(Object, Id, _, only_if(_)).
varies_with_board(Object, Id) :- at_hand(Object, Id, Body), within(Body, if(_, _, _)).
varies_with_board(Object, Id) :-
    at_hand(Object, Id, Body), within(Body, add(_, Mana, _)), not same_mana(Mana).
written_mana(Mana) :- at_hand(_, _, Body), within(Body, add(_, Mana, _)).
written_mana(One; Two) :- written_mana(either(One, Two)).
same_mana(fixed(Pips)) :- written_mana(fixed(Pips)).
same_mana(either(One, Two)) :- written_mana(either(One, Two)), same_mana(One), same_mana(Two).
same_mana(Mana) :-
    written_mana(Mana), Mana = (one_type(Values, Number); any_mix(Values, Number)), Number < a,
    Values = (colours; commander_identity; choice(_); or(value(_), _)).

% Carrying out the plan. Sources that stay go before those that leave, since they may count them.
1 { by_ability(Object, Id) : provides_by(Object, Id, Bundle, Limit) } 1 :-
    taps_for(Object, Bundle, Limit), Limit != aid.
carried_out(Object, Id) :- completes, by_ability(Object, Id).
propose(tap(Object)) :- carried_out(Object, Id), not with_strings(Object, Id, _, _).
% CR 119.4: life is gained before it is paid, and paid before another source's damage can take it.
source_stays(Object, Id) :-
    carried_out(Object, Id), with_strings(Object, Id, _, _), not gives_itself_up(Object, Id).
source_gains_life(Object, Id) :-
    source_stays(Object, Id), candidate_source(Object, Id, _, seq(_, gain_life(_, _))).
then(prepaid_sources(1), draw_prepaid(Object, Id), Context) :-
    source_gains_life(Object, Id), context(Context).
then(prepaid_sources(2), draw_prepaid(Object, Id), Context) :-
    source_stays(Object, Id), not source_gains_life(Object, Id), demands(Object, Id, _, pay_life(_)),
    context(Context).
then(prepaid_sources(3), draw_prepaid(Object, Id), Context) :-
    source_stays(Object, Id), not source_gains_life(Object, Id), not demands(Object, Id, _, pay_life(_)),
    context(Context).
then(prepaid_sources(4), draw_prepaid(Object, Id), Context) :-
    carried_out(Object, Id), with_strings(Object, Id, _, _), gives_itself_up(Object, Id), context(Context).
add(bound(fresh(ability), prepaid, yes)) :- do(draw_prepaid(_, _), _).
