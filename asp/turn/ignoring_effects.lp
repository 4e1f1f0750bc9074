% Paying to ignore the effect of a static ability (CR 116.2d).

% CR 116.2d: any player may pay, as a special action on the object that has the ability.
special_action(ignore_effect, Object, Player, Cost, apply(you, rule(pays_no_heed), end_of_turn)) :-
    subject_to(Object, ignorable(Cost), _), seeks_special(Player).
% CR 116.2d: that frees them from the effect of that one object.
is(heedless, Context, Player) :-
    need(heedless, Context), var(Context, self, Object), alters(Effect, Player, rule(pays_no_heed)),
    bound(Effect, self, Object).
