% Secret choices, such as one that a permanent keeps until it is revealed to pay a cost (CR 607.2d).

%! secret_of(Object, Player) [state, compared by object]: This player made the object's secret choice.

% The value that was just chosen stays with the permanent.
keeping_secret(Object, Aspect, Value) :-
    do(keep_secret(Aspect), Context), bound(Context, self, Object), bound(Context, choice(Aspect), Value).
add(chosen(Object, Aspect, Value)) :- keeping_secret(Object, Aspect, Value).
add(secret_of(Object, Player)) :- keeping_secret(Object, _, _), actor(Player).
unsupported(several_secret_choices) :- keeping_secret(Object, _, _), secret_of(Object, _).

% CR 118.3: only the player who chose can reveal it. Where a position does not say who that was, anyone can.
revealing_secret(Object) :- do(reveal_secret, Context), bound(Context, self, Object).
illegal("118.3", no_secret(Object)) :- revealing_secret(Object), not chosen(Object, _, _).
illegal("118.3", no_secret(Object)) :- revealing_secret(Object), secret_of(Object, Player), not payer(Player).

% CR 101.4: choices that players make unseen by each other can come out in all the same ways.
expands(Instruction) :- do(secretly(Instruction), _).
within(Whole, Instruction) :- within(Whole, secretly(Instruction)).
