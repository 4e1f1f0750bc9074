% Keywords that tie one object to another.

%! soulmate(Object, Mate, Player) [state, compared by object]
%! haunts(Card, Creature) [state, compared by object]

% CR 702.95a: when either enters, a creature with soulbond may pair with another that its controller has, if
% both are unpaired.
on_entry(soulbond,
        intervening(both(exists(and(self, Free)), exists(Others)),
            seq(choose(mate, you, 0, 1, Others), pair_with(mate)))) :-
    keyword(soulbond), Free = and(in(battlefield), and(type(creature), and(controlled_by(you), non(paired)))),
    Others = except(Free, self).
means(soulbond, 1,
        triggered(battlefield, event(enters, except(and(type(creature), controlled_by(you)), self), any, any),
            Body)) :-
    keyword(soulbond), Free = and(in(battlefield), and(type(creature), and(controlled_by(you), non(paired)))),
    Body = intervening(both(exists(and(self, Free)), exists(and(var(object), Free))),
        may(you, pair_with(object))).
pairing(Object, Mate, Player) :-
    do(pair_with(Name), Context), bound(Context, self, Object), bound(Context, Name, Mate), actor(Player).
add(soulmate(Object, Mate, Player); soulmate(Mate, Object, Player)) :- pairing(Object, Mate, Player).
report(event("702.95b", pair(Object, Mate))) :- pairing(Object, Mate, _).
passes_test(paired, Object) :- asked(paired), soulmate(Object, Mate, _), permanent(Mate).
need(Things, Context) :- need(paired_with(Things), Context).
is(paired_with(Things), Context, Mate) :-
    need(paired_with(Things), Context), soulmate(Object, Mate, _), is(Things, Context, Object),
    permanent(Object), permanent(Mate).
% CR 702.95e: the pair ends once either is no longer that player's creature.
estranged(Object, Mate, Player) :-
    checking, soulmate(Object, Mate, Player), Either = (Object; Mate), not controls(Player, Either).
estranged(Object, Mate, Player) :-
    checking, soulmate(Object, Mate, Player), Either = (Object; Mate), not creature(Either).
del(soulmate(Object, Mate, Player)) :- estranged(Object, Mate, Player).
out_of_date :- estranged(_, _, _).

% CR 702.55a: a permanent with haunt that dies, or such a spell that resolves, is exiled haunting a creature.
haunting(targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(move(var(object), exile), begin_haunting))) :-
    keyword(haunt).
on_death(haunt, Body) :- haunting(Body).
means(haunt, 1, triggered(stack, event(resolves_away, self, any, any), Body)) :- haunting(Body).
occurs(resolves_away, Spell, Player, none, 1) :-
    watching(resolves_away), moving(Spell, graveyard, resolved), has(Spell, type(instant; sorcery)),
    has(Spell, controller(Player)).
looks_back(resolves_away) :- watching(resolves_away).
add(haunts(Card, Creature)) :-
    do(begin_haunting, Context), bound(Context, object, Old), latest(Old, Card), zone(Card, exile),
    bound(Context, target(1), Creature).
% CR 702.55b: "the creature it haunts".
is(haunted, Context, Creature) :- need(haunted, Context), var(Context, self, Card), haunts(Card, Creature).
