% Abilities that triggered together (CR 603.3b): which are alike, and which orders are worth trying.
% The fact `unattended` says that nobody will act or look until the stack is empty.

%! unattended [state, ignored as search]
%! crowded
%! in_crowd(Trigger)
%! peculiar(Trigger)
%! acts_like(Trigger, First)
%! restless
%! call_on(Supply, Total)
%! peer(Trigger, First)

% Two abilities have so few orders that trying them is quicker than this.
crowded :- do(resolve_top, _), unattended, #count { Trigger : on_top(Trigger) } > 2.
crowded :- marked_independent(_).
then(next, order_crowd, game) :- crowded, not marked_independent(_).
in_crowd(Trigger) :- do(order_crowd, _), on_top(Trigger).

% Abilities are alike if they have one program and origin, and agree on every variable that it reads.
foresees(Trigger) :- in_crowd(Trigger).
event_variable(Name) :- in_crowd(_), Name = (object; player; other; amount).
trigger_reads(Trigger, Name) :- in_crowd(Trigger), wording(Trigger, Clause), recalls_variable(Clause, Name).
% CR 609.7a: a source of damage may be any object that something on the stack refers to.
trigger_reads(Trigger, Name) :- mentions("damage_sources"), in_crowd(Trigger), event_variable(Name).
trigger_ignores(Trigger, Name) :- in_crowd(Trigger), event_variable(Name), not trigger_reads(Trigger, Name).
feature(Trigger, Name, Value) :-
    in_crowd(Trigger), bound(Trigger, Name, Value), not trigger_ignores(Trigger, Name).
feature(Trigger, origin, Key) :- in_crowd(Trigger), origin(Trigger, Key).
feature(Trigger, line, line(Line, Body)) :- in_crowd(Trigger), wording(Trigger, line(Line, Body)).
feature(Trigger, condition, Condition) :- in_crowd(Trigger), wording(Trigger, provided(Condition)).
% CR 400.7e: an ability that saw its own source move can find it again.
feature(Trigger, successor, New) :-
    trigger_reads(Trigger, self), bound(Trigger, self, Old), follows(Trigger, Old, New).
% If the game may end first, what is left on the stack shows in an exact outcome, with all its variables.
% Only objects that are no more look the same there.
shown_in_outcome(Trigger, Name, Value) :-
    trigger_ignores(Trigger, Name), bound(Trigger, Name, Value), not brief, not sparing.
feature(Trigger, shown(Name), Value) :- shown_in_outcome(Trigger, Name, Value), not departed(Value).
feature(Trigger, shown(Name), gone) :- shown_in_outcome(Trigger, Name, Value), departed(Value).
departed(Object) :- in_crowd(_), last(Object, was_in(_)), not zone(Object, _), not phased_out(Object, _).

% So that the work grows only with their number, each gets a term that like ones share.
feature_name(Name) :-
    in_crowd(_),
    Name = (self; you; object; player; other; amount; x; defender; target(1); origin; line; condition;
        successor; shown(object; player; other; amount)).
value_for(Trigger, Name, Value) :- feature(Trigger, Name, Value).
value_for(Trigger, Name, none) :- in_crowd(Trigger), feature_name(Name), not feature(Trigger, Name, _).
has_many_values(Trigger, Name) :-
    feature(Trigger, Name, _), #count { Value : feature(Trigger, Name, Value) } > 1.
peculiar(Trigger) :-
    has_many_values(Trigger, Name), Name != shown(object), Name != shown(player), Name != shown(other).
peculiar(Trigger) :- feature(Trigger, Name, _), not feature_name(Name).
peculiar(Trigger) :- in_crowd(Trigger), wording(Trigger, Clause), illegible(Clause).
peculiar(Trigger) :- in_crowd(Trigger), wording(Trigger, related(_, _)).
peculiar(Trigger) :- in_crowd(Trigger), share(Trigger, _, _, _).
sort_of(Trigger, Trigger) :- peculiar(Trigger).
sort_of(Trigger, sort(Line, Condition, Key, Source, Player, Target, X, Defender, New, (One, Two, Three,
        Size))) :-
    in_crowd(Trigger), not peculiar(Trigger), value_for(Trigger, line, Line),
    value_for(Trigger, condition, Condition), value_for(Trigger, origin, Key),
    value_for(Trigger, self, Source),
    value_for(Trigger, you, Player), value_for(Trigger, target(1), Target), value_for(Trigger, x, X),
    value_for(Trigger, defender, Defender), value_for(Trigger, successor, New),
    value_for(Trigger, object, One),
    value_for(Trigger, player, Two), value_for(Trigger, other, Three), value_for(Trigger, amount, Size).
sort_here(Sort) :- sort_of(_, Sort).
first_of_sort(Sort, First) :- sort_here(Sort), First = #min { Trigger : sort_of(Trigger, Sort) }.
acts_like(Trigger, First) :- sort_of(Trigger, Sort), first_of_sort(Sort, First).
like_count(First, Count) :- first_of_sort(_, First), Count = #count { Trigger : acts_like(Trigger, First) }.

% A crowd is calm if no state-based action can come of it, in any order. Then all of it resolves.
prospect(First, First) :- first_of_sort(_, First).
restless :- in_crowd(_), wild(_).
call_on(Supply, Total) :-
    in_crowd(_), whole_toll(_, Supply, _), not wild(_),
    Total = #sum { Each * Count, First : whole_toll(First, Supply, Each), like_count(First, Count) }.
restless :- in_crowd(_), call_on(Supply, Total), slack(Supply, Most), Total > Most.

% peer(Trigger, First): nothing that can come tells the two apart.
peer(Trigger, First) :- acts_like(Trigger, First), not restless.
appearance(Trigger, Trigger) :- restless, has_many_values(Trigger, _).
appearance(Trigger, (First, One, Two, Three, Size)) :-
    restless, acts_like(Trigger, First), not has_many_values(Trigger, _),
    value_for(Trigger, shown(object), One), value_for(Trigger, shown(player), Two),
    value_for(Trigger, shown(other), Three), value_for(Trigger, shown(amount), Size).
appearance_here(Look) :- appearance(_, Look).
first_of_appearance(Look, First) :-
    appearance_here(Look), First = #min { Trigger : appearance(Trigger, Look) }.
peer(Trigger, First) :- appearance(Trigger, Look), first_of_appearance(Look, First).

% Of peers, only the first is tried.
choice_of(Trigger) :- do(order_crowd, _), restless, peer(Trigger, Trigger).
% In a calm crowd, an ability can be moved ahead of any that it does not interfere with, either way round.
in_group_of(First, First) :- do(order_crowd, _), not restless, prospect(First, _).
in_group_of(First, Other) :- in_group_of(First, Member), interferes(Member, Other).
in_group_of(First, Other) :- in_group_of(First, Member), interferes(Other, Member).
interfering_count(First, Size) :-
    in_group_of(First, First), Size = #count { Other : in_group_of(First, Other) }.
% So those that interfere with no other kind are marked `aloof`, and go first without a choice.
independent_kind(First) :- interfering_count(First, 1).
add(bound(Trigger, aloof, yes)) :- independent_kind(First), acts_like(Trigger, First).
then(next(1), sweep, game) :- run_leader(_, _).
then(next(2), resolve_top, game) :- independent_kind(_).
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
