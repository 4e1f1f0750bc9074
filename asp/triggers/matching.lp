% Which triggered abilities an event sets off (CR 603.2).
% An occurrence is a term happened(Kind, Object, Player, Other, Amount).

%! seen(Occurrence): Triggered abilities are being checked against this occurrence now.
%! listens: The task needs every `listener`.
%! listener(Key, Context, Pattern, Body): A triggered ability that could trigger now. The key is
%!   `key(Object, Id)`, or a delayed ability's effect. Rules with triggered abilities of their own derive
%!   this while `listens`.
%! awaits(Key, Pattern, Manner): The ability triggers on this pattern: for `each` occurrence, for all
%!   `together`, for each other party (`by_other`), or for the `nth(Number)` of a turn.
%! hears(Key, Pattern, Manner, Occurrence): The occurrence matches that pattern.
%! cause(Key, Cause, Occurrence): The occurrence sets the ability off.
%!   It triggers once for each different `Cause`.
%! sees(Trigger, Occurrence): This new instance of an ability, or of a replacement effect, is about the
%!   occurrence. Its variables are taken from it.

% CR 603.2, 603.10: abilities are checked against an event just after it.
seen(Occurrence) :- do(notice, Moment), occurred(Moment, Occurrence).
listens :- seen(_).
% CR 603.10a: some are checked against the board as it was just before.
seen(happened(Kind, Object, Player, Other, Amount)) :-
    may_look_back, occurs(Kind, Object, Player, Other, Amount), looks_back(Kind), not imagining(_).

% CR 603.2, 113.6: an object's ability can trigger in the zone where it works.
listener(key(Object, Id), on(Object), Pattern, Body) :-
    listens, ability(Object, Id, triggered(Zone, Pattern, Body)), works(Object, Zone).
% CR 113.6k: one about its own card's casting, discarding or arrival works where that leaves the card.
listener(key(Object, Id), on(Object), event(Kind, self, Player, Other), Body) :-
    listens, ability(Object, Id, triggered(_, event(Kind, self, Player, Other), Body)), zone(Object, _),
    Kind = (cast; discarded; cycled; milled; moves(anywhere, graveyard)).
% CR 603.7: a delayed ability belongs to the effect that made it.
listener(Effect, Effect, Pattern, Body) :- listens, installed(Effect, triggered(_, Pattern, Body)).

% CR 603.2: an ability waits for its trigger event, or for either of two.
awaits(Key, Pattern, each) :- listener(Key, _, Pattern, _).
awaits(Key, (One; Two), Manner) :- awaits(Key, either(One, Two), Manner).
% It may take "one or more" occurrences together, or wait for a certain one of the turn (counting.lp).
awaits(Key, Pattern, together) :- awaits(Key, batch(Pattern), Manner), Manner != nth(1).
awaits(Key, Pattern, nth(together)) :- awaits(Key, batch(Pattern), nth(1)).
awaits(Key, Pattern, by_other) :- awaits(Key, batch_for_each_other(Pattern), _).
awaits(Key, Pattern, nth(Number)) :- awaits(Key, nth(Number, Pattern), _).
% Each occurrence is matched against what it waits for.
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    listener(Key, Context, _, _), awaits(Key, event(Kind, Object, Player, Other), _),
    seen(happened(Kind, One, Two, Three, Amount)).
hears(Key, Pattern, Manner, Occurrence) :-
    listener(Key, Context, _, _), awaits(Key, Pattern, Manner), matches(Pattern, Context, Occurrence),
    seen(Occurrence).

% CR 603.2c: it triggers once for each occurrence.
cause(Key, Occurrence, Occurrence) :- hears(Key, Pattern, each, Occurrence), not as_one(Key, Pattern).
% But "one or more" triggers once for all of them, or once for each other party to them.
as_one(Key, Pattern) :- awaits(Key, Pattern, together).
cause(Key, all, Occurrence) :- hears(Key, Pattern, _, Occurrence), as_one(Key, Pattern).
cause(Key, Other, happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by_other, happened(Kind, Object, Player, Other, Amount)).
% "A player mills one or more" is once for each player, and "one or more players" is not.
% The terms do not say which.
unsupported(batch_for_several_players) :-
    hears(Key, event(Kind, Object, Who, Other), together, happened(Kind, _, One, _, _)),
    Kind = (milled; discarded; sacrificed; drawn; created; attacks), Who != any,
    hears(Key, event(Kind, Object, Who, Other), together, happened(Kind, _, Two, _, _)), One < Two.
% CR 805.4d: a step that two teammates share is one step.
% An ability that would trigger for each of them is not encoded.
as_one(Key, event(begins(Step), Object, any, Other)) :-
    awaits(Key, event(begins(Step), Object, any, Other), _).
unsupported(trigger_for_each_teammate) :-
    cause(Key, happened(begins(_), _, One, _, _), _), cause(Key, happened(begins(_), _, Two, _, _), _),
    One < Two.

% Each cause makes the ability trigger, unless an effect stops it.
fires(Key, Cause) :-
    cause(Key, Cause, _), not single_use(Key), not kept_from_triggering(Key, Cause), not silenced(Key).
firing(Key, Cause, once) :- fires(Key, Cause).
% Each time is an instance of the ability, which triggering.lp takes from here.
instance(fresh(trigger(Key, Cause, Time)), Key, Context, Body) :-
    firing(Key, Cause, Time), listener(Key, Context, _, Body).
sees(fresh(trigger(Key, Cause, Time)), Occurrence) :- firing(Key, Cause, Time), cause(Key, Cause, Occurrence).

% CR 603.2d: effects make an object's abilities trigger once more, or not at all, for some events.
changes_triggering(key(Object, Id), Rule, Pattern, Context) :-
    cause(key(Object, Id), _, _), subject_to(Object, (extra_trigger(Pattern); no_trigger(Pattern)), Context),
    Rule = (extra_trigger(Pattern); no_trigger(Pattern)), subject_to(Object, Rule, Context).
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    changes_triggering(_, _, event(Kind, Object, Player, Other), Context),
    seen(happened(Kind, One, Two, Three, Amount)).
unsupported(trigger_pattern) :- changes_triggering(_, _, (either(_, _); batch(_); nth(_, _)), _).
% Such an effect applies if it matches the cause. All descriptions of one change of zone are the same event.
same_event(Occurrence, Occurrence) :- changes_triggering(_, _, _, _), seen(Occurrence).
same_event(happened(moves(From, To), Object, Player, none, 1),
        happened(moves(Here, There), Object, Player, none, 1)) :-
    changes_triggering(_, _, _, _), seen(happened(moves(From, To), Object, Player, none, 1)),
    seen(happened(moves(Here, There), Object, Player, none, 1)).
% So are all that tell of some lot of damage: by its source, by its recipient or by both.
lot_of_damage(happened(damage(Kind), Source, Player, Recipient, Size)) :-
    changes_triggering(_, _, event(damage(Kind), _, _, _), _),
    seen(happened(damage(Kind), Source, Player, Recipient, Size)).
same_event(happened(Kind, One, Two, Three, Size), Lot) :-
    lot_of_damage(Lot), Lot = happened(_, Source, _, Recipient, _),
    seen(happened(Kind, One, Two, Three, Size)),
    (Kind, One, Three) = ((damage(_), Source, Recipient); (damaged(_), none, Recipient);
        (deals(_), Source, none); (excess_damage(_), Recipient, _)).
% The effect is matched against each of them.
triggering_changed(Key, Cause, Occurrence, Rule, Context) :-
    changes_triggering(Key, Rule, Pattern, Context), cause(Key, Cause, Occurrence),
    same_event(Occurrence, Alike), matches(Pattern, Context, Alike).
% CR 603.2d: each that applies adds one more time.
firing(Key, Cause, Context) :-
    fires(Key, Cause), triggering_changed(Key, Cause, _, extra_trigger(_), Context).
% An ability is stopped only if every occurrence of its cause is covered.
kept_from_triggering(Key, Cause) :-
    triggering_changed(Key, Cause, _, no_trigger(_), _),
    triggering_changed(Key, Cause, Occurrence, no_trigger(_), _) : cause(Key, Cause, Occurrence).

% CR 603.7b: a delayed ability without a duration triggers once, for an event of its controller's choice.
single_use(Effect) :- lasting(Effect, once(_)), cause(Effect, _, _).
1 { fires(Effect, Cause) : cause(Effect, Cause, _) } 1 :- single_use(Effect).
expires(Effect) :- single_use(Effect).
