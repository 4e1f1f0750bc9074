% Clashing (CR 701.30). Afterwards var(clash_winner) is the player who won, if anyone did.

% CR 701.30b, 701.30c: the two players reveal their top cards at the same time.
subject(or(One, Other)) :- do(clash(One, Other), _).
reset(Context, (clashing; clash_winner)) :- do(clash(_, _), Context).
assign(Context, clashing, Player) :-
    do(clash(One, Other), Context), among(or(One, Other), Player), playing(Player).
expands(seq(top(clash_cards, var(clashing), 1), seq(reveal(var(clash_cards)), judge_clash))) :-
    do(clash(_, _), _).

% CR 701.30d: a player wins if their card has a higher mana value than any other that was revealed.
sized(greatest(mana_value, var(clash_cards))) :- do(judge_clash, _).
clash_value(Player, Value) :-
    do(judge_clash, Context), bound(Context, clash_cards, Card), owner(Card, Player),
    has(Card, mana_value(Value)).
outdone(Player) :- clash_value(Player, Value), clash_value(Rival, Other), Rival != Player, Other >= Value.
wins_clash(Player) :- clash_value(Player, _), not outdone(Player).
assign(Context, clash_winner, Player) :- wins_clash(Player), context(Context).
report(event("701.30d", wins_clash(Player))) :- wins_clash(Player).

% CR 701.30a, 701.30c: each says in turn whether their card goes to the bottom, and then the cards move.
expands(seq(choose(buried, var(clashing), 0, 1, and(var(clash_cards), owned_by(var(chooser)))),
        seq(move(var(buried), library_bottom), end_clash))) :-
    do(judge_clash, _).

% Abilities trigger on each player's clashing, with the winner in the other role, and on winning.
occurs(clashed, none, Player, Winner, 1) :-
    watching(clashed), do(end_clash, Context), bound(Context, clashing, Player),
    bound(Context, clash_winner, Winner).
occurs(clashed, none, Player, none, 1) :-
    watching(clashed), do(end_clash, Context), bound(Context, clashing, Player),
    not bound(Context, clash_winner, _).
occurs(clash_won, none, Player, none, 1) :-
    watching(clash_won), do(end_clash, Context), bound(Context, clash_winner, Player).
reset(Context, (clashing; clash_cards; buried)) :- do(end_clash, Context).
