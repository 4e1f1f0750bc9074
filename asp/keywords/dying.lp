% Keywords that stand for an ability that triggers on a death.

%! on_death(Keyword, Body)

means(Keyword, 3, triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), Body)) :-
    on_death(Keyword, Body).

% CR 702.79a, 702.93a: persist and undying return it with a counter, unless it had one of that kind.
on_death(persist, intervening(none(and(self, with_counter(pt(-1, -1)))),
        put(var(object), and(under_owner, counters(pt(-1, -1), 1))))) :-
    keyword(persist).
on_death(undying,
        intervening(none(and(self, with_counter(pt(1, 1)))),
            put(var(object), and(under_owner, counters(pt(1, 1), 1))))) :-
    keyword(undying).

% CR 702.46a: soulshift may return a small enough Spirit card.
on_death(soulshift(Most), targeting(1, 1, 1, Spirit, may(you, move(target(1), hand)))) :-
    keyword(soulshift(Most)), Spirit = and(in(graveyard),
        and(subtype(creature, "Spirit"), and(owned_by(you), stat(mana_value, le, Most)))).

% CR 702.135a: afterlife leaves flying Spirits.
on_death(afterlife(Number),
        create(you, Number, token(and(name("Spirit Token"), and(type(creature), Traits))), nothing)) :-
    keyword(afterlife(Number)),
    Traits = and(subtype(creature, "Spirit"),
        and(colour(w), and(colour(b), and(power(1), and(toughness(1), ability(id(1, 1), keyword(flying))))))).

% CR 702.59a: when another creature of one's own dies, recover returns the card for a cost, or else exiles it.
means(recover(Cost), 1, triggered(graveyard, Death, offer(you, Cost, move(self, hand), move(self, exile)))) :-
    keyword(recover(Cost)),
    Death = event(moves(battlefield, graveyard), and(type(creature), owned_by(you)), any, any).
