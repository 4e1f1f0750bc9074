% Brief outcomes leave out how mana was paid, so each payment says where it begins and ends (CR 601.2g,
% 601.2h).

%! brief [question]

report(payment_begins(Player)) :- brief, do(settle(_), _), not nested, payer(Player).
then(next(2), end_payment, Context) :- brief, do(settle(_), Context), not nested.
report(payment_ends(Player)) :- do(end_payment, _), payer(Player).
