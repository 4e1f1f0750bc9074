% Ward (CR 702.21).

% CR 702.21a: ward triggers on being targeted by an opponent's spell or ability.
means(ward(Cost), 1, triggered(battlefield, event(targeted, self, opponents(you), any), demand_ward(Cost))) :-
    keyword(ward(Cost)).

% That player is offered the cost, in a context in which they are "you".
warded(Cost, Player) :-
    do(demand_ward(Cost), Context), bound(Context, other, Offender), zone(Offender, stack),
    has(Offender, controller(Player)).
spawn(fresh(ward), Context) :- warded(_, _), context(Context).
assign(fresh(ward), you, Player) :- warded(_, Player).
assign(fresh(ward), demanded_by, Player) :- mentions("unforced"), warded(_, _), actor(Player).
then(next, offer(you, Cost, nothing, back_in(Context, counter(var(other)))), fresh(ward)) :-
    warded(Cost, _), context(Context).
% If they don't pay, the ward ability counters it, back in its own context.
then(next, Instruction, Context) :- do(back_in(Context, Instruction), _).
