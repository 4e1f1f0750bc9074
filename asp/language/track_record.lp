% What a permanent has done since it entered, and how the players have fared.

% CR 120.4b: a permanent that has dealt damage remembers it. In a position, none has.
add(paid(Source, dealt_damage)) :-
    mentions("has_dealt_damage"), dealt(_, Source, _, Damage, _), Damage > 0, permanent(Source).
passes_test(has_dealt_damage, Object) :- asked(has_dealt_damage), paid(Object, dealt_damage).

% CR 122.1f, 810.10d: the poison counters of some players, counting those of a team once.
need(Who, Context) :- need(poison_among(Who), Context).
amount(poison_among(Who), Context, Total) :-
    need(poison_among(Who), Context),
    Total = #sum { Number, Team :
        is(Who, Context, Player), team(Player, Team), counters(Team, "poison", Number) }.
% CR 104.3: how many players have lost the game.
amount(players_lost, Context, Number) :-
    need(players_lost, Context), Number = #count { Player : player(Player), not playing(Player) }.
