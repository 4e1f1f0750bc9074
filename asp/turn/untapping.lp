% Untapping in the untap step (CR 502.3), and exerting (CR 701.43).

%! kept_tapped(Object): An effect keeps the permanent from untapping in this untap step.
%! exerts(Player, Object): The player exerts the permanent now. Attacking may derive this too.
%! exerted(Object, Player) [state, compared by object]: The permanent will not untap in this player's next
%!   untap step (CR 701.43a).

% CR 502.3: after phasing and the check for day and night, the active player's permanents untap together.
then(turn_based_actions(3), untap_permanents, game) :- step_opens(untap).
would_untap(Object) :-
    do(untap_permanents, _), active(Player), controls(Player, Object), tapped(Object),
    not kept_tapped(Object).
propose(untap(Object)) :- would_untap(Object), not taken(Object).
% An effect may keep one tapped, for as long as it lasts or for the next untap step only.
kept_tapped(Object) :- do(untap_permanents, _), subject_to(Object, doesnt_untap, _).
kept_tapped(Object) :- do(untap_permanents, _), frozen(Object).
del(frozen(Object)) :- do(untap_permanents, _), active(Player), controls(Player, Object), frozen(Object).

% CR 502.3: the player first decides about those that they may leave tapped. Those that are `taken` stay.
may_stay(Object) :- would_untap(Object), subject_to(Object, may_stay_tapped, _).
on_offer(Object) :- may_stay(Object).
takes_between(0, Most) :- may_stay(_), Most = #count { Object : may_stay(Object) }.
decided(Player, stay_tapped, game) :- may_stay(_), first_to_act(Player).

% CR 502.3, 101.2: where only so many of some permanents may untap, the player picks which.
tests_particular(Things, Context) :-
    do(untap_permanents, _), active(Player), subject_to(Player, untap_limit(Things, _), Context).
under_untap_limit(limit(Player, Things, Most, Context), Object) :-
    would_untap(Object), controls(Player, Object), subject_to(Player, untap_limit(Things, Most), Context),
    is(Things, Context, Object).
may_stay(Object) :- under_untap_limit(_, Object).
% No more than that untap.
untaps_under(Limit, Number) :-
    under_untap_limit(Limit, _),
    Number = #count { Object : under_untap_limit(Limit, Object), not taken(Object) }.
:- untaps_under(limit(_, _, Most, _), Number), Number > Most.
% The player holds back no more than they must.
over_the_limit(Object) :-
    under_untap_limit(Limit, Object), untaps_under(Limit, Most), Limit = limit(_, _, Most, _).
:- under_untap_limit(_, Object), taken(Object), not over_the_limit(Object),
   not subject_to(Object, may_stay_tapped, _).

% Some permanents untap in other players' untap steps too, where what holds them in their own does not apply.
propose(untap(Object)) :-
    do(untap_permanents, _), subject_to(Object, untaps_with_others, _), tapped(Object),
    controls(Player, Object), not active(Player), not subject_to(Object, cant_untap, _).
% CR 101.2: a permanent that can't become untapped stays tapped, and cannot pay {Q}.
kept_tapped(Object) :- subject_to(Object, cant_untap, _), do(untap_permanents, _).
illegal("107.6", forbidden_by(Object, Context)) :-
    subject_to(Object, cant_untap, Context), do(untap_symbol, _), paying_source(Object).

% CR 502.4: nobody gets priority.
add(awaiting(step_end)) :- do(untap_permanents, _).

% CR 701.43a: a player exerts a permanent, and abilities trigger on that.
subject(Things) :- do(exert(Things), _).
exerts(Player, Object) :- do(exert(Things), _), acted(Things, Object), permanent(Object), payer(Player).
occurs(exerted, Object, Player, none, 1) :- watching(exerted), exerts(Player, Object).
report(event("701.43a", exert(Object))) :- exerts(_, Object).
% CR 701.43a, 701.43b: it does not untap in that player's next untap step, however often it was exerted.
add(exerted(Object, Player)) :- exerts(Player, Object).
kept_tapped(Object) :- do(untap_permanents, _), exerted(Object, Player), active(Player).
del(exerted(Object, Player)) :- do(untap_permanents, _), exerted(Object, Player), active(Player).
