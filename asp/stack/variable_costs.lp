% The value of X in a cost (CR 107.3, 601.2b). The task is choose_x(Purpose).

%! asks_x(Item): X is about to be announced, and this is part of a cost that is due.
%! has_x: Some such part has an X. Keywords derive this for costs of their own.
%! x_describes(Stat): X describes what a cost takes, as in a card "with mana value X".
%! value_is(Name, Number): The player announces this number for `x`, or for `times(Keyword)`.

% CR 107.3a: X is announced if a cost that is due has it.
opened(Cost) :- do(choose_x(_), Context), charged(Context, _, Cost).
asks_x(Item) :- do(choose_x(_), Context), charged(Context, _, Cost), within(Cost, Item).
% It may be a mana symbol.
listed(Pips) :- asks_x(mana(Pips)).
has_x :- asks_x(mana(Pips)), part(Pips, pips(x, _)).
% It may be a number of life, counters, cards or other objects.
has_x :-
    asks_x(pay_life(x); loyalty(negative(x)); remove_counters(_, _, x); put_counters(_, _, x);
        choose(_, _, x, _, _); mill(_, x)).
has_x :- asks_x(choose_random(_, _, x, _); top(_, _, x)).
% CR 603.12a, 107.3f: a cost that may be paid several times over is paid X times, all at once.
has_x :- asks_x(mana(x, _)).
% It may describe the objects that the cost takes.
opened(Things) :- asks_x(choose(_, _, _, _, Things)).
x_describes(Stat) :- asks_x(choose(_, _, _, _, Things)), within(Things, stat(Stat, _, x)).
has_x :- x_describes(_).

% CR 601.2b: the player picks the value. An X that describes objects goes as high as the objects there are.
measured(Stat) :- x_describes(Stat).
1 { value_is(x, 0..Most) } 1 :-
    x_describes(Stat), not requested_x(_), Most = #max { 0; Value : measure(Stat, _, Value) }.
% Any other goes as high as they could pay, which scheduling/variable_costs.lp finds out.
then(next(1), raise(x, Purpose, 1), Context) :-
    do(choose_x(Purpose), Context), has_x, not requested_x(_), not x_describes(_).
% The spell or ability keeps the value, and a spell hands it on to its permanent (CR 107.3m).
assign(Context, Name, Number) :- value_is(Name, Number), context(Context).
add(paid(Spell, x(X))) :- value_is(x, X), context(Spell), printed_values(Spell, _).
