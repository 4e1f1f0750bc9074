% Replacing where a discarded card goes (CR 701.9).

% CR 701.9a: the discard is caused by whoever controls the spell or ability that calls for it.
would(Key, happened(discarded, Card, Player, Causer, 1)) :-
    intercepting(discarded), upcoming(Key, move(Card, graveyard, discarded)), owner(Card, Player),
    actor(Causer).
% CR 609.1: a cost is no effect, and nor is the discard of the cleanup step.
would(Key, happened(discarded_by_effect, Card, Player, Causer, 1)) :-
    intercepting(discarded_by_effect), upcoming(Key, move(Card, graveyard, discarded)), owner(Card, Player),
    actor(Causer), not strict.
% CR 702.21a: a ward cost is paid in a context that has lost sight of the ability's controller.
unsupported(cause_of_a_discard) :-
    intercepting(discarded), upcoming(_, move(_, graveyard, discarded)), strict, context(Context),
    not zone(Context, stack), bound(Context, other, Offender), zone(Offender, stack).

% CR 701.9c: the card is still discarded, but what abilities then see of it is not worked out.
listens :- intercepting(discarded; discarded_by_effect), do(replace(_), _).
sent_elsewhere :- using(_, _, _, _, happened((discarded; discarded_by_effect), _, _, _, _)).
unsupported(replaced_discard_is_watched) :- sent_elsewhere, remembered(_, discarded).
unsupported(replaced_discard_is_watched) :-
    sent_elsewhere, awaits(_, event((discarded; caused(discarded)), Test, _, _), _), Test != self.
