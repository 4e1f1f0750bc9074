% Resolving spells and abilities (CR 608).

%! on_top(Object): It is on top of the stack, alone or with abilities that triggered together with it.
%! resolving(Object): The spell or ability begins to resolve.
%! still_legal(Slot, Target): This target of it is still legal (CR 608.2b).
%! resolves_untargeted: A keyword derives this to let the spell resolve even with no legal target.
%! does_resolve(Object): It has passed the checks of CR 608.2a and 608.2b, and does resolve.
%! becomes_permanent(Spell): The spell resolves and enters the battlefield, as `fresh(permanent)` (CR 608.3).
%! spent(Spell, How): The spell is still on the stack, and has `resolved` or `failed` to.
%!   It goes to the graveyard unless a keyword sends it `onward`.
%! onward(Spell, Zone, Why): A rule derives this to send a resolved spell to that zone in place of its owner's
%!   graveyard. Why is the reason that the move carries.
%! goes_elsewhere(Spell): Some rule sends the resolved spell onward, so it does not simply go to a graveyard.
%! goes_onward(Spell, Zone, Why): Of those, the one that applies in this branch.
%! stays_off_battlefield(Spell): A rule derives this to keep a resolving permanent spell from entering.

% CR 405.5, 608.1: the top object of the stack resolves. For ties, see reductions/stacking.lp.
top_height(Top) :-
    do((resolve_top; order_crowd; announce_crowd), _), Top = #max { Height : stacked(_, Height) }.
on_top(Object) :- top_height(Top), stacked(Object, Top).
then(next, resolve, Object) :- do(resolve_top, _), on_top(Object), not tied.
resolving(Object) :- do(resolve, Object).
report(resolved(Object)) :- resolving(Object).
% CR 109.5, 608.2: "you" is whoever controls a spell now.
assign(Spell, you, Player) :-
    resolving(Spell), printed_values(Spell, _), has(Spell, controller(Player)), not bound(Spell, you, Player).

% CR 608.2a: an intervening "if" is checked again, and the ability does nothing if it is false.
need(Condition, Ability) :- resolving(Ability), program(Ability, provided(Condition)).
fails("608.2a") :- resolving(Ability), program(Ability, provided(Condition)), not holds(Condition, Ability).
report(event("608.2a", lapses(Ability, condition(Source, Player, Condition)))) :-
    resolving(Ability), fails("608.2a"), program(Ability, provided(Condition)), bound(Ability, self, Source),
    actor(Player).

% CR 608.2b: a target is still legal if it is where it was, fits its description and may be targeted.
aimed_at(Slot, Things, Thing) :-
    resolving(Object), aimed(Object, Slot, Things), bound(Object, target(Slot), Thing).
tests_particular(Things, Object) :- resolving(Object), aimed_at(_, Things, _).
target_candidate(Thing) :- aimed_at(_, _, Thing), present(Thing).
still_legal(Slot, Thing) :-
    aimed_at(Slot, Things, Thing), resolving(Object), is(Things, Object, Thing), target_candidate(Thing),
    not untargetable(Thing, _, _), not changed_hands(Slot, Thing).
% Those that are not are left alone.
del(bound(Object, target(Slot), Thing)) :-
    resolving(Object), aimed_at(Slot, _, Thing), not still_legal(Slot, Thing).
% With no legal target left, the spell or ability does not resolve.
fails("608.2b") :- aimed_at(_, _, _), not still_legal(_, _), not resolves_untargeted.
report(event("608.2b", does_not_resolve(Object))) :- resolving(Object), fails("608.2b").
% CR 608.2a, 608.2b: what fails either check leaves the stack.
then(finally, leave_stack(failed), Object) :- resolving(Object), fails(_).

% CR 608.2c: otherwise its instructions are followed in the order written.
does_resolve(Object) :- resolving(Object), not fails(_).
report(event("608.2", resolves(Object))) :- does_resolve(Object).
then(instructions(Line), Instruction, Object) :-
    does_resolve(Object), program(Object, line(Line, Instruction)), not run_length(_, _).
% Some abilities count how often they have resolved this turn, which is not recorded for a mana ability.
use_up(Object, resolved(Id)) :-
    does_resolve(Ability), origin(Ability, key(Object, Id)), mentions("resolutions").
amount(resolutions, Ability, Times) :-
    need(resolutions, Ability), origin(Ability, key(Object, Id)), uses(Object, resolved(Id), Times).
unsupported(resolutions_of_a_mana_ability) :-
    need(resolutions, Ability), origin(Ability, key(Object, Id)), not uses(Object, resolved(Id), _).

% CR 608.2n: last of all it leaves the stack. An ability ceases to exist.
then(finally, leave_stack(resolved), Object) :- does_resolve(Object).
vanishes(Ability) :- do(leave_stack(_), Ability), stack_ability(Ability, _), zone(Ability, stack).
% CR 608.2n, 608.3e: a spell that is still there goes to its owner's graveyard.
spent(Spell, How) :- do(leave_stack(How), Spell), zone(Spell, stack), not stack_ability(Spell, _).
propose(move(Spell, graveyard, How)) :- spent(Spell, How), not goes_elsewhere(Spell).
% CR 608.2n, 614.1a: an effect may replace that last part of its resolution.
% A spell that is countered or has lost its targets goes there for another reason.
would(Key, happened(spent, Spell, Player, none, 1)) :-
    intercepting(spent), upcoming(Key, move(Spell, graveyard, resolved)), has(Spell, controller(Player)).
% CR 715.3d: an Adventure that resolves is exiled instead, and its controller may play it later.
onward(Spell, exile, adventure) :- spent(Spell, resolved), has(Spell, subtype(spell, "Adventure")).
add(on_adventure(New, Player)) :-
    moving(Spell, exile, adventure), departs(Spell, New, _), has(Spell, controller(Player)).
% CR 720.3d: an Omen is shuffled into its owner's library.
onward(Spell, library, resolved) :- spent(Spell, resolved), has(Spell, subtype(spell, "Omen")).
then(follow_ups, shuffle(owner(self)), Spell) :- goes_onward(Spell, library, resolved).

% CR 608.3a: a permanent spell enters the battlefield.
becomes_permanent(Spell) :-
    does_resolve(Spell), has(Spell, type(artifact; battle; creature; enchantment; planeswalker)),
    not stays_off_battlefield(Spell).
comes_from(fresh(permanent), Spell) :- becomes_permanent(Spell).
arrival_reason(resolved) :- becomes_permanent(_).
% CR 110.2b: its default controller is the player who put it on the stack.
arrival(fresh(permanent), Player, Values, nothing) :-
    becomes_permanent(Spell), entered_under(Spell, Player), printed_values(Spell, Values).
% CR 400.7d: it remembers how the spell was paid for.
add(paid(fresh(permanent), How)) :- becomes_permanent(Spell), paid(Spell, How).
% CR 608.3c: an Aura enters attached to its target.
add(attached(fresh(permanent), Host)) :- becomes_permanent(_), still_legal(aura, Host).
