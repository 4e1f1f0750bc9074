% Actions that are replaced as a whole, before any of their steps is taken (CR 614.1a). The events are
% card_action(Kind, Player, Number) and permanent_action(Action, Object, Player).

%! offered_whole(Player): The player's drawing, milling or scrying is proposed as one event, and not begun.
%! goes_ahead(Action, Object, Player): The player's permanent now `explores` or `connives(Number)`.
%!   Replacement effects have had their chance.

% Drawing, milling and scrying.
% CR 121.2a: an instruction to draw may be replaced before any one draw is. So may one to mill or scry.
told_to(drawn_cards, Who, Amount) :- intercepting(drawn_cards), do(draw(Who, Amount), _).
told_to(milled, Who, Amount) :- intercepting(milled), do(mill(Who, Amount), _).
told_to(scried, Who, Amount) :- intercepting(scried), do(scry(Who, Amount), _).
% CR 614.17: draws that can't happen are not replaced.
held_back(Player) :- told_to(drawn_cards, _, _), subject_to(Player, cant_draw, _).
offered_whole(Player) :- told_to(_, _, _), playing(Player), not held_back(Player).
propose(card_action(Kind, Player, Number)) :-
    told_to(Kind, Who, Amount), among(Who, Player), offered_whole(Player), size(Amount, Number), Number > 0.
% CR 504.1: the draw for the turn is one such instruction.
then(turn_based_actions, draw(value(Player), 1), game) :-
    intercepting(drawn_cards), step_opens(draw), active(Player).

% CR 614.1a: an effect may watch for it, and change its size.
would(Key, happened(drawn_cards, none, Player, none, Number)) :-
    intercepting(drawn_cards), upcoming(Key, card_action(drawn_cards, Player, Number)).
would(Key, happened(milled, none, Player, none, Number)) :-
    intercepting(milled), upcoming(Key, card_action(milled, Player, Number)).
would(Key, happened(scried, none, Player, none, Number)) :-
    intercepting(scried), upcoming(Key, card_action(scried, Player, Number)).
becomes(card_action(Kind, Player, Number)) :-
    rewriting(_, card_action(Kind, Player, _)), resized(Number), Number > 0.

% What is left of it then goes ahead. CR 121.2: the cards are drawn one by one.
from_top(Player, Rank, Number) :- event(card_action(_, Player, Number)), apnap(Player, Rank).
then(next(Rank * 250 + Index), draw_one(Player), Context) :-
    event(card_action(drawn_cards, Player, Number)), apnap(Player, Rank), Number <= 250, Index = 1..Number,
    context(Context).
% CR 701.17a: the milled cards go together.
then(next(Rank), dig(milling, Player, Number), Context) :-
    event(card_action(milled, Player, Number)), apnap(Player, Rank), context(Context).
then(finally, finish_mill, Context) :- event(card_action(milled, _, _)), context(Context).
% CR 701.22a, 701.22d: a scry is sorted, and triggers see it.
scrying_or_surveilling(scry) :- event(card_action(scried, _, _)).
then(next(3 * Rank + 2), happen(scried, none, Player, Number), Context) :-
    event(card_action(scried, Player, Number)), watching(scried), apnap(Player, Rank), context(Context).

% CR 701.17b: whether a cost can be paid that mills more cards than there are only once replaced is refused.
unsupported(replaced_cost) :-
    event(card_action(milled, Player, Number)), strict,
    #sum { Copies, Card : in_library(Player, Card), pile(Card, Copies) } < Number.
% CR 614.5: the single draws do not remember what the whole has been through, so a new whole is refused.
unsupported(draws_replaced_both_ways) :-
    told_to(drawn_cards, _, _), context(Context), inherits(Context, _), intercepting(drawn; drawn_extra).
% CR 121.6c: so is counting the cards that were drawn in place of the whole.
unsupported(acting_on_a_replaced_draw) :-
    rewriting(instead(_), card_action(drawn_cards, _, _)), remembered(this_way, drawn).

% Exploring and conniving.
% CR 701.44d, 701.50c: each permanent's action is offered to replacement effects when its turn comes.
watched_action(explores) :- intercepting(explored), do(next_to_act(explores), _).
watched_action(connives(Number)) :- intercepting(connived), do(next_to_act(connives(Number)), _).
propose(permanent_action(Action, Object, Player)) :- watched_action(Action), acts_now(Object, Player).
would(Key, happened(explored, Object, Player, none, 1)) :-
    intercepting(explored), upcoming(Key, permanent_action(explores, Object, Player)).
would(Key, happened(connived, Object, Player, none, Number)) :-
    intercepting(connived), upcoming(Key, permanent_action(connives(Number), Object, Player)).
% It is taken if none replaces it, or if none could.
goes_ahead(Action, Object, Player) :- event(permanent_action(Action, Object, Player)).
goes_ahead(Action, Object, Player) :-
    do(next_to_act(Action), _), acts_now(Object, Player), not watched_action(Action).

% Machinery. What comes of such a replacement is not foreseen.
unforeseeable(Item) :- intercepting(drawn_cards; milled; scried), takes_top(Item, _, _, _, _).
