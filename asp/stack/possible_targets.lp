% What a spell "could target" (CR 707.10d), as a description. targets.lp has the same limits for a spell that
% is choosing its targets.

% CR 115.1: a permanent or player must fit each slot that the spell uses.
need(Things, Context) :- need(open_to(Things), Context).
would_aim(Spell) :- need(open_to(Things), Context), is(Things, Context, Spell).
filled_slot(Spell, Things) :- would_aim(Spell), aimed(Spell, Slot, Things), bound(Spell, target(Slot), _).
tests_particular(Things, Spell) :- filled_slot(Spell, Things).
in_sights(Spell, Thing) :-
    filled_slot(Spell, Some), is(Some, Spell, Thing), present(Thing),
    is(Things, Spell, Thing) : filled_slot(Spell, Things).
is(open_to(Things), Context, Thing) :-
    need(open_to(Things), Context), is(Things, Context, Spell), in_sights(Spell, Thing),
    not out_of_sights(Spell, Thing).

% CR 702.18a, 702.16b: shroud and protection keep it away.
out_of_sights(Spell, Thing) :- in_sights(Spell, Thing), ability(Thing, _, keyword(shroud)).
asks_protection(Thing, Spell) :- in_sights(Spell, Thing).
out_of_sights(Spell, Thing) :- in_sights(Spell, Thing), protected(Thing, Spell).
% CR 702.11b, 702.11d: so does an opponent's hexproof.
foreign(Spell, Thing) :-
    in_sights(Spell, Thing), answers_for(Thing, Owner), has(Spell, controller(Player)),
    opponent(Owner, Player).
out_of_sights(Spell, Thing) :- foreign(Spell, Thing), ability(Thing, _, keyword(hexproof)).
tests_particular(Things, on(Thing)) :- would_aim(_), ability(Thing, _, keyword(hexproof_from(Things))).
out_of_sights(Spell, Thing) :-
    foreign(Spell, Thing), ability(Thing, _, keyword(hexproof_from(Things))), is(Things, on(Thing), Spell).
% CR 601.2c: so may an effect. One that lifts hexproof is not covered.
tests_particular(Things, Context) :- would_aim(_), subject_to(_, cant_be_targeted_by(Things), Context).
out_of_sights(Spell, Thing) :-
    in_sights(Spell, Thing), subject_to(Thing, cant_be_targeted_by(Things), Context),
    is(Things, Context, Spell).
unsupported(hexproof_that_is_ignored) :- foreign(_, Thing), subject_to(Thing, hexproof_ignored_by(_), _).
