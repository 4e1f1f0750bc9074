% Like spells or abilities that each take one target (CR 601.2c). Only how many take each target is chosen:
% they are alike and their order is chosen later, so which of them has which target makes no difference.
% A context holds the `candidate` targets, and allot(Count) turns them into variables allotted(Number).

% Each step chooses one target, and how many take it.
allotting(Count, Context) :- do(allot(Count), Context).
choice_of(Thing) :- allotting(_, Context), bound(Context, candidate, Thing).
1 { allotment(1..Count) } 1 :- allotting(Count, _).
decided(Player, targets_of(Number), Context) :- allotting(_, Context), allotment(Number), actor(Player).
% Candidates are taken in one order, so that no way is met twice.
passed_over(Thing) :- allotting(_, _), selected(Chosen), choice_of(Thing), Thing <= Chosen.
del(bound(Context, candidate, Thing)) :- allotting(_, Context), passed_over(Thing).
% Some candidate must be left for the rest. With no rest, none is kept.
candidate_left :- allotting(_, _), choice_of(Thing), not passed_over(Thing).
:- allotting(Count, _), allotment(Number), Number < Count, not candidate_left.
passed_over(Thing) :- allotting(Count, _), allotment(Count), choice_of(Thing).
% The choice is noted, and the rest are allotted in the same way.
add(bound(Context, allotted(Number), Thing)) :- allotting(_, Context), allotment(Number), selected(Thing).
then(next, allot(Count - Number), Context) :- allotting(Count, Context), allotment(Number), Number < Count.
