% Keywords that stand for an ability that triggers on a death. Most derive on_death(Keyword, Body).

%! haunts(Card, Creature) [state, compared by object]: The exiled card haunts that creature (CR 702.55b).

% CR 702.46a: soulshift may return a small enough Spirit card.
on_death(soulshift(Most), targeting(1, 1, 1, Spirit, may(you, move(target(1), hand)))) :-
    keyword(soulshift(Most)),
    Spirit = and(in(graveyard),
        and(subtype(creature, "Spirit"), and(owned_by(you), stat(mana_value, le, Most)))).

% CR 702.55a: a permanent with haunt that dies, or such a spell that resolves, is exiled haunting a creature.
haunting(targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(move(var(object), exile), begin_haunting))) :-
    keyword(haunt).
on_death(haunt, Body) :- haunting(Body).
means(haunt, 1, triggered(stack, event(resolves_away, self, any, any), Body)) :- haunting(Body).
% CR 702.55a: such a spell's trigger looks back to the stack, and only if the spell resolved.
occurs(resolves_away, Spell, Player, none, 1) :-
    watching(resolves_away), moving(Spell, graveyard, resolved), has(Spell, type(instant; sorcery)),
    has(Spell, controller(Player)).
looks_back(resolves_away) :- watching(resolves_away).
% CR 702.55b: the exiled card haunts the target, which its abilities call "the creature it haunts".
add(haunts(Card, Creature)) :-
    do(begin_haunting, Context), bound(Context, object, Old), latest(Old, Card), zone(Card, exile),
    bound(Context, target(1), Creature).
is(haunted, Context, Creature) :- need(haunted, Context), var(Context, self, Card), haunts(Card, Creature).

% CR 702.59a: when another creature of one's own dies, recover returns the card for a cost, or else exiles it.
means(recover(Cost), 1, triggered(graveyard, Death, offer(you, Cost, move(self, hand), move(self, exile)))) :-
    keyword(recover(Cost)),
    Death = event(moves(battlefield, graveyard), and(type(creature), owned_by(you)), any, any).

% CR 702.79a: persist returns it with a -1/-1 counter, unless it had one.
on_death(persist,
        intervening(none(and(self, with_counter(pt(-1, -1)))),
            put(var(object), and(under_owner, counters(pt(-1, -1), 1))))) :-
    keyword(persist).

% CR 702.93a: undying returns it with a +1/+1 counter, unless it had one.
on_death(undying,
        intervening(none(and(self, with_counter(pt(1, 1)))),
            put(var(object), and(under_owner, counters(pt(1, 1), 1))))) :-
    keyword(undying).

% CR 702.135a: afterlife leaves flying Spirits.
on_death(afterlife(Number),
        create(you, Number, token(and(name("Spirit Token"), and(type(creature), Traits))), nothing)) :-
    keyword(afterlife(Number)),
    Traits = and(subtype(creature, "Spirit"),
        and(colour(w), and(colour(b), and(power(1), and(toughness(1), ability(id(1, 1), keyword(flying))))))).
