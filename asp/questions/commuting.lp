% CR 603.3b: a player orders abilities that triggered together. When every order ends the same, the search may try one.
% That is so if each only gains its controller life, and no card looks at life.

tied_program(Trigger, Part) :- tied, on_top(Trigger), program(Trigger, Part).
life_is_minded :- tied, mentions(("life"; "life_gained"; "starting_life")).
life_is_minded :- tied, watching(life_gained).
life_is_minded :- tied, intercepting(life_gained).

% Every integer sorts before the constant `a`.
order_blind(line(Line, gain_life(you, Amount))) :- tied_program(_, line(Line, gain_life(you, Amount))), Amount < a, not life_is_minded.
order_matters :- tied_program(_, Part), not order_blind(Part).
report(any_order) :- tied, not order_matters.
