% Keywords that stand for an activated ability of a card in a hand.
% Each derives means(Keyword, Number, activated(hand, Cost, Body)).

%! replaces_attacker(Object, Player, Defender): The player's creature takes the place of an attacker that was
%!   returned
%!   to pay for it. Ninjutsu and sneak derive this, and the creature then attacks that defender.

% CR 702.29a: cycling trades the card for another. CR 702.29e: typecycling searches for one.
means(cycling(Cost), 1, activated(hand, and(Cost, cycle), draw(you, 1))) :- keyword(cycling(Cost)).
means(typecycling(Type, Cost), 1, activated(hand, and(Cost, cycle), fetch(Type, move(var(found), hand)))) :-
    keyword(typecycling(Type, Cost)).
% CR 702.29c: the cost `cycle` is a discard, and "when you cycle" sees the card wherever that put it.
then(next(1), discard(self), Context) :- do(cycle, Context).
then(next(2), has_cycled, Context) :- do(cycle, Context), watching(cycled).
occurs(cycled, Card, Player, none, 1) :-
    do(has_cycled, Context), bound(Context, self, Old), latest(Old, Card), actor(Player).

% CR 702.49a: ninjutsu swaps an unblocked attacker for the card.
means(ninjutsu(Cost), 1,
        activated(hand, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw)),
            put(self, and(tapped, attacking(var(quarry)))))) :-
    keyword(ninjutsu(Cost)), Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).
% CR 702.49a: the cost `withdraw` returns that attacker, and notes what it was attacking.
assign(Context, quarry, Defender) :-
    do(withdraw, Context), bound(Context, scout, Scout), attacking(Scout, Defender).
then(next(1), move(var(scout), hand), Context) :- do(withdraw, Context).
% CR 702.49c: the new creature attacks the same player or permanent.
% A saved stack may say so with `take_over`.
replaces_attacker(Object, Player, Defender) :-
    do(take_over, Context), bound(Context, self, Old), latest(Old, Object), creature(Object),
    controls(Player, Object), active(Player), bound(Context, quarry, Defender), attackable(Defender).
joins_attack(Object, Defender) :- replaces_attacker(Object, _, Defender).
% CR 702.49d: commander ninjutsu works from the command zone as well.
means(commander_ninjutsu(Cost), Zone,
        activated(Zone, and(Cost, seq(choose(scout, you, 1, 1, Unblocked), withdraw)),
            put(self, and(tapped, attacking(var(quarry)))))) :-
    keyword(commander_ninjutsu(Cost)), Zone = (hand; command),
    Unblocked = and(in(battlefield), and(unblocked_attacker, controlled_by(you))).

% CR 702.53a: transmute discards the card to search for one with the same mana value.
means(transmute(Cost), 1,
        activated(hand, and(Cost, and(discard(self), sorcery_timing)),
            fetch(Alike, move(var(found), hand)))) :-
    keyword(transmute(Cost)), Alike = stat(mana_value, eq, sum(mana_value, self)).

% CR 702.77a: reinforce discards the card for counters.
means(reinforce(Number, Cost), 1,
        activated(hand, and(Cost, discard(self)),
            targeting(1, 1, 1, Creature, put_counters(target(1), pt(1, 1), Number)))) :-
    keyword(reinforce(Number, Cost)), Creature = and(in(battlefield), type(creature)).
