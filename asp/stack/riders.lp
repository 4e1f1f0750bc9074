% What an effect does to one spell as it is cast (CR 601.2a): because it is the player's next spell, because
% of the permission that it is cast by, or because of the mana that pays for it (asp/mana/riders.lp).
% A rider is an instruction, which sees the spell as var(spell).

%! rides(Key, Context, Object, Instruction): A rule derives this to have a rider of that context carried out
%!   now for the spell, or for a land that is being played. The key tells riders apart.
%! changed_for(Spell, Context, Change) [state, ignored as stack]: A rider has made this change to the spell's
%!   cost, with its amount worked out.

% A rider has the variables of the effect that it belongs to.
spawn(fresh(rider(Key)), Context) :- rides(Key, Context, _, _).
assign(fresh(rider(Key)), spell, Object) :- rides(Key, _, Object, _).
then(next, Instruction, fresh(rider(Key))) :- rides(Key, _, _, Instruction), Instruction != nothing.

% CR 611.2f: an effect on the next spell of some kind applies as the first such spell is put on the stack.
then(afterwards(1), greet_spell, fresh(spell)) :-
    leaves_for_stack(_, Player), subject_to(Player, next_spell(_, _), _).
awaited_spell(Effect, Things, Instruction) :-
    do(greet_spell, _), actor(Player), subject_to(Player, next_spell(Things, Instruction), Effect).
tests_particular(Things, Effect) :- awaited_spell(Effect, Things, _).
rides(Effect, Effect, Spell, Instruction) :-
    do(greet_spell, Spell), awaited_spell(Effect, Things, Instruction), is(Things, Effect, Spell).
% That uses the effect up.
expires(Effect) :- do(greet_spell, _), rides(Effect, _, _, _).

% CR 400.7h: a permission may say more about a spell that is cast "this way".
price_in_use(Price, Price) :- mentions("with_rider"), by_way(priced(Price)).
price_in_use(Whole, Price) :- price_in_use(Whole, (once(Price, _); then_exile(Price); with_rider(Price, _))).
% CR 400.7i: or about a land that is played so.
price_in_use(Price, Price) :- mentions("with_rider"), land_played_by(Price).
ridden(Card, fresh(spell)) :- price_in_use(_, _), leaves_for_stack(Card, _).
ridden(Card, fresh(land)) :- price_in_use(_, _), plays_land(_, Card).
% The rider belongs to the effect that gave the permission. If several did, the player picks one.
gave_leave(Price, Context) :-
    price_in_use(Price, with_rider(_, _)), ridden(Card, _), permission(_, _, Things, Price, Context),
    covers(Things, Context, Card), not told_to_cast(_, _, Price).
gave_leave(Price, Context) :-
    price_in_use(Price, with_rider(_, _)), told_to_cast(_, _, Price), context(Context).
1 { leave_taken(Price, Context) : gave_leave(Price, Context) } 1 :- gave_leave(Price, _).
rides((Price, Instruction), Context, Object, Instruction) :-
    leave_taken(Price, Context), price_in_use(Price, with_rider(_, Instruction)), ridden(_, Object).

% The instructions that only riders have.
subject(Things) :-
    do((allow_flash(Things); make_uncounterable(Things); change_cost(Things, _); must_be(Things, _);
        enters_with(Things, _)), _).
% CR 601.3b: the spell may be cast as though it had flash.
add(paid(Spell, as_though_flash)) :- do(allow_flash(Things), _), among(Things, Spell).
has_instant_timing :- proposing(Spell), paid(Spell, as_though_flash).
del(paid(Spell, as_though_flash)) :- proposing(Spell), paid(Spell, as_though_flash).
% It can't be countered.
add(paid(Spell, uncounterable)) :- do(make_uncounterable(Things), _), among(Things, Spell).

% CR 601.2f: it costs less or more, by an amount that is fixed now.
sized(Amount) :- do(change_cost(_, (less(Amount); more(Amount))), _).
cost_settled(less(Number)) :- do(change_cost(_, less(Amount)), _), size(Amount, Number).
cost_settled(more(Number)) :- do(change_cost(_, more(Amount)), _), size(Amount, Number).
unsupported(kind_of_cost_change) :- do(change_cost(_, _), _), not cost_settled(_).
add(changed_for(Spell, Context, Change)) :-
    do(change_cost(Things, _), Context), among(Things, Spell), cost_settled(Change).
% The change is applied when the cost is totalled.
changes_cost(rider(Context), Spell, Change) :- totalling(Spell), changed_for(Spell, Context, Change).
del(changed_for(Spell, Context, Change)) :- totalling(Spell), changed_for(Spell, Context, Change).

% CR 601.3e: a permission may hold only for a spell of some kind, whatever the card looked like before.
tests_particular(Test, Context) :- do(must_be(_, Test), Context).
illegal("601.3e", not_that_way(Spell)) :-
    do(must_be(Things, Test), Context), among(Things, Spell), not is(Test, Context, Spell).

% CR 614.1c: an effect may say how the permanent that a spell becomes will enter.
then(next,
        install(replacement(anywhere, event(enters, made_of(Object), any, any), as(Instruction)),
            once(end_of_turn)), Context) :-
    do(enters_with(Things, Instruction), Context), among(Things, Object), present(Object).
passes_test(made_of(Object), New) :- asked(made_of(Object)), arrives_from(New, Object).
passes_test(made_of(Land), Land) :- asked(made_of(Land)), entering(Land).
