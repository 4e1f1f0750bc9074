% A player leaves a multiplayer game that goes on without them (CR 800.4).

%! gone(Player)

then(bookkeeping, leave_game, game) :- game_goes_on.
gone(Player) :- player(Player), not playing(Player).

% CR 800.4a: what they own leaves the game with them, and so do their abilities on the stack.
% CR 603.6c: permanents that leave this way have left the battlefield.
departs(Object, none, outside) :-
    do(leave_game, _), gone(Player), owner(Object, Player), zone(Object, battlefield).
vanishes(Object) :- do(leave_game, _), gone(Player), owner(Object, Player), zone(Object, _).
vanishes(Ability) :-
    do(leave_game, _), gone(Player), stack_ability(Ability, _), zone(Ability, stack),
    bound(Ability, you, Player).
del(phased_out(Object, Controller)) :-
    do(leave_game, _), gone(Player), owner(Object, Player), phased_out(Object, Controller).
del(pool(Player, Type, Limit, Number)) :- do(leave_game, _), gone(Player), pool(Player, Type, Limit, Number).
% CR 800.4a: effects that give them control end.
del(alters(Effect, Object, control(Player))) :-
    do(leave_game, _), gone(Player), alters(Effect, Object, control(Player)).

% CR 800.4a, 800.4c: whatever they would still control is exiled.
then(afterwards, exile_orphans, game) :- do(leave_game, _).
orphan(Object) :-
    do((exile_orphans; state_checks), _), result(Player, lost), has(Object, controller(Player)),
    zone(Object, (battlefield; stack)), not over.
propose(move(Object, exile, by_rule)) :- do(exile_orphans, _), orphan(Object).
then(preliminaries, exile_orphans, game) :- checking, orphan(_).
out_of_date :- checking, orphan(_).

% CR 800.4d: their triggered abilities never reach the stack.
del(waiting(Ability)) :- checking, waiting(Ability), bound(Ability, you, Player), result(Player, lost).

% CR 800.4j: their turn goes on, and so its steps begin.
% The rules leave open whether these are an opponent's steps.
unsupported(step_of_departed_opponent) :-
    seen(happened(begins(Step), _, Player, _, _)), result(Player, lost),
    awaits(_, event(begins(Step), _, opponents(_), _), _).
