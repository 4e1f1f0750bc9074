% Plain notions of the game that the other files share.

%! colour(Colour): One of the five colours.
%! mana_type(Type): A colour, or c for colourless.
%! permanent(Object): It is on the battlefield, and not phased out.
%! creature(Object): It is a creature on the battlefield.
%! controls(Player, Object): The player controls that permanent.
%! playing(Player): The player is still in the game.
%! opponent(Player, Other): Other is an opponent of the player's, and still in the game.
%! apnap(Player, Place): The player's place in turn order, counted from 0 for the active player.
%! present(Thing): The player is still in the game, or the id is that of an object as it is now.
%! works(Object, Zone): Abilities of the object that are marked with this zone, or with `anywhere`, work now.
%! sorcery_time(Player): The player could cast a sorcery now, if they had priority.
%! life_total(Player, Life): The player's life total.
%! summoning_sick(Creature, Rule): That rule keeps the creature from attacking and from paying {T} or {Q}.

% CR 105.1, 106.1b: five colours, and six types of mana.
colour(w; u; b; r; g).
mana_type(w; u; b; r; g; c).

% CR 110.1: whatever is on the battlefield is a permanent.
permanent(Object) :- zone(Object, battlefield).
creature(Object) :- zone(Object, battlefield), has(Object, type(creature)).
controls(Player, Object) :- zone(Object, battlefield), has(Object, controller(Player)).

% CR 104.5: a player who has lost or drawn is out of the game.
playing(Player) :- player(Player), not result(Player, lost), not result(Player, draw).

% CR 102.2, 102.3: opponents are the players of other teams.
opponent(Player, Other) :- team(Player, Team), team(Other, OtherTeam), Team != OtherTeam, playing(Other).

% CR 101.4: players go in turn order, starting from the active one.
apnap(p(Seat), (Sign * (Seat - First) + Seats) \ Seats) :-
    playing(p(Seat)), Seats = #count { Player : player(Player) }, active(Active), team(Active, p(First)),
    turn_direction(Sign).

% CR 400.7: an id is current until its object changes zone.
present(Object) :- zone(Object, _).
present(Object) :- entering(Object).
present(Player) :- playing(Player).

% CR 113.6: an ability works only in its own zone. CR 114.4: an emblem's work from the command zone.
works(Object, (Zone; anywhere)) :- zone(Object, Zone).
works(Object, battlefield) :- emblem(Object).

% CR 307.1: a sorcery needs its caster's own main phase and an empty stack.
sorcery_time(Player) :- active(Player), step(main1; main2), not stacked(_, _).

% CR 810.9a: a player's life total is their team's.
life_total(Player, Life) :- team(Player, Team), life(Team, Life).

% CR 302.6: a creature waits until its controller has had it since the start of their latest turn.
% CR 702.10b, 702.10c: haste lifts the wait.
summoning_sick(Object, "302.6") :-
    creature(Object), has(Object, controller(Player)), not held(Object, Player),
    not ability(Object, _, keyword(haste)).
