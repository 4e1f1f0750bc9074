% Goading (CR 701.15).

% CR 701.15a: goading lasts until the goader's next turn.
subject(Who; Things) :- do(goad(Who, Things), _).
goads(Player, Creature) :-
    do(goad(Who, Things), _), among(Who, Player), acted(Things, Creature), creature(Creature).
add(lasting(Effect, your_next_turn); stamp(Effect, Effect); bound(Effect, you, Player);
        alters(Effect, Creature, rule(goaded(Player)))) :-
    goads(Player, Creature), Effect = fresh(goad(Player)).
report(event("701.15a", goad(Player, Creature))) :- goads(Player, Creature).

% CR 701.15b: a creature is goaded by the player who goaded it, or by the controller of a static
% ability that says it is.
goaded_by(Creature, Goader) :-
    judging(attackers), subject_to(Creature, goaded(Goader), _), active(Player), controls(Player, Creature).
need(you, Context) :- judging(attackers), subject_to(_, goaded, Context).
goaded_by(Creature, Goader) :-
    judging(attackers), subject_to(Creature, goaded, Context), is(you, Context, Goader), active(Player),
    controls(Player, Creature).
% CR 701.15b: cards can ask whether it is goaded.
passes_test(goaded, Creature) :- asked(goaded), subject_to(Creature, (goaded; goaded(_)), _).

% CR 701.15b, 701.15d: each goader makes two requirements. One is to attack, which is obeyed like any other.
requirement(attack(Creature, Goader), must_attack(Creature)) :- goaded_by(Creature, Goader).
% CR 701.15b: the second is to attack some other player.
requirement(avoid(Creature, Goader), goaded(Creature, Goader)) :- goaded_by(Creature, Goader).
obeyed(avoid(Creature, Goader)) :-
    goaded_by(Creature, Goader), declared(Creature, Player), player(Player), Player != Goader.

% CR 701.15b: an effect may take the designation away. One that another effect keeps up is not covered.
subject(Things) :- do(ungoad(Things), _).
del(alters(Effect, Creature, rule(goaded(Player)))) :-
    do(ungoad(Things), _), acted(Things, Creature), alters(Effect, Creature, rule(goaded(Player))).
unsupported(goaded_by_lasting_effect) :-
    do(ungoad(Things), _), acted(Things, Creature), subject_to(Creature, goaded, _).
