% Plain mana abilities: those whose mana is known before they are activated, and which can be used only once.
% A plan can count on them without activating them.

%! plain(Object, Id, Mana, Limit): The ability is plain. It adds this mana with this limit, as its text has
%!   them.
%! candidate_source(Object, Id, Cost, Body): The usable mana ability has this cost and body, and is plain if
%!   those are simple enough.
%! plain_with_extras(Object, Id, Mana, Limit): It is plain, but has costs or effects besides tapping and mana,
%!   such
%!   as a pain land's damage.
%! gives_itself_up(Object, Id): The ability's cost sacrifices, exiles or discards its own source.
%! plainly_adds(Object, Id, Bundle, Limit): The plain ability could add this bundle, before other abilities
%!   change or add to it.
%! provides_by(Object, Id, Bundle, Limit): Using it could yield this bundle, with what other abilities do.
%! varies_with_board(Object, Id): Whether the ability can be used, or what it adds, may change as other
%!   sources are used up.

% A source that watched_sources.lp or filters.lp cannot plan for is not plain.
candidate_source(Object, Id, Cost, Body) :-
    usable_source(Object, Id), not cannot_be_planned(Object), not elaborate_filter(Object, Id),
    not drawn_already(Object), ability(Object, Id, activated(_, Cost, Body)).
drawn_already(Object) :- prepared, watched_source(Object).

% The simplest only tap and add mana, perhaps for other mana.
simple_body(Object, Id, Body) :- candidate_source(Object, Id, (tap_symbol; and(mana(_), tap_symbol)), Body).
plain(Object, Id, Mana, Limit) :- simple_body(Object, Id, add(you, Mana, Limit)), Mana != as_unspent.
% A condition that chooses between two kinds of mana is judged now.
need(Condition, on(Object)) :- simple_body(Object, _, if(Condition, add(you, _, _), add(you, _, _))).
simple_body(Object, Id, Then) :-
    simple_body(Object, Id, if(Condition, Then, add(you, _, _))), holds(Condition, on(Object)).
simple_body(Object, Id, add(you, Mana, Limit)) :-
    simple_body(Object, Id, if(Condition, add(you, _, _), add(you, Mana, Limit))),
    not holds(Condition, on(Object)).

% Others add a set amount, and have further costs or effects that touch no other source.
% Their mana is counted in the plan, and the rest is then carried out for real.
plain_with_extras(Object, Id, Mana, Limit) :-
    set_amount(Object, Id, Mana, Limit), not simple_body(Object, Id, add(you, Mana, Limit)),
    constant_mana(Mana), once_only(Object, Id), self_contained(Item) : demands(Object, Id, _, Item).
plain(Object, Id, Mana, Limit) :- plain_with_extras(Object, Id, Mana, Limit).
% Such an ability adds its mana first, and may then do one more thing.
set_amount(Object, Id, Mana, Limit) :- candidate_source(Object, Id, _, add(you, Mana, Limit)).
set_amount(Object, Id, Mana, Limit) :-
    candidate_source(Object, Id, _, seq(add(you, Mana, Limit), Rider)), self_contained_effect(Rider).
mana_rider(Rider) :- candidate_source(_, _, _, seq(add(you, _, _), Rider)).
% That may be damage to its controller, a change of life, or keeping the source from untapping.
self_contained_effect(damage(self, you, Number)) :- mana_rider(damage(self, you, Number)).
self_contained_effect(gain_life(Who, Number)) :- mana_rider(gain_life(Who, Number)).
self_contained_effect(lose_life(Who, Number)) :- mana_rider(lose_life(Who, Number)).
self_contained_effect(apply(self, rule(doesnt_untap), Duration)) :-
    mana_rider(apply(self, rule(doesnt_untap), Duration)).
% Its mana is written out, or is a set number of types that do not depend on the board.
constant_mana(fixed(Pips)) :- set_amount(_, _, fixed(Pips), _).
constant_mana(one_type(Values, Number)) :-
    set_amount(_, _, one_type(Values, Number), _), Number < a,
    Values = (colours; commander_identity; choice(_)).
constant_mana(any_mix(colours, Number)) :- set_amount(_, _, any_mix(colours, Number), _), Number < a.
constant_mana(one_type(or(value(Type), Others), Number)) :-
    set_amount(_, _, one_type(or(value(Type), Others), Number), _), Number < a.
% Its costs may be {T}, mana, the source itself, and a condition on activating.
self_contained(Item) :-
    demands(_, _, _, Item), Item = (tap_symbol; mana(_); sacrifice(self); move(self, exile); discard(self)).
self_contained(and(One, Two)) :- demands(_, _, _, and(One, Two)).
self_contained(only_if(Condition)) :- demands(_, _, _, only_if(Condition)).
% They may also be a set amount of life, or of its own counters.
self_contained(pay_life(Number)) :- demands(_, _, _, pay_life(Number)), Number < a.
self_contained(remove_counters(self, Kind, Number)) :-
    demands(_, _, _, remove_counters(self, Kind, Number)), Number < a.
% It can be used only once if it taps, or if it gives up a source that has no other usable mana ability.
gives_itself_up(Object, Id) :-
    paying_mana(_), demands(Object, Id, _, (sacrifice(self); move(self, exile); discard(self))).
once_only(Object, Id) :- demands(Object, Id, _, tap_symbol).
once_only(Object, Id) :- gives_itself_up(Object, Id), Id = Other : usable_source(Object, Other).

% The bundles that a plain ability could add, each with its limit.
need_bundle(Mana, on(Object)) :- plain(Object, _, Mana, _).
need_limit(Object, Written) :- plain(Object, _, _, Written).
plainly_adds(Object, Id, Bundle, Limit) :-
    plain(Object, Id, Mana, Written), bundle(Mana, on(Object), Bundle), mana_limit(Object, Written, Limit).
% A plan counts on those, as changed by whatever watches the tapping (watched_sources.lp).
provides_by(Object, Id, Bundle, Limit) :-
    plainly_adds(Object, Id, Bundle, Limit), not has_tap_effect(Object, Id).
provides_by(Object, Id, Bundle, Limit) :-
    has_tap_effect(Object, Id), plainly_adds(Object, Id, Said, Limit), comes_to(Object, Said, Bundle).
provides(Object, Bundle, Limit) :- provides_by(Object, _, Bundle, Limit).

% An ability varies with the board if it has a condition, or mana that is not always the same.
varies_with_board(Object, Id) :- paying_mana(_), demands(Object, Id, _, only_if(_)).
varies_with_board(Object, Id) :- ability_at_hand(Object, Id, Body), within(Body, if(_, _, _)).
varies_with_board(Object, Id) :-
    ability_at_hand(Object, Id, Body), within(Body, add(_, Mana, _)), not same_mana(Mana).
% All the mana that the abilities name.
written_mana(Mana) :- ability_at_hand(_, _, Body), within(Body, add(_, Mana, _)).
written_mana(One; Two) :- written_mana(either(One, Two)).
% It is always the same if it is written out, or is a set number of types that do not depend on the board.
same_mana(fixed(Pips)) :- written_mana(fixed(Pips)).
same_mana(either(One, Two)) :- written_mana(either(One, Two)), same_mana(One), same_mana(Two).
same_mana(Mana) :-
    written_mana(Mana), Mana = (one_type(Values, Number); any_mix(Values, Number)), Number < a,
    Values = (colours; commander_identity; choice(_); or(value(_), _)).
