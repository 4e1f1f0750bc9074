% A single mana that is drawn for a payment is spent in it, so only the types that some cost calls for are
% tried. If the source offers none of those, one type stands for all.

%! any_type_may_matter: The payment must try every type that a source offers. Any rule may derive this.

% The symbols of the cost, and of every filter that could help to pay it.
listed(Pips) :- usable_source(Object, Id), demands(Object, Id, _, mana(Pips)).
called_for(Symbol) :- mana_due(Symbol, _).
called_for(Symbol) :-
    usable_source(Object, Id), demands(Object, Id, _, mana(Pips)), part(Pips, pips(Symbol, _)).
% CR 107.4e, 107.4f: a hybrid or Phyrexian symbol calls for its colours.
called_for(One; Two) :- called_for(hybrid(One, Two)).
called_for(Symbol) :- called_for(phyrexian(Symbol)).

% Every type is tried if something watches the tapping, doubles the pool or asks what was spent.
any_type_may_matter :- tap_effect(_, _, _, _, _).
any_type_may_matter :- doubles_pool.
any_type_may_matter :- paying_mana(_), records_spending.

% Otherwise the payment hands the useful types to each ability that it activates.
assign(Context, useful, Symbol) :-
    draws_on(_, _), called_for(Symbol), not any_type_may_matter, context(Context).
reset(Context, useful) :- payment_completes, context(Context).
add(bound(fresh(ability), useful, Symbol)) :- do(draw_on(_, _), Context), bound(Context, useful, Symbol).

% That ability skips the other types, or all but one if none is useful.
single_option(Type, Bundle) :-
    context(Context), bound(Context, useful, _), nested, mana_option(Bundle), single_mana(Type, Bundle).
useful_option(Bundle) :- single_option(Type, Bundle), context(Context), bound(Context, useful, Type).
skipped_bundle(Bundle) :- single_option(_, Bundle), useful_option(_), not useful_option(Bundle).
skipped_bundle(Bundle) :-
    single_option(_, Bundle), not useful_option(_), single_option(_, Other), Other > Bundle.
