% Sources whose use some other ability sees (CR 106.12a, 106.12b).
% A plan counts on the mana that would come of each (boosted_mana.lp).
% Those in the plan are then really activated, and a second plan pays from the pool and the remaining sources.

%! listens_for(Key, Context, Pattern, Effect): A trigger or replacement effect that is in force during a
%!   payment waits for this pattern. Its effect is body(Body), how(How), or `other` if that is not followed.
%! watched_source(Object): Some ability sees this source tapped for mana or activated, so it must really be
%!   activated.
%! tap_effect(Object, Key, Context, ManaTest, Effect): This player's tapping the source for mana that passes
%!   the test sets off that trigger or replacement effect.
%! extra_mana(Object, Key, Context, ManaTest, Mana): That effect is a trigger that only gives the player this
%!   further mana.
%! replaces_mana(Object, Key, Context, ManaTest, How): That effect is a replacement that changes the mana in a
%!   way
%!   that a plan can count on.
%! known_extra(Context, Mana): The further mana does not depend on the board, or on what the source added.
%! cannot_be_planned(Object): What comes of using the source cannot be worked out beforehand, so it is
%!   elaborate. Any
%!   rule that finds a reason derives this.
%! prepares: This move's plan has watched sources, which are activated before the mana is paid.
%! prepared: They have been activated, and this move makes the second plan.

% The triggers and replacement effects in force: those of objects, and those that resolved effects have left.
listens_for(key(Object, Id), on(Object), Pattern, body(Body)) :-
    paying_mana(_), ability(Object, Id, triggered(Zone, Pattern, Body)), works(Object, Zone).
listens_for(key(Object, Id), on(Object), Pattern, how(How)) :-
    paying_mana(_), ability(Object, Id, replacement(Zone, Pattern, How)), works(Object, Zone).
listens_for(Key, Key, Pattern, other) :-
    paying_mana(_), installed(Key, (triggered(_, Pattern, _); replacement(_, Pattern, _))).
% A compound pattern waits for each of its parts.
listens_for(Key, Context, Pattern, other) :-
    listens_for(Key, Context,
        (either(Pattern, _); either(_, Pattern); batch(Pattern); batch_for_each_other(Pattern);
            nth(_, Pattern); of_size(_, _, Pattern)), _).

% A source is watched if some of them waits for its tapping for mana, or for its activation.
% CR 605.3b: a mana ability is never on the stack.
watches_use(Context, Test) :- listens_for(_, Context, event(tapped_for_mana, Test, _, _), _).
watches_use(Context, Test) :-
    listens_for(_, Context, event(activated, Test, _, Other), _), Other != stacked(activated).
tests_particular(Test, Context) :- watches_use(Context, Test).
watched_source(Object) :- watches_use(Context, Test), is(Test, Context, Object), usable_source(Object, _).
% Every source is, if a card looks back at such events.
watched_source(Object) :- watching(recalled(_, (tapped_for_mana; activated))), usable_source(Object, _).

% What this player's tapping a source for mana sets off.
tap_listener(Key, Context, Test, Who, Other, Effect) :-
    listens_for(Key, Context, event(tapped_for_mana, Test, Who, Other), Effect).
tests_particular(Who, Context) :- tap_listener(_, Context, _, Who, _, _).
tap_effect(Object, Key, Context, Other, Effect) :-
    tap_listener(Key, Context, Test, Who, Other, Effect), is(Test, Context, Object), usable_source(Object, _),
    paying_mana(Player), is(Who, Context, Player).

% CR 605.1b, 605.4a: a triggered mana ability adds its mana at once.
opened(Body) :- tap_effect(_, _, _, _, body(Body)).
extra_mana(Object, Key, Context, Other, Mana) :-
    tap_effect(Object, Key, Context, Other, body(add((var(player); controller(var(object))), Mana, free))).
extra_mana(Object, Key, on(Source), Other, Mana) :-
    tap_effect(Object, Key, on(Source), Other, body(add(you, Mana, free))), paying_mana(Player),
    has(Source, controller(Player)).
% A plan can count on mana that is written out, of a chosen colour, or of a type that the source produced.
known_extra(Context, Mana) :-
    extra_mana(_, _, Context, _, Mana),
    Mana = (fixed(_); one_type((colours; choice(colour)), 1); any_mix(colours, (1; 2))).
need_bundle(Mana, Context) :- known_extra(Context, Mana).
tap_effect_known(Object, Key) :- extra_mana(Object, Key, Context, _, Mana), known_extra(Context, Mana).
tap_effect_known(Object, Key) :- extra_mana(Object, Key, _, _, one_type(produced, 1)).
% A trigger that adds no mana leaves the pool alone.
tap_effect_known(Object, Key) :- tap_effect(Object, Key, _, _, body(Body)), not adds_mana(Body).
% CR 106.12b: a replacement effect changes the mana itself.
% A plan can count on set mana, another type, and twice or three times as much.
replaces_mana(Object, Key, Context, Other, How) :-
    tap_effect(Object, Key, Context, Other, how(How)),
    How = (produce(fixed(_)); retype(value(_); colours); resize(times((2; 3), number(amount)))).
tap_effect_known(Object, Key) :- replaces_mana(Object, Key, _, _, _).

% The source is elaborate if reductions are off, or if its tapping has any other effect.
cannot_be_planned(Object) :- unreduced, watched_source(Object).
cannot_be_planned(Object) :- tap_effect(Object, Key, _, _, _), not tap_effect_known(Object, Key).
cannot_be_planned(Object) :- tap_effect(Object, _, _, _, other).
% Likewise if the effect tests more than the type and amount of the mana.
cannot_be_planned(Object) :- tap_effect(Object, _, _, Other, _), not plain_mana_test(Other).
plain_mana_test(Other) :-
    tap_effect(_, _, _, Other, _), Other = (any; at_least(_); including(value(_); choice(colour))).
% CR 616.1: or if two replacement effects apply, so that the player chooses their order.
cannot_be_planned(Object) :-
    replaces_mana(Object, One, _, _, _), replaces_mana(Object, Two, _, _, _), One < Two.
% Or if the source leaves as it is used, the trigger may come twice or not at all, or activating costs more.
cannot_be_planned(Object) :-
    tap_effect(Object, _, _, _, _), usable_source(Object, Id), gives_itself_up(Object, Id).
cannot_be_planned(Object) :-
    extra_mana(Object, _, on(Source), _, _), subject_to(Source, (extra_trigger(_); no_trigger(_)), _).
cannot_be_planned(Object) :- usable_source(Object, _), subject_to(Object, ability_cost(more(_)), _).
% CR 106.6: the extra mana must carry the same marks as the source's own, which is none.
cannot_be_planned(Object) :-
    extra_mana(Object, _, _, _, _), ability_at_hand(Object, _, Body), within(Body, add(_, _, Limit)),
    Limit != free.
cannot_be_planned(Object) :- marks_sources, extra_mana(Object, _, _, _, _).
cannot_be_planned(Object) :- extra_mana(Object, _, on(Source), _, _), has((Object; Source), supertype(snow)).

% Carrying out the first plan. Each watched source adds mana that can come to what the plan counted on.
may_draw_as(Object, Id, Said, Bundle) :-
    has_tap_effect(Object, Id), plainly_adds(Object, Id, Said, _), comes_to(Object, Said, Bundle).
may_draw_as(Object, Id, Said, Said) :-
    watched_source(Object), plainly_adds(Object, Id, Said, _), not has_tap_effect(Object, Id).
1 { draws_as(Object, Id, Said) : may_draw_as(Object, Id, Said, Bundle) } 1 :-
    watched_source(Object), by_ability(Object, Id), taps_for(Object, Bundle, _).
% Those sources are activated, and the ones that give themselves up go last.
prepares :- draws_as(_, _, _).
drawn_from(Object) :- draws_as(Object, _, _).
then(next(1), draw_as(Object, Id, Said), Context) :-
    draws_as(Object, Id, Said), context(Context), not gives_itself_up(Object, Id).
then(next(2), draw_as(Object, Id, Said), Context) :-
    draws_as(Object, Id, Said), context(Context), gives_itself_up(Object, Id).
% Each makes the choice of mana that the plan meant.
add(bound(fresh(ability), meant, Said)) :- do(draw_as(_, _, Said), _).
skipped_bundle(Bundle) :-
    mana_option(Bundle), context(Context), bound(Context, meant, Said), mana_option(Said), Bundle != Said.
% Then the payment goes on with its second plan.
then(next(3), pay_mana(Purpose), Context) :- prepares, do(pay_mana(Purpose), Context).
assign(Context, prepared, yes) :- prepares, context(Context).
prepared :- do(pay_mana(_), Context), bound(Context, prepared, yes).
reset(Context, prepared) :- prepared, context(Context).
