% Instructions on counters (CR 122).

%! puts(Holder, Kind, Number): A rule derives this to have the current instruction put counters on an object
%!   or player, even on a permanent that is about to enter.

% CR 122.1: counters are put on each thing that is named, if it can have them.
insists_on(Things) :- do(put_counters(Things, _, _), _), not put_by_choosers(_).
sized(Amount) :- do(put_counters(_, _, Amount), _).
handled(Holder) :-
    do(put_counters(Things, Kind, _), _), reached(Things, Holder), not refuses_counters(Holder, Kind).
puts(Holder, Kind, Number) :- do(put_counters(_, Kind, Amount), _), handled(Holder), size(Amount, Number).
% CR 122.1: that is an event. CR 122.6: but those of a permanent about to enter are there when it does.
propose(put_counters(Holder, Kind, Number)) :- puts(Holder, Kind, Number), Number > 0, not entering(Holder).
counter_change(Holder, Kind, entry, Number) :- puts(Holder, Kind, Number), entering(Holder).
% The kinds of counter that `refuses_counters` is asked about.
counter_kind(Kind) :- do(put_counters(_, Kind, _), _).
counter_kind(Kind) :- counter_route(Giver, _), counters(Giver, Kind, _).
% CR 614.17, 608.2d: nobody can choose +1/+1 counters for what can't have them, which this test finds.
passes_test(stunted, Object) :- asked(stunted), subject_to(Object, cant_have_counters(pt(1, 1); any), _).

% CR 101.4: other players who choose something and put counters on it each put their own, even if two of them
% chose the same thing. Who chose what is noted for that.
assign(Context, to_get_counters, Name) :-
    sequel(_,
        seq(choose(Name, Who, _, _, _),
            (put_counters(var(Name), _, _); seq(put_counters(var(Name), _, _), _)))),
    Who != you, Name < a, context(Context).
add(bound(Context, pick_of(Player), Thing)) :-
    picks(Player, _, Name), taken(Thing), context(Context), bound(Context, to_get_counters, Name).
% CR 101.4: all of those counters are put at once.
put_by_choosers(Name) :- do(put_counters(var(Name), _, _), Context), bound(Context, to_get_counters, Name).
at_once :- put_by_choosers(_).
reset(Context, to_get_counters) :- put_by_choosers(_), context(Context).
then(next,
        seq(bind(placer, Player),
            seq(put_counters(var(pick_of(Player)), Kind, Amount),
                seq(unbind(placer), unbind(pick_of(Player))))),
        Context) :-
    put_by_choosers(_), do(put_counters(_, Kind, Amount), Context), bound(Context, pick_of(Player), _).

% CR 122.6, 608.2c: a player who is told to put counters is the one who puts them. Several do so at once.
subject(Who) :- do(placed_by(Who, _), _).
then(next(Rank), seq(bind(placer, Player), seq(Instruction, unbind(placer))), Context) :-
    do(placed_by(Who, Instruction), Context), among(Who, Player), apnap(Player, Rank).
at_once :- do(placed_by(Who, _), _), among(Who, p(One)), among(Who, p(Two)), One < Two.
within(Whole, Instruction) :- within(Whole, placed_by(_, Instruction)).

% Counters are removed from each thing that is named.
insists_on(Things) :- do(remove_counters(Things, _, _), _).
sized(Amount) :- do(remove_counters(_, _, Amount), _), Amount != all.
losing_counters(Holder, Sort, Amount) :-
    do(remove_counters(Things, Sort, Amount), _), reached(Things, Holder).
handled(Holder) :- losing_counters(Holder, _, _).
% CR 810.10b: a player's poison counters are their team's.
losing_counters(Team, "poison", Amount) :- losing_counters(Player, "poison", Amount), team(Player, Team).
% The instruction takes all of one kind or of every kind, or else a number of one kind.
propose(remove_counters(Holder, Kind, Number)) :-
    losing_counters(Holder, Sort, all), counters(Holder, Kind, Number), Sort = (Kind; any).
propose(remove_counters(Holder, Kind, Number)) :-
    losing_counters(Holder, Kind, Amount), size(Amount, Number), Number > 0, counters(Holder, Kind, _).
% CR 118.3: a cost needs every counter that it asks for.
illegal("118.3", too_few_counters(Holder)) :-
    strict, losing_counters(Holder, Sort, Amount), size(Amount, Wanted),
    #sum { Number, Kind : counters(Holder, Kind, Number), Sort = (Kind; any) } < Wanted.
% CR 608.2d: where any kind will do, the player says how many of each.
then(next, remove_some(Holder, Number), Context) :-
    losing_counters(Holder, any, Amount), size(Amount, Number), Number > 0, context(Context).
1 { removed_of_kind(Kind, 0..There) } 1 :- do(remove_some(Holder, _), _), counters(Holder, Kind, There).
decided(Player, counter_kind, Context) :-
    do(remove_some(_, _), Context), removed_of_kind(_, _), payer(Player).
picked(Kind) :- removed_of_kind(Kind, Number), Number > 0.
% CR 608.2d: they must come to the number, or to all that there are.
removed_in_all(Total) :-
    do(remove_some(Holder, Wanted), _), There = #sum { Number, Kind : counters(Holder, Kind, Number) },
    Total = #min { Wanted; There }.
:- removed_in_all(Total), #sum { Number, Kind : removed_of_kind(Kind, Number) } != Total.
propose(remove_counters(Holder, Kind, Number)) :-
    do(remove_some(Holder, _), _), removed_of_kind(Kind, Number), Number > 0.

% CR 122.5: a counter moves only if it can both leave one object and reach another.
subject(From; To) :- do(move_counter(From, To), _).
counter_route(Giver, Taker) :-
    do(move_counter(From, To), _), reached(From, Giver), reached(To, Taker), permanent(Giver),
    permanent(Taker), Giver != Taker.
% CR 122.5: the player picks its kind.
choice_of(Kind) :- counter_route(Giver, Taker), counters(Giver, Kind, _), not refuses_counters(Taker, Kind).
decided(Player, counter_kind, Context) :- do(move_counter(_, _), Context), selected(_), actor(Player).
propose(remove_counters(Giver, Kind, 1); put_counters(Taker, Kind, 1)) :-
    counter_route(Giver, Taker), selected(Kind).

% CR 122.8: the counters that something has, or had when it left, are matched on something else.
subject(From; To) :- do(same_counters(From, To), _).
puts(Holder, Kind, Total) :-
    do(same_counters(From, To), _), reached(To, Holder), among(From, Model), counters(Model, Kind, _),
    Total = #sum { Number, Each : among(From, Each), counters(Each, Kind, Number) }.

% CR 601.2d: the division was announced with the targets. CR 608.2b: an illegal target's share is lost.
puts(Target, Kind, Number) :-
    do(put_divided(Slot, Kind), Context), share(Context, Slot, Target, Number),
    bound(Context, target(Slot), Target), present(Target).

% CR 701.10e: doubling gives as many again.
subject(Things) :- do(double_counters(Things, _), _).
puts(Holder, Kind, Number) :-
    do(double_counters(Things, Sort), _), reached(Things, Holder), counters(Holder, Kind, Number),
    Sort = (Kind; any).

% CR 614.5, 616.1f: each effect that has a player proliferate twice instead doubles the number of times.
doubles_proliferating(Effect) :-
    do(proliferate, _), mentions("proliferates_twice"), actor(Player),
    subject_to(Player, proliferates_twice, Effect).
to_double(Doublings, 1) :-
    doubles_proliferating(_), Doublings = #count { Effect : doubles_proliferating(Effect) }.
to_double(Doublings - 1, 2 * Times) :- to_double(Doublings, Times), Doublings > 0.
expands(repeat(Times, proliferate_once)) :- to_double(0, Times).
proliferating(Context) :- do(proliferate, Context), not doubles_proliferating(_).
proliferating(Context) :- do(proliferate_once, Context).
% CR 701.34a: to proliferate, the player picks any permanents and players with counters.
on_offer(Holder) :- proliferating(_), counters(Holder, _, _), permanent(Holder).
on_offer(Player) :- proliferating(_), counters(Player, _, _), playing(Player).
takes_between(0, 1000) :- proliferating(_).
decided(Player, proliferate, Context) :- proliferating(Context), on_offer(_), actor(Player).
% CR 701.34a: each gets one more of each kind. CR 701.34b: a team's poison grows once.
puts(Holder, Kind, 1) :- proliferating(_), taken(Holder), counters(Holder, Kind, _).
% CR 701.34a: abilities can trigger on it, even if nothing was picked.
then(afterwards, happen(proliferated, none, Player, 1), Context) :-
    watching(proliferated), proliferating(Context), actor(Player).
