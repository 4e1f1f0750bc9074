% Before many copies of a spell are made (copies.lp), one is made on a copy of the state and judged with each
% target that it could have. This skips nothing by itself. If it reports nothing, every order is tried.

% The trial makes one copy, and notes how many it stands for.
copying_spell(you, Things, same_targets, nothing) :- do(try_copy(_, Things), _).
assign(New, in_a_row, Count) :- do(try_copy(Count, _), _), duplicate(New, _, _).
then(next(1), survey_copy, New) :-
    do(try_copy(_, _), _), duplicate(New, _, _), #count { Any : duplicate(Any, _, _) } = 1.
% It goes on only for an instant or sorcery with at most one target, and nothing to divide.
old_target(Slot, Things, Thing) :-
    do(survey_copy, Copy), aimed(Copy, Slot, Things), bound(Copy, target(Slot), Thing).
simple_copy(Copy) :-
    do(survey_copy, Copy), replica(Copy, _), has(Copy, type(instant; sorcery)), not share(Copy, _, _, _),
    not bound(Copy, linked_targets, _), #count { Slot, Thing : old_target(Slot, _, Thing) } <= 1.

% The copy could take any legal target.
subject(Things) :- simple_copy(_), old_target(_, Things, _).
target_candidate(Thing) :- simple_copy(_), old_target(_, Things, _), among(Things, Thing), present(Thing).
copy_target(Slot, Thing) :-
    simple_copy(_), old_target(Slot, _, _), target_candidate(Thing), not untargetable(Thing, _, _).
% CR 707.10c: the old target may stay, even if it is illegal. A spell without a target has `none`.
copy_target(Slot, Thing) :- simple_copy(_), old_target(Slot, _, Thing).
copy_target(none, none) :- simple_copy(_), not old_target(_, _, _).
% Those are the candidates.
add(bound(Copy, candidate(Slot), Thing)) :- simple_copy(Copy), copy_target(Slot, Thing).
then(next, judge_copy, Copy) :- simple_copy(Copy).

% With each of them, the copy is a prospect of its own (prospects.lp).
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
may_change_aspect(aimed_at(Thing), cards_in(graveyard; exile)) :- copy_may_target(_, _, Thing).
% A keyword such as buyback or rebound may do more as the spell leaves. So may an Adventure or an Omen.
plain_ability(Id) :-
    do(judge_copy, Copy), ability(Copy, Id, (spell(_); triggered(_, event(cast, _, _, _), _))).
plain_ability(Id) :-
    do(judge_copy, Copy),
    ability(Copy, Id, keyword(storm; gravestorm; replicate(_); flashback(_); lifelink; devoid)).
unforeseeable(aimed_at(Thing)) :-
    copy_may_target(Copy, _, Thing), ability(Copy, Id, _), not plain_ability(Id).
unforeseeable(aimed_at(Thing)) :-
    copy_may_target(Copy, _, Thing), has(Copy, subtype(spell, ("Adventure"; "Omen"))).

% All the copies together may take one copy's toll so many times.
total_toll(Supply, Each * Count) :-
    do(judge_copy, Copy), bound(Copy, in_a_row, Count), whole_toll(Prospect, Supply, Each),
    not unpredictable(Prospect).
% A target is sensitive to order if nothing can be promised of its copy, or that interferes with any.
order_sensitive(Thing) :- copy_may_target(_, _, Thing), unpredictable(aimed_at(Thing)).
order_sensitive(Thing) :- interferes(aimed_at(Thing), _).
order_sensitive(Thing) :- interferes(_, aimed_at(Thing)).
% What triggers as a copy is made resolves before them all, wherever that copy lies.
% That is a hazard if the copy is sensitive to order, or if the trigger takes a toll.
sets_off_hazard(Thing) :- meets(aimed_at(Thing), _, making, _), order_sensitive(Thing).
sets_off_hazard(Thing) :- meets(aimed_at(Thing), Watcher, making, _), takes_toll(Watcher, _, _, _).
% A copy may stand for several unless their making or leaving is seen.
seen_singly(Thing) :- meets(aimed_at(Thing), trigger(_), (making; leaving), _).
seen_singly(Thing) :-
    causes(aimed_at(Thing), (making; leaving), happened(Kind, _, _, _, _)), remembered(this_turn, Kind).

% The findings are reported only if some target is not sensitive to order.
some_target_is_calm :- copy_may_target(_, _, Thing), not order_sensitive(Thing).
report(found(candidate(Thing))) :- some_target_is_calm, copy_may_target(_, _, Thing).
% They say what keeps copies apart.
report(found(order_sensitive(Thing))) :- some_target_is_calm, order_sensitive(Thing).
report(found(sets_off_hazard(Thing))) :- some_target_is_calm, sets_off_hazard(Thing).
report(found(seen_singly(Thing))) :- some_target_is_calm, seen_singly(Thing).
% They also say what each takes, what there is to spare, and which instructions can be summed.
report(found(toll(Thing, Supply, Most))) :- some_target_is_calm, whole_toll(aimed_at(Thing), Supply, Most).
report(found(slack(Supply, Most))) :- some_target_is_calm, slack(Supply, Most).
report(found(sums_up(Thing, Instruction))) :- some_target_is_calm, sums_up(aimed_at(Thing), Instruction).
