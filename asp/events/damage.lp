% Damage (CR 120). The event is damage(Source, Recipient, Damage, Kind), of the kind combat or noncombat.

%! damageable(Recipient): This player or permanent can be dealt damage (CR 120.1a).
%! dealt(Key, Source, Recipient, Damage, Kind): The damage is dealt now, after replacement and
%!   prevention (CR 120.4b).
%! put_by(Holder, Player) [state, ignored as transient]: The counters that the holder is about to get from
%!   damage are put by this player.
%! hit_by_deathtouch(Object) [state, ignored as transient]: The creature has been dealt damage by a source
%!   with
%!   deathtouch since state-based actions were last checked (CR 702.2b).
%! floor_under(Player, Floor): The player is being dealt damage, and an effect keeps it from taking their life
%!   total below this.

% CR 120.1a: only players, creatures, planeswalkers and battles are dealt damage.
damageable(Player) :- playing(Player).
damageable(Object) :- permanent(Object), has(Object, type(creature; planeswalker; battle)).
% CR 120.2a, 120.2b: damage comes from combat or from an effect.
data(combat; noncombat).

% CR 120.3: the results of damage, each as damage_result(Recipient, Result, Key, Number).

% CR 120.3a, 120.3b: a player loses life, or gets poison from a source with infect.
infects(Source) :- dealt(_, Source, _, _, _), ability(Source, _, keyword(infect)).
damage_result(Player, life, Key, Damage) :-
    dealt(Key, Source, Player, Damage, _), player(Player), not infects(Source),
    not subject_to(Player, damage_infects, _), not subject_to(Player, damage_spares_life, _).
damage_result(Player, gains("poison"), Key, Damage) :-
    subject_to(Player, damage_infects, _), dealt(Key, _, Player, Damage, _).
damage_result(Player, gains("poison"), Key, Damage) :-
    dealt(Key, Source, Player, Damage, _), player(Player), infects(Source).
% CR 120.3c, 120.3h: planeswalkers and battles lose counters.
damage_result(Object, loses("loyalty"), Key, Damage) :-
    dealt(Key, _, Object, Damage, _), has(Object, type(planeswalker)).
damage_result(Object, loses("defense"), Key, Damage) :-
    dealt(Key, _, Object, Damage, _), has(Object, type(battle)).
% CR 120.3d, 120.3e: a creature gets -1/-1 counters from wither and infect, and is marked otherwise.
withers(Source) :- dealt(_, Source, _, _, _), ability(Source, _, keyword(infect; wither)).
withers(Source) :- subject_to(_, all_damage_withers, _), dealt(_, Source, _, _, _).
damage_result(Object, gains(pt(-1, -1)), Key, Damage) :-
    dealt(Key, Source, Object, Damage, _), creature(Object), withers(Source).
damage_result(Object, marks, Key, Damage) :-
    dealt(Key, Source, Object, Damage, _), creature(Object), not withers(Source).
% CR 120.3f, 702.15e: each source with lifelink is one gain of life.
gains_life(Player, Total, Source) :-
    dealt(_, Source, _, _, _), ability(Source, _, keyword(lifelink)), has(Source, controller(Player)),
    Total = #sum { Damage, Key : dealt(Key, Source, _, Damage, _) }.
% CR 120.3g: toxic adds poison to combat damage.
damage_result(Player, gains("poison"), (Key, Id), Number) :-
    dealt(Key, Source, Player, _, combat), player(Player), ability(Source, Id, keyword(toxic(Number))).
% CR 702.2b: deathtouch is remembered until state-based actions are next checked.
add(hit_by_deathtouch(Object)) :-
    dealt(_, Source, Object, _, _), creature(Object), ability(Source, _, keyword(deathtouch)).

% CR 120.3b, 120.3d: counters from damage are put by the source's controller, if anything asks who puts them.
placer_matters :- watching(counters_put(_)).
placer_matters :- intercepting(counters_put(_)).
places(Player, Holder) :-
    placer_matters, damage_result(Holder, gains(_), (Key; (Key, _)), _), dealt(Key, Source, _, _, _),
    has(Source, controller(Player)).
% Counters from several players' sources are then refused.
unsupported(counters_from_several_players) :- places(One, Holder), places(Two, Holder), One < Two.
% That player is remembered until the counters have been put.
add(put_by(Holder, Player)) :- places(Player, Holder).
placer(Holder, Player) :- counter_holder(Holder), put_by(Holder, Player).
then(bookkeeping, forget_placers, game) :- places(_, _).
del(put_by(Holder, Player)) :- do(forget_placers, _), put_by(Holder, Player).

% CR 120.4b: replacement and prevention effects have their chance, and then the damage is dealt.
would(Key, happened(damage(Sort), Source, Player, Recipient, Damage)) :-
    intercepting(damage(Sort)), upcoming(Key, damage(Source, Recipient, Damage, Kind)), Sort = (Kind; any),
    has(Source, controller(Player)).
dealt(Key, Source, Recipient, Damage, Kind) :-
    keyed(Key, damage(Source, Recipient, Damage, Kind)), damageable(Recipient).
report(event("120.4b", damage(Source, Recipient, Damage, Kind))) :- dealt(_, Source, Recipient, Damage, Kind).
% CR 120.4b: abilities trigger on each lot of damage.
occurs(damage(Sort), Source, Player, Recipient, Damage) :-
    watching(damage(Sort)), dealt(_, Source, Recipient, Damage, Kind), Sort = (Kind; any),
    has(Source, controller(Player)).
% Some trigger once on all that a recipient is dealt, or on all that a source deals.
occurs(damaged(Sort), none, none, Recipient, Total) :-
    watching(damaged(Sort)), dealt(_, _, Recipient, _, Kind), Sort = (Kind; any),
    Total = #sum { Damage, Key : dealt(Key, _, Recipient, Damage, _) }.
occurs(deals(Sort), Source, Player, none, Total) :-
    watching(deals(Sort)), dealt(_, Source, _, _, Kind), Sort = (Kind; any), has(Source, controller(Player)),
    Total = #sum { Damage, Key : dealt(Key, Source, _, Damage, _) }.

% CR 120.4c: like results are added up.
total_result(Recipient, Result, Total) :-
    damage_result(Recipient, Result, _, _),
    Total = #sum { Number, Key : damage_result(Recipient, Result, Key, Number) }.
% CR 120.4c: a loss of life and a change of counters are events in their turn.
loses_life(Player, Total) :- total_result(Player, life, Total), not floor_under(Player, _).
propose(put_counters(Holder, Kind, Total)) :- total_result(Holder, gains(Kind), Total).
propose(remove_counters(Holder, Kind, Total)) :- total_result(Holder, loses(Kind), Total).
% CR 120.3e: marked damage adds to what is there.
del(damage(Object, Old)) :- total_result(Object, marks, _), damage(Object, Old).
add(damage(Object, Total + Before)) :-
    total_result(Object, marks, Total), Before = #sum { Old : damage(Object, Old) }.

% CR 120.4c, 120.4d: an effect may keep damage from taking a life total below a floor.
% It does nothing for a total that is lower already.
floor_under(Player, Floor) :-
    total_result(Player, life, _), subject_to(Player, life_floor(Floor), _), life_total(Player, Life),
    Life >= Floor.
% The loss stops at the highest floor. The effect sees the whole event, with its gains of life.
loses_life(Player, Loss) :-
    floor_under(Player, Floor), Floor >= Other : floor_under(Player, Other);
    total_result(Player, life, Total), life_total(Player, Life), offset_by(Player, Gain),
    Loss = #min { Total; Life + Gain - Floor }.
offset_by(Player, Gain) :-
    floor_under(Player, _), team(Player, Team),
    Gain = #sum { Number, Source :
        gain_alongside(Mate, Number, Source), team(Mate, Team), not cannot_gain(Mate) }.
% Those come from lifelink, and from a rider that gains as much life as was prevented.
gain_alongside(Player, Number, Source) :- floor_under(_, _), gains_life(Player, Number, Source).
healing_rider(Context) :-
    floor_under(_, _), riding(Context, (Heal; if(_, Heal, nothing))), Heal = gain_life(you, number(amount)).
gain_alongside(Player, Number, Context) :-
    healing_rider(Context), bound(Context, you, Player), bound(Context, amount, Number).
% A floor is refused beside any other rider, and beside an effect that could replace that loss or gain.
unsupported(life_floor_among_replacements) :-
    floor_under(_, _), riding(Context, _), not healing_rider(Context).
unsupported(life_floor_among_replacements) :- floor_under(_, _), intercepting(life_lost).
unsupported(life_floor_among_replacements) :- offset_by(_, Gain), Gain > 0, intercepting(life_gained).
% It is also refused if a teammate loses life to the same damage.
unsupported(life_floor_for_a_team) :-
    floor_under(Player, _), team(Player, Team), team(Mate, Team), Mate != Player, total_result(Mate, life, _).
