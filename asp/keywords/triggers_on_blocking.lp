% Keywords that stand for an ability that triggers as blockers are declared.
% Each derives means(Keyword, Number, triggered(battlefield, Pattern, Body)).

% CR 702.23a: rampage gives a bonus for each blocker after the first. CR 702.23b: counted on resolution.
means(rampage(Each), 1,
        triggered(battlefield, event(becomes_blocked, self, any, any),
            if(exists(Blockers), Grow, nothing))) :-
    keyword(rampage(Each)), Blockers = and(in(battlefield), blocking(self)),
    Bonus = times(Each, minus(count(Blockers), 1)), Grow = apply(self, pump(Bonus, Bonus), end_of_turn).

% CR 702.25a: flanking shrinks each blocker that lacks it.
means(flanking, 1,
        triggered(battlefield, event(blocks_creature, non(keyword(flanking)), any, self),
            apply(var(object), pump(-1, -1), end_of_turn))) :-
    keyword(flanking).

% CR 702.45a: bushido gives a bonus on blocking or becoming blocked.
means(bushido(Bonus), 1, triggered(battlefield, Fights, apply(self, pump(Bonus, Bonus), end_of_turn))) :-
    keyword(bushido(Bonus)),
    Fights = either(event(blocks, self, any, any), event(becomes_blocked, self, any, any)).

% CR 702.68a: frenzy rewards going unblocked.
means(frenzy(Bonus), 1,
        triggered(battlefield, event(unblocked, self, any, any), apply(self, pump(Bonus, 0), end_of_turn))) :-
    keyword(frenzy(Bonus)).

% CR 702.130a: afflict costs the defending player life for a block.
means(afflict(Life), 1,
        triggered(battlefield, event(becomes_blocked, self, any, any), lose_life(defending_player, Life))) :-
    keyword(afflict(Life)).
