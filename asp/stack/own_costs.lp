% Costs that are an object's own mana cost, paid for something other than casting or activating it.

% CR 118.12: an effect may ask for the mana cost of the object whose ability it is.
priced_by(Key, Object) :-
    item(Key, own_mana_cost), paying(effect), context(Context), bound(Context, self, Object).
% CR 702.56a: so may a cost that is paid again and again for a spell.
priced_by(Key, Spell) :- item(Key, own_mana_cost), Key = ((extra(_), _), _), totalling(Spell).
% CR 107.3h: an X in it is 0, unless the object is a spell.
listed(Pips) :- priced_by(_, Object), has(Object, mana_cost(Pips)).
symbols(Key, Symbol, Count) :-
    priced_by(Key, Object), has(Object, mana_cost(Pips)), part(Pips, pips(Symbol, Count)),
    totalling(Object) : Symbol = x.
% CR 118.6: a mana cost that does not exist cannot be paid.
illegal("118.6", no_mana_cost(Object)) :- priced_by(_, Object), not has(Object, mana_cost(_)).
