% Replacement and prevention effects (CR 614, 615, 616). would(Key, Occurrence) says what an event would be.

%! inherits(Context, Effect) [state, ignored as transient]
%! origin(Context, Effect) [state, ignored as history]
%! would(Key, Occurrence)
%! upcoming(Key, Event)
%! interceptor(Effect, Context, Pattern, How)
%! using(Key, Effect, Context, How, Occurrence)
%! answers_for(Thing, Player)

intercepts :- do((replace(_); index_watchers), _).
upcoming(Key, Event) :- do(replace(Batch), _), proposed(Batch, Key, Event).

% interceptor(Effect, Context, Pattern, How): from static abilities, from resolved spells, and from the rules
% themselves.
interceptor(static(Object, Id), on(Object), Pattern, How) :-
    intercepts, ability(Object, Id, replacement(Zone, Pattern, How)), works(Object, Zone).
% CR 614.12: a permanent's own ability applies to its entering only if it affects nothing else.
interceptor(static(Object, Id), on(Object), event(enters, Test, Player, Other), How) :-
    intercepts, entering(Object),
    ability(Object, Id, replacement(_, event(enters, Test, Player, Other), How)),
    Test = (self; provided(_, self); and(self, _)).
interceptor(Effect, Effect, Pattern, How) :- intercepts, installed(Effect, replacement(_, Pattern, How)).

interceptor(Effect, Context, Pattern, How) :-
    interceptor(Effect, Context, (either(Pattern, _); either(_, Pattern); of_size(_, _, Pattern)), How).
% A pattern may ask for an event of some size.
need(Amount, Context) :- do(replace(_), _), interceptor(_, Context, of_size(_, Amount, _), _).
right_size(Effect, Size) :-
    interceptor(Effect, Context, of_size(Op, Amount, _), _), amount(Amount, Context, Limit),
    would(_, happened(_, _, _, _, Size)), accepts(Op, Least, Most), Least <= Size - Limit,
    Size - Limit <= Most.
wrong_size(Effect, happened(Kind, Object, Player, Other, Size)) :-
    interceptor(Effect, _, of_size(_, _, _), _), would(_, happened(Kind, Object, Player, Other, Size)),
    not right_size(Effect, Size).

probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    do(replace(_), _), interceptor(_, Context, event(Kind, Object, Player, Other), _),
    would(_, happened(Kind, One, Two, Three, Amount)).
% CR 614.5: each effect gets one chance at an event.
watches_for(Key, Effect, Context, How, Occurrence) :-
    do(replace(_), _), interceptor(Effect, Context, Pattern, How), would(Key, Occurrence),
    matches(Pattern, Context, Occurrence), not overruled(Key, How), not wrong_size(Effect, Occurrence).
applicable(Key, Effect, Context, How, Occurrence) :-
    do(replace(Batch), _), watches_for(Key, Effect, Context, How, Occurrence),
    not entry_counters(Key, Occurrence), not replaced(Batch, Key, Effect).
% CR 122.6: the counters that a permanent enters with are part of that event. Each kind is changed once.
applicable(Key, of_kind(Effect, Kind), Context, How, Occurrence) :-
    do(replace(Batch), _), watches_for(Key, Effect, Context, How, Occurrence),
    entry_counters(Key, Occurrence), Occurrence = happened(_, _, _, Kind, _),
    not replaced(Batch, Key, of_kind(Effect, Kind)).
unsupported(replacing_entry_counters) :- applicable(_, of_kind(_, _), _, How, _), not resizes(How).
resizes(resize(Amount)) :- applicable(_, _, _, resize(Amount), _).
% CR 701.19c: "can't be regenerated" keeps a regeneration effect from applying.
overruled(Key, instead(regenerate(Things))) :-
    interceptor(_, _, _, instead(regenerate(Things))), upcoming(Key, move(_, _, destroyed(outright))).
overruled(Key, instead(regenerate(Things))) :-
    interceptor(_, _, _, instead(regenerate(Things))), upcoming(Key, move(Object, _, _)),
    subject_to(Object, cant_be_regenerated, _).
then(next, perform(Batch), Context) :- do(replace(Batch), Context), not applicable(_, _, _, _, _).

% Simultaneous events are dealt with one by one.
% CR 615.7: where an effect can run out, the order is the player's.
runs_out(Effect) :-
    do(replace(_), _), installed(Effect, replacement(_, _, (shield; also(shield, _); diverting(_)))).
in_turn(Key) :- applicable(Key, _, _, _, _), Key <= Other : applicable(Other, _, _, _, _).
in_turn(Key) :-
    in_turn(First), applicable(First, Effect, _, _, _), runs_out(Effect), applicable(Key, Effect, _, _, _).

% CR 616.1b, 616.1c: a change of controller goes first, and then copying.
% CR 616.1e: otherwise the affected player picks any.
urgency(Key, Effect, 2) :- applicable(Key, Effect, _, under(_), _).
urgency(Key, Effect, 1) :-
    applicable(Key, Effect, _, (as_copy(_, _); as_copy(_, _, _); optional(as_copy(_, _); as_copy(_, _, _))),
        _).
eligible(Key, Effect) :- in_turn(Key), urgency(Key, Effect, Level), Level >= Other : urgency(Key, _, Other).
eligible(Key, Effect) :- in_turn(Key), applicable(Key, Effect, _, _, _), not urgency(Key, _, _).
1 { replacing(Key, Effect) : eligible(Key, Effect) } 1 :- eligible(_, _).
using(Key, Effect, Context, How, Occurrence) :-
    replacing(Key, Effect), applicable(Key, Effect, Context, How, Occurrence).

% CR 615.7: a shield may also take just part of one lot, if the other lots are sure to use up the rest.
other_lot(Other, Damage) :-
    replacing(Key, Effect), runs_out(Effect), applicable(Other, Effect, _, _, _), Other != Key,
    upcoming(Other, damage(_, _, Damage, _)).
contested_lot :- other_lot(Key, _), applicable(Key, Effect, _, _, _), not replacing(_, Effect).
part_of_shield(Number) :-
    other_lot(_, _), not contested_lot, replacing(Key, Effect), bound(Effect, shield, Left),
    upcoming(Key, damage(_, _, Damage, _)), Number = 1..Damage - 1, Number < Left,
    #sum { Each, Other : other_lot(Other, Each) } >= Left - Number.
unsupported(shield_among_other_effects) :-
    contested_lot, replacing(Key, Effect), bound(Effect, shield, Left), Left > 1,
    upcoming(Key, damage(_, _, Damage, _)), Damage > 1, Left < Damage + Others,
    Others = #sum { Each, Other : other_lot(Other, Each) }.
{ allowance(Number) : part_of_shield(Number) } 1 :- part_of_shield(_).
assign(fresh(rewrite), allowance, Number) :- allowance(Number).

concerns(Key, Thing) :- upcoming(Key, (damage(_, Thing, _, _); put_counters(Thing, _, _))).
concerns(Key, Player) :-
    would(Key, happened(_, _, Player, _, _)), not upcoming(Key, damage(_, _, _, _)),
    not upcoming(Key, put_counters(_, _, _)).
several :- eligible(Key, Effect), eligible(OtherKey, Other), (Key, Effect) < (OtherKey, Other).
decided(Player, replacement_order, Context) :-
    several, replacing(Key, _), concerns(Key, Thing), answers_for(Thing, Player), context(Context).
% A choice among effects goes by their sources, and one among lots of damage by theirs.
rival_effects :- eligible(_, Effect), eligible(_, Other), Effect < Other.
picked(Source) :- rival_effects, using(_, _, on(Source), _, _).
picked(Source) :- rival_effects, using(_, _, Context, _, _), bound(Context, self, Source).
picked(Source) :- several, not rival_effects, replacing(Key, _), upcoming(Key, damage(Source, _, _, _)).
answers_for(Player, Player) :- player(Player).
answers_for(Object, Player) :- has(Object, controller(Player)).

% The effect runs in a context of its own. CR 616.1f: then the event is looked at afresh.
add(replaced(Batch, Key, Effect)) :- do(replace(Batch), _), replacing(Key, Effect).
spawn(fresh(rewrite), Context) :- using(_, _, Context, _, _).
sees(fresh(rewrite), Occurrence) :- using(_, _, _, _, Occurrence).
add(origin(fresh(rewrite), Effect)) :- replacing(_, Effect).
add(inherits(fresh(rewrite), Effect)) :- replacing(_, Effect).
add(inherits(fresh(rewrite), Effect)) :-
    do(replace(Batch), _), replacing(Key, _), replaced(Batch, Key, Effect).
% CR 107.3m: a permanent's own enters replacement uses the X of the spell that it was.
assign(fresh(rewrite), x, X) :-
    using(_, _, on(Object), _, happened(enters, Object, _, _, _)), paid(Object, x(X)).
% Whether that also holds for an ability that it has only by entering as a copy is not settled.
unsupported(x_for_a_copied_ability) :-
    using(_, static(Object, _), _, _, happened(enters, Object, _, _, _)), paid(Object, x(X)), X > 0,
    card(Object, Card), not printed_values(Object, face(Card, _)),
    not printed_values(Object, altered(face(Card, _), _)).
then(next(1), rewrite(Batch, Key, How), fresh(rewrite)) :-
    do(replace(Batch), _), using(Key, _, _, How, _), not using(_, _, _, as(_), _).
% CR 614.1c, 614.12a: "as" and "with" are dealt with before the permanent enters.
then(next(1), Instruction, fresh(rewrite)) :- using(_, _, _, as(Instruction), _).
assign(fresh(rewrite), arriving, yes) :- using(_, _, _, as(_), _).
then(next(2), replace(Batch), Context) :- do(replace(Batch), Context), eligible(_, _).
add(used_up(Batch, Effect)) :- do(replace(Batch), _), using(_, Effect, _, as(_), _), lasting(Effect, once(_)).
report(event("616.1", replaced(Event, Context))) :- using(Key, _, Context, _, _), upcoming(Key, Event).
