% Rad counters (CR 728).

% CR 728.1: an ability with no source triggers in the precombat main phase of a player who has any.
irradiated(Player) :- counters(Player, "rad", _), player(Player).
add(watching(begins(main1))) :- do(index_watchers, _), irradiated(_).
listener(rule("728.1", Player), on(Player), event(begins(main1), any, you, any),
        intervening(compare(Dose, ge, 1), seq(mill(you, Dose), radiation))) :-
    listens, irradiated(Player), Dose = sum(counters("rad"), you).
assign(New, you, Player) :- instance(New, rule("728.1", _), on(Player), _).

% CR 728.1: they mill that many cards. Each that is no land costs them 1 life and a rad counter.
rules_recall(this_way, milled) :- irradiated(_).
expands(seq(let(dose, count(objects(this_way(event(milled, non(type(land)), you, any))))),
        seq(lose_life(you, number(dose)), remove_counters(you, "rad", number(dose))))) :-
    do(radiation, _).

% CR 728.1a: that life is lost "from radiation", which an effect may replace.
would(Key, happened(radiation_loss, none, Player, none, Number)) :-
    intercepting(radiation_loss), upcoming(Key, lose_life(Player, Number)), context(Context),
    origin(Context, rule("728.1", _)).
