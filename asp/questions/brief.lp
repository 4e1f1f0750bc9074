% Brief outcomes leave out how mana was paid (CR 601.2g, 601.2h).

%! brief [question]: The question asks for outcomes in brief.

% Each payment says where it begins and ends. One inside another is part of that.
report(payment_begins(Player)) :- brief, do(settle(_), _), not nested, payer(Player).
then(next(2), end_payment, Context) :- brief, do(settle(_), Context), not nested.
report(payment_ends(Player)) :- do(end_payment, _), payer(Player).
