% Limits on a choice of modes besides their number (CR 700.2). mode_limit(Limit, Modal) wraps a modal body.

% The modes inside are announced as any others are.
within(Whole, Modal) :- within(Whole, mode_limit(_, Modal)).
outermost(mode_limit(Limit, Modal)) :- left_to_announce(_, mode_limit(Limit, Modal)).
announcing(Line, Modal) :- do(announce(Line, mode_limit(_, Modal)), _).

% CR 700.2b: a mode that would be illegal can't be chosen. Here that is one which this ability of this object
% has had before, whoever chose it and whether or not it resolved.
mode_memory(Object, Id, Span) :-
    do(announce(_, mode_limit(Span, _)), Context), Span = (unchosen; unchosen_this_turn),
    origin(Context, key(Object, Id)).
illegal("700.2", mode_already_chosen(Number)) :-
    mode_memory(Object, Id, unchosen_this_turn), in_mode(Number), uses(Object, mode(Id, Number), _).
illegal("700.2", mode_already_chosen(Number)) :-
    mode_memory(Object, Id, unchosen), in_mode(Number), ever_used(Object, mode(Id, Number), _).
% So each choice is remembered, for the turn or for good.
add(uses(Object, mode(Id, Number), 1)) :- mode_memory(Object, Id, unchosen_this_turn), in_mode(Number).
add(ever_used(Object, mode(Id, Number), 1)) :- mode_memory(Object, Id, unchosen), in_mode(Number).
% That needs an ability of an object to remember it by.
unsupported(modes_chosen_before) :-
    do(announce(_, mode_limit((unchosen; unchosen_this_turn), _)), _), not mode_memory(_, _, _).
% CR 707.4: after a new copy effect the ability is another, though it may stand on the same line.
unsupported(modes_chosen_before) :-
    mode_memory(Object, Id, _), alters(_, Object, copy(_)), uses(Object, mode(Id, _), _).
unsupported(modes_chosen_before) :-
    mode_memory(Object, Id, _), alters(_, Object, copy(_)), ever_used(Object, mode(Id, _), _).

% CR 700.2i: the pawprints of the chosen modes may not add up to more than the spell allows.
listed(Worths) :- do(announce(_, mode_limit(pawprints(_, Worths), _)), _).
too_many_pawprints :-
    do(announce(_, mode_limit(pawprints(Most, Worths), _)), _),
    Most < #sum { Paws, Number, Time : mode_instance(Number, Time), part(Worths, worth(Number, Paws)) }.
% Such a choice is never offered, and is illegal if a script makes it.
:- too_many_pawprints, not request(mode(_)).
illegal("700.2i", wrong_number_of_modes) :- too_many_pawprints.

% CR 700.2b: where a trigger says that its controller may choose so many, it is those or none.
too_few_modes :-
    do(announce(_, mode_limit(none_or(Count), _)), _), 0 < #count { Number : in_mode(Number) } < Count.
:- too_few_modes, not request(mode(_)).
illegal("700.2", wrong_number_of_modes) :- too_few_modes.
