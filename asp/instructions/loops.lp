% An instruction that is done for each of several players or objects (CR 608.2f).

%! withholding(Context) [state, ignored as transient]
%! withheld(Context, Effect, Object, Change) [state, ignored as transient]
%! awaits_turn(Context, Name, Thing) [state, ignored as transient]

subject(Things) :- do(for_each(_, Things, _), _).
looped(Thing) :- do(for_each(_, Things, _), _), among(Things, Thing), not bystander(Things, Thing).
unsupported(each_card_of_a_library) :- looped(Card), copies(Card, _).
assign(Context, Name, Thing) :- do(for_one(Name, Thing, _), Context).
then(next, Instruction, Context) :- do(for_one(_, _, Instruction), Context).

% CR 608.2f: damage, counters or a token for each of several things is one event.
at_once :-
    do(for_each(_, _, (damage(_, _, _); put_counters(_, _, _); create(_, _, _, (nothing; tapped)))), _).
at_once :- do(together(_), _).
then(next, Instruction, Context) :- do(together(Instruction), Context).
add(gathering(Context, fresh(batch))) :- at_once, context(Context), not gathering(Context, _).
then(finally, release, Context) :- at_once, context(Context), not gathering(Context, _).
gathered_in(Batch) :- do((put_counters(_, _, _); counter(_)), Context), gathering(Context, Batch), not strict.
% So is countering each spell that was not paid for.
at_once :- do(for_each(Name, _, offer(_, _, nothing, counter(var(Name)))), _).

% CR 608.2h: an effect on each of them is worked out for all before it applies to any.
alters_each :- do(for_each(Name, _, apply(var(Name), _, _)), _).
add(withholding(Context)) :- alters_each, context(Context).
then(finally, stop_withholding, Context) :- alters_each, context(Context).
add(withheld(Context, fresh(effect), Object, Change)) :-
    alteration(Object, Change), context(Context), withholding(Context).
add(alters(Effect, Object, Change)) :-
    do(stop_withholding, Context), withheld(Context, Effect, Object, Change).
del(withheld(Context, Effect, Object, Change)) :-
    do(stop_withholding, Context), withheld(Context, Effect, Object, Change).
del(withholding(Context)) :- do(stop_withholding, Context).

% CR 101.4, 608.2f: what cannot be done at once goes in turn order, an object with the player who controls it.
member_left(Thing) :- looped(Thing).
member_left(Thing) :- do(next_of_each(Name, _), Context), awaits_turn(Context, Name, Thing).
seated(Thing, Rank) :- member_left(Thing), apnap(Thing, Rank).
seated(Thing, Rank) :- member_left(Thing), has(Thing, controller(Player)), apnap(Player, Rank).
place_in_line(Thing, Rank) :- seated(Thing, Rank).
place_in_line(Thing, 100) :- member_left(Thing), not player(Thing), not seated(Thing, _).

% CR 608.2f: the controller of the spell or ability puts each player's share in order.
needs_ordering :-
    looped(One), looped(Two), not player(One), One != Two, place_in_line(One, Rank), place_in_line(Two, Rank),
    not orderless.
then(next(Rank), for_one(Name, Thing, Instruction), Context) :-
    do(for_each(Name, _, Instruction), Context), place_in_line(Thing, Rank), not needs_ordering.
add(awaits_turn(Context, Name, Thing)) :-
    do(for_each(Name, _, _), Context), needs_ordering, place_in_line(Thing, _).
expands(next_of_each(Name, Instruction)) :- do(for_each(Name, _, Instruction), _), needs_ordering.
first_in_line(Thing) :-
    do(next_of_each(_, _), _), place_in_line(Thing, Rank), Rank <= Other : place_in_line(_, Other).
choice_of(Thing) :- first_in_line(Thing).
decided(Player, each_order, Context) :-
    first_in_line(One), first_in_line(Two), One < Two, actor(Player), context(Context).
del(awaits_turn(Context, Name, Thing)) :- do(next_of_each(Name, _), Context), selected(Thing).
expands(for_one(Name, Thing, Instruction)) :- do(next_of_each(Name, Instruction), _), selected(Thing).
then(next(2), next_of_each(Name, Instruction), Context) :-
    do(next_of_each(Name, Instruction), Context), place_in_line(One, _), place_in_line(Two, _), One < Two.

% One order stands for all if each round is inert: it leaves nothing that a later round of the same player's
% could tell from what another would have left.
orderless :- do(for_each(_, _, Instruction), _), inert(Instruction).
orderless :- alters_each.
round_does(Instruction) :- do(for_each(_, _, Instruction), _).
round_does(IfPaid; IfNot) :- round_does(offer(_, _, IfPaid, IfNot)).
round_does(Instruction) :- round_does(may(_, Instruction)).
inert(nothing) :- round_does(nothing).
inert(may(Who, Instruction)) :- round_does(may(Who, Instruction)), inert(Instruction).
% A fixed price comes to the same whichever object it is paid for first.
fixed_price(mana(Pips)) :- round_does(offer(_, mana(Pips), _, _)).
fixed_price(pay_life(Amount)) :- round_does(offer(_, pay_life(Amount), _, _)), fixed_number(Amount).
fixed_number(x) :- round_does(_).
fixed_number(Number) :-
    round_does((offer(_, pay_life(Number), _, _); draw(_, Number); damage(_, _, Number))), Number < a.
inert(offer(Who, Cost, IfPaid, IfNot)) :-
    round_does(offer(Who, Cost, IfPaid, IfNot)), fixed_price(Cost), inert(IfPaid), inert(IfNot).
% What is gathered happens only after the last round, and a prevention effect does nothing yet.
gathers :- at_once.
gathers :- do(for_each(_, _, _), Context), gathering(Context, _).
inert(Instruction) :-
    gathers, round_does(Instruction),
    Instruction = (move(_, _); put(_, _); destroy(_); destroy_outright(_); sacrifice(_); discard(_);
        counter(_); damage(_, _, _); put_counters(_, _, _); create(_, _, _, _)).
inert(Instruction) :-
    round_does(Instruction), Instruction = install(replacement(_, event(damage(combat), _, _, _), _), _).
% These take nothing from the object but its controller.
inert(Instruction) :-
    do(for_each(Name, _, _), _), round_does(Instruction), fixed_number(Number),
    Instruction = (draw(controller(var(Name)), Number); damage(self, controller(var(Name)), Number)).
