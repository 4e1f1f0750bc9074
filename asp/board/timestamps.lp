% The timestamps of permanents that enter together (CR 613.7m).

% CR 613.7m: the players take turns, starting with the active one.
unstamped(Object, Player, Place) :-
    do(stamp_next, Context), bound(Context, unstamped, Object), controls(Player, Object),
    apnap(Player, Place).
stamps_next(Player) :- unstamped(_, Player, Place), Place <= Other : unstamped(_, _, Other).
% CR 613.7m: each picks which of their own gets the next timestamp, until none is left.
choice_of(Object) :- stamps_next(Player), unstamped(Object, Player, _).
decided(Player, timestamp, Context) :-
    stamps_next(Player), choice_of(One), choice_of(Two), One < Two, context(Context).
restamp(Object) :- do(stamp_next, _), selected(Object).
del(bound(Context, unstamped, Object)) :- do(stamp_next, Context), selected(Object).
then(next, stamp_next, Context) :- do(stamp_next, Context), unstamped(Object, _, _), not selected(Object).
% CR 613.7c, 122.6: the counters that a permanent entered with are as old as it is.
add(counter_stamp(Object, Kind, fresh(stamp(Object)))) :-
    do(stamp_next, _), selected(Object), counter_stamp(Object, Kind, _).

% Machinery. The order is a branch only among permanents whose static abilities could override each other.

% What the static abilities of an entering card do to other objects.
own_changes(Object, Changes) :-
    mentions("lose_all"; "lose"; "clear"; "remove"; "base_power"; "base_toughness"; "control"),
    enters(Object, _), ability(Object, _, continuous(battlefield, Subject, Changes)), Subject != self,
    not token(Object).
listed(Changes) :- own_changes(_, Changes).
% Some changes wipe out what came before: those that set control, types or colours,
sets(Object, control) :- own_changes(Object, Changes), part(Changes, control(_)).
sets(Object, types) :-
    own_changes(Object, Changes), part(Changes, (clear(type); clear(subtype(_)); remove(_))).
sets(Object, colours) :- own_changes(Object, Changes), part(Changes, clear(colour)).
% and those that remove abilities, or set power and toughness.
sets(Object, abilities) :- own_changes(Object, Changes), part(Changes, (lose_all; lose(_))).
sets(Object, size) :- own_changes(Object, Changes), part(Changes, (base_power(_); base_toughness(_))).
% These conflict with each other, and with changes that add a type,
bears_on_aspect(Object, Aspect) :- sets(Object, Aspect).
bears_on_aspect(Object, types) :-
    own_changes(Object, Changes),
    part(Changes, add(type(_); supertype(_); subtype(_, _); every_creature_type)).
bears_on_aspect(Object, types) :-
    own_changes(Object, Changes), part(Changes, add_chosen(Aspect)), Aspect != colour.
% a colour or an ability.
bears_on_aspect(Object, colours) :-
    own_changes(Object, Changes), part(Changes, (add(colour(_)); add_chosen(colour))).
bears_on_aspect(Object, abilities) :- own_changes(Object, Changes), part(Changes, gain(_)).
% The permanents that are in such a conflict wait to be ordered.
order_can_matter((One; Two)) :- sets(One, Aspect), bears_on_aspect(Two, Aspect), One != Two.
add(bound(fresh(contenders), unstamped, Object)) :- order_can_matter(Object).
then(bookkeeping, stamp_next, fresh(contenders)) :- order_can_matter(_).
