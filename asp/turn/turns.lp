% Whose turn comes next. extra_turn(Rank, Leader) is a turn to come, and during one, last_regular(Leader) keeps the place.

% CR 805.4: where teams share turns, a team's first player stands for it in the turn order.
turn_taker(Player, Team) :- variant(two_headed_giant), team(Player, Team).
turn_taker(Player, Player) :- player(Player), not variant(two_headed_giant).

% CR 500.7: extra turns are added one at a time in APNAP order, and the latest is taken first.
subject(Who) :- do(extra_turn(Who), _).
gets_turn(Player) :- do(extra_turn(Who), _), among(Who, Player), playing(Player).
% CR 805.8: an effect that gives a turn to both players of a team gives it one.
add(extra_turn(Top + Rank, Leader)) :-
    gets_turn(Player), turn_taker(Player, Leader), apnap(Leader, Place), Top = #max { 0; Old : extra_turn(Old, _) },
    Rank = #count { Ahead : gets_turn(Other), turn_taker(Other, Ahead), apnap(Ahead, Earlier), Earlier <= Place }.
report(event("500.7", extra_turn(Player))) :- gets_turn(Player).

regular_turn_of(Leader) :- do(next_turn, _), last_regular(Leader).
regular_turn_of(Leader) :- do(next_turn, _), not last_regular(_), active(Player), turn_taker(Player, Leader).
extra_turn_due(Rank, Leader) :- do(next_turn, _), extra_turn(Rank, Leader), Rank >= Other : extra_turn(Other, _).
del(extra_turn(Rank, Leader)) :- extra_turn_due(Rank, Leader).
turn_due(Leader) :- extra_turn_due(_, Leader).
add(last_regular(Leader)) :- extra_turn_due(_, _), regular_turn_of(Leader).
% CR 101.4, 103.1: otherwise the turn passes to the next seat.
seats_on(p(Seat), (Seat - Last + Seats - 1) \ Seats) :-
    regular_turn_of(p(Last)), not extra_turn(_, _), turn_taker(_, p(Seat)), Seats = #count { Player : player(Player) }.
turn_due(Leader) :- seats_on(Leader, Distance), Distance <= Other : seats_on(_, Other).
del(last_regular(Leader)) :- seats_on(_, _), last_regular(Leader).
del(active(Player)) :- do(next_turn, _), active(Player).
add(active(Player)) :- turn_due(Leader), turn_taker(Player, Leader).

% CR 800.4k: a player who has left takes no turn. CR 800.4m: what lasted until that turn ends all the same.
then(1, turn_missed, game) :- turn_due(Leader), not playing(Leader).
then(1, next_turn, game) :- do(turn_missed, _).
then(1, begin_step(turn), game) :- turn_due(Leader), playing(Leader).
then(1, begin_turn, game) :- step_opens(turn).

% CR 614.10, 614.10a: each "skip your next turn" replaces one turn, and what waits for the next turn goes on waiting.
subject(Who) :- do(skip_turn(Who), _).
skips_turn(Leader) :- do(skip_turn(Who), _), among(Who, Player), turn_taker(Player, Leader).
then(1, install(replacement(anywhere, event(begins(turn), any, value(Leader), any), instead(nothing)), once(forever)), Context) :-
    skips_turn(Leader), context(Context).
then(1, next_turn, game) :- do(unless_skipped(turn), _), step_skipped.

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
then(1, take_up_turn, game) :- do(begin_turn, _).
then(2, sweep, game) :- do(begin_turn, _).
then(3, begin_step(untap), game) :- do(begin_turn, _).

% CR 302.6: what the active player controls as the turn begins has done its waiting.
then(1, hold_permanents, game) :- do(take_up_turn, _), expires(_).
holding :- do(take_up_turn, _), not expires(_).
holding :- do(hold_permanents, _).
add(held(Object, Player)) :- holding, active(Player), controls(Player, Object).
