% Libraries (CR 401) and drawing (CR 121). Equal depths are in random order, and `copies` makes one object a
% pile.

%! drew_from_empty(Player) [state, ignored as transient]
%! drawn_for(Context, Outer) [state, ignored as transient]
%! drew_for_turn(Player, Turn) [state, ignored as history]
%! drawing(Player)
%! pile(Card, Copies)
%! in_library(Player, Card)
%! splits(Card, Number)
%! remainder(Card, New, Left)
%! digging(Name, Player, Number)
%! compared(Card)
%! alike(Earlier, Later)
%! unmarked(Card, Name)
%! uppermost(Card)
%! dug(Card)
%! mixed
%! shuffled(Card, Depth)
%! shelved(Card, Player, Place)
%! reshelved(Card, Place)

% CR 111.6: a token that is there until the next check is no card of it.
in_library(Player, Card) :- zone(Card, library), owner(Card, Player), not token(Card).
pile(Card, Copies) :- copies(Card, Copies).
pile(Card, 1) :- zone(Card, library), not copies(Card, _).

% splits(Card, Number): the pile gives up that many single cards, the first of which keeps its id.
single(Card, 1, Card) :- splits(Card, _).
single(Card, Index, fresh(single(Card, Index))) :- splits(Card, Number), Index = 2..Number.
remainder(Card, fresh(remainder(Card)), Copies - Number) :-
    splits(Card, Number), copies(Card, Copies), Copies > Number.
offshoot(Card, New) :- single(Card, Index, New), Index > 1.
offshoot(Card, New) :- remainder(Card, New, _).
del(copies(Card, Copies)) :- splits(Card, _), copies(Card, Copies).
add(copies(New, Left)) :- remainder(_, New, Left), Left > 1.
add(zone(New, library); stamp(New, New); owner(New, Player); card(New, Name); printed_values(New, Values)) :-
    offshoot(Card, New), owner(Card, Player), card(Card, Name), printed_values(Card, Values).
add(unseen(New)) :- single(Card, _, New), card(Card, unknown).
add(depth(New, Depth)) :- offshoot(Card, New), depth(Card, Depth), not digging(_, _, _).

% Of the library cards that a rule has compared, those with one name and no other mark are alike.
unmarked(Card, Name) :-
    compared(Card), card(Card, Name), not label(Card, _), not commander(Card), not stowed(Card, _),
    not veiled(Card, _).
alike(Earlier, Later) :- unmarked(Earlier, Name), unmarked(Later, Name), Earlier < Later.

% dig(Name, Player, Number) adds the next cards from the top to a variable.
% Each card that could be next is a branch.
digging(Name, Player, Number) :- do(dig(Name, Player, Number), _).
buried(Card, Depth) :-
    digging(Name, Player, _), in_library(Player, Card), depth(Card, Depth), context(Context),
    not bound(Context, Name, Card), not leaving_library(Card).
% CR 614.13c: a card that is about to enter from the library is passed over.
leaving_library(Card) :- digging(_, _, _), arrives_from(New, Card), entering(New).
uppermost(Card) :- buried(Card, Depth), Depth = #min { Other : buried(_, Other) }.
1 { dug(Card) : uppermost(Card), not follows_twin(Card) } 1 :- uppermost(_).
follows_twin(Card) :- uppermost(Card), alike(_, Card).
compared(Card) :- uppermost(Card).
mixed :- uppermost(One), uppermost(Two), One < Two.
splits(Card, 1) :- dug(Card), mixed.
splits(Card, Number) :-
    dug(Card), not mixed, digging(_, _, Wanted), pile(Card, Copies), Number = #min { Wanted; Copies }.
add(bound(Context, Name, New)) :- do(dig(Name, _, _), Context), single(_, _, New).
% The cards taken keep their order, above everything that was level with them.
add(depth(New, Depth + Index - 1)) :- dug(Card), buried(Card, Depth), single(Card, Index, New).
add(depth(New, Depth + Number)) :-
    dug(Card), buried(Card, Depth), splits(Card, Number), remainder(Card, New, _).
sinks(Other, Depth, Number) :-
    dug(Card), splits(Card, Number), buried(Other, Depth), Other != Card, copies(Card, _).
sinks(Other, Depth, 1) :- dug(Card), mixed, buried(Other, Depth), Other != Card.
del(depth(Card, Depth)) :- sinks(Card, Depth, _).
add(depth(Card, Depth + Number)) :- sinks(Card, Depth, Number).
then(next, dig(Name, Player, Wanted - Number), Context) :-
    do(dig(Name, Player, Wanted), Context), splits(_, Number), Number < Wanted.
% CR 701.17b: a cost cannot take more cards than there are.
illegal("118.3", library_too_small(Player)) :-
    strict, digging(Name, Player, _), Name != drawing, Name != peeked, not uppermost(_).
report(event("401.2", turned_up(Card))) :- dug(Card), mixed.

% CR 701.24a: after a shuffle nothing is known about the order.
subject(Who) :- do(shuffle(Who), _).
shuffled(Card, Depth) :-
    do(shuffle(Who), _), among(Who, Player), in_library(Player, Card), depth(Card, Depth).
del(depth(Card, Depth)) :- shuffled(Card, Depth).
add(depth(Card, 0)) :- shuffled(Card, _).
occurs(shuffled, none, Player, none, 1) :- watching(shuffled), do(shuffle(Who), _), among(Who, Player).
report(event("701.24a", shuffle(Player))) :- do(shuffle(Who), _), among(Who, Player).

% CR 401.4: the owner picks, one at a time, which of the cards that arrived together goes in next.
level(Card, Depth, -1) :-
    do(arrange(Player, library_top), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #min { Other : depth(Shelved, Other), owner(Shelved, Player) }.
level(Card, Depth, 1) :-
    do(arrange(Player, library_bottom), _), in_library(Player, Card), depth(Card, Depth),
    Depth = #max { Other : depth(Shelved, Other), owner(Shelved, Player) }.
compared(Card) :- level(Card, _, _).
choice_of(Card) :- level(Card, _, _), not alike(_, Card).
decided(Player, library_order, Context) :-
    do(arrange(Player, _), Context), selected(_), not bound(Context, arranger, _).
% CR 608.2c: a player who is told to put them there in any order does so instead.
% CR 701.29a: so does one who fateseals.
decided(Player, library_order, Context) :-
    do(arrange(_, _), Context), selected(_), bound(Context, arranger, Player).
% The card picked stays, and the rest move one further out, where the next pick finds them.
del(depth(Card, Depth)) :- level(Card, Depth, _), not selected(Card).
add(depth(Card, Depth + Out)) :- level(Card, Depth, Out), not selected(Card).
then(next, arrange(Player, Place), Context) :-
    do(arrange(Player, Place), Context), #count { Card : level(Card, _, _) } > 2.

% CR 401.4: the owner orders cards that reach the same end of a library together.
% They arrive level, which is a random order, and are then arranged.
shelved(Card, Player, Place) :- reshelved(Card, Place), owner(Card, Player).
del(depth(Card, Depth)) :- reshelved(Card, _), depth(Card, Depth).
add(depth(Card, Top - 1)) :-
    shelved(Card, Player, (library_top; library_at(_))),
    Top = #min { 0; Depth : depth(Other, Depth), owner(Other, Player) }.
add(depth(Card, Bottom + 1)) :-
    shelved(Card, Player, (library; library_bottom; library_bottom_random)),
    Bottom = #max { 0; Depth : depth(Other, Depth), owner(Other, Player) }.
then(bookkeeping, arrange(Player, Place), Context) :-
    shelved(One, Player, Place), shelved(Two, Player, Place), One < Two,
    Place = (library_top; library_bottom), context(Context).

% CR 121.1: a draw puts the top card into the hand.
% It is an event of its own only if something could replace it.
propose(draw(Player)) :-
    do(draw_one(Player), _), playing(Player), intercepting(drawn; drawn_extra), not draw_barred(Player).
would(Key, happened(drawn, none, Player, none, 1)) :- intercepting(drawn), upcoming(Key, draw(Player)).
then(next, draw_top(Player), Context) :- event(draw(Player)), context(Context).
drawing(Player) :- do(draw_top(Player), _).
drawing(Player) :-
    do(draw_one(Player), _), playing(Player), not intercepting(drawn), not intercepting(drawn_extra),
    not draw_barred(Player).
digging(drawing, Player, 1) :- drawing(Player).
propose(move(Card, hand, drawn)) :- drawing(_), dug(Card).
% CR 121.4: drawing from an empty library is remembered for state-based actions.
add(drew_from_empty(Player)) :- drawing(Player), not uppermost(_).
% CR 121.2b, 614.17: a draw that can't happen is not replaced either. CR 121.3: nor can it pay a cost.
draw_barred(Player) :- do(draw_one(Player), _), subject_to(Player, cant_draw, _).
illegal("121.3", cannot_draw(Player)) :- strict, draw_barred(Player).

% Cards drawn in place of a draw are still counted as drawn by the effect.
draws_for(Context) :-
    using(Key, _, _, instead(_), _), upcoming(Key, draw(_)), remembered(this_way, drawn), context(Context).
add(drawn_for(fresh(rewrite), Context)) :- draws_for(Context).
add(drawn_for(fresh(rewrite), Outer)) :- draws_for(Context), drawn_for(Context, Outer).
redrawn(Outer, happened(drawn, Card, Player, none, 1)) :-
    occurs(drawn, Card, Player, _, _), context(Context), drawn_for(Context, Outer), bound(Outer, you, _).
add(deed(Outer, Occurrence, fresh(moment)); bound(Outer, redrew, yes)) :- redrawn(Outer, Occurrence).
% CR 121.6c: but nothing further is done to them.
unsupported(acting_on_a_replaced_draw) :-
    need(objects(this_way(event(drawn, Card, Player, Other))), Context), bound(Context, redrew, _),
    not need(count(objects(this_way(event(drawn, Card, Player, Other)))), Context).

% Some effects spare the first card that a player draws in their own draw step.
first_draw(Player) :-
    mentions("drawn_extra"), step(draw), active(Player), turn(Turn), not drew_for_turn(Player, Turn).
add(drew_for_turn(Player, Turn)) :-
    moving(Card, _, drawn), owner(Card, Player), first_draw(Player), turn(Turn).
add(drew_for_turn(Player, Turn)) :- do(start(during), _), first_draw(Player), turn(Turn).
would(Key, happened(drawn_extra, none, Player, none, 1)) :-
    intercepting(drawn_extra), upcoming(Key, draw(Player)), not first_draw(Player).
occurs(drawn_extra, fresh(Card), Player, none, 1) :-
    watching(drawn_extra), moving(Card, _, drawn), owner(Card, Player), not first_draw(Player).
