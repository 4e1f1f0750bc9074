% Excess damage (CR 120.4a, 120.10).

% CR 120.6: what is lethal to a creature is its toughness, less the damage that is marked on it.
enough_for(Object, Lethal) :-
    gauged(Object), creature(Object), has(Object, toughness(Toughness)),
    Marked = #sum { Damage : damage(Object, Damage) }, Lethal = #max { 0; Toughness - Marked }.
unsupported(excess_by_power) :- subject_to(Object, lethal_by_power, _), gauged(Object).
% CR 702.2c: from a source with deathtouch, 1 is enough.
enough_for(Object, 1) :-
    gauged_for(Object, Source), creature(Object), ability(Source, _, keyword(deathtouch)).
% CR 120.10: a planeswalker takes as much as its loyalty, and a battle its defense.
enough_for(Object, Number) :-
    gauged(Object), (Type, Kind) = ((planeswalker, "loyalty"); (battle, "defense")), has(Object, type(Type)),
    Number = #sum { There : counters(Object, Kind, There) }.
% CR 120.10: of several card types, the one that leaves the most excess counts.
gauged(Object) :- gauged_for(Object, _).
takes_at_most(Object, Least) :- enough_for(Object, Least), Least <= Other : enough_for(Object, Other).

% CR 120.10: abilities trigger on, and look back at, what all the sources together dealt beyond that.
gauged_for(Object, Source) :- watching(excess_damage(_)), dealt(_, Source, Object, _, _), permanent(Object).
occurs(excess_damage(Sort), Object, Player, none, Total - Least) :-
    watching(excess_damage(Sort)), dealt(_, _, Object, _, Kind), Sort = (Kind; any), controls(Player, Object),
    takes_at_most(Object, Least), Total = #sum { Damage, Key : dealt(Key, _, Object, Damage, _) },
    Total > Least.

% CR 120.4a: an effect may deal the excess to the permanent's controller, before anything is replaced.
subject(Source; Things) :- do(spilling(damage(Source, Things, _)), _).
sized(Amount) :- do(spilling(damage(_, _, Amount)), _).
spills(Dealer, Object, Number) :-
    do(spilling(damage(Source, Things, Amount)), _), among(Source, Dealer), among(Things, Object),
    damageable(Object), size(Amount, Number).
gauged_for(Object, Dealer) :- spills(Dealer, Object, _).
% Both parts are dealt at once.
propose(damage(Dealer, Object, Share, noncombat)) :-
    spills(Dealer, Object, Number), takes_at_most(Object, Least), Share = #min { Number; Least }, Share > 0.
propose(damage(Dealer, Player, Number - Least, noncombat)) :-
    spills(Dealer, Object, Number), takes_at_most(Object, Least), Number > Least, controls(Player, Object).
% Later instructions can ask whether there was any excess, even if it was then prevented.
reset(Context, spilled_on) :- do(spilling(_), Context).
assign(Context, spilled_on, Player) :-
    do(spilling(_), Context), propose(damage(_, Player, _, _)), player(Player).
% It is covered for one source and one permanent.
unsupported(excess_of_several) :- spills(_, _, _), #count { Dealer, Object : spills(Dealer, Object, _) } > 1.
