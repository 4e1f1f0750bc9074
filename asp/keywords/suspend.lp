% Suspend (CR 702.62).

%! played_as_land(Card): In this branch the suspended card is played as a land, and not cast.

% CR 702.62a: suspending is a special action, open whenever the card could begin to be cast.
suspendable(Player, Card) :- ability(Card, _, keyword(suspend(_, _))), in_own_hand(Player, Card).
special_action(suspend, Card, Player, Cost, seq(move(self, exile), start_clock(Time))) :-
    ability(Card, _, keyword(suspend(Time, Cost))), in_own_hand(Player, Card), timing_allows_suspend(Card),
    not could_not_cast(Card).
% CR 702.62a: the card is exiled with time counters.
sized(Time) :- do(start_clock(Time), _).
add(counters(Card, "time", Number)) :-
    do(start_clock(Time), Context), size(Time, Number), Number > 0, bound(Context, self, Old),
    latest(Old, Card), zone(Card, exile).

% CR 702.62a: effects on when it could be cast judge the card as the spell that it would be.
need(Things, Context) :-
    suspendable(Player, _), subject_to(Player, (as_flash(Things); cant_cast(Things)), Context).
is(spell, Context, Card) :-
    suspendable(Player, Card), subject_to(Player, (as_flash(_); cant_cast(_)), Context), need(spell, Context).
var(Context, caster, Player) :- suspendable(Player, _), subject_to(Player, cant_cast(_), Context).
% CR 702.62a: it could be cast at a sorcery's time, or at any time as an instant or with flash.
timing_allows_suspend(Card) :- suspendable(Player, Card), sorcery_time(Player).
timing_allows_suspend(Card) :- suspendable(_, Card), has(Card, type(instant)).
timing_allows_suspend(Card) :- suspendable(_, Card), ability(Card, _, keyword(flash)).
timing_allows_suspend(Card) :-
    suspendable(Player, Card), subject_to(Player, as_flash(Things), Context), is(Things, Context, Card).
% CR 611.2f: it may also be the next spell that an effect lets them cast so.
hastens(Player, Things, Effect) :-
    suspendable(Player, _),
    subject_to(Player, next_spell(Things, (allow_flash(_); seq(allow_flash(_), _))), Effect).
need(Things, Effect) :- hastens(_, Things, Effect).
timing_allows_suspend(Card) :- suspendable(Player, Card), hastens(Player, Things, Effect),
    is(Things, Effect, Card).

% CR 702.62c: prohibitions count: one on such spells, split second, and being a land.
could_not_cast(Card) :-
    suspendable(Player, Card), subject_to(Player, cant_cast(Things), Context), is(Things, Context, Card).
could_not_cast(Card) :- suspendable(_, Card), split_second_on_stack(_).
could_not_cast(Card) :- suspendable(_, Card), has(Card, type(land)).
% CR 702.62c: so do limits on when the player casts spells, and on how many.
could_not_cast(Card) :-
    suspendable(Player, Card), subject_to(Player, sorcery_timing_only, _), not sorcery_time(Player).
could_not_cast(Card) :-
    suspendable(Player, Card), subject_to(Player, max_spells(Most), _),
    Most <= #count { Cast, Id : history(happened(cast, Cast, Player, _, _), Id) }.

% CR 702.62a: a counter comes off each upkeep. After the last, it may be cast for nothing.
suspension(Keyword) :- keyword(Keyword), Keyword = (suspend; suspend(_, _)).
means(Keyword, 1,
        triggered(exile, event(begins(upkeep), any, you, any),
            intervening(Suspended, remove_counters(self, "time", 1)))) :-
    suspension(Keyword), Suspended = exists(and(self, and(in(exile), with_counter("time")))).
means(Keyword, 2,
        triggered(exile, event(counters_removed("time"), and(self, non(with_counter("time"))), any, any),
            Offer)) :-
    suspension(Keyword), Offer = offer_cast(exile, suspend, nothing, nothing).
% It says "play", so a land may be played, within the limits of CR 305.2 and 305.3.
{ played_as_land(Card) } :-
    do(offer_cast(_, suspend, _, _), _), castable(Card), card(Card, Name), printed(face(Name, _), type(land)),
    accept.
then(next(2), play_land(Card), Context) :- played_as_land(Card), context(Context).

% CR 702.62a: a creature cast that way has haste until its caster loses control of it.
fixed_change(rule("702.62a", Object), Object, gain(keyword(haste))) :-
    surveying, paid(Object, suspend), present(Object), has(Object, type(creature)).
timestamp(rule("702.62a", Object), (1, Object)) :- surveying, paid(Object, suspend).
del(paid(Object, suspend)) :-
    checking, paid(Object, suspend), entered_under(Object, Player), controls(Other, Object), Other != Player.
% CR 707.10: a copy of the spell was not cast, and so gets none.
really_paid(suspend) :- duplicate(_, _, Object), paid(Object, suspend).
