% Targets that another player chooses (CR 601.7, 602.3), and demands that hold only as a target is chosen.

%! aims_for_controller(Player): The player, and not the controller, chooses the targets of the slot that is
%!   being filled.

% The wrapper aimed_by(Slot, Who, Body) is announced just before its slot.
within(Whole, Body) :- within(Whole, aimed_by(_, _, Body)).
outermost(aimed_by(Slot, Who, Body)) :- left_to_announce(_, aimed_by(Slot, Who, Body)).
left_to_announce(Line, Body) :- announcing(Line, aimed_by(_, _, Body)).

% CR 601.7a, 602.3a: if several players could be the one, the controller says which.
subject(Who) :- announcing(_, aimed_by(_, Who, _)).
could_aim(Player) :- announcing(_, aimed_by(_, Who, _)), among(Who, Player), playing(Player).
choice_of(Player) :- could_aim(Player).
decided(Player, aimer, Context) :- could_aim(One), could_aim(Two), One < Two, actor(Player), context(Context).
assign(Context, (aimer; aimer_of(Slot)), Player) :-
    announcing(_, aimed_by(Slot, _, _)), selected(Player), context(Context).
% CR 800.4g: who chooses in place of a player who has left is not encoded.
unsupported(target_chosen_by_nobody) :- announcing(_, aimed_by(_, _, _)), not could_aim(_).

% CR 601.7, 602.3: that player chooses when the controller would have. It is still the controller's spell or
% ability that targets.
aims_for_controller(Player) :-
    aiming(Slot, _, _, _), context(Context), bound(Context, aimer_of(Slot), Player).
decided(Player, targets, Context) :-
    aims_for_controller(Player), not targeting_fails, not scripted_target(1, _), context(Context).

% CR 601.2c, 608.2b: what a target must be "as you activate this ability" is not checked again on resolution.
need(Things, Context) :- need(when_aimed(Things), Context), not resolving(Context).
is(when_aimed(Things), Context, Thing) :-
    need(when_aimed(Things), Context), not resolving(Context), is(Things, Context, Thing).
is(when_aimed(Things), Context, Thing) :-
    need(when_aimed(Things), Context), resolving(Context), bound(Context, target(_), Thing).
