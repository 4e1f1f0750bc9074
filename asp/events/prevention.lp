% Prevention effects (CR 615). They are found and applied as replacement effects are (replacement.lp).

%! rider(Batch, Context, Instruction) [state, ignored as transient]: A prevention or replacement effect also
%!   has this done once the batch is over (CR 615.5).
%! averted(Batch, Effect, Key, Recipient, Number) [state, ignored as transient]: The effect has prevented so
%!   much of that damage of the batch. Kept only if an ability waits for that.
%! riding(Context, Instruction): The same, as that batch is performed.

% CR 615.1, 615.10: an effect prevents all of the damage, or so much of it.
preventable(Damage) :- rewriting(prevent(all), damage(_, _, Damage, _)).
preventable(Number) :- rewriting(prevent(Amount), _), size(Amount, Number).
% CR 615.1: it prevents no more than would be dealt. CR 615.12: and none, if damage can't be prevented.
prevented(Number) :-
    preventable(Most), rewriting(_, damage(Source, _, Damage, Kind)),
    Number = #min { Most; Damage; 0 : subject_to(_, damage_unpreventable, _);
        0 : subject_to(Source, unpreventable(Kind), _); 0 : subject_to(Source, unpreventable(any), _);
        0 : bound(_, unpreventable, Source) }.
report(event("615.1", prevent(Source, Recipient, Number))) :-
    prevented(Number), Number > 0, rewriting(_, damage(Source, Recipient, _, _)).

% CR 615.13: abilities trigger once for all that one effect keeps from one recipient at the same time.
add(averted(Batch, Effect, Key, Recipient, Number)) :-
    watching(damage_prevented), prevented(Number), Number > 0, do(rewrite(Batch, Key, _), Context),
    origin(Context, Effect), rewriting(_, damage(_, Recipient, _, _)).
occurs(damage_prevented, Recipient, none, by(Effect), Total) :-
    watching(damage_prevented), do(perform(Batch), _), averted(Batch, Effect, _, Recipient, _),
    Total = #sum { Number, Key : averted(Batch, Effect, Key, Recipient, Number) }.
del(averted(Batch, Effect, Key, Recipient, Number)) :-
    do(perform(Batch), _), averted(Batch, Effect, Key, Recipient, Number).

% CR 615.5: an effect may have a rider, which can use the amount prevented.
then(next, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, also(How, _)), Context).
add(rider(Batch, Context, Instruction)) :- do(rewrite(Batch, _, also(_, Instruction)), Context).
assign(Context, amount, Number) :- prevented(Number), context(Context).
% CR 615.5: the rider follows as soon as the event is over. CR 400.7j: it can find what the event moved.
riding(Context, Instruction) :- do(perform(Batch), _), rider(Batch, Context, Instruction).
then(follow_ups, Instruction, Context) :- riding(Context, Instruction), not duplicate_rider(Context).
add(follows(Context, Object, New)) :- riding(Context, _), departs(Object, New, _).
% It is an event of its own, which the other effects may change in their turn.
del(inherits(Context, Effect)) :-
    do(rewrite(_, _, also(_, _)), Context), inherits(Context, Effect), not origin(Context, Effect).

% CR 615.6: what is prevented is not dealt, and the rest is.
resized(Damage - Number) :- prevented(Number), rewriting(_, damage(_, _, Damage, _)).

% CR 615.7: a shield prevents as much as it has left, or as much of that as was allowed for this damage.
shield_takes(Number) :-
    do(rewrite(_, _, _), Context), bound(Context, shield, Number), not bound(Context, allowance, _).
shield_takes(Number) :- do(rewrite(_, _, _), Context), bound(Context, allowance, Number).
preventable(Number) :- do(rewrite(_, _, shield), _), shield_takes(Number).
% CR 615.7: it shrinks by what it prevents, and ends when nothing is left.
shield_left(Most - Number) :-
    do(rewrite(_, _, shield), Context), bound(Context, shield, Most), prevented(Number).
assign(Effect, shield, Left) :- shield_left(Left), context(Context), origin(Context, Effect).
expires(Effect) :- shield_left(0), context(Context), origin(Context, Effect).

% CR 615.7, 614.9: a shield that redirects takes only as much as it has left.
subject(Things) :- do(rewrite(_, _, diverting(Things)), _).
diversion(Other, Number, Most) :-
    rewriting(diverting(Things), damage(_, _, Damage, _)), among(Things, Other), damageable(Other),
    context(Context), bound(Context, shield, Most), shield_takes(Share), Number = #min { Share; Damage }.
shield_left(Most - Number) :- diversion(_, Number, Most).
% That much goes to the new recipient, of which there must be just one, and the rest goes on.
joins_event(damage(Source, Other, Number, Kind)) :-
    diversion(Other, Number, _), rewriting(_, damage(Source, _, _, Kind)).
unsupported(several_recipients) :- diversion(One, _, _), diversion(Two, _, _), One < Two.
resized(Damage - Number) :- diversion(_, Number, _), rewriting(_, damage(_, _, Damage, _)).

% CR 615.7: where several lots of damage meet one shield, the player picks which it takes first.
runs_out(Effect) :-
    do(replace(_), _), installed(Effect, replacement(_, _, (shield; also(shield, _); diverting(_)))).
in_turn(Key) :-
    in_turn(First), applicable(First, Effect, _, _, _), runs_out(Effect), applicable(Key, Effect, _, _, _).
% CR 615.7: it may also take just part of one lot, if the other lots are sure to use up the rest.
other_lot(Other, Damage) :-
    replacing(Key, Effect), runs_out(Effect), applicable(Other, Effect, _, _, _), Other != Key,
    upcoming(Other, damage(_, _, Damage, _)).
part_of_shield(Number) :-
    other_lot(_, _), not contested_lot, replacing(Key, Effect), bound(Effect, shield, Left),
    upcoming(Key, damage(_, _, Damage, _)), Number = 1..Damage - 1, Number < Left,
    #sum { Each, Other : other_lot(Other, Each) } >= Left - Number.
{ allowance(Number) : part_of_shield(Number) } 1 :- part_of_shield(_).
assign(fresh(rewrite), allowance, Number) :- allowance(Number).
% That is not sure if another effect applies to one of them. Such a case is refused where the split matters.
contested_lot :- other_lot(Key, _), applicable(Key, Effect, _, _, _), not replacing(_, Effect).
unsupported(shield_among_other_effects) :-
    contested_lot, replacing(Key, Effect), bound(Effect, shield, Left), Left > 1,
    upcoming(Key, damage(_, _, Damage, _)), Damage > 1, Left < Damage + Others,
    Others = #sum { Each, Other : other_lot(Other, Each) }.

% CR 615.8, 609.7b: an effect for "the next time" is not used up if it prevents nothing.
in_vain :- prevented(0).

% CR 615.13, 122.1c: damage from several sources at once is one event, and so costs one counter.
duplicate_rider(Later) :-
    riding(Later, remove_counters(Things, Kind, 1)), riding(Earlier, remove_counters(Things, Kind, 1)),
    Earlier < Later, origin(Earlier, Effect), origin(Later, Effect), bound(Earlier, other, Recipient),
    bound(Later, other, Recipient).

% CR 615.5, 615.13: so a rider that gains life, makes tokens or adds counters does that once, for the total.
summed_rider(Context, Instruction) :-
    riding(Context, Instruction), Instruction = if(compare(number(amount), gt, 0), Step, nothing),
    Step = (gain_life(you, number(amount)); create(you, number(amount), _, _);
        put_counters(_, _, number(amount))).
summed_rider(Context, Instruction) :-
    riding(Context, Instruction),
    Instruction = (gain_life(you, number(amount)); put_counters(_, _, number(amount))).
% Counters for the recipient are totalled for each recipient.
rider_group(Context, (Effect, Instruction, Recipient)) :-
    summed_rider(Context, Instruction), origin(Context, Effect), bound(Context, other, Recipient),
    for_recipient(Instruction).
rider_group(Context, (Effect, Instruction, all)) :-
    summed_rider(Context, Instruction), origin(Context, Effect), not for_recipient(Instruction).
for_recipient(Instruction) :-
    summed_rider(_, Instruction),
    Instruction = (put_counters(var(_), _, _); if(_, put_counters(var(_), _, _), _)).
% The first of a group stands for them all.
duplicate_rider(Later) :- rider_group(Later, Group), rider_group(Earlier, Group), Earlier < Later.
assign(First, amount, Total) :-
    rider_group(First, Group), rider_group(Later, Group), First < Later, not duplicate_rider(First),
    Total = #sum { Number, Context : rider_group(Context, Group), bound(Context, amount, Number) }.
