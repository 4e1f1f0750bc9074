% Keywords that stand for a static ability, other than those of casting and entering.
% Most derive `means` with a `continuous`, `replacement` or `own_cost` ability.

%! keyword(Keyword): Some object has this keyword, with these very arguments, or is about to gain it. A rule
%!   that derives `means` or a short form of it starts from this, which binds the keyword's cost or number.
%! implies(Values, Trait): A keyword's rule derives this to give a characteristic to whatever has those
%!   copiable values, in every zone and before any effect (CR 604.3).
%! rules_out(Values, Trait): A keyword's rule derives this to take a printed characteristic away likewise.
%! split_second_on_stack(Spell): That spell, with split second, is on the stack, and is not the one being cast
%!   or resolved.

% CR 702.41a: affinity lowers the spell's own cost for each such permanent of its controller's.
means(affinity(Things), 1, own_cost(less(count(and(in(battlefield), and(Things, controlled_by(you))))))) :-
    keyword(affinity(Things)).

% CR 702.52a: dredge swaps a draw for milling and the card's return, if the library is large enough.
means(dredge(Number), 1,
        replacement(graveyard, event(drawn, any, provided(Enough, you), any),
            optional(instead(seq(mill(you, Number), move(self, hand)))))) :-
    keyword(dredge(Number)), Enough = compare(count(and(in(library), owned_by(you))), ge, Number).

% CR 702.61a: while a spell with split second waits, only mana abilities may be used, and no spell is cast.
split_second_on_stack(Spell) :-
    ability(Spell, _, keyword(split_second)), zone(Spell, stack), not context(Spell).
prohibited(cast(Card), "702.61a", split_second(Spell)) :-
    considers(cast(Card), _), split_second_on_stack(Spell).
illegal("702.61a", split_second(Spell)) :- told_to_cast(_, _, _), split_second_on_stack(Spell).
prohibited(activate(Object, Id), "702.61a", split_second(Spell)) :-
    examined(Object, Id, _, _, _), split_second_on_stack(Spell), not mana_ability(Object, Id).

% CR 702.64a: absorb prevents that much of each source's damage.
means(absorb(Number), 1, replacement(battlefield, event(damage(any), any, any, self), prevent(Number))) :-
    keyword(absorb(Number)).

% CR 702.73a: changeling is every creature type, in every zone.
% CR 613.3: that comes before all other effects in its layer, so the board starts with it.
implies(Values, every_creature_type) :- trait(Values, ability(_, keyword(changeling))).

% CR 702.89a: umbra armor gives up the Aura in place of its host, whose damage is removed.
means(umbra_armor, 1,
        replacement(battlefield, event(destroyed, host, any, any),
            instead(seq(heal(host), destroy(self))))) :-
    keyword(umbra_armor).
subject(Things) :- do(heal(Things), _).
del(damage(Object, Damage)) :- do(heal(Things), _), acted(Things, Object), damage(Object, Damage).

% CR 702.114a: devoid is colourless, in every zone. The board starts with that too.
rules_out(Values, colour(Colour)) :- trait(Values, ability(_, keyword(devoid))), colour(Colour).

% CR 702.124a: these matter only to building a deck.
data(partner; friends_forever; doctors_companion).

% CR 702.125a: undaunted lowers the spell's own cost for each opponent.
means(undaunted, 1, own_cost(less(count(opponents(you))))) :- keyword(undaunted).

% CR 702.161a: living metal makes a Vehicle a creature during its controller's turn.
means(living_metal, 1,
        continuous(battlefield, provided(exists(and(you, active_player)), self),
            and(add(type(artifact)), add(type(creature))))) :-
    keyword(living_metal).
