% Keywords that add an optional cost to a spell, or help to pay for it.

offers(Keyword) :- proposing(Spell), ability(Spell, _, keyword(Keyword)).

% CR 702.27a, 702.42a: buyback and entwine are optional additional costs.
extra(buyback, Cost) :- offers(buyback(Cost)).
extra(entwine, Cost) :- offers(entwine(Cost)).

% CR 702.120a: escalate is paid for each mode after the first.
bill(escalate(Mode, Id), Cost) :-
    totalling(Spell), ability(Spell, Id, keyword(escalate(Cost))), bound(Spell, mode, Mode), bound(Spell, mode, First), First < Mode.

% CR 702.166a: bargain sacrifices an artifact, an enchantment or a token.
extra(bargain, seq(choose(stake, you, 1, 1, Stake), sacrifice(var(stake)))) :-
    offers(bargain), Stake = and(in(battlefield), and(or(type(artifact), or(type(enchantment), token)), controlled_by(you))).

% CR 702.175a: offspring pays for a 1/1 copy.
extra(offspring, Cost) :- offers(offspring(Cost)).
on_entry(offspring(Cost), intervening(exists(and(self, paid(offspring))), create(you, 1, copy_of(self, and(base_power(1), base_toughness(1))), nothing))) :-
    keyword(offspring(Cost)).

% aided(Keyword, Player): the mana of a spell with that keyword is being paid.
aided(Keyword, Player) :- do(pay_mana(casting), Spell), ability(Spell, _, keyword(Keyword)), Keyword = (convoke; delve; improvise), payer(Player).
% CR 702.51a: with convoke, tapping a creature pays for one generic mana or one of its colour.
convoker(Creature) :- aided(convoke, Player), controls(Player, Creature), creature(Creature), not tapped(Creature).
aids(Creature, Mana, tap(Creature)) :- convoker(Creature), has(Creature, colour(Colour)), unit(Colour, Mana).
aids(Creature, m(0, 0, 0, 0, 0, 1), tap(Creature)) :- convoker(Creature), not has(Creature, colour(_)).
% CR 702.126a, 702.66a: with improvise, tapping an artifact pays for one generic mana; with delve, exiling a card does.
aids(Artifact, m(0, 0, 0, 0, 0, 1), tap(Artifact)) :-
    aided(improvise, Player), controls(Player, Artifact), has(Artifact, type(artifact)), not tapped(Artifact).
aids(Card, m(0, 0, 0, 0, 0, 1), move(Card, exile, effect)) :- aided(delve, Player), zone(Card, graveyard), owner(Card, Player), card(Card, _).

% CR 702.61a: while a spell with split second waits, nobody casts a spell or activates more than mana abilities.
hushing(Spell) :- ability(Spell, _, keyword(split_second)), zone(Spell, stack), not context(Spell).
prohibited(cast(Card), "702.61a", split_second(Spell)) :- considers(cast(Card), _), hushing(Spell).
illegal("702.61a", split_second(Spell)) :- told_to_cast(_, _, _), hushing(Spell).
prohibited(activate(Object, Id), "702.61a", split_second(Spell)) :- examined(Object, Id, _, _, _), hushing(Spell), not mana_ability(Object, Id).
