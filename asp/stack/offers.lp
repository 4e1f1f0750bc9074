% Costs that an effect offers as it resolves (CR 118.12): "may pay... if you do" and "unless".

offering(Who, Cost, IfPaid, IfNot) :- do((offer(Who, Cost, IfPaid, IfNot); offer_x(Who, Cost, IfPaid, IfNot)), _).
subject(Who) :- offering(Who, _, _, _).
invited(Player) :- offering(Who, _, _, _), among(Who, Player), playing(Player).
many_invited :- invited(One), invited(Two), One < Two.
asked_to_pay(Player, Cost) :- offering(_, Cost, _, _), invited(Player), not many_invited.
then(4, IfPaid, Context) :- offering(_, _, IfPaid, _), context(Context), accept, IfPaid != nothing.
then(4, IfNot, Context) :- offering(_, _, _, IfNot), context(Context), not accept, not many_invited, IfNot != nothing.

% CR 101.4: several players are asked in turn, and one payment is enough.
then(Place, offer_to(Player, Cost), Context) :- offering(_, Cost, _, _), context(Context), many_invited, invited(Player), apnap(Player, Place).
then(100, close_offer(IfPaid, IfNot), Context) :- offering(_, _, IfPaid, IfNot), context(Context), many_invited.
asked_to_pay(Player, Cost) :- do(offer_to(Player, Cost), _).
assign(Context, offer_taken, yes) :- do(offer_to(_, _), Context), accept.
reset(Context, offer_taken) :- do(close_offer(_, _), Context).
then(1, IfPaid, Context) :- do(close_offer(IfPaid, _), Context), bound(Context, offer_taken, yes).
then(1, IfNot, Context) :- do(close_offer(_, IfNot), Context), not bound(Context, offer_taken, yes).

optional :- asked_to_pay(_, _).
decided(Player, pay, Context) :- asked_to_pay(Player, _), context(Context).
assign(Context, payer, Player) :- asked_to_pay(Player, _), accept, context(Context).
% CR 107.3f: an X that nothing has defined is chosen by the player who pays.
add(charged(Context, cost, Cost)) :- asked_to_pay(_, Cost), accept, context(Context).
then(1, choose_x(effect), Context) :- do(offer_x(_, _, _, _), Context), accept.
reset(Context, x) :- do(offer_x(_, _, _, _), Context).
unsupported(several_players_decide) :- do(offer_x(_, _, _, _), _), many_invited.
then(2, total_cost(effect), Context) :- asked_to_pay(_, _), accept, context(Context).
then(3, unbind(payer), Context) :- asked_to_pay(_, _), accept, context(Context).
