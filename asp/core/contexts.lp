% A context holds the variables of a spell, ability or effect. on(Object) is that of an object's static
% abilities.

%! is(Things, Context, Object)
%! need(Things, Context)
%! among(Who, Player)
%! var(Context, Name, Object)
%! assign(Context, Name, Player)
%! reset(Context, Name)
%! spawn(New, Context)
%! strict
%! payer(Player)
%! actor(Player)
%! subject(Things)
%! became(Old, Last)
%! latest(Old, Card)
%! acted(Things, Object)

% The layers need none unless a resolved effect is among them, which spares the board from being worked out
% again.
var(Context, Name, Value) :- not only_static_abilities, bound(Context, Name, Value).
only_static_abilities :- surveying, not installed(_, continuous(_, _, _)).

% CR 109.5: "you" is the controller of the object that has the ability.
var(on(Object), self, Object) :- need(_, on(Object)).
var(on(Object), you, Player) :- need(_, on(Object)), has(Object, controller(Player)).
var(on(p(Seat)), you, p(Seat)) :- need(_, on(p(Seat))).

% assign gives a variable new values in place of its old ones; reset leaves it with none.
add(bound(Context, Name, Value)) :- assign(Context, Name, Value).
reset(Context, Name) :- assign(Context, Name, _).
del(bound(Context, Name, Value)) :- reset(Context, Name), bound(Context, Name, Value).

% CR 603.7c, 603.7e: an effect or delayed ability keeps the references, source and controller of what made it.
add(bound(New, Name, Value)) :-
    spawn(New, Old), bound(Old, Name, Value), not reset(New, Name), Name != strict, Name != payer.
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

assign(Context, Name, Value) :- do(bind(Name, Value), Context).
reset(Context, Name) :- do(unbind(Name), Context).

% among(Things, X): what an expression that a rule names as a subject stands for in the current context.
need(Things, Context) :- subject(Things), context(Context).
among(Things, Thing) :- subject(Things), context(Context), is(Things, Context, Thing).

% CR 400.7e, 400.7j: an effect can find what an object became, if it moved the object or triggered on the
% move.
became(Old, New) :- context(Context), follows(Context, Old, New).
became(Old, Last) :- became(Old, New), became(New, Last).
latest(Old, Last) :- became(Old, Last), not became(Last, _).
latest(Object, Object) :- context(Context), bound(Context, _, Object), not became(Object, _).

% CR 400.7: acted(Things, X) is what an instruction can still act on.
acted(Things, Thing) :- among(Things, Thing), zone(Thing, _).
acted(Things, Player) :- among(Things, Player), playing(Player).
acted(Things, Last) :- among(Things, Old), became(Old, Last), zone(Last, _).
