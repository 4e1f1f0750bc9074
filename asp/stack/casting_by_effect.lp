% Casting or playing a card while something resolves (CR 608.2g).
% Timing does not apply, and nobody gets priority.

%! told_to_cast(Player, Card, Price): An effect has the player cast the card now, at this price.
%! casts_one(Who, Things, Price, Then): The current instruction has a player cast one of these things.
%! would_cast(Player, Card, Price): The card is one of them, so the player may try to cast it.
%! plays_land_by_effect(Player, Card): An effect has the player play the card as a land now.

% CR 608.2g: cast_at(Player, Card, Price) casts one card.
told_to_cast(Player, Object, Price) :- do(cast_at(Player, Object, Price), _).
% cast_by_effect(Card, Cost) is the same for the controller of a keyword that names its own cost.
told_to_cast(Player, Object, instead_pay(Cost)) :-
    do(cast_by_effect(Object, Cost), _), actor(Player), Cost != own_mana_cost.
told_to_cast(Player, Object, normal_price) :- do(cast_by_effect(Object, own_mana_cost), _), actor(Player).
% The effect is the permission, and the card is cast by the usual steps. One that is no spell is illegal.
begins_casting(Player, Object) :- told_to_cast(Player, Object, _).
at_price(Player, Object, Price) :- told_to_cast(Player, Object, Price).
illegal("601.3", not_a_spell(Object)) :- told_to_cast(_, Object, _), not way(_, Object, _, _, _).

% cast_now(Who, Things, Price) has a player cast one of some cards.
casts_one(Who, Things, Price, Then) :- do(cast_now(Who, Things, Price), _), leaves_to_do(Then).
% cast_one(Who, Things, Price, Then) does the same, and follows an instruction if they did.
casts_one(Who, Things, Price, Then) :- do(cast_one(Who, Things, Price, Then), _).
subject(Who; Things) :- do((cast_now(Who, Things, _); cast_one(Who, Things, _, _)), _).
would_cast(Player, Object, Price) :-
    casts_one(Who, Things, Price, _), among(Who, Player), playing(Player), acted(Things, Object),
    zone(Object, (hand; graveyard; exile; command; library; sideboard)).
% It needs one player, and cards that are known.
unsupported(several_players_decide) :- would_cast(One, _, _), would_cast(Two, _, _), One < Two.
undecided(library(Owner)) :- would_cast(_, Object, _), card(Object, unknown), owner(Object, Owner).
% CR 608.2d: only a card that can be cast may be chosen, so each is tried first.
then(next(1), whether(castable(Player, Object), cast_at(Player, Object, Price)), Context) :-
    would_cast(Player, Object, Price), context(Context).
then(next(2), pick_to_cast(Price, Then), Context) :- casts_one(_, _, Price, Then), context(Context).
can_be_cast(Player, Object) :-
    do(pick_to_cast(_, _), Context), learned(Context, castable(Player, Object), possible).
% The player picks one that passed, or a land that can be played.
can_be_played(Player, Object) :- can_be_cast(Player, Object).
can_be_played(Player, Object) :- can_play_as_land(Player, Object).
choice_of(Object) :- can_be_played(_, Object).
decided(Player, cast, Context) :- can_be_played(Player, _), context(Context).
% CR 712.12, 715.3: a card may be a land by one face and a spell by another, and they pick which.
1 { plays_by(cast_at(Player, Object, Price)) : can_be_cast(Player, Object);
        plays_by(land_for(Player, Object)) : can_play_as_land(Player, Object) } 1 :-
    do(pick_to_cast(Price, _), _), selected(Object).
then(next(1), Task, Context) :- plays_by(Task), context(Context).
then(next(2), Then, Context) :- do(pick_to_cast(_, Then), Context), selected(_), Then != nothing.
% With none, nothing happens, but a cost cannot be paid that way.
illegal("601.3", nothing_to_cast) :- do(pick_to_cast(_, _), _), strict, not can_be_played(_, _).

% play_now(Who, Things, Price) allows lands too.
% CR 305.2a, 305.3: a land needs a land play and its player's turn, so it is tried first as well.
subject(Who; Things) :- do(play_now(Who, Things, _), _).
in_question(Object) :- do(play_now(_, Things, _), _), acted(Things, Object).
then(next(1), whether(layable(Player, Object), land_for(Player, Object)), Context) :-
    do(play_now(Who, _, _), Context), among(Who, Player), land_side(Object, _), in_playable_zone(Object).
can_play_as_land(Player, Object) :-
    do(pick_to_cast(_, _), Context), learned(Context, layable(Player, Object), possible).
% Then it goes on as for a spell.
then(next(2), cast_one(Who, Things, Price, Then), Context) :-
    do(play_now(Who, Things, Price), Context), leaves_to_do(Then).
% land_for(Player, Card) plays one land. play_land(Card) is the same for the controller of a keyword.
plays_land_by_effect(Player, Object) :- do(land_for(Player, Object), _).
plays_land_by_effect(Player, Object) :- do(play_land(Object), _), actor(Player).

% CR 608.2g: "any number" are cast one after another, until the player stops or none is left that can be.
expands(may(Who, cast_one(Who, Things, Price, cast_each_now(Who, Things, Price)))) :-
    do(cast_each_now(Who, Things, Price), _).

% CR 607.3: "the exiled card" may be several, and then means each of them. So does "the copy" of it.
to_play(Things) :- do((cast_now(_, Things, _); play_now(_, Things, _)), _).
means_each(Things) :- to_play(Things), Things = (linked(_); and(in(exile), linked(_))).
means_each(var(Name)) :- to_play(var(Name)), among(var(Name), Copy), replica(Copy, _).
several_to_play :- means_each(Things), acted(Things, One), acted(Things, Two), One < Two.
% After one has been played, the instruction is followed again for the rest.
leaves_to_do(nothing) :- to_play(_), not several_to_play.
leaves_to_do(Instruction) :- several_to_play, do(Instruction, _), not optional_for(_).
% CR 707.12a: a player who may play them decides for each.
leaves_to_do(may(Who, Instruction)) :- optional_for(Who), do(Instruction, _).
opened(Body) :- several_to_play, context(Context), program(Context, line(_, Body)).
optional_for(Who) :-
    several_to_play, do(Instruction, Context), program(Context, line(_, Body)),
    within(Body, (may(Who, Instruction); offer(Who, Instruction, _, _))).

% Machinery.
% The results of the trials are dropped once they have been read.
del(learned(Context, castable(Player, Object), possible)) :- can_be_cast(Player, Object), context(Context).
del(learned(Context, layable(Player, Object), possible)) :-
    can_play_as_land(Player, Object), context(Context).
