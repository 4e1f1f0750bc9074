% Keywords that stand for a static ability. means(Keyword, Number, Ability) numbers the abilities of each.

%! implies(Values, Trait)
%! rules_out(Values, Trait)
%! hushing(Spell)

% CR 702.73a, 702.114a: changeling is every creature type and devoid is colourless, in every zone.
% CR 613.3: both come before all other effects in their layers, so the board starts with them.
implies(Values, every_creature_type) :- trait(Values, ability(_, keyword(changeling))).
rules_out(Values, colour(Colour)) :- trait(Values, ability(_, keyword(devoid))), colour(Colour).

% CR 702.161a: living metal makes a Vehicle a creature during its controller's turn.
means(living_metal, 1, continuous(battlefield, provided(exists(and(you, active_player)), self),
        and(add(type(artifact)), add(type(creature))))) :-
    keyword(living_metal).

% CR 702.64a: absorb prevents that much of each source's damage.
means(absorb(Number), 1, replacement(battlefield, event(damage(any), any, any, self), prevent(Number))) :-
    keyword(absorb(Number)).

% CR 702.89a: umbra armor gives up the Aura in place of its host.
means(umbra_armor, 1,
        replacement(battlefield, event(destroyed, host, any, any),
            instead(seq(heal(host), destroy(self))))) :-
    keyword(umbra_armor).
subject(Things) :- do(heal(Things), _).
del(damage(Object, Damage)) :- do(heal(Things), _), acted(Things, Object), damage(Object, Damage).

% CR 702.52a: dredge swaps a draw for milling and the card's return, if the library is large enough.
means(dredge(Number), 1, replacement(graveyard, event(drawn, any, provided(Enough, you), any),
        optional(instead(seq(mill(you, Number), move(self, hand)))))) :-
    keyword(dredge(Number)), Enough = compare(count(and(in(library), owned_by(you))), ge, Number).

% CR 702.41a, 702.125a: affinity and undaunted lower the spell's own cost.
means(affinity(Things), 1, own_cost(less(count(and(in(battlefield), and(Things, controlled_by(you))))))) :-
    keyword(affinity(Things)).
means(undaunted, 1, own_cost(less(count(opponents(you))))) :- keyword(undaunted).

% CR 702.124a: these matter only to building a deck.
data(partner; friends_forever; doctors_companion).
% CR 702.124j: "partner with" also lets a player fetch the named card.
means(partner_with(Name), 1, triggered(battlefield, event(enters, self, any, any),
        targeting(1, 1, 1, players, may(target(1), Fetch)))) :-
    keyword(partner_with(Name)),
    Fetch = seq(search(partner, target(1), 1, 1, and(in(library), and(owned_by(target(1)), Name))),
        seq(move(var(partner), hand), shuffle(target(1)))).

% CR 702.1: a card that looks for a keyword finds it with any cost or number.
% CR 702.29f, 702.33c, 702.37b: and in its variants.
named_keyword(Object, Keyword) :- asked(keyword_named(_)), ability(Object, _, keyword(Keyword)).
goes_by(Keyword, cycling) :- named_keyword(_, Keyword), Keyword = (cycling(_); typecycling(_, _)).
goes_by(Keyword, kicker) :- named_keyword(_, Keyword), Keyword = (kicker(_); kickers(_, _); multikicker(_)).
goes_by(Keyword, morph) :- named_keyword(_, Keyword), Keyword = (morph(_); megamorph(_)).
goes_by(Keyword, awaken) :- named_keyword(_, Keyword), Keyword = awaken(_, _).
goes_by(Keyword, disturb) :- named_keyword(_, Keyword), Keyword = disturb(_).
goes_by(Keyword, flashback) :- named_keyword(_, Keyword), Keyword = flashback(_).
goes_by(Keyword, madness) :- named_keyword(_, Keyword), Keyword = madness(_).
goes_by(Keyword, modular) :- named_keyword(_, Keyword), Keyword = modular(_).
goes_by(Keyword, mutate) :- named_keyword(_, Keyword), Keyword = mutate(_).
goes_by(Keyword, toxic) :- named_keyword(_, Keyword), Keyword = toxic(_).
goes_by(Keyword, unearth) :- named_keyword(_, Keyword), Keyword = unearth(_).
passes_test(keyword_named(Name), Object) :-
    asked(keyword_named(Name)), named_keyword(Object, Keyword), goes_by(Keyword, Name).
data(cycling; disturb; flashback; modular; morph; toxic; unearth).
findable(awaken; cycling; disturb; flashback; kicker; madness; modular; morph; mutate; toxic; unearth).
unsupported(keyword_named(Name)) :- asked(keyword_named(Name)), context(_), not findable(Name).

% CR 702.61a: while a spell with split second waits, nobody casts a spell or activates more than mana
% abilities.
hushing(Spell) :- ability(Spell, _, keyword(split_second)), zone(Spell, stack), not context(Spell).
prohibited(cast(Card), "702.61a", split_second(Spell)) :- considers(cast(Card), _), hushing(Spell).
illegal("702.61a", split_second(Spell)) :- told_to_cast(_, _, _), hushing(Spell).
prohibited(activate(Object, Id), "702.61a", split_second(Spell)) :-
    examined(Object, Id, _, _, _), hushing(Spell), not mana_ability(Object, Id).
