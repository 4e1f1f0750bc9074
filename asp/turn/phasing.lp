% Phasing (CR 702.26). A phased-out permanent has phased_out(Object, Controller) in place of a zone, so that
% no other rule sees it. phased_with(Object) marks one that went indirectly, with what it is attached to.

%! held(Object, Player) [state, compared in part]
%! phased_out(Object, Player) [state, compared by object]
%! phased_with(Object) [state, compared by object]
%! phases_out(Object)

% CR 502.1: as the untap step begins, the active player's permanents phase in, and those with phasing phase
% out.
then(turn_based_actions(1), phase_permanents, game) :- step_opens(untap), phased_out(_, _).
then(turn_based_actions(1), phase_permanents, game) :- step_opens(untap), ability(_, _, keyword(phasing)).
sent_out(Object) :-
    do(phase_permanents, _), ability(Object, _, keyword(phasing)), active(Player), controls(Player, Object).
phases_in(Object) :-
    do(phase_permanents, _), phased_out(Object, Player), active(Player), not phased_with(Object).
% CR 702.26n: what a player who has left controlled phases in at the first untap step after their turn would
% have begun.
unsupported(phased_out_under_departed_player) :-
    do(phase_permanents, _), phased_out(_, Player), not playing(Player).

subject(Things) :- do(phase_out(Things), _).
sent_out(Object) :- do(phase_out(Things), _), acted(Things, Object), permanent(Object).

% CR 702.26g, 702.26h: whatever is attached goes along, and comes back only with its host.
phases_out(Object) :- sent_out(Object).
dragged_out(Object) :- phases_out(Host), attached(Object, Host), permanent(Object).
phases_out(Object) :- dragged_out(Object).
add(phased_with(Object)) :- dragged_out(Object).
add(phased_with(Object)) :- starting, phased_out(Object, _), attached(Object, Host), phased_out(Host, _).
phases_in(Object) :- phases_in(Host), attached(Object, Host), phased_with(Object).

% CR 702.26d: phasing is no zone change. CR 506.4: it does remove a permanent from combat.
del(zone(Object, battlefield)) :- phases_out(Object).
add(phased_out(Object, Player)) :- phases_out(Object), controls(Player, Object).
leaves_combat(Object) :- phases_out(Object), fights_for(Object, _).
del(phased_out(Object, Player); phased_with(Object)) :- phases_in(Object), phased_out(Object, Player).
add(zone(Object, battlefield)) :- phases_in(Object).
% CR 302.6, 702.26d: it has stayed under its controller's control all along.
add(held(Object, Player)) :- holding, active(Player), phased_out(Object, Player).
report(event("702.26b", phases_out(Object))) :- phases_out(Object).
report(event("702.26c", phases_in(Object))) :- phases_in(Object).
occurs(phased_in, Object, Player, none, 1) :-
    watching(phased_in), phases_in(Object), phased_out(Object, Player).
% CR 603.10b: abilities that trigger on phasing out look back in time.
looks_back(phased_out).
occurs(phased_out, Object, Player, none, 1) :-
    watching(phased_out), phases_out(Object), controls(Player, Object).

% CR 702.26b, 608.2h: while it is away, what is already on the stack knows it as it last was.
add(last(Object, Trait)) :- phases_out(Object), has(Object, Trait).
add(last(Object, ability(Id, keyword(Keyword)))) :- phases_out(Object), ability(Object, Id, keyword(Keyword)).
del(last(Object, Trait)) :- phases_in(Object), last(Object, Trait).
