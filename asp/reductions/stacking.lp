% One player's triggered abilities go on the stack together, at one height, and their order (CR 603.3b) is
% chosen only as they resolve. That reaches the same outcomes by far fewer states.

%! stacks_one_at_a_time: Abilities go on the stack one at a time, as the CR has it.
%! tied: Several abilities share the top of the stack.

% They go on together, unless reductions are off or players are free to respond in between.
stacking(Trigger) :- foremost(Trigger), not stacks_one_at_a_time.
stacks_one_at_a_time :- foremost(_), unreduced.
stacks_one_at_a_time :- foremost(_), responsive.

% CR 603.3b: of those that share the top, their controller picks the one to resolve next.
tied :- do((resolve_top; order_crowd), _), #count { Object : on_top(Object) } > 1.
choice_of(Object) :- do(resolve_top, _), tied, on_top(Object), not crowded.
decided(Player, trigger_order, Object) :- tied, selected(Object), bound(Object, you, Player).
then(next, resolve, Object) :- tied, selected(Object).
