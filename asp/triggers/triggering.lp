% From an instance of a triggered ability to one that waits for the stack.

%! tally(Key, Old) [question]
%! waiting(Trigger) [state, ignored as stack]
%! instance(New, Key, Context, Body)
%! use_up(Object, Id)

spawn(New, Context) :- instance(New, _, Context, _).
add(origin(New, Key)) :- instance(New, Key, _, _).
source_of(New, Object) :- instance(New, _, on(Object), _).
source_of(New, Object) :- instance(New, _, Context, _), bound(Context, self, Object).

% CR 603.12: a reflexive ability triggers as soon as it is made.
instance(fresh(reflex), reflexive, Context, Body) :-
    do(reflexive(Body), Context), not imagining(_), not bound(Context, came_to_nothing, yes).
% CR 303.4i: an Aura token with nothing to enchant is not created, so there is nothing for "when you do" to
% see.
assign(Context, came_to_nothing, yes) :-
    do(enter_attached(Aura, _), Context), token(Aura), has(Aura, subtype(enchantment, "Aura")),
    not choice_of(_).

% CR 603.8: a state trigger fires when its condition holds, and not again until it has left the stack.
then(state_triggers, state_triggers, game) :-
    do(perform(_), _), ability(_, _, triggered(_, state(_), _)), not imagining(_).
watches_state(key(Object, Id), on(Object), Condition, Body) :-
    do(state_triggers, _), ability(Object, Id, triggered(Zone, state(Condition), Body)), works(Object, Zone).
need(Condition, Context) :- watches_state(_, Context, Condition, _).
under_way(Key) :- watches_state(Key, _, _, _), origin(Trigger, Key), waiting(Trigger).
under_way(Key) :- watches_state(Key, _, _, _), origin(Trigger, Key), stacked(Trigger, _).
instance(fresh(trigger(Key)), Key, Context, Body) :-
    watches_state(Key, Context, Condition, Body), holds(Condition, Context), not under_way(Key).

% Most need no further check. The rest are checked once their variables are in place.
doubtful(New) :- instance(New, _, _, (per_turn(_, _); intervening(_, _))).
doubtful(New) :- instance(New, _, _, _), sees(New, happened(tapped_for_mana, _, _, _, _)).
then(intervening_ifs, check_trigger(Body), New) :- instance(New, _, _, Body), doubtful(New).
assign(New, from_mana, yes) :- instance(New, _, _, _), sees(New, happened(tapped_for_mana, _, _, _, _)).
triggers(New, Body) :- instance(New, _, _, Body), not doubtful(New).

layer_of_trigger(Body) :- do(check_trigger(Body), _).
layer_of_trigger(Body) :- layer_of_trigger(per_turn(_, Body); intervening(_, Body)).
wrapped(per_turn(Limit, Body)) :- layer_of_trigger(per_turn(Limit, Body)).
wrapped(intervening(Condition, Body)) :- layer_of_trigger(intervening(Condition, Body)).
source_of(Context, Object) :- do(check_trigger(_), Context), bound(Context, self, Object).

% CR 603.4: with an intervening "if" that is false, it does not trigger at all.
need(Condition, Context) :- layer_of_trigger(intervening(Condition, _)), context(Context).
stopped("603.4") :-
    layer_of_trigger(intervening(Condition, _)), context(Context), not holds(Condition, Context).
add(program(Context, provided(Condition))) :- layer_of_trigger(intervening(Condition, _)), context(Context).
% CR 603.2h: some trigger only so often each turn.
rationed(Object, Id, Limit) :-
    layer_of_trigger(per_turn(Limit, _)), context(Context), origin(Context, key(Object, Id)).
stopped("603.2") :- rationed(Object, Id, Limit), uses(Object, Id, Times), Times >= Limit.
use_up(Object, Id) :- rationed(Object, Id, _), not stopped(_).
del(uses(Object, Id, Times)) :- use_up(Object, Id), uses(Object, Id, Times).
add(uses(Object, Id, Times + 1)) :- use_up(Object, Id), Times = #sum { Old : uses(Object, Id, Old) }.
report(event("603.2", did_not_trigger(Source))) :- stopped("603.2"), source_of(_, Source).
report(event("603.4", untriggered(Source, condition(Source, Player, Condition)))) :-
    stopped("603.4"), source_of(_, Source), layer_of_trigger(intervening(Condition, _)), actor(Player).
triggers(Context, Body) :- layer_of_trigger(Body), not wrapped(Body), not stopped(_), context(Context).

% CR 605.1b, 605.4a: a triggered mana ability resolves at once.
opened(Body) :- do(check_trigger(_), Context), triggers(Context, Body), bound(Context, from_mana, yes).
immediate(Context) :-
    do(check_trigger(_), Context), triggers(Context, Body), bound(Context, from_mana, yes), makes_mana(Body).
then(next, Body, Context) :- immediate(Context), triggers(Context, Body).
add(waiting(Trigger); program(Trigger, line(0, Body))) :- triggers(Trigger, Body), not immediate(Trigger).
report(event("603.2", triggered(Source))) :- triggers(Trigger, _), source_of(Trigger, Source).

% Scenarios may count how often an object's abilities trigger.
counted(Key, Trigger) :-
    observed(Key), triggers(Trigger, _), source_of(Trigger, Source), has(Source, name(Key)).
counted(Key, Trigger) :- observed(Key), triggers(Trigger, _), source_of(Trigger, Source), label(Source, Key).
counted(Key, Trigger) :-
    observed(Key), triggers(Trigger, _), source_of(Trigger, Source), last(Source, label(Key)).
del(tally(Key, Old)) :- counted(Key, _), tally(Key, Old).
add(tally(Key, Total)) :-
    counted(Key, _), Total = #sum { Old : tally(Key, Old); 1, Trigger : counted(Key, Trigger) }.
