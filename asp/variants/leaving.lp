% A player leaves a multiplayer game that goes on without them (CR 800.4).

%! gone(Player): The player is out of the game.

% CR 800.4: a player leaves as soon as they are out.
then(bookkeeping, leave_game, game) :- game_goes_on.
gone(Player) :- player(Player), not playing(Player).

% CR 800.4a: what they own leaves the game with them, even if it is phased out.
vanishes(Object) :- do(leave_game, _), gone(Player), owner(Object, Player), zone(Object, _).
del(phased_out(Object, Controller)) :-
    do(leave_game, _), gone(Player), owner(Object, Player), phased_out(Object, Controller).
% CR 603.6c: permanents that leave this way have left the battlefield.
departs(Object, none, outside) :-
    do(leave_game, _), gone(Player), owner(Object, Player), zone(Object, battlefield).
% CR 800.4a: their abilities on the stack cease to exist. Their mana goes too.
vanishes(Ability) :-
    do(leave_game, _), gone(Player), stack_ability(Ability, _), zone(Ability, stack),
    bound(Ability, you, Player).
del(pool(Player, Type, Limit, Number)) :- do(leave_game, _), gone(Player), pool(Player, Type, Limit, Number).
% CR 800.4a: effects that give them control end.
del(alters(Effect, Object, control(Player))) :-
    do(leave_game, _), gone(Player), alters(Effect, Object, control(Player)).

% CR 800.4a: whatever they would still control is then exiled.
then(afterwards, exile_orphans, game) :- do(leave_game, _).
orphan(Object) :-
    do((exile_orphans; state_checks), _), result(Player, lost), has(Object, controller(Player)),
    zone(Object, (battlefield; stack)), not over.
propose(move(Object, exile, by_rule)) :- do(exile_orphans, _), orphan(Object).
% CR 800.4c: so is whatever falls back to them later, before state-based actions are checked.
then(preliminaries, exile_orphans, game) :- checking, orphan(_).
out_of_date :- checking, orphan(_).

% CR 800.4d: their triggered abilities never reach the stack.
del(waiting(Ability)) :- checking, waiting(Ability), bound(Ability, you, Player), result(Player, lost).

% CR 800.4j: their turn goes on, and so its steps begin.
% The rules leave open whether these are an opponent's steps.
unsupported(step_of_departed_opponent) :-
    seen(happened(begins(Step), _, Player, _, _)), result(Player, lost),
    awaits(_, event(begins(Step), _, opponents(_), _), _).
