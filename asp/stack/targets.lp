% What cannot be a target of the current spell or ability (CR 115), and targets that must fit together.

%! target_candidate(Thing): Derived by a rule that needs to know whether the current spell or ability may
%!   target this.
%! untargetable(Thing, Rule, Reason): It is sighted and may not be targeted, by this rule.
%! related(Slot, Relation): The targets of the slot must stand in this relation, which is being checked now.
%! co_target(Slot, Thing): One of the things that must stand in that relation.
%! ill_matched(Slot): They do not. language/sets.lp has more relations.
%! changed_hands(Slot, Target): This target of the resolving spell or ability was chosen as one that a
%!   certain player controls, and they no longer do.

% CR 113.7: a spell is judged by its own qualities, and an ability by those of its source.
targeting_source(Spell) :- target_candidate(_), context(Spell), not stack_ability(Spell, _).
targeting_source(Source) :-
    target_candidate(_), context(Ability), stack_ability(Ability, _), bound(Ability, self, Source).
% CR 113.6: the keywords below work only on permanents and players.
permanent_or_player(Thing) :- target_candidate(Thing), permanent(Thing).
permanent_or_player(Player) :- target_candidate(Player), player(Player).
% Some work only against an opponent's spells and abilities.
targeted_by_opponent(Thing) :-
    permanent_or_player(Thing), answers_for(Thing, Owner), actor(Player), opponent(Owner, Player),
    not sees_past_hexproof(Thing).
% CR 702.11e: an effect may let a player target it as though it had no hexproof of any kind.
need(Who, Context) :- subject_to(Thing, hexproof_ignored_by(Who), Context), target_candidate(Thing).
sees_past_hexproof(Thing) :-
    subject_to(Thing, hexproof_ignored_by(Who), Context), actor(Player), is(Who, Context, Player).

% CR 115.5: nothing targets itself.
untargetable(Context, "115.5", targets_itself(Context)) :- target_candidate(Context), context(Context).

% CR 601.2c: an effect may forbid some spells or abilities to target it.
tests_particular(Things, Context) :-
    target_candidate(Thing), subject_to(Thing, cant_be_targeted_by(Things), Context).
untargetable(Thing, "601.2c", forbidden_by(Thing, Context)) :-
    target_candidate(Thing), subject_to(Thing, cant_be_targeted_by(Things), Context), context(Aimer),
    is(Things, Context, Aimer).

% CR 702.11b, 702.11c: hexproof stops opponents.
untargetable(Thing, "702.11b", has_keyword(Thing, hexproof)) :-
    targeted_by_opponent(Thing), permanent(Thing), ability(Thing, _, keyword(hexproof)).
untargetable(Player, "702.11c", has_keyword(Player, hexproof)) :-
    targeted_by_opponent(Player), player(Player), ability(Player, _, keyword(hexproof)).
% CR 702.11d: or only their spells and sources of some quality.
tests_particular(Things, on(Thing)) :-
    targeted_by_opponent(Thing), ability(Thing, _, keyword(hexproof_from(Things))).
untargetable(Thing, "702.11d", has_keyword(Thing, hexproof)) :-
    targeted_by_opponent(Thing), ability(Thing, _, keyword(hexproof_from(Things))), targeting_source(Source),
    is(Things, on(Thing), Source).
% CR 702.11d: the quality may be that of being an activated or a triggered ability.
untargetable(Thing, "702.11d", has_keyword(Thing, hexproof)) :-
    ability(Thing, _, keyword(hexproof_from(stacked(Kind)))), targeted_by_opponent(Thing), context(Ability),
    stack_ability(Ability, Kind).

% CR 702.16b: protection stops spells and sources of its quality.
asks_protection(Thing, Source) :- permanent_or_player(Thing), targeting_source(Source).
untargetable(Thing, "702.16b", protected_from(Thing, Source)) :-
    permanent_or_player(Thing), targeting_source(Source), protected(Thing, Source).

% CR 702.18a: shroud stops everyone.
untargetable(Thing, "702.18a", has_keyword(Thing, shroud)) :-
    permanent_or_player(Thing), ability(Thing, _, keyword(shroud)).

% CR 601.2c: some targets must also fit together. The spell or ability keeps that demand.
related(Slot, Relation) :- announcing(_, target_set(Slot, Relation, _)).
add(bound(Context, linked_targets, yes)) :- announcing(_, target_set(_, _, _)), context(Context).
add(program(Context, related(Slot, Relation))) :-
    announcing(_, target_set(Slot, Relation, _)), context(Context), not bound(Context, for_each_player, Slot).
left_to_announce(Line, Body) :- announcing(Line, target_set(_, _, Body)).
% They may need the same owner, the same controller, or different controllers.
co_target(Slot, Thing) :- related(Slot, _), context(Context), bound(Context, target(Slot), Thing).
ill_matched(Slot) :-
    related(Slot, same_owner), co_target(Slot, One), co_target(Slot, Two), owner(One, Player),
    not owner(Two, Player).
ill_matched(Slot) :-
    related(Slot, same_controller), co_target(Slot, One), co_target(Slot, Two), has(One, controller(Player)),
    not has(Two, controller(Player)).
ill_matched(Slot) :-
    related(Slot, one_per_controller), co_target(Slot, One), co_target(Slot, Two), One < Two,
    has(One, controller(Player)), has(Two, controller(Player)).
% They may need a colour, a name or a type in common.
aspect_asked(Aspect) :- related(_, sharing(Aspect)).
in_common(Slot) :-
    related(Slot, sharing(Aspect)), co_target(Slot, Some), aspect(Some, Aspect, Value),
    aspect(Thing, Aspect, Value) : co_target(Slot, Thing).
ill_matched(Slot) :- related(Slot, sharing(_)), co_target(Slot, _), not in_common(Slot).
% Their total of some number, such as power, may have a limit.
measured(Stat) :- related(_, total_at_most(Stat, _)).
sized(Amount) :- related(_, total_at_most(_, Amount)).
ill_matched(Slot) :-
    related(Slot, total_at_most(Stat, Amount)), size(Amount, Most),
    Most < #sum { Value, Thing : co_target(Slot, Thing), measure(Stat, Thing, Value) }.
% Targets that do not fit are illegal.
illegal("601.2c", targets_do_not_fit(Context)) :- announcing(_, _), ill_matched(_), context(Context).
% CR 608.2b: the fit is checked again on resolution, where it is not settled which of them is then illegal.
related(Slot, Relation) :- resolving(Object), program(Object, related(Slot, Relation)).
unsupported(targets_no_longer_fit) :- resolving(_), ill_matched(_).

% CR 601.2c: "for each opponent, up to one target that player controls" has as many targets as there are such
% players, one to a controller. Each is chosen for the player who controls it now.
aims_at_each_player(Context, Slot) :-
    announcing(_, targeting(Slot, _, count(_), _, target_set(Slot, one_per_controller, _))), context(Context).
add(bound(Context, for_each_player, Slot)) :- aims_at_each_player(Context, Slot).
add(bound(Context, chosen_for(Slot, Player), Thing)) :-
    aims_at_each_player(Context, Slot), taken(Thing), has(Thing, controller(Player)).
% CR 608.2b: it is no longer legal once anyone else controls it.
changed_hands(Slot, Thing) :-
    resolving(Object), bound(Object, chosen_for(Slot, Player), Thing), not has(Thing, controller(Player)).

% The number of targets that the spell or ability has, counted once in each slot.
amount(target_count, Context, Count) :-
    need(target_count, Context),
    Count = #count { Slot, Thing : aimed(Context, Slot, _), bound(Context, target(Slot), Thing) }.
