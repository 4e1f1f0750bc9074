% Keywords that stand for an activated ability of a permanent. Crew and saddle are in crew.lp.
% Each derives means(Keyword, Number, activated(battlefield, Cost, Body)).

% CR 702.6a: equip attaches to a creature of one's own, as a sorcery. CR 702.6c: a quality narrows the target.
means(equip(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(equip(Cost)), Host = and(in(battlefield), and(type(creature), controlled_by(you))).
means(equip(Quality, Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(equip(Quality, Cost)), Quality != type(planeswalker),
    Host = and(in(battlefield), and(type(creature), and(Quality, controlled_by(you)))).
% CR 702.6e: equip planeswalker attaches to a planeswalker as though that were a creature.
means(equip(type(planeswalker), Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, seq(let(as_a_creature, 1), attach(self, target(1)))))) :-
    keyword(equip(type(planeswalker), Cost)),
    Host = and(in(battlefield), and(type(planeswalker), controlled_by(you))).
suits(Object, Host) :-
    context(Context), bound(Context, as_a_creature, _), asks_attachment(Object, Host),
    has(Object, subtype(artifact, "Equipment")), has(Host, type(planeswalker)), permanent(Host).

% CR 702.65a: aura swap may exchange the Aura with one in hand.
means(aura_swap(Cost), 1, activated(battlefield, Cost,
        seq(choose(understudy, you, 0, 1, understudies), if(exists(var(understudy)), Swap, nothing)))) :-
    keyword(aura_swap(Cost)), Swap = together(seq(move(self, hand), put(var(understudy), attached(host)))).
% CR 702.65b: only if both can move, so the player must own the one, and the other must fit its host.
might_swap(Card, Host, Context) :-
    need(understudies, Context), var(Context, self, Aura), var(Context, you, Player), owner(Aura, Player),
    permanent(Aura), attached(Aura, Host), zone(Card, hand), owner(Card, Player),
    has(Card, subtype(enchantment, "Aura")).
asks_attachment(Card, Host) :- might_swap(Card, Host, _).
is(understudies, Context, Card) :- might_swap(Card, Host, Context), may_attach(Card, Host).

% CR 702.67a: fortify attaches to a land of one's own, as a sorcery.
means(fortify(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(fortify(Cost)), Host = and(in(battlefield), and(type(land), controlled_by(you))).

% CR 702.71a: transfigure sacrifices it to search for a creature with the same mana value.
means(transfigure(Cost), 1,
        activated(battlefield, and(Cost, and(sacrifice(self), sorcery_timing)),
            fetch(Alike, put(var(found), nothing)))) :-
    keyword(transfigure(Cost)), Alike = and(type(creature), stat(mana_value, eq, sum(mana_value, self))).

% CR 702.87a: level up adds a level counter, as a sorcery.
means(level_up(Cost), 1, activated(battlefield, and(Cost, sorcery_timing), put_counters(self, "level", 1))) :-
    keyword(level_up(Cost)).

% CR 702.107a: outlast taps it for a +1/+1 counter, as a sorcery.
means(outlast(Cost), 1,
        activated(battlefield, and(Cost, and(tap_symbol, sorcery_timing)),
            put_counters(self, pt(1, 1), 1))) :-
    keyword(outlast(Cost)).

% CR 702.151a: reconfigure attaches and unattaches.
means(reconfigure(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(reconfigure(Cost)),
    Host = except(and(in(battlefield), and(type(creature), controlled_by(you))), self).
means(reconfigure(Cost), 2,
        activated(battlefield, and(Cost, and(sorcery_timing, only_if(exists(and(host, type(creature)))))),
            unattach(self))) :-
    keyword(reconfigure(Cost)).
% CR 301.5c: unlike other Equipment, it can be attached while it is a creature.
may_attach(Object, Host) :-
    suits(Object, Host), ability(Object, _, keyword(reconfigure(_))), Object != Host,
    not protected(Host, Object).
% CR 702.151b: while attached, the Equipment is no creature.
described(rule("702.151b", Object), on(Object), self, remove(type(creature)), (1, Stamp)) :-
    surveying, ability(Object, _, keyword(reconfigure(_))), permanent(Object), attached(Object, Host),
    permanent(Host), stamp(Object, Stamp).

% CR 702.184a: station taps another creature for charge counters equal to its power.
means(station, 1,
        activated(battlefield, and(seq(choose(crew, you, 1, 1, Hand), tap(var(crew))), sorcery_timing),
            Charge)) :-
    keyword(station), station_worth(Worth), Charge = put_counters(self, "charge", Worth),
    Hand = except(and(in(battlefield), and(type(creature), and(non(tapped), controlled_by(you)))), self).
station_worth(sum(power, var(crew))) :- keyword(station), not mentions("stations_by_toughness").
% CR 702.184c: an effect may have a player's creatures use their toughness, where that is greater.
station_worth(when(both(exists(and(controller(var(crew)), tough_stationer)), compare(Tough, gt, Strong)),
        Tough, Strong)) :-
    keyword(station), mentions("stations_by_toughness"), Tough = sum(toughness, var(crew)),
    Strong = sum(power, var(crew)).
passes_test(tough_stationer, Player) :- asked(tough_stationer), subject_to(Player, stations_by_toughness, _).
