% Keywords that act as their spell finishes resolving.

% CR 608.2n: a resolved spell goes to the graveyard, unless something sends it onward.
goes_elsewhere(Spell) :- onward(Spell, _, _).
% CR 616.1: of several such effects, its controller picks one.
1 { goes_onward(Spell, Zone, Why) : onward(Spell, Zone, Why) } 1 :- onward(Spell, _, _).
propose(move(Spell, Zone, Why)) :- goes_onward(Spell, Zone, Why).
% CR 616.1: another replacement of its going to the graveyard may be applied in their place, but then must be.
onward(Spell, graveyard, replaced_first) :-
    onward(Spell, (hand; exile; library), _), intercepting(moves((stack; anywhere), graveyard)).
:- moving(_, graveyard, replaced_first).

% CR 702.50a: epic ends the spell's text. Its copies lack epic, so it begins only once.
add(program(Spell, line(9500, begin_epic))) :- proposing(Spell), spell_keyword(epic).
epic_begins(Spell) :- do(begin_epic, Spell), not bound(Spell, retold, yes).
assign(Spell, retold, yes) :- epic_begins(Spell).
% CR 702.50a: its controller casts no more spells, and copies this one each upkeep.
then(next(1), apply(you, rule(cant_cast(spell)), forever), Spell) :- epic_begins(Spell).
then(next(2),
        install(triggered(anywhere, event(begins(upkeep), any, you, any), copy_spell(you, self, new_targets)),
            forever),
        Spell) :-
    epic_begins(Spell).

% CR 702.88a: rebound exiles a card that was cast from its controller's hand.
onward(Spell, exile, rebound) :-
    spent(Spell, resolved), ability(Spell, _, keyword(rebound)), paid(Spell, cast_from(hand)), card(Spell, _),
    owner(Spell, Player), has(Spell, controller(Player)).
% CR 702.88a: in their next upkeep it may be cast for nothing.
then(afterwards,
        install(triggered(anywhere, event(begins(upkeep), any, you, any),
                offer_cast(exile, rebound, nothing, nothing)),
            once(forever)),
        Spell) :-
    goes_onward(Spell, exile, rebound).

% CR 702.99a: a card with cipher may end by being exiled, encoded on a creature. A copy has no card.
add(program(Spell,
        line(9500,
            if(exists(and(self, card)),
                seq(choose(bearer, you, 0, 1, Own),
                if(exists(var(bearer)), seq(move(self, exile), encode), nothing)), nothing)))) :-
    proposing(Spell), spell_keyword(cipher),
    Own = and(in(battlefield), and(type(creature), controlled_by(you))).
% While it stays there, the creature's combat damage to a player lets its controller cast a copy for nothing.
then(next,
        apply(var(bearer), gain(triggered(battlefield, event(damage(combat), self, any, players), Recast)),
            while(exists(and(value(Card), in(exile))))),
        Spell) :-
    do(encode, Spell), latest(Spell, Card), zone(Card, exile),
    Recast = may(you, seq(copy_card(encoded, value(Card)), cast_now(you, var(encoded), unpaid))).
