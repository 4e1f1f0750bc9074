% Amounts of mana (CR 106.1). A bundle m(W, U, B, R, G, C) says how much there is of each of the six types.

%! single_mana(Type, Bundle): The bundle is one mana of this type.
%! need_contents(Bundle): A rule derives this to ask what is in a bundle, and reads `bundle_has` and
%!   `bundle_size`.
%! bundle_has(Bundle, Type, Number): The bundle has this much mana of the type, which is at least one.
%! bundle_size(Bundle, Size): The bundle has this much mana in all.
%! need_bundle(Mana, Context): A rule derives this to ask what a card's words for mana could come to, and
%!   reads
%!   `bundle`.
%! bundle(Mana, Context, Bundle): The words could come to this bundle. There is one for each choice that they
%!   offer, and none if they come to no mana.

% CR 106.1b: a bundle has a place for each type.
single_mana(w, m(1, 0, 0, 0, 0, 0); u, m(0, 1, 0, 0, 0, 0); b, m(0, 0, 1, 0, 0, 0)).
single_mana(r, m(0, 0, 0, 1, 0, 0); g, m(0, 0, 0, 0, 1, 0); c, m(0, 0, 0, 0, 0, 1)).
bundle_has(m(W, U, B, R, G, C), Type, Number) :-
    need_contents(m(W, U, B, R, G, C)), (Type, Number) = ((w, W); (u, U); (b, B); (r, R); (g, G); (c, C)),
    Number > 0.
bundle_size(m(W, U, B, R, G, C), W + U + B + R + G + C) :- need_contents(m(W, U, B, R, G, C)).

% "Add this or that" offers what either half offers.
need_bundle((One; Two), Context) :- need_bundle(either(One, Two), Context).
bundle(either(One, Two), Context, Bundle) :-
    need_bundle(either(One, Two), Context), bundle((One; Two), Context, Bundle).

% Mana written in symbols (CR 106.2).
written_in_symbols(Pips) :- need_bundle((fixed(Pips); scaled(_, Pips)), _).
written_in_symbols(First; Rest) :- written_in_symbols(and(First, Rest)).
% CR 106.10: generic symbols add colourless mana. Hybrid, Phyrexian and snow symbols are not supported here.
of_type(pips(Type, Count), Type, Count) :- written_in_symbols(pips(Type, Count)), mana_type(Type).
of_type(pips(generic, Count), c, Count) :- written_in_symbols(pips(generic, Count)).
of_type(nothing, Type, 0) :- written_in_symbols(nothing), mana_type(Type).
of_type(pips(Symbol, Count), Type, 0) :-
    written_in_symbols(pips(Symbol, Count)), mana_type(Type), Symbol != Type, (Symbol, Type) != (generic, c).
unsupported(mana_symbol(Symbol)) :-
    written_in_symbols(pips(Symbol, _)), not mana_type(Symbol), Symbol != generic.
% They are added up item by item. With a sum, clingo would ground every part of the total as a bundle.
of_type(and(First, Rest), Type, One + Two) :-
    written_in_symbols(and(First, Rest)), of_type(First, Type, One), of_type(Rest, Type, Two).
in_symbols(Pips, m(W, U, B, R, G, C)) :-
    of_type(Pips, w, W), of_type(Pips, u, U), of_type(Pips, b, B), of_type(Pips, r, R), of_type(Pips, g, G),
    of_type(Pips, c, C).
bundle(fixed(Pips), Context, Bundle) :- need_bundle(fixed(Pips), Context), in_symbols(Pips, Bundle).
% "For each" multiplies the symbols.
need(Amount, Context) :- need_bundle((scaled(Amount, _); one_type(_, Amount); any_mix(_, Amount)), Context).
bundle(scaled(Amount, Pips), Context, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    need_bundle(scaled(Amount, Pips), Context), amount(Amount, Context, N), N > 0,
    in_symbols(Pips, m(W, U, B, R, G, C)).

% Mana of any one type. CR 106.5: with no type to choose there is no bundle, and so no mana.
need(Values, Context) :- need_bundle((one_type(Values, _); any_mix(Values, _)), Context).
bundle(one_type(Values, Amount), Context, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    need_bundle(one_type(Values, Amount), Context), amount(Amount, Context, N), N > 0,
    is(Values, Context, Type), single_mana(Type, m(W, U, B, R, G, C)).

% One mana of each of some types.
need(Values, Context) :- need_bundle(one_of_each(Values), Context).
one_if_named(Values, Context, Type, Number) :-
    need_bundle(one_of_each(Values), Context), mana_type(Type),
    Number = #count { 1 : is(Values, Context, Type) }.
bundle(one_of_each(Values), Context, m(W, U, B, R, G, C)) :-
    one_if_named(Values, Context, w, W), one_if_named(Values, Context, u, U),
    one_if_named(Values, Context, b, B), one_if_named(Values, Context, r, R),
    one_if_named(Values, Context, g, G), one_if_named(Values, Context, c, C), W + U + B + R + G + C > 0.

% Mana in any combination is built up one mana at a time. Past fifteen there are too many ways to list.
mix(Values, Context, 0, m(0, 0, 0, 0, 0, 0)) :- need_bundle(any_mix(Values, _), Context).
mix_size(Values, Context, N) :- need_bundle(any_mix(Values, Amount), Context), amount(Amount, Context, N).
mix(Values, Context, Size + 1, m(W + W1, U + U1, B + B1, R + R1, G + G1, C + C1)) :-
    mix(Values, Context, Size, m(W, U, B, R, G, C)), mix_size(Values, Context, N), Size < N, N <= 15,
    is(Values, Context, Type), single_mana(Type, m(W1, U1, B1, R1, G1, C1)).
undecided(too_many_mixes) :- mix_size(_, _, N), N > 15.
bundle(any_mix(Values, Amount), Context, Bundle) :-
    need_bundle(any_mix(Values, Amount), Context), amount(Amount, Context, N), N > 0,
    mix(Values, Context, N, Bundle).

% CR 106.4: unspent mana is what is in a pool. Doubling it adds as much again of each type.
unspent_of(Context, Type, Number) :-
    need_bundle(as_unspent, Context), var(Context, you, Player), mana_type(Type),
    Number = #sum { Count, Limit : pool(Player, Type, Limit, Count) }.
bundle(as_unspent, Context, m(W, U, B, R, G, C)) :-
    unspent_of(Context, w, W), unspent_of(Context, u, U), unspent_of(Context, b, B),
    unspent_of(Context, r, R), unspent_of(Context, g, G), unspent_of(Context, c, C),
    W + U + B + R + G + C > 0.
% An amount may count the unspent mana of some players, of some types or of all.
need(Who, Context) :- need(unspent(Who, _), Context).
need(Values, Context) :- need(unspent(_, Values), Context), Values != any.
amount(unspent(Who, Values), Context, Total) :-
    need(unspent(Who, Values), Context),
    Total = #sum { Count, Player, Type, Limit :
        is(Who, Context, Player), pool(Player, Type, Limit, Count), is(Values, Context, Type);
        Count, Player, Type, Limit : is(Who, Context, Player), pool(Player, Type, Limit, Count),
            Values = any }.
