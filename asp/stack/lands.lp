% Playing a land (CR 305).

% CR 712.12: a modal double-faced card is played as either face that is a land.
playable_side(Object, face(Card, 1)) :- in_question(Object), card(Object, Card), Card != unknown.
playable_side(Object, face(Card, 2)) :- in_question(Object), card(Object, Card), layout(Card, (split; adventure; modal_dfc)).
land_side(Object, Face) :- playable_side(Object, Face), printed(Face, type(land)).

% CR 305.1, 601.3: cards are played from their owner's hand, unless an effect allows more.
may_use(Player, Object) :- asks_about(Player, Object), zone(Object, hand), owner(Object, Player).
need(Things, Context) :- asks_about(Player, _), subject_to(Player, may_play(Things), Context).
may_use(Player, Object) :- asks_about(Player, Object), subject_to(Player, may_play(Things), Context), is(Things, Context, Object).
asks_about(Player, Object) :- acting((cast(Object); play(Object)), Player).
asks_about(Player, Object) :- lists(Player), zone(Object, (hand; graveyard; exile; command)).
in_question(Object) :- asks_about(_, Object).

offered(play(Object)) :- lists(Player), may_use(Player, Object), land_side(Object, _).
sure(play(Object)) :- offered(play(Object)).
prohibited(play(Object), "305.1", not_in_hand(Object, Player)) :- considers(play(Object), Player), not may_use(Player, Object).
prohibited(play(Object), "305.1", Reason) :- considers(play(Object), Player), ill_timed(Player, Reason).
% CR 305.3: never on another player's turn.
prohibited(play(Object), "305.3", not_their_turn(Player)) :- considers(play(Object), Player), not active(Player).

% CR 305.2: one a turn, and more by effects.
land_drops(Player, Drops) :-
    considers(play(_), Player), Drops = #sum { 1; More, Context : subject_to(Player, extra_lands(More), Context) }.
prohibited(play(Object), "305.2", no_land_drop(Player)) :-
    considers(play(Object), Player), land_drops(Player, Drops), lands_played(Player, Played), Played >= Drops.

land_option(face(Card, Side)) :- acting(play(Object), _), land_side(Object, face(Card, Side)), Side = Wanted : wish(face(Wanted)).
prohibited(play(Object), "305.1", not_a_land(Object)) :- acting(play(Object), _), not land_option(_).
1 { laying(Face) : land_option(Face) } 1 :- land_option(_).
arrival(fresh(land), Player, Face, nothing) :- acting(play(_), Player), laying(Face).
comes_from(fresh(land), Object) :- acting(play(Object), _), laying(_).
arrival_reason(played) :- laying(_).
del(lands_played(Player, Played)) :- acting(play(_), Player), lands_played(Player, Played).
add(lands_played(Player, Played + 1)) :- acting(play(_), Player), Played = #sum { Old : lands_played(Player, Old) }.
