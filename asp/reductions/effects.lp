% What resolving something would do, found without doing it.
%
% A `prospect(Item, Context)` is a spell or ability that is about to resolve. An item `in_prospect` is that,
% or a triggered ability or replacement effect that it might meet (watchers.lp). From an item's clauses come:
%   stirs(Item, Aspect)                  what it may change, always by adding to it or taking a fixed amount
%   causes(Item, Path, Occurrence)       its events; the amount is the most times that each can happen
%   takes_toll(Item, Path, Supply, Most) what it uses up of life(Team), toughness(Object) or cards(Player)
%   unforeseeable(Item)                  it may do something else

%! prospect(Item, Context)
%! in_prospect(Item, Context)
%! causes(Item, Path, Argument3)
%! takes_toll(Item, Path, Supply, Most)
%! foresees(Context)
%! foreseeing
%! wording(Trigger, Clause)
%! clause_of(Item, Clause)
%! carries_out(Item, Path, Instruction)
%! stands_for(Item, Who, Player)
%! plenty(Plenty)
%! gauged(Item, Amount, Context)
%! mirrors(Watcher, Amount)
%! never_negative(Toughness)
%! takes_top(Item, Path, Zone, Player, Most)
%! relies(Item, Aspect)
%! edict(Item, Name, Who, Test)
%! mints(Item, Path, Values, Player, Most)
%! token_fails(Values, Test)

% A rule first says that it `foresees` each context that a prospect may have.
foreseeing :- foresees(_).
wording(Context, Part) :- foresees(Context), program(Context, Part).
wording(Context, one_of_these(Things)) :- foresees(Context), aimed(Context, _, Things).
scanned(Clause) :- wording(_, Clause).
in_prospect(Item, Context) :- prospect(Item, Context).
clause_of(Item, Clause) :- prospect(Item, Context), wording(Context, Clause).
known_clause(Clause) :- scanned(Clause), Clause = (line(_, _); provided(_); one_of_these(_); waits_for(_)).
unforeseeable(Item) :- clause_of(Item, Clause), not known_clause(Clause).
unforeseeable(Item) :- clause_of(Item, Clause), illegible(Clause).
carries_out(Item, (Line, Path), Instruction) :-
    clause_of(Item, line(Line, Body)), doing(line(Line, Body), Path, Instruction),
    not arranges(Instruction, _, _), Instruction != nothing.
unforeseeable(Item) :- carries_out(Item, _, Instruction), not foreseeable(Instruction).
stirs(Item, (everything; cards_in(stack))) :- prospect(Item, _).

% CR 603.8, 704.5v, 714.4: more can happen merely because these abilities leave the stack.
unforeseeable(Item) :-
    prospect(Item, Context), origin(Context, key(Object, Id)),
    ability(Object, Id, triggered(_, (state(_); chapter(_)), _)).
unforeseeable(Item) :- in_prospect(Item, _), stands_for(Item, self, Object), has(Object, type(battle)).

% stands_for(Item, Things, X): all that a reference could stand for, where that is known.
stands_for(Item, self, Object) :- in_prospect(Item, on(Object)).
stands_for(Item, you, Player) :- in_prospect(Item, on(Object)), answers_for(Object, Player).
stands_for(Item, Name, Value) :- in_prospect(Item, Context), Name = (self; you), bound(Context, Name, Value).
stands_for(Item, var(Name), Value) :-
    prospect(Item, Context), Name = (object; player; other), bound(Context, Name, Value).
stands_for(Item, target(Slot), Thing) :- prospect(Item, Item), bound(Item, target(Slot), Thing).
stands_for(Item, players, Player) :- in_prospect(Item, _), playing(Player).
stands_for(Item, opponents(you), Other) :- stands_for(Item, you, Player), opponent(Player, Other).
stands_for(Item, controller(var(object)), Player) :-
    stands_for(Item, var(object), Object), has(Object, controller(Player)).
stands_for(Item, target(Slot), Player) :-
    clause_of(Item, Clause), doing(Clause, _, targeting(Slot, _, _, Who, _)),
    Who = (players; opponents(you)), stands_for(Item, Who, Player).
% Otherwise an instruction for players may be for any of them.
for_players(Item, Who) :-
    carries_out(Item, _, (gain_life(Who, _); lose_life(Who, _); draw(Who, _); mill(Who, _);
        create(Who, _, _, _); investigate(Who, _))).
for_players(Item, Who) :- carries_out(Item, _, damage(_, Who, _)), Who = (controller(_); var(player)).
may_affect(Item, Things, Thing) :- stands_for(Item, Things, Thing).
may_affect(Item, Who, Player) :- for_players(Item, Who), not stands_for(Item, Who, _), playing(Player).

% at_most(Item, Amount, Number). A number past `plenty` stands for any number, and keeps products in range.
plenty(10000) :- foreseeing.
needs_bound(Item, Amount) :-
    carries_out(Item, _, (lose_life(_, Amount); damage(_, _, Amount); draw(_, Amount); mill(_, Amount);
        create(_, Amount, _, _))).
scanned(quantity(Amount)) :-
    doing(_, _, (lose_life(_, Amount); damage(_, _, Amount); draw(_, Amount); mill(_, Amount);
        scry(_, Amount); surveil(_, Amount); create(_, Amount, _, _))).
% An amount is worked out now if it will be the same then. hazards.lp sees to that.
gauged(Item, Amount, Context) :-
    needs_bound(Item, Amount), Amount >= a, prospect(Item, Context), not illegible(quantity(Amount)),
    not recalls_variable(quantity(Amount), target), not minds(quantity(Amount), events(_)).
need(Amount, Context) :- gauged(_, Amount, Context).
estimate(Item, Number, Number) :- needs_bound(Item, Number), Number < a.
estimate(Item, Amount, Number) :- gauged(Item, Amount, Context), amount(Amount, Context, Number).
amount_at_most(Item, Amount, Most) :-
    needs_bound(Item, Amount), plenty(Plenty),
    Most = #min { Plenty; (Number + |Number|) / 2 : estimate(Item, Amount, Number) }.

% CR 119.3: gaining and losing life.
foreseeable(Instruction) :-
    carries_out(_, _, Instruction), Instruction = (gain_life(_, _); lose_life(_, _)).
may_gain_life(Item, Path, Player) :-
    carries_out(Item, Path, gain_life(Who, _)), may_affect(Item, Who, Player).
may_lose_life(Item, Path, Player, Amount) :-
    carries_out(Item, Path, lose_life(Who, Amount)), may_affect(Item, Who, Player), player(Player).
stirs(Item, life) :- may_gain_life(Item, _, _).
stirs(Item, life) :- may_lose_life(Item, _, _, _).
causes(Item, Path, happened(life_gained, unknown, Player, none, 1)) :- may_gain_life(Item, Path, Player).
causes(Item, Path, happened(life_lost, none, Player, none, 1)) :- may_lose_life(Item, Path, Player, _).
takes_toll(Item, (Path, Player), life(Team), Most) :-
    may_lose_life(Item, Path, Player, Amount), team(Player, Team), amount_at_most(Item, Amount, Most),
    not mirrors(Item, Amount).
% An ability may take as much as its event was large, which hazards.lp works out.
mirrors(trigger(Key), number(amount)) :- needs_bound(trigger(Key), number(amount)).
takes_toll(Item, (Path, Player), life(Team), mirrored) :-
    mirrors(Item, Amount), may_lose_life(Item, Path, Player, Amount), team(Player, Team).

% CR 120.3a, 120.3e, 120.3f: damage from one known source to players and creatures, with lifelink.
foreseeable(damage(Dealer, Things, Amount)) :- carries_out(_, _, damage(Dealer, Things, Amount)).
may_damage(Item, Path, Source, Thing, Amount) :-
    carries_out(Item, Path, damage(Dealer, Things, Amount)), stands_for(Item, Dealer, Source),
    may_affect(Item, Things, Thing).
unforeseeable(Item) :- carries_out(Item, Path, damage(_, _, _)), not may_damage(Item, Path, _, _, _).
unforeseeable(Item) :- may_damage(Item, Path, One, _, _), may_damage(Item, Path, Two, _, _), One < Two.
unforeseeable(Item) :- may_damage(Item, _, Source, _, _), ability(Source, _, keyword(infect; wither)).
unforeseeable(Item) :-
    may_damage(Item, _, Source, Object, _), ability(Source, _, keyword(deathtouch)), creature(Object).
unforeseeable(Item) :- may_damage(Item, _, _, Object, _), has(Object, type(planeswalker; battle)).
unforeseeable(Item) :- may_damage(Item, _, _, Player, _), subject_to(Player, life_floor(_), _).
may_lose_life(Item, Path, Player, Amount) :- may_damage(Item, Path, _, Player, Amount), player(Player).
may_gain_life(Item, Path, Player) :-
    may_damage(Item, Path, Source, _, _), ability(Source, _, keyword(lifelink)),
    has(Source, controller(Player)).
causes(Item, Path, happened(Kind, Source, Player, Thing, 1)) :-
    may_damage(Item, Path, Source, Thing, _), has(Source, controller(Player)),
    Kind = (damage(any; noncombat); damaged(any); deals(any)).
takes_toll(Item, Path, toughness(Object), Most) :-
    may_damage(Item, Path, _, Object, Amount), creature(Object), amount_at_most(Item, Amount, Most).

% CR 122.1a: +1/+1 counters, and kinds that mean nothing to the rules. CR 704.5q: unless they might cancel.
foreseeable(put_counters(Things, Kind, Amount)) :-
    carries_out(_, _, put_counters(Things, Kind, Amount)), not counters(_, pt(-1, -1), _),
    Kind = (pt(1, 1); "charge"; "energy"; "experience"; "quest").
stirs(Item, (counters; size)) :- carries_out(Item, _, put_counters(_, _, _)).
given_counters(Item, Path, Sort, Holder, 1) :-
    carries_out(Item, Path, put_counters(Things, Sort, _)), Things = (self; you),
    stands_for(Item, Things, Holder).
given_counters(Item, Path, Sort, unknown, Plenty) :-
    carries_out(Item, Path, put_counters(Things, Sort, _)), Things != self, Things != you, plenty(Plenty).
causes(Item, Path, happened(Kind, Holder, unknown, unknown, Times)) :-
    given_counters(Item, Path, Sort, Holder, Times),
    Kind = (counters_put(Sort); counters_put(any); counters_put_by_effect).

% CR 613.4c: bonuses add up in any order. CR 613.1f: so do keywords that are gained.
never_negative(Amount) :- term_in(_, Amount), Amount < a, Amount >= 0.
never_negative(count(Things)) :- term_in(_, count(Things)).
mere_boost(and(One, Two)) :- change_in(_, and(One, Two)).
mere_boost(pump(Power, Toughness)) :-
    change_in(_, pump(Power, Toughness)), never_negative(Power), never_negative(Toughness).
mere_boost(gain(keyword(Keyword))) :- change_in(_, gain(keyword(Keyword))), combat_keyword(Keyword).
foreseeable(apply(Things, Changes, end_of_turn)) :- carries_out(_, _, apply(Things, Changes, end_of_turn)).
boosts(Item, Change) :- clause_of(Item, Clause), change_in(Clause, Change).
unforeseeable(Item) :- boosts(Item, Change), not mere_boost(Change).
stirs(Item, size) :- boosts(Item, pump(_, _)).
stirs(Item, keywords) :- boosts(Item, gain(_)).

% CR 106.4: mana waits in the pool, which no legible term reads.
foreseeable(add(Who, Mana, Limit)) :- carries_out(_, _, add(Who, Mana, Limit)).

% CR 121.1, 701.17a: two draws take the same cards in either order, and so do two millings, but not one of
% each.
foreseeable(Instruction) :- carries_out(_, _, Instruction), Instruction = (draw(_, _); mill(_, _)).
takes_top(Item, Path, hand, Player, Most) :-
    carries_out(Item, Path, draw(Who, Amount)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
takes_top(Item, Path, graveyard, Player, Most) :-
    carries_out(Item, Path, mill(Who, Amount)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
stirs(Item, (cards_in(Zone); cards_in(library); top_to(Zone, Player))) :- takes_top(Item, _, Zone, Player, _).
relies(Item, top_to(graveyard, Player)) :- takes_top(Item, _, hand, Player, _).
causes(Item, Path, happened(Kind, top_card(Zone), Player, none, Most)) :-
    takes_top(Item, Path, Zone, Player, Most), Kind = moves((library; anywhere), (Zone; anywhere)).
causes(Item, Path, happened((drawn; drawn_extra), top_card(hand), Player, none, Most)) :-
    takes_top(Item, Path, hand, Player, Most).
causes(Item, Path, happened(milled, top_card(graveyard), Player, none, Most)) :-
    takes_top(Item, Path, graveyard, Player, Most).
% CR 701.22a, 701.25a: scrying and surveilling also reorder the top, so their order matters to all of these.
foreseeable(Instruction) :- carries_out(_, _, Instruction), Instruction = (scry(_, _); surveil(_, _)).
reorders_top(Item, Path, scried, library, Who, Amount) :- carries_out(Item, Path, scry(Who, Amount)).
reorders_top(Item, Path, surveilled, graveyard, Who, Amount) :- carries_out(Item, Path, surveil(Who, Amount)).
for_players(Item, Who) :- reorders_top(Item, _, _, _, Who, _).
needs_bound(Item, Amount) :- reorders_top(Item, _, _, _, _, Amount).
takes_top(Item, Path, Zone, Player, Most) :-
    reorders_top(Item, Path, _, Zone, Who, Amount), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
relies(Item, top_to((hand; graveyard; library), Player)) :-
    reorders_top(Item, _, _, _, Who, _), may_affect(Item, Who, Player).
causes(Item, Path, happened(Kind, none, Player, none, 1)) :-
    reorders_top(Item, Path, Kind, _, Who, _), may_affect(Item, Who, Player).
takes_toll(Item, Path, cards(Player), Most) :- takes_top(Item, Path, _, Player, Most).

% CR 608.2d, 609.3: where there is nothing to choose, an edict does nothing. hazards.lp sees that it stays so.
edict(Item, Name, Who, Test) :-
    carries_out(Item, _, choose(Name, Who, _, _, and(in(battlefield), Test))), Name < a.
weighed(Test) :- doing(_, _, choose(_, _, _, _, and(in(battlefield), Test))).
edict_skips(Item, Test, Player) :-
    edict(Item, _, Who, Test), Who = (opponents(you); except(players, you)),
    requires(Test, controlled_by(var(chooser))), stands_for(Item, you, Player).
may_be_chosen(Item, Name) :-
    edict(Item, Name, _, Test), controls(Player, Object), not edict_skips(Item, Test, Player),
    has(Object, type(Type)) : requires(Test, type(Type)).
unforeseeable(Item) :- may_be_chosen(Item, _).
foreseeable(Instruction) :-
    carries_out(_, _, Instruction),
    Instruction = (choose(Name, _, _, _, and(in(battlefield), _)); sacrifice(var(Name))), Name < a.
unforeseeable(Item) :- carries_out(Item, _, sacrifice(var(Name))), not edict(Item, Name, _, _).
unforeseeable(Item) :-
    edict(Item, Name, _, _), in_prospect(Item, Context), bound(Context, Name, _).

% CR 111.1: tokens that do nothing by themselves, and that no state-based action removes (CR 704.5f, 704.5j).
mints(Item, Path, Values, Player, Most) :-
    carries_out(Item, Path, create(Who, Amount, Values, _)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
foreseen_token(Values) :- carries_out(_, _, create(_, _, Values, _)).
token_trait(token(Traits), Traits) :- foreseen_token(token(Traits)).
token_trait(Values, (One; Two)) :- token_trait(Values, and(One, Two)).
token_trait(predefined(Name), (type(artifact); subtype(artifact, Name))) :-
    foreseen_token(predefined(Name)), gadget(Name, _, artifact, _, _).
asks_traits(predefined(Name)) :- foreseen_token(predefined(Name)).
inert_trait(Trait) :-
    token_trait(_, Trait),
    Trait = (and(_, _); name(_); colour(_); type(creature; artifact); subtype((creature; artifact), _);
        power(_); ability(_, (activated(_, _, _); keyword(lifelink; deathtouch; prowess)))).
inert_trait(toughness(Toughness)) :- token_trait(_, toughness(Toughness)), Toughness > 0.
inert_trait(ability(Id, keyword(Keyword))) :-
    token_trait(_, ability(Id, keyword(Keyword))), combat_keyword(Keyword).
token_may_act(Values) :- token_trait(Values, Trait), not inert_trait(Trait).
foreseeable(create(Who, Amount, Values, Entry)) :-
    carries_out(_, _, create(Who, Amount, Values, Entry)), token_trait(Values, _), not token_may_act(Values).
causes(Item, Path, happened((enters; created), new_token(Values, Player), Player, none, Most)) :-
    mints(Item, Path, Values, Player, Most).
stirs(Item, cards_in(battlefield)) :- mints(Item, _, _, _, _).
weighed(Test) :- foreseen_token(_), minds(_, permanents(Test)).
stirs(Item, permanents(Test)) :-
    mints(Item, _, Values, _, _), minds(_, permanents(Test)), not token_fails(Values, Test).
token_fails(Values, Test) :-
    foreseen_token(Values), requires(Test, Trait), Trait = (type(_); subtype(_, _); supertype(_)),
    not token_trait(Values, Trait).
token_fails(Values, Test) :- foreseen_token(Values), requires(Test, (non(token); card)).

% CR 701.16a: to investigate is to create a Clue.
foreseeable(investigate(Who, 1)) :- carries_out(_, _, investigate(Who, 1)).
foreseen_token(predefined("Clue")) :- carries_out(_, _, investigate(_, _)).
mints(Item, Path, predefined("Clue"), Player, 1) :-
    carries_out(Item, Path, investigate(Who, _)), may_affect(Item, Who, Player).
causes(Item, Path, happened(investigated, none, Player, none, 1)) :-
    carries_out(Item, Path, investigate(Who, _)), may_affect(Item, Who, Player).

stirs(Item, events(Kind)) :- causes(Item, _, happened(Kind, _, _, _, _)).
relies(Item, Aspect) :- clause_of(Item, Clause), minds(Clause, Aspect).
