% Keywords that act as a permanent enters, or just after.

%! alters(Effect, Object, Change) [state, compared in part, split by Change]
%! as_it_enters(Keyword, Instruction)
%! on_entry(Keyword, Body)
%! keyword(Keyword)
%! exploiting(Object, Victim)

% as_it_enters(Keyword, Instruction) is a replacement effect (CR 614.1c), and on_entry(Keyword, Body) a
% trigger.
means(Keyword, 1, replacement(battlefield, event(enters, self, any, any), as(Instruction))) :-
    as_it_enters(Keyword, Instruction).
means(Keyword, 2, triggered(battlefield, event(enters, self, any, any), Body)) :- on_entry(Keyword, Body).

% CR 702.156a: ravenous enters with X counters, and draws a card for an X of 5 or more.
as_it_enters(ravenous, put_counters(var(object), pt(1, 1), x)) :- keyword(ravenous).
on_entry(ravenous, intervening(compare(x, ge, 5), draw(you, 1))) :- keyword(ravenous).

% CR 702.43a: modular enters with counters, and may pass on as many when it dies.
as_it_enters(modular(Number), put_counters(var(object), pt(1, 1), Number)) :- keyword(modular(Number)).
on_death(modular(Number),
        targeting(1, 1, 1, Heir,
            may(you, put_counters(target(1), pt(1, 1), sum(counters(pt(1, 1)), self))))) :-
    keyword(modular(Number)), Heir = and(in(battlefield), and(type(artifact), type(creature))).

% CR 702.58a: graft enters with counters, and may move one to each creature that follows.
% CR 122.5: if it can arrive.
as_it_enters(graft(Number), put_counters(var(object), pt(1, 1), Number)) :- keyword(graft(Number)).
means(graft(Number), 2,
        triggered(battlefield, event(enters, except(type(creature), self), any, any),
            intervening(Stocked, may(you, Move)))) :-
    keyword(graft(Number)), Stocked = exists(and(self, with_counter(pt(1, 1)))),
    Move = if(both(exists(and(self, in(battlefield))),
        exists(and(var(object), and(in(battlefield), non(stunted))))),
        seq(remove_counters(self, pt(1, 1), 1), put_counters(var(object), pt(1, 1), 1)), nothing).

% CR 702.54a: bloodthirst needs an opponent to have been dealt damage this turn. CR 702.54b: X is how much.
means(bloodthirst(Number), 1,
        replacement(battlefield, event(enters, provided(exists(Wounds), self), any, any), as(Grow))) :-
    keyword(bloodthirst(Number)), Number != x,
    Wounds = this_turn(event(damaged(any), any, any, opponents(you))),
    Grow = put_counters(var(object), pt(1, 1), Number).
as_it_enters(bloodthirst(x),
        put_counters(var(object), pt(1, 1),
            total(this_turn(event(damaged(any), any, any, opponents(you)))))) :-
    keyword(bloodthirst(x)).
rules_recall(this_turn, damaged(any)) :- mentions("bloodthirst").

% CR 702.82a: devour trades sacrificed creatures for counters.
as_it_enters(devour(Each),
        seq(choose(devoured, you, 0, unlimited, Prey), seq(sacrifice(var(devoured)), Grow))) :-
    keyword(devour(Each)), Prey = and(in(battlefield), and(type(creature), controlled_by(you))),
    Grow = put_counters(var(object), pt(1, 1), times(Each, count(var(devoured)))).
% CR 702.38a: amplify counts the revealed cards that share a creature type with it.
as_it_enters(amplify(Each), seq(choose(shown, you, 0, unlimited, Kin),
        put_counters(var(object), pt(1, 1), times(Each, count(var(shown)))))) :-
    keyword(amplify(Each)), Kin = and(in(hand), and(owned_by(you), shares(creature_type, var(object)))).

% CR 702.98a: unleash offers a counter, and with one the creature cannot block.
as_it_enters(unleash, may(you, put_counters(var(object), pt(1, 1), 1))) :- keyword(unleash).
means(unleash, 2, continuous(battlefield, and(self, with_counter(pt(1, 1))), rule(cant_block))) :-
    keyword(unleash).
% CR 702.136a: riot is a counter or else haste.
as_it_enters(riot,
        if(exists(and(var(object), stunted)), hasten,
            either_way(put_counters(var(object), pt(1, 1), 1), hasten))) :-
    keyword(riot).
add(alters(fresh(riot), Object, gain(keyword(haste))); stamp(fresh(riot), fresh(riot));
        lasting(fresh(riot), forever)) :-
    do(hasten, Context), bound(Context, object, Object).

% CR 702.123a: fabricate is counters or else Servos. A permanent that has left can take no counters.
on_entry(fabricate(Number),
        if(exists(Able), either_way(put_counters(self, pt(1, 1), Number), Servos), Servos)) :-
    keyword(fabricate(Number)), Able = and(self, and(in(battlefield), non(stunted))),
    Servos = create(you, Number,
        token(and(name("Servo Token"),
            and(type(artifact),
                and(type(creature), and(subtype(creature, "Servo"), and(power(1), toughness(1))))))),
        nothing).

% CR 702.92a, 702.163a, 702.182a: the Equipment brings a creature to carry it.
bearer(living_weapon,
        and(name("Phyrexian Germ Token"),
            and(subtype(creature, "Phyrexian"),
                and(subtype(creature, "Germ"), and(colour(b), and(power(0), toughness(0))))))) :-
    keyword(living_weapon).
bearer(for_mirrodin,
        and(name("Rebel Token"),
            and(subtype(creature, "Rebel"), and(colour(r), and(power(2), toughness(2)))))) :-
    keyword(for_mirrodin).
bearer(job_select, and(name("Hero Token"), and(subtype(creature, "Hero"), and(power(1), toughness(1))))) :-
    keyword(job_select).
on_entry(Keyword,
        seq(create(you, 1, token(and(type(creature), Traits)), nothing), seq(name_tokens, Equip))) :-
    bearer(Keyword, Traits), Equip = seq(choose(bearer, you, 1, 1, var(tokens)), attach(self, var(bearer))).

% CR 702.110a: exploit offers a sacrifice. CR 702.110b: other abilities can trigger on it.
on_entry(exploit, may(you, seq(choose(victim, you, 1, 1, Victims), exploit_victim))) :-
    keyword(exploit),
    Victims = except(and(in(battlefield), and(type(creature), controlled_by(you))), unsacrificeable).
exploiting(Object, Victim) :-
    do(exploit_victim, Context), bound(Context, self, Object), bound(Context, victim, Victim).
propose(move(Victim, graveyard, sacrificed)) :- exploiting(_, Victim).
occurs(exploited, Object, Player, Victim, 1) :-
    watching(exploited), exploiting(Object, Victim), permanent(Object), actor(Player).
looks_back(exploited) :- watching(exploited).

% CR 702.72a: champion exiles another permanent until this one leaves, or else is sacrificed.
on_entry(champion(Kind),
        offer(you, seq(choose(ward, you, 1, 1, Other), move(var(ward), exile)), nothing, sacrifice(self))) :-
    keyword(champion(Kind)), Other = except(and(in(battlefield), and(Kind, controlled_by(you))), self).
means(champion(Kind), 3, triggered(battlefield, event(moves(battlefield, anywhere), self, any, any),
        put(linked(exiled), under_owner))) :-
    keyword(champion(Kind)).
rules_recall(linked, exiled) :- mentions("champion").

% CR 702.100a: evolve, when a creature with greater power or toughness enters.
% CR 702.100c: both must be creatures.
means(evolve, 1,
        triggered(battlefield, event(enters, and(type(creature), controlled_by(you)), any, any),
            intervening(Outgrown, Grow))) :-
    keyword(evolve), Grow = put_counters(self, pt(1, 1), 1),
    Outgrown = both(exists(and(self, type(creature))),
        exists(and(var(object),
            or(stat(power, gt, sum(power, self)), stat(toughness, gt, sum(toughness, self)))))).

% CR 702.44a: sunburst gives a counter for each colour of mana spent.
% Their kind goes by its types before any effect.
as_it_enters(sunburst, burst) :- keyword(sunburst).
bursting(Values) :- do(burst, Context), bound(Context, object, Object), has(Object, copiable(Values)).
asks_traits(Values) :- bursting(Values).
then(next, put_counters(var(object), pt(1, 1), colours_spent), Context) :-
    bursting(Values), trait(Values, type(creature)), context(Context).
then(next, put_counters(var(object), "charge", colours_spent), Context) :-
    bursting(Values), not trait(Values, type(creature)), context(Context).

% CR 702.150a: compleated costs two loyalty for each Phyrexian symbol that was paid with life.
add(paid(Spell, in_life(Symbols))) :-
    totalling(Spell), ability(Spell, _, keyword(compleated)),
    Symbols = #sum { Swaps, Symbol : swapped(phyrexian(Symbol), Swaps) }, Symbols > 0.
interceptor(rule("702.150a", Object), on(Object), event(counters_put("loyalty"), self, any, any),
        resize(minus(number(amount), 2 * Symbols))) :-
    intercepts, entering(Object), paid(Object, in_life(Symbols)), ability(Object, _, keyword(compleated)).

% CR 702.157a: squad makes a copy for each time its cost was paid.
repeatable(squad, Cost) :- offers(squad(Cost)).
on_entry(squad(Cost),
        intervening(exists(and(self, paid(squad))),
            create(you, times_paid(squad), copy_of(self, nothing), nothing))) :-
    keyword(squad(Cost)).

% CR 702.75a: hideaway exiles one of the top cards face down, and the rest go to the bottom at random.
on_entry(hideaway(Number), seq(top(seen, you, Number),
        seq(choose(stowed, you, 1, 1, var(seen)), seq(move(var(stowed), exile_face_down), Rest)))) :-
    keyword(hideaway(Number)), Rest = move(and(var(seen), in(library)), library_bottom_random).

% CR 702.165a: backup puts counters on a creature, and lends another one the abilities printed below it.
on_entry(backup(Number), targeting(1, 1, 1, and(in(battlefield), type(creature)),
        seq(put_counters(target(1), pt(1, 1), Number), lend))) :-
    keyword(backup(Number)).
lender(Values, Line, Target) :-
    do(lend, Context), origin(Context, key(Object, id(Line, _))), has(Object, copiable(Values)),
    bound(Context, target(1), Target), Target != Object.
asks_traits(Values) :- lender(Values, _, _).
own_backup(Id) :- lender(Values, _, _), trait(Values, ability(Id, keyword(backup(_)))).
add(alters(fresh(loan), Target, gain(Ability)); stamp(fresh(loan), fresh(loan));
        lasting(fresh(loan), end_of_turn)) :-
    lender(Values, Line, Target), trait(Values, ability(id(Below, Detail), Ability)), Below > Line,
    not own_backup(id(Below, Detail)).

% CR 702.104a: tribute lets a chosen opponent add counters. CR 702.104b: other abilities ask whether they did.
as_it_enters(tribute(Number),
        seq(choose(tributary, you, 1, 1, opponents(you)),
            if(exists(and(var(object), stunted)), nothing, Ask))) :-
    keyword(tribute(Number)), Ask = may(var(tributary), pay_tribute(Number)).
data(tribute).
then(next, put_counters(var(object), pt(1, 1), Number), Context) :- do(pay_tribute(Number), Context).
add(paid(Object, tribute)) :- do(pay_tribute(_), Context), bound(Context, object, Object).
% CR 122.6a: it is the opponent who puts them, but counters on an entering permanent are all taken to be its
% controller's.
unsupported(tribute_and_who_puts_counters) :-
    do(pay_tribute(_), _), ability(Source, _, Ability), permanent(Source), Who != any,
    Ability = (replacement(_, event(counters_put(_), _, Who, _), _);
        triggered(_, event(counters_put(_), _, Who, _), _)).
