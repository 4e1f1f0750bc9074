% Abilities that trigger when a player gains control of a permanent from another (CR 613.1b).

%! seen_under(Object, Player) [state, ignored as history]: The permanent was this player's when control was
%!   last looked at, having changed hands before. Kept only if an ability waits for that.

% A permanent begins with the player under whose control it entered.
held_before(Object, Player) :- watching(gains_control), checking_lapses, seen_under(Object, Player).
held_before(Object, Player) :-
    watching(gains_control), checking_lapses, entered_under(Object, Player), not seen_under(Object, _).
% CR 603.2: the ability triggers once another player is found to control it.
changed_controller(Object, New, Old) :- held_before(Object, Old), controls(New, Object), New != Old.
occurs(gains_control, Object, New, Old, 1) :- changed_controller(Object, New, Old).
del(seen_under(Object, Old)) :- changed_controller(Object, _, Old), seen_under(Object, Old).
add(seen_under(Object, New)) :- changed_controller(Object, New, _).
