% Keywords that put a card aside to be cast later, or have it cast as an ability resolves.

%! aside(Card, Keyword) [state, compared by object]
%! just_set_aside(Card) [state, ignored as history]
%! onward(Spell, Zone, Why)
%! goes_elsewhere(Spell)
%! goes_onward(Spell, Zone, Why)
%! awaits_casting(Player, Card, Keyword)

% offer_cast(Zone, Keyword, Cost, Otherwise): the ability's own card, if it is in that zone, may be cast for
% the cost.
castable(Card) :-
    do(offer_cast(Zone, _, _, _), Context), bound(Context, self, Old), latest(Old, Card), zone(Card, Zone).
optional :- castable(_).
decided(Player, may, Context) :- castable(_), actor(Player), context(Context).
then(next(1), bind(cast_with, Keyword), Context) :- do(offer_cast(_, Keyword, _, _), Context), accept.
then(next(2), cast_by_effect(Card, Cost), Context) :-
    do(offer_cast(_, _, Cost, _), Context), castable(Card), accept, not laid_down(Card).
then(next(2), Otherwise, Context) :-
    do(offer_cast(_, _, _, Otherwise), Context), decline, Otherwise != nothing.
add(paid(fresh(spell), Keyword)) :-
    do(cast_by_effect(_, _), Context), bound(Context, cast_with, Keyword), casting(_, _, _).

% CR 702.35a: a discarded card with madness is exiled, and then cast for that cost or put into the graveyard.
means(madness(Cost), 1,
        replacement(hand, event(discarded, self, any, any), also(to_zone(exile), reflexive(Offer)))) :-
    keyword(madness(Cost)), Offer = offer_cast(exile, madness, Cost, move(self, graveyard)).
would(Key, happened(discarded, Card, Player, none, 1)) :-
    intercepting(discarded), upcoming(Key, move(Card, graveyard, discarded)), owner(Card, Player).

% CR 702.94a: the first card drawn in a turn may be cast for its miracle cost.
means(miracle(Cost), 1,
        triggered(hand, event(drawn, provided(First, self), any, any),
            offer_cast(hand, miracle, Cost, nothing))) :-
    keyword(miracle(Cost)), First = compare(count(this_turn(event(drawn, any, you, any))), eq, 1).
rules_recall(this_turn, drawn) :- mentions("miracle").

% CR 702.27a, 702.88a: as it resolves, buyback returns a card to the hand, and rebound exiles one cast from
% there.
onward(Spell, hand, resolved) :- spent(Spell, resolved), paid(Spell, buyback).
onward(Spell, exile, rebound) :-
    spent(Spell, resolved), ability(Spell, _, keyword(rebound)), paid(Spell, cast_from(hand)), card(Spell, _),
    owner(Spell, Player), has(Spell, controller(Player)).
goes_elsewhere(Spell) :- onward(Spell, _, _).
% CR 616.1: another replacement of its going to the graveyard may be applied in their place.
onward(Spell, graveyard, replaced_first) :-
    onward(Spell, (hand; exile; library), _), intercepting(moves((stack; anywhere), graveyard)).
:- moving(_, graveyard, replaced_first).
% CR 616.1: with both, its controller picks.
1 { goes_onward(Spell, Zone, Why) : onward(Spell, Zone, Why) } 1 :- onward(Spell, _, _).
propose(move(Spell, Zone, Why)) :- goes_onward(Spell, Zone, Why).
then(afterwards,
        install(triggered(anywhere, event(begins(upkeep), any, you, any),
            offer_cast(exile, rebound, nothing, nothing)), once(forever)), Spell) :-
    goes_onward(Spell, exile, rebound).

% set_aside(Name, Keyword): the card that a variable has become in exile can be cast from the next turn on.
add(aside(Card, Keyword); just_set_aside(Card)) :-
    do(set_aside(Name, Keyword), Context), bound(Context, Name, Old), latest(Old, Card), zone(Card, exile).
del(just_set_aside(Card)) :- do(begin_turn, _), just_set_aside(Card).
awaits_casting(Player, Card, Keyword) :-
    wants_to_cast(Player, Card), aside(Card, Keyword), zone(Card, exile), owner(Card, Player),
    not just_set_aside(Card).
in_own_hand(Player, Card) :- seeks_special(Player), zone(Card, hand), owner(Card, Player).

% CR 702.143a: foretelling costs {2}, on one's own turn.
% The card waits face down, to be cast for its foretell cost.
special_action(foretell, Card, Player, mana(pips(generic, 2)),
        seq(move(self, exile_face_down), set_aside(self, foretell))) :-
    ability(Card, _, keyword(foretell(_))), in_own_hand(Player, Card), active(Player).
method(Card, foretell, exile, Cost) :-
    awaits_casting(_, Card, foretell), card(Card, Name),
    printed(face(Name, _), ability(_, keyword(foretell(Cost)))).

% CR 702.170a: plotting goes at the speed of a sorcery.
% CR 702.170d: and so does casting the card, for nothing.
special_action(plot, Card, Player, Cost, seq(move(self, exile), set_aside(self, plot))) :-
    ability(Card, _, keyword(plot(Cost))), in_own_hand(Player, Card), sorcery_time(Player).
method(Card, plot, exile, nothing) :- awaits_casting(_, Card, plot).
illegal("702.170d", Reason) :- do(propose_spell(Reason), Spell), paid(Spell, plot), Reason != none.

% CR 702.62a: suspending is open whenever the card could begin to be cast. CR 702.62c: prohibitions count.
suspendable(Player, Card) :- ability(Card, _, keyword(suspend(_, _))), in_own_hand(Player, Card).
need(Things, Context) :-
    suspendable(Player, _), subject_to(Player, (as_flash(Things); cant_cast(Things)), Context).
% The card is judged as the spell that it would be.
is(spell, Context, Card) :-
    suspendable(Player, Card), subject_to(Player, (as_flash(_); cant_cast(_)), Context), need(spell, Context).
in_good_time(Card) :- suspendable(Player, Card), sorcery_time(Player).
in_good_time(Card) :- suspendable(_, Card), has(Card, type(instant)).
in_good_time(Card) :- suspendable(_, Card), ability(Card, _, keyword(flash)).
in_good_time(Card) :-
    suspendable(Player, Card), subject_to(Player, as_flash(Things), Context), is(Things, Context, Card).
held_back(Card) :-
    suspendable(Player, Card), subject_to(Player, cant_cast(Things), Context), is(Things, Context, Card).
held_back(Card) :- suspendable(_, Card), hushing(_).
held_back(Card) :- suspendable(_, Card), has(Card, type(land)).
held_back(Card) :-
    suspendable(Player, Card), subject_to(Player, sorcery_timing_only, _), not sorcery_time(Player).
held_back(Card) :-
    suspendable(Player, Card), subject_to(Player, max_spells(Most), _),
    Most <= #count { Cast, Id : history(happened(cast, Cast, Player, _, _), Id) }.
special_action(suspend, Card, Player, Cost, seq(move(self, exile), start_clock(Time))) :-
    ability(Card, _, keyword(suspend(Time, Cost))), in_own_hand(Player, Card), in_good_time(Card),
    not held_back(Card).
sized(Time) :- do(start_clock(Time), _).
add(counters(Card, "time", Number)) :-
    do(start_clock(Time), Context), size(Time, Number), Number > 0, bound(Context, self, Old),
    latest(Old, Card), zone(Card, exile).
% A counter comes off each upkeep. After the last, it may be cast for nothing.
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
{ laid_down(Card) } :-
    do(offer_cast(_, suspend, _, _), _), castable(Card), card(Card, Name), printed(face(Name, _), type(land)),
    accept.
then(next(2), play_land(Card), Context) :- laid_down(Card), context(Context).
% A creature cast that way has haste until its caster loses control of it.
% CR 707.10: a copy of the spell was not cast.
really_paid(suspend) :- duplicate(_, _, Object), paid(Object, suspend).
fixed_change(rule("702.62a", Object), Object, gain(keyword(haste))) :-
    surveying, paid(Object, suspend), present(Object), has(Object, type(creature)).
timestamp(rule("702.62a", Object), (1, Object)) :- surveying, paid(Object, suspend).
del(paid(Object, suspend)) :-
    checking, paid(Object, suspend), entered_under(Object, Player), controls(Other, Object), Other != Player.
