% Costs that an effect offers as it resolves (CR 118.12): "may pay... if you do" and "unless".

% CR 118.12, 118.12a: both wordings offer a player a cost, with one result if it is paid and one if not.
offering(Who, Cost, IfPaid, IfNot) :-
    do((offer(Who, Cost, IfPaid, IfNot); offer_x(Who, Cost, IfPaid, IfNot)), _).
subject(Who) :- offering(Who, _, _, _).
offered_to(Player) :- offering(Who, _, _, _), among(Who, Player), playing(Player).
% An offer to several players at once is not encoded.
unsupported(several_players_decide) :- offered_to(One), offered_to(Two), One < Two.
% The player decides whether to pay.
asked_to_pay(Player, Cost) :-
    offering(_, Cost, _, _), offered_to(Player), Player <= Other : offered_to(Other).
optional :- asked_to_pay(_, _).
decided(Player, pay, Context) :- asked_to_pay(Player, _), context(Context).

% A player who accepts is the payer, and the cost is due.
assign(Context, payer, Player) :- asked_to_pay(Player, _), accept, context(Context).
add(charged(Context, cost, Cost)) :- asked_to_pay(_, Cost), accept, context(Context).
% CR 107.3f: an X that nothing has defined is chosen by that player.
reset(Context, x) :- do(offer_x(_, _, _, _), Context).
then(next(1), choose_x(effect), Context) :- do(offer_x(_, _, _, _), Context), accept.
% They pay it as any other cost.
then(next(2), total_cost(effect), Context) :- asked_to_pay(_, _), accept, context(Context).
then(next(3), unbind(payer), Context) :- asked_to_pay(_, _), accept, context(Context).

% CR 118.12: the effect goes on by what they chose.
then(next(4), IfPaid, Context) :- offering(_, _, IfPaid, _), context(Context), accept, IfPaid != nothing.
then(next(4), IfNot, Context) :- offering(_, _, _, IfNot), context(Context), not accept, IfNot != nothing.
