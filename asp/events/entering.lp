% Entering the battlefield. The permanent-to-be exists first, as `entering`, so that replacement effects can
% see it as it will be and change how it arrives (CR 614.12). The event is enter(Object, Why).

%! arrival(New, Player, Values, Entry): A rule derives this to put a new permanent with these values onto the
%!   battlefield, under the player's control. Entry lists how it enters, such as `tapped`.
%! comes_from(New, Old): It derives this too if the permanent is made of an object in another zone.
%! arrival_reason(Why): And this, to say why the task's permanents enter, such as `played` or `created`.
%! entering(Object) [state, ignored as transient]: The permanent is about to enter. It has characteristics,
%!   but is in no zone yet.
%! arrives_from(New, Old) [state, ignored as transient]: The entering permanent is made of that object, which
%!   stays in its zone until then.
%! enters_attacking(Object) [state, ignored as transient]: It is to enter attacking whatever its controller
%!   chooses (CR 508.4).
%! enters_attacking_named(Object, Things) [state, ignored as transient]: It is to enter attacking one of these
%!   things.
%! bans_entry(Key, Effect): The effect says that the card of this upcoming event can't enter.
%! incoming(Card): The card is about to enter, and is still in its old zone. The test `incoming` finds it.
%! moves_cards(Instruction): The instruction of an applicable "as it enters" effect could make something
%!   else change zones (CR 614.13).
%! enters(Object, Why): The permanent enters the battlefield now.
%! renamed(Context, Name, Old, New): A rule derives this to have the context's variable mean the new object in
%!   place of the old (CR 400.7j).

% Before it enters.

% CR 614.12: the permanent-to-be gets its values, its controller and its timestamp.
add(entering(New); entered_under(New, Player); printed_values(New, Values); stamp(New, New)) :-
    arrival(New, Player, Values, _).
% CR 400.7: it is a new object, made of the card if there is one.
add(arrives_from(New, Old)) :- comes_from(New, Old).
succeeds(New, Old) :- comes_from(New, Old).
% CR 400.7a: effects that changed a permanent spell go on applying to the permanent.
add(alters(Effect, New, Change)) :- comes_from(New, Old), zone(Old, stack), alters(Effect, Old, Change).

% All that one task brings enters at once, and joins a larger event if that is being gathered.
entry_batch(Batch) :- do(put(_, _), Context), gathering(Context, Batch).
entry_batch(fresh(entry)) :- arrival(_, _, _, _), not entry_deferred.
entry_deferred :- do(put(_, _), Context), gathering(Context, _).
add(proposed(Batch, enter(New, Why), enter(New, Why))) :-
    arrival(New, _, _, _), arrival_reason(Why), entry_batch(Batch).
% CR 614.12: replacement effects are offered the event.
then(events, replace(fresh(entry)), Context) :- entry_batch(fresh(entry)), context(Context).
% They see it as an entering, and as a move from the card's zone.
would(Key, happened(enters, Object, Player, none, 1)) :-
    intercepting(enters), upcoming(Key, enter(Object, _)), has(Object, controller(Player)).
would(Key, happened(moves(From, battlefield), Old, Player, none, 1)) :-
    intercepting(moves(From, battlefield)), upcoming(Key, enter(Object, _)), arrives_from(Object, Old),
    not printed_values(Object, face_down(_)), zone(Old, Here), From = (Here; anywhere),
    has(Object, controller(Player)).
% CR 708.3, 701.40f: a card that enters face down is turned first, so what moves is the face-down object.
would(Key, happened(moves(From, battlefield), Object, Player, none, 1)) :-
    intercepting(moves(From, battlefield)), upcoming(Key, enter(Object, _)), arrives_from(Object, Old),
    printed_values(Object, face_down(_)), zone(Old, Here), From = (Here; anywhere),
    has(Object, controller(Player)).
% CR 614.17d: an effect that puts nothing in place of such a move is one that says the card can't enter.
bans_entry(Key, Effect) :-
    applicable(Key, Effect, _, instead(nothing), happened(moves(_, battlefield), _, _, _, _)).
% The effect that tried to bring it goes on to speak of a permanent that there never was, and not of the card.
add(bound(Context, kept_out, Old)) :-
    replacing(Key, Effect), bans_entry(Key, Effect), upcoming(Key, enter(Object, _)),
    arrives_from(Object, Old), context(Context), bound(Context, you, _).

% CR 614.13a: a card that is about to enter is not there for an effect that moves cards as something enters.
incoming(Card) :- arrives_from(New, Card), entering(New).
passes_test(incoming, Card) :- asked(incoming), incoming(Card).
% Whether an instruction that is carried out as a permanent enters could move a card, even as a cost.
on_entering(Instruction) :- applicable(_, _, _, as(Instruction), _).
opened(Instruction) :- on_entering(Instruction).
entry_step(Whole, Step) :- on_entering(Whole), within(Whole, Step).
opened(Cost) :- entry_step(_, offer(_, Cost, _, _)).
entry_step(Whole, Step) :- entry_step(Whole, offer(_, Cost, _, _)), within(Cost, Step).
moves_cards(Whole) :-
    entry_step(Whole,
        (move(_, _); put(_, _); discard(_); sacrifice(_); destroy(_); exile_until_leaves(_); mill(_, _);
            draw(_, _); manifest(_, _); cloak(_, _); forage(_); collect_evidence(_, _))).

% How it enters.

% The effect that brings it may list several ways.
listed(Entry) :- arrival(_, _, _, Entry).
arrives(New, How) :- arrival(New, _, _, Entry), part(Entry, How).
% CR 110.5b: a permanent enters untapped unless something says otherwise.
add(tapped(New)) :- arrives(New, tapped).
% CR 122.6: counters that it enters with are put on it.
then(entering_counters, put_counters(value(New), Kind, Amount), Context) :-
    arrives(New, counters(Kind, Amount)), context(Context).
% CR 611.2e: what the effect says it "is" or "has" holds as it enters.
then(entering_changes, apply(value(New), Changes, forever), Context) :-
    arrives(New, being(Changes)), not arrives(New, face_down(_)), context(Context).

% CR 303.4f: an Aura that was not cast picks what it enchants as it enters.
replacement_effect(rule("303.4f", Object), on(Object), event(enters, self, any, any), as(find_host)) :-
    lists_replacements, entering(Object), has(Object, subtype(enchantment, "Aura")), not attached(Object, _).
seeks_host(Aura) :- do(find_host, Context), bound(Context, self, Aura).
% CR 303.4f: its controller chooses among all that it could legally enchant.
asks_attachment(Aura, Host) :- seeks_host(Aura), present(Host), not entering(Host).
choice_of(Host) :- seeks_host(Aura), may_attach(Aura, Host).
decided(Player, enchant, Context) :- do(find_host, Context), actor(Player), selected(_).
add(attached(Aura, Host)) :- seeks_host(Aura), selected(Host).
% CR 303.4g: with nothing to enchant, it stays put.
del(entering(Aura)) :- seeks_host(Aura), not choice_of(_).

% CR 303.4i, 301.5e: an effect may say what it enters attached to.
then(entering_attached, enter_attached(New, Things), Context) :-
    arrives(New, attached(Things)), context(Context).
subject(Things) :- do(enter_attached(_, Things), _).
asks_attachment(Object, Host) :- do(enter_attached(Object, Things), _), reached(Things, Host).
% It is attached to one of those things, if it legally can be.
choice_of(Host) :- do(enter_attached(Object, _), _), may_attach(Object, Host).
add(attached(Object, Host)) :- do(enter_attached(Object, _), _), selected(Host).
decided(Player, enchant, Context) :-
    do(enter_attached(_, _), Context), actor(Player), choice_of(One), choice_of(Two), One < Two.
% CR 303.4i, 301.5e: if not, an Aura stays put and an Equipment enters unattached.
del(entering(Aura)) :-
    do(enter_attached(Aura, _), _), has(Aura, subtype(enchantment, "Aura")), not choice_of(_).

% CR 306.5b, 310.4b: planeswalkers and battles enter with their printed counters.
replacement_effect(rule("306.5b", Object), on(Object), event(enters, self, any, any),
        as(put_counters(self, "loyalty", Loyalty))) :-
    lists_replacements, entering(Object), has(Object, type(planeswalker)), has(Object, loyalty(Loyalty)).
replacement_effect(rule("310.4b", Object), on(Object), event(enters, self, any, any),
        as(put_counters(self, "defense", Defense))) :-
    lists_replacements, entering(Object), has(Object, type(battle)), has(Object, defense(Defense)).

% CR 508.4: one that enters attacking joins the attack as soon as it has entered.
add(enters_attacking(New)) :- arrives(New, attacking).
then(follow_ups, join_attack(Object), Context) :-
    enters(Object, _), enters_attacking(Object), context(Context).
del(enters_attacking(Object)) :- enters(Object, _), enters_attacking(Object).
% CR 508.4: the effect may name what it attacks.
add(enters_attacking_named(New, Things)) :- arrives(New, attacking(Things)).
then(follow_ups, attack_named(Object, Things), Context) :-
    enters(Object, _), enters_attacking_named(Object, Things), context(Context).
del(enters_attacking_named(Object, Things)) :- enters(Object, _), enters_attacking_named(Object, Things).
% CR 508.4a: if none of that can still be attacked, it enters without attacking.
subject(Things) :- do(attack_named(_, Things), _).
named_foe(Object, Player, Defender) :-
    do(attack_named(Object, Things), _), creature(Object), controls(Player, Object), active(Player),
    step(Step), phase_of(Step, combat), among(Things, Defender), attackable(Defender).
% CR 508.4: otherwise its controller chooses among what was named.
choice_of(Defender) :- named_foe(_, _, Defender).
decided(Player, defender, Context) :-
    named_foe(_, Player, One), named_foe(_, _, Two), One < Two, context(Context).
joins_attack(Object, Defender) :- named_foe(Object, _, Defender), selected(Defender).

% As it enters.

% Unless something has stopped it, it is now on the battlefield.
enters(Object, Why) :- event(enter(Object, Why)), entering(Object).
del(entering(Object)) :- enters(Object, _).
add(zone(Object, battlefield)) :- enters(Object, _).
% CR 400.7: the card leaves its old zone.
departs(Old, Object, battlefield) :- enters(Object, _), arrives_from(Object, Old).
del(arrives_from(Object, Old)) :- enters(Object, _), arrives_from(Object, Old).
% CR 603.6a: abilities can trigger on its entering, and on its having been created or played.
report(event("603.6a", enter(Object, Why))) :- enters(Object, Why).
occurs(enters, Object, Player, none, 1) :-
    watching(enters), enters(Object, _), has(Object, controller(Player)).
occurs(created, Object, Player, none, 1) :-
    watching(created), enters(Object, created), has(Object, controller(Player)).
occurs(played, Object, Player, none, 1) :-
    watching(played), enters(Object, played), has(Object, controller(Player)).

% CR 400.7c: effects that prevent or replace a permanent spell's damage go on applying to the permanent.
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
