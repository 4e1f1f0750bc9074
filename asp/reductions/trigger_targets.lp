% Like triggered abilities with one target each (CR 603.3d) take their targets as a batch (allotting.lp).
% Which of them has which target is not searched, since nothing tells them apart.

%! many_want_targets: Three or more abilities that are going on the stack want one target each, so they are
%!   announced
%!   here.
%! aimed_together(Trigger): The ability takes its target in a batch, and is not announced by itself.

% Two abilities are quicker to announce one by one.
wants_one_target(Trigger) :-
    unattended, stacking(Trigger), program(Trigger, line(0, targeting(_, 1, 1, _, _))).
many_want_targets :- wants_one_target(_), #count { Trigger : wants_one_target(Trigger) } > 2.
then(next, announce_crowd, game) :- many_want_targets.
to_announce(Trigger) :- do(announce_crowd, _), on_top(Trigger).
% The crowd is all that is going on the stack, since all that is put above an ability resolves before it.
in_crowd(Trigger) :- do(announce_crowd, _), on_top(Trigger).
in_crowd(Trigger) :- do(announce_crowd, _), waiting(Trigger).
% An ability may join a batch if one target is all that it has to announce.
last_target(Trigger, Slot, Things, Body) :-
    do(announce_crowd, _), on_top(Trigger), program(Trigger, line(0, targeting(Slot, 1, 1, Things, Body))).
opened(Body) :- last_target(_, _, _, Body).
aims_once(Trigger, Slot, Things, Body) :-
    last_target(Trigger, Slot, Things, Body), not needs_announcing(Body).
need_reading(one_of_these(Things)) :- last_target(_, _, Things, _).

% CR 603.2: taking a target is an event, which is foreseen only for players.
causes(Item, (aiming, Slot), happened((targeted; crime), Player, unknown, unknown, 1)) :-
    in_prospect(Item, _), clause_of(Item, Clause), instruction_in(Clause, _, targeting(Slot, _, _, Who, _)),
    Who = (players; opponents(you)), stands_for(Item, Who, Player).
unforeseeable(Item) :-
    in_prospect(Item, _), clause_of(Item, Clause), instruction_in(Clause, _, targeting(_, _, _, Things, _)),
    Things != players, Things != opponents(you).
% An ability that sees only the first such event would mind the order.
first_target_counts :-
    acts_on_some_events(Watcher), waits_for_event(Watcher, event((targeted; crime), _, _, _)).

% In a calm crowd, abilities of different sources are alike too if they only move life and
% nothing asks whose they are.
sourceless_aim(Trigger, aim(Player, Slot, Things, Body)) :-
    aims_once(Trigger, Slot, Things, Body), not crowd_not_calm, not sources_matter,
    not one_of_a_kind(Trigger), acts_like(Trigger, First), not source_may_matter(First),
    bound(Trigger, you, Player), not bound(Trigger, target(_), _).
% The source may matter to any term but a player, a target or a number.
sourceless_term(Term) :- term_in(_, Term), Term = (you; players; opponents(you); target(_)).
sourceless_term(Number) :- term_in(_, Number), Number < a.
source_may_matter(First) :- clause_of(First, Clause), term_in(Clause, Term), not sourceless_term(Term).
% It may also matter to any other instruction, to whatever is set off, and to a condition.
source_may_matter(First) :- carries_out(First, _, Instruction), not moves_life(Instruction).
source_may_matter(First) :- sets_off(First, _).
source_may_matter(First) :- clause_of(First, provided(_)).
moves_life(Instruction) :- carries_out(_, _, Instruction), Instruction = (gain_life(_, _); lose_life(_, _)).
% CR 702.11d, 702.16b: a player's protection would ask, and so would a record of this turn's events.
sources_matter :- last_target(_, _, _, _), ability(p(_), _, keyword(protection(_); hexproof_from(_))).
sources_matter :- last_target(_, _, _, _), subject_to(p(_), cant_be_targeted_by(_), _).
sources_matter :- last_target(_, _, _, _), remembered(this_turn, (life_gained; targeted)).

% Those abilities aim like the first with the same aim, and any other like its first peer.
shared_aim(Aim) :- sourceless_aim(_, Aim).
first_with_aim(Aim, First) :- shared_aim(Aim), First = #min { Trigger : sourceless_aim(Trigger, Aim) }.
aims_like(Trigger, First) :- sourceless_aim(Trigger, Aim), first_with_aim(Aim, First).
aims_like(Trigger, First) :-
    aims_once(Trigger, _, _, _), peer(Trigger, First), not sourceless_aim(Trigger, _).
% Two or more that aim alike are a batch, unless the order of targeting counts or they target the stack.
aim_is_shared(First) :- aims_like(Trigger, First), Trigger != First.
in_batch(Trigger, First, Slot, Things, Body) :-
    aims_once(Trigger, Slot, Things, Body), aims_like(Trigger, First), aim_is_shared(First),
    not first_target_counts, not clause_reads(one_of_these(Things), cards_in(stack)).
aimed_together(Trigger) :- in_batch(Trigger, _, _, _, _).
% The batch is a context of its own, with its members and the source and controller of the first.
add(bound(fresh(batch(First)), member, Trigger)) :- in_batch(Trigger, First, _, _, _).
add(bound(fresh(batch(First)), Name, Value)) :-
    in_batch(First, First, _, _, _), Name = (self; you), bound(First, Name, Value).
then(next(1), find_targets(fresh(batch(First)), Slot, Things, Body), First) :-
    in_batch(First, First, Slot, Things, Body).

% The legal targets are found once for all of them.
finding_targets(Batch, Things) :- do(find_targets(Batch, _, Things, _), _).
subject(Things) :- finding_targets(_, Things).
target_candidate(Thing) :-
    finding_targets(_, Things), among(Things, Thing), present(Thing), not entering(Thing).
open_target(Thing) :- finding_targets(_, _), target_candidate(Thing), not untargetable(Thing, _, _).
% They are allotted, and then handed out.
add(bound(Batch, candidate, Thing)) :- finding_targets(Batch, _), open_target(Thing).
then(next(1), allot(Count), Batch) :-
    finding_targets(Batch, _), open_target(_), Count = #count { Trigger : bound(Batch, member, Trigger) }.
then(next(2), aim_members(Slot, Things, Body), Batch) :-
    do(find_targets(Batch, Slot, Things, Body), _), open_target(_).
% With no legal target, each is removed in the usual way.
then(next(1), announce_trigger(targeting(Slot, 1, 1, Things, Body)), Trigger) :-
    do(find_targets(Batch, Slot, Things, Body), _), not open_target(_), bound(Batch, member, Trigger).

% The members take their targets in the order of their ids.
member_rank(Trigger, Rank) :-
    do(aim_members(_, _, _), Batch), bound(Batch, member, Trigger),
    Rank = #count { Other : bound(Batch, member, Other), Other < Trigger }.
ranks_for(Thing, From, From + Number) :-
    do(aim_members(_, _, _), Batch), bound(Batch, allotted(Number), Thing),
    From = #sum { Each, Other : bound(Batch, allotted(Each), Other), Other < Thing }.
takes_aim(Trigger, Thing) :- member_rank(Trigger, Rank), ranks_for(Thing, From, To), From <= Rank, Rank < To.
% Each is then as if it had been announced, and the batch is forgotten.
add(aimed(Trigger, Slot, Things); bound(Trigger, target(Slot), Thing); program(Trigger, line(0, Body))) :-
    do(aim_members(Slot, Things, Body), _), takes_aim(Trigger, Thing).
del(bound(Batch, Name, Value)) :- do(aim_members(_, _, _), Batch), bound(Batch, Name, Value).
% The targeting is reported once for each source and target.
source_aims(Source, Thing, Trigger) :- takes_aim(Trigger, Thing), bound(Trigger, self, Source).
source_aimed(Source, Thing) :- source_aims(Source, Thing, _).
report(event("601.2c", all_target(First, Thing, Count))) :-
    source_aimed(Source, Thing), First = #min { Trigger : source_aims(Source, Thing, Trigger) },
    Count = #count { Trigger : source_aims(Source, Thing, Trigger) }.
% CR 603.2: each targeting is still an event of its own, if anything watches.
then(next, took_aim(Thing), Trigger) :- watching(targeted; crime), takes_aim(Trigger, Thing).
occurs(targeted, Thing, Player, Trigger, 1) :-
    do(took_aim(Thing), Trigger), watching(targeted), actor(Player).
% CR 700.13: it may be a crime.
victim(Player, Player) :- do(took_aim(Player), _), watching(crime), player(Player).
victim(Thing, Player) :-
    do(took_aim(Thing), _), watching(crime), zone(Thing, (battlefield; graveyard)),
    has(Thing, controller(Player)).
occurs(crime, none, Player, none, 1) :- do(took_aim(Thing), _), is_a_crime(Thing), actor(Player).
