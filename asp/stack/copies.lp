% Copies of spells, abilities and cards (CR 707.10, 707.12).

%! copying_spell(Who, Things, Targets, Changes): These players copy these spells or abilities. `Targets` is
%!   `same_targets` or `new_targets`, and `Changes` lists the exceptions.
%! duplicate(Copy, Player, Original): The player puts this copy of a spell or ability on the stack.
%! really_paid(How): This part of `paid` tells of an actual casting, so a copy does not get it.
%!   Keywords may derive this.
%! card_copy(Copy, Name, Zone): A copy of the card with this name is being made in the zone (CR 707.12).
%! replica(Object, Name) [state, ignored as stack]: The object is a copy with no card of its own.
%!   For a copy of a spell, the name is `unknown`.

% An effect copies spells or abilities, with or without exceptions.
copying_spell(Who, Things, Targets, nothing) :- do(copy_spell(Who, Things, Targets), _).
copying_spell(Who, Things, Targets, Changes) :- do(copy_spell(Who, Things, Targets, Changes), _).
subject(Who; Things) :- copying_spell(Who, Things, _, _).
data(same_targets).
% The original is on the stack, or is known as it last was there.
on_stack_once(Object) :- copying_spell(_, Things, _, _), among(Things, Object), zone(Object, stack).
on_stack_once(Object) :- copying_spell(_, Things, _, _), among(Things, Object), last(Object, was_in(stack)).

% CR 707.10: the copy is put on the stack, under the control of the player who makes it.
duplicate(fresh(copy(Player, Object)), Player, Object) :-
    copying_spell(Who, _, _, _), among(Who, Player), playing(Player), on_stack_once(Object),
    not uncopiable(Object).
% CR 101.2: a spell may say that it can't be copied. CR 608.2h: that still holds once it has left the stack.
uncopiable(Object) :- subject_to(Object, cant_be_copied, _).
uncopiable(Object) :- last(Object, was_uncopiable).
add(last(Object, was_uncopiable)) :- subject_to(Object, cant_be_copied, _), vanishes(Object).
pushes(New) :- duplicate(New, _, _).
assign(New, you, Player) :- duplicate(New, Player, _).
report(event("707.10", copies(Player, Object))) :- duplicate(_, Player, Object).
% It has every decision that was made for the original: modes, X, targets and divisions.
spawn(New, Object) :- duplicate(New, _, Object).
add(program(New, Line)) :- duplicate(New, _, Object), program(Object, Line).
add(aimed(New, Slot, Things)) :- duplicate(New, _, Object), aimed(Object, Slot, Things).
add(share(New, Slot, Thing, Number)) :- duplicate(New, _, Object), share(Object, Slot, Thing, Number).
% It has the original's additional and alternative costs too.
add(paid(New, How)) :- duplicate(New, _, Object), paid(Object, How), not really_paid(How).
% CR 707.10: where it speaks of the objects that paid its costs, those are the original's.
add(deed(New, Occurrence, Id)) :-
    duplicate(New, _, Object), deed(Object, Occurrence, Id), zone(Object, stack), not context(Object).
% But it was not cast, and no mana was spent on it.
really_paid(cast_from(Zone)) :- duplicate(_, _, Object), paid(Object, cast_from(Zone)).
really_paid(spent(Type, Number)) :- duplicate(_, _, Object), paid(Object, spent(Type, Number)).
really_paid(in_main_phase; uncounterable) :- duplicate(_, _, _).
really_paid(priced(Price)) :- duplicate(_, _, Object), paid(Object, priced(Price)).
% So nothing was true "as you cast" it, and a number that was worked out then is 0 (CR 107.2).
really_paid(noted) :- duplicate(_, _, Object), paid(Object, noted).
left_behind(New, Name, Number) :-
    duplicate(New, _, Object), ability(Object, _, noted_number(Name, _)), bound(Object, Name, Number).
% A copy of a spell is a spell with the same copiable values, and that player owns it.
copied_spell(New, Player, Object, Values) :-
    duplicate(New, Player, Object), not stack_ability(Object, _), has(Object, copiable(Values)),
    copying_spell(_, _, _, nothing).
add(printed_values(New, Values); replica(New, unknown); owner(New, Player); entered_under(New, Player);
        stamp(New, New)) :-
    copied_spell(New, Player, _, Values).
assign(New, self, New) :- copied_spell(New, _, _, _).
% CR 707.9b: exceptions become part of the copy.
copied_spell(New, Player, Object, altered(Values, Changes)) :-
    duplicate(New, Player, Object), not stack_ability(Object, _), has(Object, copiable(Values)),
    copying_spell(_, _, _, Changes), Changes != nothing.
% Once its targets are settled, abilities trigger on the copying and on the targeting.
then(next(2), copy_made, New) :- duplicate(New, _, _).
occurs(copied, Spell, Player, none, 1) :-
    do(copy_made, Spell), watching(copied), replica(Spell, _), actor(Player).
occurs(targeted, Thing, Player, Copy, 1) :-
    do(copy_made, Copy), watching(targeted), aimed(Copy, Slot, _), bound(Copy, target(Slot), Thing),
    present(Thing), actor(Player).

% CR 707.10a: off the stack, a copy ceases to exist at the next check. Until then it stays what it was.
% CR 722.3c: that of a prepare spell is the exception.
vanishes(Object) :-
    do(state_checks, _), replica(Object, _), zone(Object, Zone), Zone != stack, not prepare_copy(Object, _).
add(replica(New, Card)) :- succeeds(New, Old), replica(Old, Card), not comes_from(New, Old).
add(printed_values(New, Values)) :-
    moving(Old, _, _), succeeds(New, Old), replica(Old, _), printed_values(Old, Values).
% CR 608.3f: but a copy of a permanent spell becomes a token.
add(token(New)) :- comes_from(New, Old), replica(Old, _).

% CR 707.10b: a copy of an ability has the same source, and counts as the same ability.
add(stack_ability(New, Kind)) :- duplicate(New, _, Object), stack_ability(Object, Kind).
add(origin(New, Key)) :- duplicate(New, _, Object), origin(Object, Key).

% CR 707.10c: the copy's controller may be allowed new targets (retargeting.lp).
then(next(1), reaim(Player, Slot, Thing, freely), New) :-
    copying_spell(_, _, new_targets, _), duplicate(New, Player, Object), aimed(Object, Slot, _),
    bound(Object, target(Slot), Thing).

% CR 707.12: a copy of a card is made in that card's zone.
subject(Things) :- do(copy_card(_, Things), _).
card_copy(fresh(copy(Object)), Card, Zone) :-
    do(copy_card(_, Things), _), acted(Things, Object), card(Object, Card), zone(Object, Zone).
add(replica(New, Card); zone(New, Zone); printed_values(New, whole(Card)); owner(New, Player);
        stamp(New, New)) :-
    card_copy(New, Card, Zone), actor(Player).
% The effect keeps it in a variable, and it may be cast as that card would be.
reset(Context, Name) :- do(copy_card(Name, _), Context).
assign(Context, Name, New) :- do(copy_card(Name, _), Context), card_copy(New, _, _).
name_of_card(Object, Card) :- in_question(Object), replica(Object, Card), Card != unknown.
% A copy of an unknown card, or of one in a library, is not encoded.
unsupported(copy_of_hidden_card) :- card_copy(_, unknown, _).
unsupported(copy_of_hidden_card) :- card_copy(_, _, library).
