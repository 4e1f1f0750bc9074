% Which objects are double-faced (CR 712.1).

% CR 712.1: that goes by the card, whatever it copies and whichever way up it is.
passes_test(double_faced, Object) :-
    asked(double_faced), card(Object, Card), layout(Card, (transform; modal_dfc; meld)).
% CR 707.8a: a token that was made as a copy of one has both faces.
passes_test(double_faced, Token) :-
    asked(double_faced), token(Token), printed_values(Token, face(Card, _)),
    layout(Card, (transform; modal_dfc)).
passes_test(double_faced, Token) :-
    asked(double_faced), token(Token), printed_values(Token, Values), other_face(Values, _).
% A token that copies one with exceptions is not covered.
unsupported(transforming_a_copy) :-
    asked(double_faced), token(Token), printed_values(Token, altered(face(Card, _), _)),
    layout(Card, (transform; modal_dfc)).
% Nobody can say it of an unknown card.
doubt(double_faced, Context, Object) :- need(double_faced, Context), hidden(Object).
