% An instruction that is done for each of several players (CR 101.4, 608.2e). It goes action by action: the
% players make their choices for one action in turn order, that action happens for all at once, and only then
% does anyone start on the next.

%! in_step: The current `for_each` is over several players, and is carried out here.
%! still_to_do(Context, Name, Player, Depth, Instruction) [state, ignored as transient]: In the `for_each`
%!   over that variable, the player has yet to do this. What is deeper within the instruction comes first.
%! own_value(Context, Name, Player, Variable, Value) [state, ignored as transient]: A value that a variable
%!   has for this player, kept while the others have their turns.
%! acting_jointly(Context) [state, ignored as transient]: What the context gathers is one player's part in an
%!   action of several, and so takes in what that player gives up as a cost.

% CR 608.2e: that holds for two or more players, unless the whole is already part of one event or effect.
over_players(Name, Body) :-
    do(for_each(Name, Things, Body), _), among(Things, p(One)), among(Things, p(Two)), One < Two,
    player(Thing) : among(Things, Thing).
in_step :-
    over_players(_, _), context(Context), not gathering(Context, _), not alters_each, not strict,
    not common_supply.
% CR 608.2f: it can't be simultaneous if one player is to take cards from the same place for each of them.
opened(Body) :- over_players(_, Body).
common_supply :-
    over_players(Name, Body), within(Body, (top(_, Who, _); dig(_, Who, _, _); mill(Who, _))),
    Who != var(Name).
picks_for_each(Name, Things) :-
    over_players(Name, Body),
    within(Body,
        (choose(_, Who, _, _, Things); search(_, Who, _, _, Things); choose_random(_, Who, _, Things))),
    Who != var(Name).
% That is not so where they pick among each player's own things.
listed(Things) :- picks_for_each(_, Things).
common_supply :-
    picks_for_each(Name, Things), not part(Things, controlled_by(var(Name))),
    not part(Things, owned_by(var(Name))).
% Each of them has the whole instruction to do.
add(still_to_do(Context, Name, Player, 0, Instruction)) :-
    in_step, do(for_each(Name, Things, Instruction), Context), among(Things, Player), playing(Player).
then(next, joint_action(Name), Context) :- in_step, do(for_each(Name, _, _), Context).

% CR 101.4: those who have a part in the next action make their choices in turn order.
up_next(Name, Player, Depth, Instruction) :-
    do(joint_action(Name), Context), still_to_do(Context, Name, Player, Depth, Instruction),
    Depth >= Other : still_to_do(Context, Name, _, Other, _).
del(still_to_do(Context, Name, Player, Depth, Instruction)) :-
    up_next(Name, Player, Depth, Instruction), context(Context).
then(next(Rank), take_turn(turn(Name, Player, fresh(batch)), Depth, Instruction), Context) :-
    up_next(Name, Player, Depth, Instruction), apnap(Player, Rank), context(Context).
% CR 608.2e: then it happens for all of them, and the action after it begins.
then(afterwards(1), act_at_once(fresh(batch)), Context) :- up_next(_, _, _, _), context(Context).
then(events, replace(Batch), Context) :- do(act_at_once(Batch), Context), proposed(Batch, _, _).
then(afterwards(2), joint_action(Name), Context) :- up_next(Name, _, _, _), context(Context).

% One player's turn.

% own_part(Turn, Depth, Instruction) goes as far as the instruction's first action, and puts off the rest.
then(next(1), own_part(Turn, Depth, Instruction), Context) :-
    do(take_turn(Turn, Depth, Instruction), Context).
turn_of(Turn, Depth) :- do(own_part(Turn, Depth, _), _).
compound_part(Instruction) :- do(own_part(_, _, Instruction), _), not one_action(Instruction).
add(still_to_do(Context, Name, Player, Depth, Rest)) :-
    put_off(Rest), turn_of(turn(Name, Player, _), Depth), context(Context).
put_off(Rest) :- do(own_part(_, _, later(Rest)), _), Rest != nothing.

% CR 608.2e: a single action, with the choices that lead up to it, joins those of the other players.
joins_in(Batch, Instruction) :- do(own_part(turn(_, _, Batch), _, Instruction), _), one_action(Instruction).
add(gathering(Context, Batch); acting_jointly(Context)) :- joins_in(Batch, _), context(Context).
then(next(1), Instruction, Context) :- joins_in(_, Instruction), context(Context).
then(next(2), stop_gathering, Context) :- joins_in(_, _), context(Context).
del(acting_jointly(Context)) :- do(stop_gathering, Context), acting_jointly(Context).

% CR 608.2e: of several actions, the first is done now and the rest wait. A choice goes with its action.
first_and_rest(First, Rest) :- compound_part(seq(First, Rest)), not preparation(First).
first_and_rest(seq(Choice, Action), Rest) :-
    compound_part(seq(Choice, seq(Action, Rest))), preparation(Choice), one_action(Action).
expands(own_part(Turn, Depth + 1, First)) :- first_and_rest(First, _), turn_of(Turn, Depth).
put_off(Rest) :- first_and_rest(_, Rest).
% Any other preparation is made at once.
expands(seq(Choice, own_part(Turn, Depth, Rest))) :-
    compound_part(seq(Choice, Rest)), not first_and_rest(_, _), turn_of(Turn, Depth).
expands(Choice) :- compound_part(Choice), preparation(Choice).

% CR 101.4: so is the decision on an option, and a condition is checked before anyone acts.
expands(may(Who, own_part(Turn, Depth, Instruction))) :-
    compound_part(may(Who, Instruction)), turn_of(Turn, Depth).
expands(if(Condition, own_part(Turn, Depth, Then), own_part(Turn, Depth, Else))) :-
    compound_part(if(Condition, Then, Else)), turn_of(Turn, Depth).
% CR 118.12: a cost is paid along with the others, and what comes of paying it follows.
joins_in(Batch,
        offer(Who, Cost, own_part(Turn, Depth, later(IfPaid)),
            seq(stop_gathering, own_part(Turn, Depth, IfNot)))) :-
    compound_part(offer(Who, Cost, IfPaid, IfNot)), turn_of(Turn, Depth), Turn = turn(_, _, Batch).

% CR 608.2f, 121.2c: an action that can't be simultaneous is taken in turn order, once all have chosen.
taken_apart(Instruction) :-
    compound_part(Instruction),
    Instruction = (seq(_, _); may(_, _); if(_, _, _); offer(_, _, _, _); draw(_, _); later(_); alone(_)).
put_off(alone(Action)) :- compound_part(Action), not taken_apart(Action), not preparation(Action).
expands(Action) :- compound_part(alone(Action)).
% CR 608.2h: how many cards each is to draw is settled before any is drawn.
sized(Amount) :- compound_part(draw(_, Amount)).
put_off(alone(draw(Who, Number))) :- compound_part(draw(Who, Amount)), size(Amount, Number).

% What counts as one action.

% These only pick things out, or settle a number.
opened(Instruction) :- do(own_part(_, _, Instruction), _).
ingredient(Piece) :- do(own_part(_, _, Instruction), _), within(Instruction, Piece).
preparation(Piece) :-
    ingredient(Piece),
    Piece = (choose(_, _, _, _, _); choose_random(_, _, _, _); search(_, _, _, _, _); top(_, _, _);
        dig(_, _, _, _); reveal(_); remember(_, _); let(_, _); choose_value(_, _, _); collect(_, _)).
% CR 608.2f: these can happen for several players at once.
one_action(Piece) :-
    ingredient(Piece),
    Piece = (nothing; move(_, _); put(_, _); destroy(_); destroy_outright(_); sacrifice(_); discard(_);
        exile_until_leaves(_); mill(_, _); counter(_); damage(_, _, _); damages(_); gain_life(_, _);
        lose_life(_, _); put_counters(_, _, _); tap(_); untap(_); together(_)).
one_action(Piece) :-
    ingredient(Piece),
    Piece = create(_, _, _,
        (nothing; tapped; attacking; and(tapped, attacking); attached(var(_)); attacking(var(_));
            and(tapped, attacking(var(_); side_of(var(_)))))).
% So can whatever comes down to one of them.
one_action(seq(Choice, Action)) :- ingredient(seq(Choice, Action)), preparation(Choice), one_action(Action).
one_action(may(Who, Action)) :- ingredient(may(Who, Action)), one_action(Action).
one_action(placed_by(Who, Action)) :- ingredient(placed_by(Who, Action)), one_action(Action).
one_action(option(Number, Action)) :- ingredient(option(Number, Action)), one_action(Action).
one_action(and(One, Two)) :- ingredient(and(One, Two)), one_action(One), one_action(Two).
one_action(one_of(Who, Options)) :- ingredient(one_of(Who, Options)), one_action(Options).
% So can damage or counters for each of several things.
one_action(Piece) :- ingredient(Piece), Piece = for_each(_, _, (damage(_, _, _); put_counters(_, _, _))).

% Machinery. The players share one context, so the variables that an instruction can set are kept for each.
then(next(2), keep_values(Name, Player), Context) :- do(take_turn(turn(Name, Player, _), _, _), Context).
keeps_values(Name, Player) :-
    do(keep_values(Name, Player), Context), still_to_do(Context, Name, Player, _, _).
keeps_values(Name, Player) :-
    in_step, do(for_each(Name, Things, _), _), among(Things, Player), playing(Player).
% Keeping them and putting them back both look at the same variables.
swapping_values :- keeps_values(_, _).
swapping_values :- do(take_turn(_, _, _), _).
% Those are the numbered ones, X, a die's result and what was named.
settable(Variable, Value) :- swapping_values, context(Context), bound(Context, Variable, Value), Variable < a.
settable(Variable, Value) :-
    swapping_values, context(Context), bound(Context, Variable, Value), Variable = (x; result; choice(_)).
add(own_value(Context, Name, Player, Variable, Value)) :-
    keeps_values(Name, Player), settable(Variable, Value), Variable != Name, context(Context).
% They are put back as the player's turn comes round again.
assign(Context, Name, Player) :- do(take_turn(turn(Name, Player, _), _, _), Context).
reset(Context, Variable) :- do(take_turn(_, _, _), Context), settable(Variable, _).
restored(Variable, Value) :-
    do(take_turn(turn(Name, Player, _), _, _), Context), own_value(Context, Name, Player, Variable, Value).
del(own_value(Context, Name, Player, Variable, Value)) :-
    do(take_turn(turn(Name, Player, _), _, _), Context), restored(Variable, Value).
% CR 400.7j: a card that has since been put onto the battlefield is now that permanent.
now_permanent(Card, Object) :- restored(_, Card), became(Card, Object), permanent(Object).
assign(Context, Variable, Object) :- restored(Variable, Card), now_permanent(Card, Object), context(Context).
assign(Context, Variable, Value) :- restored(Variable, Value), not now_permanent(Value, _), context(Context).
