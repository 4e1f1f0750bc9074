% What each kind of replacement or prevention effect does to an event.

%! replaced(Batch, Key, Effect) [state, ignored as transient]
%! proposed(Batch, Key, Event) [state, ignored as transient]
%! rider(Batch, Context, Instruction) [state, ignored as transient]
%! used_up(Batch, Effect) [state, ignored as transient]
%! diverted(Batch, Object, Context) [state, ignored as transient]
%! rewriting(How, Event)
%! becomes(Event)
%! dropped
%! riding(Context, Instruction)
%! resized(Number)
%! detoured(Object, Context)

% rewriting(How, Event) is the effect in hand; becomes(Event) and dropped are its result.
rewriting(How, Event) :- do(rewrite(Batch, Key, How), _), proposed(Batch, Key, Event).
dropped :- becomes(_).
del(proposed(Batch, Key, Event)) :- dropped, do(rewrite(Batch, Key, _), _), proposed(Batch, Key, Event).
add(proposed(Batch, Key, Event)) :- becomes(Event), do(rewrite(Batch, Key, _), _).

% CR 615.8: "the next time" covers all of one event and is then used up. CR 609.7b: but not by doing nothing.
in_vain :- prevented(0).
in_vain :- rewriting(redirect(_), _), not dropped.
in_vain :- rewriting((optional(_); also(_, _)), _).
add(used_up(Batch, Effect)) :-
    do(rewrite(Batch, _, _), Context), origin(Context, Effect), lasting(Effect, once(_)), not in_vain.
expires(Effect) :- do(perform(Batch), _), used_up(Batch, Effect).

% CR 614.6: a replaced event never happens.
dropped :- rewriting(instead(_), _).
del(entering(Object)) :- rewriting(instead(_), enter(Object, _)).
assign(Context, object, Old) :-
    rewriting(instead(_), enter(Object, _)), arrives_from(Object, Old), context(Context).

optional :- do(rewrite(_, _, optional(_)), _).
decided(Player, may, Context) :- do(rewrite(_, _, optional(_)), Context), actor(Player).
then(next, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, optional(How)), Context), accept.
% CR 615.5: a rider follows as soon as the event is over.
then(next, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, also(How, _)), Context).
add(rider(Batch, Context, Instruction)) :- do(rewrite(Batch, _, also(_, Instruction)), Context).
% It is an event of its own, which the other effects may change in their turn.
del(inherits(Context, Effect)) :-
    do(rewrite(_, _, also(_, _)), Context), inherits(Context, Effect), not origin(Context, Effect).
riding(Context, Instruction) :- do(perform(Batch), _), rider(Batch, Context, Instruction).
then(follow_ups, Instruction, Context) :- riding(Context, Instruction), not ridden(Context).
add(follows(Context, Object, New)) :- riding(Context, _), departs(Object, New, _).
% CR 615.13, 122.1c: damage from several sources at once is one event, and so costs one counter.
ridden(Later) :-
    riding(Later, remove_counters(Things, Kind, 1)), riding(Earlier, remove_counters(Things, Kind, 1)),
    Earlier < Later, origin(Earlier, Effect), origin(Later, Effect), bound(Earlier, other, Recipient),
    bound(Later, other, Recipient).

% A new size. CR 120.8, 614.7: an event of size 0 is no event.
sized(Amount) :- do(rewrite(_, _, (resize(Amount); prevent(Amount))), _), Amount != all.
resized(Number) :- rewriting(resize(Amount), _), size(Amount, Number).
dropped :- resized(_), not rewriting(_, enter(_, _)).
recount(Object, Kind, Number) :-
    resized(Number), rewriting(_, enter(Object, _)), context(Context), bound(Context, other, Kind).
becomes(damage(Source, Recipient, Number, Kind)) :-
    resized(Number), Number > 0, rewriting(_, damage(Source, Recipient, _, Kind)).
becomes(gain_life(Player, Number, Source)) :-
    resized(Number), Number > 0, rewriting(_, gain_life(Player, _, Source)).
becomes(lose_life(Player, Number)) :- resized(Number), Number > 0, rewriting(_, lose_life(Player, _)).
becomes(put_counters(Holder, Kind, Number)) :-
    resized(Number), Number > 0, rewriting(_, put_counters(Holder, Kind, _)).
becomes(create(Player, Number, Values, Entry)) :-
    resized(Number), Number > 0, rewriting(_, create(Player, _, Values, Entry)).
unsupported(resized_draw) :- rewriting(resize(_), draw(_)).

% CR 615.1, 615.7: prevention takes away all, some, or as much as a shield has left. CR 615.12: or none.
stoppable(Damage) :- rewriting(prevent(all), damage(_, _, Damage, _)).
stoppable(Number) :- rewriting(prevent(Amount), _), size(Amount, Number).
shield_takes(Number) :- do(rewrite(_, _, _), Context), bound(Context, allowance, Number).
shield_takes(Number) :-
    do(rewrite(_, _, _), Context), bound(Context, shield, Number), not bound(Context, allowance, _).
stoppable(Number) :- do(rewrite(_, _, shield), _), shield_takes(Number).
prevented(Number) :-
    stoppable(Most), rewriting(_, damage(_, _, Damage, _)),
    Number = #min { Most; Damage; 0 : subject_to(_, damage_unpreventable, _) }.
resized(Damage - Number) :- prevented(Number), rewriting(_, damage(_, _, Damage, _)).
assign(Context, amount, Number) :- prevented(Number), context(Context).
report(event("615.1", prevent(Source, Recipient, Number))) :-
    prevented(Number), Number > 0, rewriting(_, damage(Source, Recipient, _, _)).
shield_left(Most - Number) :-
    do(rewrite(_, _, shield), Context), bound(Context, shield, Most), prevented(Number).
assign(Effect, shield, Left) :- shield_left(Left), context(Context), origin(Context, Effect).
expires(Effect) :- shield_left(0), context(Context), origin(Context, Effect).

% CR 614.9: redirection needs something that can still be dealt damage.
need(Things, Context) :- do(rewrite(_, _, redirect(Things)), Context).
becomes(damage(Source, Other, Damage, Kind)) :-
    rewriting(redirect(Things), damage(Source, _, Damage, Kind)), context(Context),
    is(Things, Context, Other), damageable(Other).

% A shield that redirects takes only as much as it has left, and the rest goes on.
subject(Things) :- do(rewrite(_, _, diverting(Things)), _).
diversion(Other, Number, Most) :-
    rewriting(diverting(Things), damage(_, _, Damage, _)), among(Things, Other), damageable(Other),
    context(Context), bound(Context, shield, Most), shield_takes(Share), Number = #min { Share; Damage }.
resized(Damage - Number) :- diversion(_, Number, _), rewriting(_, damage(_, _, Damage, _)).
joins_event(damage(Source, Other, Number, Kind)) :-
    diversion(Other, Number, _), rewriting(_, damage(Source, _, _, Kind)).
shield_left(Most - Number) :- diversion(_, Number, Most).
unsupported(several_recipients) :- diversion(One, _, _), diversion(Two, _, _), One < Two.

% CR 614.5: a new part of the event has been through the same effects as the old one.
add(proposed(Batch, (Key, fresh(part)), Event)) :- joins_event(Event), do(rewrite(Batch, Key, _), _).
add(replaced(Batch, (Key, fresh(part)), Effect)) :-
    joins_event(_), do(rewrite(Batch, Key, _), _), replaced(Batch, Key, Effect).
% More tokens enter as the first ones do. A fixed number is added once to the whole event.
sized(Amount) :- do(rewrite(_, _, with_tokens(Amount, _)), _).
joins_event(create(Player, Number, Values, Entry)) :-
    rewriting(with_tokens(Amount, Values), create(Player, _, _, Entry)), size(Amount, Number), Number > 0.
add(replaced(Batch, Other, Effect)) :-
    do(rewrite(Batch, _, with_tokens(Amount, _)), Context), Amount != number(amount), origin(Context, Effect),
    rewriting(_, create(Player, _, _, _)), proposed(Batch, Other, create(Player, _, _, _)).

% CR 614.1a: another destination.
becomes(move(Object, Zone, Why)) :- rewriting(to_zone(Zone), move(Object, _, Why)).
add(diverted(Batch, Object, Context)) :-
    do(rewrite(Batch, _, to_zone(_)), Context), rewriting(_, move(Object, _, _)).
% CR 614.14: a card exiled this way is linked to the source of the replacement.
detoured(Object, Context) :- do(perform(Batch), _), diverted(Batch, Object, Context).
linking(Context, exiled, fresh(Object)) :-
    detoured(Object, Context), moving(Object, exile, _), remembered(linked, exiled).
% What would have entered never does, and its card goes elsewhere.
del(entering(Object)) :- rewriting(to_zone(_), enter(Object, _)).
becomes(move(Old, Zone, effect)) :- rewriting(to_zone(Zone), enter(Object, _)), arrives_from(Object, Old).
dropped :- rewriting(to_zone(_), enter(_, _)).

% CR 616.1b: another controller.
subject(Who) :- do(rewrite(_, _, under(Who)), _).
seized(Object, Player) :- rewriting(under(Who), enter(Object, _)), among(Who, Player), playing(Player).
del(entered_under(Object, Old)) :- seized(Object, _), entered_under(Object, Old).
add(entered_under(Object, Player)) :- seized(Object, Player).

% CR 701.24g: a card put in a certain place as its library is shuffled ends up in that place.
shuffled_in(fresh(Object)) :- detoured(Object, Context), riding(Context, shuffle(_)).
then(follow_ups(2), move(value(Card), Place), Context) :-
    shuffled_in(_), shelved(Card, _, Place), not shuffled_in(Card), context(Context).
