% Patterns over occurrences. Triggers, replacements and this turn's history all match in this one way. An
% occurrence is happened(Kind, Object, Player, Other, Amount), with `none` for a role that it lacks. A pattern
% is event(Kind, Object, Player, Other), with a description for each role.

%! probe(Pattern, Context, Occurrence): A rule derives this to ask whether the occurrence fits the pattern.
%! matches(Pattern, Context, Occurrence): A probed occurrence fits.
%! role(Description, Context, Thing): In a probe, the thing has the role for which the pattern has this
%!   description.

% Each description of the pattern is paired with whatever has that role.
need(Test, Context) :-
    probe(event(_, Object, Player, Other), Context, _), Test = (Object; Player; Other), Test != any.
role(Test, Context, Value) :-
    probe(event(Kind, ObjectTest, PlayerTest, OtherTest), Context, happened(Kind, Object, Player, Other, _)),
    (Test, Value) = ((ObjectTest, Object); (PlayerTest, Player); (OtherTest, Other)).
% An occurrence matches if it is of the same kind and each role fits.
fills(any, Context, Value) :- role(any, Context, Value).
fills(Test, Context, Value) :- role(Test, Context, Value), is(Test, Context, Value).
is(any, Context, Value) :- need(any, Context), role(_, Context, Value).
matches(event(Kind, ObjectTest, PlayerTest, OtherTest), Context,
        happened(Kind, Object, Player, Other, Amount)) :-
    probe(event(Kind, ObjectTest, PlayerTest, OtherTest), Context,
        happened(Kind, Object, Player, Other, Amount)), fills(ObjectTest, Context, Object),
    fills(PlayerTest, Context, Player), fills(OtherTest, Context, Other).

% A new context sees the roles of its occurrence as variables.
assign(New, Name, Value) :-
    sees(New, happened(_, Object, Player, Other, _)),
    (Name, Value) = ((object, Object); (player, Player); (other, Other)), Value != none, not keeps(New, Name).
assign(New, amount, Total) :-
    sees(New, _), not keeps(New, amount),
    Total = #sum { Amount, Object, Player, Other : sees(New, happened(_, Object, Player, Other, Amount)) }.
