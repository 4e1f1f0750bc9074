% Keywords that offer another way to cast a card from where it could be cast anyway (CR 118.9).

%! relies_on(Spell, Verb, Things, Context) [state, ignored as stack]
%! carries(Card, Keyword)
%! method(Card, Keyword, Zone, Cost)

carries(Card, Keyword) :- in_question(Card), ability(Card, _, keyword(Keyword)).
% landing(Keyword, Object): a spell that was cast that way is becoming this permanent.
landing(Keyword, fresh(permanent)) :- becomes_permanent(Spell), paid(Spell, Keyword).

% Cards can ask whether these costs were paid.
data(surge; spectacle; prowl; freerunning; escape; emerge; dash; blitz; warp; foretell; madness; awaken).

% CR 702.96a: overload. Announcing then has no targets to choose.
method(Card, overload, usual, Cost) :- carries(Card, overload(Cost)).

% CR 702.74a: evoke, at the price of a sacrifice when it enters.
method(Card, evoke, usual, Cost) :- carries(Card, evoke(Cost)).
on_entry(evoke(Cost), intervening(exists(and(self, paid(evoke))), sacrifice_self)) :- keyword(evoke(Cost)).
propose(move(Object, graveyard, sacrificed)) :-
    do(sacrifice_self, Context), bound(Context, self, Object), permanent(Object),
    not subject_to(Object, cant_be_sacrificed, _).

% CR 702.109a: dash gives haste, and returns the permanent at the next end step.
method(Card, dash, usual, Cost) :- carries(Card, dash(Cost)).
means(dash(Cost), 1, continuous(battlefield, and(self, paid(dash)), gain(keyword(haste)))) :-
    keyword(dash(Cost)).
then(afterwards, at_next(end, move(value(Object), hand)), Spell) :- landing(dash, Object), context(Spell).

% CR 702.152a: blitz gives haste and a card for its death, and sacrifices it at the next end step.
method(Card, blitz, usual, Cost) :- carries(Card, blitz(Cost)).
means(blitz(Cost), 1,
        continuous(battlefield, and(self, paid(blitz)), and(gain(keyword(haste)), gain(Draw)))) :-
    keyword(blitz(Cost)),
    Draw = triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), draw(you, 1)).
then(afterwards, at_next(end, sacrifice(value(Object))), Spell) :- landing(blitz, Object), context(Spell).

% CR 702.185a: warp, from the hand. The permanent is exiled at the next end step, to be cast on a later turn.
method(Card, warp, hand, Cost) :- carries(Card, warp(Cost)).
then(afterwards,
        at_next(end,
            seq(remember(warped, value(Object)), seq(move(var(warped), exile), set_aside(warped, warp)))),
        Spell) :-
    landing(warp, Object), context(Spell).
way(Player, Card, normal, Face, own_mana_cost) :- awaits_casting(Player, Card, warp), spell_side(Card, Face).

% CR 702.176a: impending enters with time counters, and is no creature until its end steps have used them up.
method(Card, impending, usual, Cost) :- carries(Card, impending(_, Cost)).
means(impending(Time, Cost), 1, replacement(battlefield, event(enters, and(self, paid(impending)), any, any),
        as(put_counters(self, "time", Time)))) :-
    keyword(impending(Time, Cost)).
means(impending(Time, Cost), 2, continuous(battlefield, and(self, and(paid(impending), with_counter("time"))),
        remove(type(creature)))) :-
    keyword(impending(Time, Cost)).
means(impending(Time, Cost), 3, triggered(battlefield, event(begins(end), any, you, any),
        intervening(Waiting, remove_counters(self, "time", 1)))) :-
    keyword(impending(Time, Cost)), Waiting = exists(and(self, and(paid(impending), with_counter("time")))).

% CR 702.113a: awaken adds a land as a last target, and makes it a creature.
method(Card, awaken, usual, Cost) :- carries(Card, awaken(_, Cost)).
then(modes_and_targets,
        announce(9000,
            targeting(awakened, 1, 1, Land,
                seq(put_counters(target(awakened), pt(1, 1), Number),
                apply(target(awakened), Life, forever)))), Spell) :-
    proposing(Spell), paid(Spell, awaken), ability(Spell, _, keyword(awaken(Number, _))),
    Land = and(in(battlefield), and(type(land), controlled_by(you))),
    Life = and(add(type(creature)),
        and(add(subtype(creature, "Elemental")),
            and(base_power(0), and(base_toughness(0), gain(keyword(haste)))))).

% CR 702.119a: emerge also sacrifices a creature, whose mana value comes off the cost.
method(Card, emerge, usual, and(Cost, sacrifice(var(emerged)))) :- carries(Card, emerge(Cost)).
then(preliminaries, choose(emerged, you, 1, 1, and(in(battlefield), and(type(creature), controlled_by(you)))),
        Spell) :-
    proposing(Spell), paid(Spell, emerge).
illegal("702.119a", nothing_to_pay_with) :-
    totalling(Spell), paid(Spell, emerge), not bound(Spell, emerged, _).
discount(emerge, Value) :-
    totalling(Spell), bound(Spell, emerged, Creature), has(Creature, mana_value(Value)).

% CR 702.188a: web-slinging also returns a tapped creature.
method(Card, web_slinging, usual, and(Cost, seq(choose(slung, you, 1, 1, Tapped), move(var(slung), hand)))) :-
    carries(Card, web_slinging(Cost)),
    Tapped = and(in(battlefield), and(type(creature), and(tapped, controlled_by(you)))).

% CR 702.190a: sneak returns an unblocked attacker, in the declare blockers step.
% CR 702.190b: a permanent takes its place.
method(Card, sneak, usual, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw))) :-
    carries(Card, sneak(Cost)), step(blockers),
    Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).
quick :- proposing(Spell), paid(Spell, sneak).
add(tapped(Object)) :- landing(sneak, Object).
relieves(Object, Player, Defender) :-
    enters(Object, _), paid(Object, sneak), has(Object, type(creature)), has(Object, controller(Player)),
    active(Player), context(Spell), bound(Spell, quarry, Defender), attackable(Defender).

% on_condition(Card, Keyword, Cost, Condition): a cost that is open only after something has happened this
% turn.
need(Condition, on(Card)) :- on_condition(Card, _, _, Condition).
method(Card, Keyword, usual, Cost) :-
    on_condition(Card, Keyword, Cost, Condition), holds(Condition, on(Card)).
% CR 702.117a: surge, after another spell from the caster's side.
on_condition(Card, surge, Cost, exists(this_turn(event(cast, any, except(players, opponents(you)), any)))) :-
    carries(Card, surge(Cost)).
rules_recall(this_turn, cast) :- mentions("surge").
% CR 702.137a: spectacle, after an opponent has lost life.
on_condition(Card, spectacle, Cost, exists(this_turn(event(life_lost, any, opponents(you), any)))) :-
    carries(Card, spectacle(Cost)).
rules_recall(this_turn, life_lost) :- mentions("spectacle").
% CR 702.76a, 702.173a: prowl and freerunning, after combat damage to a player from the right kind of
% creature.
on_condition(Card, prowl, Cost,
        exists(this_turn(event(damage(combat), shares(creature_type, self), you, players)))) :-
    carries(Card, prowl(Cost)).
on_condition(Card, freerunning, Cost,
        exists(this_turn(event(damage(combat), or(subtype(creature, "Assassin"), commander), you,
            players)))) :-
    carries(Card, freerunning(Cost)).
rules_recall(this_turn, damage(combat)) :- mentions("prowl"; "freerunning").

% CR 702.160a, 718.3b: a prototyped spell has the smaller cost, size and colours. That is no alternative cost.
prototype_of(Card, face(Name, 1)) :- carries(Card, prototype(_, _, _)), card(Card, Name).
way(Player, Card, Keyword, prototyped(Face), Cost) :-
    prototype_of(Card, Face), way(Player, Card, Keyword, Face, Cost).
wrong_face(prototyped(Face)) :- prototype_of(_, Face), request(with_only), not request(with(prototype)).
add(paid(fresh(spell), prototype)) :- casting(_, prototyped(_), _).
inset(prototyped(Face), Pips, Power, Toughness) :-
    asks_traits(prototyped(Face)),
    printed(Face, ability(_, keyword(prototype(mana(Pips), Power, Toughness)))).
listed(Pips) :- inset(_, Pips, _, _).
trait(Values, (mana_cost(Pips); power(Power); toughness(Toughness))) :- inset(Values, Pips, Power, Toughness).
trait(Values, colour(Colour)) :- inset(Values, Pips, _, _), part(Pips, pips(Colour, _)), colour(Colour).
full_size(Trait) :-
    asks_traits(prototyped(Face)), printed(Face, Trait), Trait = (mana_cost(_); power(_); toughness(_)).
trait(prototyped(Face), Trait) :- asks_traits(prototyped(Face)), printed(Face, Trait), not full_size(Trait).

% CR 702.103b: a bestowed spell is an Aura and no creature, and so is the permanent while it is attached.
method(Card, bestow, usual, Cost) :- carries(Card, bestow(Cost)).
bestowed(Object) :- paid(Object, bestow), zone(Object, stack).
bestowed(Object) :- paid(Object, bestow), present(Object), attached(Object, _).
described(rule("702.103b", Object), on(Object), self,
        and(remove(type(creature)), and(add(subtype(enchantment, "Aura")), gain(Enchant))), (0, Stamp)) :-
    surveying, bestowed(Object), stamp(Object, Stamp),
    Enchant = keyword(enchant(and(in(battlefield), type(creature)))).
% CR 702.103e: without its target it resolves as a creature. CR 702.103f: without a legal host it becomes one.
resolves_untargeted :- resolving(Spell), paid(Spell, bestow).
comes_loose(Object) :- checking, paid(Object, bestow), permanent(Object), not well_attached(Object).
out_of_date :- comes_loose(_).
del(paid(Object, bestow)) :- comes_loose(Object).
del(attached(Object, Host)) :- comes_loose(Object), attached(Object, Host).

% CR 702.103d, 708.4, 718.3a: leave to cast some kind of card is judged again on a spell that these keywords
% have changed.
recast :- casting(bestow, _, _).
recast :- casting(_, (face_down(_); prototyped(_)), _).
add(relies_on(fresh(spell), cast, Things, Context)) :- recast, cast_by_leave(Things, Context).
% So is the offer of another price.
add(relies_on(fresh(spell), reprice, Things, Context)) :-
    recast, replaces_cost, casting(priced(Price), _, _), leaves_for_stack(Card, Player),
    leave_to(Player, reprice, Things, Price, Context), covers(Things, Context, Card).
relied_on(Verb, Things, Context) :- proposing(Spell), relies_on(Spell, Verb, Things, Context).
del(relies_on(Spell, Verb, Things, Context)) :- relied_on(Verb, Things, Context), proposing(Spell).
judged_again(Things, Context) :- relied_on(_, Things, Context).
listed(Things) :- judged_again(Things, _).
kind_test(Things, Context, Test) :-
    judged_again(Things, Context), part(Things, Test),
    Test = (type(_); subtype(_, _); supertype(_); colour(_); colourless; monocoloured; multicoloured; non(_);
        or(_, _); stat(_, _, _); having(_)).
need(Test, Context) :- kind_test(_, Context, Test).
still_covered(Verb) :-
    relied_on(Verb, Things, Context), proposing(Spell),
    is(Test, Context, Spell) : kind_test(Things, Context, Test).
illegal("601.3", not_that_way(Spell)) :- relied_on(Verb, _, _), proposing(Spell), not still_covered(Verb).

% The reverse is not covered: leave that misses the card only by its kind may fit the spell.
changeable(Card, prototype) :- carries(Card, prototype(_, _, _)).
changeable(Card, bestow) :- carries(Card, bestow(_)), not zone(Card, hand).
missed_by(Card, Things, Context) :-
    changeable(Card, _), wants_to_cast(Player, Card), leave_to(Player, (cast; reprice), Things, _, Context),
    not covers(Things, Context, Card).
judged_again(Things, Context) :- missed_by(_, Things, Context).
might_fit(Card) :-
    missed_by(Card, Things, Context),
    is(Test, Context, Card) : part(Things, Test), not joint(Test), not kind_test(Things, Context, Test).
offered(cast(Card)) :- lists(_), might_fit(Card).
unsupported(permission_for_a_changed_spell) :-
    might_fit(Card), acting(cast(Card), _), changeable(Card, Keyword),
    request(with(Keyword)) : request(with_only).
