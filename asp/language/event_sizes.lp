% A trigger that also tests the size of an event: of_size(Op, Amount, Pattern).

% Such a trigger watches for the same events as its pattern.
size_test(of_size(Op, Amount, Pattern), Context) :-
    listener(Key, Context, _, _), awaits(Key, of_size(Op, Amount, Pattern), _).
indexed(Pattern) :- indexed(of_size(_, _, Pattern)).

% It matches an event that fits the pattern and whose amount compares as it says.
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Size)) :-
    size_test(of_size(_, _, event(Kind, Object, Player, Other)), Context),
    seen(happened(Kind, One, Two, Three, Size)).
need(Amount, Context) :- size_test(of_size(_, Amount, _), Context).
matches(of_size(Op, Amount, Pattern), Context, happened(Kind, One, Two, Three, Size)) :-
    size_test(of_size(Op, Amount, Pattern), Context),
    matches(Pattern, Context, happened(Kind, One, Two, Three, Size)), amount(Amount, Context, Limit),
    accepts(Op, Least, Most), Least <= Size - Limit, Size - Limit <= Most.
