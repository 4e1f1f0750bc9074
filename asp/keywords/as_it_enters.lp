% Keywords that change how a permanent enters (CR 614.1c), most often with counters.
% Most derive as_it_enters(Keyword, Instruction).

% CR 702.38a: amplify gives counters for the revealed cards that share a creature type with it.
% No card that is entering may be revealed.
as_it_enters(amplify(Each),
        seq(choose(shown, you, 0, unlimited, except(Kin, incoming)),
            put_counters(var(object), pt(1, 1), times(Each, count(var(shown)))))) :-
    keyword(amplify(Each)), Kin = and(in(hand), and(owned_by(you), shares(creature_type, var(object)))).

% CR 702.43a: modular enters with counters, and may pass on as many when it dies.
as_it_enters(modular(Number), put_counters(var(object), pt(1, 1), Number)) :- keyword(modular(Number)).
on_death(modular(Number),
        targeting(1, 1, 1, Heir,
            may(you, put_counters(target(1), pt(1, 1), sum(counters(pt(1, 1)), self))))) :-
    keyword(modular(Number)), Heir = and(in(battlefield), and(type(artifact), type(creature))).

% CR 702.44a: sunburst gives a counter for each colour of mana spent.
as_it_enters(sunburst, burst) :- keyword(sunburst).
% CR 702.44a: their kind goes by its types before any effect.
sunburst_values(Values) :- do(burst, Context), bound(Context, object, Object), has(Object, copiable(Values)).
asks_traits(Values) :- sunburst_values(Values).
then(next, put_counters(var(object), pt(1, 1), colours_spent), Context) :-
    sunburst_values(Values), trait(Values, type(creature)), context(Context).
then(next, put_counters(var(object), "charge", colours_spent), Context) :-
    sunburst_values(Values), not trait(Values, type(creature)), context(Context).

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

% CR 702.58a: graft enters with counters, and may move one to each creature that follows.
% CR 122.5: a counter moves only if it can both leave and arrive.
as_it_enters(graft(Number), put_counters(var(object), pt(1, 1), Number)) :- keyword(graft(Number)).
means(graft(Number), 2,
        triggered(battlefield, event(enters, except(type(creature), self), any, any),
            intervening(Stocked, may(you, Move)))) :-
    keyword(graft(Number)), Stocked = exists(and(self, with_counter(pt(1, 1)))),
    Move = if(both(exists(and(self, in(battlefield))),
            exists(and(var(object), and(in(battlefield), non(stunted))))),
        seq(remove_counters(self, pt(1, 1), 1), put_counters(var(object), pt(1, 1), 1)), nothing).

% CR 702.82a: devour trades sacrificed creatures for counters.
as_it_enters(devour(Each),
        seq(choose(devoured, you, 0, unlimited, Prey), seq(sacrifice(var(devoured)), Grow))) :-
    keyword(devour(Each)), Prey = and(in(battlefield), and(type(creature), controlled_by(you))),
    Grow = put_counters(var(object), pt(1, 1), times(Each, count(var(devoured)))).

% CR 702.82c: it may take other permanents in their place.
as_it_enters(devour(Things, Each),
        seq(choose(devoured, you, 0, unlimited, Prey), seq(sacrifice(var(devoured)), Grow))) :-
    keyword(devour(Things, Each)), Prey = and(in(battlefield), and(Things, controlled_by(you))),
    Grow = put_counters(var(object), pt(1, 1), times(Each, count(var(devoured)))).

% CR 702.98a: unleash offers a counter, and with one the creature cannot block.
as_it_enters(unleash, may(you, put_counters(var(object), pt(1, 1), 1))) :- keyword(unleash).
means(unleash, 2, continuous(battlefield, and(self, with_counter(pt(1, 1))), rule(cant_block))) :-
    keyword(unleash).

% CR 702.104a: tribute lets a chosen opponent add counters.
as_it_enters(tribute(Number),
        seq(choose(tributary, you, 1, 1, opponents(you)),
            if(exists(and(var(object), stunted)), nothing, Ask))) :-
    keyword(tribute(Number)), Ask = may(var(tributary), pay_tribute(Number)).
then(next, put_counters(var(object), pt(1, 1), Number), Context) :- do(pay_tribute(Number), Context).
% CR 702.104b: other abilities ask whether they did.
data(tribute).
add(paid(Object, tribute)) :- do(pay_tribute(_), Context), bound(Context, object, Object).
% CR 122.6a: it is the opponent who puts them, but counters on an entering permanent are all taken to be its
% controller's.
unsupported(tribute_and_who_puts_counters) :-
    do(pay_tribute(_), _), ability(Source, _, Ability), permanent(Source), Who != any,
    Ability = (replacement(_, event(counters_put(_), _, Who, _), _);
        triggered(_, event(counters_put(_), _, Who, _), _)).

% CR 702.136a: riot is a counter or else haste.
as_it_enters(riot,
        if(exists(and(var(object), stunted)), hasten,
            either_way(put_counters(var(object), pt(1, 1), 1), hasten))) :-
    keyword(riot).
add(alters(fresh(riot), Object, gain(keyword(haste))); stamp(fresh(riot), fresh(riot));
        lasting(fresh(riot), forever)) :-
    do(hasten, Context), bound(Context, object, Object).

% CR 702.150a: compleated costs two loyalty for each Phyrexian symbol that was paid with life.
add(paid(Spell, in_life(Symbols))) :-
    totalling(Spell), ability(Spell, _, keyword(compleated)),
    Symbols = #sum { Swaps, Symbol : swapped(phyrexian(Symbol), Swaps) }, Symbols > 0.
replacement_effect(rule("702.150a", Object), on(Object), event(counters_put("loyalty"), self, any, any),
        resize(minus(number(amount), 2 * Symbols))) :-
    lists_replacements, entering(Object), paid(Object, in_life(Symbols)),
    ability(Object, _, keyword(compleated)).

% CR 702.156a: ravenous enters with X counters, and draws a card for an X of 5 or more.
as_it_enters(ravenous, put_counters(var(object), pt(1, 1), x)) :- keyword(ravenous).
on_entry(ravenous, intervening(compare(x, ge, 5), draw(you, 1))) :- keyword(ravenous).
