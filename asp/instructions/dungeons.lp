% Dungeons (CR 309), and venturing into them (CR 701.49). dungeon_rooms.lp has what is printed on each.

%! dungeon(Object, Name) [state, compared by object]: It is the dungeon card with this name (CR 309.1).
%! venture_marker(Player, Room) [state, compared]: The room that the player is in (CR 309.4).
%! completed(Player, Name) [state, compared]: The player has completed that dungeon at least once (CR 309.7).

% CR 309.3: a player has at most one dungeon in the command zone.
dungeon_of(Player, Object) :- dungeon(Object, _), zone(Object, command), owner(Object, Player).
% CR 309.4: no arrow leads out of its bottommost room.
at_the_bottom(Player) :- venture_marker(Player, Room), not passage(_, Room, _).

% CR 701.49d: a player ventures into any dungeon, or into one that is named.
takes_action(Who, venture_into(any)) :- do(venture(Who), _).
takes_action(you, venture_into(Name)) :- do(venture_into(Name), _).
% An effect may allow that only once each turn.
use_up(Player, ventures) :- venturing(Player, _), mentions("ventures_once").
has_ventured_enough(Player) :-
    do(act_as(Player, venture_into(_)), _), subject_to(Player, ventures_once, _), uses(Player, ventures, _).
venturing(Player, Which) :- do(act_as(Player, venture_into(Which)), _), not has_ventured_enough(Player).

% CR 701.49a: a player who is in no dungeon starts one. CR 701.49c: so does one who first completes theirs.
then(afterwards, start_dungeon(Player, Which), Context) :-
    venturing(Player, Which), not advancing(Player, _), context(Context).
completing(Player) :- venturing(Player, _), at_the_bottom(Player).
% CR 309.2a: they choose which. Undercity can be entered only by name.
choice_of(Name) :- do(start_dungeon(_, any), _), passage(Name, outside, _), Name != "Undercity".
decided(Player, dungeon, Context) :- do(start_dungeon(Player, any), Context).
begins_dungeon(Player, Name) :- do(start_dungeon(Player, any), _), selected(Name).
begins_dungeon(Player, Name) :- do(start_dungeon(Player, Name), _), Name != any.
% CR 309.2b: it goes into the command zone. So does the dungeon of a room that a position names.
new_dungeon(Player, Name) :- begins_dungeon(Player, Name).
new_dungeon(Player, Name) :-
    starting, venture_marker(Player, Room), passage(Name, _, Room), not dungeon_of(Player, _).
add(dungeon(New, Name); zone(New, command); owner(New, Player); stamp(New, New);
        printed_values(New, token(and(name(Name), type(dungeon))))) :-
    new_dungeon(Player, Name), New = fresh(dungeon(Player)).
% CR 309.4a: the marker goes on its topmost room.
then(next, enter_room(Player, Room), Context) :-
    begins_dungeon(Player, Name), passage(Name, outside, Room), context(Context).

% CR 701.49b: in any other room, the player follows an arrow of their choice.
advancing(Player, Next) :- venturing(Player, _), venture_marker(Player, Room), passage(_, Room, Next).
choice_of(Room) :- advancing(_, Room).
decided(Player, room, Context) :- advancing(Player, _), context(Context).
then(next, enter_room(Player, Room), Context) :- advancing(Player, Room), selected(Room), context(Context).

% CR 309.5: the marker moves.
del(venture_marker(Player, Old)) :- do(enter_room(Player, _), _), venture_marker(Player, Old).
add(venture_marker(Player, Room)) :- do(enter_room(Player, Room), _).
report(event("309.5", enters_room(Player, Room))) :- do(enter_room(Player, Room), _).
% CR 309.4c: that triggers the room's ability, which the dungeon's owner controls.
occurs(entered_room, Object, Player, none, 1) :- do(enter_room(Player, _), _), dungeon_of(Player, Object).
room_entered(Object, Room) :-
    seen(happened(entered_room, Object, Player, _, _)), venture_marker(Player, Room).
listener(key(Object, room), on(Object), event(entered_room, self, any, any), Body) :-
    room_entered(Object, Room), room_effect(Room, Body).

% CR 704.5t: a dungeon is removed once the marker is at the bottom and no ability of its rooms is pending.
room_pending(Object) :- checking, dungeon(Object, _), bound(Ability, self, Object), waiting(Ability).
room_pending(Object) :- checking, dungeon(Object, _), bound(Ability, self, Object), stacked(Ability, _).
calls_for("704.5t", leaves_dungeon(Player)) :-
    checking, at_the_bottom(Player), dungeon_of(Player, Object), not room_pending(Object).
completing(Player) :- performs(_, leaves_dungeon(Player)).

% CR 309.7: as it is removed, the player completes it.
vanishes(Object) :- completing(Player), dungeon_of(Player, Object).
del(venture_marker(Player, Room)) :- completing(Player), venture_marker(Player, Room).
completes(Player, Name) :- completing(Player), dungeon_of(Player, Object), dungeon(Object, Name).
add(completed(Player, Name)) :- completes(Player, Name).
report(event("309.7", completes_dungeon(Player, Name))) :- completes(Player, Name).
occurs(dungeon_completed, none, Player, none, 1) :- watching(dungeon_completed), completing(Player).
% CR 800.4a: a player who leaves the game takes their dungeon along, and does not complete it.
del(venture_marker(Player, Room)) :- do(leave_game, _), venture_marker(Player, Room), gone(Player).

% CR 309.7: cards ask who has completed a dungeon, and how many different ones.
passes_test(completed(any), Player) :- asked(completed(any)), completed(Player, _).
passes_test(completed(Name), Player) :- asked(completed(Name)), completed(Player, Name).
amount(dungeons_completed, Context, Number) :-
    need(dungeons_completed, Context), var(Context, you, Player),
    Number = #count { Name : completed(Player, Name) }.
