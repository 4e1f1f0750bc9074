% The initiative (CR 726).

%! initiative(Player) [state, compared]: The player has the initiative.

% CR 726.1: an effect has one player take the initiative, and cards can ask who has it.
subject(Who) :- do(take_initiative(Who), _).
seizing(Player) :- do(take_initiative(Who), _), among(Who, Player), playing(Player).
unsupported(several_take_the_initiative) :- seizing(One), seizing(Two), One < Two.
report(event("726.1", takes_initiative(Player))) :- seizing(Player).
passes_test(initiative, Player) :- asked(initiative), initiative(Player).

% CR 726.2: whoever has it ventures into Undercity in their upkeep. So does whoever takes it.
% CR 726.5: that holds even if they had it already.
add(watching(begins(upkeep); damage(combat))) :- do(index_watchers, _), initiative(_).
listener(rule("726.2", upkeep), on(Player), event(begins(upkeep), any, you, any),
        venture_into("Undercity")) :-
    listens, initiative(Player).
occurs(took_initiative, none, Player, none, 1) :- seizing(Player).
listener(rule("726.2", taken), on(Player), event(took_initiative, any, you, any),
        venture_into("Undercity")) :-
    listens, initiative(Player).
% CR 726.2: a player whose creatures deal them combat damage takes it, once for all those creatures.
listener(rule("726.2", Rival), on(Player), batch(event(damage(combat), any, value(Rival), you)),
        take_initiative(value(Rival))) :-
    listens, initiative(Player), player(Rival).
% CR 726.2: the player who has it controls all three abilities.
assign(New, you, Player) :- instance(New, rule("726.2", _), on(Player), _).

% CR 726.3: one player has it at a time.
add(initiative(Player)) :- seizing(Player).
del(initiative(Old)) :- seizing(_), initiative(Old).

% CR 726.4: when they leave the game, the active player takes it, or else the next in turn order.
seizing(Player) :- do(leave_game, _), initiative(Old), gone(Old), first_to_act(Player).
