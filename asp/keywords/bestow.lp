% Bestow (CR 702.103). See changed_spells.lp for how permissions judge such a spell.

% CR 702.103a: bestow is an alternative cost.
method(Card, bestow, usual, Cost) :- card_keyword(Card, bestow(Cost)).

% CR 702.103b: a bestowed spell is an Aura and no creature, and so is the permanent while it is attached.
bestowed(Object) :- paid(Object, bestow), zone(Object, stack).
% CR 702.103f, 701.3d: it stops being attached the moment that its host leaves.
bestowed(Object) :- paid(Object, bestow), present(Object), attached(Object, Host), present(Host).
described(rule("702.103b", Object), on(Object), self,
        and(remove(type(creature)), and(add(subtype(enchantment, "Aura")), gain(Enchant))), (0, Stamp)) :-
    surveying, bestowed(Object), stamp(Object, Stamp),
    Enchant = keyword(enchant(and(in(battlefield), type(creature)))).

% CR 702.103e: without its target it resolves as a creature.
resolves_untargeted :- resolving(Spell), paid(Spell, bestow).

% CR 702.103f: without a legal host it comes unattached, and is a creature again.
comes_loose(Object) :- checking, paid(Object, bestow), permanent(Object), not well_attached(Object).
out_of_date :- comes_loose(_).
del(paid(Object, bestow)) :- comes_loose(Object).
del(attached(Object, Host)) :- comes_loose(Object), attached(Object, Host).
