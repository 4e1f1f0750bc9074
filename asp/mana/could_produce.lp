% What a permanent could produce (CR 106.7): the types that its abilities would add if they resolved now.
% Each is resolved in imagination, on a copy of the state. asp/scheduling/could_produce.lp says when.

%! could(Object, Type) [view]: The permanent could produce mana of this type (CR 106.7).
%! producer(Object, Id, Cost, Body): The permanent has this activated or triggered ability, which counts if it
%!   adds mana.
%! imagining(Object) [state, ignored as transient]: An ability of this permanent is resolving only to show
%!   what it could produce. Nothing triggers meanwhile.

% Cards ask for the types that some permanents could produce, or for the permanents that could produce a type.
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

% CR 106.7: any ability counts, whether or not it is a mana ability or its costs could be paid.
producer(Object, Id, Cost, Body) :-
    lists_producers, permanent(Object), ability(Object, Id, activated(battlefield, Cost, Body)).
producer(Object, Id, nothing, Body) :-
    lists_producers, permanent(Object), ability(Object, Id, triggered(battlefield, _, Body)).
opened(Body) :- producer(_, _, _, Body).

% The imagined ability has its real source and controller.
add(imagining(Object); bound(fresh(hypothetical), self, Object); bound(fresh(hypothetical), nested, yes)) :-
    do(imagine(Object, _, _), _).
add(bound(fresh(hypothetical), you, Player)) :- do(imagine(Object, _, _), _), has(Object, controller(Player)).
% CR 106.12: a mana ability with {T} in its cost taps the permanent for mana, which a replacement effect may
% change.
opened(Cost; Body) :- do(imagine(_, Cost, Body), _).
add(bound(fresh(hypothetical), tapping, yes)) :-
    do(imagine(_, Cost, Body), _), within(Cost, tap_symbol), fit_for_mana(Cost, Body).
% An X in the cost could be anything. One and two are all that a replacement effect tells apart.
1 { imagined_x(1..2) } 1 :- do(imagine(_, Cost, _), _), Cost != tap_symbol, Cost != nothing.
add(bound(fresh(hypothetical), x, X)) :- imagined_x(X).
% The same goes for the counters that it would remove.
add(deed(fresh(hypothetical), happened(counters_removed(Sort), Object, Player, Kind, X),
        fresh(hypothetical))) :-
    do(imagine(Object, Cost, _), _), within(Cost, remove_counters(self, Kind, (x; all))), Sort = (Kind; any),
    imagined_x(X), has(Object, controller(Player)).

% A limit on uses in a turn is ignored. CR 603.4: an intervening "if" must still hold.
imagined_body(Body) :- do(imagine(_, _, Body), _).
imagined_body(Body) :- imagined_body(per_turn(_, Body)).
imagined_body(if(Condition, Body, nothing)) :- imagined_body(intervening(Condition, Body)).
% What is left is announced and resolved, with every choice and every order of replacement effects.
then(next(1), announce(0, Body), fresh(hypothetical)) :- imagined_body(Body), not imagined_wrapper(Body).
imagined_wrapper(per_turn(Limit, Body)) :- imagined_body(per_turn(Limit, Body)).
imagined_wrapper(intervening(Condition, Body)) :- imagined_body(intervening(Condition, Body)).
then(next(2), resolve_mana_ability, fresh(hypothetical)) :- imagined_body(_).

% Each type that any of those ways adds could be produced.
report(found(makes(Type))) :-
    imagining(Object), event(mana(_, Object, Bundle, _, _)), bundle_has(Bundle, Type, _).
% No cost was paid, so mana that depends on what the cost did cannot be worked out.
unsupported(could_produce_by_cost(Object)) :-
    imagining(Object), do(add(_, _, _), Context), need(this_way(_), Context), not deed(Context, _, _).
