% "Tapped for mana" (CR 106.12): what triggers on it, and what replaces it.

%! tested_mana(Context, Bundle): An ability with this context is asked whether the bundle is mana that it
%!   waits for. A rule derives this to have tests such as "two or more mana" judge the bundle.

% CR 106.12a: it triggers only when mana is really produced.
occurs(tapped_for_mana, Source, Player, Bundle, Size) :-
    watching(tapped_for_mana), event(mana(_, Source, Bundle, _, yes)), bundle_size(Bundle, Size),
    actor(Player).

% CR 106.12b: a replacement effect changes the production itself, and sees its type and amount so far.
need_contents(Bundle) :-
    intercepting(tapped_for_mana), not paying_mana(_), upcoming(_, mana(_, _, Bundle, _, yes)).
would(Key, happened(tapped_for_mana, Source, Player, Bundle, Size)) :-
    intercepting(tapped_for_mana), upcoming(Key, mana(_, Source, Bundle, _, yes)), bundle_size(Bundle, Size),
    actor(Player).

% A trigger or replacement effect may test the mana of the event.
tested_mana(Context, Bundle) :- probe(event(tapped_for_mana, _, _, _), Context, happened(_, _, _, Bundle, _)).
need_contents(Bundle) :- tested_mana(_, Bundle).
% It may ask for a type that is in it, or for a least amount.
need(Values, Context) :- need(including(Values), Context).
is(including(Values), Context, Bundle) :-
    need(including(Values), Context), tested_mana(Context, Bundle), bundle_has(Bundle, Type, _),
    is(Values, Context, Type).
is(at_least(Least), Context, Bundle) :-
    need(at_least(Least), Context), tested_mana(Context, Bundle), bundle_size(Bundle, Size), Size >= Least.
% "Any type that it produced" stands for the types in that mana.
need_contents(Bundle) :- need(produced, Context), bound(Context, other, Bundle).
is(produced, Context, Type) :-
    need(produced, Context), bound(Context, other, Bundle), bundle_has(Bundle, Type, _).

% CR 106.6a: whatever the mana becomes, its restrictions stay.
need_contents(Bundle) :- rewriting(_, mana(_, _, Bundle, _, _)).
becomes(mana(Player, Source, Bundle, Limit, Tapping)) :-
    rewriting(_, mana(Player, Source, _, Limit, Tapping)), remade(Bundle).
% A new amount keeps the proportions of the types. One that does not divide evenly is not supported.
remade(m(W * N / Size, U * N / Size, B * N / Size, R * N / Size, G * N / Size, C * N / Size)) :-
    resized(N), N > 0, rewriting(_, mana(_, _, m(W, U, B, R, G, C), _, _)),
    bundle_size(m(W, U, B, R, G, C), Size).
unsupported(uneven_mana) :-
    resized(N), rewriting(_, mana(_, _, Bundle, _, _)), bundle_size(Bundle, Size),
    bundle_has(Bundle, _, Number), Number * N \ Size != 0.
% The replacement may name other mana instead, or another type for the same amount.
chooses_mana(Player, Mana) :- rewriting(produce(Mana), mana(Player, _, _, _, _)).
chooses_mana(Player, one_type(Values, Size)) :-
    rewriting(retype(Values), mana(Player, _, Bundle, _, _)), bundle_size(Bundle, Size).
remade(Bundle) :- rewriting((produce(_); retype(_)), _), made_mana(Bundle).
% Or it may change only the mana of some types.
subject(From; To) :- rewriting(recolour(From, To), _).
type_after(Old, New) :- rewriting(recolour(From, To), _), among(From, Old), among(To, New).
type_after(Old, Old) :- rewriting(recolour(From, _), _), mana_type(Old), not among(From, Old).
recoloured(Type, Total) :-
    rewriting(recolour(_, _), mana(_, _, Bundle, _, _)), mana_type(Type),
    Total = #sum { Number, Old : bundle_has(Bundle, Old, Number), type_after(Old, Type) }.
remade(m(W, U, B, R, G, C)) :-
    recoloured(w, W), recoloured(u, U), recoloured(b, B), recoloured(r, R), recoloured(g, G),
    recoloured(c, C).
% CR 106.5: a type that is not defined leaves no mana.
dropped :- rewriting((produce(_); retype(_)), mana(_, _, _, _, _)).
