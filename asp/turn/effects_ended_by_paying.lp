% Effects that last until a player pays to end them, and the loss of the ability that began one.

% CR 116.2c: whoever made the effect may pay to end it, as a special action on the object that it changes.
special_action(end_effect, Object, Player, Cost, end_effect(Effect)) :-
    lasting(Effect, until_paid(Cost)), seeks_special(Player), bound(Effect, you, Player),
    alters(Effect, Object, _), permanent(Object).
expires(Effect) :- do(end_effect(Effect), _).

% CR 613.1f: "loses this ability" takes away just the one that is resolving. It is known by its id.
resolving_line(Context, Id) :-
    fixed_now(lose(this_ability)), context(Context), origin(Context, key(_, Id)).
settles(Context, Object, lose(this_ability), lose(numbered(Id))) :-
    resolving_line(Context, Id), settling(Context, Object, lose(this_ability)).
% One that was granted has no lasting id, and is not covered.
unsupported(losing_a_granted_ability) :- resolving_line(_, id(0, _)).
