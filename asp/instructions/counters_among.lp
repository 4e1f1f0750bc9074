% Instructions on counters where the player says how many, which kind or on which objects (CR 122.1, 608.2d).

% remove_among(Things, Kind, Min, Max) concerns the counters of that kind, or of any, on all of the things.
subject(Things) :- do(remove_among(Things, _, _, _), _).
sized(Min; Max) :- do(remove_among(_, _, Min, Max), _).
removable(Holder, Kind, There) :-
    do(remove_among(Things, Sort, _, _), _), reached(Things, Holder), counters(Holder, Kind, There),
    Sort = (Kind; any).
% CR 107.3a: in a cost, the number may be X.
has_x :- asks_x(remove_among(_, _, x, _)).

% CR 609.3: as many are removed as there are. CR 118.3: for a cost that is not enough.
removal(Least, Most, Supply) :-
    do(remove_among(_, _, Min, Max), _), size(Min, Least), size(Max, Most),
    Supply = #sum { There, Holder, Kind : removable(Holder, Kind, There) }.
illegal("118.3", too_few_to_choose(Player)) :-
    strict, removal(Least, _, Supply), Supply < Least, payer(Player).
removes_between(Fewest, Most) :- removal(Least, Most, Supply), Fewest = #min { Least; Supply }.

% CR 608.2d: the player picks the objects, and how many of each kind come off each.
on_offer(Holder) :- removable(Holder, _, _).
takes_between(0, Most) :- removes_between(_, Most).
decided(Player, counter_holders, Context) :- removable(_, _, _), payer(Player), context(Context).
{ comes_off(Holder, Kind, 1..Cap) } 1 :-
    removable(Holder, Kind, There), taken(Holder), removes_between(_, Most), Cap = #min { There; Most }.
:- removable(Holder, _, _), taken(Holder), not comes_off(Holder, _, _).
:- removes_between(Fewest, Most),
   not Fewest <= #sum { Number, Holder, Kind : comes_off(Holder, Kind, Number) } <= Most.
% They are all removed at once.
propose(remove_counters(Holder, Kind, Number)) :- comes_off(Holder, Kind, Number).

% more_counters(Things, Which) gives another counter of each kind that is there, or of one that is picked.
subject(Things) :- do(more_counters(Things, _), _).
could_grow(Holder, Kind) :-
    do(more_counters(Things, _), _), reached(Things, Holder), has_kind(Holder, Kind).
puts(Holder, Kind, 1) :- do(more_counters(_, each_kind), _), could_grow(Holder, Kind).
choice_of(Kind) :- do(more_counters(_, one_kind), _), could_grow(_, Kind).
decided(Player, counter_kind, Context) :- do(more_counters(_, _), Context), selected(_), actor(Player).
puts(Holder, Kind, 1) :- could_grow(Holder, Kind), selected(Kind).
% CR 810.10: a player has their team's poison counters.
has_kind(Holder, Kind) :- do(more_counters(_, _), _), counters(Holder, Kind, _).
has_kind(Player, "poison") :- do(more_counters(_, _), _), counters(Team, "poison", _), team(Player, Team).

% Machinery. The objects that a script names for the cost are the ones that lose counters.
named_holder(Holder) :- removable(Holder, _, _), strict, request(cost_object(Holder)).
:- named_holder(_), taken(Other), not named_holder(Other).
del(request(cost_object(Holder))) :- named_holder(Holder), taken(Holder).
