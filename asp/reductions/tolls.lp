% The toll of a prospect (prospects.lp): the most life, toughness and cards that resolving it could use up.
% Orders are skipped only if all the tolls together leave enough of each.
% Then no state-based action (CR 704.3) has anything to do between two prospects, in any order.

%! takes_toll(Item, Path, Supply, Most): The item's instruction uses up at most this much of life(Team),
%!   toughness(Object) or cards(Player). `mirrored` means as much as the event that triggered the item.
%! whole_toll(Prospect, Supply, Most): The prospect and all that follows from it take at most this much.
%! slack(Supply, Most): This much can be taken with no state-based action, and without reaching a card that
%!   acts.
%! total_toll(Supply, Total): All the prospects together may take this much. The rule that makes them derives
%!   this, so that enough stowed cards are taken out.
%! acts_when_taken(Player, Card): The card in the player's library may do something once it is taken from
%!   there.

% The replacement effects that may enlarge a toll. More life gained counts only if some ability mirrors it.
enlarging_effect(Effect, Factor, Extra) :-
    follows_from(_, replacement(Effect)), enlarges(Effect, Factor, Extra),
    replaces_by(Effect, (damage(_); life_lost; created), _).
enlarging_effect(Effect, Factor, Extra) :-
    takes_event_size(_, _), follows_from(_, replacement(Effect)), enlarges(Effect, Factor, Extra),
    replaces_by(Effect, life_gained, _).
% CR 616.1f: each applies once to an event, so none grows past (Size + Extra) * Factor.
% With more than three that multiply, nothing is promised.
multipliers(Count, Largest) :-
    foreseeing, Count = #count { Effect : enlarging_effect(Effect, Each, _), Each > 1 },
    Largest = #max { 1; Each : enlarging_effect(_, Each, _) }.
unpredictable(Prospect) :- multipliers(Count, _), Count > 3, prospect(Prospect, _).
growth(Factor, Extra) :-
    multipliers(Count, Largest), Extra = #sum { Each, Effect : enlarging_effect(Effect, _, Each) },
    Factor = #max { Largest; Largest * Largest : Count > 1; Largest * Largest * Largest : Count > 2 }.

% An ability that mirrors its event takes as much as that was large.
% That is known only for a fixed gain of life.
gain_of(Item, Path, Number) :- carries_out(Item, Path, gain_life(_, Number)), Number < a, Number < 100.
event_size(Watcher, Number) :-
    takes_event_size(Watcher, _), meets(Item, Watcher, Path, _), gain_of(Item, Path, Number).
event_size(Watcher, Plenty) :-
    takes_event_size(Watcher, _), follows_from(_, Item), meets(Item, Watcher, Path, _),
    not gain_of(Item, Path, _), amount_cap(Plenty).
event_size(Watcher, Plenty) :-
    takes_event_size(Watcher, _), not watcher(Watcher, _, event(_, _, _, _)), amount_cap(Plenty).
% An item's own toll is that of all its instructions, each enlarged as far as it could be.
step_toll(Item, Path, Supply, Number) :- takes_toll(Item, Path, Supply, Number), Number != mirrored.
step_toll(Item, Path, Supply, Most) :-
    takes_toll(Item, Path, Supply, mirrored), growth(Factor, Extra), amount_cap(Plenty),
    Size = #max { 0; Number : event_size(Item, Number) }, Most = #min { (Size + Extra) * Factor; Plenty }.
own_toll(Item, Supply, Most) :-
    takes_toll(Item, _, Supply, _), growth(Factor, Extra), amount_cap(Plenty),
    Total = #sum { (Number + Extra) * Factor, Path : step_toll(Item, Path, Supply, Number) },
    Most = #min { Total; Plenty }.

% CR 603.2c: an ability triggers at most once for each event.
triggerings(Prospect, Watcher, Most) :-
    prospect(Prospect, _), sets_off(Prospect, Watcher), takes_toll(Watcher, _, _, _), growth(Factor, Extra),
    amount_cap(Plenty),
    Total = #sum { (Times + Extra) * Factor, Path, Kind, One, Two, Three :
        meets(Prospect, Watcher, Path, happened(Kind, One, Two, Three, Times)) },
    Most = #min { Total; Plenty }.
% Each time it takes its own toll.
further_toll(Prospect, Supply, Watcher, Most) :-
    triggerings(Prospect, Watcher, Times), own_toll(Watcher, Supply, Each), amount_cap(Plenty),
    Most = #min { Times * Each; Plenty }.
% Further down a chain the events are not counted, so nothing there may take a toll.
unforeseeable(trigger(Key)) :- sets_off(trigger(Key), Watcher), takes_toll(Watcher, _, _, _).

% CR 704.3: nothing is checked during a resolution, so life that it surely gains makes up
% for life that it loses.
surely_done(Clause, top) :- instruction_in(Clause, top, _).
surely_done(Clause, ((surely, Side), Path)) :-
    instruction_in(Clause, ((surely, Side), Path), _), surely_done(Clause, Path).
surely_gains(Prospect, life(Team), (Line, Path), Number) :-
    prospect(Prospect, _), clause_of(Prospect, line(Line, Body)),
    instruction_in(line(Line, Body), Path, gain_life(you, Number)), Number < a, 0 < Number, Number < 100,
    surely_done(line(Line, Body), Path), stands_for(Prospect, you, Player), team(Player, Team),
    not cannot_gain(Player).
net_toll(Prospect, Supply, Net) :-
    prospect(Prospect, _), own_toll(Prospect, Supply, Most), amount_cap(Plenty),
    Gain = #sum { Number, Path : surely_gains(Prospect, Supply, Path, Number), Most < Plenty },
    Net = #max { 0; Most - Gain }.

% The whole toll is the prospect's own, with that of all it triggers.
may_use_up(Prospect, Supply) :- follows_from(Prospect, Item), takes_toll(Item, _, Supply, _).
whole_toll(Prospect, Supply, Most) :-
    may_use_up(Prospect, Supply), amount_cap(Plenty),
    Total = #sum { Net : net_toll(Prospect, Supply, Net);
        Each, Watcher : further_toll(Prospect, Supply, Watcher, Each) },
    Total > 0, Most = #min { Total; Plenty }.

% CR 704.5a: one life must be left. Another way of paying may have cost more life (open_payments.lp).
margin(life(Team), Life - Unpaid - 1) :-
    may_use_up(_, life(Team)), life(Team, Life),
    Unpaid = #sum { Each, Number : spared_life(Team, Each, Number) }.
% CR 704.5g: a creature must keep one toughness beyond its damage.
margin(toughness(Object), Toughness - Damage - 1) :-
    may_use_up(_, toughness(Object)), has(Object, toughness(Toughness)),
    Damage = #sum { Marked : damage(Object, Marked) }.
% CR 704.5b: there must be a card for each draw. No card may be taken from as deep as one that would act.
past_margin(Player, Card) :-
    acts_when_taken(Player, Lively), depth(Lively, Level), in_library(Player, Card), depth(Card, Depth),
    Level <= Depth.
limited_library(Player) :- taken_to(Player, hand).
limited_library(Player) :- acts_when_taken(Player, _).
margin(cards(Player), Cards) :-
    limited_library(Player),
    Cards = #sum { Copies, Card :
        in_library(Player, Card), pile(Card, Copies), not past_margin(Player, Card) }.
% A stowed pile may hold such a card (stowing.lp), so as many as the prospects could take are taken out of it.
acts_when_taken(Player, Pile) :-
    taken_to(Player, Zone), stowed(Pile, Key), owner(Pile, Player), Zone != hand : veilable(Key).
looks(top(Pile, Total - Clear)) :-
    stowed(Pile, _), acts_when_taken(Player, Pile), total_toll(cards(Player), Total),
    margin(cards(Player), Clear), Clear < Total, depth(Pile, Depth),
    Depth <= Other : acts_when_taken(Player, Card), depth(Card, Other).
% Those margins are the slack.
slack(Supply, Most) :- margin(Supply, Number), amount_cap(Plenty), Most = #min { Number; Plenty - 1 }.
% CR 701.17b: milling may take more than there is. Any other toll must have a known slack.
unlimited_supply(cards(Player)) :- taken_to(Player, _), not limited_library(Player).
unpredictable(Prospect) :-
    whole_toll(Prospect, Supply, _), not slack(Supply, _), not unlimited_supply(Supply).
