% The triggered abilities (CR 603.2) and replacement effects (CR 614.1) that an item's events might meet.
% This skips nothing by itself. It errs towards yes, so that all that could follow from a prospect is judged
% with it (prospects.lp). Only watchers that work now count.

%! watcher(Watcher, Context, Pattern): A trigger(Key) or replacement(Effect) is in force with this pattern.
%! waits_for_event(Watcher, Event): It waits for this event(Kind, Object, Player, Other), which an item may
%!   cause.
%! meets(Item, Watcher, Path, Occurrence): This occurrence of the item's instruction might set the watcher
%!   off.
%! sets_off(Item, Watcher): Some occurrence of the item might.
%! follows_from(Prospect, Item): The item is the prospect itself, or might be set off by it at any remove.
%! acts_on_some_events(Watcher): The watcher acts on only some of its events, such as the first in a turn.
%! taken_to(Player, Zone): Some item may put cards from the player's library into this zone.
%! replaces_by(Effect, Kind, How): The replacement effect changes foreseen events of this kind in this way.
%! enlarges(Effect, Factor, Extra): It only multiplies an event's size by this factor, or adds this much.

% The watchers are all the triggers and replacement effects in force.
listens :- foreseeing.
lists_replacements :- foreseeing.
watcher(trigger(Key), Context, Pattern) :- foreseeing, listener(Key, Context, Pattern, _).
watcher(replacement(Effect), Context, Pattern) :- foreseeing, replacement_effect(Effect, Context, Pattern, _).
% Every kind of event that an item may cause.
foreseen_kind(Kind) :-
    foreseeing,
    Kind = (life_gained; life_lost; damage(any; noncombat); damaged(any); deals(any); counters_put(any);
        counters_put(pt(1, 1); "charge"; "energy"; "experience"; "quest"); counters_put_by_effect; drawn;
        drawn_extra; milled; moves((library; stack; anywhere), (hand; graveyard; exile; anywhere)); enters;
        created; investigated; scried; surveilled; targeted; crime; copied; exiled; spent).
% Only a watcher that waits for one of those matters.
need_reading(waits_for(Pattern)) :- watcher(_, _, Pattern).
waits_for_event(Watcher, event(Kind, Object, Player, Other)) :-
    watcher(Watcher, _, Pattern), pattern_in(waits_for(Pattern), event(Kind, Object, Player, Other)),
    foreseen_kind(Kind).
waits_for_event(Watcher, event(counters_put(Kind), self, any, any)) :-
    watcher(Watcher, _, Pattern), pattern_in(waits_for(Pattern), nth_counter(Kind, _)).
% It is then an item too, with its pattern for a clause.
in_prospect(Watcher, Context) :- watcher(Watcher, Context, _), waits_for_event(Watcher, _).
clause_of(Watcher, waits_for(Pattern)) :- watcher(Watcher, _, Pattern), waits_for_event(Watcher, _).
% A triggered ability also has its body.
watcher_body(trigger(Key), line(0, Body)) :- waits_for_event(trigger(Key), _), listener(Key, _, _, Body).
need_reading(Clause) :- watcher_body(_, Clause).
clause_of(Watcher, Clause) :- watcher_body(Watcher, Clause).

% An event meets each watcher that waits for its kind, unless one of its roles surely
% fails the watcher's test.
same_kind_of_event(Item, Watcher, Path, event(Kind, Object, Player, Other),
        happened(Kind, One, Two, Three, Times)) :-
    causes(Item, Path, happened(Kind, One, Two, Three, Times)),
    waits_for_event(Watcher, event(Kind, Object, Player, Other)).
tested_on(Watcher, Test, Value) :-
    same_kind_of_event(_, Watcher, _, event(_, Object, Player, Other), happened(_, One, Two, Three, _)),
    (Test, Value) = ((Object, One); (Player, Two); (Other, Three)), Value != unknown, Test != any.
need_requirements(Test) :- tested_on(_, Test, _).
meets(Item, Watcher, Path, happened(Kind, One, Two, Three, Times)) :-
    same_kind_of_event(Item, Watcher, Path, event(Kind, Object, Player, Other),
        happened(Kind, One, Two, Three, Times)), not surely_fails(Watcher, Object, One),
    not surely_fails(Watcher, Player, Two), not surely_fails(Watcher, Other, Three).
% Types, control and attachments stay as they are, so a role fails "this", "you" or
% "enchanted" if it does now.
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, Name), Name = (self; you), stands_for(Watcher, Name, Own),
    Own != Value.
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, host), stands_for(Watcher, self, Own),
    not attached(Own, Value).
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, opponents(you)), stands_for(Watcher, you, Value).
% Likewise a test of who controls it.
role_controller(new_token(Values, Player), Player) :- tested_on(_, _, new_token(Values, Player)).
role_controller(Object, Player) :- tested_on(_, _, Object), has(Object, controller(Player)).
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, controlled_by(Who)), Who = (you; opponents(you)),
    role_controller(Value, Player), stands_for(Watcher, you, _), not stands_for(Watcher, Who, Player).
% Likewise a test of its type. A new token is judged by its traits, and a copy is not a card.
surely_fails(Watcher, Test, new_token(Values, Player)) :-
    tested_on(Watcher, Test, new_token(Values, Player)), token_fails(Values, Test).
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, type(Type)), present(Value), not has(Value, type(Type)).
surely_fails(Watcher, Test, Value) :-
    tested_on(Watcher, Test, Value), requires(Test, card), replica(Value, _).

% CR 603.2, 603.7b: an ability that triggers only for some of its events must not mind which those are.
acts_on_some_events(trigger(Key)) :-
    clause_of(trigger(Key), Clause), instruction_in(Clause, _, per_turn(_, _)).
acts_on_some_events(Watcher) :-
    clause_of(Watcher, Clause), pattern_in(Clause, (nth(_, _); nth_counter(_, _))).
acts_on_some_events(trigger(Effect)) :- waits_for_event(trigger(Effect), _), installed(Effect, _).
unforeseeable(Watcher) :-
    acts_on_some_events(Watcher), clause_of(Watcher, Clause),
    clause_reads_variable(Clause, (object; player; other; amount)).
% CR 603.2d: nor may it trigger more often than its events happen.
unforeseeable(trigger(Key)) :-
    waits_for_event(trigger(Key), _), stands_for(trigger(Key), self, Object),
    subject_to(Object, extra_trigger(_), _).

% CR 113.6: a card from a library may have an ability that works where it goes.
taken_to(Player, Zone) :- takes_top(_, _, Zone, Player, _).
acts_when_taken(Player, Card) :-
    taken_to(Player, Zone), in_library(Player, Card), Where = (Zone; anywhere),
    ability(Card, _, (triggered(Where, _, _); continuous(Where, _, _); replacement(Where, _, _))).
% CR 903.9a: or it may be a commander. Or it may be a watcher's own source.
acts_when_taken(Player, Card) :- taken_to(Player, _), commander(Card), in_library(Player, Card).
acts_when_taken(Player, Card) :-
    taken_to(Player, _), waits_for_event(Watcher, _), stands_for(Watcher, self, Card),
    in_library(Player, Card).
% Which cards one milling takes depends on the order. A draw is one card, but its identity is not foreseen.
unforeseeable(Item) :- meets(Item, _, _, happened(_, top_card(graveyard), _, _, _)).
unforeseeable(Item) :-
    meets(Item, Watcher, _, happened(Kind, top_card(hand), _, _, _)),
    waits_for_event(Watcher, event(Kind, Test, _, _)), Test != any.
unforeseeable(Item) :-
    meets(Item, Watcher, _, happened(_, top_card(hand), _, _, _)), clause_of(Watcher, Clause),
    clause_reads_variable(Clause, object).

% CR 614.1a: a replacement effect may multiply an event's size, or add to it.
replaces_by(Effect, Kind, How) :-
    waits_for_event(replacement(Effect), event(Kind, _, _, _)), replacement_effect(Effect, _, _, How).
enlarges(Effect, Factor, 0) :-
    replaces_by(Effect, _, resize(times(Factor, number(amount)))), Factor = 1..3.
enlarges(Effect, 1, Extra) :- replaces_by(Effect, _, resize(plus(number(amount), Extra))), Extra = 0..9.
% CR 615.1: it treats every event alike if it does that, or prevents a fixed amount or all of the damage.
uniform_replacement(Effect, Kind, resize(Amount)) :-
    replaces_by(Effect, Kind, resize(Amount)), enlarges(Effect, _, _),
    Kind = (damage(_); life_gained; life_lost; counters_put(_); counters_put_by_effect; created).
uniform_replacement(Effect, Kind, prevent(Amount)) :- replaces_by(Effect, Kind, prevent(Amount)), Amount < a.
% So it does if it makes a permanent enter tapped, or exiles what would go to a graveyard.
uniform_replacement(Effect, Kind, How) :-
    replaces_by(Effect, Kind, How), How = (prevent(all); as(arrive_tapped(var(object)))).
uniform_replacement(Effect, Kind, to_zone(exile)) :-
    replaces_by(Effect, Kind, to_zone(exile)), Kind = moves((stack; anywhere), (graveyard; anywhere)).
% No other is foreseen, and nor is one that is used up.
unforeseeable(replacement(Effect)) :-
    replaces_by(Effect, Kind, How), not uniform_replacement(Effect, Kind, How).
unforeseeable(replacement(Effect)) :- replaces_by(Effect, _, _), lasting(Effect, once(_)).

% What one item sets off may set off more.
sets_off(Item, Watcher) :- meets(Item, Watcher, _, _).
leads_on_to(Item, Watcher) :- sets_off(Item, Watcher).
leads_on_to(Item, Later) :- leads_on_to(Item, Watcher), sets_off(Watcher, Later).
% All of that follows from a prospect.
follows_from(Item, Item) :- prospect(Item, _).
follows_from(Item, Watcher) :- prospect(Item, _), leads_on_to(Item, Watcher).
% CR 104.4b: a chain that comes back to itself might never end.
unforeseeable(Watcher) :- leads_on_to(Watcher, Watcher).
