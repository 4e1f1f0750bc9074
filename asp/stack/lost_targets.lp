% Abilities that resolve although none of their targets is still legal.

% CR 101.1, 608.2b: an ability's own text can keep it from failing so.
resolves_untargeted :- resolving(Ability), program(Ability, line(_, regardless(_))).
expands(Instruction) :- do(regardless(Instruction), _).
within(Whole, Instruction) :- within(Whole, regardless(Instruction)).
