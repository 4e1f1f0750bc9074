% Keywords that add a cost to a spell.

%! offers(Keyword)

offers(Keyword) :- proposing(Spell), ability(Spell, _, keyword(Keyword)).

% CR 702.27a, 702.42a: buyback and entwine are optional additional costs.
extra(buyback, Cost) :- offers(buyback(Cost)).
extra(entwine, Cost) :- offers(entwine(Cost)).

% CR 702.120a: escalate is paid for each mode after the first.
bill(escalate(Mode, Id), Cost) :-
    totalling(Spell), ability(Spell, Id, keyword(escalate(Cost))), bound(Spell, mode, Mode),
    bound(Spell, mode, First), First < Mode.

% CR 702.166a: bargain sacrifices an artifact, an enchantment or a token.
extra(bargain, seq(choose(stake, you, 1, 1, Stake), sacrifice(var(stake)))) :-
    offers(bargain),
    Stake = and(in(battlefield), and(or(type(artifact), or(type(enchantment), token)), controlled_by(you))).

% CR 702.175a: offspring pays for a 1/1 copy.
extra(offspring, Cost) :- offers(offspring(Cost)).
on_entry(offspring(Cost), intervening(exists(and(self, paid(offspring))),
        create(you, 1, copy_of(self, and(base_power(1), base_toughness(1))), nothing))) :-
    keyword(offspring(Cost)).

% CR 702.48a: offering sacrifices a permanent of that kind, and the spell may then be cast as an instant.
extra(offering, sacrifice(var(offered))) :- offers(offering(_)).
quick :- opts_for(offering, _).
then(preliminaries, choose(offered, you, 1, 1, and(in(battlefield), and(Kind, controlled_by(you)))), Spell) :-
    opts_for(offering, _), proposing(Spell), offers(offering(Kind)).
illegal("702.48a", nothing_to_pay_with) :-
    totalling(Spell), paid(Spell, offering), not bound(Spell, offered, _).
% CR 702.48c: its mana cost comes off the total, and coloured mana left over comes off the generic part.
then(preliminaries, deduct(Pips), Spell) :-
    totalling(Spell), bound(Spell, offered, Object), has(Object, mana_cost(Pips)).
listed(Pips) :- do(deduct(Pips), _).
deducted(Symbol, Count) :- do(deduct(Pips), _), part(Pips, pips(Symbol, Count)), Symbol != x.
unsupported(offering_for(Symbol)) :- deducted(Symbol, _), Symbol != generic, not mana_type(Symbol).
matched(Type, Number) :-
    deducted(Type, Count), mana_type(Type), context(Spell), owes(Spell, Type, Owed),
    Number = #min { Count; Owed }.
taken_off(Type, Number) :- matched(Type, Number).
taken_off(generic, Rest) :-
    do(deduct(_), _),
    Rest = #sum { Count, Symbol : deducted(Symbol, Count); -Number, Type, matched : matched(Type, Number) }.
del(owes(Spell, Symbol, Owed)) :- taken_off(Symbol, _), context(Spell), owes(Spell, Symbol, Owed).
add(owes(Spell, Symbol, Owed - Number)) :-
    taken_off(Symbol, Number), context(Spell), owes(Spell, Symbol, Owed), Owed > Number.

% CR 702.174a: a gift is promised to an opponent.
% CR 702.174j: a spell gives it first, and a permanent when it enters.
extra(gift, seq(choose(giftee, you, 1, 1, opponents(you)), promise)) :- offers(gift(_)).
add(paid(Spell, promised(Player))) :- do(promise, Spell), bound(Spell, giftee, Player).
add(program(Spell, line(-1, give(Gift)))) :-
    offers(gift(Gift)), opts_for(gift, _), proposing(Spell), has(Spell, type(instant; sorcery)).
on_entry(gift(Gift), intervening(exists(and(self, paid(gift))), give(Gift))) :- keyword(gift(Gift)).
giving(Gift, value(Player)) :-
    do(give(Gift), Context), bound(Context, self, Object), paid(Object, promised(Player)).
% CR 702.174d, 702.174e, 702.174f, 702.174h.
then(next, create(Who, 1, predefined("Food"), nothing), Context) :- giving(food, Who), context(Context).
then(next, draw(Who, 1), Context) :- giving(card, Who), context(Context).
then(next, create(Who, 1, token(Fish), tapped), Context) :-
    giving(fish, Who), context(Context), Fish = and(name("Fish Token"),
        and(type(creature), and(subtype(creature, "Fish"), and(colour(u), and(power(1), toughness(1)))))).
then(next, create(Who, 1, predefined("Treasure"), nothing), Context) :-
    giving(treasure, Who), context(Context).
