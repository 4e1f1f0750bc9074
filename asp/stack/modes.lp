% Choosing modes (CR 601.2b, 700.2).

%! announcing(Line, Body)
%! in_mode(Number)
%! mode_instance(Number, Time)

% CR 700.2a, 700.2d: different modes, as many as the text asks. CR 702.42a: entwine chooses them all.
sized(Least; Most) :- announcing(_, modal(Least, Most, _)).
listed(Modes) :- announcing(_, modal(_, _, Modes)).
mode_on_card(Number, Body) :- announcing(_, modal(_, _, Modes)), part(Modes, mode(Number, Body)).
mode_range(Count, Count) :-
    announcing(_, modal(_, _, _)), context(Spell), paid(Spell, entwine),
    Count = #count { Number : mode_on_card(Number, _) }.
mode_range(Low, High) :-
    announcing(_, modal(Least, Most, _)), size(Least, Low), size(Most, High), context(Spell),
    not paid(Spell, entwine).
Low { in_mode(Number) : mode_on_card(Number, _) } High :- mode_range(Low, High), not request(mode(_)).
in_mode(Number) :- mode_range(_, _), request(mode(Number)).
illegal("700.2", no_such_mode(Number)) :- in_mode(Number), not mode_on_card(Number, _).
illegal("700.2", wrong_number_of_modes) :-
    mode_range(Low, High), request(mode(_)), not Low <= #count { Number : request(mode(Number)) } <= High.
decided(Player, modes, Context) :- mode_range(_, _), not request(mode(_)), actor(Player), context(Context).
picked(Number) :- in_mode(Number), not request(mode(_)).
add(bound(Context, mode, Number)) :- in_mode(Number), context(Context).
goes_on(Line + 10 * Number, Body) :-
    announcing(Line, modal(_, _, _)), in_mode(Number), mode_on_card(Number, Body).

% CR 700.2d: where a mode may be chosen again, each time is an instance with a target of its own.
sized(Least; Most) :- announcing(_, modal_repeating(Least, Most, _)).
listed(Modes) :- announcing(_, modal_repeating(_, _, Modes)).
repeat_range(Low, High) :- announcing(_, modal_repeating(Least, Most, _)), size(Least, Low), size(Most, High).
repeatable_mode(Number, Body) :- announcing(_, modal_repeating(_, _, Modes)), part(Modes, mode(Number, Body)).
{ mode_instance(Number, 1..High) } :-
    repeatable_mode(Number, _), repeat_range(_, High), High < 10, request(mode(Number)) : request(mode(_)).
unsupported(too_many_modes) :- repeat_range(_, High), High >= 10.
:- mode_instance(Number, Time), Time > 1, not mode_instance(Number, Time - 1).
:- repeat_range(Low, High), High < 10,
   not Low <= #count { Number, Time : mode_instance(Number, Time) } <= High.
:- repeatable_mode(Number, _), request(mode(Number)), not mode_instance(Number, 1).
:- request(mode(Number, Times)), repeatable_mode(Number, _),
   Times != #count { Time : mode_instance(Number, Time) }.
add(bound(Context, mode, Number)) :- mode_instance(Number, _), context(Context).
decided(Player, modes, Context) :- repeat_range(_, _), not request(mode(_)), actor(Player), context(Context).
picked(Number) :- mode_instance(Number, _), not request(mode(_)).
goes_on(Line + 10 * Number + Time,
        targeting((Slot, Time), Least, Most, Things,
            seq(gather(target(Slot), target((Slot, Time))), Body))) :-
    announcing(Line, _), mode_instance(Number, Time),
    repeatable_mode(Number, targeting(Slot, Least, Most, Things, Body)).
goes_on(Line + 10 * Number + Time, Body) :-
    announcing(Line, _), mode_instance(Number, Time), repeatable_mode(Number, Body),
    not repeatable_mode(Number, targeting(_, _, _, _, _)).

% CR 700.2h: a mode may add to the cost.
add(charged(Context, mode(Line), Cost)) :- announcing(Line, mode_cost(Cost, _)), context(Context).
goes_on(Line, Body) :- announcing(Line, mode_cost(_, Body)).
