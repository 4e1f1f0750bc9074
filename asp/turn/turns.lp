% Whose turn comes next, and how a turn begins (CR 500.7, 805.4).

%! turn_taker(Player, Leader): The player takes their turns with this leader: themselves, or the first player
%!   of a team that shares turns.
%! extra_turn(Rank, Leader) [state, compared]: An extra turn is to come.
%!   The greatest rank is taken first (CR 500.7).
%! new_turn(Rank, Leader): That extra turn is being added now.
%! extra_turn_due(Rank, Leader): That extra turn is the one that comes up now.
%! last_regular(Leader) [state, compared until the end]: The current turn is an extra one, and the last
%!   ordinary turn was this leader's.
%! starts_holding: The active player's permanents now count as controlled since the turn began.
%! held(Object, Player) [state, compared in part]: The player has controlled the permanent ever since their
%!   latest turn began (CR 302.6).

% CR 805.4: where teams share turns, a team's first player stands for it in the turn order.
turn_taker(Player, Team) :- variant(two_headed_giant), team(Player, Team).
turn_taker(Player, Player) :- player(Player), not variant(two_headed_giant).

% CR 500.7: an effect gives players extra turns.
subject(Who) :- do((extra_turn(Who); extra_turn(Who, _)), _).
gets_turn(Player) :- do((extra_turn(Who); extra_turn(Who, _)), _), among(Who, Player), playing(Player).
report(event("500.7", extra_turn(Player))) :- gets_turn(Player).
% They are added one at a time, in APNAP order.
% CR 805.8: an effect that gives a turn to both players of a team gives it one.
new_turn(Top + Rank, Leader) :-
    gets_turn(Player), turn_taker(Player, Leader), apnap(Leader, Place),
    Top = #max { 0; Old : extra_turn(Old, _) },
    Rank = #count { Ahead :
        gets_turn(Other), turn_taker(Other, Ahead), apnap(Ahead, Earlier), Earlier <= Place }.
add(extra_turn(Rank, Leader)) :- new_turn(Rank, Leader).

% CR 500.7: when a turn ends, the extra turn that was added last comes next.
extra_turn_due(Rank, Leader) :-
    do(next_turn, _), extra_turn(Rank, Leader), Rank >= Other : extra_turn(Other, _).
del(extra_turn(Rank, Leader)) :- extra_turn_due(Rank, Leader).
turn_due(Leader) :- extra_turn_due(_, Leader).
% The place in the ordinary turn order is kept meanwhile.
regular_turn_of(Leader) :- do(next_turn, _), last_regular(Leader).
regular_turn_of(Leader) :- do(next_turn, _), not last_regular(_), active(Player), turn_taker(Player, Leader).
add(last_regular(Leader)) :- extra_turn_due(_, _), regular_turn_of(Leader).
% CR 101.4, 103.1: with no extra turn to come, the turn passes to the next seat.
seats_on(p(Seat), (Sign * (Seat - Last) + Seats - 1) \ Seats) :-
    regular_turn_of(p(Last)), turn_direction(Sign), not extra_turn(_, _), turn_taker(_, p(Seat)),
    Seats = #count { Player : player(Player) }.
turn_due(Leader) :- seats_on(Leader, Distance), Distance <= Other : seats_on(_, Other).
del(last_regular(Leader)) :- seats_on(_, _), last_regular(Leader).
% Whoever takes that turn becomes active.
del(active(Player)) :- do(next_turn, _), active(Player).
add(active(Player)) :- turn_due(Leader), turn_taker(Player, Leader).

% CR 800.4k: a player who has left takes no turn. CR 800.4m: what lasted until that turn ends all the same.
then(next, turn_missed, game) :- turn_due(Leader), not playing(Leader).
then(next, next_turn, game) :- do(turn_missed, _).
% CR 614.10, 614.10a: a skipped turn never begins, and what waits for the next turn goes on waiting.
then(next, next_turn, game) :- do(unless_skipped(turn), _), step_skipped.
% Any other turn begins.
then(next, begin_step(turn), game) :- turn_due(Leader), playing(Leader).
then(next, begin_turn, game) :- step_opens(turn).

% The new turn has the next number.
del(turn(Number)) :- do(begin_turn, _), turn(Number).
add(turn(Number + 1)) :- do(begin_turn, _), turn(Number).
% CR 500.1: it starts at the untap step, with every other phase to come.
del(step(Step)) :- do(begin_turn, _), step(Step).
add(step(untap)) :- do(begin_turn, _).
del(phases(Phases)) :- do(begin_turn, _), phases(Phases).
add(phases(Phases)) :- do(begin_turn, _), phases_after(beginning, Phases).
% What happened in the last turn is forgotten.
del(history(Occurrence, Id)) :- do(begin_turn, _), history(Occurrence, Id).
del(earlier(Player, What, Number)) :- do(begin_turn, _), earlier(Player, What, Number).
del(attacked(Object, Defender)) :- do(begin_turn, _), attacked(Object, Defender).
% Limits for each turn start afresh.
del(lands_played(Player, Number)) :- do(begin_turn, _), lands_played(Player, Number).
del(uses(Object, Id, Number)) :- do(begin_turn, _), uses(Object, Id, Number).
% Effects that waited for this turn end or begin, dead facts are dropped, and the untap step begins.
then(next(1), take_up_turn, game) :- do(begin_turn, _).
then(next(2), sweep, game) :- do(begin_turn, _).
then(next(3), begin_step(untap), game) :- do(begin_turn, _).

% CR 302.6: what the active player controls as the turn begins has done its waiting.
add(held(Object, Player)) :- starts_holding, active(Player), controls(Player, Object).
% Effects that end as it begins may change control, so they go first.
then(next(1), hold_permanents, game) :- do(take_up_turn, _), expires(_).
starts_holding :- do(take_up_turn, _), not expires(_).
starts_holding :- do(hold_permanents, _).
% CR 302.6: a change of controller starts the wait again.
del(held(Object, Player)) :- checking_lapses, held(Object, Player), controls(Other, Object), Other != Player.
