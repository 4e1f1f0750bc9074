% What a permanent could produce (CR 106.7). Rounds start from nothing and go on until they add nothing, so a
% loop of permanents that only look at each other produces no mana.

%! could(Object, Type) [view]
%! deed(Context, Occurrence, Id) [state, ignored as history]
%! imagining(Object) [state, ignored as transient]
%! rounds
%! producer(Object, Id, Cost, Body)

need(Things, Context) :- need((producible(Things); could_produce(Things)), Context).
is(producible(Things), Context, Type) :-
    need(producible(Things), Context), is(Things, Context, Object), could(Object, Type).
is(producible(Things), Context, Type) :-
    need(producible(Things), Context), is(Things, Context, Object), last(Object, could_make(Type)).
is(could_produce(Values), Context, Object) :-
    need(could_produce(Values), Context), is(Values, Context, Type), could(Object, Type).
% CR 608.2h: an ability that sacrifices a land to ask about it uses its last known information.
add(last(Object, could_make(Type))) :-
    vanishes(Object), permanent(Object), context(Context),
    program(Context, line(_, add(_, one_type(producible(var(_)), _), _))), could(Object, Type).

% Any ability counts, and its costs are ignored.
rounds :- do((could_produce; could_round), _).
producer(Object, Id, Cost, Body) :-
    rounds, permanent(Object), ability(Object, Id, activated(battlefield, Cost, Body)).
producer(Object, Id, nothing, Body) :-
    rounds, permanent(Object), ability(Object, Id, triggered(battlefield, _, Body)).
opened(Body) :- producer(_, _, _, Body).

% Most abilities can be read off. The rest are resolved in imagination, with every choice and order of
% replacements.
first_mana(Object, Id, Mana) :- producer(Object, Id, _, add(_, Mana, _)).
first_mana(Object, Id, Mana) :-
    producer(Object, Id, _, seq(add(_, Mana, _), Rider)),
    Rider = (damage(self, you, _); gain_life(you, _); lose_life(you, _); apply(self, rule(doesnt_untap), _)).
evident(Object, Id, Mana) :-
    first_mana(Object, Id, Mana), Mana = (fixed(_); one_type(_, 1)), not intercepting(tapped_for_mana).
yielding(Mana, on(Object)) :- do(could_round, _), evident(Object, _, Mana).
evident_bundle(Object, Bundle) :-
    do(could_round, _), evident(Object, _, Mana), bundle(Mana, on(Object), Bundle).
unpacked(Bundle) :- evident_bundle(_, Bundle).
then(next(1), suppose(Object, imagine(Object, Cost, Body)), game) :-
    do(could_produce, _), producer(Object, Id, Cost, Body), adds_mana(Body), not evident(Object, Id, _).
then(next(2), could_round, game) :- do(could_produce, _).
discovered(Object, Type) :- evident_bundle(Object, Bundle), content(Bundle, Type, _), not could(Object, Type).
discovered(Object, Type) :- do(could_round, _), learned(game, Object, makes(Type)), not could(Object, Type).
add(could(Object, Type)) :- discovered(Object, Type).
then(next(1), could_produce, game) :- discovered(_, _).

add(imagining(Object); bound(fresh(hypothetical), self, Object); bound(fresh(hypothetical), nested, yes)) :-
    do(imagine(Object, _, _), _).
add(bound(fresh(hypothetical), you, Player)) :- do(imagine(Object, _, _), _), has(Object, controller(Player)).
opened(Cost; Body) :- do(imagine(_, Cost, Body), _).
add(bound(fresh(hypothetical), tapping, yes)) :-
    do(imagine(_, Cost, Body), _), within(Cost, tap_symbol), makes_mana(Body).
% An X in the cost could be anything. One and two are all that a replacement effect tells apart.
1 { imagined_x(1..2) } 1 :- do(imagine(_, Cost, _), _), Cost != tap_symbol, Cost != nothing.
add(bound(fresh(hypothetical), x, X)) :- imagined_x(X).
% The same goes for the counters that it would remove.
add(deed(fresh(hypothetical), happened(counters_removed(Sort), Object, Player, Kind, X),
        fresh(hypothetical))) :-
    do(imagine(Object, Cost, _), _), within(Cost, remove_counters(self, Kind, (x; all))), Sort = (Kind; any),
    imagined_x(X), has(Object, controller(Player)).
imagined_body(Body) :- do(imagine(_, _, Body), _).
imagined_body(Body) :- imagined_body(per_turn(_, Body)).
imagined_body(if(Condition, Body, nothing)) :- imagined_body(intervening(Condition, Body)).
then(next(1), announce(0, Body), fresh(hypothetical)) :- imagined_body(Body), not imagined_wrapper(Body).
imagined_wrapper(per_turn(Limit, Body)) :- imagined_body(per_turn(Limit, Body)).
imagined_wrapper(intervening(Condition, Body)) :- imagined_body(intervening(Condition, Body)).
then(next(2), resolve_mana_ability, fresh(hypothetical)) :- imagined_body(_).
report(found(makes(Type))) :-
    imagining(Object), event(mana(_, Object, Bundle, _, _)), content(Bundle, Type, _).
unsupported(could_produce_by_cost(Object)) :-
    imagining(Object), do(add(_, _, _), Context), need(this_way(_), Context), not deed(Context, _, _).
