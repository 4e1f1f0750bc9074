% CR 603.12a, 107.3f: a cost that may be paid "any number of times" is paid X times, for an X that its payer
% announces.
has_x :- asks_x(mana(x, _)).
