% Replacement effects (CR 614). Prevention effects work in the same way, and prevention.lp adds what is
% their own (CR 615). replacement_order.lp picks one of several (CR 616).
% An effect has a pattern of events and a term How, such as instead(Instruction), that says what it does.
% One effect is applied to one event at a time, and is then called the effect in hand.

%! replacement_effect(Effect, Context, Pattern, How): A replacement or prevention effect exists. A rule or
%!   keyword
%!   derives it, while `lists_replacements` holds, to have one of its own.
%! applicable(Key, Effect, Context, How, Occurrence): The effect may be applied to the upcoming event with
%!   this key, which it sees as that occurrence.
%! replaced(Batch, Key, Effect) [state, ignored as transient]: The effect has had its one chance at this
%!   event (CR 614.5).
%! inherits(Context, Effect) [state, ignored as transient]: The effect has had its chance at every event that
%!   this context proposes.
%! used_up(Batch, Effect) [state, ignored as transient]: The effect was for "the next time", and ends when
%!   this batch is performed.
%! in_vain: The effect in hand did nothing in this task, and so is not used up by it.
%! becomes(Event): The effect in hand turns its event into this one.
%! dropped: The effect in hand does away with its event as it stood.
%! joins_event(Event): The effect in hand adds this event to the batch.
%! in_place(Instruction): The effect in hand has this carried out instead of its event.
%!   substitutes.lp says when.
%! diverted(Batch, Object, Context) [state, ignored as transient]: The replacement effect with this context
%!   sends the object to another zone.
%! detoured(Object, Context): The same, as that batch is performed.

% CR 614.1: a replacement effect comes from a static ability that works where its object is.
replacement_effect(static(Object, Id), on(Object), Pattern, How) :-
    lists_replacements, ability(Object, Id, replacement(Zone, Pattern, How)), works(Object, Zone).
% CR 614.1, 614.3: or a resolved spell or ability has left it behind.
replacement_effect(Effect, Effect, Pattern, How) :-
    lists_replacements, installed(Effect, replacement(_, Pattern, How)).
% CR 614.1: it watches for an event that would happen and that fits its pattern.
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    do(replace(_), _), replacement_effect(_, Context, event(Kind, Object, Player, Other), _),
    would(_, happened(Kind, One, Two, Three, Amount)).
watches_for(Key, Effect, Context, How, Occurrence) :-
    do(replace(_), _), replacement_effect(Effect, Context, Pattern, How), would(Key, Occurrence),
    matches(Pattern, Context, Occurrence), not overruled(Key, How), not wrong_size(Effect, Occurrence).
% A pattern may name either of two events, or ask for an event of some size.
replacement_effect(Effect, Context, Pattern, How) :-
    replacement_effect(Effect, Context, (either(Pattern, _); either(_, Pattern); of_size(_, _, Pattern)),
        How).
need(Amount, Context) :- do(replace(_), _), replacement_effect(_, Context, of_size(_, Amount, _), _).
right_size(Effect, Size) :-
    replacement_effect(Effect, Context, of_size(Op, Amount, _), _), amount(Amount, Context, Limit),
    would(_, happened(_, _, _, _, Size)), accepts(Op, Least, Most), Least <= Size - Limit,
    Size - Limit <= Most.
wrong_size(Effect, happened(Kind, Object, Player, Other, Size)) :-
    replacement_effect(Effect, _, of_size(_, _, _), _), would(_, happened(Kind, Object, Player, Other, Size)),
    not right_size(Effect, Size).

% CR 614.1a: an effect may have something else done instead, or change part of the event (rewriting.lp).
in_place(Instruction) :- do(rewrite(_, _, instead(Instruction)), _), Instruction != nothing, not regenerates.
% One that says "may" does so only if its controller agrees.
optional :- do(rewrite(_, _, optional(_)), _).
decided(Player, may, Context) :- do(rewrite(_, _, optional(_)), Context), actor(Player).
then(next, rewrite(Batch, Key, How), Context) :- do(rewrite(Batch, Key, optional(How)), Context), accept.

% CR 614.1c, 614.12a: "as it enters" and "enters with" are dealt with before the permanent enters.
then(next(1), Instruction, fresh(rewrite)) :- using(_, _, _, as(Instruction), _).
% CR 614.13: its context knows whether it may move other objects.
assign(fresh(rewrite), arriving, moving) :- using(_, _, _, as(Instruction), _), moves_cards(Instruction).
assign(fresh(rewrite), arriving, still) :- using(_, _, _, as(Instruction), _), not moves_cards(Instruction).

% CR 614.3, 615.8: an effect for "the next time" covers all of one event, and is then used up.
add(used_up(Batch, Effect)) :-
    do(rewrite(Batch, _, _), Context), origin(Context, Effect), lasting(Effect, once(_)), not in_vain.
add(used_up(Batch, Effect)) :- do(replace(Batch), _), using(_, Effect, _, as(_), _), lasting(Effect, once(_)).
expires(Effect) :- do(perform(Batch), _), used_up(Batch, Effect).
% CR 609.7b: but not by doing nothing. With "may" or a rider, that depends on the effect inside.
in_vain :- rewriting(redirect(_), _), not dropped.
in_vain :- rewriting((optional(_); also(_, _)), _).

% CR 614.5: each effect gets one chance at an event.
applicable(Key, Effect, Context, How, Occurrence) :-
    do(replace(Batch), _), watches_for(Key, Effect, Context, How, Occurrence),
    not entry_counters(Key, Occurrence), not replaced(Batch, Key, Effect).
add(replaced(Batch, Key, Effect)) :- do(replace(Batch), _), replacing(Key, Effect).
% CR 614.5, 122.6: the counters that a permanent enters with are part of that event.
% An effect gets one chance at each kind.
applicable(Key, of_kind(Effect, Kind), Context, How, Occurrence) :-
    do(replace(Batch), _), watches_for(Key, Effect, Context, How, Occurrence),
    entry_counters(Key, Occurrence), Occurrence = happened(_, _, _, Kind, _),
    not replaced(Batch, Key, of_kind(Effect, Kind)).
% It may only change their number.
unsupported(replacing_entry_counters) :- applicable(_, of_kind(_, _), _, How, _), not resizes(How).
resizes(resize(Amount)) :- applicable(_, _, _, resize(Amount), _).
% CR 614.5: neither it nor any earlier effect gets a new chance at the events that come of applying it.
add(inherits(fresh(rewrite), Effect)) :- replacing(_, Effect).
add(inherits(fresh(rewrite), Effect)) :-
    do(replace(Batch), _), replacing(Key, _), replaced(Batch, Key, Effect).
add(replaced(Batch, Key, Effect)) :- proposal(Batch, Key, _), context(Context), inherits(Context, Effect).
% CR 614.5: a new part of the event has been through the same effects as the old one.
add(proposed(Batch, (Key, fresh(part)), Event)) :- joins_event(Event), do(rewrite(Batch, Key, _), _).
add(replaced(Batch, (Key, fresh(part)), Effect)) :-
    joins_event(_), do(rewrite(Batch, Key, _), _), replaced(Batch, Key, Effect).

% CR 614.6: a replaced event never happens.
dropped :- rewriting(instead(_), _).
del(proposed(Batch, Key, Event)) :- dropped, do(rewrite(Batch, Key, _), _), proposed(Batch, Key, Event).
% CR 614.6: the modified event takes its place.
dropped :- becomes(_).
add(proposed(Batch, Key, Event)) :- becomes(Event), do(rewrite(Batch, Key, _), _).
% CR 614.6: a permanent whose entering is replaced never exists, so the effect's "it" means the card.
del(entering(Object)) :- rewriting(instead(_), enter(Object, _)).
assign(Context, object, Old) :-
    rewriting(instead(_), enter(Object, _)), arrives_from(Object, Old), context(Context).

% CR 614.8, 701.19b: in place of a destruction, "regenerate" acts at once.
regenerates :- rewriting(instead(regenerate(_)), move(_, _, destroyed(_))).
in_place(regenerated(Things)) :- regenerates, do(rewrite(_, _, instead(regenerate(Things))), _).
% CR 701.19c: "can't be regenerated" keeps a regeneration effect from applying.
overruled(Key, instead(regenerate(Things))) :-
    replacement_effect(_, _, _, instead(regenerate(Things))), upcoming(Key, move(_, _, destroyed(outright))).
overruled(Key, instead(regenerate(Things))) :-
    replacement_effect(_, _, _, instead(regenerate(Things))), upcoming(Key, move(Object, _, _)),
    subject_to(Object, cant_be_regenerated, _).

% CR 614.9: redirection needs something that can still be dealt damage.
need(Things, Context) :- do(rewrite(_, _, redirect(Things)), Context).
becomes(damage(Source, Other, Damage, Kind)) :-
    rewriting(redirect(Things), damage(Source, _, Damage, Kind)), context(Context),
    is(Things, Context, Other), damageable(Other).

% CR 614.10: skipping a step, phase or turn is among the rules of the turn.
% CR 614.11: drawing.lp offers a draw to replacement effects, whether or not there is a card to draw.

% CR 614.12: a permanent's own ability applies to its entering only if it affects nothing else.
replacement_effect(static(Object, Id), on(Object), event(enters, Test, Player, Other), How) :-
    lists_replacements, entering(Object),
    ability(Object, Id, replacement(_, event(enters, Test, Player, Other), How)),
    Test = (self; provided(_, self); and(self, _)).
% CR 107.3m: that ability uses the X of the spell that the permanent was.
assign(fresh(rewrite), x, X) :-
    using(_, _, on(Object), _, happened(enters, Object, _, _, _)), paid(Object, x(X)).
% Whether that also holds for an ability that it has only by entering as a copy is not settled.
unsupported(x_for_a_copied_ability) :-
    using(_, static(Object, _), _, _, happened(enters, Object, _, _, _)), paid(Object, x(X)), X > 0,
    card(Object, Card), not printed_values(Object, face(Card, _)),
    not printed_values(Object, altered(face(Card, _), _)).

% CR 614.14: a card that a replacement effect exiles is linked to the source of that effect.
add(diverted(Batch, Object, Context)) :-
    do(rewrite(Batch, _, to_zone(_)), Context), rewriting(_, move(Object, _, _)).
detoured(Object, Context) :- do(perform(Batch), _), diverted(Batch, Object, Context).
linking(Context, exiled, fresh(Object)) :-
    detoured(Object, Context), moving(Object, exile, _), remembered(linked, exiled).

% CR 614.16: counters.lp tells the counters that an effect puts from any others.
% CR 614.17: counters.lp, drawing.lp, entering.lp and life.lp each keep out the events that can't happen.
