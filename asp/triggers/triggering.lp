% From an instance of a triggered ability to one that waits for the stack (CR 603), and the abilities that
% trigger without an event.

%! instance(Trigger, Key, Context, Body): The ability with this key is set off, as the new context `Trigger`.
%!   Its conditions have yet to be checked.
%! source_of(Trigger, Object): The source of that instance.
%! triggers(Trigger, Body): The instance has passed its conditions and does trigger.
%!   The body is what is left without them.
%! waiting(Trigger) [state, ignored as stack]: The ability has triggered and is not yet on
%!   the stack (CR 603.3).
%! use_up(Object, What): Derived to count one more use of something this turn, in `uses`.

% CR 603.2, 603.3a: an instance has the source and the controller that its ability has now.
spawn(New, Context) :- instance(New, _, Context, _).
add(origin(New, Key)) :- instance(New, Key, _, _).
source_of(New, Object) :- instance(New, _, on(Object), _).
source_of(New, Object) :- instance(New, _, Context, _), bound(Context, self, Object).
source_of(Context, Object) :- do(check_trigger(_), Context), bound(Context, self, Object).
% If it has no condition to check, it triggers.
triggers(New, Body) :- instance(New, _, _, Body), not needs_trigger_check(New).
% CR 603.2, 603.3: it does nothing yet, and waits for the stack.
add(waiting(Trigger); program(Trigger, line(0, Body))) :- triggers(Trigger, Body), not immediate(Trigger).
report(event("603.2", triggered(Source))) :- triggers(Trigger, _), source_of(Trigger, Source).

% An instance may be wrapped in a limit and in an intervening "if". It triggers if neither stops it.
trigger_body(Body) :- do(check_trigger(Body), _).
trigger_body(Body) :- trigger_body(per_turn(_, Body); intervening(_, Body)).
wrapped(per_turn(Limit, Body)) :- trigger_body(per_turn(Limit, Body)).
wrapped(intervening(Condition, Body)) :- trigger_body(intervening(Condition, Body)).
triggers(Context, Body) :- trigger_body(Body), not wrapped(Body), not stopped(_), context(Context).

% CR 101.1, 603.2: an ability triggers on every match, unless its own text allows only so many each turn.
limited_per_turn(Object, Id, Limit) :-
    trigger_body(per_turn(Limit, _)), context(Context), origin(Context, key(Object, Id)).
stopped("603.2") :- limited_per_turn(Object, Id, Limit), uses(Object, Id, Times), Times >= Limit.
use_up(Object, Id) :- limited_per_turn(Object, Id, _), not stopped(_).
report(event("603.2", did_not_trigger(Source))) :- stopped("603.2"), source_of(_, Source).
% Uses are counted for each object, until the turn ends.
del(uses(Object, Id, Times)) :- use_up(Object, Id), uses(Object, Id, Times).
add(uses(Object, Id, Times + 1)) :- use_up(Object, Id), Times = #sum { Old : uses(Object, Id, Old) }.

% CR 603.4: with an intervening "if" that is false, it does not trigger at all.
need(Condition, Context) :- trigger_body(intervening(Condition, _)), context(Context).
stopped("603.4") :-
    trigger_body(intervening(Condition, _)), context(Context), not holds(Condition, Context).
report(event("603.4", untriggered(Source, condition(Source, Player, Condition)))) :-
    stopped("603.4"), source_of(_, Source), trigger_body(intervening(Condition, _)), actor(Player).
% The condition is kept, to be checked again on resolution (CR 608.2a).
add(program(Context, provided(Condition))) :- trigger_body(intervening(Condition, _)), context(Context).

% CR 603.8: state triggers are checked after every event.
then(state_triggers, state_triggers, game) :-
    do(perform(_), _), ability(_, _, triggered(_, state(_), _)), not imagining(_).
watches_state(key(Object, Id), on(Object), Condition, Body) :-
    do(state_triggers, _), ability(Object, Id, triggered(Zone, state(Condition), Body)), works(Object, Zone).
need(Condition, Context) :- watches_state(_, Context, Condition, _).
% One triggers when its condition holds, and not again until it has left the stack.
instance(fresh(trigger(Key)), Key, Context, Body) :-
    watches_state(Key, Context, Condition, Body), holds(Condition, Context), not under_way(Key).
under_way(Key) :- watches_state(Key, _, _, _), origin(Trigger, Key), waiting(Trigger).
under_way(Key) :- watches_state(Key, _, _, _), origin(Trigger, Key), stacked(Trigger, _).

% CR 603.12: a reflexive ability triggers as soon as it is made.
instance(fresh(reflex), reflexive, Context, Body) :-
    do(reflexive(Body), Context), not imagining(_), not bound(Context, came_to_nothing, yes).
% CR 303.4i: an Aura token with nothing to enchant is not created, so "when you do" has nothing to see.
assign(Context, came_to_nothing, yes) :-
    do(enter_attached(Aura, _), Context), token(Aura), has(Aura, subtype(enchantment, "Aura")),
    not choice_of(_).

% CR 605.1b: an ability that triggers on tapping for mana, could add mana and has no target is a mana ability.
assign(New, from_mana, yes) :- instance(New, _, _, _), sees(New, happened(tapped_for_mana, _, _, _, _)).
opened(Body) :- do(check_trigger(_), Context), triggers(Context, Body), bound(Context, from_mana, yes).
immediate(Context) :-
    do(check_trigger(_), Context), triggers(Context, Body), bound(Context, from_mana, yes), makes_mana(Body).
% CR 605.4a: it resolves at once.
then(next, Body, Context) :- immediate(Context), triggers(Context, Body).
