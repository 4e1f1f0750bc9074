% Choices and cards that one ability leaves for another to find (CR 607).

% CR 607.1d: a token's ability may be linked to the ability that made the token.
% CR 707.2: a copy of the token has no such link.
subject(Tokens; Cards) :- do(entrust(Tokens, Cards), _).
add(link(Token, entrusted, Card)) :- do(entrust(Tokens, Cards), _), among(Tokens, Token), among(Cards, Card).
is(entrusted, Context, Card) :-
    need(entrusted, Context), var(Context, self, Token), link(Token, entrusted, Card), zone(Card, exile).

% CR 607.2d: a number or a permanent is chosen and kept like any other value.
data(number; permanent).
is(between(Least, Most), Context, Least..Most) :- need(between(Least, Most), Context).
% CR 607.5a: where no number was chosen there is no amount, and nothing equals it.
need(Values, Context) :- need(as_number(Values), Context).
amount(as_number(Values), Context, Number) :- need(as_number(Values), Context), is(Values, Context, Number).

% CR 614.12a: the choice comes before the permanent enters, so neither it nor one that enters with it is there
% to be chosen.
passes_test(about_to_enter, Object) :- asked(about_to_enter), entering(Object).
