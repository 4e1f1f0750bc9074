% Costs that an effect offers as it resolves (CR 118.12): "may pay... if you do" and "unless".

offering(Who, Cost, IfPaid, IfNot) :-
    do((offer(Who, Cost, IfPaid, IfNot); offer_x(Who, Cost, IfPaid, IfNot)), _).
subject(Who) :- offering(Who, _, _, _).
invited(Player) :- offering(Who, _, _, _), among(Who, Player), playing(Player).
unsupported(several_players_decide) :- invited(One), invited(Two), One < Two.
asked_to_pay(Player, Cost) :- offering(_, Cost, _, _), invited(Player), Player <= Other : invited(Other).
then(next(4), IfPaid, Context) :- offering(_, _, IfPaid, _), context(Context), accept, IfPaid != nothing.
then(next(4), IfNot, Context) :- offering(_, _, _, IfNot), context(Context), not accept, IfNot != nothing.

optional :- asked_to_pay(_, _).
decided(Player, pay, Context) :- asked_to_pay(Player, _), context(Context).
assign(Context, payer, Player) :- asked_to_pay(Player, _), accept, context(Context).
% CR 107.3f: an X that nothing has defined is chosen by the player who pays.
add(charged(Context, cost, Cost)) :- asked_to_pay(_, Cost), accept, context(Context).
then(next(1), choose_x(effect), Context) :- do(offer_x(_, _, _, _), Context), accept.
reset(Context, x) :- do(offer_x(_, _, _, _), Context).
then(next(2), total_cost(effect), Context) :- asked_to_pay(_, _), accept, context(Context).
then(next(3), unbind(payer), Context) :- asked_to_pay(_, _), accept, context(Context).
