% Keywords that come due in their controller's upkeep. Each derives on_upkeep(Keyword, Body).

%! echo_pending(Object, Player) [state, compared by object]: The permanent, which has echo, has come under the
%!   player's control and has yet to see an upkeep of theirs.
%! echo_seen(Object, Player) [state, compared by object]: It saw an upkeep of theirs in the very turn that it
%!   came, so it is not to be taken for a newcomer again.
%! echo_due(Object) [state, compared by object]: Its echo cost was due when the latest upkeep began.

% CR 702.24a: cumulative upkeep adds an age counter, then asks for its cost once for each.
on_upkeep(cumulative_upkeep(Cost),
        intervening(exists(and(self, in(battlefield))),
            seq(put_counters(self, "age", 1), charge_for_age(Cost)))) :-
    keyword(cumulative_upkeep(Cost)).
multiply(Cost, Age) :-
    do(charge_for_age(Cost), Context), bound(Context, self, Object),
    Age = #sum { Number : counters(Object, "age", Number) }.
then(next, offer(you, Total, nothing, sacrifice(self)), Context) :-
    do(charge_for_age(Cost), Context), multiple(Cost, _, Total).
% multiple(Cost, Times, Total) is a cost paid that many times over, for each multiply(Cost, Times).
% Mana is multiplied symbol by symbol, and a list item by item.
multiply(Part, Times) :- multiply((mana(Part); and(Part, _); and(_, Part)), Times).
multiple(pips(Symbol, Count), Times, pips(Symbol, Count * Times)) :- multiply(pips(Symbol, Count), Times).
multiple(mana(Pips), Times, mana(Total)) :- multiply(mana(Pips), Times), multiple(Pips, Times, Total).
multiple(and(First, Rest), Times, and(One, Two)) :-
    multiply(and(First, Rest), Times), multiple(First, Times, One), multiple(Rest, Times, Two).
% Life is multiplied too. Any other cost is paid again and again.
multiple(pay_life(Life), Times, pay_life(times(Times, Life))) :- multiply(pay_life(Life), Times).
adds_up(Cost) :- multiply(Cost, _), Cost = (pips(_, _); mana(_); and(_, _); pay_life(_)).
multiple(Cost, Times, repeat(Times, pay(Cost))) :- multiply(Cost, Times), not adds_up(Cost).

% CR 702.30a: echo asks for its cost, or else a sacrifice, if it is due.
on_upkeep(echo(Cost),
        intervening(exists(and(self, owes_echo)), offer(you, Cost, nothing, sacrifice(self)))) :-
    keyword(echo(Cost)).
passes_test(owes_echo, Object) :- asked(owes_echo), echo_due(Object).
% CR 702.30a: it is due if the permanent came under its controller's control since their last upkeep began.
echoing(Player, Object) :- ability(Object, _, keyword(echo(_))), controls(Player, Object).
just_arrived(Object, Player) :-
    echoing(Player, Object), not held(Object, Player), not echo_seen(Object, Player).
add(echo_pending(Object, Player)) :- checking_lapses, just_arrived(Object, Player).
% CR 702.30a: that is settled as each upkeep of theirs begins.
add(echo_due(Object)) :-
    step_opens(upkeep), active(Player), echo_pending(Object, Player), echoing(Player, Object).
add(echo_due(Object); echo_seen(Object, Player)) :-
    step_opens(upkeep), active(Player), just_arrived(Object, Player).
% The marks last until the next upkeep, or until control changes.
del(echo_pending(Object, Player)) :- step_opens(upkeep), active(Player), echo_pending(Object, Player).
del(echo_seen(Object, Player)) :-
    checking_lapses, echo_seen(Object, Player), controls(Other, Object), Other != Player.
del(echo_due(Object)) :- step_opens(upkeep), echo_due(Object).
% A position's `sick` goes back to when the latest turn began.
% Before the untap step, that is the turn of the last upkeep.
add(echo_pending(Object, Player)) :- do(start(before), _), step(untap), sick(Object), echoing(Player, Object).
% From then until the upkeep, it says nothing about the turn before.
short_of_upkeep :- do(start(during), _), step(untap).
short_of_upkeep :- do(start(before), _), step(upkeep).
undecided(echo_unknown(Object)) :- short_of_upkeep, active(Player), echoing(Player, Object), not sick(Object).

% CR 702.32a: fading uses up a counter each upkeep, and is sacrificed when there is none to remove.
as_it_enters(fading(Number), put_counters(var(object), "fade", Number)) :- keyword(fading(Number)).
on_upkeep(fading(Number),
        if(exists(and(self, with_counter("fade"))), remove_counters(self, "fade", 1), sacrifice(self))) :-
    keyword(fading(Number)).

% CR 702.63a, 702.63b: vanishing loses a time counter each upkeep. With a number, it enters with that many.
as_it_enters(vanishing(Number), put_counters(var(object), "time", Number)) :- keyword(vanishing(Number)).
vanishing(Keyword) :- keyword(Keyword), Keyword = (vanishing; vanishing(_)).
on_upkeep(Keyword, intervening(exists(and(self, with_counter("time"))), remove_counters(self, "time", 1))) :-
    vanishing(Keyword).
% CR 702.63a: it is sacrificed as soon as the last is removed.
means(Keyword, 3,
        triggered(battlefield,
            event(counters_removed("time"), and(self, non(with_counter("time"))), any, any),
            sacrifice(self))) :-
    vanishing(Keyword).
