% Replacement and prevention effects (CR 614, 615, 616). would(Key, Occurrence) says what an event would be.

intercepts :- do((replace(_); index_watchers), _).
upcoming(Key, Event) :- do(replace(Batch), _), proposed(Batch, Key, Event).

% interceptor(Effect, Context, Pattern, How): from static abilities, from resolved spells, and from the rules themselves.
interceptor(static(Object, Id), on(Object), Pattern, How) :-
    intercepts, ability(Object, Id, replacement(Zone, Pattern, How)), works(Object, Zone).
% CR 614.12: a permanent's own ability applies to its entering only if it affects nothing else.
interceptor(static(Object, Id), on(Object), event(enters, Test, Player, Other), How) :-
    intercepts, entering(Object), ability(Object, Id, replacement(_, event(enters, Test, Player, Other), How)),
    Test = (self; provided(_, self); and(self, _)).
interceptor(Effect, Effect, Pattern, How) :- intercepts, installed(Effect, replacement(_, Pattern, How)).

probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    do(replace(_), _), interceptor(_, Context, event(Kind, Object, Player, Other), _),
    would(_, happened(Kind, One, Two, Three, Amount)).
% CR 614.5: each effect gets one chance at an event.
applicable(Key, Effect, Context, How, Occurrence) :-
    do(replace(Batch), _), interceptor(Effect, Context, Pattern, How), would(Key, Occurrence),
    matches(Pattern, Context, Occurrence), not replaced(Batch, Key, Effect), not overruled(Key, How).
% CR 701.19c: "can't be regenerated" keeps a regeneration effect from applying.
overruled(Key, instead(regenerate(Things))) :- interceptor(_, _, _, instead(regenerate(Things))), upcoming(Key, move(_, _, destroyed(outright))).
overruled(Key, instead(regenerate(Things))) :-
    interceptor(_, _, _, instead(regenerate(Things))), upcoming(Key, move(Object, _, _)), subject_to(Object, cant_be_regenerated, _).
then(1, perform(Batch), Context) :- do(replace(Batch), Context), not applicable(_, _, _, _, _).

% Simultaneous events are dealt with one by one. CR 615.7: where an effect can run out, the order is the player's.
runs_out(Effect) :- do(replace(_), _), lasting(Effect, once(_)).
runs_out(Effect) :- do(replace(_), _), installed(Effect, replacement(_, _, shield)).
in_turn(Key) :- applicable(Key, _, _, _, _), Key <= Other : applicable(Other, _, _, _, _).
in_turn(Key) :- in_turn(First), applicable(First, Effect, _, _, _), runs_out(Effect), applicable(Key, Effect, _, _, _).

% CR 616.1c: copy effects go first. CR 616.1e: otherwise the affected player picks any.
copying(Key, Effect) :- applicable(Key, Effect, _, (as_copy(_, _); optional(as_copy(_, _))), _).
eligible(Key, Effect) :- in_turn(Key), copying(Key, Effect).
eligible(Key, Effect) :- in_turn(Key), applicable(Key, Effect, _, _, _), not copying(Key, _).
1 { replacing(Key, Effect) : eligible(Key, Effect) } 1 :- eligible(_, _).
using(Key, Effect, Context, How, Occurrence) :- replacing(Key, Effect), applicable(Key, Effect, Context, How, Occurrence).

concerns(Key, Thing) :- upcoming(Key, (damage(_, Thing, _, _); put_counters(Thing, _, _))).
concerns(Key, Player) :- would(Key, happened(_, _, Player, _, _)), not upcoming(Key, damage(_, _, _, _)), not upcoming(Key, put_counters(_, _, _)).
several :- eligible(Key, Effect), eligible(OtherKey, Other), (Key, Effect) < (OtherKey, Other).
decided(Player, replacement_order, Context) :- several, replacing(Key, _), concerns(Key, Thing), answers_for(Thing, Player), context(Context).
picked(Source) :- several, using(_, _, on(Source), _, _).
picked(Source) :- several, using(_, _, Context, _, _), bound(Context, self, Source).
answers_for(Player, Player) :- player(Player).
answers_for(Object, Player) :- has(Object, controller(Player)).

% The effect runs in a context of its own. CR 616.1f: then the event is looked at afresh.
add(replaced(Batch, Key, Effect)) :- do(replace(Batch), _), replacing(Key, Effect).
spawn(fresh(rewrite), Context) :- using(_, _, Context, _, _).
sees(fresh(rewrite), Occurrence) :- using(_, _, _, _, Occurrence).
add(origin(fresh(rewrite), Effect)) :- replacing(_, Effect).
add(inherits(fresh(rewrite), Effect)) :- replacing(_, Effect).
add(inherits(fresh(rewrite), Effect)) :- do(replace(Batch), _), replacing(Key, _), replaced(Batch, Key, Effect).
% CR 107.3m: a permanent's own enters replacement uses the X of the spell that it was.
assign(fresh(rewrite), x, X) :- using(_, _, on(Object), _, happened(enters, Object, _, _, _)), paid(Object, x(X)).
then(1, rewrite(Batch, Key, How), fresh(rewrite)) :- do(replace(Batch), _), using(Key, _, _, How, _).
then(2, replace(Batch), Context) :- do(replace(Batch), Context), eligible(_, _).
report(event("616.1", replaced(Event, Context))) :- using(Key, _, Context, _, _), upcoming(Key, Event).
% CR 615.8: "the next time" is used up.
expires(Effect) :- replacing(_, Effect), lasting(Effect, once(_)).

% rewriting(How, Event) is the effect in hand; becomes(Event) and dropped are its result.
rewriting(How, Event) :- do(rewrite(Batch, Key, How), _), proposed(Batch, Key, Event).
dropped :- becomes(_).
del(proposed(Batch, Key, Event)) :- dropped, do(rewrite(Batch, Key, _), _), proposed(Batch, Key, Event).
add(proposed(Batch, Key, Event)) :- becomes(Event), do(rewrite(Batch, Key, _), _).

% CR 614.6: a replaced event never happens.
dropped :- rewriting(instead(_), _).
then(1, Instruction, Context) :- do(rewrite(_, _, instead(Instruction)), Context), Instruction != nothing, not regenerates.
% CR 701.19b: in place of a destruction, "regenerate" acts at once.
regenerates :- rewriting(instead(regenerate(_)), move(_, _, destroyed(_))).
then(1, regenerated(Things), Context) :- regenerates, do(rewrite(_, _, instead(regenerate(Things))), Context).
del(entering(Object)) :- rewriting(instead(_), enter(Object, _)).
assign(Context, object, Old) :- rewriting(instead(_), enter(Object, _)), arrives_from(Object, Old), context(Context).
% CR 614.1c, 614.12a: "as" and "with" are dealt with before the permanent enters.
then(1, Instruction, Context) :- do(rewrite(_, _, as(Instruction)), Context).
assign(Context, arriving, yes) :- do(rewrite(_, _, as(_)), Context).

optional :- do(rewrite(_, _, optional(_)), _).
decided(Player, may, Context) :- do(rewrite(_, _, optional(_)), Context), actor(Player).
then(1, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, optional(How)), Context), accept.
% CR 615.5: a rider follows at once.
then(1, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, also(How, _)), Context).
then(2, Instruction, Context) :- do(rewrite(_, _, also(_, Instruction)), Context).

% A new size. CR 120.8, 614.7: an event of size 0 is no event.
sized(Amount) :- do(rewrite(_, _, (resize(Amount); prevent(Amount))), _), Amount != all.
resized(Number) :- rewriting(resize(Amount), _), size(Amount, Number).
dropped :- resized(_).
becomes(damage(Source, Recipient, Number, Kind)) :- resized(Number), Number > 0, rewriting(_, damage(Source, Recipient, _, Kind)).
becomes(gain_life(Player, Number, Source)) :- resized(Number), Number > 0, rewriting(_, gain_life(Player, _, Source)).
becomes(lose_life(Player, Number)) :- resized(Number), Number > 0, rewriting(_, lose_life(Player, _)).
becomes(put_counters(Holder, Kind, Number)) :- resized(Number), Number > 0, rewriting(_, put_counters(Holder, Kind, _)).
becomes(create(Player, Number, Mould, Entry)) :- resized(Number), Number > 0, rewriting(_, create(Player, _, Mould, Entry)).
unsupported(resized_draw) :- rewriting(resize(_), draw(_)).

% CR 615.1, 615.7: prevention takes away all, some, or as much as a shield has left. CR 615.12: or none.
stoppable(Damage) :- rewriting(prevent(all), damage(_, _, Damage, _)).
stoppable(Number) :- rewriting(prevent(Amount), _), size(Amount, Number).
stoppable(Number) :- do(rewrite(_, _, shield), Context), bound(Context, shield, Number).
prevented(Number) :-
    stoppable(Most), rewriting(_, damage(_, _, Damage, _)), Number = #min { Most; Damage; 0 : subject_to(_, damage_unpreventable, _) }.
resized(Damage - Number) :- prevented(Number), rewriting(_, damage(_, _, Damage, _)).
assign(Context, amount, Number) :- prevented(Number), context(Context).
assign(Effect, shield, Most - Number) :- do(rewrite(_, _, shield), Context), origin(Context, Effect), stoppable(Most), prevented(Number).
expires(Effect) :- do(rewrite(_, _, shield), Context), origin(Context, Effect), stoppable(Most), prevented(Most).

% CR 614.9: redirection needs something that can still be dealt damage.
need(Things, Context) :- do(rewrite(_, _, redirect(Things)), Context).
becomes(damage(Source, Other, Damage, Kind)) :-
    rewriting(redirect(Things), damage(Source, _, Damage, Kind)), context(Context), is(Things, Context, Other), damageable(Other).

% CR 614.1a: another destination.
becomes(move(Object, Zone, Why)) :- rewriting(to_zone(Zone), move(Object, _, Why)).
unsupported(entry_redirected) :- rewriting(to_zone(_), enter(_, _)).

% CR 707.5: entering as a copy of something already there.
need(Things, Context) :- do(rewrite(_, _, as_copy(Things, _)), Context).
choice_of(Original) :- do(rewrite(_, _, as_copy(Things, _)), Context), is(Things, Context, Original), zone(Original, _).
decided(Player, copy, Context) :- do(rewrite(_, _, as_copy(_, _)), Context), actor(Player), selected(_).
copied(Mould) :- rewriting(as_copy(_, nothing), _), selected(Original), has(Original, copiable(Mould)).
copied(altered(Mould, Changes)) :- rewriting(as_copy(_, Changes), _), Changes != nothing, selected(Original), has(Original, copiable(Mould)).
remould(Object, Mould) :- copied(Mould), rewriting(_, enter(Object, _)).
% The abilities it has now are new ones, even where they sit on the same line.
del(replaced(Batch, Key, static(Object, Id))) :-
    copied(_), do(rewrite(Batch, Key, _), _), rewriting(_, enter(Object, _)), replaced(Batch, Key, static(Object, Id)).
add(mould(Object, Mould)) :- remould(Object, Mould).
del(mould(Object, Old)) :- remould(Object, _), mould(Object, Old).
