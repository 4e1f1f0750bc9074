% When the checks of asp/triggers are run.

%! may_look_back: The task is one in which an event can occur whose triggers look back in time (CR 603.10).
%! needs_trigger_check(Trigger): The new instance must be checked before it counts as having triggered.

% Only these tasks look back. In the others, no choice has to wait for what triggers.
may_look_back :- do((perform(_); leave_game), _).
may_look_back :- begins_casting(_, Card), zone(Card, graveyard).
may_look_back :- phases_out(_).
may_look_back :- exploiting(_, _).

% An instance with a limit or a condition, or one that may be a mana ability, is checked by a task of its own,
% once its variables are in place.
needs_trigger_check(New) :- instance(New, _, _, (per_turn(_, _); intervening(_, _))).
needs_trigger_check(New) :- instance(New, _, _, _), sees(New, happened(tapped_for_mana, _, _, _, _)).
then(intervening_ifs, check_trigger(Body), New) :- instance(New, _, _, Body), needs_trigger_check(New).
