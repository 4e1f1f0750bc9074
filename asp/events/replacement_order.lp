% Which replacement or prevention effect is applied next (CR 616).

%! replacing(Key, Effect): The effect is the next to be applied to the event with this key, in this branch.
%! using(Key, Effect, Context, How, Occurrence): The same, with all that `applicable` says of it.
%! event_rank(Key, Rank): An effect applies to the event with this key. Events of a lower rank are dealt with
%!   first.
%! answers_for(Thing, Player): The player chooses for this thing: for themselves, and for an object that they
%!   control or, if it has no controller, own.

% CR 616.1: one effect is applied at a time.
1 { replacing(Key, Effect) : eligible(Key, Effect) } 1 :- eligible(_, _).
using(Key, Effect, Context, How, Occurrence) :-
    replacing(Key, Effect), applicable(Key, Effect, Context, How, Occurrence).
report(event("616.1", replaced(Event, Context))) :- using(Key, _, Context, _, _), upcoming(Key, Event).

% CR 616.1: an event affects whatever gets its damage or counters. Any other affects the player in it.
concerns(Key, Thing) :- upcoming(Key, (damage(_, Thing, _, _); put_counters(Thing, _, _))).
concerns(Key, Player) :-
    would(Key, happened(_, _, Player, _, _)), not upcoming(Key, damage(_, _, _, _)),
    not upcoming(Key, put_counters(_, _, _)).
% CR 616.1: an affected player chooses, and for an affected object its controller does.
answers_for(Player, Player) :- player(Player).
answers_for(Object, Player) :- has(Object, controller(Player)).
% CR 616.1: it is a decision only where there is more than one way to go on.
several_eligible :- eligible(Key, Effect), eligible(OtherKey, Other), (Key, Effect) < (OtherKey, Other).
decided(Player, replacement_order, Context) :-
    several_eligible, replacing(Key, _), concerns(Key, Thing), answers_for(Thing, Player), context(Context).
% A choice among effects is told by their sources.
rival_effects :- eligible(_, Effect), eligible(_, Other), Effect < Other.
picked(Source) :- rival_effects, using(_, _, on(Source), _, _).
picked(Source) :- rival_effects, using(_, _, Context, _, _), bound(Context, self, Source).
% CR 615.7: one among lots of damage is told by theirs.
picked(Source) :-
    several_eligible, not rival_effects, replacing(Key, _), upcoming(Key, damage(Source, _, _, _)).

% CR 616.1, 101.4: where simultaneous events affect several players, they take their turns in APNAP order.
chooser_rank(Key, Rank) :-
    applicable(Key, _, _, _, _), concerns(Key, Thing), answers_for(Thing, Player), apnap(Player, Rank).
event_rank(Key, Rank) :- chooser_rank(Key, Rank).
event_rank(Key, 100) :- applicable(Key, _, _, _, _), not chooser_rank(Key, _).
% CR 614.17c: an event that can't happen is dropped before anything could replace it, or take it into account.
event_rank(Key, -1) :- bans_entry(Key, _).
urgency(Key, Effect, 4) :- bans_entry(Key, Effect), Effect <= Other : bans_entry(Key, Other).

% CR 616.1a: no self-replacement effect comes here. It is a condition in the text of its own spell or ability.

% CR 616.1b: an effect that changes who will control an entering permanent goes first.
urgency(Key, Effect, 3) :- applicable(Key, Effect, _, under(_), _).
% CR 616.1c: next comes one that makes it enter as a copy.
urgency(Key, Effect, 2) :-
    applicable(Key, Effect, _, (as_copy(_, _); as_copy(_, _, _); optional(as_copy(_, _); as_copy(_, _, _))),
        _).
% CR 616.1d: then one that makes it enter with its back face up.
urgency(Key, Effect, 1) :- applicable(Key, Effect, _, as(enter_by_night(_)), _).
% CR 616.1b, 616.1c, 616.1d: where there are such effects, one of the more urgent kind must be chosen.
eligible(Key, Effect) :- in_turn(Key), urgency(Key, Effect, Level), Level >= Other : urgency(Key, _, Other).

% CR 616.1e: otherwise any may be chosen.
eligible(Key, Effect) :- in_turn(Key), applicable(Key, Effect, _, _, _), not urgency(Key, _, _).

% CR 616.1f, 616.2: then the event is looked at afresh, as it now is.
then(next(2), replace(Batch), Context) :- do(replace(Batch), Context), eligible(_, _).
% CR 616.1f: when no effect is left to apply, it happens.
then(next, perform(Batch), Context) :- do(replace(Batch), Context), not applicable(_, _, _, _, _).
