% Of like abilities that triggered together (CR 603.3b), only the first is tried as the next to resolve.
% They have one program and origin, and agree on every variable that it reads, so
% swapping two changes nothing.

%! in_crowd(Trigger): The ability is one of a crowd: those whose order or targets are being chosen together. A
%!   rule derives this to have them sorted and judged.
%! acts_like(Trigger, First): The ability does the same as this one, which is the first of its sort.
%! like_count(First, Count): There are this many of the sort.
%! one_of_a_kind(Trigger): The ability is not compared with others, and is a sort by itself.
%! crowd_not_calm: The crowd is not calm: something in it is not foreseen, or a state-based action could come
%!   of it.
%! peer(Trigger, First): Nothing that can come tells the two apart, even in an outcome that shows the stack.

% The variables that an ability reads.
foresees(Trigger) :- in_crowd(Trigger).
trigger_reads(Trigger, Name) :-
    in_crowd(Trigger), wording(Trigger, Clause), clause_reads_variable(Clause, Name).
% CR 609.7a: a source of damage may be any object that something on the stack refers to.
trigger_reads(Trigger, Name) :- mentions("damage_sources"), in_crowd(Trigger), event_variable(Name).
% Those of the triggering event are ignored if it does not read them.
event_variable(Name) :- in_crowd(_), Name = (object; player; other; amount).
trigger_ignores(Trigger, Name) :- in_crowd(Trigger), event_variable(Name), not trigger_reads(Trigger, Name).

% An ability's features are its other variables, its origin, its program and its condition.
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
    trigger_ignores(Trigger, Name), bound(Trigger, Name, Value), not brief, not payments_may_stay_open.
feature(Trigger, shown(Name), Value) :- shown_in_outcome(Trigger, Name, Value), not departed(Value).
feature(Trigger, shown(Name), gone) :- shown_in_outcome(Trigger, Name, Value), departed(Value).
departed(Object) :- in_crowd(_), last(Object, was_in(_)), not zone(Object, _), not phased_out(Object, _).

% Each feature that is compared has one value, which may be none.
feature_name(Name) :-
    in_crowd(_),
    Name = (self; you; object; player; other; amount; x; defender; target(1); origin; line; condition;
        successor; shown(object; player; other; amount)).
value_for(Trigger, Name, Value) :- feature(Trigger, Name, Value).
value_for(Trigger, Name, none) :- in_crowd(Trigger), feature_name(Name), not feature(Trigger, Name, _).
% An ability is a sort by itself if a feature that it reads has several values, or is not compared.
has_many_values(Trigger, Name) :-
    feature(Trigger, Name, _), #count { Value : feature(Trigger, Name, Value) } > 1.
one_of_a_kind(Trigger) :-
    has_many_values(Trigger, Name), Name != shown(object), Name != shown(player), Name != shown(other).
one_of_a_kind(Trigger) :- feature(Trigger, Name, _), not feature_name(Name).
% So it is if a clause is not understood, its targets are related, or it divides something.
one_of_a_kind(Trigger) :- in_crowd(Trigger), wording(Trigger, Clause), has_unknown_form(Clause).
one_of_a_kind(Trigger) :- in_crowd(Trigger), wording(Trigger, related(_, _)).
one_of_a_kind(Trigger) :- in_crowd(Trigger), share(Trigger, _, _, _).
% So that the work grows only with their number, each gets a term that like ones share.
sort_of(Trigger, Trigger) :- one_of_a_kind(Trigger).
sort_of(Trigger, sort(Line, Condition, Key, Source, Player, Target, X, Defender, New, (One, Two, Three,
        Size))) :-
    in_crowd(Trigger), not one_of_a_kind(Trigger), value_for(Trigger, line, Line),
    value_for(Trigger, condition, Condition), value_for(Trigger, origin, Key),
    value_for(Trigger, self, Source),
    value_for(Trigger, you, Player), value_for(Trigger, target(1), Target), value_for(Trigger, x, X),
    value_for(Trigger, defender, Defender), value_for(Trigger, successor, New),
    value_for(Trigger, object, One),
    value_for(Trigger, player, Two), value_for(Trigger, other, Three), value_for(Trigger, amount, Size).
% The first of each sort stands for the rest.
sort_here(Sort) :- sort_of(_, Sort).
first_of_sort(Sort, First) :- sort_here(Sort), First = #min { Trigger : sort_of(Trigger, Sort) }.
acts_like(Trigger, First) :- sort_of(Trigger, Sort), first_of_sort(Sort, First).
like_count(First, Count) :- first_of_sort(_, First), Count = #count { Trigger : acts_like(Trigger, First) }.

% A crowd is calm if no state-based action can come of it, in any order. Then all of it resolves.
prospect(First, First) :- first_of_sort(_, First).
crowd_not_calm :- in_crowd(_), unpredictable(_).
total_toll(Supply, Total) :-
    in_crowd(_), whole_toll(_, Supply, _), not unpredictable(_),
    Total = #sum { Each * Count, First : whole_toll(First, Supply, Each), like_count(First, Count) }.
crowd_not_calm :- in_crowd(_), total_toll(Supply, Total), slack(Supply, Most), Total > Most.

% In a calm crowd, like abilities are peers.
peer(Trigger, First) :- acts_like(Trigger, First), not crowd_not_calm.
% Otherwise the game may end with some on the stack, so they must also look the same there.
appearance(Trigger, Trigger) :- crowd_not_calm, has_many_values(Trigger, _).
appearance(Trigger, (First, One, Two, Three, Size)) :-
    crowd_not_calm, acts_like(Trigger, First), not has_many_values(Trigger, _),
    value_for(Trigger, shown(object), One), value_for(Trigger, shown(player), Two),
    value_for(Trigger, shown(other), Three), value_for(Trigger, shown(amount), Size).
% The first of each appearance stands for the rest.
appearance_here(Look) :- appearance(_, Look).
first_of_appearance(Look, First) :-
    appearance_here(Look), First = #min { Trigger : appearance(Trigger, Look) }.
peer(Trigger, First) :- appearance(Trigger, Look), first_of_appearance(Look, First).
