% Drawing a card (CR 121).

%! drawing(Player): The player takes the top card of their library now, or finds none. Replacement effects
%!   have had their chance.
%! drew_from_empty(Player) [state, ignored as transient]: The player has tried to draw from an empty library
%!   since state-based actions were last checked (CR 121.4).
%! drawn_for(Context, Outer) [state, ignored as transient]: The context is that of an effect that replaced a
%!   draw of the outer one.
%! drew_for_turn(Player, Turn) [state, ignored as history]: The player has had the first card of their draw
%!   step in that turn.

% CR 121.1: a draw puts the top card of the library into the hand.
digging(drawing, Player, 1) :- drawing(Player), not from_below(Player).
propose(move(Card, hand, drawn)) :- drawing(_), dug(Card).

% An effect may make it the bottom card. That is all one if nothing is known of the library.
from_below(Player) :-
    subject_to(Player, draws_from_bottom, _), drawing(Player), in_library(Player, Card),
    not card(Card, unknown).
from_below(Player) :-
    subject_to(Player, draws_from_bottom, _), drawing(Player), in_library(Player, Card), stowed(Card, _).
% The draw of the draw step belongs to no spell or ability, so it gets a context in which to name that card.
drawn_below_in(Context) :- from_below(_), context(Context), bound(Context, you, _).
drawn_below_in(fresh(action)) :- from_below(_), context(Context), not bound(Context, you, _).
add(bound(fresh(action), you, Player)) :- drawn_below_in(fresh(action)), from_below(Player).
then(next, seq(bottom(undermost, value(Player)), draw_undermost), Context) :-
    from_below(Player), drawn_below_in(Context).
propose(move(Card, hand, drawn)) :- do(draw_undermost, Context), bound(Context, undermost, Card).
reset(Context, undermost) :- do(draw_undermost, Context).
% CR 121.2b, 614.17: a draw that can't happen is not replaced either. CR 121.3: nor can it pay a cost.
draw_barred(Player) :- do(draw_one(Player), _), subject_to(Player, cant_draw, _).
illegal("121.3", cannot_draw(Player)) :- strict, draw_barred(Player).

% CR 121.4: drawing from an empty library is remembered for state-based actions.
add(drew_from_empty(Player)) :- drawing(Player), not uppermost(_), not from_below(Player).

% CR 121.6, 121.6a: a draw is offered to replacement effects before the library is looked at.
propose(draw(Player)) :-
    do(draw_one(Player), _), playing(Player), intercepting(drawn; drawn_extra), not draw_barred(Player).
would(Key, happened(drawn, none, Player, none, 1)) :- intercepting(drawn), upcoming(Key, draw(Player)).
% If it is not replaced, it goes ahead.
then(next, draw_top(Player), Context) :- event(draw(Player)), context(Context).
drawing(Player) :- do(draw_top(Player), _).
% Where nothing could replace it, it goes ahead without being an event of its own.
drawing(Player) :-
    do(draw_one(Player), _), playing(Player), not intercepting(drawn), not intercepting(drawn_extra),
    not draw_barred(Player).

% Cards drawn in place of a draw are still counted as drawn by the effect, however many replacements deep.
draws_for(Context) :-
    using(Key, _, _, instead(_), _), upcoming(Key, draw(_)), remembered(this_way, drawn), context(Context).
add(drawn_for(fresh(rewrite), Context)) :- draws_for(Context).
add(drawn_for(fresh(rewrite), Outer)) :- draws_for(Context), drawn_for(Context, Outer).
% They join the record of what that effect has done.
redrawn(Outer, happened(drawn, Card, Player, none, 1)) :-
    occurs(drawn, Card, Player, _, _), context(Context), drawn_for(Context, Outer), bound(Outer, you, _).
add(deed(Outer, Occurrence, fresh(moment)); bound(Outer, redrew, yes)) :- redrawn(Outer, Occurrence).
% CR 121.6c: but nothing further is done to them, so any use other than counting them is refused.
unsupported(acting_on_a_replaced_draw) :-
    need(objects(this_way(event(drawn, Card, Player, Other))), Context), bound(Context, redrew, _),
    not need(count(objects(this_way(event(drawn, Card, Player, Other)))), Context).

% Some effects spare the first card that a player draws in their own draw step.
first_draw(Player) :-
    mentions("drawn_extra"), step(draw), active(Player), turn(Turn), not drew_for_turn(Player, Turn).
add(drew_for_turn(Player, Turn)) :-
    moving(Card, _, drawn), owner(Card, Player), first_draw(Player), turn(Turn).
% A position that begins during the draw step has had that card.
add(drew_for_turn(Player, Turn)) :- do(start(during), _), first_draw(Player), turn(Turn).
% Every other draw is an extra one.
would(Key, happened(drawn_extra, none, Player, none, 1)) :-
    intercepting(drawn_extra), upcoming(Key, draw(Player)), not first_draw(Player).
occurs(drawn_extra, fresh(Card), Player, none, 1) :-
    watching(drawn_extra), moving(Card, _, drawn), owner(Card, Player), not first_draw(Player).
