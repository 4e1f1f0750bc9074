% Instructions that leave an effect behind: continuous effects (CR 611.2), replacements and delayed triggers
% (CR 603.7).

%! lasting(Effect, Duration) [state, compared in part]: The effect goes on for that long (CR 611.2a). What it
%!   does is in `alters` or `installed`.
%! begins_effect(Effect): The current instruction creates this effect.
%! fixed_now(Change): One of the changes that the current `apply` makes, as the card words it.
%! alteration(Object, Change): A change that it makes to this object or player, with its amounts worked out.
%! installed(Effect, Ability) [state, compared in part, split by Ability]: The effect works as this ability
%!   would, with no object to have it: a delayed trigger, a replacement effect or a continuous one.
%! alters(Effect, Object, Change) [state, compared in part, split by Change]: A continuous effect of a spell
%!   or ability makes this change to this object or player (CR 611.2c). A rule that adds one also adds the
%!   effect's `stamp` and `lasting`.

% CR 611.2a: an effect lasts as long as its instruction says. CR 613.7b: it gets a timestamp as it begins.
lasts_for(Duration) :-
    do((apply(_, _, Duration); install(_, Duration); shield(_, _, Duration); shield(_, _, _, Duration)), _).
add(lasting(Effect, Duration); stamp(Effect, Effect)) :- begins_effect(Effect), lasts_for(Duration).
% CR 611.2b: an effect "for as long as" something that is already false never begins.
need(Condition, Context) :- lasts_for(while(Condition)), context(Context).
already_expired :- lasts_for(while(Condition)), context(Context), not holds(Condition, Context).
% CR 611.2b: nor does one whose duration ended while its spell or ability was waiting to resolve.
already_expired :- lasts_for(while(Condition)), context(Context), coming_duration(Context, Condition, missed).

% CR 611.2c: a change is to the objects that fit now.
listed(Changes) :- do(apply(_, Changes, _), _).
fixed_now(Change) :-
    do(apply(_, Changes, _), _), part(Changes, Change), not joint(Change), Change != nothing,
    not already_expired.
subject(Things) :- do(apply(Things, _, _), _), fixed_now(_).
altering(Object) :- do(apply(Things, _, _), _), reached(Things, Object).
% CR 118.3: a change of control can be a cost only if there is something to give and someone to get it.
gives_as_cost(Who) :- do(apply(_, control(Who), _), _), strict.
subject(Who) :- gives_as_cost(Who).
illegal("118.3", nothing_to_pay_with) :- gives_as_cost(_), not altering(_).
illegal("118.3", nothing_to_pay_with) :- gives_as_cost(Who), not among(Who, _).
% CR 611.2d: its amounts are fixed now too.
unsettled(Context, Change) :- fixed_now(Change), context(Context).
settling(Context, Object, Change) :- fixed_now(Change), altering(Object), context(Context).
alteration(Object, Settled) :-
    fixed_now(Change), altering(Object), context(Context), settles(Context, Object, Change, Settled).
% CR 707.2, 707.4: a copy effect takes the original's copiable values as they are now.
subject(Things) :- fixed_now(copy(Things, _)).
original(Object, Changes) :- fixed_now(copy(Things, Changes)), among(Things, Object).
alteration(Object, copy(Values)) :- fixed_now(copy(_, _)), altering(Object), likeness(_, _, Values).
unsupported(several_originals) :- fixed_now(copy(_, _)), original(One, _), original(Two, _), One < Two.
% CR 611.2a: the changes make up one effect. That of a `for_each` waits for its last round.
add(alters(fresh(effect), Object, Change)) :-
    alteration(Object, Change), context(Context), not withholding(Context).
begins_effect(fresh(effect)) :- alteration(_, _).
report(event("611.2a", affect(Object))) :- alteration(Object, _).
% The effect keeps its maker's variables only if it has terms left to read.
reads_later :- alteration(_, rule(_)).
reads_later :- alteration(_, _), lasts_for(while(_)).
spawn(fresh(effect), Context) :- reads_later, context(Context).
add(bound(fresh(effect), you, Player)) :- alteration(_, _), actor(Player).

% CR 611.2c: a change to the rules follows its description, and so reaches objects that come later.
expands(install(continuous(anywhere, Things, Changes), Duration)) :-
    do(ongoing(Things, Changes, Duration), _).

% CR 603.7a, 614.3: a delayed trigger or a replacement effect is installed, as an effect of its own.
installing(Ability) :- do(install(Ability, _), _), not already_expired.
add(installed(fresh(effect), Ability)) :- installing(Ability).
begins_effect(fresh(effect)) :- installing(_).
% CR 603.7c: it keeps its maker's variables, apart from two that are about the maker alone.
spawn(fresh(effect), Context) :- installing(_), context(Context).
reset(fresh(effect), (transformed_since; arriving)) :- installing(_).
% CR 603.7: at_next(Step, Instruction) is a delayed trigger for the next beginning of that step.
then(next(1), install(triggered(anywhere, event(begins(Step), any, any, any), Instruction), once(forever)),
        Context) :-
    do(at_next(Step, Instruction), Context).

% CR 615.7: a shield prevents or redirects up to an amount of damage, and may have a rider.
raising_shield(Pattern, Amount, shield) :-
    do((shield(Pattern, Amount, _); shield(Pattern, Amount, prevent(all), _)), _).
raising_shield(Pattern, Amount, also(shield, Rider)) :-
    do(shield(Pattern, Amount, also(prevent(all), Rider), _), _).
raising_shield(Pattern, Amount, diverting(Things)) :- do(shield(Pattern, Amount, redirect(Things), _), _).
unsupported(kind_of_shield) :- do(shield(_, _, _, _), _), not raising_shield(_, _, _).
% CR 615.7: it is a replacement effect that holds that amount.
sized(Amount) :- raising_shield(_, Amount, _).
installing(replacement(anywhere, Pattern, How)) :-
    raising_shield(Pattern, Amount, How), size(Amount, Number), Number > 0, not already_expired.
assign(fresh(effect), shield, Number) :- raising_shield(_, Amount, _), size(Amount, Number), installing(_).
