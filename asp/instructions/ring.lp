% The Ring tempts a player (CR 701.54).

%! ring_bearer(Object, Player) [state, compared by object]: The creature is the player's Ring-bearer
%!   (CR 701.54b).
%! temptations(Player, Times) [state, compared]: How often the Ring has tempted the player, if it has.

% CR 701.54c: each player's temptations are counted.
takes_action(Who, ring_tempts) :- do(ring_tempts(Who), _).
tempted(Player, Times + 1) :-
    do(act_as(Player, ring_tempts), _), Times = #sum { Before : temptations(Player, Before) }.
del(temptations(Player, Before)) :- tempted(Player, _), temptations(Player, Before).
add(temptations(Player, Times)) :- tempted(Player, Times).

% CR 701.54a: the player picks one of their creatures as Ring-bearer.
choice_of(Object) :- tempted(Player, _), controls(Player, Object), creature(Object).
decided(Player, ring_bearer, Context) :- tempted(Player, _), selected(_), context(Context).
add(ring_bearer(Object, Player)) :- tempted(Player, _), selected(Object).
% CR 701.54a: it stays so until another is picked, or its controller changes.
del(ring_bearer(Object, Player)) :- tempted(Player, _), selected(_), ring_bearer(Object, Player).
del(ring_bearer(Object, Player)) :-
    checking, ring_bearer(Object, Player), controls(Other, Object), Other != Player.
passes_test(ring_bearer, Object) :-
    asked(ring_bearer), ring_bearer(Object, Player), has(Object, controller(Player)).

% CR 701.54c: the first temptation gives an emblem, which has one more ability after each of the next three.
new_emblem(fresh(ring), Player, Abilities) :- tempted(Player, 1), ring_at(1, Abilities).
takes_values(Emblem, token(Abilities)) :-
    tempted(Player, Times), ring_at(Times, Abilities), ring_at(Times - 1, Before), emblem(Emblem),
    owner(Emblem, Player), printed_values(Emblem, token(Before)).
% ring_at(Level, Abilities): the emblem's name, and its abilities up to that level.
the_bearer(and(ring_bearer, controlled_by(you))) :- tempted(_, _).
ring_at(0, name("The Ring")) :- tempted(_, _).
ring_at(Level, and(ability(id(Level, 1), Ability), Before)) :-
    ring_at(Level - 1, Before), ring_gives(Level, Ability).
% CR 701.54c: the Ring-bearer is legendary, and creatures with greater power can't block it.
ring_gives(1,
        continuous(battlefield, Here,
            and(add(supertype(legendary)), rule(cant_be_blocked_by(stat(power, gt, sum(power, Here))))))) :-
    the_bearer(Bearer), Here = and(in(battlefield), Bearer).
% CR 701.54c: when it attacks, the player draws and discards.
ring_gives(2, triggered(battlefield, event(attacks, Bearer, any, any), seq(draw(you, 1), Discard))) :-
    the_bearer(Bearer),
    Discard = seq(choose(looted, you, 1, 1, and(in(hand), owned_by(you))), discard(var(looted))).
% CR 701.54c: what blocks it is sacrificed at the end of combat.
ring_gives(3,
        triggered(battlefield, event(blocks_creature, any, any, Bearer),
            seq(remember(blocker, var(object)), install(Doom, once(end_of_turn))))) :-
    the_bearer(Bearer),
    Doom = triggered(anywhere, event(begins(end_combat), any, any, any), sacrifice(var(blocker))).
% CR 701.54c: its combat damage to a player costs each opponent 3 life.
ring_gives(4,
        triggered(battlefield, event(damage(combat), Bearer, any, players), lose_life(opponents(you), 3))) :-
    the_bearer(Bearer).

% CR 701.54d: triggers see it even if there was no creature to pick.
occurs(tempted, none, Player, none, 1) :- watching(tempted), tempted(Player, _).
