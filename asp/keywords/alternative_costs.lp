% Keywords that offer another cost for a card, from where it could be cast anyway (CR 118.9).
% Bestow, morph and mutate do too, and have files of their own.

%! method(Card, Keyword, Zone, Cost): A keyword's rule derives this, from `card_keyword`, to offer another way
%!   to
%!   cast the card. Zone is `usual` for wherever it could be cast anyway, or else a zone from which its owner
%!   may now cast it. Cost is paid in place of the mana cost, for which the item `own_mana_cost` stands. The
%!   spell, and the permanent that it becomes, then have paid(Object, Keyword).

% resolves_as_permanent(Keyword, Object): a spell that was cast that way is becoming this permanent.
resolves_as_permanent(Keyword, fresh(permanent)) :- becomes_permanent(Spell), paid(Spell, Keyword).

% on_condition(Card, Keyword, Cost, Condition): a cost that is open only while the condition holds.
need(Condition, on(Card)) :- on_condition(Card, _, _, Condition).
method(Card, Keyword, usual, Cost) :-
    on_condition(Card, Keyword, Cost, Condition), holds(Condition, on(Card)).

% Cards can ask whether these costs were paid.
data(surge; spectacle; prowl; freerunning; escape; emerge; dash; blitz; warp; foretell; madness; awaken).

% CR 702.74a: evoke, at the price of a sacrifice when it enters.
method(Card, evoke, usual, Cost) :- card_keyword(Card, evoke(Cost)).
on_entry(evoke(Cost), intervening(exists(and(self, paid(evoke))), sacrifice_self)) :- keyword(evoke(Cost)).
propose(move(Object, graveyard, sacrificed)) :-
    do(sacrifice_self, Context), bound(Context, self, Object), permanent(Object),
    not subject_to(Object, cant_be_sacrificed, _).

% CR 702.76a: prowl, after combat damage to a player from a source that shares a creature type with it.
on_condition(Card, prowl, Cost,
        exists(this_turn(event(damage(combat), shares(creature_type, self), you, players)))) :-
    card_keyword(Card, prowl(Cost)).
rules_recall(this_turn, damage(combat)) :- mentions("prowl"; "freerunning").

% CR 702.94a: the first card drawn in a turn may be cast for its miracle cost, as a trigger resolves.
means(miracle(Cost), 1,
        triggered(hand, event(drawn, provided(First, self), any, any),
            offer_cast(hand, miracle, Cost, nothing))) :-
    keyword(miracle(Cost)), First = compare(count(this_turn(event(drawn, any, you, any))), eq, 1).
rules_recall(this_turn, drawn) :- mentions("miracle").

% CR 702.96a: overload. CR 702.96b: the spell then has no targets, which stack/announcing.lp sees to.
method(Card, overload, usual, Cost) :- card_keyword(Card, overload(Cost)).

% CR 702.109a: dash gives haste, and returns the permanent at the next end step.
method(Card, dash, usual, Cost) :- card_keyword(Card, dash(Cost)).
means(dash(Cost), 1, continuous(battlefield, and(self, paid(dash)), gain(keyword(haste)))) :-
    keyword(dash(Cost)).
then(afterwards, at_next(end, move(value(Object), hand)), Spell) :-
    resolves_as_permanent(dash, Object), context(Spell).

% CR 702.113a: awaken adds a land as a last target, and makes it a creature.
method(Card, awaken, usual, Cost) :- card_keyword(Card, awaken(_, Cost)).
then(modes_and_targets,
        announce(9000,
            targeting(awakened, 1, 1, Land,
                seq(put_counters(target(awakened), pt(1, 1), Number),
                    apply(target(awakened), Life, forever)))),
        Spell) :-
    proposing(Spell), paid(Spell, awaken), ability(Spell, _, keyword(awaken(Number, _))),
    Land = and(in(battlefield), and(type(land), controlled_by(you))),
    Life = and(add(type(creature)),
        and(add(subtype(creature, "Elemental")),
            and(base_power(0), and(base_toughness(0), gain(keyword(haste)))))).

% CR 702.117a: surge, after another spell from the caster's side.
on_condition(Card, surge, Cost, exists(this_turn(event(cast, any, except(players, opponents(you)), any)))) :-
    card_keyword(Card, surge(Cost)).
rules_recall(this_turn, cast) :- mentions("surge").

% CR 702.119a: emerge also sacrifices a creature, whose mana value comes off the cost.
method(Card, emerge, usual, and(Cost, sacrifice(var(emerged)))) :- card_keyword(Card, emerge(Cost)).
discount(emerge, Value) :-
    totalling(Spell), bound(Spell, emerged, Creature), has(Creature, mana_value(Value)).
% CR 702.119c: the creature is chosen first, and there must be one.
then(preliminaries,
        choose(emerged, you, 1, 1, and(in(battlefield), and(type(creature), controlled_by(you)))), Spell) :-
    proposing(Spell), paid(Spell, emerge).
illegal("702.119a", nothing_to_pay_with) :-
    totalling(Spell), paid(Spell, emerge), not bound(Spell, emerged, _).

% CR 702.137a: spectacle, after an opponent has lost life.
on_condition(Card, spectacle, Cost, exists(this_turn(event(life_lost, any, opponents(you), any)))) :-
    card_keyword(Card, spectacle(Cost)).
rules_recall(this_turn, life_lost) :- mentions("spectacle").

% CR 702.152a: blitz gives haste and a card for its death, and sacrifices it at the next end step.
method(Card, blitz, usual, Cost) :- card_keyword(Card, blitz(Cost)).
means(blitz(Cost), 1,
        continuous(battlefield, and(self, paid(blitz)), and(gain(keyword(haste)), gain(Draw)))) :-
    keyword(blitz(Cost)),
    Draw = triggered(battlefield, event(moves(battlefield, graveyard), self, any, any), draw(you, 1)).
then(afterwards, at_next(end, sacrifice(and(value(Object), controlled_by(you)))), Spell) :-
    resolves_as_permanent(blitz, Object), context(Spell).

% CR 702.162a, 712.8c: more than meets the eye casts the back face.
method(Card, more_than_meets_the_eye, usual, Cost) :- card_keyword(Card, more_than_meets_the_eye(Cost)).
method_values(Card, more_than_meets_the_eye, face(Name, 2)) :-
    card_keyword(Card, more_than_meets_the_eye(_)), name_of_card(Card, Name).

% CR 702.173a: freerunning, after combat damage to a player from one's own Assassin or commander.
on_condition(Card, freerunning, Cost,
        exists(this_turn(
            event(damage(combat), or(subtype(creature, "Assassin"), commander), you, players)))) :-
    card_keyword(Card, freerunning(Cost)).

% CR 702.176a: with impending it enters with time counters.
method(Card, impending, usual, Cost) :- card_keyword(Card, impending(_, Cost)).
means(impending(Time, Cost), 1,
        replacement(battlefield, event(enters, and(self, paid(impending)), any, any),
            as(put_counters(self, "time", Time)))) :-
    keyword(impending(Time, Cost)).
% CR 702.176a: it is no creature while it has any, and loses one in each of its controller's end steps.
means(impending(Time, Cost), 2,
        continuous(battlefield, and(self, and(paid(impending), with_counter("time"))),
            remove(type(creature)))) :-
    keyword(impending(Time, Cost)).
means(impending(Time, Cost), 3,
        triggered(battlefield, event(begins(end), any, you, any),
            intervening(Waiting, remove_counters(self, "time", 1)))) :-
    keyword(impending(Time, Cost)), Waiting = exists(and(self, and(paid(impending), with_counter("time")))).

% CR 702.185a: warp, from the hand. The permanent is exiled at the next end step, to be cast on a later turn.
method(Card, warp, hand, Cost) :- card_keyword(Card, warp(Cost)).
then(afterwards,
        at_next(end,
            seq(remember(warped, value(Object)), seq(move(var(warped), exile), set_aside(warped, warp)))),
        Spell) :-
    resolves_as_permanent(warp, Object), context(Spell).
way(Player, Card, normal, Face, own_mana_cost) :- awaits_casting(Player, Card, warp), spell_side(Card, Face).

% CR 702.188a: web-slinging also returns a tapped creature.
method(Card, web_slinging, usual, and(Cost, seq(choose(slung, you, 1, 1, Tapped), move(var(slung), hand)))) :-
    card_keyword(Card, web_slinging(Cost)),
    Tapped = and(in(battlefield), and(type(creature), and(tapped, controlled_by(you)))).

% CR 702.190a: sneak also returns an unblocked attacker, in the declare blockers step, at an instant's speed.
method(Card, sneak, usual, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw))) :-
    card_keyword(Card, sneak(Cost)), step(blockers),
    Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).
has_instant_timing :- proposing(Spell), paid(Spell, sneak).
% CR 702.190b: a permanent enters tapped, and attacks what that creature did.
add(tapped(Object)) :- resolves_as_permanent(sneak, Object).
replaces_attacker(Object, Player, Defender) :-
    enters(Object, _), paid(Object, sneak), has(Object, type(creature)), has(Object, controller(Player)),
    active(Player), context(Spell), bound(Spell, quarry, Defender), attackable(Defender).
