% What a line of play must report so that its outcome can be told in brief, or of some objects only.

%! tracing [question]: The question needs to know what each object becomes, and what each payment draws on.

% CR 400.7: an object that changes zone is a new one, but a question about the card follows it.
report(continued_as(Object, New)) :- tracing, succeeds(New, Object).

% CR 601.2f, 601.2g: the mana that a payment is for, and each source that it draws on.
report(payment_owes(Symbol, Count)) :-
    tracing, do(settle(_), Context), not nested, owes(Context, Symbol, Count).
report(payment_source(Object)) :- tracing, drawn_from(Object).

% After these, nothing is left of what a payment did.
% CR 701.26a: a source would now be tapped even if it had not paid.
report(tapped_anyway(Object)) :- tracing, do(tap(Things), _), acted(Things, Object), tapped(Object).
% CR 119.5, 701.12c: a new life total does not build on the old one.
report(life_replaced(Player)) :- tracing, do(set_life(_, _), _), life_step(Player, _).
report(life_replaced(Player)) :- tracing, swap_step(Player, _), not swap_barred.
