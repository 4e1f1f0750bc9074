% Whether prospects can resolve in any order with the same end. Between any two come state-based actions
% (CR 704.3), so that holds only while none of them would have anything to do.
%   wild(Prospect)                 nothing can be promised of it
%   interferes(One, Two)           what follows from one reads what follows from the other changes
%   whole_toll(Prospect, Supply, Most)   the most that it and all that follows take
%   slack(Supply, Most)            the most that can be taken without a state-based action

%! wild(Prospect)
%! interferes(One, Two)
%! whole_toll(Prospect, Supply, Each)
%! slack(Supply, Most)
%! unforeseeable(Item)
%! stirs(Item, Aspect)
%! lively_card(Player, Card)

wild(Prospect) :- follows_from(Prospect, Item), unforeseeable(Item).
affects_aspect(Prospect, Aspect) :- follows_from(Prospect, Item), stirs(Item, Aspect).
depends_on(Prospect, Aspect) :- follows_from(Prospect, Item), relies(Item, Aspect).
interferes(One, Two) :- affects_aspect(One, Aspect), depends_on(Two, Aspect).
% An amount that was worked out ahead must stay as it is, and an edict must go on finding nothing.
wild(Prospect) :-
    follows_from(Prospect, Item), edict(Item, _, _, Test), affects_aspect(_, permanents(Test)).
wild(Prospect) :-
    gauged(Prospect, Amount, _), minds(quantity(Amount), Aspect), affects_aspect(_, Aspect).

% CR 611.3a: static abilities follow the game. CR 604.3: defining ones do so in every zone.
static_in_force(static(Things, Changes), Object) :-
    foreseeing, ability(Object, _, continuous(Zone, Things, Changes)), works(Object, Zone).
static_in_force(static(Things, Changes), Effect) :-
    foreseeing, installed(Effect, continuous(_, Things, Changes)).
static_in_force(static(self, Changes), Object) :-
    foreseeing, ability(Object, _, defining(Changes)), permanent(Object).
scanned(Clause) :- static_in_force(Clause, _).
sways_static(Prospect, Clause) :-
    static_in_force(Clause, _), minds(Clause, Aspect), affects_aspect(Prospect, Aspect).
affects_aspect(Prospect, size) :-
    sways_static(Prospect, Clause), change_in(Clause, (pump(_, _); base_power(_))).
affects_aspect(Prospect, keywords) :- sways_static(Prospect, Clause), change_in(Clause, gain(_)).
% The size of a card elsewhere is not followed so closely.
size_read_elsewhere :-
    depends_on(_, size), ability(Card, _, defining(_)), zone(Card, Zone), Zone != battlefield,
    Zone != library.
size_read_elsewhere :- depends_on(_, size), depends_on(_, cards_in(library)).
affects_aspect(Prospect, size) :- size_read_elsewhere, prospect(Prospect, _).
% Some changes may come and go, since no foreseen instruction or state-based action reads them.
switching :- static_in_force(Clause, _), change_in(Clause, switch).
switching :- foreseeing, alters(_, _, switch).
irrelevant_change(Change) :- change_in(_, Change), Change = (pump(_, 0); base_power(_)), not switching.
irrelevant_change(gain(keyword(Keyword))) :- change_in(_, gain(keyword(Keyword))), combat_keyword(Keyword).
irrelevant_change(Change) :-
    change_in(_, Change),
    Change = (nothing; and(_, _); gain(activated(_, _, _)); gain_activated(_, _);
        rule(cant_attack; cant_attack(_); cant_block; cant_block(_); cant_be_blocked; cant_be_blocked_by(_);
            must_attack; attack_cost(_, _); doesnt_untap; cant_be_countered; cant_cast(_); spell_cost(_, _);
            as_flash(_); may_play(_); may_cast(_); may_play(_, _); may_cast(_, _); extra_lands(_);
            no_hand_limit)).
wild(Prospect) :- sways_static(Prospect, Clause), change_in(Clause, Change), not irrelevant_change(Change).

% They also reach a new token, and a card in its new zone. It must stay as harmless as it was foreseen to be.
weighed(Things) :- static_in_force(static(Things, _), _).
reaches_nothing_new(Things) :-
    static_in_force(static(Things, _), _), requires(Things, (self; host; you; players; opponents(_); spell)).
harmless_change(Change) :- irrelevant_change(Change).
harmless_change(pump(Power, Toughness)) :-
    change_in(_, pump(Power, Toughness)), never_negative(Toughness), not switching.
harmless_change(Change) :-
    change_in(_, Change),
    Change = (add(subtype(land, _)); rule(_);
        gain(keyword(lifelink; deathtouch; indestructible; hexproof; shroud; protection(_); ward(_);
            landwalk(_); prowess; exalted; infect; toxic(_)))).
may_alter_new_object(Things) :-
    static_in_force(static(Things, Changes), _), not reaches_nothing_new(Things),
    change_in(static(Things, Changes), Change), not harmless_change(Change).
unforeseeable(Item) :-
    mints(Item, _, _, _, _), may_alter_new_object(Things), not requires(Things, in(hand; graveyard; library)).
unforeseeable(Item) :-
    takes_top(Item, _, _, _, _), may_alter_new_object(Things), not requires(Things, in(battlefield)).

% CR 603.8, 611.2b, 702.5c, 702.11d, 702.16b: these tests are made afresh all the time, and must not change.
continual_test(provided(Condition)) :- pattern_in(_, state(Condition)).
continual_test(provided(Condition)) :- foreseeing, lasts(_, while(Condition)).
continual_test(fits(Things)) :-
    foreseeing, ability(Object, _, keyword(enchant(Things); protection(Things); hexproof_from(Things))),
    not zone(Object, library), not zone(Object, hand), not zone(Object, graveyard).
continual_test(fits(Things)) :- foreseeing, subject_to(_, cant_be_targeted_by(Things), _).
continual_test(waits_for(Pattern)) :- foreseeing, subject_to(_, no_trigger(Pattern), _).
scanned(Clause) :- continual_test(Clause).
wild(Prospect) :- continual_test(Clause), minds(Clause, Aspect), affects_aspect(Prospect, Aspect).

% CR 616.1f: each replacement applies once to an event, so none grows past (Size + Extra) * Factor.
enlarging_effect(Effect, Factor, Extra) :-
    follows_from(_, replacement(Effect)), enlarges(Effect, Factor, Extra),
    replaces_by(Effect, (damage(_); life_lost; created), _).
enlarging_effect(Effect, Factor, Extra) :-
    mirrors(_, _), follows_from(_, replacement(Effect)), enlarges(Effect, Factor, Extra),
    replaces_by(Effect, life_gained, _).
multipliers(Count, Largest) :-
    foreseeing, Count = #count { Effect : enlarging_effect(Effect, Each, _), Each > 1 },
    Largest = #max { 1; Each : enlarging_effect(_, Each, _) }.
wild(Prospect) :- multipliers(Count, _), Count > 3, prospect(Prospect, _).
growth(Factor, Extra) :-
    multipliers(Count, Largest), Extra = #sum { Each, Effect : enlarging_effect(Effect, _, Each) },
    Factor = #max { Largest; Largest * Largest : Count > 1; Largest * Largest * Largest : Count > 2 }.
% The size of an event is known only for a fixed gain of life.
gain_of(Item, Path, Number) :- carries_out(Item, Path, gain_life(_, Number)), Number < a, Number < 100.
event_size(Watcher, Number) :-
    mirrors(Watcher, _), meets(Item, Watcher, Path, _), gain_of(Item, Path, Number).
event_size(Watcher, Plenty) :-
    mirrors(Watcher, _), follows_from(_, Item), meets(Item, Watcher, Path, _), not gain_of(Item, Path, _),
    plenty(Plenty).
event_size(Watcher, Plenty) :-
    mirrors(Watcher, _), not watcher(Watcher, _, event(_, _, _, _)), plenty(Plenty).
step_toll(Item, Path, Supply, Number) :- takes_toll(Item, Path, Supply, Number), Number != mirrored.
step_toll(Item, Path, Supply, Most) :-
    takes_toll(Item, Path, Supply, mirrored), growth(Factor, Extra), plenty(Plenty),
    Size = #max { 0; Number : event_size(Item, Number) }, Most = #min { (Size + Extra) * Factor; Plenty }.
own_toll(Item, Supply, Most) :-
    takes_toll(Item, _, Supply, _), growth(Factor, Extra), plenty(Plenty),
    Total = #sum { (Number + Extra) * Factor, Path : step_toll(Item, Path, Supply, Number) },
    Most = #min { Total; Plenty }.
% CR 603.2c: an ability triggers at most once for each event.
triggerings(Prospect, Watcher, Most) :-
    prospect(Prospect, _), sets_off(Prospect, Watcher), takes_toll(Watcher, _, _, _), growth(Factor, Extra),
    plenty(Plenty),
    Total = #sum { (Times + Extra) * Factor, Path, Kind, One, Two, Three :
        meets(Prospect, Watcher, Path, happened(Kind, One, Two, Three, Times)) },
    Most = #min { Total; Plenty }.
% Further down a chain the events are not counted, so nothing there may take a toll.
unforeseeable(trigger(Key)) :- sets_off(trigger(Key), Watcher), takes_toll(Watcher, _, _, _).

% CR 704.3: nothing is checked during a resolution, so life that it surely gains makes up for life that it
% loses.
surely_done(Clause, top) :- doing(Clause, top, _).
surely_done(Clause, ((surely, Side), Path)) :-
    doing(Clause, ((surely, Side), Path), _), surely_done(Clause, Path).
surely_gains(Prospect, life(Team), (Line, Path), Number) :-
    prospect(Prospect, _), clause_of(Prospect, line(Line, Body)),
    doing(line(Line, Body), Path, gain_life(you, Number)), Number < a, 0 < Number, Number < 100,
    surely_done(line(Line, Body), Path), stands_for(Prospect, you, Player), team(Player, Team),
    not cannot_gain(Player).
net_toll(Prospect, Supply, Net) :-
    prospect(Prospect, _), own_toll(Prospect, Supply, Most), plenty(Plenty),
    Gain = #sum { Number, Path : surely_gains(Prospect, Supply, Path, Number), Most < Plenty },
    Net = #max { 0; Most - Gain }.
may_use_up(Prospect, Supply) :- follows_from(Prospect, Item), takes_toll(Item, _, Supply, _).
further_toll(Prospect, Supply, Watcher, Most) :-
    triggerings(Prospect, Watcher, Times), own_toll(Watcher, Supply, Each), plenty(Plenty),
    Most = #min { Times * Each; Plenty }.
whole_toll(Prospect, Supply, Most) :-
    may_use_up(Prospect, Supply), plenty(Plenty),
    Total = #sum { Net : net_toll(Prospect, Supply, Net);
        Each, Watcher : further_toll(Prospect, Supply, Watcher, Each) },
    Total > 0, Most = #min { Total; Plenty }.

% CR 704.5a, 704.5b, 704.5g: one life must be left, a card for each draw, and one toughness beyond the damage.
% Another way of paying may have cost more life (one_payment.lp).
margin(life(Team), Life - Unpaid - 1) :-
    may_use_up(_, life(Team)), life(Team, Life),
    Unpaid = #sum { Each, Number : spared_life(Team, Each, Number) }.
margin(toughness(Object), Toughness - Damage - 1) :-
    may_use_up(_, toughness(Object)), has(Object, toughness(Toughness)),
    Damage = #sum { Marked : damage(Object, Marked) }.
past_margin(Player, Card) :-
    lively_card(Player, Lively), depth(Lively, Level), in_library(Player, Card), depth(Card, Depth),
    Level <= Depth.
limited_library(Player) :- taken_to(Player, hand).
limited_library(Player) :- lively_card(Player, _).
margin(cards(Player), Cards) :-
    limited_library(Player),
    Cards = #sum { Copies, Card :
        in_library(Player, Card), pile(Card, Copies), not past_margin(Player, Card) }.
% A stowed pile may hold a lively card (stowing.lp), so as many as the prospects `call_on` are taken out of
% it.
lively_card(Player, Pile) :-
    taken_to(Player, Zone), stowed(Pile, Key), owner(Pile, Player), Zone != hand : veilable(Key).
looks(top(Pile, Total - Clear)) :-
    stowed(Pile, _), lively_card(Player, Pile), call_on(cards(Player), Total), margin(cards(Player), Clear),
    Clear < Total, depth(Pile, Depth), Depth <= Other : lively_card(Player, Card), depth(Card, Other).
slack(Supply, Most) :- margin(Supply, Number), plenty(Plenty), Most = #min { Number; Plenty - 1 }.
% CR 701.17b: milling may take more than there is.
unlimited_supply(cards(Player)) :- taken_to(Player, _), not limited_library(Player).
wild(Prospect) :- whole_toll(Prospect, Supply, _), not slack(Supply, _), not unlimited_supply(Supply).
