% Keywords that stand for an activated ability.

%! means(Keyword, Number, Ability)
%! relieves(Object, Player, Defender)

% CR 702.6a: equip attaches to a creature of one's own, as a sorcery. CR 702.6c: a quality narrows the target.
means(equip(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(equip(Cost)), Host = and(in(battlefield), and(type(creature), controlled_by(you))).
means(equip(Quality, Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(equip(Quality, Cost)),
    Host = and(in(battlefield), and(type(creature), and(Quality, controlled_by(you)))).
% CR 702.67a: fortify does the same for a land.
means(fortify(Cost), 1,
        activated(battlefield, and(Cost, sorcery_timing),
            targeting(1, 1, 1, Host, attach(self, target(1))))) :-
    keyword(fortify(Cost)), Host = and(in(battlefield), and(type(land), controlled_by(you))).

% CR 702.151a: reconfigure attaches and unattaches. CR 702.151b: while attached, the Equipment is no creature.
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
described(rule("702.151b", Object), on(Object), self, remove(type(creature)), (1, Stamp)) :-
    surveying, ability(Object, _, keyword(reconfigure(_))), permanent(Object), attached(Object, Host),
    permanent(Host), stamp(Object, Stamp).

% CR 702.29a: cycling trades the card for another. CR 702.29e: typecycling searches for one.
means(cycling(Cost), 1, activated(hand, and(Cost, cycle), draw(you, 1))) :- keyword(cycling(Cost)).
means(typecycling(Type, Cost), 1, activated(hand, and(Cost, cycle), fetch(Type, move(var(found), hand)))) :-
    keyword(typecycling(Type, Cost)).
% CR 702.29c: "when you cycle" sees the card wherever the discard put it.
then(next(1), discard(self), Context) :- do(cycle, Context).
then(next(2), has_cycled, Context) :- do(cycle, Context), watching(cycled).
occurs(cycled, Card, Player, none, 1) :-
    do(has_cycled, Context), bound(Context, self, Old), latest(Old, Card), actor(Player).

% CR 702.53a, 702.71a: transmute and transfigure search for the same mana value.
means(transmute(Cost), 1,
        activated(hand, and(Cost, and(discard(self), sorcery_timing)),
            fetch(Alike, move(var(found), hand)))) :-
    keyword(transmute(Cost)), Alike = stat(mana_value, eq, sum(mana_value, self)).
means(transfigure(Cost), 1, activated(battlefield, and(Cost, and(sacrifice(self), sorcery_timing)),
        fetch(Alike, put(var(found), nothing)))) :-
    keyword(transfigure(Cost)), Alike = and(type(creature), stat(mana_value, eq, sum(mana_value, self))).

% CR 702.77a: reinforce discards the card for counters.
means(reinforce(Number, Cost), 1, activated(hand, and(Cost, discard(self)),
        targeting(1, 1, 1, Creature, put_counters(target(1), pt(1, 1), Number)))) :-
    keyword(reinforce(Number, Cost)), Creature = and(in(battlefield), type(creature)).

% CR 702.87a, 702.107a: level up and outlast add a counter, as a sorcery.
means(level_up(Cost), 1, activated(battlefield, and(Cost, sorcery_timing), put_counters(self, "level", 1))) :-
    keyword(level_up(Cost)).
means(outlast(Cost), 1,
        activated(battlefield, and(Cost, and(tap_symbol, sorcery_timing)),
            put_counters(self, pt(1, 1), 1))) :-
    keyword(outlast(Cost)).

% CR 702.122a: crew taps other creatures with enough power in all. CR 702.171a: so does saddle.
means(crew(Power), 1, activated(battlefield, muster(crews, Power),
        apply(self, and(add(type(artifact)), add(type(creature))), end_of_turn))) :-
    keyword(crew(Power)).
means(saddle(Power), 1, activated(battlefield, and(muster(saddles, Power), sorcery_timing),
        apply(self, rule(is_saddled), end_of_turn))) :-
    keyword(saddle(Power)).
passes_test(saddled, Object) :- asked(saddled), subject_to(Object, is_saddled, _).
able_hand(Creature, Power) :-
    do(muster(_, _), Context), payer(Player), controls(Player, Creature), creature(Creature),
    has(Creature, power(Power)), not tapped(Creature), not bound(Context, self, Creature).
on_offer(Creature) :- able_hand(Creature, _).
takes_between(0, Most) :- do(muster(_, _), _), Most = #count { Creature : able_hand(Creature, _) }.
% A script may name the creatures.
named_hand(Creature) :- able_hand(Creature, _), request(cost_object(Creature)).
:- named_hand(Creature), not taken(Creature).
:- named_hand(_), taken(Other), not named_hand(Other).
del(request(cost_object(Creature))) :- named_hand(Creature).
% To learn only whether the ability can be activated, trying all that add power is enough.
add(bound(fresh(ability), trial, yes)) :-
    do(attempt(activate(Object, Id)), _), demands(Object, Id, _, muster(_, _)).
mere_trial :- do(muster(_, _), Context), bound(Context, trial, yes), not named_hand(_).
:- mere_trial, able_hand(Creature, Power), Power > 0, not taken(Creature).
:- mere_trial, able_hand(Creature, Power), Power <= 0, taken(Creature).
illegal("702.122a", too_little_power(Needed)) :-
    do(muster(_, Needed), _), #sum { Power, Creature : taken(Creature), able_hand(Creature, Power) } < Needed.
decided(Player, cost_object, Context) :- do(muster(_, _), Context), payer(Player).
propose(tap(Creature)) :- do(muster(_, _), _), taken(Creature).
occurs(Kind, Creature, Player, Mount, 1) :-
    do(muster(Kind, _), Context), Kind = (crews; saddles), watching(Kind), taken(Creature), payer(Player),
    bound(Context, self, Mount).

% CR 702.184a: station taps another creature for charge counters equal to its power.
means(station, 1,
        activated(battlefield, and(seq(choose(crew, you, 1, 1, Hand), tap(var(crew))), sorcery_timing),
            Charge)) :-
    keyword(station), Charge = put_counters(self, "charge", sum(power, var(crew))),
    Hand = except(and(in(battlefield), and(type(creature), and(non(tapped), controlled_by(you)))), self).

% CR 702.97a: scavenge exiles the card for counters equal to its power.
means(scavenge(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            targeting(1, 1, 1, Creature, Grow))) :-
    keyword(scavenge(Cost)), Creature = and(in(battlefield), type(creature)),
    Grow = put_counters(target(1), pt(1, 1), sum(power, self)).

% CR 702.128a, 702.129a: embalm and eternalize exile the card for a Zombie copy of it.
means(embalm(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            create(you, 1, copy_of(self, Changes), nothing))) :-
    keyword(embalm(Cost)),
    Changes = and(clear(colour),
        and(add(colour(w)), and(clear(mana_cost), add(subtype(creature, "Zombie"))))).
means(eternalize(Cost), 1, activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
        create(you, 1, copy_of(self, Changes), nothing))) :-
    keyword(eternalize(Cost)),
    Changes = and(clear(colour), and(add(colour(b)),
        and(base_power(4), and(base_toughness(4), and(clear(mana_cost), add(subtype(creature, "Zombie"))))))).

% CR 702.84a: unearth returns the card with haste.
% It is exiled at the next end step, or if it would leave sooner.
means(unearth(Cost), 1,
        activated(graveyard, and(Cost, sorcery_timing), seq(put(self, nothing), unearthed))) :-
    keyword(unearth(Cost)).
dug_up(Object) :- do(unearthed, Context), bound(Context, self, Old), latest(Old, Object), permanent(Object).
then(next(1), apply(value(Object), gain(keyword(haste)), forever), Context) :-
    dug_up(Object), context(Context).
then(next(2), at_next(end, move(value(Object), exile)), Context) :- dug_up(Object), context(Context).
then(next(3),
        install(replacement(anywhere, event(moves(battlefield, anywhere), value(Object), any, any),
            to_zone(exile)), While), Context) :-
    dug_up(Object), context(Context), While = while(exists(and(value(Object), in(battlefield)))).

% CR 702.49a: ninjutsu swaps an unblocked attacker for the card.
% CR 702.49c: it attacks what that creature did.
means(ninjutsu(Cost), 1, activated(hand, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw)),
        seq(put(self, tapped), take_over))) :-
    keyword(ninjutsu(Cost)), Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).
assign(Context, quarry, Defender) :-
    do(withdraw, Context), bound(Context, scout, Scout), attacking(Scout, Defender).
then(next(1), move(var(scout), hand), Context) :- do(withdraw, Context).
relieves(Object, Player, Defender) :-
    do(take_over, Context), bound(Context, self, Old), latest(Old, Object), creature(Object),
    controls(Player, Object), active(Player), bound(Context, quarry, Defender), attackable(Defender).
joins_attack(Object, Defender) :- relieves(Object, _, Defender).
% CR 702.49d: commander ninjutsu works from the command zone as well.
means(commander_ninjutsu(Cost), Zone,
        activated(Zone, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw)),
            seq(put(self, tapped), take_over))) :-
    keyword(commander_ninjutsu(Cost)), Zone = (hand; command),
    Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).

% CR 702.141a: encore exiles the card for a hasty copy against each opponent, sacrificed at the next end step.
means(encore(Cost), 1,
        activated(graveyard, and(Cost, and(move(self, exile), sorcery_timing)),
            seq(Copy, seq(urge_tokens, Leave)))) :-
    keyword(encore(Cost)),
    Copy = seq(remember(foes, opponents(you)),
        seq(create(you, count(var(foes)), copy_of(self, nothing), nothing), name_tokens)),
    Leave = seq(apply(var(tokens), gain(keyword(haste)), forever), at_next(end, sacrifice(var(tokens)))).
then(next, apply(value(Token), rule(must_attack(value(Foe))), end_of_turn), Context) :-
    do(urge_tokens, Context), foe_of(Token, Foe).

% CR 702.65a: aura swap may exchange the Aura with one in hand. CR 702.65b: only if both can move.
means(aura_swap(Cost), 1, activated(battlefield, Cost,
        seq(choose(understudy, you, 0, 1, understudies), if(exists(var(understudy)), Swap, nothing)))) :-
    keyword(aura_swap(Cost)), Swap = together(seq(move(self, hand), put(var(understudy), attached(host)))).
might_swap(Card, Host, Context) :-
    need(understudies, Context), var(Context, self, Aura), var(Context, you, Player), owner(Aura, Player),
    permanent(Aura), attached(Aura, Host), zone(Card, hand), owner(Card, Player),
    has(Card, subtype(enchantment, "Aura")).
fitting(Card, Host) :- might_swap(Card, Host, _).
is(understudies, Context, Card) :- might_swap(Card, Host, Context), may_attach(Card, Host).
