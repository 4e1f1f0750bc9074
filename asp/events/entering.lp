% Entering the battlefield. The permanent-to-be exists first, as `entering`, so that replacement effects can
% see it as it will be and change how it arrives (CR 614.12). The event is enter(Object, Why).

%! arrives_from(New, Old) [state, ignored as transient]
%! entering(Object) [state, ignored as transient]
%! charging(Object) [state, ignored as transient]
%! charging_at(Object, Things) [state, ignored as transient]
%! arrival(New, Player, Values, Entry)
%! comes_from(New, Old)
%! arrival_reason(Why)
%! enters(Object, Why)
%! may_attach(Object, Host)
%! renamed(Context, Name, Old, New)

% arrival(New, Controller, Values, Entry) begins the process, and comes_from(New, Old) names the card if there
% is one.
add(entering(New); entered_under(New, Player); printed_values(New, Values); stamp(New, New)) :-
    arrival(New, Player, Values, _).
entry_batch(Batch) :- do(put(_, _), Context), gathering(Context, Batch).
entry_batch(fresh(entry)) :- arrival(_, _, _, _), not entry_deferred.
entry_deferred :- do(put(_, _), Context), gathering(Context, _).
add(proposed(Batch, enter(New, Why), enter(New, Why))) :-
    arrival(New, _, _, _), arrival_reason(Why), entry_batch(Batch).
add(arrives_from(New, Old)) :- comes_from(New, Old).
succeeds(New, Old) :- comes_from(New, Old).
then(events, replace(fresh(entry)), Context) :- entry_batch(fresh(entry)), context(Context).

listed(Entry) :- arrival(_, _, _, Entry).
arrives(New, How) :- arrival(New, _, _, Entry), part(Entry, How).
% CR 110.5b: a permanent enters untapped unless something says otherwise.
add(tapped(New)) :- arrives(New, tapped).
% CR 122.6: counters that it enters with are put on it.
then(entering_counters, put_counters(value(New), Kind, Amount), Context) :-
    arrives(New, counters(Kind, Amount)), context(Context).
% CR 611.2e: what the effect says it "is" or "has" holds as it enters.
then(entering_changes, apply(value(New), Changes, forever), Context) :-
    arrives(New, being(Changes)), context(Context).
% CR 508.4: its controller chooses what it attacks.
add(charging(New)) :- arrives(New, attacking).
add(charging_at(New, Things)) :- arrives(New, attacking(Things)).
then(follow_ups, attack_named(Object, Things), Context) :-
    enters(Object, _), charging_at(Object, Things), context(Context).
del(charging_at(Object, Things)) :- enters(Object, _), charging_at(Object, Things).
% CR 508.4a: if the effect names something that can no longer be attacked, it enters without attacking.
subject(Things) :- do(attack_named(_, Things), _).
named_foe(Object, Player, Defender) :-
    do(attack_named(Object, Things), _), creature(Object), controls(Player, Object), active(Player),
    step(Step), phase_of(Step, combat), among(Things, Defender), attackable(Defender).
choice_of(Defender) :- named_foe(_, _, Defender).
decided(Player, defender, Context) :-
    named_foe(_, Player, One), named_foe(_, _, Two), One < Two, context(Context).
joins_attack(Object, Defender) :- named_foe(Object, _, Defender), selected(Defender).
del(charging(Object)) :- enters(Object, _), charging(Object).
then(follow_ups, join_attack(Object), Context) :- enters(Object, _), charging(Object), context(Context).
% CR 303.4i, 301.5e: told to enter attached to what it can't be, an Aura stays put and an Equipment enters
% unattached.
then(entering_attached, enter_attached(New, Things), Context) :-
    arrives(New, attached(Things)), context(Context).
subject(Things) :- do(enter_attached(_, Things), _).
fitting(Object, Host) :- do(enter_attached(Object, Things), _), reached(Things, Host).
choice_of(Host) :- do(enter_attached(Object, _), _), may_attach(Object, Host).
add(attached(Object, Host)) :- do(enter_attached(Object, _), _), selected(Host).
decided(Player, enchant, Context) :-
    do(enter_attached(_, _), Context), actor(Player), choice_of(One), choice_of(Two), One < Two.
del(entering(Aura)) :-
    do(enter_attached(Aura, _), _), has(Aura, subtype(enchantment, "Aura")), not choice_of(_).

would(Key, happened(enters, Object, Player, none, 1)) :-
    intercepting(enters), upcoming(Key, enter(Object, _)), has(Object, controller(Player)).
would(Key, happened(moves(From, battlefield), Old, Player, none, 1)) :-
    intercepting(moves(From, battlefield)), upcoming(Key, enter(Object, _)), arrives_from(Object, Old),
    zone(Old, Here), From = (Here; anywhere), has(Object, controller(Player)).

% CR 306.5b, 310.4b: planeswalkers and battles enter with their printed counters.
interceptor(rule("306.5b", Object), on(Object), event(enters, self, any, any),
        as(put_counters(self, "loyalty", Loyalty))) :-
    intercepts, entering(Object), has(Object, type(planeswalker)), has(Object, loyalty(Loyalty)).
interceptor(rule("310.4b", Object), on(Object), event(enters, self, any, any),
        as(put_counters(self, "defense", Defense))) :-
    intercepts, entering(Object), has(Object, type(battle)), has(Object, defense(Defense)).

% CR 303.4f: an Aura that was not cast picks what it enchants as it enters.
% CR 303.4g: with nothing, it stays put.
interceptor(rule("303.4f", Object), on(Object), event(enters, self, any, any), as(find_host)) :-
    intercepts, entering(Object), has(Object, subtype(enchantment, "Aura")), not attached(Object, _).
seeks_host(Aura) :- do(find_host, Context), bound(Context, self, Aura).
fitting(Aura, Host) :- seeks_host(Aura), present(Host), not entering(Host).
choice_of(Host) :- seeks_host(Aura), may_attach(Aura, Host).
decided(Player, enchant, Context) :- do(find_host, Context), actor(Player), selected(_).
add(attached(Aura, Host)) :- seeks_host(Aura), selected(Host).
del(entering(Aura)) :- seeks_host(Aura), not choice_of(_).

enters(Object, Why) :- event(enter(Object, Why)), entering(Object).
del(entering(Object)) :- enters(Object, _).
add(zone(Object, battlefield)) :- enters(Object, _).
departs(Old, Object, battlefield) :- enters(Object, _), arrives_from(Object, Old).
del(arrives_from(Object, Old)) :- enters(Object, _), arrives_from(Object, Old).
report(event("603.6a", enter(Object, Why))) :- enters(Object, Why).
occurs(enters, Object, Player, none, 1) :-
    watching(enters), enters(Object, _), has(Object, controller(Player)).
occurs(created, Object, Player, none, 1) :-
    watching(created), enters(Object, created), has(Object, controller(Player)).
occurs(played, Object, Player, none, 1) :-
    watching(played), enters(Object, played), has(Object, controller(Player)).

% CR 400.7a: effects that changed a permanent spell go on applying to the permanent.
add(alters(Effect, New, Change)) :- comes_from(New, Old), zone(Old, stack), alters(Effect, Old, Change).
% CR 400.7c: so do those that prevent or replace the damage it would deal.
add(bound(Effect, Name, New)) :-
    enters(New, _), arrives_from(New, Old), zone(Old, stack),
    installed(Effect, replacement(_, event(damage(_), _, _, _), _)), bound(Effect, Name, Old), Name != self.

% CR 400.7j: from here on, the effect's references to the card mean the permanent.
renamed(Context, Name, Old, New) :-
    enters(New, _), arrives_from(New, Last), context(Context), bound(Context, Name, Old), latest(Old, Last),
    Old != Context.
del(bound(Context, Name, Old)) :- renamed(Context, Name, Old, _).
add(bound(Context, Name, New)) :- renamed(Context, Name, _, New).
% So "that card's mana value" cannot be told from the permanent's, should entering have changed it.
add(bound(Context, changed_in_entering, New)) :-
    renamed(Context, _, _, New), arrives_from(New, Old), not zone(Old, stack), has(Old, mana_value(Before)),
    has(New, mana_value(After)), Before != After.
unsupported(card_or_permanent) :-
    need(sum(mana_value, Things), Context), is(Things, Context, New),
    bound(Context, changed_in_entering, New).

% CR 111.2: a token's creator owns and controls it.
would(Key, happened(created, to_be(Values), Player, none, Number)) :-
    intercepting(created), upcoming(Key, create(Player, Number, Values, _)).
% CR 701.7b: a replacement goes by what the effect says the token is, before any continuous effect.
planned(Values) :- do(replace(_), _), upcoming(_, create(_, _, Values, _)), intercepting(created).
asks_traits(Values) :- planned(Values).
token_test(Test, Context) :- planned(_), interceptor(_, Context, event(created, Test, _, _), _).
token_test((Left; Right), Context) :- token_test((and(Left, Right); or(Left, Right)), Context).
is(token, Context, to_be(Values)) :- token_test(token, Context), planned(Values).
is(type(Type), Context, to_be(Values)) :-
    token_test(type(Type), Context), planned(Values), trait(Values, type(Type)).
is(subtype(Kind, Type), Context, to_be(Values)) :-
    token_test(subtype(Kind, Type), Context), planned(Values), trait(Values, subtype(Kind, Type)).
plain_token_test(Test) :-
    token_test(Test, _), Test = (any; token; type(_); subtype(_, _); and(_, _); or(_, _)).
unsupported(replacement_by_kind_of_token) :- token_test(Test, _), not plain_token_test(Test).
arrival(fresh(token(Key, 1..Number)), Player, Values, Entry) :-
    keyed(Key, create(Player, Number, Values, Entry)), Number <= 500.
undecided(too_many_tokens) :- event(create(_, Number, _, _)), Number > 500.
arrival_reason(created) :- event(create(_, _, _, _)).
add(token(New); owner(New, Player)) :- event(create(_, _, _, _)), arrival(New, Player, _, _).
