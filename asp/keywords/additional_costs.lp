% Keywords that add a cost to a spell (CR 118.8). Kicker is in asp/stack, and splice has its own file.
% Most derive extra(Keyword, Cost), or repeatable(Keyword, Cost) if it may be paid any number of times.

% CR 702.27a: if buyback was paid, the card returns to its owner's hand as it resolves.
extra(buyback, Cost) :- spell_keyword(buyback(Cost)).
onward(Spell, hand, resolved) :- spent(Spell, resolved), paid(Spell, buyback).

% CR 702.42a: entwine pays for all the modes (see stack/modes.lp).
extra(entwine, Cost) :- spell_keyword(entwine(Cost)).

% CR 702.48a: offering sacrifices a permanent of that kind, and the spell may then be cast as an instant.
extra(offering, sacrifice(var(offered))) :- spell_keyword(offering(_)).
has_instant_timing :- opts_for(offering, _).
% CR 702.48b: the permanent is chosen first, and there must be one.
then(preliminaries, choose(offered, you, 1, 1, and(in(battlefield), and(Kind, controlled_by(you)))), Spell) :-
    opts_for(offering, _), proposing(Spell), spell_keyword(offering(Kind)).
illegal("702.48a", nothing_to_pay_with) :-
    totalling(Spell), paid(Spell, offering), not bound(Spell, offered, _).
% CR 702.48c: its mana cost comes off the total.
then(preliminaries, deduct(Pips), Spell) :-
    totalling(Spell), bound(Spell, offered, Object), has(Object, mana_cost(Pips)).
listed(Pips) :- do(deduct(Pips), _).
deducted(Symbol, Count) :- do(deduct(Pips), _), part(Pips, pips(Symbol, Count)), Symbol != x.
unsupported(offering_for(Symbol)) :- deducted(Symbol, _), Symbol != generic, not mana_type(Symbol).
% CR 702.48c: each type of mana comes off the same type, and what is left over comes off the generic part.
matched(Type, Number) :-
    deducted(Type, Count), mana_type(Type), context(Spell), owes(Spell, Type, Owed),
    Number = #min { Count; Owed }.
taken_off(Type, Number) :- matched(Type, Number).
taken_off(generic, Rest) :-
    do(deduct(_), _),
    Rest = #sum { Count, Symbol : deducted(Symbol, Count); -Number, Type, matched : matched(Type, Number) }.
% CR 702.48c: the spell owes that much less.
del(owes(Spell, Symbol, Owed)) :- taken_off(Symbol, _), context(Spell), owes(Spell, Symbol, Owed).
add(owes(Spell, Symbol, Owed - Number)) :-
    taken_off(Symbol, Number), context(Spell), owes(Spell, Symbol, Owed), Owed > Number.

% CR 702.56a: replicate copies the spell for each time its cost was paid.
repeatable(replicate, Cost) :- spell_keyword(replicate(Cost)).
on_casting(replicate(Cost),
        intervening(exists(and(self, paid(replicate))),
            repeat(times_paid(replicate), copy_spell(you, self, new_targets)))) :-
    keyword(replicate(Cost)).
amount(times_paid(Keyword), Context, Times) :-
    need(times_paid(Keyword), Context), var(Context, self, Object),
    Times = #sum { Number : paid(Object, times(Keyword, Number)) }.

% CR 702.78a: conspire taps two creatures that share a colour with the spell, for a copy (see casualty).
copy_price(conspire, Id, seq(choose(plotters(Id), you, 2, 2, Plotter), tap(var(plotters(Id))))) :-
    proposing(Spell), ability(Spell, Id, keyword(conspire)),
    Plotter = and(in(battlefield),
        and(type(creature), and(non(tapped), and(controlled_by(you), shares(colour, self))))).

% CR 702.120a: escalate is paid for each mode after the first.
bill(escalate(Mode, Id), Cost) :-
    totalling(Spell), ability(Spell, Id, keyword(escalate(Cost))), bound(Spell, mode, Mode),
    bound(Spell, mode, First), First < Mode.

% CR 702.153a: casualty sacrifices a creature with enough power, for a copy.
copy_price(casualty, Id, seq(choose(victim(Id), you, 1, 1, Victim), sacrifice(var(victim(Id))))) :-
    proposing(Spell), ability(Spell, Id, keyword(casualty(Power))),
    Victim = and(in(battlefield), and(type(creature), and(controlled_by(you), stat(power, ge, Power)))).
% CR 702.78a, 702.153a: either cost is optional, and a trigger makes the copy.
extra(Keyword, Cost) :- copy_price(Keyword, _, Cost).
on_casting(Keyword, intervening(instance_paid, copy_spell(you, self, new_targets))) :-
    keyword(Keyword), Keyword = (conspire; casualty(_)).
% CR 702.78b, 702.153b: each instance is paid for, and triggers, on its own.
add(paid(Spell, instance(Id))) :- copy_price(Keyword, Id, Cost), opts_for(Keyword, Cost), proposing(Spell).
holds(instance_paid, Context) :-
    need(instance_paid, Context), origin(Context, key(Spell, id(Line, of(Detail, _)))),
    paid(Spell, instance(id(Line, Detail))).

% CR 702.157a: with squad, the permanent makes a copy of itself for each time that cost was paid.
repeatable(squad, Cost) :- spell_keyword(squad(Cost)).
on_entry(squad(Cost),
        intervening(exists(and(self, paid(squad))),
            create(you, times_paid(squad), copy_of(self, nothing), nothing))) :-
    keyword(squad(Cost)).

% CR 702.166a: bargain sacrifices an artifact, an enchantment or a token.
extra(bargain, seq(choose(stake, you, 1, 1, Stake), sacrifice(var(stake)))) :-
    spell_keyword(bargain),
    Stake = and(in(battlefield), and(or(type(artifact), or(type(enchantment), token)), controlled_by(you))).

% CR 702.174a: a gift is promised to an opponent.
extra(gift, seq(choose(giftee, you, 1, 1, opponents(you)), promise)) :- spell_keyword(gift(_)).
add(paid(Spell, promised(Player))) :- do(promise, Spell), bound(Spell, giftee, Player).
% CR 702.174b, 702.174j: a permanent gives it when it enters, and an instant or sorcery before all else.
on_entry(gift(Gift), intervening(exists(and(self, paid(gift))), give(Gift))) :- keyword(gift(Gift)).
add(program(Spell, line(-1, give(Gift)))) :-
    spell_keyword(gift(Gift)), opts_for(gift, _), proposing(Spell), has(Spell, type(instant; sorcery)).
giving(Gift, value(Player)) :-
    do(give(Gift), Context), bound(Context, self, Object), paid(Object, promised(Player)).
% CR 702.174d, 702.174e, 702.174f, 702.174h: the gift is a Food, a card, a tapped Fish or a Treasure.
then(next, create(Who, 1, predefined("Food"), nothing), Context) :- giving(food, Who), context(Context).
then(next, draw(Who, 1), Context) :- giving(card, Who), context(Context).
then(next, create(Who, 1, token(Fish), tapped), Context) :-
    giving(fish, Who), context(Context),
    Fish = and(name("Fish Token"),
        and(type(creature), and(subtype(creature, "Fish"), and(colour(u), and(power(1), toughness(1)))))).
then(next, create(Who, 1, predefined("Treasure"), nothing), Context) :-
    giving(treasure, Who), context(Context).
% CR 702.174i: or an Octopus.
then(next, create(Who, 1, token(Octopus), nothing), Context) :-
    giving(octopus, Who), context(Context),
    Octopus = and(name("Octopus Token"),
        and(type(creature), and(subtype(creature, "Octopus"), and(colour(u), and(power(8), toughness(8)))))).
% CR 702.174i: or it is an Octopus.
then(next, create(Who, 1, token(Octopus), nothing), Context) :-
    giving(octopus, Who), context(Context),
    Octopus = and(name("Octopus Token"),
        and(type(creature), and(subtype(creature, "Octopus"), and(colour(u), and(power(8), toughness(8)))))).
% CR 702.174g: or it is an extra turn.
then(next, extra_turn(Who), Context) :- giving(extra_turn, Who), context(Context).

% CR 702.175a: offspring pays for a 1/1 copy.
% CR 702.175b: each instance is paid for on its own, so its cost is marked to tell it from a like one.
copy_price(offspring, Id, and(Cost, marked(Id))) :-
    proposing(Spell), ability(Spell, Id, keyword(offspring(Cost))).
not_an_instruction(Key) :- item(Key, marked(_)).
data(offspring).
on_entry(offspring(Cost),
        intervening(instance_paid,
            create(you, 1, copy_of(self, and(base_power(1), base_toughness(1))), nothing))) :-
    keyword(offspring(Cost)).

% CR 702.194a, 702.194b: teamwork taps creatures with enough power in all, as crew does (crew.lp).
extra(teamwork, muster(teams_up, Power)) :- spell_keyword(teamwork(Power)).
data(teamwork).
% CR 601.3: the spell's own text may give it an instant's timing if such a cost is to be paid.
has_instant_timing :- opts_for(Keyword, _), proposing(Spell), ability(Spell, _, flash_with(Keyword)).

% CR 702.56b, 702.152b, 702.157b, 702.194a: each instance of these is paid for on its own.
paid_apart(replicate, Id) :- proposing(Spell), ability(Spell, Id, keyword(replicate(_))).
paid_apart(blitz, Id) :- proposing(Spell), ability(Spell, Id, keyword(blitz(Cost))), Cost != own_mana_cost.
paid_apart(squad, Id) :- proposing(Spell), ability(Spell, Id, keyword(squad(_))).
paid_apart(teamwork, Id) :- proposing(Spell), ability(Spell, Id, keyword(teamwork(_))).
% A spell records only which keyword was paid for, so it can have only one of each.
unsupported(several_instances(Keyword)) :- paid_apart(Keyword, One), paid_apart(Keyword, Two), One < Two.
