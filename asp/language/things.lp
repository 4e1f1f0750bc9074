% References to objects, players and values, and the ways to combine descriptions. Each derives `is`.

% References. CR 608.2h: an id that has left its zone stands for its last known information.
is(self, Context, Object) :- need(self, Context), var(Context, self, Object).
is(you, Context, Player) :- need(you, Context), var(Context, you, Player).
is(target(Slot), Context, Target) :- need(target(Slot), Context), var(Context, target(Slot), Target).
is(var(Name), Context, Value) :- need(var(Name), Context), var(Context, Name, Value).

% CR 303.4m, 301.5f: the enchanted or equipped object is whatever the source is attached to.
is(host, Context, Host) :- need(host, Context), var(Context, self, Object), attached(Object, Host).

% Players: all of them, or the active one.
is(players, Context, Player) :- need(players, Context), playing(Player).
is(active_player, Context, Player) :- need(active_player, Context), active(Player).
% The opponents of a player, and the controller or owner of an object.
need(Things, Context) :- need((opponents(Things); controller(Things); owner(Things)), Context).
is(opponents(Who), Context, Other) :-
    need(opponents(Who), Context), is(Who, Context, Player), opponent(Player, Other).
is(controller(Things), Context, Player) :-
    need(controller(Things), Context), is(Things, Context, Object), has(Object, controller(Player)).
is(controller(Things), Context, Player) :-
    need(controller(Things), Context), is(Things, Context, Player), player(Player).
is(owner(Things), Context, Player) :-
    need(owner(Things), Context), is(Things, Context, Object), owner(Object, Player).

% A thing fits both descriptions, or either.
need((Left; Right), Context) :- need((and(Left, Right); or(Left, Right); except(Left, Right)), Context).
is(and(Left, Right), Context, Thing) :-
    need(and(Left, Right), Context), is(Left, Context, Thing), is(Right, Context, Thing).
is(or(Left, Right), Context, Thing) :- need(or(Left, Right), Context), is((Left; Right), Context, Thing).
% "Other" things leave some out.
is(except(Things, self), Context, Thing) :-
    need(except(Things, self), Context), is(Things, Context, Thing), not var(Context, self, Thing),
    not other_self(self, Context, Thing).
is(except(Things, Others), Context, Thing) :-
    need(except(Things, Others), Context), Others != self, is(Things, Context, Thing),
    not is(Others, Context, Thing), not other_self(Others, Context, Thing).
% CR 400.7e: "another" also leaves out what that object has become.
other_self(Others, Context, New) :-
    need(except(_, Others), Context), follows(Context, Old, New), is(Others, Context, Old),
    Others = (self; var(_); target(_)).
% CR 400.7d: "another spell", said by a permanent, leaves out the spell that it was.
other_self(self, Context, Spell) :-
    need(except(_, self), Context), var(Context, self, Object), resolved_from(Object, Spell).
% "As long as": a description that is empty unless a condition holds.
need((Condition; Things), Context) :- need(provided(Condition, Things), Context).
is(provided(Condition, Things), Context, Thing) :-
    need(provided(Condition, Things), Context), holds(Condition, Context), is(Things, Context, Thing).
% Any object or player at all.
is(any, Context, Thing) :- need(any, Context), has(Thing, controller(_)).
is(any, Context, Player) :- need(any, Context), player(Player).

% CR 115.4: "any target" is a creature, planeswalker, battle or player.
is(any_target, Context, Player) :- need(any_target, Context), playing(Player).
is(any_target, Context, Object) :-
    need(any_target, Context), permanent(Object), has(Object, type(creature; planeswalker; battle)).

% A fixed value, the five colours, and the colours of some objects.
is(value(Value), Context, Value) :- need(value(Value), Context).
is(colours, Context, Colour) :- need(colours, Context), colour(Colour).
need(Things, Context) :- need(colours_of(Things), Context).
is(colours_of(Things), Context, Colour) :-
    need(colours_of(Things), Context), is(Things, Context, Object), has(Object, colour(Colour)).
% CR 607.2d: a "chosen" value is the one that this effect, or else the source's linked ability, asked for.
is(choice(Aspect), Context, Value) :- need(choice(Aspect), Context), var(Context, choice(Aspect), Value).
is(choice(Aspect), Context, Value) :-
    need(choice(Aspect), Context), not var(Context, choice(Aspect), _), var(Context, self, Object),
    chosen(Object, Aspect, Value), not copied_by(Context, _).
data(chosen_word).
% CR 903.4: the colour identity of the player's commanders.
is(commander_identity, Context, Colour) :-
    need(commander_identity, Context), var(Context, you, Player),
    commander(Object), owner(Object, Player), card(Object, Card), identity(Card, Colour).
