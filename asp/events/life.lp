% Damage (CR 120) and life (CR 119).

%! touched(Object) [state, ignored as transient]
%! put_by(Holder, Player) [state, ignored as transient]
%! dealt(Key, Source, Recipient, Damage, Kind)
%! damageable(Recipient)
%! loses_life(Player, Number)
%! floor_under(Player, Floor)
%! gains_life(Player, Number, Source)
%! cannot_gain(Player)
%! cannot_lose_life(Player)

% CR 120.1a: only players, creatures, planeswalkers and battles are dealt damage.
damageable(Player) :- playing(Player).
damageable(Object) :- permanent(Object), has(Object, type(creature; planeswalker; battle)).

would(Key, happened(damage(Sort), Source, Player, Recipient, Damage)) :-
    intercepting(damage(Sort)), upcoming(Key, damage(Source, Recipient, Damage, Kind)), Sort = (Kind; any),
    has(Source, controller(Player)).
data(combat; noncombat).

dealt(Key, Source, Recipient, Damage, Kind) :-
    keyed(Key, damage(Source, Recipient, Damage, Kind)), damageable(Recipient).
report(event("120.4b", damage(Source, Recipient, Damage, Kind))) :- dealt(_, Source, Recipient, Damage, Kind).
occurs(damage(Sort), Source, Player, Recipient, Damage) :-
    watching(damage(Sort)), dealt(_, Source, Recipient, Damage, Kind), Sort = (Kind; any),
    has(Source, controller(Player)).
occurs(damaged(Sort), none, none, Recipient, Total) :-
    watching(damaged(Sort)), dealt(_, _, Recipient, _, Kind), Sort = (Kind; any),
    Total = #sum { Damage, Key : dealt(Key, _, Recipient, Damage, _) }.
occurs(deals(Sort), Source, Player, none, Total) :-
    watching(deals(Sort)), dealt(_, Source, _, _, Kind), Sort = (Kind; any), has(Source, controller(Player)),
    Total = #sum { Damage, Key : dealt(Key, Source, _, Damage, _) }.

% CR 120.4c: the results of damage are events in their turn. yields(Recipient, Result, Key, Number) adds them
% up.
infects(Source) :- dealt(_, Source, _, _, _), ability(Source, _, keyword(infect)).
withers(Source) :- dealt(_, Source, _, _, _), ability(Source, _, keyword(infect; wither)).
% CR 120.3a, 120.3b: a player loses life, or gets poison from a source with infect.
yields(Player, life, Key, Damage) :-
    dealt(Key, Source, Player, Damage, _), player(Player), not infects(Source).
yields(Player, gains("poison"), Key, Damage) :-
    dealt(Key, Source, Player, Damage, _), player(Player), infects(Source).
% CR 120.3g: toxic adds poison to combat damage.
yields(Player, gains("poison"), (Key, Id), Number) :-
    dealt(Key, Source, Player, _, combat), player(Player), ability(Source, Id, keyword(toxic(Number))).
% CR 120.3c, 120.3h: planeswalkers and battles lose counters.
yields(Object, loses("loyalty"), Key, Damage) :-
    dealt(Key, _, Object, Damage, _), has(Object, type(planeswalker)).
yields(Object, loses("defense"), Key, Damage) :- dealt(Key, _, Object, Damage, _), has(Object, type(battle)).
% CR 120.3d, 120.3e: a creature gets -1/-1 counters from wither and infect, and is marked otherwise.
yields(Object, gains(pt(-1, -1)), Key, Damage) :-
    dealt(Key, Source, Object, Damage, _), creature(Object), withers(Source).
yields(Object, marks, Key, Damage) :-
    dealt(Key, Source, Object, Damage, _), creature(Object), not withers(Source).
in_all(Recipient, Result, Total) :-
    yields(Recipient, Result, _, _), Total = #sum { Number, Key : yields(Recipient, Result, Key, Number) }.
loses_life(Player, Total) :- in_all(Player, life, Total), not floor_under(Player, _).
propose(put_counters(Holder, Kind, Total)) :- in_all(Holder, gains(Kind), Total).
propose(remove_counters(Holder, Kind, Total)) :- in_all(Holder, loses(Kind), Total).
del(damage(Object, Old)) :- in_all(Object, marks, _), damage(Object, Old).
add(damage(Object, Total + Before)) :-
    in_all(Object, marks, Total), Before = #sum { Old : damage(Object, Old) }.
% CR 120.3b, 120.3d: those counters are put by the source's controller. put_by(Holder, Player) says so until
% they are.
minds_placer :- watching(counters_put(_)).
minds_placer :- intercepting(counters_put(_)).
places(Player, Holder) :-
    minds_placer, yields(Holder, gains(_), (Key; (Key, _)), _), dealt(Key, Source, _, _, _),
    has(Source, controller(Player)).
unsupported(counters_from_several_players) :- places(One, Holder), places(Two, Holder), One < Two.
add(put_by(Holder, Player)) :- places(Player, Holder).
placer(Holder, Player) :- counter_holder(Holder), put_by(Holder, Player).
then(bookkeeping, forget_placers, game) :- places(_, _).
del(put_by(Holder, Player)) :- do(forget_placers, _), put_by(Holder, Player).
% CR 702.2b: deathtouch is remembered until state-based actions are next checked.
add(touched(Object)) :-
    dealt(_, Source, Object, _, _), creature(Object), ability(Source, _, keyword(deathtouch)).
% CR 120.3f, 702.15e: each source with lifelink is one gain of life.
gains_life(Player, Total, Source) :-
    dealt(_, Source, _, _, _), ability(Source, _, keyword(lifelink)), has(Source, controller(Player)),
    Total = #sum { Damage, Key : dealt(Key, Source, _, Damage, _) }.

% CR 120.4c, 120.4d: an effect may keep damage from taking a life total below a floor.
% It sees the whole event, with its gains of life, and does nothing for a total that is lower already.
floor_under(Player, Floor) :-
    in_all(Player, life, _), subject_to(Player, life_floor(Floor), _), life_total(Player, Life),
    Life >= Floor.
loses_life(Player, Loss) :-
    floor_under(Player, Floor), Floor >= Other : floor_under(Player, Other);
    in_all(Player, life, Total), life_total(Player, Life), offset_by(Player, Gain),
    Loss = #min { Total; Life + Gain - Floor }.
gain_alongside(Player, Number, Source) :- floor_under(_, _), gains_life(Player, Number, Source).
healing_rider(Context) :-
    floor_under(_, _), riding(Context, (Heal; if(_, Heal, nothing))), Heal = gain_life(you, number(amount)).
gain_alongside(Player, Number, Context) :-
    healing_rider(Context), bound(Context, you, Player), bound(Context, amount, Number).
offset_by(Player, Gain) :-
    floor_under(Player, _), team(Player, Team),
    Gain = #sum { Number, Source :
        gain_alongside(Mate, Number, Source), team(Mate, Team), not cannot_gain(Mate) }.
unsupported(life_floor_among_replacements) :-
    floor_under(_, _), riding(Context, _), not healing_rider(Context).
unsupported(life_floor_among_replacements) :- floor_under(_, _), intercepting(life_lost).
unsupported(life_floor_among_replacements) :- offset_by(_, Gain), Gain > 0, intercepting(life_gained).
unsupported(life_floor_for_a_team) :-
    floor_under(Player, _), team(Player, Team), team(Mate, Team), Mate != Player, in_all(Mate, life, _).

% CR 119.7, 119.8, 614.17c: a gain or loss that can't happen is not even proposed.
% CR 810.9g, 810.9h: for the whole team.
cannot_gain(Player) :-
    subject_to(Mate, (cant_gain_life; life_locked), _), team(Mate, Team), team(Player, Team).
cannot_lose_life(Player) :- subject_to(Mate, life_locked, _), team(Mate, Team), team(Player, Team).
propose(gain_life(Player, Number, Source)) :-
    gains_life(Player, Number, Source), Number > 0, playing(Player), not cannot_gain(Player).
propose(lose_life(Player, Number)) :-
    loses_life(Player, Number), Number > 0, playing(Player), not cannot_lose_life(Player).
would(Key, happened(life_gained, none, Player, none, Number)) :-
    intercepting(life_gained), upcoming(Key, gain_life(Player, Number, _)).
would(Key, happened(life_lost, none, Player, none, Number)) :-
    intercepting(life_lost), upcoming(Key, lose_life(Player, Number)).

% CR 119.3, 810.9: each player gains or loses on their own, and the total is the team's.
life_change(Team, Key, Number) :- keyed(Key, gain_life(Player, Number, _)), team(Player, Team).
life_change(Team, Key, -Number) :- keyed(Key, lose_life(Player, Number)), team(Player, Team).
del(life(Team, Life)) :- life_change(Team, _, _), life(Team, Life).
add(life(Team, Life + Total)) :-
    life_change(Team, _, _), life(Team, Life), Total = #sum { Number, Key : life_change(Team, Key, Number) }.
occurs(life_gained, Source, Player, none, Number) :-
    watching(life_gained), event(gain_life(Player, Number, Source)).
occurs(life_lost, none, Player, none, Number) :- watching(life_lost), event(lose_life(Player, Number)).
report(event("119.3", gain_life(Player, Number))) :- event(gain_life(Player, Number, _)).
report(event("119.3", lose_life(Player, Number))) :- event(lose_life(Player, Number)).
