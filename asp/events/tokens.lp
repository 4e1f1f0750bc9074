% Creating tokens (CR 701.7). The event is create(Player, Number, Values, Entry).

% CR 701.7a: that many tokens are put onto the battlefield. More than 500 are not worked out.
arrival(fresh(token(Key, 1..Number)), Player, Values, Entry) :-
    keyed(Key, create(Player, Number, Values, Entry)), Number <= 500.
undecided(too_many_tokens) :- event(create(_, Number, _, _)), Number > 500.
arrival_reason(created) :- event(create(_, _, _, _)).
% CR 111.2: a token's creator owns and controls it.
add(token(New); owner(New, Player)) :- event(create(_, _, _, _)), arrival(New, Player, _, _).

% CR 701.7b: a replacement goes by what the effect says the token is, before any continuous effect.
would(Key, happened(created, to_be(Values), Player, none, Number)) :-
    intercepting(created), upcoming(Key, create(Player, Number, Values, _)).
planned(Values) :- do(replace(_), _), upcoming(_, create(_, _, Values, _)), intercepting(created).
asks_traits(Values) :- planned(Values).
% The tests that its pattern puts to the token.
token_test(Test, Context) :- planned(_), replacement_effect(_, Context, event(created, Test, _, _), _).
token_test((Left; Right), Context) :- token_test((and(Left, Right); or(Left, Right)), Context).
% Being a token, a card type and a subtype are read from those values.
is(token, Context, to_be(Values)) :- token_test(token, Context), planned(Values).
is(type(Type), Context, to_be(Values)) :-
    token_test(type(Type), Context), planned(Values), trait(Values, type(Type)).
is(subtype(Kind, Type), Context, to_be(Values)) :-
    token_test(subtype(Kind, Type), Context), planned(Values), trait(Values, subtype(Kind, Type)).
% Any other test is refused.
plain_token_test(Test) :-
    token_test(Test, _), Test = (any; token; type(_); subtype(_, _); and(_, _); or(_, _)).
unsupported(replacement_by_kind_of_token) :- token_test(Test, _), not plain_token_test(Test).
