% Which triggered abilities an event sets off (CR 603.2). listener(Key, Context, Pattern, Body) is one that
% could.

%! listener(Key, Context, Pattern, Body)
%! seen(Occurrence)
%! listens
%! awaits(Key, Pattern, Manner)
%! cause(Key, Cause, Occurrence)
%! sees(New, Occurrence)
%! keeps(New, Name)

seen(Occurrence) :- do(notice, Moment), occurred(Moment, Occurrence).
% CR 603.10a: some are checked against the board as it was just before the event.
seen(happened(Kind, Object, Player, Other, Amount)) :-
    may_look_back, occurs(Kind, Object, Player, Other, Amount), looks_back(Kind), not imagining(_).
% The tasks in which such an event can occur. In the others, no choice has to wait for what triggers.
may_look_back :- do((perform(_); leave_game), _).
may_look_back :- begins_casting(_, Card), zone(Card, graveyard).
may_look_back :- phases_out(_).
may_look_back :- exploiting(_, _).
listens :- seen(_).

listener(key(Object, Id), on(Object), Pattern, Body) :-
    listens, ability(Object, Id, triggered(Zone, Pattern, Body)), works(Object, Zone).
% CR 113.6k: an ability about its own card's casting, discarding or arrival works where that leaves the card.
listener(key(Object, Id), on(Object), event(Kind, self, Player, Other), Body) :-
    listens, ability(Object, Id, triggered(_, event(Kind, self, Player, Other), Body)), zone(Object, _),
    Kind = (cast; discarded; cycled; milled; moves(anywhere, graveyard)).
% CR 603.7: a delayed ability belongs to the effect that made it.
listener(Effect, Effect, Pattern, Body) :- listens, installed(Effect, triggered(_, Pattern, Body)).

awaits(Key, Pattern, each) :- listener(Key, _, Pattern, _).
awaits(Key, (One; Two), Manner) :- awaits(Key, either(One, Two), Manner).
awaits(Key, Pattern, together) :- awaits(Key, batch(Pattern), _).
awaits(Key, Pattern, by_other) :- awaits(Key, batch_for_each_other(Pattern), _).
awaits(Key, Pattern, nth(Number)) :- awaits(Key, nth(Number, Pattern), _).
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    listener(Key, Context, _, _), awaits(Key, event(Kind, Object, Player, Other), _),
    seen(happened(Kind, One, Two, Three, Amount)).
hears(Key, Pattern, Manner, Occurrence) :-
    listener(Key, Context, _, _), awaits(Key, Pattern, Manner), matches(Pattern, Context, Occurrence),
    seen(Occurrence).

% CR 603.2c: once for each occurrence, but "one or more" once for all of them.
% CR 805.4d: a step that two teammates share is one step.
as_one(Key, Pattern) :- awaits(Key, Pattern, together).
as_one(Key, event(begins(Step), Object, any, Other)) :-
    awaits(Key, event(begins(Step), Object, any, Other), _).
cause(Key, Other, happened(Kind, Object, Player, Other, Amount)) :-
    hears(Key, _, by_other, happened(Kind, Object, Player, Other, Amount)).
cause(Key, Occurrence, Occurrence) :- hears(Key, Pattern, each, Occurrence), not as_one(Key, Pattern).
cause(Key, all, Occurrence) :- hears(Key, Pattern, _, Occurrence), as_one(Key, Pattern).
% "A player mills one or more" is once for each player, and "one or more players" is not.
% The terms do not say which.
unsupported(batch_for_several_players) :-
    hears(Key, event(Kind, Object, Who, Other), together, happened(Kind, _, One, _, _)),
    Kind = (milled; discarded; sacrificed; drawn; created; attacks), Who != any,
    hears(Key, event(Kind, Object, Who, Other), together, happened(Kind, _, Two, _, _)), One < Two.
unsupported(trigger_for_each_teammate) :-
    cause(Key, happened(begins(_), _, One, _, _), _), cause(Key, happened(begins(_), _, Two, _, _), _),
    One < Two.

% "The second each turn" counts that player's like events before this one.
indexed(Pattern) :- indexed(nth(_, Pattern); batch_for_each_other(Pattern)).
need(this_turn(Pattern), Context) :- hears(Key, Pattern, nth(_), _), listener(Key, Context, _, _).
earlier_like(Key, Player, (Occurrence, Id)) :-
    hears(Key, Pattern, nth(_), happened(_, _, Player, _, _)), listener(Key, Context, _, _),
    is(this_turn(Pattern), Context, record(Occurrence, Id)),
    Occurrence = happened(Kind, Object, Player, Other, Amount),
    history(happened(Kind, Object, Player, Other, Amount), Id), not occurred(Id, Occurrence).
in_order(Key, Player, Occurrence) :-
    hears(Key, _, nth(_), Occurrence), seen(happened(Kind, Object, Player, Other, Amount)),
    Occurrence = happened(Kind, Object, Player, Other, Amount).
cause(Key, Player, Occurrence) :-
    hears(Key, _, nth(Number), Occurrence), in_order(Key, Player, Occurrence),
    Number = #count { Record : earlier_like(Key, Player, Record);
        Other, now : in_order(Key, Player, Other), Other <= Occurrence }.

% CR 714.2b: a chapter triggers when lore counters reach or pass its number.
add(watching(counters_put("lore"))) :- indexed(chapter(_)).
cause(key(Saga, Id), Number, happened(counters_put("lore"), Saga, Player, Kind, Put)) :-
    awaits(key(Saga, Id), chapter(Number), _), seen(happened(counters_put("lore"), Saga, Player, Kind, Put)),
    counters(Saga, "lore", Now), Now - Put < Number, Number <= Now, not chapter_skipped(Saga, Number).

% CR 603.7b: a delayed ability without a duration triggers once, for an event of its controller's choice.
single_use(Effect) :- lasting(Effect, once(_)), cause(Effect, _, _).
1 { fires(Effect, Cause) : cause(Effect, Cause, _) } 1 :- single_use(Effect).
fires(Key, Cause) :- cause(Key, Cause, _), not single_use(Key), not muffled(Key, Cause).
expires(Effect) :- single_use(Effect).

% CR 603.2d: effects make an object's abilities trigger once more each, or not at all, for some events.
meddles(key(Object, Id), Rule, Pattern, Context) :-
    cause(key(Object, Id), _, _), subject_to(Object, (extra_trigger(Pattern); no_trigger(Pattern)), Context),
    Rule = (extra_trigger(Pattern); no_trigger(Pattern)), subject_to(Object, Rule, Context).
probe(event(Kind, Object, Player, Other), Context, happened(Kind, One, Two, Three, Amount)) :-
    meddles(_, _, event(Kind, Object, Player, Other), Context), seen(happened(Kind, One, Two, Three, Amount)).
unsupported(trigger_pattern) :- meddles(_, _, (either(_, _); batch(_); nth(_, _)), _).
same_event(Occurrence, Occurrence) :- meddles(_, _, _, _), seen(Occurrence).
same_event(happened(moves(From, To), Object, Player, none, 1),
        happened(moves(Here, There), Object, Player, none, 1)) :-
    meddles(_, _, _, _), seen(happened(moves(From, To), Object, Player, none, 1)),
    seen(happened(moves(Here, There), Object, Player, none, 1)).
meddled(Key, Cause, Occurrence, Rule, Context) :-
    meddles(Key, Rule, Pattern, Context), cause(Key, Cause, Occurrence), same_event(Occurrence, Alike),
    matches(Pattern, Context, Alike).
muffled(Key, Cause) :-
    meddled(Key, Cause, _, no_trigger(_), _),
    meddled(Key, Cause, Occurrence, no_trigger(_), _) : cause(Key, Cause, Occurrence).
firing(Key, Cause, once) :- fires(Key, Cause).
firing(Key, Cause, Context) :- fires(Key, Cause), meddled(Key, Cause, _, extra_trigger(_), Context).

instance(fresh(trigger(Key, Cause, Time)), Key, Context, Body) :-
    firing(Key, Cause, Time), listener(Key, Context, _, Body).
sees(fresh(trigger(Key, Cause, Time)), Occurrence) :- firing(Key, Cause, Time), cause(Key, Cause, Occurrence).
% The start of a step says nothing new about the player or amount that a delayed ability was made with.
keeps(New, Name) :-
    instance(New, _, Effect, _), sees(New, happened(begins(_), _, _, _, _)), Name = (player; amount),
    bound(Effect, Name, _).

% CR 400.7e: the ability can find what its object became. CR 400.7f: and what the Auras on it became.
add(follows(New, Object, Next)) :-
    sees(New, happened(_, Object, _, _, _)), instance(New, _, _, _), departs(Object, Next, _).
add(follows(New, Source, Next)) :-
    instance(New, _, on(Source), _), sees(New, happened(_, Host, _, _, _)), attached(Source, Host),
    departs(Source, Next, _).
add(follows(Trigger, Aura, Next)) :-
    moving(Aura, graveyard, _), departs(Aura, Next, _), waiting(Trigger), bound(Trigger, self, Aura),
    bound(Trigger, object, Host), attached(Aura, Host), not zone(Host, _).

% CR 107.3m: a permanent's own enters trigger uses the X of the spell that it was.
% CR 107.3e: so does one on casting.
assign(New, x, X) :-
    instance(New, _, on(Object), _), sees(New, happened((enters; cast; cycled), Object, _, _, _)),
    paid(Object, x(X)).

% CR 508.5: "defending player" goes by the attacker that the ability is about.
about_attacker(New, Object) :-
    instance(New, _, _, _), sees(New, happened(_, Object, _, _, _)), attacking(Object, _).
assign(New, defender, Player) :-
    about_attacker(New, Object), attacking(Object, Defender), guards(Player, Defender).
assign(New, defender, Player) :-
    instance(New, _, on(Source), _), not about_attacker(New, _), attacking(Source, Defender),
    guards(Player, Defender).
