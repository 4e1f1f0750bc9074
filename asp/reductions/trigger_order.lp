% Not every order of abilities that triggered together is tried (CR 603.3b). In a calm crowd, one can be moved
% ahead of any that it does not interfere with (interference.lp), so every order ends like one that is tried.

%! unattended [state, ignored as search]: Nobody will act or look until the stack is empty, so only the end of
%!   it matters.
%! crowded: The next ability to resolve is chosen here, and not freely among all that are on top.

% Two abilities have so few orders that trying them is quicker than this.
crowded :- do(resolve_top, _), unattended, #count { Trigger : on_top(Trigger) } > 2.
crowded :- marked_independent(_).
then(next, order_crowd, game) :- crowded, not marked_independent(_).
in_crowd(Trigger) :- do(order_crowd, _), on_top(Trigger).

% If the crowd is not calm, any sort may go first. Of peers, only the first is tried.
choice_of(Trigger) :- do(order_crowd, _), crowd_not_calm, peer(Trigger, Trigger).

% A calm crowd falls into groups, of the sorts that interfere with each other either way round.
in_group_of(First, First) :- do(order_crowd, _), not crowd_not_calm, prospect(First, _).
in_group_of(First, Other) :- in_group_of(First, Member), interferes(Member, Other).
in_group_of(First, Other) :- in_group_of(First, Member), interferes(Other, Member).
interfering_count(First, Size) :-
    in_group_of(First, First), Size = #count { Other : in_group_of(First, Other) }.

% A sort that is a group by itself is marked `aloof`.
independent_kind(First) :- interfering_count(First, 1).
add(bound(Trigger, aloof, yes)) :- independent_kind(First), acts_like(Trigger, First).
then(next(2), resolve_top, game) :- independent_kind(_).
% Those go first, one after another, without a choice.
marked_independent(Trigger) :- do(resolve_top, _), bound(Trigger, aloof, yes), on_top(Trigger).
choice_of(First) :- marked_independent(_), tied, First = #min { Trigger : marked_independent(Trigger) }.

% Failing that, it is enough to try the members of the smallest group that interferes with no other.
smallest_group(First) :-
    interfering_count(First, Size), not independent_kind(_),
    (Size, First) <= (More, Other) : interfering_count(Other, More).
choice_of(Trigger) :- smallest_group(First), in_group_of(First, Trigger).

% Like abilities that do not interfere even with each other resolve as one run (runs.lp).
run_leader(First, Count) :-
    independent_kind(First), not interferes(First, First), like_count(First, Count), Count > 1.
vanishes(Trigger) :- run_leader(First, _), acts_like(Trigger, First), Trigger != First.
add(bound(First, in_a_row, Count)) :- run_leader(First, Count).
add(bound(First, summed, Instruction)) :- run_leader(First, _), sums_up(First, Instruction).
% The others of the run are gone before it resolves.
then(next(1), sweep, game) :- run_leader(_, _).
