% Locking and unlocking the doors of a Room (CR 709.5). board/doors.lp says what follows from that.

% CR 709.5e, 116.2m: its controller may pay a locked door's cost to unlock it, at the speed of a sorcery.
special_action(unlock, Object, Player, mana(Pips), unlock_door(Door)) :-
    has(Object, unlock_cost(Door, Pips)), seeks_special(Player), controls(Player, Object),
    sorcery_time(Player), not unlocked(Object, Door), door_side(Door, Side),
    Side = Wanted : request(face(Wanted)).
unlocks(Player, Object, Door) :-
    do(unlock_door(Door), Context), bound(Context, self, Object), permanent(Object), actor(Player).
prohibited(special(unlock, Object), "709.5e", Reason) :-
    acting(special(unlock, Object), Player), ill_timed(Player, Reason).

% CR 709.5f, 709.5g: a player who is told to unlock a door picks a locked one, and the other way round.
asks_player(Who) :- do((unlock(Who, _); lock(Who, _)), _).
subject(Things) :- do((unlock(_, Things); lock(_, Things)), _).
door_in_reach(Object, Door, Name) :-
    do((unlock(_, Things); lock(_, Things)), _), acted(Things, Object), permanent(Object),
    has(Object, door(Door, Name)), decider(_).
choice_of(door(Object, Name)) :-
    do(unlock(_, _), _), door_in_reach(Object, Door, Name), not unlocked(Object, Door).
choice_of(door(Object, Name)) :- do(lock(_, _), _), door_in_reach(Object, Door, Name), unlocked(Object, Door).
decided(Player, door, Context) :-
    do((unlock(_, _); lock(_, _)), Context), sole_decider(Player), choice_of(One), choice_of(Two), One < Two.
% CR 608.2d: with no such door, that is not an option to choose.
illegal("608.2d", no_such_door) :- do((unlock(_, _); lock(_, _)), _), strict, not choice_of(_).

% CR 709.5g: a door that is locked loses its designation.
picked_door(Object, Door, Name) :- door_in_reach(Object, Door, Name), selected(door(Object, Name)).
del(unlocked(Object, Door)) :- do(lock(_, _), _), picked_door(Object, Door, _).
report(event("709.5g", lock(Object, Name))) :- do(lock(_, _), _), picked_door(Object, _, Name).
% CR 709.5f: one that is unlocked gains it.
unlocks(Player, Object, Door) :- do(unlock(_, _), _), picked_door(Object, Door, _), sole_decider(Player).
add(unlocked(Object, Door)) :- unlocks(_, Object, Door).
report(event("709.5f", unlock(Object, Name))) :- unlocks(_, Object, Door), has(Object, door(Door, Name)).

% CR 709.5h: abilities trigger on that, and on a door that is unlocked as the Room enters.
occurs(unlocked, Object, Player, Door, 1) :- watching(unlocked), unlocks(Player, Object, Door).
occurs(unlocked, Object, Player, Door, 1) :-
    watching(unlocked), enters(Object, _), unlocked(Object, Door), has(Object, controller(Player)).
% CR 709.5i: a Room is fully unlocked when its second door is.
occurs(fully_unlocked, Object, Player, none, 1) :-
    watching(fully_unlocked), unlocks(Player, Object, Door), unlocked(Object, Other), Other != Door.

% CR 709.5j: the unlocked doors of some Rooms can be counted, and each has a name.
need(Things, Context) :- need(unlocked_doors(Things), Context).
is(unlocked_doors(Things), Context, door(Object, Name)) :-
    need(unlocked_doors(Things), Context), is(Things, Context, Object), permanent(Object),
    unlocked(Object, Door), has(Object, door(Door, Name)).
aspect(door(Object, Name), name, name(Name)) :-
    need(unlocked_doors(_), _), aspect_asked(name), has(Object, door(_, Name)).

% An effect may make unlock costs cheaper.
discount(unlocking(Context), Number) :-
    subject_to(Player, unlock_discount(Number), Context), do(total_cost(special), Action), payer(Player),
    bound(Action, action_kind, unlock).
