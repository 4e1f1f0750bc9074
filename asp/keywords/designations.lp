% Keywords that give a player a lasting designation.

%! blessed(Player) [state, compared]: The player has the city's blessing (CR 702.131c).
%! player_speed(Player, Speed) [state, compared]: The player's speed, if they have any (CR 702.179b).

% CR 702.131a: on an instant or sorcery, ascend is the first instruction.
add(program(Spell, line(-1, ascend_now))) :-
    proposing(Spell), spell_keyword(ascend), has(Spell, type(instant; sorcery)).
may_ascend(Player) :- do(ascend_now, _), actor(Player).
% CR 702.131b: on a permanent it applies at all times, so it is looked at after each event and each check.
then(before_triggers, ascend, game) :-
    do(perform(_), _), ability(Object, _, keyword(ascend)), controls(Player, Object), not blessed(Player).
may_ascend(Player) :-
    do((state_checks; ascend), _), ability(Object, _, keyword(ascend)), controls(Player, Object).
% CR 702.131c: ten permanents bring the city's blessing, for the rest of the game.
ascends(Player) :-
    may_ascend(Player), not blessed(Player), #count { Object : controls(Player, Object) } >= 10.
add(blessed(Player)) :- ascends(Player).
report(event("702.131c", blessing(Player))) :- ascends(Player).
passes_test(citys_blessing, Player) :- asked(citys_blessing), blessed(Player).
% CR 702.131d: continuous effects are applied again before anything else is checked.
out_of_date :- checking, ascends(_).

% CR 702.179a, 704.5aa: "start your engines!" gives a player without speed a speed of 1.
calls_for("704.5aa", starts_engines(Player)) :-
    checking, ability(Object, _, keyword(start_your_engines)), controls(Player, Object),
    not player_speed(Player, _).
add(player_speed(Player, 1)) :- performs(_, starts_engines(Player)).
% CR 702.179d: once in each of their turns, an opponent's loss of life triggers an ability with no source.
add(watching(life_lost)) :- do(index_watchers, _), player_speed(_, Speed), Speed < 4.
listener(key(Player, speed), on(Player), batch(event(life_lost, any, opponents(you), any)),
        per_turn(1, speed_up)) :-
    listens, player_speed(Player, Speed), Speed < 4, active(Player).
assign(New, you, Player) :- instance(New, key(Player, speed), _, _).
% CR 702.179d: it raises their speed by 1, up to 4.
speed_increases(Player, Speed) :- do(speed_up, _), actor(Player), player_speed(Player, Speed), Speed < 4.
del(player_speed(Player, Speed)) :- speed_increases(Player, Speed).
add(player_speed(Player, Speed + 1)) :- speed_increases(Player, Speed).
% CR 702.179f: without any, a player's speed is 0.
need(Who, Context) :- need(speed(Who), Context).
amount(speed(Who), Context, Speed) :-
    need(speed(Who), Context),
    Speed = #max { 0; Number : is(Who, Context, Player), player_speed(Player, Number) }.
