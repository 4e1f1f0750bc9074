% Working out what every permanent could produce (asp/mana/could_produce.lp). Rounds start from nothing and go
% on until they add nothing, so a loop of permanents that only look at each other produces no mana (CR 106.7).

%! lists_producers: A task derives this to have the abilities of all permanents listed as `producer`.

% Each round looks at every ability that could add mana.
lists_producers :- do((could_produce; could_round), _).

% Most abilities start by adding mana that can be read off, unless a replacement effect may change it.
first_mana(Object, Id, Mana) :- producer(Object, Id, _, add(_, Mana, _)).
first_mana(Object, Id, Mana) :-
    producer(Object, Id, _, seq(add(_, Mana, _), Rider)),
    Rider = (damage(self, you, _); gain_life(you, _); lose_life(you, _); apply(self, rule(doesnt_untap), _)).
evident(Object, Id, Mana) :-
    first_mana(Object, Id, Mana), Mana = (fixed(_); one_type(_, 1)), not intercepting(tapped_for_mana).
% Their bundles need no trial.
need_bundle(Mana, on(Object)) :- do(could_round, _), evident(Object, _, Mana).
evident_bundle(Object, Bundle) :-
    do(could_round, _), evident(Object, _, Mana), bundle(Mana, on(Object), Bundle).
need_contents(Bundle) :- evident_bundle(_, Bundle).

% The others are resolved in imagination, and then the round is counted up.
then(next(1), suppose(Object, imagine(Object, Cost, Body)), game) :-
    do(could_produce, _), producer(Object, Id, Cost, Body), adds_mana(Body), not evident(Object, Id, _).
then(next(2), could_round, game) :- do(could_produce, _).

% A round records the types that are new. If there are any, another round follows.
discovered(Object, Type) :-
    evident_bundle(Object, Bundle), bundle_has(Bundle, Type, _), not could(Object, Type).
discovered(Object, Type) :- do(could_round, _), learned(game, Object, makes(Type)), not could(Object, Type).
add(could(Object, Type)) :- discovered(Object, Type).
then(next(1), could_produce, game) :- discovered(_, _).
