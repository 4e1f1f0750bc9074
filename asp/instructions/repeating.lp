% Instructions that go round more than once: "repeat this process", and players who act one after another.

% CR 608.2c: a process is carried out, and then again if that round asked for it.
expands(process_round(Instruction, 1)) :- do(process(Instruction), _).
expands(seq(Instruction, after_round(Instruction, Round))) :- do(process_round(Instruction, Round), _).
assign(Context, going_again, yes) :- do(again, Context).
within(Whole, Piece) :- within(Whole, process(Piece)).

% There is a limit to the number of rounds.
another_round(Instruction, Round + 1) :-
    do(after_round(Instruction, Round), Context), bound(Context, going_again, yes).
reset(Context, going_again) :- another_round(_, _), context(Context).
expands(process_round(Instruction, Round)) :- another_round(Instruction, Round), Round <= 500.
undecided(too_many_repeats) :- another_round(_, Round), Round > 500.

% What the rounds pick out can be gathered in one variable.
subject(Things) :- do(collect(_, Things), _).
add(bound(Context, Name, Thing)) :- do(collect(Name, Things), Context), among(Things, Thing).
unsupported(each_card_of_a_library) :- do(collect(_, Things), _), among(Things, Card), copies(Card, _).

% CR 608.2c: "starting with you", each player has a whole round before the next in turn order begins.
subject(Who) :- do(one_by_one(_, Who, _), _).
then(next((Sign * (Seat - First) + Seats) \ Seats + 1), for_one(Name, p(Seat), Instruction),
        Context) :-
    do(one_by_one(Name, Who, Instruction), Context), among(Who, p(Seat)), playing(p(Seat)), actor(p(First)),
    turn_direction(Sign), Seats = #count { Player : player(Player) }.
within(Whole, Piece) :- within(Whole, one_by_one(_, _, Piece)).
