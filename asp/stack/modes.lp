% Choosing modes (CR 601.2b, 700.2). mode_limits.lp has the limits besides their number.

%! mode_on_card(Number, Body): A mode of the spell or ability being announced, where none may be chosen twice.
%! mode_range(Least, Most): How many of those modes are to be chosen.
%! in_mode(Number): That mode is chosen.
%! repeatable_mode(Number, Body): A mode of one that lets the same mode be chosen again (CR 700.2d).
%! mode_instance(Number, Time): That mode is chosen for the first, second or later time.

% CR 700.2: the modes, and how many of them the text asks for.
listed(Modes) :- announcing(_, modal(_, _, Modes)).
mode_on_card(Number, Body) :- announcing(_, modal(_, _, Modes)), part(Modes, mode(Number, Body)).
sized(Least; Most) :- announcing(_, modal(Least, Most, _)).
mode_range(Low, High) :-
    announcing(_, modal(Least, Most, _)), size(Least, Low), size(Most, High), context(Spell),
    not paid(Spell, entwine).
% CR 702.42a: entwine takes them all.
mode_range(Count, Count) :-
    announcing(_, modal(_, _, _)), context(Spell), paid(Spell, entwine),
    Count = #count { Number : mode_on_card(Number, _) }.

% CR 700.2a, 700.2d: the controller chooses that many different modes.
Low { in_mode(Number) : mode_on_card(Number, _) } High :- mode_range(Low, High), not request(mode(_)).
decided(Player, modes, Context) :-
    mode_range(_, _), not request(mode(_)), not by_chance, actor(Player), context(Context).
picked(Number) :- in_mode(Number), not request(mode(_)).
add(bound(Context, mode, Number)) :- in_mode(Number), context(Context).
% Chance may choose them, always or unless a condition holds.
by_chance :- do(announce(_, mode_limit(random_mode, _)), _).
need(Condition, Context) :- do(announce(_, mode_limit(random_unless(Condition), _)), Context).
by_chance :- do(announce(_, mode_limit(random_unless(Condition), _)), Context), not holds(Condition, Context).
% CR 700.2c: only the chosen modes go on to have targets, and they keep their printed order.
left_to_announce(Line + 10 * Number, Body) :-
    announcing(Line, modal(_, _, _)), in_mode(Number), mode_on_card(Number, Body).

% CR 700.2d: some texts let a mode be chosen more than once.
listed(Modes) :- announcing(_, modal_repeating(_, _, Modes)).
repeatable_mode(Number, Body) :- announcing(_, modal_repeating(_, _, Modes)), part(Modes, mode(Number, Body)).
sized(Least; Most) :- announcing(_, modal_repeating(Least, Most, _)).
repeat_range(Low, High) :- announcing(_, modal_repeating(Least, Most, _)), size(Least, Low), size(Most, High).
% Each time is an instance of the mode. Instances are numbered from 1, and there is room for nine.
{ mode_instance(Number, 1..High) } :-
    repeatable_mode(Number, _), repeat_range(_, High), High < 10, request(mode(Number)) : request(mode(_)).
:- mode_instance(Number, Time), Time > 1, not mode_instance(Number, Time - 1).
unsupported(too_many_modes) :- repeat_range(_, High), High >= 10.
% The controller chooses as many instances as the text asks for.
:- repeat_range(Low, High), High < 10,
   not Low <= #count { Number, Time : mode_instance(Number, Time) } <= High.
decided(Player, modes, Context) :- repeat_range(_, _), not request(mode(_)), actor(Player), context(Context).
picked(Number) :- mode_instance(Number, _), not request(mode(_)).
add(bound(Context, mode, Number)) :- mode_instance(Number, _), context(Context).
% Each instance has targets of its own, which stand for the mode's targets while it is carried out.
left_to_announce(Line + 10 * Number + Time,
        targeting((Slot, Time), Least, Most, Things,
            seq(gather(target(Slot), target((Slot, Time))), Body))) :-
    announcing(Line, _), mode_instance(Number, Time),
    repeatable_mode(Number, targeting(Slot, Least, Most, Things, Body)).
left_to_announce(Line + 10 * Number + Time, Body) :-
    announcing(Line, _), mode_instance(Number, Time), repeatable_mode(Number, Body),
    not repeatable_mode(Number, targeting(_, _, _, _, _)).

% CR 700.2h: a mode may add to the cost.
add(charged(Context, mode(Line), Cost)) :- announcing(Line, mode_cost(Cost, _)), context(Context).
left_to_announce(Line, Body) :- announcing(Line, mode_cost(_, Body)).
