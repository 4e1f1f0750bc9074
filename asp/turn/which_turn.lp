% Telling a player's early turns from their later ones, and an added combat phase from any other.

% CR 103.1: turns go round the table, so a player's first N lie within the first N rounds.
% The turns before a position are taken to have done so.
own_turn_now(Most, Context, Turn) :-
    need(early_turn(Most), Context), var(Context, you, Player), active(Player), turn(Turn).
holds(early_turn(Most), Context) :-
    own_turn_now(Most, Context, Turn), Sides = #count { Team : team(_, Team) }, Turn <= Most * Sides.
% CR 500.7, 614.10, 800.4: that is refused in a game where turns may have gone otherwise.
irregular_turns :- need(early_turn(_), _), mentions("extra_turn"; "turn").
irregular_turns :- need(early_turn(_), _), player(Player), not playing(Player).
unsupported(turns_taken) :- own_turn_now(Most, _, Turn), Turn > Most, irregular_turns.

% CR 500.8: phases that are added later come first, so an added phase is known by those that follow it.
expands(seq(extra_phases(combat), install(triggered(anywhere, Begins, Instruction), once(end_of_turn)))) :-
    do(extra_combat(Instruction), _), phases(Rest),
    Begins = event(begins(begin_combat), any, provided(phases_to_come(Rest), players), any).
holds(phases_to_come(Rest), Context) :- need(phases_to_come(Rest), Context), phases(Rest).
