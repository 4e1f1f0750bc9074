% Resolving spells and abilities (CR 608).

%! on_top(Trigger)
%! tied
%! resolving(Object)
%! still_legal(Slot, Host)
%! resolves_untargeted
%! succeeding(Object)
%! becomes_permanent(Spell)
%! spent(Type, Number)

% CR 405.5: the top object resolves. CR 603.3b: among abilities that triggered together, their controller
% chose the order.
top_height(Top) :-
    do((resolve_top; order_crowd; announce_crowd), _), Top = #max { Height : stacked(_, Height) }.
on_top(Object) :- top_height(Top), stacked(Object, Top).
tied :- do((resolve_top; order_crowd), _), #count { Object : on_top(Object) } > 1.
choice_of(Object) :- do(resolve_top, _), tied, on_top(Object), not crowded.
decided(Player, trigger_order, Object) :- tied, selected(Object), bound(Object, you, Player).
then(next, resolve, Object) :- do(resolve_top, _), on_top(Object), not tied.
then(next, resolve, Object) :- tied, selected(Object).

resolving(Object) :- do(resolve, Object).
% CR 109.5, 608.2: "you" is whoever controls a spell now.
assign(Spell, you, Player) :-
    resolving(Spell), printed_values(Spell, _), has(Spell, controller(Player)), not bound(Spell, you, Player).

% CR 608.2a: an intervening "if" is checked again.
need(Condition, Ability) :- resolving(Ability), program(Ability, provided(Condition)).
fails("608.2a") :- resolving(Ability), program(Ability, provided(Condition)), not holds(Condition, Ability).

% CR 608.2b: targets are checked again. With none left it does not resolve; otherwise illegal ones are left
% alone.
aimed_at(Slot, Things, Thing) :-
    resolving(Object), aimed(Object, Slot, Things), bound(Object, target(Slot), Thing).
judges(Things, Object) :- resolving(Object), aimed_at(_, Things, _).
sighted(Thing) :- aimed_at(_, _, Thing), present(Thing).
still_legal(Slot, Thing) :-
    aimed_at(Slot, Things, Thing), resolving(Object), is(Things, Object, Thing), sighted(Thing),
    not untargetable(Thing, _, _).
del(bound(Object, target(Slot), Thing)) :-
    resolving(Object), aimed_at(Slot, _, Thing), not still_legal(Slot, Thing).
unsupported(resolutions_of_a_mana_ability) :-
    need(resolutions, Ability), origin(Ability, key(Object, Id)), not uses(Object, resolved(Id), _).
% A keyword may let the spell resolve all the same, by `resolves_untargeted`.
fails("608.2b") :- aimed_at(_, _, _), not still_legal(_, _), not resolves_untargeted.
report(event("608.2b", does_not_resolve(Object))) :- resolving(Object), fails("608.2b").
report(event("608.2a", lapses(Ability, condition(Source, Player, Condition)))) :-
    resolving(Ability), fails("608.2a"), program(Ability, provided(Condition)), bound(Ability, self, Source),
    actor(Player).

% CR 608.2c: instructions are followed in the order written.
succeeding(Object) :- resolving(Object), not fails(_).
report(event("608.2", resolves(Object))) :- succeeding(Object).
report(resolved(Object)) :- resolving(Object).
then(instructions(Line), Instruction, Object) :-
    succeeding(Object), program(Object, line(Line, Instruction)), not run_length(_, _).
then(finally, leave_stack(resolved), Object) :- succeeding(Object).
then(finally, leave_stack(failed), Object) :- resolving(Object), fails(_).

% CR 608.3a: a permanent spell enters under its controller's control.
% CR 608.3c: an Aura, attached to its target.
becomes_permanent(Spell) :-
    succeeding(Spell), has(Spell, type(artifact; battle; creature; enchantment; planeswalker)),
    not stays_off_battlefield(Spell).
% CR 110.2b: its default controller is the player who put it on the stack.
arrival(fresh(permanent), Player, Values, nothing) :-
    becomes_permanent(Spell), entered_under(Spell, Player), printed_values(Spell, Values).
comes_from(fresh(permanent), Spell) :- becomes_permanent(Spell).
arrival_reason(resolved) :- becomes_permanent(_).
add(attached(fresh(permanent), Host)) :- becomes_permanent(_), still_legal(aura, Host).
% CR 400.7d: it remembers how the spell was paid for.
add(paid(fresh(permanent), How)) :- becomes_permanent(Spell), paid(Spell, How).

% CR 608.2n, 608.3e: a spell still on the stack goes to its owner's graveyard, and an ability ceases to exist.
vanishes(Ability) :- do(leave_stack(_), Ability), stack_ability(Ability, _), zone(Ability, stack).
spent(Spell, How) :- do(leave_stack(How), Spell), zone(Spell, stack), not stack_ability(Spell, _).
propose(move(Spell, graveyard, How)) :- spent(Spell, How), not goes_elsewhere(Spell).

% CR 715.3d: an Adventure that resolves is exiled instead.
% CR 720.3d: an Omen is shuffled into its owner's library.
onward(Spell, exile, adventure) :- spent(Spell, resolved), has(Spell, subtype(spell, "Adventure")).
add(on_adventure(New, Player)) :-
    moving(Spell, exile, adventure), departs(Spell, New, _), has(Spell, controller(Player)).
onward(Spell, library, resolved) :- spent(Spell, resolved), has(Spell, subtype(spell, "Omen")).
then(follow_ups, shuffle(owner(self)), Spell) :- goes_onward(Spell, library, resolved).

% Some abilities count how often they have resolved this turn.
use_up(Object, resolved(Id)) :-
    succeeding(Ability), origin(Ability, key(Object, Id)), mentions("resolutions").
amount(resolutions, Ability, Times) :-
    need(resolutions, Ability), origin(Ability, key(Object, Id)), uses(Object, resolved(Id), Times).
