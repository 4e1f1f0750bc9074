% Moving several counters at once (CR 122.5), and dividing counters among what is not targeted (CR 608.2d).

% CR 122.5: a counter moves only if it can both leave one permanent and reach another.
transfer(From, To, Sort) :- do((move_counters(From, To, Sort, _); move_some_counters(From, To, Sort)), _).
subject(From; To) :- transfer(From, To, _).
in_transit(Giver, Kind, There) :-
    transfer(From, _, Sort), reached(From, Giver), permanent(Giver), counters(Giver, Kind, There),
    Sort = (Kind; any).
counter_kind(Kind) :- in_transit(_, Kind, _).
movable(Giver, Kind, Taker, There) :-
    in_transit(Giver, Kind, There), transfer(_, To, _), reached(To, Taker), permanent(Taker), Giver != Taker,
    not refuses_counters(Taker, Kind).

% CR 609.3: the text may ask for all of them, or for a number, of which as many move as there are.
sized(Amount) :- do(move_counters(_, _, _, Amount), _), Amount != all.
transferred(Giver, Kind, Taker, There) :-
    do(move_counters(_, _, _, all), _), movable(Giver, Kind, Taker, There).
transferred(Giver, Kind, Taker, Number) :-
    do(move_counters(_, _, _, Amount), _), size(Amount, Wanted), Wanted > 0,
    movable(Giver, Kind, Taker, There), Number = #min { Wanted; There }.
% That is covered for one receiver, and a number only for one kind on one giver.
unsupported(counters_to_sort_out) :-
    do(move_counters(_, _, _, _), _), movable(_, _, One, _), movable(_, _, Two, _), One < Two.
unsupported(counters_to_sort_out) :-
    do(move_counters(_, _, _, Amount), _), Amount != all,
    #count { Giver, Kind : movable(Giver, Kind, _, _) } > 1.

% CR 608.2d: for "any number", the player says how many go from each to each.
{ transferred(Giver, Kind, Taker, 1..There) } 1 :-
    do(move_some_counters(_, _, _), _), movable(Giver, Kind, Taker, There).
:- in_transit(Giver, Kind, There), #sum { Number, Taker : transferred(Giver, Kind, Taker, Number) } > There.
decided(Player, counter_shares, Context) :-
    do(move_some_counters(_, _, _), Context), movable(_, _, _, _), actor(Player).
picked(Taker) :- do(move_some_counters(_, _, _), _), transferred(_, _, Taker, _).

% CR 122.5: they are removed from the one and put on the other, all at once.
propose(remove_counters(Giver, Kind, Total)) :-
    in_transit(Giver, Kind, There), Total = 1..There,
    Total = #sum { Number, Taker : transferred(Giver, Kind, Taker, Number) }.
propose(put_counters(Taker, Kind, Total)) :-
    transferred(_, Kind, Taker, _), Total = #sum { Number, Giver : transferred(Giver, Kind, Taker, Number) }.

% CR 608.2d: counters are shared out among things that the player picks, each of which gets at least one.
subject(Things) :- do(distribute(Things, _, _), _).
sized(Amount) :- do(distribute(_, _, Amount), _).
to_share(Total) :- do(distribute(Things, _, Amount), _), size(Amount, Total), Total > 0, reached(Things, _).
{ allotted(Holder, 1..Total) } 1 :- do(distribute(Things, _, _), _), to_share(Total), reached(Things, Holder).
:- to_share(Total), #sum { Number, Holder : allotted(Holder, Number) } != Total.
% CR 122.1: each gets its share.
decided(Player, counter_shares, Context) :- to_share(_), actor(Player), context(Context).
picked(Holder) :- allotted(Holder, _).
puts(Holder, Kind, Number) :- do(distribute(_, Kind, _), _), allotted(Holder, Number).
