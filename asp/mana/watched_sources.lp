% Sources whose use some other ability sees (CR 106.12a, 106.12b).
% A plan counts on the mana that would come of each.
% Those in the plan are then really activated, and a second plan pays from the pool and the remaining sources.

%! listens_for(Key, Context, Pattern, Effect)
%! eyed(Object)
%! tap_effect(Object, Key, Context, Other, Effect)
%! extra_mana(Object, Key, Context, Other, Mana)
%! remakes(Object, Key, Context, Other, How)
%! unforeseen(Object)
%! boosted(Object, Id)
%! comes_to(Object, Said, Bundle)
%! prepares
%! prepared

% listens_for(Key, Context, Pattern, Effect): the triggers and replacements in force.
listens_for(key(Object, Id), on(Object), Pattern, body(Body)) :-
    settling_mana(_), ability(Object, Id, triggered(Zone, Pattern, Body)), works(Object, Zone).
listens_for(key(Object, Id), on(Object), Pattern, how(How)) :-
    settling_mana(_), ability(Object, Id, replacement(Zone, Pattern, How)), works(Object, Zone).
listens_for(Key, Key, Pattern, other) :-
    settling_mana(_), installed(Key, (triggered(_, Pattern, _); replacement(_, Pattern, _))).
listens_for(Key, Context, Pattern, other) :-
    listens_for(Key, Context,
        (either(Pattern, _); either(_, Pattern); batch(Pattern); batch_for_each_other(Pattern);
            nth(_, Pattern); of_size(_, _, Pattern)), _).

watches_use(Context, Test) :- listens_for(_, Context, event(tapped_for_mana, Test, _, _), _).
% CR 605.3b: a mana ability is never on the stack.
watches_use(Context, Test) :-
    listens_for(_, Context, event(activated, Test, _, Other), _), Other != stacked(activated).
judges(Test, Context) :- watches_use(Context, Test).
eyed(Object) :- watches_use(Context, Test), is(Test, Context, Object), usable(Object, _).
eyed(Object) :- watching(recalled(_, (tapped_for_mana; activated))), usable(Object, _).

% tap_effect(Object, Key, Context, Test on the mana, Effect): what this player's tapping it for mana sets off.
tap_listener(Key, Context, Test, Who, Other, Effect) :-
    listens_for(Key, Context, event(tapped_for_mana, Test, Who, Other), Effect).
judges(Who, Context) :- tap_listener(_, Context, _, Who, _, _).
tap_effect(Object, Key, Context, Other, Effect) :-
    tap_listener(Key, Context, Test, Who, Other, Effect), is(Test, Context, Object), usable(Object, _),
    settling_mana(Player), is(Who, Context, Player).

% CR 605.1b, 605.4a: a triggered mana ability adds its mana at once. One that adds none leaves the pool alone.
opened(Body) :- tap_effect(_, _, _, _, body(Body)).
extra_mana(Object, Key, Context, Other, Mana) :-
    tap_effect(Object, Key, Context, Other, body(add((var(player); controller(var(object))), Mana, free))).
extra_mana(Object, Key, on(Source), Other, Mana) :-
    tap_effect(Object, Key, on(Source), Other, body(add(you, Mana, free))), settling_mana(Player),
    has(Source, controller(Player)).
known_extra(Context, Mana) :-
    extra_mana(_, _, Context, _, Mana),
    Mana = (fixed(_); one_type((colours; choice(colour)), 1); any_mix(colours, (1; 2))).
yielding(Mana, Context) :- known_extra(Context, Mana).
tap_effect_known(Object, Key) :- extra_mana(Object, Key, Context, _, Mana), known_extra(Context, Mana).
tap_effect_known(Object, Key) :- extra_mana(Object, Key, _, _, one_type(produced, 1)).
tap_effect_known(Object, Key) :- tap_effect(Object, Key, _, _, body(Body)), not adds_mana(Body).
% CR 106.12b: a replacement effect changes the mana itself.
remakes(Object, Key, Context, Other, How) :-
    tap_effect(Object, Key, Context, Other, how(How)),
    How = (produce(fixed(_)); retype(value(_); colours); resize(times((2; 3), number(amount)))).
tap_effect_known(Object, Key) :- remakes(Object, Key, _, _, _).

% Where the mana cannot be foreseen, the source is elaborate.
unforeseen(Object) :- unreduced, eyed(Object).
unforeseen(Object) :- tap_effect(Object, Key, _, _, _), not tap_effect_known(Object, Key).
unforeseen(Object) :- tap_effect(Object, _, _, _, other).
unforeseen(Object) :- tap_effect(Object, _, _, Other, _), not plain_mana_test(Other).
plain_mana_test(Other) :-
    tap_effect(_, _, _, Other, _), Other = (any; at_least(_); including(value(_); choice(colour))).
unforeseen(Object) :- remakes(Object, One, _, _, _), remakes(Object, Two, _, _, _), One < Two.
unforeseen(Object) :- tap_effect(Object, _, _, _, _), usable(Object, Id), gives_itself_up(Object, Id).
unforeseen(Object) :-
    extra_mana(Object, _, on(Source), _, _), subject_to(Source, (extra_trigger(_); no_trigger(_)), _).
% CR 106.6: the extra mana must carry the same marks as the source's own, which is none.
unforeseen(Object) :-
    extra_mana(Object, _, _, _, _), at_hand(Object, _, Body), within(Body, add(_, _, Limit)), Limit != free.
unforeseen(Object) :- mentions("mana_only_from"), extra_mana(Object, _, _, _, _).
unforeseen(Object) :- extra_mana(Object, _, on(Source), _, _), has((Object; Source), supertype(snow)).
unforeseen(Object) :- usable(Object, _), subject_to(Object, ability_cost(more(_)), _).

% From the bundle that an ability says, by the one that it makes, to all that comes of tapping the source.
boosted(Object, Id) :- tap_effect(Object, _, _, _, _), demands(Object, Id, _, tap_symbol).
said_bundle(Object, Said) :- boosted(Object, Id), plainly_adds(Object, Id, Said, _).
unpacked(Said) :- said_bundle(_, Said).
tested_mana(Context, Said) :- tap_effect(Object, _, Context, _, _), said_bundle(Object, Said).
tested_mana(Context, Made) :- tap_effect(Object, _, Context, _, _), made_bundle(Object, _, Made).
judges(Other, Context) :- tap_effect(_, _, Context, Other, _), Other != any.
mana_fits(any, Context, Bundle) :- tap_effect(_, _, Context, any, _), tested_mana(Context, Bundle).
mana_fits(Other, Context, Bundle) :-
    tap_effect(_, _, Context, Other, _), Other != any, is(Other, Context, Bundle).
remade_by(Object, Said, Context, How) :-
    remakes(Object, _, Context, Other, How), said_bundle(Object, Said), mana_fits(Other, Context, Said).
remade_as(Object, Said, Context, Mana) :- remade_by(Object, Said, Context, produce(Mana)).
remade_as(Object, Said, Context, one_type(Values, Size)) :-
    remade_by(Object, Said, Context, retype(Values)), bulk(Said, Size).
yielding(Mana, Context) :- remade_as(_, _, Context, Mana).
made_bundle(Object, Said, Made) :- remade_as(Object, Said, Context, Mana), bundle(Mana, Context, Made).
made_bundle(Object, Said, m(N * W, N * U, N * B, N * R, N * G, N * C)) :-
    remade_by(Object, Said, _, resize(times(N, _))), Said = m(W, U, B, R, G, C).
made_bundle(Object, Said, Said) :- said_bundle(Object, Said), not remade_by(Object, Said, _, _).

extra_for(Object, Made, Key, Context, Mana) :-
    extra_mana(Object, Key, Context, Other, Mana), made_bundle(Object, _, Made),
    mana_fits(Other, Context, Made).
extra_bundle(Object, Made, Key, Bundle) :-
    extra_for(Object, Made, Key, Context, Mana), known_extra(Context, Mana), bundle(Mana, Context, Bundle).
extra_bundle(Object, Made, Key, Bundle) :-
    extra_for(Object, Made, Key, _, one_type(produced, 1)), content(Made, Type, _), unit(Type, Bundle).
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

% Carrying out the first plan.
may_draw_as(Object, Id, Said, Bundle) :-
    boosted(Object, Id), plainly_adds(Object, Id, Said, _), comes_to(Object, Said, Bundle).
may_draw_as(Object, Id, Said, Said) :-
    eyed(Object), plainly_adds(Object, Id, Said, _), not boosted(Object, Id).
1 { draws_as(Object, Id, Said) : may_draw_as(Object, Id, Said, Bundle) } 1 :-
    eyed(Object), by_ability(Object, Id), taps_for(Object, Bundle, _).
prepares :- draws_as(_, _, _).
drawn_from(Object) :- draws_as(Object, _, _).
then(next(1), draw_as(Object, Id, Said), Context) :-
    draws_as(Object, Id, Said), context(Context), not gives_itself_up(Object, Id).
then(next(2), draw_as(Object, Id, Said), Context) :-
    draws_as(Object, Id, Said), context(Context), gives_itself_up(Object, Id).
then(next(3), pay_mana(Purpose), Context) :- prepares, do(pay_mana(Purpose), Context).
add(bound(fresh(ability), meant, Said)) :- do(draw_as(_, _, Said), _).
pointless(Bundle) :-
    mana_option(Bundle), context(Context), bound(Context, meant, Said), mana_option(Said), Bundle != Said.
assign(Context, prepared, yes) :- prepares, context(Context).
prepared :- do(pay_mana(_), Context), bound(Context, prepared, yes).
reset(Context, prepared) :- prepared, context(Context).
