% Keywords that stand for an ability that triggers on combat damage to a player.
% Each derives on_hit(Keyword, Body).

%! renowned(Object) [state, compared by object]: The permanent is renowned (CR 702.112b).

% CR 702.70a: poisonous gives poison counters.
on_hit(poisonous(Number), put_counters(var(other), "poison", Number)) :- keyword(poisonous(Number)).

% CR 702.112a: renown gives counters the first time. CR 702.112b: the marker stays with the permanent.
on_hit(renown(Number),
        intervening(none(and(self, renowned)), seq(put_counters(self, pt(1, 1), Number), win_renown))) :-
    keyword(renown(Number)).
add(renowned(Object)) :- do(win_renown, Context), bound(Context, self, Object), permanent(Object).
passes_test(renowned, Object) :- asked(renowned), renowned(Object).

% CR 702.115a: ingest exiles the top card of that player's library.
on_hit(ingest, seq(top(meal, var(other), 1), move(var(meal), exile))) :- keyword(ingest).
