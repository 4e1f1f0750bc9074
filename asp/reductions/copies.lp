% Many copies of one spell, as storm makes (CR 702.40a, 707.10c). Each goes on top of the last, so their order
% is the order in which their targets are chosen. It does not matter among the topmost, as far as those are
% calm.

%! copy_series(Count, Things)

% The copies must be all that the ability does, so that they are next to resolve.
copy_series(Count, Things) :-
    unattended, do(repeat(Amount, copy_spell(you, Things, new_targets)), Context), size(Amount, Count),
    2 < Count, Count <= 500, stack_ability(Context, triggered), not waiting(_), only_copies(Context).
only_copies(Context) :-
    unattended, do(repeat(Amount, Copying), Context), program(Context, line(0, Body)),
    Body = (brew_storm; repeat(Amount, Copying)),
    #count { Line, Each : program(Context, line(Line, Each)) } = 1,
    origin(Context, key(Object, Id)), ability(Object, Id, triggered(_, event(cast, _, _, _), _)).
then(next(1), suppose(copies, try_copy(Count, Things)), Context) :-
    copy_series(Count, Things), context(Context).
then(next(2), plan_copies(Count, Things), Context) :- copy_series(Count, Things), context(Context).

% One copy is made for a trial, and judged with each target that it could have.
copying_spell(you, Things, same_targets, nothing) :- do(try_copy(_, Things), _).
assign(New, in_a_row, Count) :- do(try_copy(Count, _), _), duplicate(New, _, _).
then(next(1), survey_copy, New) :-
    do(try_copy(_, _), _), duplicate(New, _, _), #count { Any : duplicate(Any, _, _) } = 1.
old_target(Slot, Things, Thing) :-
    do(survey_copy, Copy), aimed(Copy, Slot, Things), bound(Copy, target(Slot), Thing).
simple_copy(Copy) :-
    do(survey_copy, Copy), replica(Copy, _), has(Copy, type(instant; sorcery)), not share(Copy, _, _, _),
    not bound(Copy, linked_targets, _), #count { Slot, Thing : old_target(Slot, _, Thing) } <= 1.
subject(Things) :- simple_copy(_), old_target(_, Things, _).
sighted(Thing) :- simple_copy(_), old_target(_, Things, _), among(Things, Thing), present(Thing).
% CR 707.10c: the old target may stay, even if it is illegal.
copy_target(Slot, Thing) :- simple_copy(_), old_target(Slot, _, Thing).
copy_target(Slot, Thing) :-
    simple_copy(_), old_target(Slot, _, _), sighted(Thing), not untargetable(Thing, _, _).
copy_target(none, none) :- simple_copy(_), not old_target(_, _, _).
add(bound(Copy, candidate(Slot), Thing)) :- simple_copy(Copy), copy_target(Slot, Thing).
then(next, judge_copy, Copy) :- simple_copy(Copy).

foresees(Copy) :- do(judge_copy, Copy).
copy_may_target(Copy, Slot, Thing) :- do(judge_copy, Copy), bound(Copy, candidate(Slot), Thing).
prospect(aimed_at(Thing), Copy) :- copy_may_target(Copy, _, Thing).
stands_for(aimed_at(Thing), target(Slot), Thing) :- copy_may_target(_, Slot, Thing).
% CR 707.10, 608.2n: each copy is made, takes its target, and at last leaves the stack.
causes(aimed_at(Thing), making, happened(copied, Copy, Player, none, 1)) :-
    copy_may_target(Copy, _, Thing), actor(Player).
causes(aimed_at(Thing), making, happened(targeted, Thing, Player, Copy, 1)) :-
    copy_may_target(Copy, _, Thing), Thing != none, actor(Player).
causes(aimed_at(Thing), leaving, happened(Kind, Copy, unknown, none, 1)) :-
    copy_may_target(Copy, _, Thing),
    Kind = (moves((stack; anywhere), (graveyard; exile; anywhere)); exiled; spent).
stirs(aimed_at(Thing), cards_in(graveyard; exile)) :- copy_may_target(_, _, Thing).
% A keyword such as buyback or rebound may do more as the spell leaves.
plain_ability(Id) :-
    do(judge_copy, Copy), ability(Copy, Id, (spell(_); triggered(_, event(cast, _, _, _), _))).
plain_ability(Id) :-
    do(judge_copy, Copy),
    ability(Copy, Id, keyword(storm; gravestorm; replicate(_); flashback(_); lifelink; devoid)).
unforeseeable(aimed_at(Thing)) :-
    copy_may_target(Copy, _, Thing), ability(Copy, Id, _), not plain_ability(Id).
unforeseeable(aimed_at(Thing)) :-
    copy_may_target(Copy, _, Thing), has(Copy, subtype(spell, ("Adventure"; "Omen"))).

call_on(Supply, Each * Count) :-
    do(judge_copy, Copy), bound(Copy, in_a_row, Count), whole_toll(Prospect, Supply, Each),
    not wild(Prospect).
order_sensitive(Thing) :- copy_may_target(_, _, Thing), wild(aimed_at(Thing)).
order_sensitive(Thing) :- interferes(aimed_at(Thing), _).
order_sensitive(Thing) :- interferes(_, aimed_at(Thing)).
% What triggers as a copy is made resolves before them all, wherever that copy lies.
sets_off_hazard(Thing) :- meets(aimed_at(Thing), _, making, _), order_sensitive(Thing).
sets_off_hazard(Thing) :- meets(aimed_at(Thing), Watcher, making, _), takes_toll(Watcher, _, _, _).
% A copy may stand for several unless their making or leaving is seen.
seen_singly(Thing) :- meets(aimed_at(Thing), trigger(_), (making; leaving), _).
seen_singly(Thing) :-
    causes(aimed_at(Thing), (making; leaving), happened(Kind, _, _, _, _)), remembered(this_turn, Kind).
some_target_is_calm :- copy_may_target(_, _, Thing), not order_sensitive(Thing).
report(found(candidate(Thing))) :- some_target_is_calm, copy_may_target(_, _, Thing).
report(found(order_sensitive(Thing))) :- some_target_is_calm, order_sensitive(Thing).
report(found(sets_off_hazard(Thing))) :- some_target_is_calm, sets_off_hazard(Thing).
report(found(seen_singly(Thing))) :- some_target_is_calm, seen_singly(Thing).
report(found(toll(Thing, Supply, Most))) :- some_target_is_calm, whole_toll(aimed_at(Thing), Supply, Most).
report(found(slack(Supply, Most))) :- some_target_is_calm, slack(Supply, Most).
report(found(sums_up(Thing, Instruction))) :- some_target_is_calm, sums_up(aimed_at(Thing), Instruction).

% Where the trial shows nothing, the copies are made one by one.
planning_copies(Count, Context) :- do(plan_copies(Count, _), Context), learned(Context, copies, _).
then(next(1..Count), copy_spell(you, Things, new_targets), Context) :-
    do(plan_copies(Count, Things), Context), not planning_copies(_, _).
add(bound(Context, allotted(Count), none)) :-
    planning_copies(Count, Context), learned(Context, copies, candidate(none)).
add(bound(Context, candidate, Thing)) :-
    planning_copies(_, Context), learned(Context, copies, candidate(Thing)), Thing != none.
then(next(1), allot(Count), Context) :-
    planning_copies(Count, Context), not learned(Context, copies, candidate(none)).
then(next(2), lay_copies(Things), Context) :- do(plan_copies(_, Things), Context), planning_copies(_, _).

% The copies still to be made are calm, or else each choice of the lowest is tried.
copies_to_make(Thing, Count) :- do(lay_copies(_), Context), bound(Context, allotted(Count), Thing).
trial_found(Finding) :- do(lay_copies(_), Context), learned(Context, copies, Finding).
copy_order_matters :- copies_to_make(Thing, _), trial_found(order_sensitive(Thing); sets_off_hazard(Thing)).
copy_order_matters :- copies_to_make(_, _), context(Context), bound(Context, provoked, yes).
copy_order_matters :-
    trial_found(slack(Supply, Most)), trial_found(toll(Taker, Supply, _)), copies_to_make(Taker, _),
    #sum { Each * Count, Thing :
        trial_found(toll(Thing, Supply, Each)), copies_to_make(Thing, Count) } > Most.
add(bound(Context, provoked, yes)) :-
    copies_to_make(Thing, _), trial_found(sets_off_hazard(Thing)), context(Context).
1 { lowest_copy(Thing) : copies_to_make(Thing, _) } 1 :- copy_order_matters.
decided(Player, lowest_copy, Context) :-
    copy_order_matters, copies_to_make(One, _), copies_to_make(Two, _), One < Two, actor(Player),
    context(Context).
picked(Thing) :- lowest_copy(Thing).
then(next(1), copy_aimed(Things, Thing, 1), Context) :- do(lay_copies(Things), Context), lowest_copy(Thing).
del(bound(Context, allotted(Count), Thing)) :-
    lowest_copy(Thing), copies_to_make(Thing, Count), context(Context).
add(bound(Context, allotted(Count - 1), Thing)) :-
    lowest_copy(Thing), copies_to_make(Thing, Count), Count > 1, context(Context).
then(next(2), lay_copies(Things), Context) :- do(lay_copies(Things), Context), copy_order_matters.
then(next(1), copy_aimed(Things, Thing, Count), Context) :-
    do(lay_copies(Things), Context), not copy_order_matters, copies_to_make(Thing, Count),
    not trial_found(seen_singly(Thing)).
then(next(1..Count), copy_aimed(Things, Thing, 1), Context) :-
    do(lay_copies(Things), Context), not copy_order_matters, copies_to_make(Thing, Count),
    trial_found(seen_singly(Thing)).
then(finally, forget_copies, Context) :- do(lay_copies(_), Context), not copy_order_matters.
del(learned(Context, copies, Finding)) :- do(forget_copies, Context), learned(Context, copies, Finding).
del(bound(Context, allotted(Count), Thing)) :-
    do(forget_copies, Context), bound(Context, allotted(Count), Thing).

% copy_aimed(Things, Target, Count) makes a copy with that target, which stands for so many (runs.lp).
copying_spell(you, Things, same_targets, nothing) :- do(copy_aimed(Things, _, _), _).
reaimed_copy(New, Slot, Thing) :-
    do(copy_aimed(_, Thing, _), _), duplicate(New, _, Spell), aimed(Spell, Slot, _),
    bound(Spell, target(Slot), Old), Old != Thing.
assign(New, target(Slot), Thing) :- reaimed_copy(New, Slot, Thing).
add(bound(New, aimed_anew, Thing)) :- reaimed_copy(New, _, Thing).
report(event("115.7", targets(New, Thing))) :- reaimed_copy(New, _, Thing).
many_copies(New, Thing, Count) :- do(copy_aimed(_, Thing, Count), _), Count > 1, duplicate(New, _, _).
add(bound(New, in_a_row, Count)) :- many_copies(New, _, Count).
add(bound(New, summed, Instruction)) :-
    many_copies(New, Thing, _), context(Context), learned(Context, copies, sums_up(Thing, Instruction)).
report(event("707.10", so_many_copies(New, Count))) :- many_copies(New, _, Count).
