% Effects that keep a player from activating abilities of some kind, or any at all (CR 602.5).

% CR 602.5, 605.3a: a ban on all of them covers mana abilities too.
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    subject_to(Player, cant_activate_any, Context), examined(Object, Id, Player, _, _).
% CR 702.29f: a ban on cycling covers typecycling.
prohibited(activate(Object, Id), "602.5", forbidden_by(Object, Context)) :-
    subject_to(Player, cant_cycle, Context), demands(Object, Id, Player, cycle).
