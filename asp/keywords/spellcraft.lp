% Keywords that stand for an ability that triggers on casting a spell.

% CR 702.108a: prowess, for a noncreature spell.
means(prowess, 1, triggered(battlefield, event(cast, non(type(creature)), you, any), apply(self, pump(1, 1), end_of_turn))) :- keyword(prowess).

% CR 702.101a: extort drains each opponent for {W/B}, and gains as much as was really lost.
means(extort, 1, triggered(battlefield, event(cast, any, you, any), offer(you, mana(pips(hybrid(w, b), 1)), Drain, nothing))) :-
    keyword(extort), Drain = seq(lose_life(opponents(you), 1), gain_life(you, total(this_way(event(life_lost, any, opponents(you), any))))).
rules_recall(this_way, life_lost) :- mentions("extort").
