% A context holds the variables of a spell, ability or effect. It is that thing's id, or on(Object) for an
% object's static abilities.

%! bound(Context, Name, Value) [state, compared in part, split by Name]: A value of one of the context's
%!   variables, such as `self`, `you`, `x` or target(Slot). A variable may have several.
%! follows(Context, Old, New) [state, ignored as history]: The context may follow that object to what it
%!   became in another zone (CR 400.7e, 400.7j).
%! context(Context): The context of the current task.
%! need(Expression, Context): A rule derives this to have an expression of the ability language worked out.
%!   The result is `is` for things, `amount` for a number and `holds` for a condition.
%! is(Things, Context, Thing): One of the objects, players or values that a needed expression stands for.
%! subject(Things): A rule derives this to need some things in the current context.
%! among(Things, Thing): One of the things that a subject stands for.
%! acted(Things, Thing): One of those that an instruction can still act on, as it is now.
%! var(Context, Name, Value): A value of a variable. Unlike `bound`, it covers on(Object) too.
%! assign(Context, Name, Value): A rule derives this to give a variable new values in place of its old ones.
%! reset(Context, Name): A rule derives this to leave a variable with no value.
%! spawn(New, Old): A rule derives this to start a context with the variables of another.
%! left_behind(New, Name, Value): A rule derives this to keep one value out of a context that is spawned.
%! strict: The current instruction is part of a cost, and must be possible in full.
%! payer(Player): The player who pays costs in the current context.
%! actor(Player): The player who carries out the current instruction.
%! became(Old, New): The current context may follow the object to this later self.
%! latest(Old, New): The last self to which the current context may follow an object, or else the object.

% A task is run in one context.
context(Context) :- do(_, Context).

% A variable has the values that are bound to it. Static abilities read none, and saying so spares the board
% from being worked out again whenever one changes.
var(Context, Name, Value) :- not only_static_abilities, bound(Context, Name, Value).
only_static_abilities :- surveying, not installed(_, continuous(_, _, _)).

% CR 109.5: "you" is the controller of the object that has the ability.
var(on(Object), self, Object) :- need(_, on(Object)).
var(on(Object), you, Player) :- need(_, on(Object)), has(Object, controller(Player)).
var(on(p(Seat)), you, p(Seat)) :- need(_, on(p(Seat))).

% New values take the place of the old ones.
add(bound(Context, Name, Value)) :- assign(Context, Name, Value).
reset(Context, Name) :- assign(Context, Name, _).
del(bound(Context, Name, Value)) :- reset(Context, Name), bound(Context, Name, Value).

% CR 603.7c, 603.7e: an effect or delayed ability keeps the references, source and controller of what made it.
add(bound(New, Name, Value)) :-
    spawn(New, Old), bound(Old, Name, Value), not reset(New, Name), Name != strict, Name != payer,
    not left_behind(New, Name, Value).
add(follows(New, Object, Next)) :- spawn(New, Old), follows(Old, Object, Next).
add(bound(New, self, Object)) :- spawn(New, on(Object)).
add(bound(New, you, Player)) :- spawn(New, on(Object)), has(Object, controller(Player)), not reset(New, you).

% CR 118.3: while a cost is being paid, an instruction must be possible in full.
strict :- context(Context), bound(Context, strict, yes).

% Who pays a cost: the controller, unless an effect asks someone else (CR 118.12a).
payer(Player) :- context(Context), bound(Context, payer, Player).
payer(Player) :- context(Context), bound(Context, you, Player), not bound(Context, payer, _).

% The player who carries out the current instruction.
actor(Player) :- context(Context), bound(Context, you, Player).

% Instructions that set and clear a variable.
assign(Context, Name, Value) :- do(bind(Name, Value), Context).
reset(Context, Name) :- do(unbind(Name), Context).

% A subject is worked out in the current context.
need(Things, Context) :- subject(Things), context(Context).
among(Things, Thing) :- subject(Things), context(Context), is(Things, Context, Thing).

% CR 400.7e, 400.7j: an effect can find what an object became, if it moved the object or triggered on the
% move.
became(Old, New) :- context(Context), follows(Context, Old, New).
became(Old, Last) :- became(Old, New), became(New, Last).
latest(Old, Last) :- became(Old, Last), not became(Last, _).
latest(Object, Object) :- context(Context), bound(Context, _, Object), not became(Object, _).

% CR 400.7: an instruction cannot act on an object that has changed zones, unless it may follow it.
acted(Things, Thing) :- among(Things, Thing), zone(Thing, _).
acted(Things, Player) :- among(Things, Player), playing(Player).
acted(Things, Last) :- among(Things, Old), became(Old, Last), zone(Last, _).
