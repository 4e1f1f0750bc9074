% Many copies of one spell, as storm makes (CR 702.40a, 707.10c). Each goes on top of the last, so their order
% is the order in which their targets are chosen. That order is not searched among the topmost, as far as a
% trial (copy_trial.lp) shows that they are calm: they then end the same in any order.

%! copy_series(Count, Things): This many copies of the spell are made here, and not by repeating the
%!   instruction.

% The copies must be all that the ability does, so that they are next to resolve.
copy_series(Count, Things) :-
    unattended, do(repeat(Amount, copy_spell(you, Things, new_targets)), Context), size(Amount, Count),
    2 < Count, Count <= 500, stack_ability(Context, triggered), not waiting(_), only_copies(Context),
    not subject_to(_, extra_copy, _).
only_copies(Context) :-
    unattended, do(repeat(Amount, Copying), Context), program(Context, line(0, Body)),
    Body = (brew_storm; repeat(Amount, Copying)),
    #count { Line, Each : program(Context, line(Line, Each)) } = 1,
    origin(Context, key(Object, Id)), ability(Object, Id, triggered(_, event(cast, _, _, _), _)).
% A trial comes first, and then the copies are planned.
then(next(1), suppose(copies, try_copy(Count, Things)), Context) :-
    copy_series(Count, Things), context(Context).
then(next(2), plan_copies(Count, Things), Context) :- copy_series(Count, Things), context(Context).

% Where the trial shows nothing, the copies are made one by one.
planning_copies(Count, Context) :- do(plan_copies(Count, _), Context), learned(Context, copies, _).
then(next(1..Count), copy_spell(you, Things, new_targets), Context) :-
    do(plan_copies(Count, Things), Context), not planning_copies(_, _).
% Copies without a target are one lot. Otherwise the targets are allotted (allotting.lp).
add(bound(Context, allotted(Count), none)) :-
    planning_copies(Count, Context), learned(Context, copies, candidate(none)).
add(bound(Context, candidate, Thing)) :-
    planning_copies(_, Context), learned(Context, copies, candidate(Thing)), Thing != none.
then(next(1), allot(Count), Context) :-
    planning_copies(Count, Context), not learned(Context, copies, candidate(none)).
% Then the copies are laid on the stack, from the lowest up.
then(next(2), lay_copies(Things), Context) :- do(plan_copies(_, Things), Context), planning_copies(_, _).

% The copies still to be made are calm, or else each choice of the lowest is tried.
copies_to_make(Thing, Count) :- do(lay_copies(_), Context), bound(Context, allotted(Count), Thing).
trial_found(Finding) :- do(lay_copies(_), Context), learned(Context, copies, Finding).

% The order of those still to be made matters if one of them is sensitive to it, or sets off a hazard.
copy_order_matters :- copies_to_make(Thing, _), trial_found(order_sensitive(Thing); sets_off_hazard(Thing)).
% A hazard goes on mattering once its copy has been made.
copy_order_matters :- copies_to_make(_, _), context(Context), bound(Context, provoked, yes).
add(bound(Context, provoked, yes)) :-
    copies_to_make(Thing, _), trial_found(sets_off_hazard(Thing)), context(Context).
% The order also matters if together they could take more than there is to spare.
copy_order_matters :-
    trial_found(slack(Supply, Most)), trial_found(toll(Taker, Supply, _)), copies_to_make(Taker, _),
    #sum { Each * Count, Thing :
        trial_found(toll(Thing, Supply, Each)), copies_to_make(Thing, Count) } > Most.

% Then each choice of the lowest copy is tried.
1 { lowest_copy(Thing) : copies_to_make(Thing, _) } 1 :- copy_order_matters.
decided(Player, lowest_copy, Context) :-
    copy_order_matters, copies_to_make(One, _), copies_to_make(Two, _), One < Two, actor(Player),
    context(Context).
picked(Thing) :- lowest_copy(Thing).
then(next(1), copy_aimed(Things, Thing, 1), Context) :- do(lay_copies(Things), Context), lowest_copy(Thing).
% The rest are judged again without it.
del(bound(Context, allotted(Count), Thing)) :-
    lowest_copy(Thing), copies_to_make(Thing, Count), context(Context).
add(bound(Context, allotted(Count - 1), Thing)) :-
    lowest_copy(Thing), copies_to_make(Thing, Count), Count > 1, context(Context).
then(next(2), lay_copies(Things), Context) :- do(lay_copies(Things), Context), copy_order_matters.

% Otherwise one copy stands for all with its target, unless each would be seen.
then(next(1), copy_aimed(Things, Thing, Count), Context) :-
    do(lay_copies(Things), Context), not copy_order_matters, copies_to_make(Thing, Count),
    not trial_found(seen_singly(Thing)).
then(next(1..Count), copy_aimed(Things, Thing, 1), Context) :-
    do(lay_copies(Things), Context), not copy_order_matters, copies_to_make(Thing, Count),
    trial_found(seen_singly(Thing)).
% The trial and the allotment are then forgotten.
then(finally, forget_copies, Context) :- do(lay_copies(_), Context), not copy_order_matters.
del(learned(Context, copies, Finding)) :- do(forget_copies, Context), learned(Context, copies, Finding).
del(bound(Context, allotted(Count), Thing)) :-
    do(forget_copies, Context), bound(Context, allotted(Count), Thing).

% copy_aimed(Things, Target, Count) makes a copy with that target.
copying_spell(you, Things, same_targets, nothing) :- do(copy_aimed(Things, _, _), _).
% CR 707.10c: it may be a new one.
reaimed_copy(New, Slot, Thing) :-
    do(copy_aimed(_, Thing, _), _), duplicate(New, _, Spell), aimed(Spell, Slot, _),
    bound(Spell, target(Slot), Old), Old != Thing.
assign(New, target(Slot), Thing) :- reaimed_copy(New, Slot, Thing).
add(bound(New, aimed_anew, Thing)) :- reaimed_copy(New, _, Thing).
report(event("115.7", targets(New, Thing))) :- reaimed_copy(New, _, Thing).
% The copy stands for so many, which resolve as one run (runs.lp).
many_copies(New, Thing, Count) :- do(copy_aimed(_, Thing, Count), _), Count > 1, duplicate(New, _, _).
add(bound(New, in_a_row, Count)) :- many_copies(New, _, Count).
add(bound(New, summed, Instruction)) :-
    many_copies(New, Thing, _), context(Context), learned(Context, copies, sums_up(Thing, Instruction)).
report(event("707.10", so_many_copies(New, Count))) :- many_copies(New, _, Count).
