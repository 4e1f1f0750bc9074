% Playing a land (CR 305).

offered(play(Object)) :- lists(Player), may_use(Player, Object), land_side(Object, _).
sure(play(Object)) :- offered(play(Object)).
prohibited(play(Object), "305.1", not_in_hand(Object, Player)) :- considers(play(Object), Player), not may_use(Player, Object).
prohibited(play(Object), "305.1", Reason) :- considers(play(Object), Player), ill_timed(Player, Reason).
prohibited(play(Object), "305.2", forbidden_by(Object, Context)) :- considers(play(Object), Player), subject_to(Player, cant_play_lands, Context).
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
