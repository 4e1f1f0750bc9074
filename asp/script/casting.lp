% What a script requests of a spell being cast: its face, its keywords and its optional costs. `with(Keyword)`
% names a keyword to use, and `with_only` forbids those that are not named.

%! unrequested(Keyword): The script rules out casting the card by this keyword.
%! wrong_face(Values): The script rules out casting the card with these printed values.
%!   Keywords that make values of their own derive this too.
%! ruled_out(Keyword): The script rules out paying this keyword's optional cost.
%! named_repeatable(Keyword): The script names this cost, which may be paid more than once.
%!   Keywords may derive this.
%! may_repeat(Keyword, Cost): A `repeatable` cost that the script has not ruled out.

% A keyword that is not named is not used. An alternative cost in the card's own words has no name, and stays.
unrequested(Keyword) :-
    request(with_only), method(_, Keyword, _, _), not request(with(Keyword)),
    not printed_alternative(Keyword).
printed_alternative(alternative(Id)) :- method(_, alternative(Id), _, _).
% Naming one way rules out the others.
unrequested(Keyword) :-
    way(_, Object, Keyword, _, _), method(Object, Other, _, _), request(with(Other)), Other != Keyword.
% Naming one face rules out the other, unless a keyword that casts the other is named too.
wrong_face(face(Card, Side)) :-
    way(_, _, _, face(Card, Side), _), request(face(Wanted)), Wanted != Side,
    not named_by_keyword(face(Card, Side)).
named_by_keyword(Values) :- request(with(Keyword)), method_values(_, Keyword, Values).
:- turned_to(_, face(_, Side)), request(face(Wanted)), Side != Wanted.
% Some way must be left.
illegal("601.3", not_that_way(Object)) :-
    begins_casting(Player, Object), way(Player, Object, _, _, _), not open_way(_, _, _).

% An optional cost is paid if it is named. Under `with_only` it is otherwise not, unless it has no keyword.
:- request(with(Keyword)), extra(Keyword, _), not opts_for(Keyword, _).
ruled_out(Keyword) :- extra(Keyword, _), request(with_only), not request(with(Keyword)), Keyword != optional.
% The same goes for a cost that may be repeated. Multikicker answers to either of its names.
named_repeatable(Keyword) :- repeatable(Keyword, _), request(with(Keyword)).
named_repeatable(kicker; multikicker) :- repeatable(kicker, _), request(with(multikicker)).
may_repeat(Keyword, Cost) :- repeatable(Keyword, Cost), named_repeatable(Keyword) : request(with_only).

% CR 601.2b: a keyword that is named must be one that the spell has, and be paid for at least once.
illegal("601.2b", no_such_cost(Keyword)) :-
    proposing(Spell), request(with(Keyword)), not extra(Keyword, _), not named_repeatable(Keyword),
    not paid(Spell, Keyword).
illegal("601.2b", no_such_cost(Keyword)) :- value_is(times(Keyword), 0), request(with(Keyword)).
illegal("601.2b", no_such_cost(multikicker)) :- value_is(times(kicker), 0), request(with(multikicker)).
