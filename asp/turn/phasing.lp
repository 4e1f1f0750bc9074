% Phasing (CR 702.26). A phased-out permanent has no `zone`, so that no other rule sees it.

%! phases_out(Object): The permanent phases out now.
%! phases_in(Object): The permanent phases in now.
%! phased_out(Object, Player) [state, compared by object]: The permanent is phased out, and this player
%!   controlled it when it went.
%! phased_with(Object) [state, compared by object]: It phased out indirectly, with what it is
%!   attached to (CR 702.26g).
%! phased_until(Object, Source, How) [state, compared by object]: It stays phased out until the source leaves
%!   the battlefield (CR 610.4). It then comes in `tapped` or `unchanged`, unless that is `unsaid`.

% CR 502.1: phasing is the first thing to happen in the untap step.
then(turn_based_actions(1), phase_permanents, game) :- step_opens(untap), phased_out(_, _).
then(turn_based_actions(1), phase_permanents, game) :- step_opens(untap), ability(_, _, keyword(phasing)).
% The active player's permanents with phasing phase out, and theirs that are phased out phase in.
phases_out_directly(Object) :-
    do(phase_permanents, _), ability(Object, _, keyword(phasing)), active(Player), controls(Player, Object).
due_in(Object) :-
    do(phase_permanents, _), phased_out(Object, Player), active(Player), not phased_with(Object),
    not phased_until(Object, _, _).

% An effect may also phase permanents out.
subject(Things) :- do(phase_out(Things), _).
phases_out_directly(Object) :- do(phase_out(Things), _), acted(Things, Object), permanent(Object).
phases_out(Object) :- phases_out_directly(Object), not subject_to(Object, cant_phase_out, _).
% Or it may phase them in.
subject(Things) :- do(phase_in(Things), _).
due_in(Object) :-
    do(phase_in(Things), _), among(Things, Object), phased_out(Object, _), not phased_with(Object).
% CR 610.4a: it then no longer waits for anything to leave.
del(phased_until(Object, Source, How)) :-
    do(phase_in(_), _), phases_in(Object), phased_until(Object, Source, How).
% CR 101.2, 702.26e: an effect that speaks of a phased-out permanent may keep it out.
add(subject_to(Object, cant_phase_in, Effect)) :-
    do(index_watchers, _), alters(Effect, Object, rule(cant_phase_in)), phased_out(Object, _).
phases_in(Object) :- due_in(Object), not subject_to(Object, cant_phase_in, _).

% CR 702.26b: a permanent that phases out is treated as if it did not exist.
del(zone(Object, battlefield)) :- phases_out(Object).
add(phased_out(Object, Player)) :- phases_out(Object), controls(Player, Object).
report(event("702.26b", phases_out(Object))) :- phases_out(Object).
% CR 506.4: it is removed from combat.
leaves_combat(Object) :- phases_out(Object), fights_for(Object, _).
% CR 702.26b, 608.2h: while it is away, what is already on the stack knows it as it last was.
add(last(Object, Trait)) :- phases_out(Object), has(Object, Trait).
add(last(Object, ability(Id, keyword(Keyword)))) :- phases_out(Object), ability(Object, Id, keyword(Keyword)).
del(last(Object, Trait)) :- phases_in(Object), last(Object, Trait).
% CR 603.10b: abilities that trigger on phasing out look back in time.
looks_back(phased_out).
occurs(phased_out, Object, Player, none, 1) :-
    watching(phased_out), phases_out(Object), controls(Player, Object).

% CR 702.26c: one that phases in is there again, and abilities trigger on that.
del(phased_out(Object, Player); phased_with(Object)) :- phases_in(Object), phased_out(Object, Player).
add(zone(Object, battlefield)) :- phases_in(Object).
report(event("702.26c", phases_in(Object))) :- phases_in(Object).
occurs(phased_in, Object, Player, none, 1) :-
    watching(phased_in), phases_in(Object), phased_out(Object, Player).

% CR 302.6, 702.26d: phasing is no zone change, and it has stayed under its controller's control all along.
add(held(Object, Player)) :- starts_holding, active(Player), phased_out(Object, Player).

% CR 702.26g, 702.26h: whatever is attached goes along, and comes back only with its host.
phases_out_indirectly(Object) :-
    phases_out(Host), attached(Object, Host), permanent(Object), not subject_to(Object, cant_phase_out, _).
phases_out(Object) :- phases_out_indirectly(Object).
add(phased_with(Object)) :- phases_out_indirectly(Object).
due_in(Object) :- phases_in(Host), attached(Object, Host), phased_with(Object).
% In a position, what is phased out and attached to a phased-out host went with it.
add(phased_with(Object)) :- starting, phased_out(Object, _), attached(Object, Host), phased_out(Host, _).

% CR 702.26n: what a player who has left controlled phases in at the first untap step after their turn would
% have begun. That is not encoded.
unsupported(phased_out_under_departed_player) :-
    do(phase_permanents, _), phased_out(_, Player), not playing(Player).

% CR 610.4, 610.4c: an effect may phase permanents out until its source leaves, unless that has happened.
subject(Things) :- do(phase_out_until_leaves(Things, _), _).
phasing_anchor(Source) :-
    do(phase_out_until_leaves(_, _), Context), bound(Context, self, Source),
    0 < #count { in : permanent(Source); out : phased_out(Source, _) }.
shut_away(Object, Source, How) :-
    do(phase_out_until_leaves(Things, How), _), acted(Things, Object), permanent(Object),
    phasing_anchor(Source).
phases_out_directly(Object) :- shut_away(Object, _, _).
add(phased_until(Object, Source, How)) :- shut_away(Object, Source, How), phases_out(Object).
% CR 610.4a: they phase in straight after it has left, and in no untap step.
then(consequences, phase_back_in, game) :- phased_until(_, Source, _), vanishes(Source).
let_out(Object, Source, How) :-
    do(phase_back_in, _), phased_until(Object, Source, How), not permanent(Source), not phased_out(Source, _).
del(phased_until(Object, Source, How)) :- let_out(Object, Source, How).
due_in(Object) :- let_out(Object, _, _), phased_out(Object, _), not phased_with(Object).
add(tapped(Object)) :- let_out(Object, _, tapped).
data(unchanged).
% A position does not say whether such a permanent is the reason why another is phased out.
add(phased_until(Object, Source, unsaid)) :-
    starting, mentions("phase_out_until_leaves"), phased_out(Object, _), permanent(Source),
    card(Source, Card), card_mentions(Card, "phase_out_until_leaves").
unsupported(reason_for_phasing_out) :- let_out(_, _, unsaid).
unsupported(reason_for_phasing_out) :-
    do(phase_permanents, _), phased_until(Object, _, unsaid), phased_out(Object, Player), active(Player).
