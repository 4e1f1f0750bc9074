% Words about spells and how they were cast.

% CR 601.2c: a larger X may bring more targets, so the trial that bounds an open number grants a reduction
% all that there are.
hoped_targets(Things, Context) :-
    need(targets_of(Things), Context), cost_rule(Context, _, less(_)), totalling(Spell),
    bound(Spell, estimating, yes).
is(targets_of(Things), Context, Thing) :-
    hoped_targets(Things, Context), zone(Thing, (battlefield; stack; graveyard)).
is(targets_of(Things), Context, Player) :- hoped_targets(Things, Context), playing(Player).

% CR 400.7: an object that is still in some zone, as against one that is only remembered.
passes_test(current, Object) :- asked(current), zone(Object, _).

% CR 903.8: how often a commander has been cast from the command zone.
measure(times_cast, Object, Times) :- measured(times_cast), casts(Object, Times).

% CR 702.143c: a card is foretold once that action has exiled it.
passes_test(foretold, Card) :- asked(foretold), aside(Card, foretell), zone(Card, exile).

% CR 601.2i: a spell that asks about some number "as you cast" it works that out now.
sized(Amount) :- do(finish_casting, Spell), ability(Spell, _, noted_number(_, Amount)).
assign(Spell, Name, Number) :-
    do(finish_casting, Spell), ability(Spell, _, noted_number(Name, Amount)), size(Amount, Number).

% CR 202.3: its mana value, or another of its numbers, is even or odd. Zero is even.
measured(Stat) :- asked(parity(Stat, _)).
passes_test(parity(Stat, even), Thing) :-
    asked(parity(Stat, even)), measure(Stat, Thing, Value), Value \ 2 = 0.
passes_test(parity(Stat, odd), Thing) :-
    asked(parity(Stat, odd)), measure(Stat, Thing, Value), Value \ 2 != 0.
