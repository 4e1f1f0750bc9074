% Numbers that a player announces for a cost: X, and how often to pay a repeatable cost.

%! asks_x(Item)
%! has_x
%! x_describes(Stat)
%! value_is(Name, Number)

% CR 107.3a: X is announced if a cost has it.
opened(Cost) :- do(choose_x(_), Context), charged(Context, _, Cost).
asks_x(Item) :- do(choose_x(_), Context), charged(Context, _, Cost), within(Cost, Item).
listed(Pips) :- asks_x(mana(Pips)).
has_x :- asks_x(mana(Pips)), part(Pips, pips(x, _)).
has_x :-
    asks_x(pay_life(x); loyalty(negative(x)); remove_counters(_, _, x); put_counters(_, _, x);
        choose(_, _, x, _, _); mill(_, x)).
has_x :- asks_x(choose_random(_, _, x, _); top(_, _, x)).
% An X that describes what a cost takes, such as a card "with mana value X", goes by the objects there are.
opened(Things) :- asks_x(choose(_, _, _, _, Things)).
x_describes(Stat) :- asks_x(choose(_, _, _, _, Things)), within(Things, stat(Stat, _, x)).
has_x :- x_describes(_).
measured(Stat) :- x_describes(Stat).
1 { value_is(x, 0..Most) } 1 :-
    x_describes(Stat), not requested_x(_), Most = #max { 0; Value : measure(Stat, _, Value) }.
requested_x(X) :- do(choose_x(_), _), request(x(X)), not nested.
value_is(x, X) :- has_x, requested_x(X).
% CR 107.3b: cast without paying a mana cost that has X, its X is 0.
illegal("107.3a", no_x_to_choose(Context)) :- requested_x(X), X != 0, not has_x, context(Context).
then(next(1), raise(x, Purpose, 1), Context) :-
    do(choose_x(Purpose), Context), has_x, not requested_x(_), not x_describes(_).

% An open number is raised until the cost cannot be paid, and each smaller one is a branch.
then(next(1), whether(affordable, afford(Name, Purpose, Number)), Context) :-
    do(raise(Name, Purpose, Number), Context).
then(next(2), review(Name, Purpose, Number), Context) :- do(raise(Name, Purpose, Number), Context).
undecided(x_unbounded) :- do(raise(_, _, Number), _), Number > 50.
value_is(Name, Number) :- do(afford(Name, _, Number), _).
assign(Context, estimating, yes) :- do(afford(_, _, _), Context).
del(request(Request)) :- do(afford(_, _, _), _), request(Request), not names_source(Request).
names_source(source(Object)) :- do(afford(_, _, _), _), request(source(Object)).
names_source(sources_only) :- do(afford(_, _, _), _).
then(next(1), total_cost(Purpose), Context) :- do(afford(_, Purpose, _), Context).
del(learned(Context, affordable, possible)) :- do(review(_, _, _), Context).
then(next(1), raise(Name, Purpose, Number + 1), Context) :-
    do(review(Name, Purpose, Number), Context), learned(Context, affordable, possible).
1 { value_is(Name, 0..Number - 1) } 1 :-
    do(review(Name, _, Number), Context), not learned(Context, affordable, possible).
decided(Player, number, Context) :- do(review(_, _, _), Context), value_is(_, _), payer(Player), not nested.
picked(Number) :- do(review(_, _, _), _), value_is(_, Number).
assign(Context, Name, Number) :- value_is(Name, Number), context(Context).
add(paid(Spell, x(X))) :- value_is(x, X), context(Spell), printed_values(Spell, _).
