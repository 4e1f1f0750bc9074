% Producing mana (CR 106). An amount of mana is a bundle m(W, U, B, R, G, C).
% bundle(Mana, Context, Bundle) gives each bundle that a `yielding` expression could be.

%! bundle(Mana, Context, Bundle)
%! yielding(Mana, Context)
%! unit(Type, Bundle)
%! content(Bundle, Type, Number)
%! unpacked(Bundle)
%! bulk(Bundle, Size)
%! chooses_mana(Player, Mana)
%! mana_option(Bundle)
%! made_mana(Bundle)
%! pointless(Bundle)

unit(w, m(1, 0, 0, 0, 0, 0); u, m(0, 1, 0, 0, 0, 0); b, m(0, 0, 1, 0, 0, 0)).
unit(r, m(0, 0, 0, 1, 0, 0); g, m(0, 0, 0, 0, 1, 0); c, m(0, 0, 0, 0, 0, 1)).
content(m(W, U, B, R, G, C), Type, Number) :-
    unpacked(m(W, U, B, R, G, C)), (Type, Number) = ((w, W); (u, U); (b, B); (r, R); (g, G); (c, C)),
    Number > 0.
bulk(m(W, U, B, R, G, C), W + U + B + R + G + C) :- unpacked(m(W, U, B, R, G, C)).

yielding((One; Two), Context) :- yielding(either(One, Two), Context).
bundle(either(One, Two), Context, Bundle) :-
    yielding(either(One, Two), Context), bundle((One; Two), Context, Bundle).

% CR 106.10: generic symbols add colourless mana.
written_in_symbols(Pips) :- yielding((fixed(Pips); scaled(_, Pips)), _).
listed(Pips) :- written_in_symbols(Pips).
of_type(Pips, Type, Number) :-
    written_in_symbols(Pips), mana_type(Type),
    Number = #sum { Count : part(Pips, pips(Type, Count));
        Count, generic : part(Pips, pips(generic, Count)), Type = c }.
unsupported(mana_symbol(Symbol)) :-
    written_in_symbols(Pips), part(Pips, pips(Symbol, _)), not mana_type(Symbol), Symbol != generic.
in_symbols(Pips, m(W, U, B, R, G, C)) :-
    of_type(Pips, w, W), of_type(Pips, u, U), of_type(Pips, b, B), of_type(Pips, r, R), of_type(Pips, g, G),
    of_type(Pips, c, C).
bundle(fixed(Pips), Context, Bundle) :- yielding(fixed(Pips), Context), in_symbols(Pips, Bundle).
need(Amount, Context) :- yielding((scaled(Amount, _); one_type(_, Amount); any_mix(_, Amount)), Context).
bundle(scaled(Amount, Pips), Context, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    yielding(scaled(Amount, Pips), Context), amount(Amount, Context, N), N > 0,
    in_symbols(Pips, m(W, U, B, R, G, C)).

% CR 106.5: with no type to choose there is no bundle, and so no mana.
need(Values, Context) :- yielding((one_type(Values, _); any_mix(Values, _)), Context).
bundle(one_type(Values, Amount), Context, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    yielding(one_type(Values, Amount), Context), amount(Amount, Context, N), N > 0,
    is(Values, Context, Type), unit(Type, m(W, U, B, R, G, C)).
mix(Values, Context, 0, m(0, 0, 0, 0, 0, 0)) :- yielding(any_mix(Values, _), Context).
mix_size(Values, Context, N) :- yielding(any_mix(Values, Amount), Context), amount(Amount, Context, N).
mix(Values, Context, Size + 1, m(W + W1, U + U1, B + B1, R + R1, G + G1, C + C1)) :-
    mix(Values, Context, Size, m(W, U, B, R, G, C)), mix_size(Values, Context, N), Size < N, N <= 15,
    is(Values, Context, Type), unit(Type, m(W1, U1, B1, R1, G1, C1)).
undecided(too_many_mixes) :- mix_size(_, _, N), N > 15.
bundle(any_mix(Values, Amount), Context, Bundle) :-
    yielding(any_mix(Values, Amount), Context), amount(Amount, Context, N), N > 0,
    mix(Values, Context, N, Bundle).

% Unspent mana.
unspent_of(Context, Type, Number) :-
    yielding(as_unspent, Context), var(Context, you, Player), mana_type(Type),
    Number = #sum { Count, Limit : pool(Player, Type, Limit, Count) }.
bundle(as_unspent, Context, m(W, U, B, R, G, C)) :-
    unspent_of(Context, w, W), unspent_of(Context, u, U), unspent_of(Context, b, B),
    unspent_of(Context, r, R), unspent_of(Context, g, G), unspent_of(Context, c, C),
    W + U + B + R + G + C > 0.
need(Who, Context) :- need(unspent(Who, _), Context).
need(Values, Context) :- need(unspent(_, Values), Context), Values != any.
amount(unspent(Who, Values), Context, Total) :-
    need(unspent(Who, Values), Context),
    Total = #sum { Count, Player, Type, Limit :
        is(Who, Context, Player), pool(Player, Type, Limit, Count), is(Values, Context, Type);
        Count, Player, Type, Limit : is(Who, Context, Player), pool(Player, Type, Limit, Count),
            Values = any }.

% CR 106.4: the instruction puts mana in a player's pool. Several players each make their own choice.
subject(Who) :- do(add(Who, _, _), _).
recipient(Player) :-
    do(add(Who, _, _), _), among(Who, Player), playing(Player), not imagining(_), context(Context),
    not bound(Context, prepaid, yes).
recipient(Player) :- do(add(_, _, _), Context), imagining(_), actor(Player), not bound(Context, prepaid, yes).
many_recipients :- recipient(One), recipient(Two), One < Two.
then(next(Place), add(value(Player), Mana, Limit), Context) :-
    do(add(_, Mana, Limit), Context), many_recipients, recipient(Player), apnap(Player, Place).
chooses_mana(Player, Mana) :- do(add(_, Mana, _), _), recipient(Player), not many_recipients.
yielding(Mana, Context) :- chooses_mana(_, Mana), context(Context).
mana_option(Bundle) :- chooses_mana(_, Mana), context(Context), bundle(Mana, Context, Bundle).
1 { made_mana(Bundle) : mana_option(Bundle), not pointless(Bundle) } 1 :- mana_option(_).
several_mana_options :- mana_option(One), mana_option(Two), One < Two.
decided(Player, mana, Context) :- several_mana_options, chooses_mana(Player, _), context(Context), not nested.
picked(Bundle) :- several_mana_options, made_mana(Bundle).
report(event("106.5", no_mana(Source))) :-
    do(add(_, _, _), Context), chooses_mana(_, _), not mana_option(_), bound(Context, self, Source).

marking(Source, Written) :- do(add(_, _, Written), Context), bound(Context, self, Source).
by_tapping(yes) :- do(add(_, _, _), Context), bound(Context, tapping, yes).
by_tapping(no) :- do(add(_, _, _), Context), not bound(Context, tapping, yes).
propose(mana(Player, Source, Bundle, Limit, Tapping)) :-
    do(add(_, _, Written), Context), recipient(Player), made_mana(Bundle), bound(Context, self, Source),
    marked(Source, Written, Limit), by_tapping(Tapping).
add(bound(Context, made, Bundle)) :- do(add(_, _, _), Context), made_mana(Bundle).
add(bound(Context, made, Bundle)) :- event(mana(_, _, Bundle, _, _)), context(Context).
unsupported(tapped_for_mana_twice) :-
    by_tapping(yes), made_mana(_), context(Context), bound(Context, made, _), mana_is_watched.
mana_is_watched :- watching(tapped_for_mana).
mana_is_watched :- intercepting(tapped_for_mana).

unpacked(Bundle) :- event(mana(_, _, Bundle, _, _)).
pool_change(Player, Type, Limit, Number) :-
    event(mana(Player, _, Bundle, Limit, _)), content(Bundle, Type, Number).
del(pool(Player, Type, Limit, Old)) :- pool_change(Player, Type, Limit, _), pool(Player, Type, Limit, Old).
add(pool(Player, Type, Limit, Before + Number)) :-
    pool_change(Player, Type, Limit, Number), Before = #sum { Old : pool(Player, Type, Limit, Old) }.
report(event("106.4", mana(Player, Source, Bundle))) :- event(mana(Player, Source, Bundle, _, _)).
