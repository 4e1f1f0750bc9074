% Costs that an effect offers as it resolves (CR 118.12): "may pay... if you do" and "unless".

subject(Who) :- do(offer(Who, _, _, _), _).
invited(Player) :- do(offer(Who, _, _, _), _), among(Who, Player), playing(Player).
many_invited :- invited(One), invited(Two), One < Two.
asked_to_pay(Player, Cost) :- do(offer(_, Cost, _, _), _), invited(Player), not many_invited.
then(4, IfPaid, Context) :- do(offer(_, _, IfPaid, _), Context), accept, IfPaid != nothing.
then(4, IfNot, Context) :- do(offer(_, _, _, IfNot), Context), not accept, not many_invited, IfNot != nothing.

% CR 101.4: several players are asked in turn, and one payment is enough.
then(Place, offer_to(Player, Cost), Context) :- do(offer(_, Cost, _, _), Context), many_invited, invited(Player), apnap(Player, Place).
then(100, close_offer(IfPaid, IfNot), Context) :- do(offer(_, _, IfPaid, IfNot), Context), many_invited.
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
then(1, choose_x(effect), Context) :- asked_to_pay(_, _), accept, context(Context), not bound(Context, x, _).
then(2, total_cost(effect), Context) :- asked_to_pay(_, _), accept, context(Context).
then(3, unbind(payer), Context) :- asked_to_pay(_, _), accept, context(Context).
