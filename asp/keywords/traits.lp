% Keywords that stand for a static ability. means(Keyword, Number, Ability) numbers the abilities of each.

% CR 702.73a, 702.114a: changeling is every creature type and devoid is colourless, in every zone.
% CR 613.3: both come before all other effects in their layers, so the board starts with them.
implies(Mould, every_creature_type) :- trait(Mould, ability(_, keyword(changeling))).
rules_out(Mould, colour(Colour)) :- trait(Mould, ability(_, keyword(devoid))), colour(Colour).

% CR 702.161a: living metal makes a Vehicle a creature during its controller's turn.
means(living_metal, 1, continuous(battlefield, provided(exists(and(you, active_player)), self), and(add(type(artifact)), add(type(creature))))) :-
    keyword(living_metal).

% CR 702.64a: absorb prevents that much of each source's damage.
means(absorb(Number), 1, replacement(battlefield, event(damage(any), any, any, self), prevent(Number))) :- keyword(absorb(Number)).

% CR 702.89a: umbra armor gives up the Aura in place of its host.
means(umbra_armor, 1, replacement(battlefield, event(destroyed, host, any, any), instead(seq(heal(host), destroy(self))))) :-
    keyword(umbra_armor).
subject(Things) :- do(heal(Things), _).
del(damage(Object, Damage)) :- do(heal(Things), _), acted(Things, Object), damage(Object, Damage).

% CR 702.52a: dredge swaps a draw for milling and the card's return, if the library is large enough.
means(dredge(Number), 1, replacement(graveyard, event(drawn, any, provided(Enough, you), any), optional(instead(seq(mill(you, Number), move(self, hand)))))) :-
    keyword(dredge(Number)), Enough = compare(count(and(in(library), owned_by(you))), ge, Number).

% CR 702.41a, 702.125a: affinity and undaunted lower the spell's own cost.
means(affinity(Things), 1, own_cost(less(count(and(in(battlefield), and(Things, controlled_by(you))))))) :- keyword(affinity(Things)).
means(undaunted, 1, own_cost(less(count(opponents(you))))) :- keyword(undaunted).

% CR 702.124a: these matter only to building a deck.
data(partner; friends_forever; doctors_companion).
% CR 702.124j: "partner with" also lets a player fetch the named card.
means(partner_with(Name), 1, triggered(battlefield, event(enters, self, any, any), targeting(1, 1, 1, players, may(target(1), Fetch)))) :-
    keyword(partner_with(Name)),
    Fetch = seq(search(partner, target(1), 1, 1, and(in(library), and(owned_by(target(1)), Name))), seq(move(var(partner), hand), shuffle(target(1)))).
