% When the order of the rounds of a `for_each` cannot matter (instructions/for_each.lp).

%! orderless: One order of the current `for_each` stands for all, so nobody is asked for one.

% One order stands for all if each round is inert: it leaves nothing that a later round of the same player's
% could tell from what another would have left.
orderless :- do(for_each(_, _, Instruction), _), inert(Instruction).
orderless :- alters_each.

% What a round does, looking inside its options.
round_does(Instruction) :- do(for_each(_, _, Instruction), _).
round_does(IfPaid; IfNot) :- round_does(offer(_, _, IfPaid, IfNot)).
round_does(Instruction) :- round_does(may(_, Instruction)).

% Doing nothing is inert, and so is an option on something inert.
inert(nothing) :- round_does(nothing).
inert(may(Who, Instruction)) :- round_does(may(Who, Instruction)), inert(Instruction).

% A number is fixed if it is X, or written out.
fixed_number(x) :- round_does(_).
fixed_number(Number) :-
    round_does((offer(_, pay_life(Number), _, _); draw(_, Number); damage(_, _, Number))), Number < a.
% A fixed price comes to the same whichever object it is paid for first.
fixed_price(mana(Pips)) :- round_does(offer(_, mana(Pips), _, _)).
fixed_price(pay_life(Amount)) :- round_does(offer(_, pay_life(Amount), _, _)), fixed_number(Amount).
inert(offer(Who, Cost, IfPaid, IfNot)) :-
    round_does(offer(Who, Cost, IfPaid, IfNot)), fixed_price(Cost), inert(IfPaid), inert(IfNot).

% What is gathered happens only after the last round, and a prevention effect does nothing yet.
gathers :- at_once.
gathers :- do(for_each(_, _, _), Context), gathering(Context, _).
inert(Instruction) :-
    gathers, round_does(Instruction),
    Instruction = (move(_, _); put(_, _); destroy(_); destroy_outright(_); sacrifice(_); discard(_);
        counter(_); damage(_, _, _); put_counters(_, _, _); create(_, _, _, _); gain_life(_, _);
        lose_life(_, _)).
inert(Instruction) :-
    round_does(Instruction), Instruction = install(replacement(_, event(damage(combat), _, _, _), _), _).

% These take nothing from the object but its controller.
inert(Instruction) :-
    do(for_each(Name, _, _), _), round_does(Instruction), fixed_number(Number),
    Instruction = (draw(controller(var(Name)), Number); damage(self, controller(var(Name)), Number)).
