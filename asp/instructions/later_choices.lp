% What a permanent chooses or notes anew, for its other abilities to go by (CR 607.2d, 607.2e).

% CR 607.2d: the value that was just chosen stays with the permanent, in place of the one before.
remembers(Object, Aspect, Value) :-
    do(keep_choice(Aspect), Context), bound(Context, self, Object), bound(Context, choice(Aspect), Value).
% So does a player, if choosing one is all that a triggered ability does.
remembers(Object, chosen_player, Player) :-
    do(choose_value(chosen_player, Who, Values), Context), stack_ability(Context, triggered),
    program(Context, line(_, choose_value(chosen_player, Who, Values))), selected(Player),
    bound(Context, self, Object).
% CR 607.2e: so does a number that it notes.
sized(Amount) :- do(note_number(Amount), _).
remembers(Object, number, Number) :-
    do(note_number(Amount), Context), bound(Context, self, Object), amount(Amount, Context, Number).
add(chosen(Object, Aspect, Value)) :- remembers(Object, Aspect, Value).
del(chosen(Object, Aspect, Old)) :-
    remembers(Object, Aspect, Value), chosen(Object, Aspect, Old), Old != Value.
% CR 607.5: that of an ability which a copy effect gave is not kept.
unsupported(choice_of_a_passing_copy) :- remembers(Object, _, _), alters(_, Object, copy(_)).

% CR 614.1c, 701.3a: an ability may ask for a choice as its object becomes attached.
would(Key, happened(attached, Object, Player, Host, 1)) :-
    intercepting(attached), upcoming(Key, attach(Object, Host)), controls(Player, Object).
% One that enters attached has made none, which is refused.
unsupported(attached_without_a_choice) :-
    intercepting(attached), checking, attached(Object, _), not chosen(Object, _, _),
    ability(Object, _, replacement(_, event(attached, self, _, _), _)).
