% All the mana that comes of tapping a watched source (watched_sources.lp). The bundle that its ability says
% is changed by a replacement effect into the one that it makes, and triggered mana abilities add to that.

%! has_tap_effect(Object, Id): The mana ability has {T} in its cost, and tapping its source for mana sets
%!   something
%!   off.
%! comes_to(Object, Said, Bundle): If the source's ability adds the first bundle, the player could get the
%!   second in all.

% The bundles that the ability says.
has_tap_effect(Object, Id) :- tap_effect(Object, _, _, _, _), demands(Object, Id, _, tap_symbol).
said_bundle(Object, Said) :- has_tap_effect(Object, Id), plainly_adds(Object, Id, Said, _).
need_contents(Said) :- said_bundle(_, Said).

% An effect's test is tried on the mana both as it is said and as it is made.
tested_mana(Context, Said) :- tap_effect(Object, _, Context, _, _), said_bundle(Object, Said).
tested_mana(Context, Made) :- tap_effect(Object, _, Context, _, _), made_bundle(Object, _, Made).
tests_particular(Other, Context) :- tap_effect(_, _, Context, Other, _), Other != any.
% The effect applies if it has no test, or the mana passes.
mana_fits(any, Context, Bundle) :- tap_effect(_, _, Context, any, _), tested_mana(Context, Bundle).
mana_fits(Other, Context, Bundle) :-
    tap_effect(_, _, Context, Other, _), Other != any, is(Other, Context, Bundle).

% CR 106.12b: a replacement effect may name other mana, or another type for the same amount.
remade_by(Object, Said, Context, How) :-
    replaces_mana(Object, _, Context, Other, How), said_bundle(Object, Said), mana_fits(Other, Context, Said).
remade_as(Object, Said, Context, Mana) :- remade_by(Object, Said, Context, produce(Mana)).
remade_as(Object, Said, Context, one_type(Values, Size)) :-
    remade_by(Object, Said, Context, retype(Values)), bundle_size(Said, Size).
need_bundle(Mana, Context) :- remade_as(_, _, Context, Mana).
% That is what is made, or else a multiple. With no replacement, the ability makes what it says.
made_bundle(Object, Said, Made) :- remade_as(Object, Said, Context, Mana), bundle(Mana, Context, Made).
made_bundle(Object, Said, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    remade_by(Object, Said, _, resize(times(N, _))), Said = m(W, U, B, R, G, C).
made_bundle(Object, Said, Said) :- said_bundle(Object, Said), not remade_by(Object, Said, _, _).

% CR 106.12a: each trigger sees the mana that was made, and adds its own.
extra_for(Object, Made, Key, Context, Mana) :-
    extra_mana(Object, Key, Context, Other, Mana), made_bundle(Object, _, Made),
    mana_fits(Other, Context, Made).
extra_bundle(Object, Made, Key, Bundle) :-
    extra_for(Object, Made, Key, Context, Mana), known_extra(Context, Mana), bundle(Mana, Context, Bundle).
extra_bundle(Object, Made, Key, Bundle) :-
    extra_for(Object, Made, Key, _, one_type(produced, 1)), bundle_has(Made, Type, _),
    single_mana(Type, Bundle).
% The triggers are put in a row, and their bundles are added up one by one.
extra_place(Object, Made, Key, Place) :-
    extra_bundle(Object, Made, Key, _),
    Place = #count { Other : extra_bundle(Object, Made, Other, _), Other < Key }.
with_extras(Object, Made, 0, Made) :- made_bundle(Object, _, Made).
with_extras(Object, Made, Place + 1, m(W + W1, U + U1, B + B1, R + R1, G + G1, C + C1)) :-
    with_extras(Object, Made, Place, m(W, U, B, R, G, C)), extra_place(Object, Made, Key, Place),
    extra_bundle(Object, Made, Key, m(W1, U1, B1, R1, G1, C1)).
comes_to(Object, Said, Bundle) :-
    made_bundle(Object, Said, Made), with_extras(Object, Made, Place, Bundle),
    not extra_place(Object, Made, _, Place).
