% Copies of spells, abilities and cards (CR 707.10, 707.12). A copy without a card is a `replica`.

%! replica(New, Card) [state, ignored as stack]
%! copying_spell(Who, Things, Targets, Changes)
%! duplicate(New, Player, Object)
%! really_paid(How)
%! card_copy(New, Card, Zone)

% CR 707.10: the copy has the original's characteristics and every decision made for it, but is not cast.
copying_spell(Who, Things, Targets, nothing) :- do(copy_spell(Who, Things, Targets), _).
copying_spell(Who, Things, Targets, Changes) :- do(copy_spell(Who, Things, Targets, Changes), _).
subject(Who; Things) :- copying_spell(Who, Things, _, _).
on_stack_once(Object) :- copying_spell(_, Things, _, _), among(Things, Object), zone(Object, stack).
on_stack_once(Object) :- copying_spell(_, Things, _, _), among(Things, Object), last(Object, was_in(stack)).
duplicate(fresh(copy(Player, Object)), Player, Object) :-
    copying_spell(Who, _, _, _), among(Who, Player), playing(Player), on_stack_once(Object).
pushes(New) :- duplicate(New, _, _).
spawn(New, Object) :- duplicate(New, _, Object).
assign(New, you, Player) :- duplicate(New, Player, _).
add(program(New, Line)) :- duplicate(New, _, Object), program(Object, Line).
add(aimed(New, Slot, Things)) :- duplicate(New, _, Object), aimed(Object, Slot, Things).
add(share(New, Slot, Thing, Number)) :- duplicate(New, _, Object), share(Object, Slot, Thing, Number).
% CR 707.10b: a copy of an ability has the same source.
add(stack_ability(New, Kind)) :- duplicate(New, _, Object), stack_ability(Object, Kind).
add(origin(New, Key)) :- duplicate(New, _, Object), origin(Object, Key).
copied_spell(New, Player, Object, Values) :-
    duplicate(New, Player, Object), not stack_ability(Object, _), has(Object, copiable(Values)),
    copying_spell(_, _, _, nothing).
% CR 707.9b: exceptions become part of the copy.
copied_spell(New, Player, Object, altered(Values, Changes)) :-
    duplicate(New, Player, Object), not stack_ability(Object, _), has(Object, copiable(Values)),
    copying_spell(_, _, _, Changes), Changes != nothing.
add(printed_values(New, Values); replica(New, unknown); owner(New, Player); entered_under(New, Player);
        stamp(New, New)) :-
    copied_spell(New, Player, _, Values).
assign(New, self, New) :- copied_spell(New, _, _, _).
really_paid(cast_from(Zone)) :- duplicate(_, _, Object), paid(Object, cast_from(Zone)).
really_paid(spent(Type, Number)) :- duplicate(_, _, Object), paid(Object, spent(Type, Number)).
really_paid(in_main_phase; uncounterable) :- duplicate(_, _, _).
really_paid(priced(Price)) :- duplicate(_, _, Object), paid(Object, priced(Price)).
add(paid(New, How)) :- duplicate(New, _, Object), paid(Object, How), not really_paid(How).
report(event("707.10", copies(Player, Object))) :- duplicate(_, Player, Object).
% CR 707.10c: its controller may be allowed new targets.
then(next(1), reaim(Player, Slot, Thing, freely), New) :-
    copying_spell(_, _, new_targets, _), duplicate(New, Player, Object), aimed(Object, Slot, _),
    bound(Object, target(Slot), Thing).
data(same_targets).
then(next(2), copy_made, New) :- duplicate(New, _, _).
occurs(copied, Spell, Player, none, 1) :-
    do(copy_made, Spell), watching(copied), replica(Spell, _), actor(Player).
occurs(targeted, Thing, Player, Copy, 1) :-
    do(copy_made, Copy), watching(targeted), aimed(Copy, Slot, _), bound(Copy, target(Slot), Thing),
    present(Thing), actor(Player).

% CR 707.12: a copy of a card is made in that card's zone, from where it may be cast.
subject(Things) :- do(copy_card(_, Things), _).
card_copy(fresh(copy(Object)), Card, Zone) :-
    do(copy_card(_, Things), _), acted(Things, Object), card(Object, Card), zone(Object, Zone).
add(replica(New, Card); zone(New, Zone); printed_values(New, whole(Card)); owner(New, Player);
        stamp(New, New)) :-
    card_copy(New, Card, Zone), actor(Player).
unsupported(copy_of_hidden_card) :- card_copy(_, unknown, _).
unsupported(copy_of_hidden_card) :- card_copy(_, _, library).
reset(Context, Name) :- do(copy_card(Name, _), Context).
assign(Context, Name, New) :- do(copy_card(Name, _), Context), card_copy(New, _, _).
name_of_card(Object, Card) :- in_question(Object), replica(Object, Card), Card != unknown.

% CR 608.3f: a copy of a permanent spell becomes a token. CR 707.10a: anywhere else, a copy ceases to exist.
add(token(New)) :- comes_from(New, Old), replica(Old, _).
add(replica(New, Card)) :- succeeds(New, Old), replica(Old, Card), not comes_from(New, Old).
add(printed_values(New, Values)) :-
    moving(Old, _, _), succeeds(New, Old), replica(Old, _), printed_values(Old, Values).
vanishes(Object) :- do(state_checks, _), replica(Object, _), zone(Object, Zone), Zone != stack.
