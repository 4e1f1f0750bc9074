% Flipping a coin (CR 705) and rolling a die (CR 706).

% CR 705.2: whoever flips a coin wins or loses the flip. Each result is a branch.
1 { coin(won); coin(lost) } 1 :- do(flip(_, _), _).
report(event("705.2", flip(Player, Result))) :- coin(Result), actor(Player).
% CR 705.2: the instruction for that result follows, and abilities can trigger on it.
then(afterwards, Won, Context) :- do(flip(Won, _), Context), coin(won), Won != nothing.
then(afterwards, Lost, Context) :- do(flip(_, Lost), Context), coin(lost), Lost != nothing.
occurs(flip_won, none, Player, none, 1) :- watching(flip_won), coin(won), actor(Player).
occurs(flip_lost, none, Player, none, 1) :- watching(flip_lost), coin(lost), actor(Player).

% CR 705.2: some effects only count heads, and nobody wins those flips. Each count is a branch.
sized(Amount) :- do(flip_coins(Amount), _).
1 { heads_up(0..Coins) } 1 :- do(flip_coins(Amount), _), size(Amount, Coins).
assign(Context, "heads", Number) :- heads_up(Number), context(Context).
report(event("705.2", heads(Player, Number))) :- heads_up(Number), actor(Player).

% CR 706.1a: a die shows each of its numbers in some branch. CR 706.2: that number is the result.
1 { die(1..Sides) } 1 :- do(roll(Sides), _).
assign(Context, result, Number) :- die(Number), context(Context).
report(event("706.2", roll(Player, Number))) :- die(Number), actor(Player).
% CR 706.1: abilities can trigger on the roll.
occurs(rolled, none, Player, none, Number) :- watching(rolled), die(Number), actor(Player).
die_shows(1, Number) :- die(Number).
assign(New, result, Number) :- sees(New, happened(rolled, _, _, _, Number)).

% CR 608.2d: a number that is chosen at random is no roll of a die. Each is a branch.
1 { drawn_lot(1..Most) } 1 :- do(random_number(_, Most), _).
assign(Context, Name, Number) :- do(random_number(Name, _), Context), drawn_lot(Number).
report(event("608.2d", at_random(Number))) :- drawn_lot(Number).

% CR 706.1: two dice may be rolled at once. Which of them shows which number makes no difference.
1 { dice(Lesser, Greater) : Lesser = 1..Sides, Greater = Lesser..Sides } 1 :- do(roll_two(Sides), _).
assign(Context, result, Lesser; Context, "other", Greater) :- dice(Lesser, Greater), context(Context).
die_shows(1, Lesser; 2, Greater) :- dice(Lesser, Greater).
report(event("706.2", roll(Player, Number))) :- dice(_, _), die_shows(_, Number), actor(Player).
occurs(rolled, none, Player, die(Which), Number) :-
    watching(rolled), dice(_, _), die_shows(Which, Number), actor(Player).
