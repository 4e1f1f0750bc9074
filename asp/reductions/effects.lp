% The instructions that are foreseen (prospects.lp), with what each may change, cause and use up.
% Each adds to something or takes a fixed amount, so any number of them end the same in every order, unless
% one reads what another changes. Tokens are in token_effects.lp.

%! takes_event_size(Watcher, Amount): The triggered ability's amount is the size of the event that triggered
%!   it.
%! never_negative(Amount): The amount cannot be below zero.
%! takes_top(Item, Path, Zone, Player, Most): The instruction may put this many cards from the top of the
%!   player's library into the zone.
%! edict(Item, Name, Who, Test): The item has these players choose such permanents, to be kept under this
%!   name.

% CR 119.3: gaining and losing life.
foreseeable(Instruction) :-
    carries_out(_, _, Instruction), Instruction = (gain_life(_, _); lose_life(_, _)).
may_gain_life(Item, Path, Player) :-
    carries_out(Item, Path, gain_life(Who, _)), may_affect(Item, Who, Player).
may_lose_life(Item, Path, Player, Amount) :-
    carries_out(Item, Path, lose_life(Who, Amount)), may_affect(Item, Who, Player), player(Player).
% Either changes a life total, and is an event.
may_change_aspect(Item, life) :- may_gain_life(Item, _, _).
may_change_aspect(Item, life) :- may_lose_life(Item, _, _, _).
causes(Item, Path, happened(life_gained, unknown, Player, none, 1)) :- may_gain_life(Item, Path, Player).
causes(Item, Path, happened(life_lost, none, Player, none, 1)) :- may_lose_life(Item, Path, Player, _).
% A loss uses up life.
takes_toll(Item, (Path, Player), life(Team), Most) :-
    may_lose_life(Item, Path, Player, Amount), team(Player, Team), amount_at_most(Item, Amount, Most),
    not takes_event_size(Item, Amount).
% An ability may take as much as its event was large, which tolls.lp works out.
takes_event_size(trigger(Key), number(amount)) :- needs_bound(trigger(Key), number(amount)).
takes_toll(Item, (Path, Player), life(Team), mirrored) :-
    takes_event_size(Item, Amount), may_lose_life(Item, Path, Player, Amount), team(Player, Team).

% CR 120.1: damage is foreseen if it has one known source, and known recipients.
foreseeable(damage(Dealer, Things, Amount)) :- carries_out(_, _, damage(Dealer, Things, Amount)).
may_damage(Item, Path, Source, Thing, Amount) :-
    carries_out(Item, Path, damage(Dealer, Things, Amount)), stands_for(Item, Dealer, Source),
    may_affect(Item, Things, Thing).
unforeseeable(Item) :- carries_out(Item, Path, damage(_, _, _)), not may_damage(Item, Path, _, _, _).
unforeseeable(Item) :- may_damage(Item, Path, One, _, _), may_damage(Item, Path, Two, _, _), One < Two.
% It is not if infect, wither or deathtouch changes what it does.
unforeseeable(Item) :- may_damage(Item, _, Source, _, _), ability(Source, _, keyword(infect; wither)).
unforeseeable(Item) :- subject_to(_, all_damage_withers, _), may_damage(Item, _, _, _, _).
unforeseeable(Item) :-
    may_damage(Item, _, Source, Object, _), ability(Source, _, keyword(deathtouch)), creature(Object).
% Nor if it may be dealt to a planeswalker, a battle, or a player whose life cannot fall below some total.
unforeseeable(Item) :- may_damage(Item, _, _, Object, _), has(Object, type(planeswalker; battle)).
unforeseeable(Item) :- may_damage(Item, _, _, Player, _), subject_to(Player, life_floor(_), _).
% CR 120.10: nor if it may be dealt to a creature while something minds which damage is excess.
unforeseeable(Item) :- watching(excess_damage(_)), may_damage(Item, _, _, Object, _), creature(Object).
% CR 120.3a, 120.3f: a player loses that much life, and lifelink gains it.
may_lose_life(Item, Path, Player, Amount) :- may_damage(Item, Path, _, Player, Amount), player(Player).
may_gain_life(Item, Path, Player) :-
    may_damage(Item, Path, Source, _, _), ability(Source, _, keyword(lifelink)),
    has(Source, controller(Player)).
% CR 120.3e: damage is an event, and uses up a creature's toughness.
causes(Item, Path, happened(Kind, Source, Player, Thing, 1)) :-
    may_damage(Item, Path, Source, Thing, _), has(Source, controller(Player)),
    Kind = (damage(any; noncombat); damaged(any); deals(any)).
takes_toll(Item, Path, toughness(Object), Most) :-
    may_damage(Item, Path, _, Object, Amount), creature(Object), amount_at_most(Item, Amount, Most).

% CR 122.1a: +1/+1 counters, and kinds that mean nothing to the rules. CR 704.5q: unless they might cancel.
foreseeable(put_counters(Things, Kind, Amount)) :-
    carries_out(_, _, put_counters(Things, Kind, Amount)), not counters(_, pt(-1, -1), _),
    Kind = (pt(1, 1); "charge"; "energy"; "experience"; "quest").
may_change_aspect(Item, (counters; size)) :- carries_out(Item, _, put_counters(_, _, _)).
% They go on the source or its controller once, or else on any number of unknown objects.
given_counters(Item, Path, Sort, Holder, 1) :-
    carries_out(Item, Path, put_counters(Things, Sort, _)), Things = (self; you),
    stands_for(Item, Things, Holder).
given_counters(Item, Path, Sort, unknown, Plenty) :-
    carries_out(Item, Path, put_counters(Things, Sort, _)), Things != self, Things != you, amount_cap(Plenty).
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
% An effect until end of turn is foreseen if it has only such changes.
foreseeable(apply(Things, Changes, end_of_turn)) :- carries_out(_, _, apply(Things, Changes, end_of_turn)).
boosts(Item, Change) :- clause_of(Item, Clause), change_in(Clause, Change).
unforeseeable(Item) :- boosts(Item, Change), not mere_boost(Change).
may_change_aspect(Item, size) :- boosts(Item, pump(_, _)).
may_change_aspect(Item, keywords) :- boosts(Item, gain(_)).

% CR 106.4: mana waits in the pool, which no term in reading.lp reads.
foreseeable(add(Who, Mana, Limit)) :- carries_out(_, _, add(Who, Mana, Limit)).

% CR 121.1, 701.17a: drawing and milling take cards from the top of a library, and use it up.
foreseeable(Instruction) :- carries_out(_, _, Instruction), Instruction = (draw(_, _); mill(_, _)).
takes_top(Item, Path, hand, Player, Most) :-
    carries_out(Item, Path, draw(Who, Amount)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
takes_top(Item, Path, graveyard, Player, Most) :-
    carries_out(Item, Path, mill(Who, Amount)), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
takes_toll(Item, Path, cards(Player), Most) :- takes_top(Item, Path, _, Player, Most).
% Two draws take the same cards in either order, and so do two millings, but not one of each.
may_change_aspect(Item, (cards_in(Zone); cards_in(library); top_to(Zone, Player))) :-
    takes_top(Item, _, Zone, Player, _).
relies_on_aspect(Item, top_to(graveyard, Player)) :- takes_top(Item, _, hand, Player, _).
% Each card changes zone, and is drawn or milled.
causes(Item, Path, happened(Kind, top_card(Zone), Player, none, Most)) :-
    takes_top(Item, Path, Zone, Player, Most), Kind = moves((library; anywhere), (Zone; anywhere)).
causes(Item, Path, happened((drawn; drawn_extra), top_card(hand), Player, none, Most)) :-
    takes_top(Item, Path, hand, Player, Most).
causes(Item, Path, happened(milled, top_card(graveyard), Player, none, Most)) :-
    takes_top(Item, Path, graveyard, Player, Most).

% CR 701.22a, 701.25a: scrying and surveilling.
foreseeable(Instruction) :- carries_out(_, _, Instruction), Instruction = (scry(_, _); surveil(_, _)).
reorders_top(Item, Path, scried, library, Who, Amount) :- carries_out(Item, Path, scry(Who, Amount)).
reorders_top(Item, Path, surveilled, graveyard, Who, Amount) :- carries_out(Item, Path, surveil(Who, Amount)).
causes(Item, Path, happened(Kind, none, Player, none, 1)) :-
    reorders_top(Item, Path, Kind, _, Who, _), may_affect(Item, Who, Player).
% They take cards from the top too, and put them back or into the graveyard.
for_players(Item, Who) :- reorders_top(Item, _, _, _, Who, _).
needs_bound(Item, Amount) :- reorders_top(Item, _, _, _, _, Amount).
takes_top(Item, Path, Zone, Player, Most) :-
    reorders_top(Item, Path, _, Zone, Who, Amount), may_affect(Item, Who, Player),
    amount_at_most(Item, Amount, Most).
% They also reorder the top, so their order matters to all of these.
relies_on_aspect(Item, top_to((hand; graveyard; library), Player)) :-
    reorders_top(Item, _, _, _, Who, _), may_affect(Item, Who, Player).

% CR 608.2d, 609.3: an edict does nothing where there is nothing to choose. interference.lp
% sees that this stays so.
edict(Item, Name, Who, Test) :-
    carries_out(Item, _, choose(Name, Who, _, _, and(in(battlefield), Test))), Name < a.
need_requirements(Test) :- instruction_in(_, _, choose(_, _, _, _, and(in(battlefield), Test))).
foreseeable(Instruction) :-
    carries_out(_, _, Instruction),
    Instruction = (choose(Name, _, _, _, and(in(battlefield), _)); sacrifice(var(Name))), Name < a.
% It is not foreseen if any permanent has the types that it asks for, save the controller's own when only the
% other players choose among theirs.
edict_skips(Item, Test, Player) :-
    edict(Item, _, Who, Test), Who = (opponents(you); except(players, you)),
    requires(Test, controlled_by(var(chooser))), stands_for(Item, you, Player).
may_be_chosen(Item, Name) :-
    edict(Item, Name, _, Test), controls(Player, Object), not edict_skips(Item, Test, Player),
    has(Object, type(Type)) : requires(Test, type(Type)).
unforeseeable(Item) :- may_be_chosen(Item, _).
% Nor is a sacrifice of anything but what the edict chose, or an edict whose variable is already set.
unforeseeable(Item) :- carries_out(Item, _, sacrifice(var(Name))), not edict(Item, Name, _, _).
unforeseeable(Item) :-
    edict(Item, Name, _, _), in_prospect(Item, Context), bound(Context, Name, _).
