% Coins and dice beyond a single one of one's own (CR 705, 706).

%! die_shows(Die, Number): One of the dice that are rolled now, counted from 1, shows this number.

% CR 705.2, 706.1: another player may be the one who flips or rolls.
asks_player(Who) :- do(done_by(Who, _), _).
expands(seq(bind(you, Player), seq(Instruction, bind(you, Own)))) :-
    do(done_by(_, Instruction), _), decider(Player), actor(Own).

% A process that goes on for as long as flips are won has no last outcome, so only its first rounds are tried.
expands(seq(bind(streak, 0), process(seq(lengthen_streak, Instruction)))) :- do(streak(Instruction), _).
within(Whole, Piece) :- within(Whole, (streak(Piece); done_by(_, Piece))).
assign(Context, streak, Rounds + 1) :- do(lengthen_streak, Context), bound(Context, streak, Rounds).
undecided(too_many_repeats) :- do(lengthen_streak, Context), bound(Context, streak, Rounds), Rounds >= 8.

% CR 706.1: several dice are rolled at once. Only how many show each number makes a difference.
sized(Amount) :- do(roll_many(Amount, _), _).
handful(Dice, Sides) :- do(roll_many(Amount, Sides), _), size(Amount, Dice), Dice <= 12.
undecided(too_many_repeats) :- do(roll_many(_, _), _), not handful(_, _).
1 { in_handful(Die, 1..Sides) } 1 :- handful(Dice, Sides), Die = 1..Dice.
:- in_handful(Die, Number), in_handful(Die + 1, Less), Less < Number.
% CR 706.2: their results are kept, and the total is the result of the whole.
reset(Context, dice) :- handful(_, _), context(Context).
assign(Context, dice, (Die, Number)) :- in_handful(Die, Number), context(Context).
assign(Context, result, Total) :-
    handful(_, _), context(Context), Total = #sum { Number, Die : in_handful(Die, Number) }.
report(event("706.2", roll(Player, Number))) :- in_handful(_, Number), actor(Player).
occurs(rolled, none, Player, die(Die), Number) :- watching(rolled), in_handful(Die, Number), actor(Player).
die_shows(Die, Number) :- in_handful(Die, Number).
% Cards ask how many of them show some numbers.
need(Values, Context) :- need(dice_showing(Values), Context).
amount(dice_showing(Values), Context, Count) :-
    need(dice_showing(Values), Context),
    Count = #count { Die : var(Context, dice, (Die, Number)), is(Values, Context, Number) }.

% CR 706.2: an ability may trigger on a die's showing its highest number.
occurs(rolled_highest, none, Player, Die, Sides) :-
    watching(rolled_highest), do((roll(Sides); roll_two(Sides); roll_many(_, Sides)), _),
    die_shows(Die, Sides), actor(Player).
% CR 603.2c: one that waits for one or more dice triggers once for all that are rolled together.
occurs(rolled_dice, none, Player, in_all(Total), Highest) :-
    watching(rolled_dice), die_shows(_, _), actor(Player),
    Highest = #max { Number : die_shows(_, Number) }, Total = #sum { Number, Die : die_shows(Die, Number) }.
assign(New, result, Total) :- sees(New, happened(rolled_dice, _, _, in_all(Total), _)).
