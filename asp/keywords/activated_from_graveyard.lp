% Keywords that stand for an activated ability of a card in a graveyard.
% Each derives means(Keyword, Number, activated(graveyard, Cost, Body)).

% CR 702.84a: unearth returns the card, as a sorcery.
means(unearth(Cost), 1,
        activated(graveyard, and(Cost, sorcery_timing), seq(put(self, nothing), unearthed))) :-
    keyword(unearth(Cost)).
unearthed_permanent(Object) :-
    do(unearthed, Context), bound(Context, self, Old), latest(Old, Object), permanent(Object).
% CR 702.84a: it gains haste, and is exiled at the next end step, or if it would leave sooner.
then(next(1), apply(value(Object), gain(keyword(haste)), forever), Context) :-
    unearthed_permanent(Object), context(Context).
then(next(2), at_next(end, move(value(Object), exile)), Context) :-
    unearthed_permanent(Object), context(Context).
then(next(3),
        install(replacement(anywhere, event(moves(battlefield, anywhere), value(Object), any, any),
                to_zone(exile)),
            While),
        Context) :-
    unearthed_permanent(Object), context(Context), While = while(exists(and(value(Object), in(battlefield)))).

% CR 702.97a: scavenge exiles the card for counters equal to its power.
means(scavenge(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            targeting(1, 1, 1, Creature, Grow))) :-
    keyword(scavenge(Cost)), Creature = and(in(battlefield), type(creature)),
    Grow = put_counters(target(1), pt(1, 1), sum(power, self)).

% CR 702.128a: embalm exiles the card for a white Zombie copy of it.
means(embalm(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            create(you, 1, copy_of(self, Changes), nothing))) :-
    keyword(embalm(Cost)),
    Changes = and(clear(colour),
        and(add(colour(w)), and(clear(mana_cost), add(subtype(creature, "Zombie"))))).

% CR 702.129a: eternalize exiles it for a black 4/4 Zombie copy.
means(eternalize(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            create(you, 1, copy_of(self, Changes), nothing))) :-
    keyword(eternalize(Cost)),
    Changes = and(clear(colour), and(add(colour(b)),
        and(base_power(4), and(base_toughness(4), and(clear(mana_cost), add(subtype(creature, "Zombie"))))))).

% CR 702.141a: encore exiles the card for a hasty copy against each opponent, sacrificed at the next end step.
means(encore(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            seq(Copy, seq(urge_tokens, Leave)))) :-
    keyword(encore(Cost)),
    Copy = seq(remember(foes, opponents(you)),
        seq(create(you, count(var(foes)), copy_of(self, nothing), nothing), name_tokens)),
    Leave = seq(apply(var(tokens), gain(keyword(haste)), forever),
        at_next(end, sacrifice(and(var(tokens), controlled_by(you))))).
% CR 702.141a: each copy must attack its own opponent this turn.
then(next, apply(value(Token), rule(must_attack(value(Foe))), end_of_turn), Context) :-
    do(urge_tokens, Context), token_made_for(Token, Foe).

% CR 702.97a, 702.128a, 702.141a: an effect that grants one of these may price it at the card's mana cost.
priced_as_card(Card) :-
    item(_, own_mana_cost), do(total_cost(activating), Ability), bound(Ability, self, Card).
% CR 107.3h: an X in that cost is 0, so it is not announced.
bill(printed, mana(Pips)) :- priced_as_card(Card), has(Card, mana_cost(Pips)).
% CR 118.6: if the card has no mana cost, the price cannot be paid.
prohibited(activate(Card, Id), "118.6", no_mana_cost(Card)) :-
    demands(Card, Id, _, own_mana_cost), not has(Card, mana_cost(_)).
