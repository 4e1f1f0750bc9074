% Whose turn comes next. extra_turn(Rank, Leader) is a turn to come, and during one, last_regular(Leader)
% keeps the place.

%! installed(Effect, Ability) [state, compared in part, split by Ability]
%! last_regular(Leader) [state, compared until the end]
%! extra_turn(Rank, Leader) [state, compared]
%! turn_taker(Player, Leader)
%! holding

% CR 805.4: where teams share turns, a team's first player stands for it in the turn order.
turn_taker(Player, Team) :- variant(two_headed_giant), team(Player, Team).
turn_taker(Player, Player) :- player(Player), not variant(two_headed_giant).

% CR 500.7: extra turns are added one at a time in APNAP order, and the latest is taken first.
subject(Who) :- do((extra_turn(Who); extra_turn(Who, _)), _).
gets_turn(Player) :- do((extra_turn(Who); extra_turn(Who, _)), _), among(Who, Player), playing(Player).
% CR 805.8: an effect that gives a turn to both players of a team gives it one.
add(extra_turn(Rank, Leader)) :- new_turn(Rank, Leader).
new_turn(Top + Rank, Leader) :-
    gets_turn(Player), turn_taker(Player, Leader), apnap(Leader, Place),
    Top = #max { 0; Old : extra_turn(Old, _) },
    Rank = #count { Ahead :
        gets_turn(Other), turn_taker(Other, Ahead), apnap(Ahead, Earlier), Earlier <= Place }.
report(event("500.7", extra_turn(Player))) :- gets_turn(Player).

regular_turn_of(Leader) :- do(next_turn, _), last_regular(Leader).
regular_turn_of(Leader) :- do(next_turn, _), not last_regular(_), active(Player), turn_taker(Player, Leader).
extra_turn_due(Rank, Leader) :-
    do(next_turn, _), extra_turn(Rank, Leader), Rank >= Other : extra_turn(Other, _).
del(extra_turn(Rank, Leader)) :- extra_turn_due(Rank, Leader).
turn_due(Leader) :- extra_turn_due(_, Leader).
add(last_regular(Leader)) :- extra_turn_due(_, _), regular_turn_of(Leader).
% CR 101.4, 103.1: otherwise the turn passes to the next seat.
seats_on(p(Seat), (Seat - Last + Seats - 1) \ Seats) :-
    regular_turn_of(p(Last)), not extra_turn(_, _), turn_taker(_, p(Seat)),
    Seats = #count { Player : player(Player) }.
turn_due(Leader) :- seats_on(Leader, Distance), Distance <= Other : seats_on(_, Other).
del(last_regular(Leader)) :- seats_on(_, _), last_regular(Leader).
del(active(Player)) :- do(next_turn, _), active(Player).
add(active(Player)) :- turn_due(Leader), turn_taker(Player, Leader).

% CR 800.4k: a player who has left takes no turn. CR 800.4m: what lasted until that turn ends all the same.
then(next, turn_missed, game) :- turn_due(Leader), not playing(Leader).
then(next, next_turn, game) :- do(turn_missed, _).
then(next, begin_step(turn), game) :- turn_due(Leader), playing(Leader).
then(next, begin_turn, game) :- step_opens(turn).

% CR 614.10, 614.10a: a skipped turn never begins, and what waits for the next turn goes on waiting.
then(next, next_turn, game) :- do(unless_skipped(turn), _), step_skipped.

% A turn begins, and the last one is forgotten.
del(turn(Number)) :- do(begin_turn, _), turn(Number).
add(turn(Number + 1)) :- do(begin_turn, _), turn(Number).
del(step(Step)) :- do(begin_turn, _), step(Step).
add(step(untap)) :- do(begin_turn, _).
del(phases(Phases)) :- do(begin_turn, _), phases(Phases).
add(phases(Phases)) :- do(begin_turn, _), phases_after(beginning, Phases).
del(history(Occurrence, Id)) :- do(begin_turn, _), history(Occurrence, Id).
del(earlier(Player, What, Number)) :- do(begin_turn, _), earlier(Player, What, Number).
del(lands_played(Player, Number)) :- do(begin_turn, _), lands_played(Player, Number).
del(uses(Object, Id, Number)) :- do(begin_turn, _), uses(Object, Id, Number).
del(attacked(Object, Defender)) :- do(begin_turn, _), attacked(Object, Defender).
then(next(1), take_up_turn, game) :- do(begin_turn, _).
then(next(2), sweep, game) :- do(begin_turn, _).
then(next(3), begin_step(untap), game) :- do(begin_turn, _).

% CR 302.6: what the active player controls as the turn begins has done its waiting.
then(next(1), hold_permanents, game) :- do(take_up_turn, _), expires(_).
holding :- do(take_up_turn, _), not expires(_).
holding :- do(hold_permanents, _).
add(held(Object, Player)) :- holding, active(Player), controls(Player, Object).

% Some effects begin only with a later turn. installed(Effect, with_turn(Which, Instruction)) waits for it.
subject(Who) :- do(during_next_turn(Who, _), _).
waits_for_turn(next_of(Player), Instruction) :- do(during_next_turn(Who, Instruction), _), among(Who, Player).
waits_for_turn(extra(Rank), Instruction) :- do(extra_turn(_, Instruction), _), new_turn(Rank, _).
add(lasting(fresh(later(Which)), forever); installed(fresh(later(Which)), with_turn(Which, Instruction))) :-
    waits_for_turn(Which, Instruction).
spawn(fresh(later(Which)), Context) :- waits_for_turn(Which, _), context(Context).
add(installed(Effect, with_turn(coming, Instruction))) :-
    extra_turn_due(Rank, _), installed(Effect, with_turn(extra(Rank), Instruction)).
% CR 614.10a: what was meant for an extra turn is lost if that turn is skipped.
expires(Effect) :- do(next_turn, _), installed(Effect, with_turn(coming, _)).
turn_has_come(Effect, Instruction) :- do(take_up_turn, _), installed(Effect, with_turn(coming, Instruction)).
turn_has_come(Effect, Instruction) :-
    do(take_up_turn, _), installed(Effect, with_turn(next_of(Player), Instruction)), active(Player).
expires(Effect) :- turn_has_come(Effect, _).
then(next(2), Instruction, Effect) :- turn_has_come(Effect, Instruction).
