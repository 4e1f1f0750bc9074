% Finding the numbers that a player could announce for a cost, such as X. raise(Name, Purpose, Number) tries
% ever larger ones until the cost cannot be paid, and each smaller one is a branch.

% Try this number and look at the result. Past 50, give up.
then(next(1), whether(affordable, afford(Name, Purpose, Number)), Context) :-
    do(raise(Name, Purpose, Number), Context).
then(next(2), review(Name, Purpose, Number), Context) :- do(raise(Name, Purpose, Number), Context).
undecided(x_unbounded) :- do(raise(_, _, Number), _), Number > 50.

% The trial pays the total cost with that number.
value_is(Name, Number) :- do(afford(Name, _, Number), _).
assign(Context, estimating, yes) :- do(afford(_, _, _), Context).
then(next(1), total_cost(Purpose), Context) :- do(afford(_, Purpose, _), Context).
% Of the script's requests, it heeds only those about sources of mana.
del(request(Request)) :- do(afford(_, _, _), _), request(Request), not names_source(Request).
names_source(source(Object)) :- do(afford(_, _, _), _), request(source(Object)).
names_source(sources_only) :- do(afford(_, _, _), _).

% If it could be paid, try the next.
del(learned(Context, affordable, possible)) :- do(review(_, _, _), Context).
then(next(1), raise(Name, Purpose, Number + 1), Context) :-
    do(review(Name, Purpose, Number), Context), learned(Context, affordable, possible).
% If not, the player picks any smaller number.
1 { value_is(Name, 0..Number - 1) } 1 :-
    do(review(Name, _, Number), Context), not learned(Context, affordable, possible).
decided(Player, number, Context) :- do(review(_, _, _), Context), value_is(_, _), payer(Player), not nested.
picked(Number) :- do(review(_, _, _), _), value_is(_, Number).
