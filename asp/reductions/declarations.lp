% Of the attacks, blocks and divisions of combat damage that differ only by swapping two objects that nothing
% tells apart, one is tried.

% Of two such creatures, the first is declared if the second is, and takes the lesser foe.
least_foe(Creature, Foe) :-
    do(choose_declaration(_), _), not scripted, declared(Creature, Foe),
    Foe <= Other : declared(Creature, Other).
out_of_order(Later) :-
    least_foe(Later, Foe), twin(Earlier, Later),
    #count { Other : declared(Earlier, Other), Other <= Foe } = 0.
:- out_of_order(_).

% Of two such recipients of combat damage, the first is assigned at least as much.
:- allots(Earlier, Less), twin(Earlier, Later), allots(Later, More), Less < More.
