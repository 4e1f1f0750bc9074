% Numbers that are added up for each player, or over a group of objects.

% CR 608.2i: some numbers of a player are taken from the records of events.
tallied(Stat, Context) :-
    measured(Stat), Stat = (total_by(_); total_to(_); struck_by(_)),
    need((stat(Stat, _, _); sum(Stat, _); greatest(Stat, _); least(Stat, _)), Context).
need(Records, Context) :- tallied((total_by(Records); total_to(Records); struck_by(Records)), Context).
% They are the size of what the player did, the size of what was done to them, and how many objects did that.
holding_of(total_by(Records), Context, Player, Total) :-
    tallied(total_by(Records), Context), playing(Player),
    Total = #sum { Amount, Object, Other, Id :
        is(Records, Context, record(happened(_, Object, Player, Other, Amount), Id)) }.
holding_of(total_to(Records), Context, Player, Total) :-
    tallied(total_to(Records), Context), playing(Player),
    Total = #sum { Amount, Object, Doer, Id :
        is(Records, Context, record(happened(_, Object, Doer, Player, Amount), Id)) }.
holding_of(struck_by(Records), Context, Player, Number) :-
    tallied(struck_by(Records), Context), playing(Player),
    Number = #count { Object : is(Records, Context, record(happened(_, Object, _, Player, _), _)) }.

% CR 122.1: how many kinds of counter some things have among them.
need(Things, Context) :- need(counter_kinds(Things), Context).
amount(counter_kinds(Things), Context, Number) :-
    need(counter_kinds(Things), Context),
    Number = #count { Kind : is(Things, Context, Holder), counters(Holder, Kind, _) }.
