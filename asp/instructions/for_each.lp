% An instruction that is done for each of several players or objects (CR 608.2f).
% Where several players each have something to do, each_player.lp takes over.

%! withholding(Context) [state, ignored as transient]: A `for_each` of this context is holding back the
%!   continuous effects of its rounds until the last is over.
%! withheld(Context, Effect, Object, Change) [state, ignored as transient]: A change that is held back so.
%! awaits_turn(Context, Name, Thing) [state, ignored as transient]: The `for_each` over that variable has yet
%!   to do its round for this thing.
%! at_once: The events of the tasks that the current one leads to are gathered, to happen as one.
%! alters_each: The current `for_each` applies a continuous effect to each of its things.

% There is a round for each thing, with a variable set to it.
subject(Things) :- do(for_each(_, Things, _), _).
looped(Thing) :-
    do(for_each(_, Things, _), _), among(Things, Thing), not bystander(Things, Thing), not in_step.
unsupported(each_card_of_a_library) :- looped(Card), copies(Card, _).
assign(Context, Name, Thing) :- do(for_one(Name, Thing, _), Context).
then(next, Instruction, Context) :- do(for_one(_, _, Instruction), Context).

% CR 608.2f: damage, life, counters or a token for each of several things is one event.
at_once :-
    do(for_each(_, _,
            (damage(_, _, _); gain_life(_, _); lose_life(_, _); put_counters(_, _, _);
                create(_, _, _, (nothing; tapped)))),
        _),
    not in_step.
% So is countering each spell, or dealing damage for each thing, that was not paid for.
at_once :-
    do(for_each(Name, _, offer(_, _, nothing, (counter(var(Name)); damage(_, _, _)))), _), not in_step.
% CR 608.2f: so is whatever is done `together`.
at_once :- do(together(_), _), not for_players_only.
then(next, Instruction, Context) :- do(together(Instruction), Context).
% CR 608.2e: but what players each do is simultaneous only action by action.
subject(Things) :- do(together(for_each(_, Things, _)), _).
for_players_only :- do(together(for_each(_, Things, _)), _), player(Thing) : among(Things, Thing).
% CR 608.2f: the events are gathered, and released at the end.
add(gathering(Context, fresh(batch))) :- at_once, context(Context), not gathering(Context, _).
then(finally, release, Context) :- at_once, context(Context), not gathering(Context, _).

% CR 608.2h: an effect on each of them is worked out for all before it applies to any.
alters_each :- do(for_each(Name, _, apply(var(Name), _, _)), _).
alters_each :- do(for_each(_, Things, apply(_, _, _)), _), among(Things, p(_)).
add(withholding(Context)) :- alters_each, context(Context).
then(finally, stop_withholding, Context) :- alters_each, context(Context).
add(withheld(Context, fresh(effect), Object, Change)) :-
    alteration(Object, Change), context(Context), withholding(Context).
% CR 608.2h: after the last round, what was held back applies.
add(alters(Effect, Object, Change)) :-
    do(stop_withholding, Context), withheld(Context, Effect, Object, Change).
del(withheld(Context, Effect, Object, Change)) :-
    do(stop_withholding, Context), withheld(Context, Effect, Object, Change).
del(withholding(Context)) :- do(stop_withholding, Context).

% CR 101.4, 608.2f: what cannot be done at once goes in turn order, an object with the player who controls it.
member_left(Thing) :- looped(Thing).
member_left(Thing) :- do(next_of_each(Name, _), Context), awaits_turn(Context, Name, Thing).
seated(Thing, Rank) :- member_left(Thing), apnap(Thing, Rank).
seated(Thing, Rank) :- member_left(Thing), has(Thing, controller(Player)), apnap(Player, Rank).
% An object with no controller comes last.
place_in_line(Thing, Rank) :- seated(Thing, Rank).
place_in_line(Thing, 100) :- member_left(Thing), not player(Thing), not seated(Thing, _).

% CR 608.2f: the controller of the spell or ability puts each player's share in order, if that could matter.
needs_ordering :-
    looped(One), looped(Two), not player(One), One != Two, place_in_line(One, Rank), place_in_line(Two, Rank),
    not orderless.
then(next(Rank), for_one(Name, Thing, Instruction), Context) :-
    do(for_each(Name, _, Instruction), Context), place_in_line(Thing, Rank), not needs_ordering.
% CR 608.2f: they do so round by round, among those that are still waiting.
add(awaits_turn(Context, Name, Thing)) :-
    do(for_each(Name, _, _), Context), needs_ordering, place_in_line(Thing, _).
expands(next_of_each(Name, Instruction)) :- do(for_each(Name, _, Instruction), _), needs_ordering.
first_in_line(Thing) :-
    do(next_of_each(_, _), _), place_in_line(Thing, Rank), Rank <= Other : place_in_line(_, Other).
% CR 608.2f: each time they pick one of the first player's.
choice_of(Thing) :- first_in_line(Thing).
decided(Player, each_order, Context) :-
    first_in_line(One), first_in_line(Two), One < Two, actor(Player), context(Context).
% CR 608.2f: that one has its round, and then the rest go on.
del(awaits_turn(Context, Name, Thing)) :- do(next_of_each(Name, _), Context), selected(Thing).
expands(for_one(Name, Thing, Instruction)) :- do(next_of_each(Name, Instruction), _), selected(Thing).
then(next(2), next_of_each(Name, Instruction), Context) :-
    do(next_of_each(Name, Instruction), Context), place_in_line(One, _), place_in_line(Two, _), One < Two.
